//! The primitives, as triangles.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3};

use super::piece::Piece;

/// A place, and how far up its shape that is, from 0 to 1.
pub(super) type Corner = (Vec3, f32);

/// Outlines that are turned about z: a radius and a height, each from 0 to 1.
const CYLINDER: &[(f32, f32)] = &[(1.0, 0.0), (1.0, 1.0)];
const CONE: &[(f32, f32)] = &[(1.0, 0.0), (0.0, 1.0)];
const GEM: &[(f32, f32)] = &[(0.0, 0.0), (1.0, 0.5), (0.0, 1.0)];
const SPHERE: &[(f32, f32)] = &[(0.55, 0.0), (1.0, 0.3), (1.0, 0.7), (0.55, 1.0)];
const LUMP: &[(f32, f32)] = &[(0.6, 0.0), (1.0, 0.45), (0.55, 1.0)];
const DOME: &[(f32, f32)] = &[(1.0, 0.0), (0.78, 0.65), (0.0, 1.0)];
const VAULT: &[(f32, f32)] = &[(1.0, 0.0), (0.93, 0.37), (0.72, 0.7), (0.38, 0.92), (0.0, 1.0)];
const SPIRE: &[(f32, f32)] = &[(1.0, 0.0), (0.5, 0.32), (0.0, 1.0)];
const DISC: &[(f32, f32)] = &[(1.0, 0.0), (0.0, 0.0)];

/// Anticlockwise from outside. `None` if the piece names no shape.
pub(super) fn triangles(piece: &Piece) -> Result<Option<Vec<[Corner; 3]>>, String> {
    let kind = piece.name.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let sides = piece.name[kind.len()..].parse().map_or(4, |sides: u32| sides.clamp(3, 32));
    let outline = match kind {
        "box" | "wedge" | "cylinder" | "tube" => CYLINDER,
        "cone" => CONE,
        "gem" => GEM,
        "sphere" => SPHERE,
        "lump" => LUMP,
        "dome" => DOME,
        "vault" => VAULT,
        "spire" => SPIRE,
        "disc" => DISC,
        "plate" => return plate(piece).map(Some),
        "sheet" => return sheet(piece).map(Some),
        _ => return Ok(None),
    };
    let size = piece.size()?;
    let taper = if kind == "wedge" { piece.taper * Vec2::X } else { piece.taper };
    let drop = if matches!(kind, "gem" | "sphere" | "lump") { 0.5 } else { 0.0 };
    // A size is measured between flat sides, one of which faces forward.
    let reach = if sides.is_multiple_of(2) { 0.5 / (PI / sides as f32).cos() } else { 0.5 };
    let corner = |(radius, height): (f32, f32), side: u32| {
        let around = Vec2::from_angle(TAU * ((side % sides) as f32 + 0.5) / sides as f32) * radius * reach;
        let across = around * size.truncate() * Vec2::ONE.lerp(taper, height) + piece.lean * height;
        let place = across.extend((height - drop) * size.z);
        (place + noise(place) * piece.rough, if kind == "disc" { 1.0 - radius } else { height })
    };
    let level = |level| (0..sides).map(|side| corner(level, side)).collect::<Vec<_>>();
    let mut triangles = Vec::new();
    for band in outline.windows(2) {
        for side in 0..sides {
            let quad = [(0, side), (0, side + 1), (1, side + 1), (1, side)];
            triangles.extend(fan(&quad.map(|(level, side)| corner(band[level], side))));
        }
    }
    if !matches!(kind, "tube" | "disc" | "vault") {
        triangles.extend(fan(&level(outline[0])).map(flipped));
        triangles.extend(fan(&level(outline[outline.len() - 1])));
    }
    Ok(Some(triangles))
}

/// A rectangle that faces forward, for eyes, doors and windows.
fn plate(piece: &Piece) -> Result<Vec<[Corner; 3]>, String> {
    let size = piece.size()?;
    let corners = [(-0.5, 0.0), (0.5, 0.0), (0.5 * piece.taper.y, 1.0), (-0.5 * piece.taper.y, 1.0)];
    Ok(fan(&corners.map(|(across, up)| (Vec3::new(0.0, across * size.y, up * size.z), up))).collect())
}

/// A fan about the first of the given points, seen from both sides.
fn sheet(piece: &Piece) -> Result<Vec<[Corner; 3]>, String> {
    let (points @ [_, _, _, ..], []) = piece.numbers.as_chunks::<3>() else {
        return Err("a sheet takes three or more points".into());
    };
    let corners: Vec<_> =
        points.iter().enumerate().map(|(index, &point)| (point.into(), index.min(1) as f32)).collect();
    Ok(fan(&corners).flat_map(|triangle| [triangle, flipped(triangle)]).collect())
}

fn fan(corners: &[Corner]) -> impl Iterator<Item = [Corner; 3]> {
    corners[1..].windows(2).map(|pair| [corners[0], pair[0], pair[1]])
}

fn flipped([first, second, third]: [Corner; 3]) -> [Corner; 3] {
    [first, third, second]
}

/// From -1 to 1 on each axis, and the same for the same place, so that faces stay joined.
pub(super) fn noise(place: Vec3) -> Vec3 {
    let cell = (place * 8.0).round().as_ivec3().to_array();
    let seed = cell
        .iter()
        .fold(17_u32, |seed, &part| (seed ^ part as u32).wrapping_mul(0x9e37_79b1).rotate_left(13));
    let [_, bytes @ ..] = seed.wrapping_mul(0x85eb_ca6b).to_le_bytes();
    Vec3::from(bytes.map(f32::from)) / 127.5 - 1.0
}
