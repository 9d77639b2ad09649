// Spells that hold, silence, transform or dispel.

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

function test_ensnare_brings_a_flyer_down takes nothing returns nothing
    local unit u = Caster('xmag', 'Xens')
    local unit man = Spawn(0, 'hfoo', 0, 100)
    local unit flyer = Spawn(1, 'xfly', 400, 0)
    call Assert(not IssueTargetOrder(man, "attack", flyer), "out of reach")
    call At(u, "ensnare", flyer)
    call IssuePointOrder(flyer, "move", 1200, 0)
    call Assert(IssueTargetOrder(man, "attack", flyer), "within reach")
    call Wait(0.3)
    call Assert(Gap(flyer, 400, 0) < 1 and GetUnitFlyHeight(flyer) == 0, "held down")
    call Wait(0.6)
    call Assert(Gap(flyer, 400, 0) > 50 and GetUnitFlyHeight(flyer) == 200, "aloft, and on its way")
endfunction

function test_web_brings_a_flyer_down takes nothing returns nothing
    local unit u = Caster('xmag', 'Xweb')
    local unit man = Spawn(0, 'hfoo', 0, 100)
    local unit flyer = Spawn(1, 'xfly', 400, 0)
    call Assert(not IssueTargetOrder(man, "attack", flyer), "out of reach")
    call At(u, "web", flyer)
    call IssuePointOrder(flyer, "move", 1200, 0)
    call Assert(IssueTargetOrder(man, "attack", flyer), "within reach")
    call Wait(0.3)
    call Assert(Gap(flyer, 400, 0) < 1 and GetUnitFlyHeight(flyer) == 0, "held down")
    call Wait(0.6)
    call Assert(Gap(flyer, 400, 0) > 50 and GetUnitFlyHeight(flyer) == 200, "aloft, and on its way")
endfunction

function test_an_item_web_brings_a_flyer_down takes nothing returns nothing
    local unit u = Caster('xmag', 'XIwb')
    local unit man = Spawn(0, 'hfoo', 0, 100)
    local unit flyer = Spawn(1, 'xfly', 400, 0)
    call Assert(not IssueTargetOrder(man, "attack", flyer), "out of reach")
    call At(u, "web", flyer)
    call IssuePointOrder(flyer, "move", 1200, 0)
    call Assert(IssueTargetOrder(man, "attack", flyer), "within reach")
    call Wait(0.3)
    call Assert(Gap(flyer, 400, 0) < 1 and GetUnitFlyHeight(flyer) == 0, "held down")
    call Wait(0.6)
    call Assert(Gap(flyer, 400, 0) > 50 and GetUnitFlyHeight(flyer) == 200, "aloft, and on its way")
endfunction

function test_roots_hold_disarm_and_hurt takes nothing returns nothing
    local unit u = Caster('xmag', 'Xroo')
    local unit foe = Spawn(1, 'xbow', 300, 0)
    call At(u, "entanglingroots", foe)
    call Assert(IsUnitType(foe, UNIT_TYPE_SNARED) and not IssueTargetOrder(foe, "attack", u), "held")
    call Wait(1.5)
    call Near(Lost(foe), 24, 0.1, "two beats")
endfunction

function test_shackles_end_with_their_channel takes nothing returns nothing
    local unit u = Caster('xmag', 'Xsha')
    local unit foe = Statue(1, 'xfly', 300, 0)
    call At(u, "magicleash", foe)
    call Wait(0.25)
    call Assert(IsUnitType(foe, UNIT_TYPE_STUNNED), "held")
    call Do(u, "stop")
    call Near(Lost(foe), 20, 0.1, "two beats")
    call Assert(not IsUnitType(foe, UNIT_TYPE_STUNNED), "let go")
endfunction

function test_hex_stops_attacks_and_spells takes nothing returns nothing
    local unit u = Caster('xmag', 'Xhex')
    local unit foe = Spawn(1, 'xbow', 300, 0)
    call UnitAddAbility(foe, 'Xslo')
    call At(u, "hex", foe)
    call Near(GetUnitMoveSpeed(foe), 170, 0.1, "an animal's pace")
    call Assert(not IssueTargetOrder(foe, "attack", u) and not IssueTargetOrder(foe, "slow", u), "harmless")
    call Wait(0.6)
    call Assert(IssueTargetOrder(foe, "slow", u), "itself again")
endfunction

function test_polymorph_spares_strong_creeps takes nothing returns nothing
    local unit u = Caster('xmag', 'Xpol')
    local unit foe = Foe(300, 0)
    call Assert(not IssueTargetOrder(u, "polymorph", Statue(PLAYER_NEUTRAL_AGGRESSIVE, 'xmag', 200, 0)), "a creep of level 2")
    call At(u, "polymorph", foe)
    call Assert(IsUnitType(foe, UNIT_TYPE_POLYMORPHED), "a player's unit")
endfunction

function test_silence_ends_a_channel_and_leaves_attacks takes nothing returns nothing
    local unit u = Caster('xmag', 'Xsil')
    local unit foe = Spawn(1, 'xbow', 300, 0)
    local unit friend = Statue(0, 'xmag', 500, 0)
    call UnitAddAbility(foe, 'Xsha')
    call At(foe, "magicleash", friend)
    call On(u, "silence", 300)
    call Assert(not IsUnitType(friend, UNIT_TYPE_STUNNED), "the channel is over")
    call Assert(not IssueTargetOrder(foe, "magicleash", friend) and IssueTargetOrder(foe, "attack", friend), "only spells are refused")
endfunction

function test_a_cloud_stops_only_shots takes nothing returns nothing
    local unit u = Caster('xmag', 'Xclo')
    local unit bow = Spawn(1, 'xbow', 500, 0)
    local unit axe = Spawn(1, 'xaxe', 500, 100)
    call On(u, "cloudoffog", 500)
    call Assert(not IssueTargetOrder(bow, "attack", u) and IssueTargetOrder(axe, "attack", u), "inside it")
    call Wait(1.1)
    call Assert(IssueTargetOrder(bow, "attack", u), "afterwards")
endfunction

function test_soul_burn_hurts_and_weakens takes nothing returns nothing
    local unit u = Caster('xmag', 'Xsou')
    local unit foe = Spawn(1, 'xbow', -300, 0)
    local unit friend = Statue(0, 'xmag', -200, 0)
    call At(u, "soulburn", foe)
    call Hit(foe, friend)
    call Near(Lost(friend), 20, 0.1, "half a shot")
    call Wait(0.8)
    call Near(Lost(foe), 20, 0.1, "four beats")
endfunction

function test_a_curse_makes_blows_miss takes nothing returns nothing
    local unit u = Caster('xmag', 'Xcur')
    local unit friend = Statue(0, 'xmag', 500, 0)
    local unit foe = Spawn(1, 'xbow', 300, 0)
    call At(u, "curse", foe)
    call Hit(foe, friend)
    call Near(Lost(friend), 0, 0.1, "cursed")
    call UnitRemoveAbility(foe, 'Bcrs')
    call Hit(foe, friend)
    call Near(Lost(friend), 40, 0.1, "cured")
endfunction

function test_dispel_magic_strips_buffs_and_hurts_summons takes nothing returns nothing
    local unit u = Caster('xmag', 'Xdis')
    local unit pet = Statue(1, 'xpet', 300, 0)
    local unit foe = Foe(350, 0)
    call UnitAddAbility(u, 'Xslo')
    call At(u, "slow", foe)
    call Near(GetUnitMoveSpeed(foe), 210, 0.1, "slowed")
    call On(u, "dispel", 300)
    call Near(GetUnitMoveSpeed(foe), 300, 0.1, "dispelled")
    call Near(Lost(pet), 77, 0.1, "the summon")
    call Near(Lost(foe), 0, 0.1, "the other")
    call Near(Mana(foe), 985, 0.1, "mana")
endfunction

function test_disenchant_strips_buffs_and_hurts_summons takes nothing returns nothing
    local unit u = Caster('xmag', 'Xdch')
    local unit pet = Statue(1, 'xpet', 300, 0)
    local unit foe = Foe(350, 0)
    call UnitAddAbility(u, 'Xslo')
    call At(u, "slow", foe)
    call Near(GetUnitMoveSpeed(foe), 210, 0.1, "slowed")
    call On(u, "disenchant", 300)
    call Near(GetUnitMoveSpeed(foe), 300, 0.1, "dispelled")
    call Near(Lost(pet), 77, 0.1, "the summon")
    call Near(Lost(foe), 0, 0.1, "the other")
    call Near(Mana(foe), 985, 0.1, "mana")
endfunction

function test_a_wand_of_negation_strips_buffs_and_hurts_summons takes nothing returns nothing
    local unit u = Caster('xmag', 'XIdi')
    local unit pet = Statue(1, 'xpet', 300, 0)
    local unit foe = Foe(350, 0)
    call UnitAddAbility(u, 'Xslo')
    call At(u, "slow", foe)
    call Near(GetUnitMoveSpeed(foe), 210, 0.1, "slowed")
    call On(u, "dispel", 300)
    call Near(GetUnitMoveSpeed(foe), 300, 0.1, "dispelled")
    call Near(Lost(pet), 77, 0.1, "the summon")
    call Near(Lost(foe), 0, 0.1, "the other")
    call Near(Mana(foe), 985, 0.1, "mana")
endfunction

function test_a_chain_dispel_reaches_only_so_many takes nothing returns nothing
    local unit u = Caster('xmag', 'Xchd')
    local unit a = Statue(1, 'xpet', 300, 0)
    local unit b = Statue(1, 'xpet', 360, 0)
    local unit c = Statue(1, 'xpet', 450, 0)
    call IssueTargetOrderById(u, 852615, a)
    call Wait(0.15)
    call Near(Lost(a), 30, 0.1, "first")
    call Near(Lost(b), 30, 0.1, "second")
    call Near(Lost(c), 0, 0.1, "third")
endfunction

function test_abolish_magic_autocasts_and_keeps_what_helps takes nothing returns nothing
    local unit u = Caster('xpig', 'Xabo')
    local unit pet = Statue(1, 'xpet', 300, 0)
    call SetUnitAcquireRange(u, 500)
    call UnitAddAbility(u, 'Xslo')
    call At(u, "slow", pet)
    call Reveal(0)
    call Do(u, "autodispelon")
    call Near(Lost(pet), 55, 0.1, "the summon")
    call Near(GetUnitMoveSpeed(pet), 210, 0.1, "still slowed")
endfunction

function test_control_magic_costs_by_life takes nothing returns nothing
    local unit u = Caster('xmag', 'Xcon')
    local unit pet = Hurt(1, 'xpet', 300, 0, 400)
    call Assert(not IssueTargetOrder(u, "controlmagic", Foe(200, 0)), "not summoned")
    call At(u, "controlmagic", pet)
    call Near(Mana(u), 800, 0.1, "mana")
    call Assert(GetOwningPlayer(pet) == Player(0), "taken")
endfunction

function test_purge_slows_less_and_less takes nothing returns nothing
    local unit u = Caster('xmag', 'Xpur')
    local unit pet = Statue(1, 'xpet', 300, 0)
    call At(u, "purge", pet)
    call Near(Lost(pet), 90, 0.1, "the summon")
    call Near(GetUnitMoveSpeed(pet), 150, 0.1, "as slow as a unit gets")
    call Wait(0.75)
    call Near(GetUnitMoveSpeed(pet), 225, 0.1, "in the last quarter")
    call Wait(0.3)
    call Near(GetUnitMoveSpeed(pet), 300, 0.1, "recovered")
endfunction
