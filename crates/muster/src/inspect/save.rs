//! `muster inspect SAVE`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use muster_game::internal;
use serde::Serialize;

use crate::output::{Output, plain};

#[derive(Serialize)]
struct Description {
    name: String,
    game_seconds: f64,
    format: u32,
    muster: String,
    map: Option<PathBuf>,
    data: Vec<PathBuf>,
}

pub fn describe(path: &Path, output: &mut Output) -> Result<()> {
    let (format, internal::Origin { title: name, game_seconds, muster, map, data, .. }) =
        internal::describe_save(path)?;
    if output.is_json {
        return output.json(&Description { name, game_seconds, format, muster, map, data });
    }
    output.line(format_args!("A save of {} after {game_seconds} game seconds", plain(&name)))?;
    output.line(format_args!("  format  {format}, written by Muster {}", plain(&muster)))?;
    let sources = map.iter().map(|path| ("map ", path)).chain(data.iter().map(|path| ("data", path)));
    sources
        .into_iter()
        .try_for_each(|(label, path)| output.line(format_args!("  {label}    {}", path.display())))
}
