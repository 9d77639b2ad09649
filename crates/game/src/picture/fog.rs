//! One player's fog of war, as a veil: the picture is for seeing the whole game, so nothing is blacked out.

use muster_sim::{FogState, PlayerId, Point, TILE, World, floor};

use super::canvas::Canvas;
use super::colour::INK;

pub fn draw(canvas: &mut Canvas, world: &World, player: PlayerId) {
    let (view, origin, (width, height)) = (canvas.view, world.bounds().min, world.terrain.size());
    let shade_of = |column: usize, row: usize| match world
        .fog_at(player, origin + Point::new(column as f32 + 0.5, row as f32 + 0.5) * TILE)
    {
        FogState::Visible => 0.0,
        FogState::Fogged => 0.2,
        FogState::Masked => 0.36,
    };
    let shades: Vec<f32> = (0..width * height).map(|cell| shade_of(cell % width, cell / width)).collect();
    let shade = |column: i32, row: i32| {
        let within = |place: i32, count: usize| (place.max(0) as usize).min(count.saturating_sub(1));
        shades.get(within(row, height) * width + within(column, width)).copied().unwrap_or_default()
    };
    canvas.repaint(|index, colour| {
        // Blended between the centres of cells, for a soft edge.
        let cells = (view.point(index) - origin) * (1.0 / TILE) - Point::new(0.5, 0.5);
        let (column, row) = (floor(cells.x), floor(cells.y));
        let (east, north) = (cells.x - column as f32, cells.y - row as f32);
        let along = |row| shade(column, row) * (1.0 - east) + shade(column + 1, row) * east;
        colour.mix(INK, along(row) * (1.0 - north) + along(row + 1) * north)
    });
}
