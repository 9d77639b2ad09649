//! The gameplay constants. Their columns are keys of the `[Misc]` section.

use super::{Field, Input, Record, fields};
use crate::Constants;

impl Record for Constants {
    const FIELDS: &'static [Field<Self>] = fields! { |c, n, v|
        "day_length" "" "DayLength" => c.day_length = v.get();
        "day_hours" "" "DayHours" => c.day_hours = v.get();
        "dawn" "" "Dawn" => c.dawn = v.get();
        "dusk" "" "Dusk" => c.dusk = v.get();

        "damage.spells" "" "DamageBonusSpells" => v.fill(&mut c.damage_table[0]);
        "damage.normal" "" "DamageBonusNormal" => v.fill(&mut c.damage_table[1]);
        "damage.pierce" "" "DamageBonusPierce" => v.fill(&mut c.damage_table[2]);
        "damage.siege" "" "DamageBonusSiege" => v.fill(&mut c.damage_table[3]);
        "damage.magic" "" "DamageBonusMagic" => v.fill(&mut c.damage_table[4]);
        "damage.chaos" "" "DamageBonusChaos" => v.fill(&mut c.damage_table[5]);
        "damage.hero" "" "DamageBonusHero" => v.fill(&mut c.damage_table[6]);
        "armor_factor" "" "DefenseArmor" => c.armor_factor = v.get();
        "ethereal_damage" "" "EtherealDamageBonus" => c.ethereal_damage = by_attack_type(v);
        "ethereal_healing" "" "EtherealHealBonus" => c.ethereal_healing = v.get();
        "spell_range_buffer" "" "SpellCastRangeBuffer" => c.spell_range_buffer = v.get();
        "reaction_delay" "" "ReactionDelay" => c.reaction_delay = v.get();
        "frost_move_slow" "" "FrostMoveSpeedDecrease" => c.frost_move_slow = v.get();
        "frost_attack_slow" "" "FrostAttackSpeedDecrease" => c.frost_attack_slow = v.get();
        "uphill_miss_chance" "" "ChanceToMiss" => c.uphill_miss_chance = v.get();
        "attack_half_angle" "" "AttackHalfAngle" => c.attack_half_angle = v.get();
        "call_for_help" "" "CallForHelp" => c.call_for_help = v.get();
        "creep_call_for_help" "" "CreepCallForHelp" => c.creep_call_for_help = v.get();
        "unit_sale_alarm" "" "UnitSaleAggroRange" => c.unit_sale_alarm = v.get();
        "item_sale_alarm" "" "ItemSaleAggroRange" => c.item_sale_alarm = v.get();
        "spell_sale_alarm" "" "AbilSaleAggroRange" => c.spell_sale_alarm = v.get();
        "guard_distance" "" "GuardDistance" => c.guard_distance = v.get();
        "max_guard_distance" "" "MaxGuardDistance" => c.max_guard_distance = v.get();
        "guard_return_time" "" "GuardReturnTime" => c.guard_return_time = v.get();

        "min_unit_speed" "" "MinUnitSpeed" => c.min_unit_speed = v.get();
        "max_unit_speed" "" "MaxUnitSpeed" => c.max_unit_speed = v.get();
        "min_structure_speed" "" "MinBldgSpeed" => c.min_structure_speed = v.get();
        "max_structure_speed" "" "MaxBldgSpeed" => c.max_structure_speed = v.get();
        "speed_bonuses_stack" "" "MoveSpeedBonusesStack" => c.speed_bonuses_stack = v.get();
        "follow_range" "" "FollowRange" => c.follow_range = v.get();
        "structure_follow_range" "" "StructureFollowRange" => c.structure_follow_range = v.get();
        "pickup_item_range" "" "PickupItemRange" => c.pickup_item_range = v.get();
        "drop_item_range" "" "DropItemRange" => c.drop_item_range = v.get();
        "give_item_range" "" "GiveItemRange" => c.give_item_range = v.get();

        "flesh_decay_time" "" "DecayTime" => c.flesh_decay_time = v.get();
        "bone_decay_time" "" "BoneDecayTime" => c.bone_decay_time = v.get();
        "structure_decay_time" "" "StructureDecayTime" => c.structure_decay_time = v.get();
        "dissipate_time" "" "DissipateTime" => c.dissipate_time = v.get();
        "dying_reveal_radius" "" "DyingRevealRadius" => c.dying_reveal_radius = v.get();
        "attack_reveal_radius" "" "FoggedAttackRevealRadius" => c.attack_reveal_radius = v.get();
        "fog_flash_time" "" "FogFlashTime" => c.fog_flash_time = v.get();

        "illusions_gain_damage" "" "IllusionsGetAttackBonus" => c.illusions_gain_damage = v.get();
        "illusions_gain_attack_speed" "" "IllusionsGetAttackSpeedBonus" => c.illusions_gain_attack_speed = v.get();
        "illusions_gain_move_speed" "" "IllusionsGetMoveSpeedBonus" => c.illusions_gain_move_speed = v.get();
        "illusions_gain_armor" "" "IllusionsGetDefenseBonus" => c.illusions_gain_armor = v.get();
        "illusions_bestow_auras" "" "IllusionsBestowAuras" => c.illusions_bestow_auras = v.get();
        "invisible_units_bestow_auras" "" "InvisibleUnitsBestowAuras" => c.invisible_units_bestow_auras = v.get();

        "food_ceiling" "" "FoodCeiling" => c.food_ceiling = v.get();
        "upkeep_food" "" "UpkeepUsage" => c.upkeep_food = v.get();
        "upkeep_gold_tax" "" "UpkeepGoldTax" => c.upkeep_gold_tax = v.get();
        "construction_refund" "" "ConstructionRefundRate" => c.construction_refund = v.get();
        "damage_lessens_refund" "" "ConstructionDamageRefundPenalty" => c.damage_lessens_refund = v.get();
        "upgrade_refund" "" "UpgradeRefundRate" => c.upgrade_refund = v.get();
        "training_refund" "" "TrainRefundRate" => c.training_refund = v.get();
        "research_refund" "" "ResearchRefundRate" => c.research_refund = v.get();
        "revival_refund" "" "ReviveRefundRate" => c.revival_refund = v.get();
        "upgrade_prices_are_relative" "" "RelativeUpgradeCost" => c.upgrade_prices_are_relative = v.get();
        "pawn_item_range" "" "PawnItemRange" => c.pawn_item_range = v.get();
        "items_stack" "" "ItemStackingEnabled" => c.items_stack = v.get();
        "pawn_rate" "" "PawnItemRate" => c.pawn_rate = v.get();

        "heroes.max_level" "" "MaxHeroLevel" => c.heroes.max_level = v.get();
        "heroes.damage_per_primary" "" "StrAttackBonus" => c.heroes.damage_per_primary = v.get();
        "heroes.life_per_strength" "" "StrHitPointBonus" => c.heroes.life_per_strength = v.get();
        "heroes.regen_per_strength" "" "StrRegenBonus" => c.heroes.regen_per_strength = v.get();
        "heroes.mana_per_intelligence" "" "IntManaBonus" => c.heroes.mana_per_intelligence = v.get();
        "heroes.regen_per_intelligence" "" "IntRegenBonus" => c.heroes.regen_per_intelligence = v.get();
        "heroes.armor_per_agility" "" "AgiDefenseBonus" => c.heroes.armor_per_agility = v.get();
        "heroes.base_armor" "" "AgiDefenseBase" => c.heroes.base_armor = v.get();
        "heroes.speed_per_agility" "" "AgiMoveBonus" => c.heroes.speed_per_agility = v.get();
        "heroes.attack_speed_per_agility" "" "AgiAttackSpeedBonus" => c.heroes.attack_speed_per_agility = v.get();
        "heroes.skill_level_skip" "" "HeroAbilityLevelSkip" => c.heroes.skill_level_skip = v.get();
        "heroes.creep_experience_percent" "" "HeroFactorXP" => c.heroes.creep_experience_percent = v.get();
        "heroes.summon_experience_factor" "" "SummonedKillFactor" => c.heroes.summon_experience_factor = v.get();
        "heroes.experience_range" "" "HeroExpRange" => c.heroes.experience_range = v.get();
        "heroes.global_experience" "" "GlobalExperience" => c.heroes.global_experience = v.get();
        "heroes.max_level_heroes_share" "" "MaxLevelHeroesDrainExp" => c.heroes.max_level_heroes_share = v.get();
        "heroes.structure_kills_give_experience" "" "BuildingKillsGiveExp" => c.heroes.structure_kills_give_experience = v.get();
        "heroes.revive_life_factor" "" "HeroReviveLifeFactor" => c.heroes.revive_life_factor = v.get();
        "heroes.revive_mana_factor" "" "HeroReviveManaFactor" => c.heroes.revive_mana_factor = v.get();
        "heroes.revive_with_starting_mana" "" "HeroReviveManaStart" => c.heroes.revive_with_starting_mana = v.get();
        "heroes.revive_time_factor" "" "ReviveTimeFactor" => c.heroes.revive_time_factor = v.get();
        "heroes.revive_max_time_factor" "" "ReviveMaxTimeFactor" => c.heroes.revive_max_time_factor = v.get();
        "heroes.revive_max_time" "" "HeroMaxReviveTime" => c.heroes.revive_max_time = v.get();
        "heroes.awaken_life_factor" "" "HeroAwakenLifeFactor" => c.heroes.awaken_life_factor = v.get();
        "heroes.awaken_mana_factor" "" "HeroAwakenManaFactor" => c.heroes.awaken_mana_factor = v.get();
        "heroes.awaken_with_starting_mana" "" "HeroAwakenManaStart" => c.heroes.awaken_with_starting_mana = v.get();

        "heroes.altar.gold_factor" "" "ReviveBaseFactor" => c.heroes.altar.base_factor[0] = v.get();
        "heroes.altar.gold_level_factor" "" "ReviveLevelFactor" => c.heroes.altar.level_factor[0] = v.get();
        "heroes.altar.lumber_factor" "" "ReviveBaseLumberFactor" => c.heroes.altar.base_factor[1] = v.get();
        "heroes.altar.lumber_level_factor" "" "ReviveLumberLevelFactor" => c.heroes.altar.level_factor[1] = v.get();
        "heroes.altar.max_factor" "" "ReviveMaxFactor" => c.heroes.altar.max_factor = v.get();
        "heroes.altar.max_gold" "" "HeroMaxReviveCostGold" => c.heroes.altar.max_price[0] = v.get();
        "heroes.altar.max_lumber" "" "HeroMaxReviveCostLumber" => c.heroes.altar.max_price[1] = v.get();

        "heroes.tavern.gold_factor" "" "AwakenBaseFactor" => c.heroes.tavern.base_factor[0] = v.get();
        "heroes.tavern.gold_level_factor" "" "AwakenLevelFactor" => c.heroes.tavern.level_factor[0] = v.get();
        "heroes.tavern.lumber_factor" "" "AwakenBaseLumberFactor" => c.heroes.tavern.base_factor[1] = v.get();
        "heroes.tavern.lumber_level_factor" "" "AwakenLumberLevelFactor" => c.heroes.tavern.level_factor[1] = v.get();
        "heroes.tavern.max_factor" "" "AwakenMaxFactor" => c.heroes.tavern.max_factor = v.get();
        "heroes.tavern.max_gold" "" "HeroMaxAwakenCostGold" => c.heroes.tavern.max_price[0] = v.get();
        "heroes.tavern.max_lumber" "" "HeroMaxAwakenCostLumber" => c.heroes.tavern.max_price[1] = v.get();

        "heroes.needed_experience.first_level" "" "" => c.heroes.needed_experience.first_level = v.get();
        "heroes.needed_experience.table" "" "NeedHeroXP" => c.heroes.needed_experience.table = v.get();
        "heroes.needed_experience.a" "" "NeedHeroXPFormulaA" => c.heroes.needed_experience.a = v.get();
        "heroes.needed_experience.b" "" "NeedHeroXPFormulaB" => c.heroes.needed_experience.b = v.get();
        "heroes.needed_experience.c" "" "NeedHeroXPFormulaC" => c.heroes.needed_experience.c = v.get();

        "heroes.hero_kill_experience.first_level" "" "" => c.heroes.hero_kill_experience.first_level = v.get();
        "heroes.hero_kill_experience.table" "" "GrantHeroXP" => c.heroes.hero_kill_experience.table = v.get();
        "heroes.hero_kill_experience.a" "" "GrantHeroXPFormulaA" => c.heroes.hero_kill_experience.a = v.get();
        "heroes.hero_kill_experience.b" "" "GrantHeroXPFormulaB" => c.heroes.hero_kill_experience.b = v.get();
        "heroes.hero_kill_experience.c" "" "GrantHeroXPFormulaC" => c.heroes.hero_kill_experience.c = v.get();

        "heroes.unit_kill_experience.first_level" "" "" => c.heroes.unit_kill_experience.first_level = v.get();
        "heroes.unit_kill_experience.table" "" "GrantNormalXP" => c.heroes.unit_kill_experience.table = v.get();
        "heroes.unit_kill_experience.a" "" "GrantNormalXPFormulaA" => c.heroes.unit_kill_experience.a = v.get();
        "heroes.unit_kill_experience.b" "" "GrantNormalXPFormulaB" => c.heroes.unit_kill_experience.b = v.get();
        "heroes.unit_kill_experience.c" "" "GrantNormalXPFormulaC" => c.heroes.unit_kill_experience.c = v.get();
    };
}

/// The data lists spells sixth, where scripts number them first.
fn by_attack_type(input: &mut Input<'_>) -> [f32; 7] {
    let mut factors = [0.0; 7];
    input.fill(&mut factors);
    factors[..6].rotate_right(1);
    factors
}
