// What units do unbidden.

function Strike takes unit attacker, unit victim returns nothing
    call UnitDamageTarget(attacker, victim, 10, true, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_NORMAL, null)
endfunction

function test_only_enemies_within_acquisition_range_are_attacked takes nothing returns nothing
    local unit guard = Spawn(0, 'hfoo', 0, 0)
    local unit enemy = Statue(1, 'hfoo', 650, 0)
    local unit neutral = Statue(PLAYER_NEUTRAL_PASSIVE, 'hfoo', 100, 0)
    call TriggerRegisterUnitEvent(Counter(), guard, EVENT_UNIT_ACQUIRED_TARGET)
    call Wait(3)
    call Same(fired, 0, "out of range")
    call SetUnitAcquireRange(guard, 700)
    call Wait(5)
    call Assert(fired == 1 and Lost(enemy) > 0 and Lost(neutral) == 0, "in range")
    call KillUnit(enemy)
    call Wait(4)
    call Near(Gap(guard, 0, 0), 0, 64, "back at its post")
endfunction

function test_fighters_are_attacked_before_workers takes nothing returns nothing
    local unit worker = Statue(1, 'hpea', 150, 0)
    local unit fighter = Statue(1, 'hfoo', -350, 0)
    call Spawn(0, 'hrif', 0, 0)
    call Wait(3)
    call Assert(Lost(fighter) > 0 and Lost(worker) == 0, "the footman first")
endfunction

function test_a_unit_that_holds_position_does_not_chase takes nothing returns nothing
    local unit guard = Spawn(0, 'hfoo', 0, 0)
    local unit enemy = Statue(1, 'hfoo', 300, 0)
    call IssueImmediateOrder(guard, "holdposition")
    call Wait(3)
    call Near(Lost(enemy), 0, 0, "out of reach")
    call SetUnitX(enemy, 120)
    call Wait(2)
    call Assert(Lost(enemy) > 0 and Gap(guard, 0, 0) < 32, "within reach")
endfunction

function test_friends_within_earshot_come_to_help takes nothing returns nothing
    local unit victim = Statue(0, 'hfoo', 0, 0)
    local unit near = Spawn(0, 'hfoo', -500, 0)
    local unit far = Spawn(0, 'hfoo', 0, -900)
    local unit attacker = Statue(1, 'hrif', 700, 0)
    call Wait(1)
    call Strike(attacker, victim)
    call Wait(2)
    call Assert(GetUnitX(near) > -200, "near")
    call Near(Gap(far, 0, -900), 0, 32, "far")
endfunction

function test_a_worker_runs_from_a_blow takes nothing returns nothing
    local unit worker = Spawn(0, 'hpea', 0, 0)
    call Strike(Statue(1, 'hfoo', 100, 0), worker)
    call Wait(3)
    call Assert(GetUnitX(worker) < -200, "fled")
endfunction

// How far a creep follows an enemy that keeps just ahead of it for 8 s.
function Lure takes unit creep returns real
    local unit bait = Statue(0, 'hfoo', 300, 0)
    local real furthest = 0
    local integer i = 0
    loop
        exitwhen i == 80
        call SetUnitX(bait, RMaxBJ(GetUnitX(bait), GetUnitX(creep) + 300))
        set furthest = RMaxBJ(furthest, GetUnitX(creep))
        call Wait(0.1)
        set i = i + 1
    endloop
    return furthest
endfunction

function test_a_creep_turns_back_at_the_end_of_its_leash takes nothing returns nothing
    local unit creep = Spawn(PLAYER_NEUTRAL_AGGRESSIVE, 'ngno', 0, 0)
    call Near(Lure(creep), 1000, 60, "leash")
    call Wait(2)
    call Near(Gap(creep, 0, 0), 0, 64, "home")
endfunction

function test_a_creep_that_guards_nothing_has_no_leash takes nothing returns nothing
    local unit creep = Spawn(PLAYER_NEUTRAL_AGGRESSIVE, 'ngno', 0, 0)
    call SetUnitCreepGuard(creep, false)
    call Assert(Lure(creep) > 1500, "followed")
endfunction

function test_a_creep_away_from_home_gives_up_once_it_is_left_alone takes nothing returns nothing
    local unit creep = Spawn(PLAYER_NEUTRAL_AGGRESSIVE, 'ngno', 0, 0)
    local unit enemy = Statue(0, 'hkni', 400, 0)
    call Wait(0.6)
    call SetUnitX(enemy, 900)
    call Wait(5)
    call Strike(enemy, creep)
    call Wait(4.5)
    call Assert(GetUnitX(creep) > 700, "stays while it is being hit")
    call Wait(6)
    call Near(Gap(creep, 0, 0), 0, 64, "home")
endfunction
