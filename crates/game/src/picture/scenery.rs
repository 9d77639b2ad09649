//! Destructables: bridges, gates, walls and crates, and which of them are trees.

use muster_rules::{Blocks, DestructableType, Targets};
use muster_sim::{CELL, Destructable, Obstacle, Point, Rect, World};

use super::canvas::{Canvas, corners};
use super::colour::{Colour, hex};
use super::noise::scatter;
use super::trees;

const PLANKS: Colour = hex(0xb49a70);
const TIMBER: Colour = hex(0x7c5632);
const MASONRY: Colour = hex(0xa29e94);

/// Sight and pathing blockers are decorations, and cannot be seen in the game either.
fn visible(world: &World) -> impl Iterator<Item = (&Destructable, &DestructableType)> {
    (world.destructables.iter())
        .map(|(_, destructable)| (destructable, world.rules.destructables.get(destructable.kind())))
        .filter(|(destructable, kind)| {
            !destructable.hidden && !kind.targeted_as.contains(Targets::DECORATION)
        })
}

fn is_tree(kind: &DestructableType) -> bool {
    kind.targeted_as.contains(Targets::TREE)
}

/// What units walk over.
pub fn draw_flat(canvas: &mut Canvas, world: &World) {
    for (destructable, kind) in visible(world) {
        if is_tree(kind) && !destructable.is_alive() {
            trees::draw_stump(canvas, destructable);
        } else if kind.is_walkable && destructable.is_alive() {
            draw_deck(canvas, destructable, kind);
        }
    }
}

/// What units walk round.
pub fn draw_standing(canvas: &mut Canvas, world: &World) {
    let (mut forest, others): (Vec<_>, Vec<_>) = visible(world)
        .filter(|(destructable, kind)| destructable.is_alive() && !kind.is_walkable)
        .partition(|(_, kind)| is_tree(kind));
    for (destructable, kind) in others {
        draw_barrier(canvas, destructable, kind);
    }
    forest.sort_by(|(a, _), (b, _)| b.position().y.total_cmp(&a.position().y));
    for (tree, _) in &forest {
        trees::draw_shadow(canvas, tree);
    }
    for (tree, kind) in forest {
        trees::draw_crown(canvas, tree, if kind.base.is_printable() { kind.base } else { tree.kind() });
    }
}

fn draw_deck(canvas: &mut Canvas, deck: &Destructable, kind: &DestructableType) {
    for (middle, blocks) in cells(deck, kind) {
        let (column, row) = middle.cell();
        let wear = 1.0 + 0.06 * scatter(column, row, 9);
        let colour = if blocks.contains(Blocks::WALK) { TIMBER } else { PLANKS.lit(wear) };
        draw_cell(canvas, middle, 0.5, colour);
    }
}

fn draw_barrier(canvas: &mut Canvas, barrier: &Destructable, kind: &DestructableType) {
    let colour = if kind.targeted_as.contains(Targets::WALL) { MASONRY } else { TIMBER };
    let solid: Vec<_> =
        cells(barrier, kind).into_iter().filter(|(_, blocks)| blocks.contains(Blocks::WALK)).collect();
    for (overlap, colour) in [(1.0, colour.lit(0.45)), (0.3, colour)] {
        for &(middle, _) in &solid {
            draw_cell(canvas, middle, overlap, colour);
        }
    }
}

/// Cells overlap by part of a pixel, so that no seam shows between them.
fn draw_cell(canvas: &mut Canvas, middle: Point, overlap: f32, colour: Colour) {
    canvas.polygon(&corners(Rect::around(middle, CELL / 2.0 + canvas.pixels(overlap))), colour, 1.0);
}

fn cells(destructable: &Destructable, kind: &DestructableType) -> Vec<(Point, Blocks)> {
    let Some(footprint) = &kind.footprint else { return Vec::new() };
    let (centre, facing) = (destructable.position(), destructable.facing());
    Obstacle { footprint, centre, facing, is_deck: kind.is_walkable }.cells().collect()
}
