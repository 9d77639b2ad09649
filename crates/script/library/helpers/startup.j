// What a map's main function sets going.

function muster_WatchMeleePlayer takes player who returns nothing
    local integer slot = GetPlayerId(who)
    local trigger loyalties = muster_TriggerFor(function MeleeTriggerActionAllianceChange)
    set bj_playerIsCrippled[slot] = false
    set bj_playerIsExposed[slot] = false
    set bj_crippledTimer[slot] = CreateTimer()
    set bj_crippledTimerWindows[slot] = CreateTimerDialog(bj_crippledTimer[slot])
    call TimerDialogSetTitle(bj_crippledTimerWindows[slot], MeleeGetCrippledTimerMessage(who))
    call TriggerRegisterPlayerAllianceChange(loyalties, who, ALLIANCE_PASSIVE)
    call TriggerRegisterPlayerStateEvent(loyalties, who, PLAYER_STATE_ALLIED_VICTORY, EQUAL, 1)
    call TriggerRegisterPlayerUnitEvent(muster_TriggerFor(function MeleeTriggerActionUnitDeath), who, EVENT_PLAYER_UNIT_DEATH, null)
    call TriggerRegisterPlayerUnitEvent(muster_TriggerFor(function MeleeTriggerActionConstructCancel), who, EVENT_PLAYER_UNIT_CONSTRUCT_CANCEL, null)
    call TriggerRegisterPlayerUnitEvent(muster_TriggerFor(function MeleeTriggerActionUnitConstructionStart), who, EVENT_PLAYER_UNIT_CONSTRUCT_START, null)
    call TriggerRegisterPlayerUnitEvent(muster_TriggerFor(function muster_OnConstructionFinish), who, EVENT_PLAYER_UNIT_CONSTRUCT_FINISH, null)
    call TriggerRegisterPlayerEventDefeat(muster_TriggerFor(function MeleeTriggerActionPlayerDefeated), who)
endfunction

function MeleeInitVictoryDefeat takes nothing returns nothing
    local trigger leaving = muster_TriggerFor(function MeleeTriggerActionPlayerLeft)
    local player who
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        set who = Player(slot)
        set bj_meleeVictoried[slot] = false
        set bj_meleeDefeated[slot] = not muster_IsPlaying(who)
        if muster_IsPlaying(who) then
            call muster_WatchMeleePlayer(who)
        endif
        if muster_IsPlaying(who) or IsPlayerObserver(who) then
            call TriggerRegisterPlayerEventLeave(leaving, who)
        endif
        set slot = slot + 1
    endloop
    set bj_finishSoonTimerDialog = CreateTimerDialog(null)
    call TriggerRegisterGameEvent(muster_TriggerFor(function MeleeTriggerTournamentFinishSoon), EVENT_GAME_TOURNAMENT_FINISH_SOON)
    call TriggerRegisterGameEvent(muster_TriggerFor(function MeleeTriggerTournamentFinishNow), EVENT_GAME_TOURNAMENT_FINISH_NOW)
    // The game may be decided from the start, as when a player has no opponent.
    call TriggerRegisterTimerEventSingle(muster_TriggerFor(function MeleeTriggerActionAllianceChange), 2)
endfunction

function muster_InitFilters takes nothing returns nothing
    set filterEnumDestructablesInCircleBJ = Filter(function EnumDestructablesInCircleBJFilter)
    set filterGetUnitsInRectOfPlayer = Filter(function GetUnitsInRectOfPlayerFilter)
    set filterGetUnitsOfPlayerAndTypeId = Filter(function GetUnitsOfPlayerAndTypeIdFilter)
    set filterGetUnitsOfTypeIdAll = Filter(function GetUnitsOfTypeIdAllFilter)
    set filterIssueHauntOrderAtLocBJ = Filter(function IssueHauntOrderAtLocBJFilter)
    set filterLivingPlayerUnitsOfTypeId = Filter(function LivingPlayerUnitsOfTypeIdFilter)
    set filterMeleeTrainedUnitIsHeroBJ = Filter(function MeleeTrainedUnitIsHeroBJFilter)
endfunction

function muster_InitForces takes nothing returns nothing
    local integer humans = 0
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYER_SLOTS
        set bj_FORCE_PLAYER[slot] = GetForceOfPlayer(Player(slot))
        if slot < bj_MAX_PLAYERS and muster_IsPlaying(Player(slot)) and GetPlayerController(Player(slot)) == MAP_CONTROL_USER then
            set humans = humans + 1
        endif
        set slot = slot + 1
    endloop
    set bj_FORCE_ALL_PLAYERS = GetPlayersMatching(null)
    set bj_isSinglePlayer = humans == 1
endfunction

function muster_InitChimes takes nothing returns nothing
    set bj_questDiscoveredSound = muster_InterfaceSound("QuestNew")
    set bj_questUpdatedSound = muster_InterfaceSound("QuestUpdate")
    set bj_questCompletedSound = muster_InterfaceSound("QuestCompleted")
    set bj_questFailedSound = muster_InterfaceSound("QuestFailed")
    set bj_questHintSound = muster_InterfaceSound("Hint")
    set bj_questSecretSound = muster_InterfaceSound("SecretFound")
    set bj_questItemAcquiredSound = muster_InterfaceSound("ItemReward")
    set bj_questWarningSound = muster_InterfaceSound("Warning")
    set bj_victoryDialogSound = muster_InterfaceSound("QuestCompleted")
    set bj_defeatDialogSound = muster_InterfaceSound("QuestFailed")
    set bj_rescueSound = muster_InterfaceSound("Rescue")
endfunction

function InitBlizzardGlobals takes nothing returns nothing
    call muster_InitFilters()
    call muster_InitForces()
    call muster_InitChimes()
    call DelayedSuspendDecayCreate()
    set bj_MELEE_MAX_TWINKED_HEROES = muster_ByEdition(bj_MELEE_MAX_TWINKED_HEROES_V0, bj_MELEE_MAX_TWINKED_HEROES_V1)
    // Maps leave cinematic mode without having entered it, and expect these back.
    set bj_cineModePriorFogSetting = IsFogEnabled()
    set bj_cineModePriorMaskSetting = IsFogMaskEnabled()
    set bj_cineModePriorSpeed = GetGameSpeed()
endfunction

function InitMapRects takes nothing returns nothing
    local real west = GetCameraBoundMinX() - GetCameraMargin(CAMERA_MARGIN_LEFT)
    local real east = GetCameraBoundMaxX() + GetCameraMargin(CAMERA_MARGIN_RIGHT)
    local real south = GetCameraBoundMinY() - GetCameraMargin(CAMERA_MARGIN_BOTTOM)
    local real north = GetCameraBoundMaxY() + GetCameraMargin(CAMERA_MARGIN_TOP)
    set bj_mapInitialPlayableArea = Rect(west, south, east, north)
    set bj_mapInitialCameraBounds = GetCurrentCameraBoundsMapRectBJ()
endfunction

function muster_LockUntilResearched takes player who, integer unitId, integer upgradeId returns nothing
    if not GetPlayerTechResearched(who, upgradeId, true) then
        call SetPlayerTechMaxAllowed(who, unitId, 0)
    endif
endfunction

// Caps skeletons, and hides the upgraded siege engine and troll until their research is done.
function InitSummonableCaps takes nothing returns nothing
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_PLAYERS
        call SetPlayerTechMaxAllowed(Player(slot), 'uske', bj_MAX_SKELETONS)
        call muster_LockUntilResearched(Player(slot), 'hrtt', 'Rhrt')
        call muster_LockUntilResearched(Player(slot), 'otbk', 'Robk')
        set slot = slot + 1
    endloop
endfunction

function MarkGameStarted takes nothing returns nothing
    set bj_gameStarted = true
    call DestroyTimer(bj_gameStartedTimer)
    call muster_SetMix(muster_pendingMix)
endfunction

function DetectGameStarted takes nothing returns nothing
    set bj_gameStartedTimer = CreateTimer()
    call TimerStart(bj_gameStartedTimer, bj_GAME_STARTED_THRESHOLD, false, function MarkGameStarted)
endfunction

function InitBlizzard takes nothing returns nothing
    call InitBlizzardGlobals()
    call InitMapRects()
    call ConfigureNeutralVictim()
    call InitSummonableCaps()
    call InitNeutralBuildings()
    call InitRescuableBehaviorBJ()
    call InitQueuedTriggers()
    call InitDNCSounds()
    call DetectGameStarted()
endfunction
