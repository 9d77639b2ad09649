//! Terrain, in square chunks that are built when they first come into view and again when they change.

mod heights;
mod mesh;
mod tiles;

use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::sync::Arc;

use glam::Vec3;
use muster_formats::Map;
use muster_render::{GroundPart, Scene};
use muster_script::Scripts;
use muster_script::presentation::Feature;
use muster_sim::{Terrain, World};
use rustc_hash::FxHasher;

pub use heights::{Heights, cruising_height};
use tiles::Tiles;

use crate::assets::Assets;
use crate::colours;

const CHUNK_TILES: i32 = 8;
/// Crags stick out of their tiles, and cast shadows into the view.
const MARGIN: f32 = 64.0;

struct Chunk {
    columns: Range<i32>,
    rows: Range<i32>,
    min: Vec3,
    max: Vec3,
    /// With a digest of what they were built from.
    parts: Option<(u64, Vec<Arc<GroundPart>>)>,
}

pub struct Ground {
    pub heights: Heights,
    tiles: Tiles,
    chunks: Vec<Chunk>,
}

impl Chunk {
    fn new(terrain: &Terrain, column: i32, row: i32) -> Self {
        let (width, height) = terrain.size();
        let (columns, rows) =
            (column..(column + CHUNK_TILES).min(width as i32), row..(row + CHUNK_TILES).min(height as i32));
        let mut chunk = Self { columns, rows, min: Vec3::MAX, max: Vec3::MIN, parts: None };
        for (column, row) in chunk.corners() {
            let (corner, at) = (terrain.corner(column, row), terrain.corner_position(column, row));
            let point = Vec3::new(at.x, at.y, corner.height);
            chunk.min = chunk.min.min(point - MARGIN);
            chunk.max = chunk.max.max(point + Vec3::Z * corner.water_depth() + MARGIN);
        }
        chunk
    }

    fn corners(&self) -> impl Iterator<Item = (i32, i32)> + use<> {
        let columns = self.columns.start..=self.columns.end;
        (self.rows.start..=self.rows.end)
            .flat_map(move |row| columns.clone().map(move |column| (column, row)))
    }

    /// Of what scripts and blight can change.
    fn digest(&self, terrain: &Terrain, water_tint: [u8; 4]) -> u64 {
        let mut hasher = FxHasher::default();
        for corner in self.corners().map(|(column, row)| terrain.corner(column, row)) {
            (corner.texture, corner.variation, corner.is_blighted).hash(&mut hasher);
        }
        water_tint.hash(&mut hasher);
        hasher.finish()
    }
}

impl Ground {
    pub fn new(world: &World, map: Option<&Map>, assets: &mut Assets) -> Self {
        let starts = |tiles: usize| (0..tiles as i32).step_by(CHUNK_TILES as usize);
        let (terrain, (width, height)) = (&world.terrain, world.terrain.size());
        let chunks =
            starts(height).flat_map(|row| starts(width).map(move |column| Chunk::new(terrain, column, row)));
        Self {
            heights: Heights::new(world, map),
            tiles: Tiles::load(world, assets),
            chunks: chunks.collect(),
        }
    }

    pub(super) fn draw(&mut self, scene: &mut Scene, world: &World, scripts: &Scripts) {
        self.heights.refresh(world);
        scene.ground.clear();
        if !scripts.presentation.interface.is_enabled(Feature::Terrain) {
            return;
        }
        let water_tint = colours::of_script(scripts.presentation.scenery.water_tint.unwrap_or_default());
        for chunk in self.chunks.iter_mut().filter(|chunk| scene.view.sees_box(chunk.min, chunk.max)) {
            let digest = chunk.digest(&world.terrain, muster_render::rgba_bytes(water_tint));
            chunk.parts.take_if(|(built, _)| *built != digest);
            let (_, parts) = chunk.parts.get_or_insert_with(|| {
                let parts = mesh::build(
                    &world.terrain,
                    &self.tiles,
                    chunk.columns.clone(),
                    chunk.rows.clone(),
                    water_tint,
                );
                (digest, parts.into_iter().map(Arc::new).collect())
            });
            scene.ground.extend(parts.iter().cloned());
        }
    }
}
