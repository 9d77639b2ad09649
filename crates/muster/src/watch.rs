//! Waits for files to change. It polls, which also works on network drives and when editors replace a file.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{fs, thread};

const POLL_INTERVAL: Duration = Duration::from_millis(200);
/// Links may lead in circles.
const DEEPEST_FOLDER: usize = 6;

type Stamps = Vec<(PathBuf, Option<(SystemTime, u64)>)>;

pub struct Watcher {
    paths: Vec<PathBuf>,
    seen: Stamps,
}

fn stamp(path: &Path, depth: usize, stamps: &mut Stamps) {
    match fs::read_dir(path) {
        Ok(_) if depth == DEEPEST_FOLDER => {}
        Ok(entries) => entries.flatten().for_each(|entry| stamp(&entry.path(), depth + 1, stamps)),
        Err(_) => {
            let facts = fs::metadata(path).ok().and_then(|it| Some((it.modified().ok()?, it.len())));
            stamps.push((path.to_owned(), facts));
        }
    }
}

impl Watcher {
    /// A folder stands for the files in it.
    pub fn new(paths: Vec<PathBuf>) -> Self {
        let mut watcher = Self { paths, seen: Vec::new() };
        watcher.has_changed(&[]);
        watcher
    }

    fn has_changed(&mut self, ignored: &[PathBuf]) -> bool {
        let mut stamps = Vec::new();
        self.paths.iter().for_each(|path| stamp(path, 0, &mut stamps));
        stamps.sort();
        let before = std::mem::replace(&mut self.seen, stamps);
        let counts =
            |(path, _): &&(PathBuf, _)| !fs::canonicalize(path).is_ok_and(|path| ignored.contains(&path));
        before != self.seen && !before.iter().filter(counts).eq(self.seen.iter().filter(counts))
    }

    /// Returns once a change is over, so that no file is read half written. `outputs` are no change.
    pub fn wait(&mut self, outputs: &[&Path]) {
        let ignored: Vec<_> = outputs.iter().filter_map(|path| fs::canonicalize(path).ok()).collect();
        for awaited in [true, false] {
            thread::sleep(POLL_INTERVAL);
            while self.has_changed(&ignored) != awaited {
                thread::sleep(POLL_INTERVAL);
            }
        }
    }
}
