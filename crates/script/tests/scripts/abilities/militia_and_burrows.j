// Workers that take up arms, or shelter in a burrow.

function Foe takes real x, real y returns unit
    return Statue(1, 'xmag', x, y)
endfunction

function At takes unit u, string order, unit target returns nothing
    call Assert(IssueTargetOrder(u, order, target), order)
    call Wait(0.15)
endfunction

function Do takes unit u, string order returns nothing
    call Assert(IssueImmediateOrder(u, order), order)
    call Wait(0.15)
endfunction

function test_a_worker_arms_at_the_hall_for_a_while takes nothing returns nothing
    local unit u = Spawn(0, 'xman', -450, 0)
    call Assert(not IssueImmediateOrder(u, "militia"), "no hall")
    call Spawn(0, 'xhal', 0, 0)
    call Do(u, "militia")
    call Same(GetUnitTypeId(u), 'xman', "on its way")
    call Wait(0.7)
    call Same(GetUnitTypeId(u), 'xmil', "armed")
    call Wait(0.9)
    call Same(GetUnitTypeId(u), 'xman', "a worker again")
endfunction

function test_the_bell_calls_those_in_earshot_and_sends_them_back takes nothing returns nothing
    local unit hall = Spawn(0, 'xhal', 0, 0)
    local unit near = Spawn(0, 'xman', -150, 0)
    local unit far = Spawn(0, 'xman', -900, 0)
    call Do(hall, "townbellon")
    call Same(GetUnitTypeId(near), 'xmil', "near")
    call Do(hall, "townbelloff")
    call Same(GetUnitTypeId(near), 'xman', "sent back")
    call Assert(Gap(far, -900, 0) < 50, "out of earshot")
endfunction

function test_a_burrow_shoots_only_while_it_is_manned takes nothing returns nothing
    local unit burrow = Spawn(0, 'xbur', 0, 0)
    local unit a = Spawn(0, 'xman', -200, 0)
    local unit b = Spawn(0, 'xman', -200, 100)
    local unit c = Spawn(0, 'xman', -600, 0)
    local unit foe = Foe(400, 0)
    call Assert(not IssueTargetOrder(burrow, "attack", foe), "empty")
    call Do(burrow, "battlestations")
    call Wait(0.3)
    call Assert(IsUnitLoaded(a) and IsUnitLoaded(b) and not IsUnitLoaded(c), "the nearest two")
    call At(burrow, "attack", foe)
    call Wait(0.55)
    call Near(Lost(foe), 20, 0.1, "two shots at twice the pace")
    call Do(burrow, "standdown")
    call Wait(0.25)
    call Assert(not IsUnitLoaded(a) and not IssueTargetOrder(burrow, "attack", foe), "empty again")
endfunction
