// Poisons, arrows, breaths and orbs.

// Its blows deal 20.
function Striker takes integer owner, integer spell, real x returns unit
    local unit u = Spawn(owner, 'xarm', x, 0)
    call UnitAddAbility(u, spell)
    return u
endfunction

function Mana takes unit u returns real
    return GetUnitState(u, UNIT_STATE_MANA)
endfunction

function test_venom_from_two_sources_adds_up takes nothing returns nothing
    local unit foe = Statue(1, 'xmag', 70, 0)
    call IssueTargetOrder(Striker(0, 'Xven', 0), "attackonce", foe)
    call IssueTargetOrder(Striker(0, 'Xven', 140), "attackonce", foe)
    call Wait(1)
    call Near(Lost(foe), 80, 0.01, "two blows and two doses")
endfunction

function test_poison_kills_only_if_its_row_says_so takes nothing returns nothing
    local unit spared = Hurt(1, 'xmag', 70, 0, 100)
    local unit doomed = Hurt(1, 'xmag', 570, 0, 100)
    call IssueTargetOrder(Striker(0, 'Xpoi', 0), "attackonce", spared)
    call IssueTargetOrder(Striker(0, 'Xpo2', 500), "attackonce", doomed)
    call Wait(0.3)
    call Near(GetUnitMoveSpeed(spared), 270, 0.01, "slowed")
    call Wait(0.7)
    call Near(Life(spared), 1, 0.01, "spared")
    call Assert(Dead(doomed), "killed")
endfunction

function test_slows_may_stack takes nothing returns nothing
    local unit foe = Statue(1, 'xmag', 70, 0)
    call IssueTargetOrder(Striker(0, 'Xslo', 0), "attackonce", foe)
    call IssueTargetOrder(Striker(0, 'Xslo', 140), "attackonce", foe)
    call Wait(0.5)
    call Near(GetUnitMoveSpeed(foe), 180, 0.01, "speed")
endfunction

function test_poison_arrows_hurt_twice takes nothing returns nothing
    local unit foe = Statue(1, 'xmag', 70, 0)
    call IssueTargetOrder(Striker(0, 'Xpar', 0), "poisonarrowstarg", foe)
    call Wait(1)
    call Near(Lost(foe), 35, 0.01, "life")
endfunction

function test_searing_arrows_autocast_for_mana takes nothing returns nothing
    local unit foe = Statue(1, 'xmag', 70, 0)
    local unit archer = Striker(0, 'Xsea', 0)
    call IssueImmediateOrder(archer, "flamingarrows")
    call IssueTargetOrder(archer, "attackonce", foe)
    call Wait(0.4)
    call Near(Lost(foe), 33, 0.01, "life")
    call Near(Mana(archer), 491, 0.01, "mana")
endfunction

function test_a_black_arrow_raises_what_it_kills takes nothing returns nothing
    call IssueTargetOrder(Striker(0, 'Xbla', 0), "blackarrow", Hurt(1, 'xmag', 70, 0, 22))
    call Wait(0.4)
    call Same(Living(0, 'xpet'), 2, "minions")
endfunction

function test_annihilation_splashes_while_mana_lasts takes nothing returns nothing
    local unit foe = Statue(1, 'xmag', 70, 0)
    local unit close = Statue(1, 'xmag', 170, 0)
    local unit far = Statue(1, 'xmag', 280, 0)
    local unit destroyer = Striker(0, 'Xann', 0)
    call IssueImmediateOrder(destroyer, "flamingattack")
    call IssueTargetOrder(destroyer, "attack", foe)
    call Wait(0.6)
    call Near(Lost(foe), 60, 0.01, "one orb and one plain shot")
    call Near(Lost(close), 20, 0.01, "close")
    call Near(Lost(far), 10, 0.01, "far")
endfunction

function test_frost_attacks_chill takes nothing returns nothing
    local unit first = Statue(1, 'xmag', 70, 0)
    local unit second = Statue(1, 'xmag', 570, 0)
    local unit third = Statue(1, 'xmag', 1070, 0)
    call IssueTargetOrder(Striker(0, 'Xfra', 0), "attackonce", first)
    call IssueTargetOrder(Striker(0, 'Xfrb', 500), "attackonce", second)
    call IssueTargetOrder(Striker(0, 'Xice', 1000), "attackonce", third)
    call Wait(0.4)
    call Near(GetUnitMoveSpeed(first) + GetUnitMoveSpeed(second) + GetUnitMoveSpeed(third), 450, 0.01, "speeds")
endfunction

function test_freezing_breath_stops_a_building takes nothing returns nothing
    local unit hut = Spawn(1, 'xhut', 128, 0)
    call IssueTargetOrder(Striker(0, 'Xfrz', 0), "attackonce", hut)
    call Wait(0.5)
    call Assert(IsUnitType(hut, UNIT_TYPE_STUNNED), "frozen")
endfunction

function test_an_orb_of_fire_splashes_its_bonus takes nothing returns nothing
    local unit foe = Statue(1, 'xmag', 70, 0)
    local unit beside = Statue(1, 'xmag', 170, 0)
    call IssueTargetOrder(Striker(0, 'Xfir', 0), "attackonce", foe)
    call Wait(0.4)
    call Near(Lost(foe), 28, 0.01, "the target")
    call Near(Lost(beside), 8, 0.01, "its neighbour")
endfunction

function test_an_orb_enables_the_second_weapon takes nothing returns nothing
    local unit hero = Spawn(0, 'xtwo', 0, 0)
    local unit bird = Statue(1, 'xfly', 70, 0)
    call UnitAddAbility(hero, 'Xpob')
    call Assert(not IssueTargetOrder(hero, "attackonce", bird), "an orb that does not")
    call UnitAddAbility(hero, 'Xlig')
    call IssueTargetOrder(hero, "attackonce", bird)
    call Wait(0.4)
    call Near(Lost(bird), 55, 0.01, "with both bonuses")
endfunction

function test_orbs_corrupt_and_cast takes nothing returns nothing
    local unit foe = Statue(1, 'xmag', 70, 0)
    call IssueTargetOrder(Striker(0, 'Xcor', 0), "attackonce", foe)
    call IssueTargetOrder(Striker(0, 'Xspe', 140), "attackonce", foe)
    call Wait(0.5)
    call Near(BlzGetUnitArmor(foe), -9, 0.01, "armor")
    call Near(GetUnitMoveSpeed(foe), 240, 0.01, "the spell")
endfunction

function test_each_incinerating_blow_burns_more takes nothing returns nothing
    local unit foe = Statue(1, 'xmag', 70, 0)
    call IssueTargetOrder(Striker(0, 'Xinc', 0), "attack", foe)
    call Wait(0.6)
    call Near(Lost(foe), 49, 0.01, "two blows")
endfunction

function test_what_dies_incinerated_explodes takes nothing returns nothing
    local unit close = Statue(1, 'xmag', 170, 0)
    local unit far = Statue(1, 'xmag', 280, 0)
    call IssueTargetOrder(Striker(0, 'Xina', 0), "incineratearrow", Hurt(1, 'xmag', 70, 0, 10))
    call Wait(0.6)
    call Near(Lost(close), 50, 0.01, "close")
    call Near(Lost(far), 15, 0.01, "far")
endfunction

function test_a_mask_steals_life takes nothing returns nothing
    local unit hero = Striker(0, 'Xvam', 0)
    call SetWidgetLife(hero, 100)
    call IssueTargetOrder(hero, "attackonce", Statue(1, 'xmag', 70, 0))
    call Wait(0.4)
    call Near(Life(hero), 108, 0.01, "life")
endfunction
