globals
    integer drops = 0
    boolean wasCarried = false
endglobals

function DropAgain takes nothing returns nothing
    set drops = drops + 1
    set wasCarried = UnitHasItem(GetTriggerUnit(), GetManipulatedItem())
    call RemoveItem(GetManipulatedItem())
endfunction

function test_a_dropped_item_is_still_carried_in_its_event_and_can_be_removed_there takes nothing returns nothing
    local unit hero = CreateUnit(Player(0), 'Hpal', 0, 0, 0)
    local item potion = UnitAddItemById(hero, 'phea')
    local trigger listener = CreateTrigger()
    call TriggerRegisterUnitEvent(listener, hero, EVENT_UNIT_DROP_ITEM)
    call TriggerAddAction(listener, function DropAgain)
    call UnitRemoveItem(hero, potion)
    call Assert(wasCarried, "the event sees it carried")
    call Assert(drops == 1, "removing it there is no second drop")
    call Assert(UnitItemInSlot(hero, 0) == null and GetItemTypeId(potion) == 0, "it is gone")
endfunction
