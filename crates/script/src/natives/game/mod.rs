//! Players, the lobby, the clock and the terrain.

mod cache_sync;
mod caches;
mod daylight;
mod lobby;
mod outcome;
mod players;
mod settings;
mod tech;
mod terrain;
mod vision;

super::files![cache_sync, caches, daylight, lobby, outcome, players, settings, tech, terrain, vision];
