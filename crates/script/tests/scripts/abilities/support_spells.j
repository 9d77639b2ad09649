// The autocast scheduler with Heal, Inner Fire and Slow, on the numbers in support_spells.toml.
function Patient takes real x, real life returns unit
    local unit u = Statue(0, 'hkni', x, 0)
    call SetWidgetLife(u, life)
    return u
endfunction

function test_heal_picks_the_worst_hurt_in_range takes nothing returns nothing
    local unit close = Patient(150, 400)
    local unit worst = Patient(-350, 100)
    call Spawn(0, 'h001', 0, 0)
    call Wait(2)
    call Near(Life(worst), 160, 1, "the worst hurt")
    call Near(Life(close), 400, 1, "the nearer")
endfunction

function test_a_default_may_name_the_code_of_an_alias takes nothing returns nothing
    local unit patient = Patient(200, 100)
    call Spawn(0, 'h002', 0, 0)
    call Wait(2)
    call Near(Life(patient), 160, 1, "life")
endfunction

function test_a_default_that_cannot_autocast_is_refused takes nothing returns nothing
    local unit patient = Patient(200, 100)
    call Spawn(0, 'h003', 0, 0)
    call Wait(2)
    call Near(Life(patient), 100, 1, "life")
endfunction

function test_a_refused_switch_and_switching_another_off_change_nothing takes nothing returns nothing
    local unit priest = Spawn(0, 'h001', 0, 0)
    local unit patient = Patient(200, 100)
    call SetPlayerAbilityAvailable(Player(0), 'A003', false)
    call Assert(not IssueImmediateOrder(priest, "slowon"), "an unavailable ability was switched on")
    call IssueImmediateOrder(priest, "innerfireoff")
    call Wait(2)
    call Near(Life(patient), 160, 1, "life")
endfunction

function test_removing_the_ability_turns_it_off takes nothing returns nothing
    local unit priest = Spawn(0, 'h001', 0, 0)
    local unit patient = Patient(200, 100)
    call UnitRemoveAbility(priest, 'A001')
    call UnitAddAbility(priest, 'A001')
    call Wait(2)
    call Near(Life(patient), 100, 1, "life")
endfunction

function test_a_plain_move_does_not_autocast_and_the_choice_survives_it takes nothing returns nothing
    local unit priest = Spawn(0, 'h001', -700, 150)
    local unit patient = Patient(0, 100)
    call IssuePointOrder(priest, "move", 200, 150)
    call Wait(3)
    call Near(Life(patient), 100, 1, "life during the move")
    call Wait(2.5)
    call Assert(Life(patient) >= 160, "no healing afterwards")
endfunction

function test_a_patrol_and_a_follower_cast_and_carry_on takes nothing returns nothing
    local unit patroller = Spawn(0, 'h001', 0, 200)
    local unit follower = Spawn(0, 'h001', 3000, 200)
    local unit first = Patient(300, 800)
    local unit second = Patient(3300, 800)
    call IssuePointOrder(patroller, "patrol", 600, 200)
    call IssueTargetOrder(follower, "smart", Statue(0, 'hfoo', 4500, 200))
    call Wait(10)
    call Near(Lost(first) + Lost(second), 0, 0, "life missing")
    call Same(GetUnitCurrentOrder(patroller), OrderId("patrol"), "the patroller's order")
    call Near(Gap(follower, 4500, 200), 300, 40, "the follower's distance")
endfunction

function test_a_chosen_attack_gives_way_to_a_cast_but_an_ordered_one_does_not takes nothing returns nothing
    local unit priest = Spawn(0, 'h001', 0, 0)
    local unit foe = Statue(1, 'hkni', 400, 0)
    local unit patient
    call IssueTargetOrder(priest, "attack", foe)
    set patient = Patient(-200, 100)
    call Wait(3)
    call Near(Life(patient), 100, 1, "life during an ordered attack")
    call SetWidgetLife(patient, 9999)
    call IssueImmediateOrder(priest, "stop")
    call Wait(3)
    call SetWidgetLife(patient, 100)
    call Wait(3)
    call Assert(Life(patient) >= 160, "no healing during a chosen attack")
endfunction

function NoteDamage takes nothing returns nothing
    set fired = R2I(GetEventDamage())
endfunction

function test_inner_fire_goes_to_a_friend_in_a_fight_and_runs_out takes nothing returns nothing
    local unit priest = Spawn(0, 'h001', -250, 0)
    local unit soldier = Spawn(0, 'hfoo', 0, 0)
    local unit foe
    local trigger t = CreateTrigger()
    call IssueImmediateOrder(priest, "innerfireon")
    call IssueImmediateOrder(priest, "holdposition")
    call UnitRemoveAbility(priest, 'Aatk')
    call Wait(1)
    call Same(GetUnitAbilityLevel(soldier, 'Binf'), 0, "the buff in peace")
    set foe = Statue(1, 'hkni', 120, 0)
    call TriggerRegisterUnitEvent(t, foe, EVENT_UNIT_DAMAGING)
    call TriggerAddAction(t, function NoteDamage)
    call Wait(4)
    call Near(BlzGetUnitArmor(soldier), 5, 0, "armor")
    call Near(fired, 25.5, 0.5, "a blow of 12 or 13, plus the average")
    call IssueImmediateOrder(priest, "innerfireoff")
    call Wait(5)
    call Near(BlzGetUnitArmor(soldier), 2, 0, "armor afterwards")
endfunction

function test_slow_that_always_autocasts_takes_speed_from_a_bystander takes nothing returns nothing
    local unit foe = Statue(1, 'hkni', 400, 0)
    call IssueImmediateOrder(Spawn(0, 'h001', 0, 0), "slowon")
    call Wait(2)
    call Near(GetUnitMoveSpeed(foe), 280, 0.1, "speed")
endfunction

function NoteMoment takes nothing returns nothing
    call Note(R2S(TimerGetElapsed(bj_lastStartedTimer)) + " ")
endfunction

function test_idle_casters_look_round_at_different_moments takes nothing returns nothing
    local trigger t = CreateTrigger()
    call Spawn(0, 'h001', 0, 0)
    call Spawn(0, 'h001', 3000, 0)
    call TriggerRegisterPlayerUnitEvent(t, Player(0), EVENT_PLAYER_UNIT_ISSUED_TARGET_ORDER, null)
    call TriggerAddAction(t, function NoteMoment)
    call Wait(1.1)
    call StartTimerBJ(CreateTimer(), false, 9)
    call Patient(200, 100)
    call Patient(3200, 100)
    call Wait(0.5)
    call Assert(StringLength(trace) == 12 and SubString(trace, 0, 6) != SubString(trace, 6, 12), "orders at " + trace)
endfunction

function test_hold_position_persists_through_casts takes nothing returns nothing
    local unit priest = Spawn(0, 'h001', 0, 0)
    call IssueImmediateOrder(priest, "holdposition")
    call Patient(200, 100)
    call Wait(6)
    call Same(GetUnitCurrentOrder(priest), OrderId("holdposition"), "the order after several casts")
endfunction
