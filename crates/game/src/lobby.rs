//! What the game's lobby decides: who plays in which slot, as what race, and where they start.

use muster_formats::{MapInfo, info};
use muster_rules::Race;
use muster_script::Env;
use muster_sim::{Alliance, Controller, PlayerId, PlayerSet, PlayerState, Players, SlotState};

use crate::{Difficulty, Occupant, Options, Slot};

/// The races that can be played, with their bits in a script's race preference.
const RACES: [(u32, Race); 4] = [(1, Race::Human), (2, Race::Orc), (4, Race::NightElf), (8, Race::Undead)];

/// What the members of a team grant each other.
const TEAM_BONDS: [Alliance; 6] = [
    Alliance::Passive,
    Alliance::HelpRequest,
    Alliance::HelpResponse,
    Alliance::SharedExperience,
    Alliance::SharedSpells,
    Alliance::SharedVision,
];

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
    seat(env, options);
    if options.seating.has_peers {
        let people = chosen(&env.world.players, options).into_iter().filter(|(_, slot)| slot.is_person());
        env.join_peers(people.map(|(id, _)| PlayerSet::only(id)).fold(PlayerSet::NONE, PlayerSet::union));
        env.scripts.is_watching = options.seating.is_watching;
    }
}

/// Settles what the map's `config` has left open.
pub(crate) fn close(env: &mut Env, info: Option<&MapInfo>, options: &Options) {
    seat(env, options);
    choose_races(env, options);
    choose_difficulties(env, options);
    form_teams(env, options);
    if let Some(info) = info {
        shuffle_start_locations(env, info, options);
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
pub(crate) fn contestants(players: &Players) -> impl Iterator<Item = PlayerId> {
    players.playable().filter(|&id| matches!(players[id].controller, Controller::User | Controller::Computer))
}

/// The lobby's choices, for the slots that the map has.
fn chosen<'a>(players: &Players, options: &'a Options) -> Vec<(PlayerId, &'a Slot)> {
    let id = |slot: &Slot| players.playable().nth(slot.player.into());
    let named = options.slots.iter().filter_map(|slot| Some((id(slot)?, slot)));
    // A slot that is closed was the map's if it has a start.
    named
        .filter(|&(id, _)| players[id].controller != Controller::None || players[id].start_location.is_some())
        .collect()
}

fn seat(env: &mut Env, options: &Options) {
    let players = &mut env.world.players;
    let chosen = chosen(players, options);
    for &(id, slot) in &chosen {
        players[id].controller = match slot.occupant {
            Occupant::Local | Occupant::Person => Controller::User,
            Occupant::Computer => Controller::Computer,
            Occupant::Closed => Controller::None,
        };
        players[id].color = slot.colour.map_or(players[id].color, i32::from);
        slot.name.iter().for_each(|name| players[id].name.clone_from(name));
    }
    let seated = options.seating.local.and_then(|number| players.playable().nth(number.into()));
    let local = chosen.iter().find(|(_, slot)| slot.occupant == Occupant::Local).map(|&(id, _)| id);
    if let Some(local) = seated.or(local).or_else(|| first_person(players)) {
        env.scripts.local_player = local;
    }
    for id in players.playable() {
        let player = &mut players[id];
        let is_taken = player.controller != Controller::None;
        player.slot_state = if is_taken { SlotState::Playing } else { SlotState::Empty };
        let is_chosen = chosen.iter().any(|&(other, _)| other == id);
        if options.computers && !is_chosen && player.controller == Controller::User {
            player.controller = Controller::Computer;
        }
    }
}

fn form_teams(env: &mut Env, options: &Options) {
    let seated =
        chosen(&env.world.players, options).into_iter().filter(|(_, slot)| slot.occupant != Occupant::Closed);
    let members: Vec<_> = seated.filter_map(|(id, slot)| Some((id, slot.team?))).collect();
    for &(id, team) in &members {
        env.world.players[id].team = team.into();
        for &(ally, _) in members.iter().filter(|&&(other, its_team)| other != id && its_team == team) {
            TEAM_BONDS.into_iter().for_each(|bond| env.sim().set_alliance(id, ally, bond, true));
            env.sim().set_player_state(id, PlayerState::AlliedVictory, 1);
        }
    }
}

pub(crate) fn preferred_race(bits: u32) -> Race {
    RACES.iter().find(|(bit, _)| bits & bit != 0).map_or(Race::Unknown, |&(_, race)| race)
}

fn asked_race(race: &crate::Race) -> Race {
    match race {
        crate::Race::Human => Race::Human,
        crate::Race::Orc => Race::Orc,
        crate::Race::NightElf => Race::NightElf,
        crate::Race::Undead => Race::Undead,
    }
}

fn choose_races(env: &mut Env, options: &Options) {
    let world = &mut *env.world;
    for id in world.players.playable() {
        if let Some(&bits) = env.scripts.setup.race_preferences.get(&id) {
            world.players[id].race = preferred_race(bits);
        }
    }
    let asked = options.races.iter().map(asked_race);
    for (id, race) in contestants(&world.players).zip(asked.cycle()).collect::<Vec<_>>() {
        world.players[id].race = race;
    }
    for (id, slot) in chosen(&world.players, options) {
        world.players[id].race = slot.race.as_ref().map_or(world.players[id].race, asked_race);
    }
    for id in world.players.playable() {
        if world.players[id].race == Race::Unknown {
            world.players[id].race = world.random.pick(&RACES).map_or(Race::Human, |&(_, race)| race);
        }
    }
}

fn choose_difficulties(env: &mut Env, options: &Options) {
    let players = &env.world.players;
    let listed = contestants(players).zip(options.difficulties.iter().copied().cycle());
    let by_slot = chosen(players, options).into_iter().filter_map(|(id, slot)| Some((id, slot.difficulty?)));
    for (id, difficulty) in listed.chain(by_slot) {
        env.scripts.setup.computers.entry(id).or_default().difficulty = Some(match difficulty {
            Difficulty::Easy => 0,
            Difficulty::Normal => 1,
            Difficulty::Hard => 2,
        });
    }
}

/// Players without a fixed start draw lots for each other's, and for those of closed slots.
fn shuffle_start_locations(env: &mut Env, info: &MapInfo, options: &Options) {
    let world = &mut *env.world;
    let players = &world.players;
    let is_free =
        |id| info.players.iter().any(|record| slot(players, record) == Some(id) && !record.fixed_start);
    let closed = chosen(players, options)
        .into_iter()
        .map(|(id, _)| id)
        .filter(|&id| players[id].controller == Controller::None);
    let free = contestants(players).chain(closed).filter(|&id| is_free(id));
    let (ids, mut locations): (Vec<_>, Vec<_>) =
        free.filter_map(|id| Some((id, players[id].start_location?))).unzip();
    for id in ids {
        let drawn = world.random.between(0, locations.len() as i32 - 1);
        world.players[id].start_location = Some(locations.swap_remove(drawn as usize));
    }
}
