// Clients differ in many ways here, and none is a fault.
globals
    unit hero = null
    hashtable table = InitHashtable()
    location probe = Location(0, 0)
    location stale = null
    group scratch = CreateGroup()
    dialog menu = DialogCreate()
    location array trail
    integer steps = 0
endglobals

function Show takes nothing returns nothing
    call DisplayTextToPlayer(GetLocalPlayer(), 0, 0, GetUnitName(hero))
endfunction

function Looks takes nothing returns nothing
    local string model = ""
    local texttag tag
    local location eye = GetCameraEyePositionLoc()
    if GetLocalPlayer() == Player(0) then
        set model = "flash.mdx"
        set tag = CreateTextTag()
        call SetTextTagText(tag, "hello", 0.02)
        call DestroyTextTag(tag)
        call SetUnitVertexColor(hero, 255, 0, 0, 255)
        call PanCameraToTimedLocForPlayer(Player(0), eye, 0)
        call SaveInteger(table, 0, 0, steps)
        call MoveLocation(probe, GetCameraTargetPositionX(), 0)
        call GroupEnumUnitsInRange(scratch, 0, 0, 900, null)
        call DialogDisplay(Player(0), menu, true)
        call BlzSetUnitName(hero, "Mine")
        call ExecuteFunc("Show")
        call KillUnit(null)
    endif
    call DestroyEffect(AddSpecialEffect(model, 0, 0))
    call SetUnitFlyHeight(hero, GetLocationZ(probe), 0)
    call RemoveLocation(eye)
endfunction

// One client holds on to a removed location, whose number would be recycled sooner on the other.
function Numbers takes nothing returns nothing
    local integer i = 0
    local location made
    loop
        exitwhen i == 60
        set made = Location(0, 0)
        if GetLocalPlayer() == Player(1) and i == 0 then
            set stale = made
        endif
        call SetUnitUserData(hero, GetHandleId(made))
        call RemoveLocation(made)
        set i = i + 1
    endloop
endfunction

function Keep takes nothing returns nothing
    local trigger watcher = CreateTrigger()
    set steps = steps + 1
    set trail[steps] = GetUnitLoc(hero)
    call SaveGroupHandle(table, 1, steps, CreateGroup())
    call TriggerRegisterUnitEvent(watcher, hero, EVENT_UNIT_DEATH)
    call TriggerAddCondition(watcher, And(null, null))
    call TimerStart(CreateTimer(), 1000, false, null)
endfunction

function LoseAFew takes nothing returns nothing
    if steps < 6 then
        call Location(0, 0)
    endif
endfunction

function Speak takes nothing returns nothing
    local sound line = CreateSound("line.wav", false, false, false, 10, 10, "")
    call SetSoundDuration(line, 100)
    call TriggerSleepAction(GetSoundDurationBJ(line))
    call SetUnitX(hero, 10)
    if GetLocalPlayer() == Player(1) then
        call SelectUnit(CreateUnit(null, 'hfoo', 0, 0, 0), true)
        call BlzSendSyncData("camera", R2S(GetCameraTargetPositionX()))
    endif
endfunction

function Hear takes nothing returns nothing
    call SetUnitY(hero, S2R(BlzGetTriggerSyncData()))
endfunction

function main takes nothing returns nothing
    local trigger heard = CreateTrigger()
    set hero = CreateUnit(Player(0), 'hfoo', 0, 0, 0)
    call BlzTriggerRegisterPlayerSyncEvent(heard, Player(1), "camera", false)
    call TriggerAddAction(heard, function Hear)
    call TimerStart(CreateTimer(), 0.05, true, function Looks)
    call TimerStart(CreateTimer(), 0.05, true, function Numbers)
    call TimerStart(CreateTimer(), 0.05, true, function Keep)
    call TimerStart(CreateTimer(), 0.05, true, function LoseAFew)
    call ExecuteFunc("Speak")
endfunction
