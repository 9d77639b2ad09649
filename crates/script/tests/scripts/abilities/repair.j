// Repair, Renew and Restore. A Peasant gives a Farm 500 / (35 x 1.5) = 9.52 life a second.
function Gold takes integer owner returns integer
    return GetPlayerState(Player(owner), PLAYER_STATE_RESOURCE_GOLD)
endfunction

function Lumber takes integer owner returns integer
    return GetPlayerState(Player(owner), PLAYER_STATE_RESOURCE_LUMBER)
endfunction

function Worker takes integer id returns unit
    call Fund(0, 1000)
    return Spawn(0, id, 0, 0)
endfunction

function Mend takes unit worker, widget target returns nothing
    call Assert(IssueTargetOrder(worker, "repair", target), "the repair was refused")
endfunction

function Befriend takes nothing returns nothing
    call SetPlayerAllianceStateBJ(Player(0), Player(1), bj_ALLIANCE_ALLIED_VISION)
    call SetPlayerAllianceStateBJ(Player(1), Player(0), bj_ALLIANCE_ALLIED_VISION)
endfunction

function test_a_farm_takes_its_time_and_price takes nothing returns nothing
    local unit farm = Hurt(0, 'hhou', 128, 0, 1)
    local unit worker = Worker('hpea')
    call Mend(worker, farm)
    call Wait(26)
    call Near(Life(farm), 248, 3, "life halfway")
    call Near(Gold(0), 986, 1, "gold halfway")
    call Wait(27)
    call Near(Life(farm), 500, 0, "life")
    call Near(Gold(0), 972, 1, "gold")
    call Near(Lumber(0), 993, 1, "lumber")
    call Same(GetUnitCurrentOrder(worker), 0, "order at full life")
endfunction

function test_range_time_and_price_come_from_the_data takes nothing returns nothing
    local unit shed = Hurt(0, 'h0sh', 320, 0, 100)
    local unit worker = Worker('h0wk')
    call Mend(worker, shed)
    call Wait(5)
    call Near(Life(shed), 600, 15, "life")
    call Wait(5)
    call Near(Gold(0), 820, 1, "gold")
    call Near(Lumber(0), 910, 1, "lumber")
    call Near(Gap(worker, 0, 0), 0, 0, "distance walked")
endfunction

function test_workers_add_up takes nothing returns nothing
    local unit shed = Hurt(0, 'h0sh', 320, 0, 100)
    call Mend(Worker('h0wk'), shed)
    call Mend(Worker('h0wk'), shed)
    call Wait(3)
    call Near(Life(shed), 700, 40, "life")
endfunction

function test_repeating_the_order_gains_nothing takes nothing returns nothing
    local unit shed = Hurt(0, 'h0sh', 320, 0, 100)
    local unit worker = Worker('h0wk')
    loop
        exitwhen fired == 40
        call Mend(worker, shed)
        call Count()
        call Wait(0.025)
    endloop
    call Assert(Life(shed) <= 200, "faster than steady work")
endfunction

function test_a_pause_is_not_made_up_for takes nothing returns nothing
    local unit shed = Hurt(0, 'h0sh', 320, 0, 100)
    local unit worker = Worker('h0wk')
    call Mend(worker, shed)
    call Wait(1)
    call PauseUnit(worker, true)
    call Wait(5)
    call PauseUnit(worker, false)
    call Wait(1)
    call Near(Life(shed), 300, 25, "life")
endfunction

function test_it_stops_when_the_owner_cannot_pay takes nothing returns nothing
    local unit shed = Hurt(0, 'h0sh', 320, 0, 100)
    local unit worker = Worker('h0wk')
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 40)
    call Mend(worker, shed)
    call Wait(6)
    call Near(Life(shed), 300, 11, "life for 40 gold")
    call Same(GetUnitCurrentOrder(worker), 0, "order")
    call Assert(not IssueTargetOrder(worker, "repair", shed), "accepted without gold")
    call Fund(0, 0)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 1000)
    call Assert(not IssueTargetOrder(worker, "repair", shed), "accepted without lumber")
endfunction

function test_what_is_refused takes nothing returns nothing
    local unit worker = Worker('hpea')
    local unit ruin = Spawn(0, 'hhou', 0, -512)
    call KillUnit(ruin)
    call Assert(not IssueTargetOrder(worker, "repair", ruin), "a ruin")
    call Assert(not IssueTargetOrder(worker, "repair", Spawn(0, 'hhou', 256, 0)), "full life")
    call Assert(not IssueTargetOrder(worker, "repair", Hurt(1, 'hhou', -256, 0, 100)), "an enemy's")
    call Assert(not IssueTargetOrder(worker, "repair", Hurt(0, 'hfoo', 0, 100, 100)), "a soldier")
    call Assert(not IssueTargetOrder(worker, "repair", Hurt(0, 'eaom', 0, 640, 100)), "an Ancient")
endfunction

function test_renew_mends_ancients_and_machines_but_no_soldiers takes nothing returns nothing
    local unit wisp = Worker('ewsp')
    local unit ancient = Hurt(0, 'eaom', 320, 0, 100)
    call Assert(not IssueTargetOrder(wisp, "renew", Hurt(0, 'hfoo', 0, 200, 100)), "a soldier")
    call Assert(IssueTargetOrder(wisp, "renew", Hurt(0, 'h0ca', 0, -300, 100)), "a machine")
    call Assert(IssueTargetOrder(wisp, "renew", ancient), "an Ancient")
    call Wait(6)
    call Assert(Life(ancient) > 140, "not renewed")
endfunction

function test_restore_has_its_own_orders takes nothing returns nothing
    local unit acolyte = Worker('uaco')
    local unit farm = Hurt(0, 'hhou', 256, 0, 100)
    call Assert(not IssueTargetOrder(acolyte, "repair", farm), "answered to repair")
    call Assert(IssueImmediateOrder(acolyte, "restorationon"), "refused")
    call Same(GetUnitCurrentOrder(acolyte), OrderId("restoration"), "order")
    call Wait(5)
    call Assert(Life(farm) > 120, "not restored")
endfunction

function test_the_mask_decides takes nothing returns nothing
    local unit farm = Hurt(0, 'hhou', 512, 0, 100)
    local unit cart = Hurt(0, 'h0ca', -300, 0, 100)
    local unit flyer = Hurt(0, 'h0fl', 0, 300, 100)
    call Mend(Worker('hpea'), flyer)
    call Mend(Worker('h0gr'), cart)
    call Assert(not IssueTargetOrder(Worker('h0gr'), "repair", flyer), "air, for a ground mask")
    call Assert(not IssueTargetOrder(Worker('h0gr'), "repair", farm), "a building, for a ground mask")
    call Mend(Worker('h0or'), Hurt(0, 'hfoo', 0, -300, 100))
    call Wait(6)
    call Assert(Life(flyer) > 120 and Life(cart) > 120, "not repaired")
endfunction

function test_a_row_without_targets_repairs_buildings_only takes nothing returns nothing
    local unit worker = Worker('h0ba')
    call Assert(not IssueTargetOrder(worker, "repair", Hurt(0, 'h0ca', -300, 0, 100)), "a machine")
    call Assert(not IssueTargetOrder(worker, "repair", Hurt(1, 'hhou', 0, 320, 100)), "an enemy's")
    call Mend(worker, Hurt(0, 'hhou', 256, 0, 100))
endfunction

function test_the_worker_pays_for_an_allys_building takes nothing returns nothing
    local unit shed = Hurt(1, 'h0sh', 320, 0, 500)
    call Befriend()
    call Fund(1, 1000)
    call Mend(Worker('h0wk'), shed)
    call Wait(6)
    call Near(Life(shed), 1000, 0, "life")
    call Near(Gold(0), 900, 1, "the worker's gold")
    call Same(Gold(1), 1000, "the ally's gold")
endfunction

function test_only_ships_get_the_naval_range takes nothing returns nothing
    local unit boat = Statue(0, 'h0bo', 700, 0)
    local unit cart = Statue(0, 'h0ca', 0, 700)
    local unit worker = Worker('h0wk')
    call SetWidgetLife(boat, 100)
    call SetWidgetLife(cart, 100)
    call Mend(worker, boat)
    call Wait(2)
    call Assert(Life(boat) > 100 and Gap(worker, 0, 0) == 0, "walked to the ship")
    call Mend(worker, cart)
    call Wait(4)
    call Near(Gap(worker, 0, 700), 300 + 48 + 16, 10, "distance from the cart")
endfunction

function test_it_follows_a_moving_machine takes nothing returns nothing
    local unit cart = Hurt(0, 'h0ca', 100, 0, 100)
    local unit worker = Worker('hpea')
    local real before
    call Mend(worker, cart)
    call Wait(1)
    call IssuePointOrder(cart, "move", 1200, 0)
    call Wait(10)
    set before = Life(cart)
    call Wait(2)
    call Assert(GetUnitX(worker) > 1000 and Life(cart) > before + 20, "left behind")
endfunction

function test_it_gives_up_a_machine_that_dies_on_the_way takes nothing returns nothing
    local unit cart = Hurt(0, 'h0ca', 100, 0, 100)
    local unit worker = Worker('hpea')
    call Mend(worker, cart)
    call Wait(1)
    call SetUnitX(cart, 2000)
    call Wait(1)
    call KillUnit(cart)
    call Wait(0.2)
    call Same(GetUnitCurrentOrder(worker), 0, "order")
endfunction

function test_a_bridge_is_repaired_and_a_tree_is_not takes nothing returns nothing
    local destructable bridge = CreateDestructable('LT00', 512, 0, 0, 1, 0)
    local destructable tree = CreateDestructable('LTlt', -192, 0, 0, 1, 0)
    local unit worker = Worker('h0wk')
    call SetWidgetLife(tree, 10)
    call Assert(not IssueTargetOrder(worker, "repair", tree), "a tree")
    call SetWidgetLife(bridge, 2000)
    call Mend(worker, bridge)
    call Wait(6)
    call Near(Life(bridge), 2250, 10, "life halfway")
    call Wait(7)
    call Near(Life(bridge), 2500, 0, "life")
    call Near(Gold(0), 960, 1, "gold")
endfunction

function test_a_fallen_bridge_is_raised_again takes nothing returns nothing
    local destructable bridge = CreateDestructable('LT00', 512, 0, 0, 1, 0)
    call KillDestructable(bridge)
    call Mend(Worker('h0wk'), bridge)
    call Wait(6)
    call Near(Life(bridge), 250, 10, "life")
endfunction

function test_a_right_click_repairs_what_is_damaged takes nothing returns nothing
    local unit farm = Hurt(0, 'hhou', 384, 0, 100)
    local unit worker = Worker('hpea')
    call Assert(IssueTargetOrder(worker, "smart", farm), "refused")
    call Wait(5)
    call Assert(Life(farm) > 120, "not repaired")
    call Assert(IssueTargetOrder(worker, "smart", Spawn(0, 'hhou', -640, 0)), "refused at full life")
    call Wait(6)
    call Assert(GetUnitX(worker) < -300, "did not walk to the whole farm")
endfunction

function test_repairs_queue_and_the_queue_goes_on takes nothing returns nothing
    local unit first = Hurt(0, 'hhou', 256, 0, 480)
    local unit second = Hurt(0, 'hhou', -256, 0, 480)
    local unit worker = Worker('hpea')
    call Mend(worker, first)
    call BlzQueueTargetOrderById(worker, OrderId("repair"), second)
    call BlzQueuePointOrderById(worker, OrderId("move"), 0, 600)
    call Wait(2)
    call Near(Life(second), 480, 0, "the second, too early")
    call Wait(12)
    call Near(Lost(first) + Lost(second), 0, 0, "damage left")
    call Near(Gap(worker, 0, 600), 0, 20, "distance from the goal")
endfunction

function test_attack_and_follow_replace_a_repair takes nothing returns nothing
    local unit farm = Hurt(0, 'hhou', 128, 0, 100)
    local unit foe = Statue(1, 'hfoo', -300, 0)
    local unit worker = Worker('hpea')
    local real before
    call Mend(worker, farm)
    call Wait(1)
    set before = Life(farm)
    call IssueTargetOrder(worker, "attack", foe)
    call Wait(5)
    call Assert(Lost(foe) > 0 and Life(farm) == before, "did not attack")
    call Mend(worker, farm)
    call Wait(3)
    call IssueTargetOrder(worker, "move", Statue(0, 'hfoo', 0, 1200))
    call Wait(8)
    call Assert(GetUnitY(worker) > 800, "did not follow")
endfunction

function test_stop_forgets_the_target takes nothing returns nothing
    local unit farm = Hurt(0, 'hhou', 128, 0, 100)
    local unit worker = Worker('hpea')
    local real before
    call Mend(worker, farm)
    call Wait(1)
    call IssueImmediateOrder(worker, "stop")
    set before = Life(farm)
    call Wait(3)
    call Assert(before > 100 and Life(farm) == before, "the repair went on")
endfunction

function SendAway takes nothing returns nothing
    call DisableTrigger(GetTriggeringTrigger())
    call IssuePointOrder(subject, "move", -600, 0)
endfunction

function test_an_order_given_by_the_payment_is_carried_out takes nothing returns nothing
    local trigger paid = CreateTrigger()
    set subject = Worker('h0wk')
    call TriggerRegisterPlayerStateEvent(paid, Player(0), PLAYER_STATE_RESOURCE_GOLD, LESS_THAN, 1000)
    call TriggerAddAction(paid, function SendAway)
    call Mend(subject, Hurt(0, 'h0sh', 320, 0, 995))
    call Wait(6)
    call Near(Gap(subject, -600, 0), 0, 20, "distance from the goal")
endfunction

function test_making_it_unavailable_ends_the_work takes nothing returns nothing
    local unit farm = Hurt(0, 'hhou', 128, 0, 100)
    local unit worker = Worker('h0au')
    local real before
    call Wait(2)
    call SetPlayerAbilityAvailable(Player(0), 'Ahrp', false)
    set before = Life(farm)
    call Wait(3)
    call Assert(before > 100 and Life(farm) == before, "the repair went on")
    call SetPlayerAbilityAvailable(Player(0), 'Ahrp', true)
    call Wait(3)
    call Assert(Life(farm) > before, "Auto Repair did not come back")
endfunction

function test_auto_repair_takes_the_nearest_edge takes nothing returns nothing
    local unit whole = Spawn(0, 'hhou', 0, 192)
    local unit farm = Hurt(0, 'hhou', -448, 0, 100)
    local unit hall = Hurt(0, 'htow', 512, 0, 100)
    call Worker('h0au')
    call Wait(6)
    call Assert(Life(hall) > 100 and Life(farm) == 100, "wrong target")
endfunction

function test_auto_repair_takes_the_nearest_even_if_a_ship_is_in_reach takes nothing returns nothing
    local unit boat = Statue(0, 'h0bo', 520, 0)
    local unit shed = Hurt(0, 'h0sh', -448, 0, 100)
    call SetWidgetLife(boat, 100)
    call IssueImmediateOrder(Worker('h0wk'), "repairon")
    call Wait(3)
    call Assert(Life(shed) > 100 and Life(boat) == 100, "wrong target")
endfunction

function test_auto_repair_looks_only_within_acquisition_range takes nothing returns nothing
    local unit farm = Hurt(0, 'hhou', -768, 0, 100)
    local unit worker = Worker('h0au')
    call Wait(3)
    call Near(Gap(worker, 0, 0), 0, 0, "distance walked")
    call SetUnitAcquireRange(worker, 700)
    call Wait(6)
    call Assert(Life(farm) > 100, "not found with a longer range")
endfunction

function test_a_holding_worker_repairs_only_what_it_can_reach takes nothing returns nothing
    local unit near = Hurt(0, 'hhou', 128, 0, 480)
    local unit far = Hurt(0, 'hhou', -320, 0, 100)
    local unit worker = Worker('hpea')
    call IssueImmediateOrder(worker, "holdposition")
    call IssueImmediateOrder(worker, "repairon")
    call Wait(8)
    call Assert(Lost(near) == 0 and Life(far) == 100 and Gap(worker, 0, 0) == 0, "it left its place")
endfunction
