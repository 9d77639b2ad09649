//! Players, the lobby, the clock and the terrain.

mod cache_sync;
mod caches;
mod computers;
mod daylight;
mod lobby;
mod outcome;
mod players;
mod scores;
mod settings;
mod tech;
mod terrain;
mod vision;

super::files![
    cache_sync, caches, computers, daylight, lobby, outcome, players, scores, settings, tech, terrain, vision
];
