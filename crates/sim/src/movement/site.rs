//! The ground that a player's new building needs. Scripts may put one where a player may not.

use muster_rules::{Blocks, MoveType, Rawcode};

use super::placement::snapped_to_grid;
use crate::pathing::{Medium, Obstacle};
use crate::unit::FOOTPRINT_FACING;
use crate::{Outline, PlayerId, Point, Unit, UnitFlags, UnitId, Widget, World};

impl World {
    fn foundation(&self, kind: Rawcode, near: Point) -> Option<Obstacle<'_>> {
        let footprint = self.rules.units.get(kind).footprint.as_ref()?;
        Some(Obstacle {
            footprint,
            centre: snapped_to_grid(footprint, near),
            facing: FOOTPRINT_FACING,
            is_deck: false,
        })
    }

    /// Where a building that is ordered at `near` would stand.
    pub fn building_site(&self, kind: Rawcode, near: Point) -> Outline {
        let mine = self.is_built_on_mines(kind).then(|| self.units.get(self.open_mine_at(near)?)).flatten();
        let near = mine.map_or(near, Unit::position);
        match self.foundation(kind, near) {
            Some(foundation) => Outline { solid: foundation.solid(), ..Outline::point(foundation.centre) },
            None => Outline { radius: self.rules.units.get(kind).stats.collision, ..Outline::point(near) },
        }
    }

    /// Whether terrain, buildings and destructables leave room. A building that floats needs water instead.
    pub(crate) fn is_buildable(&self, kind: Rawcode, near: Point) -> bool {
        let move_type = self.rules.units.get(kind).stats.move_type;
        let stop = Medium::of(move_type).unwrap_or(Medium::Land).stopped_by();
        let Some(foundation) = self.foundation(kind, near) else {
            return !self.pathing.blocks_at(near).intersects(stop);
        };
        let stop = if move_type == MoveType::Float { stop } else { stop | Blocks::BUILD };
        foundation
            .cells()
            .all(|(point, needs)| needs.is_empty() || !self.pathing.blocks_at(point).intersects(stop))
    }

    /// In id order.
    fn units_on(&self, site: Outline) -> impl Iterator<Item = (UnitId, &Unit)> {
        let reach = site.solid.map_or(site.radius, |solid| solid.min.distance(solid.max));
        let near = self.unit_index.living(site.centre, reach, crate::PlayerSet::ALL);
        let near = near.into_iter().filter_map(|id| Some((id, self.units.get(id)?)));
        near.filter(move |(_, unit)| unit.body().is_some_and(|radius| site.distance(unit.position) < radius))
    }

    /// Whether a unit stands there that will not make way. Only the builder's own side does.
    pub(crate) fn is_site_taken(&self, site: Outline, owner: PlayerId) -> bool {
        self.units_on(site)
            .filter(|(_, unit)| !unit.has(crate::States::YIELDS_SITE))
            .any(|(_, unit)| unit.owner != owner || !unit.can_move() || unit.is(UnitFlags::PAUSED))
    }

    /// Moves units out from under a new building. They keep their orders.
    pub(crate) fn clear_site(&mut self, building: UnitId) {
        let Some(site) = self.outline(Widget::Unit(building)).filter(|site| site.solid.is_some()) else {
            return;
        };
        let covered = self.units_on(site.by_footprint()).map(|(id, unit)| (id, unit.position));
        for (id, position) in covered.collect::<Vec<_>>() {
            self.place(id, self.free_spot_for(id, position));
        }
    }
}
