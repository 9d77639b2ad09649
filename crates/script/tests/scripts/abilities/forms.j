// Changes of form, and spell books.

function Caster takes integer spell returns unit
    local unit u = Spawn(0, 'xmag', 0, 0)
    call UnitAddAbility(u, spell)
    return u
endfunction

function Mana takes unit u returns real
    return GetUnitState(u, UNIT_STATE_MANA)
endfunction

function Has takes unit u, integer id returns boolean
    return GetUnitAbilityLevel(u, id) > 0
endfunction

function Gold takes nothing returns integer
    return GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD)
endfunction

function test_crow_form_flies_and_lands takes nothing returns nothing
    local unit druid = Caster('Xcro')
    call SetWidgetLife(druid, 500)
    call Assert(not IssueImmediateOrder(druid, "unravenform"), "not a crow yet")
    call IssueImmediateOrder(druid, "ravenform")
    call Wait(0.5)
    call Same(GetUnitTypeId(druid), 'xcrw', "a crow")
    call Near(Life(druid), 200, 0.01, "its share of life")
    call Near(GetUnitFlyHeight(druid), 110, 30, "climbing")
    call IssueImmediateOrder(druid, "unravenform")
    call Wait(0.4)
    call Same(GetUnitTypeId(druid), 'xcrw', "landing")
    call Wait(0.3)
    call Same(GetUnitTypeId(druid), 'xmag', "a druid")
    call Near(Mana(druid), 460, 0.01, "only the first change costs")
endfunction

function test_adding_and_removing_crow_form_changes_nothing takes nothing returns nothing
    local unit dummy = Caster('Xcro')
    call UnitRemoveAbility(dummy, 'Xcro')
    call SetUnitFlyHeight(dummy, 123, 0)
    call Wait(0.1)
    call Same(GetUnitTypeId(dummy), 'xmag', "type")
    call Near(GetUnitFlyHeight(dummy), 123, 0, "height")
endfunction

function test_removing_a_form_that_the_unit_is_in_gives_it_the_normal_one takes nothing returns nothing
    local unit hero = Caster('Xtrk')
    call IssuePointOrder(hero, "move", 900, 0)
    call UnitRemoveAbility(hero, 'Xtrk')
    call Same(GetUnitTypeId(hero), 'xpet', "type")
    call Wait(0.5)
    call Assert(GetUnitX(hero) > 100, "it keeps its order")
endfunction

function test_each_form_answers_to_its_own_orders takes nothing returns nothing
    call IssueImmediateOrder(Caster('Xbea'), "bearform")
    call IssueImmediateOrder(Caster('Xeth'), "etherealform")
    call IssueImmediateOrder(Caster('Xcpf'), "corporealform")
    call Assert(not IssueImmediateOrder(Caster('Xsub'), "submerge"), "dry land")
    call Wait(0.2)
    call Same(Living(0, 'xalt'), 3, "changed")
endfunction

function test_stone_form_heals takes nothing returns nothing
    local unit gargoyle = Caster('Xsto')
    call SetWidgetLife(gargoyle, 100)
    call IssueImmediateOrder(gargoyle, "stoneform")
    call Wait(0.6)
    call Near(Life(gargoyle), 150, 11, "life")
endfunction

function test_a_burrowed_unit_is_unseen takes nothing returns nothing
    local unit fiend = Caster('Xbur')
    call UnitMakeAbilityPermanent(fiend, true, 'Xbur')
    call IssueImmediateOrder(fiend, "burrow")
    call Wait(0.2)
    call Assert(IsUnitInvisible(fiend, Player(1)), "down")
    call IssueImmediateOrder(fiend, "unburrow")
    call Wait(0.2)
    call Assert(not IsUnitInvisible(fiend, Player(1)) and GetUnitTypeId(fiend) == 'xmag', "up")
endfunction

function test_destroyer_form_is_paid_for_and_final takes nothing returns nothing
    local unit statue = Caster('Xave')
    call UnitMakeAbilityPermanent(statue, true, 'Xave')
    call Fund(0, 10)
    call Assert(not IssueImmediateOrder(statue, "avengerform"), "too poor")
    call Fund(0, 100)
    call IssueImmediateOrder(statue, "avengerform")
    call Wait(0.2)
    call Same(Gold(), 35, "the difference")
    call Assert(not IssueImmediateOrder(statue, "unavengerform"), "final")
endfunction

function test_timed_forms_run_out takes nothing returns nothing
    local unit hunter = Caster('Xmet')
    local unit alchemist = Caster('Xrag')
    call IssueImmediateOrder(hunter, "metamorphosis")
    call IssueImmediateOrder(alchemist, "chemicalrage")
    call Wait(0.3)
    call Same(Living(0, 'xalt'), 2, "changed")
    call Same(BlzGetUnitMaxHP(hunter), 1300, "life")
    call Wait(0.5)
    call Same(Living(0, 'xmag'), 2, "back")
    call Same(BlzGetUnitMaxHP(hunter), 1000, "its own life")
endfunction

function test_a_demon_dies_as_itself takes nothing returns nothing
    local unit hunter = Spawn(0, 'Edem', 0, 0)
    call SetHeroLevel(hunter, 6, false)
    call SelectHeroSkill(hunter, 'AEme')
    call SetUnitState(hunter, UNIT_STATE_MANA, 300)
    call IssueImmediateOrder(hunter, "metamorphosis")
    call Wait(0.6)
    call Same(GetUnitTypeId(hunter), 'Edmm', "a demon")
    call KillUnit(hunter)
    call ReviveHero(hunter, 0, 0, false)
    call Same(GetUnitTypeId(hunter), 'Edem', "revived")
    call Assert(BlzGetUnitAbilityCooldownRemaining(hunter, 'AEme') > 100, "the cooldown")
endfunction

function test_robo_goblin_is_armored takes nothing returns nothing
    local unit tinker = Caster('Xrob')
    call IssueImmediateOrder(tinker, "robogoblin")
    call Wait(0.2)
    call Near(BlzGetUnitArmor(tinker), 3, 0.01, "armor")
endfunction

function test_chaos_waits_for_its_research takes nothing returns nothing
    local unit grunt = Caster('Xcha')
    call Wait(0.2)
    call Same(GetUnitTypeId(grunt), 'xmag', "before")
    call SetPlayerTechResearched(Player(0), 'Reuv', 1)
    call Wait(1)
    call Same(GetUnitTypeId(grunt), 'xpet', "after")
endfunction

function test_a_phoenix_hatches_unless_its_egg_is_broken takes nothing returns nothing
    local unit bird = Spawn(0, 'xphx', 0, 0)
    call KillUnit(bird)
    call Wait(0.3)
    call Same(Living(0, 'xegg'), 1, "an egg")
    call Wait(0.4)
    call Same(Living(0, 'xphx'), 1, "hatched")
    call KillUnit(bird)
    call Wait(0.3)
    call KillUnit(bird)
    call Wait(0.6)
    call Assert(Dead(bird), "broken")
endfunction

function test_two_units_become_one_and_part_again takes nothing returns nothing
    local unit archer = Caster('Xcou')
    call Assert(not IssueImmediateOrder(archer, "coupleinstant"), "alone")
    call Spawn(0, 'xpet', 100, 0)
    call SetWidgetLife(archer, 500)
    call IssueImmediateOrder(archer, "coupleinstant")
    call Wait(0.2)
    call Same(Living(0, 'xpet') + Living(0, 'xmag'), 0, "the two")
    call Same(Living(0, 'xrid'), 1, "the rider")
    call Near(Life(subject), 750, 0.01, "the mean share")
    call Assert(not IssueImmediateOrder(subject, "decouple"), "too soon")
    call Wait(0.3)
    call IssueImmediateOrder(subject, "decouple")
    call Wait(0.2)
    call Same(Living(0, 'xpet') + Living(0, 'xmag'), 2, "parted")
endfunction

function test_a_book_lends_its_spells_even_when_unavailable takes nothing returns nothing
    local unit hero = null
    call SetPlayerAbilityAvailable(Player(0), 'Xboo', false)
    set hero = Caster('Xboo')
    call Near(BlzGetUnitArmor(hero), 6, 0.01, "a passive")
    call IssuePointOrder(hero, "blink", 300, 0)
    call Wait(0.2)
    call Near(GetUnitX(hero), 300, 1, "a spell")
    call Assert(not IssueImmediateOrder(hero, "roar"), "the cooldown is shared")
    call UnitRemoveAbility(hero, 'Xboo')
    call Assert(BlzGetUnitArmor(hero) == 0 and not Has(hero, 'Xbli'), "gone with the book")
endfunction

function test_a_book_holds_no_more_than_its_limit takes nothing returns nothing
    local unit hero = Caster('Xthi')
    call Assert(Has(hero, 'Xarm') and not Has(hero, 'Xbli'), "the first only")
endfunction
