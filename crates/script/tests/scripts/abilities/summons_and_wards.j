// Summoned beasts, wards, and spells that show an area.

function Caster takes integer id, integer spell returns unit
    local unit u = Spawn(0, id, 0, 0)
    call UnitAddAbility(u, spell)
    return u
endfunction

function Foe takes real x, real y returns unit
    return Statue(1, 'xmag', x, y)
endfunction

function On takes unit u, string order, real x returns nothing
    call Assert(IssuePointOrder(u, order, x, 0), order)
    call Wait(0.15)
endfunction

function Do takes unit u, string order returns nothing
    call Assert(IssueImmediateOrder(u, order), order)
    call Wait(0.15)
endfunction

function test_new_wolves_replace_the_old takes nothing returns nothing
    local unit u = Caster('xmag', 'Xwol')
    call Do(u, "spiritwolf")
    call Do(u, "spiritwolf")
    call Same(Living(0, 'xaxe'), 3, "wolves")
endfunction

function test_a_phoenix_has_no_time_limit takes nothing returns nothing
    call Do(Caster('xmag', 'Xphx'), "summonphoenix")
    call Wait(0.8)
    call Same(Living(0, 'xfly'), 1, "birds")
endfunction

function test_a_bear_appears_for_a_while takes nothing returns nothing
    call Do(Caster('xmag', 'XNsg'), "summongrizzly")
    call Same(Living(0, 'xaxe'), 2, "summoned")
    call Wait(0.6)
    call Same(Living(0, 'xaxe'), 0, "gone")
endfunction

function test_a_quilbeast_appears_for_a_while takes nothing returns nothing
    call Do(Caster('xmag', 'XNsq'), "summonquillbeast")
    call Same(Living(0, 'xaxe'), 2, "summoned")
    call Wait(0.6)
    call Same(Living(0, 'xaxe'), 0, "gone")
endfunction

function test_a_hawk_appears_for_a_while takes nothing returns nothing
    call Do(Caster('xmag', 'XNsw'), "summonwareagle")
    call Same(Living(0, 'xaxe'), 2, "summoned")
    call Wait(0.6)
    call Same(Living(0, 'xaxe'), 0, "gone")
endfunction

function test_a_watery_minion_appears_for_a_while takes nothing returns nothing
    call Do(Caster('xmag', 'XNwm'), "wateryminion")
    call Same(Living(0, 'xaxe'), 2, "summoned")
    call Wait(0.6)
    call Same(Living(0, 'xaxe'), 0, "gone")
endfunction

function test_serpent_wards_stand_on_the_spot takes nothing returns nothing
    call On(Caster('xmag', 'Xser'), "ward", 500)
    call Same(Living(0, 'xbow'), 2, "wards")
    call Assert(Gap(subject, 500, 0) < 100, "the spot")
endfunction

function test_a_sentry_ward_is_hidden takes nothing returns nothing
    call Foe(500, 300)
    call On(Caster('xmag', 'Xeye'), "evileye", 500)
    call Wait(0.5)
    call Same(Living(0, 'xbow'), 1, "wards")
    call Assert(not IsUnitVisible(subject, Player(1)), "hidden")
endfunction

function test_a_healing_ward_heals takes nothing returns nothing
    local unit u = Caster('xmag', 'Xhwd')
    call SetWidgetLife(u, 100)
    call On(u, "healingward", 200)
    call Wait(0.9)
    call Near(Life(u), 120, 5, "a second of it")
endfunction

function test_a_stasis_trap_stuns_once_it_is_armed takes nothing returns nothing
    local unit near = Foe(560, 0)
    local unit outer = Foe(750, 0)
    call On(Caster('xmag', 'Xsta'), "stasistrap", 500)
    call Assert(not IsUnitType(near, UNIT_TYPE_STUNNED), "not armed yet")
    call Wait(0.5)
    call Assert(IsUnitType(near, UNIT_TYPE_STUNNED) and IsUnitType(outer, UNIT_TYPE_STUNNED), "both stunned")
    call Same(Living(0, 'xbow'), 0, "spent")
endfunction

function test_far_sight_finds_the_invisible takes nothing returns nothing
    local unit u = Caster('xmag', 'XOfs')
    local unit spy = Statue(1, 'xspy', 500, 0)
    call Wait(0.4)
    call Assert(not IsUnitVisible(spy, Player(0)), "hidden")
    call IssuePointOrderById(u, 852122, 500, 0)
    call Wait(0.5)
    call Assert(IsUnitVisible(spy, Player(0)), "found")
    call Wait(0.5)
    call Assert(not IsUnitVisible(spy, Player(0)), "hidden again")
endfunction

function test_a_crystal_ball_finds_the_invisible takes nothing returns nothing
    local unit u = Caster('xmag', 'XIta')
    local unit spy = Statue(1, 'xspy', 500, 0)
    call Wait(0.4)
    call Assert(not IsUnitVisible(spy, Player(0)), "hidden")
    call IssuePointOrderById(u, 852270, 500, 0)
    call Wait(0.5)
    call Assert(IsUnitVisible(spy, Player(0)), "found")
    call Wait(0.5)
    call Assert(not IsUnitVisible(spy, Player(0)), "hidden again")
endfunction

function test_a_flare_finds_the_invisible takes nothing returns nothing
    local unit u = Caster('xmag', 'Xfla')
    local unit spy = Statue(1, 'xspy', 500, 0)
    call Wait(0.4)
    call Assert(not IsUnitVisible(spy, Player(0)), "hidden")
    call IssuePointOrderById(u, 852060, 500, 0)
    call Wait(0.5)
    call Assert(IsUnitVisible(spy, Player(0)), "found")
    call Wait(0.5)
    call Assert(not IsUnitVisible(spy, Player(0)), "hidden again")
endfunction

function test_a_flare_gun_finds_the_invisible takes nothing returns nothing
    local unit u = Caster('xmag', 'XIfa')
    local unit spy = Statue(1, 'xspy', 500, 0)
    call Wait(0.4)
    call Assert(not IsUnitVisible(spy, Player(0)), "hidden")
    call IssuePointOrderById(u, 852060, 500, 0)
    call Wait(0.5)
    call Assert(IsUnitVisible(spy, Player(0)), "found")
    call Wait(0.5)
    call Assert(not IsUnitVisible(spy, Player(0)), "hidden again")
endfunction
