// Three Fords. Each side sends a wave every half minute, and loses when its hall falls.
//
// Places are a column and a row of relief.txt, counted from 0 at the top left. They are given for the west;
// the east has the same ones, turned half way round the middle of the map.

globals
    constant integer WEST = 0
    constant integer EAST = 1
    constant integer NOBODY = -1

    constant real WAVE_SECONDS = 30
    constant real REVIVAL_SECONDS = 35
    constant real TRUCE_SECONDS = 600
    constant integer RESERVE_COMPANIES = 4
    constant real FORD_RADIUS = 1100
    constant real WAYPOINT_RADIUS = 400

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
    integer array kinds

    // By side.
    unit array halls
    unit array barracks
    unit array heroes
    timer array revivals
    group array armies
    boolean array warned
    integer array reservesSent

    // A road is a run of waypoints, known by the first. A marching unit's user data is its next waypoint.
    real array waypointColumns
    real array waypointRows
    boolean array endsRoad
    integer waypoints = 0
    integer middleRoad
    integer leftRoad
    integer rightRoad

    integer wave = 0
    integer fordHolder = NOBODY
    boolean decided = false
    group found
    real tally
endglobals

// Places and sides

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

function IsLiving takes unit who returns boolean
    return GetWidgetLife(who) > 0.405
endfunction

function Narrate takes string line returns nothing
    call DisplayTimedTextToPlayer(GetLocalPlayer(), 0, 0, 12, line)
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
    call CastRole(HERO, 'Hpal', 'Otch')
    call CastRole(SOLDIER, 'hfoo', 'ogru')
    call CastRole(SHOOTER, 'hrif', 'ohun')
    call CastRole(HEAVY, 'hkni', 'otau')
    call CastRole(SIEGE, 'hmtm', 'ocat')
    call CastRole(FLYER, 'hgry', 'owyv')
    call CastRole(CASTER, 'hmpr', 'oshm')
endfunction

function Place takes integer side, integer role, real column, real row returns unit
    return CreateUnit(Player(side), kinds[2 * role + side], PlaceX(side, column), PlaceY(side, row), 180 * side)
endfunction

// The valley as the armies find it

function PlaceMender takes integer side, real column, real row returns nothing
    call IssueImmediateOrder(Place(side, WORKER, column, row), "repairon")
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
    call PlaceMender(side, 19.3, 35)
    call PlaceMender(side, 19.6, 43.4)
    call PlaceMender(side, 15, 32)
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

// Marching

function AddWaypoint takes real column, real row returns nothing
    set waypointColumns[waypoints] = column
    set waypointRows[waypoints] = row
    set waypoints = waypoints + 1
endfunction

function EndRoadAtEnemyHall takes nothing returns nothing
    set endsRoad[waypoints] = true
    call AddWaypoint(68, 23)
endfunction

function LayRoads takes nothing returns nothing
    set middleRoad = waypoints
    call AddWaypoint(27, 39)
    call AddWaypoint(40, 32)
    call AddWaypoint(53, 25)
    call EndRoadAtEnemyHall()

    set leftRoad = waypoints
    call AddWaypoint(13, 23)
    call AddWaypoint(23, 16)
    call AddWaypoint(36, 15)
    call AddWaypoint(49, 16)
    call AddWaypoint(53, 24)
    call EndRoadAtEnemyHall()

    set rightRoad = waypoints
    call AddWaypoint(27, 40)
    call AddWaypoint(31, 48)
    call AddWaypoint(44, 49)
    call AddWaypoint(57, 48)
    call AddWaypoint(67, 41)
    call EndRoadAtEnemyHall()
endfunction

function MarchTo takes unit who, integer waypoint returns nothing
    local integer side = SideOf(who)
    call SetUnitUserData(who, waypoint)
    call IssuePointOrder(who, "attack", PlaceX(side, waypointColumns[waypoint]), PlaceY(side, waypointRows[waypoint]))
endfunction

function UrgeUnit takes nothing returns nothing
    local unit who = GetEnumUnit()
    local integer waypoint = GetUnitUserData(who)
    local real x = PlaceX(SideOf(who), waypointColumns[waypoint])
    local real y = PlaceY(SideOf(who), waypointRows[waypoint])
    if not endsRoad[waypoint] and IsUnitInRangeXY(who, x, y, WAYPOINT_RADIUS) then
        call MarchTo(who, waypoint + 1)
    elseif GetUnitCurrentOrder(who) == 0 then
        call MarchTo(who, waypoint)
    endif
    set who = null
endfunction

function UrgeArmies takes nothing returns nothing
    call ForGroup(armies[WEST], function UrgeUnit)
    call ForGroup(armies[EAST], function UrgeUnit)
endfunction

// Every order in the match follows from this. A side whose units are not enlisted is free for a player to command.
function Enlist takes unit who, integer road returns nothing
    call GroupAddUnit(armies[SideOf(who)], who)
    call MarchTo(who, road)
endfunction

// Waves

// They form a line across the road that leaves the base.
function Recruit takes integer side, integer role, integer count, real column, integer road returns nothing
    local integer index = 0
    loop
        exitwhen index >= count
        call Enlist(Place(side, role, column, 39 + (index - (count - 1) / 2.0) * 0.7), road)
        set index = index + 1
    endloop
endfunction

// One side's left is the other's right, so the flanking parties meet, at each outer ford in turn.
function FlankOf takes integer side returns integer
    if ModuloInteger(wave + side, 2) == 0 then
        return leftRoad
    endif
    return rightRoad
endfunction

// Footmen are lighter than grunts, and knights than tauren, so the west has more of them.
function SendVanguard takes integer side returns nothing
    set heroes[side] = Place(side, HERO, 20, 39)
    call SetHeroLevel(heroes[side], 4, false)
    call Enlist(heroes[side], middleRoad)
    call Recruit(side, SOLDIER, 6 - side, 22, middleRoad)
    call Recruit(side, SOLDIER, 6 - side, 21, middleRoad)
    call Recruit(side, SOLDIER, 5 - side, 17, FlankOf(side))
    call Recruit(side, SHOOTER, 3 + side, 15, FlankOf(side))
    call Recruit(side, HEAVY, 3 - side, 19, middleRoad)
    call Recruit(side, SHOOTER, 5 + 2 * side, 18, middleRoad)
    call Recruit(side, SIEGE, 2, 16, middleRoad)
    call Recruit(side, FLYER, 2, 14, middleRoad)
    call Recruit(side, CASTER, 3 - side, 17, middleRoad)
endfunction

function SendWave takes integer side returns nothing
    call Recruit(side, SOLDIER, 4 - side, 20, middleRoad)
    call Recruit(side, SHOOTER, 3, 18, middleRoad)
    call Recruit(side, SIEGE, ModuloInteger(wave, 2), 16, middleRoad)
    call Recruit(side, FLYER, 1 - ModuloInteger(wave, 2), 14, middleRoad)
    call Recruit(side, CASTER, 1 - side, 17, middleRoad)
    if IsLiving(barracks[side]) then
        call Recruit(side, SOLDIER, 5 - 2 * side, 17, FlankOf(side))
        call Recruit(side, SHOOTER, 2 + side, 15, FlankOf(side))
    endif
    // The prize grows, so that a stalemate cannot last.
    if fordHolder == side then
        call Recruit(side, HEAVY, wave / 5, 19, middleRoad)
        call Recruit(side, SIEGE, wave / 8, 15, middleRoad)
    endif
endfunction

// The side that has lost the ford gets a few chances to take it back.
function SendReserves takes integer side returns nothing
    set reservesSent[side] = reservesSent[side] + 1
    call Recruit(side, SOLDIER, 5 - side, 22, middleRoad)
    call Recruit(side, HEAVY, 4 - side, 21, middleRoad)
    call Recruit(side, SHOOTER, 3 + side, 19, middleRoad)
    if reservesSent[side] == RESERVE_COMPANIES then
        call Narrate(NameOf(side) + " throws in the last of its reserves.")
    endif
endfunction

function AddLife takes nothing returns nothing
    if SideOf(GetEnumUnit()) == WEST then
        set tally = tally + GetWidgetLife(GetEnumUnit())
    elseif SideOf(GetEnumUnit()) == EAST then
        set tally = tally - GetWidgetLife(GetEnumUnit())
    endif
endfunction

// The side with more life within `radius` of the middle ford, or `otherwise` if they are level.
function StrongerSide takes real radius, integer otherwise returns integer
    set tally = 0
    call GroupEnumUnitsInRange(found, 0, 0, radius, null)
    call ForGroup(found, function AddLife)
    if tally > 0 then
        return WEST
    elseif tally < 0 then
        return EAST
    endif
    return otherwise
endfunction

function NextWave takes nothing returns nothing
    local integer holder = StrongerSide(FORD_RADIUS, fordHolder)
    if decided then
        return
    endif
    if holder != fordHolder then
        set fordHolder = holder
        call Narrate(NameOf(holder) + " holds the middle ford.")
    endif
    set wave = wave + 1
    if holder != NOBODY and reservesSent[1 - holder] < RESERVE_COMPANIES then
        call SendReserves(1 - holder)
    endif
    call SendWave(WEST)
    call SendWave(EAST)
endfunction

// Losses, and the end

function Decide takes integer winner, string line returns nothing
    if not decided then
        set decided = true
        call Narrate(line + " The valley belongs to " + NameOf(winner) + ".")
        call RemovePlayer(Player(1 - winner), PLAYER_GAME_RESULT_DEFEAT)
        call RemovePlayer(Player(winner), PLAYER_GAME_RESULT_VICTORY)
    endif
endfunction

function CallTruce takes nothing returns nothing
    call Decide(StrongerSide(8000, WEST), "Both halls still stand, but the weaker army has had enough.")
endfunction

function ReturnHero takes nothing returns nothing
    local integer side = WEST
    if GetExpiredTimer() == revivals[EAST] then
        set side = EAST
    endif
    if ReviveHero(heroes[side], PlaceX(side, 11.5), PlaceY(side, 36), true) then
        call Enlist(heroes[side], middleRoad)
    endif
endfunction

function OnDeath takes nothing returns nothing
    local unit dead = GetTriggerUnit()
    local integer side = SideOf(dead)
    call GroupRemoveUnit(armies[side], dead)
    if dead == halls[side] then
        call Decide(1 - side, "The hall of " + NameOf(side) + " has fallen.")
    elseif dead == barracks[side] then
        call Narrate(NameOf(side) + " has lost its barracks, and can no longer guard the outer fords.")
    elseif dead == heroes[side] then
        call Narrate(GetHeroProperName(dead) + " is carried from the field.")
        call TimerStart(revivals[side], REVIVAL_SECONDS, false, function ReturnHero)
    elseif IsUnitType(dead, UNIT_TYPE_STRUCTURE) and not warned[side] then
        set warned[side] = true
        call Narrate("The defences of " + NameOf(side) + " are breached.")
    endif
    set dead = null
endfunction

function MusterSide takes integer side returns nothing
    local trigger deaths = CreateTrigger()
    call TriggerRegisterPlayerUnitEvent(deaths, Player(side), EVENT_PLAYER_UNIT_DEATH, null)
    call TriggerAddAction(deaths, function OnDeath)
    set armies[side] = CreateGroup()
    set revivals[side] = CreateTimer()
    call BuildBase(side)
    call SendVanguard(side)
    set deaths = null
endfunction
