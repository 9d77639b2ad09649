// The cast activity and the mechanisms that abilities share, on the numbers in casting.toml.
globals
    timer clock = null
    unit caster = null
endglobals

function Caster takes integer kind, integer id returns unit
    set caster = Spawn(0, kind, 0, 0)
    call UnitAddAbility(caster, id)
    return caster
endfunction

function Mana takes unit u returns real
    return GetUnitState(u, UNIT_STATE_MANA)
endfunction

function NoteStage takes nothing returns nothing
    call Note(I2S(GetHandleId(GetTriggerEventId()) - 289) + "@" + R2SW(TimerGetElapsed(clock), 0, 1) + " ")
    call Assert(GetSpellAbilityUnit() == caster and GetSpellTargetUnit() == subject, "the event's units")
endfunction

function WatchStages takes nothing returns nothing
    local trigger t = CreateTrigger()
    local integer stage = 289
    loop
        exitwhen stage > 293
        call TriggerRegisterUnitEvent(t, caster, ConvertUnitEvent(stage))
        set stage = stage + 1
    endloop
    call TriggerAddAction(t, function NoteStage)
    set clock = CreateTimer()
    call TimerStart(clock, 999, false, null)
endfunction

function test_the_five_events_follow_cast_time_cast_point_and_backswing takes nothing returns nothing
    set subject = Statue(1, 'hpea', 250, 0)
    call Caster('h001', 'A001')
    call WatchStages()
    call IssueTargetOrder(caster, "thunderbolt", subject)
    call Wait(4)
    call Traced("0@0.0 1@1.0 2@1.5 3@1.5 4@2.5 ")
    call Near(Lost(subject), 70, 1, "damage")
    call Near(Mana(caster), 70, 0, "mana")
    call Assert(not IssueTargetOrder(caster, "thunderbolt", subject), "cast during the cooldown")
    call Wait(1.6)
    call Assert(IssueTargetOrder(caster, "thunderbolt", subject), "refused after the cooldown")
endfunction

function test_hold_position_interrupts_a_cast_which_costs_nothing takes nothing returns nothing
    set subject = Statue(1, 'hpea', 250, 0)
    call Caster('h001', 'A001')
    call WatchStages()
    call IssueTargetOrder(caster, "thunderbolt", subject)
    call Wait(0.5)
    call IssueImmediateOrder(caster, "holdposition")
    call Traced("0@0.0 4@0.5 ")
    call Wait(3)
    call Near(Mana(caster) - Lost(subject), 100, 0, "mana, and no damage")
endfunction

function test_the_caster_walks_into_range_and_uses_its_level takes nothing returns nothing
    local unit target = Statue(1, 'hpea', -900, 0)
    call SetUnitAbilityLevel(Caster('h001', 'A001'), 'A001', 2)
    call IssueTargetOrder(caster, "thunderbolt", target)
    call Wait(5.5)
    call Near(Gap(caster, -900, 0), 347, 12, "distance at the cast")
    call Near(Lost(target), 140, 1, "damage at level 2")
endfunction

function test_targets_outside_the_mask_and_casts_without_mana_are_refused takes nothing returns nothing
    local unit foe = Statue(1, 'hpea', 200, 0)
    call Caster('h001', 'A001')
    call Assert(not IssueTargetOrder(caster, "thunderbolt", Statue(0, 'hpea', 0, 200)), "a friend")
    call Assert(not IssueTargetOrder(caster, "thunderbolt", Statue(1, 'hmtt', 0, -200)), "a machine")
    call Assert(not IssueTargetOrder(caster, "thunderbolt", Statue(1, 'hspt', -200, 0)), "a spell immune unit")
    call Assert(not IssuePointOrder(caster, "thunderbolt", 200, 0), "a point")
    call SetUnitState(caster, UNIT_STATE_MANA, 29)
    call Assert(not IssueTargetOrder(caster, "thunderbolt", foe), "without mana")
endfunction

function test_an_ability_made_unavailable_during_its_cast_has_no_effect takes nothing returns nothing
    local unit foe = Statue(1, 'hpea', 200, 0)
    call IssueTargetOrder(Caster('h001', 'A001'), "thunderbolt", foe)
    call Wait(1.2)
    call SetPlayerAbilityAvailable(Player(0), 'A001', false)
    call Wait(2)
    call Near(Lost(foe), 0, 0, "damage")
    call Same(GetUnitAbilityLevel(caster, 'A001'), 1, "the unit still has it")
endfunction

function test_a_stun_holds_a_unit_and_its_order_then_goes_on takes nothing returns nothing
    local unit runner = Spawn(1, 'hpea', 200, 0)
    local real x
    call IssueTargetOrder(Caster('h001', 'A001'), "thunderbolt", runner)
    call Wait(1.5)
    call IssuePointOrder(runner, "move", 1200, 0)
    call Wait(1)
    set x = GetUnitX(runner)
    call Assert(IsUnitType(runner, UNIT_TYPE_STUNNED) and GetUnitAbilityLevel(runner, 'BPSE') == 1, "not stunned")
    call Wait(1)
    call Near(GetUnitX(runner), x, 0, "x while stunned")
    call Wait(7)
    call Near(GetUnitX(runner), 1200, 16, "x afterwards")
endfunction

function test_an_immobile_dummy_casts_before_the_order_returns takes nothing returns nothing
    call TriggerRegisterUnitEvent(Counter(), Caster('h002', 'Aslo'), EVENT_UNIT_SPELL_EFFECT)
    set subject = Statue(1, 'hfoo', -300, 0)
    call IssueTargetOrder(caster, "slow", subject)
    call Same(fired + GetUnitAbilityLevel(subject, 'Bslo'), 2, "the event and the buff")
    call UnitRemoveAbility(subject, 'Bslo')
    call Near(GetUnitMoveSpeed(subject), 270, 0, "speed without the buff")
endfunction

function test_an_aura_reaches_friends_in_range_and_fades takes nothing returns nothing
    local unit close = Statue(0, 'hpea', 200, 0)
    local unit far = Statue(0, 'hpea', 600, 0)
    local unit foe = Statue(1, 'hpea', -200, 0)
    call Caster('h001', 'A002')
    call Wait(1)
    call Near(BlzGetUnitArmor(close), 7, 0, "armor in range")
    call Near(BlzGetUnitArmor(far) + BlzGetUnitArmor(foe), 0, 0, "armor of the rest")
    call SetPlayerAbilityAvailable(Player(0), 'A002', false)
    call Wait(3)
    call Near(BlzGetUnitArmor(close), 0, 0, "armor while it is unavailable")
    call SetPlayerAbilityAvailable(Player(0), 'A002', true)
    call Wait(1)
    call Same(GetUnitAbilityLevel(close, 'BHad'), 1, "the buff once it is available again")
    call KillUnit(caster)
    call Wait(3)
    call Same(GetUnitAbilityLevel(close, 'BHad'), 0, "the buff after its source has died")
endfunction

function test_cold_arrows_ride_on_attacks_while_mana_lasts takes nothing returns nothing
    local unit foe = Statue(1, 'hkni', 120, 0)
    call IssueImmediateOrder(Caster('h001', 'A003'), "coldarrows")
    call IssueTargetOrder(caster, "attack", foe)
    call Wait(2.2)
    call Near(GetUnitMoveSpeed(foe), 350 * 0.75, 0.1, "speed")
    call Near(Lost(foe), 2 * 112.5 / 1.3, 3, "damage from two blows")
    call Wait(4)
    call Near(Mana(caster), 20, 0, "mana")
    call Near(GetUnitMoveSpeed(foe), 350, 0, "speed once the mana has run out")
endfunction

function test_one_cold_arrow_can_be_ordered takes nothing returns nothing
    local unit foe = Statue(1, 'hkni', 120, 0)
    call Assert(IssueTargetOrder(Caster('h001', 'A003'), "coldarrowstarg", foe), "refused")
    call Wait(2.5)
    call Near(Mana(caster), 60, 0, "mana")
    call Same(GetUnitAbilityLevel(foe, 'Bcsd'), 1, "the buff")
endfunction

function NoteSummon takes nothing returns nothing
    call Note(I2S(R2I(TimerGetElapsed(clock))))
    call Assert(GetUnitTypeId(GetSummonedUnit()) == 'hrif' and Gap(GetSummonedUnit(), 600, 0) < 270, "the unit")
    call Assert(IsUnitType(GetSummonedUnit(), UNIT_TYPE_SUMMONED), "not counted as summoned")
endfunction

function Rain takes integer id returns nothing
    local trigger t = CreateTrigger()
    call TriggerRegisterPlayerUnitEvent(t, Player(0), EVENT_PLAYER_UNIT_SUMMON, null)
    call TriggerAddAction(t, function NoteSummon)
    set clock = CreateTimer()
    call TimerStart(clock, 999, false, null)
    call IssuePointOrder(Caster('h001', id), "rainofchaos", 600, 0)
endfunction

function test_rain_of_chaos_follows_its_rows_and_outlives_its_caster takes nothing returns nothing
    call Rain('A005')
    call Wait(1)
    call RemoveUnit(caster)
    call Wait(9)
    call Traced("258")
    call Same(Living(0, 'hrif'), 2, "summons, the first of which has run out")
endfunction

function test_rain_of_chaos_without_an_interval_lands_once takes nothing returns nothing
    call Rain('A006')
    call Wait(5)
    call Traced("2")
endfunction

function ReplaceTheFirstTime takes nothing returns nothing
    if fired == 1 then
        call UnitRemoveAbility(caster, 'Aslo')
        call UnitAddAbility(caster, 'Aslo')
    endif
endfunction

function test_an_ability_that_is_replaced_as_it_takes_effect_has_no_cooldown takes nothing returns nothing
    local trigger effects = Counter()
    call TriggerRegisterUnitEvent(effects, Caster('h002', 'Aslo'), EVENT_UNIT_SPELL_EFFECT)
    call TriggerAddAction(effects, function ReplaceTheFirstTime)
    call IssueTargetOrder(caster, "slow", Statue(1, 'hfoo', -300, 0))
    call Near(BlzGetUnitAbilityCooldownRemaining(caster, 'Aslo'), 0, 0, "after the first cast")
    call Wait(0.5)
    call IssueTargetOrder(caster, "slow", Statue(1, 'hfoo', 300, 0))
    call Assert(fired == 2 and BlzGetUnitAbilityCooldownRemaining(caster, 'Aslo') > 0, "after the second")
endfunction
