// Mirror Image, and illusions.

globals
    unit array images
endglobals

function Summoned takes nothing returns nothing
    set images[fired] = GetSummonedUnit()
    set fired = fired + 1
endfunction

function Mirror takes integer kind, integer spell returns unit
    local unit u = Spawn(0, kind, 0, 0)
    local trigger t = CreateTrigger()
    call TriggerRegisterPlayerUnitEvent(t, Player(0), EVENT_PLAYER_UNIT_SUMMON, null)
    call TriggerAddAction(t, function Summoned)
    call UnitAddAbility(u, spell)
    call Assert(IssueImmediateOrder(u, "mirrorimage"), "the order")
    return u
endfunction

function test_the_caster_vanishes_and_returns_on_a_polygon_with_its_images takes nothing returns nothing
    local unit caster = Mirror('xaxe', 'Xmir')
    call SetWidgetLife(caster, 600)
    call Wait(1.9)
    call Assert(IsUnitHidden(caster) and fired == 0, "away")
    call Wait(0.3)
    call Same(fired, 3, "images")
    call Assert(not IsUnitHidden(caster) and not IsUnitIllusion(caster) and IsUnitIllusion(images[2]), "back")
    call Near(Gap(caster, 0, 0), 200, 1, "the caster from the centre")
    call Near(Gap(images[0], 0, 0), 200, 1, "an image from the centre")
    call Near(GetUnitX(caster) + GetUnitX(images[0]) + GetUnitX(images[1]) + GetUnitX(images[2]), 0, 1, "balance")
    call Near(Life(images[1]), 600, 0, "an image's life")
endfunction

function test_the_area_is_revealed_until_the_caster_is_back takes nothing returns nothing
    local unit caster = Mirror('xdim', 'Xmir')
    call Wait(1.9)
    call Assert(IsVisibleToPlayer(1200, 0, Player(0)) and not IsVisibleToPlayer(1600, 0, Player(0)), "while away")
    call Wait(0.7)
    call Assert(not IsVisibleToPlayer(1200, 0, Player(0)), "afterwards")
endfunction

function test_images_deal_and_take_damage_by_the_factors_of_their_row takes nothing returns nothing
    local unit caster = Mirror('xaxe', 'Xmir')
    local unit victim
    call Wait(2.2)
    set victim = Statue(PLAYER_NEUTRAL_PASSIVE, 'xmag', GetUnitX(images[0]) + 80, GetUnitY(images[0]))
    call IssueTargetOrder(images[0], "attackonce", victim)
    call UnitDamageTarget(victim, images[1], 100, false, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_NORMAL, null)
    call Wait(0.9)
    call Near(Lost(victim), 10, 0.01, "dealt")
    call Near(Lost(images[1]), 300, 0.01, "taken")
endfunction

function test_the_image_of_a_hero_casts_nothing_takes_nothing_and_leaves_nothing takes nothing returns nothing
    local unit hero = Mirror('Obla', 'Xmir')
    local unit rival = Spawn(1, 'Hpal', 4000, 0)
    call SetHeroLevel(hero, 4, false)
    call UnitAddAbility(hero, 'AHad')
    call Wait(2.6)
    call Same(GetHeroLevel(images[0]), 4, "level")
    call Same(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_USED), GetUnitFoodUsed(hero), "food")
    call Same(GetPlayerTechCount(Player(0), 'Obla', true), 1, "heroes")
    call Assert(not IssueImmediateOrder(images[0], "mirrorimage"), "casting")
    call Assert(not UnitAddItem(images[0], CreateItem('phea', 0, 0)), "taking an item")
    call RemoveUnit(hero)
    call UnitDamageTarget(rival, images[0], 9999, false, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_NORMAL, null)
    call Assert(not ReviveHero(images[0], 0, 0, false), "revival")
    call UnitRemoveAbility(images[1], 'BHad')
    call Wait(1)
    call Same(GetHeroXP(rival), 0, "experience")
    call Same(GetUnitTypeId(images[0]), 0, "remains")
    call Same(GetUnitAbilityLevel(images[1], 'BHad'), 0, "an aura from an image")
endfunction

function test_images_run_out_and_a_new_cast_replaces_the_old_ones takes nothing returns nothing
    local unit caster = Mirror('xaxe', 'Xmir')
    call Wait(2.2)
    call IssueImmediateOrder(caster, "mirrorimage")
    call Wait(0.1)
    call SetPlayerAbilityAvailable(Player(0), 'Xmir', false)
    call Wait(2.2)
    call Same(Living(0, 'xaxe'), 4, "after the second cast")
    call Same(GetUnitAbilityLevel(images[3], 'BOmi'), 1, "the buff")
    call Wait(10)
    call Same(Living(0, 'xaxe'), 1, "after their time")
endfunction

function test_the_cast_dispels_the_caster takes nothing returns nothing
    local unit caster = Spawn(0, 'xaxe', 0, 0)
    local unit witch = Spawn(1, 'xmag', 400, 0)
    call UnitAddAbility(witch, 'Aslo')
    call UnitAddAbility(caster, 'AOmi')
    call IssueTargetOrder(witch, "slow", caster)
    call Wait(1)
    call Same(GetUnitAbilityLevel(caster, 'Bslo'), 1, "before")
    call IssueImmediateOrder(caster, "mirrorimage")
    call Wait(0.7)
    call Same(GetUnitAbilityLevel(caster, 'Bslo'), 0, "after")
    call Same(Living(0, 'xaxe'), 2, "with its image")
endfunction

function test_there_are_at_most_nine_images takes nothing returns nothing
    call Mirror('xaxe', 'Xmob')
    call Wait(2.2)
    call Same(fired, 9, "images")
endfunction
