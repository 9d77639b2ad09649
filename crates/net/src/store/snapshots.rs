//! A peer's own copies of the game. Another's would not do: `GetLocalPlayer` makes script memory differ.

use std::collections::VecDeque;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::{Home, Saved, files_in, pack, unpack, write_atomically};
use crate::log::{History, Log};
use crate::protocol::{Command, Serial};
use crate::{text, wire};

/// The newest may be from after the save that the game is resumed from.
const KEPT: usize = 3;
const OBSERVER: u8 = u8::MAX;

/// Whose game it is, and when.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Key {
    pub player: Option<u8>,
    pub played: u32,
    pub history: History,
}

impl Key {
    pub const BYTES: usize = 21;

    pub fn to_bytes(self) -> Vec<u8> {
        [&[self.player.unwrap_or(OBSERVER)][..], &self.played.to_be_bytes(), &self.history].concat()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (&player, rest) = bytes.split_first()?;
        let (played, history) = rest.split_first_chunk()?;
        Some(Self {
            player: Some(player).filter(|&player| player != OBSERVER),
            played: u32::from_be_bytes(*played),
            history: history.try_into().ok()?,
        })
    }

    fn file_name(self) -> String {
        format!("snapshot-{}", text::hex(&self.to_bytes()))
    }

    fn of_file(path: &Path) -> Option<Self> {
        let digits = path.file_name()?.to_str()?.strip_prefix("snapshot-")?;
        let byte = |place: usize| u8::from_str_radix(digits.get(2 * place..2 * place + 2)?, 16).ok();
        Self::from_bytes(&(0..Self::BYTES).map(byte).collect::<Option<Vec<_>>>()?)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Snapshot {
    pub state: ByteBuf,
    /// Commands that had not yet come back in a turn. A script may be waiting for one.
    pub unconfirmed: Vec<(Serial, Command)>,
}

pub(crate) struct Snapshots {
    home: Home,
    kept: VecDeque<PathBuf>,
    writing: Option<JoinHandle<Result<(), String>>>,
}

impl Snapshots {
    pub fn new(home: Home) -> Self {
        Self { home, kept: VecDeque::new(), writing: None }
    }

    /// Those of this player along these turns, newest first, from crashes and from saves. Each is read only
    /// when it is asked for, and a damaged one is passed over.
    pub fn find(
        &mut self,
        player: Option<u8>,
        log: &Log,
        save: Option<&Path>,
    ) -> impl Iterator<Item = (u32, Snapshot)> + use<> {
        let fits = |key: &Key| key.player == player && log.history_before(key.played) == Some(key.history);
        let own =
            files_in(&self.home.rejoining()).filter_map(|path| Some((Key::of_file(&path)?, path, false)));
        let saves = files_in(&self.home.saves()).chain(save.map(Path::to_owned));
        let saves = saves.filter_map(|path| Some((Saved::key(&path)?, path, true)));
        let mut found: Vec<_> = own.chain(saves).filter(|(key, ..)| fits(key)).collect();
        found.sort_by_key(|(key, ..)| key.played);
        self.kept.extend(found.iter().filter(|(.., is_save)| !is_save).map(|(_, path, _)| path.clone()));
        found.into_iter().rev().filter_map(|(key, path, is_save)| {
            let snapshot = match is_save {
                true => Saved::read(&path).ok()?.snapshot,
                false => unpack(File::open(path).ok()?).ok()?,
            };
            Some((key.played, snapshot))
        })
    }

    pub fn is_busy(&self) -> bool {
        self.writing.as_ref().is_some_and(|writing| !writing.is_finished())
    }

    /// Writes on another thread. An error is the last one's.
    pub fn keep(&mut self, key: Key, snapshot: Snapshot) -> Result<(), String> {
        let last = self.finish();
        let path = self.home.rejoining().join(key.file_name());
        self.kept.retain(|kept| *kept != path);
        self.kept.push_back(path.clone());
        let old: Vec<_> = self.kept.drain(..self.kept.len().saturating_sub(KEPT)).collect();
        let write = move || {
            let written = pack(&wire::encode(&snapshot)).and_then(|bytes| write_atomically(&path, &bytes));
            written.map_err(|error| format!("{}: cannot be written: {error}", path.display()))?;
            old.into_iter().for_each(|path| _ = fs::remove_file(path));
            Ok(())
        };
        self.writing = thread::Builder::new().name("net-snapshot".into()).spawn(write).ok();
        last
    }

    fn finish(&mut self) -> Result<(), String> {
        self.writing.take().and_then(|writing| writing.join().ok()).unwrap_or(Ok(()))
    }

    pub fn discard(&mut self) {
        _ = self.finish();
        self.kept.drain(..).for_each(|path| _ = fs::remove_file(path));
    }
}
