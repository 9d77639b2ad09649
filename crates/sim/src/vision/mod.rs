//! The fog of war: what each player sees and has seen.

mod grid;
mod modifiers;
mod relief;
mod scans;
mod shapes;
mod sight;
mod stealth;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use grid::{BitGrid, Frame};
use modifiers::Flash;
pub use modifiers::{FogArea, FogModifier, FogModifierId};
use relief::Relief;
use sight::Eye;
pub(crate) use sight::Sight;

use crate::{Alliance, PlayerId, PlayerSet, Point, Time, UnitFlags, UnitId, Widget, World};

const REFRESH_PERIOD: Time = Time::from_millis(400);

numbered! {
    pub enum FogState { Masked = 1, Fogged = 2, Visible = 4 }
}

#[derive(Serialize, Deserialize)]
struct Fog {
    visible: BitGrid,
    explored: BitGrid,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Vision {
    /// Explored ground counts as visible.
    pub is_fog_off: bool,
    /// All ground counts as explored.
    pub is_mask_off: bool,
    /// By player. There is none for a player who has never seen anything.
    fogs: Vec<Option<Fog>>,
    /// How far sight has moved from its day radius to its night radius, in refreshes.
    darkness: u8,
    modifiers: BTreeMap<FogModifierId, FogModifier>,
    last_modifier: FogModifierId,
    flashes: BTreeMap<UnitId, Flash>,
    /// Listed here because the spatial index lacks locusts, which maps use as detectors.
    pub(crate) detectors: BTreeSet<UnitId>,
    scans: Vec<scans::Scan>,
    /// To whom each player's buildings are shown.
    exposed: BTreeMap<PlayerId, PlayerSet>,
    #[serde(skip)]
    frame: Frame,
    #[serde(skip)]
    pub(crate) relief: Relief,
    // Scratch space, empty between refreshes.
    #[serde(skip)]
    eyes: Vec<Eye>,
    #[serde(skip)]
    lit: BitGrid,
}

impl Vision {
    pub(crate) fn covers(&self, terrain: &crate::Terrain) -> bool {
        let blank = BitGrid::new(Frame::of(terrain));
        let mut grids = self.fogs.iter().flatten().flat_map(|fog| [&fog.visible, &fog.explored]);
        grids.all(|grid| grid.is_shaped_like(&blank))
    }

    fn fog_mut(&mut self, player: PlayerId) -> &mut Fog {
        let (number, frame) = (usize::from(player.number()), self.frame);
        if self.fogs.len() <= number {
            self.fogs.resize_with(number + 1, || None);
        }
        self.fogs[number]
            .get_or_insert_with(|| Fog { visible: BitGrid::new(frame), explored: BitGrid::new(frame) })
    }

    /// Shows a player's buildings to others, or stops showing them.
    pub fn expose_buildings(&mut self, owner: PlayerId, to: PlayerSet, exposed: bool) {
        let shown_to = self.exposed.entry(owner).or_default();
        *shown_to = if exposed { shown_to.union(to) } else { shown_to.without(to) };
        self.exposed.retain(|_, shown_to| *shown_to != PlayerSet::NONE);
    }
}

impl World {
    /// Resets what is derived, before the destructables are added again.
    pub(crate) fn restore_vision(&mut self) {
        let (vision, frame) = (&mut self.vision, Frame::of(&self.terrain));
        (vision.frame, vision.relief, vision.lit) = (frame, Relief::new(frame), BitGrid::new(frame));
    }

    /// A player, and those with whom it shares its vision.
    fn sharing_vision_of(&self, player: PlayerId) -> PlayerSet {
        let player = &self.players[player];
        player.grants(Alliance::SharedVision).union(player.grants(Alliance::ForcedVision))
    }

    /// Call at the start of each step, before the clock advances.
    pub(crate) fn open_eyes_at_start(&mut self) {
        if self.now == Time::ZERO {
            self.refresh_vision();
        }
    }

    pub(crate) fn advance_vision(&mut self) {
        if self.now.is_beat_of(REFRESH_PERIOD) {
            let (darkness, goal) = (self.vision.darkness, self.settled_darkness());
            self.vision.darkness = goal.clamp(darkness.saturating_sub(1), darkness.saturating_add(1));
            self.refresh_vision();
        }
    }

    /// Works out afresh what every player sees. Steps do this by themselves.
    pub fn refresh_vision(&mut self) {
        let rows = 0..self.vision.frame.rows;
        self.vision.fogs.iter_mut().flatten().for_each(|fog| fog.visible.clear_rows(&rows));
        self.apply_fog_modifiers(false);
        self.light_from_units();
        self.show_flashes();
        self.apply_fog_modifiers(true);
    }

    /// Neutral players have no fog.
    pub fn fog_at(&self, player: PlayerId, point: Point) -> FogState {
        let vision = &self.vision;
        let fog = vision.fogs.get(usize::from(player.number())).and_then(Option::as_ref);
        let place = fog.zip(vision.frame.cell_on_map(point));
        if place.is_some_and(|(fog, cell)| fog.visible.contains(cell))
            || self.players.neutrals().contains(player)
        {
            FogState::Visible
        } else if !vision.is_mask_off && !place.is_some_and(|(fog, cell)| fog.explored.contains(cell)) {
            FogState::Masked
        } else if vision.is_fog_off {
            FogState::Visible
        } else {
            FogState::Fogged
        }
    }

    /// Whether the unit is in a visible cell now, or is alive and shares its sight with the player.
    /// An invisible one must be detected as well.
    pub fn can_see(&self, player: PlayerId, unit: UnitId) -> bool {
        self.units.get(unit).is_some_and(|unit| {
            !unit.is(UnitFlags::HIDDEN)
                && !unit.is_removed()
                && (self.fog_at(player, unit.position) == FogState::Visible
                    || unit.is_alive() && self.audience_of(unit).contains(player))
                && !self.is_concealed(player, unit)
        })
    }

    /// Whether a player could click on it. What cannot move stays on the screen under fog.
    pub fn can_point_at(&self, player: PlayerId, widget: Widget) -> bool {
        let fog = self.outline(widget).map(|outline| self.fog_at(player, outline.centre));
        let is_explored = fog.is_some_and(|fog| fog != FogState::Masked);
        match widget {
            Widget::Unit(id) => {
                let is_building = self.units.get(id).is_some_and(|unit| unit.is(UnitFlags::STRUCTURE));
                self.can_see(player, id) || is_building && is_explored && !self.conceals(player, widget)
            }
            Widget::Destructable(_) => is_explored,
            Widget::Item(_) => fog == Some(FogState::Visible),
        }
    }
}
