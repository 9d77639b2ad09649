//! One unit's or one item's own copy of an ability, and its fields. Levels count from zero.

use muster_rules::FieldValue;
use muster_sim::ItemId;

use crate::handles::HeldAbility;
use crate::natives::accessors::Field;
use crate::natives::prelude::*;
use crate::natives::threads::spell_ability;
use crate::natives::unread::{Scalar, Unread};
use crate::presentation::Captioned;
use crate::values::Cosmetic;

const COOLDOWN: Field = Field(*b"acdn");
const MANA_COST: Field = Field(*b"amcs");

fn held(env: &mut Env, holder: Widget, id: Rawcode) -> Option<HeldAbility> {
    env.world.holds_ability(holder, id).then_some(HeldAbility { holder, id })
}

/// A unit's newest ability comes first.
fn of_unit_at(env: &mut Env, unit: UnitId, index: i32) -> Option<HeldAbility> {
    let holder = Widget::Unit(unit);
    Some(HeldAbility { holder, id: env.world.held_abilities(holder).nth_back(index.try_into().ok()?)? })
}

fn of_item_at(env: &mut Env, item: ItemId, index: i32) -> Option<HeldAbility> {
    let holder = Widget::Item(item);
    Some(HeldAbility { holder, id: env.world.held_abilities(holder).nth(index.try_into().ok()?)? })
}

fn level_of(index: i32) -> Option<i32> {
    index.checked_add(1).filter(|&level| level > 0)
}

fn get_at<T: Scalar>(
    env: &mut Env,
    HeldAbility { holder, id }: HeldAbility,
    field: Field,
    index: i32,
) -> Option<T> {
    let (kind, level) = (env.world.ability_of(holder, id), level_of(index)?);
    if let Some(value) = kind.field(field.id(), level) {
        return Some(T::read(&value));
    }
    let unread = Unread::of_ability(holder, id, field, index);
    let of_type = env.scripts.presentation.captions.get(Captioned::Type(id), field.id(), index).map(T::read);
    let known =
        unread.kept(env).or(of_type).or_else(|| kind.caption(field.id(), level).map(|it| T::read(&it)));
    known.or_else(|| unread.get(env))
}

fn set_at<T: Scalar>(
    env: &mut Env,
    ability: HeldAbility,
    field: Field,
    index: i32,
    value: T,
) -> Option<bool> {
    let (HeldAbility { holder, id }, level) = (ability, level_of(index)?);
    if env.world.ability_of(holder, id).field(field.id(), level).is_some() {
        return Some(env.sim().tune_ability(holder, id, field.id(), level, value.into_value()));
    }
    Unread::of_ability(holder, id, field, index).set(env, value)
}

fn get<T: Scalar>(env: &mut Env, ability: HeldAbility, field: Field) -> Option<T> {
    get_at(env, ability, field, 0)
}

fn set<T: Scalar>(env: &mut Env, ability: HeldAbility, field: Field, value: T) -> Option<bool> {
    set_at(env, ability, field, 0, value)
}

/// A field as a list. A plain value is a list of one.
fn entries(env: &mut Env, ability: HeldAbility, field: Field, level: i32) -> Vec<String> {
    let list: String = get_at(env, ability, field, level).unwrap_or_default();
    list.split(',').filter(|entry| !entry.is_empty()).map(str::to_owned).collect()
}

/// In a list of ids, an integer is an id.
fn entry_text(value: impl Scalar) -> String {
    match value.into_value() {
        FieldValue::Integer(number) if Rawcode(number as u32).is_printable() => {
            Rawcode(number as u32).to_string()
        }
        value => value.text(),
    }
}

/// The list that `change` leaves is written back, unless it gives `None`.
fn change_list(
    env: &mut Env,
    (ability, field, level): (HeldAbility, Field, i32),
    change: impl FnOnce(&mut Vec<String>) -> Option<()>,
) -> Option<bool> {
    const LONGEST_LIST: usize = 256;
    let mut list = entries(env, ability, field, level);
    change(&mut list).filter(|()| list.len() <= LONGEST_LIST)?;
    set_at(env, ability, field, level, list.join(","))
}

fn get_entry<T: Scalar>(
    env: &mut Env,
    ability: HeldAbility,
    field: Field,
    level: i32,
    index: i32,
) -> Option<T> {
    let entry = entries(env, ability, field, level).into_iter().nth(index.try_into().ok()?)?;
    Some(T::read(&FieldValue::Text(entry)))
}

fn set_entry<T: Scalar>(
    env: &mut Env,
    ability: HeldAbility,
    field: Field,
    level: i32,
    index: i32,
    value: T,
) -> Option<bool> {
    let index = usize::try_from(index).ok()?;
    change_list(env, (ability, field, level), |list| {
        list.get_mut(index).map(|entry| *entry = entry_text(value))
    })
}

fn add_entry<T: Scalar>(
    env: &mut Env,
    ability: HeldAbility,
    field: Field,
    level: i32,
    value: T,
) -> Option<bool> {
    change_list(env, (ability, field, level), |list| {
        list.push(entry_text(value));
        Some(())
    })
}

fn remove_entry<T: Scalar>(
    env: &mut Env,
    ability: HeldAbility,
    field: Field,
    level: i32,
    value: T,
) -> Option<bool> {
    let unwanted = entry_text(value);
    change_list(env, (ability, field, level), |list| {
        list.iter().position(|entry| *entry == unwanted).map(|place| _ = list.remove(place))
    })
}

fn of_unit<T: Scalar>(field: Field) -> impl Fn(&mut Env, UnitId, Rawcode, i32) -> Option<T> {
    move |env, unit, id, index| held(env, Widget::Unit(unit), id).and_then(|it| get_at(env, it, field, index))
}

fn for_unit<T: Scalar>(field: Field) -> impl Fn(&mut Env, UnitId, Rawcode, i32, T) -> Option<()> {
    move |env, unit, id, index, value| {
        held(env, Widget::Unit(unit), id).and_then(|it| set_at(env, it, field, index, value)).map(drop)
    }
}

natives! {
    pure {
        BlzGetAbilityId => |_: &mut Env, ability: HeldAbility| ability.id,
        BlzGetItemAbility => |env: &mut Env, item: ItemId, id: Rawcode| held(env, Widget::Item(item), id),
        BlzGetItemAbilityByIndex => of_item_at,
        BlzGetUnitAbility => |env: &mut Env, unit: UnitId, id: Rawcode| held(env, Widget::Unit(unit), id),
        BlzGetUnitAbilityByIndex => of_unit_at,
        BlzGetUnitAbilityCooldown => of_unit::<f32>(COOLDOWN),
        BlzGetUnitAbilityManaCost => of_unit::<i32>(MANA_COST),
        GetSpellAbility => spell_ability,

        BlzGetAbilityBooleanField => get::<bool>,
        BlzGetAbilityBooleanLevelArrayField => get_entry::<bool>,
        BlzGetAbilityBooleanLevelField => get_at::<bool>,
        BlzGetAbilityIntegerField => get::<i32>,
        BlzGetAbilityIntegerLevelArrayField => get_entry::<i32>,
        BlzGetAbilityIntegerLevelField => get_at::<i32>,
        BlzGetAbilityRealField => get::<f32>,
        BlzGetAbilityRealLevelArrayField => get_entry::<f32>,
        BlzGetAbilityRealLevelField => get_at::<f32>,
        BlzGetAbilityStringField => get::<String>,
        BlzGetAbilityStringLevelArrayField => get_entry::<String>,
        BlzGetAbilityStringLevelField => get_at::<String>,
    }
    shared {
        BlzSetUnitAbilityCooldown => for_unit::<f32>(COOLDOWN),
        BlzSetUnitAbilityManaCost => for_unit::<i32>(MANA_COST),

        BlzAddAbilityBooleanLevelArrayField => add_entry::<bool>,
        BlzAddAbilityIntegerLevelArrayField => add_entry::<i32>,
        BlzAddAbilityRealLevelArrayField => add_entry::<f32>,
        BlzAddAbilityStringLevelArrayField => add_entry::<String>,
        BlzRemoveAbilityBooleanLevelArrayField => remove_entry::<bool>,
        BlzRemoveAbilityIntegerLevelArrayField => remove_entry::<i32>,
        BlzRemoveAbilityRealLevelArrayField => remove_entry::<f32>,
        BlzRemoveAbilityStringLevelArrayField => remove_entry::<String>,
        BlzSetAbilityBooleanField => set::<bool>,
        BlzSetAbilityIntegerField => set::<i32>,
        BlzSetAbilityRealField => set::<f32>,
        BlzSetAbilityBooleanLevelArrayField => set_entry::<bool>,
        BlzSetAbilityIntegerLevelArrayField => set_entry::<i32>,
        BlzSetAbilityRealLevelArrayField => set_entry::<f32>,
        BlzSetAbilityStringLevelArrayField => set_entry::<String>,
        BlzSetAbilityBooleanLevelField => set_at::<bool>,
        BlzSetAbilityIntegerLevelField => set_at::<i32>,
        BlzSetAbilityRealLevelField => set_at::<f32>,
        // Nearly all strings are tooltips and art.
        BlzSetAbilityStringField => |env: &mut Env, ability: HeldAbility, field: Field, text: Cosmetic<String>| {
            set(env, ability, field, text.0)
        },
        BlzSetAbilityStringLevelField => |env: &mut Env, it: HeldAbility, field: Field, index: i32, text: Cosmetic<String>| {
            set_at(env, it, field, index, text.0)
        },
    }
}
