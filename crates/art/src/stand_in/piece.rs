//! One line of a model, such as `cone6 8 20 bone at 0 12 9 turn -40 0 0 mirror`.

use std::f32::consts::TAU;

use glam::{Affine3A, EulerRot, Quat, Vec2, Vec3};

pub(super) const MIRROR: Affine3A =
    Affine3A::from_cols(glam::Vec3A::X, glam::Vec3A::NEG_Y, glam::Vec3A::Z, glam::Vec3A::ZERO);
const MAX_COPIES: f32 = 32.0;

/// A shape or a part, and where it goes.
pub(super) struct Piece<'a> {
    pub name: &'a str,
    pub numbers: Vec<f32>,
    pub colour: Option<&'a str>,
    /// The top's size as a share of the base's.
    pub taper: Vec2,
    /// How far the top is moved sideways.
    pub lean: Vec2,
    /// How far corners are moved at random.
    pub rough: f32,
    pub glows: bool,
    at: Vec3,
    to: Option<Vec3>,
    turn: Quat,
    scale: Vec3,
    row: (u32, Vec3),
    ring: u32,
    mirror: bool,
}

impl<'a> Piece<'a> {
    pub fn parse(line: &'a str) -> Result<Self, String> {
        let mut clauses = clauses(line)?.into_iter();
        let (name, numbers) = clauses.next().ok_or("it is empty")?;
        let mut piece = Self {
            name,
            numbers,
            colour: None,
            taper: Vec2::ONE,
            lean: Vec2::ZERO,
            rough: 0.0,
            glows: false,
            at: Vec3::ZERO,
            to: None,
            turn: Quat::IDENTITY,
            scale: Vec3::ONE,
            row: (1, Vec3::ZERO),
            ring: 1,
            mirror: false,
        };
        let copies = |count: f32| count.clamp(1.0, MAX_COPIES) as u32;
        for (word, numbers) in clauses {
            match (word, &numbers[..]) {
                ("at", &[x, y, z]) => piece.at = Vec3::new(x, y, z),
                ("to", &[x, y, z]) => piece.to = Some(Vec3::new(x, y, z)),
                ("turn", &[x, y, z]) => piece.turn = rotation(Vec3::new(x, y, z)),
                ("scale", &[all]) => piece.scale = Vec3::splat(all),
                ("scale", &[x, y, z]) => piece.scale = Vec3::new(x, y, z),
                ("taper", &[both]) => piece.taper = Vec2::splat(both),
                ("taper", &[x, y]) => piece.taper = Vec2::new(x, y),
                ("lean", &[x, y]) => piece.lean = Vec2::new(x, y),
                ("rough", &[reach]) => piece.rough = reach,
                ("row", &[count, x, y, z]) => piece.row = (copies(count), Vec3::new(x, y, z)),
                ("ring", &[count]) => piece.ring = copies(count),
                ("mirror", []) => piece.mirror = true,
                ("glow", []) => piece.glows = true,
                (colour, []) if piece.colour.is_none() => piece.colour = Some(colour),
                _ => return Err(format!("`{word}` with {} numbers means nothing here", numbers.len())),
            }
        }
        Ok(piece)
    }

    /// A shape's depth, width and height.
    pub fn size(&self) -> Result<Vec3, String> {
        match (&self.numbers[..], self.to.map(|to| to.distance(self.at))) {
            (&[all], None) => Ok(Vec3::splat(all)),
            (&[across, height], None) | (&[across], Some(height)) => Ok(Vec3::new(across, across, height)),
            (&[x, y, z], None) | (&[x, y], Some(z)) => Ok(Vec3::new(x, y, z)),
            _ => Err("a shape takes one to three sizes, or one or two with `to`".into()),
        }
    }

    /// One for each copy.
    pub fn placements(&self) -> Vec<Affine3A> {
        let aim = self.to.and_then(|to| (to - self.at).try_normalize()).map_or(Quat::IDENTITY, |along| {
            Quat::from_rotation_x((-along.y).atan2(along.z))
                * Quat::from_rotation_y(along.x.clamp(-1.0, 1.0).asin())
        });
        let mut placements = Vec::new();
        for step in 0..self.row.0 {
            let at = self.at + self.row.1 * step as f32;
            let placed = Affine3A::from_scale_rotation_translation(self.scale, aim * self.turn, at);
            let around = |spoke| Affine3A::from_rotation_z(TAU * spoke as f32 / self.ring as f32) * placed;
            placements.extend((0..self.ring).map(around));
        }
        if self.mirror {
            placements.extend(placements.clone().into_iter().map(|placed| MIRROR * placed));
        }
        placements
    }
}

/// Degrees about x, then y, then z.
pub(super) fn rotation(degrees: Vec3) -> Quat {
    Quat::from_euler(EulerRot::ZYX, degrees.z.to_radians(), degrees.y.to_radians(), degrees.x.to_radians())
}

/// The items of a list, which semicolons or line ends separate.
pub(super) fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split([';', '\n']).map(str::trim).filter(|item| !item.is_empty())
}

/// Each word, with the numbers that follow it.
fn clauses(line: &str) -> Result<Vec<(&str, Vec<f32>)>, String> {
    let mut clauses: Vec<(&str, Vec<f32>)> = Vec::new();
    for word in line.split_whitespace() {
        match word.parse::<f32>().ok().filter(|number| number.is_finite()) {
            Some(number) => clauses.last_mut().ok_or("it starts with a number")?.1.push(number),
            None => clauses.push((word, Vec::new())),
        }
    }
    Ok(clauses)
}
