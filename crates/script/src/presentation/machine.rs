//! The local player's computer, as scripts see it. Its disk is part of the game's state, and is no real disk.

use std::collections::{BTreeMap, BTreeSet};

use muster_jass::Word;
use muster_sim::{Point, Time, UnitId};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

const LONGEST_PATH: usize = 259;
const MOST_FILES: usize = 4096;
/// For all files together, and for the lines that wait to be written.
const MOST_BYTES: usize = 16 << 20;

/// A client sets these. They stay as they are in a headless game.
#[derive(Serialize, Deserialize)]
pub struct Window {
    /// In pixels.
    pub size: [i32; 2],
    pub is_active: bool,
    pub locale: String,
    pub unit_under_pointer: Option<UnitId>,
}

impl Default for Window {
    fn default() -> Self {
        Self { size: [1920, 1080], is_active: true, locale: "enUS".into(), unit_under_pointer: None }
    }
}

/// The files that `PreloadGenEnd` writes and `Preloader` runs, and the names of saved games.
#[derive(Default, Serialize, Deserialize)]
pub struct Disk {
    files: BTreeMap<String, ByteBuf>,
    /// What `Preload` has added since it was last cleared.
    #[serde(with = "serde_bytes")]
    lines: Vec<u8>,
    pub(crate) timed_from: Time,
    pub saves: BTreeSet<String>,
    /// How many files have run in which step, and how many are running.
    pub(crate) runs: (u64, u32),
    #[serde(skip)]
    pub(crate) depth: u32,
}

impl Disk {
    /// In lower case, with backslashes. `None` for one that would lead out of the game's folder in the original.
    pub(crate) fn path(name: &str) -> Option<String> {
        let path = name.to_lowercase().replace('/', "\\");
        let is_plain = |part: &str| !matches!(part, "" | "." | "..") && !part.contains([':', '\0']);
        (path.len() <= LONGEST_PATH && path.split('\\').all(is_plain)).then_some(path)
    }

    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files.iter().map(|(path, bytes)| (path.as_str(), bytes.as_slice()))
    }

    pub fn read(&self, name: &str) -> Option<&[u8]> {
        Some(self.files.get(&Self::path(name)?)?)
    }

    /// Also how a client gives a game the files of an earlier one.
    pub fn write(&mut self, name: &str, bytes: Vec<u8>) -> Result<(), &'static str> {
        let path = Self::path(name).ok_or("it is not a plain relative path")?;
        let others = self.files().filter(|file| file.0 != path);
        let (count, used) = others.fold((0, 0), |(count, used), file| (count + 1, used + file.1.len()));
        if count >= MOST_FILES || used + bytes.len() > MOST_BYTES {
            return Err("the map's files would pass 4096 in number or 16 MiB in size");
        }
        self.files.insert(path, bytes.into());
        Ok(())
    }

    /// Quotes are not escaped, as in the original: that is how maps put their own calls in the file.
    pub(crate) fn add_line(&mut self, text: &[u8]) {
        if self.lines.len() < MOST_BYTES {
            self.lines.extend(b"\tcall Preload( \"");
            for &byte in text.iter().take(LONGEST_PATH).take_while(|&&byte| byte != 0) {
                self.lines.extend(std::iter::repeat_n(byte, if byte == b'\\' { 2 } else { 1 }));
            }
            self.lines.extend(b"\" )\r\n");
        }
    }

    pub(crate) fn clear_lines(&mut self) {
        self.lines.clear();
    }

    /// The lines so far, as a script.
    pub(crate) fn script(&self, now: Time) -> Vec<u8> {
        let head = b"function PreloadFiles takes nothing returns nothing\r\n\r\n\tcall PreloadStart()\r\n";
        let tail =
            format!("\tcall PreloadEnd( {:.1} )\r\n\r\nendfunction\r\n", (now - self.timed_from).seconds());
        [head, &self.lines[..], tail.as_bytes()].concat()
    }

    pub(crate) fn add_save(&mut self, name: &str) -> bool {
        Self::path(name)
            .filter(|_| self.saves.len() < MOST_FILES)
            .map(|path| self.saves.insert(path))
            .is_some()
    }
}

/// What a campaign's menus are to offer.
#[derive(Default, Serialize, Deserialize)]
pub struct Progress {
    pub unlocked: BTreeSet<Unlock>,
    /// Whose backdrop the menu has.
    pub menu_campaign: Option<i32>,
    pub menu_race: Option<Word>,
    pub most_checkpoints: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Unlock {
    Campaign(i32),
    CustomButton(i32),
    Ending(i32),
    Mission(i32, i32),
    Opening(i32),
    Tutorial,
}

impl Progress {
    pub(crate) fn unlock(&mut self, what: Unlock, is_open: bool) {
        if !is_open {
            self.unlocked.remove(&what);
        } else if self.unlocked.len() < MOST_FILES {
            self.unlocked.insert(what);
        }
    }
}

/// A model that reports clicks and the pointer, through `Input::Trackable`.
#[derive(Serialize, Deserialize)]
pub struct Trackable {
    /// Maps leave it empty for the players who are not to use it.
    pub model: String,
    pub point: Point,
    /// In radians.
    pub facing: f32,
}

/// Draws the eye to a command button, named as in `Input::CommandButton`.
#[derive(Serialize, Deserialize)]
pub struct ButtonHighlight {
    pub ability: muster_rules::Rawcode,
    pub order: muster_sim::OrderId,
    /// The button that learns the ability, not the one that casts it.
    pub is_for_learning: bool,
}
