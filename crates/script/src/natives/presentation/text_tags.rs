//! Floating text.

use super::shorthand::*;

/// It does not follow the unit afterwards.
fn place_at_unit(env: &mut Env, tag: Handle<TextTag>, unit: UnitId, height: f32) -> Option<()> {
    let point = env.world.units.get(unit)?.position();
    env.get_mut(tag)?.position = Vector::new(point.x, point.y, height);
    Some(())
}

natives! {
    private {
        CreateTextTag => |env: &mut Env| env.create(TextTag::new(env.scripts.now)),
        DestroyTextTag => destroy::<TextTag>,
        SetTextTagAge => on!(now, |tag: TextTag, age: f32| tag.set_age(age, now)),
        SetTextTagColor => on!(|tag: TextTag, r: i32, g: i32, b: i32, a: i32| tag.colour = Colour::new(r, g, b, a)),
        SetTextTagFadepoint => on!(|tag: TextTag, age: f32| tag.fade_age = age),
        SetTextTagLifespan => on!(|tag: TextTag, lifespan: f32| tag.lifespan = lifespan),
        SetTextTagPermanent => on!(|tag: TextTag, is_permanent: bool| tag.is_permanent = is_permanent),
        SetTextTagPos => on!(|tag: TextTag, x: f32, y: f32, height: f32| tag.position = Vector::new(x, y, height)),
        SetTextTagPosUnit => place_at_unit,
        SetTextTagSuspended => on!(now, |tag: TextTag, is_suspended: bool| tag.suspend(is_suspended, now)),
        SetTextTagText => on!(|tag: TextTag, text: String, size: f32| (tag.text, tag.size) = (text, size)),
        SetTextTagVelocity => on!(|tag: TextTag, x: f32, y: f32| tag.velocity = Point::new(x, y)),
        SetTextTagVisibility => on!(|tag: TextTag, shows: bool| tag.is_shown = shows),
    }
}
