//! The slots that a lobby shows for a map, and what the map lets a player change about them.

use muster_formats::MapInfo;
use muster_formats::info::MapFlags;
use muster_script::Env;
use muster_sim::{Controller, PlayerId};

use crate::game::{configure, with_deep_stack};
use crate::{Error, Game, Options, Race, Scenario, lobby};

/// In a script's race preference.
const SELECTABLE: u32 = 64;

/// A slot as the map's `config` leaves it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub player: u8,
    pub name: String,
    /// The name of its force, if the map has forces of its own.
    pub force: Option<String>,
    pub is_computer: bool,
    /// `None` for a random one.
    pub race: Option<Race>,
    pub colour: i32,
    pub chooses_occupant: bool,
    pub chooses_race: bool,
    pub chooses_team: bool,
    pub chooses_colour: bool,
}

/// Runs the map's `config`, but not its `main`. The arena has no lobby.
pub fn seats(scenario: &Scenario) -> Result<Vec<Seat>, Error> {
    let Some(map) = &scenario.map else { return Ok(Vec::new()) };
    let (options, mut seats) = (Options::default(), Vec::new());
    with_deep_stack(|| {
        Game::unstarted(scenario, &options).with_env(|env| {
            configure(env, Some(&map.info), &options);
            seats.extend(lobby::contestants(&env.world.players).map(|id| seat(env, &map.info, id)));
        })
    })?;
    Ok(seats)
}

fn seat(env: &Env, info: &MapInfo, id: PlayerId) -> Seat {
    let player = &env.world.players[id];
    let preference = env.scripts.setup.race_preferences.get(&id).copied();
    let is_computer = player.controller == Controller::Computer;
    let [is_melee, is_fixed, has_forces] =
        [MapFlags::MELEE, MapFlags::FIXED_PLAYER_SETTINGS, MapFlags::CUSTOM_FORCES]
            .map(|flag| info.flags.contains(flag));
    let force = info.forces.iter().enumerate().find(|(_, force)| force.players >> id.number() & 1 != 0);
    let force = force.filter(|_| has_forces).map(|(index, force)| match force.name.trim() {
        "" => format!("Team {}", index + 1),
        name => name.to_owned(),
    });
    Seat {
        player: id.number(),
        name: player.name.clone(),
        force,
        is_computer,
        race: match preference.map_or(player.race, lobby::preferred_race) {
            muster_rules::Race::Human => Some(Race::Human),
            muster_rules::Race::Orc => Some(Race::Orc),
            muster_rules::Race::NightElf => Some(Race::NightElf),
            muster_rules::Race::Undead => Some(Race::Undead),
            _ => None,
        },
        colour: player.color,
        chooses_occupant: !is_computer || (is_melee && !is_fixed),
        chooses_race: (is_melee && !is_fixed) || preference.is_some_and(|bits| bits & SELECTABLE != 0),
        chooses_team: !has_forces && !is_fixed,
        chooses_colour: !is_fixed,
    }
}
