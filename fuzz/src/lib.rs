//! What the fuzz targets share.

pub mod listeners;
pub mod seeds;
pub mod survey;

// The tests' own builders of files.
#[path = "../../crates/game/tests/game/every_command.rs"]
pub mod every_command;
#[path = "../../crates/formats/tests/formats/fixtures.rs"]
pub mod fixtures;
#[path = "../../crates/game/tests/game/forger.rs"]
pub mod forger;
#[path = "../../crates/formats/tests/formats/mdx.rs"]
pub mod mdx;

use muster_game::{Command, Game, Target};

/// Does a little of everything that a game is asked for.
pub fn play(mut game: Game, steps: u8) {
    _ = game.run_for(Game::STEP * steps.into());
    let units: Vec<_> = game.units().filter(|unit| unit.owner == 0).map(|unit| unit.id).take(4).collect();
    _ = game.command(
        0,
        Command::Order { units, order: "attack".into(), target: Target::Point { x: 300.0, y: 0.0 } },
    );
    _ = game.run_for(Game::STEP * 8);
    game.summary();
    // These cost more than all the rest.
    if steps.is_multiple_of(32) {
        _ = (game.hash(), game.picture());
    }
}

pub fn forge(forger: &forger::Forger, edits: &[u8]) -> Vec<u8> {
    let (forged, account) = forger.forge(edits);
    if std::env::var_os("MUSTER_FUZZ_EXPLAIN").is_some() {
        eprintln!("edits: {account}");
    }
    forged
}
