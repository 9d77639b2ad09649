//! The town: what to buy next, and what the workers do.

mod holdings;
mod purchases;
mod sites;
mod wishes;
mod workers;

use std::collections::BTreeMap;

use muster_rules::Rawcode;
use muster_sim::{Point, Random, Time, UnitId};
use serde::{Deserialize, Serialize};

use crate::army::News;
use crate::atlas::Atlas;
use crate::intel::Intel;
use crate::view::{Orders, View, seconds};

const PACE: Time = seconds(2);

#[derive(Serialize, Deserialize)]
pub struct Economy {
    random: Random,
    thinks_at: Time,
    jobs: BTreeMap<UnitId, Job>,
    /// Where a builder was sent and nothing came of it, and until when to keep away.
    failed_sites: Vec<(Point, Time)>,
    /// Types for which no site was found, and when to look again.
    homeless: BTreeMap<Rawcode, Time>,
    /// The mine that it wants next, which the army must clear first.
    pub coveted_mine: Option<Point>,
    /// It has no gold coming in, and cannot pay for a new mine.
    pub is_spent: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Job {
    /// At an open mine, or at the building that covers one.
    Gold(UnitId),
    Lumber,
    Build {
        kind: Rawcode,
        site: Point,
    },
    Repair(UnitId),
}

impl Economy {
    pub fn new(random: Random) -> Self {
        Self {
            random,
            thinks_at: Time::ZERO,
            jobs: BTreeMap::new(),
            failed_sites: Vec::new(),
            homeless: BTreeMap::new(),
            coveted_mine: None,
            is_spent: false,
        }
    }

    pub fn employs(&self, id: UnitId) -> bool {
        self.jobs.contains_key(&id)
    }

    pub fn think(&mut self, view: &View, atlas: &Atlas, intel: &Intel, news: News, orders: &mut Orders) {
        if view.now < self.thinks_at {
            return;
        }
        self.thinks_at = view.now + PACE;
        self.close_jobs(view);
        let holdings = holdings::of(view, atlas);
        let lumberjacks = workers::lumberjacks_wanted(view);
        purchases::Shopper::new(self, view, atlas, orders).follow_plan(&holdings, lumberjacks, intel, news);
        self.mend_buildings(view, orders);
        self.gather(view, atlas, &holdings, lumberjacks, orders);
    }
}
