//! Puts the layers together.

use std::cell::RefCell;
use std::collections::BTreeSet;

use muster_formats::{Data, DataSet, Map, tga};
use rustc_hash::FxHashMap;

use crate::layers::changes::Changes;
use crate::layers::{Warnings, stand_in, tables};
use crate::{Error, Footprint, Rules, footprint_names};

impl Rules {
    /// The stand-in set, then the user's data, then the map's own tables, then its object changes. The
    /// map picks the data set; without one it is the Frozen Throne's melee set.
    pub fn load(data: &Data, map: Option<&Map>) -> Result<Self, Error> {
        Self::load_with(data, &[], map)
    }

    /// With TOML files in the stand-in set's format, by name and text, laid between the data and the map.
    pub fn load_with(data: &Data, extras: &[(String, String)], map: Option<&Map>) -> Result<Self, Error> {
        let consulted = RefCell::new(BTreeSet::new());
        let consult = |path: &str| _ = consulted.borrow_mut().insert(path.to_owned());
        let set = map.map_or(DataSet::MELEE, Map::data_set);
        let mut warnings = Warnings::default();
        let mut draft = stand_in::for_data_set(set)?;
        let users = tables::Source {
            name: "the game data",
            read: &|path| {
                consult(path);
                data.read_all(path, set)
            },
            // The stand-in set has the expansion's objects, which Reign of Chaos maps must not find.
            is_complete: !set.expansion,
            may_name_unknown_ids: false,
        };
        tables::lay(&mut draft, &users, &mut warnings)?;
        for (file, text) in extras {
            let laid = stand_in::lay(&mut draft, &[("object data", text)], stand_in::Entries::Custom);
            laid.map_err(|source| Error::Extra { file: file.clone(), source: Box::new(source) })?;
        }
        if let Some(map) = map {
            let maps = tables::Source {
                name: map.files.name(),
                read: &|path| Ok(read_from_map(map, path, set)?.into_iter().collect()),
                is_complete: false,
                may_name_unknown_ids: true,
            };
            tables::lay(&mut draft, &maps, &mut warnings)?;
            draft.lay(&mut Changes { map, warnings: &mut warnings })?;
        }

        let mut footprints = FxHashMap::<String, Option<Footprint>>::default();
        let mut rules = draft.finish(|path| {
            if path.is_empty() || path.eq_ignore_ascii_case("none") {
                return None;
            }
            consult(path);
            let find = || footprint(path, data, map, set, &mut warnings);
            footprints.entry(path.to_ascii_lowercase()).or_insert_with(find).clone()
        })?;
        if !set.expansion {
            give_heroes_inventories(&mut rules);
        }
        rules.tiles = crate::tiles::load(data, map, set, &mut warnings);
        rules.warnings = warnings.into_lines();
        rules.files_consulted = consulted.into_inner().into_iter().collect();
        Ok(rules)
    }
}

/// In Reign of Chaos an inventory is no ability, so a map's list of a hero's abilities lacks it.
fn give_heroes_inventories(Rules { units, abilities, .. }: &mut Rules) {
    const INVENTORY: crate::Rawcode = crate::Rawcode::new(b"AInv");
    let is_inventory = |&id: &_| id == INVENTORY || abilities.find(id).is_some_and(|it| it.code == INVENTORY);
    for hero in units.values_mut().filter(|it| it.hero.is_some() && !it.abilities.iter().any(is_inventory)) {
        hero.abilities.push(INVENTORY);
    }
}

fn read_from_map(map: &Map, path: &str, set: DataSet) -> Result<Option<Vec<u8>>, muster_formats::Error> {
    let overlaid = set.overlay().map(|overlay| format!("{overlay}\\{path}"));
    map.files.read(overlaid.as_deref().filter(|path| map.files.contains(path)).unwrap_or(path))
}

fn footprint(
    path: &str,
    data: &Data,
    map: Option<&Map>,
    set: DataSet,
    warnings: &mut Warnings,
) -> Option<Footprint> {
    let from_texture = || {
        let bytes = match map.filter(|map| map.files.contains(path)) {
            Some(map) => map.files.read(path)?,
            None => data.read(path, set)?,
        };
        bytes.map(|bytes| Footprint::from_texture(path, &tga::parse(path, &bytes)?)).transpose()
    };
    match from_texture() {
        Ok(Some(footprint)) => return Some(footprint),
        Ok(None) => {}
        Err(error) => {
            warnings.add(&error.file, format_args!("{}; its name gives the footprint instead", error.cause))
        }
    }
    let named = footprint_names::from_name(path);
    if named.is_none() {
        warnings.add("pathing textures", format_args!("{path} is missing, so it blocks nothing"));
    }
    named
}
