// Auras, and abilities that answer the blows that a unit takes.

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

function test_brilliance_restores_mana takes nothing returns nothing
    local unit u = Caster('xmag', 'XHab')
    call SetUnitState(u, UNIT_STATE_MANA, 0)
    call Wait(0.55)
    call Near(Mana(u), 50, 11, "half a second")
endfunction

function test_a_mana_fountain_restores_a_share takes nothing returns nothing
    local unit u = Caster('xmag', 'Xarm')
    call SetUnitState(u, UNIT_STATE_MANA, 0)
    call Wait(0.55)
    call Near(Mana(u), 100, 21, "half a second")
endfunction

function test_a_healing_aura_restores_a_share takes nothing returns nothing
    local unit u = Caster('xmag', 'Xoar')
    call SetWidgetLife(u, 100)
    call Wait(0.55)
    call Near(Life(u), 200, 21, "half a second")
endfunction

function test_a_statues_aura_restores_life takes nothing returns nothing
    local unit u = Caster('xmag', 'Xabr')
    call SetWidgetLife(u, 100)
    call Wait(0.55)
    call Near(Life(u), 150, 11, "half a second")
endfunction

function test_endurance_quickens_friends_in_its_area takes nothing returns nothing
    local unit u = Caster('xmag', 'XOae')
    local unit far = Spawn(0, 'xmag', 500, 0)
    call Wait(0.1)
    call Near(GetUnitMoveSpeed(u), 360, 0.1, "near")
    call Near(GetUnitMoveSpeed(far), 300, 0.1, "far")
endfunction

function test_a_slowing_aura_slows takes nothing returns nothing
    local unit u = Caster('xmag', 'Xasl')
    call Wait(0.1)
    call Near(GetUnitMoveSpeed(u), 240, 0.1, "speed")
endfunction

function test_unholy_aura_quickens_and_heals takes nothing returns nothing
    local unit u = Caster('xmag', 'XUau')
    call SetWidgetLife(u, 100)
    call Wait(0.55)
    call Near(Life(u), 150, 11, "life")
    call Near(GetUnitMoveSpeed(u), 330, 0.1, "speed")
endfunction

function test_trueshot_passes_over_melee takes nothing returns nothing
    local unit u = Caster('xbow', 'XEar')
    local unit axe = Spawn(0, 'xaxe', 0, 60)
    local unit foe = Foe(90, 30)
    call Wait(0.1)
    call Hit(u, foe)
    call Near(Lost(foe), 60, 0.1, "the shot")
    call Hit(axe, foe)
    call Wait(0.2)
    call Near(Lost(foe), 100, 0.1, "and the blow")
endfunction

function test_command_aura_can_be_flat takes nothing returns nothing
    local unit u = Caster('xaxe', 'XOac')
    local unit foe = Foe(90, 0)
    call Wait(0.1)
    call Hit(u, foe)
    call Near(Lost(foe), 49, 0.1, "the blow")
endfunction

function test_war_drums_add_a_share takes nothing returns nothing
    local unit u = Caster('xaxe', 'Xakb')
    local unit foe = Foe(90, 0)
    call Wait(0.1)
    call Hit(u, foe)
    call Near(Lost(foe), 50, 0.1, "the blow")
endfunction

function test_vampiric_aura_gives_back_life takes nothing returns nothing
    local unit u = Caster('xaxe', 'XUav')
    local unit foe = Foe(90, 0)
    call SetWidgetLife(u, 100)
    call Wait(0.1)
    call Hit(u, foe)
    call Near(Life(u), 120, 0.1, "life")
endfunction

function test_thorns_hurt_only_melee_attackers takes nothing returns nothing
    local unit u = Caster('xmag', 'XEah')
    local unit axe = Spawn(1, 'xaxe', -90, 0)
    local unit bow = Spawn(1, 'xbow', -300, 0)
    call Wait(0.1)
    call Hit(axe, u)
    call Hit(bow, u)
    call Near(Lost(axe), 10, 0.1, "melee")
    call Near(Lost(bow), 0, 0.1, "ranged")
endfunction

function test_spiked_carapace_returns_and_softens takes nothing returns nothing
    local unit u = Caster('xmag', 'Xcar')
    local unit axe = Spawn(1, 'xaxe', -90, 0)
    call Hit(axe, u)
    call Near(Lost(axe), 20, 0.1, "returned")
    call Near(Lost(u), 12.5, 0.1, "taken")
endfunction

function test_spikes_follow_research takes nothing returns nothing
    local unit u = Spawn(0, 'otrb', 0, 0)
    local unit axe = Spawn(1, 'xaxe', -170, 0)
    call Hit(axe, u)
    call Wait(0.3)
    call Near(Lost(axe), 0, 0.1, "before")
    call SetPlayerTechResearched(Player(0), 'Rosp', 2)
    call Hit(axe, u)
    call Near(Lost(axe), 10, 0.1, "at the second level")
endfunction

function test_evasion_dodges_blows_and_not_spells takes nothing returns nothing
    local unit u = Caster('xmag', 'Xeva')
    local unit axe = Spawn(1, 'xaxe', -90, 0)
    call Hit(axe, u)
    call Zap(axe, u)
    call Near(Lost(u), 100, 0.1, "only the spell")
    call UnitRemoveAbility(u, 'Xeva')
    call Hit(axe, u)
    call Near(Lost(u), 140, 0.1, "without it")
endfunction

function test_hardened_skin_keeps_a_least_damage takes nothing returns nothing
    local unit u = Caster('xmag', 'Xhar')
    call Hit(Spawn(1, 'xaxe', -90, 0), u)
    call Near(Lost(u), 7, 0.1, "melee")
    call Hit(Spawn(1, 'xbow', -300, 0), u)
    call Near(Lost(u), 47, 0.1, "ranged is not covered")
endfunction

function test_bracers_soften_spells takes nothing returns nothing
    local unit u = Caster('xmag', 'Xbra')
    call Zap(Foe(200, 0), u)
    call Near(Lost(u), 60, 0.1, "the spell")
endfunction

function test_defend_softens_arrows_until_it_is_switched_off takes nothing returns nothing
    local unit u = Caster('xmag', 'Xdef')
    local unit bow = Spawn(1, 'xbow', -300, 0)
    call Do(u, "defend")
    call Near(GetUnitMoveSpeed(u), 240, 0.1, "slowed")
    call Hit(bow, u)
    call Near(Lost(u), 10, 0.1, "defended")
    call Do(u, "undefend")
    call Near(GetUnitMoveSpeed(u), 300, 0.1, "free")
    call Hit(bow, u)
    call Near(Lost(u), 50, 0.1, "undefended")
endfunction

function test_magic_defense_softens_spells takes nothing returns nothing
    local unit u = Caster('xmag', 'Xmdf')
    call Do(u, "magicdefense")
    call Zap(Foe(200, 0), u)
    call Near(Lost(u), 30, 0.1, "the spell")
endfunction

function test_a_deflected_arrow_hits_its_archer takes nothing returns nothing
    local unit u = Caster('xmag', 'Xdfl')
    local unit bow = Spawn(1, 'xbow', -300, 0)
    call Hit(bow, u)
    call Near(Lost(u), 4, 0.1, "the defender")
    call Near(Lost(bow), 40, 0.1, "the archer")
endfunction
