// The skills of the undead heroes.

function Caster takes integer spell returns unit
    local unit u = Spawn(0, 'xmag', 0, 0)
    call UnitAddAbility(u, spell)
    return u
endfunction

// Its blows deal 20.
function Striker takes integer owner, integer spell, real x returns unit
    local unit u = Spawn(owner, 'xarm', x, 0)
    call UnitAddAbility(u, spell)
    return u
endfunction

function Mana takes unit u returns real
    return GetUnitState(u, UNIT_STATE_MANA)
endfunction

function Has takes unit u, integer id returns boolean
    return GetUnitAbilityLevel(u, id) > 0
endfunction

function test_death_coil_heals_the_undead_and_hurts_the_living takes nothing returns nothing
    local unit knight = Caster('Xdco')
    local unit ghoul = Hurt(0, 'xund', 200, 0, 100)
    local unit foe = Spawn(1, 'xmag', 200, 100)
    call Assert(not IssueTargetOrder(knight, "deathcoil", Hurt(0, 'xmag', 0, 200, 5)), "a living friend")
    call Assert(not IssueTargetOrder(knight, "deathcoil", Spawn(1, 'xund', 0, -200)), "an undead enemy")
    call IssueTargetOrder(knight, "deathcoil", ghoul)
    call Wait(0.4)
    call IssueTargetOrder(knight, "deathcoil", foe)
    call Wait(0.4)
    call Near(Life(ghoul), 240, 0.01, "healed")
    call Near(Lost(foe), 70, 0.01, "hurt")
endfunction

function test_death_pact_turns_a_life_into_life_and_mana takes nothing returns nothing
    local unit knight = Caster('Xpac')
    local unit victim = Hurt(0, 'xmag', 200, 0, 400)
    call SetWidgetLife(knight, 100)
    call IssueTargetOrder(knight, "deathpact", victim)
    call Wait(0.2)
    call Assert(Dead(victim), "the victim")
    call Near(Life(knight), 300, 0.01, "life")
    call Near(Mana(knight), 540, 0.01, "mana")
endfunction

function test_dark_ritual_may_spare_its_target takes nothing returns nothing
    local unit lich = Caster('Xrit')
    local unit victim = Hurt(0, 'xmag', 200, 0, 400)
    call IssueTargetOrder(lich, "darkritual", victim)
    call Wait(0.2)
    call Assert(not Dead(victim), "the victim")
    call Near(Mana(lich), 700, 0.01, "a share of its own mana")
endfunction

function test_a_sleeper_is_safe_at_first_and_then_wakes_when_hurt takes nothing returns nothing
    local unit lord = Caster('Xslp')
    local unit foe = Spawn(1, 'xmag', 200, 0)
    call IssueTargetOrder(lord, "sleep", foe)
    call Wait(0.2)
    call IssuePointOrder(foe, "move", 900, 0)
    call UnitDamageTarget(lord, foe, 10, false, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_NORMAL, null)
    call Wait(0.4)
    call Assert(Lost(foe) == 0 and Gap(foe, 200, 0) < 1 and UnitIsSleeping(foe), "asleep")
    call UnitDamageTarget(lord, foe, 10, false, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_NORMAL, null)
    call Assert(not Has(foe, 'BUsl'), "awake")
endfunction

function test_frost_nova_hurts_and_slows_an_area takes nothing returns nothing
    local unit lich = Caster('Xnov')
    local unit foe = Statue(1, 'xmag', 300, 0)
    local unit beside = Statue(1, 'xmag', 400, 0)
    local unit far = Statue(1, 'xmag', 600, 0)
    call IssueTargetOrder(lich, "frostnova", foe)
    call Wait(0.2)
    call Near(Lost(foe), 100, 0.01, "the target")
    call Near(Lost(beside), 30, 0.01, "its neighbour")
    call Near(Lost(far), 0, 0, "out of reach")
    call Near(GetUnitMoveSpeed(beside), 150, 0.01, "slowed")
    call Wait(0.5)
    call Near(GetUnitMoveSpeed(beside), 300, 0.01, "thawed")
endfunction

function test_frost_armor_autocasts_and_chills_attackers takes nothing returns nothing
    local unit lich = Caster('Xfar')
    local unit foe = Striker(1, 0, 70)
    call IssueImmediateOrder(lich, "frostarmoron")
    call IssueTargetOrder(foe, "attack", lich)
    call Wait(1.2)
    call Near(BlzGetUnitArmor(lich), 7, 0.01, "armor")
    call Assert(Has(foe, 'Bfro'), "chilled")
endfunction

function test_the_older_frost_armor_has_no_autocast takes nothing returns nothing
    local unit lich = Caster('Xfa2')
    call Assert(not IssueImmediateOrder(lich, "frostarmoron"), "autocast")
    call IssueTargetOrder(lich, "frostarmor", lich)
    call Wait(0.2)
    call Near(BlzGetUnitArmor(lich), 4, 0.01, "armor")
    call Wait(0.3)
    call Near(BlzGetUnitArmor(lich), 0, 0.01, "over")
endfunction

function test_death_and_decay_takes_shares_of_life_and_kills_trees takes nothing returns nothing
    local unit lich = Caster('Xdec')
    local unit foe = Statue(1, 'xmag', 400, 0)
    local unit hut = Spawn(1, 'xhut', 448, 192)
    local destructable tree = CreateDestructable('LTlt', 448, -128, 0, 1, 0)
    call IssuePointOrder(lich, "deathanddecay", 400, 0)
    call Wait(1.3)
    call Near(Lost(foe), 200, 0.01, "a unit")
    call Near(Lost(hut), 100, 0.01, "a building")
    call Near(Life(tree), 0, 0, "a tree")
endfunction

function test_locusts_bite_and_bring_life_home takes nothing returns nothing
    local unit lord = Caster('Xloc')
    local unit foe = Statue(1, 'xmag', 150, 0)
    call SetWidgetLife(lord, 100)
    call IssueImmediateOrder(lord, "locustswarm")
    call Wait(1)
    call Same(Living(0, 'xloc'), 3, "locusts")
    call Wait(1)
    call Same(Living(0, 'xloc'), 0, "gone")
    call Assert(Lost(foe) >= 20 and Lost(foe) <= 120, "one at a time bites: " + R2S(Lost(foe)))
    call Near(Life(lord), 100 + Lost(foe) / 2, 0.01, "returned")
endfunction
