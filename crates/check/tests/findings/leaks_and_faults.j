globals
    unit hero = null
    location last = null
    hashtable table = InitHashtable()
    integer zero = 0
endglobals

function Leak takes nothing returns nothing
    local trigger once = CreateTrigger() // FINDING leak
    call TriggerRegisterTimerEvent(once, 0.01, false)
    set last = PolarProjectionBJ(last, 1, 0) // FINDING leak
    call CountUnitsInGroup(GetUnitsInRectAll(bj_mapInitialPlayableArea)) // FINDING leak
    call AddSpecialEffectTarget("glow.mdx", hero, "origin") // FINDING leak
    call AddLightning("CLPB", false, 0, 0, 100, 100) // FINDING leak
    call TimerStart(CreateTimer(), 0.01, false, null) // FINDING leak
    call StartSound(CreateSound("hit.wav", false, false, false, 10, 10, "")) // FINDING leak
    call PlaySound("hit.wav")
    call SaveRectHandle(table, 0, 0, Rect(0, 0, 1, 1)) // FINDING leak
endfunction

function OnOneClient takes nothing returns nothing
    if GetLocalPlayer() == Player(1) then
        call PanCameraTo(1 / zero, 0) // FINDING dead-thread
    endif
endfunction

function Spin takes nothing returns nothing
    loop
    endloop // FINDING op-limit
endfunction

function main takes nothing returns nothing
    set hero = CreateUnit(Player(0), 'hfoo', 0, 0, 0)
    set last = Location(0, 0)
    call TimerStart(CreateTimer(), 0.1, true, function Leak)
    call TimerStart(CreateTimer(), 0.1, true, function OnOneClient)
    call TimerStart(CreateTimer(), 0.5, false, function Spin)
    call ExecuteFunc("Absent") // FINDING bad-call
endfunction
