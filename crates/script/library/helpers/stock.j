// Shop stock. Marketplaces sell items of the classes and levels that creeps have dropped.

globals
    integer muster_stockCandidates = 0
endglobals

function UpdateStockAvailability takes item whichItem returns nothing
    local itemtype class = GetItemType(whichItem)
    if class == ITEM_TYPE_PERMANENT then
        set bj_stockAllowedPermanent[GetItemLevel(whichItem)] = true
    elseif class == ITEM_TYPE_CHARGED then
        set bj_stockAllowedCharged[GetItemLevel(whichItem)] = true
    elseif class == ITEM_TYPE_ARTIFACT then
        set bj_stockAllowedArtifact[GetItemLevel(whichItem)] = true
    endif
endfunction

function UpdateEachStockBuildingEnum takes nothing returns nothing
    local integer itemId
    local integer attempt = 0
    loop
        exitwhen attempt >= bj_STOCK_MAX_ITERATIONS
        set itemId = ChooseRandomItemEx(bj_stockPickedItemType, bj_stockPickedItemLevel)
        if IsItemIdSellable(itemId) then
            call AddItemToStock(GetEnumUnit(), itemId, 1, 1)
            return
        endif
        set attempt = attempt + 1
    endloop
endfunction

function UpdateEachStockBuilding takes itemtype iType, integer iLevel returns nothing
    local group markets = CreateGroup()
    set bj_stockPickedItemType = iType
    set bj_stockPickedItemLevel = iLevel
    call GroupEnumUnitsOfType(markets, "marketplace", null)
    call muster_Consume(markets, function UpdateEachStockBuildingEnum)
endfunction

function muster_ConsiderStock takes boolean allowed, itemtype class, integer level returns nothing
    if allowed then
        set muster_stockCandidates = muster_stockCandidates + 1
        if GetRandomInt(1, muster_stockCandidates) == 1 then
            set bj_stockPickedItemType = class
            set bj_stockPickedItemLevel = level
        endif
    endif
endfunction

function PerformStockUpdates takes nothing returns nothing
    local integer level = 1
    set muster_stockCandidates = 0
    loop
        exitwhen level > bj_MAX_ITEM_LEVEL
        call muster_ConsiderStock(bj_stockAllowedPermanent[level], ITEM_TYPE_PERMANENT, level)
        call muster_ConsiderStock(bj_stockAllowedCharged[level], ITEM_TYPE_CHARGED, level)
        call muster_ConsiderStock(bj_stockAllowedArtifact[level], ITEM_TYPE_ARTIFACT, level)
        set level = level + 1
    endloop
    if muster_stockCandidates > 0 then
        call UpdateEachStockBuilding(bj_stockPickedItemType, bj_stockPickedItemLevel)
    endif
endfunction

function StartStockUpdates takes nothing returns nothing
    call TimerStart(bj_stockUpdateTimer, bj_STOCK_RESTOCK_INTERVAL, true, function PerformStockUpdates)
    call PerformStockUpdates()
endfunction

function InitNeutralBuildings takes nothing returns nothing
    local integer level = 0
    loop
        exitwhen level > bj_MAX_ITEM_LEVEL
        set bj_stockAllowedPermanent[level] = false
        set bj_stockAllowedCharged[level] = false
        set bj_stockAllowedArtifact[level] = false
        set level = level + 1
    endloop
    call SetAllItemTypeSlots(bj_MAX_STOCK_ITEM_SLOTS)
    call SetAllUnitTypeSlots(bj_MAX_STOCK_UNIT_SLOTS)
    set bj_stockUpdateTimer = CreateTimer()
    call TimerStart(bj_stockUpdateTimer, bj_STOCK_RESTOCK_INITIAL_DELAY, false, function StartStockUpdates)
    set bj_stockItemPurchased = muster_TriggerFor(function RemovePurchasedItem)
    call TriggerRegisterPlayerUnitEvent(bj_stockItemPurchased, Player(PLAYER_NEUTRAL_PASSIVE), EVENT_PLAYER_UNIT_SELL_ITEM, null)
endfunction
