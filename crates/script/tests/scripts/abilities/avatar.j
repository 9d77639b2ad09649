// Avatar.

function Grown takes integer spell returns unit
    local unit u = Spawn(0, 'xaxe', 0, 0)
    call UnitAddAbility(u, spell)
    call Assert(IssueImmediateOrder(u, "avatar"), "the order")
    call Wait(0.1)
    return u
endfunction

function test_avatar_adds_life_armor_damage_and_immunity takes nothing returns nothing
    local unit giant = Grown('Xava')
    local unit victim = Statue(1, 'xmag', 100, 0)
    call Near(Life(giant), 1300, 0, "life")
    call Assert(IsUnitType(giant, UNIT_TYPE_MAGIC_IMMUNE), "immune")
    call UnitDamageTarget(victim, giant, 500, false, false, ATTACK_TYPE_NORMAL, DAMAGE_TYPE_FIRE, null)
    call UnitDamageTarget(victim, giant, 160, true, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_NORMAL, null)
    call Near(Lost(giant), 100, 0.1, "after a spell and a blow")
    call IssueTargetOrder(giant, "attackonce", victim)
    call Wait(0.6)
    call Near(Lost(victim), 47, 0.1, "its blow")
endfunction

function test_life_is_only_clamped_at_the_end takes nothing returns nothing
    local unit whole = Grown('Xava')
    local unit hurt = Grown('Xava')
    call SetWidgetLife(hurt, 200)
    call Wait(5)
    call Near(Life(whole), 1000, 0, "the unhurt one")
    call Near(Life(hurt), 200, 0, "the hurt one")
    call Assert(not IsUnitType(whole, UNIT_TYPE_MAGIC_IMMUNE), "no longer immune")
endfunction

function test_avatar_cannot_be_ended_early takes nothing returns nothing
    local unit giant = Grown('AHav')
    call Assert(not IssueImmediateOrder(giant, "unavatar"), "the order")
    call SetPlayerAbilityAvailable(Player(0), 'AHav', false)
    call Wait(59)
    call Near(Life(giant), 1500, 0, "life")
endfunction
