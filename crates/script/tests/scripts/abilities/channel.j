// Channel, and Summon Water Elemental.

function test_its_data_picks_the_order_and_the_aim takes nothing returns nothing
    local unit caster = Spawn(0, 'h000', 0, 0)
    local unit immune = Statue(0, 'hspt', 200, 0)
    call Assert(not IssuePointOrder(caster, "acidbomb", 200, 0) and not IssueTargetOrder(caster, "acidbomb", immune), "neither")
    call Assert(IssuePointOrder(caster, "roar", 200, 0) and IssueTargetOrder(caster, "roar", immune), "a universal spell")
    call Assert(IssueImmediateOrder(caster, "channel"), "the stock order")
endfunction

function test_it_finishes_after_its_follow_through takes nothing returns nothing
    local unit caster = Spawn(0, 'h000', 0, 0)
    call TriggerRegisterUnitEvent(Counter(), caster, EVENT_UNIT_SPELL_FINISH)
    call IssueTargetOrder(caster, "acidbomb", Statue(0, 'hfoo', 200, 0))
    call Wait(0.4)
    call Assert(fired == 0 and GetUnitState(caster, UNIT_STATE_MANA) == 70, "paid, and still at it")
    call Wait(0.2)
    call Same(fired, 1, "finished")
endfunction

function test_elementals_come_and_go takes nothing returns nothing
    call IssueImmediateOrder(Spawn(0, 'h000', 0, 0), "waterelemental")
    call Wait(0.1)
    call Same(Living(0, 'hpea'), 2, "summoned")
    call Wait(0.3)
    call Same(Living(0, 'hpea'), 0, "expired")
endfunction
