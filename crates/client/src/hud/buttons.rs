//! The command card and the inventory.

use std::f32::consts::TAU;

use egui::{Align2, Color32, Mesh, Rect, Vec2, vec2};
use muster_sim::{INVENTORY_SLOTS, PlayerState, Refusal, Time};
use muster_ui::glyph::Glyph;
use muster_ui::theme;

use super::tooltip::Tip;
use super::{Hotspot, Sheet};
use crate::card::{Action, Button};

const BUTTON: f32 = 50.0;
const SLOT: f32 = 41.0;
const GAP: f32 = 3.0;
pub const CARD_WIDTH: f32 = 4.0 * (BUTTON + GAP) + 15.0;
pub const INVENTORY_WIDTH: f32 = 2.0 * (SLOT + GAP) + 17.0;
/// Digits of the numpad.
pub const ITEM_KEYS: [u8; INVENTORY_SLOTS] = [7, 8, 4, 5, 1, 2];

fn cell(area: Rect, side: f32, columns: usize, column: usize, row: usize) -> Rect {
    let whole = vec2(columns as f32, 3.0) * (side + GAP) - Vec2::splat(GAP);
    let first = area.center() + vec2(0.0, 1.0) - whole / 2.0;
    Rect::from_min_size((first + vec2(column as f32, row as f32) * (side + GAP)).round(), Vec2::splat(side))
}

pub fn draw_card(sheet: &mut Sheet, area: Rect) {
    (0..12).for_each(|index| theme::paint_slot(&sheet.painter, cell(area, BUTTON, 4, index % 4, index / 4)));
    for button in sheet.state.card.buttons(sheet.world) {
        let [column, row] = button.place.unwrap_or_default().map(usize::from);
        draw(sheet, cell(area, BUTTON, 4, column, row), button);
    }
}

pub fn draw_inventory(sheet: &mut Sheet, area: Rect) {
    let inventory = sheet.state.card.inventory(sheet.world);
    for (slot, button) in inventory.into_iter().enumerate() {
        let rect = cell(area, SLOT, 2, slot % 2, slot / 2);
        theme::paint_slot(&sheet.painter, rect);
        match button {
            Some(button) if sheet.state.card.aiming() == Some(Action::CarryItem(slot)) => {
                sheet.hotspot(rect, Hotspot::Button(button.action));
                let held = sheet
                    .state
                    .pointer
                    .map_or(rect, |place| Rect::from_min_size(place + vec2(8.0, 8.0), rect.size() * 0.8));
                sheet.icon(held, &button.icon, Color32::from_white_alpha(200));
            }
            Some(button) => draw(sheet, rect, button),
            None => _ = sheet.hotspot(rect, Hotspot::Button(Action::UseItem(slot))),
        }
    }
}

fn draw(sheet: &mut Sheet, rect: Rect, mut button: Button) {
    super::captions::apply(sheet, &mut button);
    let is_hovered = sheet.hotspot(rect, Hotspot::Button(button.action));
    let face = if is_hovered && !button.is_passive && sheet.state.card.is_pressed(button.action) {
        rect.shrink(3.0)
    } else {
        rect.shrink(1.0)
    };
    let tint = match button.refusal {
        _ if button.is_unmodelled => Color32::from_gray(130),
        Some(Refusal::NoMana) => Color32::from_rgb(80, 110, 235),
        // What can be afforded soon stays lit, as in the original.
        None
        | Some(
            Refusal::CoolingDown
            | Refusal::NoGold
            | Refusal::NoLumber
            | Refusal::NoFood
            | Refusal::OutOfStock,
        ) => Color32::WHITE,
        Some(Refusal::Unavailable) if button.is_passive => Color32::WHITE,
        Some(_) => Color32::from_gray(85),
    };
    sheet.icon(face, &button.icon, tint);
    if button.cooldown_left > Time::ZERO {
        sweep(
            sheet,
            face,
            button.cooldown_left.seconds() / button.cooldown.max(button.cooldown_left).seconds(),
        );
        let left = format!("{:.0}", button.cooldown_left.seconds().ceil());
        muster_ui::markup::paint(
            &sheet.painter,
            face.center(),
            Align2::CENTER_CENTER,
            &left,
            17.0,
            Color32::WHITE,
        );
    }
    match () {
        () if button.is_engaged => sheet.outline(rect, 2.0, theme::GOOD),
        () if is_hovered && !button.is_passive => sheet.outline(rect, 2.0, theme::PARCHMENT),
        () if !button.is_passive => sheet.outline(rect, 1.0, theme::BRASS),
        () => {}
    }
    if let Some(is_on) = button.autocast {
        autocast(sheet, rect, is_on);
    }
    if let Some(key) = button.hotkey {
        sheet.badge(face.shrink(2.0), Align2::LEFT_TOP, &key.to_string(), theme::GOLD);
    }
    if let Some(count) = button.count {
        sheet.badge(face.shrink(1.0), Align2::RIGHT_BOTTOM, &count.to_string(), Color32::WHITE);
    }
    if button.is_unmodelled {
        sheet.badge(face.shrink(1.0), Align2::RIGHT_TOP, "!", theme::BAD);
    }
    if is_hovered {
        sheet.tip = Some(tip(sheet, &button));
    }
}

/// Where the line from the middle at `turns` clockwise from the top meets the edge.
fn on_edge(rect: Rect, turns: f32) -> egui::Pos2 {
    let way = vec2((TAU * turns).sin(), -(TAU * turns).cos());
    rect.center() + way / way.abs().max_elem() * rect.size() / 2.0
}

fn sweep(sheet: &Sheet, rect: Rect, share_left: f32) {
    let (mut mesh, start, shade) = (Mesh::default(), 1.0 - share_left, Color32::from_black_alpha(170));
    let corners = [0.125, 0.375, 0.625, 0.875, 1.0].into_iter().filter(|&turns| turns > start);
    mesh.colored_vertex(rect.center(), shade);
    [start].into_iter().chain(corners).for_each(|turns| mesh.colored_vertex(on_edge(rect, turns), shade));
    (2..mesh.vertices.len() as u32).for_each(|last| mesh.add_triangle(0, last - 1, last));
    sheet.painter.add(mesh);
}

/// Gold corners say that it can autocast, and a glow with running sparks that it does.
fn autocast(sheet: &Sheet, rect: Rect, is_on: bool) {
    if !is_on {
        for (corner, inwards) in [
            (rect.right_top(), vec2(-1.0, 1.0)),
            (rect.left_bottom(), vec2(1.0, -1.0)),
            (rect.right_bottom(), vec2(-1.0, -1.0)),
        ] {
            let points =
                vec![corner, corner + vec2(9.0 * inwards.x, 0.0), corner + vec2(0.0, 9.0 * inwards.y)];
            sheet.painter.add(egui::Shape::convex_polygon(points, theme::GOLD, egui::Stroke::NONE));
        }
        return;
    }
    sheet.outline(rect.expand(1.0), 8.0, theme::GOLD.gamma_multiply(0.2 + 0.15 * sheet.pulse()));
    sheet.outline(rect, 3.0, theme::GOLD);
    for spark in 0..24 {
        let (turns, fade) =
            ((sheet.seconds * 0.35).fract() as f32 + (spark % 4) as f32 / 4.0, (spark / 4) as f32);
        let colour = Color32::WHITE.gamma_multiply(1.0 - fade / 6.0);
        sheet.painter.circle_filled(
            on_edge(rect.shrink(1.5), turns - 0.012 * fade),
            2.6 - 0.25 * fade,
            colour,
        );
    }
}

fn tip(sheet: &Sheet, button: &Button) -> Tip {
    let key = match button.action {
        Action::Cancel => Some("Esc".to_owned()),
        Action::UseItem(slot) if !button.is_passive => ITEM_KEYS.get(slot).map(|key| format!("Numpad {key}")),
        _ => button.hotkey.map(String::from),
    };
    let title = key.map_or(button.name.clone(), |key| format!("{}|r  |cffffcf52({key})|r", button.name));
    let mut tip = Tip::new(title, sheet.world.rules.expand(&button.text));
    let (price, has) = (button.price, |state| sheet.world.players[sheet.player].state(state));
    let costs = [
        (Glyph::Gold, price.gold, has(PlayerState::Gold) >= price.gold),
        (Glyph::Lumber, price.lumber, has(PlayerState::Lumber) >= price.lumber),
        (Glyph::Food, price.food, button.refusal != Some(Refusal::NoFood)),
        (Glyph::ManaPotion, button.mana_cost, button.refusal != Some(Refusal::NoMana)),
        (
            Glyph::Hourglass,
            if button.count.is_none() { button.cooldown.seconds().round() as i32 } else { 0 },
            true,
        ),
    ];
    for (glyph, amount, is_met) in costs.into_iter().filter(|&(_, amount, _)| amount > 0) {
        tip.costs.push((glyph, amount.to_string(), if is_met { theme::GOLD } else { theme::BAD }));
    }
    if !button.missing.is_empty() {
        tip.notes.push((format!("Needs: {}", button.missing.join("|r, ")), theme::BAD));
    }
    if button.is_unmodelled {
        tip.notes.push(("Muster does not model this ability yet, so it has no effect.".into(), theme::BAD));
    }
    if let Some(is_on) = button.autocast {
        tip.notes.push((
            format!("Right-click to turn autocast {}.", if is_on { "off" } else { "on" }),
            theme::DIM,
        ));
    }
    if let Action::UseItem(_) = button.action {
        tip.notes.push(("Right-click to drop, give, sell or move it.".into(), theme::DIM));
    }
    tip
}
