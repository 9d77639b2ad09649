//! The contents of `map.toml`: a map's description, its players, and the legends of its grids.

use std::collections::BTreeMap;

use muster_formats::info::{self, Controller, DataChoice, Force, MapFlags, MapInfo};
use muster_formats::terrain::TILE_SIZE;
use muster_formats::{Rawcode, Terrain};
use serde::Deserialize;

/// How far inside the playable area the editor stops the camera, east to west and north to south.
const CAMERA_MARGIN: [f32; 2] = [512.0, 256.0];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    pub name: String,
    author: String,
    description: String,
    pub tileset: char,
    pub margin: u32,
    pub water_height: f32,
    /// The lobby chooses races, teams and starts.
    #[serde(default)]
    melee: bool,
    players: Vec<Player>,
    pub relief: BTreeMap<char, Relief>,
    pub cover: BTreeMap<char, Cover>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Player {
    name: String,
    race: Option<Race>,
    #[serde(default)]
    computer: bool,
    start: [f32; 2],
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Race {
    Human,
    Orc,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Relief {
    pub cliffs: u8,
    pub lift: f32,
    pub ramp: bool,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cover {
    pub ground: Id,
    pub tree: Option<Id>,
    /// A doodad, which is only looked at.
    pub plant: Option<Id>,
}

/// A rawcode, written as its four letters.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct Id(pub Rawcode);

impl TryFrom<String> for Id {
    type Error = String;
    fn try_from(text: String) -> Result<Self, String> {
        Rawcode::parse(&text).map(Self).ok_or_else(|| format!("`{text}` is not four letters long"))
    }
}

impl Plan {
    /// Fills in what the plan knows, over `defaults`. Outside melee, each player is a force of one.
    pub fn info(&self, terrain: &Terrain, defaults: MapInfo) -> MapInfo {
        let playable_size =
            [terrain.width, terrain.height].map(|tiles| tiles.saturating_sub(2 * self.margin));
        let [right, top] =
            [0, 1].map(|axis| playable_size[axis] as f32 * TILE_SIZE / 2.0 - CAMERA_MARGIN[axis]);
        let players: Vec<_> =
            (0..).zip(&self.players).map(|(number, player)| player.record(number, !self.melee)).collect();
        let force = |player: &info::Player| Force {
            players: 1 << player.number,
            name: player.name.clone(),
            ..Force::default()
        };
        let (flags, forces) = if self.melee {
            (MapFlags::MELEE | MapFlags::MASKED_AREAS_PARTLY_VISIBLE, defaults.forces.clone())
        } else {
            (MapFlags::FIXED_PLAYER_SETTINGS | MapFlags::CUSTOM_FORCES, players.iter().map(force).collect())
        };
        MapInfo {
            author: self.author.clone(),
            description: self.description.clone(),
            recommended_players: players.len().to_string(),
            camera_bounds: [[-right, -top], [right, top], [-right, top], [right, -top]],
            margins: [self.margin.cast_signed(); 4],
            playable_size,
            data_choice: DataChoice::Melee,
            flags,
            tileset: terrain.tileset,
            forces,
            players,
            ..defaults
        }
    }
}

impl Player {
    fn record(&self, number: u32, fixed_start: bool) -> info::Player {
        info::Player {
            number,
            controller: if self.computer { Controller::Computer } else { Controller::User },
            race: match self.race {
                Some(Race::Human) => info::Race::Human,
                Some(Race::Orc) => info::Race::Orc,
                None => info::Race::Selectable,
            },
            fixed_start,
            name: self.name.clone(),
            start: self.start,
            ..info::Player::default()
        }
    }
}
