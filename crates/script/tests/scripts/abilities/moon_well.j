// The Moon Well.

function Mana takes unit u returns real
    return GetUnitState(u, UNIT_STATE_MANA)
endfunction

function Well takes integer kind, real water returns unit
    local unit u = Spawn(0, kind, 0, 0)
    call SetUnitState(u, UNIT_STATE_MANA, water)
    return u
endfunction

function Thirsty takes integer owner, real x, real life, real mana returns unit
    local unit u = Hurt(owner, 'xmag', x, 0, life)
    call SetUnitState(u, UNIT_STATE_MANA, mana)
    return u
endfunction

function test_water_is_split_between_life_and_mana takes nothing returns nothing
    local unit well = Well('emow', 100)
    local unit guest = Thirsty(0, 300, 100, 0)
    call Assert(IssueTargetOrder(well, "recharge", guest), "the order")
    call Wait(1)
    call Near(Life(guest), 200, 0.01, "life")
    call Near(Mana(guest), 25, 0.01, "mana")
    call Near(Mana(well), 0, 0.01, "water")
    call Assert(not IssueTargetOrder(well, "recharge", guest), "a dry well")
endfunction

function test_what_one_half_does_not_need_goes_to_the_other takes nothing returns nothing
    local unit well = Well('xwel', 100)
    local unit guest = Thirsty(0, 300, 995, 0)
    call IssueTargetOrder(well, "recharge", guest)
    call Wait(1)
    call Near(Life(guest), 1000, 0.01, "life")
    call Near(Mana(guest), 22.5, 0.01, "mana")
endfunction

function test_a_well_spends_only_what_is_needed takes nothing returns nothing
    local unit well = Well('emow', 100)
    local unit guest = Thirsty(0, 300, 980, 990)
    call IssueTargetOrder(well, "recharge", guest)
    call Wait(1)
    call Near(Mana(well), 70, 0.01, "water")
    call Assert(not IssueTargetOrder(well, "recharge", guest), "a guest that needs nothing")
endfunction

function test_autocast_serves_friends_within_the_area takes nothing returns nothing
    local unit well = Well('emow', 100)
    local unit guest = Thirsty(0, 350, 980, 1000)
    local unit distant = Thirsty(0, 700, 980, 1000)
    local unit enemy = Thirsty(1, -300, 980, 1000)
    call Wait(1)
    call Near(Lost(guest), 20, 0, "it starts off")
    call IssueImmediateOrder(well, "rechargeon")
    call Wait(3)
    call Near(Lost(guest), 0, 0, "a friend")
    call Near(Lost(distant) + Lost(enemy), 40, 0, "the others")
endfunction

function test_autocast_waits_for_enough_water takes nothing returns nothing
    local unit well = Well('xwel', 50)
    local unit guest = Thirsty(0, 300, 990, 1000)
    call IssueImmediateOrder(well, "rechargeon")
    call Wait(2)
    call Near(Lost(guest), 10, 0, "at the limit")
    call SetUnitState(well, UNIT_STATE_MANA, 51)
    call Wait(1)
    call Near(Lost(guest), 0, 0, "above it")
endfunction

function test_a_well_fills_at_night_only takes nothing returns nothing
    local unit well = Well('emow', 0)
    local unit spring = Well('xspr', 0)
    call Wait(8)
    call Near(Mana(well), 0, 0, "by day")
    call Near(Mana(spring), 10, 0.2, "a row without the flag")
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 22)
    call Wait(8)
    call Near(Mana(well), 10, 0.2, "by night")
endfunction

function test_an_unavailable_well_gives_nothing_and_still_waits_for_the_night takes nothing returns nothing
    local unit well = Well('emow', 100)
    local unit guest = Thirsty(0, 300, 980, 1000)
    call SetPlayerAbilityAvailable(Player(0), 'Ambt', false)
    call Assert(not IssueTargetOrder(well, "recharge", guest), "the order")
    call SetPlayerAbilityAvailable(Player(0), 'Ambt', true)
    call SetWidgetLife(guest, 1000)
    call IssueImmediateOrder(well, "rechargeon")
    call SetPlayerAbilityAvailable(Player(0), 'Ambt', false)
    call SetWidgetLife(guest, 980)
    call Wait(4)
    call Near(Lost(guest), 20, 0, "autocast")
    call Near(Mana(well), 100, 0, "water")
    call UnitRemoveAbility(well, 'Ambt')
    call Wait(4)
    call Near(Mana(well), 105, 0.2, "without the ability")
endfunction
