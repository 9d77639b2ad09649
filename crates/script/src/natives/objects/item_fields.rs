//! One item's own numbers, by field id.

use muster_rules::FieldValue;
use muster_sim::{Item, ItemId};

use super::items::data;
use crate::natives::accessors::Field;
use crate::natives::prelude::*;
use crate::natives::unread::{Scalar, Unread};

fn integer(env: &mut Env, id: ItemId, field: Field) -> Option<i32> {
    let item = env.world.items.get(id)?;
    match &field.0 {
        b"ilev" => Some(item.level),
        b"iuse" => Some(item.charges),
        b"ihtp" => Some(item.max_life as i32),
        b"ihpc" => Some(item.life() as i32),
        _ => Unread::of_item(id, field).get(env),
    }
}

fn set_integer(env: &mut Env, id: ItemId, field: Field, value: i32) -> Option<bool> {
    let item = env.world.items.get_mut(id)?;
    match &field.0 {
        b"ilev" => item.level = value,
        b"iuse" => item.charges = value.max(0),
        b"ihtp" => item.max_life = value.max(1) as f32,
        b"ihpc" => env.sim().set_item_life(id, value as f32),
        _ => return Unread::of_item(id, field).set(env, value),
    }
    Some(true)
}

fn boolean_place(item: &mut Item, field: Field) -> Option<&mut bool> {
    Some(match &field.0 {
        b"idrp" => &mut item.drops_on_death,
        b"idro" => &mut item.droppable,
        b"ipaw" => &mut item.pawnable,
        _ => return None,
    })
}

fn boolean(env: &mut Env, id: ItemId, field: Field) -> Option<bool> {
    if let Some(kept) = Unread::of_item(id, field).kept(env) {
        return Some(kept);
    }
    let data = data(env.world, env.world.items.get(id)?);
    match &field.0 {
        b"iper" => Some(data.perishable),
        b"iprn" => Some(data.is_random_choice),
        b"ipow" => Some(data.is_powerup),
        b"iusa" => Some(data.usable),
        _ => boolean_place(env.world.items.get_mut(id)?, field).copied(),
    }
    .or_else(|| Unread::of_item(id, field).get(env))
}

fn set_boolean(env: &mut Env, id: ItemId, field: Field, value: bool) -> Option<bool> {
    let written = boolean_place(env.world.items.get_mut(id)?, field).map(|place| *place = value);
    written.map(|()| true).or_else(|| Unread::of_item(id, field).set(env, value))
}

/// An item's one real is its scale, and its one string is its model.
fn shown<T: Scalar>(env: &mut Env, id: ItemId, field: Field) -> Option<T> {
    let (data, unread) = (data(env.world, env.world.items.get(id)?), Unread::of_item(id, field));
    let written = match &field.0 {
        b"ifil" => Some(FieldValue::Text(data.model.clone())),
        _ => data.captions.get(field.id(), 1).cloned(),
    };
    unread.kept(env).or(written.as_ref().map(T::read)).or_else(|| unread.get(env))
}

fn set_shown<T: Scalar>(env: &mut Env, id: ItemId, field: Field, value: T) -> Option<bool> {
    Unread::of_item(id, field).set(env, value)
}

natives! {
    pure {
        BlzGetItemBooleanField => boolean,
        BlzGetItemIntegerField => integer,
        BlzGetItemRealField => shown::<f32>,
        BlzGetItemStringField => shown::<String>,
    }
    shared {
        BlzSetItemBooleanField => set_boolean,
        BlzSetItemIntegerField => set_integer,
    }
    local {
        BlzSetItemRealField => set_shown::<f32>,
        BlzSetItemStringField => set_shown::<String>,
    }
}
