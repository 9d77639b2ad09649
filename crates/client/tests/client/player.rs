//! Plays through egui's input, as the window does, with no window and no GPU.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, pos2, vec2};
use muster_client::hud::Hotspot;
use muster_client::{App, Mixer, Note, Session, Settings, Start};
use muster_game::{Game, Inputs, Options, Scenario, internal};
use muster_rules::Rawcode;
use muster_sim::{Point, Unit, UnitId, World};

pub const SCREEN: egui::Vec2 = vec2(1280.0, 720.0);
const FRAME_SECONDS: f64 = 0.05;

pub struct Player {
    pub app: App,
    pub modifiers: Modifiers,
    /// What scripts have shown, and any warnings.
    pub messages: Vec<String>,
    seconds: f64,
    pub folder: tempfile::TempDir,
}

impl Player {
    /// `main` is the body of a script for the arena, whose camera starts on the origin.
    pub fn new(main: &str) -> Self {
        Self::with_functions("", main)
    }

    pub fn with_functions(functions: &str, main: &str) -> Self {
        Self::with_data(functions, main, &[])
    }

    /// `files` make up a folder of data.
    pub fn with_data(functions: &str, main: &str, files: &[(&str, Vec<u8>)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let data = folder.path().join("data");
        for (path, bytes) in files.iter().map(|(name, bytes)| (data.join(name), bytes)) {
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, bytes).unwrap();
        }
        let path = folder.path().join("scene.j");
        let script =
            format!("{functions}\nfunction main takes nothing returns nothing\n{main}\nendfunction\n");
        std::fs::write(&path, script).unwrap();
        let (mut inputs, options) = (Inputs::from_paths([path]), Options::default());
        inputs.data.extend(data.exists().then_some(data));
        let game = Game::start(&Scenario::load(&inputs).unwrap(), &options).unwrap();
        Self::starting(Start::Game(Box::new(game), inputs, options), folder)
    }

    /// `folder` is the user's own.
    pub fn starting(start: Start, folder: tempfile::TempDir) -> Self {
        let app = App::new(start, Settings::load_from(folder.path()).0, Vec::new(), Mixer::silent());
        let mut player = Self { app, modifiers: Modifiers::NONE, messages: Vec::new(), seconds: 1.0, folder };
        player.wait(0.2);
        player
    }

    pub fn frame(&mut self, mut events: Vec<Event>) {
        self.frame_after(FRAME_SECONDS, &mut events);
    }

    pub fn frame_after(&mut self, seconds: f64, events: &mut Vec<Event>) {
        self.seconds += seconds;
        events.insert(0, Event::ModifiersChanged(self.modifiers));
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, SCREEN));
        let input = RawInput {
            screen_rect,
            time: Some(self.seconds),
            events: std::mem::take(events),
            ..Default::default()
        };
        self.app.frame(input).0.textures.clear();
        let notes = self.app.take_notes().into_iter();
        self.messages.extend(notes.map(|(Note::Message(text) | Note::Warning(text))| text));
    }

    pub fn wait(&mut self, seconds: f64) {
        (0..(seconds / FRAME_SECONDS).round() as u32).for_each(|_| self.frame(Vec::new()));
    }

    pub fn session(&self) -> &Session {
        self.app.session().unwrap()
    }

    pub fn world(&self) -> &World {
        internal::world(self.session().game())
    }

    pub fn units(&self, kind: &[u8; 4]) -> Vec<UnitId> {
        self.world()
            .units
            .iter()
            .filter(|(_, it)| it.is_alive() && it.kind() == Rawcode::new(kind))
            .map(|(id, _)| id)
            .collect()
    }

    pub fn unit(&self, id: UnitId) -> &Unit {
        self.world().units.get(id).unwrap()
    }

    pub fn selection(&self) -> Vec<UnitId> {
        let mut selection = self.world().players[Default::default()].selection().to_vec();
        selection.sort();
        selection
    }

    pub fn at(&self, x: f32, y: f32) -> Pos2 {
        let [across, down] = self.session().on_screen(Point::new(x, y)).unwrap();
        pos2(across * SCREEN.x, down * SCREEN.y)
    }

    pub fn on(&self, id: UnitId) -> Pos2 {
        self.at(self.unit(id).position().x, self.unit(id).position().y) - vec2(0.0, 12.0)
    }

    pub fn hotspot(&self, hotspot: Hotspot) -> Pos2 {
        self.session().hud().rect_of(hotspot).unwrap_or_else(|| panic!("{hotspot:?} is not shown")).center()
    }

    pub fn camera(&self) -> Point {
        let target = internal::scripts(self.session().game())
            .presentation
            .camera
            .target(self.world(), self.world().now());
        Point::new(target.x, target.y)
    }

    fn button(&self, pos: Pos2, button: PointerButton, pressed: bool) -> Event {
        Event::PointerButton { pos, button, pressed, modifiers: self.modifiers }
    }

    /// All in one frame, as on a slow machine.
    pub fn drag(&mut self, button: PointerButton, from: Pos2, to: Pos2) {
        self.frame(vec![
            Event::PointerMoved(from),
            self.button(from, button, true),
            Event::PointerMoved(to),
            self.button(to, button, false),
        ]);
    }

    pub fn click(&mut self, place: Pos2) {
        self.drag(PointerButton::Primary, place, place);
    }

    pub fn right_click(&mut self, place: Pos2) {
        self.drag(PointerButton::Secondary, place, place);
    }

    pub fn select_all(&mut self) {
        self.drag(PointerButton::Primary, pos2(90.0, 60.0), pos2(1200.0, 530.0));
    }

    pub fn key_event(&self, key: Key, pressed: bool) -> Event {
        Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: self.modifiers }
    }

    pub fn press(&mut self, key: Key) {
        self.frame(vec![self.key_event(key, true), self.key_event(key, false)]);
    }

    pub fn holding(&mut self, modifiers: Modifiers, action: impl FnOnce(&mut Self)) {
        self.modifiers = modifiers;
        action(self);
        self.modifiers = Modifiers::NONE;
    }
}

/// A line of script that makes a unit.
pub fn unit(owner: u8, kind: &str, x: i32, y: i32) -> String {
    format!("set bj_lastCreatedUnit = CreateUnit(Player({owner}), '{kind}', {x}, {y}, 270)\n")
}
