// How each race builds, and gathering.

function Gold takes integer owner returns integer
    return GetPlayerState(Player(owner), PLAYER_STATE_RESOURCE_GOLD)
endfunction

function Lumber takes nothing returns integer
    return GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER)
endfunction

// Returns the worker, and leaves the unfinished building in `subject`.
function Begin takes integer kind, integer building returns unit
    local unit worker = Spawn(0, kind, -100, 0)
    call Fund(0, 100)
    call TriggerRegisterPlayerUnitEvent(Counter(), Player(0), EVENT_PLAYER_UNIT_CONSTRUCT_FINISH, null)
    call Assert(IssueBuildOrderById(worker, building, 0, 0), "ordered")
    call Wait(0.2)
    call Assert(Living(0, building) == 1 and Gold(0) == 0 and fired == 0, "founded")
    return worker
endfunction

function test_a_peon_works_inside_and_then_goes_on takes nothing returns nothing
    local unit worker = Begin('o001', 'h000')
    call Assert(IsUnitHidden(worker), "inside")
    call Assert(not IssueTargetOrder(Spawn(0, 'hpea', 0, 200), "repair", subject), "it takes no helper")
    call BlzQueuePointOrderById(worker, OrderId("move"), -2000, 0)
    call Wait(0.5)
    call Assert(fired == 1 and Lost(subject) < 0.1 and not IsUnitHidden(worker), "finished")
    call Same(GetUnitCurrentOrder(worker), OrderId("move"), "its next order")
endfunction

function test_a_wisp_becomes_an_ancient takes nothing returns nothing
    local unit worker = Begin('e001', 'e000')
    call Wait(0.5)
    call Assert(fired == 1 and Dead(worker), "used up")
    call Same(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_USED), 0, "food")
endfunction

function test_a_wisp_comes_out_of_anything_else takes nothing returns nothing
    local unit worker = Begin('e001', 'h000')
    call Wait(0.5)
    call Assert(fired == 1 and not Dead(worker) and not IsUnitHidden(worker), "out again")
endfunction

function test_cancelling_refunds_and_frees_the_worker takes nothing returns nothing
    local unit worker = Begin('e001', 'e000')
    call IssueImmediateOrderById(subject, 851976)
    call Wait(0.2)
    call Assert(Gold(0) == 75 and Dead(subject) and not Dead(worker) and not IsUnitHidden(worker), "cancelled")
endfunction

function test_an_acolyte_summons_on_blight_and_is_free takes nothing returns nothing
    local unit worker = Spawn(0, 'u001', 0, 600)
    call Assert(not IssueBuildOrderById(worker, 'u000', 0, 0), "without blight")
    call SetBlight(Player(0), 0, 0, 300, true)
    set worker = Begin('u001', 'u000')
    call Assert(not IsUnitHidden(worker) and GetUnitCurrentOrder(worker) == 0, "free")
    call Wait(0.5)
    call Same(fired, 1, "finished")
endfunction

function test_a_mine_is_worked_until_it_collapses takes nothing returns nothing
    local unit mine = Spawn(PLAYER_NEUTRAL_PASSIVE, 'n000', 512, 0)
    local unit first = Spawn(0, 'h001', 330, 40)
    local unit second = Spawn(0, 'h001', 330, -40)
    call Spawn(0, 'h002', 64, 0)
    call Assert(IssueTargetOrder(first, "harvest", mine) and IssueTargetOrder(second, "smart", mine), "ordered")
    call Wait(0.15)
    call Assert(IsUnitHidden(first) and not IsUnitHidden(second), "one at a time")
    call Wait(1.5)
    call Assert(Gold(0) == 30 and Dead(mine), "all of it")
    call Same(GetPlayerState(Player(0), PLAYER_STATE_GOLD_GATHERED), 30, "the tally")
endfunction

function test_upkeep_and_taxes_take_their_shares takes nothing returns nothing
    local unit mine = Spawn(PLAYER_NEUTRAL_PASSIVE, 'n000', 512, 0)
    local unit worker = Spawn(0, 'h001', 330, 0)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_USED, 51)
    call SetPlayerTaxRate(Player(0), Player(1), PLAYER_STATE_RESOURCE_GOLD, 25)
    call IssueTargetOrder(worker, "harvest", mine)
    call Wait(0.5)
    call Assert(GetUnitCurrentOrder(worker) == 0 and not IssueImmediateOrder(worker, "returnresources"), "no depot")
    call Spawn(0, 'h002', 192, 0)
    call IssueImmediateOrder(worker, "returnresources")
    call Wait(0.15)
    call Assert(Gold(0) == 11 and Gold(1) == 3, "of 20, 14 are left to share")
endfunction

function test_lumber_is_cut_from_tree_after_tree takes nothing returns nothing
    local destructable first = CreateDestructable('LTlt', 256, 0, 0, 1, 0)
    local destructable second = CreateDestructable('LTlt', 256, 128, 0, 1, 0)
    local unit worker = Spawn(0, 'h001', 128, 48)
    call Spawn(0, 'h002', 0, 0)
    call SetPlayerTechResearched(Player(0), 'R000', 1)
    call SetDestructableLife(first, 4)
    call SetDestructableLife(second, 30)
    call IssueTargetOrder(worker, "smart", first)
    loop
        exitwhen Lumber() > 0 or GetUnitCurrentOrder(worker) == 0
        call Wait(0.05)
    endloop
    call Assert(Lumber() == 9 and Life(first) == 0 and Life(second) > 21, "one load, with the research")
endfunction

function test_a_wisp_leaves_its_tree_whole takes nothing returns nothing
    local destructable tree = CreateDestructable('LTlt', 128, 0, 0, 1, 0)
    call IssueTargetOrder(Spawn(0, 'e001', 0, 0), "harvest", tree)
    call Wait(0.7)
    call Assert(Lumber() == 8 and Life(tree) == GetDestructableMaxLife(tree), "two intervals")
endfunction

function test_a_wood_is_cut_back_and_not_tunnelled_into takes nothing returns nothing
    local destructable first = CreateDestructable('LTlt', 256, 0, 0, 1, 0)
    local destructable behind = CreateDestructable('LTlt', 384, 0, 0, 1, 0)
    local destructable beside = CreateDestructable('LTlt', 256, 192, 0, 1, 0)
    call Spawn(0, 'h002', 0, 0)
    call SetDestructableLife(first, 1)
    call IssueTargetOrder(Spawn(0, 'h001', 128, 48), "smart", first)
    call Wait(1)
    call Assert(Life(beside) < Life(behind) and Life(behind) == GetDestructableMaxLife(behind), "the nearer to home")
endfunction

function test_a_gold_depot_keeps_its_distance_from_a_mine takes nothing returns nothing
    local unit worker = Spawn(0, 'h003', 0, 400)
    call Spawn(PLAYER_NEUTRAL_PASSIVE, 'n000', 0, 0)
    call Assert(not IssueBuildOrderById(worker, 'h002', 640, 0), "too close")
    call Assert(IssueBuildOrderById(worker, 'h002', 768, 0), "far enough")
    call Assert(IssueBuildOrderById(worker, 'h000', 640, 0), "it takes no gold")
endfunction
