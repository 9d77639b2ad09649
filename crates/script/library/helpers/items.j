// Items and inventories. The editor numbers inventory slots from 1.

// The item is made on the ground first, so it stays there if the inventory is full.
function UnitAddItemByIdSwapped takes integer itemId, unit whichHero returns item
    set bj_lastCreatedItem = CreateItem(itemId, GetUnitX(whichHero), GetUnitY(whichHero))
    call UnitAddItem(whichHero, bj_lastCreatedItem)
    return bj_lastCreatedItem
endfunction

function UnitRemoveItemSwapped takes item whichItem, unit whichHero returns nothing
    set bj_lastRemovedItem = whichItem
    call UnitRemoveItem(whichHero, whichItem)
endfunction

// Zero when the unit has no such item.
function GetInventoryIndexOfItemTypeBJ takes unit whichUnit, integer itemId returns integer
    local item carried
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_INVENTORY
        set carried = UnitItemInSlot(whichUnit, slot)
        if carried != null and GetItemTypeId(carried) == itemId then
            return slot + 1
        endif
        set slot = slot + 1
    endloop
    return 0
endfunction

function UnitHasItemOfTypeBJ takes unit whichUnit, integer itemId returns boolean
    return GetInventoryIndexOfItemTypeBJ(whichUnit, itemId) != 0
endfunction

function GetItemOfTypeFromUnitBJ takes unit whichUnit, integer itemId returns item
    local integer slot = GetInventoryIndexOfItemTypeBJ(whichUnit, itemId)
    if slot == 0 then
        return null
    endif
    return UnitItemInSlotBJ(whichUnit, slot)
endfunction

function UnitInventoryCount takes unit whichUnit returns integer
    local integer count = 0
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_INVENTORY
        if UnitItemInSlot(whichUnit, slot) != null then
            set count = count + 1
        endif
        set slot = slot + 1
    endloop
    return count
endfunction

function CheckItemStatus takes item whichItem, integer status returns boolean
    if status == bj_ITEM_STATUS_HIDDEN then
        return IsItemHiddenBJ(whichItem)
    elseif status == bj_ITEM_STATUS_OWNED then
        return IsItemOwned(whichItem)
    elseif status == bj_ITEM_STATUS_INVULNERABLE then
        return IsItemInvulnerable(whichItem)
    elseif status == bj_ITEM_STATUS_POWERUP then
        return IsItemPowerup(whichItem)
    elseif status == bj_ITEM_STATUS_SELLABLE then
        return IsItemSellable(whichItem)
    endif
    return status == bj_ITEM_STATUS_PAWNABLE and IsItemPawnable(whichItem)
endfunction

function CheckItemcodeStatus takes integer itemId, integer status returns boolean
    if status == bj_ITEMCODE_STATUS_POWERUP then
        return IsItemIdPowerup(itemId)
    elseif status == bj_ITEMCODE_STATUS_SELLABLE then
        return IsItemIdSellable(itemId)
    endif
    return status == bj_ITEMCODE_STATUS_PAWNABLE and IsItemIdPawnable(itemId)
endfunction

function RandomItemInRectBJEnum takes nothing returns nothing
    set bj_itemRandomConsidered = bj_itemRandomConsidered + 1
    if GetRandomInt(1, bj_itemRandomConsidered) == 1 then
        set bj_itemRandomCurrentPick = GetEnumItem()
    endif
endfunction

function RandomItemInRectBJ takes rect r, boolexpr filter returns item
    set bj_itemRandomCurrentPick = null
    set bj_itemRandomConsidered = 0
    call EnumItemsInRect(r, filter, function RandomItemInRectBJEnum)
    call DestroyBoolExpr(filter)
    return bj_itemRandomCurrentPick
endfunction

function RandomItemInRectSimpleBJ takes rect r returns item
    return RandomItemInRectBJ(r, null)
endfunction
