use std::time::Duration;

use muster_game::{Game, Inputs, Options, Scenario, Stage, internal};
use muster_rules::{Blocks, MoveType};
use muster_sim::{Point, UnitFlags};

fn valley() -> Game {
    let scenario = Scenario::load(&Inputs::new(Stage::Bundled)).unwrap();
    assert_eq!(scenario.warnings(), [""; 0]);
    let mut options = Options::default();
    options.computers = true;
    Game::start(&scenario, &options).unwrap()
}

#[test]
fn the_armies_are_fighting_within_a_minute() {
    let mut game = valley();
    game.run_for(Duration::from_secs(60)).unwrap();
    let world = internal::world(&game);
    for side in [0, 1] {
        let mut units = world.units.iter().map(|(_, unit)| unit);
        assert!(
            units.any(|unit| unit.owner().number() == side && !unit.is_alive()),
            "side {side} lost nobody"
        );
    }
    assert!(game.summary().deaths >= 10);
}

#[test]
fn the_river_has_three_fords() {
    let game = valley();
    let world = internal::world(&game);
    let can_cross = |row: i32| {
        let mut line = (-40..=40).map(|cell| Point::new(cell as f32 * 32.0, row as f32 * 128.0));
        line.all(|point| {
            let is_wet = world.terrain.nearest_corner(point).water_depth() > 0.0;
            !is_wet || !world.pathing.ground_at(point).contains(Blocks::WALK)
        })
    };
    let crossings: Vec<bool> = (-30..=30).map(can_cross).collect();
    assert_eq!(crossings.chunk_by(|a, b| a == b).filter(|run| run[0]).count(), 3);
}

#[test]
fn one_side_razes_the_others_hall_using_only_what_is_modelled() {
    let mut game = valley();
    let mut outer_fords_used = [false; 2];
    while !game.is_over() && game.time() < Duration::from_secs(610) {
        game.run_for(Duration::from_secs(1)).unwrap();
        let world = internal::world(&game);
        let walkers = world.units.iter().map(|(_, unit)| unit).filter(|unit| {
            unit.is_alive() && !unit.is(UnitFlags::STRUCTURE) && unit.stats().move_type != MoveType::Fly
        });
        for at in walkers.map(|unit| unit.position()) {
            assert!(!world.pathing.ground_at(at).contains(Blocks::WALK), "a unit stands at {at:?}");
            if at.y.abs() > 1500.0 && world.terrain.nearest_corner(at).water_depth() > 0.0 {
                outer_fords_used[usize::from(at.y > 0.0)] = true;
            }
        }
    }
    let summary = game.summary();
    assert!(summary.ended && summary.winners.len() == 1, "{summary:?}");
    assert_eq!(outer_fords_used, [true; 2]);
    let messages = game.take_messages();
    for set_piece in ["has fallen", "Rain of Chaos", "gate is blown in"] {
        assert!(messages.iter().any(|message| message.contains(set_piece)), "no {set_piece}");
    }
    assert_eq!(summary.faults, []);
    let unmodelled = summary.unmodelled;
    assert_eq!([unmodelled.natives, unmodelled.objects, unmodelled.orders], [[""; 0]; 3]);
}
