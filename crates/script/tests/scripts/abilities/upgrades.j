// Research and skills that change other abilities.

function Caster takes integer id, integer spell returns unit
    local unit u = Spawn(0, id, 0, 0)
    call UnitAddAbility(u, spell)
    return u
endfunction

function Foe takes real x, real y returns unit
    return Statue(1, 'xmag', x, y)
endfunction

function Do takes unit u, string order returns nothing
    call Assert(IssueImmediateOrder(u, order), order)
    call Wait(0.15)
endfunction

function At takes unit u, string order, widget target returns nothing
    call Assert(IssueTargetOrder(u, order, target), order)
    call Wait(0.15)
endfunction

function test_engineering_swaps_skills_and_keeps_their_ranks takes nothing returns nothing
    local unit hero = Spawn(0, 'Xtin', 0, 0)
    local unit foe = Foe(300, 0)
    call SetHeroLevel(hero, 4, false)
    call SelectHeroSkill(hero, 'Xza0')
    call SelectHeroSkill(hero, 'Xeng')
    call At(hero, "fingerofdeath", foe)
    call Near(Lost(foe), 20, 0.1, "the first upgrade")
    call SelectHeroSkill(hero, 'Xeng')
    call SelectHeroSkill(hero, 'Xza2')
    call At(hero, "fingerofdeath", foe)
    call Near(Lost(foe), 51, 0.1, "the second, at the next rank")
    call Near(GetUnitMoveSpeed(hero), 300, 0.1, "speed")
    call UnitRemoveAbility(hero, 'Xeng')
    call Same(GetUnitAbilityLevel(hero, 'Xza0'), 2, "the plain row is back")
endfunction

function test_engineering_reaches_the_abilities_of_another_form takes nothing returns nothing
    local unit hero = Spawn(0, 'Xtin', 0, 0)
    call SelectHeroSkill(hero, 'Xeng')
    call UnitAddAbility(hero, 'Xfor')
    call Do(hero, "bearform")
    call Same(GetUnitAbilityLevel(hero, 'Xar1') - GetUnitAbilityLevel(hero, 'Xar0'), 1, "swapped")
endfunction

function test_longevity_lengthens_the_lives_of_the_raised takes nothing returns nothing
    call SetPlayerTechResearched(Player(0), 'Xlon', 1)
    call CreateCorpse(Player(1), 'xmag', 200, 0, 0)
    call Do(Caster('xnec', 'Xrai'), "raisedead")
    call Wait(0.5)
    call Same(Living(0, 'xaxe'), 1, "past the row's duration")
    call Wait(0.3)
    call Same(Living(0, 'xaxe'), 0, "gone")
endfunction

function test_research_adds_to_the_aura_that_it_names takes nothing returns nothing
    local unit fighter = Spawn(0, 'xaxe', 100, 0)
    local unit foe = Foe(180, 0)
    call SetPlayerTechResearched(Player(0), 'Xdru', 1)
    call Caster('xnec', 'Xwar')
    call Wait(0.1)
    call At(fighter, "attackonce", foe)
    call Near(Lost(foe), 70, 0.1, "three quarters more")
endfunction

function test_research_swaps_what_may_be_trained takes nothing returns nothing
    call SetPlayerTechMaxAllowed(Player(0), 'xnew', 0)
    call SetPlayerTechResearched(Player(0), 'Xswp', 1)
    call Assert(GetPlayerTechMaxAllowed(Player(0), 'xold') == 0 and GetPlayerTechMaxAllowed(Player(0), 'xnew') != 0, "gained")
    call SetPlayerTechResearched(Player(0), 'Xswp', 0)
    call Assert(GetPlayerTechMaxAllowed(Player(0), 'xold') != 0 and GetPlayerTechMaxAllowed(Player(0), 'xnew') == 0, "lost")
endfunction

function test_a_backpack_needs_its_research_lends_nothing_and_spills_at_death takes nothing returns nothing
    local unit mule = Spawn(0, 'xmul', 0, 0)
    local item boots = CreateItem('bspd', 50, 0)
    call Same(UnitInventorySize(mule), 0, "before")
    call SetPlayerTechResearched(Player(0), 'Rbag', 1)
    call Same(UnitInventorySize(mule), 2, "after")
    call At(mule, "smart", boots)
    call Assert(UnitHasItem(mule, boots) and GetUnitMoveSpeed(mule) == 300, "carried, to no effect")
    call KillUnit(mule)
    call Assert(not IsItemOwned(boots), "dropped")
endfunction

function test_research_gives_a_unit_its_day_sight_by_night takes nothing returns nothing
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 0)
    call Spawn(0, 'xeye', 0, 0)
    call Wait(0.5)
    call Assert(not IsVisibleToPlayer(900, 0, Player(0)), "before")
    call SetPlayerTechResearched(Player(0), 'Xowl', 1)
    call Wait(0.5)
    call Assert(IsVisibleToPlayer(900, 0, Player(0)), "after")
endfunction
