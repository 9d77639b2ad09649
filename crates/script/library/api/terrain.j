// Terrain, blight, fog and the time of day.

native BlzChangeMinimapTerrainTex takes string texFile returns boolean
native BlzShowSkyBox takes boolean show returns nothing
native BlzShowTerrain takes boolean show returns nothing
native CreateBlightedGoldmine takes player id, real x, real y, real face returns unit
native CreateFogModifierRadius takes player forWhichPlayer, fogstate whichState, real centerx, real centerY, real radius, boolean useSharedVision, boolean afterUnits returns fogmodifier
native CreateFogModifierRadiusLoc takes player forWhichPlayer, fogstate whichState, location center, real radius, boolean useSharedVision, boolean afterUnits returns fogmodifier
native CreateFogModifierRect takes player forWhichPlayer, fogstate whichState, rect where, boolean useSharedVision, boolean afterUnits returns fogmodifier
native DestroyFogModifier takes fogmodifier whichFogModifier returns nothing
native EnableWorldFogBoundary takes boolean b returns nothing
native FogEnable takes boolean enable returns nothing
native FogMaskEnable takes boolean enable returns nothing
native FogModifierStart takes fogmodifier whichFogModifier returns nothing
native FogModifierStop takes fogmodifier whichFogModifier returns nothing
native GetTerrainCliffLevel takes real x, real y returns integer
native GetTerrainType takes real x, real y returns integer
native GetTerrainVariance takes real x, real y returns integer
native GetTimeOfDayScale takes nothing returns real
native IsFogEnabled takes nothing returns boolean
native IsFogMaskEnabled takes nothing returns boolean
native IsFoggedToPlayer takes real x, real y, player whichPlayer returns boolean
native IsLocationFoggedToPlayer takes location whichLocation, player whichPlayer returns boolean
native IsLocationMaskedToPlayer takes location whichLocation, player whichPlayer returns boolean
native IsLocationVisibleToPlayer takes location whichLocation, player whichPlayer returns boolean
native IsMaskedToPlayer takes real x, real y, player whichPlayer returns boolean
native IsPointBlighted takes real x, real y returns boolean
native IsTerrainPathable takes real x, real y, pathingtype t returns boolean
native IsUnitFogged takes unit whichUnit, player whichPlayer returns boolean
native IsUnitMasked takes unit whichUnit, player whichPlayer returns boolean
native IsVisibleToPlayer takes real x, real y, player whichPlayer returns boolean
native ResetTerrainFog takes nothing returns nothing
native SetBlight takes player whichPlayer, real x, real y, real radius, boolean addBlight returns nothing
native SetBlightLoc takes player whichPlayer, location whichLocation, real radius, boolean addBlight returns nothing
native SetBlightPoint takes player whichPlayer, real x, real y, boolean addBlight returns nothing
native SetBlightRect takes player whichPlayer, rect r, boolean addBlight returns nothing
native SetDayNightModels takes string terrainDNCFile, string unitDNCFile returns nothing
native SetDoodadAnimation takes real x, real y, real radius, integer doodadID, boolean nearestOnly, string animName, boolean animRandom returns nothing
native SetDoodadAnimationRect takes rect r, integer doodadID, string animName, boolean animRandom returns nothing
native SetFogStateRadius takes player forWhichPlayer, fogstate whichState, real centerx, real centerY, real radius, boolean useSharedVision returns nothing
native SetFogStateRadiusLoc takes player forWhichPlayer, fogstate whichState, location center, real radius, boolean useSharedVision returns nothing
native SetFogStateRect takes player forWhichPlayer, fogstate whichState, rect where, boolean useSharedVision returns nothing
native SetSkyModel takes string skyModelFile returns nothing
native SetTerrainFog takes real a, real b, real c, real d, real e returns nothing
native SetTerrainFogEx takes integer style, real zstart, real zend, real density, real red, real green, real blue returns nothing
native SetTerrainPathable takes real x, real y, pathingtype t, boolean flag returns nothing
native SetTerrainType takes real x, real y, integer terrainType, integer variation, integer area, integer shape returns nothing
native SetTimeOfDayScale takes real r returns nothing
native SetUnitFog takes real a, real b, real c, real d, real e returns nothing
native SetWaterBaseColor takes integer red, integer green, integer blue, integer alpha returns nothing
native SetWaterDeforms takes boolean val returns nothing
native SuspendTimeOfDay takes boolean b returns nothing
native TerrainDeformCrater takes real x, real y, real radius, real depth, integer duration, boolean permanent returns terraindeformation
native TerrainDeformRandom takes real x, real y, real radius, real minDelta, real maxDelta, integer duration, integer updateInterval returns terraindeformation
native TerrainDeformRipple takes real x, real y, real radius, real depth, integer duration, integer count, real spaceWaves, real timeWaves, real radiusStartPct, boolean limitNeg returns terraindeformation
native TerrainDeformStop takes terraindeformation deformation, integer duration returns nothing
native TerrainDeformStopAll takes nothing returns nothing
native TerrainDeformWave takes real x, real y, real dirX, real dirY, real distance, real speed, real radius, real depth, integer trailTime, integer count returns terraindeformation
