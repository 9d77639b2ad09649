//! What a client with peers shows that the shared state does not hold: a selection that is still on its way
//! to the host, and an observer's sight. It is laid over the world for a frame, and is always lifted before
//! a script runs or the state is hashed or saved.

use muster_game::internal;
use muster_sim::{Command, UnitId};

use super::Session;

const MOST_SELECTED: usize = 12;

#[derive(Default)]
pub(super) struct Foresight {
    /// An observer's, which is never sent.
    own_selection: Vec<UnitId>,
    covered: Option<Covered>,
}

/// What the world really holds.
struct Covered {
    selection: Option<Vec<UnitId>>,
    is_fog_off: bool,
    is_mask_off: bool,
}

impl Session {
    pub(super) fn select_together(&mut self, mut units: Vec<UnitId>) {
        self.lift_foresight();
        units.truncate(MOST_SELECTED);
        match &mut self.together {
            Some(together) if together.is_observer() => together.foresight.own_selection = units,
            Some(together) => together.peer.command(Command::Select(units)),
            None => {}
        }
        self.lay_foresight();
    }

    pub(super) fn lay_foresight(&mut self) {
        let player = self.player();
        let Some(together) = self.together.as_mut().filter(|it| it.foresight.covered.is_none()) else {
            return;
        };
        let (is_observer, world) = (together.is_observer(), internal::env(&mut self.game).world);
        let selections = together.peer.coming().filter_map(|command| match command {
            Command::Select(units) => Some(units),
            _ => None,
        });
        let mut selection =
            selections.last().or(is_observer.then_some(&together.foresight.own_selection)).cloned();
        if let Some(units) = &mut selection {
            units.retain(|&id| world.units.get(id).is_some_and(|unit| unit.is_alive() && unit.is_on_map()));
            world.players[player].swap_selection(units);
        }
        let vision = &mut world.vision;
        let (is_fog_off, is_mask_off) = (vision.is_fog_off, vision.is_mask_off);
        (vision.is_fog_off, vision.is_mask_off) = (is_fog_off || is_observer, is_mask_off || is_observer);
        together.foresight.covered = Some(Covered { selection, is_fog_off, is_mask_off });
    }

    pub(super) fn lift_foresight(&mut self) {
        let player = self.player();
        let Some(covered) = self.together.as_mut().and_then(|it| it.foresight.covered.take()) else { return };
        let world = internal::env(&mut self.game).world;
        (world.vision.is_fog_off, world.vision.is_mask_off) = (covered.is_fog_off, covered.is_mask_off);
        covered.selection.into_iter().for_each(|mut units| world.players[player].swap_selection(&mut units));
    }
}
