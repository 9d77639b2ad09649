//! What the menu says about the chosen map.

use egui::{Align2, Color32, Rect, Ui, Vec2, vec2};
use muster_game::Stage;

use super::study::{Cover, Study, Trial};
use crate::sheet;
use crate::theme::{self, BAD, DIM, GOLD, GOOD, PARCHMENT};

const PREVIEW_SIDE: f32 = 248.0;
/// Of each list. Laying out thousands of names would slow the menu.
const MOST_NAMES: usize = 300;
const MOST_WARNINGS: usize = 12;

pub fn show(ui: &mut Ui, rect: Rect, study: &Study) {
    let cover = study.cover.value();
    let file = match &study.inputs.stage {
        Stage::Map(path) => path.to_string_lossy().rsplit(['/', '\\']).next().unwrap_or_default().to_owned(),
        _ => String::new(),
    };
    let title = cover.map(|cover| cover.title.trim()).filter(|title| !title.is_empty()).unwrap_or(&file);
    sheet::heading(ui, rect.min + vec2(0.0, 15.0), Align2::LEFT_CENTER, title, 22.0, rect.width());
    let well = Rect::from_min_size(rect.min + vec2(0.0, 38.0), Vec2::splat(PREVIEW_SIDE));
    preview(ui, well, study);
    if let Some(cover) = cover {
        let beside = Rect::from_x_y_ranges(well.right() + 16.0..=rect.right(), well.y_range());
        sheet::scrolling(ui, beside, ("cover", &file), |ui| describe(ui, cover));
    }
    sheet::scrolling(ui, rect.with_min_y(well.bottom() + 10.0), ("gaps", &file), |ui| {
        match (study.problem(), study.trial()) {
            (Some(problem), _) => {
                sheet::section(ui, "This map cannot be played");
                sheet::text(ui, problem, 14.0, BAD);
            }
            (None, Some(trial)) => gaps(ui, trial),
            (None, None) => {
                ui.horizontal(|ui| {
                    ui.add(egui::Spinner::new().color(GOLD));
                    sheet::text(ui, "Trying the map out…", 15.0, DIM);
                });
            }
        }
    });
}

pub fn preview(ui: &Ui, well: Rect, study: &Study) {
    theme::paint_slot(ui.painter(), well);
    match &study.preview {
        Some(texture) => {
            let size =
                texture.resolution_vec2() * (well.width() - 6.0) / texture.resolution_vec2().max_elem();
            ui.painter().image(
                texture.id(),
                Rect::from_center_size(well.center(), size),
                crate::WHOLE_TEXTURE,
                Color32::WHITE,
            );
        }
        None if study.is_busy() => {}
        None => sheet::placeholder(ui, well, "No preview"),
    }
}

fn describe(ui: &mut Ui, cover: &Cover) {
    let kind = if cover.is_melee { "Melee" } else { "Scenario" };
    let kind = format!("{kind}, {} × {}", cover.size[0], cover.size[1]);
    ui.spacing_mut().item_spacing.y = 3.0;
    for (label, value) in [("Author", &cover.author), ("Players", &cover.suggested_players), ("Map", &kind)] {
        if !value.trim().is_empty() {
            ui.horizontal_top(|ui| {
                let (place, _) = ui.allocate_exact_size(vec2(56.0, 17.0), egui::Sense::hover());
                sheet::within(ui, place, |ui| sheet::text(ui, label, 15.0, DIM));
                sheet::text(ui, value.trim(), 15.0, PARCHMENT);
            });
        }
    }
    ui.add_space(8.0);
    sheet::text(ui, cover.description.trim(), 15.0, PARCHMENT);
}

fn gaps(ui: &mut Ui, trial: &Trial) {
    sheet::section(ui, "Not modelled yet");
    if trial.unmodelled.lists().next().is_none() {
        sheet::text(ui, "Nothing was found in this map that Muster lacks.", 15.0, GOOD);
    }
    for (kind, names) in trial.unmodelled.lists() {
        let label = match kind {
            "natives" => "Script functions that do nothing",
            "abilities" => "Abilities that do nothing",
            "objects" => "Objects with guessed figures",
            _ => "Orders that are refused",
        };
        sheet::text(ui, &format!("{label} ({})", names.len()), 15.0, PARCHMENT);
        let more = if names.len() > MOST_NAMES { ", …" } else { "" };
        // A name may open a colour and never close it.
        sheet::text(ui, &(names[..names.len().min(MOST_NAMES)].join("|r, ") + more), 13.0, DIM);
    }
    if !trial.warnings.is_empty() {
        sheet::section(ui, &format!("Warnings ({})", trial.warnings.len()));
        trial.warnings.iter().take(MOST_WARNINGS).for_each(|warning| sheet::text(ui, warning, 13.0, DIM));
    }
}
