//! Stored camera views.

use super::shorthand::*;

type Setup = Handle<CameraSetup>;

/// `forced` replaces the setup's own spans.
fn apply(env: &mut Env, setup: Setup, pans: bool, forced: Option<Time>) -> Option<()> {
    let &CameraSetup { target, pan_span, fields, .. } = env.get(setup)?;
    let (camera, now) = (&mut env.scripts.presentation.camera, env.scripts.now);
    for (field, (value, span)) in CameraField::ALL.into_iter().zip(fields) {
        camera.set_field(field, value, now, forced.unwrap_or(span));
    }
    if pans {
        camera.pan(target, now, forced.unwrap_or(pan_span));
    }
    Some(())
}

fn apply_timed(env: &mut Env, setup: Setup, pans: bool, is_pan_timed: bool) -> Option<()> {
    apply(env, setup, pans && is_pan_timed, None)?;
    if pans && !is_pan_timed {
        let target = env.get(setup)?.target;
        env.scripts.presentation.camera.pan(target, env.scripts.now, Time::ZERO);
    }
    Some(())
}

fn apply_with_height(env: &mut Env, setup: Setup, height: f32, forced: Option<Time>) -> Option<()> {
    let span = forced.unwrap_or(env.get(setup)?.pan_span);
    apply(env, setup, true, forced)?;
    env.scripts.presentation.camera.set_field(CameraField::Height, height, env.scripts.now, span);
    Some(())
}

/// The easing is not kept.
fn apply_smoothly(env: &mut Env, setup: Setup, pans: bool, span: Time, _in: f32, _out: f32, _factor: f32) {
    apply(env, setup, pans, Some(span));
}

natives! {
    pure {
        BlzCameraSetupGetLabel => on!(|setup: CameraSetup| setup.label.clone()),
        CameraSetupGetDestPositionX => on!(|setup: CameraSetup| setup.target.x),
        CameraSetupGetDestPositionY => on!(|setup: CameraSetup| setup.target.y),
        CameraSetupGetField => on!(|setup: CameraSetup, field: CameraField| setup.fields[field as usize].0),
    }
    shared {
        CameraSetupGetDestPositionLoc => on!(|setup: CameraSetup| setup.target),
        CreateCameraSetup => |env: &mut Env| env.create(CameraSetup::default()),
    }
    private {
        BlzCameraSetupSetLabel => on!(|setup: CameraSetup, label: String| setup.label = label),
        CameraSetupApply => apply_timed,
        CameraSetupApplyForceDuration => |env: &mut Env, setup: Setup, pans: bool, span: Time| {
            apply(env, setup, pans, Some(span))
        },
        CameraSetupApplyForceDurationWithZ => |env: &mut Env, setup: Setup, height: f32, span: Time| {
            apply_with_height(env, setup, height, Some(span))
        },
        CameraSetupApplyWithZ => |env: &mut Env, setup: Setup, z: f32| apply_with_height(env, setup, z, None),
        CameraSetupSetDestPosition => on!(|setup: CameraSetup, x: f32, y: f32, span: Time| {
            (setup.target, setup.pan_span) = (Point::new(x, y), span)
        }),
        CameraSetupSetField => on!(|setup: CameraSetup, field: CameraField, value: f32, span: Time| {
            setup.fields[field as usize] = (value, span)
        }),
    }
    local {
        BlzCameraSetupApplyForceDurationSmooth => apply_smoothly,
    }
}
