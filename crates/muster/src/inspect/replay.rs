//! `muster inspect REPLAY`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use muster_game::internal::{Origin, replay};
use serde::Serialize;

use crate::output::{Output, counted, plain};

#[derive(Serialize)]
struct Description {
    name: String,
    start_seconds: f64,
    game_seconds: f64,
    format: u32,
    muster: String,
    players: Vec<String>,
    keyframes: usize,
    cut_off: bool,
    map: Option<PathBuf>,
    data: Vec<PathBuf>,
}

pub fn describe(path: &Path, output: &mut Output) -> Result<()> {
    let replay::Description { format, origin, end, players, keyframes, is_cut_off: cut_off } =
        replay::describe(path)?;
    let Origin { title: name, game_seconds: start_seconds, muster, map, data, .. } = origin;
    let game_seconds = end.as_secs_f64();
    if output.is_json {
        return output.json(&Description {
            name,
            start_seconds,
            game_seconds,
            format,
            muster,
            players,
            keyframes,
            cut_off,
            map,
            data,
        });
    }
    let ending = if cut_off { ", where it is cut off" } else { "" };
    let name = plain(&name);
    output.line(format_args!(
        "A replay of {name}, from {start_seconds} to {game_seconds} game seconds{ending}"
    ))?;
    let keyframes = counted(keyframes, "keyframe");
    output
        .line(format_args!("  format  {format}, with {keyframes}, written by Muster {}", plain(&muster)))?;
    output.line(format_args!("  players {}", plain(&players.join("|r, "))))?;
    let sources = map.iter().map(|path| ("map ", path)).chain(data.iter().map(|path| ("data", path)));
    sources
        .into_iter()
        .try_for_each(|(label, path)| output.line(format_args!("  {label}    {}", path.display())))
}
