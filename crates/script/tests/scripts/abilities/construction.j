// Human construction. The shed h0sh takes 20 s, and each helper h0wk adds the whole of that speed.
function Gold takes nothing returns integer
    return GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD)
endfunction

function Food takes nothing returns integer
    return GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_CAP)
endfunction

function Started takes nothing returns nothing
    set subject = GetConstructingStructure()
    call Note("s")
endfunction

function Finished takes nothing returns nothing
    call Assert(GetConstructedStructure() == subject, "the finished building")
    call Note("f")
endfunction

function Cancelled takes nothing returns nothing
    call Assert(GetCancelledStructure() == subject, "the cancelled building")
    call IssueImmediateOrderById(subject, 851976)
    call Note("c")
endfunction

function Watch takes playerunitevent what, code action returns nothing
    local trigger t = CreateTrigger()
    call TriggerRegisterPlayerUnitEvent(t, Player(0), what, null)
    call TriggerAddAction(t, action)
endfunction

function Builder takes integer id returns unit
    call Fund(0, 1000)
    call Watch(EVENT_PLAYER_UNIT_CONSTRUCT_START, function Started)
    call Watch(EVENT_PLAYER_UNIT_CONSTRUCT_FINISH, function Finished)
    call Watch(EVENT_PLAYER_UNIT_CONSTRUCT_CANCEL, function Cancelled)
    return Spawn(0, id, 0, 0)
endfunction

// Returns once the foundation is laid. The building is then `subject`.
function Found takes unit worker, integer id returns unit
    set subject = null
    call Assert(IssueBuildOrderById(worker, id, 384, 0), "the build order was refused")
    loop
        exitwhen subject != null
        call Wait(0.025)
    endloop
    return worker
endfunction

// Stands east of the site, within reach.
function Helper takes integer owner, integer id, real y returns unit
    return CreateUnit(Player(owner), id, 490, y, 180)
endfunction

function test_a_peasant_walks_pays_and_builds takes nothing returns nothing
    local unit worker = Builder('hpea')
    call Assert(IssueBuildOrder(worker, "farm", 650, 20), "refused")
    call Same(GetUnitCurrentOrder(worker), 'hhou', "order on the way")
    call Wait(1)
    call Assert(subject == null and Gold() == 1000, "paid before arriving")
    call Wait(3)
    call Near(Gap(subject, 640, 0), 0, 0, "distance from the grid")
    call Same(Gold(), 920, "gold")
    call Same(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER), 980, "lumber")
    call Same(GetUnitCurrentOrder(worker), OrderId("repair"), "order at work")
    call Wait(33)
    call Traced("s")
    call Wait(2)
    call Traced("sf")
    call Near(Life(subject), 500, 0, "life")
    call Same(Gold(), 920, "gold at the end")
    call Same(GetUnitCurrentOrder(worker), 0, "order at the end")
endfunction

function test_a_type_is_a_point_order takes nothing returns nothing
    call Assert(IssuePointOrderById(Builder('hpea'), 'hhou', 256, 0), "refused")
    call Wait(2)
    call Same(GetUnitTypeId(subject), 'hhou', "type")
endfunction

function test_life_grows_from_a_tenth_and_the_first_builder_is_free takes nothing returns nothing
    call Found(Builder('h0wk'), 'h0sh')
    call Fund(0, 0)
    call TriggerRegisterUnitEvent(Counter(), subject, EVENT_UNIT_CONSTRUCT_FINISH)
    call Near(Life(subject), 100, 0.01, "life at the start")
    call Wait(10)
    call Near(Life(subject), 550, 10, "life halfway")
    call Wait(10.3)
    call Same(fired, 1, "finish events on the building")
endfunction

function test_damage_stays_and_is_repaired_afterwards takes nothing returns nothing
    call Found(Builder('h0wk'), 'h0sh')
    call Wait(10)
    call SetWidgetLife(subject, Life(subject) - 300)
    call Wait(10.3)
    call Traced("sf")
    call Near(Life(subject), 705, 10, "life when finished")
    call Wait(10)
    call Near(Life(subject), 1000, 0, "life")
    call Near(Gold(), 800 - 21, 1, "gold")
endfunction

function test_it_pauses_without_a_builder_and_resumes_by_repair takes nothing returns nothing
    local unit worker = Found(Builder('h0wk'), 'h0sh')
    call Wait(10)
    call KillUnit(worker)
    call Wait(30)
    call Near(Life(subject), 550, 10, "life while paused")
    call Assert(IssueTargetOrder(Helper(0, 'h0wk', 0), "smart", subject), "refused")
    call Wait(9.5)
    call Traced("s")
    call Wait(1)
    call Traced("sf")
    call Same(Gold(), 800, "gold, as the new builder is the first")
endfunction

function test_helpers_speed_it_up_for_a_price takes nothing returns nothing
    call Found(Builder('h0wk'), 'h0sh')
    call Wait(0.2)
    call IssueTargetOrder(Helper(0, 'h0wk', 30), "repair", subject)
    call IssueTargetOrder(Helper(0, 'h0wk', -30), "repair", subject)
    call Wait(6.3)
    call Traced("s")
    call Wait(0.6)
    call Traced("sf")
    call Near(Gold(), 800 - 2 * 100, 6, "gold")
endfunction

function test_a_stock_helper_adds_three_fifths takes nothing returns nothing
    call Found(Builder('hpea'), 'hhou')
    call Wait(0.2)
    call IssueTargetOrder(Helper(0, 'hpea', 0), "repair", subject)
    call Wait(21.3)
    call Traced("s")
    call Wait(0.8)
    call Traced("sf")
    call Near(Gold(), 920 - 12, 1, "gold")
endfunction

function test_a_helper_that_cannot_be_paid_leaves takes nothing returns nothing
    local unit worker = Found(Builder('h0wk'), 'h0sh')
    local unit other = Helper(0, 'h0wk', 0)
    call Wait(0.2)
    call Fund(0, 10)
    call IssueTargetOrder(other, "repair", subject)
    call Wait(3)
    call Same(GetUnitCurrentOrder(other), 0, "the helper's order")
    call Same(GetUnitCurrentOrder(worker), OrderId("repair"), "the builder's order")
endfunction

function test_a_row_without_a_helper_rate_builds_alone takes nothing returns nothing
    call Found(Builder('h0no'), 'h0sh')
    call Wait(1)
    call Assert(not IssueTargetOrder(Helper(0, 'h0no', 0), "repair", subject), "a helper was accepted")
    call Wait(19.3)
    call Traced("sf")
endfunction

function test_neither_an_ally_nor_a_peon_takes_over takes nothing returns nothing
    call RemoveUnit(Found(Builder('h0wk'), 'h0sh'))
    call SetPlayerAllianceStateBJ(Player(0), Player(1), bj_ALLIANCE_ALLIED_VISION)
    call SetPlayerAllianceStateBJ(Player(1), Player(0), bj_ALLIANCE_ALLIED_VISION)
    call Fund(1, 1000)
    call Assert(not IssueTargetOrder(Helper(1, 'hpea', 30), "repair", subject), "an ally")
    call Assert(not IssueTargetOrder(Helper(0, 'opeo', -30), "repair", subject), "a Peon")
    call IssueImmediateOrder(Helper(1, 'hpea', 100), "repairon")
    call Wait(5)
    call Near(Life(subject), 100, 0.01, "life")
endfunction

function test_an_unfinished_building_gives_no_food_and_no_tech takes nothing returns nothing
    local unit worker = Found(Builder('h0wk'), 'h0sh')
    call Same(Food(), 0, "food")
    call Same(GetPlayerTechCount(Player(0), 'h0sh', true), 0, "tech count")
    call Same(GetPlayerStructureCount(Player(0), false), 0, "finished buildings")
    call Same(GetPlayerStructureCount(Player(0), true), 1, "all buildings")
    call Assert(not IssueBuildOrderById(worker, 'h0tw', -384, 0), "the requirement was taken as met")
    call Wait(21)
    call Same(Food(), 9, "food when finished")
    call Assert(IssueBuildOrderById(worker, 'h0tw', -384, 0), "refused when finished")
endfunction

function test_typed_counts_tell_unfinished_buildings takes nothing returns nothing
    call Found(Builder('hpea'), 'hhou')
    call Same(GetPlayerTypedUnitCount(Player(0), "farm", true, true), 1, "with")
    call Same(GetPlayerTypedUnitCount(Player(0), "farm", false, true), 0, "without")
endfunction

function test_a_destroyed_site_takes_no_food_away takes nothing returns nothing
    local unit worker = Found(Builder('h0wk'), 'h0sh')
    call Spawn(0, 'hhou', 0, 640)
    call KillUnit(subject)
    call Wait(25)
    call Same(Food(), 6, "food")
    call Same(GetUnitCurrentOrder(worker), 0, "order")
    call Traced("s")
endfunction

function test_an_unfinished_tower_neither_attacks_nor_radiates takes nothing returns nothing
    local unit foe = Statue(1, 'hfoo', 700, 0)
    local unit worker
    call Spawn(0, 'h0sh', 0, 640)
    set worker = Found(Builder('h0wk'), 'h0tw')
    call Assert(not IssueTargetOrder(subject, "attack", foe), "the order was accepted")
    call Wait(9)
    call Assert(Lost(foe) == 0 and GetUnitAbilityLevel(worker, 'BHad') == 0, "it acted")
    call Wait(4)
    call Assert(Lost(foe) > 0 and GetUnitAbilityLevel(worker, 'BHad') == 1, "idle when finished")
endfunction

function test_what_is_refused_at_once takes nothing returns nothing
    local unit worker = Builder('hpea')
    call Spawn(0, 'hhou', 384, 0)
    call CreateDestructable('LTlt', -384, 0, 0, 1, 0)
    call SetTerrainPathable(16, 400, PATHING_TYPE_BUILDABILITY, false)
    call Assert(not IssueBuildOrderById(worker, 'hhou', 448, 0), "on a farm")
    call Assert(not IssueBuildOrderById(worker, 'hhou', -384, 0), "on a tree")
    call Assert(not IssueBuildOrderById(worker, 'hhou', 0, 384), "on unbuildable ground")
    call Assert(not IssueBuildOrderById(worker, 'obar', 0, -640), "not on its list")
    call Assert(not IssueBuildOrderById(worker, 'hbla', 0, -640), "without a Town Hall")
    call Assert(not IssueBuildOrderById(Spawn(0, 'uaco', 0, 100), 'usep', 0, -640), "off blight")
endfunction

function test_a_limit_counts_unfinished_buildings takes nothing returns nothing
    local unit worker = Found(Builder('h0wk'), 'h0sh')
    call SetPlayerTechMaxAllowed(Player(0), 'h0sh', 1)
    call Assert(not IssueBuildOrderById(worker, 'h0sh', -384, 0), "over the limit")
    call SetPlayerTechMaxAllowed(Player(0), 'h0sh', 2)
    call Assert(IssueBuildOrderById(worker, 'h0sh', -384, 0), "within the limit")
endfunction

function test_price_food_and_room_count_on_arrival takes nothing returns nothing
    local unit worker = Builder('h0wk')
    call IssueBuildOrderById(worker, 'h0fo', 384, 0)
    call Wait(3)
    call Assert(subject == null, "built without food")
    call IssueBuildOrderById(worker, 'h0sh', -384, 0)
    call Fund(0, 150)
    call Wait(5)
    call Assert(subject == null, "built without gold")
    call Fund(0, 1000)
    call IssueBuildOrderById(worker, 'h0sh', 384, 0)
    call Statue(1, 'hfoo', 384, 0)
    call Wait(5)
    call Assert(subject == null and Gold() == 1000, "built on an enemy")
    call Same(GetUnitCurrentOrder(worker), 0, "order")
endfunction

function test_own_units_make_way takes nothing returns nothing
    local unit worker = Builder('h0wk')
    local unit soldier = Spawn(0, 'hfoo', 50, 0)
    call IssueBuildOrderById(worker, 'h0sh', 0, 0)
    call Wait(22)
    call Traced("sf")
    call Assert(Gap(subject, 0, 0) == 0 and Gap(worker, 0, 0) > 64 and Gap(soldier, 0, 0) > 64, "overlap")
endfunction

function test_builds_queue takes nothing returns nothing
    local unit worker = Found(Builder('h0wk'), 'h0sh')
    call Assert(BlzQueueBuildOrderById(worker, 'h0sh', -384, 0), "refused")
    call Wait(45)
    call Traced("sfsf")
endfunction

function test_progress_can_be_set takes nothing returns nothing
    call RemoveUnit(Found(Builder('h0wk'), 'h0sh'))
    call UnitSetConstructionProgress(subject, 50)
    call Near(Life(subject), 550, 0.01, "life at half")
    call UnitSetConstructionProgress(subject, -5)
    call Near(Life(subject), 100, 0.01, "life at none")
    call UnitSetConstructionProgress(subject, 100)
    call UnitSetConstructionProgress(subject, 10)
    call Near(Life(subject), 1000, 0.01, "life when finished")
    call Same(Food(), 9, "food")
    call Traced("sf")
endfunction

function test_damage_lessens_the_refund takes nothing returns nothing
    call Found(Builder('h0wk'), 'h0sh')
    call SetWidgetLife(subject, Life(subject) / 2)
    call IssueImmediateOrderById(subject, 851976)
    call Same(Gold(), 875, "gold")
endfunction

function test_cancelling_refunds_three_quarters_once takes nothing returns nothing
    call Found(Builder('h0wk'), 'h0sh')
    call Assert(IssueImmediateOrderById(subject, 851976), "refused")
    call Assert(Dead(subject), "it stands")
    call Same(Gold(), 950, "gold")
    call Traced("sc")
endfunction

function test_a_site_pauses_while_repair_is_unavailable takes nothing returns nothing
    call Found(Builder('h0wk'), 'h0sh')
    call Wait(10)
    call SetPlayerAbilityAvailable(Player(0), 'A0pb', false)
    call Wait(20)
    call Near(Life(subject), 550, 10, "life")
endfunction
