//! The page that picks a map.

use std::path::{Path, PathBuf};

use egui::{Context, Key, Rect, Ui, vec2};
use muster_game::{MELEE_MAPS, Stage};

use super::browser::{self, Browser, ROW_HEIGHT};
use super::job::Job;
use super::study::Study;
use super::{Exit, details, install, places};
use crate::glyph::Glyph;
use crate::theme::Emphasis;
use crate::{Settings, keys, sheet};

const LIST_WIDTH: f32 = 400.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Bundled,
    Local,
    Install,
}

pub enum Then {
    Play,
    SetSlots,
}

pub struct MapPicker {
    pub data: Vec<PathBuf>,
    /// Then the lobby sets the slots.
    pub is_for_hosting: bool,
    tab: Tab,
    browser: Browser,
    installed: Option<Job<Vec<String>>>,
    chosen: Stage,
    /// Of `chosen`, or of an earlier choice until that has been read: one map at a time bounds the memory.
    study: Study,
    bundled_title: String,
}

impl MapPicker {
    pub fn new(settings: &Settings, data: Vec<PathBuf>, bundled_title: String) -> Self {
        Self {
            tab: if settings.map_folder.is_some() { Tab::Local } else { Tab::Bundled },
            browser: Browser::new(settings.map_folder.as_deref(), places::folders(&data), true),
            is_for_hosting: false,
            installed: None,
            chosen: Stage::Bundled,
            study: Study::start(Stage::Bundled, &data),
            bundled_title,
            data,
        }
    }

    /// Goes to a folder, or picks a map and goes to where it is.
    pub fn open(&mut self, path: &Path) {
        self.tab = Tab::Local;
        if path.is_dir() && !browser::is_map(path) {
            return self.browser.enter(path);
        }
        self.browser.enter(path.parent().unwrap_or(path));
        self.chosen = Stage::Map(path.to_owned());
    }

    /// Of the chosen map.
    pub fn study(&self) -> Option<&Study> {
        Some(&self.study).filter(|study| study.inputs.stage == self.chosen)
    }

    pub fn show(&mut self, ctx: &Context) -> Option<Exit<Then>> {
        self.study.advance(ctx);
        if self.study().is_none() && !self.study.is_busy() {
            self.study = Study::start(self.chosen.clone(), &self.data);
        }
        sheet::show(ctx, "Choose a map", vec2(1080.0, 672.0), |ui, parts| {
            let (left, right) = parts.body.split_left_right_at_x(parts.body.left() + LIST_WIDTH);
            self.tabs(ui, left);
            self.list(ui, left.with_min_y(left.top() + 38.0));
            let right = right.with_min_x(right.left() + 20.0);
            match self.study() {
                Some(study) => details::show(ui, right, study),
                None => sheet::placeholder(ui, right, "Reading the map…"),
            }
            let is_ready = self.study().is_some_and(|study| study.trial().is_some());
            let verb = if self.is_for_hosting { "Host" } else { "Play" };
            let exits = [
                (parts.back(ui, "Back"), Exit::Back),
                (
                    !self.is_for_hosting && parts.action(ui, 1, "Set slots", is_ready),
                    Exit::With(Then::SetSlots),
                ),
                (parts.action(ui, 0, verb, is_ready), Exit::With(Then::Play)),
                (
                    is_ready && !ctx.egui_wants_keyboard_input() && keys::take(ctx, Key::Enter),
                    Exit::With(Then::Play),
                ),
            ];
            exits.into_iter().find_map(|(is_taken, exit)| is_taken.then_some(exit))
        })
    }

    fn tabs(&mut self, ui: &mut Ui, rect: Rect) {
        let tabs = [(Tab::Bundled, "Bundled"), (Tab::Local, "This computer"), (Tab::Install, "Your install")];
        let width = (rect.width() + 4.0) / tabs.len() as f32;
        for (index, (tab, name)) in tabs.into_iter().enumerate() {
            let place =
                Rect::from_min_size(rect.min + vec2(width * index as f32, 0.0), vec2(width - 4.0, 32.0));
            if sheet::button_in(
                ui,
                place,
                name,
                if tab == self.tab { Emphasis::Chosen } else { Emphasis::Plain },
                true,
            ) {
                self.tab = tab;
            }
        }
    }

    fn list(&mut self, ui: &mut Ui, rect: Rect) {
        match self.tab {
            Tab::Bundled => sheet::list(ui, rect, "bundled", ROW_HEIGHT, 1 + MELEE_MAPS.len(), |ui, row| {
                let (label, stage) = match row.checked_sub(1).map(|index| &MELEE_MAPS[index]) {
                    Some(map) => (map.label, Stage::Map(map.path())),
                    None => (self.bundled_title.as_str(), Stage::Bundled),
                };
                if browser::named_row(ui, Glyph::Map, label, self.chosen == stage).clicked() {
                    self.chosen = stage;
                }
            }),
            Tab::Local => {
                let chosen = if let Stage::Map(path) = &self.chosen { Some(path.as_path()) } else { None };
                if let Some(path) = self.browser.show(ui, rect, chosen) {
                    self.chosen = Stage::Map(path);
                }
            }
            Tab::Install => self.installed(ui, rect),
        }
    }

    fn installed(&mut self, ui: &mut Ui, rect: Rect) {
        let data = self.data.clone();
        let found =
            self.installed.get_or_insert_with(|| Job::start(move || install::maps(&data))).poll(ui.ctx());
        let names = found.and_then(|found| found.as_deref().ok()).unwrap_or_default();
        sheet::list(ui, rect, "installed", ROW_HEIGHT, names.len(), |ui, index| {
            let (name, stage) = (&names[index], Stage::Map(PathBuf::from(&names[index])));
            let shown = name
                .get(..5)
                .filter(|start| start.eq_ignore_ascii_case("Maps\\"))
                .map_or(name.as_str(), |_| &name[5..]);
            if browser::named_row(ui, Glyph::Map, &shown.replace('\\', " / "), self.chosen == stage).clicked()
            {
                self.chosen = stage;
            }
        });
        let note = match found {
            _ if self.data.is_empty() => {
                "If you have Warcraft III, choose its folder under Settings. Its missions and maps are then listed here."
            }
            None => "Looking…",
            Some(Err(problem)) => problem,
            Some(Ok(names)) if names.is_empty() => "No maps were found in your game data.",
            Some(Ok(_)) => return,
        };
        sheet::placeholder(ui, rect, note);
    }
}
