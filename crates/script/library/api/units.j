// Units and heroes.

native AddHeroXP takes unit whichHero, integer xpToAdd, boolean showEyeCandy returns nothing
native AddResourceAmount takes unit whichUnit, integer amount returns nothing
native AddUnitAnimationProperties takes unit whichUnit, string animProperties, boolean add returns nothing
native BlzCreateUnitWithSkin takes player id, integer unitid, real x, real y, real face, integer skinId returns unit
native BlzGetLocalUnitZ takes unit whichUnit returns real
native BlzGetMouseFocusUnit takes nothing returns unit
native BlzGetUnitArmor takes unit whichUnit returns real
native BlzGetUnitBaseDamage takes unit whichUnit, integer weaponIndex returns integer
native BlzGetUnitCollisionSize takes unit whichUnit returns real
native BlzGetUnitDiceNumber takes unit whichUnit, integer weaponIndex returns integer
native BlzGetUnitDiceSides takes unit whichUnit, integer weaponIndex returns integer
native BlzGetUnitMaxHP takes unit whichUnit returns integer
native BlzGetUnitMaxMana takes unit whichUnit returns integer
native BlzGetUnitSkin takes unit whichUnit returns integer
native BlzGetUnitZ takes unit whichUnit returns real
native BlzIsUnitInvulnerable takes unit whichUnit returns boolean
native BlzIsUnitSelectable takes unit whichUnit returns boolean
native BlzPauseUnitEx takes unit whichUnit, boolean flag returns nothing
native BlzSetHeroProperName takes unit whichUnit, string heroProperName returns nothing
native BlzSetUnitArmor takes unit whichUnit, real armorAmount returns nothing
native BlzSetUnitBaseDamage takes unit whichUnit, integer baseDamage, integer weaponIndex returns nothing
native BlzSetUnitDiceNumber takes unit whichUnit, integer diceNumber, integer weaponIndex returns nothing
native BlzSetUnitDiceSides takes unit whichUnit, integer diceSides, integer weaponIndex returns nothing
native BlzSetUnitFacingEx takes unit whichUnit, real facingAngle returns nothing
native BlzSetUnitMaxHP takes unit whichUnit, integer hp returns nothing
native BlzSetUnitMaxMana takes unit whichUnit, integer mana returns nothing
native BlzSetUnitName takes unit whichUnit, string name returns nothing
native BlzSetUnitSkin takes unit whichUnit, integer skinId returns nothing
native BlzShowUnitTeamGlow takes unit whichUnit, boolean show returns nothing
native BlzUnitCancelTimedLife takes unit whichUnit returns nothing
native BlzUnitInterruptAttack takes unit whichUnit returns nothing
native CachePlayerHeroData takes player whichPlayer returns nothing
native ChooseRandomCreep takes integer level returns integer
native ChooseRandomNPBuilding takes nothing returns integer
native CreateCorpse takes player whichPlayer, integer unitid, real x, real y, real face returns unit
native CreateMinimapIconOnUnit takes unit whichUnit, integer red, integer green, integer blue, string pingPath, fogstate fogVisibility returns minimapicon
native CreateUnit takes player id, integer unitid, real x, real y, real face returns unit
native CreateUnitAtLoc takes player id, integer unitid, location whichLocation, real face returns unit
native CreateUnitAtLocByName takes player id, string unitname, location whichLocation, real face returns unit
native CreateUnitByName takes player whichPlayer, string unitname, real x, real y, real face returns unit
native CreateUnitPool takes nothing returns unitpool
native DestroyUnitPool takes unitpool whichPool returns nothing
native GetFoodMade takes integer unitId returns integer
native GetFoodUsed takes integer unitId returns integer
native GetHeroAgi takes unit whichHero, boolean includeBonuses returns integer
native GetHeroInt takes unit whichHero, boolean includeBonuses returns integer
native GetHeroLevel takes unit whichHero returns integer
native GetHeroProperName takes unit whichHero returns string
native GetHeroSkillPoints takes unit whichHero returns integer
native GetHeroStr takes unit whichHero, boolean includeBonuses returns integer
native GetHeroXP takes unit whichHero returns integer
native GetPlayerUnitCount takes player whichPlayer, boolean includeIncomplete returns integer
native GetResourceAmount takes unit whichUnit returns integer
native GetUnitAcquireRange takes unit whichUnit returns real
native GetUnitDefaultAcquireRange takes unit whichUnit returns real
native GetUnitDefaultFlyHeight takes unit whichUnit returns real
native GetUnitDefaultMoveSpeed takes unit whichUnit returns real
native GetUnitDefaultPropWindow takes unit whichUnit returns real
native GetUnitDefaultTurnSpeed takes unit whichUnit returns real
native GetUnitFacing takes unit whichUnit returns real
native GetUnitFlyHeight takes unit whichUnit returns real
native GetUnitFoodMade takes unit whichUnit returns integer
native GetUnitFoodUsed takes unit whichUnit returns integer
native GetUnitLevel takes unit whichUnit returns integer
native GetUnitLoc takes unit whichUnit returns location
native GetUnitMoveSpeed takes unit whichUnit returns real
native GetUnitName takes unit whichUnit returns string
native GetUnitPointValue takes unit whichUnit returns integer
native GetUnitPointValueByType takes integer unitType returns integer
native GetUnitPropWindow takes unit whichUnit returns real
native GetUnitRace takes unit whichUnit returns race
native GetUnitRallyPoint takes unit whichUnit returns location
native GetUnitRallyUnit takes unit whichUnit returns unit
native GetUnitState takes unit whichUnit, unitstate whichUnitState returns real
native GetUnitTurnSpeed takes unit whichUnit returns real
native GetUnitTypeId takes unit whichUnit returns integer
native GetUnitUserData takes unit whichUnit returns integer
native GetUnitX takes unit whichUnit returns real
native GetUnitY takes unit whichUnit returns real
native IsHeroUnitId takes integer unitId returns boolean
native IsSuspendedXP takes unit whichHero returns boolean
native IsUnit takes unit whichUnit, unit whichSpecifiedUnit returns boolean
native IsUnitAlly takes unit whichUnit, player whichPlayer returns boolean
native IsUnitDetected takes unit whichUnit, player whichPlayer returns boolean
native IsUnitEnemy takes unit whichUnit, player whichPlayer returns boolean
native IsUnitHidden takes unit whichUnit returns boolean
native IsUnitIdType takes integer unitId, unittype whichUnitType returns boolean
native IsUnitIllusion takes unit whichUnit returns boolean
native IsUnitInForce takes unit whichUnit, force whichForce returns boolean
native IsUnitInRange takes unit whichUnit, unit otherUnit, real distance returns boolean
native IsUnitInRangeLoc takes unit whichUnit, location whichLocation, real distance returns boolean
native IsUnitInRangeXY takes unit whichUnit, real x, real y, real distance returns boolean
native IsUnitInRegion takes region whichRegion, unit whichUnit returns boolean
native IsUnitInTransport takes unit whichUnit, unit whichTransport returns boolean
native IsUnitInvisible takes unit whichUnit, player whichPlayer returns boolean
native IsUnitLoaded takes unit whichUnit returns boolean
native IsUnitOwnedByPlayer takes unit whichUnit, player whichPlayer returns boolean
native IsUnitPaused takes unit whichHero returns boolean
native IsUnitRace takes unit whichUnit, race whichRace returns boolean
native IsUnitSelected takes unit whichUnit, player whichPlayer returns boolean
native IsUnitType takes unit whichUnit, unittype whichUnitType returns boolean
native IsUnitVisible takes unit whichUnit, player whichPlayer returns boolean
native KillUnit takes unit whichUnit returns nothing
native PauseUnit takes unit whichUnit, boolean flag returns nothing
native PlaceRandomUnit takes unitpool whichPool, player forWhichPlayer, real x, real y, real facing returns unit
native QueueUnitAnimation takes unit whichUnit, string whichAnimation returns nothing
native RemoveUnit takes unit whichUnit returns nothing
native ResetUnitLookAt takes unit whichUnit returns nothing
native ReviveHero takes unit whichHero, real x, real y, boolean doEyecandy returns boolean
native ReviveHeroLoc takes unit whichHero, location loc, boolean doEyecandy returns boolean
native SelectHeroSkill takes unit whichHero, integer abilcode returns nothing
native SelectUnit takes unit whichUnit, boolean flag returns nothing
native SetHeroAgi takes unit whichHero, integer newAgi, boolean permanent returns nothing
native SetHeroInt takes unit whichHero, integer newInt, boolean permanent returns nothing
native SetHeroLevel takes unit whichHero, integer level, boolean showEyeCandy returns nothing
native SetHeroStr takes unit whichHero, integer newStr, boolean permanent returns nothing
native SetHeroXP takes unit whichHero, integer newXpVal, boolean showEyeCandy returns nothing
native SetPlayerUnitsOwner takes player whichPlayer, integer newOwner returns nothing
native SetReservedLocalHeroButtons takes integer reserved returns nothing
native SetResourceAmount takes unit whichUnit, integer amount returns nothing
native SetUnitAcquireRange takes unit whichUnit, real newAcquireRange returns nothing
native SetUnitAnimation takes unit whichUnit, string whichAnimation returns nothing
native SetUnitAnimationByIndex takes unit whichUnit, integer whichAnimation returns nothing
native SetUnitAnimationWithRarity takes unit whichUnit, string whichAnimation, raritycontrol rarity returns nothing
native SetUnitBlendTime takes unit whichUnit, real blendTime returns nothing
native SetUnitColor takes unit whichUnit, playercolor whichColor returns nothing
native SetUnitCreepGuard takes unit whichUnit, boolean creepGuard returns nothing
native SetUnitExploded takes unit whichUnit, boolean exploded returns nothing
native SetUnitFacing takes unit whichUnit, real facingAngle returns nothing
native SetUnitFacingTimed takes unit whichUnit, real facingAngle, real duration returns nothing
native SetUnitFlyHeight takes unit whichUnit, real newHeight, real rate returns nothing
native SetUnitInvulnerable takes unit whichUnit, boolean flag returns nothing
native SetUnitLookAt takes unit whichUnit, string whichBone, unit lookAtTarget, real offsetX, real offsetY, real offsetZ returns nothing
native SetUnitMoveSpeed takes unit whichUnit, real newSpeed returns nothing
native SetUnitOwner takes unit whichUnit, player whichPlayer, boolean changeColor returns nothing
native SetUnitPathing takes unit whichUnit, boolean flag returns nothing
native SetUnitPosition takes unit whichUnit, real newX, real newY returns nothing
native SetUnitPositionLoc takes unit whichUnit, location whichLocation returns nothing
native SetUnitPropWindow takes unit whichUnit, real newPropWindowAngle returns nothing
native SetUnitRescuable takes unit whichUnit, player byWhichPlayer, boolean flag returns nothing
native SetUnitRescueRange takes unit whichUnit, real range returns nothing
native SetUnitScale takes unit whichUnit, real scaleX, real scaleY, real scaleZ returns nothing
native SetUnitState takes unit whichUnit, unitstate whichUnitState, real newVal returns nothing
native SetUnitTimeScale takes unit whichUnit, real timeScale returns nothing
native SetUnitTurnSpeed takes unit whichUnit, real newTurnSpeed returns nothing
native SetUnitUseFood takes unit whichUnit, boolean useFood returns nothing
native SetUnitUserData takes unit whichUnit, integer data returns nothing
native SetUnitVertexColor takes unit whichUnit, integer red, integer green, integer blue, integer alpha returns nothing
native SetUnitX takes unit whichUnit, real newX returns nothing
native SetUnitY takes unit whichUnit, real newY returns nothing
native ShowUnit takes unit whichUnit, boolean show returns nothing
native SuspendHeroXP takes unit whichHero, boolean flag returns nothing
native UnitAddIndicator takes unit whichUnit, integer red, integer green, integer blue, integer alpha returns nothing
native UnitAddSleep takes unit whichUnit, boolean add returns nothing
native UnitAddSleepPerm takes unit whichUnit, boolean add returns nothing
native UnitAddType takes unit whichUnit, unittype whichUnitType returns boolean
native UnitAlive takes unit id returns boolean
native UnitApplyTimedLife takes unit whichUnit, integer buffId, real duration returns nothing
native UnitCanSleep takes unit whichUnit returns boolean
native UnitCanSleepPerm takes unit whichUnit returns boolean
native UnitDamagePoint takes unit whichUnit, real delay, real radius, real x, real y, real amount, boolean attack, boolean ranged, attacktype attackType, damagetype damageType, weapontype weaponType returns boolean
native UnitDamageTarget takes unit whichUnit, widget target, real amount, boolean attack, boolean ranged, attacktype attackType, damagetype damageType, weapontype weaponType returns boolean
native UnitIgnoreAlarm takes unit whichUnit, boolean flag returns boolean
native UnitIgnoreAlarmToggled takes unit whichUnit returns boolean
native UnitIsSleeping takes unit whichUnit returns boolean
native UnitModifySkillPoints takes unit whichHero, integer skillPointDelta returns boolean
native UnitPauseTimedLife takes unit whichUnit, boolean flag returns nothing
native UnitPoolAddUnitType takes unitpool whichPool, integer unitId, real weight returns nothing
native UnitPoolRemoveUnitType takes unitpool whichPool, integer unitId returns nothing
native UnitRemoveType takes unit whichUnit, unittype whichUnitType returns boolean
native UnitSetConstructionProgress takes unit whichUnit, integer constructionPercentage returns nothing
native UnitSetUpgradeProgress takes unit whichUnit, integer upgradePercentage returns nothing
native UnitSetUsesAltIcon takes unit whichUnit, boolean flag returns nothing
native UnitShareVision takes unit whichUnit, player whichPlayer, boolean share returns nothing
native UnitStripHeroLevel takes unit whichHero, integer howManyLevels returns boolean
native UnitSuspendDecay takes unit whichUnit, boolean suspend returns nothing
native UnitWakeUp takes unit whichUnit returns nothing
native WaygateActivate takes unit waygate, boolean activate returns nothing
native WaygateGetDestinationX takes unit waygate returns real
native WaygateGetDestinationY takes unit waygate returns real
native WaygateIsActive takes unit waygate returns boolean
native WaygateSetDestination takes unit waygate, real x, real y returns nothing
