//! The first page, which leaves most of the scene behind it in view.

use std::path::Path;

use egui::{Align, Align2, Color32, Context, Direction, Key, Painter, Pos2, Rect, Shape, Ui, pos2, vec2};

use super::study::Cover;
use crate::theme::{self, DIM, Emphasis, GOLD, PARCHMENT};
use crate::{keys, markup, sheet};

const WIDTH: f32 = 320.0;
const LEFT: f32 = 64.0;

#[derive(Clone, Copy)]
pub enum Pick {
    Play,
    Maps,
    Load,
    Replays,
    Settings,
    Controls,
    Quit,
    UseInstall,
}

/// `install` is one that was found and is not in use.
pub fn show(ctx: &Context, bundled: Option<&Cover>, install: Option<&Path>) -> Option<Pick> {
    let pick = sheet::cover(ctx, "front", 0, |ui, screen| {
        let dark = theme::INK.gamma_multiply(0.8);
        let (solid, fading) =
            screen.with_max_x(screen.left() + 660.0).split_left_right_at_x(screen.left() + 300.0);
        ui.painter().rect_filled(solid, 0, dark);
        ui.painter().add(Shape::gradient_rect(fading, Direction::LeftToRight, [dark, Color32::TRANSPARENT]));
        let top = pos2(screen.left() + LEFT + WIDTH / 2.0, (screen.center().y - 290.0).round());
        title(ui.painter(), top);
        let version = markup::job(concat!("Version ", env!("CARGO_PKG_VERSION")), 13.0, DIM);
        markup::paint_job(
            ui.painter(),
            screen.left_bottom() + vec2(14.0, -10.0),
            Align2::LEFT_BOTTOM,
            version,
        );
        let pick = buttons(ui, top + vec2(0.0, 176.0), bundled);
        install.is_some_and(|folder| offer(ui, screen, folder)).then_some(Pick::UseInstall).or(pick)
    });
    pick.or_else(|| (!ctx.egui_wants_keyboard_input() && keys::take(ctx, Key::Enter)).then_some(Pick::Play))
}

fn title(painter: &Painter, top: Pos2) {
    let mut job = markup::heading_job("MUSTER", theme::heading_font(70.0), GOLD);
    job.sections.iter_mut().for_each(|section| section.format.extra_letter_spacing = 3.0);
    let galley = painter.layout_job(job);
    let corner = Align2::CENTER_CENTER.anchor_size(top + vec2(0.0, 52.0), galley.size()).min;
    // Copies below it give the letters depth.
    for (depth, rgb) in [(5.0, 0x000000), (3.0, 0x4a2e0c), (2.0, 0x6e4614), (1.0, 0x94621c)] {
        painter.galley_with_override_text_color(corner + vec2(0.0, depth), galley.clone(), theme::hex(rgb));
    }
    painter.galley(corner, galley, GOLD);
    theme::paint_rule(painter, top + vec2(0.0, 100.0), WIDTH + 40.0);
    let tagline = markup::job("An engine for Warcraft III maps", 17.0, PARCHMENT);
    markup::paint_job(painter, top + vec2(0.0, 124.0), Align2::CENTER_CENTER, tagline);
}

fn buttons(ui: &mut Ui, top: Pos2, bundled: Option<&Cover>) -> Option<Pick> {
    let place = |down: f32, size| Align2::CENTER_TOP.anchor_size(top + vec2(0.0, down), size);
    let label = bundled.map_or("Play".to_owned(), |cover| format!("Play {}", cover.title));
    let mut pick = sheet::button_in(ui, place(0.0, vec2(WIDTH, 62.0)), &label, Emphasis::Primary, true)
        .then_some(Pick::Play);
    if let Some(cover) = bundled {
        let mut job = markup::wrapped(&cover.description, 14.0, PARCHMENT.lerp_to_gamma(DIM, 0.4), WIDTH);
        (job.halign, job.wrap.max_rows) = (Align::Center, 4);
        markup::paint_job(ui.painter(), top + vec2(0.0, 104.0), Align2::CENTER_CENTER, job);
    }
    let others = [
        ("Choose a map", Pick::Maps),
        ("Load a game", Pick::Load),
        ("Watch a replay", Pick::Replays),
        ("Settings", Pick::Settings),
        ("Controls", Pick::Controls),
        ("Quit", Pick::Quit),
    ];
    for (index, (text, its_pick)) in others.into_iter().enumerate() {
        let rect = place(150.0 + 50.0 * index as f32, vec2(WIDTH - 50.0, 42.0));
        pick = sheet::button_in(ui, rect, text, Emphasis::Plain, true).then_some(its_pick).or(pick);
    }
    pick
}

fn offer(ui: &mut Ui, screen: Rect, folder: &Path) -> bool {
    let rect = Align2::RIGHT_BOTTOM.align_size_within_rect(vec2(480.0, 68.0), screen.shrink(20.0));
    theme::paint_panel(ui.painter(), rect);
    let inner = rect.shrink(14.0);
    let lines = [
        ("Warcraft III was found on this computer.".to_owned(), 16.0, PARCHMENT, Align2::LEFT_TOP),
        (folder.display().to_string(), 13.0, DIM, Align2::LEFT_BOTTOM),
    ];
    for (text, size, colour, corner) in lines {
        markup::paint_job(
            ui.painter(),
            corner.pos_in_rect(&inner),
            corner,
            markup::clipped(&text, size, colour, inner.width() - 110.0),
        );
    }
    sheet::button_in(ui, inner.with_min_x(inner.right() - 100.0), "Use it", Emphasis::Plain, true)
}
