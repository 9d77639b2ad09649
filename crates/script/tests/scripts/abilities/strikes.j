// Abilities that add to their carrier's blows.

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

function Hit takes unit u, unit target returns nothing
    call Assert(IssueTargetOrder(u, "attackonce", target), "the attack")
    call Wait(0.3)
endfunction

function test_a_critical_strike_multiplies_and_adds takes nothing returns nothing
    local unit u = Caster('xaxe', 'Xcri')
    local unit foe = Foe(90, 0)
    call Hit(u, foe)
    call Near(Lost(foe), 125, 0.1, "the blow")
endfunction

function test_a_brawler_dodges_and_may_never_miss takes nothing returns nothing
    local unit u = Caster('xaxe', 'Xbrw')
    local unit foe = Spawn(1, 'xaxe', 90, 0)
    call Hit(u, foe)
    call Near(Lost(foe), 80, 0.1, "doubled")
    call Wait(0.4)
    call Hit(foe, u)
    call Near(Lost(u), 0, 0.1, "dodged")
    call UnitAddAbility(foe, 'Xsur')
    call Hit(foe, u)
    call Assert(Lost(u) >= 40, "a sure blow lands")
endfunction

function test_bash_stuns_and_hurts takes nothing returns nothing
    local unit u = Caster('xaxe', 'Xbas')
    local unit foe = Foe(90, 0)
    call Hit(u, foe)
    call Near(Lost(foe), 53, 0.1, "the blow")
    call Assert(IsUnitType(foe, UNIT_TYPE_STUNNED), "stunned")
endfunction

function test_a_bash_with_no_chance_does_nothing takes nothing returns nothing
    local unit u = Caster('xaxe', 'Xnob')
    local unit foe = Foe(90, 0)
    call Hit(u, foe)
    call Near(Lost(foe), 40, 0.1, "the blow")
endfunction

function test_demolish_multiplies_against_buildings takes nothing returns nothing
    local unit u = Caster('xaxe', 'Xdem')
    local unit hut = Spawn(1, 'xhut', 128, 0)
    call Hit(u, hut)
    call Near(Lost(hut), 160, 0.1, "the blow")
endfunction

function test_pulverize_has_two_rings takes nothing returns nothing
    local unit u = Caster('xaxe', 'Xpul')
    local unit foe = Foe(90, 0)
    local unit outer = Foe(-250, 0)
    call Hit(u, foe)
    call Near(Lost(foe), 70, 0.1, "the target")
    call Near(Lost(outer), 15, 0.1, "the outer ring")
endfunction

function test_cleave_spares_its_target_a_second_share takes nothing returns nothing
    local unit u = Caster('xaxe', 'Xcle')
    local unit foe = Foe(90, 0)
    local unit other = Foe(200, 0)
    call Hit(u, foe)
    call Near(Lost(foe), 40, 0.1, "the target")
    call Near(Lost(other), 10, 0.1, "the bystander")
endfunction

function test_pillage_pays_by_the_damage takes nothing returns nothing
    local unit u = Caster('xaxe', 'Xpil')
    call Fund(0, 0)
    call Hit(u, Spawn(1, 'xhut', 128, 0))
    call Near(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD), 40, 1, "gold")
    call Near(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER), 20, 1, "lumber")
endfunction

function test_liquid_fire_burns_a_building takes nothing returns nothing
    local unit u = Caster('xaxe', 'Xliq')
    local unit hut = Spawn(1, 'xhut', 128, 0)
    call Hit(u, hut)
    call Wait(0.6)
    call Near(Lost(hut), 70, 0.1, "the blow and the fire")
endfunction

function test_burning_oil_lights_the_ground takes nothing returns nothing
    local unit u = Caster('xbow', 'Xoil')
    local unit other = Foe(400, 0)
    call Hit(u, Foe(300, 0))
    call Wait(0.5)
    call Near(Lost(other), 12, 0.1, "two beats")
endfunction

function test_feedback_burns_mana takes nothing returns nothing
    local unit u = Caster('xaxe', 'Xfee')
    local unit foe = Statue(1, 'xpet', 90, 0)
    call Hit(u, foe)
    call Near(Mana(foe), 970, 0.1, "mana")
    call Near(Lost(foe), 62, 0.1, "life")
endfunction

function test_flak_has_three_rings takes nothing returns nothing
    local unit u = Caster('xbow', 'Xflk')
    local unit foe = Foe(300, 0)
    local unit middle = Foe(420, 0)
    local unit outer = Foe(550, 0)
    call Hit(u, foe)
    call Near(Lost(foe), 49, 0.1, "the target")
    call Near(Lost(middle), 5, 0.1, "the middle")
    call Near(Lost(outer), 2, 0.1, "the outer")
endfunction

function test_shards_keep_to_their_mask_and_to_soft_armor takes nothing returns nothing
    local unit u = Caster('xbow', 'Xfsh')
    local unit walker = Statue(1, 'xsof', 400, 0)
    local unit armored = Foe(400, 0)
    local unit flyer = Statue(1, 'xfly', 400, 0)
    call Hit(u, Foe(300, 0))
    call Near(Lost(walker), 13.5, 0.1, "unarmored, on the ground")
    call Near(Lost(armored), 0, 0.1, "in other armor")
    call Near(Lost(flyer), 0, 0.1, "in the air")
endfunction

function test_barrage_hits_the_nearest_others takes nothing returns nothing
    local unit u = Caster('xbow', 'Xroc')
    local unit foe = Foe(200, 0)
    local unit near = Foe(300, 0)
    local unit far = Foe(400, 0)
    call Reveal(0)
    call Hit(u, foe)
    call Near(Lost(foe), 40, 0.1, "the target")
    call Near(Lost(near), 17, 0.1, "the next")
    call Near(Lost(far), 0, 0.1, "one too many")
endfunction
