// Destructables and widgets.

native BlzCreateDeadDestructableWithSkin takes integer objectid, real x, real y, real face, real scale, integer variation, integer skinId returns destructable
native BlzCreateDeadDestructableZWithSkin takes integer objectid, real x, real y, real z, real face, real scale, integer variation, integer skinId returns destructable
native BlzCreateDestructableWithSkin takes integer objectid, real x, real y, real face, real scale, integer variation, integer skinId returns destructable
native BlzCreateDestructableZWithSkin takes integer objectid, real x, real y, real z, real face, real scale, integer variation, integer skinId returns destructable
native CreateDeadDestructable takes integer objectid, real x, real y, real face, real scale, integer variation returns destructable
native CreateDeadDestructableZ takes integer objectid, real x, real y, real z, real face, real scale, integer variation returns destructable
native CreateDestructable takes integer objectid, real x, real y, real face, real scale, integer variation returns destructable
native CreateDestructableZ takes integer objectid, real x, real y, real z, real face, real scale, integer variation returns destructable
native DestructableRestoreLife takes destructable d, real life, boolean birth returns nothing
native EnumDestructablesInRect takes rect r, boolexpr filter, code actionFunc returns nothing
native GetDestructableLife takes destructable d returns real
native GetDestructableMaxLife takes destructable d returns real
native GetDestructableName takes destructable d returns string
native GetDestructableOccluderHeight takes destructable d returns real
native GetDestructableTypeId takes destructable d returns integer
native GetDestructableX takes destructable d returns real
native GetDestructableY takes destructable d returns real
native GetEnumDestructable takes nothing returns destructable
native GetFilterDestructable takes nothing returns destructable
native GetUnitRallyDestructable takes unit whichUnit returns destructable
native GetWidgetLife takes widget whichWidget returns real
native GetWidgetX takes widget whichWidget returns real
native GetWidgetY takes widget whichWidget returns real
native IsDestructableInvulnerable takes destructable d returns boolean
native KillDestructable takes destructable d returns nothing
native QueueDestructableAnimation takes destructable d, string whichAnimation returns nothing
native RemoveDestructable takes destructable d returns nothing
native SetDestructableAnimation takes destructable d, string whichAnimation returns nothing
native SetDestructableAnimationSpeed takes destructable d, real speedFactor returns nothing
native SetDestructableInvulnerable takes destructable d, boolean flag returns nothing
native SetDestructableLife takes destructable d, real life returns nothing
native SetDestructableMaxLife takes destructable d, real max returns nothing
native SetDestructableOccluderHeight takes destructable d, real height returns nothing
native SetWidgetLife takes widget whichWidget, real newLife returns nothing
native ShowDestructable takes destructable d, boolean flag returns nothing
