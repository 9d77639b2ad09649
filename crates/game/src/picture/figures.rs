//! The small things: units, corpses, items and missiles.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use muster_sim::{Item, Missile, Phase, Point, Unit, World};

use super::canvas::{Canvas, SHADOW, ring};
use super::colour::{GOLD, INK, WHITE, hex};
use super::teams::team_colour;

/// Larger than life, so that a unit can be made out on a map of any size.
fn radius(canvas: &Canvas, unit: &Unit) -> f32 {
    (unit.stats().collision.clamp(24.0, 96.0) * 1.2).max(canvas.pixels(2.0))
}

/// A disc with a dot on the side that it faces. A hero's lies on a gold star.
pub fn draw_walker(canvas: &mut Canvas, world: &World, unit: &Unit) {
    let (at, radius) = (unit.position(), radius(canvas, unit));
    canvas.disc(at + SHADOW * (radius * 0.5), radius + canvas.pixels(1.0), INK, 0.3);
    draw_hero_star(canvas, unit, radius);
    let team = team_colour(&world.players, unit.owner());
    canvas.disc(at, radius + canvas.pixels(1.0), INK, 0.95);
    canvas.disc(at, radius, team, 1.0);
    if radius >= canvas.pixels(2.8) {
        canvas.disc(at + Point::polar(unit.facing, radius * 0.62), radius * 0.3, WHITE, 0.85);
    }
}

/// A pair of swept wings, well clear of their shadow.
pub fn draw_flyer(canvas: &mut Canvas, world: &World, unit: &Unit) {
    let (at, span) = (unit.position(), radius(canvas, unit) * 3.0);
    let wings = [(0.0, 0.8), (1.0, 0.42), (2.05, 1.1), (2.7, 0.4), (-2.7, 0.4), (-2.05, 1.1), (-1.0, 0.42)]
        .map(|(bearing, reach)| at + Point::polar(unit.facing + bearing, span * reach));
    canvas.shadow(&wings, span * 1.2);
    draw_hero_star(canvas, unit, span * 0.5);
    // Paler than the crowd beneath it.
    canvas.outlined(&wings, team_colour(&world.players, unit.owner()).mix(WHITE, 0.3));
    canvas.line([at + Point::polar(unit.facing, span * 0.3), wings[0]], canvas.pixels(1.2), WHITE, 0.85);
}

fn draw_hero_star(canvas: &mut Canvas, unit: &Unit, radius: f32) {
    if unit.hero().is_some() {
        let radii = [radius * 1.7 + canvas.pixels(3.0), radius + canvas.pixels(1.5)];
        canvas.outlined(&ring(unit.position(), 10, FRAC_PI_2, &radii), GOLD);
    }
}

/// A cross, which loses its team's colour as it turns to bones.
pub fn draw_corpse(canvas: &mut Canvas, world: &World, unit: &Unit) {
    let (at, radius) = (unit.position(), radius(canvas, unit));
    let (colour, opacity) = if unit.phase() == Phase::Bones {
        (hex(0xe8e0cc), 0.6)
    } else {
        canvas.disc(at, radius, hex(0x481818), 0.4);
        (team_colour(&world.players, unit.owner()).mix(INK, 0.3), 0.9)
    };
    for bearing in [unit.facing + FRAC_PI_4, unit.facing - FRAC_PI_4] {
        let arm = Point::polar(bearing, radius * 0.8);
        canvas.line([at - arm, at + arm], radius * 0.34, colour, opacity);
    }
}

pub fn draw_item(canvas: &mut Canvas, item: &Item) {
    let gem = ring(item.position(), 4, 0.0, &[canvas.pixels(2.2).max(34.0)]);
    canvas.outlined(&gem, GOLD);
    canvas.pyramid(&gem, item.position(), GOLD);
}

/// A bright head, and a trail that points back the way it came.
pub fn draw_missile(canvas: &mut Canvas, world: &World, missile: &Missile) {
    let head = missile.position;
    let tail = |length| head - Point::polar(head.angle_to(missile.aim), length);
    let glow = team_colour(&world.players, missile.owner).mix(WHITE, 0.55);
    canvas.line([tail(110.0), head], canvas.pixels(1.4), glow, 0.65);
    canvas.line([tail(30.0), head], canvas.pixels(2.0), hex(0xfff2b0), 1.0);
}
