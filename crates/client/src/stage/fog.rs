//! The fog of war as it is shown: blurred, and fading from one refresh to the next.

use std::sync::Arc;

use glam::Vec2;
use muster_render::Fog;
use muster_sim::{FogState, PlayerId, Point, TILE, Time, World};

const REMEMBERED: u8 = 132;
/// Of unexplored ground, on a map that asks for it to show.
const CHARTED: u8 = 76;
const REFRESH_PERIOD: Time = Time::from_millis(200);
const FADE_PER_SECOND: f32 = 520.0;

pub struct FogOfWar {
    goal: Vec<u8>,
    /// Unexplored ground is dim and not black.
    pub is_charted: bool,
    pub shown: Arc<Fog>,
    refresh: u64,
}

fn brightness(world: &World, viewer: PlayerId, is_charted: bool) -> Vec<u8> {
    let ((columns, rows), terrain) = (world.terrain.size(), &world.terrain);
    let mut cells = Vec::with_capacity(columns * rows);
    for row in 0..rows as i32 {
        cells.extend((0..columns as i32).map(|column| {
            let seen = match world
                .fog_at(viewer, terrain.corner_position(column, row) + Point::new(TILE, TILE) * 0.5)
            {
                FogState::Visible => 255,
                FogState::Fogged => REMEMBERED,
                FogState::Masked if is_charted => CHARTED,
                FogState::Masked => 0,
            };
            // A tile is marked as unplayable at its south-west corner.
            if terrain.corner(column, row).is_boundary { seen / 5 * 3 } else { seen }
        }));
    }
    let blurred = |cells: &[u8], stride: usize| -> Vec<u8> {
        let at = |index: usize| u16::from(cells[index.min(cells.len() - 1)]);
        let mean = |index: usize| (at(index.saturating_sub(stride)) + 3 * at(index) + at(index + stride)) / 5;
        (0..cells.len()).map(|index| mean(index) as u8).collect()
    };
    let across: Vec<u8> = cells.chunks(columns).flat_map(|row| blurred(row, 1)).collect();
    blurred(&across, columns)
}

impl FogOfWar {
    pub fn new(world: &World, viewer: PlayerId, is_charted: bool) -> Self {
        let (goal, bounds) = (brightness(world, viewer, is_charted), world.bounds());
        let (origin, end) = (Vec2::new(bounds.min.x, bounds.min.y), Vec2::new(bounds.max.x, bounds.max.y));
        let fog = Fog {
            origin,
            extent: end - origin,
            columns: world.terrain.size().0 as u32,
            brightness: goal.clone(),
        };
        Self { goal, is_charted, shown: Arc::new(fog), refresh: world.now().0 / REFRESH_PERIOD.0 }
    }

    pub(super) fn advance(&mut self, world: &World, viewer: PlayerId, elapsed: f32) -> Arc<Fog> {
        let refresh = world.now().0 / REFRESH_PERIOD.0;
        if std::mem::replace(&mut self.refresh, refresh) != refresh {
            self.goal = brightness(world, viewer, self.is_charted);
        }
        if self.goal != self.shown.brightness && elapsed > 0.0 {
            let most = (elapsed * FADE_PER_SECOND).ceil() as u8;
            let towards =
                |(&now, &goal): (&u8, &u8)| goal.max(now.saturating_sub(most)).min(now.saturating_add(most));
            let brightness = self.shown.brightness.iter().zip(&self.goal).map(towards).collect();
            self.shown = Arc::new(Fog { brightness, ..*self.shown });
        }
        Arc::clone(&self.shown)
    }
}
