//! All script state, and the step that advances it together with the world.

use std::collections::BTreeMap;

use muster_jass::{Frame, Program, Snapshot, Vm, Word};
use muster_sim::{Agenda, Cx, Event, Host, PlayerId, Time, World};
use serde::{Deserialize, Serialize};

use crate::binding::Native;
use crate::context::Context;
use crate::handles::Handles;
use crate::listeners::Listeners;
use crate::lua::{Lua, LuaProgram};
use crate::observe::Observer;
use crate::presentation::Presentation;
use crate::threads::{Due, Interrupt, Thread};
use crate::tolls::Toll;
use crate::values::Callback;
use crate::{Report, Setup, Watched, natives};

/// All threads together may do this many threads' worth of operations in one step.
const STEP_BUDGET_IN_OP_LIMITS: u64 = 100;
const LEAST_STEP_BUDGET: u64 = 300_000_000;

/// What natives need to know from the map's files.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct MapFacts {
    /// The texts behind `TRIGSTR_` references.
    pub strings: BTreeMap<u32, Vec<u8>>,
    /// The unplayable border: left, right, top, bottom.
    pub margins: [f32; 4],
    pub is_expansion: bool,
    pub is_melee: bool,
    /// The map's `.toc`, `.fdf` and skin files, by lower-case path with backslashes.
    pub interface_files: BTreeMap<String, String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Settings {
    pub op_limit: Option<u64>,
    /// In bytes.
    pub heap_limit: usize,
    pub facts: MapFacts,
}

#[derive(Serialize, Deserialize)]
pub struct Scripts {
    pub local_player: PlayerId,
    /// Other clients run this game too, so whoever steps it must deliver [`Scripts::take_commands`] to all.
    pub has_peers: bool,
    /// This client shares the local player's seat, and only watches: it sends nothing.
    pub is_watching: bool,
    pub(crate) peers: Option<crate::peers::Peers>,
    pub(crate) outbox: crate::outbox::Outbox,
    pub setup: Setup,
    pub ended: bool,
    pub presentation: Presentation,
    #[serde(skip)]
    pub report: Report,
    #[serde(skip)]
    pub(crate) observer: Option<Box<Observer>>,
    #[serde(skip)]
    pub scales: crate::Scales,
    pub(crate) settings: Settings,
    /// Saved apart from the rest, as its program and a [`Snapshot`].
    #[serde(skip)]
    pub(crate) vm: Vm,
    /// `None` in a JASS game.
    pub(crate) lua: Option<Box<Lua>>,
    pub(crate) handles: Handles,
    /// By name, in lower case.
    pub(crate) game_caches: BTreeMap<Vec<u8>, crate::handles::Handle<crate::objects::GameCache>>,
    pub(crate) listeners: Listeners,
    pub(crate) agenda: Agenda<Due>,
    /// Exact within the step: a timer's callback sees the moment of its own expiry.
    pub(crate) now: Time,
    pub(crate) watched_thread: Option<Thread>,
    /// By `NativeId`; `None` where the native is unmodelled.
    #[serde(skip)]
    pub(crate) bindings: Vec<Option<&'static Native>>,
    /// By `NativeId` too.
    #[serde(skip)]
    pub(crate) tolls: Vec<Toll>,
    // The rest describes running threads, so it is empty between steps.
    #[serde(skip)]
    pub(crate) context: Context,
    #[serde(skip)]
    pub(crate) running: Vec<Thread>,
    #[serde(skip)]
    pub(crate) interrupt: Option<Interrupt>,
    /// What the thread that is falling asleep will wait for.
    #[serde(skip)]
    pub(crate) barrier: Option<crate::peers::Barrier>,
}

impl Scripts {
    pub fn new(program: Program, settings: Settings) -> Self {
        let mut scripts = Self {
            local_player: PlayerId::default(),
            has_peers: false,
            is_watching: false,
            peers: None,
            outbox: Default::default(),
            setup: Setup::default(),
            ended: false,
            presentation: Presentation::default(),
            report: Report::default(),
            observer: None,
            scales: Default::default(),
            vm: Vm::new(program, settings.op_limit),
            settings,
            lua: None,
            handles: Handles::default(),
            game_caches: BTreeMap::new(),
            listeners: Listeners::default(),
            agenda: Agenda::default(),
            now: Time::ZERO,
            watched_thread: None,
            bindings: Vec::new(),
            tolls: Vec::new(),
            context: Context::default(),
            running: Vec::new(),
            interrupt: None,
            barrier: None,
        };
        scripts.derive();
        scripts
    }

    /// `library` is the program that `lua` was compiled with.
    pub fn with_lua(library: Program, LuaProgram(lua): LuaProgram, settings: Settings) -> Self {
        let mut scripts = Self { lua: Some(lua), ..Self::new(library, settings) };
        scripts.derive();
        scripts
    }

    pub fn snapshot(&self) -> Snapshot<'_> {
        self.vm.snapshot()
    }

    /// Gives deserialised scripts their VM, and rebuilds what is derived.
    pub fn restore(&mut self, program: Program, snapshot: Snapshot) -> Result<(), String> {
        self.vm = Vm::from_snapshot(program, snapshot)?;
        self.derive();
        Ok(())
    }

    fn derive(&mut self) {
        self.bindings = natives::bind(self.vm.program());
        self.tolls = self.bindings.iter().map(|native| native.map(Toll::of).unwrap_or_default()).collect();
        self.handles.restore();
        self.vm.set_heap_limit(self.settings.heap_limit);
        self.lua.iter_mut().for_each(|lua| lua.derive(self.vm.program(), self.settings.heap_limit));
    }

    pub fn program(&self) -> &Program {
        self.vm.program()
    }

    /// The script's function of that name: the user's, or else the library's.
    pub fn function(&mut self, name: &str) -> Option<Callback> {
        match &mut self.lua {
            Some(lua) => Some(lua.vm.global(name)).filter(|it| it.is_function()).map(|it| lua.callback(it)),
            None => self.vm.program().function(name).map(|id| Callback(id.to_word())),
        }
    }

    /// In Lua, the user's function replaces the library's.
    pub fn library_function(&mut self, name: &str) -> Option<Callback> {
        match self.lua {
            Some(_) => self.function(name),
            None => self.vm.program().library_function(name).map(|id| Callback(id.to_word())),
        }
    }

    /// `None` for null or a forged word.
    #[inline]
    pub(crate) fn callback(&self, word: Word) -> Option<Callback> {
        let is_function =
            if self.lua.is_some() { word != 0 } else { self.vm.program().callback(word).is_some() };
        is_function.then_some(Callback(word))
    }

    /// The calls in progress on the innermost running thread, innermost first.
    pub(crate) fn stack(&self) -> Vec<Frame> {
        match (self.running.last(), &self.lua) {
            (Some(&Thread::Jass(thread)), _) => self.vm.stack(thread),
            (Some(&Thread::Lua(thread)), Some(lua)) => {
                lua.vm.stack(thread).into_iter().map(crate::lua::frame).collect()
            }
            _ => Vec::new(),
        }
    }

    /// How the thread started by [`Env::run_watched`] has fared.
    pub fn watched(&self) -> &Watched {
        &self.report.watched
    }

    pub(crate) fn refill_budget(&mut self) {
        let budget = |limit: u64| limit.saturating_mul(STEP_BUDGET_IN_OP_LIMITS).max(LEAST_STEP_BUDGET);
        let budget = self.settings.op_limit.map(budget);
        self.vm.refill_budget(budget);
        self.lua.iter_mut().for_each(|lua| lua.vm.refill_budget(budget));
    }
}

impl Host for Scripts {
    fn fire(&mut self, world: &mut World, event: Event) {
        Env { world, scripts: self }.dispatch(event);
    }
}

/// What a native works on.
pub struct Env<'a> {
    pub world: &'a mut World,
    pub scripts: &'a mut Scripts,
}

impl Env<'_> {
    /// The world, with these scripts to run its triggers.
    pub fn sim(&mut self) -> Cx<'_> {
        Cx { world: self.world, host: self.scripts }
    }

    /// Advances the world and the scripts by [`Time::STEP`].
    pub fn step(&mut self) {
        self.scripts.refill_budget();
        let end = self.world.now() + Time::STEP;
        // In two parts, so that the clock which scripts see never runs backwards.
        self.run_due(end - Time(1));
        self.scripts.now = end;
        self.sim().step();
        self.check_ranges();
        self.run_due(end);
        self.recycle_with_peers();
        self.collect_if_due();
        self.run_finalisers();
        self.check_heap();
        self.scripts.lua.iter_mut().for_each(|lua| lua.vm.rest_clock());
    }
}
