// Desyncs that start from GetLocalPlayer.
globals
    unit hero = null
    boolean isHost = false
    hashtable table = InitHashtable()
    location spot = Location(0, 0)
    group squad = CreateGroup()
endglobals

function InLoop takes nothing returns nothing
    local integer i = 0
    loop
        exitwhen i > 3
        if GetLocalPlayer() == Player(i) then // CAUSE
            call ClearTextMessages()
            call PanCameraTo(0, 0)
            call SetPlayerState(Player(i), PLAYER_STATE_RESOURCE_GOLD, 5) // FINDING desync
        endif
        call SetUnitUserData(hero, i)
        set i = i + 1
    endloop
endfunction

function SameAsTheNextCall takes nothing returns nothing
    if GetLocalPlayer() == Player(1) then // CAUSE
        call GetRandomInt(1, 6) // FINDING desync
    endif
    call GetRandomInt(1, 6)
endfunction

function Remember takes nothing returns nothing
    set isHost = GetLocalPlayer() == Player(0) // CAUSE
endfunction

function Recall takes nothing returns nothing
    if isHost then // CAUSE
        call DestroyEffect(AddSpecialEffect("flash.mdx", 0, 0)) // FINDING desync
    endif
endfunction

function Heal takes real life returns nothing
    call SetUnitLifeBJ(hero, life) // FINDING desync
endfunction

function ThroughATable takes nothing returns nothing
    if GetLocalPlayer() == Player(1) then // CAUSE
        call SaveReal(table, 1, 2, 50) // CAUSE
    endif
    call Heal(100 + LoadReal(table, 1, 2))
endfunction

function ThroughALocation takes nothing returns nothing
    if GetLocalPlayer() == Player(0) then // CAUSE
        call MoveLocation(spot, 200, 200) // CAUSE
    endif
    call SetUnitPositionLoc(hero, spot) // FINDING desync
endfunction

function IsSecond takes nothing returns boolean
    if not (GetLocalPlayer() == Player(1)) then // CAUSE
        return false
    endif
    return true
endfunction

function Punish takes nothing returns nothing
    call UnitAddAbility(hero, 'Avul') // FINDING desync
endfunction

function IsMine takes nothing returns boolean
    return GetOwningPlayer(GetFilterUnit()) == GetLocalPlayer() // CAUSE
endfunction

function ThroughAFilter takes nothing returns nothing
    call GroupEnumUnitsInRange(squad, 0, 0, 2000, Filter(function IsMine))
    call GroupPointOrder(squad, "move", 500, 0) // FINDING desync
endfunction

function AfterAWait takes nothing returns nothing
    local boolean isFirst = GetLocalPlayer() == Player(0) // CAUSE
    call TriggerSleepAction(0.1)
    if isFirst then // CAUSE
        call TriggerSleepAction(0.1) // FINDING desync
    endif
endfunction

function main takes nothing returns nothing
    local trigger guarded = CreateTrigger()
    set hero = CreateUnit(Player(0), 'hfoo', 0, 0, 0)
    call TimerStart(CreateTimer(), 0.05, false, function Remember)
    call TimerStart(CreateTimer(), 0.1, false, function InLoop)
    call TimerStart(CreateTimer(), 0.15, false, function SameAsTheNextCall)
    call TimerStart(CreateTimer(), 0.2, false, function Recall)
    call TimerStart(CreateTimer(), 0.25, false, function ThroughATable)
    call TimerStart(CreateTimer(), 0.3, false, function ThroughALocation)
    call TimerStart(CreateTimer(), 0.35, false, function ThroughAFilter)
    call TriggerRegisterTimerEvent(guarded, 0.4, false)
    call TriggerAddCondition(guarded, Condition(function IsSecond))
    call TriggerAddAction(guarded, function Punish)
    call ExecuteFunc("AfterAWait")
endfunction
