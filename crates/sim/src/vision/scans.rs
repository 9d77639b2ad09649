//! Areas in which a spell shows invisible units to a player.

use serde::{Deserialize, Serialize};

use crate::{PlayerId, Point, Time, Unit, World};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Scan {
    player: PlayerId,
    centre: Point,
    radius: f32,
    until: Time,
}

impl World {
    pub(crate) fn scan(&mut self, player: PlayerId, centre: Point, radius: f32, span: Time) {
        let now = self.now;
        self.vision.scans.retain(|scan| now < scan.until);
        self.vision.scans.push(Scan { player, centre, radius, until: now + span });
    }

    pub(super) fn is_scanned(&self, player: PlayerId, unit: &Unit) -> bool {
        self.vision.scans.iter().any(|scan| {
            self.now < scan.until
                && scan.centre.is_within(scan.radius, unit.position)
                && self.sharing_vision_of(scan.player).contains(player)
        })
    }
}
