//! `muster inspect MAP`.

use std::path::Path;

use anyhow::Result;
use muster_formats::{Language, Map};
use muster_game::internal;
use serde::Serialize;

use crate::options::DataOptions;
use crate::output::{self, Output, plain};

/// What a damaged map lacks is null.
#[derive(Serialize)]
struct Facts<'a> {
    name: &'a str,
    author: &'a str,
    description: &'a str,
    width: Option<u32>,
    height: Option<u32>,
    tileset: Option<char>,
    language: Option<&'static str>,
    players: usize,
    doodads: usize,
    placed_units: usize,
    info_version: u32,
    warnings: &'a [String],
}

pub fn describe(path: &Path, data: &DataOptions, output: &mut Output) -> Result<()> {
    let map = Map::salvage(internal::open_map(path, &internal::open_data(&data.paths())?)?)?;
    output::warn(&map.warnings);
    let (info, terrain) = (&map.info, map.terrain.as_ref());
    let tileset = char::from(terrain.map_or(info.tileset, |terrain| terrain.tileset));
    let facts = Facts {
        name: &info.name,
        author: &info.author,
        description: &info.description,
        width: terrain.map(|terrain| terrain.width),
        height: terrain.map(|terrain| terrain.height),
        tileset: tileset.is_ascii_graphic().then_some(tileset),
        language: map.language().map(Language::name),
        players: info.players.len(),
        doodads: map.doodads.main.len(),
        placed_units: map.placed_units.len(),
        info_version: info.version,
        warnings: &map.warnings,
    };
    if output.is_json {
        return output.json(&facts);
    }
    let size = terrain.map(|terrain| format!("{} x {} tiles", terrain.width, terrain.height));
    let rows = [
        ("name", plain(facts.name)),
        ("author", plain(facts.author)),
        ("description", plain(facts.description)),
        ("size", size.unwrap_or_else(|| "no terrain".to_owned())),
        ("tileset", facts.tileset.map(String::from).unwrap_or_default()),
        ("language", facts.language.unwrap_or("no script").to_owned()),
        ("players", facts.players.to_string()),
        ("doodads", facts.doodads.to_string()),
        ("placed units", facts.placed_units.to_string()),
        ("info version", facts.info_version.to_string()),
    ];
    let mut filled = rows.iter().filter(|(_, text)| !text.is_empty());
    filled.try_for_each(|(label, text)| output.line(format_args!("{label:<13} {text}")))
}
