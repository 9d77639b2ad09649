use serde_json::json;

use crate::support::Folder;

/// A footman of player 0 kills a peasant, and the seed picks the winner, or nobody.
const LOTTERY: &str = "
function main takes nothing returns nothing
    local integer winner = GetRandomInt(0, 2)
    local unit victim = CreateUnit(Player(1), 'hpea', 0, 0, 0)
    call TriggerSleepAction(0)
    call UnitDamageTarget(CreateUnit(Player(0), 'hfoo', 99, 0, 0), victim, 0, true, false, null, null, null)
    call TriggerSleepAction(1)
    if winner < 2 then
        call RemovePlayer(Player(winner), PLAYER_GAME_RESULT_VICTORY)
        call EndGame(false)
    endif
endfunction";

fn folder() -> Folder {
    Folder::new().file("lottery.j", LOTTERY)
}

#[test]
fn a_batch_agrees_with_its_single_games_on_any_number_of_threads() {
    let folder = folder();
    let report = folder.json("batch lottery.j --games 6 --seed 4 --for 3s --jobs 1");
    assert_eq!(report, folder.json("batch lottery.j --games 6 --seed 4 --for 3s --jobs 3"));
    let winners =
        |seed| folder.json(&format!("run lottery.j --computers --for 3s --seed {seed}"))["winners"].clone();
    let winners: Vec<_> = (4..10).map(winners).collect();
    let count = |wanted| winners.iter().filter(|&winners| *winners == wanted).count();
    assert!(count(json!([1])) > 0 && count(json!([])) > 0, "{winners:?}");
    assert_eq!(report["unfinished"], count(json!([])));
    assert_eq!(report["rates"][1]["name"], "Player(1)");
    assert_eq!(report["rates"][1]["wins"], count(json!([1])));
    assert_eq!(report["rates"][0]["played"], report["won"]);
}

#[test]
fn units_are_counted_with_their_kills() {
    let folder = Folder::new().file("lottery.j", LOTTERY.replace("victim, 0,", "victim, 999,"));
    let finished = folder.muster("batch lottery.j --games 2 --for 3s --csv units").exits(0);
    let rows = "id,name,games,fielded,lost,kills\nhfoo,Footman,2,1.0,0.0,1.0\nhpea,Peasant,2,1.0,1.0,0.0\n";
    assert_eq!(finished.stdout, rows);
    assert!(folder.muster("batch lottery.j --games 2 --for 3s").exits(0).stdout.contains("hfoo Footman"));
}

#[test]
fn sixteen_games_go_through_every_match_up() {
    let finished = Folder::new().muster("batch bundled:heron-mere --for 0s --csv").exits(0);
    let races: Vec<_> = finished.stdout.lines().skip(1).map(|row| row.split(',').nth(3).unwrap()).collect();
    assert_eq!(races.chunks(2).collect::<std::collections::BTreeSet<_>>().len(), 16);
}

#[test]
fn a_fault_is_reported_once_and_listed_with_each_game() {
    let folder =
        Folder::new().file("lottery.j", LOTTERY.replace("GetRandomInt(0, 2)", "1 / GetRandomInt(0, 0)"));
    let finished = folder.muster("batch lottery.j --games 2 --for 1s --json").exits(0);
    assert_eq!(finished.stderr.matches("lottery.j:3").count(), 1, "{}", finished.stderr);
    assert_eq!(finished.json()["games"][1]["faults"][0]["line"], 3);
}
