//! Plays a minute of a map, or of the bundled one, and gives an order on the way.
//!
//! `cargo run -p muster-game --example embed [MAP]`

use std::time::Duration;

use muster_game::{Command, Error, Game, Inputs, Options, Scenario, Stage, Target};

fn main() -> Result<(), Error> {
    let stage = std::env::args_os().nth(1).map_or(Stage::Bundled, |path| Stage::Map(path.into()));
    // Load once; any number of games can start from a scenario.
    let scenario = Scenario::load(&Inputs::new(stage))?;
    let mut options = Options::default();
    options.seed = 7;
    let mut game = Game::start(&scenario, &options)?;
    game.run_for(Duration::from_secs(15))?;

    // The first player sends everything to the middle of the map.
    let units = game.units().filter(|unit| unit.owner == 0).map(|unit| unit.id).collect();
    game.command(
        0,
        Command::Order { units, order: "attack".into(), target: Target::Point { x: 0.0, y: 0.0 } },
    )?;
    game.run_for(Duration::from_secs(45))?;

    let summary = game.summary();
    println!("{} units alive and {} dead after {:?}", summary.units_alive, summary.deaths, game.time());
    println!("every run of this ends in state {}", game.hash());
    Ok(())
}
