//! Recycles the numbers of destroyed objects, and frees unused strings, by tracing. It runs between
//! steps, at moments that depend on state alone. A long thread also frees the strings that it has made.

use muster_jass::Word;
use rustc_hash::FxHashSet;

use crate::handles::{Handle, Handles, Object};
use crate::threads::Interrupt;
use crate::values::{Callback, Raw, Text};
use crate::{Env, Scripts};

/// Old maps index arrays by handle number, so numbers are recycled this often if that is cheap.
const LEAST_CREATIONS: usize = 256;
/// References traced for each handle created, at most.
const TRACING_PER_CREATION: usize = 32;
const STRING_BYTES_PER_COLLECTION: usize = 4 << 20;
/// Few enough that the table of strings stays in the processor's cache.
pub(crate) const YOUNG_STRING_BYTES: usize = 192 << 10;
/// Bytes of new strings that pay for tracing one reference.
const STRING_BYTES_PER_TRACE: usize = 16;
/// A rough cost, with its boxed part, for the heap limit.
const BYTES_PER_HANDLE: usize = 96;
const BYTES_PER_ENTRY: usize = 32;

/// Collects what is referred to.
pub(crate) struct Roots {
    handles: Vec<bool>,
    strings: Vec<Word>,
    /// Gathered only where functions can be released.
    callbacks: Option<FxHashSet<Word>>,
    traced: usize,
    /// If there is a list, handles go there instead.
    listed: Option<Vec<Word>>,
}

impl Roots {
    /// For following references one at a time.
    pub fn listing() -> Self {
        Self {
            handles: Vec::new(),
            strings: Vec::new(),
            callbacks: None,
            traced: 0,
            listed: Some(Vec::new()),
        }
    }

    /// Every one of `count` handles, but for these.
    pub fn all_but(count: usize, unheld: impl Iterator<Item = Word>) -> Self {
        let mut handles = vec![true; count];
        unheld
            .for_each(|word| handles.get_mut(Handles::index_of(word)).into_iter().for_each(|it| *it = false));
        Self { handles, listed: None, ..Self::listing() }
    }

    pub fn holds(&self, word: Word) -> bool {
        self.handles.get(Handles::index_of(word)).is_none_or(|&is_held| is_held)
    }

    /// How many new handles make another collection like this one worth its cost.
    pub fn creations_worth_tracing(&self) -> usize {
        (self.traced + self.handles.len()) / TRACING_PER_CREATION
    }

    /// Starts to gather callbacks, and tells how many there are so far.
    pub fn count_callbacks(&mut self) -> usize {
        self.callbacks.get_or_insert_default().len()
    }

    pub fn next_listed(&mut self) -> Option<Word> {
        self.listed.as_mut()?.pop()
    }

    pub fn merge(&mut self, other: &Self) {
        self.handles.resize(self.handles.len().max(other.handles.len()), false);
        self.handles.iter_mut().zip(&other.handles).for_each(|(mine, theirs)| *mine |= theirs);
    }

    pub fn raw(&mut self, Raw(word): Raw) {
        if let Some(is_referred_to) = self.handles.get_mut(Handles::index_of(word)) {
            *is_referred_to = true;
            self.traced += 1;
        } else if let Some(listed) = &mut self.listed {
            listed.push(word);
        }
    }

    pub fn handle<T>(&mut self, handle: Handle<T>) {
        self.raw(handle.raw());
    }

    pub fn text(&mut self, Text(word): Text) {
        self.strings.push(word);
    }

    pub fn callback(&mut self, Callback(word): Callback) {
        self.callbacks.iter_mut().for_each(|callbacks| _ = callbacks.insert(word));
    }

    pub fn holds_callback(&self, Callback(word): Callback) -> bool {
        self.callbacks.as_ref().is_none_or(|callbacks| callbacks.contains(&word))
    }

    /// Counts work that finds no reference, so that collections stay cheap on average.
    pub fn passed_over(&mut self, entries: usize) {
        self.traced += entries;
    }
}

/// Anything that holds handles or script strings must name them here, or they may be reused under it.
pub(crate) trait Trace {
    fn trace(&self, _roots: &mut Roots) {}
}

impl Scripts {
    pub(crate) fn handles_are_due(&self) -> bool {
        self.handles.created >= self.handles.collect_after.max(LEAST_CREATIONS)
    }
}

impl Env<'_> {
    pub(crate) fn collect_if_due(&mut self) {
        // Peers, and compared clients, recycle handles together.
        let is_alone = !self.scripts.is_compared() && !self.scripts.is_lockstep();
        let handles_are_due = self.scripts.handles_are_due() && is_alone;
        let strings_are_due =
            self.scripts.vm.strings().bytes_since_collection() >= STRING_BYTES_PER_COLLECTION;
        let functions_are_due = self.scripts.lua.as_ref().is_some_and(|lua| lua.is_release_due());
        if !handles_are_due && !strings_are_due && !functions_are_due {
            return;
        }
        if handles_are_due {
            self.retire_orphaned_registrations();
        }
        let mut roots = self.find_roots();
        self.scripts.lua.iter_mut().for_each(|lua| lua.release_functions(&roots, roots.handles.len()));
        if handles_are_due {
            self.collect_lua(&mut roots);
            self.sweep_handles(&roots);
        }
        if strings_are_due {
            self.scripts.vm.collect_strings(roots.strings.into_iter());
        }
    }

    /// For the outermost thread, between two natives: then the engine's own frames hold only strings that
    /// are older than the thread's run. Returns how many bytes of new strings make it due again.
    #[cold]
    pub(crate) fn collect_young_strings(&mut self) -> usize {
        let roots = self.find_roots();
        let traced = roots.traced + roots.handles.len() + roots.strings.len();
        self.scripts.vm.collect_young_strings(roots.strings.into_iter());
        YOUNG_STRING_BYTES.max(traced * STRING_BYTES_PER_TRACE + 2 * self.scripts.vm.heap_bytes())
    }

    /// Leaves out what Lua holds, which takes a collection of its own.
    pub(crate) fn find_roots(&self) -> Roots {
        let scripts = &*self.scripts;
        let mut roots =
            Roots { handles: vec![false; scripts.handles.len()], listed: None, ..Roots::listing() };
        roots.callbacks = scripts.lua.is_some().then(FxHashSet::default);
        scripts.vm.for_each_handle(|word| roots.raw(Raw(word)));
        // Every live object counts, since a map may hold its number as an integer.
        scripts.handles.iter().for_each(|(_, object)| object.trace(&mut roots));
        scripts.agenda.iter().for_each(|due| due.trace(&mut roots));
        scripts.presentation.trace(&mut roots);
        roots
    }

    pub(crate) fn sweep_handles(&mut self, roots: &Roots) {
        let scripts = &mut *self.scripts;
        scripts.tidy_presentation(self.world, |word| roots.holds(word));
        self.world.forget_stale_tunings();
        scripts.handles.sweep(self.world, |index| roots.handles[index]);
        scripts.handles.created = 0;
        scripts.handles.collect_after = roots.creations_worth_tracing();
    }

    fn heap_bytes(&self, thorough: bool) -> usize {
        let scripts = &*self.scripts;
        let entries = |(_, object): (Word, &Object)| match object {
            Object::Hashtable(table) => table.weight(),
            Object::GameCache(cache) => cache.weight(),
            Object::Group(group) => group.len(),
            _ => 0,
        };
        let entries: usize = if thorough { scripts.handles.iter().map(entries).sum() } else { 0 };
        let handles = scripts.handles.len() + scripts.agenda.iter().len();
        // Up to half of the Lua heap is garbage, and its VM enforces the limit on the rest exactly.
        scripts.lua.as_ref().map_or(0, |lua| lua.vm.heap_bytes() / 2)
            + scripts.vm.heap_bytes()
            + self.world.heap_bytes()
            + handles * BYTES_PER_HANDLE
            + entries * BYTES_PER_ENTRY
    }

    fn is_out_of_memory(&mut self, bytes: usize) -> bool {
        let limit = self.scripts.settings.heap_limit;
        let is_over = bytes > limit;
        if is_over {
            self.scripts.report.exhausted.get_or_insert(over_limit(limit));
        }
        is_over
    }

    pub(crate) fn check_heap(&mut self) {
        let thorough = self.world.now().is_beat_of(muster_sim::Time::from_millis(5000));
        self.is_out_of_memory(self.heap_bytes(thorough));
    }

    /// For natives that make something grow: `count` is its size, and only now and then costs a check.
    #[inline]
    pub(crate) fn check_heap_while_growing(&mut self, count: usize) {
        if count > 0 && count.is_multiple_of(1 << 16) {
            self.stop_if_over_limit(self.heap_bytes(true));
        }
    }

    /// Ends the run, and the calling thread with a fault that names its line.
    pub(crate) fn stop_if_over_limit(&mut self, bytes: usize) {
        if self.is_out_of_memory(bytes) {
            self.scripts.interrupt = Some(Interrupt::Fault(over_limit(self.scripts.settings.heap_limit)));
        }
    }
}

fn over_limit(limit: usize) -> String {
    format!("the script's objects take more than the heap limit of {} MiB", limit >> 20)
}
