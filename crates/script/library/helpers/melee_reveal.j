// A melee team with buildings but no town hall is "crippled", and is revealed after a countdown.

function MeleeGetAllyStructureCount takes player whichPlayer returns integer
    local integer count = 0
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        if PlayersAreCoAllied(whichPlayer, Player(slot)) then
            set count = count + GetPlayerStructureCount(Player(slot), true)
        endif
        set slot = slot + 1
    endloop
    return count
endfunction

function MeleeGetAllyKeyStructureCount takes player whichPlayer returns integer
    local integer count = 0
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        if PlayersAreCoAllied(whichPlayer, Player(slot)) then
            set count = count + BlzGetPlayerTownHallCount(Player(slot))
        endif
        set slot = slot + 1
    endloop
    return count
endfunction

function MeleePlayerIsCrippled takes player whichPlayer returns boolean
    return MeleeGetAllyKeyStructureCount(whichPlayer) <= 0 and MeleeGetAllyStructureCount(whichPlayer) > 0
endfunction

function muster_HallName takes player who returns string
    local race people = GetPlayerRace(who)
    if people == RACE_ORC then
        return "Great Hall"
    elseif people == RACE_UNDEAD then
        return "Necropolis"
    elseif people == RACE_NIGHTELF then
        return "Tree of Life"
    endif
    return "Town Hall"
endfunction

function MeleeGetCrippledWarningMessage takes player whichPlayer returns string
    return "Your team has no main building. Finish a " + muster_HallName(whichPlayer) + " before the countdown ends, or your enemies will see your buildings."
endfunction

function MeleeGetCrippledTimerMessage takes player whichPlayer returns string
    return muster_HallName(whichPlayer) + " needed"
endfunction

function MeleeGetCrippledRevealedMessage takes player whichPlayer returns string
    return "The buildings of " + GetPlayerName(whichPlayer) + " are now in plain sight."
endfunction

function muster_Warn takes player who, string text returns nothing
    call DisplayTimedTextToPlayer(who, 0, 0, bj_MELEE_CRIPPLE_MSG_DURATION, text)
endfunction

function MeleeExposePlayer takes player whichPlayer, boolean expose returns nothing
    local force enemies = CreateForce()
    local integer slot = 0
    // Exposure to the empty force ends any earlier exposure.
    call CripplePlayer(whichPlayer, enemies, false)
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        if not PlayersAreCoAllied(whichPlayer, Player(slot)) then
            call ForceAddPlayer(enemies, Player(slot))
        endif
        set slot = slot + 1
    endloop
    set bj_playerIsExposed[GetPlayerId(whichPlayer)] = expose
    call CripplePlayer(whichPlayer, enemies, expose)
    call DestroyForce(enemies)
endfunction

function MeleeExposeAllPlayers takes nothing returns nothing
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        if muster_IsPlaying(Player(slot)) then
            call MeleeExposePlayer(Player(slot), true)
        endif
        set slot = slot + 1
    endloop
endfunction

function muster_StopCountdown takes integer slot returns nothing
    call PauseTimer(bj_crippledTimer[slot])
    call TimerDialogDisplayForPlayerBJ(false, bj_crippledTimerWindows[slot], Player(slot))
endfunction

function MeleeCrippledPlayerTimeout takes nothing returns nothing
    local timer expired = GetExpiredTimer()
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        if bj_crippledTimer[slot] == expired then
            call muster_StopCountdown(slot)
            call muster_Warn(GetLocalPlayer(), MeleeGetCrippledRevealedMessage(Player(slot)))
            call MeleeExposePlayer(Player(slot), true)
        endif
        set slot = slot + 1
    endloop
endfunction

function muster_Cripple takes integer slot returns nothing
    set bj_playerIsCrippled[slot] = true
    call TimerStart(bj_crippledTimer[slot], bj_MELEE_CRIPPLE_TIMEOUT, false, function MeleeCrippledPlayerTimeout)
    call TimerDialogDisplayForPlayerBJ(true, bj_crippledTimerWindows[slot], Player(slot))
    call muster_Warn(Player(slot), MeleeGetCrippledWarningMessage(Player(slot)))
endfunction

function muster_Uncripple takes integer slot returns nothing
    set bj_playerIsCrippled[slot] = false
    call muster_StopCountdown(slot)
    // Losing the last building also ends the countdown, but is no cause for good news.
    if MeleeGetAllyStructureCount(Player(slot)) > 0 then
        call muster_Warn(Player(slot), "Your team has a main building again, and your buildings are hidden.")
    endif
    call MeleeExposePlayer(Player(slot), false)
endfunction

function MeleeCheckForCrippledPlayers takes nothing returns nothing
    local boolean crippled
    local integer slot = 0
    if bj_finishSoonAllExposed then
        return
    endif
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        set crippled = muster_IsPlaying(Player(slot)) and MeleePlayerIsCrippled(Player(slot))
        if crippled and not bj_playerIsCrippled[slot] then
            call muster_Cripple(slot)
        elseif bj_playerIsCrippled[slot] and not crippled then
            call muster_Uncripple(slot)
        endif
        set slot = slot + 1
    endloop
endfunction
