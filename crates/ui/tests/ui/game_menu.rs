use egui::{Context, Event, Key, Modifiers};
use muster_game::{Game, internal};
use muster_ui::outcome::{self, Next};
use muster_ui::{GameChoice, GameMenu, Quality, Settings};
use tempfile::TempDir;

use crate::fixtures::run;
use crate::screen::{App, Screen};

struct Menu {
    menu: GameMenu,
    settings: Settings,
    choices: Vec<GameChoice>,
}

impl App for Menu {
    fn draw(&mut self, ctx: &Context) {
        self.choices.extend(self.menu.show(
            ctx,
            "|cffff0000Moor|r: 2/3",
            &["natives: Conjure".into()],
            &mut self.settings,
            None,
        ));
    }
}

fn open(home: &TempDir) -> Screen<Menu> {
    let mut menu = GameMenu::default();
    menu.open();
    Screen::new(Menu { menu, settings: Settings::load_from(home.path()).0, choices: Vec::new() })
}

#[test]
fn a_save_gets_a_free_name_and_overwrites_only_when_confirmed() {
    let home = TempDir::new().unwrap();
    let mut screen = open(&home);
    let [taken, free] =
        ["Moor 2 3 1.save", "Moor 2 3 2.save"].map(|name| screen.app.settings.saves().join(name));
    std::fs::write(&taken, "").unwrap();
    screen.click("Save");
    screen.press(Key::Enter);
    assert_eq!(std::mem::take(&mut screen.app.choices), [GameChoice::Save(free)]);
    assert!(!screen.app.menu.is_open());

    screen.app.menu.open();
    screen.settle();
    screen.click("Save");
    for name in ["../out", "a\\b", " ", "nul", ".hidden"] {
        screen.type_over(name);
        screen.press(Key::Enter);
        screen.click("Save");
        assert_eq!(screen.app.choices, [], "{name}");
    }
    screen.type_over("Moor 2 3 1");
    screen.press(Key::Enter);
    screen.press(Key::Escape);
    assert!(screen.app.choices.is_empty() && screen.shows("Save the game"));
    screen.click("Save");
    screen.click("Overwrite");
    assert_eq!(screen.app.choices, [GameChoice::Save(taken)]);
}

#[test]
fn escape_goes_back_and_then_closes_but_not_as_it_opens() {
    let home = TempDir::new().unwrap();
    let mut screen = open(&home);
    screen.click("What is not modelled");
    assert!(screen.shows("Conjure"));
    screen.press(Key::Escape);
    assert!(screen.shows("Return to the game"));
    screen.press(Key::Escape);
    assert!(!screen.app.menu.is_open() && screen.texts.is_empty());
    screen.app.menu.open();
    screen.frame(vec![Event::Key {
        key: Key::Escape,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::NONE,
    }]);
    assert!(screen.app.menu.is_open());
}

#[test]
fn leaving_asks_first() {
    let home = TempDir::new().unwrap();
    let mut screen = open(&home);
    screen.click("Restart");
    screen.click("Cancel");
    screen.click("Leave for the main menu");
    assert_eq!(screen.app.choices, []);
    screen.click("Leave");
    assert_eq!(screen.app.choices, [GameChoice::Leave]);
}

#[test]
fn settings_are_saved_as_they_change() {
    let home = TempDir::new().unwrap();
    let mut screen = open(&home);
    screen.click("Settings");
    screen.click("Low");
    screen.click("Full screen");
    let saved = Settings::load_from(home.path()).0;
    assert_eq!((saved.quality, saved.fullscreen), (Quality::Low, true));
}

struct Ending(Game, Option<Next>);

impl App for Ending {
    fn draw(&mut self, ctx: &Context) {
        self.1 = outcome::show(
            ctx,
            internal::world(&self.0),
            internal::scripts(&self.0).local_player,
            3725.0,
            true,
        )
        .or(self.1);
    }
}

#[test]
fn the_outcome_is_the_local_players() {
    for (ending, title) in [
        ("call RemovePlayer(Player(0), PLAYER_GAME_RESULT_VICTORY)", "Victory"),
        ("call RemovePlayer(Player(0), PLAYER_GAME_RESULT_DEFEAT)", "Defeat"),
        ("call RemovePlayer(Player(1), PLAYER_GAME_RESULT_VICTORY)", "Game over"),
    ] {
        let game =
            run("", &format!("call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 4321)\n{ending}"));
        let mut screen = Screen::new(Ending(game, None));
        assert!(screen.shows(title) && screen.shows("1:02:05") && screen.shows("4321"), "{title}");
        screen.click("Play again");
        assert_eq!(screen.app.1, Some(Next::Restart));
    }
}
