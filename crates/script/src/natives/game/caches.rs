//! Game caches.

use muster_jass::Word;
use muster_rules::Attribute;
use muster_sim::Unit;

use crate::natives::prelude::*;
use crate::objects::{Cached, CachedHero, CachedType, CachedUnit, GameCache};

type Cache = Handle<GameCache>;

const MOST_CACHES: usize = 255;
const ATTRIBUTES: [Attribute; 3] = [Attribute::Strength, Attribute::Agility, Attribute::Intelligence];

/// Names and keys ignore case.
fn folded(env: &Env, text: Text) -> Vec<u8> {
    env.scripts.bytes(text.0).to_ascii_lowercase()
}

/// Old maps open their cache anew for every use.
fn init_game_cache(env: &mut Env, name: Text) -> Option<Cache> {
    let name = folded(env, name);
    if !env.scripts.game_caches.contains_key(&name) && env.scripts.game_caches.len() < MOST_CACHES {
        let cache = env.create(GameCache::default());
        env.scripts.game_caches.insert(name.clone(), cache);
    }
    env.scripts.game_caches.get(&name).copied()
}

/// Where a value is kept.
struct Place(Cache, Text, Text, CachedType);

fn store(env: &mut Env, Place(cache, mission, key, kind): Place, value: Cached) -> Option<()> {
    let (mission, key) = (folded(env, mission), (kind, folded(env, key)));
    let cache = env.get_mut(cache)?;
    let before = cache.weight();
    cache.insert(mission, key, value);
    (before + 1..=cache.weight()).for_each(|weight| env.check_heap_while_growing(weight));
    Some(())
}

fn find<'a>(env: &'a Env, Place(cache, mission, key, kind): Place) -> Option<&'a Cached> {
    env.get(cache)?.get(&folded(env, mission), &(kind, folded(env, key)))
}

fn flush(env: &mut Env, Place(cache, mission, key, kind): Place) -> Option<()> {
    let (mission, key) = (folded(env, mission), (kind, folded(env, key)));
    env.get_mut(cache).map(|cache| cache.remove(&mission, &key))
}

fn number(env: &Env, place: Place) -> Word {
    if let Some(&Cached::Number(word)) = find(env, place) { word } else { 0 }
}

fn store_integer(env: &mut Env, cache: Cache, mission: Text, key: Text, value: i32) -> Option<()> {
    store(env, Place(cache, mission, key, CachedType::Integer), Cached::Number(value as Word))
}

fn store_real(env: &mut Env, cache: Cache, mission: Text, key: Text, value: f32) -> Option<()> {
    store(env, Place(cache, mission, key, CachedType::Real), Cached::Number(value.to_bits()))
}

fn store_boolean(env: &mut Env, cache: Cache, mission: Text, key: Text, value: bool) -> Option<()> {
    store(env, Place(cache, mission, key, CachedType::Boolean), Cached::Number(value.into()))
}

fn store_string(env: &mut Env, cache: Cache, mission: Text, key: Text, value: Text) -> bool {
    store(env, Place(cache, mission, key, CachedType::String), Cached::String(value)).is_some()
}

fn stored_integer(env: &mut Env, cache: Cache, mission: Text, key: Text) -> i32 {
    number(env, Place(cache, mission, key, CachedType::Integer)) as i32
}

fn stored_real(env: &mut Env, cache: Cache, mission: Text, key: Text) -> f32 {
    f32::from_bits(number(env, Place(cache, mission, key, CachedType::Real)))
}

fn stored_boolean(env: &mut Env, cache: Cache, mission: Text, key: Text) -> bool {
    number(env, Place(cache, mission, key, CachedType::Boolean)) != 0
}

fn stored_string(env: &mut Env, cache: Cache, mission: Text, key: Text) -> Text {
    match find(env, Place(cache, mission, key, CachedType::String)) {
        Some(&Cached::String(text)) => text,
        _ => env.intern(b""),
    }
}

fn describe_hero(env: &Env, unit: &Unit) -> Option<CachedHero> {
    let (hero, data) = (unit.hero()?, env.world.rules.units.get(unit.kind()).hero.as_ref()?);
    Some(CachedHero {
        proper_name: hero.proper_name.clone(),
        experience: hero.experience(),
        skill_points: hero.skill_points,
        attributes: ATTRIBUTES.map(|attribute| hero.attribute(attribute)),
        skills: data.skills.iter().map(|&skill| (skill, unit.ability_level(skill))).collect(),
        items: unit
            .inventory()
            .map(|slot| env.world.items.get(slot?).map(|item| (item.kind(), item.charges))),
    })
}

fn store_unit(env: &mut Env, cache: Cache, mission: Text, key: Text, unit: UnitId) -> Option<bool> {
    let unit = env.world.units.get(unit)?;
    let value = Cached::Unit(Box::new(CachedUnit { kind: unit.kind(), hero: describe_hero(env, unit) }));
    store(env, Place(cache, mission, key, CachedType::Unit), value).map(|()| true)
}

fn restore_hero(env: &mut Env, id: UnitId, stored: CachedHero) -> Option<()> {
    env.sim().set_experience(id, stored.experience);
    for (attribute, value) in ATTRIBUTES.into_iter().zip(stored.attributes) {
        env.sim().set_attribute(id, attribute, value);
    }
    for (skill, level) in stored.skills.into_iter().filter(|&(_, level)| level > 0) {
        env.sim().add_ability(id, skill);
        env.sim().set_ability_level(id, skill, level);
    }
    let unit = env.world.units.get_mut(id)?;
    let (position, hero) = (unit.position(), unit.hero_mut()?);
    (hero.proper_name, hero.skill_points) = (stored.proper_name, stored.skill_points);
    for (slot, carried) in stored.items.into_iter().enumerate() {
        let Some((kind, charges)) = carried else { continue };
        let item = env.world.create_item(kind, position)?;
        env.world.items.get_mut(item)?.charges = charges;
        env.sim().give_item(id, item, Some(slot));
    }
    Some(())
}

fn restore_unit(
    env: &mut Env,
    cache: Cache,
    mission: Text,
    key: Text,
    owner: PlayerId,
    x: f32,
    y: f32,
    facing: f32,
) -> Option<UnitId> {
    let Cached::Unit(stored) = find(env, Place(cache, mission, key, CachedType::Unit))?.clone() else {
        return None;
    };
    let id = env.sim().create_unit(owner, stored.kind, Point::new(x, y), facing.to_radians())?;
    stored.hero.and_then(|hero| restore_hero(env, id, hero));
    Some(id)
}

fn flush_mission(env: &mut Env, cache: Cache, mission: Text) -> Option<()> {
    let mission = folded(env, mission);
    env.get_mut(cache).map(|cache| cache.remove_mission(&mission))
}

fn flush_cache(env: &mut Env, cache: Cache) -> Option<()> {
    env.get_mut(cache).map(GameCache::clear)
}

fn has(kind: CachedType) -> impl Fn(&mut Env, Cache, Text, Text) -> bool {
    move |env, cache, mission, key| find(env, Place(cache, mission, key, kind)).is_some()
}

fn flushes(kind: CachedType) -> impl Fn(&mut Env, Cache, Text, Text) -> Option<()> {
    move |env, cache, mission, key| flush(env, Place(cache, mission, key, kind))
}

natives! {
    pure {
        GetStoredBoolean => stored_boolean,
        GetStoredInteger => stored_integer,
        GetStoredReal => stored_real,
        GetStoredString => stored_string,
        HaveStoredBoolean => has(CachedType::Boolean),
        HaveStoredInteger => has(CachedType::Integer),
        HaveStoredReal => has(CachedType::Real),
        HaveStoredString => has(CachedType::String),
        HaveStoredUnit => has(CachedType::Unit),
    }
    shared {
        FlushGameCache => flush_cache,
        FlushStoredBoolean => flushes(CachedType::Boolean),
        FlushStoredInteger => flushes(CachedType::Integer),
        FlushStoredMission => flush_mission,
        FlushStoredReal => flushes(CachedType::Real),
        FlushStoredString => flushes(CachedType::String),
        FlushStoredUnit => flushes(CachedType::Unit),
        InitGameCache => init_game_cache,
        RestoreUnit => restore_unit,
        StoreBoolean => store_boolean,
        StoreInteger => store_integer,
        StoreReal => store_real,
        StoreString => store_string,
        StoreUnit => store_unit,
    }
}
