//! The settings page.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use egui::{Align2, Context, Sense, Slider, Ui, vec2};

use super::browser::Browser;
use super::install::{self, Finding};
use super::job::Job;
use super::places;
use crate::settings::SCROLL_SPEEDS;
use crate::theme::{self, BAD, DIM, Emphasis, GOOD, PARCHMENT};
use crate::{Quality, Settings, markup, sheet};

const QUALITIES: [(Quality, &str); 3] =
    [(Quality::Automatic, "Automatic"), (Quality::Low, "Low"), (Quality::High, "High")];

pub struct SettingsPage {
    /// As last written.
    saved: Settings,
    problem: Option<String>,
    /// What the chosen install gives.
    current: Option<Job<String>>,
    found: Job<Vec<Finding>>,
    chooser: Option<Chooser>,
}

struct Chooser {
    browser: Browser,
    /// Of the folder that the player asked for.
    verdict: Option<(PathBuf, Job<String>)>,
}

fn examine(folder: &Path) -> Job<String> {
    let folder = folder.to_owned();
    Job::start(move || install::describe(&folder))
}

impl SettingsPage {
    pub fn new(settings: &Settings) -> Self {
        let (current, found) = (settings.install.as_deref().map(examine), Job::start(|| Ok(install::find())));
        Self { saved: settings.clone(), problem: None, current, found, chooser: None }
    }

    /// Whether there was a folder browser to close.
    pub fn stop_choosing(&mut self) -> bool {
        self.chooser.take().is_some()
    }

    /// Changes apply and are saved at once. `data_note` qualifies the choice of an install. True means back.
    pub fn show(
        &mut self,
        ctx: &Context,
        settings: &mut Settings,
        sound_note: Option<&str>,
        data_note: Option<&str>,
    ) -> bool {
        let goes_back = if self.chooser.is_some() {
            self.choose(ctx, settings);
            false
        } else {
            sheet::show(ctx, "Settings", vec2(900.0, 600.0), |ui, parts| {
                let (top, bottom) = parts.body.split_top_bottom_at_y(parts.body.top() + 256.0);
                let (left, right) = top.split_left_right_at_fraction(0.5);
                sheet::scrolling(ui, left.with_max_x(left.right() - 16.0), "sound", |ui| {
                    sound(ui, settings, sound_note)
                });
                sheet::within(ui, right.with_min_x(right.left() + 16.0), |ui| view(ui, settings));
                sheet::scrolling(ui, bottom, "data", |ui| self.game_data(ui, settings, data_note));
                if let Some(problem) = &self.problem {
                    sheet::within(ui, parts.footer.with_min_x(parts.footer.left() + 170.0), |ui| {
                        sheet::text(ui, problem, 14.0, BAD)
                    });
                }
                parts.back(ui, "Back")
            })
        };
        if settings.install != self.saved.install {
            self.current = settings.install.as_deref().map(examine);
        }
        // Not for each step of a slider's drag.
        if *settings != self.saved && !ctx.input(|input| input.pointer.any_down()) {
            (self.problem, self.saved) = (settings.save().err(), settings.clone());
        }
        goes_back
    }

    fn game_data(&mut self, ui: &mut Ui, settings: &mut Settings, note: Option<&str>) {
        sheet::section(ui, "Warcraft III");
        match (&settings.install, &mut self.current) {
            (Some(folder), Some(job)) => {
                sheet::text(ui, &folder.display().to_string(), 16.0, PARCHMENT);
                verdict(ui, job.poll(ui.ctx()));
            }
            _ => sheet::text(
                ui,
                "Muster is using its own units and art. With your copy of the game it uses the game's, and can open its missions.",
                15.0,
                PARCHMENT,
            ),
        }
        note.into_iter().for_each(|note| sheet::text(ui, note, 14.0, DIM));
        ui.horizontal(|ui| {
            if theme::button(ui, "Choose a folder…").clicked() {
                let mut places = places::folders(&[]);
                places.sort_by_key(|(name, _)| name != "Home");
                self.chooser = Some(Chooser {
                    browser: Browser::new(settings.install.as_deref(), places, false),
                    verdict: None,
                });
            }
            if settings.install.is_some() && theme::button(ui, "Stop using it").clicked() {
                settings.install = None;
            }
        });
        let Some(Ok(found)) = self.found.poll(ui.ctx()) else { return };
        if found.is_empty() && settings.install.is_none() {
            sheet::text(ui, "No install was found in the usual places.", 14.0, DIM);
        }
        let chosen = settings.install.clone();
        for (folder, description) in found.iter().filter(|(folder, _)| Some(folder) != chosen.as_ref()) {
            ui.horizontal(|ui| match description {
                Ok(_) if theme::button(ui, "Use it").clicked() => settings.install = Some(folder.clone()),
                Ok(_) => sheet::text(ui, &format!("Found in {}", folder.display()), 15.0, PARCHMENT),
                Err(problem) => sheet::text(ui, problem, 14.0, BAD),
            });
        }
    }

    fn choose(&mut self, ctx: &Context, settings: &mut Settings) {
        let Some(Chooser { browser, verdict: asked }) = &mut self.chooser else { return };
        let is_done = sheet::show(ctx, "Where is Warcraft III?", vec2(720.0, 600.0), |ui, parts| {
            let (list, note) = parts.body.split_top_bottom_at_y(parts.body.bottom() - 62.0);
            browser.show(ui, list, None);
            asked.take_if(|(folder, _)| folder != browser.folder());
            sheet::scrolling(ui, note.with_min_y(note.top() + 8.0), "verdict", |ui| match asked {
                Some((_, job)) => verdict(ui, job.poll(ctx)),
                None => sheet::text(
                    ui,
                    "Open the folder that has War3.mpq (patch 1.29 or older), or one of extracted tables.",
                    14.0,
                    DIM,
                ),
            });
            if parts.action(ui, 0, "Use this folder", true) {
                *asked = Some((browser.folder().to_owned(), examine(browser.folder())));
            }
            let accepted = asked.take_if(|(_, job)| job.value().is_some()).map(|(folder, _)| folder);
            let is_done = parts.back(ui, "Cancel") || accepted.is_some();
            settings.install = accepted.or(settings.install.take());
            is_done
        });
        self.chooser.take_if(|_| is_done);
    }
}

fn verdict(ui: &mut Ui, result: Option<&Result<String, String>>) {
    match result {
        None => sheet::text(ui, "Looking…", 14.0, DIM),
        Some(Ok(description)) => {
            let (found, warnings) = description.split_once('\n').unwrap_or((description, ""));
            sheet::text(ui, found, 14.0, GOOD);
            warnings.lines().for_each(|warning| sheet::text(ui, warning, 13.0, DIM));
        }
        Some(Err(problem)) => sheet::text(ui, problem, 14.0, BAD),
    }
}

fn sound(ui: &mut Ui, settings: &mut Settings, note: Option<&str>) {
    sheet::section(ui, "Sound");
    slider(ui, "Volume", &mut settings.master_volume, 0.0..=1.0);
    slider(ui, "Effects", &mut settings.effects_volume, 0.0..=1.0);
    slider(ui, "Music", &mut settings.music_volume, 0.0..=1.0);
    note.into_iter().for_each(|note| sheet::text(ui, note, 14.0, DIM));
}

fn view(ui: &mut Ui, settings: &mut Settings) {
    sheet::section(ui, "Display");
    labelled(ui, "Quality", |ui| {
        for (quality, name) in QUALITIES {
            let emphasis = if quality == settings.quality { Emphasis::Chosen } else { Emphasis::Plain };
            if theme::sized_button(ui, name, vec2(96.0, 28.0), emphasis).clicked() {
                settings.quality = quality;
            }
        }
    });
    theme::checkbox(ui, &mut settings.fullscreen, "Full screen");
    theme::checkbox(ui, &mut settings.always_show_bars, "Always show life bars");
    ui.add_space(6.0);
    sheet::section(ui, "Camera");
    slider(ui, "Speed", &mut settings.scroll_speed, SCROLL_SPEEDS);
    theme::checkbox(ui, &mut settings.edge_scroll, "Scroll at the screen's edges");
}

fn labelled(ui: &mut Ui, label: &str, content: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(76.0, 28.0), Sense::hover());
        markup::paint_job(
            ui.painter(),
            rect.left_center(),
            Align2::LEFT_CENTER,
            markup::job(label, 16.0, PARCHMENT),
        );
        content(ui);
    });
}

fn slider(ui: &mut Ui, label: &str, value: &mut f32, range: RangeInclusive<f32>) {
    labelled(ui, label, |ui| {
        ui.spacing_mut().slider_width = 250.0;
        ui.add(Slider::new(value, range).show_value(false));
        sheet::text(ui, &format!("{:.0}%", *value * 100.0), 15.0, DIM);
    });
}
