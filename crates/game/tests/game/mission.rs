use std::time::Duration;

use muster_game::{Command, Game, Inputs, Options, Scenario, Stage, internal};
use muster_rules::Rawcode;
use muster_sim::{Order, OrderId, Point, Queue, Target};

use crate::commander::{Commander, owned, repair_barracks};

/// Reports each order that Westmarch's units get from anywhere but their own autocast.
const SPY: &str = "
function Report takes nothing returns nothing
    local string order = OrderId2String(GetIssuedOrderId())
    if order != null and order != \"heal\" and order != \"slow\" then
        call BJDebugMsg(\"Ordered: \" + order)
    endif
endfunction
function Spy takes nothing returns trigger
    local trigger spy = CreateTrigger()
    call TriggerRegisterPlayerUnitEvent(spy, Player(0), EVENT_PLAYER_UNIT_ISSUED_ORDER, null)
    call TriggerRegisterPlayerUnitEvent(spy, Player(0), EVENT_PLAYER_UNIT_ISSUED_POINT_ORDER, null)
    call TriggerRegisterPlayerUnitEvent(spy, Player(0), EVENT_PLAYER_UNIT_ISSUED_TARGET_ORDER, null)
    call TriggerAddAction(spy, function Report)
    return spy
endfunction
globals
    trigger westSpy = Spy()
endglobals
";

fn mission() -> Game {
    let folder = tempfile::tempdir().unwrap();
    let mut inputs = Inputs::new(Stage::Bundled);
    inputs.scripts.push(folder.path().join("spy.j"));
    std::fs::write(&inputs.scripts[0], SPY).unwrap();
    Game::start(&Scenario::load(&inputs).unwrap(), &Options::default()).unwrap()
}

fn says(messages: &[String], words: &str) -> bool {
    messages.iter().any(|message| message.contains(words))
}

#[track_caller]
fn assert_won_cleanly(game: &Game, winner: u8) {
    let summary = game.summary();
    assert!(summary.ended && summary.winners == [winner], "{summary:?}");
    assert!((180..1200).contains(&game.time().as_secs()), "it took {:?}", game.time());
    assert_eq!(summary.faults, []);
    let unmodelled = summary.unmodelled;
    assert_eq!([unmodelled.natives, unmodelled.objects, unmodelled.orders], [[""; 0]; 3]);
}

#[test]
fn a_player_who_follows_the_hints_wins() {
    let mut game = mission();
    Commander { marches_with: 24, is_thorough: true }.play(&mut game);
    assert_won_cleanly(&game, 0);
    let messages = game.take_messages();
    for words in ["Ordered: attack", "Westmarch holds the middle ford", "Rain of Chaos", "Sappers wreck"] {
        assert!(says(&messages, words), "{words} is not in {messages:?}");
    }
}

#[test]
fn an_idle_player_loses_and_gets_no_help() {
    let mut game = mission();
    game.run_for(Duration::from_secs(1200)).unwrap();
    assert_won_cleanly(&game, 1);
    let messages = game.take_messages();
    assert!(!says(&messages, "Ordered"), "{messages:?}");
}

#[test]
fn the_opening_ends_once_whether_or_not_it_is_skipped() {
    for skips in [false, true] {
        let mut game = mission();
        game.run_for(Duration::from_secs(1)).unwrap();
        if skips {
            game.command(0, Command::Escape).unwrap();
        }
        let early = game.take_messages();
        game.run_for(Duration::from_secs(9)).unwrap();
        game.command(0, Command::Escape).unwrap();
        let late = game.take_messages();
        assert_eq!([&early, &late].map(|it| says(it, "Cross the river")), [skips, !skips]);
        assert_eq!(internal::scripts(&game).presentation.boards.timer_dialogs.len(), 1);
    }
}

#[test]
fn a_mended_barracks_sends_knights() {
    let knights = [false, true].map(|repairs| {
        let mut game = mission();
        game.run_for(Duration::from_secs(10)).unwrap();
        if repairs {
            repair_barracks(&mut game);
        }
        game.run_for(Duration::from_secs(50)).unwrap();
        owned(&game, 0, &["hkni"]).len()
    });
    assert_eq!(knights, [0, 1]);
}

#[test]
fn peasants_build_a_tower_and_a_farm_that_adds_a_footman() {
    let mut game = mission();
    game.run_for(Duration::from_secs(10)).unwrap();
    internal::with_env(&mut game, |env| {
        let west = env.scripts.local_player;
        let peasants = env.world.units.iter().filter(|(_, unit)| unit.kind() == Rawcode::new(b"hpea"));
        let peasants: Vec<_> = peasants.map(|(id, _)| id).collect();
        for (peasant, (kind, y)) in peasants.into_iter().zip([(b"hgtw", -1728.0), (b"hhou", -1984.0)]) {
            let order =
                Order { id: OrderId(Rawcode::new(kind).0), target: Target::Point(Point::new(-2624.0, y)) };
            env.sim().command(
                west,
                muster_sim::Command::Order { units: vec![peasant], order, queue: Queue::Replace },
            );
        }
    })
    .unwrap();
    game.run_for(Duration::from_secs(50)).unwrap();
    assert_eq!(
        ["hgtw", "hhou", "hfoo"].map(|kind| owned(&game, 0, &[kind]).len()),
        [3 + 1, 4 + 1, 5 + 3 + 1]
    );
}
