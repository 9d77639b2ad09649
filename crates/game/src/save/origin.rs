//! What a game was started from. A save holds all state, but not the object data, which it reads again.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use muster_formats::{Data, DataSet, Files};
use muster_rules::Rules;
use serde::{Deserialize, Serialize};

use crate::sources::Opened;
use crate::{Error, Inputs, Stage};

/// The members that say which map this is, and those that hold its object data.
const MAP_EXTENSIONS: [&str; 12] =
    ["w3i", "w3e", "j", "lua", "wts", "w3u", "w3t", "w3b", "w3d", "w3a", "w3h", "w3q"];

/// A digest of each file, by name; `None` for one that was looked for and absent. A save names its own files,
/// so a later release that reads more of them still accepts it.
type Digests = BTreeMap<String, Option<String>>;

#[derive(Serialize, Deserialize)]
pub struct Origin {
    pub title: String,
    pub game_seconds: f64,
    /// The release that wrote it.
    pub muster: String,
    /// `None` for the bundled map and the arena.
    pub map: Option<PathBuf>,
    pub is_bundled: bool,
    pub data: Vec<PathBuf>,
    map_digests: Digests,
    data_digests: Digests,
    /// Of the TOML files among `data`, in order.
    extra_digests: Vec<String>,
}

/// The open files behind a game, kept so that only saving pays for their digests.
pub(crate) struct Provenance {
    /// What errors call the game.
    pub name: String,
    pub title: String,
    pub inputs: Inputs,
    pub map: Option<Files>,
    pub data: Data,
    pub data_set: DataSet,
    /// Those that were added to the map, or that run in the arena.
    pub scripts: Vec<PathBuf>,
    pub scripts_digest: Option<String>,
    pub tables: Vec<String>,
    pub extra_digests: Vec<String>,
}

pub(crate) fn map_members() -> impl Iterator<Item = String> {
    let stems = ["war3map", "war3mapSkin", "scripts\\war3map"];
    stems.into_iter().flat_map(|stem| MAP_EXTENSIONS.map(|extension| format!("{stem}.{extension}")))
}

fn digest(copies: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Option<String> {
    let mut copies = copies.into_iter().peekable();
    copies.peek()?;
    let mut hasher = blake3::Hasher::new();
    copies.for_each(|bytes| _ = hasher.update(bytes.as_ref()));
    Some(hasher.finalize().to_string())
}

/// A path inside the data stays as it is.
fn absolute(path: &Path) -> PathBuf {
    std::fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

impl Provenance {
    pub fn new(opened: &Opened, rules: &Rules) -> Self {
        let inputs = &opened.inputs;
        let stage = match &inputs.stage {
            Stage::Map(path) => Stage::Map(absolute(path)),
            other => other.clone(),
        };
        let stated = opened.map.as_ref().map(|map| map.info.name.as_str()).filter(|name| !name.is_empty());
        Self {
            name: opened.name().to_owned(),
            title: stated.unwrap_or(opened.name()).to_owned(),
            inputs: Inputs {
                data: inputs.data.iter().map(|path| absolute(path)).collect(),
                ..Inputs::new(stage)
            },
            map: opened.map.as_ref().map(|map| map.files.clone()),
            data: opened.data.clone(),
            data_set: opened.data_set(),
            scripts: inputs.scripts.iter().map(|path| absolute(path)).collect(),
            scripts_digest: digest(opened.scripts.iter().map(|script| &script.text)),
            tables: rules.files_consulted.clone(),
            extra_digests: opened.extras.iter().filter_map(|(_, text)| digest([text])).collect(),
        }
    }

    fn map_digest(&self, name: &str) -> Result<Option<String>, Error> {
        let member =
            self.map.as_ref().map(|files| files.read(name)).transpose().map_err(Error::unreadable)?;
        Ok(digest(member.flatten()))
    }

    fn data_digest(&self, name: &str) -> Result<Option<String>, Error> {
        Ok(digest(self.data.read_all(name, self.data_set).map_err(Error::unreadable)?))
    }

    pub fn describe(&self, time: Duration) -> Result<Origin, Error> {
        let map = if let Stage::Map(path) = &self.inputs.stage { Some(path.clone()) } else { None };
        let members = map_members().chain(self.tables.iter().cloned()).filter(|_| map.is_some());
        Ok(Origin {
            title: self.title.clone(),
            game_seconds: time.as_secs_f64(),
            muster: env!("CARGO_PKG_VERSION").into(),
            // A member that cannot be read, such as a decoy script, is no part of the game.
            map_digests: members
                .filter_map(|name| Some((name.clone(), self.map_digest(&name).ok()?)))
                .collect(),
            data_digests: self
                .tables
                .iter()
                .map(|name| Ok((name.clone(), self.data_digest(name)?)))
                .collect::<Result<_, Error>>()?,
            extra_digests: self.extra_digests.clone(),
            map,
            is_bundled: self.inputs.stage == Stage::Bundled,
            data: self.inputs.data.clone(),
        })
    }
}

fn first_change(saved: &Digests, now: impl Fn(&str) -> Result<Option<String>, Error>) -> Option<&str> {
    saved.iter().find(|(name, digest)| now(name).ok().as_ref() != Some(digest)).map(|(name, _)| name.as_str())
}

impl Origin {
    pub(super) fn reopen(&self, save: &Path, data: &[PathBuf]) -> Result<(Provenance, Arc<Rules>), String> {
        let opened = self.open(save, data, "save")?;
        let rules = opened.rules().map_err(|error| error.to_string())?;
        let provenance = Provenance { title: self.title.clone(), ..Provenance::new(&opened, &rules) };
        self.change(&provenance, "saved").map_or(Ok((provenance, Arc::new(rules))), Err)
    }

    /// Finds the map and the data for the file that holds this, which `noun` names.
    pub(crate) fn open(&self, file: &Path, data: &[PathBuf], noun: &str) -> Result<Opened, String> {
        if let Some(missing) = self.data.iter().find(|path| data.is_empty() && !path.exists()) {
            return Err(format!(
                "its data is missing: it was at {}; use --data to say where it is now",
                missing.display()
            ));
        }
        let stage = match &self.map {
            Some(path) => {
                let beside = path.file_name().map(|name| file.with_file_name(name));
                Stage::Map(
                    beside.filter(|beside| !path.exists() && beside.exists()).unwrap_or_else(|| path.clone()),
                )
            }
            None if self.is_bundled => Stage::Bundled,
            None => Stage::Arena,
        };
        let inputs = Inputs {
            data: if data.is_empty() { self.data.clone() } else { data.to_vec() },
            ..Inputs::new(stage)
        };
        Opened::new(&inputs).map_err(|error| match &inputs.stage {
            Stage::Map(path) if !path.exists() && crate::bundled::find(path).is_none() => {
                format!("its map is missing: put it back at {}, or beside the {noun}", path.display())
            }
            _ => format!("its map or data cannot be opened: {error}"),
        })
    }

    /// How the files differ from when the game was `verb`.
    pub(crate) fn change(&self, now: &Provenance, verb: &str) -> Option<String> {
        if let Some(name) = first_change(&self.map_digests, |name| now.map_digest(name)) {
            return Some(format!("its map, {}, has changed since it was {verb}: {name} differs", now.name));
        }
        let changed_extra = (now.extra_digests != self.extra_digests).then_some("a TOML file");
        let name = first_change(&self.data_digests, |name| now.data_digest(name)).or(changed_extra)?;
        let paths: Vec<_> = self.data.iter().map(|path| path.display().to_string()).collect();
        let used = if paths.is_empty() { "no --data".into() } else { paths.join(" and ") };
        Some(format!("its data has changed since it was {verb} with {used}: {name} differs"))
    }
}
