//! One item's own numbers, by field id.

use muster_sim::{Item, ItemId};

use super::items::data;
use crate::natives::accessors::{Field, unsupported};
use crate::natives::prelude::*;

fn integer(env: &mut Env, id: ItemId, field: Field) -> Option<i32> {
    let item = env.world.items.get(id)?;
    match &field.0 {
        b"ilev" => Some(item.level),
        b"iuse" => Some(item.charges),
        b"ihtp" => Some(item.max_life as i32),
        b"ihpc" => Some(item.life() as i32),
        _ => unsupported(env, "BlzGetItemIntegerField", field),
    }
}

fn set_integer(env: &mut Env, id: ItemId, field: Field, value: i32) -> Option<bool> {
    let item = env.world.items.get_mut(id)?;
    match &field.0 {
        b"ilev" => item.level = value,
        b"iuse" => item.charges = value.max(0),
        b"ihtp" => item.max_life = value.max(1) as f32,
        b"ihpc" => env.sim().set_item_life(id, value as f32),
        _ => unsupported(env, "BlzSetItemIntegerField", field)?,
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
    let data = data(env.world, env.world.items.get(id)?);
    match &field.0 {
        b"iper" => Some(data.perishable),
        b"iprn" => Some(data.is_random_choice),
        b"ipow" => Some(data.is_powerup),
        b"iusa" => Some(data.usable),
        _ => boolean_place(env.world.items.get_mut(id)?, field).copied(),
    }
    .or_else(|| unsupported(env, "BlzGetItemBooleanField", field))
}

fn set_boolean(env: &mut Env, id: ItemId, field: Field, value: bool) -> Option<bool> {
    let written = boolean_place(env.world.items.get_mut(id)?, field).map(|place| *place = value);
    written.or_else(|| unsupported(env, "BlzSetItemBooleanField", field)).map(|()| true)
}

natives! {
    pure {
        BlzGetItemBooleanField => boolean,
        BlzGetItemIntegerField => integer,
    }
    shared {
        BlzSetItemBooleanField => set_boolean,
        BlzSetItemIntegerField => set_integer,
    }
}
