//! What players see and hear.
//!
//! Creating or destroying an object with a shared handle is `partial`; all other changes are `local`.

mod camera;
mod camera_setups;
mod cinematics;
mod decals;
mod dialogs;
mod effects;
mod interface;
mod leaderboards;
mod lightning;
mod localisation;
mod looks;
mod messages;
mod minimap;
mod multiboards;
mod music;
mod quests;
mod scenery;
mod shorthand;
mod sounds;
mod text_tags;
mod timer_dialogs;

super::files![
    camera,
    camera_setups,
    cinematics,
    decals,
    dialogs,
    effects,
    interface,
    leaderboards,
    lightning,
    localisation,
    looks,
    messages,
    minimap,
    multiboards,
    music,
    quests,
    scenery,
    sounds,
    text_tags,
    timer_dialogs,
];
