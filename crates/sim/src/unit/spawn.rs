//! Units entering and leaving the world.

use muster_rules::Rawcode;

use crate::{
    Cx, Event, Hero, Phase, PlayerId, PlayerSet, PlayerState, Point, Time, Unit, UnitFlags, UnitId, World,
    normal_angle,
};

const DEFAULT_RESCUE_RANGE: f32 = 256.0;

#[derive(Clone, Copy, Default)]
pub(crate) struct Food {
    pub used: i32,
    made: i32,
}

impl World {
    pub(super) fn add_unit(&mut self, owner: PlayerId, kind: Rawcode, facing: f32) -> Option<UnitId> {
        if !kind.is_printable() {
            return None;
        }
        let rules = self.rules.clone();
        let data = rules.units.get(kind);
        if data.is_generic {
            self.note_generic(kind, data.base);
        }
        let mut unit = Unit {
            kind,
            owner,
            facing: normal_angle(facing),
            flags: if data.is_structure { UnitFlags::STRUCTURE } else { UnitFlags::empty() },
            stats: super::form::fresh_stats(data),
            hero: data.hero.as_ref().map(|hero| Box::new(Hero::new(hero, &mut self.random))),
            sight: self.newborn_sight(),
            rescue_range: DEFAULT_RESCUE_RANGE,
            ..Unit::default()
        };
        for &ability in &data.abilities {
            unit.learn(ability, 1);
            self.note_ability(ability);
        }
        unit.derive_ability_flags(&rules);
        unit.resources = unit.starting_gold(&rules);
        self.tally.units_created += 1;
        let id = self.units.insert(unit);
        self.note_newcomer(crate::Widget::Unit(id));
        self.apply_research(id);
        let unit = self.units.get(id)?;
        let attribute_mana = self.max_mana(unit) - unit.stats.max_mana;
        // Research that raises the maximum raises what it starts with in proportion.
        let trained = if data.stats.max_mana > 0.0 { unit.stats.max_mana / data.stats.max_mana } else { 1.0 };
        let vitals =
            (self.max_life(unit), (data.starting_mana * trained).min(unit.stats.max_mana) + attribute_mana);
        let unit = self.units.get_mut(id)?;
        (unit.life, unit.mana) = vitals;
        Some(id)
    }

    fn set_down(&mut self, id: UnitId, spot: Point) {
        if let Some(unit) = self.units.get_mut(id) {
            unit.position = spot;
        }
        self.set_unit_present(id, true);
    }

    /// A unit that is already dead, and no trigger hears of it. `None` for a type that leaves no corpse.
    pub fn create_corpse(
        &mut self,
        owner: PlayerId,
        kind: Rawcode,
        at: Point,
        facing: f32,
    ) -> Option<UnitId> {
        let data = self.rules.units.get(kind);
        if data.hero.is_some() || !data.stats.decays && !data.is_structure {
            return None;
        }
        let id = self.add_unit(owner, kind, facing)?;
        self.set_down(id, self.on_map(at));
        self.alter(id, |unit| unit.life = 0.0);
        self.begin_phase(id, Phase::Flesh);
        Some(id)
    }

    /// The dead neither eat nor provide.
    pub(crate) fn food_of(&self, unit: &Unit) -> Food {
        let data = self.rules.units.get(unit.kind);
        let eats = !unit.is(UnitFlags::USES_NO_FOOD) && unit.is_alive();
        Food {
            used: if eats { data.food_used } else { 0 },
            made: if unit.is_alive() && !unit.is_unfinished() { data.food_made } else { 0 },
        }
    }

    pub(crate) fn deselect_everywhere(&mut self, id: UnitId) {
        for player in PlayerSet::ALL.iter() {
            self.players[player].selection.retain(|&selected| selected != id);
        }
    }

    pub(crate) fn free_removed_units(&mut self) {
        while let Some(id) = self.removed_units.pop() {
            let Some(unit) = self.units.remove(id) else { continue };
            self.services.forget(id);
            self.economy.forget(id);
            self.carted_corpses.remove(&id);
            self.vision.detectors.remove(&id);
            unit.inventory.into_iter().flatten().for_each(|item| self.discard_item(item));
        }
    }
}

impl Cx<'_> {
    /// Creates a unit on the nearest spot that is free. `None` only if `kind` cannot be an id.
    pub fn create_unit(
        &mut self,
        owner: PlayerId,
        kind: Rawcode,
        near: Point,
        facing: f32,
    ) -> Option<UnitId> {
        let id = self.world.add_unit(owner, kind, facing)?;
        self.bring_in(id, owner, near);
        Some(id)
    }

    pub(super) fn bring_in(&mut self, id: UnitId, owner: PlayerId, near: Point) {
        let spot = self.world.free_spot_for(id, near);
        self.world.set_down(id, spot);
        self.world.set_default_autocast(id);
        self.world.explore_birthplace(owner, spot);
        self.enter_play(id);
        self.fire(Event::Moved { unit: id, from: None, to: spot });
    }

    /// For a unit that has just been created or revived.
    pub(crate) fn enter_play(&mut self, id: UnitId) {
        self.world.clear_orders(id);
        self.world.watch_regeneration(id);
        self.abilities_changed(id);
        if let Some(unit) = self.world.units.get(id) {
            self.count_food(unit.owner, self.world.food_of(unit), 1);
        }
    }

    pub(crate) fn count_food(&mut self, player: PlayerId, food: Food, sign: i32) {
        self.adjust_player_state(player, PlayerState::FoodCap, food.made.saturating_mul(sign));
        self.adjust_player_state(player, PlayerState::FoodUsed, food.used.saturating_mul(sign));
    }

    /// Takes a unit out of the game without a death.
    pub fn remove_unit(&mut self, id: UnitId) {
        let Some(unit) = self.world.units.get(id).filter(|unit| !unit.is_removed()) else { return };
        let (owner, food) = (unit.owner, self.world.food_of(unit));
        self.world.clear_orders(id);
        self.world.deselect_everywhere(id);
        self.world.alter(id, |unit| unit.phase = Phase::Removed);
        self.world.wake_at(id, Time::NEVER);
        self.world.removed_units.push(id);
        self.abandon_production(id);
        self.cancel_revival_of(id);
        self.report_pending();
        self.count_food(owner, food, -1);
    }
}
