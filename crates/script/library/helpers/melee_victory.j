// A melee team loses with its last building, and wins when it has no opponent left.

// Allies who have both chosen allied victory are not opponents.
function MeleePlayerIsOpponent takes integer playerIndex, integer opponentIndex returns boolean
    local player who = Player(playerIndex)
    local player other = Player(opponentIndex)
    if who == other or bj_meleeDefeated[opponentIndex] or not muster_IsPlaying(other) then
        return false
    endif
    return not (PlayersAreCoAllied(who, other) and IsPlayerFlagSetBJ(PLAYER_STATE_ALLIED_VICTORY, who) and IsPlayerFlagSetBJ(PLAYER_STATE_ALLIED_VICTORY, other))
endfunction

function MeleeGetAllyCount takes player whichPlayer returns integer
    local integer count = 0
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        if muster_IsTeammate(whichPlayer, Player(slot)) and not bj_meleeDefeated[slot] then
            set count = count + 1
        endif
        set slot = slot + 1
    endloop
    return count
endfunction

function MeleeDoDefeat takes player whichPlayer returns nothing
    set bj_meleeDefeated[GetPlayerId(whichPlayer)] = true
    call RemovePlayerPreserveUnitsBJ(whichPlayer, PLAYER_GAME_RESULT_DEFEAT, false)
endfunction

function MeleeDoDefeatEnum takes nothing returns nothing
    local player loser = GetEnumPlayer()
    call MakeUnitsPassiveForTeam(loser)
    call MeleeDoDefeat(loser)
endfunction

function MeleeDoVictoryEnum takes nothing returns nothing
    local player winner = GetEnumPlayer()
    if not bj_meleeVictoried[GetPlayerId(winner)] then
        set bj_meleeVictoried[GetPlayerId(winner)] = true
        call CachePlayerHeroData(winner)
        call RemovePlayerPreserveUnitsBJ(winner, PLAYER_GAME_RESULT_VICTORY, false)
    endif
endfunction

function MeleeDoDrawEnum takes nothing returns nothing
    call CachePlayerHeroData(GetEnumPlayer())
    call RemovePlayerPreserveUnitsBJ(GetEnumPlayer(), PLAYER_GAME_RESULT_TIE, false)
endfunction

function MeleeDoLeave takes player whichPlayer returns nothing
    if GetIntegerGameState(GAME_STATE_DISCONNECTED) == 0 then
        set bj_meleeDefeated[GetPlayerId(whichPlayer)] = true
        call RemovePlayerPreserveUnitsBJ(whichPlayer, PLAYER_GAME_RESULT_DEFEAT, true)
    else
        call GameOverDialogBJ(whichPlayer, true)
    endif
endfunction

function MeleeRemoveObservers takes nothing returns nothing
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        if IsPlayerObserver(Player(slot)) then
            call RemovePlayerPreserveUnitsBJ(Player(slot), PLAYER_GAME_RESULT_NEUTRAL, false)
        endif
        set slot = slot + 1
    endloop
endfunction

function muster_HasOpponent takes integer slot returns boolean
    local integer other = 0
    loop
        exitwhen other >= bj_MAX_PLAYERS
        if MeleePlayerIsOpponent(slot, other) then
            return true
        endif
        set other = other + 1
    endloop
    return false
endfunction

// All the undefeated players win together, or the force is empty.
function MeleeCheckForVictors takes nothing returns force
    local force winners = CreateForce()
    local boolean decided = false
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        if not bj_meleeDefeated[slot] then
            if muster_HasOpponent(slot) then
                call ForceClear(winners)
                return winners
            endif
            call ForceAddPlayer(winners, Player(slot))
            set decided = true
        endif
        set slot = slot + 1
    endloop
    set bj_meleeGameOver = decided
    return winners
endfunction

function muster_SettleGame takes force losers, force winners returns nothing
    call ForForce(losers, function MeleeDoDefeatEnum)
    call ForForce(winners, function MeleeDoVictoryEnum)
    call DestroyForce(losers)
    call DestroyForce(winners)
    if bj_meleeGameOver then
        call MeleeRemoveObservers()
    endif
endfunction

function MeleeCheckForLosersAndVictors takes nothing returns nothing
    local force losers
    local integer slot = 0
    // A client cut off from the others sees them all leave, which is no victory.
    if GetIntegerGameState(GAME_STATE_DISCONNECTED) != 0 then
        set bj_meleeGameOver = true
    endif
    if bj_meleeGameOver then
        return
    endif
    set losers = CreateForce()
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        if not bj_meleeDefeated[slot] and not bj_meleeVictoried[slot] and MeleeGetAllyStructureCount(Player(slot)) <= 0 then
            set bj_meleeDefeated[slot] = true
            call ForceAddPlayer(losers, Player(slot))
        endif
        set slot = slot + 1
    endloop
    call muster_SettleGame(losers, MeleeCheckForVictors())
endfunction

function MeleeCheckLostUnit takes unit lostUnit returns nothing
    if GetPlayerStructureCount(GetOwningPlayer(lostUnit), true) <= 0 then
        call MeleeCheckForLosersAndVictors()
    endif
    call MeleeCheckForCrippledPlayers()
endfunction

function MeleeCheckAddedUnit takes unit addedUnit returns nothing
    if bj_playerIsCrippled[GetPlayerId(GetOwningPlayer(addedUnit))] then
        call MeleeCheckForCrippledPlayers()
    endif
endfunction

function MeleeTriggerActionConstructCancel takes nothing returns nothing
    call MeleeCheckLostUnit(GetCancelledStructure())
endfunction

function MeleeTriggerActionUnitDeath takes nothing returns nothing
    if IsUnitType(GetDyingUnit(), UNIT_TYPE_STRUCTURE) then
        call MeleeCheckLostUnit(GetDyingUnit())
    endif
endfunction

function MeleeTriggerActionUnitConstructionStart takes nothing returns nothing
    call MeleeCheckAddedUnit(GetConstructingStructure())
endfunction

function muster_OnConstructionFinish takes nothing returns nothing
    call MeleeCheckAddedUnit(GetConstructedStructure())
endfunction

// Teammates take over the units of a player who is out. With none left, the units turn neutral.
function muster_HandOverUnits takes player who returns nothing
    call CachePlayerHeroData(who)
    if MeleeGetAllyCount(who) > 0 then
        call ShareEverythingWithTeam(who)
    else
        call MakeUnitsPassiveForTeam(who)
    endif
endfunction

function MeleeTriggerActionPlayerDefeated takes nothing returns nothing
    local player who = GetTriggerPlayer()
    call muster_HandOverUnits(who)
    if not bj_meleeDefeated[GetPlayerId(who)] then
        call MeleeDoDefeat(who)
    endif
    call MeleeCheckForLosersAndVictors()
endfunction

function MeleeTriggerActionPlayerLeft takes nothing returns nothing
    local player who = GetTriggerPlayer()
    if IsPlayerObserver(who) then
        call RemovePlayerPreserveUnitsBJ(who, PLAYER_GAME_RESULT_NEUTRAL, false)
    else
        call muster_HandOverUnits(who)
        call MeleeDoLeave(who)
        call MeleeCheckForLosersAndVictors()
    endif
endfunction

function MeleeTriggerActionAllianceChange takes nothing returns nothing
    call MeleeCheckForLosersAndVictors()
    call MeleeCheckForCrippledPlayers()
endfunction
