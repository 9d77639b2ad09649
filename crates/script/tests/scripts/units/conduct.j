function NoteLoading takes nothing returns nothing
    if GetLoadedUnit() == subject and GetUnitTypeId(GetTransportUnit()) == 'h001' then
        call Note("aboard")
    endif
endfunction

function Ferrying takes nothing returns unit
    local unit ferry = Spawn(0, 'h001', 0, 0)
    local trigger t = CreateTrigger()
    call TriggerRegisterPlayerUnitEvent(t, Player(0), EVENT_PLAYER_UNIT_LOADED, null)
    call TriggerAddAction(t, function NoteLoading)
    set subject = Spawn(0, 'hfoo', 100, 0)
    call IssueTargetOrder(ferry, "load", subject)
    call Wait(0.1)
    return ferry
endfunction

function test_a_transport_loads_carries_and_unloads takes nothing returns nothing
    local unit ferry = Ferrying()
    call Traced("aboard")
    call Assert(IsUnitLoaded(subject) and IsUnitInTransport(subject, ferry), "loaded")
    call Assert(not BlzIsUnitSelectable(subject) and BlzIsUnitSelectable(ferry), "out of sight")
    call Assert(not IssueTargetOrder(ferry, "load", Spawn(0, 'hfoo', 100, 0)), "full")
    call SetUnitX(ferry, 1000)
    call Wait(0.3)
    call Near(GetUnitX(subject), 1000, 1, "carried along")
    call IssuePointOrder(ferry, "unloadall", 1070, 0)
    call Wait(0.1)
    call Assert(not IsUnitLoaded(subject) and not IsUnitHidden(subject) and Gap(subject, 1070, 0) < 80, "set down")
endfunction

function test_passengers_get_out_of_a_transport_that_is_lost takes nothing returns nothing
    call RemoveUnit(Ferrying())
    call Wait(0.3)
    call Assert(not IsUnitLoaded(subject) and not IsUnitHidden(subject), "set down")
endfunction

function test_a_creep_sleeps_at_night_until_it_is_woken takes nothing returns nothing
    local unit creep = Spawn(PLAYER_NEUTRAL_AGGRESSIVE, 'hfoo', 0, 0)
    local unit passer
    call UnitAddSleep(creep, true)
    call Assert(not UnitIsSleeping(creep), "up by day")
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 0)
    set passer = Statue(0, 'hfoo', 100, 0)
    call Wait(1.1)
    call Assert(UnitIsSleeping(creep) and Lost(passer) == 0, "asleep")
    call UnitWakeUp(creep)
    call Wait(1.2)
    call Assert(not UnitIsSleeping(creep) and Lost(passer) > 0, "woken")
endfunction

function test_any_unit_can_be_made_to_sleep_by_day takes nothing returns nothing
    local unit u = Spawn(0, 'hfoo', 0, 0)
    call UnitAddSleepPerm(u, true)
    call UnitIgnoreAlarm(u, true)
    call Assert(UnitCanSleepPerm(u) and UnitIsSleeping(u) and UnitIgnoreAlarmToggled(u), "asleep")
    call UnitDamageTarget(Spawn(1, 'hpea', 3000, 0), u, 1, true, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_NORMAL, null)
    call Assert(not UnitIsSleeping(u), "a blow wakes it")
endfunction

function WithThreeOrders takes nothing returns unit
    local unit u = Spawn(0, 'hfoo', 0, 0)
    call IssuePointOrder(u, "move", 900, 0)
    call BlzQueuePointOrderById(u, OrderId("move"), 0, 900)
    call BlzQueuePointOrderById(u, OrderId("move"), 900, 900)
    return u
endfunction

function test_orders_are_dropped_in_part_or_whole takes nothing returns nothing
    local unit u = WithThreeOrders()
    call BlzUnitForceStopOrder(u, false)
    call Wait(0.05)
    call Same(BlzGetUnitOrderCount(u), 2, "the queue goes on")
    call BlzUnitClearOrders(u, true)
    call Same(BlzGetUnitOrderCount(u), 1, "the current order stays")
    set u = WithThreeOrders()
    call BlzUnitClearOrders(u, false)
    call Same(BlzGetUnitOrderCount(u), 0, "none stays")
endfunction

function test_an_interrupted_swing_starts_again takes nothing returns nothing
    local unit u = Spawn(0, 'hfoo', 0, 0)
    local unit victim = Statue(1, 'hfoo', 100, 0)
    call IssueTargetOrder(u, "attack", victim)
    call Wait(0.4)
    call BlzUnitInterruptAttack(u)
    call Wait(0.3)
    call Near(Lost(victim), 0, 0, "the first blow never lands")
    call Wait(0.6)
    call Assert(Lost(victim) > 0, "the second does")
endfunction

function test_all_of_a_player_s_units_change_hands takes nothing returns nothing
    call Spawn(0, 'hfoo', 0, 0)
    call Spawn(0, 'hfoo', 0, 200)
    call SetPlayerUnitsOwner(Player(0), 3)
    call Same(Living(3, 'hfoo'), 2, "units")
endfunction

function test_a_field_that_nothing_reads_is_kept takes nothing returns nothing
    local unit u = Spawn(0, 'hfoo', 0, 0)
    call BlzSetUnitRealField(u, UNIT_RF_SELECTION_SCALE, 3)
    call BlzSetUnitIntegerField(u, UNIT_IF_FORMATION_RANK, 2)
    call BlzSetUnitWeaponStringField(u, UNIT_WEAPON_SF_ATTACK_PROJECTILE_ART, 1, "axe")
    call Wait(0.025)
    call Near(BlzGetUnitRealField(u, UNIT_RF_SELECTION_SCALE), 3, 0, "a real")
    call Same(BlzGetUnitIntegerField(u, UNIT_IF_FORMATION_RANK), 2, "an integer")
    call Assert(BlzGetUnitWeaponStringField(u, UNIT_WEAPON_SF_ATTACK_PROJECTILE_ART, 1) == "axe", "a weapon's")
    call Assert(BlzGetUnitWeaponStringField(u, UNIT_WEAPON_SF_ATTACK_PROJECTILE_ART, 0) == null, "the other weapon's")
endfunction
