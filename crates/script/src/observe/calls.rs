//! Each step's log of the calls that change shared state.

use std::hash::{BuildHasher, Hash};
use std::mem;

use muster_jass::Word;
use muster_rules::Rawcode;
use muster_sim::{Point, Rect, Widget};
use rustc_hash::FxBuildHasher;

use super::catalogue::{Entry, Kind, Role};
use super::moments::{Deed, Standpoint};
use super::{Birth, Guidance, Moment, Observer, Outcome, StackId};
use crate::handles::{Handle, Object, Resident};
use crate::threads::Thread;
use crate::{Env, Native};

/// No native takes more.
const MOST_ARGUMENTS: usize = 16;
const LONGEST_TEXT_SHOWN: usize = 40;

#[derive(Clone, Debug)]
pub struct Call {
    pub native: &'static str,
    /// Equal on two clients if the calls have the same effect.
    pub digest: u64,
    /// What it changes, if its order among calls that change other things does not matter.
    pub subject: Option<u64>,
    /// Whether a later call with the same subject undoes it.
    pub overwrites: bool,
    /// Which thing its first argument is.
    pub target: u64,
    /// The type of the shared handle that it makes, if nothing else about it counts.
    pub only_makes: Option<&'static str>,
    pub stack: StackId,
    pub is_by_player: bool,
    /// Empty unless there is an [`Observer::focus`].
    pub arguments: Box<[String]>,
}

#[derive(Default)]
pub struct StepLog {
    pub calls: Vec<Call>,
    /// Empty unless values are traced.
    pub moments: Vec<Moment>,
    /// Whether the trace has lost its beginning.
    pub is_beheaded: bool,
    /// What the leading client passes to the others.
    pub guidance: Guidance,
    pub outcome: Outcome,
}

pub(super) fn digest(value: impl Hash) -> u64 {
    FxBuildHasher.hash_one(value)
}

/// A call in progress.
pub(super) struct Pending {
    pub entry: &'static Entry,
    pub thread: Thread,
    words: [Word; MOST_ARGUMENTS],
    is_logged: bool,
    handles_created: usize,
}

impl Pending {
    pub fn arguments(&self) -> impl Iterator<Item = (Kind, Word)> + Clone {
        self.entry.parameters.iter().copied().zip(self.words)
    }
}

impl Env<'_> {
    /// What has been logged since the last call.
    pub fn take_log(&mut self) -> StepLog {
        let outcome = Outcome::of(self.world);
        self.with_observer(|_, observer| StepLog { outcome, ..mem::take(&mut observer.log) })
    }

    /// Stands in for a plain call of a native. `call` makes that call.
    #[cold]
    pub(crate) fn observe_native(
        &mut self,
        native: &'static Native,
        thread: Thread,
        call: impl FnOnce(&mut Self) -> Word,
    ) -> Word {
        if self.with_observer(|env, observer| observer.is_muted(env.scripts, native.name, thread)) {
            return 0;
        }
        let pending = self.with_observer(|env, observer| env.before_call(observer, native, thread));
        let result = call(self);
        match pending {
            Some(pending) => self.with_observer(|env, observer| env.after_call(observer, &pending, result)),
            None => result,
        }
    }

    fn before_call(
        &mut self,
        observer: &mut Observer,
        native: &'static Native,
        thread: Thread,
    ) -> Option<Pending> {
        observer.client.as_ref()?;
        let entry = observer.catalogue.entry(native)?;
        let mut words = [0; MOST_ARGUMENTS];
        let given = self.scripts.arguments(thread).iter().take(entry.parameters.len());
        words.iter_mut().zip(given).for_each(|(word, &given)| *word = given);
        let acts_on_nothing =
            matches!(entry.parameters.first(), Some(Kind::Object(_))) && !self.is_live(words[0]);
        let is_logged = entry.role_with(&words) == Role::Shared && !acts_on_nothing;
        let pending =
            Pending { entry, thread, words, is_logged, handles_created: self.scripts.handles.created };
        let logged = is_logged.then(|| self.log_call(observer, &pending, None));
        if observer.traces_values() {
            observer.catch_up(self.scripts);
            self.trace_call(observer, &pending, logged);
        }
        Some(pending)
    }

    fn after_call(&mut self, observer: &mut Observer, pending: &Pending, result: Word) -> Word {
        let mut logged = None;
        match pending.entry.returns {
            Some(Kind::Object(kind))
                if self.scripts.handles.created > pending.handles_created
                    && !matches!(self.scripts.handles.get(result), None | Some(Object::Resident(_))) =>
            {
                let birth = self.birth(observer, pending, kind);
                observer.births.record_shared(result, birth);
                logged = (!pending.is_logged).then(|| self.log_call(observer, pending, Some(kind)));
            }
            Some(Kind::Other(kind))
                if pending.entry.role == Role::Private && self.has_local(kind, result) =>
            {
                let birth = self.birth(observer, pending, kind);
                observer.births.record_local(result, birth);
            }
            _ => {}
        }
        let result = self.vary(observer, pending, result);
        if observer.traces_values() {
            self.trace_answer(observer, pending, logged, result);
        }
        result
    }

    fn birth(&self, observer: &mut Observer, pending: &Pending, kind: &'static str) -> Birth {
        Birth {
            kind,
            native: pending.entry.name,
            stack: observer.stack_of(self.scripts, pending.thread),
            time: self.scripts.now,
            last_held: None,
            is_by_player: observer.is_answering_player,
            serial: 0,
            uses: if pending.entry.name == "TriggerAddCondition" { pending.words[1] } else { 0 },
        }
    }

    /// Returns the call's index.
    fn log_call(&self, observer: &mut Observer, pending: &Pending, only_makes: Option<&'static str>) -> u32 {
        let entry = pending.entry;
        let (mut all, mut all_but_last) = (digest(only_makes.unwrap_or(entry.name)), 0);
        for (kind, word) in pending.arguments().filter(|_| only_makes.is_none()) {
            let value = if entry.destroys {
                self.identity_digest(observer, kind, word)
            } else {
                self.value_digest(observer, kind, word)
            };
            (all_but_last, all) = (all, digest((all, value)));
        }
        let described = pending.arguments().filter(|_| observer.focus.is_some());
        let arguments = described.map(|(kind, word)| self.argument_text(observer, kind, word)).collect();
        let subject = if entry.parameters.len() > 1 { all_but_last } else { all };
        let call = Call {
            native: entry.name,
            digest: all,
            subject: (entry.is_order_free && only_makes.is_none()).then_some(subject),
            overwrites: entry.overwrites,
            target: pending
                .arguments()
                .next()
                .map_or(0, |(kind, word)| self.identity_digest(observer, kind, word)),
            only_makes,
            is_by_player: observer.is_answering_player,
            stack: observer.stack_of(self.scripts, pending.thread),
            arguments,
        };
        observer.log.calls.push(call);
        observer.log.calls.len() as u32 - 1
    }

    /// Objects are told apart by what they are and by when they were made, since numbers may differ.
    fn identity_digest(&self, observer: &Observer, kind: Kind, word: Word) -> u64 {
        match kind {
            Kind::Cosmetic => 0,
            Kind::Integer | Kind::Other(_) => word.into(),
            Kind::Boolean => (word != 0).into(),
            // Adding zero makes both zeros the same.
            Kind::Real => (f32::from_bits(word) + 0.0).to_bits().into(),
            Kind::String => digest(self.scripts.bytes(word)),
            Kind::Code => self.scripts.code_identity(word),
            Kind::Object(_) if !self.is_live(word) => 0,
            Kind::Object(_) => match self.resident(word) {
                Some(Resident::Ability(held)) => digest((Resident::Widget(held.holder).place(), held.id.0)),
                Some(resident) => digest(resident.place()),
                None => observer.births.shared(word).map_or(1, |birth| birth.serial + 2),
            },
        }
    }

    /// As [`Self::identity`], but a container stands for what is in it.
    fn value_digest(&self, observer: &Observer, kind: Kind, word: Word) -> u64 {
        let bits = |point: Point| [point.x + 0.0, point.y + 0.0].map(f32::to_bits);
        match (kind, self.scripts.handles.get(word)) {
            (Kind::Object(_), Some(Object::Location(point))) => digest(bits(*point)),
            (Kind::Object(_), Some(Object::Rect(rect))) => digest([rect.min, rect.max].map(bits)),
            (Kind::Object(_), Some(Object::Force(force))) => {
                force.iter().fold(0, |all, player| digest((all, player.number(), true)))
            }
            (Kind::Object(_), Some(Object::Group(group))) => {
                group.members(self.world).fold(0, |all, unit| digest((all, unit.slot(), true)))
            }
            _ => self.identity_digest(observer, kind, word),
        }
    }

    fn argument_text(&self, observer: &Observer, kind: Kind, word: Word) -> String {
        match kind {
            Kind::Cosmetic => "_".to_owned(),
            Kind::Integer if word.to_be_bytes().iter().all(u8::is_ascii_alphanumeric) => {
                format!("'{}'", Rawcode(word))
            }
            Kind::Integer => (word as i32).to_string(),
            Kind::Boolean => (word != 0).to_string(),
            Kind::Real => f32::from_bits(word).to_string(),
            Kind::String => format!(
                "{:?}",
                self.scripts.readable(word).chars().take(LONGEST_TEXT_SHOWN).collect::<String>()
            ),
            Kind::Code => "function".to_owned(),
            Kind::Other(name) => format!("{name} {word}"),
            Kind::Object(_) if !self.is_live(word) => "null".to_owned(),
            Kind::Object(name) => self.object_text(observer, name, word),
        }
    }

    fn object_text(&self, observer: &Observer, name: &str, word: Word) -> String {
        match self.scripts.handles.get(word) {
            Some(Object::Resident(Resident::Player(id))) => format!("Player({})", id.number()),
            Some(Object::Resident(Resident::Widget(Widget::Unit(id))))
                if let Some(unit) = self.world.units.get(*id) =>
            {
                format!("unit '{}' #{}", unit.kind(), id.slot())
            }
            Some(Object::Resident(resident)) => format!("{name} #{}", resident.place().1),
            Some(Object::Location(Point { x, y })) => format!("location ({x}, {y})"),
            Some(Object::Rect(Rect { min, max })) => {
                format!("rect ({}, {}, {}, {})", min.x, min.y, max.x, max.y)
            }
            Some(Object::Group(group)) => format!("group of {}", group.members(self.world).count()),
            Some(Object::Force(force)) => format!("force of {}", force.iter().count()),
            _ => format!("{name} #{}", observer.births.shared(word).map_or(0, |birth| birth.serial)),
        }
    }

    fn standpoint(&self, thread: Thread) -> Standpoint {
        self.scripts.standpoints(thread).next().unwrap_or_default()
    }

    /// Where a native keeps or finds its data: under a table's keys, or in its first argument.
    fn place_digest(&self, observer: &Observer, pending: &Pending) -> u64 {
        let is_table =
            matches!(pending.entry.parameters.first(), Some(Kind::Object("hashtable" | "gamecache")));
        let keys = pending.arguments().take(if is_table { 3 } else { 1 });
        keys.fold(0, |place, (kind, word)| digest((place, self.identity_digest(observer, kind, word), true)))
    }

    fn place_of_object(&self, observer: &Observer, kind: Kind, word: Word) -> u64 {
        digest((0u64, self.identity_digest(observer, kind, word), true))
    }

    fn trace_call(&self, observer: &mut Observer, pending: &Pending, logged: Option<u32>) {
        let at = self.standpoint(pending.thread);
        for (kind, word) in pending.arguments().filter(|&(kind, _)| has_contents(kind)) {
            let (place, value) =
                (self.place_of_object(observer, kind, word), self.value_digest(observer, kind, word));
            observer.note(at, Deed::Read { place, value });
        }
        if pending.entry.role == Role::Private {
            let value = pending
                .arguments()
                .fold(0, |all, (kind, word)| digest((all, self.value_digest(observer, kind, word))));
            observer.note(at, Deed::Amend { place: self.place_digest(observer, pending), value });
        }
        observer.note(at, Deed::Native { logged });
    }

    fn trace_answer(&self, observer: &mut Observer, pending: &Pending, logged: Option<u32>, result: Word) {
        let (at, entry) = (self.standpoint(pending.thread), pending.entry);
        let value = entry.returns.map_or(0, |kind| self.value_digest(observer, kind, result));
        let source = entry.differs_per_client.then_some(&entry.name);
        observer
            .note(at, Deed::Answer { logged, place: self.place_digest(observer, pending), value, source });
        if let Some(kind) = entry.returns.filter(|&kind| has_contents(kind) && entry.role != Role::Reads) {
            observer.note(at, Deed::Write { place: self.place_of_object(observer, kind, result), value });
        }
    }

    pub(super) fn location_mut(&mut self, word: Word) -> Option<&mut Point> {
        self.get_mut(Handle::new(word))
    }
}

fn has_contents(kind: Kind) -> bool {
    matches!(kind, Kind::Object("location" | "rect" | "group" | "force"))
}
