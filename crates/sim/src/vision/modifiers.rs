//! Fog that is set by area, whatever stands in the way.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::FogState;
use super::grid::Frame;
use super::shapes::{FIRST_DISC, half_width, small_spans};
use crate::{PlayerId, PlayerSet, Point, Rect, TILE, Time, UnitId, World, floor};

/// In cells. Far beyond any map, and small enough that no sum overflows.
const FARTHEST: i32 = 1 << 24;
/// What a new unit explores, even before it sees anything.
const BIRTHPLACE_RADIUS: f32 = 4.0 * TILE;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum FogArea {
    Circle { centre: Point, radius: f32 },
    Rect(Rect),
}

impl FogArea {
    /// Visits the area's runs of cells, clipped to the map.
    fn for_each_span(self, frame: Frame, mut visit: impl FnMut(i32, Range<i32>)) {
        let mut clipped = |row: i32, columns: Range<i32>| {
            if (0..frame.rows).contains(&row) {
                visit(row, columns.start.max(0)..columns.end.min(frame.columns));
            }
        };
        let on_map = |rows: Range<i32>| rows.start.max(0)..rows.end.min(frame.rows);
        match self {
            Self::Rect(rect) => {
                let (min, max) = (frame.cell(rect.min), frame.cell(rect.max));
                on_map(min.row..max.row).for_each(|row| clipped(row, min.column..max.column));
            }
            Self::Circle { centre, radius } => {
                let (cell, size) = (frame.cell(centre), floor(radius / TILE).clamp(0, FARTHEST));
                let (x, y) = (cell.column.clamp(-FARTHEST, FARTHEST), cell.row.clamp(-FARTHEST, FARTHEST));
                if size < FIRST_DISC {
                    for (up, columns) in small_spans(size) {
                        clipped(y + up, x + columns.start..x + columns.end);
                    }
                } else {
                    // As in the original, the northernmost row is left out.
                    for row in on_map(y - size..y + size) {
                        let half = half_width(size, row - y);
                        clipped(row, x - half..x + half + 1);
                    }
                }
            }
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct FogModifier {
    pub player: PlayerId,
    pub state: FogState,
    pub area: FogArea,
    /// Also applies to those with whom the player shares vision.
    pub is_shared: bool,
    /// Overrides what units see.
    pub after_units: bool,
}

/// Names one run of a modifier. Later ones win where they overlap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct FogModifierId(u64);

/// An attacker's position, shown to its victim.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Flash {
    to: PlayerId,
    centre: Point,
    until: Time,
}

impl World {
    fn write_fog(&mut self, players: PlayerSet, area: FogArea, visible: Option<bool>, explored: bool) {
        let frame = self.vision.frame;
        for player in players.without(self.players.neutrals()).iter() {
            let fog = self.vision.fog_mut(player);
            area.for_each_span(frame, |row, columns| {
                if let Some(visible) = visible {
                    fog.visible.write_span(row, columns.clone(), visible);
                }
                fog.explored.write_span(row, columns, explored);
            });
        }
    }

    fn affected_by(&self, modifier: &FogModifier) -> PlayerSet {
        if modifier.is_shared {
            self.sharing_vision_of(modifier.player)
        } else {
            PlayerSet::only(modifier.player)
        }
    }

    /// Applies a modifier once, now. What it makes visible lasts until the next refresh.
    pub fn set_fog(&mut self, modifier: FogModifier) {
        let (visible, explored) = (modifier.state == FogState::Visible, modifier.state != FogState::Masked);
        self.write_fog(self.affected_by(&modifier), modifier.area, Some(visible), explored);
    }

    /// Lifts the mask from a modifier's area, and leaves what is visible as it is.
    pub fn explore(&mut self, modifier: FogModifier) {
        self.write_fog(self.affected_by(&modifier), modifier.area, None, true);
    }

    pub(crate) fn explore_birthplace(&mut self, owner: PlayerId, centre: Point) {
        let area = FogArea::Circle { centre, radius: BIRTHPLACE_RADIUS };
        self.write_fog(self.sharing_vision_of(owner), area, None, true);
    }

    /// It applies at every refresh from the next one on.
    pub fn start_fog_modifier(&mut self, modifier: FogModifier) -> FogModifierId {
        let last = self.vision.last_modifier;
        self.vision.last_modifier = FogModifierId(last.0.wrapping_add(1));
        self.vision.modifiers.insert(self.vision.last_modifier, modifier);
        self.vision.last_modifier
    }

    pub fn stop_fog_modifier(&mut self, id: FogModifierId) {
        self.vision.modifiers.remove(&id);
    }

    pub(super) fn apply_fog_modifiers(&mut self, after_units: bool) {
        let modifiers = std::mem::take(&mut self.vision.modifiers);
        for modifier in modifiers.values().filter(|modifier| modifier.after_units == after_units) {
            self.set_fog(*modifier);
        }
        self.vision.modifiers = modifiers;
    }

    /// Shows a unit to the side of one that it attacks or casts a spell on. It takes effect at once, so
    /// that the victim can answer the blow.
    pub(crate) fn reveal_attacker(&mut self, attacker: UnitId, victim: UnitId) {
        let (Some(unit), Some(victim)) = (self.units.get(attacker), self.units.get(victim)) else { return };
        let until = self.now + Time::from_seconds(self.rules.constants.fog_flash_time);
        let flash = Flash { to: victim.owner, centre: unit.position, until };
        self.vision.flashes.insert(attacker, flash);
        self.show_flash(flash);
    }

    fn show_flash(&mut self, flash: Flash) {
        let area =
            FogArea::Circle { centre: flash.centre, radius: self.rules.constants.attack_reveal_radius };
        self.write_fog(self.sharing_vision_of(flash.to), area, Some(true), true);
    }

    pub(super) fn show_flashes(&mut self) {
        let mut flashes = std::mem::take(&mut self.vision.flashes);
        flashes.retain(|_, flash| flash.until > self.now);
        flashes.values().for_each(|&flash| self.show_flash(flash));
        self.vision.flashes = flashes;
    }
}
