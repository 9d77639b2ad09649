// The spells of night elf units.

function Caster takes integer spell returns unit
    local unit u = Spawn(0, 'xmag', 0, 0)
    call UnitAddAbility(u, spell)
    return u
endfunction

// Its blows deal 20.
function Striker takes integer owner, integer spell, real x returns unit
    local unit u = Spawn(owner, 'xarm', x, 0)
    call UnitAddAbility(u, spell)
    return u
endfunction

function Mana takes unit u returns real
    return GetUnitState(u, UNIT_STATE_MANA)
endfunction

function Has takes unit u, integer id returns boolean
    return GetUnitAbilityLevel(u, id) > 0
endfunction

function test_a_cyclone_holds_and_shelters takes nothing returns nothing
    local unit foe = Spawn(1, 'xmag', 200, 0)
    call IssueTargetOrder(Caster('Xcyc'), "cyclone", foe)
    call Wait(0.2)
    call Assert(BlzIsUnitInvulnerable(foe) and IsUnitType(foe, UNIT_TYPE_STUNNED), "aloft")
    call Wait(0.5)
    call Assert(not BlzIsUnitInvulnerable(foe), "down")
endfunction

function test_faerie_fire_autocasts_and_keeps_its_target_in_view takes nothing returns nothing
    local unit foe = Statue(1, 'xmag', 200, 0)
    call IssueImmediateOrder(Caster('Xfae'), "faeriefireon")
    call Wait(1)
    call Near(BlzGetUnitArmor(foe), -6, 0.01, "armor")
    call UnitAddAbility(foe, 'Agho')
    call SetUnitX(foe, 3000)
    call Wait(0.5)
    call Assert(IsUnitVisible(foe, Player(0)), "far off and a ghost")
    call UnitRemoveAbility(foe, 'Bfae')
    call Assert(not IsUnitVisible(foe, Player(0)), "lost")
endfunction

function test_resistant_skin_takes_the_duration_of_heroes takes nothing returns nothing
    local unit foe = Statue(1, 'xmag', 200, 0)
    call UnitAddAbility(foe, 'Xres')
    call IssueTargetOrder(Caster('Xfae'), "faeriefire", foe)
    call Wait(0.2)
    call Assert(Has(foe, 'Bfae') and IsUnitType(foe, ConvertUnitType(24)), "lit")
    call Wait(0.3)
    call Assert(not Has(foe, 'Bfae'), "over")
endfunction

function test_rejuvenation_restores_over_time takes nothing returns nothing
    local unit druid = Caster('Xrej')
    local unit friend = Hurt(0, 'xmag', 200, 0, 100)
    call SetUnitState(druid, UNIT_STATE_MANA, 1000)
    call Assert(not IssueTargetOrder(druid, "rejuvination", druid), "full")
    call IssueTargetOrder(druid, "rejuvination", friend)
    call Wait(0.9)
    call Near(Life(friend), 200, 0.1, "life")
    call Near(Mana(friend), 550, 0.1, "mana")
endfunction

function test_a_roar_reaches_the_nearest takes nothing returns nothing
    local unit friend = Striker(0, 0, 100)
    local unit far = Spawn(0, 'xmag', -250, 0)
    local unit foe = Statue(1, 'xmag', 170, 0)
    call IssueImmediateOrder(Caster('Xroa'), "roar")
    call Wait(0.2)
    call IssueTargetOrder(friend, "attackonce", foe)
    call Wait(0.4)
    call Near(Lost(foe), 30, 0.01, "its blow")
    call Near(BlzGetUnitArmor(friend) - BlzGetUnitArmor(far), 2, 0.01, "armor")
endfunction

function test_battle_roar_adds_an_amount_and_a_howl_takes_a_share takes nothing returns nothing
    local unit hero = Striker(0, 'Xbat', 0)
    local unit foe = Striker(1, 0, 70)
    call IssueImmediateOrder(hero, "battleroar")
    call Wait(0.1)
    call IssueTargetOrder(hero, "attackonce", foe)
    call Wait(0.3)
    call Near(Lost(foe), 27, 0.01, "roared")
    call UnitAddAbility(hero, 'Xhow')
    call IssueImmediateOrder(hero, "howlofterror")
    call Wait(0.1)
    call Near(BlzGetUnitArmor(foe), -3, 0.01, "cowed")
endfunction

function test_a_wisp_detonates takes nothing returns nothing
    local unit wisp = Caster('Xdet')
    local unit foe = Statue(1, 'xsum', 150, 0)
    call IssuePointOrder(wisp, "detonate", 50, 0)
    call Wait(0.2)
    call Assert(Dead(wisp), "the wisp")
    call Near(Mana(foe), 430, 0.01, "mana")
    call Near(Lost(foe), 90, 0.01, "life")
endfunction

function test_a_still_unit_melds_by_night takes nothing returns nothing
    local unit archer = null
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 0)
    set archer = Caster('Xmel')
    call Wait(0.2)
    call Assert(not IsUnitInvisible(archer, Player(1)), "fading")
    call Wait(0.5)
    call Assert(IsUnitInvisible(archer, Player(1)), "melded")
    call IssuePointOrder(archer, "move", 900, 0)
    call Wait(0.4)
    call Assert(not IsUnitInvisible(archer, Player(1)), "walking")
endfunction

function test_nobody_hides_by_day takes nothing returns nothing
    local unit archer = null
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 12)
    set archer = Caster('Xhid')
    call Assert(not IssueImmediateOrder(archer, "ambush"), "the order")
    call Wait(0.4)
    call Assert(not IsUnitInvisible(archer, Player(1)), "seen")
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 0)
    call Assert(IssueImmediateOrder(archer, "ambush"), "by night")
endfunction

function test_ultravision_needs_its_research takes nothing returns nothing
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 0)
    call Spawn(0, 'xowl', 0, 0)
    call Wait(0.6)
    call Assert(not IsVisibleToPlayer(900, 0, Player(0)), "before")
    call SetPlayerTechResearched(Player(0), 'Reuv', 1)
    call Wait(0.6)
    call Assert(IsVisibleToPlayer(900, 0, Player(0)), "after")
endfunction

function test_phase_shift_dodges_a_blow takes nothing returns nothing
    local unit dragon = Caster('Xpha')
    call IssueImmediateOrder(dragon, "phaseshifton")
    call UnitDamageTarget(dragon, dragon, 50, false, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_NORMAL, null)
    call Assert(Lost(dragon) == 0 and BlzIsUnitInvulnerable(dragon) and Mana(dragon) == 470, "shifted")
    call Wait(0.6)
    call UnitDamageTarget(dragon, dragon, 50, false, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_NORMAL, null)
    call Near(Lost(dragon), 50, 0.01, "cooling down")
endfunction

function test_a_taunt_draws_the_nearest takes nothing returns nothing
    local unit first = Striker(1, 0, 150)
    local unit second = Striker(1, 0, -250)
    call IssueImmediateOrder(Caster('Xtau'), "taunt")
    call Wait(0.2)
    call Same(GetUnitCurrentOrder(first), OrderId("attack"), "first")
    call Same(GetUnitCurrentOrder(second), 0, "second")
endfunction

function test_eating_a_tree_heals takes nothing returns nothing
    local unit ancient = Caster('Xeat')
    local destructable tree = CreateDestructable('LTlt', 192, 0, 0, 1, 0)
    call SetWidgetLife(ancient, 100)
    call IssueTargetOrder(ancient, "eattree", tree)
    call Wait(1.2)
    call Near(Life(tree), 0, 0, "the tree")
    call Near(Life(ancient), 250, 0.1, "life")
endfunction

function test_a_club_lasts_for_its_blows takes nothing returns nothing
    local unit giant = Spawn(0, 'xgia', 0, 0)
    local unit foe = Statue(1, 'xmag', 0, 70)
    call IssueTargetOrder(giant, "grabtree", CreateDestructable('LTlt', 192, 0, 0, 1, 0))
    call Wait(0.4)
    call IssueTargetOrder(giant, "attackonce", foe)
    call Wait(0.5)
    call IssueTargetOrder(giant, "attackonce", foe)
    call Wait(0.5)
    call Near(Lost(foe), 120, 0.01, "a club, then a fist")
endfunction

function test_an_owl_watches_until_its_tree_is_hurt takes nothing returns nothing
    local destructable tree = CreateDestructable('LTlt', 2560, 0, 0, 1, 0)
    call IssueTargetOrder(Caster('Xsen'), "sentinel", tree)
    call Wait(0.7)
    call Assert(IsVisibleToPlayer(2800, 0, Player(0)), "watched")
    call SetWidgetLife(tree, Life(tree) - 1)
    call Wait(1.1)
    call Assert(not IsVisibleToPlayer(2800, 0, Player(0)), "flown")
endfunction
