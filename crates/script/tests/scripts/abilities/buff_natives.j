// The natives for buffs and cooldowns.

function Caster takes integer owner, integer kind, integer spell, real x, real y returns unit
    local unit u = Spawn(owner, kind, x, y)
    call UnitAddAbility(u, spell)
    return u
endfunction
    

// A unit with a good spell, a bad spell, a stun and an aura on it.
function Laden takes nothing returns unit
    local unit u = Caster(0, 'xmag', 'AHad', 0, 0)
    call IssueTargetOrder(Caster(0, 'xmag', 'Xinf', -200, 0), "innerfire", u)
    call IssueTargetOrder(Caster(1, 'xmag', 'Aslo', -200, 100), "slow", u)
    call IssueTargetOrder(Caster(1, 'xmag', 'AHtb', -200, -100), "thunderbolt", u)
    call Wait(1)
    return u
endfunction

function All takes unit u returns integer
    return UnitCountBuffsEx(u, false, false, false, false, true, true, false)
endfunction

function test_buffs_are_counted_by_their_nature takes nothing returns nothing
    local unit u = Laden()
    call Same(All(u), 4, "all")
    call Same(UnitCountBuffsEx(u, true, false, false, false, true, false, false), 1, "good, without auras")
    call Same(UnitCountBuffsEx(u, false, true, false, false, true, true, false), 2, "bad")
    call Same(UnitCountBuffsEx(u, true, true, true, false, true, true, false), 2, "magic")
    call Same(UnitCountBuffsEx(u, true, true, false, true, true, true, false), 1, "physical")
    call Same(UnitCountBuffsEx(u, true, true, false, false, true, true, true), 2, "dispellable")
    call Assert(UnitHasBuffsEx(u, true, true, true, false, true, true, false), "has magic")
    call Assert(not UnitHasBuffsEx(u, true, true, true, true, true, true, false), "none is both")
endfunction

function test_buffs_are_removed_by_their_nature takes nothing returns nothing
    local unit u = Laden()
    call UnitRemoveBuffs(u, false, false)
    call Same(All(u), 4, "neither side")
    call UnitRemoveBuffsEx(u, false, true, true, false, false, false, false)
    call Assert(All(u) == 3 and GetUnitAbilityLevel(u, 'Bslo') == 0, "bad magic")
    call UnitRemoveBuffs(u, false, true)
    call Assert(All(u) == 2 and not IsUnitType(u, UNIT_TYPE_STUNNED), "all that is bad")
    call UnitRemoveBuffs(u, true, false)
    call Same(All(u), 0, "all that is good")
endfunction

function test_a_timed_life_counts_and_ends_only_when_it_is_asked_for takes nothing returns nothing
    local unit u = Spawn(0, 'xmag', 0, 0)
    call UnitApplyTimedLife(u, 'BTLF', 60)
    call UnitRemoveBuffsEx(u, true, true, false, false, false, true, false)
    call Assert(All(u) == 1 and not Dead(u), "spared")
    call UnitRemoveBuffs(u, true, true)
    call Assert(Dead(u), "ended")
endfunction

function test_cooldowns_can_be_read_started_and_ended takes nothing returns nothing
    local unit u = Caster(0, 'xmag', 'AHav', 0, 0)
    call UnitAddAbility(u, 'AOmi')
    call Near(BlzGetUnitAbilityCooldown(u, 'AHav', 0), 180, 0, "the row's cooldown")
    call Same(BlzGetUnitAbilityManaCost(u, 'AHav', 0), 150, "the row's cost")
    call IssueImmediateOrder(u, "avatar")
    call Wait(10)
    call Near(BlzGetUnitAbilityCooldownRemaining(u, 'AHav'), 170, 0.1, "after a cast")
    call BlzEndUnitAbilityCooldown(u, 'AHav')
    call Assert(IssueImmediateOrder(u, "avatar"), "ended")
    call Wait(0.1)
    call BlzStartUnitAbilityCooldown(u, 'AOmi', 7)
    call Near(BlzGetUnitAbilityCooldownRemaining(u, 'AOmi'), 7, 0, "started")
    call Assert(not IssueImmediateOrder(u, "mirrorimage"), "cooling down")
    call UnitResetCooldown(u)
    call Assert(IssueImmediateOrder(u, "mirrorimage") and IssueImmediateOrder(u, "avatar"), "all reset")
endfunction
