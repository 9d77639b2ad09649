//! When a game ends, and who has won.

use std::time::Duration;

use muster_game::{Game, Inputs, Options, Scenario, Summary};

/// Plays a second in the arena, where only players 0, 1 and 2 are left in the game.
fn play(main: &str, computers: bool) -> Summary {
    let others: String = (3..12).map(|slot| remove(slot, "NEUTRAL")).collect();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("match.j");
    let script = format!("function main takes nothing returns nothing\n{others}{main}\nendfunction\n");
    std::fs::write(&path, script).unwrap();
    let mut options = Options::default();
    options.computers = computers;
    let mut game = Game::start(&Scenario::load(&Inputs::from_paths([path])).unwrap(), &options).unwrap();
    game.run_for(Duration::from_secs(1)).unwrap();
    game.summary()
}

fn remove(slot: u8, result: &str) -> String {
    format!("call RemovePlayer(Player({slot}), PLAYER_GAME_RESULT_{result})\n")
}

#[test]
fn the_game_ends_with_its_last_person_and_later_winners_still_count() {
    let computer = "call SetPlayerController(Player(2), MAP_CONTROL_COMPUTER)\n".to_owned();
    let one_left = computer + &remove(0, "DEFEAT");
    assert!(!play(&one_left, false).ended);
    let none_left = one_left + &remove(1, "DEFEAT");
    assert!(play(&none_left, false).ended);
    assert_eq!(play(&(none_left + &remove(2, "VICTORY")), false).winners, [2]);
}

#[test]
fn a_game_of_computers_ends_with_the_last_of_them() {
    let one_left = remove(0, "DEFEAT") + &remove(1, "VICTORY");
    assert!(!play(&one_left, true).ended);
    let summary = play(&(one_left + &remove(2, "VICTORY")), true);
    assert_eq!((summary.ended, summary.winners), (true, vec![1, 2]));
}

#[test]
fn a_script_can_end_the_game_without_a_winner() {
    for call in ["EndGame(true)", "RestartGame(false)", "ChangeLevel(\"next.w3x\", false)"] {
        let summary = play(&format!("call {call}"), false);
        assert_eq!((summary.ended, summary.winners), (true, vec![]), "{call}");
    }
}
