// Items, inventories and pools.

function test_an_item_on_the_ground takes nothing returns nothing
    local item potion = CreateItem('phea', 100, 200)
    call Assert(GetItemName(potion) == "Potion of Healing" and GetItemType(potion) == ITEM_TYPE_PURCHASABLE, "its type")
    call SetItemCharges(potion, GetItemCharges(potion) + 2)
    call SetItemUserData(potion, 40)
    call Same(BlzGetItemIntegerField(potion, ITEM_IF_NUMBER_OF_CHARGES) + GetItemUserData(potion), 43, "its own numbers")
    call SetItemVisible(potion, false)
    call Assert(not IsItemVisible(potion), "hidden")
    call SetItemPosition(potion, -300, 50)
    call Assert(IsItemVisible(potion) and GetItemX(potion) == -300 and GetItemY(potion) == 50, "moving shows it")
    call RemoveItem(potion)
    call Same(GetItemTypeId(potion), 0, "removed")
    call Assert(CreateItem(-1, 0, 0) == null, "no id")
endfunction

function test_a_seventh_item_stays_on_the_ground takes nothing returns nothing
    local unit hero = Spawn(0, 'Hpal', 0, 0)
    local integer held = 0
    loop
        exitwhen UnitAddItemById(hero, 'phea') == null
        set held = held + 1
    endloop
    call Same(held, UnitInventorySize(hero), "held")
    call Same(held, 6, "slots")
    call EnumItemsInRect(Rect(-200, -200, 200, 200), null, function Count)
    call Same(fired, 1, "on the ground")
    call Assert(UnitAddItem(hero, UnitItemInSlot(hero, 5)), "one that it has")
    call Assert(UnitItemInSlot(hero, 6) == null and UnitItemInSlot(hero, -1) == null, "no such slot")
endfunction

function test_slots_can_be_chosen_and_swapped takes nothing returns nothing
    local unit hero = Spawn(0, 'Hpal', 0, 0)
    local item first = UnitAddItemById(hero, 'phea')
    call Assert(UnitAddItemToSlotById(hero, 'pman', 3) and not UnitAddItemToSlotById(hero, 'pman', 3), "slot 3")
    call Assert(UnitDropItemSlot(hero, first, 3) and not UnitDropItemSlot(hero, first, 6), "swapped")
    call Same(GetItemTypeId(UnitItemInSlot(hero, 0)), 'pman', "slot 0")
    call Assert(IsItemOwned(first) and GetItemPlayer(first) == Player(0), "carried")
    call Assert(UnitRemoveItemFromSlot(hero, 3) == first and not UnitHasItem(hero, first), "dropped")
endfunction

function test_an_inventory_comes_and_goes_with_its_ability takes nothing returns nothing
    local unit u = Spawn(0, 'hfoo', 0, 0)
    local item potion = CreateItem('phea', 500, 0)
    call Assert(not UnitAddItem(u, potion), "no inventory")
    call UnitAddAbility(u, 'AInv')
    call Assert(UnitAddItem(u, potion), "taken")
    call UnitRemoveAbility(u, 'AInv')
    call Assert(not IsItemOwned(potion) and Gap(u, GetItemX(potion), GetItemY(potion)) < 64, "dropped at its feet")
endfunction

function test_a_hero_dies_with_what_is_not_marked_to_drop takes nothing returns nothing
    local unit hero = Spawn(0, 'Hpal', 0, 0)
    local item kept = UnitAddItemById(hero, 'phea')
    local item flag = UnitAddItemById(hero, 'pman')
    call SetItemDropOnDeath(flag, true)
    call KillUnit(hero)
    call Assert(UnitHasItem(hero, kept) and not IsItemOwned(flag), "kept and dropped")
    call Assert(not UnitAddItem(hero, flag), "the dead take nothing")
endfunction

function test_a_power_up_is_used_up takes nothing returns nothing
    local unit hero = Spawn(0, 'Hpal', 0, 0)
    local item coins = CreateItem('gold', 400, 0)
    call Assert(IsItemPowerup(coins) and IsItemIdPowerup('gold') and not IsItemIdSellable('gold'), "its type")
    call TriggerRegisterUnitEvent(Counter(), hero, EVENT_UNIT_PICKUP_ITEM)
    call IssueTargetOrder(hero, "smart", coins)
    call Wait(3)
    call Assert(fired == 1 and UnitItemInSlot(hero, 0) == null and GetItemTypeId(coins) == 0, "picked up and gone")
endfunction

function test_items_are_carried_to_where_they_are_handed_over takes nothing returns nothing
    local unit giver = Spawn(0, 'Hpal', 0, 0)
    local unit taker = Spawn(0, 'Hamg', 0, 800)
    local item gift = UnitAddItemById(giver, 'phea')
    local item litter = UnitAddItemById(giver, 'pman')
    call Assert(UnitDropItemTarget(giver, gift, taker) and UnitHasItem(giver, gift), "on its way")
    call Wait(4)
    call Assert(UnitHasItem(taker, gift), "given")
    call SetItemDroppable(litter, false)
    call Assert(not UnitDropItemPoint(giver, litter, 600, 600), "undroppable")
    call SetItemDroppable(litter, true)
    call UnitDropItemPoint(giver, litter, 600, 600)
    call Wait(4)
    call Assert(not IsItemOwned(litter) and GetItemX(litter) == 600, "dropped")
endfunction

function test_an_item_can_be_destroyed takes nothing returns nothing
    local unit u = Spawn(0, 'hfoo', 0, 0)
    local item potion = CreateItem('phea', 100, 0)
    call TriggerRegisterDeathEvent(Counter(), potion)
    call SetItemInvulnerable(potion, true)
    call Assert(not IssueTargetOrder(u, "attack", potion), "invulnerable")
    call SetItemInvulnerable(potion, false)
    call IssueTargetOrder(u, "attack", potion)
    call Wait(12)
    call Same(fired, 1, "deaths")
endfunction

function test_random_choices_fit_the_request takes nothing returns nothing
    local item chosen = CreateItem(ChooseRandomItemEx(ITEM_TYPE_PERMANENT, 3), 0, 0)
    call Assert(GetItemLevel(chosen) == 3 and GetItemType(chosen) == ITEM_TYPE_PERMANENT, "an item")
    call Assert(ChooseRandomItem(-1) != 0 and ChooseRandomItem(99) == 0, "any level, and none")
    set subject = Spawn(0, ChooseRandomCreep(3), 0, 0)
    call Assert(GetUnitLevel(subject) == 3 and GetUnitRace(subject) == ConvertRace(8), "a creep")
endfunction

function test_a_pool_follows_its_weights takes nothing returns nothing
    local itempool pool = CreateItemPool()
    local unitpool units = CreateUnitPool()
    local integer draws = 0
    call Assert(PlaceRandomItem(pool, 0, 0) == null, "empty")
    call ItemPoolAddItemType(pool, 'phea', 1)
    call ItemPoolAddItemType(pool, 'pman', 3)
    call ItemPoolAddItemType(pool, 'stwp', 100)
    call ItemPoolRemoveItemType(pool, 'stwp')
    loop
        exitwhen draws == 400
        if GetItemTypeId(PlaceRandomItem(pool, 0, 0)) == 'phea' then
            call Count()
        endif
        set draws = draws + 1
    endloop
    call Near(fired, 100, 30, "a quarter")
    call UnitPoolAddUnitType(units, 'hfoo', 0.5)
    call Same(GetUnitTypeId(PlaceRandomUnit(units, Player(0), 0, 0, 0)), 'hfoo', "a unit")
    call DestroyUnitPool(units)
    call Assert(PlaceRandomUnit(units, Player(0), 0, 0, 0) == null, "destroyed")
endfunction
