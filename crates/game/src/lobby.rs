//! What the game's lobby decides: who plays in which slot, as what race, and where they start.

use muster_formats::{MapInfo, info};
use muster_rules::Race;
use muster_script::Env;
use muster_sim::{Controller, PlayerId, Players, SlotState};

use crate::Options;

/// The races that can be played, with their bits in a script's race preference.
const RACES: [(u32, Race); 4] = [(1, Race::Human), (2, Race::Orc), (4, Race::NightElf), (8, Race::Undead)];

/// Fills the slots that the map info lists, or all of the arena's. This comes before any script, since
/// the initial values of globals may ask who is playing.
pub(crate) fn open(env: &mut Env, info: Option<&MapInfo>, options: &Options) {
    let players = &mut env.world.players;
    match info {
        None => players.playable().for_each(|id| players[id].controller = Controller::User),
        Some(info) => {
            for record in &info.players {
                let Some(id) = slot(players, record) else { continue };
                players[id].controller = controller(record.controller);
                players[id].race = stated_race(record.race);
                // People play under their own names.
                if record.controller != info::Controller::User && !record.name.is_empty() {
                    players[id].name.clone_from(&record.name);
                }
            }
        }
    }
    if let Some(first) = first_person(players) {
        env.scripts.local_player = first;
    }
    seat(&mut env.world.players, options);
}

/// Settles what the map's `config` has left open.
pub(crate) fn close(env: &mut Env, info: Option<&MapInfo>, options: &Options) {
    if let Some(first) = first_person(&env.world.players) {
        env.scripts.local_player = first;
    }
    seat(&mut env.world.players, options);
    choose_races(env, options);
    if let Some(info) = info {
        shuffle_start_locations(env, info);
    }
}

fn slot(players: &Players, record: &info::Player) -> Option<PlayerId> {
    players.playable().nth(record.number as usize)
}

fn controller(stated: info::Controller) -> Controller {
    match stated {
        info::Controller::None => Controller::None,
        info::Controller::User => Controller::User,
        info::Controller::Computer => Controller::Computer,
        info::Controller::Neutral => Controller::Neutral,
        info::Controller::Rescuable => Controller::Rescuable,
    }
}

fn stated_race(stated: info::Race) -> Race {
    match stated {
        info::Race::Selectable => Race::Unknown,
        info::Race::Human => Race::Human,
        info::Race::Orc => Race::Orc,
        info::Race::Undead => Race::Undead,
        info::Race::NightElf => Race::NightElf,
    }
}

fn first_person(players: &Players) -> Option<PlayerId> {
    players.playable().find(|&id| players[id].controller == Controller::User)
}

/// The slots that a lobby shows.
fn contestants(players: &Players) -> impl Iterator<Item = PlayerId> {
    players.playable().filter(|&id| matches!(players[id].controller, Controller::User | Controller::Computer))
}

fn seat(players: &mut Players, options: &Options) {
    for id in players.playable() {
        let player = &mut players[id];
        let is_taken = player.controller != Controller::None;
        player.slot_state = if is_taken { SlotState::Playing } else { SlotState::Empty };
        if options.computers && player.controller == Controller::User {
            player.controller = Controller::Computer;
        }
    }
}

fn choose_races(env: &mut Env, options: &Options) {
    let world = &mut *env.world;
    for id in world.players.playable() {
        let preference = env.scripts.setup.race_preferences.get(&id);
        if let Some(bits) = preference {
            let preferred = RACES.iter().find(|(bit, _)| bits & bit != 0);
            world.players[id].race = preferred.map_or(Race::Unknown, |&(_, race)| race);
        }
    }
    let asked = options.races.iter().map(|race| match race {
        crate::Race::Human => Race::Human,
        crate::Race::Orc => Race::Orc,
        crate::Race::NightElf => Race::NightElf,
        crate::Race::Undead => Race::Undead,
    });
    for (id, race) in contestants(&world.players).zip(asked.cycle()).collect::<Vec<_>>() {
        world.players[id].race = race;
    }
    for id in world.players.playable() {
        if world.players[id].race == Race::Unknown {
            world.players[id].race = world.random.pick(&RACES).map_or(Race::Human, |&(_, race)| race);
        }
    }
}

/// Players without a fixed start draw lots for each other's.
fn shuffle_start_locations(env: &mut Env, info: &MapInfo) {
    let world = &mut *env.world;
    let players = &world.players;
    let is_free =
        |id| info.players.iter().any(|record| slot(players, record) == Some(id) && !record.fixed_start);
    let free = contestants(players).filter(|&id| is_free(id));
    let (ids, mut locations): (Vec<_>, Vec<_>) =
        free.filter_map(|id| Some((id, players[id].start_location?))).unzip();
    for id in ids {
        let drawn = world.random.between(0, locations.len() as i32 - 1);
        world.players[id].start_location = Some(locations.swap_remove(drawn as usize));
    }
}
