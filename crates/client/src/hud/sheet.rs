//! What the parts of the HUD paint with.

use egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, pos2, vec2};
use muster_script::presentation::Presentation;
use muster_sim::{PlayerId, Time, Unit, UnitId, Widget, World};
use muster_ui::{Pictures, glyph, markup, theme};

use super::icons::Library;
use super::tooltip::Tip;
use super::{Hotspot, State};
use crate::card::{Icon, Picture};
use crate::stage::team_colour;

pub const WHOLE_TEXTURE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
pub const TROUGH: Color32 = Color32::from_rgba_premultiplied(8, 8, 8, 220);

pub struct Sheet<'a> {
    pub painter: Painter,
    pub library: Library<'a>,
    pub hotspots: &'a mut Vec<(Rect, Hotspot)>,
    pub world: &'a World,
    pub shown: &'a Presentation,
    pub player: PlayerId,
    pub time: Time,
    /// Real ones.
    pub seconds: f64,
    pub state: &'a State<'a>,
    pub tip: Option<Tip>,
}

/// Green, through yellow, to red.
pub fn life_colour(share: f32) -> Color32 {
    let channel = |level: f32| (level.clamp(0.14, 0.9) * 255.0) as u8;
    Color32::from_rgb(channel(2.4 * (1.0 - share) + 0.16), channel(1.9 * share), 40)
}

/// Life, and mana if it has any, as shares.
pub fn vitals(world: &World, unit: &Unit) -> (f32, Option<f32>) {
    let most_mana = world.max_mana(unit);
    (unit.life() / world.max_life(unit).max(1.0), (most_mana > 0.0).then(|| unit.mana() / most_mana))
}

pub fn filled_part(rect: Rect, share: f32) -> Rect {
    rect.with_max_x(rect.left() + rect.width() * if share.is_nan() { 0.0 } else { share.clamp(0.0, 1.0) })
}

impl Sheet<'_> {
    pub fn is_hovered(&self, rect: Rect) -> bool {
        self.state.pointer.is_some_and(|place| rect.contains(place))
    }

    /// Whether the pointer is over it.
    pub fn hotspot(&mut self, rect: Rect, hotspot: Hotspot) -> bool {
        self.hotspots.push((rect, hotspot));
        self.is_hovered(rect)
    }

    pub fn explain(&mut self, rect: Rect, tip: impl FnOnce() -> Tip) {
        if self.is_hovered(rect) {
            self.tip = Some(tip());
        }
    }

    pub fn panel(&mut self, rect: Rect) {
        theme::paint_panel(&self.painter, rect);
        self.hotspot(rect, Hotspot::Panel);
    }

    /// Rises and falls between 0 and 1.
    pub fn pulse(&self) -> f32 {
        0.5 + 0.5 * (self.seconds * 5.0).sin() as f32
    }

    pub fn text(&self, place: Pos2, anchor: Align2, text: &str, size: f32, colour: Color32) -> Rect {
        self.clipped_text(place, anchor, text, size, colour, f32::INFINITY)
    }

    pub fn clipped_text(
        &self,
        place: Pos2,
        anchor: Align2,
        text: &str,
        size: f32,
        colour: Color32,
        width: f32,
    ) -> Rect {
        markup::paint_job(&self.painter, place, anchor, markup::clipped(text, size, colour, width))
    }

    /// A small number in the corner of an icon.
    pub fn badge(&self, rect: Rect, corner: Align2, text: &str, colour: Color32) {
        let plate = corner.align_size_within_rect(vec2(6.0 + 7.0 * text.len() as f32, 14.0), rect);
        self.painter.rect_filled(plate, 2, TROUGH);
        self.text(plate.center(), Align2::CENTER_CENTER, text, 12.0, colour);
    }

    pub fn outline(&self, rect: Rect, width: f32, colour: Color32) {
        self.painter.rect_stroke(rect, 2, Stroke::new(width, colour), StrokeKind::Inside);
    }

    pub fn bar(&self, rect: Rect, share: f32, colour: Color32) {
        self.painter.rect_filled(rect, 1, TROUGH);
        self.painter.rect_filled(filled_part(rect.shrink(1.0), share), 0, colour);
    }

    /// Under `icon`, which they make 11 points taller.
    pub fn vital_bars(&self, icon: Rect, unit: &Unit) {
        let (life, mana) = vitals(self.world, unit);
        let bar = Rect::from_min_size(icon.left_bottom(), vec2(icon.width(), 6.0));
        self.bar(bar, life, life_colour(life));
        if let Some(mana) = mana {
            self.bar(bar.translate(vec2(0.0, 5.0)), mana, theme::MANA);
        }
    }

    pub fn icon(&mut self, rect: Rect, icon: &Icon, tint: Color32) {
        self.icon_in_colour(rect, icon, crate::colours::team(self.world, self.player), tint);
    }

    fn icon_in_colour(&mut self, rect: Rect, icon: &Icon, team: glam::Vec3, tint: Color32) {
        let texture = match (self.library.file(&icon.path), icon.otherwise) {
            (Some(texture), _) => texture,
            (None, Picture::Unit(kind)) => self.library.portrait(kind, team, rect.width()),
            (None, Picture::Glyph(glyph)) => return glyph::paint_tinted(&self.painter, rect, glyph, tint),
        };
        self.painter.image(texture, rect, WHOLE_TEXTURE, tint);
    }

    pub fn unit_icon(&mut self, rect: Rect, id: UnitId, unit: &Unit, tint: Color32) {
        let (rules, look) = (&self.world.rules, self.shown.looks.get(&Widget::Unit(id)));
        let team = team_colour(self.world, rules.units.get(unit.kind()), unit.owner(), look);
        self.icon_in_colour(rect, &Icon::of_unit(rules, unit.kind()), team, tint);
        self.outline(rect, 1.0, theme::BRASS.gamma_multiply(0.7));
    }
}
