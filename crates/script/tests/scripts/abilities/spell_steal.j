// Spell Steal.

function Caster takes integer owner, integer kind, integer spell, real x, real y returns unit
    local unit u = Spawn(owner, kind, x, y)
    call UnitAddAbility(u, spell)
    return u
endfunction
    

function Bewitch takes integer owner, integer spell, string order, unit target returns nothing
    local unit witch = Caster(owner, 'xmag', spell, GetUnitX(target) - 200, GetUnitY(target))
    call Assert(IssueTargetOrder(witch, order, target), order)
    call Wait(0.1)
    call RemoveUnit(witch)
endfunction

function Has takes unit u, integer id returns boolean
    return GetUnitAbilityLevel(u, id) > 0
endfunction

function Thief takes integer spell returns unit
    local unit u = Caster(0, 'xmag', spell, 0, 0)
    call UnitAddAbility(u, 'Amim')
    return u
endfunction

function test_a_good_buff_moves_to_the_nearest_friend_with_the_time_that_it_has_left takes nothing returns nothing
    local unit enemy = Statue(1, 'xmag', 500, 0)
    local unit friend = Statue(0, 'xmag', 0, 200)
    local unit further = Statue(0, 'xmag', 0, -300)
    local unit thief = Thief('Asps')
    call Bewitch(1, 'Xinf', "innerfire", enemy)
    call Wait(4)
    call Assert(IssueTargetOrder(thief, "spellsteal", enemy), "the order")
    call Wait(5)
    call Assert(Has(friend, 'Binf') and not Has(enemy, 'Binf'), "moved")
    call Assert(not Has(further, 'Binf') and not Has(thief, 'Binf'), "to one friend")
    call Wait(1.2)
    call Assert(not Has(friend, 'Binf'), "run out")
endfunction

function test_autocast_moves_a_bad_buff_to_an_enemy takes nothing returns nothing
    local unit enemy = Statue(1, 'xmag', 500, 0)
    local unit friend = Statue(0, 'xmag', 0, 200)
    local unit thief = Thief('Asps')
    call Assert(IssueImmediateOrder(thief, "spellstealon"), "the toggle")
    call Bewitch(1, 'Aslo', "slow", friend)
    call Wait(2)
    call Assert(Has(enemy, 'Bslo') and not Has(friend, 'Bslo'), "moved")
    call Wait(5)
    call Near(GetUnitState(thief, UNIT_STATE_MANA), 925, 0, "one cast")
endfunction

function test_a_buff_is_lost_if_nobody_is_within_the_area takes nothing returns nothing
    local unit enemy = Statue(1, 'xmag', 500, 0)
    local unit friend = Statue(0, 'xmag', 0, 200)
    call Bewitch(1, 'Xinf', "innerfire", enemy)
    call IssueTargetOrder(Thief('Xsps'), "spellsteal", enemy)
    call Wait(1)
    call Assert(not Has(enemy, 'Binf') and not Has(friend, 'Binf'), "gone")
endfunction

function test_auras_and_buffs_that_suit_the_thief_are_no_loot takes nothing returns nothing
    local unit enemy = Caster(1, 'xmag', 'AHad', 500, 0)
    local unit thief = Thief('Asps')
    call PauseUnit(enemy, true)
    call Bewitch(0, 'Aslo', "slow", enemy)
    call Wait(1)
    call Assert(Has(enemy, 'BHad') and Has(enemy, 'Bslo'), "its buffs")
    call Assert(not IssueTargetOrder(thief, "spellsteal", enemy), "the order")
endfunction

function test_nothing_is_stolen_while_the_ability_is_unavailable takes nothing returns nothing
    local unit friend = Statue(0, 'xmag', 0, 200)
    call IssueImmediateOrder(Thief('Asps'), "spellstealon")
    call SetPlayerAbilityAvailable(Player(0), 'Asps', false)
    call Bewitch(1, 'Aslo', "slow", friend)
    call Wait(2)
    call Assert(Has(friend, 'Bslo'), "still slowed")
endfunction
