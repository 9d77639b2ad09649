//! `muster extract`.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::Args;
use muster_check::text::is_unsafe;
use muster_game::internal;
use serde_json::json;

use crate::Verdict;
use crate::options::DataOptions;
use crate::output::{self, Output, counted, note};

/// Windows takes these for devices, whatever the folder and the extension.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "conin$", "conout$"];
const NUMBERED_DEVICES: [&str; 2] = ["com", "lpt"];

#[derive(Args)]
pub struct Arguments {
    /// A map or a campaign, on disk or inside --data
    map: PathBuf,
    /// Where to put its files. Nothing there is overwritten
    folder: PathBuf,
    #[command(flatten)]
    data: DataOptions,
}

pub fn run(arguments: Arguments, output: &mut Output) -> Result<Verdict> {
    let Arguments { map, folder, data } = arguments;
    let files = internal::open_map(&map, &internal::open_data(&data.paths())?)?;
    let plan = destinations(files.list());
    if plan.is_empty() {
        bail!("{}: holds no file whose name is known", map.display());
    }
    let mut targets = plan.iter().map(|(_, path)| folder.join(path));
    if let Some(taken) = targets.find(|path| path.symlink_metadata().is_ok()) {
        bail!("{}: exists already, so nothing was extracted", taken.display());
    }
    fs::create_dir_all(&folder).with_context(|| format!("{}: cannot be made", folder.display()))?;
    let (mut written, mut warnings) = (Vec::new(), Vec::new());
    for (name, path) in plan {
        let target = folder.join(&path);
        match files.read(&name).map(|bytes| create(&target, &bytes.unwrap_or_default())) {
            Ok(Ok(())) => written.push(path),
            Ok(Err(error)) if is_fault_of_name(&error) => {
                warnings.push(format!("{}: {error}; it is left out", target.display()));
            }
            Ok(Err(error)) => bail!("{}: cannot be written: {error}", target.display()),
            Err(error) => warnings.push(format!("{error}; it is left out")),
        }
    }
    output::warn(&warnings);
    if output.is_json {
        output.json(&json!({ "files": written, "warnings": warnings }))?;
    } else {
        note(format_args!("wrote {} to {}", counted(written.len(), "file"), folder.display()));
    }
    Ok(Verdict::Done)
}

fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::create_new(path)?.write_all(bytes)
}

/// The name is too long, or is both a file's and a folder's.
fn is_fault_of_name(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::InvalidFilename | ErrorKind::NotADirectory | ErrorKind::AlreadyExists)
}

/// Gives each name a relative path of its own, even where letter case is ignored.
fn destinations(names: Vec<String>) -> Vec<(String, String)> {
    let mut plan: Vec<_> = names.into_iter().map(|name| (name.clone(), safe_path(&name))).collect();
    // A crafted name must not take the place of an honest one.
    plan.sort_by_key(|(name, path)| name.replace('\\', "/") != *path);
    let mut taken = BTreeSet::new();
    for (_, path) in &mut plan {
        let wanted = path.clone();
        let mut copy = 1;
        while !taken.insert(path.to_lowercase()) {
            copy += 1;
            *path = format!("{wanted}~{copy}");
        }
    }
    plan
}

fn safe_path(name: &str) -> String {
    name.split(['\\', '/']).map(safe_component).collect::<Vec<_>>().join("/")
}

fn safe_component(component: &str) -> String {
    let mut safe = component.replace(|c| is_unsafe(c) || "<>:\"|?*".contains(c), "_");
    // Windows drops these endings. This also disarms `.`, `..` and a leading slash.
    if safe.is_empty() || safe.ends_with(['.', ' ']) {
        safe.push('_');
    }
    let stem = safe.split('.').next().unwrap_or_default().trim_end().to_ascii_lowercase();
    let unnumbered = stem.strip_suffix(char::is_numeric);
    if DEVICES.contains(&stem.as_str()) || unnumbered.is_some_and(|stem| NUMBERED_DEVICES.contains(&stem)) {
        safe.insert(0, '_');
    }
    safe
}
