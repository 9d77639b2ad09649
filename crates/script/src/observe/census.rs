//! Where each object was made, and which objects nothing can reach any more.

use std::collections::{BTreeMap, BTreeSet};

use muster_jass::Word;
use muster_sim::Time;

use super::StackId;
use crate::Env;
use crate::collect::{Roots, Trace};
use crate::handles::{Handle, Handles, Object};
use crate::listeners::{Registration, Test, Topic};
use crate::presentation::{Image, Lightning, Sound, Ubersplat, Weather};
use crate::values::Raw;

/// These go with the object that they belong to, or the game itself shows or frees them.
const NEVER_LOST: &[&str] = &[
    "ability",
    "button",
    "defeatcondition",
    "event",
    "framehandle",
    "gamecache",
    "quest",
    "questitem",
    "trackable",
    "triggeraction",
    "triggercondition",
];

/// Each client numbers these for itself, from 0 or 1, and they stay until a script destroys them.
const LOCAL_KINDS: &[&str] = &["image", "lightning", "ubersplat", "weathereffect"];

/// Constants are small numbers too, and would seem to refer to the local kinds.
pub(super) fn may_hold_object(kind: &str) -> bool {
    kind == "handle" || LOCAL_KINDS.contains(&kind) || super::catalogue::is_object(kind)
}

#[derive(Clone, Copy, Debug)]
pub struct Birth {
    /// The script's name for the type.
    pub kind: &'static str,
    pub native: &'static str,
    pub stack: StackId,
    pub time: Time,
    /// Of the last [census](Env::take_census) at which a script could reach it.
    pub last_held: Option<Time>,
    pub is_by_player: bool,
    pub(super) serial: u64,
    /// For a trigger's condition, its expression, of which the engine keeps only a copy.
    pub(super) uses: Word,
}

#[derive(Default)]
pub(super) struct Births {
    /// By the handle's index.
    shared: Vec<Option<Birth>>,
    /// Of objects that each client numbers for itself.
    local: BTreeMap<(&'static str, Word), Birth>,
    /// Sounds that were never killed, which the engine has freed and the original would have kept.
    freed: Vec<Birth>,
    count: u64,
}

impl Births {
    pub fn shared(&self, word: Word) -> Option<&Birth> {
        self.shared.get(Handles::index_of(word))?.as_ref()
    }

    pub fn record_shared(&mut self, word: Word, birth: Birth) {
        let index = Handles::index_of(word);
        if self.shared.len() <= index {
            self.shared.resize(index + 1, None);
        }
        self.count += 1;
        self.shared[index] = Some(Birth { serial: self.count, ..birth });
    }

    pub fn record_local(&mut self, word: Word, birth: Birth) {
        self.local.insert((birth.kind, word), birth);
    }

    pub fn record_freed(&mut self, word: Word) {
        self.freed.extend(self.shared(word).copied());
    }

    pub fn forget_unless(&mut self, is_live: impl Fn(Word) -> bool) {
        for (index, birth) in self.shared.iter_mut().enumerate() {
            birth.take_if(|_| !is_live(Handles::word_at(index)));
        }
    }
}

impl Env<'_> {
    /// How many shared handles name something.
    pub fn live_handles(&self) -> usize {
        self.scripts.handles.iter().filter(|&(word, _)| self.is_live(word)).count()
    }

    /// Notes which objects can still be reached, which dates their loss. Call it between steps.
    pub fn take_census(&mut self) {
        let Some(observer) = self.scripts.observer() else { return };
        let (reached, now) = (self.reachable_words(&observer.births), self.scripts.now);
        let Some(observer) = self.scripts.observer_mut() else { return };
        let Births { shared, local, .. } = &mut observer.births;
        let shared =
            shared.iter_mut().enumerate().filter_map(|(at, it)| Some((Handles::word_at(at), it.as_mut()?)));
        let all = shared.chain(local.iter_mut().map(|(&(_, word), birth)| (word, birth)));
        all.filter(|(word, _)| reached.contains(word)).for_each(|(_, birth)| birth.last_held = Some(now));
    }

    /// Those that still exist, though no script can use or destroy them. Call it between steps.
    pub fn unreachable_objects(&self) -> Vec<Birth> {
        let Some(observer) = self.scripts.observer() else { return Vec::new() };
        let reached = self.reachable_words(&observer.births);
        let is_killed = |word| self.get(Handle::<Sound>::new(word)).is_some_and(|sound| sound.plays_once);
        let is_lost =
            |word: Word, birth: &Birth| !reached.contains(&word) && !NEVER_LOST.contains(&birth.kind);
        let words = self
            .scripts
            .handles
            .iter()
            .map(|(word, _)| word)
            .filter(|&word| self.is_live(word) && !is_killed(word));
        let shared =
            words.filter_map(|word| observer.births.shared(word).filter(|birth| is_lost(word, birth)));
        let local = observer.births.local.iter();
        let local =
            local.filter(|&(&(kind, word), birth)| self.has_local(kind, word) && is_lost(word, birth));
        shared.chain(local.map(|(_, birth)| birth)).chain(&observer.births.freed).copied().collect()
    }

    /// Those that no script has asked to be destroyed.
    pub(super) fn lasting_sounds(&self) -> Vec<Word> {
        let sounds = self.scripts.presentation.audio.sounds.iter();
        sounds.filter(|(_, sound)| !sound.plays_once).map(|(&word, _)| word).collect()
    }

    /// Whether an object with a number of this client's own exists, and stays until a script destroys it.
    pub(super) fn has_local(&self, kind: &str, word: Word) -> bool {
        match kind {
            "image" => self.get(Handle::<Image>::new(word)).is_some(),
            "lightning" => self.get(Handle::<Lightning>::new(word)).is_some(),
            "ubersplat" => self.get(Handle::<Ubersplat>::new(word)).is_some(),
            "weathereffect" => self.get(Handle::<Weather>::new(word)).is_some(),
            _ => false,
        }
    }

    fn reachable_words(&self, births: &Births) -> BTreeSet<Word> {
        let scripts = &*self.scripts;
        let mut found = Roots::listing();
        found.count_callbacks();
        // The first image is number 0, and no variable can be seen to hold that.
        found.raw(Raw(0));
        scripts.for_each_held_word(|word| found.raw(Raw(word)));
        scripts.agenda.iter().for_each(|due| due.trace(&mut found));
        scripts.presentation.trace(&mut found);
        scripts.game_caches.values().for_each(|&cache| found.handle(cache));
        scripts.listeners.expressions.values().for_each(|&expression| found.handle(expression));
        let at_work = scripts.handles.iter().filter(|(_, object)| self.is_at_work(object));
        at_work.for_each(|(word, _)| found.raw(Raw(word)));

        let mut reached = BTreeSet::new();
        let mut callbacks_followed = None;
        loop {
            while let Some(word) = found.next_listed() {
                if reached.insert(word)
                    && let Some(object) = scripts.handles.get(word)
                {
                    self.list_references(object, &mut found);
                    births.shared(word).into_iter().for_each(|birth| found.raw(Raw(birth.uses)));
                }
            }
            let callbacks = found.count_callbacks();
            if callbacks_followed.replace(callbacks) == Some(callbacks) {
                return reached;
            }
            scripts.list_lua_handles(&mut found);
        }
    }

    /// Whether an object has an effect without any script holding it.
    fn is_at_work(&self, object: &Object) -> bool {
        match object {
            Object::FogSwitch(switch) => switch.running.is_some(),
            Object::Dialog(dialog) => dialog.shown_to.iter().next().is_some(),
            Object::Registration(registration) => self.can_fire(registration),
            _ => false,
        }
    }

    fn can_fire(&self, registration: &Registration) -> bool {
        match (registration.topic, &registration.test) {
            // The agenda holds those that are still to come.
            (Topic::Clock, _) => false,
            (Topic::Widget(widget, _), _) => self.world.life(widget).is_some(),
            (Topic::Object(object, _), _) => self.is_live(object.0),
            (_, Test::Crossing { region, .. }) => self.get(*region).is_some(),
            (_, Test::Range { centre, .. }) => self.world.units.get(*centre).is_some(),
            _ => true,
        }
    }

    fn list_references(&self, object: &Object, found: &mut Roots) {
        object.trace(found);
        match object {
            Object::Registration(registration) => found.handle(registration.trigger),
            Object::Trigger(trigger) => {
                trigger.conditions.iter().for_each(|&condition| found.handle(condition));
                trigger.actions.iter().for_each(|&action| found.handle(action));
            }
            Object::Hashtable(table) if self.scripts.forges_handles() => {
                table.integers().for_each(|word| found.raw(Raw(word)))
            }
            Object::GameCache(cache) if self.scripts.forges_handles() => {
                cache.numbers().for_each(|word| found.raw(Raw(word)))
            }
            _ => {}
        }
    }
}
