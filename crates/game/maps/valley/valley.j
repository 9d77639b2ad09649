// Three Fords. Each side is sent recruits in waves, and loses when its hall falls. A person who takes the
// west plays a mission; between two computers it is a battle to watch.
//
// Places are a column and a row of relief.txt, counted from 0 at the top left. They are given for the west;
// the east has the same ones, turned half way round the middle of the map.

globals
    constant integer WEST = 0
    constant integer EAST = 1
    constant integer NOBODY = -1

    // What a side's units are for. `kinds` holds the type that each side has in each role.
    constant integer HALL = 0
    constant integer BARRACKS = 1
    constant integer ALTAR = 2
    constant integer WORKSHOP = 3
    constant integer HOUSE = 4
    constant integer TOWER = 5
    constant integer WORKER = 6
    constant integer HERO = 7
    constant integer SOLDIER = 8
    constant integer SHOOTER = 9
    constant integer HEAVY = 10
    constant integer SIEGE = 11
    constant integer FLYER = 12
    constant integer CASTER = 13
    constant integer SAPPER = 14
    integer array kinds

    // By side.
    unit array halls
    unit array barracks
    unit array heroes

    boolean decided = false
    group found
endglobals

function PlaceX takes integer side, real column returns real
    return (column - 40) * 128 * (1 - 2 * side)
endfunction

function PlaceY takes integer side, real row returns real
    return (32 - row) * 128 * (1 - 2 * side)
endfunction

function SideOf takes unit who returns integer
    return GetPlayerId(GetOwningPlayer(who))
endfunction

function NameOf takes integer side returns string
    return GetPlayerName(Player(side))
endfunction

function IsPerson takes integer side returns boolean
    return GetPlayerController(Player(side)) == MAP_CONTROL_USER
endfunction

function IsLiving takes unit who returns boolean
    return GetWidgetLife(who) > 0.405
endfunction

function Narrate takes string line returns nothing
    call DisplayTimedTextToPlayer(GetLocalPlayer(), 0, 0, 12, line)
endfunction

// The script leads only computers: a person's units get no order from it.
function OrderAtOnce takes unit who, string order returns nothing
    if not IsPerson(SideOf(who)) then
        call IssueImmediateOrder(who, order)
    endif
endfunction

function CastRole takes integer role, integer westKind, integer eastKind returns nothing
    set kinds[2 * role + WEST] = westKind
    set kinds[2 * role + EAST] = eastKind
endfunction

function CastRoles takes nothing returns nothing
    call CastRole(HALL, 'hkee', 'ostr')
    call CastRole(BARRACKS, 'hbar', 'obar')
    call CastRole(ALTAR, 'halt', 'oalt')
    call CastRole(WORKSHOP, 'harm', 'obea')
    call CastRole(HOUSE, 'hhou', 'otrb')
    call CastRole(TOWER, 'hgtw', 'owtw')
    call CastRole(WORKER, 'hpea', 'opeo')
    call CastRole(HERO, 'Hmkg', 'Otch')
    call CastRole(SOLDIER, 'hfoo', 'ogru')
    call CastRole(SHOOTER, 'hrif', 'ohun')
    call CastRole(HEAVY, 'hkni', 'otau')
    call CastRole(SIEGE, 'hmtm', 'ocat')
    call CastRole(FLYER, 'hgry', 'owyv')
    call CastRole(CASTER, 'hmpr', 'oshm')
    call CastRole(SAPPER, 'ngsp', 'ngsp')
endfunction

function Place takes integer side, integer role, real column, real row returns unit
    return CreateUnit(Player(side), kinds[2 * role + side], PlaceX(side, column), PlaceY(side, row), 180 * side)
endfunction

// The valley as the armies find it

function PlaceMender takes integer side, real column, real row returns nothing
    call OrderAtOnce(Place(side, WORKER, column, row), "repairon")
endfunction

function BuildBase takes integer side returns nothing
    set halls[side] = Place(side, HALL, 12, 41)
    set barracks[side] = Place(side, BARRACKS, 17.5, 43.5)
    call Place(side, ALTAR, 9, 34.5)
    call Place(side, WORKSHOP, 17, 34.5)
    call Place(side, HOUSE, 8, 45.5)
    call Place(side, HOUSE, 10.5, 47)
    call Place(side, HOUSE, 13, 47)
    call Place(side, HOUSE, 15.5, 48)
    call Place(side, TOWER, 20.5, 36)
    call Place(side, TOWER, 20.5, 42)
    call Place(side, TOWER, 16, 30.5)
    call SetPlayerState(Player(side), PLAYER_STATE_RESOURCE_GOLD, 300)
    call SetPlayerState(Player(side), PLAYER_STATE_RESOURCE_LUMBER, 200)
    call PlaceMender(side, 16.6, 41.4)
    call PlaceMender(side, 17.5, 41.4)
    call PlaceMender(side, 18.4, 41.4)
endfunction

function PlaceNeutral takes integer owner, integer kind, integer side, real column, real row returns unit
    return CreateUnit(Player(owner), kind, PlaceX(side, column), PlaceY(side, row), 270)
endfunction

// A mine by the base, and one on the knoll with creeps on guard.
function PlaceMines takes integer side, integer chief, integer follower returns nothing
    call SetResourceAmount(PlaceNeutral(PLAYER_NEUTRAL_PASSIVE, 'ngol', side, 6, 38), 12500)
    call SetResourceAmount(PlaceNeutral(PLAYER_NEUTRAL_PASSIVE, 'ngol', side, 27, 27), 12500)
    call PlaceNeutral(PLAYER_NEUTRAL_AGGRESSIVE, chief, side, 24.5, 26)
    call PlaceNeutral(PLAYER_NEUTRAL_AGGRESSIVE, follower, side, 23.5, 27)
    call PlaceNeutral(PLAYER_NEUTRAL_AGGRESSIVE, follower, side, 25.5, 25)
endfunction

function Settle takes nothing returns nothing
    call PlaceMines(WEST, 'ngnv', 'ngnb')
    call PlaceMines(EAST, 'nogm', 'nftr')
    call PlaceNeutral(PLAYER_NEUTRAL_PASSIVE, 'ntav', WEST, 22, 13)
    call PlaceNeutral(PLAYER_NEUTRAL_PASSIVE, 'nshe', WEST, 14, 15.5)
    call PlaceNeutral(PLAYER_NEUTRAL_PASSIVE, 'nshe', WEST, 13, 17)
    call PlaceNeutral(PLAYER_NEUTRAL_PASSIVE, 'ngme', EAST, 22, 13)
endfunction
