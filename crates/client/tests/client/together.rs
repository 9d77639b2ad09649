//! Two windows in one game, over loopback.

use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers};
use muster_client::Start;
use muster_client::hud::Hotspot;
use muster_formats::write::MapBuilder;
use muster_game::{Inputs, Options};
use muster_net::lobby::Change;
use muster_net::{Guest, Home, Host, Hosting, Peer, Phase, Rules, Speed};
use muster_sim::Point;

use crate::player::Player;

const SCRIPT: &str = r#"
function Said takes nothing returns nothing
    call BJDebugMsg("heard " + GetEventPlayerChatString())
endfunction

function main takes nothing returns nothing
    local trigger said = CreateTrigger()
    call TriggerRegisterPlayerChatEvent(said, Player(1), "", false)
    call TriggerAddAction(said, function Said)
    call CreateUnit(Player(0), 'hhou', 3000, 3000, 270)
    call CreateUnit(Player(1), 'hfoo', 0, 0, 270)
    call SetCameraPosition(0, 0)
endfunction
"#;

/// The host, a guest and an observer.
struct Party([Player; 3]);

impl Party {
    fn new() -> Self {
        let [own, guest, observer] = [(); 3].map(|()| tempfile::tempdir().unwrap());
        let map = own.path().join("map");
        MapBuilder::new("Yard", 64, 64).file("war3map.j", SCRIPT).write_folder(&map).unwrap();
        let rules = Rules { speed: Speed::Times(4.0), starts_with: Some(2), ..Rules::default() };
        let (inputs, listen) = (Inputs::from_paths([map]), "127.0.0.1:0".into());
        let hosting = Hosting { inputs, options: Options::default(), listen, rules };
        let (host, peer) = Host::open(hosting, Guest::new("", "Own", Home(own.path().into()))).unwrap();
        let address = host.listening().to_string();
        let join = |folder: tempfile::TempDir, observes| {
            let guest = Guest { observes, ..Guest::new(&address, "Guest", Home(folder.path().into())) };
            Player::starting(Start::Lobby(Box::new(Peer::join(guest)), None), folder)
        };
        let own = Player::starting(Start::Lobby(Box::new(peer), Some(host)), own);
        let mut party = Self([own, join(guest, false), join(observer, true)]);
        party.until(|all| all.iter().all(|it| it.app.peer().unwrap().lobby().is_some()));
        party.0[1].app.peer().unwrap().change(Change::Ready(true));
        party
            .until(|all| all.iter().all(|it| it.app.session().is_some_and(|it| !it.game().time().is_zero())));
        party
    }

    #[track_caller]
    fn until(&mut self, is_met: impl Fn(&[Player; 3]) -> bool) {
        let started = Instant::now();
        while !is_met(&self.0) {
            assert!(
                started.elapsed() < Duration::from_secs(120),
                "{:?}",
                self.0.each_ref().map(|it| &it.messages)
            );
            self.0.iter_mut().for_each(|player| player.frame(Vec::new()));
            std::thread::yield_now();
        }
    }
}

fn say(player: &mut Player, text: &str) {
    player.frame(vec![Event::Text(text.into())]);
    player.press(Key::Enter);
}

#[test]
fn clicks_show_at_once_and_take_effect_for_everyone() {
    let mut party = Party::new();
    let footman = party.0[1].units(b"hfoo")[0];
    let selection = |player: &Player| {
        Vec::from_iter(
            player.world().players.playable().flat_map(|id| player.world().players[id].selection().to_vec()),
        )
    };
    // All in one frame, so that the selection cannot have been to the host and back.
    let guest = &mut party.0[1];
    let (on, beside) = (guest.on(footman), guest.at(300.0, 0.0));
    let click = |pos, button| {
        [true, false].map(|pressed| Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE })
    };
    guest.frame(
        [click(on, egui::PointerButton::Primary), click(beside, egui::PointerButton::Secondary)].concat(),
    );
    assert!(guest.session().hud().rect_of(Hotspot::Portrait(footman)).is_some());
    party.until(|all| {
        all.iter().all(|it| it.unit(footman).position().is_within(40.0, Point::new(300.0, 0.0)))
    });
    assert!(party.0.iter().all(|player| selection(player) == [footman]));

    // The observer watches from the seat of a player who cannot see the footman.
    let observer = &mut party.0[2];
    observer.click(observer.on(footman));
    observer.frame(Vec::new());
    assert!(observer.session().hud().rect_of(Hotspot::Portrait(footman)).is_some());
    let checked = observer.session().game().time() + Duration::from_secs(8);
    party.until(|all| all.iter().all(|it| it.session().game().time() > checked));
    assert!(
        party
            .0
            .iter()
            .all(|it| it.app.peer().unwrap().phase() == Phase::Playing && selection(it) == [footman])
    );
}

#[test]
fn chat_pausing_and_saving_are_shared_and_a_host_that_quits_leaves_saves() {
    let mut party = Party::new();
    party.0[1].press(Key::F11);
    party.until(|all| all.iter().all(|it| it.app.peer().unwrap().status().paused_by.is_some()));
    let guest = &mut party.0[1];
    guest.holding(Modifiers::SHIFT, |guest| guest.press(Key::Enter));
    say(guest, "secret");
    guest.press(Key::Enter);
    say(guest, "hello");
    guest.press(Key::F5);
    let saves = |player: &Player| std::fs::read_dir(player.app.settings.saves()).unwrap().count();
    party.until(|all| all.iter().all(|it| it.messages.contains(&"heard hello".into()) && saves(it) == 1));
    let knows_secret = |player: &Player| player.messages.iter().any(|line| line.ends_with("secret"));
    assert_eq!(party.0.each_ref().map(knows_secret), [false, true, false]);

    let Party([own, mut guest, _]) = party;
    let (app, folder) = (own.app, own.folder);
    drop(app);
    assert_eq!(std::fs::read_dir(folder.path().join("saves")).unwrap().count(), 2);
    while guest.app.peer().unwrap().phase() != Phase::Ended {
        guest.frame(Vec::new());
    }
    assert_eq!(saves(&guest), 2);
}
