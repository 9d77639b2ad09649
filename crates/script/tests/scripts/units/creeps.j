// What neutral units do unbidden, and what laboratories sell.

function Creep takes integer spell returns unit
    local unit u = Spawn(PLAYER_NEUTRAL_AGGRESSIVE, 'xogr', 0, 0)
    call UnitAddAbility(u, spell)
    return u
endfunction

function test_wanderers_stroll_but_not_while_paused takes nothing returns nothing
    local unit cat = Spawn(PLAYER_NEUTRAL_PASSIVE, 'xcat', 0, 0)
    local unit storm = Spawn(0, 'xwin', 2000, 0)
    local unit held = Statue(0, 'xcat', 0, 2000)
    call Wait(1)
    call Assert(Gap(cat, 0, 0) > 5 and Gap(cat, 0, 0) < 300, "the critter")
    call Assert(Gap(storm, 2000, 0) > 5, "the tornado")
    call Near(Gap(held, 0, 2000), 0, 0, "the paused one")
endfunction

function test_wandering_interrupts_no_order takes nothing returns nothing
    local unit cat = Spawn(0, 'xcat', 0, 0)
    call IssuePointOrder(cat, "move", 2000, 0)
    call Wait(1)
    call Near(GetUnitX(cat), 300, 15, "on its way")
endfunction

function test_a_camp_rises_when_one_of_it_picks_a_fight takes nothing returns nothing
    local unit mate = Spawn(PLAYER_NEUTRAL_AGGRESSIVE, 'xogr', -400, 0)
    local unit stranger = Spawn(PLAYER_NEUTRAL_AGGRESSIVE, 'xogr', -900, 0)
    call Spawn(PLAYER_NEUTRAL_AGGRESSIVE, 'xogr', 0, 0)
    call Statue(0, 'xmag', 150, 0)
    call Wait(1)
    call Assert(GetUnitX(mate) > -300, "its mate comes")
    call Near(GetUnitX(stranger), -900, 0, "the next camp")
endfunction

function test_a_creep_casts_at_whom_it_fights_and_fights_on takes nothing returns nothing
    local unit victim = Statue(0, 'xmag', 80, 0)
    local unit creep = Creep('Xzap')
    call Wait(1.3)
    call Assert(BlzGetUnitAbilityCooldownRemaining(creep, 'Xzap') > 0 and Lost(victim) >= 340, "a spell and blows")
endfunction

function test_a_creep_saves_its_slam_for_a_crowd takes nothing returns nothing
    local unit creep = Creep('Xsla')
    call Statue(0, 'xmag', 80, 0)
    call Wait(1.1)
    call Near(BlzGetUnitAbilityCooldownRemaining(creep, 'Xsla'), 0, 0, "not for one")
    set subject = Statue(0, 'xmag', -200, 0)
    call Wait(0.7)
    call Near(Lost(subject), 300, 0.1, "for two")
endfunction

function test_a_creep_mends_the_badly_hurt_and_purges_the_summoned takes nothing returns nothing
    local unit friend = Hurt(PLAYER_NEUTRAL_AGGRESSIVE, 'xmag', -200, 0, 100)
    local unit pet = Statue(0, 'xpet', 0, 400)
    call UnitAddAbility(Creep('Xrej'), 'Xpur')
    call Statue(0, 'xmag', 80, 0)
    call Wait(1.8)
    call Near(Life(friend), 177, 0.1, "the friend")
    call Near(Lost(pet), 300, 0.1, "the summoned")
endfunction

function test_a_players_unit_casts_nothing_unbidden takes nothing returns nothing
    local unit u = Spawn(1, 'xogr', 0, 0)
    local unit victim = Statue(0, 'xmag', 80, 0)
    call UnitAddAbility(u, 'Xzap')
    call Wait(1.2)
    call Assert(Lost(victim) > 0 and BlzGetUnitAbilityCooldownRemaining(u, 'Xzap') == 0, "blows alone")
endfunction

function test_hiring_alarms_the_creeps_by_the_shop takes nothing returns nothing
    local unit shop = Spawn(PLAYER_NEUTRAL_PASSIVE, 'xlab', 0, 0)
    local unit guard = Spawn(PLAYER_NEUTRAL_AGGRESSIVE, 'xogr', 0, 450)
    call Statue(0, 'xmag', 300, 0)
    call Fund(0, 100)
    call Assert(IssueNeutralImmediateOrderById(Player(0), shop, 'xhir'), "hired")
    call Wait(0.5)
    call Assert(Gap(guard, 0, 450) > 50, "the guard comes")
endfunction

function test_a_laboratory_reveals_for_a_customer_who_pays takes nothing returns nothing
    local unit lab = Spawn(PLAYER_NEUTRAL_PASSIVE, 'xlab', 0, 0)
    local unit spy = Statue(1, 'xspy', 3000, 0)
    call Fund(0, 40)
    call Assert(not IssueNeutralPointOrder(Player(0), lab, "neutraldetectaoe", 3000, 0), "nobody is there")
    call Spawn(0, 'xmag', 200, 0)
    call Assert(IssueNeutralPointOrder(Player(0), lab, "neutraldetectaoe", 3000, 0), "bought")
    call Assert(IsUnitVisible(spy, Player(0)), "seen")
    call Same(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD), 5, "gold")
    call Same(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER), 35, "lumber")
    call Assert(not IssueNeutralPointOrderById(Player(0), lab, 852023, 3000, 0), "too poor for another")
    call Wait(0.7)
    call Assert(not IsUnitVisible(spy, Player(0)), "hidden again")
endfunction
