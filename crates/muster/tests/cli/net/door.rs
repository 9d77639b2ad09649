//! Who gets in.

use muster_net::limits;
use muster_net::protocol::{Fingerprint, Hello, Proof, Request};

use super::stranger::{fingerprint, hello};
use super::*;

#[test]
fn a_password_is_needed_and_cannot_be_guessed_quickly() {
    let folder = Folder::new().map("ring.w3x", &maps::telling(2));
    let (host, address) = host(&folder, "ring.w3x --password sesame");
    join(&folder, &address, "Ann", "").finish().exits(2).says("the game needs a password");
    join(&folder, &address, "Ann", "--password barley").finish().exits(2).says("the password is wrong");
    let _ann = admit(&host, &folder, &address, "Ann", "--password sesame");

    let overheard = Proof::new(b"sesame", &Stranger::connect(&address).greeting.challenge);
    let refusals = Vec::from_iter((0..3 * limits::WRONG_PASSWORDS).map(|_| {
        let mut stranger = Stranger::connect(&address);
        stranger.send(&Request::Hello(Hello { password: Some(overheard), ..hello("Eve") }));
        stranger.refusal()
    }));
    assert_eq!(refusals[0], "the password is wrong");
    assert!(refusals.iter().any(|reason| reason.starts_with("too many wrong passwords")));
}

#[test]
fn only_its_token_takes_a_place_in_a_running_game() {
    let folder = Folder::new().map("ring.w3x", &maps::telling(1));
    let (_host, address) = host(&folder, "ring.w3x --observers 0");
    let mut bot = Bot::ready(&folder, &address, "Ann");
    bot.play_to(1);
    let mut thief = Stranger::connect(&address);
    let guess = Proof::new(&thief.greeting.hosting.0, &thief.greeting.challenge);
    thief.send(&Request::Hello(Hello { ticket: Some((bot.peer.id().unwrap(), guess)), ..hello("Ann") }));
    assert!(thief.refusal().contains("already started"));
    // The ticket in this home belongs to a process that lives.
    join(&folder, &address, "Ann", "").finish().exits(2).says("already started");
    join(&folder, &address, "Eye", "--observe").finish().exits(2).says("no room for another observer");
    bot.play_to(20);
    assert!(!bot.has_heard("is back"));
}

#[test]
fn idle_and_babbling_connections_lock_nobody_out() {
    let folder = Folder::new().map("ring.w3x", &maps::telling(1));
    let (host, address) = host(&folder, "ring.w3x --for 1s");
    let mut babbler = Stranger::connect(&address);
    babbler.write(b"GET / HTTP/1.1\r\n\r\n");
    assert_eq!(babbler.refusal(), "");
    let mut idle = Vec::from_iter((0..=limits::PENDING_CONNECTIONS).map(|_| Stranger::connect(&address)));
    idle[0].send(&Request::Hello(hello("Oldest")));
    assert_eq!(idle[0].wait(Some), None);
    agreeing([join(&folder, &address, "Ann", ""), host]);
}

#[test]
fn another_engine_or_map_is_refused_with_the_reason() {
    let folder = Folder::new().map("ring.w3x", &maps::telling(2));
    let (_host, address) = host(&folder, "ring.w3x");
    let right = fingerprint(&folder, "ring.w3x");
    let refusal = |fingerprint| Stranger::sit(&address, "Ann", fingerprint).0.refusal();
    let older = refusal(Fingerprint { engine: "0.0.1".into(), ..right.clone() });
    assert!(older.contains(&format!("the host runs Muster {} and you run 0.0.1", right.engine)), "{older}");
    assert!(refusal(Fingerprint { map: "other".into(), ..right }).contains("your copy of the map"));
}

#[test]
fn what_cannot_be_hosted_or_joined_is_named() {
    let folder = Folder::new().map("ring.w3x", &maps::telling(2)).file("a.j", saying("\"\""));
    let refused = |arguments: &str| {
        folder.muster(&format!("host {arguments} --dedicated --listen 127.0.0.1:0")).exits(2)
    };
    refused("a.j").says("a.j: is not a map");
    refused("gone.w3x").says("gone.w3x: cannot be read");
    refused("ring.w3x --players 3").says("ring.w3x: has room for 2 of the 3 players");
    folder.muster("run ring.w3x --for 0s --save alone.save").exits(0);
    refused("alone.save").says("alone.save: is not the save of a multiplayer game");

    let closed = Proxy::new("127.0.0.1:0", 0);
    closed.cut();
    let address = &closed.address;
    folder
        .muster(&format!("host ring.w3x --dedicated --listen {address}"))
        .exits(2)
        .says("cannot be listened on");
    join(&folder, address, "Ann", "").finish().exits(2).says(&format!("{address}: cannot be reached"));
}
