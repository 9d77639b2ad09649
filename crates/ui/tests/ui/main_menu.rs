use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Context, Key, Modifiers, vec2};
use muster_formats::info::{self, MapFlags};
use muster_game::{Game, Inputs, Options, Stage, internal};
use muster_rules::Race;
use muster_sim::{Controller, SlotState};
use muster_ui::{Choice, MainMenu, Settings};
use tempfile::TempDir;

use crate::fixtures::{map, start, write};
use crate::screen::{App, Screen};

struct Menu {
    menu: MainMenu,
    settings: Settings,
    choice: Option<Choice>,
}

impl App for Menu {
    fn draw(&mut self, ctx: &Context) {
        self.choice = self.menu.show(ctx, &mut self.settings, Some("No device.")).or(self.choice.take());
    }
}

fn open(home: &TempDir, data: Vec<PathBuf>) -> Screen<Menu> {
    let mut settings = Settings::load_from(home.path()).0;
    settings.map_folder.get_or_insert(home.path().to_owned());
    Screen::new(Menu { menu: MainMenu::new(&settings, data), settings, choice: None })
}

fn played(screen: &mut Screen<Menu>) -> (Inputs, Options) {
    match screen.app.choice.take() {
        Some(Choice::Play(inputs, options)) => (inputs, options),
        other => panic!("{other:?}"),
    }
}

fn pick(screen: &mut Screen<Menu>, file: &str, title: &str) {
    screen.click(file);
    screen.wait_until(|screen| screen.shows(title) && screen.shows("Not modelled yet"));
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn enter_plays_the_bundled_map_with_a_fresh_seed() {
    let home = TempDir::new().unwrap();
    let mut screen = open(&home, Vec::new());
    screen.press_with(Modifiers::ALT, Key::Enter);
    assert!(screen.app.choice.is_none());
    let [first, second] = [(); 2].map(|()| {
        screen.press(Key::Enter);
        played(&mut screen)
    });
    assert_eq!(first.0.stage, Stage::Bundled);
    assert_ne!(first.1.seed, second.1.seed);
}

#[test]
fn a_local_map_is_described_played_alone_and_remembered() {
    let home = TempDir::new().unwrap();
    let never_run =
        "native Conjure takes nothing returns nothing\nnative Unused takes nothing returns nothing
        function Later takes nothing returns nothing\ncall Conjure()\nendfunction";
    let mut marsh = map(
        "|cff00ff00Marsh|r",
        never_run,
        "call UnitAddAbility(CreateUnit(Player(0), 'hzzz', 0, 0, 0), 'Azzz')",
    );
    marsh.info.description = "Wet underfoot.".into();
    let path = home.path().join("deep/marsh.w3x");
    write(&marsh, &path);
    let mut screen = open(&home, Vec::new());
    screen.click("Choose a map");
    screen.click("deep");
    pick(&mut screen, "marsh.w3x", "Marsh");
    for text in ["Wet underfoot.", "Conjure", "Azzz", "hzzz"] {
        assert!(screen.shows(text), "{text}");
    }
    assert!(!screen.shows("Unused"));
    screen.click("Play");
    let (inputs, options) = played(&mut screen);
    assert_eq!(inputs.stage, Stage::Map(path.clone()));
    let game = start(&inputs, &options);
    let players = &internal::world(&game).players;
    assert_eq!(
        [0, 1].map(|slot| players[players.get(slot).unwrap()].slot_state),
        [SlotState::Playing, SlotState::Empty]
    );
    assert_eq!(Settings::load_from(home.path()).0.map_folder.as_deref(), path.parent());
}

#[test]
fn a_dropped_file_that_cannot_be_played_says_why() {
    let home = TempDir::new().unwrap();
    let (junk, broken) = (home.path().join("junk.w3x"), home.path().join("broken.w3x"));
    fs::write(&junk, "no archive").unwrap();
    write(&map("Broken", "", "call Nowhere()"), &broken);
    let mut screen = open(&home, Vec::new());
    for (path, cause) in [(junk, "junk.w3x: "), (broken, "does not compile")] {
        screen.dropped.push(Arc::new(Dropped(path)));
        screen.wait_for(cause);
        assert!(screen.shows("This map cannot be played"));
        screen.click("Play");
        screen.press(Key::Enter);
        assert!(screen.app.choice.is_none());
    }
}

#[test]
fn the_slots_reach_the_game() {
    let home = TempDir::new().unwrap();
    let mut melee = map("Brawl", "", "");
    melee.info.flags = MapFlags::MELEE;
    melee.info.players.push(info::Player { number: 2, ..info::Player::default() });
    write(&melee, &home.path().join("brawl.w3x"));
    let mut screen = open(&home, Vec::new());
    screen.click("Choose a map");
    pick(&mut screen, "brawl.w3x", "Brawl");
    screen.click("Set slots");

    for (list, choice) in [
        ("Closed", "You"),
        ("Random", "Undead"),
        ("Team 3", "Team 2"),
        ("Teal", "Blue"),
        ("Computer", "Hard computer"),
    ] {
        screen.click(list);
        screen.click(choice);
    }
    screen.click("Play");
    let (inputs, options) = played(&mut screen);
    let game = start(&inputs, &options);
    let players = &internal::world(&game).players;
    let [first, ally, own] = [0, 1, 2].map(|slot| players.get(slot).unwrap());
    assert_eq!(internal::scripts(&game).local_player, own);
    assert_eq!(
        [first, ally, own].map(|id| players[id].controller),
        [Controller::None, Controller::Computer, Controller::User]
    );
    assert_eq!(internal::scripts(&game).setup.computers[&ally].difficulty, Some(2));
    assert_eq!((players[own].race, players[own].color, players[ally].color), (Race::Undead, 1, 2));
    assert!(!players.is_enemy(own, ally) && !players.is_enemy(ally, own));
}

#[test]
fn an_install_is_checked_remembered_and_its_missions_are_listed() {
    let home = TempDir::new().unwrap();
    let install = home.path().join("game");
    let mission = map("First Steps", "", "").packed().unwrap();
    let archive = map("", "", "")
        .file("TerrainArt\\Terrain.slk", "ID;P\nE\n")
        .file("Maps\\Campaign\\Human01.w3m", mission);
    write(&archive, &install.join("War3.mpq"));
    fs::create_dir_all(home.path().join("new/Data/data")).unwrap();
    let mut screen = open(&home, Vec::new());
    screen.click("Settings");
    assert!(screen.shows("No device."));
    screen.click("Choose a folder…");
    for (folder, verdict) in
        [("", "holds no game data"), ("new", "not supported"), ("game", "Found terrain, 1 map.")]
    {
        screen.click_at(screen.find("Up").center() + vec2(200.0, 0.0));
        screen.type_over(home.path().join(folder).to_str().unwrap());
        screen.press(Key::Enter);
        screen.click("Use this folder");
        screen.wait_for(verdict);
    }
    assert_eq!(Settings::load_from(home.path()).0.data(), std::slice::from_ref(&install));

    screen.press(Key::Escape);
    screen.click("Choose a map");
    screen.click("Your install");
    screen.wait_for("Human01");
    pick(&mut screen, "Campaign / Human01.w3m", "First Steps");
    screen.click("Play");
    let (inputs, options) = played(&mut screen);
    assert_eq!(start(&inputs, &options).title(), "First Steps");

    fs::remove_dir_all(install).unwrap();
    let mut screen = open(&home, Vec::new());
    assert!(screen.shows("no longer there"));
    screen.click("OK");
    screen.press(Key::Enter);
    assert_eq!(played(&mut screen).0.data, Vec::<PathBuf>::new());
}

#[test]
fn saves_are_listed_newest_first_and_a_damaged_one_cannot_be_loaded() {
    let home = TempDir::new().unwrap();
    let mut screen = open(&home, Vec::new());
    let saves = screen.app.settings.saves();
    write(&map("Moor", "", ""), &home.path().join("moor.w3x"));
    let mut game = start(&Inputs::from_paths([home.path().join("moor.w3x")]), &Options::default());
    game.save(saves.join("Early.save")).unwrap();
    let earlier = std::time::SystemTime::now() - std::time::Duration::from_secs(7300);
    fs::File::options().write(true).open(saves.join("Early.save")).unwrap().set_modified(earlier).unwrap();
    game.run_for(std::time::Duration::from_secs(65)).unwrap();
    game.save(saves.join("Late.save")).unwrap();
    fs::write(saves.join("Torn.save"), "MUSTSAVE").unwrap();

    screen.click("Load a game");
    screen.wait_for("Moor, at 1:05");
    assert!(screen.shows("2 hours ago") && screen.shows("is damaged"));
    assert!(screen.find("Late").top() < screen.find("Early").top());
    screen.click("Torn");
    screen.click("Load");
    assert!(screen.app.choice.is_none());
    screen.click("Late");
    screen.click("Load");
    let Some(Choice::Resume(path, data)) = screen.app.choice.take() else { panic!("nothing was loaded") };
    assert_eq!(Game::resume(path, &data, &Options::default()).unwrap().hash(), game.hash());
}
