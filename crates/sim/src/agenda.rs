//! Things that are still to happen, in order of time and then of scheduling.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Time;
use crate::soundness::MOST_COUNTED;

/// Identifies one entry, for cancelling it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Appointment {
    pub time: Time,
    serial: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Agenda<T> {
    entries: BTreeMap<Appointment, T>,
    scheduled: u64,
}

impl<T> Default for Agenda<T> {
    fn default() -> Self {
        Self { entries: BTreeMap::new(), scheduled: 0 }
    }
}

impl<T> Agenda<T> {
    pub fn add(&mut self, time: Time, entry: T) -> Appointment {
        self.scheduled += 1;
        let appointment = Appointment { time, serial: self.scheduled };
        self.entries.insert(appointment, entry);
        appointment
    }

    pub fn cancel(&mut self, appointment: Appointment) {
        self.entries.remove(&appointment);
    }

    /// Takes the earliest entry, if it is due by `now`.
    pub fn take_due(&mut self, now: Time) -> Option<(Time, T)> {
        let first = self.entries.first_entry().filter(|first| first.key().time <= now)?;
        Some((first.key().time, first.remove()))
    }

    /// For one that has been read from a file. A repeating entry far in the past would take ages to catch up.
    pub fn is_sound(&self, now: Time) -> bool {
        self.scheduled < MOST_COUNTED && self.entries.keys().all(|entry| entry.time + Time::STEP >= now)
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &T> {
        self.entries.values()
    }
}
