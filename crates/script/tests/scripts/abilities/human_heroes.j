// The skills of the human heroes, and their relatives.

function Caster takes integer id, integer spell returns unit
    local unit u = Spawn(0, id, 0, 0)
    call UnitAddAbility(u, spell)
    return u
endfunction

function Foe takes real x, real y returns unit
    return Statue(1, 'xmag', x, y)
endfunction

function Mana takes unit u returns real
    return GetUnitState(u, UNIT_STATE_MANA)
endfunction

function At takes unit u, string order, unit target returns nothing
    call Assert(IssueTargetOrder(u, order, target), order)
    call Wait(0.15)
endfunction

function On takes unit u, string order, real x returns nothing
    call Assert(IssuePointOrder(u, order, x, 0), order)
    call Wait(0.15)
endfunction

function Do takes unit u, string order returns nothing
    call Assert(IssueImmediateOrder(u, order), order)
    call Wait(0.15)
endfunction

function Hit takes unit u, unit target returns nothing
    call Assert(IssueTargetOrder(u, "attackonce", target), "the attack")
    call Wait(0.3)
endfunction

function Zap takes unit u, unit target returns nothing
    call UnitDamageTarget(u, target, 100, false, false, ATTACK_TYPE_NORMAL, DAMAGE_TYPE_FIRE, null)
endfunction

function test_holy_light_heals_the_living_and_burns_the_undead takes nothing returns nothing
    local unit u = Caster('xmag', 'Xhol')
    local unit friend = Hurt(0, 'xmag', 200, 0, 500)
    local unit ghoul = Statue(1, 'xded', 300, 0)
    call Assert(not IssueTargetOrder(u, "holybolt", Foe(400, 0)), "a living enemy")
    call At(u, "holybolt", friend)
    call At(u, "holybolt", ghoul)
    call Near(Life(friend), 630, 0.1, "the friend")
    call Near(Lost(ghoul), 65, 0.1, "the undead")
endfunction

function test_divine_shield_shuts_out_harm_for_a_while takes nothing returns nothing
    local unit u = Caster('xmag', 'Xdiv')
    local unit foe = Foe(300, 0)
    call Do(u, "divineshield")
    call Zap(foe, u)
    call Near(Lost(u), 0, 0.1, "shielded")
    call Wait(0.6)
    call Zap(foe, u)
    call Near(Lost(u), 100, 0.1, "afterwards")
endfunction

function test_a_divine_shield_may_be_ended_during_its_cooldown takes nothing returns nothing
    local unit u = Caster('xmag', 'Xend')
    call Do(u, "divineshield")
    call Do(u, "undivineshield")
    call Zap(Foe(300, 0), u)
    call Near(Lost(u), 100, 0.1, "unshielded")
    call Assert(not IssueImmediateOrder(u, "divineshield"), "still cooling down")
endfunction

function test_resurrection_raises_the_strongest takes nothing returns nothing
    local unit u = Caster('xmag', 'Xres')
    local unit weak = Spawn(0, 'xmag', 100, 0)
    local unit strong = Spawn(0, 'xtau', 300, 0)
    call Assert(not IssueImmediateOrder(u, "resurrection"), "no corpses")
    call KillUnit(weak)
    call KillUnit(strong)
    call Wait(0.3)
    call Do(u, "resurrection")
    call Near(Life(strong), 1000, 0.1, "the strong one")
    call Assert(Dead(weak), "only one rises")
    call UnitAddAbility(u, 'Xirs')
    call IssueImmediateOrderById(u, 852283)
    call Wait(0.15)
    call Zap(u, weak)
    call Near(Life(weak), 1000, 0.1, "raised invulnerable")
endfunction

function test_ancestral_spirit_raises_only_tauren takes nothing returns nothing
    local unit u = Caster('xmag', 'Xast')
    local unit man = Spawn(0, 'xmag', 100, 0)
    local unit tauren = Spawn(0, 'xtau', 300, 0)
    call KillUnit(man)
    call KillUnit(tauren)
    call Wait(0.3)
    call Do(u, "ancestralspirit")
    call Near(Life(tauren), 400, 0.1, "life")
    call Near(Mana(tauren), 100, 0.1, "mana")
    call Assert(Dead(man), "the other")
endfunction

function test_mass_teleport_takes_the_nearest_after_its_delay takes nothing returns nothing
    local unit u = Caster('xmag', 'Xtel')
    local unit near = Spawn(0, 'xmag', 0, 100)
    local unit far = Spawn(0, 'xmag', 0, 300)
    call At(u, "massteleport", Spawn(0, 'xmag', 1200, 0))
    call Assert(Gap(u, 0, 0) < 50, "waits")
    call Wait(0.5)
    call Assert(Gap(u, 1200, 0) < 150 and Gap(near, 1200, 0) < 150 and Gap(far, 0, 300) < 50, "two travel")
endfunction

function test_thunder_clap_hurts_and_slows_enemies takes nothing returns nothing
    local unit u = Caster('xmag', 'Xclp')
    local unit foe = Foe(150, 0)
    local unit far = Foe(400, 0)
    local unit friend = Spawn(0, 'xmag', 0, 100)
    call Do(u, "thunderclap")
    call Near(Lost(foe), 33, 0.1, "the enemy")
    call Near(GetUnitMoveSpeed(foe), 240, 0.1, "slowed")
    call Near(Lost(far), 0, 0.1, "out of reach")
    call Near(Lost(friend), 0, 0.1, "the friend")
    call UnitAddAbility(u, 'Xclc')
    call Do(u, "creepthunderclap")
    call Near(Lost(foe), 40, 0.1, "the creeps' version")
endfunction

function test_bolts_hurt_and_stun takes nothing returns nothing
    local unit u = Caster('xmag', 'Xctb')
    local unit foe = Foe(200, 0)
    call At(u, "creepthunderbolt", foe)
    call Assert(IsUnitType(foe, UNIT_TYPE_STUNNED), "stunned")
    call UnitAddAbility(u, 'Xfbo')
    call At(u, "firebolt", foe)
    call UnitAddAbility(u, 'Xfin')
    call At(u, "fingerofdeath", foe)
    call Near(Lost(foe), 331, 0.1, "all three")
endfunction

function test_flame_strike_burns_fiercely_then_gently takes nothing returns nothing
    local unit u = Caster('xmag', 'Xfla')
    local unit foe = Foe(400, 0)
    local unit hut = Spawn(1, 'xhut', 576, 0)
    call On(u, "flamestrike", 450)
    call Wait(1.2)
    call Near(Lost(foe), 86, 0.1, "two capped beats and two weak ones")
    call Near(Lost(hut), 43, 0.1, "the building")
endfunction

function test_banish_leaves_a_unit_open_only_to_magic takes nothing returns nothing
    local unit u = Caster('xaxe', 'Xban')
    local unit foe = Foe(100, 0)
    call At(u, "banish", foe)
    call Near(GetUnitMoveSpeed(foe), 210, 0.1, "slowed")
    call Assert(not IssueTargetOrder(u, "attack", foe), "no weapon reaches it")
    call Zap(u, foe)
    call Near(Lost(foe), 166, 0.1, "a spell")
    call Wait(0.6)
    call Hit(u, foe)
    call Near(Lost(foe), 206, 0.1, "afterwards")
    call UnitAddAbility(u, 'Xetl')
    call Assert(IsUnitType(u, UNIT_TYPE_ETHEREAL) and not IssueTargetOrder(u, "attack", foe), "the ethereal do not attack")
endfunction

function test_phoenix_fire_sets_each_enemy_alight_once takes nothing returns nothing
    local unit u = Caster('xmag', 'Xpxf')
    local unit foe = Foe(150, 0)
    local unit far = Foe(500, 0)
    call Reveal(0)
    call Wait(0.3)
    call UnitRemoveAbility(u, 'Xpxf')
    call Near(Lost(foe), 30, 0.1, "one bolt")
    call Wait(1)
    call Near(Lost(foe), 40, 0.1, "and its burn")
    call Near(Lost(far), 0, 0.1, "out of reach")
endfunction
