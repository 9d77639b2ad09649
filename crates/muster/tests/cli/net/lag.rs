//! Players who fall behind, go away or misbehave.

use muster_net::protocol::{Command, Request, Serial};
use muster_net::{limits, wire};
use muster_sim::Input;

use super::*;

fn has_left(bot: &Bot, name: &str) -> bool {
    bot.messages.contains(&format!("{name} left"))
}

#[test]
fn the_game_goes_on_without_a_crashed_player_who_then_catches_up() {
    let folder = Folder::new().map("ring.w3x", &maps::local(2));
    let (host, address) = host(&folder, "ring.w3x --patience 0s --speed 20");
    let mut bot = Bot::ready(&folder, &address, "Bot");
    let ann = admit(&host, &folder, &address, "Ann", "");
    bot.play_until("Ann's game", |_| ann.has_said("Playing Ring"));
    ann.kill();
    bot.play_to(55);
    bot.play_until("Ann's lag", |bot| {
        bot.peer.status().laggards.iter().any(|it| it.name == "Ann" && !it.is_awaited)
    });

    let ann = join(&folder, &address, "Ann", "--for 60s");
    bot.play_until("Ann's leaving", |bot| bot.has_heard("Ann has left"));
    let report = ann.finish().exits(0).json();
    assert!(
        report["messages"][0].as_str().unwrap().starts_with(&format!("{} heard", maps::own_number(1, 60)))
    );
    assert!(bot.has_heard("Ann is back"));
}

#[test]
fn a_player_who_never_plays_is_shown_and_can_be_voted_out() {
    let folder = Folder::new().map("ring.w3x", &maps::telling(2));
    let (_host, address) = host(&folder, "ring.w3x --patience 0s --speed 1");
    let mut bot = Bot::ready(&folder, &address, "Bot");
    let (mut idler, ticket) = Stranger::sit(&address, "Idler", stranger::fingerprint(&folder, "ring.w3x"));
    let idling = std::thread::spawn(move || idler.refusal());
    bot.play_until("the lag", |bot| {
        bot.peer.status().laggards.iter().any(|it| it.member == ticket.member && it.may_be_dropped)
    });
    bot.play_to(1);
    assert!(!has_left(&bot, "Idler"));
    bot.peer.vote_to_drop(ticket.member);
    bot.play_until("the drop", |bot| has_left(bot, "Idler"));
    assert_eq!(idling.join().unwrap(), "you were dropped for lagging");

    let mut again = Stranger::connect(&address);
    let proof = muster_net::protocol::Proof::new(&ticket.token.0, &again.greeting.challenge);
    again.send(&Request::Hello(muster_net::protocol::Hello {
        ticket: Some((ticket.member, proof)),
        ..stranger::hello("Idler")
    }));
    assert_eq!(again.refusal(), "you were dropped for lagging");
}

#[test]
fn someone_who_stays_away_loses_their_place() {
    let folder = Folder::new().map("ring.w3x", &maps::telling(1));
    let (host, address) = host(&folder, "ring.w3x --drop-after 0s");
    let (mut stranger, _) = Stranger::sit(&address, "Ghost", stranger::fingerprint(&folder, "ring.w3x"));
    stranger.await_begin();
    drop(stranger);
    host.finish().exits(0).says("Ghost was dropped for staying away too long");
}

#[test]
fn players_who_send_garbage_are_dropped_and_the_rest_play_on() {
    let commands = |command| wire::frame(&Request::Commands(vec![(Serial(0, 0), Command::Input(command))]));
    let noise = Vec::from_iter((0..200_u8).map(|byte| byte.wrapping_mul(151)));
    let offences = [
        ([&200_u32.to_le_bytes()[..], &noise].concat(), "a malformed message"),
        (u32::MAX.to_le_bytes().to_vec(), "a message of 4294967295 bytes, over the limit of 65536"),
        (
            wire::frame(&Request::Pong(0)).repeat(limits::BURST_BYTES / 4),
            "more than the host reads in a second",
        ),
        (wire::frame(&Request::Played(1 << 30)), "news of a turn that has not been"),
        (wire::frame(&Request::Follow(u32::MAX)), "a bad request for turns"),
        (commands(Input::Leave), "a command that only the host may give"),
    ];
    let folder = Folder::new().map("ring.w3x", &maps::telling(2 + offences.len() as u32));
    let (host, address) = host(&folder, "ring.w3x --for 20s");
    let ann = admit(&host, &folder, &address, "Ann", "");
    let mut bot = Bot::enter(&folder, &address, "Bot");
    let fingerprint = stranger::fingerprint(&folder, "ring.w3x");
    let offenders = Vec::from_iter((0..).zip(offences).map(|(number, (bytes, what))| {
        let (mut stranger, _) = Stranger::sit(&address, &format!("S{number}"), fingerprint.clone());
        let offence = std::thread::spawn(move || {
            stranger.await_begin();
            stranger.write(&bytes);
            stranger.refusal();
        });
        (offence, format!("S{number}"), what)
    }));
    bot.peer.change(muster_net::lobby::Change::Ready(true));
    let hash = bot.finish();
    for (offence, name, what) in offenders {
        offence.join().unwrap();
        assert!(
            bot.has_heard(&format!("{name} was dropped for sending {what}")) && has_left(&bot, &name),
            "{:?}",
            bot.lines
        );
    }
    assert_eq!(agreeing([host, ann])[0]["hash"], hash);
}
