//! A folder as a source of files.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::key;
use crate::limits;

/// Only files found by walking the folder are ever opened, so no path that a map names can leave it.
pub(super) struct Folder {
    root: PathBuf,
    /// Each file's name within the folder and its path, by [`key`].
    files: BTreeMap<String, (String, PathBuf)>,
}

impl Folder {
    pub fn open(root: &Path) -> Result<Self, String> {
        let root = root.canonicalize().map_err(unreadable)?;
        let mut found = Vec::new();
        let mut seen = 0;
        let mut pending = vec![(String::new(), root.clone())];
        while let Some((prefix, folder)) = pending.pop() {
            let entries = fs::read_dir(&folder).map_err(|error| match prefix.as_str() {
                "" => unreadable(error),
                _ => format!("its folder {prefix} {}", unreadable(error)),
            })?;
            for entry in entries {
                let entry = entry.map_err(unreadable)?;
                seen += 1;
                if seen > limits::FOLDER_ENTRIES {
                    return Err(format!("holds more than the limit of {} files", limits::FOLDER_ENTRIES));
                }
                let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
                let kind = entry.file_type().map_err(unreadable)?;
                if kind.is_dir() && entry.file_name() != ".git" {
                    pending.push((name + "\\", entry.path()));
                } else if kind.is_file() || (kind.is_symlink() && entry.path().is_file()) {
                    found.push((name, entry.path()));
                }
            }
        }
        // Of names that differ only in case, the same one must win on every machine.
        found.sort();
        Ok(Self { root, files: found.into_iter().map(|file| (key(&file.0), file)).collect() })
    }

    pub fn contains(&self, path: &str) -> bool {
        self.files.contains_key(&key(path))
    }

    pub fn names(&self) -> impl Iterator<Item = String> {
        self.files.values().map(|(name, _)| name.clone())
    }

    pub fn read(&self, path: &str, limit: u64) -> Result<Option<Vec<u8>>, String> {
        let Some((_, file)) = self.files.get(&key(path)) else { return Ok(None) };
        let file = file.canonicalize().map_err(unreadable)?;
        if !file.starts_with(&self.root) {
            return Err("is a link that leads out of the folder".to_owned());
        }
        limits::check_size(fs::metadata(&file).map_err(unreadable)?.len(), limit)?;
        fs::read(file).map(Some).map_err(unreadable)
    }
}

fn unreadable(error: std::io::Error) -> String {
    format!("cannot be read: {error}")
}
