// Unit groups and forces.

native BlzForceHasPlayer takes force whichForce, player whichPlayer returns boolean
native BlzGroupAddGroupFast takes group whichGroup, group addGroup returns integer
native BlzGroupGetSize takes group whichGroup returns integer
native BlzGroupRemoveGroupFast takes group whichGroup, group removeGroup returns integer
native BlzGroupUnitAt takes group whichGroup, integer index returns unit
native CreateForce takes nothing returns force
native CreateGroup takes nothing returns group
native DestroyForce takes force whichForce returns nothing
native DestroyGroup takes group whichGroup returns nothing
native FirstOfGroup takes group whichGroup returns unit
native ForForce takes force whichForce, code callback returns nothing
native ForGroup takes group whichGroup, code callback returns nothing
native ForceAddPlayer takes force whichForce, player whichPlayer returns nothing
native ForceClear takes force whichForce returns nothing
native ForceEnumAllies takes force whichForce, player whichPlayer, boolexpr filter returns nothing
native ForceEnumEnemies takes force whichForce, player whichPlayer, boolexpr filter returns nothing
native ForceEnumPlayers takes force whichForce, boolexpr filter returns nothing
native ForceEnumPlayersCounted takes force whichForce, boolexpr filter, integer countLimit returns nothing
native ForceRemovePlayer takes force whichForce, player whichPlayer returns nothing
native GetEnumPlayer takes nothing returns player
native GetEnumUnit takes nothing returns unit
native GetFilterPlayer takes nothing returns player
native GetFilterUnit takes nothing returns unit
native GroupAddUnit takes group whichGroup, unit whichUnit returns boolean
native GroupClear takes group whichGroup returns nothing
native GroupEnumUnitsInRange takes group whichGroup, real x, real y, real radius, boolexpr filter returns nothing
native GroupEnumUnitsInRangeCounted takes group whichGroup, real x, real y, real radius, boolexpr filter, integer countLimit returns nothing
native GroupEnumUnitsInRangeOfLoc takes group whichGroup, location whichLocation, real radius, boolexpr filter returns nothing
native GroupEnumUnitsInRangeOfLocCounted takes group whichGroup, location whichLocation, real radius, boolexpr filter, integer countLimit returns nothing
native GroupEnumUnitsInRect takes group whichGroup, rect r, boolexpr filter returns nothing
native GroupEnumUnitsInRectCounted takes group whichGroup, rect r, boolexpr filter, integer countLimit returns nothing
native GroupEnumUnitsOfPlayer takes group whichGroup, player whichPlayer, boolexpr filter returns nothing
native GroupEnumUnitsOfType takes group whichGroup, string unitname, boolexpr filter returns nothing
native GroupEnumUnitsOfTypeCounted takes group whichGroup, string unitname, boolexpr filter, integer countLimit returns nothing
native GroupEnumUnitsSelected takes group whichGroup, player whichPlayer, boolexpr filter returns nothing
native GroupRemoveUnit takes group whichGroup, unit whichUnit returns boolean
native IsUnitInGroup takes unit whichUnit, group whichGroup returns boolean
