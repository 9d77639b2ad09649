//! A map or script that is ready to play.

use std::sync::Arc;

use muster_formats::info::MapFlags;
use muster_formats::{Map, terrain::TILE_SIZE};
use muster_jass::Program;
use muster_rules::Rules;
use muster_script::{LuaProgram, MapFacts};

use crate::save::Provenance;
use crate::sources::{Library, Opened};
use crate::{Error, ErrorKind, Inputs};

pub(crate) const NO_MAIN: &str = "the script has no `main` function";

/// Parsed and compiled once. Any number of games can start from it, on any threads.
pub struct Scenario {
    pub(crate) provenance: Arc<Provenance>,
    /// `None` for the arena.
    pub(crate) map: Option<Map>,
    pub(crate) rules: Arc<Rules>,
    pub(crate) program: Program,
    /// With it, `program` is only the library.
    pub(crate) lua: Option<LuaProgram>,
    warnings: Vec<String>,
}

impl Scenario {
    pub fn load(inputs: &Inputs) -> Result<Self, Error> {
        Self::prepare(Opened::new(inputs)?)
    }

    pub(crate) fn prepare(opened: Opened) -> Result<Self, Error> {
        let name = opened.name().to_owned();
        let sources = opened.sources(Library::Standard)?;
        let program =
            muster_jass::compile(&sources.jass, muster_jass::Options::default()).map_err(|errors| {
                // The last of several scripts need not be the faulty one.
                let first = errors.iter().next().filter(|_| opened.map.is_none());
                let file = first.map_or(&name, |error| &error.file);
                Error::new(ErrorKind::Script, file, format_args!("the script does not compile\n\n{errors}"))
            })?;
        let lua = (!sources.lua.is_empty()).then(|| LuaProgram::compile(&program, &sources.lua));
        let lua = lua.transpose().map_err(|error| {
            let file = if opened.map.is_none() { &error.file } else { &name };
            Error::new(ErrorKind::Script, file, format_args!("the script does not compile\n\n{error}"))
        })?;
        if let Some(map) = &opened.map {
            map.require_terrain().map_err(Error::unreadable)?;
            if lua.is_none() && program.function("main").is_none() {
                return Err(Error::new(ErrorKind::Script, name, NO_MAIN));
            }
        }
        let rules = opened.rules()?;
        let warnings = opened.warnings().chain(&rules.warnings).cloned().collect();
        let provenance = Arc::new(Provenance::new(&opened, &rules));
        Ok(Self { provenance, map: opened.map, rules: Arc::new(rules), program, lua, warnings })
    }

    /// The map's own name, which may hold colour codes, or else the script's path.
    pub fn title(&self) -> &str {
        &self.provenance.title
    }

    /// What was wrong with the map or the data, and what was done about it.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    pub(crate) fn facts(&self) -> MapFacts {
        let Some(map) = &self.map else { return MapFacts { is_expansion: true, ..MapFacts::default() } };
        let [left, right, bottom, top] = map.info.margins.map(|tiles| tiles as f32 * TILE_SIZE);
        MapFacts {
            strings: map.strings.iter().map(|(number, text)| (number, text.to_vec())).collect(),
            margins: [left, right, top, bottom],
            is_expansion: map.data_set().expansion,
            interface_files: crate::interface_files::read(map),
            is_melee: map.info.flags.contains(MapFlags::MELEE),
        }
    }
}
