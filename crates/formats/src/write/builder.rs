//! Puts a whole map together.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use crate::info::{Force, MapInfo, Player};
use crate::terrain::TILE_SIZE;
use crate::{Files, Terrain};

/// A flat map for two players, without a script. Change its parts, add files, then choose a container.
#[derive(Clone, Debug)]
pub struct MapBuilder {
    pub info: MapInfo,
    pub terrain: Terrain,
    /// `None` leaves a file out.
    overrides: BTreeMap<String, Option<Vec<u8>>>,
}

impl MapBuilder {
    /// `width` and `height` are in tiles.
    pub fn new(name: &str, width: u32, height: u32) -> Self {
        let [right, top] = [width, height].map(|tiles| tiles as f32 * TILE_SIZE / 2.0);
        let player = |number, x| Player {
            number,
            name: format!("Player {}", number + 1),
            start: [x, 0.0],
            ..Player::default()
        };
        let info = MapInfo {
            version: 31,
            game_version: Some([1, 32, 10, 0]),
            name: name.to_owned(),
            camera_bounds: [[-right, -top], [right, top], [-right, top], [right, -top]],
            playable_size: [width, height],
            tileset: b'L',
            players: vec![player(0, -right / 2.0), player(1, right / 2.0)],
            forces: vec![Force { players: u32::MAX, ..Force::default() }],
            ..MapInfo::default()
        };
        Self { info, terrain: Terrain::flat(width, height), overrides: BTreeMap::new() }
    }

    /// Adds or replaces a file.
    #[must_use]
    pub fn file(mut self, path: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.overrides.insert(path.to_owned(), Some(bytes.into()));
        self
    }

    #[must_use]
    pub fn without(mut self, path: &str) -> Self {
        self.overrides.insert(path.to_owned(), None);
        self
    }

    /// Every path and its contents.
    pub fn members(&self) -> Vec<(String, Vec<u8>)> {
        let mut members = self.overrides.clone();
        members.entry("war3map.w3i".to_owned()).or_insert_with(|| Some(super::info(&self.info)));
        members.entry("war3map.w3e".to_owned()).or_insert_with(|| Some(super::terrain(&self.terrain)));
        members.into_iter().filter_map(|(path, bytes)| Some((path, bytes?))).collect()
    }

    pub fn in_memory(&self) -> Files {
        Files::in_memory(format!("{}.w3x", self.info.name), self.members())
    }

    pub fn write_folder(&self, folder: &Path) -> io::Result<()> {
        for (path, bytes) in self.members() {
            let path = folder.join(path.replace('\\', "/"));
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, bytes)?;
        }
        Ok(())
    }

    /// The bytes of a `.w3x` file, uncompressed.
    #[cfg(feature = "write-mpq")]
    pub fn packed(&self) -> io::Result<Vec<u8>> {
        use wc3::mpq::{ArchiveWriter, FileOptions, WriteOptions};

        let mut output = io::Cursor::new(b"HM3W".to_vec());
        output.set_position(512);
        let mut archive = ArchiveWriter::new(output, WriteOptions::default())?;
        for (path, bytes) in self.members() {
            archive.add_file(path, bytes.len() as u32, &mut bytes.as_slice(), FileOptions::default())?;
        }
        Ok(archive.finish()?.into_inner())
    }
}
