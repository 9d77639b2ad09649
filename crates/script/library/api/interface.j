// Messages, selection, the minimap and input.

native AddIndicator takes widget whichWidget, integer red, integer green, integer blue, integer alpha returns nothing
native BlzDisplayChatMessage takes player whichPlayer, integer recipient, string message returns nothing
native BlzEnableCursor takes boolean enable returns nothing
native BlzEnableSelections takes boolean enableSelection, boolean enableSelectionCircle returns nothing
native BlzEnableTargetIndicator takes boolean enable returns nothing
native BlzEnableUIAutoPosition takes boolean enable returns nothing
native BlzGetLocalClientHeight takes nothing returns integer
native BlzGetLocalClientWidth takes nothing returns integer
native BlzGetLocale takes nothing returns string
native BlzIsLocalClientActive takes nothing returns boolean
native BlzIsSelectionCircleEnabled takes nothing returns boolean
native BlzIsSelectionEnabled takes nothing returns boolean
native BlzIsTargetIndicatorEnabled takes nothing returns boolean
native BlzSetMousePos takes integer x, integer y returns nothing
native ClearSelection takes nothing returns nothing
native ClearTextMessages takes nothing returns nothing
native CreateMinimapIcon takes real x, real y, integer red, integer green, integer blue, string pingPath, fogstate fogVisibility returns minimapicon
native CreateMinimapIconAtLoc takes location where, integer red, integer green, integer blue, string pingPath, fogstate fogVisibility returns minimapicon
native CreateTrackable takes string trackableModelPath, real x, real y, real facing returns trackable
native DestroyMinimapIcon takes minimapicon pingId returns nothing
native DisplayTextToPlayer takes player toPlayer, real x, real y, string message returns nothing
native DisplayTimedTextFromPlayer takes player toPlayer, real x, real y, real duration, string message returns nothing
native DisplayTimedTextToPlayer takes player toPlayer, real x, real y, real duration, string message returns nothing
native EnableDragSelect takes boolean state, boolean ui returns nothing
native EnableMinimapFilterButtons takes boolean enableAlly, boolean enableCreep returns nothing
native EnableOcclusion takes boolean flag returns nothing
native EnablePreSelect takes boolean state, boolean ui returns nothing
native EnableSelect takes boolean state, boolean ui returns nothing
native EnableUserControl takes boolean b returns nothing
native EnableUserUI takes boolean b returns nothing
native ForceUICancel takes nothing returns nothing
native ForceUIKey takes string key returns nothing
native GetAllyColorFilterState takes nothing returns integer
native GetCreepCampFilterState takes nothing returns boolean
native PingMinimap takes real x, real y, real duration returns nothing
native PingMinimapEx takes real x, real y, real duration, integer red, integer green, integer blue, boolean extraEffects returns nothing
native SetAllyColorFilterState takes integer state returns nothing
native SetAltMinimapIcon takes string iconPath returns nothing
native SetCreepCampFilterState takes boolean state returns nothing
native SetMinimapIconOrphanDestroy takes minimapicon whichMinimapIcon, boolean doDestroy returns nothing
native SetMinimapIconVisible takes minimapicon whichMinimapIcon, boolean visible returns nothing
native ShowInterface takes boolean flag, real fadeDuration returns nothing
native SyncSelections takes nothing returns nothing
