//! The colour of what grows or lies on the ground, before any light.

use muster_sim::{Point, Terrain};

use super::colour::{Colour, ease, hex};
use super::noise::blobs;
use super::relief::Patch;
use super::tilesets::{Tileset, ground_colour};

const BLIGHT: Colour = hex(0x4a3c52);

pub struct Cover<'a> {
    terrain: &'a Terrain,
    pub tileset: Tileset,
    textures: Vec<Colour>,
}

impl<'a> Cover<'a> {
    pub fn new(terrain: &'a Terrain) -> Self {
        let textures = terrain.textures.iter().copied().map(ground_colour).collect();
        Self { terrain, tileset: Tileset::of(terrain.tileset), textures }
    }

    pub fn colour(&self, at: Point) -> Colour {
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
}
