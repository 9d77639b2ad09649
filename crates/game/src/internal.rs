//! What Muster's own tools need beyond the stable API. It may change in any release.

use muster_jass::Program;
use muster_script::{Env, Scripts};
pub use muster_script::{LuaProgram, LuaSyntaxError, without_colour_codes};
use muster_sim::World;

pub use crate::coverage::{Coverage, Status};
pub use crate::game::with_deep_stack;
pub use crate::locate::{open_data, open_map};
pub use crate::save::{Origin, describe_save, is_save};
pub use crate::sources::{Library, Opened};
pub use crate::summary::finding;
pub use crate::test_functions::{TestFunction, test_functions};
use crate::{Error, Game, Scenario};

pub fn program(scenario: &Scenario) -> &Program {
    &scenario.program
}

/// As [`Game::start`], with an observer that sees the script from its first line.
pub fn start_observed(
    scenario: &Scenario,
    options: &crate::Options,
    observer: muster_script::observe::Observer,
) -> Result<Game, Error> {
    with_deep_stack(|| Game::build(scenario, options, Some(Box::new(observer))))
}

/// Unlike [`with_env`], it also serves a game that has run out of memory, so run no script through it.
pub fn env(game: &mut Game) -> Env<'_> {
    game.state.env()
}

/// `None` for the arena.
pub fn map(scenario: &Scenario) -> Option<&muster_formats::Map> {
    scenario.map.as_ref()
}

pub fn world(game: &Game) -> &World {
    &game.state.world
}

pub fn scripts(game: &Game) -> &Scripts {
    &game.state.scripts
}

/// Gives access to natives and script functions.
pub fn with_env(game: &mut Game, action: impl FnOnce(&mut Env)) -> Result<(), Error> {
    game.with_env(action)
}
