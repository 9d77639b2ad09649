use std::collections::VecDeque;
use std::time::Duration;

use muster_game::{BundledMap, Game, Inputs, MELEE_MAPS, Options, Race, Scenario, Stage, internal};
use muster_rules::Blocks;
use muster_sim::{Point, World};

const STRIDE: f32 = 64.0;
/// Beyond the edge of a hall or a mine.
const DOORSTEP: f32 = 384.0;
const CAMP_WIDTH: f32 = 400.0;

fn start(map: &BundledMap, races: &[Race]) -> Game {
    let scenario = Scenario::load(&Inputs::new(Stage::Map(map.path()))).unwrap();
    assert_eq!(scenario.warnings(), [""; 0]);
    assert!(map.label.starts_with(scenario.title()));
    assert!(internal::seats(&scenario).unwrap().iter().all(|seat| seat.chooses_race && seat.chooses_team));
    let mut options = Options::default();
    options.races = races.to_vec();
    Game::start(&scenario, &options).unwrap()
}

fn places_of(world: &World, name: &str) -> Vec<Point> {
    let units = world.units.iter().map(|(_, unit)| unit);
    units.filter(|unit| world.rules.units.get(unit.kind()).name == name).map(|unit| unit.position()).collect()
}

/// The strides from a building to each of `goals`, by ways that are a tile wide.
fn walks(world: &World, from: Point, goals: &[Point]) -> Vec<Option<u32>> {
    let (origin, side) = (world.terrain.bounds().min, world.terrain.size().0 * 2 + 1);
    let place = |index: usize| origin + Point::new((index % side) as f32, (index / side) as f32) * STRIDE;
    let is_open = |index| {
        let corners = [(-48.0, -48.0), (-48.0, 48.0), (48.0, -48.0), (48.0, 48.0)];
        corners
            .iter()
            .all(|&(x, y)| !world.pathing.blocks_at(place(index) + Point::new(x, y)).contains(Blocks::WALK))
    };
    let around =
        |centre: Point| (0..side * side).filter(move |&index| place(index).distance(centre) <= DOORSTEP);
    let mut strides = vec![None; side * side];
    let mut queue: VecDeque<_> = around(from).map(|index| (index, 0)).collect();
    while let Some((index, count)) = queue.pop_front() {
        if strides[index].is_none() && is_open(index) {
            strides[index] = Some(count);
            queue.extend([index - 1, index + 1, index - side, index + side].map(|next| (next, count + 1)));
        }
    }
    goals.iter().map(|&goal| around(goal).filter_map(|index| strides[index]).min()).collect()
}

#[test]
fn every_start_has_the_same_walks_to_the_other_starts_the_mines_and_the_shops() {
    for (map, players) in MELEE_MAPS.iter().zip([2, 4]) {
        let game = start(map, &[Race::Human]);
        let world = internal::world(&game);
        let halls = places_of(world, "Town Hall");
        assert_eq!((halls.len(), places_of(world, "Gold Mine").len()), (players, 3 * players));
        let sites = [
            "Town Hall",
            "Gold Mine",
            "Tavern",
            "Goblin Merchant",
            "Mercenary Camp",
            "Goblin Laboratory",
            "Fountain of Health",
        ]
        .map(|kind| places_of(world, kind));
        assert!(sites.iter().all(|places| !places.is_empty()), "{}", map.label);
        let sorted_walks = |&hall: &Point| {
            let mut found = walks(world, hall, &sites.concat());
            assert!(found.iter().all(Option::is_some), "{}: {found:?}", map.label);
            found.sort_unstable();
            found
        };
        let all: Vec<_> = halls.iter().map(sorted_walks).collect();
        assert!(all.iter().all(|walks| *walks == all[0]), "{}: {all:?}", map.label);
    }
}

#[test]
fn every_race_starts_with_nothing_unmodelled() {
    for map in MELEE_MAPS {
        let mut game = start(map, &[Race::Undead, Race::NightElf, Race::Orc, Race::Human]);
        game.run_for(Duration::from_secs(3)).unwrap();
        let summary = game.summary();
        assert!(!summary.ended && summary.faults.is_empty(), "{summary:?}");
        let unmodelled = summary.unmodelled;
        assert_eq!(
            [unmodelled.natives, unmodelled.objects, unmodelled.orders, unmodelled.abilities],
            [[""; 0]; 4]
        );
    }
}

#[test]
fn every_camp_drops_an_item() {
    for map in MELEE_MAPS {
        let mut game = start(map, &[Race::Human]);
        let mut creeps = Vec::new();
        internal::with_env(&mut game, |env| {
            let wild = env
                .world
                .units
                .iter()
                .filter(|(_, unit)| unit.owner() == env.world.players.neutral_hostile());
            creeps.extend(wild.map(|(id, unit)| (id, unit.position())));
            creeps.iter().for_each(|&(id, _)| env.sim().kill(id, None));
        })
        .unwrap();
        game.run_for(Duration::from_millis(100)).unwrap();
        assert!(creeps.len() > 60);
        let items = &internal::world(&game).items;
        for (_, at) in creeps {
            assert!(
                items.iter().any(|(_, item)| item.position().distance(at) < CAMP_WIDTH),
                "{}: {at:?}",
                map.label
            );
        }
    }
}

#[test]
fn a_save_finds_its_bundled_map() {
    let (game, folder) = (start(&MELEE_MAPS[0], &[]), tempfile::tempdir().unwrap());
    let path = folder.path().join("game.save");
    game.save(&path).unwrap();
    let resumed = Game::resume(&path, &[], &Options::default()).unwrap();
    assert_eq!(resumed.summary().units_alive, game.summary().units_alive);
    assert_eq!(internal::inputs(&resumed).stage, Stage::Map("bundled:heron-mere".into()));
}

#[test]
fn an_unknown_name_lists_the_known_ones() {
    let error = Scenario::load(&Inputs::from_paths(["bundled:nowhere"])).err().unwrap().to_string();
    assert!(error.starts_with("bundled:nowhere: is not a bundled map"), "{error}");
    assert!(error.ends_with("bundled:heron-mere, bundled:rimewatch, bundled:three-fords"), "{error}");
}
