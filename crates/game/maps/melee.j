// What the melee maps share. Each describes one player's share of the land, and the other shares are the same,
// turned about the middle. Places are in tiles east and north of the middle.

globals
    // The share that is being filled, in quarter turns anticlockwise.
    integer quarters = 0

    // The camp that is being filled.
    real campEast
    real campNorth
    real campFacing
    integer campSize

    hashtable loot
    trigger lootFalls
    constant integer LOOT_CLASS = 0
    constant integer LOOT_LEVEL = 1

    // Creeps with this acquisition range let armies pass that keep their distance.
    constant real CAMP_RANGE = 200
endglobals

function PlaceX takes real east, real north returns real
    if quarters == 0 then
        return east * 128
    elseif quarters == 1 then
        return -north * 128
    elseif quarters == 2 then
        return -east * 128
    endif
    return north * 128
endfunction

function PlaceY takes real east, real north returns real
    return PlaceX(north, -east)
endfunction

function Landmark takes integer kind, real east, real north returns unit
    return CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), kind, PlaceX(east, north), PlaceY(east, north), bj_UNIT_FACING)
endfunction

function Mine takes real east, real north, integer gold returns nothing
    call SetResourceAmount(Landmark('ngol', east, north), gold)
endfunction

function Camp takes real east, real north, real facing returns nothing
    set campEast = east
    set campNorth = north
    set campFacing = facing
    set campSize = 0
endfunction

// The first creep stands in the middle, and the others fan out to its left and right.
function Creep takes integer kind returns unit
    local integer rank = (campSize + 1) / 2
    local real bearing = campFacing + (1 - 2 * ModuloInteger(campSize, 2)) * (135 - 50 * rank)
    local real reach = IMinBJ(rank, 1) * (0.8 + 0.3 * rank)
    local real east = campEast + reach * CosBJ(bearing)
    local real north = campNorth + reach * SinBJ(bearing)
    set bj_lastCreatedUnit = CreateUnit(Player(PLAYER_NEUTRAL_AGGRESSIVE), kind, PlaceX(east, north), PlaceY(east, north), campFacing + 90 * quarters)
    call SetUnitAcquireRange(bj_lastCreatedUnit, CAMP_RANGE)
    set campSize = campSize + 1
    return bj_lastCreatedUnit
endfunction

function Carrier takes integer kind, itemtype class, integer level returns nothing
    local unit carrier = Creep(kind)
    call SaveInteger(loot, GetHandleId(carrier), LOOT_CLASS, GetHandleId(class))
    call SaveInteger(loot, GetHandleId(carrier), LOOT_LEVEL, level)
    call TriggerRegisterUnitEvent(lootFalls, carrier, EVENT_UNIT_DEATH)
    call TriggerRegisterUnitEvent(lootFalls, carrier, EVENT_UNIT_CHANGE_OWNER)
    set carrier = null
endfunction

function DropLoot takes nothing returns nothing
    local integer key = GetHandleId(GetTriggerUnit())
    if HaveSavedInteger(loot, key, LOOT_CLASS) then
        call UnitDropItem(GetTriggerUnit(), ChooseRandomItemEx(ConvertItemType(LoadInteger(loot, key, LOOT_CLASS)), LoadInteger(loot, key, LOOT_LEVEL)))
        call FlushChildHashtable(loot, key)
    endif
endfunction

// `reach` is the number of playable tiles from the middle to each edge.
function OpenLand takes integer reach returns nothing
    local real east = reach * 128 - GetCameraMargin(CAMERA_MARGIN_RIGHT)
    local real north = reach * 128 - GetCameraMargin(CAMERA_MARGIN_TOP)
    call SetCameraBounds(-east, -north, east, north, -east, north, east, -north)
    set loot = InitHashtable()
    set lootFalls = CreateTrigger()
    call TriggerAddAction(lootFalls, function DropLoot)
endfunction

function BeginMelee takes nothing returns nothing
    call InitBlizzard()
    call MeleeStartingVisibility()
    call MeleeStartingHeroLimit()
    call MeleeGrantHeroItems()
    call MeleeStartingResources()
    call MeleeClearExcessUnits()
    call MeleeStartingUnits()
    call MeleeStartingAI()
    call MeleeInitVictoryDefeat()
endfunction

// The place is that of the first start.
function ConfigureMelee takes integer players, real east, real north returns nothing
    local integer slot = 0
    call SetPlayers(players)
    call SetTeams(players)
    call SetGamePlacement(MAP_PLACEMENT_TEAMS_TOGETHER)
    loop
        exitwhen slot == players
        set quarters = slot * 4 / players
        call DefineStartLocation(slot, PlaceX(east, north), PlaceY(east, north))
        call SetPlayerStartLocation(Player(slot), slot)
        call SetPlayerColor(Player(slot), ConvertPlayerColor(slot))
        call SetPlayerRacePreference(Player(slot), RACE_PREF_RANDOM)
        call SetPlayerRaceSelectable(Player(slot), true)
        call SetPlayerController(Player(slot), MAP_CONTROL_USER)
        call SetPlayerSlotAvailable(Player(slot), MAP_CONTROL_USER)
        set slot = slot + 1
    endloop
    call InitGenericPlayerSlots()
endfunction
