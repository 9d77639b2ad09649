// Blizzard and Rain of Fire.

function Rain takes integer spell, string order returns unit
    local unit u = Spawn(0, 'xmag', -600, 0)
    call UnitAddAbility(u, spell)
    call Assert(IssuePointOrder(u, order, 0, 0), "the order")
    return u
endfunction

function test_waves_hit_friend_and_foe_within_the_area takes nothing returns nothing
    local unit foe = Statue(1, 'xmag', 0, 0)
    local unit friend = Statue(0, 'xmag', 150, 0)
    local unit outside = Statue(1, 'xmag', 0, 300)
    local unit caster = Rain('AHbz', "blizzard")
    call Wait(2.5)
    call Near(Lost(foe), 60, 0, "after two waves")
    call Wait(6)
    call Near(Lost(foe) + Lost(friend), 360, 0, "after all six")
    call Near(Lost(outside), 0, 0, "outside")
    call Same(GetUnitCurrentOrder(caster), 0, "the order is over")
endfunction

function test_another_order_ends_the_waves takes nothing returns nothing
    local unit foe = Statue(1, 'xmag', 0, 0)
    local unit caster = Rain('Xice', "blizzard")
    call Wait(1.2)
    call IssuePointOrder(caster, "move", -900, 0)
    call Wait(3)
    call Near(Lost(foe), 80, 0, "life lost")
endfunction

function test_a_wave_is_capped_and_buildings_take_a_share takes nothing returns nothing
    local unit foe = Statue(1, 'xmag', 0, 150)
    local unit farm = Statue(1, 'hhou', 0, 0)
    local unit immune = Statue(1, 'xmag', 150, 0)
    call UnitAddAbility(immune, 'Amim')
    call Rain('Xice', "blizzard")
    call Wait(0.7)
    call Near(Lost(foe), 30, 0.01, "a unit")
    call Near(Lost(farm), 7.5, 0.01, "a building")
    call Near(Lost(immune), 0, 0, "the immune")
endfunction

function test_rain_of_fire_burns_on_after_its_last_wave takes nothing returns nothing
    local unit foe = Statue(1, 'xmag', 0, 0)
    call Rain('ANrf', "rainoffire")
    call Wait(7)
    call Same(GetUnitAbilityLevel(foe, 'BNrd'), 1, "the buff")
    call Wait(4)
    call Near(Lost(foe), 6 * 25 + 8 * 5, 0.01, "six waves and eight seconds")
endfunction

function test_quick_waves_do_not_make_the_burn_faster takes nothing returns nothing
    local unit foe = Statue(1, 'xmag', 0, 0)
    call Rain('Xfir', "rainoffire")
    call Wait(6)
    call Near(Lost(foe), 4 * 10 + 2.75 * 8, 0.01, "four waves and their burn")
endfunction

function test_losing_the_ability_ends_the_channel_but_not_the_burn takes nothing returns nothing
    local unit foe = Statue(1, 'xmag', 0, 0)
    call Rain('ANrf', "rainoffire")
    call Wait(1.5)
    call SetPlayerAbilityAvailable(Player(0), 'ANrf', false)
    call Wait(6)
    call Near(Lost(foe), 25 + 3 * 5, 0.01, "one wave and its burn")
endfunction

function test_removing_the_buff_puts_the_burn_out takes nothing returns nothing
    local unit foe = Statue(1, 'xmag', 0, 0)
    local unit caster = Rain('ANrf', "rainoffire")
    call Wait(1.5)
    call IssueImmediateOrder(caster, "stop")
    call UnitRemoveAbility(foe, 'BNrd')
    call Wait(4)
    call Near(Lost(foe), 25, 0, "one wave")
endfunction
