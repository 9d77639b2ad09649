// Spells that sweep a line, or leap from unit to unit.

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

function test_shockwave_runs_down_a_line_until_its_damage_is_spent takes nothing returns nothing
    local unit u = Caster('xmag', 'Xsho')
    local unit first = Foe(100, 50)
    local unit second = Foe(500, 0)
    local unit behind = Foe(-80, 0)
    local unit friend = Statue(0, 'xmag', 300, 0)
    call On(u, "shockwave", 300)
    call Near(Lost(second), 0, 0.1, "not reached yet")
    call Wait(0.6)
    call Near(Lost(first), 70, 0.1, "the first")
    call Near(Lost(second), 30, 0.1, "what was left")
    call Near(Lost(behind), 0, 0.1, "behind")
    call Near(Lost(friend), 0, 0.1, "the friend")
endfunction

function test_carrion_swarm_widens takes nothing returns nothing
    local unit u = Caster('xmag', 'XUcs')
    local unit wide = Foe(550, 250)
    local unit beside = Foe(50, 250)
    call On(u, "carrionswarm", 300)
    call Wait(0.3)
    call Near(Lost(wide), 21, 0.1, "at the wide end")
    call Near(Lost(beside), 0, 0.1, "at the narrow end")
endfunction

function test_breath_of_frost_widens takes nothing returns nothing
    local unit u = Caster('xmag', 'XCbf')
    local unit wide = Foe(550, 250)
    local unit beside = Foe(50, 250)
    call On(u, "breathoffrost", 300)
    call Wait(0.3)
    call Near(Lost(wide), 21, 0.1, "at the wide end")
    call Near(Lost(beside), 0, 0.1, "at the narrow end")
endfunction

function test_breath_of_fire_lights_the_drunk takes nothing returns nothing
    local unit u = Caster('xmag', 'Xbre')
    local unit drunk = Foe(200, 0)
    local unit sober = Foe(400, 0)
    call UnitAddAbility(u, 'Xhaz')
    call At(u, "drunkenhaze", drunk)
    call Near(GetUnitMoveSpeed(drunk), 270, 0.1, "hazed")
    call On(u, "breathoffire", 300)
    call Wait(0.8)
    call Near(Lost(drunk), 50, 0.1, "burnt")
    call Near(Lost(sober), 20, 0.1, "only breathed on")
endfunction

function test_impale_stuns_along_its_line takes nothing returns nothing
    local unit u = Caster('xmag', 'Ximp')
    local unit foe = Foe(400, 0)
    local unit beside = Foe(400, 200)
    call On(u, "impale", 300)
    call Wait(0.6)
    call Near(Lost(foe), 44, 0.1, "in line")
    call Near(Lost(beside), 0, 0.1, "beside it")
    call Assert(IsUnitType(foe, UNIT_TYPE_STUNNED), "the time in the air adds to the stun")
endfunction

function test_forked_lightning_takes_its_target_and_the_nearest takes nothing returns nothing
    local unit u = Caster('xmag', 'Xfor')
    local unit near = Foe(200, 50)
    local unit spared = Foe(300, 0)
    local unit target = Foe(500, 0)
    call At(u, "forkedlightning", target)
    call Near(Lost(target), 35, 0.1, "the target")
    call Near(Lost(near), 35, 0.1, "the nearest")
    call Near(Lost(spared), 0, 0.1, "the third")
endfunction

function test_chain_lightning_weakens_with_each_leap takes nothing returns nothing
    local unit u = Caster('xmag', 'Xcha')
    local unit a = Foe(200, 0)
    local unit b = Foe(350, 0)
    local unit c = Foe(500, 0)
    local unit d = Foe(650, 0)
    call At(u, "chainlightning", a)
    call Wait(0.8)
    call Near(Lost(a), 80, 0.1, "first")
    call Near(Lost(b), 40, 0.1, "second")
    call Near(Lost(c), 20, 0.1, "third")
    call Near(Lost(d), 0, 0.1, "fourth")
endfunction

function test_healing_wave_leaps_to_the_worst_hurt takes nothing returns nothing
    local unit u = Caster('xmag', 'Xhea')
    local unit a = Hurt(0, 'xmag', 200, 0, 500)
    local unit b = Hurt(0, 'xmag', 260, 0, 900)
    local unit c = Hurt(0, 'xmag', 350, 0, 100)
    call At(u, "healingwave", a)
    call Wait(0.5)
    call Near(Life(a), 600, 0.1, "first")
    call Near(Life(b), 900, 0.1, "passed over")
    call Near(Life(c), 175, 0.1, "second")
endfunction
