// The skills of the night elf heroes, and their like.

function Caster takes integer spell returns unit
    local unit u = Spawn(0, 'xmag', 0, 0)
    call UnitAddAbility(u, spell)
    return u
endfunction

function Mana takes unit u returns real
    return GetUnitState(u, UNIT_STATE_MANA)
endfunction

function Has takes unit u, integer id returns boolean
    return GetUnitAbilityLevel(u, id) > 0
endfunction

function test_mana_burn_turns_mana_into_damage takes nothing returns nothing
    local unit foe = Spawn(1, 'xmag', 200, 0)
    call SetUnitState(foe, UNIT_STATE_MANA, 80)
    call IssueTargetOrder(Caster('Xbrn'), "manaburn", foe)
    call Wait(0.2)
    call Near(Lost(foe), 0, 0, "before the bolt")
    call Wait(0.3)
    call Near(Lost(foe), 80, 0.01, "what it had")
    call Near(Mana(foe), 0, 0, "mana")
endfunction

function test_immolation_burns_until_it_is_put_out takes nothing returns nothing
    local unit hunter = Caster('Ximm')
    local unit foe = Statue(1, 'xmag', 100, 0)
    call Assert(not IssueImmediateOrder(hunter, "unimmolation"), "not lit")
    call IssueImmediateOrder(hunter, "immolation")
    call Wait(0.45)
    call Assert(IssueImmediateOrder(hunter, "unimmolation"), "lit")
    call Wait(0.6)
    call Near(Lost(foe), 14, 0.01, "two beats")
    call Near(Mana(hunter), 440, 0.01, "mana")
endfunction

function test_immolation_goes_out_with_the_mana takes nothing returns nothing
    local unit hunter = Caster('Ximm')
    call SetUnitState(hunter, UNIT_STATE_MANA, 25)
    call Assert(not IssueImmediateOrder(hunter, "immolation"), "too little")
    call SetUnitState(hunter, UNIT_STATE_MANA, 50)
    call IssueImmediateOrder(hunter, "immolation")
    call Wait(0.2)
    call Assert(Has(hunter, 'BEim'), "lit")
    call Wait(0.4)
    call Assert(not Has(hunter, 'BEim'), "out")
endfunction

function test_permanent_flames_need_no_order takes nothing returns nothing
    local unit carrier = Caster('Xpim')
    local unit foe = Statue(1, 'xmag', 100, 0)
    call UnitAddAbility(carrier, 'Xpig')
    call UnitAddAbility(carrier, 'Xclo')
    call Wait(0.8)
    call Near(Lost(foe), 666, 0.01, "two beats of each")
endfunction

function test_mana_shield_pays_for_damage_until_it_is_dry takes nothing returns nothing
    local unit witch = Caster('Xshi')
    call IssueImmediateOrder(witch, "manashieldon")
    call Wait(0.1)
    call UnitDamageTarget(witch, witch, 100, false, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_NORMAL, null)
    call Near(Lost(witch), 50, 0.01, "life")
    call Near(Mana(witch), 475, 0.01, "mana")
    call SetUnitState(witch, UNIT_STATE_MANA, 5)
    call UnitDamageTarget(witch, witch, 100, false, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_NORMAL, null)
    call Near(Lost(witch), 140, 0.01, "the last of it")
    call Assert(not Has(witch, 'BNms'), "down")
endfunction

function test_blink_keeps_to_its_ranges takes nothing returns nothing
    local unit warden = Caster('Xbli')
    call Assert(not IssuePointOrder(warden, "blink", 50, 0), "too near")
    call IssuePointOrder(warden, "blink", 1500, 0)
    call Wait(0.2)
    call Near(Gap(warden, 400, 0), 0, 1, "as far as it goes")
endfunction

function test_knives_share_their_damage_among_the_nearest takes nothing returns nothing
    local unit first = Statue(1, 'xmag', 100, 0)
    local unit second = Statue(1, 'xmag', -150, 0)
    local unit third = Statue(1, 'xmag', 250, 0)
    call IssueImmediateOrder(Caster('Xfan'), "fanofknives")
    call Wait(0.5)
    call Near(Lost(first), 45, 0.01, "first")
    call Near(Lost(second), 45, 0.01, "second")
    call Near(Lost(third), 0, 0, "third")
endfunction

function test_shadow_strike_wounds_again_while_its_slow_fades takes nothing returns nothing
    local unit foe = Statue(1, 'xmag', 200, 0)
    call IssueTargetOrder(Caster('Xsha'), "shadowstrike", foe)
    call Wait(0.2)
    call Near(Lost(foe), 50, 0.01, "at first")
    call Near(GetUnitMoveSpeed(foe), 180, 0.01, "slowed")
    call Wait(0.5)
    call Near(GetUnitMoveSpeed(foe), 234.5, 1, "less so")
    call Wait(0.8)
    call Near(Lost(foe), 72, 0.01, "in all")
endfunction

function test_starfall_comes_in_waves takes nothing returns nothing
    local unit foe = Statue(1, 'xmag', 200, 0)
    local unit hut = Spawn(1, 'xhut', 0, 256)
    call IssueImmediateOrder(Caster('Xsta'), "starfall")
    call Wait(1.4)
    call Near(Lost(foe), 60, 0.01, "a unit")
    call Near(Lost(hut), 30, 0.01, "a building")
endfunction

function test_tranquility_ends_with_its_channel takes nothing returns nothing
    local unit friend = Hurt(0, 'xmag', 200, 0, 100)
    local unit keeper = Caster('Xtra')
    call IssueImmediateOrder(keeper, "tranquility")
    call Wait(0.45)
    call IssueImmediateOrder(keeper, "stop")
    call Wait(0.6)
    call Near(Life(friend), 130, 0.01, "two beats")
endfunction

function test_force_of_nature_needs_trees takes nothing returns nothing
    local unit keeper = Caster('Xfor')
    local destructable tree = null
    call Assert(not IssuePointOrder(keeper, "forceofnature", 384, 0), "bare ground")
    set tree = CreateDestructable('LTlt', 384, 0, 0, 1, 0)
    call IssuePointOrder(keeper, "forceofnature", 384, 0)
    call Wait(0.2)
    call Same(Living(0, 'xpet'), 1, "one for each tree")
    call Near(Life(tree), 0, 0, "felled")
endfunction

function test_scout_and_vengeance_summon takes nothing returns nothing
    call IssueImmediateOrder(Caster('Xowl'), "scout")
    call IssueImmediateOrder(Caster('Xava'), "spiritofvengeance")
    call Wait(0.2)
    call Same(Living(0, 'xpet') * 10 + Living(0, 'xund'), 21, "summoned")
endfunction
