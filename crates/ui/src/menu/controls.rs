//! The page that lists the controls.

use egui::{Align2, Context, Sense, Ui, vec2};

use crate::theme::{GOLD, PARCHMENT};
use crate::{markup, sheet};

type Group = (&'static str, &'static [(&'static str, &'static str)]);

const LEFT: [Group; 2] = [
    (
        "Selecting",
        &[
            ("Click, or drag a box", "Select units"),
            ("Double-click", "Select all of that kind in view"),
            ("Shift + click", "Add a unit, or drop it"),
            ("Tab", "Next kind in the selection"),
            ("Ctrl + number", "Make a group"),
            ("Number", "Select that group"),
            ("F1, F2, F3", "Heroes"),
            ("F8", "An idle worker"),
        ],
    ),
    (
        "Ordering",
        &[
            ("Right-click", "Move, attack or work, as fits"),
            ("A, then click", "Attack-move"),
            ("Shift + order", "Do it after the others"),
            ("A button's letter", "Use that command"),
            ("Right-click a spell", "Turn autocast on or off"),
            ("Number pad", "Use an item"),
            ("Escape", "Cancel"),
        ],
    ),
];
const RIGHT: [Group; 2] = [
    (
        "Looking",
        &[
            ("Arrows, screen edges", "Move the camera"),
            ("Middle-drag", "Drag the ground"),
            ("Wheel", "Zoom"),
            ("Click the minimap", "Look there"),
            ("Space", "Go to the last alert"),
            ("Backspace", "Go to your base"),
            ("Alt", "Show life bars"),
        ],
    ),
    (
        "The game",
        &[
            ("Enter", "Chat; with Shift, to allies"),
            ("F9", "Quests"),
            ("F10", "Menu"),
            ("F5, F7", "Quick-save, quick-load"),
            ("Pause or F11", "Pause"),
            ("+ and -", "Faster, slower"),
            ("Alt + Enter", "Full screen"),
        ],
    ),
];

/// True means back.
pub fn show(ctx: &Context) -> bool {
    sheet::show(ctx, "Controls", vec2(900.0, 600.0), |ui, parts| {
        let (left, right) = parts.body.split_left_right_at_fraction(0.5);
        sheet::within(ui, left.with_max_x(left.right() - 16.0), |ui| column(ui, &LEFT));
        sheet::within(ui, right.with_min_x(right.left() + 16.0), |ui| column(ui, &RIGHT));
        parts.back(ui, "Back")
    })
}

fn column(ui: &mut Ui, groups: &[Group]) {
    for (title, lines) in groups {
        sheet::section(ui, title);
        for (keys, effect) in *lines {
            let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 19.0), Sense::hover());
            for (text, indent, colour) in
                [(keys, 0.0, GOLD.lerp_to_gamma(PARCHMENT, 0.3)), (effect, 176.0, PARCHMENT)]
            {
                markup::paint_job(
                    ui.painter(),
                    rect.left_center() + vec2(indent, 0.0),
                    Align2::LEFT_CENTER,
                    markup::job(text, 16.0, colour),
                );
            }
        }
        ui.add_space(8.0);
    }
}
