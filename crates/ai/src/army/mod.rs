//! The army: one force that creeps, defends, attacks and retreats together.

mod alarm;
mod breach;
mod force;
mod heroes;
mod march;
mod mission;
mod spells;

use std::collections::BTreeMap;

use muster_sim::{ItemId, Point, Time, UnitId};
use serde::{Deserialize, Serialize};

use self::breach::Breach;
use self::force::Force;
use self::mission::Mission;
use crate::atlas::Atlas;
use crate::economy::Economy;
use crate::intel::Intel;
use crate::view::{Orders, View};

#[derive(Default, Serialize, Deserialize)]
pub struct Army {
    mission: Mission,
    /// When it took up this kind of mission.
    since: Time,
    last_attack_ended: Time,
    /// Where the force last was when it moved on or hurt something, and when.
    progress: (Point, Time),
    /// The life of the enemies around it, by which it tells a fight from a stand-off.
    foes_life: f32,
    /// Heroes that have left the fight, and when they must come back at the latest.
    recovering: BTreeMap<UnitId, Time>,
    /// The items that a hero was last sent for, so that one out of reach is tried only once.
    fetched: Vec<ItemId>,
    is_under_arms: bool,
    /// It could not get at the last raiders, and must not be pinned down by them.
    ignores_raids_until: Time,
    breach: Option<Breach>,
}

/// What the town needs to know of the army.
#[derive(Clone, Copy)]
pub struct News {
    pub is_fighting: bool,
    pub is_outmatched: bool,
    pub strongest_beatable_camp: f32,
}

impl Army {
    pub fn think(
        &mut self,
        view: &View,
        atlas: &mut Atlas,
        intel: &mut Intel,
        economy: &Economy,
        orders: &mut Orders,
    ) -> News {
        let force = Force::muster(view, atlas, |id| self.recovering.contains_key(&id));
        let raid = alarm::raid(view);
        self.give_up_if_stuck(view, &force, atlas, intel);
        let heeded = raid.filter(|_| view.now >= self.ignores_raids_until);
        self.choose_mission(view, &force, heeded, atlas, intel, economy);
        self.sound_alarm(view, raid, orders);

        let way_home = self.mission.wants_to_be_home(&force, atlas);
        spells::cast(view, way_home, orders);
        self.lead_heroes(view, &force, atlas, orders);
        self.march(view, &force, atlas, intel, orders);
        let threat = intel.army_strength().max(raid.map_or(0.0, |raid| raid.strength));
        News {
            is_fighting: force.is_engaged() || raid.is_some(),
            is_outmatched: threat > force.whole_strength,
            strongest_beatable_camp: force.whole_strength / view.level.creeping_margin,
        }
    }
}
