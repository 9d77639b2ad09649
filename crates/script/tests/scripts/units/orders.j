// Orders to units and to groups.

function test_order_strings takes nothing returns nothing
    call Same(OrderId("ThunderBolt"), 852095, "any case")
    call Same(OrderId("forkedlightning") - OrderId("elementalfury"), 1, "neighbours")
    call Same(OrderId("battleroar"), 852599, "battle roar")
    call Same(OrderId("no such") + OrderId(null), 0, "unknown")
    call Assert(OrderId2String(852600) == "channel" and OrderId2String(851973) == null, "and back")
endfunction

function test_a_refused_order_changes_nothing takes nothing returns nothing
    local unit u = Spawn(0, 'hfoo', 0, 0)
    call TriggerRegisterUnitEvent(Counter(), u, EVENT_UNIT_ISSUED_POINT_ORDER)
    call Assert(IssuePointOrderByIdLoc(u, OrderId("move"), Location(300, 0)), "accepted")
    call Assert(not IssuePointOrder(u, "blizzard", 0, 0) and not IssueImmediateOrder(u, "dance"), "unknown")
    call Assert(not IssueTargetOrder(u, "attack", null) and not IssueTargetOrder(u, "attack", Statue(1, 'hgry', 0, 200)), "no target")
    call Wait(2)
    call Near(GetUnitX(u), 300, 20, "went on")
    call Same(fired, 1, "events")
    call Same(GetUnitCurrentOrder(u), 0, "idle")
endfunction

function test_queued_orders_run_in_turn takes nothing returns nothing
    local unit u = Spawn(0, 'hfoo', 0, 0)
    call BlzQueuePointOrderById(u, OrderId("move"), 500, 0)
    call BlzQueuePointOrderById(u, OrderId("move"), 500, 500)
    call Same(BlzGetUnitOrderCount(u), 2, "orders")
    call Wait(1.5)
    call Near(GetUnitY(u), 0, 20, "first leg")
    call Wait(3)
    call Near(Gap(u, 500, 500), 0, 20, "second leg")
endfunction

function CountMover takes nothing returns nothing
    if GetUnitCurrentOrder(GetEnumUnit()) == OrderId("move") then
        call Count()
    endif
endfunction

function test_a_group_order_reaches_twelve_units takes nothing returns nothing
    local group army = CreateGroup()
    call Assert(not GroupImmediateOrder(army, "stop"), "nobody")
    loop
        exitwhen BlzGroupGetSize(army) == 14
        call GroupAddUnit(army, Spawn(0, 'hfoo', 0, 0))
    endloop
    call Assert(GroupPointOrder(army, "move", 2000, 0), "accepted")
    call ForGroup(army, function CountMover)
    call GroupImmediateOrderById(army, OrderId("stop"))
    call ForGroup(army, function CountMover)
    call Same(fired, 12, "movers")
endfunction
