//! The colour, size and animation of units and destructables.

use super::shorthand::*;

const RARITY_RARE: Raw = Raw(1);

/// A native that changes a widget's [`Look`]. A name before the closure is bound to the game time.
macro_rules! look {
    ($($now:ident,)? |$look:ident $(, $argument:ident: $type:ty)*| $change:expr) => {
        |env: &mut Env, widget: Widget $(, $argument: $type)*| {
            $(let $now = env.scripts.now;)?
            let $look = env.scripts.presentation.looks.entry(widget).or_default();
            $change
        }
    };
}

fn flash(env: &mut Env, widget: Widget, red: i32, green: i32, blue: i32, alpha: i32) {
    let look = env.scripts.presentation.looks.entry(widget).or_default();
    look.indicator = Some((env.scripts.now, Colour::new(red, green, blue, alpha)));
}

natives! {
    private {
        AddIndicator => flash,
        AddUnitAnimationProperties => look!(|look, tags: String, adds: bool| look.change_tags(&tags, adds)),
        QueueDestructableAnimation => look!(now, |look, name: String| look.queue(Animation::Named(name), now)),
        QueueUnitAnimation => look!(now, |look, name: String| look.queue(Animation::Named(name), now)),
        SetDestructableAnimation => look!(now, |look, name: String| look.play(Animation::Named(name), now)),
        SetDestructableAnimationSpeed => look!(|look, speed: f32| look.time_scale = Some(speed)),
        SetUnitAnimation => look!(now, |look, name: String| look.play(Animation::Named(name), now)),
        SetUnitAnimationByIndex => look!(now, |look, index: i32| look.play(Animation::Numbered(index), now)),
        SetUnitColor => look!(|look, colour: Raw| look.player_colour = Some(colour.0)),
        // As in the original, the first factor scales all three axes.
        SetUnitScale => look!(|look, scale: f32, _y: f32, _z: f32| look.scale = Some(scale)),
        SetUnitTimeScale => look!(|look, speed: f32| look.time_scale = Some(speed)),
        SetUnitVertexColor => look!(|look, r: i32, g: i32, b: i32, a: i32| look.tint = Some(Colour::new(r, g, b, a))),
        UnitAddIndicator => flash,
    }
    local {
        BlzShowUnitTeamGlow => look!(|look, shows: bool| look.hides_team_glow = !shows),
        ResetUnitLookAt => look!(|look| look.gaze = None),
        SetUnitAnimationWithRarity => look!(now, |look, name: String, rarity: Raw| {
            look.play(if rarity == RARITY_RARE { Animation::Rare(name) } else { Animation::Common(name) }, now)
        }),
        SetUnitBlendTime => look!(|look, span: Time| look.blend_time = Some(span)),
        SetUnitLookAt => look!(|look, bone: String, target: UnitId, x: f32, y: f32, z: f32| {
            look.gaze = Some(Gaze { bone, target, offset: Vector::new(x, y, z) })
        }),
        UnitSetUsesAltIcon => look!(|look, uses: bool| look.uses_alternate_icon = uses),
    }
}
