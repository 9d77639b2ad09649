//! The fog of war. Cell (0, 0) has its middle at (64, 64).

mod fighting;
mod occlusion;
mod properties;
mod sight;

use std::collections::BTreeSet;

use muster_rules::MoveType;
use muster_sim::{FogState, Point, UnitId};

use crate::scene::*;

type Cells = BTreeSet<(i32, i32)>;

fn cell(column: i32, row: i32) -> Point {
    at(64 + 128 * column, 64 + 128 * row)
}

fn square(reach: i32) -> impl Iterator<Item = (i32, i32)> {
    (-reach..=reach).flat_map(move |y| (-reach..=reach).map(move |x| (x, y)))
}

impl Scene {
    fn set_sight(&mut self, id: UnitId, day: f32, night: f32) {
        self.cx().change_stats(id, |stats| (stats.day_sight, stats.night_sight) = (day, night));
    }

    /// An unarmed unit of player 0, exactly there.
    fn watcher(&mut self, spot: Point, radius: f32) -> UnitId {
        let id = self.spawn(b"walk", spot);
        self.cx().shift(id, spot);
        self.set_sight(id, radius, radius);
        id
    }

    fn take_off(&mut self, id: UnitId) {
        self.cx().change_stats(id, |stats| stats.move_type = MoveType::Fly);
    }

    fn refresh(&mut self) {
        self.run(0.4);
    }

    fn sees(&self, column: i32, row: i32) -> bool {
        self.world.fog_at(player(0), cell(column, row)) == FogState::Visible
    }

    fn seen(&mut self) -> Cells {
        self.refresh();
        square(16).filter(|&(x, y)| self.sees(x, y)).collect()
    }

    /// How many cells player 0 sees to the east of cell (0, 0), after the next refresh.
    fn reach(&mut self) -> usize {
        self.refresh();
        (1..20).take_while(|&column| self.sees(column, 0)).count()
    }
}
