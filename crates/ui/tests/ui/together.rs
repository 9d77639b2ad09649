//! From the first page to a lobby, and the lobby itself, over loopback.

use std::time::Duration;

use egui::{Context, Event, Key};
use muster_game::{Difficulty, Race};
use muster_net::lobby::{Change, Holder, MemberId};
use muster_net::protocol::Laggard;
use muster_net::{Guest, Host, Peer, Phase};
use muster_ui::{Choice, LobbyPage, MainMenu, Settings, line_panels};
use tempfile::TempDir;

use crate::screen::{App, Screen};

struct Menu(MainMenu, Settings, Option<Choice>);

impl App for Menu {
    fn draw(&mut self, ctx: &Context) {
        self.2 = self.0.show(ctx, &mut self.1, None).or(self.2.take());
    }
}

fn menu(home: &TempDir) -> Screen<Menu> {
    let mut settings = Settings::load_from(home.path()).0;
    settings.map_folder = Some(home.path().to_owned());
    Screen::new(Menu(MainMenu::new(&settings, Vec::new()), settings, None))
}

/// The host's page, with a guest that the test plays.
struct Room {
    page: LobbyPage,
    own: Peer,
    guest: Peer,
}

impl App for Room {
    fn draw(&mut self, ctx: &Context) {
        [&mut self.own, &mut self.guest].into_iter().for_each(|peer| peer.poll(Duration::ZERO));
        self.page.show(ctx, &mut self.own);
    }
}

fn join_through_menu(home: &TempDir, address: &str) -> Guest {
    let mut screen = menu(home);
    screen.click("Join a game");
    screen.press(Key::Enter);
    assert!(screen.app.2.is_none());
    screen.type_over(address);
    screen.press(Key::Enter);
    let Some(Choice::Join(guest)) = screen.app.2.take() else { panic!("{:?}", screen.texts) };
    assert_eq!(Settings::load_from(home.path()).0.last_host.as_deref(), Some(address));
    guest
}

#[test]
fn a_game_is_hosted_joined_and_set_up_from_the_menu() {
    let [home, other_home] = [(); 2].map(|()| TempDir::new().unwrap());
    let mut map = muster_formats::write::MapBuilder::new("Yard", 32, 32);
    map.info.flags |= muster_formats::info::MapFlags::MELEE;
    map.info.players.push(muster_formats::info::Player { number: 2, ..Default::default() });
    let map = map.file("war3map.j", "function main takes nothing returns nothing\nendfunction");
    std::fs::write(home.path().join("yard.w3x"), map.packed().unwrap()).unwrap();

    let mut screen = menu(&home);
    screen.click("Host a game");
    screen.click(muster_net::DEFAULT_LISTEN);
    screen.type_over("127.0.0.1:0");
    screen.click("Choose a map");
    screen.wait_for("yard.w3x");
    screen.click("yard.w3x");
    screen.wait_until(|screen| screen.shows("Yard") && screen.shows("Not modelled yet"));
    screen.click("Host");
    let Some(Choice::Host(choice)) = screen.app.2.take() else { panic!("{:?}", screen.texts) };
    assert_eq!(choice.0.listen, "127.0.0.1:0");
    let (host, own) = Host::open(choice.0, choice.1).unwrap();

    let address = host.listening().to_string();
    let guest = Peer::join(Guest { name: "Ben".into(), ..join_through_menu(&other_home, &address) });
    let mut screen = Screen::new(Room { page: LobbyPage::new(host.addresses()), own, guest });
    screen.wait_for("Ben is not ready.");
    assert!(screen.shows(&address));
    screen.frame(vec![Event::Text("a |cffff0000 bar".into())]);
    screen.press(Key::Enter);
    screen.wait_for(": a |cffff0000 bar");
    screen.click("Open");
    screen.click("Computer (hard)");
    screen.app.guest.change(Change::Race(1, Some(Race::Undead)));
    screen.app.guest.change(Change::Ready(true));
    screen.wait_until(|screen| {
        screen.shows("Undead") && screen.shows("Computer (hard)") && !screen.shows("not ready")
    });
    screen.click("Start");
    screen.wait_until(|screen| screen.app.guest.phase() == Phase::Starting);
    let row = &screen.app.guest.lobby().unwrap().rows[2];
    assert_eq!((row.holder, row.difficulty), (Holder::Computer, Difficulty::Hard));
}

/// The panel of who lags, and the votes that it has given.
struct Lagging(Laggard, Vec<MemberId>);

impl App for Lagging {
    fn draw(&mut self, ctx: &Context) {
        self.1.extend(line_panels::lag(ctx, egui::pos2(576.0, 60.0), &[&self.0], Some(MemberId(1))));
    }
}

#[test]
fn a_player_votes_once_to_drop_and_only_when_the_host_allows() {
    let laggard = Laggard {
        member: MemberId(7),
        name: "Ben".into(),
        is_connected: true,
        seconds_behind: 3,
        is_awaited: true,
        seconds_left: Some(40),
        may_be_dropped: false,
        votes: Vec::new(),
        votes_needed: 2,
    };
    let mut screen = Screen::new(Lagging(laggard, Vec::new()));
    assert!(
        screen.shows("Is 3 s behind. Going on in 40 s.")
            && !screen.takes_pointer_at(egui::pos2(576.0, 400.0))
    );
    screen.click("Drop");
    screen.app.0.may_be_dropped = true;
    screen.click("Drop");
    screen.app.0.votes.push(MemberId(1));
    screen.settle();
    screen.click("Drop: 1 of 2");
    assert_eq!(screen.app.1, [MemberId(7)]);
}
