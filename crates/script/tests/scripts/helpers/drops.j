// Random distributions and item drops.

function test_a_distribution_follows_its_weights takes nothing returns nothing
    local integer draw = 0
    call RandomDistReset()
    call Same(RandomDistChoose(), -1, "empty")
    call RandomDistAddItem(1, 25)
    call RandomDistAddItem(5000, 0)
    call RandomDistAddItem(0, 75)
    loop
        exitwhen draw >= 1000
        set fired = fired + RandomDistChoose()
        set draw = draw + 1
    endloop
    call Near(fired, 250, 60, "a quarter of the draws")
endfunction

function test_a_drop_lands_near_the_unit takes nothing returns nothing
    local unit creep = Statue(0, 'hfoo', 500, 500)
    local item dropped = UnitDropItem(creep, 'stwp')
    call Assert(dropped != null and Gap(creep, GetItemX(dropped), GetItemY(dropped)) < 100, "near")
    call Assert(UnitDropItem(creep, -1) == null, "-1 drops nothing")
endfunction

function test_stock_is_picked_from_what_has_dropped takes nothing returns nothing
    set bj_stockAllowedCharged[3] = true
    call Wait(bj_STOCK_RESTOCK_INITIAL_DELAY + 1)
    call Assert(bj_stockPickedItemType == ITEM_TYPE_CHARGED and bj_stockPickedItemLevel == 3, "the only candidate")
endfunction
