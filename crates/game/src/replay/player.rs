//! Feeds a replay's entries to its game, and notices when the game goes another way.

use std::collections::VecDeque;
use std::path::Path;
use std::time::Duration;

use muster_jass::Program;
use muster_sim::{Command, PlayerId, Time};

use super::format::{self, Block, Entry, Event, Reel};
use super::view::View;
use super::{Difference, Playback};
use crate::{Error, Game};

/// A damaged file could give one for each second.
const MOST_WARNINGS: usize = 20;

/// Sees each command before it acts.
pub(super) type Witness<'a> = &'a mut dyn FnMut(&Game, PlayerId, &Command);

pub(crate) struct Player {
    /// The file, as messages call it.
    name: String,
    pub(super) reel: Reel,
    pub(super) playback: Playback,
    pub(super) view: Option<View>,
    next_block: usize,
    pending: VecDeque<Entry>,
    /// Which of the differences the game is in now.
    astray: Option<usize>,
    program: Option<Program>,
}

pub(super) fn time_of(step: u64) -> Duration {
    Duration::from_micros(Time::of_step(step).0)
}

fn step_of(game: &Game) -> u64 {
    game.state.world.now().step_number()
}

impl Player {
    pub(super) fn new(path: &Path, reel: Reel) -> Self {
        let (start, end) = (time_of(reel.first_step()), time_of(reel.last_step()));
        let mut player = Self {
            name: path.display().to_string(),
            playback: Playback { start, end, differences: Vec::new(), warnings: Vec::new() },
            reel,
            view: None,
            next_block: 0,
            pending: VecDeque::new(),
            astray: None,
            program: None,
        };
        if player.reel.is_cut_off {
            player
                .warn(format_args!("is cut off or damaged after {}s, and plays that far", end.as_secs_f64()));
        }
        player
    }

    pub(super) fn warn(&mut self, text: impl std::fmt::Display) {
        let (warning, warnings) = (format!("{}: {text}", self.name), &mut self.playback.warnings);
        if warnings.len() < MOST_WARNINGS && !warnings.contains(&warning) {
            warnings.push(warning);
        }
    }

    pub(super) fn step(&mut self, game: &mut Game, witness: Witness) -> Result<(), Error> {
        if step_of(game) < self.reel.last_step() {
            game.advance()?;
            self.catch_up(game, witness)?;
        }
        Ok(())
    }

    /// Plays what was recorded between the last step and the next.
    pub(super) fn catch_up(&mut self, game: &mut Game, witness: Witness) -> Result<(), Error> {
        let now = step_of(game);
        loop {
            if let Some(Entry(_, event)) = self.pending.pop_front_if(|entry| entry.0 <= now) {
                self.play(game, event, witness)?;
                continue;
            }
            let is_due = |block: &&Block| {
                self.pending.is_empty() && (block.kind != format::KEYFRAME || block.step <= now)
            };
            let Some(&block) = self.reel.blocks.get(self.next_block).filter(is_due) else { break };
            self.next_block += 1;
            match block.kind {
                format::ENTRIES => self.read_entries(block),
                format::KEYFRAME if self.astray.is_some() => self.resume(game, self.next_block - 1),
                _ => {}
            }
        }
        // What peers sent is among the entries.
        if game.state.scripts.has_peers {
            game.state.scripts.take_commands();
        }
        Ok(())
    }

    fn read_entries(&mut self, block: Block) {
        match self.reel.decode::<Vec<Entry>>(block) {
            Ok(entries) => self.pending.extend(entries.into_iter().filter(|entry| entry.0 <= block.step)),
            Err(cause) => {
                let end = time_of(block.step).as_secs_f64();
                self.warn(format_args!("is damaged: the commands just before {end}s are lost: {cause}"));
            }
        }
    }

    fn play(&mut self, game: &mut Game, event: Event, witness: Witness) -> Result<(), Error> {
        match event {
            Event::Command(player, command) => {
                witness(game, player, &command);
                game.act(player, command)?;
            }
            Event::Camera(value) => {
                value.deserialized().into_iter().for_each(|it| game.state.scripts.presentation.camera = it)
            }
            Event::Checksum(recorded)
                if self.astray.is_none() && recorded != format::checksum(&game.state.world) =>
            {
                let (at, differences) = (game.time(), &mut self.playback.differences);
                // After a seek, the same one is met again.
                self.astray = differences.iter().position(|known| known.at == at).or_else(|| {
                    differences.push(Difference { at, resumed_at: None });
                    Some(differences.len() - 1)
                });
            }
            Event::Checksum(_) => {}
        }
        Ok(())
    }

    fn resume(&mut self, game: &mut Game, place: usize) {
        let astray = self.astray;
        if self.restore(game, place) {
            astray
                .into_iter()
                .for_each(|index| self.playback.differences[index].resumed_at = Some(game.time()));
        }
    }

    /// The packed state, and the script that it runs.
    pub(super) fn keyframe(&mut self, place: usize) -> Result<(Vec<u8>, Program), String> {
        let program = match &self.program {
            Some(program) => program.clone(),
            None => {
                let block = self.reel.blocks.iter().find(|block| block.kind == format::PROGRAM);
                self.program.insert(self.reel.decode(*block.ok_or("the script is missing")?)?).clone()
            }
        };
        Ok((self.reel.bytes(self.reel.blocks[place])?, program))
    }

    pub(super) fn go_past(&mut self, place: usize) {
        (self.next_block, self.astray) = (place + 1, None);
        self.pending.clear();
    }

    fn restore(&mut self, game: &mut Game, place: usize) -> bool {
        let step = self.reel.blocks[place].step;
        let state = self.keyframe(place).and_then(|(bytes, program)| game.unpack(&bytes, program));
        // Otherwise the replay might never reach its end.
        let is_on_time = |state: &crate::state::State| state.world.now() == Time::of_step(step);
        match state
            .and_then(|state| is_on_time(&state).then_some(state).ok_or("it is of another time".into()))
        {
            Ok(state) => {
                game.replace_state(state);
                self.go_past(place);
                true
            }
            Err(cause) => {
                self.warn(format_args!(
                    "the keyframe at {}s cannot be read: {cause}",
                    time_of(step).as_secs_f64()
                ));
                false
            }
        }
    }

    /// Goes to the last keyframe up to `time`, unless stepping from here is shorter.
    pub(super) fn jump(&mut self, game: &mut Game, time: Duration) -> Result<(), Error> {
        let time = time.max(self.playback.start);
        let is_useful = |block: &Block| {
            let at = time_of(block.step);
            block.kind == format::KEYFRAME && at <= time && (time < game.time() || at > game.time())
        };
        let places: Vec<_> =
            (0..self.reel.blocks.len()).filter(|&at| is_useful(&self.reel.blocks[at])).collect();
        if places.into_iter().rev().any(|place| self.restore(game, place)) {
            return self.catch_up(game, &mut |_, _, _| {});
        }
        if time < game.time() {
            return Err(Error::input(&self.name, "is damaged: it has no keyframe to go back to"));
        }
        Ok(())
    }
}
