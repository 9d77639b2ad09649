//! A small flat world that runs one script.

use std::sync::Arc;

use muster_jass::{Options, Source};
use muster_rules::Rules;
use muster_script::{Env, MapFacts, Scripts, Settings, library};
use muster_sim::{Command, Pathing, Terrain, Time, World};

pub struct Arena {
    pub world: World,
    pub scripts: Scripts,
}

impl Arena {
    /// Runs `main`. The script has the natives, but not the helper library.
    pub fn start(script: &str) -> Self {
        Self::start_with(Rules::stand_in(), script)
    }

    pub fn start_with(rules: Rules, script: &str) -> Self {
        Self::build(rules, MapFacts::default(), script)
    }

    pub fn start_on(facts: MapFacts, script: &str) -> Self {
        Self::build(Rules::stand_in(), facts, script)
    }

    fn build(rules: Rules, facts: MapFacts, script: &str) -> Self {
        let mut sources = library::api();
        sources.push(Source::user("test.j", script.as_bytes().to_vec()));
        let program = muster_jass::compile(&sources, Options::default()).unwrap();
        let terrain = Terrain::flat(32, 32);
        let pathing = Pathing::new(&terrain, None);
        let world = World::new(Arc::new(rules), terrain, pathing, false, 0);
        let settings = Settings { op_limit: None, heap_limit: 1 << 30, facts };
        let mut arena = Self { world, scripts: Scripts::new(program, settings) };
        arena.env().initialise_globals();
        arena.call("main");
        arena
    }

    fn env(&mut self) -> Env<'_> {
        Env { world: &mut self.world, scripts: &mut self.scripts }
    }

    pub fn call(&mut self, name: &str) {
        let function = self.scripts.function(name).unwrap();
        self.env().run(function);
    }

    pub fn run_for(&mut self, seconds: f32) {
        (0..Time::from_seconds(seconds).step_number()).for_each(|_| self.env().step());
    }

    pub fn command(&mut self, player: i32, command: Command) {
        let player = self.world.players.get(player).unwrap();
        self.env().sim().command(player, command);
    }

    pub fn take_messages(&mut self) -> Vec<String> {
        std::mem::take(&mut self.scripts.report.messages)
    }
}
