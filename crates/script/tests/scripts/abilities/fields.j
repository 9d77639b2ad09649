function Bolt takes unit caster returns ability
    return BlzGetUnitAbility(caster, 'A001')
endfunction

function DoubleTheSpell takes nothing returns nothing
    call BlzSetAbilityRealLevelField(GetSpellAbility(), ABILITY_RLF_DAMAGE_HTB1, 0, 140)
endfunction

function test_a_cast_reads_its_own_caster_s_fields takes nothing returns nothing
    local unit tuned = Spawn(0, 'h001', 0, 0)
    local unit plain = Spawn(0, 'h001', 0, 600)
    local unit first = Statue(1, 'hkni', 200, 0)
    local unit second = Statue(1, 'hkni', 200, 600)
    call Assert(BlzSetAbilityRealLevelField(Bolt(tuned), ABILITY_RLF_DAMAGE_HTB1, 0, 11), "accepted")
    call BlzSetAbilityIntegerLevelField(Bolt(tuned), ABILITY_ILF_MANA_COST, 0, 5)
    call BlzSetUnitAbilityCooldown(tuned, 'A001', 0, 50)
    call IssueTargetOrder(tuned, "thunderbolt", first)
    call IssueTargetOrder(plain, "thunderbolt", second)
    call Wait(0.3)
    call Near(Lost(first), 11, 0.3, "the changed damage")
    call Near(Lost(second), 70, 0.3, "another unit's")
    call Near(GetUnitState(tuned, UNIT_STATE_MANA), 95, 0.1, "the changed cost")
    call Near(BlzGetUnitAbilityCooldownRemaining(tuned, 'A001'), 50, 0.3, "the changed cooldown")
    call Near(BlzGetAbilityRealLevelField(Bolt(tuned), ABILITY_RLF_DAMAGE_HTB1, 1), 140, 0, "another level")
endfunction

function test_a_trigger_can_change_the_spell_that_fired_it takes nothing returns nothing
    local unit caster = Spawn(0, 'h001', 0, 0)
    local unit victim = Statue(1, 'hkni', 200, 0)
    local trigger t = CreateTrigger()
    call TriggerRegisterUnitEvent(t, caster, EVENT_UNIT_SPELL_CAST)
    call TriggerAddAction(t, function DoubleTheSpell)
    call IssueTargetOrder(caster, "thunderbolt", victim)
    call Wait(0.3)
    call Near(Lost(victim), 140, 0.3, "damage")
endfunction

function test_an_ability_has_one_handle_and_loses_its_changes_when_removed takes nothing returns nothing
    local unit u = Spawn(0, 'h001', 0, 0)
    local ability bolt = Bolt(u)
    call UnitAddAbility(u, 'A002')
    call BlzSetUnitAbilityManaCost(u, 'A001', 0, 1)
    call Wait(0.025)
    call Assert(BlzGetUnitAbilityByIndex(u, 1) == bolt and BlzGetUnitAbilityByIndex(u, 2) == null, "by index")
    call Same(BlzGetAbilityId(BlzGetUnitAbilityByIndex(u, 0)), 'A002', "the newest first")
    call Same(BlzGetUnitAbilityManaCost(u, 'A001', 0), 1, "changed")
    call UnitRemoveAbility(u, 'A001')
    call Assert(Bolt(u) == null and BlzGetAbilityId(bolt) == 0, "gone")
    call UnitAddAbility(u, 'A001')
    call Same(BlzGetAbilityIntegerLevelField(Bolt(u), ABILITY_ILF_MANA_COST, 0), 30, "as new")
endfunction

function test_fields_without_levels takes nothing returns nothing
    local unit u = Spawn(0, 'h001', 0, 0)
    call BlzSetAbilityIntegerField(Bolt(u), ABILITY_IF_LEVELS, 5)
    call Same(SetUnitAbilityLevel(u, 'A001', 9), 5, "more levels")
    call Same(BlzGetAbilityIntegerField(Bolt(u), ABILITY_IF_MISSILE_SPEED), 5000, "from the data")
    call BlzSetAbilityBooleanField(Bolt(u), ABILITY_BF_ITEM_ABILITY, true)
    call BlzSetAbilityRealField(Bolt(u), ABILITY_RF_ARF_MISSILE_ARC, 0.5)
    call BlzSetAbilityStringField(Bolt(u), ABILITY_SF_NAME, "Zap")
    call BlzSetAbilityStringLevelField(Bolt(u), ABILITY_SLF_TOOLTIP_NORMAL, 0, "!")
    call Wait(0.025)
    call Assert(BlzGetAbilityBooleanField(Bolt(u), ABILITY_BF_ITEM_ABILITY), "a flag")
    call Near(BlzGetAbilityRealField(Bolt(u), ABILITY_RF_ARF_MISSILE_ARC), 0.5, 0, "one that is only kept")
    call Note(BlzGetAbilityStringField(Bolt(u), ABILITY_SF_NAME))
    call Note(BlzGetAbilityStringLevelField(Bolt(u), ABILITY_SLF_TOOLTIP_NORMAL, 0))
    call Traced("Zap!")
endfunction

function test_an_id_can_be_set_as_an_integer takes nothing returns nothing
    local unit u = Spawn(0, 'h001', 0, 0)
    call UnitAddAbility(u, 'A003')
    call BlzSetAbilityIntegerLevelField(BlzGetUnitAbility(u, 'A003'), ConvertAbilityIntegerLevelField('Uin4'), 0, 'hkni')
    call IssuePointOrderById(u, 852232, 200, 0)
    call Wait(0.4)
    call Same(Living(0, 'hkni'), 1, "what is summoned")
endfunction

function test_an_item_s_ability_changes_its_bonus_at_once takes nothing returns nothing
    local unit hero = Spawn(0, 'Hpal', 0, 0)
    local item charm = UnitAddItemById(hero, 'phea')
    local ability bonus
    call BlzItemAddAbility(charm, 'A004')
    set bonus = BlzGetItemAbility(charm, 'A004')
    call Assert(bonus != null and BlzGetItemAbilityByIndex(charm, 1) == bonus, "found")
    call Same(BlzGetAbilityIntegerLevelField(bonus, ABILITY_ILF_ATTACK_BONUS, 0), 5, "an id that names no column")
    call BlzItemAddAbility(charm, 'AId1')
    set bonus = BlzGetItemAbility(charm, 'AId1')
    call Note(I2S(R2I(BlzGetUnitArmor(hero))))
    call BlzSetAbilityIntegerLevelField(bonus, ABILITY_ILF_DEFENSE_BONUS_IDEF, 0, 21)
    call Near(BlzGetUnitArmor(hero) - S2I(trace), 20.5, 0.5, "twenty more armor")
endfunction

function test_lists_by_entry takes nothing returns nothing
    local abilityintegerlevelarrayfield buffs = ConvertAbilityIntegerLevelArrayField('abuf')
    local abilitystringlevelarrayfield art = ConvertAbilityStringLevelArrayField('atat')
    local abilityreallevelarrayfield reals = ConvertAbilityRealLevelArrayField('xrea')
    local abilitybooleanlevelarrayfield flags = ConvertAbilityBooleanLevelArrayField('xboo')
    local ability bolt = Bolt(Spawn(0, 'h001', 0, 0))
    call BlzAddAbilityIntegerLevelArrayField(bolt, buffs, 0, 'Bslo')
    call BlzSetAbilityIntegerLevelArrayField(bolt, buffs, 0, 0, 'Binf')
    call BlzAddAbilityIntegerLevelArrayField(bolt, buffs, 0, 'Bslo')
    call Assert(BlzGetAbilityIntegerLevelArrayField(bolt, buffs, 0, 0) == 'Binf', "buffs: set")
    call BlzRemoveAbilityIntegerLevelArrayField(bolt, buffs, 0, 'Binf')
    call Assert(BlzGetAbilityIntegerLevelArrayField(bolt, buffs, 0, 0) == 'Bslo', "buffs: removed")
    call BlzAddAbilityStringLevelArrayField(bolt, art, 0, "a")
    call BlzSetAbilityStringLevelArrayField(bolt, art, 0, 0, "b")
    call BlzAddAbilityStringLevelArrayField(bolt, art, 0, "a")
    call Assert(BlzGetAbilityStringLevelArrayField(bolt, art, 0, 0) == "b", "art: set")
    call BlzRemoveAbilityStringLevelArrayField(bolt, art, 0, "b")
    call Assert(BlzGetAbilityStringLevelArrayField(bolt, art, 0, 0) == "a", "art: removed")
    call BlzAddAbilityRealLevelArrayField(bolt, reals, 0, 1.5)
    call BlzSetAbilityRealLevelArrayField(bolt, reals, 0, 0, 2.5)
    call BlzAddAbilityRealLevelArrayField(bolt, reals, 0, 1.5)
    call Assert(BlzGetAbilityRealLevelArrayField(bolt, reals, 0, 0) == 2.5, "reals: set")
    call BlzRemoveAbilityRealLevelArrayField(bolt, reals, 0, 2.5)
    call Assert(BlzGetAbilityRealLevelArrayField(bolt, reals, 0, 0) == 1.5, "reals: removed")
    call BlzAddAbilityBooleanLevelArrayField(bolt, flags, 0, true)
    call BlzSetAbilityBooleanLevelArrayField(bolt, flags, 0, 0, false)
    call BlzAddAbilityBooleanLevelArrayField(bolt, flags, 0, true)
    call Assert(BlzGetAbilityBooleanLevelArrayField(bolt, flags, 0, 0) == false, "flags: set")
    call BlzRemoveAbilityBooleanLevelArrayField(bolt, flags, 0, false)
    call Assert(BlzGetAbilityBooleanLevelArrayField(bolt, flags, 0, 0) == true, "flags: removed")
    call BlzSetAbilityBooleanLevelField(bolt, ConvertAbilityBooleanLevelField('Htb2'), 1, true)
    call Assert(BlzGetAbilityBooleanLevelField(bolt, ConvertAbilityBooleanLevelField('Htb2'), 1), "a flag by level")
endfunction

function test_a_disabled_ability_cannot_be_cast takes nothing returns nothing
    local unit caster = Spawn(0, 'h001', 0, 0)
    local unit victim = Statue(1, 'hkni', 200, 0)
    call BlzUnitDisableAbility(caster, 'A001', true, false)
    call Assert(not IssueTargetOrder(caster, "thunderbolt", victim), "disabled")
    call BlzUnitDisableAbility(caster, 'A001', false, false)
    call SetPlayerAbilityAvailable(Player(0), 'A001', false)
    call Assert(not IssueTargetOrder(caster, "thunderbolt", victim), "unavailable")
    call SetPlayerAbilityAvailable(Player(0), 'A001', true)
    call Assert(IssueTargetOrder(caster, "thunderbolt", victim), "given back")
endfunction
