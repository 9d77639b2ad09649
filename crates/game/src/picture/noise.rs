//! Variety that depends on position alone, so that a place looks the same in every picture.

use muster_sim::{Point, floor};

/// From -1 to 1. Each `salt` gives an unrelated pattern.
pub fn scatter(x: i32, y: i32, salt: u32) -> f32 {
    let mut bits = x.cast_unsigned().wrapping_mul(0x9e37_79b1) ^ y.cast_unsigned().wrapping_mul(0x85eb_ca77);
    bits = (bits ^ (bits >> 15)).wrapping_add(salt.wrapping_mul(0x632b_e5ab)).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ (bits >> 13)).wrapping_mul(0x297a_2d39);
    f32::from((bits >> 16) as u16) / 32767.5 - 1.0
}

/// For one object, from where it stands.
pub fn quirk(at: Point, salt: u32) -> f32 {
    scatter(floor(at.x), floor(at.y), salt)
}

/// Smooth, from -1 to 1, with blobs about `size` world units across.
pub fn blobs(at: Point, size: f32, salt: u32) -> f32 {
    // A slanted lattice does not line up with the tiles.
    let (x, y) = ((at.x * 0.8 + at.y * 0.6) / size, (at.y * 0.8 - at.x * 0.6) / size);
    let (column, row) = (floor(x), floor(y));
    let [across, up] = [x - column as f32, y - row as f32].map(|share| share * share * (3.0 - 2.0 * share));
    let along = |row| {
        scatter(column, row, salt) * (1.0 - across) + scatter(column.wrapping_add(1), row, salt) * across
    };
    along(row) * (1.0 - up) + along(row.wrapping_add(1)) * up
}
