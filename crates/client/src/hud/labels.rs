//! What floats over the world: life bars, the name under the pointer, scripts' text and the selection box.

use egui::{Align2, Color32, Mesh, Pos2, Rect, Stroke, StrokeKind, pos2, vec2};
use glam::Vec3;
use muster_script::presentation::Feature;
use muster_sim::{FogState, Point, UnitFlags, Widget};
use muster_ui::{markup, theme};

use super::Sheet;
use super::details::name;
use super::sheet::{TROUGH, filled_part, life_colour, vitals};
use crate::colours;
use crate::stage::ground::Heights;
use crate::stage::{Pickable, Targets};

/// Scripts measure text in a screen that is this high.
const SCRIPT_SCREEN_HEIGHT: f32 = 0.6;
const BAR_HEIGHT: f32 = 6.0;

fn project(sheet: &Sheet, point: Vec3) -> Option<Pos2> {
    let (share, screen) = (sheet.state.view.project(point)?, sheet.painter.clip_rect());
    Some(pos2(share.x * screen.width(), share.y * screen.height()))
}

fn top(sheet: &Sheet, pickable: &Pickable) -> Option<Pos2> {
    project(sheet, pickable.foot + Vec3::Z * (pickable.height + 24.0))
}

pub fn draw(sheet: &mut Sheet, targets: &Targets, heights: &Heights) {
    if !sheet.shown.cinematic.letterbox.is_on {
        let mut bars = Mesh::default();
        targets.iter().for_each(|pickable| _ = add_bars(sheet, &mut bars, pickable));
        sheet.painter.add(bars);
        sheet.state.hover.and_then(|widget| draw_name(sheet, targets.find(widget)?));
    }
    draw_text_tags(sheet, heights);
    if let Some(area) = sheet.state.drag.filter(|_| sheet.shown.interface.is_enabled(Feature::DragBox)) {
        let colour = colours::for_egui(colours::OWN);
        sheet.painter.rect(
            area,
            0,
            colour.gamma_multiply(0.08),
            Stroke::new(1.5, colour),
            StrokeKind::Middle,
        );
    }
}

/// They show for what is hurt, selected or pointed at.
fn add_bars(sheet: &Sheet, mesh: &mut Mesh, pickable: &Pickable) -> Option<()> {
    let (world, id) = (sheet.world, pickable.widget.unit()?);
    let unit = world.units.get(id).filter(|unit| !pickable.is_remembered && !unit.is_invulnerable())?;
    let (life, mana) = vitals(world, unit);
    let is_singled_out =
        sheet.state.hover == Some(pickable.widget) || world.players[sheet.player].selection().contains(&id);
    (is_singled_out || life < 0.995 || sheet.state.shows_all_bars).then_some(())?;
    let width = (pickable.radius * 0.95).clamp(32.0, 110.0).round();
    let rect = Rect::from_min_size(
        (top(sheet, pickable)? - vec2(width / 2.0, BAR_HEIGHT)).round(),
        vec2(width, BAR_HEIGHT),
    );
    let is_enemy = world.players.is_enemy(sheet.player, unit.owner());
    let mut add = |rect: Rect, share, colour| {
        mesh.add_colored_rect(rect, TROUGH);
        mesh.add_colored_rect(filled_part(rect.shrink(1.0), share), colour);
    };
    add(rect, life, if is_enemy { Color32::from_rgb(230, 56, 44) } else { life_colour(life) });
    let second = unit.construction_progress().map(|share| (share, theme::PARCHMENT));
    let mana = mana.filter(|_| is_singled_out || unit.hero().is_some()).map(|share| (share, theme::MANA));
    if let Some((share, colour)) = second.or(mana).filter(|_| !is_enemy) {
        add(rect.translate(vec2(0.0, BAR_HEIGHT - 1.0)).with_max_y(rect.bottom() + 4.0), share, colour);
    }
    Some(())
}

fn draw_name(sheet: &Sheet, pickable: &Pickable) -> Option<()> {
    let world = sheet.world;
    // What it is now would tell of what has happened under the fog.
    (world.fog_at(sheet.player, Point::new(pickable.foot.x, pickable.foot.y)) == FogState::Visible)
        .then_some(())?;
    let text = match pickable.widget {
        Widget::Unit(id) => {
            let unit = world
                .units
                .get(id)
                .filter(|unit| unit.owner() != sheet.player || unit.is(UnitFlags::STRUCTURE))?;
            let is_creep = unit.owner() == world.players.neutral_hostile() && !unit.is(UnitFlags::STRUCTURE);
            let level = if is_creep || unit.hero().is_some() {
                format!("|r, level {}", unit.level())
            } else {
                String::new()
            };
            format!("{}{level}", name(world, unit))
        }
        Widget::Item(id) => world
            .items
            .get(id)
            .map(|it| it.name.as_ref().unwrap_or(&world.rules.items.get(it.kind()).name).clone())?,
        Widget::Destructable(id) => {
            let (it, most) = world.destructables.get(id).map(|it| (it, it.max_life))?;
            format!(
                "{}|r  {:.0} / {most:.0}",
                world.rules.destructables.get(it.kind()).name,
                it.life().ceil()
            )
        }
    };
    markup::paint(
        &sheet.painter,
        top(sheet, pickable)? - vec2(0.0, 9.0),
        Align2::CENTER_BOTTOM,
        &text,
        14.0,
        theme::PARCHMENT,
    );
    Some(())
}

fn draw_text_tags(sheet: &Sheet, heights: &Heights) {
    let (world, screen) = (sheet.world, sheet.painter.clip_rect());
    let scale = screen.height() / SCRIPT_SCREEN_HEIGHT;
    for tag in sheet.shown.text_tags.alive(world.now()).filter(|tag| tag.is_shown && !tag.text.is_empty()) {
        let (point, age) = (Point::new(tag.position.x, tag.position.y), tag.age(sheet.time).max(0.0));
        let at = Vec3::new(point.x, point.y, heights.surface(&world.terrain, point) + tag.position.z);
        let Some(place) =
            project(sheet, at).filter(|_| world.fog_at(sheet.player, point) == FogState::Visible)
        else {
            continue;
        };
        let place = place + vec2(tag.velocity.x, -tag.velocity.y) * age * scale;
        let fading = if tag.is_permanent {
            1.0
        } else {
            (tag.lifespan - age) / (tag.lifespan - tag.fade_age).max(0.001)
        };
        if screen.expand(300.0).contains(place) && tag.size > 0.0 {
            // Maps often leave the alpha at zero, which the original ignores.
            let colour = Color32::from_rgb(tag.colour.red, tag.colour.green, tag.colour.blue)
                .gamma_multiply(fading.clamp(0.0, 1.0));
            markup::paint(
                &sheet.painter,
                place,
                Align2::LEFT_BOTTOM,
                &tag.text,
                (tag.size * scale * 0.62).clamp(9.0, 64.0).round(),
                colour,
            );
        }
    }
}
