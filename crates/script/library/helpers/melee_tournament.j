// A tournament game's time limit: everyone is revealed, and then the score decides.

function MeleeTriggerTournamentFinishSoon takes nothing returns nothing
    local integer slot = 0
    if bj_finishSoonAllExposed then
        return
    endif
    set bj_finishSoonAllExposed = true
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        if bj_playerIsCrippled[slot] then
            set bj_playerIsCrippled[slot] = false
            call muster_StopCountdown(slot)
        endif
        set slot = slot + 1
    endloop
    call MeleeExposeAllPlayers()
    call TimerDialogSetRealTimeRemaining(bj_finishSoonTimerDialog, GetTournamentFinishSoonTimeRemaining())
    call TimerDialogDisplay(bj_finishSoonTimerDialog, true)
endfunction

function MeleeWasUserPlayer takes player whichPlayer returns boolean
    return GetPlayerController(whichPlayer) == MAP_CONTROL_USER and (muster_IsPlaying(whichPlayer) or IsPlayerSlotState(whichPlayer, PLAYER_SLOT_STATE_LEFT))
endfunction

function muster_TeamScore takes player who returns integer
    local integer score = 0
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        if MeleeWasUserPlayer(Player(slot)) and PlayersAreCoAllied(who, Player(slot)) then
            set score = score + IMaxBJ(GetTournamentScore(Player(slot)), 1)
        endif
        set slot = slot + 1
    endloop
    return score
endfunction

// The player still in the game whose team scores highest, leaving out one team if `excluded` is given.
function muster_BestScorer takes player excluded returns player
    local player best = null
    local integer bestScore = 0
    local player who
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        set who = Player(slot)
        if MeleeWasUserPlayer(who) and not bj_meleeDefeated[slot] and (excluded == null or not PlayersAreCoAllied(who, excluded)) and muster_TeamScore(who) > bestScore then
            set best = who
            set bestScore = muster_TeamScore(who)
        endif
        set slot = slot + 1
    endloop
    return best
endfunction

// The leading team wins if it is ahead and has `multiplier` times the next team's score. Otherwise all draw.
function MeleeTournamentFinishNowRuleA takes integer multiplier returns nothing
    local player leader = muster_BestScorer(null)
    local player rival = muster_BestScorer(leader)
    local boolean decisive = rival == null or (muster_TeamScore(leader) > muster_TeamScore(rival) and muster_TeamScore(leader) >= multiplier * muster_TeamScore(rival))
    local force losers = CreateForce()
    local force winners = CreateForce()
    local integer slot = 0
    set bj_meleeGameOver = true
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        if MeleeWasUserPlayer(Player(slot)) and not bj_meleeDefeated[slot] then
            if not decisive then
                call ForForce(bj_FORCE_PLAYER[slot], function MeleeDoDrawEnum)
            elseif PlayersAreCoAllied(leader, Player(slot)) then
                call ForceAddPlayer(winners, Player(slot))
            else
                call ForceAddPlayer(losers, Player(slot))
            endif
        endif
        set slot = slot + 1
    endloop
    call muster_SettleGame(losers, winners)
endfunction

function MeleeTriggerTournamentFinishNow takes nothing returns nothing
    if GetIntegerGameState(GAME_STATE_DISCONNECTED) != 0 then
        set bj_meleeGameOver = true
    endif
    if not bj_meleeGameOver then
        call MeleeTournamentFinishNowRuleA(IntegerTertiaryOp(GetTournamentFinishNowRule() == 1, 1, 3))
    endif
endfunction
