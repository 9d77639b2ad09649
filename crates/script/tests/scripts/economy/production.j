// Training, research, upgrading and revival.

globals
    unit hall = null
endglobals

function Gold takes nothing returns integer
    return GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD)
endfunction

function Food takes nothing returns integer
    return GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_USED)
endfunction

function Make takes integer id returns boolean
    return IssueImmediateOrderById(hall, id)
endfunction

function Cancel takes nothing returns boolean
    return IssueImmediateOrderById(hall, 851976)
endfunction

function Heard takes nothing returns nothing
    local integer which = GetHandleId(GetTriggerEventId())
    call Note(I2S(which) + " ")
    if which >= 32 and which <= 34 then
        call Assert(GetTriggerUnit() == hall and GetTrainedUnitType() != 0, "who trains what")
        set subject = GetTrainedUnit()
    elseif which >= 35 and which <= 37 then
        call Assert(GetResearchingUnit() == hall and GetResearched() == 'R000', "who researches what")
    elseif which >= 44 then
        call Assert(GetRevivingUnit() == subject, "who is revived")
    endif
endfunction

// Notes the events by number: 29 to 31 for upgrades, then training, research, and from 44 revival.
function Found takes integer id returns nothing
    local trigger t = CreateTrigger()
    local integer which = 29
    loop
        exitwhen which > 46
        if which <= 37 or which >= 44 then
            call TriggerRegisterPlayerUnitEvent(t, Player(0), ConvertPlayerUnitEvent(which), null)
        endif
        set which = which + 1
    endloop
    call TriggerAddAction(t, function Heard)
    set hall = Spawn(0, id, 0, 0)
    call Fund(0, 1000)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_CAP, 30)
endfunction

function test_units_are_trained_in_turn_and_go_to_the_rally_point takes nothing returns nothing
    call Found('h000')
    call TriggerRegisterUnitEvent(Counter(), hall, EVENT_UNIT_TRAIN_FINISH)
    call IssuePointOrder(hall, "setrally", 2000, 0)
    call Assert(Make('h001') and Make('h001') and not Make('hfoo'), "only what it lists")
    call Assert(Gold() == 920 and Food() == 3, "both are paid for, and the first eats")
    call Wait(0.6)
    call Assert(Living(0, 'h001') == 1 and Food() == 6, "one so far")
    call Assert(GetUnitCurrentOrder(subject) == OrderId("smart") and GetUnitX(subject) > 128, "on its way")
    call Wait(0.5)
    call Assert(Living(0, 'h001') == 2 and Food() == 6 and fired == 2, "both")
    call Traced("32 34 32 34 ")
endfunction

function test_a_queue_holds_seven_and_refunds takes nothing returns nothing
    call Found('h000')
    loop
        exitwhen not Make('h001')
    endloop
    call Same(Gold(), 720, "gold")
    loop
        exitwhen not Cancel()
    endloop
    call Assert(Gold() == 1000 and Food() == 0, "all back")
    call Traced("32 33 33 33 33 33 33 33 ")
endfunction

function test_training_waits_for_food takes nothing returns nothing
    call Found('h000')
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_CAP, 2)
    call Assert(not Make('h001'), "no room for the first")
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_CAP, 4)
    call Assert(Make('h001') and Make('h001'), "the second may wait")
    call Wait(1.1)
    call Traced("32 34 ")
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_CAP, 6)
    call Wait(0.8)
    call Same(Living(0, 'h001'), 2, "trained")
endfunction

function test_a_pause_holds_the_queue_and_a_death_refunds_it takes nothing returns nothing
    call Found('h000')
    call Make('h001')
    call Make('h001')
    call PauseUnit(hall, true)
    call Wait(0.6)
    call PauseUnit(hall, false)
    call Traced("32 ")
    call Wait(0.6)
    call KillUnit(hall)
    call Assert(Gold() == 960 and Food() == 3, "one made and one refunded")
endfunction

function test_requirements_and_limits takes nothing returns nothing
    call Found('h000')
    call Spawn(0, 'h003', 1024, 0)
    call SetPlayerTechResearched(Player(0), 'R000', 1)
    call Assert(not Make('h002'), "the level is too low")
    call AddPlayerTechResearched(Player(0), 'R000', 1)
    call SetPlayerTechMaxAllowed(Player(0), 'h002', 2)
    call Spawn(0, 'h002', 0, 600)
    call Assert(Make('h002'), "an equivalent building will do")
    call Assert(not Make('h002'), "the limit counts the queue")
    call Assert(Make('H000') and not Make('H000'), "a second hero needs more")
    call Spawn(0, 'h004', -1024, 0)
    call Assert(Make('H000'), "and has it now")
endfunction

function Refuse takes nothing returns nothing
    call Cancel()
endfunction

function test_a_trigger_cancels_an_order_as_it_is_given takes nothing returns nothing
    local trigger t = CreateTrigger()
    call Found('h000')
    call TriggerRegisterUnitEvent(t, hall, EVENT_UNIT_ISSUED_ORDER)
    call TriggerAddAction(t, function Refuse)
    call Make('h001')
    call Assert(Gold() == 1000 and Food() == 0, "nothing is held")
    call Traced("33 ")
endfunction

function test_research_goes_level_by_level takes nothing returns nothing
    call Found('h000')
    call Assert(Make('R000') and not Make('R000') and Gold() == 975, "one at a time")
    call Wait(0.3)
    call Assert(Make('R000') and Gold() == 940 and Cancel() and Gold() == 975, "dearer, and refunded")
    call SetPlayerTechMaxAllowed(Player(0), 'R000', 1)
    call Assert(not Make('R000'), "limited")
    call SetPlayerTechMaxAllowed(Player(0), 'R000', -1)
    call Make('R000')
    call Wait(0.6)
    call Assert(GetPlayerTechCount(Player(0), 'R000', true) == 2 and not Make('R000'), "the last level")
    call Traced("35 37 35 36 35 37 ")
endfunction

function test_research_changes_old_and_new_units takes nothing returns nothing
    local unit old = Hurt(0, 'h001', 0, 0, 100)
    call SetPlayerTechResearched(Player(0), 'R000', 2)
    call Assert(Life(old) == 175 and BlzGetUnitArmor(old) == 7, "half of 350 life, and armor")
    call Assert(BlzGetUnitDiceNumber(old, 0) == 3 and GetUnitMoveSpeed(old) == 230, "dice and speed")
    call SetPlayerTechResearched(Player(0), 'R002', 1)
    set subject = Spawn(0, 'h001', 300, 0)
    call Assert(Life(subject) == 450 and GetUnitState(subject, UNIT_STATE_MANA) == 80, "a new one")
    call BlzDecPlayerTechResearched(Player(0), 'R000', 1)
    call Assert(Life(subject) == 400 and BlzGetUnitArmor(subject) == 4, "a level less")
    call SetUnitOwner(subject, Player(1), true)
    call Assert(Life(subject) == 200 and BlzGetUnitArmor(subject) == 1, "another owner")
endfunction

function test_research_quickens_attacks takes nothing returns nothing
    local unit u = Spawn(0, 'h001', 0, 0)
    local unit post = Statue(0, 'hkni', 100, 0)
    call TriggerRegisterUnitEvent(Counter(), post, EVENT_UNIT_DAMAGED)
    call SetPlayerTechResearched(Player(0), 'R001', 1)
    call Same(BlzGetUnitBaseDamage(u, 0), 9, "base damage")
    call IssueTargetOrder(u, "attack", post)
    call Wait(1.1)
    call Same(fired, 4, "blows")
endfunction

function test_a_tower_becomes_another takes nothing returns nothing
    local unit foe = Statue(1, 'hkni', 300, 0)
    call Found('h003')
    call SetWidgetLife(hall, 100)
    call UnitAddAbility(hall, 'Avul')
    call UnitMakeAbilityPermanent(hall, true, 'Avul')
    call Assert(Make('h004') and Gold() == 900, "it costs the difference")
    call Assert(not Make('h001') and not IssueTargetOrder(hall, "attack", foe), "busy")
    call Wait(0.6)
    call Assert(GetUnitTypeId(hall) == 'h004' and Life(hall) == 250, "its type, and a quarter of its life")
    call Same(GetUnitAbilityLevel(hall, 'Amim') * 100 + GetUnitAbilityLevel(hall, 'Atru') * 10 + GetUnitAbilityLevel(hall, 'Avul'), 11, "abilities")
    call Same(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_CAP), 34, "food")
    call Assert(IssueTargetOrder(hall, "attack", foe), "it fights again")
    call Traced("29 31 ")
endfunction

function test_an_upgrade_is_cancelled_or_hurried takes nothing returns nothing
    call Found('h003')
    call Assert(Make('h001') and not Make('h004') and Cancel(), "not while it trains")
    call Assert(Make('h004') and Cancel() and Gold() == 960, "part is refunded")
    call Make('h004')
    call UnitSetUpgradeProgress(hall, 90)
    call Wait(0.15)
    call Traced("32 33 29 30 29 31 ")
endfunction

function Fall takes nothing returns nothing
    call Found('h000')
    set subject = Spawn(0, 'H000', 2000, 0)
    call SetHeroLevel(subject, 2, false)
    call KillUnit(subject)
    call Assert(not IssueTargetOrder(hall, "revive", subject), "not before it has dissipated")
    call Wait(0.3)
    call Assert(IssueTargetOrder(hall, "revive", subject) and not IssueTargetOrder(hall, "revive", subject), "once")
    call Assert(Gold() == 900 and Food() == 2, "half its price")
endfunction

function test_an_altar_revives takes nothing returns nothing
    call Fall()
    call Wait(0.4)
    call Assert(Dead(subject), "it takes 0.52 s")
    call Wait(0.2)
    call Assert(not Dead(subject) and Gap(subject, 0, 0) < 300 and Food() == 2, "back at the altar")
    call Traced("44 46 ")
endfunction

function test_a_handicap_shortens_a_revival takes nothing returns nothing
    call SetPlayerHandicapReviveTime(Player(0), 0.5)
    call Fall()
    call Wait(0.4)
    call Assert(not Dead(subject), "it takes 0.26 s")
endfunction

function test_a_revival_is_refunded_if_a_script_comes_first takes nothing returns nothing
    call Fall()
    call Cancel()
    call IssueTargetOrder(hall, "revive", subject)
    call ReviveHero(subject, 900, 0, false)
    call Assert(Gold() == 1000 and Food() == 2 and not Cancel(), "refunded")
    call Traced("44 45 44 46 ")
endfunction

function test_a_skill_is_learned_by_its_order takes nothing returns nothing
    local unit hero = Spawn(0, 'Hmkg', 0, 0)
    call Assert(not IssueImmediateOrderById(hero, 'AHav') and not IssueImmediateOrderById(hero, 'AHad'), "not these")
    call Assert(IssueImmediateOrderById(hero, 'AHtb') and GetUnitAbilityLevel(hero, 'AHtb') == 1, "learned")
    call Assert(not IssueImmediateOrderById(hero, 'AHtc'), "no point left")
endfunction
