//! Recording a game, and playing it again.

mod format;
mod opening;
mod player;
mod recorder;
mod view;

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fmt, mem};

use muster_sim::{Command, PlayerId};

pub(crate) use self::format::Opening;
pub use self::format::{EXTENSION, is_replay};
pub use self::opening::{Description, beginning, describe};
use self::player::Player;
use self::recorder::Recorder;
use self::view::View;
pub use self::view::Viewpoint;
use crate::game::with_deep_stack;
use crate::{Error, Game, Options};

#[derive(Default)]
pub(crate) enum Tape {
    #[default]
    None,
    Recording(Box<Recorder>),
    Playing(Box<Player>),
}

/// How the playing of a replay has gone so far.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Playback {
    /// In game time, which is not zero for a game that was resumed from a save.
    pub start: Duration,
    pub end: Duration,
    /// In the order in which they were met.
    pub differences: Vec<Difference>,
    /// What is wrong with the file, and what has changed in its map or data.
    pub warnings: Vec<String>,
}

/// A stretch in which the game does not go as it was recorded, because the rules or the data are others now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// It arose within the second before this.
    pub at: Duration,
    /// The keyframe from which the game went on as recorded. `None` until one is reached.
    pub resumed_at: Option<Duration>,
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the game differs from the recording at {}s", self.at.as_secs_f64())?;
        let resumed = self.resumed_at.map(|time| time.as_secs_f64());
        resumed.map_or(Ok(()), |seconds| write!(f, ", and carries on from the keyframe at {seconds}s"))
    }
}

impl Game {
    /// Writes a replay of everything from now on, as it happens. It replaces a replay, but no other file.
    ///
    /// A later failure to write does not stop the game: [`stop_recording`](Self::stop_recording) reports it.
    pub fn record(&mut self, path: impl AsRef<Path>) -> Result<(), Error> {
        if self.playback().is_some() {
            return Err(Error::input(path.as_ref().display(), "cannot be recorded from a replay"));
        }
        self.stop_recording()?;
        self.tape = Tape::Recording(Box::new(with_deep_stack(|| Recorder::create(path.as_ref(), self))?));
        Ok(())
    }

    /// Completes the replay, if one is being recorded. So does dropping the game.
    pub fn stop_recording(&mut self) -> Result<(), Error> {
        match mem::take(&mut self.tape) {
            Tape::Recording(recorder) => return recorder.finish(&self.state),
            other => self.tape = other,
        }
        Ok(())
    }

    /// Opens a replay. The game's steps play it, it takes no commands, and it is over where the replay ends.
    ///
    /// The map and the data are looked for as by [`resume`](Self::resume), but may have changed. Of `options`,
    /// only `reload_every` applies.
    pub fn replay(path: impl AsRef<Path>, data: &[PathBuf], options: &Options) -> Result<Self, Error> {
        let (mut game, mut player) = opening::open(path.as_ref(), data, options)?;
        player.catch_up(&mut game, &mut |_, _, _| {})?;
        game.tape = Tape::Playing(Box::new(player));
        Ok(game)
    }

    /// `None` unless the game is a replay.
    pub fn playback(&self) -> Option<&Playback> {
        if let Tape::Playing(player) = &self.tape { Some(&player.playback) } else { None }
    }

    /// Takes a replay backwards or forwards to this game time, or as near as it reaches.
    pub fn seek(&mut self, time: Duration) -> Result<(), Error> {
        jump(self, time)?;
        self.run_for(time.saturating_sub(self.time()))
    }

    pub(crate) fn recorder(&mut self) -> Option<(&mut Recorder, &crate::state::State)> {
        if let Tape::Recording(recorder) = &mut self.tape { Some((recorder, &self.state)) } else { None }
    }

    /// `None` unless the game is a replay.
    pub(crate) fn step_replay(&mut self) -> Option<Result<(), Error>> {
        self.with_player(|player, game| player.step(game, &mut |_, _, _| {}))
    }

    /// Lends out the player, with the game as it really is and open to commands.
    fn with_player<T>(&mut self, action: impl FnOnce(&mut Player, &mut Self) -> T) -> Option<T> {
        self.playback()?;
        let Tape::Playing(mut player) = mem::take(&mut self.tape) else { return None };
        player.view.iter_mut().for_each(|view| view.lift(&mut self.state));
        let result = action(&mut player, self);
        player.view.iter_mut().for_each(|view| view.lay(&mut self.state));
        self.tape = Tape::Playing(player);
        Some(result)
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        // A panic may have left the state half changed, and nobody is left to hear of a failure.
        if !std::thread::panicking() {
            _ = self.stop_recording();
        }
    }
}

pub fn is_recording(game: &Game) -> bool {
    matches!(game.tape, Tape::Recording(_))
}

/// Why the recording has stopped growing.
pub fn recording_failure(game: &Game) -> Option<Error> {
    if let Tape::Recording(recorder) = &game.tape { recorder.failure() } else { None }
}

/// The quick part of [`Game::seek`]: it ends at or before `time`, and steps do the rest.
pub fn jump(game: &mut Game, time: Duration) -> Result<(), Error> {
    let jumped = game.with_player(|player, game| player.jump(game, time));
    jumped.unwrap_or_else(|| Err(Error::input(&game.provenance.name, "only a replay can seek")))
}

/// Changes how a replay is seen. From the first call on, the state shows that view and must not be saved.
pub fn spectate(game: &mut Game, change: impl FnOnce(&mut Viewpoint)) {
    game.with_player(|player, game| {
        change(&mut player.view.get_or_insert_with(|| View::new(&game.state)).point)
    });
}

pub fn viewpoint(game: &Game) -> Option<&Viewpoint> {
    if let Tape::Playing(player) = &game.tape { Some(&player.view.as_ref()?.point) } else { None }
}

/// Plays up to `length` of a replay, and shows each command with the game that it is about to act on.
pub fn witness(
    path: &Path,
    data: &[PathBuf],
    length: Duration,
    see: &mut dyn FnMut(&Game, PlayerId, &Command),
) -> Result<Playback, Error> {
    let (mut game, mut player) = opening::open(path, data, &Options::default())?;
    with_deep_stack(|| {
        player.catch_up(&mut game, see)?;
        while game.time() < length.min(player.playback.end) {
            player.step(&mut game, see)?;
        }
        Ok(player.playback)
    })
}
