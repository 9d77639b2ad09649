//! Writes a game down as it goes. Each block is one write, so a crash loses a second at most.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use muster_script::presentation::Camera;
use muster_sim::{Command, PlayerId, SlotState};

use super::format::{self, Entry, Event, Header, Kind};
use crate::lockstep::pack_state;
use crate::state::State;
use crate::{Error, Game};

/// One game second.
const STEPS_PER_BLOCK: u64 = 40;
const MOST_ENTRIES_PER_BLOCK: usize = 4096;
/// From one minute to five. Within that, a large game takes fewer, to keep the file's growth in bounds.
const STEPS_PER_KEYFRAME: (u64, u64) = (60 * STEPS_PER_BLOCK, 300 * STEPS_PER_BLOCK);
const KEYFRAME_BYTES_PER_STEP: u64 = 100;

pub(crate) struct Recorder {
    path: PathBuf,
    file: File,
    entries: Vec<Entry>,
    /// As the scripts last left it.
    camera: Option<Camera>,
    step: u64,
    next_keyframe: u64,
    /// Nothing is written after it.
    failure: Option<io::Error>,
}

fn unwritable(path: &Path, cause: impl std::fmt::Display) -> Error {
    Error::input(path.display(), format_args!("cannot be written: {cause}"))
}

impl Recorder {
    pub fn create(path: &Path, game: &Game) -> Result<Self, Error> {
        let is_taken = fs::metadata(path).is_ok_and(|file| !file.is_file() || file.len() > 0);
        if is_taken && !format::has_magic(path) {
            return Err(unwritable(path, "it exists, and is not a replay"));
        }
        let (provenance, state) = (&game.provenance, &*game.state);
        let players = &state.world.players;
        let seated =
            crate::lobby::contestants(players).filter(|&id| players[id].slot_state != SlotState::Empty);
        let header = Header {
            origin: provenance.describe(game.time())?,
            opening: game.opening.clone(),
            scripts: provenance.scripts.clone(),
            scripts_digest: provenance.scripts_digest.clone(),
            players: seated.map(|id| players[id].name.clone()).collect(),
        };
        let mut file = File::create(path).map_err(|error| unwritable(path, error))?;
        file.write_all(&format::preamble()).map_err(|error| unwritable(path, error))?;
        let (path, step) = (path.to_owned(), state.world.now().step_number());
        let mut recorder =
            Self { path, file, entries: Vec::new(), camera: None, step, next_keyframe: step, failure: None };
        recorder.write(format::HEADER, format::pack(&header));
        recorder.write(format::PROGRAM, format::pack(state.scripts.program()));
        recorder.check(state);
        recorder.failure().map_or(Ok(recorder), Err)
    }

    /// Call it before scripts run.
    pub fn note_camera(&mut self, state: &State) {
        let camera = &state.scripts.presentation.camera;
        if self.camera.as_ref() != Some(camera)
            && let Ok(value) = ciborium::Value::serialized(camera)
        {
            self.note(Event::Camera(value));
        }
        self.settle(state);
    }

    pub fn note_command(&mut self, player: PlayerId, command: &Command) {
        self.note(Event::Command(player, command.clone()));
    }

    /// Call it after scripts have run, since what they do to the camera they will do again.
    pub fn settle(&mut self, state: &State) {
        self.camera = Some(state.scripts.presentation.camera.clone());
    }

    pub fn note_step(&mut self, state: &State) {
        self.settle(state);
        self.step = state.world.now().step_number();
        if self.step.is_multiple_of(STEPS_PER_BLOCK) && self.failure.is_none() {
            self.check(state);
        }
    }

    pub fn failure(&self) -> Option<Error> {
        self.failure.as_ref().map(|cause| unwritable(&self.path, cause))
    }

    pub fn finish(mut self, state: &State) -> Result<(), Error> {
        self.note_camera(state);
        self.note(Event::Checksum(format::checksum(&state.world)));
        self.flush();
        self.failure().map_or(Ok(()), Err)
    }

    fn note(&mut self, event: Event) {
        self.entries.push(Entry(self.step, event));
        if self.entries.len() >= MOST_ENTRIES_PER_BLOCK {
            self.flush();
        }
    }

    fn check(&mut self, state: &State) {
        self.note(Event::Checksum(format::checksum(&state.world)));
        self.flush();
        if self.step >= self.next_keyframe {
            let (keyframe, (least, most)) = (pack_state(state), STEPS_PER_KEYFRAME);
            self.next_keyframe =
                self.step + (keyframe.len() as u64 / KEYFRAME_BYTES_PER_STEP).clamp(least, most);
            self.write(format::KEYFRAME, Ok(keyframe));
        }
    }

    fn flush(&mut self) {
        self.write(format::ENTRIES, format::pack(&self.entries));
        self.entries.clear();
    }

    fn write(&mut self, kind: Kind, packed: io::Result<Vec<u8>>) {
        if self.failure.is_none() {
            let block = packed.and_then(|packed| format::block(kind, self.step, &packed));
            self.failure = block.and_then(|block| self.file.write_all(&block)).err();
        }
    }
}
