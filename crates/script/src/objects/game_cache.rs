//! Game caches: values under a mission key and a key. They last as long as the game, and touch no disk.

use std::collections::BTreeMap;

use muster_jass::Word;
pub(crate) use muster_sim::{StoredHero as CachedHero, StoredUnit as CachedUnit};
use serde::{Deserialize, Serialize};

use crate::collect::{Roots, Trace};
use crate::values::Text;

/// Each type of value has keys of its own.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum CachedType {
    Boolean,
    Integer,
    Real,
    String,
    Unit,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Cached {
    Number(Word),
    String(Text),
    Unit(Box<CachedUnit>),
}

/// Keys are in lower case.
type Mission = BTreeMap<(CachedType, Vec<u8>), Cached>;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct GameCache {
    missions: BTreeMap<Vec<u8>, Mission>,
    weight: usize,
    /// As it was when a script last saved it.
    saved: Option<Box<GameCache>>,
}

/// Roughly the memory of an entry, in units of a hashtable's entry.
fn weight_of(mission: &[u8], key: &[u8]) -> usize {
    4 + (mission.len() + key.len()) / 32
}

impl GameCache {
    pub fn weight(&self) -> usize {
        self.weight.saturating_add(self.saved.as_ref().map_or(0, |saved| saved.weight))
    }

    pub fn save(&mut self) {
        self.saved =
            Some(Box::new(Self { missions: self.missions.clone(), weight: self.weight, saved: None }));
    }

    /// False if it was never saved.
    pub fn reload(&mut self) -> bool {
        let Some(saved) = &self.saved else { return false };
        (self.missions, self.weight) = (saved.missions.clone(), saved.weight);
        true
    }

    pub fn clear(&mut self) {
        (self.missions, self.weight) = Default::default();
    }

    pub fn numbers(&self) -> impl Iterator<Item = Word> {
        let values = self.missions.values().flat_map(Mission::values);
        values.filter_map(|value| if let Cached::Number(word) = value { Some(*word) } else { None })
    }

    pub fn get(&self, mission: &[u8], key: &(CachedType, Vec<u8>)) -> Option<&Cached> {
        self.missions.get(mission)?.get(key)
    }

    pub fn insert(&mut self, mission: Vec<u8>, key: (CachedType, Vec<u8>), value: Cached) {
        let weight = weight_of(&mission, &key.1);
        if self.missions.entry(mission).or_default().insert(key, value).is_none() {
            self.weight = self.weight.saturating_add(weight);
        }
    }

    pub fn remove(&mut self, mission: &[u8], key: &(CachedType, Vec<u8>)) {
        let Some(entries) = self.missions.get_mut(mission) else { return };
        if entries.remove(key).is_some() {
            self.weight = self.weight.saturating_sub(weight_of(mission, &key.1));
        }
        if entries.is_empty() {
            self.missions.remove(mission);
        }
    }

    pub fn remove_mission(&mut self, mission: &[u8]) {
        for (_, key) in self.missions.remove(mission).unwrap_or_default().into_keys() {
            self.weight = self.weight.saturating_sub(weight_of(mission, &key));
        }
    }
}

impl Trace for GameCache {
    fn trace(&self, roots: &mut Roots) {
        roots.passed_over(self.weight);
        self.saved.iter().for_each(|saved| saved.trace(roots));
        for value in self.missions.values().flat_map(Mission::values) {
            if let Cached::String(text) = value {
                roots.text(*text);
            }
        }
    }
}
