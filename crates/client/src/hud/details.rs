//! The middle of the console: the portrait, and one unit's details or the whole selection.

use egui::{Align2, Color32, Pos2, Rect, Vec2, pos2, vec2};
use muster_rules::Attribute;
use muster_sim::{Nature, Unit, UnitFlags, UnitId};
use muster_ui::glyph::Glyph;
use muster_ui::theme;

use super::sheet::{life_colour, vitals};
use super::tooltip::Tip;
use super::{Hotspot, Sheet};
use crate::card::{Icon, Picture, product_icon};

const PORTRAIT: f32 = 96.0;
const MEMBER: f32 = 48.0;
const ATTRIBUTES: [(Attribute, &str); 3] = [
    (Attribute::Strength, "Strength"),
    (Attribute::Agility, "Agility"),
    (Attribute::Intelligence, "Intelligence"),
];

pub fn draw(sheet: &mut Sheet, area: Rect) {
    let (world, card) = (sheet.world, sheet.state.card);
    let Some((id, unit)) = card.leader(world).and_then(|id| Some((id, world.units.get(id)?))) else {
        let hint = "Click a unit or drag a box to select. Right-click to give an order.";
        sheet.text(
            area.center() + vec2(50.0, 0.0),
            Align2::CENTER_CENTER,
            hint,
            14.0,
            theme::DIM.gamma_multiply(0.7),
        );
        return;
    };
    draw_portrait(sheet, Rect::from_min_size(area.min + vec2(2.0, 1.0), Vec2::splat(PORTRAIT)), id, unit);
    let rest = area.with_min_x(area.left() + PORTRAIT + 18.0);
    match &card.members(world)[..] {
        [_] => draw_unit(sheet, rest, id, unit),
        members => draw_members(sheet, rest, members, unit),
    }
}

fn draw_portrait(sheet: &mut Sheet, rect: Rect, id: UnitId, unit: &Unit) {
    let world = sheet.world;
    sheet.unit_icon(rect, id, unit, Color32::WHITE);
    sheet.hotspot(rect, Hotspot::Portrait(id));
    let (life, mana) = vitals(world, unit);
    let life = (!unit.is_invulnerable() || unit.hero().is_some())
        .then(|| (life, unit.life().ceil(), world.max_life(unit), life_colour(life)));
    let mana = mana.map(|share| (share, unit.mana().floor(), world.max_mana(unit), theme::MANA));
    for (row, (share, now, most, colour)) in life.into_iter().chain(mana).enumerate() {
        let bar = Rect::from_min_size(
            rect.left_bottom() + vec2(0.0, 2.0 + 16.0 * row as f32),
            vec2(PORTRAIT, 15.0),
        );
        sheet.bar(bar, share, colour.gamma_multiply(0.55));
        sheet.text(
            bar.center(),
            Align2::CENTER_CENTER,
            &format!("{:.0} / {most:.0}", now.min(most)),
            12.0,
            Color32::WHITE,
        );
    }
}

pub fn name<'a>(world: &'a muster_sim::World, unit: &'a Unit) -> &'a str {
    unit.name.as_ref().unwrap_or(&world.rules.units.get(unit.kind()).name)
}

fn draw_members(sheet: &mut Sheet, area: Rect, members: &[UnitId], leader: &Unit) {
    let world = sheet.world;
    for (index, (id, unit)) in members.iter().filter_map(|&id| Some((id, world.units.get(id)?))).enumerate() {
        let place = area.min
            + vec2(4.0 + (index % 6) as f32 * (MEMBER + 10.0), 2.0 + (index / 6) as f32 * (MEMBER + 17.0));
        let (rect, is_focused) =
            (Rect::from_min_size(place, Vec2::splat(MEMBER)), unit.kind() == leader.kind());
        sheet.unit_icon(rect, id, unit, Color32::from_gray(if is_focused { 255 } else { 175 }));
        if is_focused {
            sheet.outline(rect.expand(1.0), 2.0, theme::GOLD);
        }
        sheet.vital_bars(rect, unit);
        sheet.hotspot(rect, Hotspot::Member(id));
        sheet.explain(rect, || {
            Tip::new(
                name(world, unit),
                "Click to pick it out, or Shift-click to leave it out. Tab moves to the next type.",
            )
        });
    }
}

fn draw_unit(sheet: &mut Sheet, area: Rect, id: UnitId, unit: &Unit) {
    let (world, owner) = (sheet.world, &sheet.world.players[unit.owner()]);
    let proper_name = unit.hero().map(|hero| hero.proper_name.as_str()).filter(|name| !name.is_empty());
    let title = sheet.clipped_text(
        area.min,
        Align2::LEFT_TOP,
        proper_name.unwrap_or(name(world, unit)),
        19.0,
        theme::GOLD,
        area.width() - 150.0,
    );
    if unit.owner() != sheet.player && !world.players.neutrals().contains(unit.owner()) {
        let colour = theme::team_text_colour(owner.color);
        sheet.clipped_text(
            title.right_center() + vec2(12.0, 1.0),
            Align2::LEFT_CENTER,
            &owner.name,
            14.0,
            colour,
            135.0,
        );
    }
    let is_open = !world.players.is_enemy(sheet.player, unit.owner());
    let bar = Rect::from_min_size(area.min + vec2(0.0, 26.0), vec2(area.width().min(420.0), 17.0));
    if let Some((share, label)) = progress(sheet, id, unit, is_open) {
        sheet.bar(bar, share, Color32::from_rgb(110, 78, 168));
        sheet.clipped_text(bar.center(), Align2::CENTER_CENTER, &label, 13.0, Color32::WHITE, bar.width());
    } else if unit.resources > 0 && world.can_see(sheet.player, id) {
        sheet.text(
            bar.left_center(),
            Align2::LEFT_CENTER,
            &format!("Gold left: {}", unit.resources),
            14.0,
            theme::PARCHMENT,
        );
    } else if unit.level() > 0 && !unit.is(UnitFlags::STRUCTURE) {
        sheet.text(
            bar.left_center(),
            Align2::LEFT_CENTER,
            &format!("Level {}", unit.level()),
            13.0,
            theme::DIM,
        );
    }
    let body = bar.left_bottom() + vec2(0.0, 8.0);
    if is_open && world.is_producing(id) {
        draw_queue(sheet, body, id);
    } else if !unit.is_unfinished() {
        draw_numbers(sheet, body, unit);
        draw_buffs(sheet, pos2(area.left(), area.bottom() - 25.0), area.width(), unit);
    }
}

fn progress(sheet: &Sheet, id: UnitId, unit: &Unit, is_open: bool) -> Option<(f32, String)> {
    let world = sheet.world;
    if let Some(hero) = unit.hero() {
        let [from, to] =
            [0, 1].map(|more| world.experience_for_level(hero.level().saturating_add(more)) as f32);
        let share = if is_open { (hero.experience() as f32 - from) / (to - from) } else { 0.0 };
        return Some((share, format!("Level {} {}", hero.level(), name(world, unit))));
    }
    is_open.then_some(())?;
    if let Some(entry) = world.production_queue(id).first() {
        let what = world.rules.object_name(entry.id).unwrap_or_default();
        let wait = if entry.has_started {
            format!("{:.0} s", entry.time_left.seconds().ceil())
        } else {
            "needs more food".into()
        };
        return Some((entry.progress, format!("{what}|r: {wait}")));
    }
    let building =
        unit.construction_progress().map(|share| (share, format!("Being built: {:.0}%", 100.0 * share)));
    building.or_else(|| {
        world
            .timed_life_left(id)
            .map(|left| (left.seconds() / 60.0, format!("Lasts {:.0} s more", left.seconds().ceil())))
    })
}

fn draw_queue(sheet: &mut Sheet, corner: Pos2, id: UnitId) {
    for (index, entry) in sheet.world.production_queue(id).iter().enumerate() {
        let rect =
            Rect::from_min_size(corner + vec2(index as f32 * (MEMBER + 6.0), 6.0), Vec2::splat(MEMBER));
        sheet.icon(
            rect,
            &product_icon(&sheet.world.rules, entry.kind, entry.id, entry.level),
            Color32::WHITE,
        );
        sheet.outline(rect, 1.5, if index == 0 { theme::GOLD } else { theme::BRASS });
        sheet.hotspot(rect, Hotspot::Queued(id, index));
        let name = sheet.world.rules.object_name(entry.id).unwrap_or_default();
        sheet.explain(rect, || Tip::new(name, "Click to cancel it, for a refund."));
    }
}

/// A number, and beside it what buffs and items add.
fn with_bonus(own: &str, bonus: f32) -> String {
    match bonus.round() {
        0.0 => own.to_owned(),
        bonus => format!("{own} |cff{}{bonus:+.0}|r", if bonus > 0.0 { "7fd65c" } else { "ff6a50" }),
    }
}

fn draw_number(
    sheet: &mut Sheet,
    corner: Pos2,
    glyph: Glyph,
    label: &str,
    value: &str,
    tip: impl FnOnce() -> Tip,
) {
    let icon = Rect::from_min_size(corner, Vec2::splat(38.0));
    sheet.icon(icon, &Icon { path: String::new(), otherwise: Picture::Glyph(glyph) }, Color32::WHITE);
    sheet.text(icon.right_top() + vec2(7.0, 1.0), Align2::LEFT_TOP, label, 13.0, theme::DIM);
    sheet.clipped_text(
        icon.right_bottom() + vec2(7.0, 0.0),
        Align2::LEFT_BOTTOM,
        value,
        15.0,
        theme::PARCHMENT,
        108.0,
    );
    sheet.explain(icon.with_max_x(icon.right() + 100.0), tip);
}

fn draw_numbers(sheet: &mut Sheet, mut corner: Pos2, unit: &Unit) {
    let (world, stats) = (sheet.world, unit.stats());
    if let Some(weapon) = stats.weapons.iter().find(|weapon| weapon.enabled) {
        let (dice, base) = (weapon.damage, weapon.damage.base as f32 + world.attribute_damage(unit));
        let range =
            format!("{:.0} - {:.0}", base + dice.count as f32, base + dice.count as f32 * dice.sides as f32);
        let text = || {
            format!(
                "Range: {:.0}\nOne blow every {:.2} s",
                weapon.range,
                weapon.cooldown / world.attack_speed(unit)
            )
        };
        let tip = || Tip::new(format!("{:?} damage", weapon.attack_type), text());
        draw_number(
            sheet,
            corner,
            Glyph::Attack,
            "Damage",
            &with_bonus(&range, world.bonus_damage(unit, dice)),
            tip,
        );
        corner.x += 160.0;
    }
    let (armor, bonus) = (world.armor(unit), unit.bonus().armor);
    let value = if unit.is_invulnerable() {
        "Invulnerable".to_owned()
    } else {
        with_bonus(&format!("{:.0}", armor - bonus), bonus)
    };
    let tip = || {
        Tip::new(format!("{:?} armor", stats.defense_type), format!("Speed: {:.0}", world.move_speed(unit)))
    };
    draw_number(sheet, corner, Glyph::Armor, "Armor", &value, tip);
    for (row, (attribute, label)) in ATTRIBUTES.into_iter().enumerate() {
        let Some(hero) = unit.hero() else { break };
        let place = corner + vec2(150.0, 15.0 * row as f32 - 3.0);
        sheet.text(
            place,
            Align2::LEFT_TOP,
            label,
            13.0,
            if hero.primary == attribute { theme::GOLD } else { theme::DIM },
        );
        let own = hero.attribute(attribute);
        let value = with_bonus(&own.to_string(), unit.total_attribute(attribute).saturating_sub(own) as f32);
        sheet.text(place + vec2(82.0, 0.0), Align2::LEFT_TOP, &value, 13.0, theme::PARCHMENT);
    }
}

fn draw_buffs(sheet: &mut Sheet, corner: Pos2, width: f32, unit: &Unit) {
    let rules = &sheet.world.rules;
    for (index, buff) in unit.buffs().iter().take((width / 30.0) as usize).enumerate() {
        let (kind, source) = (rules.buffs.get(buff.id), rules.abilities.get(buff.source.ability));
        let rect = Rect::from_min_size(corner + vec2(30.0 * index as f32, 0.0), Vec2::splat(26.0));
        let name = if kind.is_generic { &source.name } else { &kind.name };
        let is_ending = (buff.until - sheet.time).seconds() < 3.0 && !buff.nature.contains(Nature::AURA);
        let tint = Color32::WHITE.gamma_multiply(if is_ending { 0.3 + 0.7 * sheet.pulse() } else { 1.0 });
        sheet.icon(rect, &Icon::guessed(source.code, name, &kind.icon), tint);
        sheet.outline(rect, 1.0, if buff.nature.contains(Nature::BAD) { theme::BAD } else { theme::GOOD });
        sheet.explain(rect, || Tip::new(name, rules.expand(&kind.art.text)));
    }
}
