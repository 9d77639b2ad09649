//! The game data's names for sounds and for lists of music.

use std::collections::HashMap;

use muster_formats::profile::Profile;
use muster_formats::slk::Table;
use muster_formats::text;
use muster_script::presentation::FULL_VOLUME;

use crate::Source;
use crate::listener::Reach;

const TABLES: [&str; 7] = ["Ability", "Ambience", "Anim", "Dialog", "UI", "UnitAck", "UnitCombat"];

/// A sound's settings where the script leaves them alone.
#[derive(Clone)]
pub(crate) struct Label {
    /// One is picked each time.
    pub files: Vec<String>,
    pub volume: u8,
    pub pitch: f32,
    pub channel: i32,
    pub reach: Reach,
}

impl Default for Label {
    fn default() -> Self {
        Self { files: Vec::new(), volume: FULL_VOLUME, pitch: 1.0, channel: 0, reach: Reach::USUAL }
    }
}

/// By lower-case name.
pub(crate) struct Labels(HashMap<String, Label>);

impl Labels {
    pub fn read(source: &dyn Source, warnings: &mut Vec<String>) -> Self {
        let mut labels = HashMap::new();
        for path in TABLES.map(|stem| format!("UI\\SoundInfo\\{stem}Sounds.slk")) {
            let Some(bytes) = source.read(&path) else { continue };
            match Table::parse(&path, &text::decode(&bytes)) {
                Ok(table) => labels.extend(rows(&table)),
                Err(error) => warnings.push(error.to_string()),
            }
        }
        Self(labels)
    }

    pub fn get(&self, name: &str) -> Option<&Label> {
        self.0.get(&name.to_lowercase())
    }
}

fn rows(table: &Table<'_>) -> Vec<(String, Label)> {
    let usual = Label::default();
    let labels = table.rows().filter_map(|row| {
        let cell =
            |name| row.get(table.column(name)?).map(str::trim).filter(|cell| !matches!(*cell, "_" | "-"));
        let number = |name| cell(name)?.parse::<f32>().ok().filter(|number| number.is_finite());
        let distance = |name, usual| number(name).filter(|&distance| distance > 0.0).unwrap_or(usual);
        let folder = cell("DirectoryBase").unwrap_or_default().trim_end_matches('\\');
        let path = |file: &str| format!("{folder}\\{}", file.trim()).trim_start_matches('\\').to_owned();
        let label = Label {
            files: cell("FileNames")?.split(',').map(path).collect(),
            volume: number("Volume").map_or(usual.volume, |volume| volume as u8),
            pitch: number("Pitch").unwrap_or(usual.pitch),
            channel: number("Channel").map_or(usual.channel, |channel| channel as i32),
            reach: Reach {
                near: distance("MinDistance", usual.reach.near),
                far: distance("MaxDistance", usual.reach.far),
                cutoff: distance("DistanceCutoff", usual.reach.cutoff),
            },
        };
        Some((cell("SoundName")?.to_lowercase(), label))
    });
    labels.collect()
}

/// The list that a name such as `Music` stands for: the map's, or else the race's.
pub(crate) fn music(source: &dyn Source, name: &str, race: &str) -> Option<String> {
    // The expansion's list comes first.
    let keys = [format!("{name}_V1"), name.to_owned(), format!("{name}_V0")];
    let find = |path, sections: &[&str]| {
        let bytes = source.read(path)?;
        let text = text::decode(&bytes);
        let profile = Profile::parse(&text);
        sections
            .iter()
            .find_map(|section| keys.iter().find_map(|key| profile.get(section, key)))
            .map(str::to_owned)
    };
    find("war3mapSkin.txt", &["CustomSkin"]).or_else(|| find("UI\\war3skins.txt", &[race, "Default"]))
}

pub(crate) fn entries(list: &str) -> impl Iterator<Item = &str> {
    list.split(';').map(str::trim).filter(|entry| !entry.is_empty())
}
