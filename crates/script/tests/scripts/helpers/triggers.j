// The trigger queue and waits.

function NoteA takes nothing returns nothing
    call Note("a")
endfunction

function NoteB takes nothing returns nothing
    call Note("b")
endfunction

function Never takes nothing returns boolean
    return false
endfunction

function Doing takes code action returns trigger
    local trigger created = CreateTrigger()
    call TriggerAddAction(created, action)
    return created
endfunction

function test_a_queued_trigger_waits_for_the_one_before takes nothing returns nothing
    local trigger first = Doing(function NoteA)
    local trigger refused = Doing(function NoteA)
    call TriggerAddCondition(refused, Condition(function Never))
    call QueuedTriggerAddBJ(first, true)
    call QueuedTriggerAddBJ(refused, true)
    call QueuedTriggerAddBJ(Doing(function NoteB), true)
    call Traced("a")
    call QueuedTriggerRemoveBJ(first)
    call Traced("ab")
    call Same(QueuedTriggerCountBJ(), 1, "only the running one is left")
endfunction

function test_a_queued_trigger_times_out takes nothing returns nothing
    call QueuedTriggerAddBJ(Doing(function NoteA), false)
    call QueuedTriggerAddBJ(Doing(function NoteB), false)
    call Wait(bj_QUEUED_TRIGGER_TIMEOUT - 1)
    call Traced("a")
    call Wait(2)
    call Traced("ab")
endfunction

function test_a_posted_trigger_runs_later takes nothing returns nothing
    call PostTriggerExecuteBJ(Doing(function NoteA), true)
    call Note("b")
    call Wait(0.1)
    call Traced("ba")
endfunction

function test_polled_wait_counts_game_time takes nothing returns nothing
    local timer clock = CreateTimerBJ(false, 100)
    call PolledWait(5)
    call Near(TimerGetElapsed(clock), 5.07, 0.08, "elapsed")
endfunction

function test_any_unit_events_cover_neutral_players takes nothing returns nothing
    call TriggerRegisterAnyUnitEventBJ(Counter(), EVENT_PLAYER_UNIT_DEATH)
    call KillUnit(Spawn(PLAYER_NEUTRAL_PASSIVE, 'hfoo', 0, 0))
    call Same(fired, 1, "deaths")
endfunction
