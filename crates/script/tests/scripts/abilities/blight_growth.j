// Blight Growth and Blight Dispel.

function Caster takes integer owner, integer kind, integer spell, real x, real y returns unit
    local unit u = Spawn(owner, kind, x, y)
    call UnitAddAbility(u, spell)
    return u
endfunction
    

function test_undead_buildings_spread_blight_within_a_second_or_so takes nothing returns nothing
    call Spawn(0, 'ugrv', 0, 0)
    call Wait(1.3)
    call Assert(IsPointBlighted(640, 0) and not IsPointBlighted(896, 0), "the edge")
endfunction

function test_blight_grows_step_by_step_up_to_the_area takes nothing returns nothing
    call Caster(0, 'xmag', 'Xbli', 0, 0)
    call Wait(1.5)
    call Assert(IsPointBlighted(256, 0) and not IsPointBlighted(384, 0), "after two steps")
    call Wait(9)
    call Assert(IsPointBlighted(512, 0) and not IsPointBlighted(640, 0), "at the end")
endfunction

function test_growth_pauses_while_the_ability_is_unavailable takes nothing returns nothing
    call Caster(0, 'xmag', 'Xbli', 0, 0)
    call Wait(1.5)
    call SetPlayerAbilityAvailable(Player(0), 'Xbli', false)
    call Wait(5)
    call Assert(IsPointBlighted(256, 0) and not IsPointBlighted(384, 0), "paused")
    call SetPlayerAbilityAvailable(Player(0), 'Xbli', true)
    call Wait(1)
    call Assert(IsPointBlighted(384, 0) and not IsPointBlighted(512, 0), "one step on")
endfunction

function test_a_dispel_spares_blight_whose_source_lives takes nothing returns nothing
    local unit source = Caster(0, 'xmag', 'Abgs', 0, 0)
    call Wait(2)
    call Caster(1, 'xmag', 'Abds', 640, 0)
    call Wait(2)
    call Assert(IsPointBlighted(512, 0), "while it lives")
    call KillUnit(source)
    call Caster(1, 'xmag', 'Abds', 640, 128)
    call Wait(2)
    call Assert(not IsPointBlighted(512, 0) and IsPointBlighted(-512, 0), "after its death")
endfunction
