//! A multiplayer save is an ordinary save, followed by a zstd skippable frame that ordinary readers pass over.
//! The frame holds a compressed [`Saved`], and ends with its [`Key`], its length and a magic word.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use muster_game::Game;
use serde::{Deserialize, Serialize};

use super::{Key, Snapshot, pack, temporary_for, unpack};
use crate::lobby::Row;
use crate::protocol::{Fingerprint, Plan, Turn};
use crate::{Error, wire};

const SKIPPABLE_FRAME: u32 = 0x184d_2a50;
const MAGIC: &[u8; 8] = b"MUSTNET1";
const FOOTER_BYTES: usize = Key::BYTES + 4 + MAGIC.len();

#[derive(Serialize, Deserialize)]
pub(crate) struct Saved {
    pub plan: Plan,
    pub rows: Vec<Row>,
    pub fingerprint: Fingerprint,
    pub uses_stand_in: bool,
    /// From the start, for whoever resumes without a snapshot of their own.
    pub turns: Vec<Turn>,
    /// Of the peer that wrote it.
    pub snapshot: Snapshot,
}

pub fn is_multiplayer_save(path: &Path) -> bool {
    Saved::key(path).is_some()
}

/// With the file at the start of the compressed part, and that part's length.
fn open(path: &Path) -> Option<(File, Key, u32)> {
    let (mut file, mut footer) = (path.is_file().then(|| File::open(path).ok())??, [0; FOOTER_BYTES]);
    file.seek(SeekFrom::End(-(FOOTER_BYTES as i64))).and_then(|_| file.read_exact(&mut footer)).ok()?;
    let (key, length) = footer.strip_suffix(MAGIC)?.split_last_chunk()?;
    let length = u32::from_le_bytes(*length);
    file.seek(SeekFrom::End(-(FOOTER_BYTES as i64) - i64::from(length))).ok()?;
    Some((file, Key::from_bytes(key)?, length))
}

impl Saved {
    pub fn key(path: &Path) -> Option<Key> {
        open(path).map(|(_, key, _)| key)
    }

    pub fn read(path: &Path) -> Result<Self, Error> {
        let refused =
            || Error::new(path.display(), "is not the save of a multiplayer game, so it cannot be hosted");
        let (file, _, length) = open(path).ok_or_else(refused)?;
        unpack(file.take(length.into()))
            .map_err(|error| Error::new(path.display(), format_args!("is damaged: {error}")))
    }

    /// If it fails, a file that was there is left whole.
    pub fn write(&self, path: &Path, game: &Game, key: Key) -> Result<(), Error> {
        let failed =
            |error: io::Error| Error::new(path.display(), format_args!("cannot be written: {error}"));
        // Renaming over a link or a device would replace that, and not write through it.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        if target.exists() && !target.is_file() {
            return Err(failed(io::Error::other("it is not a regular file")));
        }
        let temporary = temporary_for(&target).map_err(failed)?.into_temp_path();
        game.save(&temporary)?;
        self.append_to(&temporary, key).map_err(failed)?;
        temporary.persist(&target).map_err(|error| failed(error.error))
    }

    fn append_to(&self, path: &Path, key: Key) -> io::Result<()> {
        let packed = pack(&wire::encode(self))?;
        let whole = u32::try_from(packed.len() + FOOTER_BYTES).map_err(io::Error::other)?;
        let mut file = File::options().append(true).open(path)?;
        let (header, length) = ([SKIPPABLE_FRAME, whole].map(u32::to_le_bytes), packed.len() as u32);
        for part in [header.as_flattened(), &packed, &key.to_bytes(), &length.to_le_bytes(), MAGIC] {
            file.write_all(part)?;
        }
        file.sync_all()
    }
}
