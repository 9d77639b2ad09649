//! Starts a target's corpus from the project's own fixtures, so that none has to be committed.

use std::fs;
use std::path::{Path, PathBuf};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Call it from a target's `init`, which runs before libFuzzer reads the corpus.
pub fn plant(target: &str, seeds: impl IntoIterator<Item = Vec<u8>>) {
    let corpus = Path::new(ROOT).join("corpus").join(target);
    fs::create_dir_all(&corpus).unwrap();
    for (index, seed) in seeds.into_iter().enumerate() {
        fs::write(corpus.join(format!("seed-{index}")), seed).unwrap();
    }
}

/// The files with this extension, at any depth below a folder of `crates`, in the order of their paths.
pub fn paths(folder: &str, extension: &str) -> Vec<PathBuf> {
    let (mut folders, mut found) = (vec![Path::new(ROOT).join("../crates").join(folder)], Vec::new());
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|found| found == extension) {
                found.push(path);
            }
        }
    }
    found.sort();
    found
}

/// The contents of those [`paths`].
pub fn files(folder: &str, extension: &str) -> Vec<Vec<u8>> {
    paths(folder, extension).iter().map(|path| fs::read(path).unwrap()).collect()
}
