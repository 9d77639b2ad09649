// Attributes, levels, skills and revival.

function test_a_paladin_grows takes nothing returns nothing
    local unit hero = Spawn(0, 'Hpal', 0, 0)
    call Near(Life(hero), 650, 0, "life")
    call Near(GetUnitState(hero, UNIT_STATE_MAX_MANA), 255, 0, "mana")
    call Near(BlzGetUnitArmor(hero), 3.9, 0.001, "armor")
    call TriggerRegisterUnitEvent(Counter(), hero, EVENT_UNIT_HERO_LEVEL)
    call SetHeroLevel(hero, 99, false)
    call SetHeroLevel(hero, 2, false)
    call Same(GetHeroLevel(hero), 10, "level")
    call Same(GetHeroXP(hero), 5400, "experience")
    call Same(GetHeroStr(hero, false) * 10000 + GetHeroAgi(hero, false) * 100 + GetHeroInt(hero, true), 462633, "attributes")
    call Near(Life(hero), 1250, 0, "life grows too")
    call Same(fired, 1, "level events")
endfunction

function test_experience_can_be_suspended takes nothing returns nothing
    local unit hero = Spawn(0, 'Hpal', 0, 0)
    call AddHeroXP(hero, 199, false)
    call SuspendHeroXP(hero, true)
    call AddHeroXP(hero, 1, false)
    call Assert(IsSuspendedXP(hero) and GetHeroLevel(hero) == 1, "suspended")
    call SuspendHeroXP(hero, false)
    call AddHeroXP(hero, 1, false)
    call SetHeroXP(hero, 0, false)
    call Same(GetHeroLevel(hero), 2, "a level is never lost this way")
endfunction

function test_skills_need_points_and_levels takes nothing returns nothing
    local unit hero = Spawn(0, 'Hpal', 0, 0)
    call SetHeroLevel(hero, 2, false)
    call SelectHeroSkill(hero, 'AHhb')
    call SelectHeroSkill(hero, 'AHhb')
    call SelectHeroSkill(hero, 'AHre')
    call SelectHeroSkill(hero, 'AUdc')
    call Same(GetUnitAbilityLevel(hero, 'AHhb') + GetUnitAbilityLevel(hero, 'AHre') + GetUnitAbilityLevel(hero, 'AUdc'), 1, "ranks")
    call Assert(UnitModifySkillPoints(hero, 100), "points added")
    call Same(GetHeroSkillPoints(hero), 9, "no more than there are ranks left")
    call Assert(UnitModifySkillPoints(hero, -100) and not UnitModifySkillPoints(hero, -1), "points taken")
    call SelectHeroSkill(hero, 'AHds')
    call Same(GetUnitAbilityLevel(hero, 'AHds'), 0, "without a point")
endfunction

function test_stripped_levels_take_their_ranks_with_them takes nothing returns nothing
    local unit hero = Spawn(0, 'Hpal', 0, 0)
    call SetHeroLevel(hero, 6, false)
    call SelectHeroSkill(hero, 'AHhb')
    call SelectHeroSkill(hero, 'AHhb')
    call SelectHeroSkill(hero, 'AHre')
    call Assert(UnitStripHeroLevel(hero, 4), "stripped")
    call Same(GetUnitAbilityLevel(hero, 'AHhb') * 10 + GetUnitAbilityLevel(hero, 'AHre'), 10, "ranks")
    call Same(GetHeroSkillPoints(hero), 1, "points")
    call Same(GetHeroXP(hero), 200, "experience")
endfunction

function test_a_dead_hero_waits_for_revival takes nothing returns nothing
    local unit hero = Spawn(0, 'Hpal', 0, 0)
    call Assert(not ReviveHero(hero, 0, 0, false), "alive")
    call KillUnit(hero)
    call Wait(120)
    call Assert(ReviveHeroLoc(hero, Location(512, 512), false), "revived")
    call Near(Gap(hero, 512, 512), 0, 32, "position")
    call Near(Life(hero), 650, 0, "life")
    call Near(GetUnitState(hero, UNIT_STATE_MANA), 100, 0, "mana")
    call Assert(IssuePointOrder(hero, "move", 0, 0), "takes orders")
endfunction

function test_a_hero_revived_at_once_does_not_dissipate takes nothing returns nothing
    local unit hero = Spawn(0, 'Hpal', 0, 0)
    call KillUnit(hero)
    call ReviveHero(hero, 0, 0, false)
    call Wait(10)
    call Assert(UnitAlive(hero), "alive")
    call Same(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_USED), 5, "food")
endfunction
