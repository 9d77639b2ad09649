//! The options that decide how a game goes, as they are sent and stored.

use serde::{Deserialize, Serialize};

use crate::options::Seating;
use crate::{Difficulty, Occupant, Options, Race, Slot};

/// The same for every peer: no slot is marked as local.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub seed: u64,
    pub computers: bool,
    pub races: Vec<Race>,
    pub difficulties: Vec<Difficulty>,
    pub slots: Vec<Slot>,
    pub op_limit: Option<u64>,
    pub heap_limit: u64,
    pub quirks: bool,
}

impl Setup {
    pub fn of(options: &Options) -> Self {
        let mut slots = options.slots.clone();
        let local = slots.iter_mut().filter(|slot| slot.occupant == Occupant::Local);
        local.for_each(|slot| slot.occupant = Occupant::Person);
        Self {
            seed: options.seed,
            computers: options.computers,
            races: options.races.clone(),
            difficulties: options.difficulties.clone(),
            slots,
            op_limit: options.op_limit,
            heap_limit: options.heap_limit as u64,
            quirks: options.quirks,
        }
    }

    /// For the client of `local`, or of an observer.
    pub fn options(&self, local: Option<u8>) -> Options {
        let mut slots = self.slots.clone();
        for slot in slots.iter_mut().filter(|slot| slot.is_person()) {
            slot.occupant = if Some(slot.player) == local { Occupant::Local } else { Occupant::Person };
        }
        let first_person = slots.iter().find(|slot| slot.is_person()).map(|slot| slot.player);
        Options {
            seed: self.seed,
            computers: self.computers,
            races: self.races.clone(),
            difficulties: self.difficulties.clone(),
            slots,
            op_limit: self.op_limit,
            heap_limit: self.heap_limit.try_into().unwrap_or(usize::MAX),
            reload_every: None,
            quirks: self.quirks,
            seating: Seating {
                local: local.or(first_person),
                is_watching: local.is_none(),
                has_peers: false,
            },
        }
    }
}
