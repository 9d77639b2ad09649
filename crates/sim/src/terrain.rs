//! The shape and cover of the ground, as a grid of tile corners.

use muster_rules::{Blocks, Rawcode};
use serde::{Deserialize, Serialize};

use crate::geometry::floor;
use crate::{CELL, Point, Rect, TILE, World};

/// The cliff level of ground that the editor has neither raised nor lowered.
pub const BASE_CLIFF_LEVEL: u8 = 2;
/// As many as a terrain file can refer to.
const MOST_TEXTURES: usize = 64;
/// Along a side, and from the world's origin: as much as the reader of terrain files allows.
const MOST_TILES: usize = 1024;
const FARTHEST_ORIGIN: f32 = 2e6;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Corner {
    /// Cliffs included.
    pub height: f32,
    /// The height of the surface, where there is water.
    pub water: Option<f32>,
    pub cliff_level: u8,
    /// An index into [`Terrain::textures`].
    pub texture: u8,
    pub variation: u8,
    pub is_ramp: bool,
    pub is_blighted: bool,
    pub is_boundary: bool,
}

/// A map has up to a million corners: too many to save each with its field names.
mod packed {
    use serde::{Deserializer, Serializer};

    use super::Corner;

    /// Height and water, little-endian; then cliff level, texture, variation and flags.
    type Packed = [u8; 12];

    fn pack(corner: &Corner) -> Packed {
        let ([a, b, c, d], [e, f, g, h]) =
            (corner.height.to_le_bytes(), corner.water.unwrap_or(0.0).to_le_bytes());
        let flags = u8::from(corner.water.is_some())
            | u8::from(corner.is_ramp) << 1
            | u8::from(corner.is_blighted) << 2
            | u8::from(corner.is_boundary) << 3;
        [a, b, c, d, e, f, g, h, corner.cliff_level, corner.texture, corner.variation, flags]
    }

    fn unpack(&[a, b, c, d, e, f, g, h, cliff_level, texture, variation, flags]: &Packed) -> Corner {
        Corner {
            height: f32::from_le_bytes([a, b, c, d]),
            water: (flags & 1 != 0).then(|| f32::from_le_bytes([e, f, g, h])),
            cliff_level,
            texture,
            variation,
            is_ramp: flags & 1 << 1 != 0,
            is_blighted: flags & 1 << 2 != 0,
            is_boundary: flags & 1 << 3 != 0,
        }
    }

    pub fn serialize<S: Serializer>(corners: &[Corner], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(corners.iter().map(pack).collect::<Vec<_>>().as_flattened())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Corner>, D::Error> {
        let bytes: Vec<u8> = serde_bytes::deserialize(deserializer)?;
        Ok(bytes.as_chunks().0.iter().map(unpack).collect())
    }
}

impl Corner {
    /// Zero on dry ground.
    pub fn water_depth(&self) -> f32 {
        self.water.map_or(0.0, |surface| (surface - self.height).max(0.0))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Terrain {
    pub tileset: char,
    pub textures: Vec<Rawcode>,
    origin: Point,
    width: usize,
    height: usize,
    #[serde(with = "packed")]
    corners: Vec<Corner>,
}

impl Terrain {
    /// `origin` is the south-west corner, the size is in tiles, and `corner` takes a column and a row.
    pub fn new(origin: Point, width: usize, height: usize, corner: impl Fn(usize, usize) -> Corner) -> Self {
        let corners = (0..=height).flat_map(|row| (0..=width).map(move |column| (column, row)));
        let corners = corners.map(|(column, row)| corner(column, row)).collect();
        Self { tileset: 'L', textures: vec![Rawcode::new(b"Lgrs")], origin, width, height, corners }
    }

    /// Level grass, centred on the world's origin.
    pub fn flat(width: usize, height: usize) -> Self {
        let origin = Point::new(width as f32, height as f32) * (-TILE / 2.0);
        Self::new(origin, width, height, |_, _| Corner { cliff_level: BASE_CLIFF_LEVEL, ..Corner::default() })
    }

    pub(crate) fn is_sound(&self) -> bool {
        [self.width, self.height].iter().all(|tiles| (1..=MOST_TILES).contains(tiles))
            && self.corners.len() == (self.width + 1) * (self.height + 1)
            && Point::default().is_within(FARTHEST_ORIGIN, self.origin)
    }

    /// In tiles.
    pub fn size(&self) -> (usize, usize) {
        (self.width, self.height)
    }

    /// Where something may stand without being off the map.
    pub(crate) fn standing_room(&self) -> Rect {
        self.bounds().grown(-1.0)
    }

    pub fn bounds(&self) -> Rect {
        Rect { min: self.origin, max: self.origin + Point::new(self.width as f32, self.height as f32) * TILE }
    }

    fn index(&self, column: i32, row: i32) -> usize {
        (row.max(0) as usize).min(self.height) * (self.width + 1) + (column.max(0) as usize).min(self.width)
    }

    /// Beyond the edge, the edge goes on.
    pub fn corner(&self, column: i32, row: i32) -> Corner {
        self.corners.get(self.index(column, row)).copied().unwrap_or_default()
    }

    pub fn corner_mut(&mut self, column: i32, row: i32) -> Option<&mut Corner> {
        let index = self.index(column, row);
        self.corners.get_mut(index)
    }

    pub fn corner_position(&self, column: i32, row: i32) -> Point {
        self.origin + Point::new(column as f32, row as f32) * TILE
    }

    fn in_tiles(&self, point: Point) -> Point {
        (self.bounds().clamp(point) - self.origin) * (1.0 / TILE)
    }

    /// The column and row of the nearest corner.
    pub fn nearest(&self, point: Point) -> (i32, i32) {
        let tiles = self.in_tiles(point);
        (floor(tiles.x + 0.5), floor(tiles.y + 0.5))
    }

    pub fn nearest_corner(&self, point: Point) -> Corner {
        let (column, row) = self.nearest(point);
        self.corner(column, row)
    }

    /// The column and row of each corner within `area`.
    pub fn corners_in(&self, area: Rect) -> impl Iterator<Item = (i32, i32)> + use<> {
        let (min, max) = ((area.min - self.origin) * (1.0 / TILE), (area.max - self.origin) * (1.0 / TILE));
        let span = |from: f32, to: f32, last: usize| {
            floor(-from.max(0.0)).saturating_neg()..=floor(to).min(last as i32)
        };
        let columns = span(min.x, max.x, self.width);
        span(min.y, max.y, self.height).flat_map(move |row| columns.clone().map(move |column| (column, row)))
    }

    /// The index of a texture, which is added if it is new and there is room.
    pub fn texture_index(&mut self, texture: Rawcode) -> Option<u8> {
        if !self.textures.contains(&texture) && self.textures.len() < MOST_TEXTURES {
            self.textures.push(texture);
        }
        self.textures.iter().position(|&it| it == texture)?.try_into().ok()
    }

    pub fn cliff_level(&self, point: Point) -> u8 {
        self.nearest_corner(point).cliff_level
    }

    /// Blends a value of the four corners around a point.
    pub fn interpolate(&self, point: Point, value: impl Fn(&Corner) -> f32) -> f32 {
        let tiles = self.in_tiles(point);
        let (column, row) = (floor(tiles.x), floor(tiles.y));
        let (east, north) = (tiles.x - column as f32, tiles.y - row as f32);
        let along = |row| {
            value(&self.corner(column, row)) * (1.0 - east) + value(&self.corner(column + 1, row)) * east
        };
        along(row) * (1.0 - north) + along(row + 1) * north
    }

    /// The height of the ground, or of the water above it.
    pub fn surface_height(&self, point: Point) -> f32 {
        self.interpolate(point, |corner| corner.height + corner.water_depth())
    }
}

impl World {
    /// Blights or cures a corner, and the tile's worth of pathing cells around it.
    pub fn set_blight(&mut self, (column, row): (i32, i32), blighted: bool) {
        let Some(corner) = self.terrain.corner_mut(column, row) else { return };
        corner.is_blighted = blighted;
        let middle = self.terrain.corner_position(column, row);
        let offsets = [-1.5, -0.5, 0.5, 1.5];
        for offset in offsets.into_iter().flat_map(|x| offsets.map(|y| Point::new(x, y))) {
            self.pathing.set_ground(middle + offset * CELL, Blocks::BLIGHT, blighted);
        }
    }
}
