// Mana Flare.

function Caster takes integer owner, integer kind, integer spell, real x, real y returns unit
    local unit u = Spawn(owner, kind, x, y)
    call UnitAddAbility(u, spell)
    return u
endfunction
    

function Flaring takes integer spell returns unit
    local unit u = Caster(0, 'xmag', spell, 0, 0)
    call Assert(IssueImmediateOrder(u, "manaflareon"), "the order")
    call Wait(0.1)
    return u
endfunction

// Has a new unit spend 20 mana, and returns what that cost it in life.
function Price takes integer owner, integer kind, real x returns real
    local unit u = Caster(owner, kind, 'Xuse', x, 0)
    local real lost
    call SetUnitState(u, UNIT_STATE_MANA, 100)
    call Assert(IssuePointOrder(u, "blizzard", x + 100, 0), "the spell")
    call Wait(0.05)
    set lost = Lost(u)
    call RemoveUnit(u)
    return lost
endfunction

function test_enemies_that_cast_within_the_area_are_hurt_by_their_mana takes nothing returns nothing
    call Flaring('Xmfl')
    call Near(Price(1, 'xmag', 700), 0, 0, "too far")
    call Near(Price(0, 'xmag', 400), 0, 0, "a friend")
    call Near(Price(1, 'xmag', 400), 40, 0.01, "an enemy")
endfunction

function test_heroes_have_their_own_rate_and_cap takes nothing returns nothing
    call Flaring('Xmfl')
    call Near(Price(1, 'Xher', 400), 25, 0.01, "a hero")
endfunction

function test_flares_keep_their_distance_in_time takes nothing returns nothing
    call Flaring('Xmfl')
    call Near(Price(1, 'xmag', 400), 40, 0.01, "the first")
    call Wait(1.5)
    call Near(Price(1, 'xmag', 400), 0, 0, "too soon")
    call Wait(0.5)
    call Near(Price(1, 'xmag', 400), 40, 0.01, "the second")
endfunction

function test_the_splash_reaches_casters_only takes nothing returns nothing
    local unit mage = Statue(1, 'xmag', 400, 150)
    local unit footman = Statue(1, 'hfoo', 400, -150)
    call Flaring('Amfl')
    call Price(1, 'xmag', 400)
    call Near(Lost(mage), 60, 0.01, "a caster")
    call Near(Lost(footman), 0, 0, "a unit without mana")
endfunction

function test_the_channel_gives_armor_and_lasts_its_duration takes nothing returns nothing
    local unit dragon = Flaring('Xmfl')
    call UnitDamageTarget(dragon, dragon, 160, true, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_NORMAL, null)
    call Near(Lost(dragon), 100, 0.01, "a blow")
    call Wait(5.5)
    call Same(GetUnitCurrentOrder(dragon), OrderId("manaflareon"), "channelling")
    call Wait(0.7)
    call Same(GetUnitCurrentOrder(dragon) + GetUnitAbilityLevel(dragon, 'Bmfl'), 0, "over")
    call Near(Price(1, 'xmag', 400), 0, 0, "afterwards")
endfunction

function test_moving_ends_the_channel takes nothing returns nothing
    local unit dragon = Flaring('Amfl')
    call IssuePointOrder(dragon, "move", 0, 100)
    call Same(GetUnitAbilityLevel(dragon, 'Bmfl'), 0, "the buff")
    call Near(Price(1, 'xmag', 400), 0, 0, "afterwards")
endfunction

function test_the_channel_ends_when_the_ability_is_made_unavailable takes nothing returns nothing
    local unit dragon = Flaring('Amfl')
    call SetPlayerAbilityAvailable(Player(0), 'Amfl', false)
    call Near(Price(1, 'xmag', 400), 0, 0, "at once")
    call Wait(0.2)
    call SetPlayerAbilityAvailable(Player(0), 'Amfl', true)
    call Same(GetUnitCurrentOrder(dragon) + GetUnitAbilityLevel(dragon, 'Bmfl'), 0, "over")
    call Near(Price(1, 'xmag', 400), 0, 0, "it does not resume")
endfunction
