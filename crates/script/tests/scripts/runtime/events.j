// Regions, races, life limits and deaths.
globals
    region zone = null
    group inside = null
    unit next_victim = null
endglobals

function HasRace takes integer id, integer value returns nothing
    call Assert(GetUnitRace(Statue(0, id, 0, 0)) == ConvertRace(value), "race " + I2S(value))
endfunction

function test_races takes nothing returns nothing
    call HasRace('hfoo', 1)
    call HasRace('ogru', 2)
    call HasRace('ugho', 3)
    call HasRace('earc', 4)
    call HasRace('nfel', 5)
    call HasRace('ncgb', 7)
    call HasRace('nogr', 8)
    call HasRace('nvil', 9)
    call HasRace('nshe', 10)
    call HasRace('nnmg', 11)
endfunction

function IsUndead takes nothing returns boolean
    return GetOwningPlayer(GetFilterUnit()) == Player(0) and IsUnitType(GetFilterUnit(), UNIT_TYPE_UNDEAD)
endfunction

function Entered takes nothing returns nothing
    call Assert(GetTriggeringRegion() == zone, "triggering region")
    call GroupAddUnit(inside, GetEnteringUnit())
    call Note("e")
endfunction

function Left takes nothing returns nothing
    call GroupRemoveUnit(inside, GetLeavingUnit())
    call Note("l")
endfunction

function Burn takes nothing returns nothing
    call SetWidgetLife(GetEnumUnit(), Life(GetEnumUnit()) - 5)
    call SetUnitVertexColor(GetEnumUnit(), 120, 120, 255, 255)
endfunction

function Pulse takes nothing returns nothing
    call ForGroup(inside, function Burn)
endfunction

function test_a_shield_zone takes nothing returns nothing
    local trigger enter = CreateTrigger()
    local trigger leave = CreateTrigger()
    local unit ghoul = Spawn(0, 'ugho', -1000, 200)
    local unit footman = Spawn(0, 'hfoo', -1000, -200)
    set zone = CreateRegion()
    set inside = CreateGroup()
    call TriggerRegisterEnterRegion(enter, zone, Filter(function IsUndead))
    call TriggerAddAction(enter, function Entered)
    call TriggerRegisterLeaveRegion(leave, zone, Filter(function IsUndead))
    call TriggerAddAction(leave, function Left)
    call RegionAddRect(zone, Rect(-512, -512, 512, 512))
    call TimerStart(CreateTimer(), 0.25, true, function Pulse)
    call IssuePointOrder(ghoul, "move", 1000, 200)
    call IssuePointOrder(footman, "move", 1000, -200)
    call Wait(12)
    call Traced("el")
    call Near(Lost(ghoul), 78, 10, "life lost in crossing")
    call Near(Lost(footman), 0, 0, "a unit that the filter rejects")
endfunction

function Square takes nothing returns region
    local region r = CreateRegion()
    call RegionAddRect(r, Rect(-256, -256, 256, 256))
    return r
endfunction

function test_removing_a_region_cancels_its_events takes nothing returns nothing
    local unit walker = Statue(0, 'hfoo', 1000, 0)
    local region old = Square()
    local integer old_id = GetHandleId(old)
    call TriggerRegisterEnterRegion(Counter(), old, null)
    call SetUnitX(walker, 0)
    call RemoveRegion(old)
    set zone = CreateRegion()
    call RegionAddRect(old, Rect(-256, -256, 256, 256))
    call Wait(1)
    call Same(fired, 0, "events from a removed region")
    call Assert(GetHandleId(zone) != old_id, "the id was reused while still held")
    call Assert(not IsUnitInRegion(zone, walker), "a stale handle reached the new region")
endfunction

function SwapRegion takes nothing returns boolean
    call Note("f")
    call RemoveRegion(zone)
    call TriggerRegisterEnterRegion(Counter(), CreateRegion(), null)
    return true
endfunction

function test_a_filter_may_remove_its_region takes nothing returns nothing
    local unit walker = Statue(0, 'hfoo', 1000, 0)
    set zone = Square()
    call TriggerRegisterEnterRegion(Counter(), zone, Filter(function SwapRegion))
    call SetUnitX(walker, 0)
    call Wait(1)
    call Traced("f")
    call Same(fired, 0, "events")
endfunction

function test_regions_have_no_lifetime_cap takes nothing returns nothing
    local unit walker = Statue(0, 'hfoo', 1000, 0)
    local integer i = 0
    loop
        exitwhen i == 70000
        call RemoveRegion(CreateRegion())
        set i = i + 1
    endloop
    call TriggerRegisterEnterRegion(Counter(), Square(), null)
    call SetUnitX(walker, 0)
    call Wait(1)
    call Same(fired, 1, "events")
endfunction

function test_a_life_limit_fires_on_crossing takes nothing returns nothing
    local unit farm = Spawn(0, 'hhou', 0, 0)
    call Assert(TriggerRegisterUnitStateEvent(Counter(), farm, UNIT_STATE_LIFE, LESS_THAN_OR_EQUAL, 200) != null, "no event")
    call SetWidgetLife(farm, 150)
    call SetWidgetLife(farm, 100)
    call Wait(0.1)
    call Same(fired, 1, "after two drops")
    call SetWidgetLife(farm, 400)
    call KillUnit(farm)
    call Wait(0.1)
    call Same(fired, 2, "after healing and dying")
endfunction

function test_avatar_crosses_a_life_limit_both_ways takes nothing returns nothing
    local unit king = Spawn(0, 'Hmkg', 0, 0)
    local real limit = Life(king) + 250
    call UnitAddAbility(king, 'AHav')
    call SetUnitState(king, UNIT_STATE_MANA, 200)
    call TriggerRegisterUnitStateEvent(Counter(), king, UNIT_STATE_LIFE, GREATER_THAN, limit)
    call IssueImmediateOrder(king, "avatar")
    call Wait(3)
    call Same(fired, 1, "on growing")
    call TriggerRegisterUnitStateEvent(Counter(), king, UNIT_STATE_LIFE, LESS_THAN, limit)
    call Wait(62)
    call Same(fired, 2, "on shrinking")
endfunction

function Died takes nothing returns nothing
    local unit victim = next_victim
    if GetUnitTypeId(GetDyingUnit()) == 'hfoo' then
        call Note("f")
    elseif GetUnitTypeId(GetDyingUnit()) == 'hrif' then
        call Note("r")
    endif
    set next_victim = null
    call KillUnit(victim)
    call RemoveUnit(victim)
endfunction

function test_deaths_survive_removal_and_chain takes nothing returns nothing
    local unit first = Statue(0, 'hfoo', 0, 0)
    local trigger t = CreateTrigger()
    set next_victim = Statue(0, 'hrif', 200, 0)
    call TriggerRegisterPlayerUnitEvent(t, Player(0), EVENT_PLAYER_UNIT_DEATH, null)
    call TriggerAddAction(t, function Died)
    call TriggerRegisterUnitEvent(Counter(), first, EVENT_UNIT_DEATH)
    call RemoveUnit(Statue(0, 'hfoo', 400, 0))
    call KillUnit(first)
    call RemoveUnit(first)
    call Wait(0.5)
    call Traced("fr")
    call Same(fired, 1, "the unit's own death event")
endfunction

function HearMana takes nothing returns nothing
    call Assert(GetEventUnitState() == UNIT_STATE_MANA and GetTriggerUnit() == subject, "the event")
    call Count()
endfunction

function test_mana_limits_work_for_every_operator takes nothing returns nothing
    local integer operator = 0
    local trigger t
    loop
        exitwhen operator == 6
        set subject = Statue(0, 'hmpr', 0, 200 * operator)
        set t = CreateTrigger()
        set fired = 0
        call SetUnitState(subject, UNIT_STATE_MANA, 10)
        call TriggerRegisterUnitStateEvent(t, subject, UNIT_STATE_MANA, ConvertLimitOp(operator), 50)
        call TriggerAddAction(t, function HearMana)
        call SetUnitState(subject, UNIT_STATE_MANA, 20)
        call Same(fired, 0, "events without a crossing")
        call SetUnitState(subject, UNIT_STATE_MANA, 50)
        call SetUnitState(subject, UNIT_STATE_MANA, 90)
        call SetUnitState(subject, UNIT_STATE_MANA, 10)
        call Same(fired, 1, "events of operator " + I2S(operator))
        set operator = operator + 1
    endloop
endfunction

function test_other_states_and_operators_give_no_event takes nothing returns nothing
    set subject = Statue(0, 'hfoo', 0, 0)
    call Assert(TriggerRegisterUnitStateEvent(Counter(), subject, UNIT_STATE_MAX_LIFE, EQUAL, 1) == null, "a state")
    call Assert(TriggerRegisterUnitStateEvent(Counter(), subject, UNIT_STATE_LIFE, ConvertLimitOp(9), 1) == null, "an operator")
endfunction

function test_a_removed_unit_raises_nothing_and_its_successor_inherits_nothing takes nothing returns nothing
    local unit gone = Statue(0, 'hfoo', 1000, 0)
    call TriggerRegisterEnterRegion(Counter(), Square(), null)
    call TriggerRegisterUnitInRange(Counter(), Statue(0, 'hpea', 0, 400), 500, null)
    call TriggerRegisterUnitEvent(Counter(), gone, EVENT_UNIT_DEATH)
    call SetUnitX(gone, 0)
    call RemoveUnit(gone)
    call Wait(0.5)
    call KillUnit(Statue(0, 'hfoo', 2000, 0))
    call Wait(0.5)
    call Same(fired, 0, "events")
endfunction

function test_a_retired_event_keeps_a_number_of_its_own takes nothing returns nothing
    local region old = Square()
    local event registration = TriggerRegisterEnterRegion(Counter(), old, null)
    local integer i = 0
    call RemoveRegion(old)
    loop
        exitwhen i == 600
        set zone = CreateRegion()
        call Assert(GetHandleId(TriggerRegisterEnterRegion(Counter(), zone, null)) != GetHandleId(registration), "reused")
        call RemoveRegion(zone)
        if ModuloInteger(i, 100) == 0 then
            call Wait(0)
        endif
        set i = i + 1
    endloop
endfunction
