//! Sends a game cache's values to all clients, and keeps caches on the game's own disk.

use muster_sim::{Input, StoredEntry, StoredValue};

use crate::natives::prelude::*;
use crate::objects::{Cached, CachedType, GameCache};
use crate::threads::Interrupt;

/// A key with no value sends nothing.
fn sends(kind: CachedType) -> impl Fn(&mut Env, Handle<GameCache>, Text, Text) -> Option<()> {
    move |env, cache, mission, key| {
        let [mission, key] = [mission, key].map(|text| env.scripts.bytes(text.0).to_ascii_lowercase());
        let value = match (env.get(cache)?.get(&mission, &(kind, key.clone()))?, kind) {
            (&Cached::Number(word), CachedType::Boolean) => StoredValue::Boolean(word != 0),
            (&Cached::Number(word), CachedType::Real) => StoredValue::Real(f32::from_bits(word)),
            (&Cached::Number(word), _) => StoredValue::Integer(word as i32),
            (Cached::String(text), _) => StoredValue::String(env.scripts.bytes(text.0).to_vec()),
            (Cached::Unit(unit), _) => StoredValue::Unit((**unit).clone()),
        };
        let entry = StoredEntry { cache: cache.word(), mission, key, value };
        env.scripts.send(Input::Stored(Box::new(entry))).then_some(())
    }
}

impl Env<'_> {
    pub(crate) fn receive_stored(&mut self, entry: StoredEntry) -> Option<()> {
        let (kind, value) = match entry.value {
            StoredValue::Boolean(value) => (CachedType::Boolean, Cached::Number(value.into())),
            StoredValue::Integer(value) => (CachedType::Integer, Cached::Number(value as u32)),
            StoredValue::Real(value) => (CachedType::Real, Cached::Number(value.to_bits())),
            StoredValue::String(bytes) => (CachedType::String, Cached::String(self.intern(&bytes))),
            StoredValue::Unit(unit) => (CachedType::Unit, Cached::Unit(Box::new(unit))),
        };
        self.get_mut(Handle::<GameCache>::new(entry.cache))?.insert(entry.mission, (kind, entry.key), value);
        Some(())
    }
}

/// Without peers, what was sent arrives before the next step.
fn await_sync(env: &mut Env) {
    if std::mem::take(&mut env.scripts.context.is_syncing) {
        env.scripts.barrier = env.scripts.raise_barrier();
        env.scripts.interrupt = Some(Interrupt::Sleep(Time::ZERO));
    }
}

/// Whether any cache had been saved.
fn reload_caches(env: &mut Env) -> bool {
    let caches: Vec<_> = env.scripts.game_caches.values().copied().collect();
    caches.into_iter().filter(|&cache| env.get_mut(cache).is_some_and(GameCache::reload)).count() > 0
}

natives! {
    shared {
        ReloadGameCachesFromDisk => reload_caches,
        TriggerSyncReady => await_sync,
        TriggerSyncStart => |env: &mut Env| env.scripts.context.is_syncing = true,
    }
    private {
        SaveGameCache => |env: &mut Env, cache: Handle<GameCache>| env.get_mut(cache).map(GameCache::save).is_some(),
        SyncStoredBoolean => sends(CachedType::Boolean),
        SyncStoredInteger => sends(CachedType::Integer),
        SyncStoredReal => sends(CachedType::Real),
        SyncStoredString => sends(CachedType::String),
        SyncStoredUnit => sends(CachedType::Unit),
    }
}
