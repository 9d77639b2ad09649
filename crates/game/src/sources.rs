//! Opens the inputs, and lists the files that make up their program.

use muster_formats::{Data, DataSet, Map, Script};
use muster_jass::Source;
use muster_rules::Rules;
use muster_script::library;

use crate::{Error, Inputs, Stage, locate};

pub(crate) const INSTALLED_HELPERS: &str = "Scripts\\Blizzard.j";

/// Whether a program gets the natives and helpers that the game provides.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Library {
    Standard,
    None,
}

/// In the order in which they are compiled. With any Lua, the JASS is only the library.
pub struct Sources {
    pub jass: Vec<Source>,
    pub lua: Vec<Source>,
}

fn is_lua(source: &Source) -> bool {
    locate::has_extension(source.name.as_ref(), &["lua"])
}

/// The inputs, read but not compiled.
pub struct Opened {
    pub data: Data,
    /// `None` for the arena.
    pub map: Option<Map>,
    pub(crate) scripts: Vec<Source>,
    pub(crate) extras: Vec<(String, String)>,
    pub(crate) inputs: Inputs,
}

impl Opened {
    pub fn new(inputs: &Inputs) -> Result<Self, Error> {
        let data = locate::open_data(&inputs.data)?;
        let files = match &inputs.stage {
            Stage::Map(path) => Some(locate::open_map(path, &data)?),
            Stage::Bundled => Some(crate::bundled::MISSION.files()),
            Stage::Arena => None,
        };
        let map = files.map(Map::open).transpose().map_err(Error::unreadable)?;
        let scripts = inputs.scripts.iter().map(|path| locate::read_script(path, &data));
        let (scripts, extras) = (scripts.collect::<Result<_, _>>()?, locate::read_extras(&inputs.data)?);
        Ok(Self { scripts, extras, data, map, inputs: inputs.clone() })
    }

    /// What messages call the whole: the map, or else the last script.
    pub fn name(&self) -> &str {
        let script = self.scripts.last().map_or("the arena", |script| &script.name);
        self.map.as_ref().map_or(script, |map| map.files.name())
    }

    pub fn data_set(&self) -> DataSet {
        self.map.as_ref().map_or(DataSet::MELEE, Map::data_set)
    }

    pub fn rules(&self) -> Result<Rules, Error> {
        Rules::load_with(&self.data, &self.extras, self.map.as_ref())
            .map_err(|error| Error::input(self.name(), error))
    }

    pub fn warnings(&self) -> impl Iterator<Item = &String> {
        self.data.warnings().iter().chain(self.map.iter().flat_map(|map| &map.warnings))
    }

    pub fn sources(&self, library: Library) -> Result<Sources, Error> {
        let own = self.map.as_ref().map(MapScripts::read).transpose()?.unwrap_or_default();
        let mut sources = if library == Library::Standard { library::api() } else { Vec::new() };
        sources.extend(own.natives.map(|script| Source::user(script.name, script.bytes)));
        match own.helpers {
            Some(script) => sources.push(Source::library(script.name, script.bytes)),
            None if library == Library::Standard => sources.extend(self.standard_helpers()?),
            None => {}
        }
        let main = own.main.map(|script| Source::user(script.name, script.bytes));
        let (lua, jass): (Vec<_>, Vec<_>) =
            main.into_iter().chain(self.scripts.iter().cloned()).partition(is_lua);
        if let (Some(lua), Some(jass)) = (lua.first(), jass.first()) {
            let cause = format!("{} is Lua and {} is JASS, but a game has one language", lua.name, jass.name);
            return Err(Error::input(self.name(), cause));
        }
        sources.extend(jass);
        Ok(Sources { jass: sources, lua })
    }

    fn standard_helpers(&self) -> Result<Vec<Source>, Error> {
        let installed = self.data.read(INSTALLED_HELPERS, self.data_set()).map_err(Error::unreadable)?;
        Ok(installed.map_or_else(library::helpers, |text| vec![Source::library(INSTALLED_HELPERS, text)]))
    }
}

#[derive(Default)]
struct MapScripts {
    natives: Option<Script>,
    helpers: Option<Script>,
    main: Option<Script>,
}

impl MapScripts {
    fn read(map: &Map) -> Result<Self, Error> {
        Ok(Self {
            main: Some(map.script().map_err(Error::unreadable)?),
            natives: map.common_j().map_err(Error::unreadable)?,
            helpers: map.blizzard_j().map_err(Error::unreadable)?,
        })
    }
}
