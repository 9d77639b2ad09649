//! Points, rectangles and angles on the ground plane. Angles are radians, anticlockwise from east.

use std::f32::consts::{PI, TAU};
use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

/// The side of a pathing or region cell.
pub const CELL: f32 = 32.0;
/// The side of a terrain tile.
pub const TILE: f32 = 128.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn polar(angle: f32, length: f32) -> Self {
        let (sin, cos) = libm::sincosf(angle);
        Self::new(cos * length, sin * length)
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// Positive if `other` points to the left of this.
    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub fn length(self) -> f32 {
        // IEEE 754 fixes the square root's rounding, so it is the same on every platform.
        self.dot(self).sqrt()
    }

    pub fn distance(self, other: Self) -> f32 {
        (other - self).length()
    }

    pub fn is_within(self, radius: f32, other: Self) -> bool {
        let offset = other - self;
        radius >= 0.0 && offset.dot(offset) <= radius * radius
    }

    pub fn angle_to(self, other: Self) -> f32 {
        libm::atan2f(other.y - self.y, other.x - self.x)
    }

    /// Moves at most `length` towards `goal`.
    pub fn towards(self, goal: Self, length: f32) -> Self {
        let distance = self.distance(goal);
        if distance <= length { goal } else { self + (goal - self) * (length / distance) }
    }

    /// The 32-unit cell that holds the point, counted from the world's origin.
    pub fn cell(self) -> (i32, i32) {
        (floor_within(self.x / CELL, FARTHEST_FLOOR), floor_within(self.y / CELL, FARTHEST_FLOOR))
    }
}

/// `f32::floor` is a library call on baseline x86-64, and this is on every hot path.
pub fn floor(value: f32) -> i32 {
    let truncated = value as i32;
    truncated.saturating_sub(i32::from(truncated as f32 > value))
}

const FARTHEST_FLOOR: f32 = (1 << 18) as f32;

/// The floor of a value that is first held within `limit` of zero, which is at most [`FARTHEST_FLOOR`].
/// It takes half the time of a saturating cast, and every step of a unit waits for several.
#[inline]
pub(crate) fn floor_within(value: f32, limit: f32) -> i32 {
    // The sum has exactly 32 bits of fraction, so its upper word counts whole numbers.
    const SHIFT: f64 = (3 << 19) as f64;
    let whole = |sum: f64| (sum.to_bits() >> 32) as i32;
    whole(f64::from(between(value, -limit, limit)) + SHIFT) - whole(SHIFT)
}

/// NaN becomes `least`. Each comparison is one instruction, which `f32::max` and `f32::min` are not.
#[inline]
fn between(value: f32, least: f32, most: f32) -> f32 {
    let value = if value > least { value } else { least };
    if value < most { value } else { most }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    pub min: Point,
    pub max: Point,
}

impl Rect {
    /// From any two opposite corners.
    pub fn new(a: Point, b: Point) -> Self {
        Self { min: Point::new(a.x.min(b.x), a.y.min(b.y)), max: Point::new(a.x.max(b.x), a.y.max(b.y)) }
    }

    pub fn around(centre: Point, half_side: f32) -> Self {
        Self { min: centre, max: centre }.grown(half_side)
    }

    pub fn grown(self, margin: f32) -> Self {
        let margin = Point::new(margin, margin);
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// Stretched to hold `point`.
    pub fn including(self, point: Point) -> Self {
        Self { min: Self::new(self.min, point).min, max: Self::new(self.max, point).max }
    }

    pub fn centre(self) -> Point {
        (self.min + self.max) * 0.5
    }

    pub fn contains(self, point: Point) -> bool {
        (self.min.x..=self.max.x).contains(&point.x) && (self.min.y..=self.max.y).contains(&point.y)
    }

    /// The rectangle's nearest point. Unlike `f32::clamp`, it tolerates a point that is NaN.
    pub fn clamp(self, point: Point) -> Point {
        Point::new(between(point.x, self.min.x, self.max.x), between(point.y, self.min.y, self.max.y))
    }

    /// Zero inside.
    pub fn distance(self, point: Point) -> f32 {
        self.clamp(point).distance(point)
    }
}

/// The same direction, from 0 up to a full turn.
pub fn normal_angle(angle: f32) -> f32 {
    let wrapped = angle - TAU * libm::floorf(angle / TAU);
    if (0.0..TAU).contains(&wrapped) { wrapped } else { 0.0 }
}

/// The shortest signed turn from one heading to another.
pub fn turn_between(from: f32, to: f32) -> f32 {
    normal_angle(to - from + PI) - PI
}
