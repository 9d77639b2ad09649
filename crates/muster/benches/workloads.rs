//! Whole games from `workloads/`, scripts included, on the stand-in set.

use std::path::Path;
use std::time::Duration;

use divan::Bencher;
use muster_game::{Game, Inputs, Options, Scenario};

fn main() {
    divan::main();
}

fn load(workload: &str) -> Scenario {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("workloads").join(workload);
    Scenario::load(&Inputs::from_paths([path])).expect("a workload loads")
}

fn start(scenario: &Scenario) -> Game {
    Game::start(scenario, &Options::default()).expect("a workload starts")
}

fn play(game: &mut Game, seconds: u64) {
    game.run_for(Duration::from_secs(seconds)).expect("a workload keeps within the limits");
}

/// The first 20 s.
#[divan::bench(args = ["march.j", "battle.j", "towns.j"], sample_count = 5)]
fn opening(bencher: Bencher, workload: &str) {
    let scenario = load(workload);
    bencher.with_inputs(|| start(&scenario)).bench_local_refs(|game| play(game, 20));
}

/// One minute after another of the same game. The spread shows whether its cost stays level.
#[divan::bench(sample_count = 10)]
fn minute_of_battle(bencher: Bencher) {
    let mut game = start(&load("battle.j"));
    bencher.bench_local(|| play(&mut game, 60));
}

/// By then there are nearly as many corpses as soldiers.
fn battle_after_a_minute() -> Game {
    let mut game = start(&load("battle.j"));
    play(&mut game, 60);
    game
}

#[divan::bench(sample_count = 5)]
fn save_battle(bencher: Bencher) {
    let (game, folder) = (battle_after_a_minute(), tempfile::tempdir().expect("a scratch folder"));
    bencher.bench_local(|| game.save(folder.path().join("battle.save")).expect("the game is saved"));
}

#[divan::bench(sample_count = 5)]
fn load_battle(bencher: Bencher) {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let path = folder.path().join("battle.save");
    battle_after_a_minute().save(&path).expect("the game is saved");
    bencher.bench_local(|| Game::resume(&path, &[], &Options::default()).expect("the save loads"));
}
