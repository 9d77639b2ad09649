//! Decodes the input as a message in either direction, and hands what it says to a lobby or a game.
//!
//! It opens no socket, so the order of messages is left to the tests of `muster-net`.

#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use muster_fuzz::every_command::commands;
use muster_fuzz::listeners::Listeners;
use muster_fuzz::{seeds, survey};
use muster_game::internal::{self, lockstep};
use muster_game::{Occupant, Options, Slot};
use muster_net::lobby::{Change, Holder, Lobby, Member, MemberId, Row, Standing};
use muster_net::protocol::{
    Action, Begin, Ending, Hello, Line, News, Plan, Random, Request, Serial, Setup, Stamped, Turn,
};
use muster_net::wire::{self, decode_news, decode_request, encode};

static MAP: LazyLock<Listeners> = LazyLock::new(Listeners::load);
static LOBBY: LazyLock<Lobby> = LazyLock::new(lobby);

fuzz_target!(init: seeds::plant("network", own_messages()), |bytes: &[u8]| survey::run(bytes, fuzz));

fn fuzz(bytes: &[u8]) {
    _ = wire::read(&mut &*bytes, 1 << 16);
    if let Ok(request) = decode_request(bytes) {
        // A host passes on what it has decoded.
        let again = encode(&request);
        assert_eq!(encode(&decode_request(&again).unwrap()), again);
        match request {
            Request::Commands(commands) => {
                play(&setup(), commands.into_iter().map(|(_, it)| (0, Action::Command(it))))
            }
            Request::Change(change) => consult(LOBBY.clone(), change),
            _ => {}
        }
    }
    match decode_news(bytes) {
        Ok(News::Lobby(lobby)) => consult(*lobby, Change::Observe),
        Ok(News::Begin(begin)) => play(&begin.plan.setup, []),
        Ok(News::Turns(_, turns)) => {
            play(&setup(), turns.into_iter().flat_map(|turn| turn.actions).map(|it| (it.player, it.action)))
        }
        _ => {}
    }
}

fn play(setup: &Setup, actions: impl IntoIterator<Item = (u8, Action)>) {
    let Ok(mut game) = lockstep::start(&MAP.scenario, setup, Some(0)) else { return };
    for (player, action) in actions {
        _ = (lockstep::apply(&mut game, player, action), game.step());
    }
    _ = (game.step(), lockstep::take_outgoing(&mut game));
}

fn consult(mut lobby: Lobby, change: Change) {
    _ = [0, 1].map(|member| lobby.change(MemberId(member), change));
    _ = (lobby.obstacle(), lobby.slots(1), lobby.is_stand_in_agreed());
}

fn setup() -> Setup {
    let mut options = Options::default();
    options.slots = vec![Slot::new(0, Occupant::Person), Slot::new(1, Occupant::Person)];
    Setup::of(&options)
}

fn lobby() -> Lobby {
    let seats = internal::seats(&MAP.scenario).unwrap();
    let rows = seats.iter().enumerate().map(|(place, seat)| Row::new(place, seat));
    let mut lobby = Lobby { rows: rows.collect(), most_observers: 1, ..Lobby::default() };
    for id in 0..2 {
        let member = Member {
            id: MemberId(id),
            name: format!("Person {id}"),
            is_host: id == 0,
            standing: Standing::Matched,
            is_ready: false,
            accepts_stand_in: false,
            ping_milliseconds: 0,
        };
        lobby.admit(member, false).unwrap();
    }
    lobby
}

fn own_messages() -> Vec<Vec<u8>> {
    let changes =
        [Change::Sit(1), Change::Team(0, 1), Change::Colour(0, 3), Change::Hold(1, Holder::Computer)];
    let hello = Hello { name: "Ann".into(), observes: false, password: None, ticket: None };
    let requests = (commands().into_iter().map(|command| Request::Commands(vec![(Serial(0, 0), command)])))
        .chain(changes.map(Request::Change))
        .chain([Request::Hello(hello), Request::Save("a".into()), Request::Fetch(1)]);
    let stamp = |command| Stamped { player: 1, serial: None, action: Action::Command(command) };
    let plan = Plan { game: Random([0; 32]), setup: setup() };
    let news = [
        News::Turns(
            0,
            vec![Turn { actions: commands().into_iter().map(stamp).collect(), ..Turn::default() }],
        ),
        News::Begin(Box::new(Begin { plan, player: Some(0), turns: 0, live_from: 0, speed: Some(1.0) })),
        News::Lobby(Box::new(LOBBY.clone())),
        News::Line(Line::notice("a")),
        News::End(Ending::Refused("a".into())),
    ];
    requests.map(|request| encode(&request)).chain(news.iter().map(encode)).collect()
}
