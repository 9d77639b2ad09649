// The script of the map in the sample replays. It says what it hears, and keeps no count of it.

function Chat takes nothing returns nothing
    call BJDebugMsg("chat " + GetEventPlayerChatString())
endfunction

function Sync takes nothing returns nothing
    call BJDebugMsg("sync " + BlzGetTriggerSyncData())
endfunction

function Leave takes nothing returns nothing
    call BJDebugMsg("left " + GetPlayerName(GetTriggerPlayer()))
endfunction

function Hearing takes code action returns trigger
    local trigger hearing = CreateTrigger()
    call TriggerAddAction(hearing, action)
    return hearing
endfunction

function main takes nothing returns nothing
    call CreateUnit(Player(0), 'hfoo', 0, 0, 0)
    call TriggerRegisterPlayerChatEvent(Hearing(function Chat), Player(0), "", false)
    call BlzTriggerRegisterPlayerSyncEvent(Hearing(function Sync), Player(0), "p", false)
    call TriggerRegisterPlayerEvent(Hearing(function Leave), Player(0), EVENT_PLAYER_LEAVE)
endfunction
