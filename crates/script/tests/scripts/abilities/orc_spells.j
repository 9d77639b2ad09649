// The spells of the orcs that share no family with others.

function Caster takes integer id, integer spell returns unit
    local unit u = Spawn(0, id, 0, 0)
    call UnitAddAbility(u, spell)
    return u
endfunction

function Foe takes real x, real y returns unit
    return Statue(1, 'xmag', x, y)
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

function test_war_stomp_stuns_enemies takes nothing returns nothing
    local unit u = Caster('xmag', 'Xsto')
    local unit foe = Foe(150, 0)
    local unit friend = Spawn(0, 'xmag', 0, 100)
    call Do(u, "stomp")
    call Near(Lost(foe), 19, 0.1, "the enemy")
    call Near(Lost(friend), 0, 0.1, "the friend")
    call Assert(IsUnitType(foe, UNIT_TYPE_STUNNED), "stunned")
endfunction

function test_wind_walk_hides_quickens_and_backstabs_once takes nothing returns nothing
    local unit u = Caster('xaxe', 'Xwin')
    local unit foe = Foe(90, 0)
    call Do(u, "windwalk")
    call Wait(0.4)
    call Near(GetUnitMoveSpeed(u), 360, 0.1, "faster")
    call Assert(not IsUnitVisible(u, Player(1)), "hidden")
    call Hit(u, foe)
    call Near(Lost(foe), 65, 0.1, "the backstab")
    call Hit(u, foe)
    call Near(Lost(foe), 105, 0.1, "and a plain blow")
endfunction

function test_bladestorm_cuts_and_shields_from_spells takes nothing returns nothing
    local unit u = Caster('xaxe', 'Xsrm')
    local unit foe = Foe(150, 0)
    call Do(u, "whirlwind")
    call Zap(foe, u)
    call Near(Lost(u), 0, 0.1, "immune")
    call Wait(1.2)
    call Near(Lost(foe), 80, 0.1, "one second of it")
endfunction

function test_earthquake_hurts_buildings_and_slows_walkers takes nothing returns nothing
    local unit u = Caster('xmag', 'Xqua')
    local unit foe = Foe(400, 0)
    local unit hut = Spawn(1, 'xhut', 576, 0)
    call On(u, "earthquake", 500)
    call Wait(0.2)
    call Near(GetUnitMoveSpeed(foe), 210, 0.1, "slowed")
    call Wait(1.1)
    call Near(Lost(hut), 60, 0.1, "the building")
    call Near(Lost(foe), 0, 0.1, "the walker")
endfunction

function test_voodoo_shields_all_but_its_caster takes nothing returns nothing
    local unit u = Caster('xmag', 'Xvoo')
    local unit friend = Spawn(0, 'xmag', 100, 0)
    local unit foe = Foe(400, 0)
    call Do(u, "voodoo")
    call Zap(foe, friend)
    call Zap(foe, u)
    call Near(Lost(friend), 0, 0.1, "the friend")
    call Near(Lost(u), 100, 0.1, "the caster")
    call Wait(1.1)
    call Zap(foe, friend)
    call Near(Lost(friend), 100, 0.1, "afterwards")
endfunction

function test_bloodlust_autocasts_on_a_fighter takes nothing returns nothing
    local unit u = Caster('xmag', 'Xblo')
    local unit idle = Spawn(0, 'xaxe', 100, 0)
    local unit fighter = Spawn(0, 'xbow', 200, 0)
    call SetUnitAcquireRange(u, 500)
    call Reveal(0)
    call At(fighter, "attack", Foe(500, 0))
    call Do(u, "bloodluston")
    call Near(GetUnitMoveSpeed(fighter), 330, 0.1, "the fighter")
    call Near(GetUnitMoveSpeed(idle), 300, 0.1, "the idler")
endfunction

function test_frenzy_quickens_its_caster takes nothing returns nothing
    local unit u = Caster('xmag', 'Xfre')
    call Do(u, "frenzy")
    call Near(GetUnitMoveSpeed(u), 390, 0.1, "speed")
endfunction

function test_berserk_is_announced_and_interrupts_nothing takes nothing returns nothing
    local unit u = Caster('xmag', 'Xber')
    call TriggerRegisterUnitEvent(Counter(), u, EVENT_UNIT_SPELL_EFFECT)
    call On(u, "move", 1500)
    call Do(u, "berserk")
    call Same(fired, 1, "events")
    call Same(GetUnitCurrentOrder(u), OrderId("move"), "its order")
    call Near(GetUnitMoveSpeed(u), 330, 0.1, "speed")
    call Zap(Foe(0, 500), u)
    call Near(Lost(u), 130, 0.1, "damage taken")
endfunction

function test_lightning_shield_hurts_those_beside_its_bearer takes nothing returns nothing
    local unit u = Caster('xmag', 'Xlsh')
    local unit bearer = Foe(400, 0)
    local unit other = Foe(500, 0)
    call At(u, "lightningshield", bearer)
    call Wait(1.2)
    call Near(Lost(bearer), 0, 0.1, "the bearer")
    call Near(Lost(other), 30, 0.1, "the other")
endfunction

function test_spirit_link_shares_damage takes nothing returns nothing
    local unit u = Caster('xmag', 'Xlnk')
    local unit a = Spawn(0, 'xmag', 400, 0)
    local unit b = Spawn(0, 'xmag', 460, 0)
    local unit c = Spawn(0, 'xmag', 560, 0)
    call At(u, "spiritlink", a)
    call Zap(Foe(0, 500), a)
    call Near(Lost(a), 70, 0.1, "the victim")
    call Near(Lost(b), 30, 0.1, "the linked")
    call Near(Lost(c), 0, 0.1, "one too many")
endfunction

function test_a_meal_is_digested_and_freed_by_death takes nothing returns nothing
    local unit u = Caster('xmag', 'Xdev')
    local unit meal = Spawn(1, 'xmag', 100, 0)
    call UnitAddAbility(u, 'Xgut')
    call UnitAddAbility(u, 'Xcdv')
    call At(u, "devour", meal)
    call Near(Lost(meal), 35, 0.1, "the first second")
    call Assert(IsUnitHidden(meal) and not IssueTargetOrder(u, "creepdevour", Foe(200, 0)), "one at a time")
    call KillUnit(u)
    call Wait(1.1)
    call Near(Lost(meal), 35, 0.1, "no more")
    call Assert(not IsUnitHidden(meal), "freed")
endfunction

function test_a_concoction_kills_its_caster takes nothing returns nothing
    local unit u = Caster('xfly', 'Xcoc')
    local unit target = Statue(1, 'xfly', 300, 0)
    local unit other = Statue(1, 'xfly', 420, 0)
    call At(u, "unstableconcoction", target)
    call Wait(0.9)
    call Near(Lost(target), 400, 0.1, "the target")
    call Near(Lost(other), 50, 0.1, "the other")
    call Assert(Dead(u), "the caster")
endfunction

function test_a_spirit_walker_is_ethereal_until_it_takes_a_body takes nothing returns nothing
    local unit u = Spawn(0, 'xspi', 0, 0)
    call Assert(IsUnitType(u, UNIT_TYPE_ETHEREAL), "at first")
    call Do(u, "corporealform")
    call Assert(GetUnitTypeId(u) == 'xbod' and not IsUnitType(u, UNIT_TYPE_ETHEREAL), "with a body")
endfunction

function test_a_ghost_walks_through_units takes nothing returns nothing
    local unit u = Caster('xmag', 'Xgho')
    call Foe(100, 0)
    call On(u, "move", 100)
    call Wait(0.6)
    call Assert(Gap(u, 100, 0) < 10, "on the other's spot")
endfunction
