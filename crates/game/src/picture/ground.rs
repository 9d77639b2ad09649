//! Paints the terrain: ground textures, blight, cliffs and water.

use muster_sim::{Point, TILE, Terrain, floor};

use super::canvas::Canvas;
use super::colour::{Colour, INK, ease, hex};
use super::cover::Cover;
use super::noise::blobs;
use super::relief::Relief;
use super::tilesets::Tileset;

const FOAM: Colour = hex(0xdff2ee);

pub fn draw(canvas: &mut Canvas, terrain: &Terrain) {
    let view = canvas.view;
    let painter = Painter { cover: Cover::new(terrain), relief: Relief::new(terrain, view) };
    canvas.repaint(|index, _| painter.colour(index, view.point(index)));
}

/// Darkens the unplayable tiles, and whatever has been drawn on them.
pub fn dim_boundary(canvas: &mut Canvas, terrain: &Terrain) {
    let (view, origin) = (canvas.view, terrain.bounds().min);
    canvas.repaint(|index, colour| {
        // A tile is marked at its south-west corner.
        let tiles = (view.point(index) - origin) * (1.0 / TILE);
        if terrain.corner(floor(tiles.x), floor(tiles.y)).is_boundary {
            colour.mix(INK, 0.55)
        } else {
            colour
        }
    });
}

struct Painter<'a> {
    cover: Cover<'a>,
    relief: Relief,
}

impl Painter<'_> {
    fn colour(&self, index: usize, at: Point) -> Colour {
        let spot = self.relief.spots[index];
        let cover = self.cover.colour(at).mix(self.cover.tileset.rock.lit(1.25), spot.ramp * 0.22);
        let land = cover
            .mix(self.cover.tileset.rock, spot.rock)
            .lit(self.relief.slope_light(index) * self.relief.height_light(index));
        self.flood(land, spot.depth, at).lit(self.relief.shadow_light(index))
    }

    fn flood(&self, land: Colour, depth: f32, at: Point) -> Colour {
        let damp = land.lit(1.0 - 0.14 * ease(-14.0, -2.0, depth));
        if depth <= -2.0 {
            return damp;
        }
        let Tileset { shallows, deeps, .. } = self.cover.tileset;
        let ripple = blobs(Point::new(at.x * 0.35, at.y), 40.0, 7);
        let water = shallows.mix(deeps, ease(20.0, 140.0, depth)).lit(1.0 + 0.07 * ease(0.35, 0.8, ripple));
        let flooded = land.mix(water, 0.5 + 0.5 * ease(0.0, 75.0, depth));
        damp.mix(flooded.mix(FOAM, 0.5 * ease(11.0, 3.0, depth)), ease(-2.0, 2.0, depth))
    }
}
