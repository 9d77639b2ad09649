//! A spectator's view of a replay. It is laid over the state between steps, so that a window draws it as it
//! would any game, and is lifted while scripts run, so that it changes nothing.

use std::mem;

use muster_script::presentation::Camera;
use muster_sim::{PlayerId, UnitId};

use crate::state::State;

#[derive(Clone, PartialEq)]
pub struct Viewpoint {
    /// Whose sight, resources and selection are shown.
    pub player: PlayerId,
    pub sees_all: bool,
    /// The recorded camera, until the spectator moves it.
    pub follows_camera: bool,
    /// In place of the player's.
    pub selection: Option<Vec<UnitId>>,
}

pub(crate) struct View {
    pub point: Viewpoint,
    camera: Camera,
    covered: Option<Covered>,
}

/// What the state really holds.
struct Covered {
    local_player: PlayerId,
    is_fog_off: bool,
    is_mask_off: bool,
    camera: Camera,
    selection: Option<Vec<UnitId>>,
}

impl View {
    /// The recording player's.
    pub fn new(state: &State) -> Self {
        let (player, sees_all) = (state.scripts.local_player, state.scripts.is_watching);
        let point = Viewpoint { player, sees_all, follows_camera: true, selection: None };
        Self { point, camera: state.scripts.presentation.camera.clone(), covered: None }
    }

    pub fn lay(&mut self, State { world, scripts, .. }: &mut State) {
        let (vision, point) = (&mut world.vision, &self.point);
        let mut covered = Covered {
            local_player: mem::replace(&mut scripts.local_player, point.player),
            is_fog_off: vision.is_fog_off,
            is_mask_off: vision.is_mask_off,
            camera: scripts.presentation.camera.clone(),
            selection: point.selection.clone(),
        };
        vision.is_fog_off |= point.sees_all;
        vision.is_mask_off |= point.sees_all;
        covered.selection.iter_mut().for_each(|units| world.players[point.player].swap_selection(units));
        if point.follows_camera {
            self.camera = covered.camera.clone();
        } else {
            self.camera.lock = None;
            scripts.presentation.camera = self.camera.clone();
        }
        self.covered = Some(covered);
    }

    pub fn lift(&mut self, State { world, scripts, .. }: &mut State) {
        let Some(mut covered) = self.covered.take() else { return };
        scripts.local_player = covered.local_player;
        (world.vision.is_fog_off, world.vision.is_mask_off) = (covered.is_fog_off, covered.is_mask_off);
        covered.selection.iter_mut().for_each(|units| world.players[self.point.player].swap_selection(units));
        let shown = mem::replace(&mut scripts.presentation.camera, covered.camera);
        self.point.follows_camera &= shown == self.camera;
        self.camera = shown;
    }
}
