//! A whole map, parsed.

use crate::info::{Language, MapInfo};
use crate::objects::Objects;
use crate::placed::{self, Doodads, PlacedUnit};
use crate::{DataSet, Error, Files, PathingMap, Strings, Terrain, limits};

#[derive(Clone, Debug)]
pub struct Map {
    pub files: Files,
    pub info: MapInfo,
    pub strings: Strings,
    pub objects: Objects,
    /// A map without it can be described but not run: see [`Self::require_terrain`].
    pub terrain: Option<Terrain>,
    /// If there is terrain, this covers it exactly.
    pub pathing: Option<PathingMap>,
    pub doodads: Doodads,
    pub placed_units: Vec<PlacedUnit>,
    /// What was wrong with the map and what was done about it, each naming its file.
    pub warnings: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Script {
    /// Its path in the map.
    pub name: String,
    pub language: Language,
    pub bytes: Vec<u8>,
}

impl Map {
    /// Parses everything but the script. Damage to a file that a game depends on is an error.
    pub fn open(files: Files) -> Result<Self, Error> {
        let (map, damage) = Self::read(files)?;
        damage.into_iter().next().map_or(Ok(map), Err)
    }

    /// Like [`Self::open`], for describing a map: damaged files are left out, with a warning.
    pub fn salvage(files: Files) -> Result<Self, Error> {
        let (mut map, damage) = Self::read(files)?;
        map.warnings.extend(damage.iter().map(Error::to_string));
        Ok(map)
    }

    fn read(files: Files) -> Result<(Self, Vec<Error>), Error> {
        let info_bytes = files.read("war3map.w3i")?.ok_or_else(|| not_a_map(&files))?;
        let mut damage = Vec::new();
        let strings =
            or_default(parse_member(&files, "war3map.wts", |bytes| Ok(Strings::parse(bytes))), &mut damage);
        let strings = strings.unwrap_or_default();
        let mut warnings = Vec::new();
        let info = MapInfo::parse(&info_bytes, &strings, &mut warnings)
            .map_err(|error| error.within(files.name()))?;
        let mut map = Self {
            terrain: or_default(parse_member(&files, "war3map.w3e", Terrain::parse), &mut damage),
            doodads: or_default(parse_member(&files, "war3map.doo", Doodads::parse), &mut damage)
                .unwrap_or_default(),
            objects: or_default(Objects::read(&files), &mut damage),
            pathing: None,
            placed_units: Vec::new(),
            warnings: warnings.iter().map(|warning| format!("{}: {warning}", files.name())).collect(),
            info,
            strings,
            files,
        };
        match map.read_pathing() {
            Ok(pathing) => map.pathing = pathing,
            Err(error) => map.warnings.push(format!("{error}; it is ignored")),
        }
        // The game never reads this file, so protectors wreck it.
        match parse_member(&map.files, "war3mapUnits.doo", placed::parse_units) {
            Ok(units) => map.placed_units = units.unwrap_or_default(),
            Err(error) => map.warnings.push(format!("{error}; it is ignored, as in the game")),
        }
        if let Some((name, language)) = map.script_location()
            && language != map.info.language
        {
            let (file, stated) = (map.files.name(), map.info.language.name());
            map.warnings
                .push(format!("{file}: the map info asks for a {stated} script, but there is only {name}"));
        }
        Ok((map, damage))
    }

    fn read_pathing(&self) -> Result<Option<PathingMap>, Error> {
        parse_member(&self.files, "war3map.wpm", |bytes| {
            let pathing = PathingMap::parse(bytes)?;
            let size = [pathing.width, pathing.height];
            let cells =
                |terrain: &Terrain| [terrain.width, terrain.height].map(|n| n * PathingMap::CELLS_PER_TILE);
            match self.terrain.as_ref().map(cells) {
                Some(needed) if needed != size => {
                    let cause = format!(
                        "is {} x {} cells, not the terrain's {} x {}",
                        size[0], size[1], needed[0], needed[1]
                    );
                    Err(Error::new("war3map.wpm", cause))
                }
                _ => Ok(pathing),
            }
        })
    }

    pub fn data_set(&self) -> DataSet {
        self.info.data_set()
    }

    /// The terrain, or the reason why the map cannot be run.
    pub fn require_terrain(&self) -> Result<&Terrain, Error> {
        self.terrain.as_ref().ok_or_else(|| Error::new(self.files.name(), "has no terrain (war3map.w3e)"))
    }

    /// The language of the script, if there is one.
    pub fn language(&self) -> Option<Language> {
        self.script_location().map(|(_, language)| language)
    }

    /// The map info picks the language, and the root wins over `scripts\`.
    pub fn script(&self) -> Result<Script, Error> {
        let script = self.script_location().map(|(name, language)| self.read_script(name, language));
        script.transpose()?.flatten().ok_or_else(|| {
            Error::new(
                self.files.name(),
                "has no script (war3map.j or war3map.lua, in the root or in scripts\\)",
            )
        })
    }

    /// The map's own declarations of natives.
    pub fn common_j(&self) -> Result<Option<Script>, Error> {
        self.library(["common.j", "scripts\\common.j"])
    }

    /// The map's own helper library.
    pub fn blizzard_j(&self) -> Result<Option<Script>, Error> {
        self.library(["Blizzard.j", "scripts\\Blizzard.j"])
    }

    fn library(&self, names: [&str; 2]) -> Result<Option<Script>, Error> {
        let name = names.into_iter().find(|name| self.files.contains(name));
        name.map_or(Ok(None), |name| self.read_script(name, Language::Jass))
    }

    fn script_location(&self) -> Option<(&'static str, Language)> {
        let mut places = [
            ("war3map.j", Language::Jass),
            ("scripts\\war3map.j", Language::Jass),
            ("war3map.lua", Language::Lua),
            ("scripts\\war3map.lua", Language::Lua),
        ];
        places.sort_by_key(|&(_, language)| language != self.info.language);
        places.into_iter().find(|(name, _)| self.files.contains(name))
    }

    fn read_script(&self, name: &str, language: Language) -> Result<Option<Script>, Error> {
        let bytes = self.files.read_up_to(name, limits::SCRIPT_BYTES)?;
        Ok(bytes.map(|bytes| Script { name: name.to_owned(), language, bytes }))
    }
}

/// An empty file counts as absent.
fn parse_member<T>(
    files: &Files,
    path: &str,
    parse: impl FnOnce(&[u8]) -> Result<T, Error>,
) -> Result<Option<T>, Error> {
    let bytes = files.read(path)?.filter(|bytes| !bytes.is_empty());
    bytes.map(|bytes| parse(&bytes).map_err(|error| error.within(files.name()))).transpose()
}

fn or_default<T: Default>(result: Result<T, Error>, damage: &mut Vec<Error>) -> T {
    result.unwrap_or_else(|error| {
        damage.push(error);
        T::default()
    })
}

fn not_a_map(files: &Files) -> Error {
    let cause = if files.contains("war3campaign.w3f") {
        "is a campaign, not a map; extract it and open one of the maps inside"
    } else {
        "is not a map, or is cut short: it has no war3map.w3i"
    };
    Error::new(files.name(), cause)
}
