// Storm, Earth and Fire.

function Split takes integer spell returns unit
    local unit u = Spawn(0, 'Npbm', 0, 0)
    call UnitAddAbility(u, spell)
    call SetUnitState(u, UNIT_STATE_MANA, 200)
    call Assert(IssueImmediateOrder(u, "elementalfury"), "the order")
    call Wait(0.5)
    return u
endfunction

function Element takes integer kind returns unit
    call Same(Living(0, kind), 1, "elements of a kind")
    return subject
endfunction

function test_the_hero_gives_way_to_the_listed_units_and_returns_at_the_last takes nothing returns nothing
    local unit hero = Split('ANef')
    call Assert(IsUnitHidden(hero) and IsUnitType(Element('npn1'), UNIT_TYPE_SUMMONED), "replaced")
    call SetUnitPosition(Element('npn2'), -900, 0)
    call SetUnitPosition(Element('npn3'), 900, 0)
    call SetPlayerAbilityAvailable(Player(0), 'ANef', false)
    call Wait(44)
    call Assert(IsUnitHidden(hero), "still away")
    call Wait(1.5)
    call Assert(not IsUnitHidden(hero) and not Dead(hero), "back")
    call Near(Gap(hero, 900, 0), 0, 1, "from Earth's place")
    call Same(Living(0, 'npn1') + Living(0, 'npn2') + Living(0, 'npn3'), 0, "elements left")
    call IssuePointOrder(hero, "move", 1200, 0)
    call Wait(2)
    call Near(Gap(hero, 1200, 0), 0, 1, "it obeys again")
endfunction

function test_one_survivor_is_enough takes nothing returns nothing
    local unit hero = Split('Xsef')
    call KillUnit(Element('hrif'))
    call SetUnitPosition(Element('xdim'), 0, 700)
    call Wait(6)
    call Assert(not Dead(hero), "alive")
    call Near(Gap(hero, 0, 700), 0, 1, "from the survivor's place")
endfunction

function test_the_hero_dies_with_the_last_element takes nothing returns nothing
    local unit hero = Split('Xsef')
    call KillUnit(Element('hrif'))
    call RemoveUnit(Element('xdim'))
    call Wait(0.2)
    call Assert(Dead(hero) and not IsUnitHidden(hero), "dead")
    call Assert(ReviveHero(hero, 0, 0, false) and IssuePointOrder(hero, "move", 300, 0), "revived")
    call Wait(2)
    call Near(Gap(hero, 300, 0), 0, 1, "it obeys again")
endfunction

function test_the_sight_of_the_caster_is_revealed_for_three_seconds takes nothing returns nothing
    local unit hero = Split('Xsef')
    call RemoveUnit(Element('hrif'))
    call Wait(2.7)
    call Assert(IsVisibleToPlayer(1700, 0, Player(0)) and not IsVisibleToPlayer(2000, 0, Player(0)), "meanwhile")
    call Wait(0.8)
    call Assert(not IsVisibleToPlayer(1700, 0, Player(0)), "afterwards")
endfunction
