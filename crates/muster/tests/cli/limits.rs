//! Scripts that would take all memory or all time.

use crate::support::{Finished, Folder};

fn run(lua: &str, options: &str) -> Finished {
    Folder::new().file("a.lua", lua).muster(&format!("run a.lua --for 1s {options}"))
}

#[test]
fn text_that_natives_keep_counts_against_the_heap_limit() {
    for keep in [
        "AddSpecialEffect(text, 0, 0)",
        "QuestSetDescription(CreateQuest(), text)",
        "LeaderboardAddItem(board, text, 0, Player(0))",
        "DialogAddButton(DialogCreate(), text, 0)",
        "BlzSetUnitName(CreateUnit(Player(0), FourCC('hfoo'), 0, 0, 0), text)",
    ] {
        let script =
            format!("text, board = ('x'):rep(500000), CreateLeaderboard()\nfor _ = 1, 200 do {keep} end");
        run(&script, "--heap-limit 8MiB").exits(2).says("a.lua:2").says("heap limit of 8 MiB");
    }
}

#[test]
fn text_that_replaces_other_text_does_not() {
    let script =
        "text, quest = ('x'):rep(500000), CreateQuest() for _ = 1, 200 do QuestSetTitle(quest, text) end";
    run(script, "--heap-limit 8MiB").exits(0);
}

#[test]
fn timers_stop_expiring_when_the_run_ends() {
    let script = "function breed() TimerStart(CreateTimer(), 0, true, breed) end breed()";
    run(script, "--heap-limit 8MiB").exits(2).says("limit");
}

#[test]
fn timers_without_a_callback_use_the_budget() {
    // The loop leaves little enough of it to keep the test short.
    let script = "for _ = 1, 4000 do TimerStart(CreateTimer(), 0, true, nil) end
        local area, region = Rect(0, 0, 1, 1), CreateRegion()
        TimerStart(CreateTimer(), 0, false, function() for _ = 1, 59000 do RegionClearRect(region, area) end end)";
    run(script, "").exits(2).says("a.lua: timers used up the work budget");
}
