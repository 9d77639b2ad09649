//! Finds, decodes and keeps sound files.

use std::collections::{BTreeSet, HashMap};
use std::thread::JoinHandle;

use kira::sound::static_sound::StaticSoundData;

use crate::decode::{MOST_FRAMES, decode};
use crate::labels::{self, Label, Labels};

/// A larger file is decoded on a thread of its own, so that no frame waits for it.
const LARGEST_DECODED_AT_ONCE: usize = 64 << 10;
/// Later patches have their sounds in other formats, under the names that old maps still use.
const EXTENSIONS: [&str; 4] = ["wav", "mp3", "flac", "ogg"];

/// The files of the map and of the game data.
pub trait Source {
    fn read(&self, path: &str) -> Option<Vec<u8>>;
}

pub(crate) enum Lookup {
    Ready(Box<StaticSoundData>),
    Decoding,
    /// It has been warned about.
    Unplayable,
}

enum Entry {
    Ready { clip: Box<StaticSoundData>, last_used: u64 },
    Decoding(JoinHandle<Result<StaticSoundData, String>>),
    Unplayable,
}

#[derive(Default)]
pub(crate) struct Library {
    /// By lower-case path.
    entries: HashMap<String, Entry>,
    uses: u64,
    labels: Option<Labels>,
    warned_of: BTreeSet<String>,
    warnings: Vec<String>,
}

/// A library and where it reads from.
pub(crate) struct Files<'a> {
    library: &'a mut Library,
    source: &'a dyn Source,
}

impl Library {
    pub fn with<'a>(&'a mut self, source: &'a dyn Source) -> Files<'a> {
        Files { library: self, source }
    }

    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    fn warn(&mut self, name: &str, cause: &str) {
        if self.warned_of.insert(name.to_lowercase()) {
            // The name comes from the map and may go to a terminal.
            self.warnings
                .push(format!("{name} cannot be played: {cause}").replace(char::is_control, "\u{fffd}"));
        }
    }

    fn accept(&mut self, path: &str, decoded: Result<StaticSoundData, String>) -> Entry {
        match decoded {
            Ok(clip) => {
                self.make_room(clip.frames.len());
                Entry::Ready { clip: Box::new(clip), last_used: 0 }
            }
            Err(cause) => {
                self.warn(path, &cause);
                Entry::Unplayable
            }
        }
    }

    /// Forgets the clips that were used longest ago. One that is playing lives until it ends.
    fn make_room(&mut self, frames: usize) {
        let ready = self.entries.iter().filter_map(|(key, entry)| match entry {
            Entry::Ready { clip, last_used } => Some((*last_used, clip.frames.len(), key.clone())),
            _ => None,
        });
        let mut ready: Vec<_> = ready.collect();
        ready.sort_unstable();
        let mut total = frames;
        for (_, frames, key) in ready.iter().rev() {
            total += frames;
            if total > MOST_FRAMES {
                self.entries.remove(key);
            }
        }
    }
}

impl Files<'_> {
    pub fn clip(&mut self, path: &str) -> Lookup {
        let key = path.to_lowercase().replace('/', "\\");
        let mut entry = match self.library.entries.remove(&key) {
            None => self.open(path),
            Some(Entry::Decoding(thread)) if thread.is_finished() => {
                self.library.accept(path, thread.join().unwrap_or_else(|_| Err("it is damaged".into())))
            }
            Some(entry) => entry,
        };
        let lookup = match &mut entry {
            Entry::Ready { clip, last_used } => {
                self.library.uses += 1;
                *last_used = self.library.uses;
                Lookup::Ready(clip.clone())
            }
            Entry::Decoding(_) => Lookup::Decoding,
            Entry::Unplayable => Lookup::Unplayable,
        };
        self.library.entries.insert(key, entry);
        lookup
    }

    fn open(&mut self, path: &str) -> Entry {
        let stem = path.rsplit_once('.').map_or(path, |(stem, _)| stem);
        let renamed =
            || EXTENSIONS.iter().find_map(|extension| self.source.read(&format!("{stem}.{extension}")));
        let decoded = match self.source.read(path).or_else(renamed) {
            None => Err("it is in neither the map nor the game data".into()),
            Some(bytes) if bytes.len() <= LARGEST_DECODED_AT_ONCE => decode(bytes),
            Some(bytes) => match std::thread::Builder::new().spawn(|| decode(bytes)) {
                Ok(thread) => return Entry::Decoding(thread),
                Err(error) => Err(error.to_string()),
            },
        };
        self.library.accept(path, decoded)
    }

    /// A row of the sound tables.
    pub fn label(&mut self, name: &str) -> Option<Label> {
        if name.is_empty() {
            return None;
        }
        let Library { labels, warnings, .. } = &mut *self.library;
        labels.get_or_insert_with(|| Labels::read(self.source, warnings)).get(name).cloned()
    }

    pub fn warn_of_label(&mut self, name: &str) {
        self.library.warn(name, "the game data has no such label");
    }

    /// The files that a list of music names, with labels looked up for a race.
    pub fn songs(&mut self, list: &str, race: &str) -> Vec<String> {
        let mut songs = Vec::new();
        for name in labels::entries(list) {
            if name.contains(['.', '\\', '/']) {
                songs.push(name.to_owned());
            } else if let Some(list) = labels::music(self.source, name, race) {
                songs.extend(labels::entries(&list).map(str::to_owned));
            } else if let Some(label) = self.label(name) {
                songs.extend(label.files);
            } else {
                self.warn_of_label(name);
            }
        }
        songs
    }
}
