//! Whom a spell reaches, and how it treats several at once.

use muster_rules::{Classes, Targets};

use super::{Cast, Refusal, States};
use crate::{Cx, DamageType, Point, Unit, UnitFlags, UnitId, Widget, World};

impl Unit {
    pub(crate) fn is_summoned(&self) -> bool {
        self.stats.classes.contains(Classes::SUMMONED) || self.is_illusion()
    }
}

impl World {
    pub(crate) fn unit_aimed_at(&self, cast: Cast) -> Option<&Unit> {
        self.units.get(cast.target_unit()?)
    }

    /// A hero's ultimate is not, though its magic damage is.
    pub(crate) fn is_stopped_by_immunity(&self, cast: Cast) -> bool {
        let kind = self.rules.abilities.get(cast.ability);
        let is_ultimate = kind.is_hero_skill && kind.required_level > 1;
        !is_ultimate && self.behaviour(cast.ability).is_some_and(|it| it.is_magic())
    }

    /// Whether the row's mask admits the cast's target.
    pub(crate) fn admits_target(&self, cast: Cast) -> bool {
        let crate::Target::Widget(target) = cast.target else { return false };
        self.admits(self.row(cast).targets, cast.caster, cast.owner, target)
    }

    /// The living units that the mask admits in an area, without those that are immune to the ability.
    pub(crate) fn subjects_within(&self, cast: Cast, centre: Point, radius: f32) -> Vec<UnitId> {
        let is_magic = self.is_stopped_by_immunity(cast);
        let is_open =
            |&id: &UnitId| !is_magic || self.units.get(id).is_some_and(|it| !it.has(States::SPELL_IMMUNE));
        self.affected_units(cast, centre, radius).into_iter().filter(is_open).collect()
    }

    /// For spells that hurt enemies without saying so in their mask. Others are hit only if it names them.
    pub(crate) fn foes_within(&self, cast: Cast, centre: Point, radius: f32) -> Vec<UnitId> {
        let mask = self.row(cast).targets | Targets::ENEMY | Targets::NOT_SELF;
        let is_magic = self.is_stopped_by_immunity(cast);
        let is_foe = |&id: &UnitId| {
            self.units.get(id).is_some_and(|unit| !is_magic || !unit.has(States::SPELL_IMMUNE))
                && self.admits(mask, cast.caster, cast.owner, Widget::Unit(id))
        };
        self.widgets_within(centre, radius).filter_map(Widget::unit).filter(is_foe).collect()
    }

    pub(crate) fn distance_to(&self, id: UnitId, from: Point) -> f32 {
        self.outline(Widget::Unit(id)).map_or(f32::INFINITY, |outline| outline.distance(from))
    }

    pub(crate) fn sort_by_distance(&self, units: &mut [UnitId], from: Point) {
        units.sort_by(|&a, &b| self.distance_to(a, from).total_cmp(&self.distance_to(b, from)));
    }

    pub(crate) fn is_building(&self, id: UnitId) -> bool {
        self.units.get(id).is_some_and(|unit| unit.is(UnitFlags::STRUCTURE))
    }

    /// Refuses a creep above `most`, unless that is zero.
    pub(crate) fn check_creep_level(&self, cast: Cast, most: f32) -> Result<(), Refusal> {
        let unit = self.unit_aimed_at(cast).ok_or(Refusal::WrongTarget)?;
        let is_creep = unit.owner == self.players.neutral_hostile();
        Refusal::WrongTarget.unless(!is_creep || most <= 0.0 || unit.level() as f32 <= most)
    }
}

impl Cx<'_> {
    pub(crate) fn smite(&mut self, cast: Cast, victim: UnitId, amount: f32, damage_type: DamageType) {
        if amount != 0.0 {
            self.damage(Widget::Unit(victim), cast.damage(amount, damage_type));
        }
    }

    /// Healing by a spell, which does more for the ethereal.
    pub(crate) fn mend(&mut self, patient: UnitId, life: f32) {
        let is_ethereal = self.world.units.get(patient).is_some_and(|unit| unit.has(States::ETHEREAL));
        let factor = if is_ethereal { self.world.rules.constants.ethereal_healing } else { 1.0 };
        self.add_vitals(patient, life * factor, 0.0);
    }

    /// For an ability whose `instant_order` is its only one: scripts still hear of all five stages.
    pub(crate) fn cast_in_stride(&mut self, cast: Cast, effect: impl FnOnce(&mut Self)) {
        use super::SpellStage::{Cast as Begin, Channel, Effect, EndCast, Finish};
        // An item's use is announced where it is handled.
        let announce = |cx: &mut Self, stages: &[_]| {
            for &stage in stages.iter().filter(|_| cast.item.is_none()) {
                cx.fire_unit(cast.caster, crate::UnitEvent::Spell(stage, cast));
            }
        };
        announce(self, &[Channel, Begin, Effect]);
        effect(self);
        announce(self, &[Finish, EndCast]);
    }
}
