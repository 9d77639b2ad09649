use std::time::Duration;

use muster_ai::plan::{Step, plans, purposes};
use muster_game::{Difficulty, Game, Inputs, Options, Race, Scenario, Unit, internal};
use muster_sim::{PlayerState, modelled_abilities};

use crate::fixtures;

fn melee(races: [Race; 2], change: impl FnOnce(&mut Options)) -> Game {
    let scenario = Scenario::load(&Inputs::from_paths(["bundled:heron-mere"])).unwrap();
    let mut options = Options::default();
    (options.computers, options.races) = (true, races.into());
    change(&mut options);
    Game::start(&scenario, &options).unwrap()
}

/// Player 1 is a human computer with a hall in the south-west, and whatever `main` adds.
fn skirmish(main: &str) -> Game {
    let start = "local unit u
        call SetPlayerController(Player(1), MAP_CONTROL_COMPUTER)
        call SetPlayerAlliance(Player(0), Player(1), ALLIANCE_PASSIVE, false)
        call SetPlayerAlliance(Player(1), Player(0), ALLIANCE_PASSIVE, false)
        call CreateUnit(Player(1), 'htow', -1200, -1200, 0)
        call CreateUnit(Player(1), 'hpea', -1200, -800, 0)
        call StartMeleeAI(Player(1), \"human.ai\")";
    fixtures::start(&fixtures::map("", &format!("{start}\n{main}")))
}

fn play(game: &mut Game, seconds: u64) {
    game.run_for(Duration::from_secs(seconds)).unwrap();
}

fn units_of(game: &Game, owner: u8) -> Vec<Unit> {
    game.units().filter(|unit| unit.owner == owner).collect()
}

#[test]
fn every_race_gathers_builds_and_raises_an_army() {
    for races in [[Race::Human, Race::Orc], [Race::Undead, Race::NightElf]] {
        let mut game = melee(races, |options| options.difficulties = vec![Difficulty::Hard]);
        play(&mut game, 240);
        let world = internal::world(&game);
        for (id, race) in world.players.playable().zip(races) {
            let state = |state| world.players[id].state(state);
            assert!(
                state(PlayerState::GoldGathered) > 1800,
                "{race:?}: {}",
                state(PlayerState::GoldGathered)
            );
            assert!(state(PlayerState::LumberGathered) > 250, "{race:?}");
            assert!(state(PlayerState::FoodUsed) >= 22, "{race:?}: {}", state(PlayerState::FoodUsed));
            assert!(state(PlayerState::Gold) < 800, "{race:?} hoards");
            let hero = world.living_units(id).find_map(|unit| unit.hero());
            assert_eq!(hero.map(|hero| hero.skill_points), Some(0), "{race:?}");
        }
    }
}

#[test]
fn hard_beats_easy() {
    let levels = vec![Difficulty::Easy, Difficulty::Hard];
    let mut game = melee([Race::Undead, Race::Orc], |options| options.difficulties = levels);
    play(&mut game, 3600);
    let summary = game.summary();
    assert_eq!((summary.winners, summary.faults), (vec![1], vec![]));
    assert_eq!(summary.unmodelled, Default::default());
}

#[test]
fn reloading_changes_no_decision() {
    let hashes = [None, Some(Duration::from_secs(23))].map(|interval| {
        let mut game = melee([Race::NightElf, Race::Human], |options| options.reload_every = interval);
        play(&mut game, 200);
        game.hash()
    });
    assert_eq!(hashes[0], hashes[1]);
}

const KNIGHTS: &str = "call CreateNUnitsAtLoc(4, 'hkni', Player(1), Location(-700, -700), 0)";

#[test]
fn it_hunts_down_a_building_that_it_has_never_seen() {
    let mut game = skirmish(&format!("{KNIGHTS}\ncall CreateUnit(Player(0), 'hhou', 1500, -1500, 0)"));
    assert_eq!(units_of(&game, 0).len(), 1);
    play(&mut game, 150);
    assert_eq!(units_of(&game, 0), []);
}

#[test]
fn what_the_fog_hides_changes_nothing() {
    let [east, north] = ["1600, -1500", "-1500, 1600"].map(|place| {
        let mut game = skirmish(&format!("{KNIGHTS}\ncall CreateUnit(Player(0), 'hhou', {place}, 0)"));
        let at_first = units_of(&game, 1);
        play(&mut game, 3);
        assert_ne!(units_of(&game, 1), at_first);
        units_of(&game, 1)
    });
    assert_eq!(east, north);
}

#[test]
fn a_paused_computer_gives_no_orders() {
    let mut game = skirmish(&format!("{KNIGHTS}\ncall PauseCompAI(Player(1), true)"));
    let at_first = units_of(&game, 1);
    play(&mut game, 5);
    assert_eq!(units_of(&game, 1), at_first);
}

#[test]
fn a_hero_learns_casts_and_drinks() {
    let mut game = skirmish(
        "set u = CreateUnit(Player(1), 'Hmkg', -700, -700, 0)
        call UnitAddItemById(u, 'phea')
        call SetWidgetLife(u, 200)
        call CreateNUnitsAtLoc(2, 'ogru', Player(0), Location(-200, -700), 0)",
    );
    let hero = |game: &Game| game.units().find(|unit| unit.kind == "Hmkg").unwrap();
    let before = hero(&game);
    play(&mut game, 4);
    assert!(hero(&game).life > before.life + 100.0);
    assert!(hero(&game).mana < before.mana - 50.0);
}

#[test]
fn the_plans_name_only_what_the_stand_in_set_can_make() {
    let game = skirmish("");
    let rules = &internal::world(&game).rules;
    for (race, plan) in plans() {
        let mut reachable = vec![plan.worker];
        let mut next = 0;
        while let Some(&kind) = reachable.get(next) {
            let data = rules.units.find(kind).into_iter();
            let lists = data
                .flat_map(|it| [&it.builds, &it.trains, &it.researches, &it.upgrades_to, &it.makes_items]);
            for &product in lists.flatten() {
                reachable.extend((!reachable.contains(&product)).then_some(product));
            }
            next += 1;
        }
        let steps =
            plan.steps.iter().filter_map(|step| if let Step::Have(_, id) = step { Some(id) } else { None });
        for id in steps.chain(plan.army.keys()).chain(plan.heroes.keys()).chain(&plan.items) {
            assert!(reachable.contains(id), "{race:?} cannot make {id}");
        }
        for (&hero, skills) in &plan.heroes {
            let known = &rules.units.get(hero).hero.as_ref().unwrap().skills;
            assert!(skills.len() == known.len() && skills.iter().all(|it| known.contains(it)), "{hero}");
        }
    }
    for code in purposes().keys() {
        assert!(modelled_abilities().any(|(modelled, _)| modelled == *code), "{code} has no behaviour");
    }
}

#[test]
fn it_breaks_through_rocks_that_hide_the_last_building() {
    let wall =
        (-16..16).map(|step| format!("call CreateDestructable('LTrc', 64, {}, 0, 1, 0)\n", step * 128 + 64));
    let wall: String = wall.collect();
    let mut game = skirmish(&format!("{KNIGHTS}\n{wall}call CreateUnit(Player(0), 'hhou', 1500, -1500, 0)"));
    play(&mut game, 400);
    assert_eq!(units_of(&game, 0), []);
}

const WEALTH: &str = "call SetPlayerState(Player(1), PLAYER_STATE_RESOURCE_GOLD, 900)
    call SetPlayerState(Player(1), PLAYER_STATE_RESOURCE_LUMBER, 900)";

fn mine(x: i32, y: i32, gold: i32) -> String {
    format!("set u = CreateUnit(Player(15), 'ngol', {x}, {y}, 0)\ncall SetResourceAmount(u, {gold})\n")
}

fn gold_gathered(game: &Game) -> i32 {
    let players = &internal::world(game).players;
    players.playable().map(|id| players[id].state(PlayerState::GoldGathered)).sum()
}

#[test]
fn with_no_gold_left_it_takes_a_poor_mine_rather_than_face_dragons() {
    let dragons = "call CreateNUnitsAtLoc(3, 'nbwm', Player(12), Location(1100, -1500), 0)";
    let mut game =
        skirmish(&format!("{}{}{dragons}\n{WEALTH}", mine(700, -1200, 9000), mine(-1200, 1400, 1500)));
    play(&mut game, 360);
    assert!(gold_gathered(&game) > 300, "{}", gold_gathered(&game));
}

#[test]
fn a_base_that_the_map_makes_late_is_put_to_work() {
    let mut game = fixtures::start(&fixtures::map(
        "",
        &format!(
            "local unit u
            call SetPlayerController(Player(1), MAP_CONTROL_COMPUTER)
            call StartMeleeAI(Player(1), \"undead.ai\")
            call TriggerSleepAction(2)
            call CreateUnit(Player(1), 'unpl', -1200, -1200, 0)
            call CreateNUnitsAtLoc(4, 'uaco', Player(1), Location(-1200, -800), 0)
            {}{WEALTH}
            call SetWidgetLife(BlightGoldMineForPlayer(u, Player(1)), 200)",
            mine(-400, -1200, 9000)
        ),
    ));
    play(&mut game, 120);
    assert!(gold_gathered(&game) > 200, "{}", gold_gathered(&game));
    assert!(game.units().any(|unit| unit.kind == "ugol" && unit.life > 600.0), "the mine is not repaired");
}
