//! The user's game data: installs, archives and folders of tables, in layers.

use std::path::{Path, PathBuf};

use crate::{Error, Files};

/// Which of the game's four variants of its tables a map plays with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct DataSet {
    /// The Frozen Throne rather than Reign of Chaos.
    pub expansion: bool,
    /// The balance that custom maps keep, rather than the latest melee balance.
    pub custom: bool,
}

impl DataSet {
    /// The Frozen Throne's melee tables, which lie under no overlay.
    pub const MELEE: Self = Self { expansion: true, custom: false };

    /// The folder whose files replace those of the same path.
    pub const fn overlay(self) -> Option<&'static str> {
        match (self.expansion, self.custom) {
            (true, false) => None,
            (true, true) => Some("Custom_V1"),
            (false, false) => Some("Melee_V0"),
            (false, true) => Some("Custom_V0"),
        }
    }
}

impl Default for DataSet {
    fn default() -> Self {
        Self::MELEE
    }
}

/// An install's archives, lowest first, and whether each belongs to The Frozen Throne alone.
const INSTALL_ARCHIVES: [(&str, bool); 6] = [
    ("War3.mpq", false),
    ("War3Local.mpq", false),
    ("War3x.mpq", true),
    ("War3xLocal.mpq", true),
    ("War3Patch.mpq", false),
    ("Deprecated.mpq", false),
];

const MAIN_TABLES: [&str; 9] = [
    "Units\\UnitData.slk",
    "Units\\UnitBalance.slk",
    "Units\\UnitWeapons.slk",
    "Units\\UnitAbilities.slk",
    "Units\\UnitUI.slk",
    "Units\\AbilityData.slk",
    "Units\\ItemData.slk",
    "Units\\UpgradeData.slk",
    "Units\\DestructableData.slk",
];

/// Everything given with `--data`. Later layers win.
#[derive(Clone, Debug, Default)]
pub struct Data {
    layers: Vec<Layer>,
    warnings: Vec<String>,
}

/// What one path gave, lowest first.
#[derive(Clone, Debug)]
struct Layer {
    sources: Vec<Source>,
}

#[derive(Clone, Debug)]
struct Source {
    files: Files,
    hidden_from_reign_of_chaos: bool,
}

impl Data {
    /// Opens each path as an install, an archive or a folder of tables.
    pub fn open(paths: &[PathBuf]) -> Result<Self, Error> {
        let mut data = Self::default();
        for path in paths {
            let layer = Layer::open(path, &mut data.warnings)?;
            data.layers.push(layer);
        }
        let missing: Vec<_> =
            MAIN_TABLES.into_iter().filter(|table| !data.contains(table, DataSet::MELEE)).collect();
        if !paths.is_empty() && !missing.is_empty() {
            let paths: Vec<_> = paths.iter().map(|path| path.display().to_string()).collect();
            let (paths, missing) = (paths.join(", "), missing.join(", "));
            data.warnings.push(format!("{paths}: missing {missing}; the stand-in set is used instead"));
        }
        Ok(data)
    }

    /// Layers that are already open, lowest first.
    pub fn from_files(layers: impl IntoIterator<Item = Files>) -> Self {
        Self { layers: layers.into_iter().map(Layer::single).collect(), warnings: Vec::new() }
    }

    /// The highest layer's copy of a file.
    pub fn read(&self, path: &str, set: DataSet) -> Result<Option<Vec<u8>>, Error> {
        let found = self.layers.iter().rev().find_map(|layer| layer.find(path, set));
        found.map_or(Ok(None), |(files, path)| files.read(&path))
    }

    /// One copy from each layer that has the file, lowest first.
    pub fn read_all(&self, path: &str, set: DataSet) -> Result<Vec<Vec<u8>>, Error> {
        let found = self.layers.iter().filter_map(|layer| layer.find(path, set));
        found.filter_map(|(files, path)| files.read(&path).transpose()).collect()
    }

    pub fn contains(&self, path: &str, set: DataSet) -> bool {
        self.layers.iter().any(|layer| layer.find(path, set).is_some())
    }

    /// The files whose names are known, in every layer. A name may come more than once.
    pub fn names(&self) -> impl Iterator<Item = String> {
        self.layers.iter().flat_map(|layer| &layer.sources).flat_map(|source| source.files.list())
    }

    /// What is missing, and what is used instead.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    pub fn is_empty(&self) -> bool {
        self.layers.is_empty()
    }
}

impl Layer {
    fn single(files: Files) -> Self {
        Self { sources: vec![Source { files, hidden_from_reign_of_chaos: false }] }
    }

    fn open(path: &Path, warnings: &mut Vec<String>) -> Result<Self, Error> {
        let files = Files::open_up_to(path, u64::MAX)?;
        if !path.is_dir() {
            return Ok(Self::single(files));
        }
        let has = |name| files.contains(name);
        if !INSTALL_ARCHIVES.iter().any(|&(name, _)| has(name)) {
            if is_casc(path) {
                return Err(Error::new(
                    files.name(),
                    "is a Reforged (CASC) install, which is not supported yet. Use an install of patch 1.29 or \
                     older, or a folder of extracted tables; without --data the stand-in set is used",
                ));
            }
            return Ok(Self::single(files));
        }
        for (name, consequence) in [
            ("War3.mpq", "the other archives and the stand-in set are used instead"),
            ("War3x.mpq", "Frozen Throne maps use the other archives and the stand-in set instead"),
        ] {
            if !has(name) {
                warnings.push(format!("{}: missing {name}; {consequence}", files.name()));
            }
        }
        // Patches 1.28 and 1.29 have no patch archive, and brought War3Local.mpq.
        if !has("War3Patch.mpq") && !has("War3Local.mpq") {
            warnings.push(format!(
                "{}: missing War3Patch.mpq; the unpatched tables are used instead",
                files.name()
            ));
        }
        let (names, has_original) = (files.list(), has("War3.mpq"));
        // Loose files, such as the Maps folder, lie under the archives.
        let mut layer = Self::single(files);
        for (archive, expansion) in INSTALL_ARCHIVES {
            if let Some(name) = names.iter().find(|name| name.eq_ignore_ascii_case(archive)) {
                let files = Files::open_up_to(&path.join(name), u64::MAX)?;
                layer.sources.push(Source { files, hidden_from_reign_of_chaos: expansion && has_original });
            }
        }
        Ok(layer)
    }

    /// An overlay's copy in any archive beats the plain copy in every archive.
    fn find(&self, path: &str, set: DataSet) -> Option<(&Files, String)> {
        let overlaid = set.overlay().map(|overlay| format!("{overlay}\\{path}"));
        overlaid.into_iter().chain([path.to_owned()]).find_map(|path| {
            let visible =
                self.sources.iter().filter(|source| set.expansion || !source.hidden_from_reign_of_chaos);
            visible.rev().find(|source| source.files.contains(&path)).map(|source| (&source.files, path))
        })
    }
}

/// Also recognises the `_retail_` and `Data` folders inside such an install.
fn is_casc(folder: &Path) -> bool {
    [".build.info", ".flavor.info", "Data/data", "data/data"]
        .iter()
        .any(|marker| folder.join(marker).exists())
        || ["config", "data", "indices"].iter().all(|part| folder.join(part).is_dir())
}
