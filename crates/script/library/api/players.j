// Players and computer control.

native AddPlayerTechResearched takes player whichPlayer, integer techid, integer levels returns nothing
native BlzDecPlayerTechResearched takes player whichPlayer, integer techid, integer levels returns nothing
native BlzGetPlayerTownHallCount takes player whichPlayer returns integer
native CommandAI takes player num, integer command, integer data returns nothing
native CripplePlayer takes player whichPlayer, force toWhichPlayers, boolean flag returns nothing
native DefineStartLocation takes integer whichStartLoc, real x, real y returns nothing
native DefineStartLocationLoc takes integer whichStartLoc, location whichLocation returns nothing
native ForcePlayerStartLocation takes player whichPlayer, integer startLocIndex returns nothing
native GetAIDifficulty takes player num returns aidifficulty
native GetLocalPlayer takes nothing returns player
native GetPlayerAlliance takes player sourcePlayer, player otherPlayer, alliancetype whichAllianceSetting returns boolean
native GetPlayerColor takes player whichPlayer returns playercolor
native GetPlayerController takes player whichPlayer returns mapcontrol
native GetPlayerHandicap takes player whichPlayer returns real
native GetPlayerHandicapDamage takes player whichPlayer returns real
native GetPlayerHandicapReviveTime takes player whichPlayer returns real
native GetPlayerHandicapXP takes player whichPlayer returns real
native GetPlayerId takes player whichPlayer returns integer
native GetPlayerName takes player whichPlayer returns string
native GetPlayerRace takes player whichPlayer returns race
native GetPlayerScore takes player whichPlayer, playerscore whichPlayerScore returns integer
native GetPlayerSelectable takes player whichPlayer returns boolean
native GetPlayerSlotState takes player whichPlayer returns playerslotstate
native GetPlayerStartLocation takes player whichPlayer returns integer
native GetPlayerState takes player whichPlayer, playerstate whichPlayerState returns integer
native GetPlayerStructureCount takes player whichPlayer, boolean includeIncomplete returns integer
native GetPlayerTaxRate takes player sourcePlayer, player otherPlayer, playerstate whichResource returns integer
native GetPlayerTeam takes player whichPlayer returns integer
native GetPlayerTechCount takes player whichPlayer, integer techid, boolean specificonly returns integer
native GetPlayerTechMaxAllowed takes player whichPlayer, integer techid returns integer
native GetPlayerTechResearched takes player whichPlayer, integer techid, boolean specificonly returns boolean
native GetPlayers takes nothing returns integer
native GetStartLocPrio takes integer whichStartLoc, integer prioSlotIndex returns startlocprio
native GetStartLocPrioSlot takes integer whichStartLoc, integer prioSlotIndex returns integer
native GetStartLocationLoc takes integer whichStartLocation returns location
native GetStartLocationX takes integer whichStartLocation returns real
native GetStartLocationY takes integer whichStartLocation returns real
native IsPlayerAlly takes player whichPlayer, player otherPlayer returns boolean
native IsPlayerEnemy takes player whichPlayer, player otherPlayer returns boolean
native IsPlayerInForce takes player whichPlayer, force whichForce returns boolean
native IsPlayerObserver takes player whichPlayer returns boolean
native IsPlayerRacePrefSet takes player whichPlayer, racepreference pref returns boolean
native PauseCompAI takes player p, boolean pause returns nothing
native Player takes integer number returns player
native RecycleGuardPosition takes unit hUnit returns nothing
native RemoveAllGuardPositions takes player num returns nothing
native RemoveGuardPosition takes unit hUnit returns nothing
native RemovePlayer takes player whichPlayer, playergameresult gameResult returns nothing
native SetEnemyStartLocPrio takes integer whichStartLoc, integer prioSlotIndex, integer otherStartLocIndex, startlocprio priority returns nothing
native SetEnemyStartLocPrioCount takes integer whichStartLoc, integer prioSlotCount returns nothing
native SetPlayerAlliance takes player sourcePlayer, player otherPlayer, alliancetype whichAllianceSetting, boolean value returns nothing
native SetPlayerColor takes player whichPlayer, playercolor color returns nothing
native SetPlayerController takes player whichPlayer, mapcontrol controlType returns nothing
native SetPlayerHandicap takes player whichPlayer, real handicap returns nothing
native SetPlayerHandicapDamage takes player whichPlayer, real handicap returns nothing
native SetPlayerHandicapReviveTime takes player whichPlayer, real handicap returns nothing
native SetPlayerHandicapXP takes player whichPlayer, real handicap returns nothing
native SetPlayerName takes player whichPlayer, string name returns nothing
native SetPlayerOnScoreScreen takes player whichPlayer, boolean flag returns nothing
native SetPlayerRacePreference takes player whichPlayer, racepreference whichRacePreference returns nothing
native SetPlayerRaceSelectable takes player whichPlayer, boolean value returns nothing
native SetPlayerStartLocation takes player whichPlayer, integer startLocIndex returns nothing
native SetPlayerState takes player whichPlayer, playerstate whichPlayerState, integer value returns nothing
native SetPlayerTaxRate takes player sourcePlayer, player otherPlayer, playerstate whichResource, integer rate returns nothing
native SetPlayerTeam takes player whichPlayer, integer whichTeam returns nothing
native SetPlayerTechMaxAllowed takes player whichPlayer, integer techid, integer maximum returns nothing
native SetPlayerTechResearched takes player whichPlayer, integer techid, integer setToLevel returns nothing
native SetPlayers takes integer playercount returns nothing
native SetStartLocPrio takes integer whichStartLoc, integer prioSlotIndex, integer otherStartLocIndex, startlocprio priority returns nothing
native SetStartLocPrioCount takes integer whichStartLoc, integer prioSlotCount returns nothing
native StartCampaignAI takes player num, string script returns nothing
native StartMeleeAI takes player num, string script returns nothing
