//! Finds maps and scripts, on disk, inside the user's data or bundled.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use muster_formats::limits::SCRIPT_BYTES;
use muster_formats::{Data, DataSet, Files};
use muster_jass::Source;

use crate::Error;
use crate::bundled::{self, BundledMap};

pub fn open_data(paths: &[PathBuf]) -> Result<Data, Error> {
    let tables: Vec<_> = paths.iter().filter(|path| !is_extra(path)).cloned().collect();
    Data::open(&tables).map_err(Error::unreadable)
}

fn is_extra(path: &Path) -> bool {
    has_extension(path, &["toml"])
}

/// The names and texts of the data paths that are TOML in the stand-in set's format.
pub(crate) fn read_extras(paths: &[PathBuf]) -> Result<Vec<(String, String)>, Error> {
    let read = |path: &PathBuf| {
        let bytes = read_from_disk(path).map_err(|cause| Error::input(path.display(), cause))?;
        Ok((path.display().to_string(), muster_formats::text::decode(&bytes).into_owned()))
    };
    paths.iter().filter(|path| is_extra(path)).map(read).collect()
}

pub fn open_map(path: &Path, data: &Data) -> Result<Files, Error> {
    if let Some(found) = bundled::find(path) {
        return found.map(BundledMap::files);
    }
    let files = match read_from_data(path, data)? {
        Some(bytes) => Files::from_archive_bytes(path.display().to_string(), bytes),
        None => Files::open(path),
    };
    files.map_err(Error::unreadable)
}

pub(crate) fn read_script(path: &Path, data: &Data) -> Result<Source, Error> {
    let name = path.display().to_string();
    if has_extension(path, &["w3x", "w3m"]) {
        return Err(Error::input(name, "is a map, which must come before the scripts"));
    }
    let text = match read_from_data(path, data)? {
        Some(text) => text,
        None => read_from_disk(path).map_err(|cause| Error::input(&name, cause))?,
    };
    Ok(Source::user(name, text))
}

pub(crate) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| extensions.iter().any(|wanted| found.eq_ignore_ascii_case(wanted)))
}

/// A file on disk wins.
fn read_from_data(path: &Path, data: &Data) -> Result<Option<Vec<u8>>, Error> {
    match path.to_str() {
        Some(name) if !path.exists() => data.read(name, DataSet::MELEE).map_err(Error::unreadable),
        _ => Ok(None),
    }
}

fn read_from_disk(path: &Path) -> Result<Vec<u8>, String> {
    let unreadable = |error| format!("cannot be read: {error}");
    let file = File::open(path).map_err(unreadable)?;
    let mut size = file.metadata().map_err(unreadable)?.len();
    let mut text = Vec::new();
    if size <= SCRIPT_BYTES {
        // A pipe states no size.
        size = file.take(SCRIPT_BYTES + 1).read_to_end(&mut text).map_err(unreadable)? as u64;
    }
    if size > SCRIPT_BYTES {
        return Err(format!("is over the limit of {} MiB for a script", SCRIPT_BYTES >> 20));
    }
    Ok(text)
}
