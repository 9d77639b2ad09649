// Running triggers, the trigger queue, timers and waits.

// The editor's "Do nothing" action.
function DoNothing takes nothing returns nothing
endfunction

// The editor's "Comment" action.
function CommentString takes string commentString returns nothing
endfunction

function BJDebugMsg takes string msg returns nothing
    call DisplayTimedTextToPlayer(GetLocalPlayer(), 0, 0, 60, msg)
endfunction

function TriggerExecuteBJ takes trigger trig, boolean checkConditions returns boolean
    if checkConditions and not TriggerEvaluate(trig) then
        return false
    endif
    call TriggerExecute(trig)
    return true
endfunction

// Runs the trigger once the current thread has given way.
function PostTriggerExecuteBJ takes trigger trig, boolean checkConditions returns boolean
    if checkConditions and not TriggerEvaluate(trig) then
        return false
    endif
    call TriggerRegisterTimerEvent(trig, 0, false)
    return true
endfunction

function StartTimerBJ takes timer t, boolean periodic, real timeout returns timer
    call TimerStart(t, timeout, periodic, null)
    set bj_lastStartedTimer = t
    return t
endfunction

function CreateTimerBJ takes boolean periodic, real timeout returns timer
    return StartTimerBJ(CreateTimer(), periodic, timeout)
endfunction

function PauseTimerBJ takes boolean pause, timer whichTimer returns nothing
    if pause then
        call PauseTimer(whichTimer)
    else
        call ResumeTimer(whichTimer)
    endif
endfunction

// Waits in game time. Sleeps count real time, so short ones alternate with a look at a timer.
function PolledWait takes real duration returns nothing
    local timer clock
    local real left = duration
    if duration <= 0 then
        return
    endif
    set clock = CreateTimer()
    call TimerStart(clock, duration, false, null)
    loop
        if left > bj_POLLED_WAIT_SKIP_THRESHOLD then
            call TriggerSleepAction(left * 0.1)
        else
            call TriggerSleepAction(bj_POLLED_WAIT_INTERVAL)
        endif
        set left = TimerGetRemaining(clock)
        exitwhen left <= 0
    endloop
    call DestroyTimer(clock)
endfunction

function muster_TriggerFor takes code action returns trigger
    local trigger created = CreateTrigger()
    call TriggerAddAction(created, action)
    return created
endfunction

// The trigger at the head of the queue is running. It keeps its place until it is removed or times out.
function QueuedTriggerGetIndex takes trigger trig returns integer
    local integer place = 0
    loop
        exitwhen place >= bj_queuedExecTotal
        if bj_queuedExecTriggers[place] == trig then
            return place
        endif
        set place = place + 1
    endloop
    return -1
endfunction

function IsTriggerQueuedBJ takes trigger trig returns boolean
    return QueuedTriggerGetIndex(trig) >= 0
endfunction

function QueuedTriggerRemoveByIndex takes integer trigIndex returns boolean
    local integer place = trigIndex
    if trigIndex < 0 or trigIndex >= bj_queuedExecTotal then
        return false
    endif
    set bj_queuedExecTotal = bj_queuedExecTotal - 1
    loop
        exitwhen place >= bj_queuedExecTotal
        set bj_queuedExecTriggers[place] = bj_queuedExecTriggers[place + 1]
        set bj_queuedExecUseConds[place] = bj_queuedExecUseConds[place + 1]
        set place = place + 1
    endloop
    return true
endfunction

// Drops triggers from the head of the queue until one passes its conditions.
function QueuedTriggerAttemptExec takes nothing returns boolean
    loop
        exitwhen bj_queuedExecTotal <= 0
        if not bj_queuedExecUseConds[0] or TriggerEvaluate(bj_queuedExecTriggers[0]) then
            // Started first, so that a trigger which leaves the queue at once also stops its timeout.
            call TimerStart(bj_queuedExecTimeoutTimer, bj_QUEUED_TRIGGER_TIMEOUT, false, null)
            call TriggerExecute(bj_queuedExecTriggers[0])
            return true
        endif
        call QueuedTriggerRemoveByIndex(0)
    endloop
    return false
endfunction

function QueuedTriggerAddBJ takes trigger trig, boolean checkConditions returns boolean
    local integer place = bj_queuedExecTotal
    if place >= bj_MAX_QUEUED_TRIGGERS then
        return false
    endif
    set bj_queuedExecTriggers[place] = trig
    set bj_queuedExecUseConds[place] = checkConditions
    set bj_queuedExecTotal = place + 1
    if place == 0 then
        call QueuedTriggerAttemptExec()
    endif
    return true
endfunction

function QueuedTriggerDoneBJ takes nothing returns nothing
    if QueuedTriggerRemoveByIndex(0) then
        call PauseTimer(bj_queuedExecTimeoutTimer)
        call QueuedTriggerAttemptExec()
    endif
endfunction

function QueuedTriggerRemoveBJ takes trigger trig returns nothing
    local integer place = QueuedTriggerGetIndex(trig)
    if place == 0 then
        call QueuedTriggerDoneBJ()
    else
        call QueuedTriggerRemoveByIndex(place)
    endif
endfunction

function QueuedTriggerClearBJ takes nothing returns nothing
    set bj_queuedExecTotal = 0
    call PauseTimer(bj_queuedExecTimeoutTimer)
endfunction

// Shows the queue, for debugging.
function QueuedTriggerCheck takes nothing returns nothing
    local string report = "Queued triggers (" + I2S(bj_queuedExecTotal) + "):"
    local integer place = 0
    loop
        exitwhen place >= bj_queuedExecTotal
        set report = report + " " + I2S(GetHandleId(bj_queuedExecTriggers[place]))
        set place = place + 1
    endloop
    call BJDebugMsg(report)
endfunction

function InitQueuedTriggers takes nothing returns nothing
    set bj_queuedExecTimeout = muster_TriggerFor(function QueuedTriggerDoneBJ)
    call TriggerRegisterTimerExpireEvent(bj_queuedExecTimeout, bj_queuedExecTimeoutTimer)
endfunction
