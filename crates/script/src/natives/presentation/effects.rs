//! Special effects.

use muster_jass::Word;

use super::shorthand::*;

pub(super) fn add_at(env: &mut Env, model: Cosmetic<String>, point: Cosmetic<Point>) -> Handle<Effect> {
    env.create(Effect { position: on_ground(env, point.0), ..Effect::new(model.0, env.scripts.now) })
}

fn add(env: &mut Env, model: Cosmetic<String>, x: Cosmetic<f32>, y: Cosmetic<f32>) -> Handle<Effect> {
    add_at(env, model, Cosmetic(Point::new(x.0, y.0)))
}

pub(super) fn attach(
    env: &mut Env,
    model: Cosmetic<String>,
    to: Widget,
    point: Cosmetic<String>,
) -> Handle<Effect> {
    env.create(Effect { attachment: Some((to, point.0)), ..Effect::new(model.0, env.scripts.now) })
}

fn destroy_effect(env: &mut Env, effect: Handle<Effect>) -> Option<()> {
    let effect = env.destroy(effect)?;
    env.scripts.presentation.effects.dying.push((env.scripts.now, effect));
    Some(())
}

/// An attached effect cannot be moved, and its position reads as zero.
fn shift(effect: &mut Effect, change: impl FnOnce(&mut Vector)) {
    if effect.attachment.is_none() {
        change(&mut effect.position);
    }
}

fn move_to(env: &mut Env, effect: Handle<Effect>, point: Point) -> Option<()> {
    let position = on_ground(env, point);
    env.get_mut(effect).map(|effect| shift(effect, |it| *it = position))
}

/// As in the original, one channel out of range voids the call.
fn set_colour(env: &mut Env, effect: Handle<Effect>, red: i32, green: i32, blue: i32) -> Option<()> {
    let [red, green, blue] = [red, green, blue].map(|channel| u8::try_from(channel).ok());
    let colour = &mut env.get_mut(effect)?.colour;
    *colour = Colour { red: red?, green: green?, blue: blue?, ..*colour };
    Some(())
}

fn colour_like(env: &mut Env, effect: Handle<Effect>, player: PlayerId) -> Option<()> {
    env.get_mut(effect)?.player_colour = Some(env.world.players[player].color);
    Some(())
}

fn play(effect: &mut Effect, animation: Word, now: Time) {
    (effect.animation, effect.animated_since, effect.animated_from) = (Some(animation), now, Time::ZERO);
}

natives! {
    pure {
        BlzGetLocalSpecialEffectX => on!(|effect: Effect| effect.position.x),
        BlzGetLocalSpecialEffectY => on!(|effect: Effect| effect.position.y),
        BlzGetLocalSpecialEffectZ => on!(|effect: Effect| effect.position.z),
        BlzGetSpecialEffectScale => on!(|effect: Effect| effect.scale),
    }
    shared {
        AddSpecialEffect => add,
        AddSpecialEffectLoc => add_at,
        AddSpecialEffectTarget => attach,
        DestroyEffect => destroy_effect,
    }
    private {
        BlzPlaySpecialEffect => on!(now, |effect: Effect, animation: Raw| play(effect, animation.0, now)),
        BlzPlaySpecialEffectWithTimeScale => on!(now, |effect: Effect, animation: Raw, time_scale: f32| {
            effect.time_scale = time_scale;
            play(effect, animation.0, now)
        }),
        BlzResetSpecialEffectMatrix => on!(|effect: Effect| {
            (effect.stretch, effect.yaw, effect.pitch, effect.roll) = (Effect::UNSTRETCHED, 0.0, 0.0, 0.0)
        }),
        BlzSetSpecialEffectAlpha => on!(|effect: Effect, alpha: i32| {
            effect.colour.alpha = u8::try_from(alpha).unwrap_or(effect.colour.alpha)
        }),
        BlzSetSpecialEffectColor => set_colour,
        BlzSetSpecialEffectColorByPlayer => colour_like,
        BlzSetSpecialEffectHeight => on!(|effect: Effect, z: f32| shift(effect, |it| it.z = z)),
        BlzSetSpecialEffectMatrixScale => on!(|effect: Effect, x: f32, y: f32, z: f32| {
            effect.stretch = Vector::new(x, y, z)
        }),
        BlzSetSpecialEffectOrientation => on!(|effect: Effect, yaw: f32, pitch: f32, roll: f32| {
            (effect.yaw, effect.pitch, effect.roll) = (yaw, pitch, roll)
        }),
        BlzSetSpecialEffectPitch => on!(|effect: Effect, pitch: f32| effect.pitch = pitch),
        BlzSetSpecialEffectPosition => on!(|effect: Effect, x: f32, y: f32, z: f32| {
            shift(effect, |it| *it = Vector::new(x, y, z))
        }),
        BlzSetSpecialEffectPositionLoc => move_to,
        BlzSetSpecialEffectRoll => on!(|effect: Effect, roll: f32| effect.roll = roll),
        BlzSetSpecialEffectScale => on!(|effect: Effect, scale: f32| effect.scale = scale),
        BlzSetSpecialEffectTime => on!(now, |effect: Effect, from: Time| {
            (effect.animated_since, effect.animated_from) = (now, from)
        }),
        BlzSetSpecialEffectTimeScale => on!(|effect: Effect, time_scale: f32| effect.time_scale = time_scale),
        BlzSetSpecialEffectX => on!(|effect: Effect, x: f32| shift(effect, |it| it.x = x)),
        BlzSetSpecialEffectY => on!(|effect: Effect, y: f32| shift(effect, |it| it.y = y)),
        BlzSetSpecialEffectYaw => on!(|effect: Effect, yaw: f32| effect.yaw = yaw),
        BlzSetSpecialEffectZ => on!(|effect: Effect, z: f32| shift(effect, |it| it.z = z)),
    }
    local {
        BlzSpecialEffectAddSubAnimation => on!(|effect: Effect, tag: Raw| {
            effect.animation_tags.extend(u8::try_from(tag.0))
        }),
        BlzSpecialEffectClearSubAnimations => on!(|effect: Effect| effect.animation_tags.clear()),
        BlzSpecialEffectRemoveSubAnimation => on!(|effect: Effect, tag: Raw| {
            effect.animation_tags.retain(|&other| Word::from(other) != tag.0)
        }),
    }
}
