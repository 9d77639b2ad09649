// The game as a whole: settings, saving, campaigns and preloading.

native AutomationSetTestType takes string testType returns nothing
native AutomationTestEnd takes nothing returns nothing
native AutomationTestStart takes string testName returns nothing
native AutomationTestingFinished takes nothing returns nothing
native BlzEndRecording takes nothing returns nothing
native BlzGetAnimName takes animtype whichAnim returns string
native BlzSendSyncData takes string prefix, string data returns boolean
native BlzStartRecording takes integer fps returns nothing
native ChangeLevel takes string newLevel, boolean doScoreScreen returns nothing
native Cheat takes string cheatStr returns nothing
native CopySaveGame takes string sourceSaveName, string destSaveName returns boolean
native DisableRestartMission takes boolean flag returns nothing
native DoNotSaveReplay takes nothing returns nothing
native EndGame takes boolean doScoreScreen returns nothing
native ForceCampaignSelectScreen takes nothing returns nothing
native GetCreatureDensity takes nothing returns mapdensity
native GetCustomCampaignButtonVisible takes integer whichButton returns boolean
native GetDefaultDifficulty takes nothing returns gamedifficulty
native GetFloatGameState takes fgamestate whichFloatGameState returns real
native GetGameDifficulty takes nothing returns gamedifficulty
native GetGamePlacement takes nothing returns placement
native GetGameSpeed takes nothing returns gamespeed
native GetGameTypeSelected takes nothing returns gametype
native GetIntegerGameState takes igamestate whichIntegerGameState returns integer
native GetResourceDensity takes nothing returns mapdensity
native GetTeams takes nothing returns integer
native IsGameTypeSupported takes gametype whichGameType returns boolean
native IsMapFlagSet takes mapflag whichMapFlag returns boolean
native IsNoDefeatCheat takes nothing returns boolean
native IsNoVictoryCheat takes nothing returns boolean
native LoadGame takes string saveFileName, boolean doScoreScreen returns nothing
native PauseGame takes boolean flag returns nothing
native Preload takes string filename returns nothing
native PreloadEnd takes real timeout returns nothing
native PreloadEndEx takes nothing returns nothing
native PreloadGenClear takes nothing returns nothing
native PreloadGenEnd takes string filename returns nothing
native PreloadGenStart takes nothing returns nothing
native PreloadRefresh takes nothing returns nothing
native PreloadStart takes nothing returns nothing
native Preloader takes string filename returns nothing
native ReloadGame takes nothing returns nothing
native RemoveSaveDirectory takes string sourceDirName returns boolean
native RenameSaveDirectory takes string sourceDirName, string destDirName returns boolean
native RestartGame takes boolean doScoreScreen returns nothing
native SaveGame takes string saveFileName returns nothing
native SaveGameCheckpoint takes string saveFileName, boolean showWindow returns nothing
native SaveGameExists takes string saveName returns boolean
native SetCampaignAvailable takes integer campaignNumber, boolean available returns nothing
native SetCampaignMenuRace takes race r returns nothing
native SetCampaignMenuRaceEx takes integer campaignIndex returns nothing
native SetCreatureDensity takes mapdensity whichdensity returns nothing
native SetCustomCampaignButtonVisible takes integer whichButton, boolean visible returns nothing
native SetDefaultDifficulty takes gamedifficulty g returns nothing
native SetFloatGameState takes fgamestate whichFloatGameState, real value returns nothing
native SetGameDifficulty takes gamedifficulty whichdifficulty returns nothing
native SetGamePlacement takes placement whichPlacementType returns nothing
native SetGameSpeed takes gamespeed whichspeed returns nothing
native SetGameTypeSupported takes gametype whichGameType, boolean value returns nothing
native SetIntegerGameState takes igamestate whichIntegerGameState, integer value returns nothing
native SetMapDescription takes string description returns nothing
native SetMapFlag takes mapflag whichMapFlag, boolean value returns nothing
native SetMapName takes string name returns nothing
native SetMaxCheckpointSaves takes integer maxCheckpointSaves returns nothing
native SetMissionAvailable takes integer campaignNumber, integer missionNumber, boolean available returns nothing
native SetResourceDensity takes mapdensity whichdensity returns nothing
native SetTeams takes integer teamcount returns nothing
native SetTutorialCleared takes boolean cleared returns nothing
native SkinManagerGetLocalPath takes string key returns string
native VersionCompatible takes version whichVersion returns boolean
native VersionGet takes nothing returns version
native VersionSupported takes version whichVersion returns boolean
