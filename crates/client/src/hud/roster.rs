//! The icons beside the view: heroes, the idle worker and control groups.

use egui::{Align2, Color32, Rect, Vec2, pos2, vec2};
use muster_rules::Classes;
use muster_sim::{PlayerId, Unit, UnitId, World};
use muster_ui::theme;

use super::details::name;
use super::tooltip::Tip;
use super::{Hotspot, Sheet};

const ICON: f32 = 50.0;
const MOST_HEROES: usize = 6;

fn own_units(world: &World, player: PlayerId, is_wanted: impl Fn(&Unit) -> bool) -> Vec<UnitId> {
    let is_wanted = |&id: &UnitId| {
        world.units.get(id).is_some_and(|it| it.is_on_map() && !it.is_illusion() && is_wanted(it))
    };
    world.players[player].units().filter(is_wanted).collect()
}

/// The dead ones too.
pub fn heroes(world: &World, player: PlayerId) -> Vec<UnitId> {
    own_units(world, player, |unit| unit.hero().is_some())
}

pub fn idle_workers(world: &World, player: PlayerId) -> Vec<UnitId> {
    let is_idle =
        |unit: &Unit| unit.is_alive() && unit.current_order().is_none() && world.work_of(unit).is_none();
    own_units(world, player, |unit| unit.stats().classes.contains(Classes::WORKER) && is_idle(unit))
}

/// Groups stand on the console, from `groups_left`.
pub fn draw(sheet: &mut Sheet, area: Rect, groups_left: f32) {
    let world = sheet.world;
    let with_unit = |id| Some((id, world.units.get(id)?));
    for (index, (id, unit)) in
        heroes(world, sheet.player).into_iter().filter_map(with_unit).take(MOST_HEROES).enumerate()
    {
        let rect =
            Rect::from_min_size(area.min + vec2(8.0, 10.0 + index as f32 * (ICON + 18.0)), Vec2::splat(ICON));
        sheet.painter.rect_filled(rect.expand(2.0), 2, theme::INK);
        sheet.unit_icon(
            rect,
            id,
            unit,
            if unit.is_alive() { Color32::WHITE } else { Color32::from_rgb(110, 60, 60) },
        );
        if unit.is_alive() {
            sheet.vital_bars(rect, unit);
        }
        let points = unit.hero().map_or(0, |hero| hero.skill_points);
        if points > 0 && unit.is_alive() && !world.skills_of(unit).is_empty() {
            sheet.outline(rect.expand(1.0), 2.5, theme::GOLD.gamma_multiply(0.4 + 0.6 * sheet.pulse()));
            sheet.badge(rect, Align2::RIGHT_BOTTOM, &format!("+{points}"), theme::GOLD);
        }
        sheet.hotspot(rect, Hotspot::Hero(id));
        let key = if index < 3 { format!("  |cffffcf52(F{})|r", index + 1) } else { String::new() };
        sheet.explain(rect, || {
            Tip::new(format!("{}|r{key}", name(world, unit)), "Click to select, and again to look.")
        });
    }
    let idle = idle_workers(world, sheet.player);
    if let Some((id, unit)) = idle.first().copied().and_then(with_unit) {
        let rect = Rect::from_min_size(pos2(area.left() + 8.0, area.bottom() - 50.0), Vec2::splat(42.0));
        sheet.painter.rect_filled(rect.expand(2.0), 2, theme::INK);
        sheet.unit_icon(rect, id, unit, Color32::WHITE);
        sheet.badge(rect, Align2::RIGHT_BOTTOM, &idle.len().to_string(), Color32::WHITE);
        sheet.hotspot(rect, Hotspot::IdleWorker);
        sheet.explain(rect, || Tip::new("Idle workers  |cffffcf52(F8)|r", "Click to find the next one."));
    }
    for (place, number) in (1..10).chain([0]).enumerate() {
        let living: Vec<_> = sheet.state.groups[number]
            .iter()
            .filter_map(|&id| with_unit(id))
            .filter(|(_, it)| it.is_alive() && world.players.controls(sheet.player, it.owner()))
            .collect();
        let Some(&(id, unit)) = living.first() else { continue };
        let rect = Rect::from_min_size(
            pos2(groups_left + 12.0 + 62.0 * place as f32, area.bottom() - 1.0),
            vec2(58.0, 28.0),
        );
        theme::paint_panel(&sheet.painter, rect);
        sheet.unit_icon(
            Rect::from_min_size(rect.min + vec2(15.0, 4.0), Vec2::splat(20.0)),
            id,
            unit,
            Color32::WHITE,
        );
        sheet.text(
            rect.left_center() + vec2(9.0, 0.0),
            Align2::CENTER_CENTER,
            &number.to_string(),
            13.0,
            theme::GOLD,
        );
        sheet.text(
            rect.right_center() - vec2(13.0, 0.0),
            Align2::CENTER_CENTER,
            &living.len().to_string(),
            12.0,
            theme::PARCHMENT,
        );
        sheet.hotspot(rect, Hotspot::Group(number));
    }
}
