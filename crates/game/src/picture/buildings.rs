//! Buildings, gold mines and ruins.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_8};

use muster_rules::{Classes, Race};
use muster_sim::{CELL, Obstacle, Point, Rect, Unit, World};

use super::canvas::{Canvas, corners, ring};
use super::colour::{Colour, GOLD, INK, WHITE, hex};
use super::noise::quirk;
use super::teams::team_colour;

const STONE: Colour = hex(0xc4bcaa);
const CRAG: Colour = hex(0x7e7468);

/// The box round the cells that the building blocks, or failing that, round its collision circle.
fn plot(canvas: &Canvas, world: &World, building: &Unit) -> Rect {
    let centre = building.position();
    let footprint = world.rules.units.get(building.kind()).footprint.as_ref();
    let solid = footprint
        .and_then(|footprint| Obstacle { footprint, centre, facing: -FRAC_PI_2, is_deck: false }.solid());
    let plot = solid.unwrap_or(Rect::around(centre, building.stats().collision.clamp(CELL, 8.0 * CELL)));
    plot.grown((canvas.pixels(2.0) - inner_radius(plot)).max(0.0))
}

fn inner_radius(plot: Rect) -> f32 {
    (plot.max.x - plot.min.x).min(plot.max.y - plot.min.y) / 2.0
}

pub fn draw(canvas: &mut Canvas, world: &World, building: &Unit) {
    let kind = world.rules.units.get(building.kind());
    let plot = plot(canvas, world, building);
    let (centre, radius) = (plot.centre(), inner_radius(plot));
    let team = team_colour(&world.players, building.owner());
    if building.resources > 0 || matches!(&kind.base.bytes(), b"ngol" | b"egol" | b"ugol") {
        return draw_mine(canvas, centre, radius);
    }
    let (base, height) = if building.is_armed() {
        (ring(centre, 8, FRAC_PI_8, &[radius * 1.15]), 70.0)
    } else {
        (corners(plot).to_vec(), 40.0)
    };
    let (walls, roof) = match kind.race {
        Race::Orc => (hex(0xc0a070), ring(centre, 12, 0.0, &[radius * 0.92, radius * 0.62])),
        Race::Undead => (hex(0x585068), ring(centre, 4, 0.0, &[radius * 0.98])),
        Race::NightElf => (hex(0x62704c), ring(centre, 7, FRAC_PI_2, &[radius * 0.86])),
        _ if building.is_armed() => (STONE, ring(centre, 8, FRAC_PI_8, &[radius * 0.78])),
        _ => (STONE, corners(plot.grown(radius * -0.2)).to_vec()),
    };
    canvas.shadow(&base, height);
    canvas.outlined(&base, walls);
    canvas.pyramid(&roof, centre, team);
    if building.stats().classes.contains(Classes::TOWN_HALL) {
        for turret in corners(plot.grown(radius * -0.14)).into_iter().chain([centre]) {
            let rim = ring(turret, 8, FRAC_PI_8, &[radius * 0.26]);
            canvas.outlined(&rim, walls);
            canvas.pyramid(&rim, turret, if turret == centre { GOLD } else { walls });
        }
    }
    let health = building.life() / world.max_life(building);
    if health < 0.99 {
        draw_life_bar(canvas, Point::new(centre.x, plot.max.y + canvas.pixels(4.0)), radius, health);
    }
}

fn draw_life_bar(canvas: &mut Canvas, middle: Point, half_length: f32, health: f32) {
    let along = |share: f32| middle + Point::new(half_length * (2.0 * share - 1.0), 0.0);
    canvas.line([along(0.0), along(1.0)], canvas.pixels(3.6), INK, 0.9);
    canvas.line(
        [along(0.0), along(health)],
        canvas.pixels(1.8),
        hex(0xf05030).mix(hex(0x70f050), health),
        1.0,
    );
}

fn draw_mine(canvas: &mut Canvas, centre: Point, radius: f32) {
    let rim = ring(centre, 9, quirk(centre, 6), &[1.2, 1.02, 1.12].map(|share| radius * share));
    canvas.shadow(&rim, 40.0);
    canvas.outlined(&rim, CRAG);
    canvas.pyramid(&rim, centre, CRAG);
    for nugget in ring(centre, 3, FRAC_PI_2, &[radius * 0.4]) {
        canvas.pyramid(&ring(nugget, 5, quirk(nugget, 7), &[radius * 0.46]), nugget, GOLD);
    }
    canvas.disc(centre, radius * 0.1, WHITE, 0.8);
}

pub fn draw_ruin(canvas: &mut Canvas, world: &World, building: &Unit) {
    let plot = plot(canvas, world, building);
    let (centre, radius) = (plot.centre(), inner_radius(plot));
    canvas.polygon(&ring(centre, 10, quirk(centre, 6), &[radius * 1.15, radius * 0.9]), INK, 0.45);
    for block in ring(centre, 7, quirk(centre, 7), &[0.65, 0.25, 0.55].map(|share| radius * share)) {
        canvas.pyramid(&ring(block, 4, quirk(block, 8), &[radius * 0.26]), block, CRAG);
    }
}
