// Victory and defeat, and the dialogs that follow them.

globals
    dialog array muster_resultDialogs
endglobals

function AllowVictoryDefeat takes playergameresult gameResult returns boolean
    if gameResult == PLAYER_GAME_RESULT_VICTORY then
        return not IsNoVictoryCheat()
    elseif gameResult == PLAYER_GAME_RESULT_DEFEAT then
        return not IsNoDefeatCheat()
    endif
    return gameResult != PLAYER_GAME_RESULT_NEUTRAL or not (IsNoVictoryCheat() or IsNoDefeatCheat())
endfunction

// A later result replaces the player's earlier dialog.
function muster_ResultDialog takes player who, string heading returns dialog
    local dialog window = DialogCreate()
    call DialogDestroy(muster_resultDialogs[GetPlayerId(who)])
    set muster_resultDialogs[GetPlayerId(who)] = window
    call DialogSetMessage(window, heading)
    return window
endfunction

function muster_AddChoice takes dialog window, string label, integer hotkey, code action returns nothing
    call TriggerRegisterDialogButtonEvent(muster_TriggerFor(action), DialogAddButton(window, label, hotkey))
endfunction

// Tells everyone. The player's name takes the place of %s.
function muster_Proclaim takes player who, string text returns nothing
    call DisplayTimedTextFromPlayer(who, 0, 0, 60, text)
endfunction

function muster_ProclaimOutcome takes player who, boolean left, string outcome returns nothing
    if left then
        call muster_Proclaim(who, "%s is no longer in the game.")
    else
        call muster_Proclaim(who, outcome)
    endif
endfunction

function muster_ShowMeleeResult takes player who, string heading, string stayLabel, sound chime returns nothing
    local dialog window = muster_ResultDialog(who, heading)
    if stayLabel != null then
        call DialogAddButton(window, stayLabel, 'K')
    endif
    call DialogAddQuitButton(window, true, "Leave", 'L')
    call DialogDisplay(who, window, true)
    call StartSoundForPlayerBJ(who, chime)
endfunction

function MeleeVictoryDialogBJ takes player whichPlayer, boolean leftGame returns nothing
    call muster_ProclaimOutcome(whichPlayer, leftGame, "%s has won.")
    call muster_ShowMeleeResult(whichPlayer, "You have won", "Keep playing", bj_victoryDialogSound)
endfunction

function MeleeDefeatDialogBJ takes player whichPlayer, boolean leftGame returns nothing
    local string stayLabel = null
    if IsMapFlagSet(MAP_OBSERVERS_ON_DEATH) and not bj_meleeGameOver then
        set stayLabel = "Keep watching"
    endif
    call muster_ProclaimOutcome(whichPlayer, leftGame, "%s has lost.")
    call muster_ShowMeleeResult(whichPlayer, "You have lost", stayLabel, bj_defeatDialogSound)
endfunction

function GameOverDialogBJ takes player whichPlayer, boolean leftGame returns nothing
    local string heading = "The game has ended"
    if GetIntegerGameState(GAME_STATE_DISCONNECTED) != 0 then
        set heading = "The connection was lost"
    endif
    call muster_Proclaim(whichPlayer, "%s is no longer in the game.")
    call muster_ShowMeleeResult(whichPlayer, heading, null, bj_defeatDialogSound)
endfunction

function RemovePlayerPreserveUnitsBJ takes player whichPlayer, playergameresult gameResult, boolean leftGame returns nothing
    if not AllowVictoryDefeat(gameResult) then
        return
    endif
    call RemovePlayer(whichPlayer, gameResult)
    if gameResult == PLAYER_GAME_RESULT_VICTORY then
        call MeleeVictoryDialogBJ(whichPlayer, leftGame)
    elseif gameResult == PLAYER_GAME_RESULT_DEFEAT then
        call MeleeDefeatDialogBJ(whichPlayer, leftGame)
    else
        call GameOverDialogBJ(whichPlayer, leftGame)
    endif
endfunction

// A single player's game is paused behind the dialog, and the difficulty may have been lowered for one mission.
function muster_CloseMission takes nothing returns nothing
    if bj_isSinglePlayer then
        call PauseGame(false)
        call SetGameDifficulty(GetDefaultDifficulty())
    endif
endfunction

function CustomVictoryOkBJ takes nothing returns nothing
    call muster_CloseMission()
    if bj_changeLevelMapName == null then
        call EndGame(bj_changeLevelShowScores)
    else
        call ChangeLevel(bj_changeLevelMapName, bj_changeLevelShowScores)
    endif
endfunction

function CustomVictoryQuitBJ takes nothing returns nothing
    call muster_CloseMission()
    call EndGame(bj_changeLevelShowScores)
endfunction

function CustomVictorySkipBJ takes player whichPlayer returns nothing
    if GetLocalPlayer() == whichPlayer then
        call CustomVictoryOkBJ()
    endif
endfunction

function muster_ShowCustomResult takes player who, dialog window, sound chime returns nothing
    call DialogDisplay(who, window, true)
    if GetLocalPlayer() == who then
        call EnableUserControl(true)
        call EnableUserUI(false)
        call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_UI, 1)
        call StartSound(chime)
        if bj_isSinglePlayer then
            call PauseGame(true)
        endif
    endif
endfunction

function CustomVictoryDialogBJ takes player whichPlayer returns nothing
    local dialog window = muster_ResultDialog(whichPlayer, "You have won")
    call muster_AddChoice(window, "Go on", 'G', function CustomVictoryOkBJ)
    call muster_AddChoice(window, "Leave", 'L', function CustomVictoryQuitBJ)
    call muster_ShowCustomResult(whichPlayer, window, bj_victoryDialogSound)
endfunction

// Removes the player, and says whether there is a person to show the result to.
function muster_Conclude takes player who, playergameresult result, string outcome returns boolean
    if not AllowVictoryDefeat(result) then
        return false
    endif
    call RemovePlayer(who, result)
    if not bj_isSinglePlayer then
        call muster_Proclaim(who, outcome)
    endif
    return GetPlayerController(who) == MAP_CONTROL_USER
endfunction

function CustomVictoryBJ takes player whichPlayer, boolean showDialog, boolean showScores returns nothing
    if muster_Conclude(whichPlayer, PLAYER_GAME_RESULT_VICTORY, "%s has won.") then
        set bj_changeLevelShowScores = showScores
        if showDialog then
            call CustomVictoryDialogBJ(whichPlayer)
        else
            call CustomVictorySkipBJ(whichPlayer)
        endif
    endif
endfunction

function CustomDefeatRestartBJ takes nothing returns nothing
    call PauseGame(false)
    call RestartGame(true)
endfunction

function CustomDefeatReduceDifficultyBJ takes nothing returns nothing
    if GetGameDifficulty() == MAP_DIFFICULTY_HARD then
        call SetGameDifficulty(MAP_DIFFICULTY_NORMAL)
    elseif GetGameDifficulty() == MAP_DIFFICULTY_NORMAL then
        call SetGameDifficulty(MAP_DIFFICULTY_EASY)
    endif
    call CustomDefeatRestartBJ()
endfunction

function CustomDefeatLoadBJ takes nothing returns nothing
    call PauseGame(false)
    call DisplayLoadDialog()
endfunction

function CustomDefeatQuitBJ takes nothing returns nothing
    call muster_CloseMission()
    call EndGame(true)
endfunction

function CustomDefeatDialogBJ takes player whichPlayer, string message returns nothing
    local dialog window = muster_ResultDialog(whichPlayer, message)
    if bj_isSinglePlayer then
        call muster_AddChoice(window, "Try again", 'T', function CustomDefeatRestartBJ)
        if GetGameDifficulty() != MAP_DIFFICULTY_EASY then
            call muster_AddChoice(window, "Make it easier", 'M', function CustomDefeatReduceDifficultyBJ)
        endif
        call muster_AddChoice(window, "Open a saved game", 'O', function CustomDefeatLoadBJ)
    endif
    call muster_AddChoice(window, "Leave", 'L', function CustomDefeatQuitBJ)
    call muster_ShowCustomResult(whichPlayer, window, bj_defeatDialogSound)
endfunction

function CustomDefeatBJ takes player whichPlayer, string message returns nothing
    if muster_Conclude(whichPlayer, PLAYER_GAME_RESULT_DEFEAT, "%s has lost.") then
        call CustomDefeatDialogBJ(whichPlayer, message)
    endif
endfunction
