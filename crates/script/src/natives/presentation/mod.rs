//! What players see and hear.
//!
//! Creating or destroying an object with a shared handle is `partial`; all other changes are `local`.

mod camera;
mod camera_setups;
mod campaigns;
mod captions;
mod cinematics;
mod decals;
mod dialogs;
mod effects;
mod frames;
mod interface;
mod leaderboards;
mod lightning;
mod localisation;
mod looks;
mod messages;
mod minimap;
mod multiboards;
mod music;
mod pointer;
mod preload;
mod quests;
mod scenery;
mod shorthand;
mod sounds;
mod text_tags;
mod timer_dialogs;

super::files![
    camera,
    camera_setups,
    campaigns,
    captions,
    cinematics,
    decals,
    dialogs,
    effects,
    frames,
    interface,
    leaderboards,
    lightning,
    localisation,
    looks,
    messages,
    minimap,
    multiboards,
    music,
    pointer,
    preload,
    quests,
    scenery,
    sounds,
    text_tags,
    timer_dialogs,
];
