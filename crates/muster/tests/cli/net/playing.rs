//! Games from start to end.

use muster_net::protocol::{Audience, Command, Request};
use muster_sim::{Input, OrderId, PlayerState, Point, Target, Widget};

use super::*;

fn last_message(report: &Value) -> &str {
    report["messages"].as_array().unwrap().last().unwrap().as_str().unwrap()
}

#[test]
fn ten_minutes_of_melee_survive_a_cut_line_a_crash_and_a_thief() {
    let folder = Folder::new().map("ring.w3x", &maps::melee(5));
    let (host, address) = host(&folder, "ring.w3x --for 10m --races human");
    let [steady, shaky] = [5, 10].map(|delay| Proxy::new(&address, delay));
    let mut bot = Bot::ready(&folder, &shaky.address, "Bot");
    let [ann, ben, cat, dan] = [("Ann", &steady), ("Ben", &shaky), ("Cat", &steady), ("Dan", &steady)]
        .map(|(name, proxy)| admit(&host, &folder, &proxy.address, name, ""));

    bot.play_to(1);
    let places = |bot: &Bot| Vec::from_iter(bot.units(1, "hpea").iter().map(|(_, unit)| unit.position()));
    let (anns_places, home) = (places(&bot), bot.units(0, "htow")[0].1.position());
    let world = muster_game::internal::world(bot.game());
    let mine = world
        .units
        .iter()
        .find(|(_, it)| it.kind().to_string() == "ngol" && it.position().distance(home) < 1000.0);
    let (mine, train) =
        (Target::Widget(Widget::Unit(mine.unwrap().0)), OrderId(u32::from_be_bytes(*b"hpea")));
    bot.order(0, "hpea", OrderId::SMART, mine);
    bot.order(1, "hpea", OrderId::MOVE, Target::Point(Point::new(0.0, 0.0)));
    bot.order(1, "htow", train, Target::None);

    bot.play_to(60);
    shaky.cut();
    bot.wait("the loss of the line", |bot| bot.peer.lost_for().is_some());
    bot.order(0, "htow", train, Target::None);
    ben.wait_for("The connection is lost");
    shaky.mend();

    // A command of Cat's scripts is then on its way, or about to be.
    bot.play_to(184);
    bot.wait("a snapshot", |_| {
        files_in(&folder, "Cat/rejoining").iter().any(|it| it.starts_with("snapshot"))
    });
    cat.kill();
    let is_missed =
        |bot: &Bot| bot.peer.status().laggards.iter().any(|it| it.name == "Cat" && !it.is_connected);
    bot.play_until("word that Cat is gone", is_missed);
    let cat = join(&folder, &steady.address, "Cat", "--record ../cat.replay");
    let hash = bot.finish();

    assert_eq!((places(&bot), bot.units(0, "hpea").len()), (anns_places, 6));
    let players = &muster_game::internal::world(bot.game()).players;
    let gold = Vec::from_iter(players.playable().map(|id| players[id].state(PlayerState::Gold)));
    assert!(gold[0] > gold[1] + 1000 && gold[1] == gold[2], "{gold:?}");
    let reports = agreeing([host, ann, ben, cat, dan]);
    assert_eq!((&reports[0]["hash"], &reports[0]["game_seconds"]), (&hash.into(), &600.0.into()));
    assert!(reports[3]["restored_at"].as_f64().unwrap() >= 30.0 && reports[2]["restored_at"].is_null());
    for (player, report) in (1..).zip(&reports[1..]) {
        assert_eq!(report["player"], player);
        assert_eq!(last_message(report), format!("{} heard 56 56 56 56 56", maps::own_number(player, 600)));
    }
    assert_eq!(files_in(&folder, "Cat/rejoining"), [""; 0]);
    let replayed = folder.json("run cat.replay");
    assert_eq!(
        (last_message(&replayed), &replayed["differences"]),
        (last_message(&reports[3]), &Value::Array(Vec::new()))
    );
}

#[test]
fn twenty_four_players_and_an_observer_agree() {
    let folder = Folder::new().map("ring.w3x", &maps::local(24));
    let (host, address) = host(&folder, "ring.w3x --for 60s");
    let observer = admit(&host, &folder, &address, "Eye", "--observe");
    let players = Vec::from_iter((0..24).map(|number| join(&folder, &address, &format!("P{number}"), "")));
    let reports = agreeing([host, observer].into_iter().chain(players));
    assert!(reports[1]["player"].is_null());
    let mut seats = Vec::from_iter(reports[2..].iter().map(|report| report["player"].as_u64().unwrap()));
    for (report, &player) in reports[2..].iter().zip(&seats) {
        assert_eq!(
            last_message(report),
            format!("{} heard{}", maps::own_number(player, 60), " 6".repeat(24))
        );
    }
    seats.sort();
    assert_eq!(seats, Vec::from_iter(0..24));
}

#[test]
fn a_desync_stops_the_game_with_a_report_and_a_save_from_each_side() {
    let folder = Folder::new().map("faulty.w3x", &maps::faulty());
    let (host, address) = host(&folder, "faulty.w3x --for 10m");
    let [ann, ben] = ["Ann", "Ben"].map(|name| admit(&host, &folder, &address, name, ""));
    let ends = [host, ann, ben].map(|process| {
        let finished =
            process.finish().exits(1).says("between 0:10 and 0:15").says(": Host, Ann\n").says(": Ben\n");
        let files = finished.json()["files"].clone();
        let [save, report] = [0, 1].map(|place| std::path::PathBuf::from(files[place].as_str().unwrap()));
        assert!(std::fs::read_to_string(report).unwrap().contains("Map: Ring"));
        let resumed = finish(folder.command("run --for 0s --json").arg(save)).exits(0).json();
        (resumed["game_seconds"].as_f64().unwrap(), resumed["units_alive"].as_u64().unwrap())
    });
    assert!(ends[0].0 < 30.0);
    assert_eq!(ends, [0, 0, 1].map(|units| (ends[0].0, units)));
}

#[test]
fn a_melee_ends_when_the_other_side_leaves() {
    let folder = Folder::new();
    let (host, address) = host(&folder, "bundled:heron-mere");
    let ann = admit(&host, &folder, &address, "Ann", "");
    join(&folder, &address, "Ben", "--for 3s").finish().exits(0);
    for report in [host, ann].map(|process| process.finish().exits(0).json()) {
        assert_eq!((&report["ended"], &report["winners"]), (&true.into(), &vec![0].into()));
    }
}

#[test]
fn players_who_differ_on_the_winner_are_found_out() {
    let folder = Folder::new().map("flattering.w3x", &maps::flattering());
    let (host, address) = host(&folder, "flattering.w3x --speed 1");
    let _players = ["Ann", "Ben"].map(|name| admit(&host, &folder, &address, name, ""));
    host.finish().exits(1).says("between 0:00 and 0:02").says(": Ben\n");
}

#[test]
fn an_observer_is_not_blamed_before_every_player_has_reported() {
    let folder = Folder::new().map("ring.w3x", &maps::telling(1));
    let (host, address) = host(&folder, "ring.w3x");
    let fingerprint = stranger::fingerprint(&folder, "ring.w3x");
    let (mut player, _) = Stranger::sit(&address, "Ann", fingerprint.clone());
    player.await_begin();
    let mut observer = Stranger::observe(&address, "Eye", fingerprint);
    let hash = Request::Hash(0, [0; 32].into());
    host.wait_for("Playing Ring");
    [&hash, &Request::Say("done".into(), Audience::All)].into_iter().for_each(|it| observer.send(it));
    host.wait_for("Eye: done");
    [&hash, &Request::Played(1)].into_iter().for_each(|request| player.send(request));
    assert!(!host.finish().exits(1).says(": Ann, Eye\n").stderr.contains("observes no more"));
}

#[test]
fn turns_lengthen_on_a_slow_line() {
    let folder = Folder::new().map("ring.w3x", &maps::local(1));
    for (delay, is_expected) in
        [(0, (|length| length == 25) as fn(u128) -> bool), (90, |length| length >= 100)]
    {
        let (_host, address) = host(&folder, "ring.w3x --speed 1");
        let proxy = Proxy::new(&address, delay);
        let mut bot = Bot::ready(&folder, &proxy.address, "Bot");
        bot.play_until("the turn length", |bot| is_expected(bot.peer.turn_length().as_millis()));
    }
}

#[test]
fn chat_reaches_its_audience_and_a_pause_holds_everyone() {
    let folder = Folder::new().map("ring.w3x", &maps::telling(3));
    let (host, address) = host(&folder, "ring.w3x --speed 10 --for 30s");
    let mut bot = Bot::ready(&folder, &address, "Bot");
    let [friend, foe] = ["Friend", "Foe"].map(|name| admit(&host, &folder, &address, name, ""));
    bot.play_to(0);
    bot.peer.pause(true);
    bot.play_until("the pause", |bot| bot.peer.status().paused_by.as_deref() == Some("Bot"));
    let paused_at = bot.peer.host_time();

    let late = admit(&host, &folder, &address, "Late", "--observe");
    late.wait_for("Playing Ring");
    bot.peer.say("the plan", Audience::Allies(0b10));
    bot.peer.say("good \x1b[2Jluck", Audience::All);
    bot.peer.command(Command::Input(Input::Chat("-mode".into())));
    bot.play_until("the chat command", |bot| bot.messages.contains(&"Bot said -mode".into()));
    friend.wait_for("Bot: the plan");
    for other in [&foe, &late, &host] {
        assert!(!other.wait_for("Bot: good [2Jluck").contains("the plan"));
    }
    assert_eq!(bot.peer.host_time(), paused_at);

    bot.peer.pause(false);
    let hash = bot.finish();
    for report in agreeing([host, friend, foe, late]) {
        assert_eq!((report["hash"].as_str().unwrap(), last_message(&report)), (&*hash, "Bot said -mode"));
    }
}
