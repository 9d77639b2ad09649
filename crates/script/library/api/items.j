// Items, inventories and shop stock.

native AddItemToAllStock takes integer itemId, integer currentStock, integer stockMax returns nothing
native AddItemToStock takes unit whichUnit, integer itemId, integer currentStock, integer stockMax returns nothing
native AddUnitToAllStock takes integer unitId, integer currentStock, integer stockMax returns nothing
native AddUnitToStock takes unit whichUnit, integer unitId, integer currentStock, integer stockMax returns nothing
native BlzCreateItemWithSkin takes integer itemid, real x, real y, integer skinId returns item
native BlzGetItemAbility takes item whichItem, integer abilCode returns ability
native BlzGetItemAbilityByIndex takes item whichItem, integer index returns ability
native BlzGetItemDescription takes item whichItem returns string
native BlzGetItemExtendedTooltip takes item whichItem returns string
native BlzGetItemIconPath takes item whichItem returns string
native BlzGetItemSkin takes item whichItem returns integer
native BlzGetItemTooltip takes item whichItem returns string
native BlzItemAddAbility takes item whichItem, integer abilCode returns boolean
native BlzItemRemoveAbility takes item whichItem, integer abilCode returns boolean
native BlzSetItemDescription takes item whichItem, string description returns nothing
native BlzSetItemExtendedTooltip takes item whichItem, string extendedTooltip returns nothing
native BlzSetItemIconPath takes item whichItem, string iconPath returns nothing
native BlzSetItemName takes item whichItem, string name returns nothing
native BlzSetItemSkin takes item whichItem, integer skinId returns nothing
native BlzSetItemTooltip takes item whichItem, string tooltip returns nothing
native ChooseRandomItem takes integer level returns integer
native ChooseRandomItemEx takes itemtype whichType, integer level returns integer
native CreateItem takes integer itemid, real x, real y returns item
native CreateItemPool takes nothing returns itempool
native DestroyItemPool takes itempool whichItemPool returns nothing
native EnumItemsInRect takes rect r, boolexpr filter, code actionFunc returns nothing
native GetEnumItem takes nothing returns item
native GetFilterItem takes nothing returns item
native GetItemCharges takes item whichItem returns integer
native GetItemLevel takes item whichItem returns integer
native GetItemName takes item whichItem returns string
native GetItemPlayer takes item whichItem returns player
native GetItemType takes item whichItem returns itemtype
native GetItemTypeId takes item i returns integer
native GetItemUserData takes item whichItem returns integer
native GetItemX takes item i returns real
native GetItemY takes item i returns real
native IsItemIdPawnable takes integer itemId returns boolean
native IsItemIdPowerup takes integer itemId returns boolean
native IsItemIdSellable takes integer itemId returns boolean
native IsItemInvulnerable takes item whichItem returns boolean
native IsItemOwned takes item whichItem returns boolean
native IsItemPawnable takes item whichItem returns boolean
native IsItemPowerup takes item whichItem returns boolean
native IsItemSellable takes item whichItem returns boolean
native IsItemVisible takes item whichItem returns boolean
native ItemPoolAddItemType takes itempool whichItemPool, integer itemId, real weight returns nothing
native ItemPoolRemoveItemType takes itempool whichItemPool, integer itemId returns nothing
native PlaceRandomItem takes itempool whichItemPool, real x, real y returns item
native RemoveItem takes item whichItem returns nothing
native RemoveItemFromAllStock takes integer itemId returns nothing
native RemoveItemFromStock takes unit whichUnit, integer itemId returns nothing
native RemoveUnitFromAllStock takes integer unitId returns nothing
native RemoveUnitFromStock takes unit whichUnit, integer unitId returns nothing
native SetAllItemTypeSlots takes integer slots returns nothing
native SetAllUnitTypeSlots takes integer slots returns nothing
native SetItemCharges takes item whichItem, integer charges returns nothing
native SetItemDropID takes item whichItem, integer unitId returns nothing
native SetItemDropOnDeath takes item whichItem, boolean flag returns nothing
native SetItemDroppable takes item i, boolean flag returns nothing
native SetItemInvulnerable takes item whichItem, boolean flag returns nothing
native SetItemPawnable takes item i, boolean flag returns nothing
native SetItemPlayer takes item whichItem, player whichPlayer, boolean changeColor returns nothing
native SetItemPosition takes item i, real x, real y returns nothing
native SetItemTypeSlots takes unit whichUnit, integer slots returns nothing
native SetItemUserData takes item whichItem, integer data returns nothing
native SetItemVisible takes item whichItem, boolean show returns nothing
native SetUnitTypeSlots takes unit whichUnit, integer slots returns nothing
native UnitAddItem takes unit whichUnit, item whichItem returns boolean
native UnitAddItemById takes unit whichUnit, integer itemId returns item
native UnitAddItemToSlotById takes unit whichUnit, integer itemId, integer itemSlot returns boolean
native UnitDropItemPoint takes unit whichUnit, item whichItem, real x, real y returns boolean
native UnitDropItemSlot takes unit whichUnit, item whichItem, integer slot returns boolean
native UnitDropItemTarget takes unit whichUnit, item whichItem, widget target returns boolean
native UnitHasItem takes unit whichUnit, item whichItem returns boolean
native UnitInventorySize takes unit whichUnit returns integer
native UnitItemInSlot takes unit whichUnit, integer itemSlot returns item
native UnitRemoveItem takes unit whichUnit, item whichItem returns nothing
native UnitRemoveItemFromSlot takes unit whichUnit, integer itemSlot returns item
native UnitUseItem takes unit whichUnit, item whichItem returns boolean
native UnitUseItemPoint takes unit whichUnit, item whichItem, real x, real y returns boolean
native UnitUseItemTarget takes unit whichUnit, item whichItem, widget target returns boolean
