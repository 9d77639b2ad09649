//! Groups of units.

use crate::context::Member;
use crate::handles::Stored;
use crate::natives::prelude::*;
use crate::objects::{BoolExpr, Group};

type Filter = Option<Handle<BoolExpr>>;

const ALL: i32 = i32::MAX;

/// Replaces the group's members with at most `limit` of the candidates that pass the filter.
fn fill(
    env: &mut Env,
    group: Handle<Group>,
    candidates: Vec<UnitId>,
    filter: Filter,
    limit: i32,
) -> Option<()> {
    env.get_mut(group)?.clear();
    let mut room = limit;
    for unit in candidates {
        if room > 0 && is_present(env, unit) && env.passes(filter, Member::Unit, unit) {
            env.get_mut(group)?.add(unit);
            room -= 1;
        }
    }
    Some(())
}

fn is_present(env: &Env, unit: UnitId) -> bool {
    env.world.units.get(unit).is_some_and(|unit| !unit.is_removed())
}

fn in_range(
    env: &mut Env,
    group: Handle<Group>,
    centre: Point,
    radius: f32,
    filter: Filter,
    limit: i32,
) -> Option<()> {
    let near = env
        .world
        .unit_index
        .centred_in(Rect::around(centre, radius), |it| centre.is_within(radius, it.position));
    fill(env, group, near, filter, limit)
}

fn in_range_xy(
    env: &mut Env,
    group: Handle<Group>,
    x: f32,
    y: f32,
    radius: f32,
    filter: Filter,
    limit: i32,
) -> Option<()> {
    in_range(env, group, Point::new(x, y), radius, filter, limit)
}

fn in_rect(env: &mut Env, group: Handle<Group>, rect: Rect, filter: Filter, limit: i32) -> Option<()> {
    fill(env, group, env.world.unit_index.centred_in(rect, |_| true), filter, limit)
}

fn of_type(env: &mut Env, group: Handle<Group>, name: Text, filter: Filter, limit: i32) -> Option<()> {
    let (world, name) = (&*env.world, env.scripts.bytes(name.0));
    let has_name = |kind| {
        !name.is_empty() && world.rules.units.get(kind).script_name.as_bytes().eq_ignore_ascii_case(name)
    };
    let units = world.units.iter().filter(|(_, unit)| has_name(unit.kind())).map(|(id, _)| id).collect();
    fill(env, group, units, filter, limit)
}

fn of_player(env: &mut Env, group: Handle<Group>, player: PlayerId, filter: Filter) -> Option<()> {
    fill(env, group, env.world.players[player].units().collect(), filter, ALL)
}

fn selected(env: &mut Env, group: Handle<Group>, player: PlayerId, filter: Filter) -> Option<()> {
    fill(env, group, env.world.players[player].selection().to_vec(), filter, ALL)
}

/// Visits those that were members at the start and still are.
fn for_group(env: &mut Env, group: Handle<Group>, callback: Callback) -> Option<()> {
    for unit in env.get(group)?.members(env.world).collect::<Vec<_>>() {
        // A callback may destroy the group, and the rest are still visited.
        if is_present(env, unit) && env.get(group).is_none_or(|group| group.contains(unit)) {
            env.visit(callback, Member::Unit, unit);
        }
    }
    Some(())
}

fn add(env: &mut Env, handle: Handle<Group>, unit: UnitId) -> Option<bool> {
    let group = Group::find_mut(env.scripts, handle.word())?;
    // Now and then, so that a group which is only ever added to does not grow without end.
    if group.len() >= 64 && group.len().is_power_of_two() {
        group.drop_departed(env.world);
    }
    Some(group.add(unit))
}

/// Returns how many members of `from` changed `to`.
fn transfer<const ADD: bool>(env: &mut Env, from: Handle<Group>, to: Handle<Group>) -> Option<i32> {
    let members: Vec<_> = env.get(from)?.members(env.world).collect();
    let to = env.get_mut(to)?;
    Some(members.into_iter().filter(|&unit| if ADD { to.add(unit) } else { to.remove(unit) }).count() as i32)
}

fn unit_at(env: &mut Env, group: Handle<Group>, index: i32) -> Option<UnitId> {
    env.get(group)?.get(usize::try_from(index).ok()?).filter(|&unit| is_present(env, unit))
}

natives! {
    pure {
        BlzGroupGetSize => |env: &mut Env, group: Handle<Group>| env.get(group).map(|it| it.len() as i32),
        BlzGroupUnitAt => unit_at,
        FirstOfGroup => |env: &mut Env, group: Handle<Group>| env.get(group)?.members(env.world).next(),
        IsUnitInGroup => |env: &mut Env, unit: UnitId, group: Handle<Group>| env.get(group).map(|it| it.contains(unit)),
    }
    shared {
        CreateGroup => |env: &mut Env| env.create(Group::default()),
        DestroyGroup => |env: &mut Env, group: Handle<Group>| env.destroy(group).map(drop),
        ForGroup => for_group,
        GroupAddUnit => add,
        GroupClear => |env: &mut Env, group: Handle<Group>| env.get_mut(group).map(Group::clear),
        GroupRemoveUnit => |env: &mut Env, group: Handle<Group>, unit: UnitId| env.get_mut(group).map(|it| it.remove(unit)),
        BlzGroupAddGroupFast => transfer::<true>,
        BlzGroupRemoveGroupFast => transfer::<false>,

        GroupEnumUnitsInRange => |env: &mut Env, group, x, y, radius, filter| in_range_xy(env, group, x, y, radius, filter, ALL),
        GroupEnumUnitsInRangeCounted => in_range_xy,
        GroupEnumUnitsInRangeOfLoc => |env: &mut Env, group, centre, radius, filter| in_range(env, group, centre, radius, filter, ALL),
        GroupEnumUnitsInRangeOfLocCounted => in_range,
        GroupEnumUnitsInRect => |env: &mut Env, group, rect, filter| in_rect(env, group, rect, filter, ALL),
        GroupEnumUnitsInRectCounted => in_rect,
        GroupEnumUnitsOfPlayer => of_player,
        GroupEnumUnitsOfType => |env: &mut Env, group, name, filter| of_type(env, group, name, filter, ALL),
        GroupEnumUnitsOfTypeCounted => of_type,
        GroupEnumUnitsSelected => selected,
    }
}
