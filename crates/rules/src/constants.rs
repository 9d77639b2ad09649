//! Gameplay constants.

/// Times are in seconds, distances in world units and angles in radians.
#[derive(Clone, Debug, Default)]
pub struct Constants {
    pub day_length: f32,
    pub day_hours: f32,
    pub dawn: f32,
    pub dusk: f32,

    /// Indexed by [`AttackType`](crate::AttackType), then [`DefenseType`](crate::DefenseType).
    pub damage_table: [[f32; 8]; 7],
    pub armor_factor: f32,
    pub uphill_miss_chance: f32,
    pub attack_half_angle: f32,
    pub call_for_help: f32,
    pub creep_call_for_help: f32,
    pub guard_distance: f32,
    pub max_guard_distance: f32,
    pub guard_return_time: f32,

    pub min_unit_speed: f32,
    pub max_unit_speed: f32,
    pub min_structure_speed: f32,
    pub max_structure_speed: f32,
    pub follow_range: f32,
    pub structure_follow_range: f32,
    pub pickup_item_range: f32,

    pub flesh_decay_time: f32,
    pub bone_decay_time: f32,
    pub structure_decay_time: f32,
    pub dissipate_time: f32,

    pub dying_reveal_radius: f32,
    pub attack_reveal_radius: f32,
    pub fog_flash_time: f32,

    pub food_ceiling: i32,
    pub heroes: HeroConstants,
}

#[derive(Clone, Debug, Default)]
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
}

/// A table by level, continued by `f(level) = a * f(level - 1) + b * level + c`.
#[derive(Clone, Debug, Default)]
pub struct Progression {
    pub table: Vec<f32>,
    pub a: f32,
    pub b: f32,
    pub c: f32,
}
