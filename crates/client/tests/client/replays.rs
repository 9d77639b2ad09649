use std::path::PathBuf;

use egui::Key;
use muster_client::{App, Mixer, Start};
use muster_game::{Game, Options, internal};

use crate::player::{Player, unit};

fn replays(player: &Player) -> Vec<PathBuf> {
    std::fs::read_dir(player.app.settings.replays()).unwrap().map(|file| file.unwrap().path()).collect()
}

/// Plays a few seconds in which a footman is sent east, and then opens their replay.
fn watching() -> (Player, String) {
    let mut player = Player::new(&(unit(0, "hfoo", 0, 0) + &unit(1, "hfoo", 5000, 5000)));
    player.app.records_games = true;
    player.wait(0.5);
    player.select_all();
    player.right_click(player.at(400.0, 0.0));
    player.wait(3.0);
    let (path, hash) = (replays(&player).remove(0), player.session().game().hash());
    let settings = player.app.settings.clone();
    player.app = App::new(Start::Menu, settings.clone(), Vec::new(), Mixer::silent());
    let game = Game::replay(&path, &[], &Options::default()).unwrap();
    player.app =
        App::new(Start::Replay(Box::new(game), path, Vec::new()), settings, Vec::new(), Mixer::silent());
    player.app.records_games = true;
    player.wait(0.2);
    (player, hash)
}

fn footman_x(player: &Player) -> f32 {
    player.unit(player.units(b"hfoo")[0]).position().x
}

#[test]
fn a_game_records_itself_and_its_replay_takes_no_orders() {
    let (mut player, hash) = watching();
    player.select_all();
    player.right_click(player.at(-400.0, 0.0));
    assert_eq!(player.session().notice(), Some("A replay takes no orders."));
    player.press(Key::F5);
    assert!(player.session().notice().unwrap().starts_with("A replay cannot be saved"));
    player.wait(4.0);
    assert_eq!((player.session().game().hash(), &player.messages), (hash, &Vec::new()));
    assert_eq!(replays(&player).len(), 1);
}

#[test]
fn the_seek_bar_goes_both_ways_while_paused() {
    let (mut player, _) = watching();
    player.press(Key::Space);
    let track = player.session().seek_bar().unwrap();
    for (place, expected) in [(track.right_center(), 400.0), (track.left_center(), 0.0)] {
        player.click(place);
        player.wait(1.5);
        assert!((footman_x(&player) - expected).abs() < 40.0, "{}", footman_x(&player));
    }
}

#[test]
fn views_go_from_player_to_player() {
    let (mut player, _) = watching();
    let sees = |player: &Player| {
        let viewer = internal::scripts(player.session().game()).local_player;
        player.units(b"hfoo").into_iter().map(|id| player.world().can_see(viewer, id)).collect::<Vec<_>>()
    };
    assert_eq!(sees(&player), [true, false]);
    player.press(Key::V);
    assert_eq!((sees(&player), player.camera().x), (vec![false, true], 5000.0));
    (0..11).for_each(|_| player.press(Key::V));
    assert_eq!(sees(&player), [true, true]);
}

#[test]
fn only_the_newest_automatic_replays_are_kept() {
    let mut player = Player::new("");
    let folder = player.app.settings.replays();
    let names = (10..40).map(|number| format!("Auto {number}.replay")).chain(["A fine win.replay".into()]);
    names.for_each(|name| std::fs::write(folder.join(name), "").unwrap());
    player.app.records_games = true;
    player.wait(0.1);
    assert_eq!(replays(&player).len(), 21);
    let kept =
        ["A fine win", "Auto 21", "Auto 20"].map(|name| folder.join(format!("{name}.replay")).exists());
    assert_eq!(kept, [true, true, false]);
}
