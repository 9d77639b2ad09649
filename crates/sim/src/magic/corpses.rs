//! Corpses, and the units that are raised from them.

use muster_rules::{Rawcode, Targets};

use super::{Bonus, Buff, Cast, Nature};
use crate::{Cx, Phase, Point, Time, Unit, UnitFlags, UnitId, Widget, World};

impl Unit {
    /// Whether it is dead and a spell can use its remains.
    pub(crate) fn is_corpse(&self) -> bool {
        matches!(self.phase, Phase::Flesh | Phase::Bones)
            && self.stats.can_be_raised
            && self.is_on_map()
            && !self.is(UnitFlags::STRUCTURE | UnitFlags::REINCARNATING)
    }
}

impl Buff {
    /// Whether [`Cx::bind_minion`] laid it on its bearer.
    pub(super) fn is_bond(&self, bearer: UnitId) -> bool {
        self.nature.is_empty() && self.until == Time::NEVER && self.source.caster != bearer
    }
}

impl World {
    pub(crate) fn corpses_within(&self, centre: Point, radius: f32) -> Vec<UnitId> {
        let mut near = self.unit_index.touching(centre, radius);
        near.retain(|&id| self.units.get(id).is_some_and(Unit::is_corpse));
        near
    }

    /// Those that the row's mask admits, nearest first.
    pub(crate) fn corpses_for(&self, cast: Cast, centre: Point, radius: f32) -> Vec<UnitId> {
        let mask = self.row(cast).targets | Targets::DEAD;
        let mut corpses = self.corpses_within(centre, radius);
        corpses.retain(|&id| self.admits(mask, cast.caster, cast.owner, Widget::Unit(id)));
        corpses.sort_by_key(|&id| self.units.get(id).map(|it| it.position.distance(centre).to_bits()));
        corpses
    }

    /// The living units that [`Cx::bind_minion`] has tied to this ability of this caster.
    pub(crate) fn minions_of(&self, cast: Cast) -> Vec<UnitId> {
        let is_bond = |buff: &Buff| (buff.source.caster, buff.source.ability) == (cast.caster, cast.ability);
        let is_bound = |unit: &Unit| unit.is_alive() && unit.buffs.iter().any(is_bond);
        let own = self.players[cast.owner].units().filter(|&id| id != cast.caster);
        own.filter(|&id| self.units.get(id).is_some_and(is_bound)).collect()
    }
}

impl Cx<'_> {
    pub(crate) fn bind_minion(&mut self, cast: Cast, minion: UnitId, id: Rawcode) {
        let bonus = Bonus::default();
        self.add_buff(minion, Buff { id, source: cast, nature: Nature::empty(), bonus, until: Time::NEVER });
    }
}
