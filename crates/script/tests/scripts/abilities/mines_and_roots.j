// Haunted and entangled mines, and Ancients that walk.

function Gold takes nothing returns integer
    return GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD)
endfunction

function test_a_mine_is_haunted_and_comes_back_with_what_is_left takes nothing returns nothing
    local unit mine = Spawn(PLAYER_NEUTRAL_PASSIVE, 'ngol', 256, 0)
    local unit acolyte = Spawn(0, 'uaco', 0, 0)
    call Fund(0, 1000)
    call SetResourceAmount(mine, 500)
    call Assert(not IssueBuildOrderById(acolyte, 'ugol', -900, 0), "no mine there")
    call Assert(IssueTargetOrderById(acolyte, 'ugol', mine), "the order")
    call Wait(0.9)
    call Same(Living(0, 'ugol'), 1, "haunted")
    call Assert(IsUnitHidden(mine) and Gap(subject, GetUnitX(mine), GetUnitY(mine)) < 1, "on the mine")
    call Fund(0, 0)
    call IssueTargetOrder(acolyte, "smart", subject)
    call Wait(0.7)
    call Assert(Gold() > 0 and ModuloInteger(Gold(), 7) == 0, "gold")
    call KillUnit(subject)
    call Wait(0.3)
    call Assert(not IsUnitHidden(mine), "uncovered")
    call Same(GetResourceAmount(mine), 500 - Gold(), "what is left")
endfunction

function test_a_haunted_mine_pays_by_the_places_that_are_filled takes nothing returns nothing
    local unit mine = CreateBlightedGoldmine(Player(0), 256, 0, 270)
    local unit extra = Spawn(0, 'uaco', 60, -80)
    call IssueTargetOrder(Spawn(0, 'uaco', 60, 0), "harvest", mine)
    call Wait(0.2)
    call Fund(0, 0)
    call Wait(0.4)
    call Same(Gold(), 14, "one of two")
    call IssueTargetOrder(Spawn(0, 'uaco', 60, 80), "harvest", mine)
    call Wait(0.2)
    call IssueTargetOrder(extra, "harvest", mine)
    call Fund(0, 0)
    call Wait(0.4)
    call Same(Gold(), 28, "both")
    call Same(GetUnitCurrentOrder(extra), 0, "no room for a third")
    call KillUnit(mine)
    call Same(Living(PLAYER_NEUTRAL_PASSIVE, 'ngol'), 1, "a plain mine is left")
endfunction

function test_a_wisp_works_an_entangled_mine_until_it_is_empty takes nothing returns nothing
    local unit mine = Spawn(PLAYER_NEUTRAL_PASSIVE, 'ngol', 512, 0)
    local unit wisp = Spawn(0, 'ewsp', 330, 0)
    call Fund(0, 0)
    call SetResourceAmount(mine, 50)
    call Assert(IssueTargetOrder(Spawn(0, 'xtre', 0, 0), "entangleinstant", mine), "the order")
    call Same(Living(0, 'egol'), 1, "entangled")
    call IssueTargetOrder(wisp, "smart", subject)
    call Wait(0.3)
    call Assert(IsUnitLoaded(wisp), "inside")
    call Wait(1)
    call Same(Gold(), 50, "gold")
    call Assert(Dead(mine) and not IsUnitHidden(wisp), "collapsed")
endfunction

function test_wisps_come_out_on_order takes nothing returns nothing
    local unit wisp = Spawn(0, 'ewsp', 330, 0)
    call IssueTargetOrder(Spawn(0, 'xtre', 0, 0), "entangleinstant", Spawn(PLAYER_NEUTRAL_PASSIVE, 'ngol', 512, 0))
    call Living(0, 'egol')
    call IssueTargetOrder(wisp, "smart", subject)
    call Wait(0.3)
    call Assert(IssueImmediateOrder(subject, "unloadallinstant") and IsUnitHidden(wisp), "the order")
    call Wait(0.5)
    call Assert(not IsUnitHidden(wisp), "out")
endfunction

function test_an_uprooted_tree_lets_go_of_its_mine takes nothing returns nothing
    local unit mine = Spawn(PLAYER_NEUTRAL_PASSIVE, 'ngol', 512, 0)
    local unit tree = Spawn(0, 'xtre', 0, 0)
    call Assert(not IssueTargetOrder(tree, "entangle", Spawn(PLAYER_NEUTRAL_PASSIVE, 'ngol', -1536, 0)), "too far")
    call IssueTargetOrder(tree, "entangle", mine)
    call Wait(0.3)
    call Same(Living(0, 'egol'), 1, "entangled")
    call IssueImmediateOrder(tree, "unroot")
    call Wait(0.7)
    call Assert(Living(0, 'egol') == 0 and not IsUnitHidden(mine), "let go")
    call IssuePointOrder(tree, "root", 0, 0)
    call Wait(0.5)
    call Same(Living(0, 'egol'), 1, "entangled again by itself")
endfunction

function test_an_ancient_walks_and_fights_only_when_uprooted takes nothing returns nothing
    local unit tree = Spawn(0, 'xtre', 0, 0)
    local unit foe = Statue(1, 'xmag', 0, 1500)
    call Fund(0, 1000)
    call Wait(0.1)
    call Assert(not IssuePointOrder(tree, "move", 256, 0) and not IssueTargetOrder(tree, "attack", foe), "rooted")
    call IssueImmediateOrder(tree, "unroot")
    call Wait(0.4)
    call Assert(IssueTargetOrder(tree, "attack", foe), "armed")
    call Assert(not IssueImmediateOrderById(tree, 'ewsp'), "it trains nothing")
    call Assert(IssuePointOrder(tree, "root", 256, 0), "the order")
    call Wait(1.5)
    call Near(Gap(tree, 256, 0), 0, 1, "moved")
    call Assert(IssueImmediateOrderById(tree, 'ewsp'), "it trains again")
    call Assert(not IssueImmediateOrder(tree, "unroot"), "busy")
endfunction
