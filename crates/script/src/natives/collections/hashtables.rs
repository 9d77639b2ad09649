//! Hashtables.

use muster_sim::{DestructableId, ItemId};

use crate::binding::{Answer, Argument};
use crate::natives::prelude::*;
use crate::objects::{Hashtable, Shelf};

type Table = Handle<Hashtable>;

/// A type that a hashtable can hold.
trait Shelved: Argument + Answer {
    const SHELF: Shelf;
}

macro_rules! shelved {
    ($($type:ty: $shelf:ident),*) => { $(impl Shelved for $type { const SHELF: Shelf = Shelf::$shelf; })* };
}
shelved!(i32: Integer, f32: Real, bool: Boolean, Text: String, Raw: Handle);

fn save<T: Shelved>(env: &mut Env, table: Table, parent: i32, child: i32, value: T) -> Option<()> {
    let word = env.raw(value).0;
    let table = env.get_mut(table)?;
    if table.save(parent, child, T::SHELF, word) {
        let entries = table.len();
        env.check_heap_while_growing(entries);
    }
    Some(())
}

fn save_string(env: &mut Env, table: Table, parent: i32, child: i32, text: Text) -> bool {
    save(env, table, parent, child, text).is_some()
}

/// As in the original, saving null leaves the old entry.
fn save_handle(env: &mut Env, table: Table, parent: i32, child: i32, handle: Raw) -> bool {
    handle.0 != 0 && save(env, table, parent, child, handle).is_some()
}

fn load<T: Shelved>(env: &mut Env, table: Table, parent: i32, child: i32) -> Option<T> {
    env.read(Raw(env.get(table)?.load(parent, child, T::SHELF)?))
}

/// An object that has been destroyed loads as null.
fn load_handle(env: &mut Env, table: Table, parent: i32, child: i32) -> Option<Raw> {
    load(env, table, parent, child)
        .filter(|&Raw(word)| env.scripts.handles.get(word).is_none() || env.is_live(word))
}

/// A widget of another kind loads as null, which maps use to tell the kinds apart.
fn load_as<T: Argument + Answer>(env: &mut Env, table: Table, parent: i32, child: i32) -> Option<T> {
    let handle = load_handle(env, table, parent, child)?;
    env.read(handle)
}

fn has<T: Shelved>(env: &mut Env, table: Table, parent: i32, child: i32) -> bool {
    load::<T>(env, table, parent, child).is_some()
}

fn remove<T: Shelved>(env: &mut Env, table: Table, parent: i32, child: i32) -> Option<()> {
    env.get_mut(table).map(|table| table.remove(parent, child, T::SHELF))
}

macro_rules! hashtable_natives {
    (save: [$($save:ident),* $(,)?] load: [$($load:ident),* $(,)?]) => {
        natives! {
            pure {
                HaveSavedBoolean => has::<bool>,
                HaveSavedHandle => has::<Raw>,
                HaveSavedInteger => has::<i32>,
                HaveSavedReal => has::<f32>,
                HaveSavedString => has::<Text>,
                LoadBoolean => load::<bool>,
                LoadDestructableHandle => load_as::<DestructableId>,
                LoadItemHandle => load_as::<ItemId>,
                LoadUnitHandle => load_as::<UnitId>,
                LoadWidgetHandle => load_as::<Widget>,
                LoadInteger => load::<i32>,
                LoadReal => load::<f32>,
                LoadStr => load::<Text>,
                $($load => load_handle),*
            }
            shared {
                InitHashtable => |env: &mut Env| env.create(Hashtable::default()),
                FlushChildHashtable => |env: &mut Env, table: Table, parent: i32| env.get_mut(table).map(|it| it.flush(parent)),
                FlushParentHashtable => |env: &mut Env, table: Table| env.destroy(table).map(drop),
                RemoveSavedBoolean => remove::<bool>,
                RemoveSavedHandle => remove::<Raw>,
                RemoveSavedInteger => remove::<i32>,
                RemoveSavedReal => remove::<f32>,
                RemoveSavedString => remove::<Text>,
                SaveBoolean => save::<bool>,
                SaveInteger => save::<i32>,
                SaveReal => save::<f32>,
                SaveStr => save_string,
                $($save => save_handle),*
            }
        }
    };
}

hashtable_natives! {
    save: [
        SaveAbilityHandle, SaveAgentHandle, SaveBooleanExprHandle, SaveButtonHandle,
        SaveDefeatConditionHandle, SaveDestructableHandle, SaveDialogHandle, SaveEffectHandle,
        SaveFogModifierHandle, SaveFogStateHandle, SaveForceHandle, SaveFrameHandle, SaveGroupHandle,
        SaveHashtableHandle, SaveImageHandle, SaveItemHandle, SaveItemPoolHandle, SaveLeaderboardHandle,
        SaveLightningHandle, SaveLocationHandle, SaveMultiboardHandle, SaveMultiboardItemHandle,
        SavePlayerHandle, SaveQuestHandle, SaveQuestItemHandle, SaveRectHandle, SaveRegionHandle,
        SaveSoundHandle, SaveTextTagHandle, SaveTimerDialogHandle, SaveTimerHandle, SaveTrackableHandle,
        SaveTriggerActionHandle, SaveTriggerConditionHandle, SaveTriggerEventHandle, SaveTriggerHandle,
        SaveUbersplatHandle, SaveUnitHandle, SaveUnitPoolHandle, SaveWidgetHandle,
    ]
    load: [
        LoadAbilityHandle, LoadBooleanExprHandle, LoadButtonHandle, LoadDefeatConditionHandle,
        LoadDialogHandle, LoadEffectHandle, LoadFogModifierHandle,
        LoadFogStateHandle, LoadForceHandle, LoadFrameHandle, LoadGroupHandle, LoadHashtableHandle,
        LoadImageHandle, LoadItemPoolHandle, LoadLeaderboardHandle, LoadLightningHandle,
        LoadLocationHandle, LoadMultiboardHandle, LoadMultiboardItemHandle, LoadPlayerHandle,
        LoadQuestHandle, LoadQuestItemHandle, LoadRectHandle, LoadRegionHandle, LoadSoundHandle,
        LoadTextTagHandle, LoadTimerDialogHandle, LoadTimerHandle, LoadTrackableHandle,
        LoadTriggerActionHandle, LoadTriggerConditionHandle, LoadTriggerEventHandle, LoadTriggerHandle,
        LoadUbersplatHandle, LoadUnitPoolHandle,
    ]
}
