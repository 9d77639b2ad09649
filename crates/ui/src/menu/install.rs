//! What a folder of game data holds.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use muster_formats::{Data, DataSet};
use muster_game::internal::open_data;

use super::{browser, places};

/// Folders, extensions and the stems of their missions. Not every archive lists its names.
const CAMPAIGNS: [(&str, &str, &[&str]); 2] = [
    ("Maps\\Campaign", "w3m", &["Prologue", "Human", "Undead", "Orc", "NightElf"]),
    ("Maps\\FrozenThrone\\Campaign", "w3x", &["NightElfX", "HumanX", "UndeadX", "OrcX"]),
];
const MOST_MISSIONS: u32 = 10;
/// One file for each kind of thing that an install gives.
const SAMPLES: [(&str, &str); 4] = [
    ("object tables", "Units\\UnitData.slk"),
    ("scripts", "Scripts\\Blizzard.j"),
    ("models", "Units\\Human\\Footman\\Footman.mdx"),
    ("terrain", "TerrainArt\\Terrain.slk"),
];

/// A folder, with what it gives or why it cannot be used.
pub type Finding = (PathBuf, Result<String, String>);

/// The installs in the usual places.
pub fn find() -> Vec<Finding> {
    places::installs().into_iter().map(|folder| (folder.clone(), describe(&folder))).collect()
}

pub fn describe(folder: &Path) -> Result<String, String> {
    let data = open_data(&[folder.to_owned()]).map_err(|error| error.to_string())?;
    let kinds = SAMPLES.into_iter().filter(|(_, file)| data.contains(file, DataSet::MELEE));
    let mut kinds: Vec<_> = kinds.map(|(kind, _)| kind.to_owned()).collect();
    if kinds.is_empty() {
        return Err(format!(
            "{}: holds no game data. Choose the folder that has War3.mpq, or one of extracted tables",
            folder.display()
        ));
    }
    match maps_in(&data).len() {
        0 => {}
        1 => kinds.push("1 map".to_owned()),
        count => kinds.push(format!("{count} maps")),
    }
    let warnings = data.warnings().iter().map(|warning| format!("\n{warning}"));
    Ok(format!("Found {}.{}", kinds.join(", "), warnings.collect::<String>()))
}

/// Their paths inside the data, missions first.
pub fn maps(data: &[PathBuf]) -> Result<Vec<String>, String> {
    Ok(maps_in(&open_data(data).map_err(|error| error.to_string())?))
}

fn maps_in(data: &Data) -> Vec<String> {
    let missions = CAMPAIGNS.into_iter().flat_map(|(folder, extension, stems)| {
        let numbered = move |stem| {
            (1..=MOST_MISSIONS).map(move |number| format!("{folder}\\{stem}{number:02}.{extension}"))
        };
        stems.iter().flat_map(numbered)
    });
    let listed = data.names().filter(|name| browser::has_map_extension(Path::new(name)));
    let all = listed.chain(missions.filter(|name| data.contains(name, DataSet::MELEE)));
    let key = |name: &str| (!name.to_lowercase().contains("campaign\\"), name.to_lowercase());
    all.map(|name| (key(&name), name)).collect::<BTreeMap<_, _>>().into_values().collect()
}
