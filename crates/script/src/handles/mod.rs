//! The numbers by which scripts know objects.
//!
//! A destroyed object keeps its number until nothing refers to it (see `collect`), so a stale handle never
//! reaches a newer object.

mod object;
mod resident;

use std::marker::PhantomData;

use muster_jass::Word;
use muster_sim::{Widget, World};
use serde::{Deserialize, Serialize};

pub(crate) use self::object::{Object, Stored};
pub(crate) use self::resident::{HeldAbility, Resident};
use crate::Env;
use crate::values::Raw;

/// As in the original. Old maps subtract it to index arrays by handle.
const FIRST: Word = 0x10_0008;
const FIRST_ASIDE: Word = 0x2000_0000;

#[derive(Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Handle<T>(Word, #[serde(skip)] PhantomData<fn() -> T>);

impl<T> Handle<T> {
    pub(crate) fn new(word: Word) -> Self {
        Self(word, PhantomData)
    }

    pub fn word(self) -> Word {
        self.0
    }

    pub(crate) fn raw(self) -> Raw {
        Raw(self.0)
    }
}

// Derives would demand the same traits of `T`.
impl<T> Copy for Handle<T> {}
impl<T> Clone for Handle<T> {
    fn clone(&self) -> Self {
        *self
    }
}
impl<T> Eq for Handle<T> {}
impl<T> PartialEq for Handle<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Handles {
    objects: Vec<Object>,
    /// With peers, what is still numbered on first use (the map's trees, and abilities) goes to `aside`, where
    /// it cannot shift other numbers. Those are never reused.
    pub sets_aside: bool,
    aside: Vec<Object>,
    /// Reused from the end, as in the original.
    free: Vec<Word>,
    /// Since the last collection.
    pub created: usize,
    /// How many creations make the next collection worth its cost.
    pub collect_after: usize,
    /// For each kind of resident, the handles made for each slot; the newest occupant's is not always last.
    #[serde(skip)]
    directories: [Vec<Vec<Word>>; 5],
}

impl Handles {
    #[inline]
    pub fn get(&self, word: Word) -> Option<&Object> {
        let aside = || self.aside.get(word.wrapping_sub(FIRST_ASIDE) as usize);
        self.objects.get(word.wrapping_sub(FIRST) as usize).or_else(aside)
    }

    #[inline]
    fn get_mut(&mut self, word: Word) -> Option<&mut Object> {
        self.objects.get_mut(word.wrapping_sub(FIRST) as usize)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Word, &Object)> {
        self.objects.iter().enumerate().map(|(index, object)| (FIRST + index as Word, object))
    }

    pub fn len(&self) -> usize {
        self.objects.len()
    }

    pub fn insert(&mut self, object: Object) -> Word {
        self.created += 1;
        if let Some(word) = self.free.pop()
            && let Some(slot) = self.get_mut(word)
        {
            *slot = object;
            return word;
        }
        self.objects.push(object);
        FIRST + self.objects.len() as Word - 1
    }

    pub fn destroy(&mut self, word: Word) -> Option<Object> {
        let slot = self.get_mut(word).filter(|object| !matches!(object, Object::Free))?;
        Some(std::mem::replace(slot, Object::Destroyed))
    }

    fn directory(&mut self, resident: Resident) -> &mut Vec<Word> {
        let (kind, slot) = resident.place();
        let directory = &mut self.directories[kind];
        if directory.len() <= slot {
            directory.resize_with(slot + 1, Vec::new);
        }
        &mut directory[slot]
    }

    pub fn of_resident(&mut self, resident: Resident) -> Word {
        let (kind, slot) = resident.place();
        let mut known = self.directories[kind].get(slot).into_iter().flatten().rev();
        let is_it = |word: &&Word| matches!(self.get(**word), Some(Object::Resident(it)) if *it == resident);
        if let Some(&word) = known.find(is_it) {
            return word;
        }
        let word = if self.sets_aside {
            self.aside.push(Object::Resident(resident));
            FIRST_ASIDE + self.aside.len() as Word - 1
        } else {
            self.insert(Object::Resident(resident))
        };
        self.directory(resident).push(word);
        word
    }

    /// Numbers a resident that is new.
    pub fn welcome(&mut self, resident: Resident) {
        let word = self.insert(Object::Resident(resident));
        self.directory(resident).push(word);
    }

    /// For those read from a file. The directories grow to the highest slot that a resident names.
    pub fn is_sound(&self, world: &World) -> bool {
        let has_slot = |widget| match widget {
            Widget::Unit(id) => world.units.has_slot_of(id),
            Widget::Destructable(id) => world.destructables.has_slot_of(id),
            Widget::Item(id) => world.items.has_slot_of(id),
        };
        self.created <= Word::MAX as usize
            && self.free.iter().all(|&word| matches!(self.get(word), Some(Object::Free)))
            && self.objects.iter().all(|object| match *object {
                Object::Resident(Resident::Widget(widget)) => has_slot(widget),
                Object::Resident(Resident::Ability(ability)) => has_slot(ability.holder),
                _ => true,
            })
    }

    pub fn restore(&mut self) {
        self.directories.iter_mut().flatten().for_each(Vec::clear);
        let numbers = |first: Word, count: usize| (0..count).map(move |index| first + index as Word);
        for word in numbers(FIRST, self.objects.len()).chain(numbers(FIRST_ASIDE, self.aside.len())) {
            if let Some(&Object::Resident(resident)) = self.get(word) {
                self.directory(resident).push(word);
            }
        }
    }

    /// Frees the numbers of objects that are gone and that nothing refers to. The lowest is reused first.
    pub fn sweep(&mut self, world: &World, is_referred_to: impl Fn(usize) -> bool) {
        for object in self.objects.iter_mut().chain(&mut self.aside) {
            if matches!(object, Object::Resident(resident) if !resident.exists(world)) {
                *object = Object::Destroyed;
            }
        }
        for (index, object) in self.objects.iter_mut().enumerate().rev() {
            if matches!(object, Object::Destroyed) && !is_referred_to(index) {
                *object = Object::Free;
                self.free.push(FIRST + index as Word);
            }
        }
        self.restore();
    }

    pub fn word_at(index: usize) -> Word {
        FIRST + index as Word
    }

    pub fn index_of(word: Word) -> usize {
        word.wrapping_sub(FIRST) as usize
    }
}

impl Env<'_> {
    #[inline]
    pub(crate) fn get<T: Stored>(&self, handle: Handle<T>) -> Option<&T> {
        T::find(self.scripts, handle.0)
    }

    #[inline]
    pub(crate) fn get_mut<T: Stored>(&mut self, handle: Handle<T>) -> Option<&mut T> {
        T::find_mut(self.scripts, handle.0)
    }

    pub(crate) fn create<T: Stored>(&mut self, object: T) -> Handle<T> {
        self.number_newcomers();
        let word = object.store(self.scripts);
        self.check_heap_while_growing(self.scripts.handles.created);
        Handle::new(word)
    }

    pub(crate) fn destroy<T: Stored>(&mut self, handle: Handle<T>) -> Option<T> {
        T::take(self.scripts, handle.0)
    }

    pub(crate) fn handle_of(&mut self, resident: Resident) -> Word {
        let before = self.scripts.handles.created;
        self.number_newcomers();
        let word = self.scripts.handles.of_resident(resident);
        if self.scripts.handles.created > before {
            self.check_heap_while_growing(self.scripts.handles.created);
        }
        word
    }

    pub(crate) fn resident(&self, word: Word) -> Option<Resident> {
        match self.scripts.handles.get(word)? {
            Object::Resident(resident) if resident.exists(self.world) => Some(*resident),
            _ => None,
        }
    }

    /// Whether a handle of any kind still names something.
    pub(crate) fn is_live(&self, word: Word) -> bool {
        match self.scripts.handles.get(word) {
            None | Some(Object::Free | Object::Destroyed) => false,
            Some(Object::Resident(resident)) => resident.exists(self.world),
            Some(_) => true,
        }
    }
}
