// The set pieces of Three Fords: Westmarch's shield, the raid on its gate, and Ashfang's Rain of Chaos.

globals
    constant real SHIELD_PULSE_SECONDS = 0.5
    constant real SHIELD_BURN = 6
    constant real RAID_SECONDS = 110
    constant real INFERNAL_SECONDS = 30

    group burning
    region shield
    effect dome
    integer keepers = 0
    destructable gate
endglobals

// The shield burns orcs at the foot of Westmarch's main ramp for as long as one of its three keepers lives.

function IsOrcIntruder takes nothing returns boolean
    return SideOf(GetFilterUnit()) == EAST and GetUnitRace(GetFilterUnit()) == RACE_ORC
endfunction

function EnterShield takes nothing returns nothing
    call GroupAddUnit(burning, GetEnteringUnit())
    call SetUnitVertexColor(GetEnteringUnit(), 130, 150, 255, 255)
endfunction

function Release takes unit who returns nothing
    call GroupRemoveUnit(burning, who)
    call SetUnitVertexColor(who, 255, 255, 255, 255)
endfunction

function LeaveShield takes nothing returns nothing
    call Release(GetLeavingUnit())
endfunction

function Burn takes nothing returns nothing
    if keepers > 0 and IsLiving(GetEnumUnit()) then
        call SetWidgetLife(GetEnumUnit(), GetWidgetLife(GetEnumUnit()) - SHIELD_BURN)
    else
        call Release(GetEnumUnit())
    endif
endfunction

function PulseShield takes nothing returns nothing
    call ForGroup(burning, function Burn)
endfunction

function LoseKeeper takes nothing returns nothing
    set keepers = keepers - 1
    if keepers == 0 then
        call RemoveRegion(shield)
        call DestroyEffect(dome)
        call Narrate("The last keeper falls, and the shield over Westmarch's ramp with her.")
    endif
endfunction

function PlaceKeeper takes trigger loss, real column, real row returns nothing
    local unit keeper = CreateUnit(Player(WEST), 'hsor', PlaceX(WEST, column), PlaceY(WEST, row), 0)
    call OrderAtOnce(keeper, "holdposition")
    call TriggerRegisterUnitStateEvent(loss, keeper, UNIT_STATE_LIFE, LESS_THAN_OR_EQUAL, 0)
    set keepers = keepers + 1
    set keeper = null
endfunction

function RaiseShield takes nothing returns nothing
    local rect area = Rect(PlaceX(WEST, 22), PlaceY(WEST, 42), PlaceX(WEST, 28), PlaceY(WEST, 36))
    local trigger entry = CreateTrigger()
    local trigger exit = CreateTrigger()
    local trigger loss = CreateTrigger()
    set burning = CreateGroup()
    set shield = CreateRegion()
    set dome = AddSpecialEffect("ShieldDome", GetRectCenterX(area), GetRectCenterY(area))
    call RegionAddRect(shield, area)
    call RemoveRect(area)
    call TriggerRegisterEnterRegion(entry, shield, Filter(function IsOrcIntruder))
    call TriggerAddAction(entry, function EnterShield)
    call TriggerRegisterLeaveRegion(exit, shield, Filter(function IsOrcIntruder))
    call TriggerAddAction(exit, function LeaveShield)
    call TriggerAddAction(loss, function LoseKeeper)
    call PlaceKeeper(loss, 21.4, 34.8)
    call PlaceKeeper(loss, 21.4, 43.2)
    call PlaceKeeper(loss, 20.4, 44.4)
    call TimerStart(CreateTimer(), SHIELD_PULSE_SECONDS, true, function PulseShield)
    set area = null
    set entry = null
    set exit = null
    set loss = null
endfunction

// Sappers come out of the woods and blow in the gate below Westmarch's north ramp.

function Raid takes nothing returns nothing
    local integer index = 0
    call DestroyTimer(GetExpiredTimer())
    if IsPerson(EAST) then
        return
    endif
    call Narrate("Sappers are creeping up on Westmarch's north gate.")
    call PingMinimapEx(GetDestructableX(gate), GetDestructableY(gate), 4, 255, 60, 60, true)
    loop
        exitwhen index == 3
        call IssueTargetOrder(CreateUnit(Player(EAST), 'ngsp', PlaceX(WEST, 8 + 3 * index), PlaceY(WEST, 20), 270), "selfdestruct", gate)
        set index = index + 1
    endloop
endfunction

function Breach takes nothing returns nothing
    call Narrate("The north gate is blown in.")
endfunction

function PlanRaid takes nothing returns nothing
    local trigger breach = CreateTrigger()
    set gate = CreateDestructable('LTg1', PlaceX(WEST, 13), PlaceY(WEST, 27), 270, 1, 0)
    call TriggerRegisterDeathEvent(breach, gate)
    call TriggerAddAction(breach, function Breach)
    call TimerStart(CreateTimer(), RAID_SECONDS, false, function Raid)
    set breach = null
endfunction

// Ashfang's chieftain calls down Infernals whenever he can and has the middle ford in reach.

function CallChaos takes nothing returns nothing
    if not IsPerson(EAST) and IsLiving(heroes[EAST]) and IsUnitInRangeXY(heroes[EAST], 0, 0, FORD_RADIUS) and wave > 0 then
        call IssuePointOrder(heroes[EAST], "rainofchaos", PlaceX(WEST, 38), PlaceY(WEST, 33))
    endif
endfunction

function AnnounceChaos takes nothing returns nothing
    call Narrate(GetHeroProperName(GetSpellAbilityUnit()) + " calls down a Rain of Chaos.")
endfunction

function EnlistInfernal takes nothing returns nothing
    call UnitApplyTimedLife(GetSummonedUnit(), 'BTLF', INFERNAL_SECONDS)
    call Enlist(GetSummonedUnit(), middleRoad + 1)
endfunction

function TeachChaos takes nothing returns nothing
    local trigger cast = CreateTrigger()
    local trigger landing = CreateTrigger()
    call UnitAddAbility(heroes[EAST], 'ANrc')
    call TriggerRegisterUnitEvent(cast, heroes[EAST], EVENT_UNIT_SPELL_EFFECT)
    call TriggerAddAction(cast, function AnnounceChaos)
    call TriggerRegisterUnitEvent(landing, heroes[EAST], EVENT_UNIT_SUMMON)
    call TriggerAddAction(landing, function EnlistInfernal)
    call TimerStart(CreateTimer(), 5, true, function CallChaos)
    set cast = null
    set landing = null
endfunction
