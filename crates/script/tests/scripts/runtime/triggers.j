// Triggers, conditions and the events that fire them.
globals
    trigger self = null
    triggercondition removable = null
    real signal = 0
    integer depth = 0
endglobals

function No takes nothing returns boolean
    call Note("n")
    return false
endfunction

function Yes takes nothing returns boolean
    call Note("y")
    return true
endfunction

function Crash takes nothing returns boolean
    return 1 / (fired - fired) == 0
endfunction

function Nap takes nothing returns nothing
    call Note("a")
    call Wait(1)
    call Note("b")
endfunction

function Mark takes nothing returns nothing
    call Note("c")
endfunction

function test_all_conditions_run_even_after_one_fails takes nothing returns nothing
    local trigger t = CreateTrigger()
    call TriggerAddCondition(t, Condition(function No))
    call TriggerAddCondition(t, Condition(function Yes))
    call Assert(not TriggerEvaluate(t), "one condition failed")
    call Traced("ny")
    call Same(GetTriggerEvalCount(t), 1, "evaluations")
    call ResetTrigger(t)
    call TriggerClearConditions(t)
    call Same(GetTriggerEvalCount(t), 0, "evaluations after a reset")
    call Assert(TriggerEvaluate(t), "no conditions")
endfunction

function test_and_or_not_short_circuit takes nothing returns nothing
    local trigger t = CreateTrigger()
    call TriggerAddCondition(t, Or(And(Filter(function No), Filter(function Yes)), Not(Filter(function No))))
    call Assert(TriggerEvaluate(t), "(no and yes) or not no")
    call Traced("nn")
    call Assert(Condition(function Yes) == Condition(function Yes), "one handle for one function")
endfunction

function test_a_crashed_condition_is_false_and_later_actions_survive_a_crash takes nothing returns nothing
    local trigger t = CreateTrigger()
    call TriggerAddCondition(t, Condition(function Crash))
    call TriggerAddAction(t, function Crash)
    call TriggerAddAction(t, function Mark)
    call Assert(not TriggerEvaluate(t), "crashed")
    call TriggerExecute(t)
    call Traced("c")
endfunction

function test_an_action_waits_for_the_one_before takes nothing returns nothing
    local trigger t = CreateTrigger()
    call TriggerAddAction(t, function Nap)
    call TriggerRemoveAction(t, TriggerAddAction(t, function Count))
    call TriggerAddAction(t, function Mark)
    call TriggerExecute(t)
    call Note("-")
    call Wait(2)
    call Traced("a-bc")
    call Same(fired, 0, "runs of a removed action")
    call Same(GetTriggerExecCount(t), 1, "executions")
endfunction

function RemoveSelf takes nothing returns boolean
    call TriggerRemoveCondition(GetTriggeringTrigger(), removable)
    return true
endfunction

function test_a_condition_may_remove_itself takes nothing returns nothing
    local trigger t = CreateTrigger()
    set removable = TriggerAddCondition(t, Condition(function RemoveSelf))
    call TriggerAddCondition(t, Condition(function Yes))
    call TriggerEvaluate(t)
    call TriggerEvaluate(t)
    call Traced("yy")
endfunction

function test_disabled_and_destroyed_triggers_hear_nothing takes nothing returns nothing
    local trigger t = Counter()
    call TriggerRegisterTimerEvent(t, 1, true)
    call Wait(2.5)
    call DisableTrigger(t)
    call Assert(not IsTriggerEnabled(t), "disabled")
    call Wait(2)
    call EnableTrigger(t)
    call Wait(1)
    call DestroyTrigger(t)
    call Wait(2)
    call Same(fired, 3, "events")
endfunction

function Recurse takes nothing returns nothing
    set depth = depth + 1
    call TriggerExecute(self)
endfunction

function test_endless_nesting_ends_with_the_innermost_thread takes nothing returns nothing
    set self = CreateTrigger()
    call TriggerAddAction(self, function Recurse)
    call TriggerExecute(self)
    call Same(depth, 199, "levels below the test's own")
endfunction

function test_a_variable_event_runs_inside_the_store takes nothing returns nothing
    call TriggerRegisterVariableEvent(Counter(), "signal", EQUAL, 1)
    set signal = 1
    call Same(fired, 1, "on becoming 1")
    set signal = 1
    set signal = 0
    call Same(fired, 1, "without a change to 1")
    set signal = 1
    call Same(fired, 2, "on becoming 1 again")
endfunction

function Mourn takes nothing returns nothing
    call Wait(1)
    call Assert(GetTriggerUnit() == subject and GetDyingUnit() == subject, "the unit, after a wait")
    call Assert(GetTriggerEventId() == EVENT_PLAYER_UNIT_DEATH and GetTriggerPlayer() == Player(3), "the event")
    call Assert(GetAttacker() == null, "a response of another event")
    call Note(GetUnitName(GetKillingUnit()))
endfunction

function test_a_thread_keeps_its_event_across_a_wait takes nothing returns nothing
    local trigger t = CreateTrigger()
    local unit killer = Statue(0, 'hfoo', 900, 0)
    set subject = Statue(3, 'hpea', 0, 0)
    call TriggerRegisterPlayerUnitEvent(t, Player(3), EVENT_PLAYER_UNIT_DEATH, null)
    call TriggerAddAction(t, function Mourn)
    call UnitDamageTarget(killer, subject, 9999, false, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_UNIVERSAL, null)
    call Assert(GetTriggerUnit() == null, "the event leaked out of its trigger")
    call Wait(2)
    call Traced(GetUnitName(killer))
endfunction

function StopAndKill takes nothing returns nothing
    call Count()
    call IssuePointOrder(GetAttacker(), "move", -900, 0)
    call RemoveUnit(GetTriggerUnit())
endfunction

function test_an_order_given_inside_an_attack_event_stands takes nothing returns nothing
    local trigger t = CreateTrigger()
    local unit attacker = Spawn(0, 'hfoo', 0, 0)
    call TriggerRegisterUnitEvent(t, Statue(1, 'hpea', 120, 0), EVENT_UNIT_ATTACKED)
    call TriggerAddAction(t, function StopAndKill)
    call Wait(7)
    call Same(fired, 1, "swings")
    call Near(Gap(attacker, -900, 0), 0, 32, "distance from where it was sent")
endfunction

function test_a_range_event_fires_once_for_each_arrival takes nothing returns nothing
    local unit visitor = Statue(0, 'hfoo', 1000, 0)
    call TriggerRegisterUnitInRange(Counter(), Statue(0, 'hpea', 0, 0), 300, null)
    call Wait(0.5)
    call SetUnitX(visitor, 200)
    call Wait(1)
    call SetUnitX(visitor, 1000)
    call Wait(0.5)
    call SetUnitX(visitor, 200)
    call Wait(0.5)
    call Same(fired, 2, "arrivals")
endfunction

function test_state_and_alliance_events takes nothing returns nothing
    call TriggerRegisterPlayerStateEvent(Counter(), Player(0), PLAYER_STATE_RESOURCE_GOLD, GREATER_THAN, 100)
    call TriggerRegisterPlayerAllianceChange(Counter(), Player(0), ALLIANCE_SHARED_VISION)
    call TriggerRegisterGameStateEvent(Counter(), GAME_STATE_TIME_OF_DAY, EQUAL, 12.5)
    call Fund(0, 50)
    call SetPlayerAlliance(Player(0), Player(1), ALLIANCE_PASSIVE, true)
    call Same(fired, 0, "events below the limit, or for another alliance")
    call Fund(0, 150)
    call SetPlayerAlliance(Player(0), Player(1), ALLIANCE_SHARED_VISION, true)
    call Same(fired, 2, "events")
    call Wait(15)
    call Same(fired, 3, "events, once the clock has passed half past twelve")
endfunction

function HearOrder takes nothing returns nothing
    call Note(OrderId2String(GetIssuedOrderId()) + I2S(R2I(GetOrderPointX())))
    call Assert(GetOrderTargetUnit() == subject and GetOrderTargetItem() == null, "the order's target")
endfunction

function test_order_events_describe_the_order takes nothing returns nothing
    local trigger t = CreateTrigger()
    local unit u = Spawn(0, 'hfoo', 0, 0)
    call TriggerRegisterUnitEvent(t, u, EVENT_UNIT_ISSUED_POINT_ORDER)
    call TriggerRegisterUnitEvent(t, u, EVENT_UNIT_ISSUED_TARGET_ORDER)
    call TriggerAddAction(t, function HearOrder)
    call IssuePointOrder(u, "patrol", 640, 0)
    set subject = Statue(0, 'hpea', 500, 0)
    call IssueTargetOrder(u, "smart", subject)
    call Traced("patrol640smart0")
endfunction

function test_a_scripted_selection_becomes_shared_in_the_next_step takes nothing returns nothing
    local unit u = Statue(0, 'hfoo', 0, 0)
    call TriggerRegisterPlayerUnitEvent(Counter(), Player(0), EVENT_PLAYER_UNIT_SELECTED, null)
    call SelectUnit(u, true)
    call Assert(not IsUnitSelected(u, Player(0)), "selected at once")
    call Wait(0)
    call Assert(IsUnitSelected(u, Player(0)) and not IsUnitSelected(u, Player(1)), "selected by its player alone")
    call Same(fired, 1, "events")
    call ClearSelection()
    call SyncSelections()
    call Assert(not IsUnitSelected(u, Player(0)), "still selected")
endfunction
