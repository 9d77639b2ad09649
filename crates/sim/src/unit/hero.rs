//! Heroes: attributes, experience, skills and revival.

use muster_rules::{Attribute, Classes, HeroType, Rawcode};
use serde::{Deserialize, Serialize};

use crate::{Alliance, Cx, Random, Unit, UnitEvent, UnitFlags, UnitId, World};

/// The editor's own limit. It bounds the work of one large grant of experience.
const HIGHEST_LEVEL: i32 = 10_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hero {
    pub proper_name: String,
    pub primary: Attribute,
    pub skill_points: i32,
    pub experience_suspended: bool,
    level: i32,
    experience: i32,
    /// At level 1.
    attributes: [i32; 3],
    /// Per level, indexed by [`Attribute`].
    growth: [f32; 3],
    /// In place of its type's skills, while an ability has replaced some of them.
    pub(crate) swapped_skills: Option<Vec<Rawcode>>,
}

impl Hero {
    pub(crate) fn new(data: &HeroType, random: &mut Random) -> Self {
        Self {
            proper_name: random.pick(&data.proper_names).cloned().unwrap_or_default(),
            primary: data.primary,
            skill_points: 1,
            experience_suspended: false,
            level: 1,
            experience: 0,
            attributes: data.attributes,
            growth: data.growth,
            swapped_skills: None,
        }
    }

    pub fn level(&self) -> i32 {
        self.level
    }

    pub fn experience(&self) -> i32 {
        self.experience
    }

    fn grown(&self, attribute: Attribute) -> i32 {
        // The margin keeps 2.7 x 10 from rounding down to 26.
        (self.growth[attribute as usize] * (self.level - 1) as f32 + 0.001) as i32
    }

    pub fn growth(&self, attribute: Attribute) -> f32 {
        self.growth[attribute as usize]
    }

    /// Applies to the levels still to come.
    pub fn set_growth(&mut self, attribute: Attribute, per_level: f32) {
        let points = self.attribute(attribute);
        self.growth[attribute as usize] = per_level;
        self.attributes[attribute as usize] = points.saturating_sub(self.grown(attribute));
    }

    pub fn attribute(&self, attribute: Attribute) -> i32 {
        self.attributes[attribute as usize].saturating_add(self.grown(attribute))
    }
}

impl Unit {
    pub fn hero_mut(&mut self) -> Option<&mut Hero> {
        self.hero.as_deref_mut()
    }

    /// With what items and abilities add. Zero for a unit that is no hero.
    pub fn total_attribute(&self, attribute: Attribute) -> i32 {
        let total =
            |hero: &Hero| hero.attribute(attribute).saturating_add(self.bonus.attributes[attribute as usize]);
        self.hero().map_or(0, total)
    }

    pub fn level(&self) -> i32 {
        self.hero().map_or(self.stats.level, Hero::level)
    }
}

impl World {
    fn max_hero_level(&self) -> i32 {
        self.rules.constants.heroes.max_level.clamp(1, HIGHEST_LEVEL)
    }

    /// The total experience at which a hero reaches `level`.
    pub fn experience_for_level(&self, level: i32) -> i32 {
        if level < 2 {
            0
        } else {
            self.rules.constants.heroes.needed_experience.at_level(level.min(self.max_hero_level())) as i32
        }
    }

    /// The hero level at which a hero may learn a skill's rank, counted from 1.
    pub(crate) fn level_for_rank(&self, skill: Rawcode, rank: i32) -> i32 {
        let data = self.rules.abilities.get(skill);
        let skip =
            if data.level_skip > 0 { data.level_skip } else { self.rules.constants.heroes.skill_level_skip };
        data.required_level.saturating_add(skip.saturating_mul(rank.saturating_sub(1)))
    }

    pub fn skills_of<'a>(&'a self, unit: &'a Unit) -> &'a [Rawcode] {
        let swapped = unit.hero.as_ref().and_then(|hero| hero.swapped_skills.as_ref());
        swapped
            .or(self.rules.units.get(unit.kind).hero.as_ref().map(|hero| &hero.skills))
            .map_or(&[], Vec::as_slice)
    }

    /// Adds no more points than the hero has ranks left to learn. False if there was nothing to take.
    pub fn adjust_skill_points(&mut self, id: UnitId, change: i32) -> Option<bool> {
        let unit = self.units.get(id)?;
        let unlearned = |&skill: &Rawcode| {
            self.rules.abilities.get(skill).levels.saturating_sub(unit.own_ability_level(skill)).max(0)
        };
        let ranks_left = self.skills_of(unit).iter().map(unlearned).fold(0, i32::saturating_add);
        // Nothing says which skills an unknown hero has, so the script is trusted.
        let most = if self.rules.units.get(unit.kind).is_generic { i32::MAX } else { ranks_left };
        let hero = self.units.get_mut(id)?.hero_mut()?;
        let before = hero.skill_points;
        hero.skill_points = before.saturating_add(change).min(most.max(before)).max(0);
        Some(change > 0 || hero.skill_points != before)
    }

    /// Takes away the ranks that need more than `level`, and counts them.
    fn unlearn_above(&mut self, id: UnitId, level: i32) -> i32 {
        let mut lost = 0_i32;
        for skill in self.units.get(id).map(|unit| self.skills_of(unit).to_vec()).unwrap_or_default() {
            let known = self.units.get(id).map_or(0, |unit| unit.own_ability_level(skill));
            let ranks = 1..=known.min(HIGHEST_LEVEL);
            let kept = ranks.take_while(|&rank| self.level_for_rank(skill, rank) <= level).last();
            match kept {
                Some(rank) => _ = self.set_ability_level(id, skill, rank),
                None => self.forget_ability(id, skill),
            }
            lost = lost.saturating_add(known - kept.unwrap_or(0));
        }
        lost
    }

    fn experience_for_killing(&self, victim: &Unit) -> f32 {
        let heroes = &self.rules.constants.heroes;
        if victim.level() < 1 || victim.is(UnitFlags::STRUCTURE) && !victim.is_armed() {
            return 0.0;
        }
        let table =
            if victim.hero.is_some() { &heroes.hero_kill_experience } else { &heroes.unit_kill_experience };
        let factor = if victim.stats.classes.contains(Classes::SUMMONED) {
            heroes.summon_experience_factor
        } else {
            1.0
        };
        table.at_level(victim.level()) * factor
    }

    /// Those near the victim, or failing that all of the killer's own.
    fn heroes_sharing_kill(&self, victim: &Unit, killer: &Unit) -> Vec<UnitId> {
        let constants = &self.rules.constants.heroes;
        let shares = |id: &UnitId| {
            let hero = self
                .units
                .get(*id)
                .filter(|unit| unit.is_alive() && !unit.is_illusion())
                .and_then(Unit::hero);
            hero.is_some_and(|hero| constants.max_level_heroes_share || hero.level < self.max_hero_level())
        };
        let player = &self.players[killer.owner];
        let sharers = player.grants(Alliance::SharedExperience);
        let mut heroes = self.unit_index.living(victim.position, constants.experience_range, sharers);
        heroes.retain(shares);
        if heroes.is_empty() && constants.global_experience {
            heroes.extend(player.heroes.iter().copied().filter(shares));
        }
        heroes
    }
}

impl Cx<'_> {
    /// Life and mana rise and fall by as much as their maxima do.
    fn change_hero(&mut self, id: UnitId, change: impl FnOnce(&mut Hero)) {
        let maxima =
            |world: &World| world.units.get(id).map(|unit| (world.max_life(unit), world.max_mana(unit)));
        let before = maxima(self.world);
        self.world.units.get_mut(id).and_then(Unit::hero_mut).map(change);
        if let (Some(before), Some(after)) = (before, maxima(self.world)) {
            self.add_vitals(id, after.0 - before.0, after.1 - before.1);
            self.world.watch_regeneration(id);
        }
    }

    pub fn set_attribute(&mut self, id: UnitId, attribute: Attribute, value: i32) {
        self.change_hero(id, |hero| {
            hero.attributes[attribute as usize] = value.max(0).saturating_sub(hero.grown(attribute));
        });
    }

    /// Experience can be taken away, but never a level.
    pub fn set_experience(&mut self, id: UnitId, experience: i32) {
        let Some(before) = self.world.units.get(id).and_then(Unit::hero).map(Hero::level) else { return };
        let (world, most) = (&*self.world, self.world.max_hero_level());
        let experience =
            experience.min(world.experience_for_level(most)).max(world.experience_for_level(before));
        let level = (before..most).find(|level| experience < world.experience_for_level(level + 1));
        let level = level.unwrap_or(most).max(before);
        self.change_hero(id, |hero| {
            (hero.experience, hero.level) = (experience, level);
            hero.skill_points = hero.skill_points.saturating_add(level - before);
        });
        if level > before {
            self.fire_unit(id, UnitEvent::LevelGained);
        }
    }

    pub fn add_experience(&mut self, id: UnitId, amount: i32) {
        if let Some(hero) =
            self.world.units.get(id).and_then(Unit::hero).filter(|hero| !hero.experience_suspended)
        {
            self.set_experience(id, hero.experience.saturating_add(amount));
        }
    }

    /// False if the hero has no level to lose.
    pub fn strip_levels(&mut self, id: UnitId, count: i32) -> bool {
        let Some(before) = self.world.units.get(id).and_then(Unit::hero).map(Hero::level) else {
            return false;
        };
        let level = if count < 0 { 1 } else { before.saturating_sub(count).max(1) };
        let experience = self.world.experience_for_level(level);
        if level < before {
            // Unlearned ranks pay for lost levels, but never earn a point.
            let owed = (before - level).saturating_sub(self.world.unlearn_above(id, level)).max(0);
            self.change_hero(id, |hero| {
                (hero.experience, hero.level) = (experience, level);
                hero.skill_points = hero.skill_points.saturating_sub(owed).max(0);
            });
            self.abilities_changed(id);
        }
        level < before
    }

    pub(crate) fn share_experience(&mut self, victim: UnitId, killer: UnitId) {
        let world = &*self.world;
        let (Some(victim), Some(killer)) = (world.units.get(victim), world.units.get(killer)) else { return };
        let earns =
            !killer.is(UnitFlags::STRUCTURE) || world.rules.constants.heroes.structure_kills_give_experience;
        if !earns || !world.players.is_enemy(killer.owner, victim.owner) {
            return;
        }
        let heroes = world.heroes_sharing_kill(victim, killer);
        let share = world.experience_for_killing(victim) / heroes.len().max(1) as f32;
        let is_creep = victim.owner == world.players.neutral_hostile();
        for id in heroes {
            let Some(unit) = self.world.units.get(id) else { continue };
            let percents = &self.world.rules.constants.heroes.creep_experience_percent;
            let percent = percents.get(unit.level().max(1) as usize - 1).or(percents.last());
            let kept = percent.filter(|_| is_creep).map_or(1.0, |percent| percent / 100.0);
            self.add_experience(id, (share * kept * self.world.players[unit.owner].experience_rate) as i32);
        }
    }

    /// Spends a skill point, if the hero has one and is of a high enough level.
    pub fn learn_skill(&mut self, id: UnitId, skill: Rawcode) -> bool {
        let world = &mut *self.world;
        let Some(unit) = world.units.get(id) else { return false };
        let (data, known) = (world.rules.abilities.get(skill), unit.own_ability_level(skill));
        let is_offered = world.skills_of(unit).contains(&skill) && (known < data.levels || data.is_generic);
        let needed = world.level_for_rank(skill, known.saturating_add(1));
        let hero = world.units.get_mut(id).and_then(Unit::hero_mut);
        let Some(hero) = hero.filter(|hero| is_offered && hero.skill_points > 0 && hero.level >= needed)
        else {
            return false;
        };
        hero.skill_points -= 1;
        self.add_ability(id, skill);
        let level = self.set_ability_level(id, skill, known.saturating_add(1));
        self.fire_unit(id, UnitEvent::SkillLearned { skill, level });
        true
    }
}
