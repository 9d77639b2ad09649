// Kaboom! and the Clockwerk blast. The dummies h0du and h0sh have no armor.
function Blow takes unit sapper returns unit
    call Assert(IssuePointOrder(sapper, "selfdestruct", GetUnitX(sapper), GetUnitY(sapper)), "refused")
    return sapper
endfunction

function Charge takes integer id, widget target returns unit
    local unit sapper = Spawn(0, id, 0, 0)
    call Assert(IssueTargetOrder(sapper, "selfdestruct", target), "refused")
    return sapper
endfunction

function test_the_rings_reach_to_edges_and_the_cast_takes_its_duration takes nothing returns nothing
    local unit inner = Statue(1, 'h0du', 229, 0)
    local unit outer = Statue(1, 'h0du', -232, 0)
    local unit last = Statue(1, 'h0du', 0, 429)
    local unit beyond = Statue(1, 'h0du', 0, -432)
    local unit sapper = Blow(Spawn(0, 'n0sd', 0, 0))
    call Wait(1.9)
    call Assert(not Dead(sapper) and Lost(inner) == 0, "too early")
    call Wait(0.2)
    call Assert(Dead(sapper), "the sapper lives")
    call Near(Lost(inner), 40, 0.01, "inner ring")
    call Near(Lost(outer), 10, 0.01, "outer ring")
    call Near(Lost(last), 10, 0.01, "edge of the outer ring")
    call Near(Lost(beyond), 0, 0, "outside")
endfunction

function test_buildings_count_by_footprint_and_take_the_factor takes nothing returns nothing
    local unit inner = Spawn(1, 'h0sh', 256, 0)
    local unit corner = Spawn(1, 'h0sh', -320, -320)
    call Blow(Spawn(0, 'n0sd', 0, 0))
    call Wait(3)
    call Near(Lost(inner), 200, 0.01, "inner ring")
    call Near(Lost(corner), 50, 0.01, "a corner in the outer ring")
endfunction

function test_a_missing_factor_is_one_and_a_missing_flag_is_off takes nothing returns nothing
    local unit shed = Spawn(1, 'h0sh', 128, 0)
    call KillUnit(Spawn(0, 'n0ol', 0, 0))
    call Wait(1)
    call Near(Lost(shed), 0, 0, "damage from a death")
    call Charge('n0ol', shed)
    call Wait(2)
    call Near(Lost(shed), 700, 0.01, "damage")
endfunction

function test_a_sapper_hits_friends_and_the_immune_but_not_flyers takes nothing returns nothing
    local unit friend = Statue(0, 'h0du', 80, 0)
    local unit armored = Statue(1, 'h0du', -80, 0)
    local unit flyer = Statue(1, 'hgry', 0, 50)
    call BlzSetUnitArmor(armored, 10)
    call UnitAddAbility(armored, 'Amim')
    call Charge('ngsp', armored)
    call Wait(2)
    call Near(Lost(friend), 250, 0.01, "a friend")
    call Near(Lost(armored), 250 / 1.6, 0.01, "armored and immune")
    call Near(Lost(flyer), 0, 0, "a flyer")
endfunction

function test_destructables_follow_the_mask_and_take_no_factor takes nothing returns nothing
    local destructable wall = CreateDestructable('LTw0', 0, 160, 270, 1, 0)
    local destructable rocks = CreateDestructable('LTrc', 384, 0, 270, 1, 0)
    local destructable barrel = CreateDestructable('LTbr', -96, 32, 0, 1, 0)
    local destructable tree = CreateDestructable('LTlt', 0, -192, 0, 1, 0)
    call TriggerRegisterDeathEvent(Counter(), barrel)
    call Assert(not IssueTargetOrder(Spawn(0, 'n0sd', -2000, 0), "selfdestruct", tree), "aimed at a tree")
    call Charge('n0sd', wall)
    call Wait(3)
    call Near(Life(wall), 160, 0.01, "wall")
    call Near(Life(rocks), 240, 0.01, "rocks")
    call Near(Life(tree), 50, 0, "tree")
    call Same(fired, 1, "deaths of the barrel")
endfunction

function test_it_follows_its_target_and_explodes_where_it_stands takes nothing returns nothing
    local unit target = Statue(1, 'h0du', 900, 0)
    local unit sapper = Charge('n0bo', target)
    call Wait(1)
    call SetUnitY(target, 700)
    loop
        exitwhen Dead(sapper)
        call Wait(0.025)
    endloop
    call Near(Gap(sapper, 900, 700), 226, 4, "distance at the blast")
    call Near(Lost(target), 40, 0.01, "damage")
endfunction

function test_a_point_order_walks_there takes nothing returns nothing
    local unit bystander = Statue(1, 'h0du', 900, 80)
    local unit sapper = Spawn(0, 'ngsp', 0, 0)
    call IssuePointOrder(sapper, "selfdestruct", 1000, 0)
    call Wait(5)
    call Assert(Dead(sapper), "the sapper lives")
    call Near(Lost(bystander), 250, 0.01, "damage")
endfunction

function test_autocast_takes_the_nearest_enemy takes nothing returns nothing
    local unit friend = Statue(0, 'h0du', 0, -300)
    local unit far = Statue(1, 'h0du', 480, 0)
    local unit near = Statue(1, 'h0du', -400, 0)
    local unit sapper = Spawn(0, 'ngsp', 0, 0)
    call Wait(2)
    call Assert(Gap(sapper, 0, 0) == 0, "set off with autocast off")
    call IssueImmediateOrder(sapper, "selfdestructon")
    call Wait(3)
    call Assert(Lost(near) == 250 and Lost(far) + Lost(friend) == 0, "wrong target")
endfunction

function test_it_is_cancelled_with_its_target takes nothing returns nothing
    local unit killed = Statue(1, 'h0du', 1000, 0)
    local unit removed = Statue(1, 'h0du', -1000, 0)
    local unit first = Charge('ngsp', killed)
    local unit second = Charge('ngsp', removed)
    call Wait(1)
    call KillUnit(killed)
    call RemoveUnit(removed)
    call Wait(0.05)
    call Same(GetUnitCurrentOrder(first) + GetUnitCurrentOrder(second), 0, "orders")
    set removed = Statue(1, 'h0du', -1000, 0)
    call Wait(6)
    call Assert(not Dead(first) and not Dead(second) and Lost(removed) == 0, "a cast went on")
endfunction

function test_stop_and_other_orders_cancel_it takes nothing returns nothing
    local unit target = Statue(1, 'h0du', 1000, 0)
    local unit stopped = Charge('ngsp', target)
    local unit moved = Charge('ngsp', target)
    local unit lit = Blow(Spawn(0, 'n0sd', 0, 600))
    call Wait(1)
    call IssueImmediateOrder(stopped, "stop")
    call IssueImmediateOrder(lit, "stop")
    call IssuePointOrder(moved, "move", 0, -500)
    call Wait(6)
    call Assert(not (Dead(stopped) or Dead(moved) or Dead(lit)) and Lost(target) == 0, "a cast went on")
endfunction

function test_a_cast_explodes_once_with_the_death_flag_set takes nothing returns nothing
    local unit target = Statue(1, 'h0du', 100, 0)
    call TriggerRegisterUnitEvent(Counter(), Charge('n0bo', target), EVENT_UNIT_DEATH)
    call Wait(2)
    call Near(Lost(target), 40, 0.01, "damage")
    call Same(fired, 1, "deaths")
endfunction

function KillCaster takes nothing returns nothing
    call KillUnit(GetTriggerUnit())
endfunction

function test_a_caster_killed_by_its_effect_event_explodes_once takes nothing returns nothing
    local unit target = Statue(1, 'h0du', 150, 0)
    local trigger t = CreateTrigger()
    call TriggerRegisterPlayerUnitEvent(t, Player(0), EVENT_PLAYER_UNIT_SPELL_EFFECT, null)
    call TriggerAddAction(t, function KillCaster)
    call Charge('n0bo', target)
    call Wait(1)
    call Near(Lost(target), 40, 0.01, "with the flag")
    call Charge('n0sd', target)
    call Wait(3)
    call Near(Lost(target), 80, 0.01, "without it")
endfunction

function test_the_flag_makes_any_death_explode_but_no_removal takes nothing returns nothing
    local unit victim = Statue(1, 'h0du', 100, 0)
    call RemoveUnit(Statue(0, 'n0bo', 0, 0))
    call KillUnit(Statue(0, 'n0sd', 0, 0))
    call Wait(3)
    call Near(Lost(victim), 0, 0, "removed, and killed without the flag")
    call KillUnit(Statue(0, 'n0bo', 0, 0))
    call Wait(0.5)
    call Near(Lost(victim), 40, 0.01, "killed")
    call UnitApplyTimedLife(Spawn(0, 'n0bo', 0, 0), 'BTLF', 1)
    call Wait(2)
    call Near(Lost(victim), 80, 0.01, "timed out")
endfunction

function test_each_clockwerk_has_its_own_numbers_and_spares_friends takes nothing returns nothing
    local unit foe = Statue(1, 'h0du', 100, 0)
    local unit outer = Statue(1, 'h0du', 200, 0)
    local unit friend = Statue(0, 'h0du', -100, 0)
    call KillUnit(Statue(0, 'ncgb', 0, 0))
    call KillUnit(Statue(0, 'ncg1', 0, 0))
    call KillUnit(Statue(0, 'ncg2', 0, 0))
    call KillUnit(Statue(0, 'n0cw', 0, 0))
    call Wait(0.5)
    call Near(Lost(foe), 30 + 60 + 80 + 70, 0.01, "inner ring")
    call Near(Lost(outer), 12 + 22 + 30 + 22, 0.01, "outer ring")
    call Near(Lost(friend), 0, 0, "a friend")
endfunction

function Refuses takes integer id, unit foe returns boolean
    local unit goblin = Spawn(0, id, 0, 0)
    return not (IssueTargetOrder(goblin, "selfdestruct", foe) or IssuePointOrder(goblin, "selfdestruct", 0, 0) or IssueImmediateOrder(goblin, "selfdestructon"))
endfunction

function test_clockwerks_refuse_orders takes nothing returns nothing
    local unit foe = Statue(1, 'h0du', 300, 0)
    call Assert(Refuses('ncgb', foe) and Refuses('ncg1', foe) and Refuses('ncg2', foe), "a stock row")
    call Assert(Refuses('n0cw', foe), "a custom row")
endfunction

function test_blasts_set_each_other_off takes nothing returns nothing
    local integer n = 0
    loop
        exitwhen n == 20
        call Statue(ModuloInteger(n, 2), 'n0cw', 200 * n, 0)
        set n = n + 1
    endloop
    call KillUnit(Statue(1, 'n0cw', -200, 0))
    call Wait(3)
    call Same(Living(0, 'n0cw') + Living(1, 'n0cw'), 0, "goblins left")
endfunction

function test_nothing_explodes_while_it_is_unavailable takes nothing returns nothing
    local unit foe = Statue(1, 'h0du', 100, 0)
    local unit sapper = Spawn(0, 'n0bo', 0, 0)
    call SetPlayerAbilityAvailable(Player(0), 'A0bo', false)
    call Assert(not IssueTargetOrder(sapper, "selfdestruct", foe), "accepted")
    call KillUnit(sapper)
    call Wait(1)
    call Near(Lost(foe), 0, 0, "damage")
endfunction
