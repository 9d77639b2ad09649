//! One running game.

use std::mem;
use std::sync::Arc;
use std::time::Duration;

use muster_formats::MapInfo;
use muster_script::observe::Observer;
use muster_script::{Env, Scripts, Settings};
use muster_sim::Time;

use crate::replay::{Opening, Tape};
use crate::save::{Guard, Provenance};
use crate::scenario::NO_MAIN;
use crate::state::State;
use crate::{Error, ErrorKind, Options, Scenario, Summary, landscape, lobby};

/// The native stack that scripts may need, as each trigger that fires another nests a call.
const STACK_BYTES: usize = 32 << 20;

/// A deterministic simulation: the same scenario, options and commands always give the same state.
pub struct Game {
    pub(crate) provenance: Arc<Provenance>,
    pub(crate) state: Box<State>,
    pub(crate) tape: Tape,
    /// How it was started, until anything else has happened to it.
    pub(crate) opening: Option<Opening>,
    pub(crate) reload_every: Option<Duration>,
    last_reload: Duration,
    /// Only for a game whose state came from a file.
    pub(crate) guard: Option<Guard>,
}

impl Game {
    /// The game time that one [`step`](Self::step) takes.
    pub const STEP: Duration = Duration::from_micros(Time::STEP.0);

    /// Builds the world and runs the script's `main`. A fault in a script is no error: see [`Summary::faults`].
    pub fn start(scenario: &Scenario, options: &Options) -> Result<Self, Error> {
        with_deep_stack(|| Self::build(scenario, options, None))
    }

    pub(crate) fn build(
        scenario: &Scenario,
        options: &Options,
        observer: Option<Box<Observer>>,
    ) -> Result<Self, Error> {
        let mut game = Self::unstarted(scenario, options);
        observer.into_iter().for_each(|observer| game.state.scripts.observe(observer));
        let mut has_main = true;
        game.with_env(|env| has_main = initialise(env, scenario, options))?;
        // What a Lua map defines is known only once it has run.
        if !has_main && scenario.map.is_some() {
            let faults = game.summary().faults.into_iter().map(|fault| format!("\n\n{fault}"));
            let cause = format!("{NO_MAIN}{}", faults.collect::<String>());
            return Err(Error::new(ErrorKind::Script, &scenario.provenance.name, cause));
        }
        game.opening = Some(Opening::of(options));
        Ok(game)
    }

    /// The map's landscape, before any script has run.
    pub(crate) fn unstarted(scenario: &Scenario, options: &Options) -> Self {
        let mut world = landscape::world(scenario.map.as_ref(), &scenario.rules, options.seed);
        world.quirks = options.quirks;
        let settings =
            Settings { op_limit: options.op_limit, heap_limit: options.heap_limit, facts: scenario.facts() };
        let scripts = match &scenario.lua {
            Some(lua) => Scripts::with_lua(scenario.program.clone(), lua.clone(), settings),
            None => Scripts::new(scenario.program.clone(), settings),
        };
        let state = State::new(world, scripts, Default::default());
        Self::from_state(Arc::clone(&scenario.provenance), state, options)
    }

    pub(crate) fn from_state(provenance: Arc<Provenance>, state: Box<State>, options: &Options) -> Self {
        let last_reload = Duration::from_micros(state.world.now().0);
        Self {
            provenance,
            state,
            tape: Tape::None,
            opening: None,
            reload_every: options.reload_every,
            last_reload,
            guard: None,
        }
    }

    /// Keeps the faults that have been reported so far.
    pub(crate) fn replace_state(&mut self, mut state: Box<State>) {
        state.scripts.report = mem::take(&mut self.state.scripts.report);
        state.scripts.report.exhausted = None;
        (self.state, self.opening) = (state, None);
        self.last_reload = self.time();
    }

    /// The map's own name, which may hold colour codes, or else the script's path.
    pub fn title(&self) -> &str {
        &self.provenance.title
    }

    /// Advances by [`Self::STEP`], even if the game is over. Only a replay stays at its end.
    pub fn step(&mut self) -> Result<(), Error> {
        if let Some(result) = self.step_replay() {
            return result;
        }
        self.recorder().into_iter().for_each(|(recorder, state)| recorder.note_camera(state));
        self.advance()?;
        self.recorder().into_iter().for_each(|(recorder, state)| recorder.note_step(state));
        Ok(())
    }

    pub(crate) fn advance(&mut self) -> Result<(), Error> {
        self.with_state(|state| {
            state.let_computers_think();
            let mut env = state.env();
            env.deliver_own_commands();
            env.step()
        })?;
        if self.reload_every.is_some_and(|interval| self.time() - self.last_reload >= interval) {
            self.last_reload = self.time();
            with_deep_stack(|| self.state.reload()).map_err(|error| {
                Error::new(
                    ErrorKind::State,
                    &self.provenance.name,
                    format_args!("cannot reload the game: {error}"),
                )
            })?;
        }
        Ok(())
    }

    /// Steps until `time` has passed or the game is over.
    pub fn run_for(&mut self, time: Duration) -> Result<(), Error> {
        let end = self.time().saturating_add(time);
        with_deep_stack(|| {
            while self.time() < end && !self.is_over() {
                self.step()?;
            }
            Ok(())
        })
    }

    /// Game time since the start.
    pub fn time(&self) -> Duration {
        Duration::from_micros(self.state.world.now().0)
    }

    pub fn is_over(&self) -> bool {
        self.playback().map_or(self.state.scripts.ended, |playback| self.time() >= playback.end)
    }

    /// What scripts have shown to the local player since the last call, without colour codes.
    pub fn take_messages(&mut self) -> Vec<String> {
        mem::take(&mut self.state.scripts.report.messages)
    }

    /// A digest, in hexadecimal, of all simulation and script state. Compare it only within one release.
    pub fn hash(&self) -> String {
        self.state.hash()
    }

    pub fn summary(&self) -> Summary {
        Summary::of(self)
    }

    /// The map from above, with the local player's fog, as the bytes of a PNG file.
    pub fn picture(&self) -> Vec<u8> {
        crate::picture::png(&self.state.world, self.state.scripts.local_player)
    }

    pub(crate) fn with_env(&mut self, action: impl FnOnce(&mut Env)) -> Result<(), Error> {
        self.with_state(|state| action(&mut state.env()))
    }

    /// The one way to run scripts. A game that has run out of memory stays stopped.
    fn with_state(&mut self, action: impl FnOnce(&mut State)) -> Result<(), Error> {
        self.opening = None;
        if self.state.scripts.report.exhausted.is_none() {
            let act = || {
                with_deep_stack(|| action(&mut self.state));
                self.state.env().number_newcomers();
            };
            match &mut self.guard {
                Some(guard) => guard.run(act)?,
                None => act(),
            }
        }
        let exhausted = self.state.scripts.report.exhausted.as_ref();
        exhausted.map_or(Ok(()), |cause| Err(Error::new(ErrorKind::Exhausted, &self.provenance.name, cause)))
    }
}

/// Runs `action` on a stack that is deep enough for scripts. Nested calls share it, so wrap loops.
pub fn with_deep_stack<T>(action: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(STACK_BYTES, 2 * STACK_BYTES, action)
}

/// Returns whether the script has a `main`.
fn initialise(env: &mut Env, scenario: &Scenario, options: &Options) -> bool {
    let info = scenario.map.as_ref().map(|map| &map.info);
    configure(env, info, options);
    lobby::close(env, info, options);
    env.take_seat();
    if info.is_none() {
        env.scripts.library_function("InitBlizzard").into_iter().for_each(|function| env.run(function));
        env.run_lua_files();
    }
    let has_main = run(env, "main");
    env.world.refresh_vision();
    has_main
}

/// What happens before the lobby closes.
pub(crate) fn configure(env: &mut Env, info: Option<&MapInfo>, options: &Options) {
    lobby::open(env, info, options);
    env.take_seat();
    env.initialise_globals();
    if info.is_some() {
        env.run_lua_files();
        run(env, "config");
    }
}

/// Whether the script has such a function.
fn run(env: &mut Env, name: &str) -> bool {
    env.scripts.function(name).map(|function| env.run(function)).is_some()
}
