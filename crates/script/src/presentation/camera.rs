//! The camera, as scripts have directed it.

use muster_sim::{Point, Rect, Time, UnitId, World};
use serde::{Deserialize, Serialize};

use super::Vector;

/// In the order of the `CAMERA_FIELD_` constants. Angles are in degrees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CameraField {
    Distance,
    FarClip,
    AngleOfAttack,
    FieldOfView,
    Roll,
    Rotation,
    Height,
    NearClip,
    LocalPitch,
    LocalYaw,
    LocalRoll,
}

impl CameraField {
    pub const ALL: [Self; 11] = {
        use CameraField::*;
        [
            Distance,
            FarClip,
            AngleOfAttack,
            FieldOfView,
            Roll,
            Rotation,
            Height,
            NearClip,
            LocalPitch,
            LocalYaw,
            LocalRoll,
        ]
    };

    pub(crate) fn is_angle(self) -> bool {
        !matches!(self, Self::Distance | Self::FarClip | Self::Height | Self::NearClip)
    }

    pub(crate) fn usual_value(self) -> f32 {
        match self {
            Self::Distance => 1650.0,
            Self::FarClip => 5000.0,
            Self::AngleOfAttack => 304.0,
            Self::FieldOfView => 70.0,
            Self::Rotation => 90.0,
            Self::NearClip => 100.0,
            Self::Roll | Self::Height | Self::LocalPitch | Self::LocalYaw | Self::LocalRoll => 0.0,
        }
    }
}

/// A number that moves steadily from one value to another.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Glide {
    from: f32,
    to: f32,
    start: Time,
    span: Time,
}

impl Glide {
    /// Keeps sums finite.
    const LIMIT: f32 = 1e9;

    fn resting(value: f32) -> Self {
        Self { from: value, to: value, ..Self::default() }
    }

    pub fn at(&self, now: Time) -> f32 {
        let elapsed = now - self.start;
        if elapsed >= self.span {
            return self.to;
        }
        self.from + (self.to - self.from) * (elapsed.seconds() / self.span.seconds())
    }

    pub(crate) fn head_for(&mut self, goal: f32, now: Time, span: Time) {
        *self = Self { from: self.at(now), to: goal.clamp(-Self::LIMIT, Self::LIMIT), start: now, span };
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Camera {
    /// Where its target may be. Absent until a script sets it.
    pub bounds: Option<Rect>,
    x: Glide,
    y: Glide,
    fields: [Glide; CameraField::ALL.len()],
    pub lock: Option<Lock>,
    pub orbit: Option<Orbit>,
    /// A model whose camera is played in place of this one.
    pub model: Option<String>,
    /// Where the space bar jumps to.
    pub bookmark: Option<Point>,
    pub eye_shake: Shake,
    pub target_shake: Shake,
    pub smoothing: f32,
    pub focal_distance: f32,
    pub depth_of_field: f32,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Lock {
    pub unit: UnitId,
    pub offset: Point,
    pub kind: LockKind,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum LockKind {
    Follow,
    FollowAndTurn,
    /// The eye stays where it is.
    Watch,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Orbit {
    pub centre: Point,
    pub radians: f32,
    pub start: Time,
    pub span: Time,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Shake {
    pub magnitude: f32,
    pub velocity: f32,
    pub is_vertical: bool,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            bounds: None,
            x: Glide::default(),
            y: Glide::default(),
            fields: CameraField::ALL.map(|field| Glide::resting(field.usual_value())),
            lock: None,
            orbit: None,
            model: None,
            bookmark: None,
            eye_shake: Shake::default(),
            target_shake: Shake::default(),
            smoothing: 0.0,
            focal_distance: 0.0,
            depth_of_field: 0.0,
        }
    }
}

impl Camera {
    pub fn field(&self, field: CameraField, now: Time) -> f32 {
        self.fields[field as usize].at(now)
    }

    pub fn set_field(&mut self, field: CameraField, value: f32, now: Time, span: Time) {
        self.fields[field as usize].head_for(value, now, span);
    }

    pub fn has_panned_since(&self, time: Time) -> bool {
        self.x.start > time
    }

    /// False until something has moved it from the map's origin.
    pub fn has_been_placed(&self) -> bool {
        self.lock.is_some() || [self.x, self.y].iter().any(|glide| glide.to != 0.0)
    }

    pub fn pan(&mut self, to: Point, now: Time, span: Time) {
        self.x.head_for(to.x, now, span);
        self.y.head_for(to.y, now, span);
    }

    pub fn target(&self, world: &World, now: Time) -> Vector {
        let followed = self.lock.and_then(|lock| Some(world.units.get(lock.unit)?.position() + lock.offset));
        let wanted = followed.unwrap_or(Point::new(self.x.at(now), self.y.at(now)));
        let point = self.bounds.unwrap_or(world.bounds()).clamp(wanted);
        let ground = world.terrain.surface_height(world.bounds().clamp(point));
        Vector::new(point.x, point.y, ground + self.field(CameraField::Height, now))
    }

    pub fn eye(&self, world: &World, now: Time) -> Vector {
        let target = self.target(world, now);
        let radians = |field| self.field(field, now).to_radians();
        let slope = Point::polar(radians(CameraField::AngleOfAttack), self.field(CameraField::Distance, now));
        let ahead = Point::polar(radians(CameraField::Rotation), slope.x);
        Vector::new(target.x - ahead.x, target.y - ahead.y, target.z - slope.y)
    }

    /// Holds everything where it is now.
    pub(crate) fn stop(&mut self, now: Time) {
        for glide in self.fields.iter_mut().chain([&mut self.x, &mut self.y]) {
            *glide = Glide::resting(glide.at(now));
        }
        (self.orbit, self.model) = (None, None);
    }

    /// Returns to the usual view of the place that it is looking at.
    pub(crate) fn reset(&mut self, world: &World, now: Time, span: Time) {
        let target = self.target(world, now);
        self.pan(Point::new(target.x, target.y), now, Time::ZERO);
        (self.lock, self.orbit, self.model) = (None, None, None);
        CameraField::ALL.into_iter().for_each(|field| self.set_field(field, field.usual_value(), now, span));
    }
}

/// A stored view.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CameraSetup {
    pub label: String,
    pub target: Point,
    pub pan_span: Time,
    /// Each field's value, and how long the camera takes to reach it.
    pub fields: [(f32, Time); CameraField::ALL.len()],
}

impl Default for CameraSetup {
    fn default() -> Self {
        let fields = CameraField::ALL.map(|field| (field.usual_value(), Time::ZERO));
        Self { label: String::new(), target: Point::default(), pan_span: Time::ZERO, fields }
    }
}
