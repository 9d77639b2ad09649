//! The install's ground textures, and which part of one a tile shows.
//!
//! A texture is a sheet of 4 x 4 cells, numbered by which corners of a tile have it. One that is twice as wide
//! has 16 more, which are variations of the whole tile.

use std::sync::Arc;

use glam::Vec2;
use muster_formats::texture::Image;
use muster_sim::{Corner, World};

use crate::assets::Assets;

/// Blight lies over every other texture.
const BLIGHT: usize = 255;

pub struct Tiles {
    /// By the terrain's own indices.
    ground: Vec<Option<Arc<Image>>>,
    blight: Option<Arc<Image>>,
}

/// One texture's part in a tile.
pub struct TileLayer<'a> {
    /// Higher lies on top.
    pub order: usize,
    pub image: &'a Arc<Image>,
    cell: u32,
}

fn blight_name(tileset: char) -> &'static str {
    match tileset {
        'A' => "Ashen",
        'B' => "Barrens",
        'C' => "Felwood",
        'D' | 'G' => "Cave",
        'F' => "Lordf",
        'I' => "Ice",
        'J' => "DRuins",
        'K' => "Citadel",
        'N' => "North",
        'O' => "Outland",
        'Q' => "VillageFall",
        'V' | 'X' | 'Y' => "Village",
        'W' => "Lordw",
        'Z' => "Ruins",
        _ => "Lords",
    }
}

impl Tiles {
    pub fn load(world: &World, assets: &mut Assets) -> Self {
        let ground =
            world.terrain.textures.iter().map(|id| assets.image(world.rules.tiles.get(id)?)).collect();
        let blight =
            assets.image(&format!("TerrainArt\\Blight\\{}_Blight", blight_name(world.terrain.tileset)));
        Self { ground, blight }
    }

    pub fn is_empty(&self) -> bool {
        self.ground.iter().all(Option::is_none)
    }

    fn image(&self, order: usize) -> Option<&Arc<Image>> {
        if order == BLIGHT { self.blight.as_ref() } else { self.ground.get(order)?.as_ref() }
    }

    /// `corners` are south-west, south-east, north-west and north-east.
    pub fn layers(&self, corners: &[Corner; 4]) -> Vec<TileLayer<'_>> {
        let orders = corners.map(|corner| if corner.is_blighted { BLIGHT } else { corner.texture.into() });
        let mut present = orders.to_vec();
        present.sort_unstable();
        present.dedup();
        let layer = |order: usize| {
            let image = self.image(order)?;
            let cell = match u32::from(corners[0].variation) {
                _ if order != present[0] => {
                    orders.iter().zip([2, 1, 8, 4]).filter(|(it, _)| **it == order).map(|it| it.1).sum()
                }
                variation if variation < 16 && image.width > image.height => 16 + variation,
                0 | 17.. => 0,
                _ => 15,
            };
            Some(TileLayer { order, image, cell })
        };
        present.iter().filter_map(|&order| layer(order)).collect()
    }
}

impl TileLayer<'_> {
    /// `share` is how far east and north in the tile.
    pub fn uv(&self, share: Vec2) -> Vec2 {
        let cells = Vec2::new(if self.image.width > self.image.height { 8.0 } else { 4.0 }, 4.0);
        let corner = Vec2::new((self.cell % 4 + self.cell / 16 * 4) as f32, (self.cell % 16 / 4) as f32);
        // Kept off the cell's edge, where its neighbours would bleed in.
        let inset = 3.0 / self.image.height as f32;
        (corner + inset + Vec2::new(share.x, 1.0 - share.y) * (1.0 - 2.0 * inset)) / cells
    }
}
