//! Paints the terrain: ground textures, blight, cliffs and water.

use muster_sim::{Point, TILE, Terrain, floor};

use super::canvas::Canvas;
use super::colour::{Colour, INK, ease, hex};
use super::noise::blobs;
use super::relief::{Patch, Relief};
use super::tilesets::{Tileset, ground_colour};

const BLIGHT: Colour = hex(0x4a3c52);
const FOAM: Colour = hex(0xdff2ee);

pub fn draw(canvas: &mut Canvas, terrain: &Terrain) {
    let view = canvas.view;
    let painter = Painter {
        terrain,
        tileset: Tileset::of(terrain.tileset),
        textures: terrain.textures.iter().copied().map(ground_colour).collect(),
        relief: Relief::new(terrain, view),
    };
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
    terrain: &'a Terrain,
    tileset: Tileset,
    textures: Vec<Colour>,
    relief: Relief,
}

impl Painter<'_> {
    fn colour(&self, index: usize, at: Point) -> Colour {
        let spot = self.relief.spots[index];
        let cover = self.cover(at).mix(self.tileset.rock.lit(1.25), spot.ramp * 0.22);
        let land = cover
            .mix(self.tileset.rock, spot.rock)
            .lit(self.relief.slope_light(index) * self.relief.height_light(index));
        self.flood(land, spot.depth, at).lit(self.relief.shadow_light(index))
    }

    /// What grows or lies on the ground, before any light.
    fn cover(&self, at: Point) -> Colour {
        let patch = Patch::near(self.terrain, at);
        let grain = blobs(at, 52.0, 4);
        let (mut colour, mut total) = (Colour::default(), f32::MIN_POSITIVE);
        for (corner, _) in &patch.0 {
            // Cubing the shares gives each texture an edge, where an even blend would be a blur.
            let same = |other: &muster_sim::Corner| other.texture == corner.texture;
            let repeats = patch.0.iter().filter(|(other, _)| same(other)).count() as f32;
            let fraying = if corner.texture % 2 == 0 { 0.2 * grain } else { -0.2 * grain };
            let weight = (patch.share(same) * (1.0 + fraying)).powi(3) / repeats;
            total += weight;
            colour = colour.mix(self.texture(corner.texture), weight / total);
        }
        let blight = ease(0.3, 0.6, patch.share(|corner| corner.is_blighted) + 0.15 * grain);
        let mottling =
            0.05 * blobs(at, 620.0, 5) + 0.03 * blobs(at, 170.0, 6) + (0.025 + 0.1 * blight) * grain;
        colour.mix(BLIGHT, blight * 0.88).lit(1.0 + mottling)
    }

    /// A map may name a texture beyond the end of its list.
    fn texture(&self, index: u8) -> Colour {
        self.textures.get(usize::from(index)).or(self.textures.first()).copied().unwrap_or(self.tileset.rock)
    }

    fn flood(&self, land: Colour, depth: f32, at: Point) -> Colour {
        let damp = land.lit(1.0 - 0.14 * ease(-14.0, -2.0, depth));
        if depth <= -2.0 {
            return damp;
        }
        let Tileset { shallows, deeps, .. } = self.tileset;
        let ripple = blobs(Point::new(at.x * 0.35, at.y), 40.0, 7);
        let water = shallows.mix(deeps, ease(20.0, 140.0, depth)).lit(1.0 + 0.07 * ease(0.35, 0.8, ripple));
        let flooded = land.mix(water, 0.5 + 0.5 * ease(0.0, 75.0, depth));
        damp.mix(flooded.mix(FOAM, 0.5 * ease(11.0, 3.0, depth)), ease(-2.0, 2.0, depth))
    }
}
