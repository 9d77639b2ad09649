//! The menu within a game.

use std::path::PathBuf;

use egui::{Context, Rect, vec2};

use super::preferences::SettingsPage;
use super::saves::{LoadPage, SavePage};
use super::{Exit, controls};
use crate::theme::{DIM, Emphasis, GOOD, PARCHMENT};
use crate::{Settings, keys, sheet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameChoice {
    Save(PathBuf),
    Load(PathBuf),
    Restart,
    /// Or carry on. Only a game with peers needs it, since the menu does not stop that.
    Pause,
    /// For the main menu.
    Leave,
    Quit,
}

enum Page {
    First,
    Save(SavePage),
    /// Its list is read when it is first shown, since the settings say where the saves are.
    Load(Option<LoadPage>),
    Settings(Box<SettingsPage>),
    Controls,
    Unmodelled,
    Confirm(&'static str, GameChoice),
    Chosen(GameChoice),
}

#[derive(Default)]
pub struct GameMenu {
    page: Option<Page>,
    /// The key that opened the menu must not also close it.
    has_been_shown: bool,
    company: Company,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Company {
    #[default]
    Alone,
    Guest,
    Host,
}

impl Company {
    fn consequence(self, choice: &GameChoice) -> &'static str {
        match (self, choice) {
            (Self::Alone, _) => "Whatever you have not saved will be lost.",
            (Self::Guest, _) => "You give up your place, and the others play on.",
            (Self::Host, GameChoice::Quit) => "The game stops for everyone, and each player gets a save.",
            (Self::Host, _) => {
                "You give up your place. The others play on until you quit Muster or host again."
            }
        }
    }
}

impl GameMenu {
    /// For a game with peers.
    pub fn shared(is_host: bool) -> Self {
        Self { company: if is_host { Company::Host } else { Company::Guest }, ..Self::default() }
    }

    pub fn open(&mut self) {
        (self.page, self.has_been_shown) = (Some(Page::First), false);
    }

    pub fn open_load(&mut self) {
        (self.page, self.has_been_shown) = (Some(Page::Load(None)), false);
    }

    pub fn close(&mut self) {
        self.page = None;
    }

    pub fn is_open(&self) -> bool {
        self.page.is_some()
    }

    /// Closes itself when it gives a choice. Settings that the player changes are saved.
    pub fn show(
        &mut self,
        ctx: &Context,
        title: &str,
        unmodelled: &[String],
        settings: &mut Settings,
        sound_note: Option<&str>,
    ) -> Option<GameChoice> {
        if self.is_open() && keys::take_escape(ctx) && self.has_been_shown {
            self.go_back();
        }
        self.has_been_shown = true;
        let exit = match self.page.as_mut()? {
            Page::First => {
                self.page = first_page(ctx, title, settings, self.company);
                return None;
            }
            Page::Save(page) => page.show(ctx).map(|exit| exit.map(GameChoice::Save)),
            Page::Load(page) => page
                .get_or_insert_with(|| LoadPage::new(settings.saves()))
                .show(ctx)
                .map(|exit| exit.map(GameChoice::Load)),
            Page::Settings(page) => page
                .show(ctx, settings, sound_note, Some("A change here applies from the next game."))
                .then_some(Exit::Back),
            Page::Controls => controls::show(ctx).then_some(Exit::Back),
            Page::Unmodelled => show_unmodelled(ctx, unmodelled).then_some(Exit::Back),
            Page::Confirm(verb, choice) => {
                let exit = confirm(ctx, &format!("{verb}?"), self.company.consequence(choice), verb);
                exit.map(|exit| exit.map(|()| choice.clone()))
            }
            Page::Chosen(choice) => Some(Exit::With(choice.clone())),
        };
        match exit? {
            Exit::Back => {
                self.go_back();
                None
            }
            Exit::With(choice) => {
                self.close();
                Some(choice)
            }
        }
    }

    fn go_back(&mut self) {
        let stays = match &mut self.page {
            None | Some(Page::First) => return self.close(),
            Some(Page::Save(page)) => page.stop_confirming(),
            Some(Page::Settings(page)) => page.stop_choosing(),
            Some(_) => false,
        };
        if !stays {
            self.page = Some(Page::First);
        }
    }
}

/// Gives the page to show next.
fn first_page(ctx: &Context, title: &str, settings: &Settings, company: Company) -> Option<Page> {
    let is_alone = company == Company::Alone;
    sheet::show(ctx, title, vec2(380.0, if is_alone { 526.0 } else { 481.0 }), |ui, parts| {
        let (room, mut top) = (parts.whole(), parts.body.top());
        let mut button = |text, gap: f32, emphasis| {
            let rect = Rect::from_x_y_ranges(room.x_range(), top + gap..=top + gap + 38.0);
            top = rect.bottom() + 7.0;
            sheet::button_in(ui, rect, text, emphasis, true)
        };
        let mut next =
            if button("Return to the game", 0.0, Emphasis::Primary) { None } else { Some(Page::First) };
        let save = if is_alone { "Save" } else { "Save for everyone" };
        let pages: [(&str, bool, f32, &dyn Fn() -> Page); 9] = [
            (save, true, 10.0, &|| Page::Save(SavePage::new(settings.saves(), title))),
            ("Load", is_alone, 0.0, &|| Page::Load(None)),
            ("Pause or carry on", !is_alone, 0.0, &|| Page::Chosen(GameChoice::Pause)),
            ("Settings", true, 10.0, &|| Page::Settings(Box::new(SettingsPage::new(settings)))),
            ("Controls", true, 0.0, &|| Page::Controls),
            ("What is not modelled", true, 0.0, &|| Page::Unmodelled),
            ("Restart", is_alone, 10.0, &|| Page::Confirm("Restart", GameChoice::Restart)),
            ("Leave for the main menu", true, if is_alone { 0.0 } else { 10.0 }, &|| {
                Page::Confirm("Leave", GameChoice::Leave)
            }),
            ("Quit Muster", true, 0.0, &|| Page::Confirm("Quit", GameChoice::Quit)),
        ];
        for (text, _, gap, page) in pages.into_iter().filter(|&(_, is_offered, ..)| is_offered) {
            if button(text, gap, Emphasis::Plain) {
                next = Some(page());
            }
        }
        next
    })
}

pub(super) fn confirm(ctx: &Context, title: &str, consequence: &str, verb: &str) -> Option<Exit<()>> {
    sheet::show(ctx, title, vec2(460.0, 210.0), |ui, parts| {
        sheet::within(ui, parts.body, |ui| {
            ui.vertical_centered(|ui| sheet::text(ui, consequence, 16.0, PARCHMENT))
        });
        let (cancels, agrees) = (parts.back(ui, "Cancel"), parts.action(ui, 0, verb, true));
        cancels.then_some(Exit::Back).or(agrees.then_some(Exit::With(())))
    })
}

/// True means back.
fn show_unmodelled(ctx: &Context, lines: &[String]) -> bool {
    sheet::show(ctx, "What is not modelled", vec2(720.0, 560.0), |ui, parts| {
        sheet::scrolling(ui, parts.body, "unmodelled", |ui| {
            match lines {
                [] => sheet::text(ui, "So far this game has used nothing that Muster lacks.", 16.0, GOOD),
                _ => sheet::text(
                    ui,
                    "This game has used these, which Muster lacks. It may not play as its maker meant.",
                    15.0,
                    DIM,
                ),
            }
            lines.iter().for_each(|line| sheet::text(ui, line, 15.0, PARCHMENT));
        });
        parts.back(ui, "Back")
    })
}
