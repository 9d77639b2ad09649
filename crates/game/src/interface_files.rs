//! Finds the files that a map's script may ask for: those of its frames, and its skin.

use std::collections::BTreeMap;

use muster_formats::{Map, text};

/// For all of them together, since they become part of the game's state.
const MOST_BYTES: usize = 4 << 20;

/// By lower-case path. A file that cannot be read is left out, and the script is told when it asks for it.
pub(crate) fn read(map: &Map) -> BTreeMap<String, String> {
    let (mut files, mut bytes_left) = (BTreeMap::new(), MOST_BYTES);
    let mut waiting = map.files.list();
    while let Some(path) = waiting.pop() {
        let path = path.trim().to_ascii_lowercase().replace('/', "\\");
        if ![".toc", ".fdf", "war3mapskin.txt"].iter().any(|ending| path.ends_with(ending))
            || files.contains_key(&path)
        {
            continue;
        }
        let Some(bytes) = map.files.read(&path).ok().flatten().filter(|it| it.len() <= bytes_left) else {
            continue;
        };
        bytes_left -= bytes.len();
        let text = text::decode(&bytes).replace("\r\n", "\n").replace('\r', "\n");
        // Tables of contents and includes may name files that the archive does not list.
        waiting.extend(text.split(['\n', '"']).filter(|part| part.len() > ".fdf".len()).map(str::to_owned));
        files.insert(path, text);
    }
    files
}
