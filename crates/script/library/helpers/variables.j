// The variables that maps expect of the helper library. Maps read and write them, and optimised
// maps inline helpers, so even those that only pass a value to a callback keep their meaning.

globals
    force bj_FORCE_ALL_PLAYERS = null
    force array bj_FORCE_PLAYER
    integer bj_MELEE_MAX_TWINKED_HEROES = 0
    rect bj_mapInitialPlayableArea = null
    rect bj_mapInitialCameraBounds = null
    integer bj_forLoopAIndex = 0
    integer bj_forLoopBIndex = 0
    integer bj_forLoopAIndexEnd = 0
    integer bj_forLoopBIndexEnd = 0
    boolean bj_slotControlReady = false
    boolean array bj_slotControlUsed
    mapcontrol array bj_slotControl
    timer bj_gameStartedTimer = null
    boolean bj_gameStarted = false
    timer bj_volumeGroupsTimer = CreateTimer()
    boolean bj_isSinglePlayer = false
    trigger bj_dncSoundsDay = null
    trigger bj_dncSoundsNight = null
    sound bj_dayAmbientSound = null
    sound bj_nightAmbientSound = null
    trigger bj_dncSoundsDawn = null
    trigger bj_dncSoundsDusk = null
    sound bj_dawnSound = null
    sound bj_duskSound = null
    boolean bj_useDawnDuskSounds = true
    boolean bj_dncIsDaytime = false
    sound bj_rescueSound = null
    sound bj_questDiscoveredSound = null
    sound bj_questUpdatedSound = null
    sound bj_questCompletedSound = null
    sound bj_questFailedSound = null
    sound bj_questHintSound = null
    sound bj_questSecretSound = null
    sound bj_questItemAcquiredSound = null
    sound bj_questWarningSound = null
    sound bj_victoryDialogSound = null
    sound bj_defeatDialogSound = null
    trigger bj_stockItemPurchased = null
    timer bj_stockUpdateTimer = null
    boolean array bj_stockAllowedPermanent
    boolean array bj_stockAllowedCharged
    boolean array bj_stockAllowedArtifact
    integer bj_stockPickedItemLevel = 0
    itemtype bj_stockPickedItemType
    trigger bj_meleeVisibilityTrained = null
    boolean bj_meleeVisibilityIsDay = true
    boolean bj_meleeGrantHeroItems = false
    location bj_meleeNearestMineToLoc = null
    unit bj_meleeNearestMine = null
    real bj_meleeNearestMineDist = 0.00
    boolean bj_meleeGameOver = false
    boolean array bj_meleeDefeated
    boolean array bj_meleeVictoried
    unit array bj_ghoul
    timer array bj_crippledTimer
    timerdialog array bj_crippledTimerWindows
    boolean array bj_playerIsCrippled
    boolean array bj_playerIsExposed
    boolean bj_finishSoonAllExposed = false
    timerdialog bj_finishSoonTimerDialog = null
    integer array bj_meleeTwinkedHeroes
    trigger bj_rescueUnitBehavior = null
    boolean bj_rescueChangeColorUnit = true
    boolean bj_rescueChangeColorBldg = true
    timer bj_cineSceneEndingTimer = null
    sound bj_cineSceneLastSound = null
    trigger bj_cineSceneBeingSkipped = null
    gamespeed bj_cineModePriorSpeed = MAP_SPEED_NORMAL
    boolean bj_cineModePriorFogSetting = false
    boolean bj_cineModePriorMaskSetting = false
    boolean bj_cineModeAlreadyIn = false
    boolean bj_cineModePriorDawnDusk = false
    integer bj_cineModeSavedSeed = 0
    timer bj_cineFadeFinishTimer = null
    timer bj_cineFadeContinueTimer = null
    real bj_cineFadeContinueRed = 0
    real bj_cineFadeContinueGreen = 0
    real bj_cineFadeContinueBlue = 0
    real bj_cineFadeContinueTrans = 0
    real bj_cineFadeContinueDuration = 0
    string bj_cineFadeContinueTex = ""
    integer bj_queuedExecTotal = 0
    trigger array bj_queuedExecTriggers
    boolean array bj_queuedExecUseConds
    timer bj_queuedExecTimeoutTimer = CreateTimer()
    trigger bj_queuedExecTimeout = null
    integer bj_destInRegionDiesCount = 0
    trigger bj_destInRegionDiesTrig = null
    integer bj_groupCountUnits = 0
    integer bj_forceCountPlayers = 0
    integer bj_groupEnumTypeId = 0
    player bj_groupEnumOwningPlayer = null
    group bj_groupAddGroupDest = null
    group bj_groupRemoveGroupDest = null
    integer bj_groupRandomConsidered = 0
    unit bj_groupRandomCurrentPick = null
    group bj_groupLastCreatedDest = null
    group bj_randomSubGroupGroup = null
    integer bj_randomSubGroupWant = 0
    integer bj_randomSubGroupTotal = 0
    real bj_randomSubGroupChance = 0
    integer bj_destRandomConsidered = 0
    destructable bj_destRandomCurrentPick = null
    destructable bj_elevatorWallBlocker = null
    destructable bj_elevatorNeighbor = null
    integer bj_itemRandomConsidered = 0
    item bj_itemRandomCurrentPick = null
    integer bj_forceRandomConsidered = 0
    player bj_forceRandomCurrentPick = null
    unit bj_makeUnitRescuableUnit = null
    boolean bj_makeUnitRescuableFlag = true
    boolean bj_pauseAllUnitsFlag = true
    location bj_enumDestructableCenter = null
    real bj_enumDestructableRadius = 0
    playercolor bj_setPlayerTargetColor = null
    boolean bj_isUnitGroupDeadResult = true
    boolean bj_isUnitGroupEmptyResult = true
    boolean bj_isUnitGroupInRectResult = true
    rect bj_isUnitGroupInRectRect = null
    boolean bj_changeLevelShowScores = false
    string bj_changeLevelMapName = null
    group bj_suspendDecayFleshGroup = CreateGroup()
    group bj_suspendDecayBoneGroup = CreateGroup()
    timer bj_delayedSuspendDecayTimer = CreateTimer()
    trigger bj_delayedSuspendDecayTrig = null
    integer bj_livingPlayerUnitsTypeId = 0
    widget bj_lastDyingWidget = null
    integer bj_randDistCount = 0
    integer array bj_randDistID
    integer array bj_randDistChance
    unit bj_lastCreatedUnit = null
    item bj_lastCreatedItem = null
    item bj_lastRemovedItem = null
    unit bj_lastHauntedGoldMine = null
    destructable bj_lastCreatedDestructable = null
    group bj_lastCreatedGroup = CreateGroup()
    fogmodifier bj_lastCreatedFogModifier = null
    effect bj_lastCreatedEffect = null
    weathereffect bj_lastCreatedWeatherEffect = null
    terraindeformation bj_lastCreatedTerrainDeformation = null
    quest bj_lastCreatedQuest = null
    questitem bj_lastCreatedQuestItem = null
    defeatcondition bj_lastCreatedDefeatCondition = null
    timer bj_lastStartedTimer = CreateTimer()
    timerdialog bj_lastCreatedTimerDialog = null
    leaderboard bj_lastCreatedLeaderboard = null
    multiboard bj_lastCreatedMultiboard = null
    sound bj_lastPlayedSound = null
    string bj_lastPlayedMusic = ""
    real bj_lastTransmissionDuration = 0
    gamecache bj_lastCreatedGameCache = null
    hashtable bj_lastCreatedHashtable = null
    unit bj_lastLoadedUnit = null
    button bj_lastCreatedButton = null
    unit bj_lastReplacedUnit = null
    texttag bj_lastCreatedTextTag = null
    lightning bj_lastCreatedLightning = null
    image bj_lastCreatedImage = null
    ubersplat bj_lastCreatedUbersplat = null
    minimapicon bj_lastCreatedMinimapIcon = null
    commandbuttoneffect bj_lastCreatedCommandButtonEffect = null
    boolexpr filterIssueHauntOrderAtLocBJ = null
    boolexpr filterEnumDestructablesInCircleBJ = null
    boolexpr filterGetUnitsInRectOfPlayer = null
    boolexpr filterGetUnitsOfTypeIdAll = null
    boolexpr filterGetUnitsOfPlayerAndTypeId = null
    boolexpr filterMeleeTrainedUnitIsHeroBJ = null
    boolexpr filterLivingPlayerUnitsOfTypeId = null
    boolean bj_wantDestroyGroup = false
    boolean bj_lastInstObjFuncSuccessful = true
endglobals
