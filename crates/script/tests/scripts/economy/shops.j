// Buying and pawning.

globals
    unit shop = null
    unit hero = null
endglobals

function Gold takes nothing returns integer
    return GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD)
endfunction

function Lumber takes nothing returns integer
    return GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER)
endfunction

function Open takes integer id returns nothing
    set shop = Spawn(PLAYER_NEUTRAL_PASSIVE, id, 0, 0)
    set hero = Spawn(0, 'H000', 400, 0)
    call Fund(0, 1000)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_CAP, 10)
endfunction

function Buy takes integer id returns boolean
    return IssueNeutralImmediateOrderById(Player(0), shop, id)
endfunction

function Watch takes integer owner, playerunitevent which, code action returns nothing
    local trigger t = CreateTrigger()
    call TriggerRegisterPlayerUnitEvent(t, Player(owner), which, null)
    call TriggerAddAction(t, action)
endfunction

function ItemSold takes nothing returns nothing
    call Assert(GetSellingUnit() == shop and GetTriggerUnit() == shop and GetBuyingUnit() == hero, "the parties")
    call Assert(not UnitHasItem(hero, GetSoldItem()), "not handed over yet")
    call Note(GetItemName(GetSoldItem()))
endfunction

function UnitSold takes nothing returns nothing
    call Assert(GetSellingUnit() == shop and GetBuyingUnit() == hero, "the parties")
    set subject = GetSoldUnit()
endfunction

function Pawned takes nothing returns nothing
    call Assert(GetSellingUnit() == hero and GetBuyingUnit() == shop and GetItemTypeId(GetSoldItem()) == 'I000', "the deal")
    call Count()
endfunction

function test_an_item_is_paid_for_and_handed_to_the_patron takes nothing returns nothing
    call Open('n000')
    call Watch(PLAYER_NEUTRAL_PASSIVE, EVENT_PLAYER_UNIT_SELL_ITEM, function ItemSold)
    call TriggerRegisterUnitEvent(Counter(), hero, EVENT_UNIT_PICKUP_ITEM)
    call Assert(Buy('I000') and Buy('I003') and not Buy('phea'), "only what it sells")
    call Assert(Gold() == 900 and Lumber() == 988 and fired == 2, "paid and picked up")
    call Assert(GetItemTypeId(UnitItemInSlot(hero, 0)) == 'I000' and GetHeroStr(hero, false) == 23, "carried, and read")
    call Traced("Healing SalveTome of Strength")
endfunction

function test_stock_runs_out_and_comes_back takes nothing returns nothing
    call Open('n000')
    call Assert(not Buy('I001'), "before its start")
    call Assert(Buy('I000') and Buy('I000') and not Buy('I000'), "two in stock")
    call Wait(0.6)
    call Assert(Buy('I000') and not Buy('I000'), "one delivery")
    call Assert(Buy('I001') and not Buy('I001'), "its first delivery")
endfunction

function test_what_stops_a_sale takes nothing returns nothing
    call Open('n000')
    call Assert(not Buy('I002'), "a requirement")
    call Fund(0, 89)
    call Assert(not Buy('I000'), "gold")
    call Fund(0, 1000)
    call SetUnitX(hero, 560)
    call Spawn(0, 'hfoo', 300, 0)
    call Assert(not Buy('I000'), "range, and a unit without an inventory")
    call SetUnitX(hero, 400)
    loop
        exitwhen UnitAddItemById(hero, 'rat6') == null
    endloop
    call Assert(not Buy('I000') and Gold() == 1000 and Buy('I003'), "a full inventory, but not for a power-up")
endfunction

function test_the_nearest_is_the_patron_until_one_is_chosen takes nothing returns nothing
    local unit nearer
    call Open('n000')
    set nearer = Spawn(0, 'H001', 0, 300)
    call Buy('I000')
    call Assert(IssueNeutralTargetOrder(Player(0), shop, "neutralinteract", hero), "chosen")
    call Assert(not IssueNeutralTargetOrder(Player(1), shop, "smart", hero), "not by another player")
    call Buy('I000')
    call Assert(UnitItemInSlot(nearer, 0) != null and UnitItemInSlot(hero, 0) != null, "one each")
endfunction

function test_pawning_pays_by_the_charge takes nothing returns nothing
    local item salve
    call Open('n000')
    call Watch(0, EVENT_PLAYER_UNIT_PAWN_ITEM, function Pawned)
    set salve = UnitAddItemById(hero, 'I000')
    call SetItemCharges(salve, 2)
    call SetItemPawnable(salve, false)
    call Assert(not UnitDropItemTarget(hero, salve, shop), "unpawnable")
    call SetItemPawnable(salve, true)
    call UnitDropItemTarget(hero, salve, shop)
    call Wait(0.3)
    call Assert(Gold() == 1024 and Lumber() == 1003 and fired == 1 and GetItemTypeId(salve) == 0, "sold")
endfunction

function test_scripts_stock_shops takes nothing returns nothing
    call Open('n000')
    call AddItemToStock(shop, 'rde1', 1, 1)
    call AddItemToAllStock('rde2', 2, 2)
    call Assert(Buy('rde1') and not Buy('rde1') and Buy('rde2'), "as stocked")
    call RemoveItemFromAllStock('rde2')
    call Assert(not Buy('rde2'), "removed")
    call SetItemTypeSlots(shop, 1)
    call AddItemToStock(shop, 'rst1', 1, 1)
    call AddItemToStock(shop, 'rag1', 1, 1)
    call Assert(not Buy('rst1') and Buy('rag1'), "one slot")
endfunction

function test_scripts_stock_units takes nothing returns nothing
    call Open('n001')
    call SetAllUnitTypeSlots(1)
    call AddUnitToAllStock('hfoo', 1, 1)
    call AddUnitToStock(shop, 'hpea', 2, 2)
    call Assert(not Buy('hfoo') and IssueNeutralImmediateOrder(Player(0), shop, "peasant"), "one slot")
    call RemoveUnitFromStock(shop, 'hpea')
    call Assert(not Buy('hpea'), "removed")
endfunction

function test_units_are_hired takes nothing returns nothing
    call Open('n001')
    call Watch(PLAYER_NEUTRAL_PASSIVE, EVENT_PLAYER_UNIT_SELL, function UnitSold)
    call Assert(Buy('h000') and Gold() == 930 and Lumber() == 991, "paid")
    call Assert(GetOwningPlayer(subject) == Player(0) and Gap(subject, 200, 0) < 100, "on the buyer's side")
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_CAP, 5)
    call Assert(not Buy('h000'), "food")
endfunction

function test_heroes_take_tokens_and_keep_to_limits takes nothing returns nothing
    call Open('n001')
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_HERO_TOKENS, 1)
    call SetPlayerTechMaxAllowed(Player(0), 'H000', 1)
    call SetPlayerTechMaxAllowed(Player(0), 'HERO', 3)
    call Assert(not Buy('H000') and Buy('H001') and Gold() == 1000, "the token")
    call Assert(Buy('H001') and Gold() == 800 and not Buy('H001'), "the price, then the limit")
endfunction

function test_a_tavern_revives_at_once takes nothing returns nothing
    local unit fallen = Spawn(0, 'H001', 2000, 0)
    call Open('n001')
    call SetHeroLevel(fallen, 3, false)
    call KillUnit(fallen)
    call Wait(0.3)
    call Assert(IssueNeutralTargetOrder(Player(0), shop, "awaken", fallen), "ordered")
    call Assert(Gold() == 760 and Lumber() == 940 and Gap(fallen, 0, 0) < 400, "paid, and there")
    call Near(Life(fallen), Lost(fallen), 0.1, "half its life")
endfunction

function test_a_shop_without_a_counter_serves_its_owner_alone takes nothing returns nothing
    call Open('n001')
    call Fund(1, 1000)
    set shop = Spawn(0, 'n002', 0, 2048)
    call Assert(not IssueNeutralImmediateOrderById(Player(1), shop, 'I001'), "another player")
    call Assert(IssueImmediateOrderById(shop, 'h000') and Living(0, 'h000') == 1, "a unit")
    call Assert(Buy('I001'), "what it makes has no start delay")
    call EnumItemsInRect(Rect(-200, 1800, 200, 2300), null, function Count)
    call Same(fired, 1, "items beside it")
endfunction

function Stacked takes nothing returns nothing
    call Assert(BlzGetStackingItemTarget() == UnitItemInSlot(hero, 0), "the stack")
    call Note(I2S(BlzGetStackingItemTargetPreviousCharges()) + "," + I2S(GetItemCharges(BlzGetStackingItemSource())) + " ")
endfunction

function PickedUp takes nothing returns nothing
    if not BlzGetManipulatedItemWasAbsorbed() then
        call Note("kept ")
    elseif BlzGetAbsorbingItem() == UnitItemInSlot(hero, 0) then
        call Note("absorbed ")
    else
        call Note("used ")
    endif
endfunction

function test_charges_stack_up_to_a_size takes nothing returns nothing
    call Open('n000')
    call Watch(0, EVENT_PLAYER_UNIT_STACK_ITEM, function Stacked)
    call Watch(0, EVENT_PLAYER_UNIT_PICKUP_ITEM, function PickedUp)
    call AddItemToStock(shop, 'I004', 1, 1)
    call UnitAddItemById(hero, 'I004')
    call Buy('I004')
    call UnitAddItemById(hero, 'I004')
    call Buy('I003')
    call Traced("kept 3,0 absorbed 6,2 kept used ")
    call Same(GetItemCharges(UnitItemInSlot(hero, 0)) * 10 + GetItemCharges(UnitItemInSlot(hero, 1)), 72, "charges")
endfunction

function test_the_other_forms_of_the_orders takes nothing returns nothing
    local integer drop = OrderId("dropitem")
    local integer choose = OrderId("neutralinteract")
    local unit other
    call Open('n001')
    set other = Spawn(0, 'H001', 400, 120)
    call SetUnitTypeSlots(shop, 2)
    call AddUnitToStock(shop, 'hpea', 5, 5)
    call Assert(IssueNeutralTargetOrderById(Player(0), shop, choose, other) and BlzQueueNeutralTargetOrderById(Player(0), shop, choose, hero), "patrons")
    call Assert(BlzQueueNeutralImmediateOrderById(Player(0), shop, 'hpea') and Living(0, 'hpea') == 1, "hired")
    call RemoveUnitFromAllStock('hpea')
    call Assert(not Buy('hpea'), "removed")
    call IssueInstantTargetOrderById(hero, drop, other, UnitAddItemById(hero, 'rat6'))
    call BlzQueueInstantTargetOrderById(hero, drop, other, UnitAddItemById(hero, 'rat6'))
    call Wait(0.1)
    call Same(UnitInventoryCount(other), 2, "given")
    call IssueInstantPointOrder(other, "dropitem", 400, 150, UnitItemInSlot(other, 0))
    call Wait(0.1)
    call IssueInstantPointOrderById(other, drop, 400, 150, UnitItemInSlot(other, 1))
    call Wait(0.1)
    call Same(UnitInventoryCount(other), 0, "dropped")
endfunction
