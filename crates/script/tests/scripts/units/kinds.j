// Types, names, abilities and fields.

function test_types_follow_the_data takes nothing returns nothing
    local unit footman = Spawn(0, 'hfoo', 0, 0)
    local unit gryphon = Spawn(0, 'hgry', 0, 0)
    call Assert(IsUnitType(footman, UNIT_TYPE_GROUND) and IsUnitType(footman, UNIT_TYPE_MELEE_ATTACKER), "footman is")
    call Assert(not IsUnitType(footman, UNIT_TYPE_ATTACKS_FLYING) and not IsUnitType(footman, UNIT_TYPE_HERO), "footman is not")
    call Assert(IsUnitType(gryphon, UNIT_TYPE_FLYING) and IsUnitType(gryphon, UNIT_TYPE_RANGED_ATTACKER), "gryphon")
    call Assert(IsUnitIdType('htow', UNIT_TYPE_TOWNHALL) and IsUnitIdType('htow', UNIT_TYPE_STRUCTURE), "town hall")
    call Assert(IsUnitIdType('hpea', UNIT_TYPE_PEON) and IsHeroUnitId('Hpal') and not IsHeroUnitId('hpea'), "ids")
    call Assert(IsUnitRace(footman, RACE_HUMAN) and GetUnitRace(Spawn(0, 'ugho', 0, 0)) == RACE_UNDEAD, "races")
    call Same(GetUnitLevel(footman) + GetUnitPointValue(footman), 102, "level and points")
endfunction

function test_only_classifications_can_be_added takes nothing returns nothing
    local unit u = Spawn(0, 'hfoo', 0, 0)
    call Assert(UnitAddType(u, UNIT_TYPE_UNDEAD) and IsUnitType(u, UNIT_TYPE_UNDEAD), "added")
    call Assert(not IsUnitType(Spawn(0, 'hfoo', 0, 0), UNIT_TYPE_UNDEAD), "to that unit alone")
    call Assert(UnitRemoveType(u, UNIT_TYPE_UNDEAD) and not IsUnitType(u, UNIT_TYPE_UNDEAD), "removed")
    call Assert(not UnitAddType(u, UNIT_TYPE_HERO) and not IsUnitType(u, UNIT_TYPE_HERO), "not a hero")
endfunction

function test_names takes nothing returns nothing
    local unit u = Spawn(0, 'Hpal', 0, 0)
    call BlzSetUnitName(u, "Squire")
    call BlzSetHeroProperName(u, "Tom")
    call Note(GetUnitName(u) + "," + GetHeroProperName(u) + "," + GetObjectName('Hpal') + "," + UnitId2String('hfoo'))
    call Traced("Squire,Tom,Paladin,footman")
    call Same(UnitId("footman") + UnitId("no such"), 'hfoo', "by script name")
    call Same(UnitId("custom_h000"), 'h000', "a custom type")
    call Assert(UnitId2String(0) == null, "no type")
endfunction

function test_ability_levels_keep_within_the_data takes nothing returns nothing
    local unit u = Spawn(0, 'hfoo', 0, 0)
    call Same(SetUnitAbilityLevel(u, 'AHhb', 2) + IncUnitAbilityLevel(u, 'AHhb'), 0, "not carried")
    call Assert(UnitAddAbility(u, 'AHhb') and not UnitAddAbility(u, 'AHhb'), "added once")
    call Same(DecUnitAbilityLevel(u, 'AHhb'), 1, "least")
    call Same(IncUnitAbilityLevel(u, 'AHhb'), 2, "raised")
    call Same(SetUnitAbilityLevel(u, 'AHhb', 99), 3, "most")
    call Same(BlzGetUnitAbilityManaCost(u, 'AHhb', 0), 65, "cost")
    call Near(BlzGetUnitAbilityCooldown(u, 'AHhb', 0), 5, 0, "cooldown")
    call Assert(UnitRemoveAbility(u, 'AHhb') and not UnitRemoveAbility(u, 'AHhb'), "removed once")
endfunction

function test_moving_and_attacking_can_be_taken_away takes nothing returns nothing
    local unit u = Spawn(0, 'hfoo', 0, 0)
    local unit enemy = Statue(1, 'hfoo', 100, 0)
    call Same(GetUnitAbilityLevel(u, 'Amov') + GetUnitAbilityLevel(u, 'Aatk'), 2, "has both")
    call Assert(UnitRemoveAbility(u, 'Amov') and not IssuePointOrder(u, "move", 500, 0), "cannot move")
    call Assert(UnitRemoveAbility(u, 'Aatk') and not IssueTargetOrder(u, "attack", enemy), "cannot attack")
endfunction

function test_setters_take_totals takes nothing returns nothing
    local unit hero = Spawn(0, 'Hpal', 0, 0)
    call BlzSetUnitMaxHP(hero, 1000)
    call BlzSetUnitMaxMana(hero, 10)
    call BlzSetUnitArmor(hero, 7)
    call BlzSetUnitBaseDamage(hero, 50, 0)
    call Near(Life(hero), 650, 0, "life stays")
    call Near(GetUnitState(hero, UNIT_STATE_MANA), 10, 0, "mana is cut")
    call Near(BlzGetUnitArmor(hero), 7, 0.001, "armor")
    call SetHeroStr(hero, 24, true)
    call Same(BlzGetUnitMaxHP(hero), 1050, "strength still adds life")
    call Same(BlzGetUnitBaseDamage(hero, 0), 52, "and damage")
    call Same(BlzGetUnitBaseDamage(hero, 2) + BlzGetUnitDiceSides(hero, -1), 0, "no such weapon")
endfunction

function test_fields_change_one_unit takes nothing returns nothing
    local unit u = Hurt(0, 'hfoo', 0, 0, 100)
    call Assert(BlzSetUnitRealField(u, UNIT_RF_HIT_POINTS_REGENERATION_RATE, 10), "accepted")
    call BlzSetUnitIntegerField(u, UNIT_IF_LEVEL, 9)
    call BlzSetUnitStringField(u, UNIT_SF_NAME, "Guard")
    call BlzSetUnitBooleanField(u, UNIT_BF_DECAYABLE, false)
    call BlzSetUnitWeaponRealField(u, UNIT_WEAPON_RF_ATTACK_BASE_COOLDOWN, 0, 3)
    call Wait(2)
    call Near(BlzGetUnitRealField(u, UNIT_RF_HP), 120, 1.1, "regenerated")
    call Same(GetUnitLevel(u) * 10 + BlzGetUnitIntegerField(Spawn(0, 'hfoo', 0, 0), UNIT_IF_LEVEL), 92, "levels")
    call Assert(GetUnitName(u) == "Guard" and not BlzGetUnitBooleanField(u, UNIT_BF_DECAYABLE), "name and decay")
    call Near(BlzGetUnitAttackCooldown(u, 0), 3, 0, "cooldown")
    call Assert(not BlzSetUnitIntegerField(u, UNIT_IF_DEFENSE_TYPE, 99), "no such defense")
    call Assert(BlzSetUnitIntegerField(u, UNIT_IF_FORMATION_RANK, 1), "a field that is only kept")
endfunction

function test_a_way_gate_remembers_its_destination takes nothing returns nothing
    local unit gate = Spawn(PLAYER_NEUTRAL_PASSIVE, 'nwgt', 0, 0)
    local unit footman = Spawn(0, 'hfoo', 1000, 0)
    call WaygateSetDestination(gate, 64, -1)
    call WaygateActivate(gate, true)
    call WaygateActivate(footman, true)
    call Assert(WaygateGetDestinationX(gate) == 96 and WaygateGetDestinationY(gate) == -32, "on the grid")
    call Assert(WaygateIsActive(gate) and not WaygateIsActive(footman), "only a gate")
endfunction

function test_totals_include_buffs takes nothing returns nothing
    local unit king = Spawn(0, 'Hmkg', 0, 0)
    call UnitAddAbility(king, 'AHav')
    call SetUnitState(king, UNIT_STATE_MANA, 200)
    call IssueImmediateOrder(king, "avatar")
    call Wait(3)
    call Assert(IsUnitType(king, UNIT_TYPE_MAGIC_IMMUNE), "immune")
    call BlzSetUnitArmor(king, 1)
    call BlzSetUnitMaxHP(king, 2000)
    call Near(BlzGetUnitArmor(king), 1, 0.001, "armor")
    call Same(BlzGetUnitMaxHP(king), 2000, "life")
endfunction
