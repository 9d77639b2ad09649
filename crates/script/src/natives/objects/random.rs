//! Random items and units: from the object data, or from a script's weighted pool.

use muster_rules::{Classes, Race, UnitType};
use muster_sim::ItemId;

use super::items;
use crate::natives::prelude::*;
use crate::objects::Pool;

const ANY_LEVEL: i32 = -1;
const ANY_CLASS: Raw = Raw(8);

fn choose_item(env: &mut Env, class: Raw, level: i32) -> Option<Rawcode> {
    let fitting = env.world.rules.items.iter().filter(|(_, item)| {
        item.is_random_choice
            && (level == ANY_LEVEL || item.level == level)
            && (class == ANY_CLASS || item.class as u32 == class.0)
    });
    env.world.random.pick(&fitting.map(|(id, _)| id).collect::<Vec<_>>()).copied()
}

fn choose_unit(env: &mut Env, fits: impl Fn(&UnitType) -> bool) -> Option<Rawcode> {
    let fitting = env.world.rules.units.iter().filter(|(_, unit)| fits(unit) && !unit.is_generic);
    env.world.random.pick(&fitting.map(|(id, _)| id).collect::<Vec<_>>()).copied()
}

fn choose_creep(env: &mut Env, level: i32) -> Option<Rawcode> {
    choose_unit(env, |unit| {
        let is_creep = unit.race == Race::Creeps && unit.hero.is_none() && !unit.is_structure;
        is_creep && (level == ANY_LEVEL || unit.stats.level == level)
    })
}

fn choose_neutral_building(env: &mut Env) -> Option<Rawcode> {
    choose_unit(env, |unit| unit.is_structure && unit.stats.classes.contains(Classes::NEUTRAL))
}

fn create_pool(env: &mut Env) -> Handle<Pool> {
    env.create(Pool::default())
}

fn destroy_pool(env: &mut Env, pool: Handle<Pool>) {
    env.destroy(pool);
}

fn add_to_pool(env: &mut Env, pool: Handle<Pool>, kind: Rawcode, weight: f32) -> Option<()> {
    env.get_mut(pool).map(|pool| pool.set_weight(kind, weight))
}

fn remove_from_pool(env: &mut Env, pool: Handle<Pool>, kind: Rawcode) -> Option<()> {
    add_to_pool(env, pool, kind, 0.0)
}

fn draw(env: &mut Env, pool: Handle<Pool>) -> Option<Rawcode> {
    let fraction = env.world.random.fraction();
    env.get(pool)?.at(fraction)
}

fn place_item(env: &mut Env, pool: Handle<Pool>, x: f32, y: f32) -> Option<ItemId> {
    let kind = draw(env, pool)?;
    items::create(env, kind, x, y)
}

fn place_unit(
    env: &mut Env,
    pool: Handle<Pool>,
    owner: PlayerId,
    x: f32,
    y: f32,
    facing: f32,
) -> Option<UnitId> {
    let kind = draw(env, pool)?;
    env.sim().create_unit(owner, kind, Point::new(x, y), facing.to_radians())
}

natives! {
    shared {
        ChooseRandomItem => |env: &mut Env, level: i32| choose_item(env, ANY_CLASS, level),
        ChooseRandomItemEx => choose_item,
        CreateItemPool => create_pool,
        CreateUnitPool => create_pool,
        DestroyItemPool => destroy_pool,
        DestroyUnitPool => destroy_pool,
        ItemPoolAddItemType => add_to_pool,
        ItemPoolRemoveItemType => remove_from_pool,
        PlaceRandomItem => place_item,
        PlaceRandomUnit => place_unit,
        UnitPoolAddUnitType => add_to_pool,
        UnitPoolRemoveUnitType => remove_from_pool,
    }
    partial {
        // The original also keeps to the map's tileset and to the types marked for random choice.
        ChooseRandomCreep => choose_creep,
        ChooseRandomNPBuilding => choose_neutral_building,
    }
}
