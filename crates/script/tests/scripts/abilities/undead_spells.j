// The spells of undead units, and the afflictions and drains of others.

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

function Gold takes nothing returns integer
    return GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD)
endfunction

function test_cripple_slows_and_weakens takes nothing returns nothing
    local unit foe = Striker(0, 0, 70)
    local unit necro = Caster('Xcri')
    call IssueTargetOrder(necro, "cripple", foe)
    call Wait(0.2)
    call Near(GetUnitMoveSpeed(foe), 240, 0.01, "speed")
    call IssueTargetOrder(foe, "attackonce", necro)
    call Wait(0.5)
    call Near(Lost(necro), 10, 0.01, "its blow")
endfunction

function test_unholy_frenzy_costs_life takes nothing returns nothing
    local unit friend = Spawn(0, 'xmag', 200, 0)
    call IssueTargetOrder(Caster('Xfre'), "unholyfrenzy", friend)
    call Wait(0.2)
    call Assert(Has(friend, 'BUhf'), "frenzied")
    call Wait(0.6)
    call Near(Lost(friend), 20, 0.01, "life")
endfunction

function test_a_shell_absorbs_spells_until_it_breaks takes nothing returns nothing
    local unit banshee = Caster('Xams')
    call IssueTargetOrder(banshee, "antimagicshell", banshee)
    call Wait(0.2)
    call UnitDamageTarget(banshee, banshee, 30, false, false, ATTACK_TYPE_NORMAL, DAMAGE_TYPE_FIRE, null)
    call Near(Lost(banshee), 0, 0, "absorbed")
    call UnitDamageTarget(banshee, banshee, 30, false, false, ATTACK_TYPE_NORMAL, DAMAGE_TYPE_FIRE, null)
    call Near(Lost(banshee), 10, 0.01, "the rest")
    call Assert(not Has(banshee, 'Bam2'), "broken")
endfunction

function test_a_shell_with_no_life_gives_immunity takes nothing returns nothing
    local unit foe = Spawn(1, 'xsum', 200, 0)
    call IssueTargetOrder(Caster('Xam2'), "antimagicshell", foe)
    call Wait(0.2)
    call Assert(IsUnitType(foe, UNIT_TYPE_MAGIC_IMMUNE), "immune")
    call Near(Lost(foe) + Mana(foe), 33 + 480, 0.01, "life and mana")
endfunction

function test_charm_takes_all_but_strong_creeps takes nothing returns nothing
    local unit ranger = Caster('Xchm')
    local unit foe = Spawn(1, 'xbig', 200, 0)
    call Assert(not IssueTargetOrder(ranger, "charm", Spawn(PLAYER_NEUTRAL_AGGRESSIVE, 'xbig', 0, 200)), "a creep")
    call IssueTargetOrder(ranger, "charm", foe)
    call Wait(0.2)
    call Assert(GetOwningPlayer(foe) == Player(0) and not Dead(ranger), "charmed")
endfunction

function test_possession_costs_the_caster takes nothing returns nothing
    local unit banshee = Caster('Xpos')
    local unit foe = Spawn(1, 'xmag', 200, 0)
    call IssueTargetOrder(banshee, "possession", foe)
    call Wait(0.2)
    call Assert(GetOwningPlayer(foe) == Player(0) and Dead(banshee), "possessed")
endfunction

function test_a_channelled_possession_can_be_broken takes nothing returns nothing
    local unit banshee = Caster('Xps2')
    local unit foe = Spawn(1, 'xmag', 200, 0)
    call IssueTargetOrder(banshee, "possession", foe)
    call Wait(0.2)
    call UnitDamageTarget(foe, banshee, 10, false, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_NORMAL, null)
    call Near(Lost(banshee), 30, 0.01, "the caster is frail")
    call Assert(BlzIsUnitInvulnerable(foe), "the target is safe")
    call IssueImmediateOrder(banshee, "stop")
    call Assert(not Has(foe, 'Bpos') and GetOwningPlayer(foe) == Player(1), "broken")
    call IssueTargetOrder(banshee, "possession", foe)
    call Wait(0.8)
    call Assert(GetOwningPlayer(foe) == Player(0) and Dead(banshee), "possessed")
endfunction

function test_a_drain_takes_from_enemies_and_gives_to_friends takes nothing returns nothing
    local unit mage = Caster('Xdrn')
    local unit foe = Statue(1, 'xmag', 200, 0)
    local unit friend = Statue(0, 'xmag', 200, 100)
    call SetWidgetLife(mage, 100)
    call IssueTargetOrder(mage, "drain", foe)
    call Wait(0.9)
    call Near(Lost(foe), 60, 0.01, "life taken")
    call Near(Life(mage), 160, 0.01, "life gained")
    call Near(Mana(mage) - Mana(foe), 60, 0.01, "mana")
    call IssueTargetOrder(mage, "drain", friend)
    call Wait(0.9)
    call Near(Mana(friend), 560, 0.01, "given")
endfunction

function test_absorb_takes_mana_at_once takes nothing returns nothing
    local unit destroyer = Caster('Xabs')
    local unit friend = Spawn(0, 'xmag', 200, 0)
    call IssueTargetOrder(destroyer, "absorb", friend)
    call Wait(0.2)
    call Near(Mana(destroyer), 620, 0.01, "gained")
    call Near(Mana(friend), 380, 0.01, "lost")
endfunction

function test_a_statue_serves_the_neediest takes nothing returns nothing
    local unit statue = Caster('Xrpl')
    local unit worst = Hurt(0, 'xmag', 100, 0, 100)
    local unit bad = Hurt(0, 'xmag', 200, 0, 200)
    local unit best = Hurt(0, 'xmag', 300, 0, 300)
    call IssueImmediateOrder(statue, "replenishlife")
    call Wait(0.2)
    call Near(Life(worst) + Life(bad), 370, 0.01, "healed")
    call Near(Life(best), 300, 0, "passed over")
    call Near(Mana(statue), 492, 0.01, "paid for two")
endfunction

function test_spirit_touch_autocasts takes nothing returns nothing
    local unit friend = Spawn(0, 'xmag', 100, 0)
    call IssueImmediateOrder(Caster('Xrpm'), "replenishmanaon")
    call Wait(0.3)
    call Near(Mana(friend), 512, 0.01, "mana")
endfunction

function test_devour_magic_feeds_on_buffs takes nothing returns nothing
    local unit destroyer = Caster('Xdvm')
    local unit foe = Statue(1, 'xsum', 300, 0)
    call UnitAddAbility(destroyer, 'Xcri')
    call IssueTargetOrder(destroyer, "cripple", foe)
    call Wait(0.2)
    call IssuePointOrder(destroyer, "devourmagic", 300, 0)
    call Wait(0.2)
    call Assert(not Has(foe, 'Bcri'), "eaten")
    call Near(Mana(destroyer), 525, 0.01, "mana")
    call Near(Lost(foe), 90, 0.01, "a summon")
endfunction

function test_disease_wastes_the_living_but_does_not_kill takes nothing returns nothing
    local unit carrier = Caster('Xdis')
    local unit foe = Statue(1, 'xmag', 100, 0)
    local unit frail = Hurt(1, 'xmag', -100, 0, 5)
    local unit undead = Statue(1, 'xund', 0, 100)
    call Wait(1.3)
    call Near(Lost(foe), 30, 0.01, "sick")
    call Near(Life(frail), 1, 0.01, "spared")
    call Near(Lost(undead), 0, 0, "undead")
    call KillUnit(carrier)
    call Same(Living(0, 'xpet'), 1, "a cloud")
endfunction

function test_a_plague_shot_leaves_a_cloud takes nothing returns nothing
    call IssueTargetOrder(Striker(0, 'Xtos', 0), "attackonce", Statue(1, 'xmag', 70, 0))
    call Wait(0.4)
    call Same(Living(0, 'xpet'), 1, "a cloud")
endfunction

function test_doom_kills_and_leaves_demons takes nothing returns nothing
    local unit foe = Hurt(1, 'xmag', 200, 0, 300)
    call IssueTargetOrder(Caster('Xdoo'), "doom", foe)
    call Wait(1.3)
    call Assert(Dead(foe), "doomed")
    call Same(Living(0, 'xpet'), 2, "demons")
endfunction

function test_a_parasite_hatches_from_its_host takes nothing returns nothing
    local unit foe = Hurt(1, 'xmag', 200, 0, 300)
    call IssueTargetOrder(Caster('Xpar'), "parasite", foe)
    call Wait(0.3)
    call Near(GetUnitMoveSpeed(foe), 270, 0.01, "slowed")
    call Wait(1.1)
    call Same(Living(0, 'xpet'), 1, "the brood")
endfunction

function test_acid_eats_armor_and_life_round_its_target takes nothing returns nothing
    local unit foe = Statue(1, 'xmag', 300, 0)
    local unit beside = Statue(1, 'xmag', 400, 0)
    call IssueTargetOrder(Caster('Xaci'), "acidbomb", foe)
    call Wait(0.3)
    call Near(BlzGetUnitArmor(beside), -2, 0.01, "armor")
    call Wait(0.5)
    call Near(Lost(foe), 40, 0.01, "the target")
    call Near(Lost(beside), 10, 0.01, "its neighbour")
endfunction

function test_transmute_pays_a_share_of_the_price takes nothing returns nothing
    local unit foe = Spawn(1, 'xmag', 200, 0)
    call Fund(0, 0)
    call SetPlayerState(Player(1), PLAYER_STATE_GIVES_BOUNTY, 1)
    call IssueTargetOrder(Caster('Xtra'), "transmute", foe)
    call Wait(0.3)
    call Assert(Dead(foe), "dead")
    call Same(Gold(), 54, "with no bounty")
endfunction

function test_unsummon_pays_back_as_the_building_goes takes nothing returns nothing
    local unit hut = Spawn(0, 'xhut', 192, 0)
    call Fund(0, 0)
    call IssueTargetOrder(Caster('Xuns'), "unsummon", hut)
    call Wait(1.3)
    call Same(Gold(), 36, "in part")
    call Wait(1)
    call Assert(Dead(hut), "gone")
    call Same(Gold(), 60, "in all")
endfunction

function test_an_acolyte_becomes_a_shade_on_either_order takes nothing returns nothing
    local unit pit = Spawn(0, 'xhut', 128, 0)
    local unit first = Caster('Xlam')
    local unit second = Caster('Xlam')
    call UnitAddAbility(pit, 'Xpit')
    call IssueTargetOrder(first, "sacrifice", pit)
    call IssueTargetOrder(pit, "requestsacrifice", second)
    call Wait(1.2)
    call Same(Living(0, 'ushd'), 2, "shades")
    call Same(Living(0, 'xmag'), 0, "acolytes")
endfunction
