// Decay, bounty and experience.

function Slay takes unit killer, integer owner, integer id returns nothing
    call UnitDamageTarget(killer, Statue(owner, id, 0, 0), 99999, true, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_UNIVERSAL, null)
endfunction

function Gold takes nothing returns integer
    return GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD)
endfunction

function IsGone takes unit u returns boolean
    return GetUnitTypeId(u) == 0
endfunction

function test_remains_last_as_long_as_their_kind takes nothing returns nothing
    local unit footman = Spawn(0, 'hfoo', 0, 0)
    local unit gryphon = Spawn(0, 'hgry', 0, 0)
    local unit farm = Spawn(0, 'hhou', 512, 0)
    local unit burst = Spawn(0, 'hfoo', 0, 0)
    call TriggerRegisterUnitEvent(Counter(), footman, EVENT_UNIT_DECAY)
    call SetUnitExploded(burst, true)
    call KillUnit(footman)
    call KillUnit(gryphon)
    call KillUnit(farm)
    call KillUnit(burst)
    call Wait(1)
    call Assert(IsGone(burst) and not IsGone(gryphon) and fired == 0, "after 1 s")
    call Wait(29)
    call Assert(IsGone(gryphon) and not IsGone(farm) and fired == 1, "after 30 s")
    call Wait(62)
    call Assert(IsGone(farm) and not IsGone(footman), "after 92 s")
    call Wait(2)
    call Assert(IsGone(footman), "after 94 s")
endfunction

function test_decay_can_be_suspended takes nothing returns nothing
    local unit corpse = CreateCorpse(Player(0), 'hfoo', 0, 0, 0)
    call UnitSuspendDecay(corpse, true)
    call Wait(100)
    call UnitSuspendDecay(corpse, false)
    call Wait(89)
    call Assert(not IsGone(corpse), "held")
    call Wait(2)
    call Assert(IsGone(corpse), "released")
endfunction

function test_bounty_is_paid_for_enemies_that_give_it takes nothing returns nothing
    local unit killer = Statue(0, 'hfoo', 200, 0)
    call Slay(killer, 1, 'hfoo')
    call Same(Gold(), 0, "players give none")
    call SetPlayerState(Player(0), PLAYER_STATE_GIVES_BOUNTY, 1)
    call Slay(killer, 0, 'hfoo')
    call Same(Gold(), 0, "its own")
    call SetPlayerState(Player(1), PLAYER_STATE_GIVES_BOUNTY, 1)
    call Slay(killer, 1, 'hfoo')
    call Assert(Gold() >= 26 and Gold() <= 38, "20 + 6d3")
endfunction

function test_experience_follows_the_victim takes nothing returns nothing
    local unit hero = Statue(0, 'Hpal', 200, 0)
    call Slay(hero, 0, 'hfoo')
    call Slay(hero, 1, 'hhou')
    call Same(GetHeroXP(hero), 0, "a friend and a farm")
    call Slay(hero, 1, 'hfoo')
    call Same(GetHeroXP(hero), 40, "level 2")
    call Slay(hero, 1, 'Hamg')
    call Same(GetHeroXP(hero), 140, "a hero")
    call Slay(hero, PLAYER_NEUTRAL_AGGRESSIVE, 'nogr')
    call Same(GetHeroXP(hero), 188, "80% of a creep")
    call SetHeroLevel(hero, 5, false)
    call Slay(hero, PLAYER_NEUTRAL_AGGRESSIVE, 'nogr')
    call Same(GetHeroXP(hero), 1400, "nothing from creeps at level 5")
endfunction

function test_near_heroes_share_and_otherwise_all_do takes nothing returns nothing
    local unit killer = Statue(0, 'hfoo', 200, 0)
    local unit far = Statue(0, 'Hpal', 3000, 0)
    local unit near
    call Slay(killer, 1, 'hfoo')
    call Same(GetHeroXP(far), 40, "none is near")
    set near = Statue(0, 'Hamg', 0, 1000)
    call Statue(0, 'Hmkg', 0, -1000)
    call Slay(killer, 1, 'hfoo')
    call Same(GetHeroXP(near) * 100 + GetHeroXP(far), 2040, "two are near")
endfunction

function test_two_squads_fight_to_the_end takes nothing returns nothing
    local integer i = 0
    loop
        exitwhen i == 6
        call IssuePointOrder(Spawn(0, 'hkni', -800, i * 80), "attack", 800, 200)
        call IssuePointOrder(Spawn(1, 'hfoo', 800, i * 80), "attack", -800, 200)
        set i = i + 1
    endloop
    call Wait(60)
    call Assert(Living(1, 'hfoo') == 0 and Living(0, 'hkni') >= 4, "the knights win")
endfunction
