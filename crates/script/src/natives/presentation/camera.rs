//! Moving the camera, and its bounds.

use muster_jass::Word;

use super::shorthand::*;
use crate::binding::{Argument, Shape};

/// How far inside the playable area the camera's target stays: left, right, top, bottom. It is the same on
/// every map, whatever its unplayable border.
const MARGINS: [f32; 4] = [512.0, 512.0, 256.0, 256.0];

impl Argument for CameraField {
    const SHAPE: Shape = Shape::Handle;
    fn from_word(_: &Env, word: Word) -> Option<Self> {
        Self::ALL.get(word as usize).copied()
    }
}

/// Until a script sets them, they follow from the map's border.
fn bounds(env: &Env) -> Rect {
    env.scripts.presentation.camera.bounds.unwrap_or_else(|| {
        let (map, border) = (env.world.bounds(), env.scripts.settings.facts.margins);
        let [left, right, top, bottom] = std::array::from_fn(|side| border[side] + MARGINS[side]);
        Rect::new(map.min + Point::new(left, bottom), map.max - Point::new(right, top))
    })
}

fn set_bounds(env: &mut Env, x1: f32, y1: f32, x2: f32, y2: f32, x3: f32, y3: f32, x4: f32, y4: f32) {
    let diagonal = Rect::new(Point::new(x1, y1), Point::new(x2, y2));
    env.scripts.presentation.camera.bounds =
        Some(diagonal.including(Point::new(x3, y3)).including(Point::new(x4, y4)));
}

/// Angles are set in degrees but read in radians.
fn field(env: &mut Env, field: CameraField) -> f32 {
    let value = env.scripts.presentation.camera.field(field, env.scripts.now);
    if field.is_angle() { value.to_radians() } else { value }
}

fn target(env: &Env) -> Vector {
    env.scripts.presentation.camera.target(env.world, env.scripts.now)
}

fn eye(env: &Env) -> Vector {
    env.scripts.presentation.camera.eye(env.world, env.scripts.now)
}

fn flat(position: Vector) -> Point {
    Point::new(position.x, position.y)
}

fn pan(env: &mut Env, x: f32, y: f32, span: Time) {
    env.scripts.presentation.camera.pan(Point::new(x, y), env.scripts.now, span);
}

fn jump(env: &mut Env, x: f32, y: f32) {
    pan(env, x, y, Time::ZERO);
}

fn pan_with_height(env: &mut Env, x: f32, y: f32, height: f32, span: Time) {
    pan(env, x, y, span);
    env.scripts.presentation.camera.set_field(CameraField::Height, height, env.scripts.now, span);
}

/// A null unit frees the camera where it is.
fn lock(env: &mut Env, unit: Option<UnitId>, x: f32, y: f32, kind: LockKind) {
    if env.scripts.presentation.camera.lock.is_some() {
        let here = target(env);
        jump(env, here.x, here.y);
    }
    env.scripts.presentation.camera.lock = unit.map(|unit| Lock { unit, offset: Point::new(x, y), kind });
}

fn follow(env: &mut Env, unit: Option<UnitId>, x: f32, y: f32, turns: bool) {
    lock(env, unit, x, y, if turns { LockKind::FollowAndTurn } else { LockKind::Follow });
}

fn reset(env: &mut Env, span: Time) {
    env.scripts.presentation.camera.reset(env.world, env.scripts.now, span);
}

natives! {
    pure {
        GetCameraBoundMaxX => |env: &mut Env| bounds(env).max.x,
        GetCameraBoundMaxY => |env: &mut Env| bounds(env).max.y,
        GetCameraBoundMinX => |env: &mut Env| bounds(env).min.x,
        GetCameraBoundMinY => |env: &mut Env| bounds(env).min.y,
        GetCameraEyePositionX => |env: &mut Env| eye(env).x,
        GetCameraEyePositionY => |env: &mut Env| eye(env).y,
        GetCameraEyePositionZ => |env: &mut Env| eye(env).z,
        GetCameraField => field,
        GetCameraMargin => |_: &mut Env, side: i32| MARGINS.get(side as usize).copied(),
        GetCameraTargetPositionX => |env: &mut Env| target(env).x,
        GetCameraTargetPositionY => |env: &mut Env| target(env).y,
        GetCameraTargetPositionZ => |env: &mut Env| target(env).z,
    }
    shared {
        GetCameraEyePositionLoc => |env: &mut Env| flat(eye(env)),
        GetCameraTargetPositionLoc => |env: &mut Env| flat(target(env)),
    }
    private {
        AdjustCameraField => with!(now, |camera, field: CameraField, change: f32, span: Time| {
            camera.set_field(field, camera.field(field, now) + change, now, span)
        }),
        CameraSetSourceNoise => with!(|camera, magnitude: f32, velocity: f32| {
            camera.eye_shake = Shake { magnitude, velocity, is_vertical: false }
        }),
        CameraSetSourceNoiseEx => with!(|camera, magnitude: f32, velocity: f32, is_vertical: bool| {
            camera.eye_shake = Shake { magnitude, velocity, is_vertical }
        }),
        CameraSetTargetNoise => with!(|camera, magnitude: f32, velocity: f32| {
            camera.target_shake = Shake { magnitude, velocity, is_vertical: false }
        }),
        CameraSetTargetNoiseEx => with!(|camera, magnitude: f32, velocity: f32, is_vertical: bool| {
            camera.target_shake = Shake { magnitude, velocity, is_vertical }
        }),
        PanCameraTo => jump,
        PanCameraToTimed => pan,
        PanCameraToTimedWithZ => pan_with_height,
        PanCameraToWithZ => |env: &mut Env, x: f32, y: f32, z: f32| pan_with_height(env, x, y, z, Time::ZERO),
        ResetToGameCamera => reset,
        SetCameraBounds => set_bounds,
        SetCameraField => with!(now, |camera, field: CameraField, value: f32, span: Time| {
            camera.set_field(field, value, now, span)
        }),
        SetCameraPosition => jump,
        SetCameraQuickPosition => with!(|camera, x: f32, y: f32| camera.bookmark = Some(Point::new(x, y))),
        SetCameraTargetController => follow,
        StopCamera => with!(now, |camera| camera.stop(now)),
    }
    local {
        CameraSetDepthOfFieldScale => with!(|camera, scale: f32| camera.depth_of_field = scale),
        CameraSetFocalDistance => with!(|camera, distance: f32| camera.focal_distance = distance),
        CameraSetSmoothingFactor => with!(|camera, factor: f32| camera.smoothing = factor),
        SetCameraOrientController => |env: &mut Env, unit: Option<UnitId>, x: f32, y: f32| {
            lock(env, unit, x, y, LockKind::Watch)
        },
        SetCameraRotateMode => with!(start, |camera, x: f32, y: f32, radians: f32, span: Time| {
            camera.orbit = Some(Orbit { centre: Point::new(x, y), radians, start, span })
        }),
        SetCinematicCamera => with!(|camera, model: String| camera.model = Some(model)),
    }
}
