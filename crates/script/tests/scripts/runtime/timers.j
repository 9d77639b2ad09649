// Timers.
globals
    timer clock = null
endglobals

function Stamp takes nothing returns nothing
    call Note(R2S(TimerGetElapsed(clock)) + " ")
endfunction

function test_a_callback_sees_the_moment_of_its_own_expiry takes nothing returns nothing
    set clock = CreateTimer()
    call TimerStart(clock, 100, false, null)
    call TimerStart(CreateTimer(), 0.012, false, function Stamp)
    call TimerStart(CreateTimer(), 0.003, false, function Stamp)
    call Wait(0.1)
    call Traced("0.003 0.012 ")
endfunction

function test_pausing_keeps_the_time_left_and_ends_the_repeat takes nothing returns nothing
    local timer t = CreateTimer()
    call TimerStart(t, 2, true, function Count)
    call Wait(0.5)
    call PauseTimer(t)
    call Wait(5)
    call Near(TimerGetRemaining(t), 1.5, 0.001, "time left")
    call Near(TimerGetTimeout(t), 2, 0.001, "timeout")
    call ResumeTimer(t)
    call Wait(6)
    call Same(fired, 1, "expiries")
endfunction

function DestroyExpired takes nothing returns nothing
    call Count()
    call DestroyTimer(GetExpiredTimer())
endfunction

function test_restarting_replaces_and_destroying_stops takes nothing returns nothing
    local timer t = CreateTimer()
    call TimerStart(t, 0.5, true, function Stamp)
    call TimerStart(t, 1, true, function DestroyExpired)
    call Wait(4)
    call Traced("")
    call Same(fired, 1, "expiries")
endfunction

function Doze takes nothing returns nothing
    call Note("a")
    call Wait(0.1)
    call Note("!")
endfunction

function test_a_wait_ends_a_callback_but_not_the_timers_triggers takes nothing returns nothing
    local timer t = CreateTimer()
    call TriggerRegisterTimerExpireEvent(Counter(), t)
    call TimerStart(t, 0, false, function Doze)
    call Wait(1)
    call Traced("a")
    call Same(fired, 1, "events")
endfunction
