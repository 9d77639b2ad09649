//! The shape of the land at every pixel, and the sunlight on it.

use muster_formats::terrain::CLIFF_HEIGHT;
use muster_sim::{Corner, Point, TILE, Terrain, floor};

use super::canvas::View;
use super::colour::ease;
use super::noise::blobs;

/// How far a shadow's edge drops for each unit along the ground.
const SUN_SLOPE: f32 = 0.95;

/// The four corners round a point, each with its share of the point.
pub struct Patch(pub [(Corner, f32); 4]);

impl Patch {
    /// Looks a little to one side, so that edges wander instead of following the grid.
    pub fn near(terrain: &Terrain, at: Point) -> Self {
        let at = at + Point::new(blobs(at, 110.0, 1), blobs(at, 110.0, 2)) * 22.0;
        let tiles = (at - terrain.bounds().min) * (1.0 / TILE);
        let (column, row) = (floor(tiles.x), floor(tiles.y));
        let (east, north) = (tiles.x - column as f32, tiles.y - row as f32);
        let corner = |x, y| terrain.corner(column.saturating_add(x), row.saturating_add(y));
        Self([
            (corner(0, 0), (1.0 - east) * (1.0 - north)),
            (corner(1, 0), east * (1.0 - north)),
            (corner(0, 1), (1.0 - east) * north),
            (corner(1, 1), east * north),
        ])
    }

    pub fn blend(&self, value: impl Fn(&Corner) -> f32) -> f32 {
        self.0.iter().map(|(corner, share)| value(corner) * share).sum()
    }

    pub fn share(&self, has: impl Fn(&Corner) -> bool) -> f32 {
        self.blend(|corner| f32::from(has(corner)))
    }
}

#[derive(Clone, Copy)]
pub struct Spot {
    pub height: f32,
    /// From 0 on open ground to 1 on the face of a cliff.
    pub rock: f32,
    /// Towards -1 along the foot of a cliff, and positive along its lip.
    edge: f32,
    /// The cliff level, with fractions on the way up.
    level: f32,
    /// From 0 to 1.
    pub ramp: f32,
    /// Negative on dry land.
    pub depth: f32,
}

impl Spot {
    fn at(terrain: &Terrain, at: Point) -> Self {
        let patch = Patch::near(terrain, at);
        let level = patch.blend(|corner| f32::from(corner.cliff_level));
        let climbed = level - floor(level) as f32;
        let ramp = ease(0.6, 0.95, patch.share(|corner| corner.is_ramp));
        // Corners alone would make each cliff an even slope a whole tile wide.
        let steepening = (ease(0.12, 0.88, climbed) - climbed) * (1.0 - ramp);
        let rock = ease(0.06, 0.2, climbed.min(1.0 - climbed)) * (1.0 - ramp);
        let band = |middle: f32| ease(0.17, 0.0, (climbed - middle).abs());
        let edge = (0.6 * band(0.83) - band(0.17)) * (1.0 - ramp);
        let crags = if rock > 0.0 { rock * blobs(at, 44.0, 3) * 20.0 } else { 0.0 };
        let height = patch.blend(|corner| corner.height) + steepening * CLIFF_HEIGHT + crags;
        let wet = patch.share(|corner| corner.water.is_some());
        let surface = patch.blend(|corner| corner.water.unwrap_or(0.0)) / wet;
        let depth = if wet > 0.0 { (surface - height).min(wet * 400.0 - 20.0) } else { f32::MIN };
        Self { height, rock, edge, level, ramp, depth }
    }

    /// Of the ground, or of the water above it.
    fn top(self) -> f32 {
        self.height + self.depth.max(0.0)
    }
}

pub struct Relief {
    view: View,
    pub spots: Vec<Spot>,
    /// At each pixel, the height below which higher ground hides the sun.
    shadow_line: Vec<f32>,
    mean_level: f32,
}

impl Relief {
    pub fn new(terrain: &Terrain, view: View) -> Self {
        let spots: Vec<Spot> =
            (0..view.width * view.height).map(|index| Spot::at(terrain, view.point(index))).collect();
        let mut shadow_line: Vec<f32> = spots.iter().map(|spot| spot.top()).collect();
        let drop = view.pixel * std::f32::consts::SQRT_2 * SUN_SLOPE;
        for index in (view.width..spots.len()).filter(|index| index % view.width > 0) {
            shadow_line[index] = shadow_line[index].max(shadow_line[index - view.width - 1] - drop);
        }
        let mean_level = spots.iter().map(|spot| spot.level).sum::<f32>() / spots.len() as f32;
        Self { view, spots, shadow_line, mean_level }
    }

    /// The brightness that the slope gives: 1 on the level.
    pub fn slope_light(&self, index: usize) -> f32 {
        let View { width, height, pixel, .. } = self.view;
        let (column, row) = (index % width, index / width);
        let ground = |column: usize, row: usize| {
            self.spots[row.min(height - 1) * width + column.min(width - 1)].height
        };
        let east = (ground(column + 1, row) - ground(column.saturating_sub(1), row)) / (2.0 * pixel);
        let south = (ground(column, row + 1) - ground(column, row.saturating_sub(1))) / (2.0 * pixel);
        let facing_sun = (1.0 + 0.75 * (east + south)) / (1.0 + east * east + south * south).sqrt();
        // A ramp is stored as steep as a cliff, though it is walked as a slope twice as long.
        1.0 + (facing_sun.max(0.0) - 1.0) * (0.38 - 0.2 * self.spots[index].ramp)
    }

    /// High ground is paler and the foot of a cliff darker, which tells a plateau from a pit.
    pub fn height_light(&self, index: usize) -> f32 {
        let spot = self.spots[index];
        (1.0 + 0.055 * (spot.level - self.mean_level).clamp(-2.5, 2.5)) * (1.0 + 0.24 * spot.edge)
    }

    /// The brightness that cast shadows leave: 1 in the open.
    pub fn shadow_light(&self, index: usize) -> f32 {
        1.0 - 0.2 * ease(0.0, 30.0, self.shadow_line[index] - self.spots[index].top())
    }
}
