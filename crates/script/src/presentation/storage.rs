//! The containers of presentation state, and how handles lead into them.

use std::collections::{BTreeMap, VecDeque};

use muster_jass::Word;
use serde::{Deserialize, Serialize};

use super::*;
use crate::handles::{Object, Stored};

/// This client's content for handles that every client has.
pub type ByHandle<T> = BTreeMap<Word, T>;

/// Objects with an id space of their own on each client, counting up from `FIRST`. A freed id is reused at once.
#[derive(Serialize, Deserialize)]
pub struct Slots<T, const FIRST: Word> {
    live: BTreeMap<Word, T>,
    free: Vec<Word>,
}

impl<T, const FIRST: Word> Default for Slots<T, FIRST> {
    fn default() -> Self {
        Self { live: BTreeMap::new(), free: Vec::new() }
    }
}

impl<T, const FIRST: Word> Slots<T, FIRST> {
    const CAPACITY: usize = 1 << 15;
    /// What scripts get when there is no room. It reads as -1.
    const NO_ID: Word = Word::MAX;

    pub fn values(&self) -> impl ExactSizeIterator<Item = &T> {
        self.live.values()
    }

    pub(crate) fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.live.values_mut()
    }

    pub(crate) fn retain(&mut self, is_kept: impl Fn(&T) -> bool) {
        self.free.extend(self.live.extract_if(.., |_, object| !is_kept(object)).map(|(id, _)| id));
    }

    fn insert(&mut self, object: T) -> Word {
        if self.live.len() >= Self::CAPACITY {
            return Self::NO_ID;
        }
        let id = self.free.pop().unwrap_or(FIRST + self.live.len() as Word);
        self.live.insert(id, object);
        id
    }

    fn remove(&mut self, id: Word) -> Option<T> {
        self.live.remove(&id).inspect(|_| self.free.push(id))
    }
}

/// The last `KEPT` of a stream of things, oldest first.
#[derive(Serialize, Deserialize)]
pub struct Recent<T, const KEPT: usize> {
    items: VecDeque<T>,
    total: u64,
}

impl<T, const KEPT: usize> Default for Recent<T, KEPT> {
    fn default() -> Self {
        Self { items: VecDeque::new(), total: 0 }
    }
}

impl<T, const KEPT: usize> Recent<T, KEPT> {
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> + ExactSizeIterator {
        self.items.iter()
    }

    /// How many there have ever been, from which a client can tell the new ones.
    pub fn total(&self) -> u64 {
        self.total
    }

    pub(crate) fn push(&mut self, item: T) {
        if self.items.len() >= KEPT {
            self.items.pop_front();
        }
        self.items.push_back(item);
        self.total += 1;
    }

    pub(crate) fn clear(&mut self) {
        self.items.clear();
    }
}

/// One line for each kind of object: whose id space it uses, and which field of [`Presentation`] holds it.
macro_rules! stored {
    ($($space:ident $type:ty => $($field:ident).+;)*) => {$(
        impl Stored for $type {
            stored!(@$space $($field).+);
        }
    )*};
    (@find $($field:ident).+) => {
        fn find(scripts: &Scripts, word: Word) -> Option<&Self> {
            scripts.presentation.$($field).+.get(&word)
        }

        fn find_mut(scripts: &mut Scripts, word: Word) -> Option<&mut Self> {
            scripts.presentation.$($field).+.get_mut(&word)
        }
    };
    (@shared $($field:ident).+) => {
        stored!(@find $($field).+);

        fn store(self, scripts: &mut Scripts) -> Word {
            let word = scripts.handles.insert(Object::Presented);
            scripts.presentation.$($field).+.insert(word, self);
            word
        }

        fn take(scripts: &mut Scripts, word: Word) -> Option<Self> {
            let object = scripts.presentation.$($field).+.remove(&word)?;
            scripts.handles.destroy(word);
            Some(object)
        }
    };
    (@local $($field:ident).+) => {
        stored!(@find $($field).+.live);

        fn store(self, scripts: &mut Scripts) -> Word {
            scripts.presentation.$($field).+.insert(self)
        }

        fn take(scripts: &mut Scripts, word: Word) -> Option<Self> {
            scripts.presentation.$($field).+.remove(word)
        }
    };
}

stored! {
    shared CameraSetup => camera_setups;
    shared CellReference => boards.cell_references;
    shared DefeatCondition => quests.defeat_conditions;
    shared Effect => effects.models;
    shared Leaderboard => boards.leaderboards;
    shared Multiboard => boards.multiboards;
    shared Quest => quests.quests;
    shared QuestItem => quests.items;
    shared Sound => audio.sounds;
    shared TimerDialog => boards.timer_dialogs;
    shared Trackable => trackables;
    local ButtonHighlight => interface.highlights;
    local Deformation => scenery.deformations;
    local Image => scenery.images;
    local Lightning => effects.lightning;
    local MinimapIcon => minimap.icons;
    local Ubersplat => scenery.ubersplats;
    local Weather => scenery.weather;
}
