//! The menu before a game.

use std::path::{Path, PathBuf};

use egui::{Context, Key, vec2};
use muster_game::internal::{describe_save, is_save, replay};
use muster_game::{Inputs, Options, Stage};

use super::front::{self, Pick};
use super::install::{self, Finding};
use super::job::Job;
use super::maps::{MapPicker, Then};
use super::preferences::SettingsPage;
use super::saves::LoadPage;
use super::slots::{self, Lobby};
use super::study::{self, Cover};
use super::{Exit, controls};
use crate::theme::PARCHMENT;
use crate::{Settings, keys, sheet};

#[derive(Clone, Debug)]
pub enum Choice {
    Play(Inputs, Options),
    /// A save, and the data to give to `Game::resume`.
    Resume(PathBuf, Vec<PathBuf>),
    /// A replay, and the data to give to `Game::replay`.
    Watch(PathBuf, Vec<PathBuf>),
    Quit,
}

enum Page {
    Front,
    Maps,
    Slots(Lobby),
    Load(LoadPage),
    Replays(LoadPage),
    Settings(Box<SettingsPage>),
    Controls,
}

pub struct MainMenu {
    /// From the command line.
    given_data: Vec<PathBuf>,
    page: Page,
    /// Kept between visits to its page.
    picker: Option<MapPicker>,
    bundled: Job<Cover>,
    found: Job<Vec<Finding>>,
    errors: Vec<String>,
}

impl MainMenu {
    /// `data` is from the command line, and wins over the install in the settings.
    pub fn new(settings: &Settings, data: Vec<PathBuf>) -> Self {
        let looks = data.is_empty() && settings.install.is_none();
        let gone = settings.install.iter().filter(|folder| data.is_empty() && !folder.exists());
        let gone = gone.map(|folder| {
            format!("{}: your game data is no longer there. Muster uses its own until you choose another folder under Settings.", folder.display())
        });
        Self {
            errors: gone.collect(),
            given_data: data,
            page: Page::Front,
            picker: None,
            bundled: Cover::read(Inputs::new(Stage::Bundled)),
            found: if looks { Job::start(|| Ok(install::find())) } else { Job::Done(Ok(Vec::new())) },
        }
    }

    /// Shows an error until the player dismisses it.
    pub fn report(&mut self, error: String) {
        self.errors.push(error);
    }

    /// Settings that the player changes are saved.
    pub fn show(
        &mut self,
        ctx: &Context,
        settings: &mut Settings,
        sound_note: Option<&str>,
    ) -> Option<Choice> {
        self.bundled.poll(ctx);
        if let Some(error) = self.errors.first() {
            if show_error(ctx, error) {
                self.errors.remove(0);
            }
            return None;
        }
        if let Some(path) =
            ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()))
        {
            if is_save(&path) {
                return Some(self.resume(path, settings));
            }
            if replay::is_replay(&path) {
                return Some(self.watch(path, settings));
            }
            self.open(&path, settings);
        }
        if keys::take_escape(ctx) {
            self.go_back();
        }
        let exit = match &mut self.page {
            Page::Front => return self.front(ctx, settings),
            Page::Maps => self.maps(ctx, settings),
            Page::Slots(lobby) => match self.picker.as_ref().and_then(MapPicker::study) {
                Some(study) => lobby
                    .show(ctx, study)
                    .map(|exit| exit.map(|()| Choice::Play(study.inputs.clone(), lobby.options()))),
                None => Some(Exit::Back),
            },
            Page::Load(page) => page.show(ctx).map(|exit| exit.map(|path| self.resume(path, settings))),
            Page::Replays(page) => page.show(ctx).map(|exit| exit.map(|path| self.watch(path, settings))),
            Page::Settings(page) => {
                let note = (!self.given_data.is_empty())
                    .then_some("For this run, the data given with --data is used instead.");
                page.show(ctx, settings, sound_note, note).then_some(Exit::Back)
            }
            Page::Controls => controls::show(ctx).then_some(Exit::Back),
        };
        match exit? {
            Exit::Back => {
                self.go_back();
                None
            }
            Exit::With(choice) => Some(choice),
        }
    }

    /// Goes to the page of maps, with this map chosen or this folder open.
    pub fn open(&mut self, path: &Path, settings: &Settings) {
        self.picker(settings).open(path);
        self.page = Page::Maps;
    }

    fn go_back(&mut self) {
        if let Page::Settings(page) = &mut self.page
            && page.stop_choosing()
        {
            return;
        }
        self.page = if matches!(self.page, Page::Slots(_)) { Page::Maps } else { Page::Front };
    }

    fn data(&self, settings: &Settings) -> Vec<PathBuf> {
        match self.given_data.as_slice() {
            [] => settings.data().into_iter().filter(|folder| folder.exists()).collect(),
            given => given.to_vec(),
        }
    }

    /// A save plays with the data that it was made with, unless that has moved.
    fn resume(&self, path: PathBuf, settings: &Settings) -> Choice {
        let has_moved =
            describe_save(&path).is_ok_and(|(_, origin)| origin.data.iter().any(|folder| !folder.exists()));
        Choice::Resume(path, if has_moved { self.data(settings) } else { Vec::new() })
    }

    /// As does a replay.
    fn watch(&self, path: PathBuf, settings: &Settings) -> Choice {
        let has_moved =
            replay::describe(&path).is_ok_and(|it| it.origin.data.iter().any(|data| !data.exists()));
        Choice::Watch(path, if has_moved { self.data(settings) } else { Vec::new() })
    }

    fn picker(&mut self, settings: &Settings) -> &mut MapPicker {
        let data = self.data(settings);
        self.picker.take_if(|picker| picker.data != data);
        let title = self.bundled.value().map_or("The bundled map", |cover| &cover.title);
        self.picker.get_or_insert_with(|| MapPicker::new(settings, data, title.to_owned()))
    }

    fn front(&mut self, ctx: &Context, settings: &mut Settings) -> Option<Choice> {
        self.found.poll(ctx);
        let usable = self.found.value().into_iter().flatten().find(|(_, description)| description.is_ok());
        let offered = usable.map(|(folder, _)| folder.clone()).filter(|_| settings.install.is_none());
        match front::show(ctx, self.bundled.value(), offered.as_deref())? {
            Pick::Play => {
                return Some(Choice::Play(
                    study::inputs(Stage::Bundled, &self.data(settings)),
                    slots::fresh_options(),
                ));
            }
            Pick::Quit => return Some(Choice::Quit),
            Pick::Maps => self.page = Page::Maps,
            Pick::Load => self.page = Page::Load(LoadPage::new(settings.saves())),
            Pick::Replays => self.page = Page::Replays(LoadPage::of_replays(settings.replays())),
            Pick::Settings => self.page = Page::Settings(Box::new(SettingsPage::new(settings))),
            Pick::Controls => self.page = Page::Controls,
            Pick::UseInstall => {
                settings.install = offered;
                self.errors.extend(settings.save().err());
            }
        }
        None
    }

    fn maps(&mut self, ctx: &Context, settings: &mut Settings) -> Option<Exit<Choice>> {
        let picker = self.picker(settings);
        let Exit::With(then) = picker.show(ctx)? else { return Some(Exit::Back) };
        let study = picker.study()?;
        let (lobby, inputs) = (Lobby::new(study), study.inputs.clone());
        if let Stage::Map(path) = &inputs.stage
            // TOML holds only text.
            && path.to_str().is_some()
            && path.exists()
            && settings.map_folder.as_deref() != path.parent()
        {
            settings.map_folder = path.parent().map(Path::to_owned);
            self.errors.extend(settings.save().err());
        }
        match then {
            Then::Play => return Some(Exit::With(Choice::Play(inputs, lobby.options()))),
            Then::SetSlots => self.page = Page::Slots(lobby),
        }
        None
    }
}

/// True once it is dismissed.
fn show_error(ctx: &Context, error: &str) -> bool {
    let size = if error.len() > 400 { vec2(900.0, 560.0) } else { vec2(640.0, 280.0) };
    let is_clicked = sheet::show(ctx, "That did not work", size, |ui, parts| {
        sheet::scrolling(ui, parts.body, "error", |ui| sheet::text(ui, error, 16.0, PARCHMENT));
        parts.action(ui, 0, "OK", true)
    });
    is_clicked || keys::take_escape(ctx) || keys::take(ctx, Key::Enter)
}
