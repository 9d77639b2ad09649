//! All script state, and the step that advances it together with the world.

use std::collections::BTreeMap;

use muster_jass::{Program, Snapshot, ThreadId, Vm};
use muster_sim::{Agenda, Cx, Event, Host, PlayerId, Time, World};
use serde::{Deserialize, Serialize};

use crate::binding::Native;
use crate::context::Context;
use crate::handles::Handles;
use crate::listeners::Listeners;
use crate::observe::Observer;
use crate::presentation::Presentation;
use crate::threads::{Due, Interrupt};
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
    /// The map's `.toc` and `.fdf` files, by lower-case path with backslashes.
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
    pub(crate) outbox: crate::outbox::Outbox,
    pub setup: Setup,
    pub ended: bool,
    pub presentation: Presentation,
    #[serde(skip)]
    pub report: Report,
    #[serde(skip)]
    pub(crate) observer: Option<Box<Observer>>,
    pub(crate) settings: Settings,
    /// Saved apart from the rest, as its program and a [`Snapshot`].
    #[serde(skip)]
    pub(crate) vm: Vm,
    pub(crate) handles: Handles,
    /// By name, in lower case.
    pub(crate) game_caches: BTreeMap<Vec<u8>, crate::handles::Handle<crate::objects::GameCache>>,
    pub(crate) listeners: Listeners,
    pub(crate) agenda: Agenda<Due>,
    /// Exact within the step: a timer's callback sees the moment of its own expiry.
    pub(crate) now: Time,
    pub(crate) watched_thread: Option<ThreadId>,
    /// By `NativeId`; `None` where the native is unmodelled.
    #[serde(skip)]
    pub(crate) bindings: Vec<Option<&'static Native>>,
    // The rest describes running threads, so it is empty between steps.
    #[serde(skip)]
    pub(crate) context: Context,
    #[serde(skip)]
    pub(crate) running: Vec<ThreadId>,
    #[serde(skip)]
    pub(crate) interrupt: Option<Interrupt>,
}

impl Scripts {
    pub fn new(program: Program, settings: Settings) -> Self {
        let mut scripts = Self {
            local_player: PlayerId::default(),
            has_peers: false,
            outbox: Default::default(),
            setup: Setup::default(),
            ended: false,
            presentation: Presentation::default(),
            report: Report::default(),
            observer: None,
            vm: Vm::new(program, settings.op_limit),
            settings,
            handles: Handles::default(),
            game_caches: BTreeMap::new(),
            listeners: Listeners::default(),
            agenda: Agenda::default(),
            now: Time::ZERO,
            watched_thread: None,
            bindings: Vec::new(),
            context: Context::default(),
            running: Vec::new(),
            interrupt: None,
        };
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
        self.handles.restore();
        self.vm.set_heap_limit(self.settings.heap_limit);
    }

    pub fn program(&self) -> &Program {
        self.vm.program()
    }

    /// How the thread started by [`Env::run_watched`] has fared.
    pub fn watched(&self) -> &Watched {
        &self.report.watched
    }

    pub(crate) fn refill_budget(&mut self) {
        let budget = |limit: u64| limit.saturating_mul(STEP_BUDGET_IN_OP_LIMITS).max(LEAST_STEP_BUDGET);
        self.vm.refill_budget(self.settings.op_limit.map(budget));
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
        self.collect_if_due();
        self.check_heap();
    }
}
