// Registering for events, and reading the event being handled.

native BlzGetAbsorbingItem takes nothing returns item
native BlzGetEventAttackType takes nothing returns attacktype
native BlzGetEventDamageTarget takes nothing returns unit
native BlzGetEventDamageType takes nothing returns damagetype
native BlzGetEventIsAttack takes nothing returns boolean
native BlzGetEventWeaponType takes nothing returns weapontype
native BlzGetManipulatedItemWasAbsorbed takes nothing returns boolean
native BlzGetStackingItemSource takes nothing returns item
native BlzGetStackingItemTarget takes nothing returns item
native BlzGetStackingItemTargetPreviousCharges takes nothing returns integer
native BlzGetTriggerPlayerIsKeyDown takes nothing returns boolean
native BlzGetTriggerPlayerKey takes nothing returns oskeytype
native BlzGetTriggerPlayerMetaKey takes nothing returns integer
native BlzGetTriggerPlayerMouseButton takes nothing returns mousebuttontype
native BlzGetTriggerPlayerMousePosition takes nothing returns location
native BlzGetTriggerPlayerMouseX takes nothing returns real
native BlzGetTriggerPlayerMouseY takes nothing returns real
native BlzGetTriggerSyncData takes nothing returns string
native BlzGetTriggerSyncPrefix takes nothing returns string
native BlzSetEventAttackType takes attacktype attackType returns boolean
native BlzSetEventDamage takes real damage returns nothing
native BlzSetEventDamageType takes damagetype damageType returns boolean
native BlzSetEventWeaponType takes weapontype weaponType returns boolean
native BlzTriggerRegisterPlayerKeyEvent takes trigger whichTrigger, player whichPlayer, oskeytype key, integer metaKey, boolean keyDown returns event
native BlzTriggerRegisterPlayerSyncEvent takes trigger whichTrigger, player whichPlayer, string prefix, boolean fromServer returns event
native GetAttacker takes nothing returns unit
native GetBuyingUnit takes nothing returns unit
native GetCancelledStructure takes nothing returns unit
native GetChangingUnit takes nothing returns unit
native GetChangingUnitPrevOwner takes nothing returns player
native GetClickedButton takes nothing returns button
native GetClickedDialog takes nothing returns dialog
native GetConstructedStructure takes nothing returns unit
native GetConstructingStructure takes nothing returns unit
native GetDecayingUnit takes nothing returns unit
native GetDetectedUnit takes nothing returns unit
native GetDyingUnit takes nothing returns unit
native GetEnteringUnit takes nothing returns unit
native GetEventDamage takes nothing returns real
native GetEventDamageSource takes nothing returns unit
native GetEventDetectingPlayer takes nothing returns player
native GetEventGameState takes nothing returns gamestate
native GetEventPlayerChatString takes nothing returns string
native GetEventPlayerChatStringMatched takes nothing returns string
native GetEventPlayerState takes nothing returns playerstate
native GetEventTargetUnit takes nothing returns unit
native GetEventUnitState takes nothing returns unitstate
native GetIssuedOrderId takes nothing returns integer
native GetKillingUnit takes nothing returns unit
native GetLearnedSkill takes nothing returns integer
native GetLearnedSkillLevel takes nothing returns integer
native GetLearningUnit takes nothing returns unit
native GetLeavingUnit takes nothing returns unit
native GetLevelingUnit takes nothing returns unit
native GetLoadedUnit takes nothing returns unit
native GetManipulatedItem takes nothing returns item
native GetManipulatingUnit takes nothing returns unit
native GetOrderPointLoc takes nothing returns location
native GetOrderPointX takes nothing returns real
native GetOrderPointY takes nothing returns real
native GetOrderTarget takes nothing returns widget
native GetOrderTargetDestructable takes nothing returns destructable
native GetOrderTargetItem takes nothing returns item
native GetOrderTargetUnit takes nothing returns unit
native GetOrderedUnit takes nothing returns unit
native GetOwningPlayer takes unit whichUnit returns player
native GetPlayerTypedUnitCount takes player whichPlayer, string unitName, boolean includeIncomplete, boolean includeUpgrades returns integer
native GetRescuer takes nothing returns unit
native GetResearched takes nothing returns integer
native GetResearchingUnit takes nothing returns unit
native GetRevivableUnit takes nothing returns unit
native GetRevivingUnit takes nothing returns unit
native GetSaveBasicFilename takes nothing returns string
native GetSellingUnit takes nothing returns unit
native GetSoldItem takes nothing returns item
native GetSoldUnit takes nothing returns unit
native GetSpellAbility takes nothing returns ability
native GetSpellAbilityId takes nothing returns integer
native GetSpellAbilityUnit takes nothing returns unit
native GetSpellTargetDestructable takes nothing returns destructable
native GetSpellTargetItem takes nothing returns item
native GetSpellTargetLoc takes nothing returns location
native GetSpellTargetUnit takes nothing returns unit
native GetSpellTargetX takes nothing returns real
native GetSpellTargetY takes nothing returns real
native GetSummonedUnit takes nothing returns unit
native GetSummoningUnit takes nothing returns unit
native GetTournamentFinishNowPlayer takes nothing returns player
native GetTournamentFinishNowRule takes nothing returns integer
native GetTournamentFinishSoonTimeRemaining takes nothing returns real
native GetTournamentScore takes player whichPlayer returns integer
native GetTrainedUnit takes nothing returns unit
native GetTrainedUnitType takes nothing returns integer
native GetTransportUnit takes nothing returns unit
native GetTriggerDestructable takes nothing returns destructable
native GetTriggerEventId takes nothing returns eventid
native GetTriggerPlayer takes nothing returns player
native GetTriggerUnit takes nothing returns unit
native GetTriggerWidget takes nothing returns widget
native GetTriggeringRegion takes nothing returns region
native GetTriggeringTrackable takes nothing returns trackable
native GetTriggeringTrigger takes nothing returns trigger
native GetWinningPlayer takes nothing returns player
native TriggerRegisterCommandEvent takes trigger whichTrigger, integer whichAbility, string order returns event
native TriggerRegisterDeathEvent takes trigger whichTrigger, widget whichWidget returns event
native TriggerRegisterDialogButtonEvent takes trigger whichTrigger, button whichButton returns event
native TriggerRegisterDialogEvent takes trigger whichTrigger, dialog whichDialog returns event
native TriggerRegisterEnterRegion takes trigger whichTrigger, region whichRegion, boolexpr filter returns event
native TriggerRegisterFilterUnitEvent takes trigger whichTrigger, unit whichUnit, unitevent whichEvent, boolexpr filter returns event
native TriggerRegisterGameEvent takes trigger whichTrigger, gameevent whichGameEvent returns event
native TriggerRegisterGameStateEvent takes trigger whichTrigger, gamestate whichState, limitop opcode, real limitval returns event
native TriggerRegisterLeaveRegion takes trigger whichTrigger, region whichRegion, boolexpr filter returns event
native TriggerRegisterPlayerAllianceChange takes trigger whichTrigger, player whichPlayer, alliancetype whichAlliance returns event
native TriggerRegisterPlayerChatEvent takes trigger whichTrigger, player whichPlayer, string chatMessageToDetect, boolean exactMatchOnly returns event
native TriggerRegisterPlayerEvent takes trigger whichTrigger, player whichPlayer, playerevent whichPlayerEvent returns event
native TriggerRegisterPlayerStateEvent takes trigger whichTrigger, player whichPlayer, playerstate whichState, limitop opcode, real limitval returns event
native TriggerRegisterPlayerUnitEvent takes trigger whichTrigger, player whichPlayer, playerunitevent whichPlayerUnitEvent, boolexpr filter returns event
native TriggerRegisterTimerEvent takes trigger whichTrigger, real timeout, boolean periodic returns event
native TriggerRegisterTimerExpireEvent takes trigger whichTrigger, timer t returns event
native TriggerRegisterTrackableHitEvent takes trigger whichTrigger, trackable t returns event
native TriggerRegisterTrackableTrackEvent takes trigger whichTrigger, trackable t returns event
native TriggerRegisterUnitEvent takes trigger whichTrigger, unit whichUnit, unitevent whichEvent returns event
native TriggerRegisterUnitInRange takes trigger whichTrigger, unit whichUnit, real range, boolexpr filter returns event
native TriggerRegisterUnitStateEvent takes trigger whichTrigger, unit whichUnit, unitstate whichState, limitop opcode, real limitval returns event
native TriggerRegisterUpgradeCommandEvent takes trigger whichTrigger, integer whichUpgrade returns event
native TriggerRegisterVariableEvent takes trigger whichTrigger, string varName, limitop opcode, real limitval returns event
