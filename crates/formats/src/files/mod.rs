//! One source of files: an archive, a folder or memory.

mod archive;
mod folder;
mod names;

use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;
use std::{fmt, fs};

use self::archive::Archive;
use self::folder::Folder;
use crate::{Error, limits};

/// Files by path, in any letter case and with either slash. Clones share the source.
#[derive(Clone)]
pub struct Files {
    name: String,
    source: Arc<Source>,
}

enum Source {
    Archive(Box<Archive>),
    Folder(Folder),
    /// The path as given and the contents, by [`key`].
    Memory(BTreeMap<String, (String, Vec<u8>)>),
}

impl Files {
    /// Opens a folder, or an archive of a size that a map may have.
    pub fn open(path: &Path) -> Result<Self, Error> {
        Self::open_up_to(path, limits::MAP_BYTES)
    }

    pub(crate) fn open_up_to(path: &Path, limit: u64) -> Result<Self, Error> {
        let open = || {
            let unreadable = |error| format!("cannot be read: {error}");
            let metadata = fs::metadata(path).map_err(unreadable)?;
            if metadata.is_dir() {
                return Folder::open(path).map(Source::Folder);
            }
            if !metadata.is_file() {
                return Err("is neither a file nor a folder".to_owned());
            }
            limits::check_size(metadata.len(), limit)?;
            Archive::open(Box::new(fs::File::open(path).map_err(unreadable)?)).map(Source::Archive)
        };
        Self::new(path.display().to_string(), open())
    }

    pub fn from_archive_bytes(name: impl Into<String>, bytes: Vec<u8>) -> Result<Self, Error> {
        let archive = limits::check_size(bytes.len() as u64, limits::MAP_BYTES)
            .and_then(|()| Archive::open(Box::new(Cursor::new(bytes))));
        Self::new(name.into(), archive.map(Source::Archive))
    }

    pub fn in_memory(name: impl Into<String>, files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Self {
        let files = files.into_iter().map(|(path, bytes)| (key(&path), (path, bytes))).collect();
        Self { name: name.into(), source: Arc::new(Source::Memory(files)) }
    }

    fn new(name: String, source: Result<Source, String>) -> Result<Self, Error> {
        let source = source.map_err(|cause| Error::new(&name, cause))?;
        Ok(Self { name, source: Arc::new(source) })
    }

    /// The path or name that this was opened with.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Reads a file, or gives `None` if there is no such file.
    pub fn read(&self, path: &str) -> Result<Option<Vec<u8>>, Error> {
        self.read_up_to(path, limits::MEMBER_BYTES)
    }

    pub(crate) fn read_up_to(&self, path: &str, limit: u64) -> Result<Option<Vec<u8>>, Error> {
        let result = match &*self.source {
            Source::Archive(archive) => archive.read(path, limit),
            Source::Folder(folder) => folder.read(path, limit),
            Source::Memory(files) => files
                .get(&key(path))
                .map(|(_, bytes)| limits::check_size(bytes.len() as u64, limit).map(|()| bytes.clone()))
                .transpose(),
        };
        result.map_err(|cause| Error::new(path, cause).within(&self.name))
    }

    pub fn contains(&self, path: &str) -> bool {
        match &*self.source {
            Source::Archive(archive) => archive.contains(path),
            Source::Folder(folder) => folder.contains(path),
            Source::Memory(files) => files.contains_key(&key(path)),
        }
    }

    /// The files whose names are known, sorted, with backslashes. An archive stores only hashes of names,
    /// so it may hold more. The names come from the map: check them before writing to disk.
    pub fn list(&self) -> Vec<String> {
        let names: Vec<String> = match &*self.source {
            Source::Archive(_) => {
                names::candidates(self).into_iter().filter(|name| self.contains(name)).collect()
            }
            Source::Folder(folder) => folder.names().collect(),
            Source::Memory(files) => files.values().map(|(path, _)| path.clone()).collect(),
        };
        let unique: BTreeMap<_, _> = names.iter().map(|name| (key(name), name.replace('/', "\\"))).collect();
        unique.into_values().collect()
    }
}

impl fmt::Debug for Files {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Files").field(&self.name).finish()
    }
}

/// The spelling under which paths are compared.
fn key(path: &str) -> String {
    path.to_ascii_lowercase().replace('/', "\\")
}
