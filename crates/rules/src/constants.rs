//! Gameplay constants.

use serde::Serialize;

/// Times are in seconds, distances in world units and angles in radians.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Constants {
    pub day_length: f32,
    pub day_hours: f32,
    pub dawn: f32,
    pub dusk: f32,

    /// Indexed by [`AttackType`](crate::AttackType), then [`DefenseType`](crate::DefenseType).
    pub damage_table: [[f32; 8]; 7],
    pub armor_factor: f32,
    /// Indexed by [`AttackType`](crate::AttackType).
    pub ethereal_damage: [f32; 7],
    pub ethereal_healing: f32,
    pub spell_range_buffer: f32,
    pub reaction_delay: f32,
    pub uphill_miss_chance: f32,
    /// The shares of speed that frost takes.
    pub frost_move_slow: f32,
    pub frost_attack_slow: f32,
    pub attack_half_angle: f32,
    pub call_for_help: f32,
    pub creep_call_for_help: f32,
    /// Creeps this near a shop turn on whoever buys a unit, an item or a spell there.
    pub unit_sale_alarm: f32,
    pub item_sale_alarm: f32,
    pub spell_sale_alarm: f32,
    pub guard_distance: f32,
    pub max_guard_distance: f32,
    pub guard_return_time: f32,

    pub min_unit_speed: f32,
    pub max_unit_speed: f32,
    pub min_structure_speed: f32,
    pub max_structure_speed: f32,
    pub speed_bonuses_stack: bool,
    pub follow_range: f32,
    pub structure_follow_range: f32,
    pub pickup_item_range: f32,
    pub drop_item_range: f32,
    pub give_item_range: f32,
    pub pawn_item_range: f32,

    pub flesh_decay_time: f32,
    pub bone_decay_time: f32,
    pub structure_decay_time: f32,
    pub dissipate_time: f32,

    pub dying_reveal_radius: f32,
    pub attack_reveal_radius: f32,
    pub fog_flash_time: f32,

    pub illusions_gain_damage: bool,
    pub illusions_gain_attack_speed: bool,
    pub illusions_gain_move_speed: bool,
    pub illusions_gain_armor: bool,
    pub illusions_bestow_auras: bool,
    pub invisible_units_bestow_auras: bool,

    pub food_ceiling: i32,
    /// The most food at each level of upkeep.
    pub upkeep_food: Vec<f32>,
    /// The share of gathered gold lost at each level of upkeep.
    pub upkeep_gold_tax: Vec<f32>,
    pub construction_refund: f32,
    /// Whether damage to an unfinished building lessens that refund.
    pub damage_lessens_refund: bool,
    pub upgrade_refund: f32,
    pub training_refund: f32,
    pub research_refund: f32,
    pub revival_refund: f32,
    /// A building's price is then that of the upgrade alone, and not of all that led to it.
    pub upgrade_prices_are_relative: bool,
    pub pawn_rate: f32,
    pub items_stack: bool,

    pub heroes: HeroConstants,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct HeroConstants {
    pub max_level: i32,
    pub damage_per_primary: f32,
    pub life_per_strength: f32,
    pub regen_per_strength: f32,
    pub mana_per_intelligence: f32,
    pub regen_per_intelligence: f32,
    pub armor_per_agility: f32,
    pub base_armor: f32,
    pub speed_per_agility: f32,
    pub attack_speed_per_agility: f32,
    pub skill_level_skip: i32,

    /// Total experience that each level needs, from level 2.
    pub needed_experience: Progression,
    /// From level 1.
    pub hero_kill_experience: Progression,
    /// From level 1.
    pub unit_kill_experience: Progression,
    /// Percent of creep experience kept, by hero level; the last entry goes on for ever.
    pub creep_experience_percent: Vec<f32>,
    pub summon_experience_factor: f32,
    pub experience_range: f32,
    pub global_experience: bool,
    pub max_level_heroes_share: bool,
    pub structure_kills_give_experience: bool,

    pub revive_life_factor: f32,
    pub revive_mana_factor: f32,
    pub revive_with_starting_mana: bool,
    /// Times the hero's level and build time.
    pub revive_time_factor: f32,
    pub revive_max_time_factor: f32,
    pub revive_max_time: f32,
    pub altar: RevivalTerms,
    pub awaken_life_factor: f32,
    pub awaken_mana_factor: f32,
    pub awaken_with_starting_mana: bool,
    pub tavern: RevivalTerms,
}

/// What bringing a hero back costs, as shares of its price. Each pair is for gold and lumber.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct RevivalTerms {
    pub base_factor: [f32; 2],
    pub level_factor: [f32; 2],
    pub max_factor: f32,
    pub max_price: [f32; 2],
}

impl RevivalTerms {
    pub fn prices(&self, hero_price: [i32; 2], level: i32) -> [i32; 2] {
        [0, 1].map(|resource| {
            let factor = self.base_factor[resource] + self.level_factor[resource] * (level.max(1) - 1) as f32;
            // The margin keeps 0.7 x 100 from rounding down to 69.
            let price = hero_price[resource] as f32 * factor.min(self.max_factor) + 0.001;
            price.min(self.max_price[resource]) as i32
        })
    }
}

/// A table by level, continued by `f(level) = a * f(level - 1) + b * level + c`.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Progression {
    /// The level of the table's first entry.
    pub first_level: i32,
    pub table: Vec<f32>,
    pub a: f32,
    pub b: f32,
    pub c: f32,
}

impl Progression {
    /// The value `index` entries after the table's first, so for level `first_level + index`. Takes
    /// logarithmic time, and is finite for any index.
    pub fn at(&self, index: usize) -> f32 {
        if let Some(&value) = self.table.get(index) {
            return value;
        }
        let mut value = f64::from(self.table.last().copied().unwrap_or_default());
        let mut level = f64::from(self.first_level) + self.table.len() as f64 - 1.0;
        // A stride of `length` levels from `level` is `value -> a * value + b * level + c`.
        let (mut a, mut b, mut c) = (f64::from(self.a), f64::from(self.b), f64::from(self.b + self.c));
        let mut length = 1.0;
        let mut remaining = (index - self.table.len()).saturating_add(1);
        // Keeps every product finite, so that no infinity meets a zero or its own negative.
        let bounded = |number: f64| number.clamp(-1e100, 1e100);
        while remaining > 0 {
            if remaining % 2 == 1 {
                value = bounded(a * value + b * level + c);
                level += length;
            }
            (a, b, c) = (bounded(a * a), bounded(a * b + b), bounded(a * c + b * length + c));
            length *= 2.0;
            remaining /= 2;
        }
        (value as f32).clamp(f32::MIN, f32::MAX)
    }

    /// The value for a level; zero below the first.
    pub fn at_level(&self, level: i32) -> f32 {
        usize::try_from(i64::from(level) - i64::from(self.first_level)).map_or(0.0, |index| self.at(index))
    }
}
