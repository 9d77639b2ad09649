// Pocket Factory and rally points. A0pf makes a goblin every 2 s for 9 s, on a leash of 700.
globals
    unit tinker = null
    unit factory = null
endglobals

// Returns once the factory has landed on (0, 0).
function Throw takes integer id, integer level, integer kind returns nothing
    set tinker = Spawn(0, 'Hamg', -400, 0)
    call UnitAddAbility(tinker, id)
    call SetUnitAbilityLevel(tinker, id, level)
    call SetUnitState(tinker, UNIT_STATE_MANA, 200)
    call SetUnitAcquireRange(tinker, 0)
    call Assert(IssuePointOrder(tinker, "summonfactory", 0, 0), "refused")
    loop
        exitwhen Living(0, kind) > 0
        call Count()
        call Wait(0.1)
    endloop
    set factory = subject
endfunction

function test_the_stock_factory_makes_timed_goblins takes nothing returns nothing
    call Throw('ANsy', 2, 'nfa1')
    call Near(Gap(factory, 0, 0), 0, 1, "distance from the target")
    call Wait(4.7)
    call Same(Living(0, 'ncg1'), 0, "before the first")
    call Wait(0.5)
    call Same(Living(0, 'ncg1'), 1, "after 5 s")
    call Near(Gap(subject, 0, 0), 200, 1, "offset")
    call Same(GetUnitAbilityLevel(factory, 'BNfy') + GetUnitAbilityLevel(subject, 'BNcg'), 2, "timed life buffs")
    call Wait(11)
    call Same(Living(0, 'ncg1'), 3, "after 16 s")
    call Wait(2)
    call Same(Living(0, 'ncg1'), 2, "once the first has run down")
    call Wait(21)
    call Assert(not Dead(factory), "gone before 40 s")
    call Wait(1)
    call Assert(Dead(factory), "there after 40 s")
endfunction

function test_the_numbers_come_from_the_row takes nothing returns nothing
    call Throw('A0pf', 1, 'n0fa')
    call Assert(fired >= 20, "the missile took no time")
    call Wait(2.2)
    call Same(Living(0, 'n0go'), 1, "after 2 s")
    call Near(Gap(subject, 0, 0), 300, 1, "offset")
    call Wait(18)
    call Same(Living(0, 'n0go'), 4, "in all")
endfunction

function test_it_needs_neither_its_caster_nor_the_ability takes nothing returns nothing
    call Throw('A0pf', 1, 'n0fa')
    call SetPlayerAbilityAvailable(Player(0), 'A0pf', false)
    call RemoveUnit(tinker)
    call Wait(10)
    call Same(Living(0, 'n0go'), 4, "goblins")
endfunction

function test_a_dead_factory_makes_nothing_and_does_not_explode takes nothing returns nothing
    local unit foe
    call Throw('A0pf', 1, 'n0fa')
    call RemoveUnit(tinker)
    set foe = Statue(1, 'hfoo', 90, 0)
    call KillUnit(factory)
    call Wait(5)
    call Assert(Living(0, 'n0go') == 0 and Lost(foe) == 0, "something happened")
endfunction

function test_goblins_belong_to_the_factorys_owner takes nothing returns nothing
    call Throw('A0pf', 1, 'n0fa')
    call RemoveUnit(tinker)
    call SetUnitOwner(factory, Player(1), true)
    call Wait(3)
    call Same(Living(1, 'n0go'), 1, "goblins of the new owner")
endfunction

function test_no_interval_makes_no_goblins takes nothing returns nothing
    call Throw('A0ze', 1, 'n0fa')
    call Wait(3)
    call Same(Living(0, 'n0go'), 0, "goblins")
endfunction

function test_goblins_go_to_the_rally_point takes nothing returns nothing
    call Throw('A0pf', 1, 'n0fa')
    call Assert(IssuePointOrder(factory, "setrally", 0, 600), "refused")
    call Near(GetLocationY(GetUnitRallyPoint(factory)), 600, 0, "the rally point")
    call Wait(3.8)
    call Same(Living(0, 'n0go'), 1, "goblins")
    call Near(Gap(subject, 0, 600), 0, 20, "distance from the rally point")
endfunction

function test_a_right_click_rallies_on_a_unit_while_it_lives takes nothing returns nothing
    local unit leader = Statue(0, 'hfoo', 0, -690)
    call Throw('A0pf', 1, 'n0fa')
    call Assert(IssueTargetOrder(factory, "smart", leader), "refused")
    call Assert(GetUnitRallyUnit(factory) == leader and GetUnitRallyPoint(factory) == null, "the rally")
    call Wait(3.8)
    call Living(0, 'n0go')
    call Assert(GetUnitY(subject) < -340, "did not follow")
    call KillUnit(leader)
    call Assert(GetUnitRallyUnit(factory) == null, "still on the dead unit")
endfunction

function test_only_what_makes_units_has_a_rally_point takes nothing returns nothing
    local destructable tree = CreateDestructable('LTlt', 640, 0, 0, 1, 0)
    local unit hall = Spawn(0, 'htow', 0, 0)
    call Assert(IssueTargetOrder(hall, "setrally", tree), "refused")
    call Assert(GetUnitRallyDestructable(hall) == tree, "the tree")
    call Assert(not IssuePointOrder(Spawn(0, 'hhou', 0, 640), "setrally", 0, 0), "a farm")
endfunction

function test_a_goblin_beyond_the_leash_explodes takes nothing returns nothing
    local unit foe = Statue(1, 'hrif', 1500, 0)
    local unit goblin
    call Throw('A0pf', 1, 'n0fa')
    call Wait(2.2)
    call Living(0, 'n0go')
    set goblin = subject
    call SetUnitX(goblin, 690)
    call Wait(1)
    call Assert(not Dead(goblin), "died within the leash")
    call SetUnitX(goblin, 1400)
    call Wait(0.4)
    call Assert(Dead(goblin) and Lost(foe) >= 29, "no blast beyond it")
endfunction

function test_the_leash_ends_with_the_factory takes nothing returns nothing
    call Throw('A0pf', 1, 'n0fa')
    call Wait(2.2)
    call KillUnit(factory)
    call Living(0, 'n0go')
    call SetUnitX(subject, 1400)
    call Wait(1)
    call Assert(not Dead(subject), "it died")
endfunction
