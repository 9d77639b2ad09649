//! Plays the host's turns on this peer's game.

use std::path::Path;
use std::time::{Duration, Instant};

use muster_game::Game;
use muster_game::internal::{self, lockstep, replay};
use serde_bytes::ByteBuf;

use super::outbox::Outbox;
use super::{Peer, Phase};
use crate::lobby::Row;
use crate::log::{Log, steps_in, time_of};
use crate::protocol::{Begin, Command, Digest, Line, Request, Turn};
use crate::store::{Key, Saved, Snapshot, Snapshots};
use crate::{Error, Home, limits, text};

const SNAPSHOT_INTERVAL: Duration = Duration::from_secs(30);
/// Snapshots take at most one part in this many of real time.
const SNAPSHOT_SHARE: u32 = 20;
const PROGRESS_INTERVAL: Duration = Duration::from_millis(15);

pub(super) struct Play {
    pub begin: Begin,
    pub log: Log,
    pub outbox: Outbox,
    pub snapshots: Snapshots,
    /// As a save keeps them.
    rows: Vec<Row>,
    /// Whole turns. `None` until the game has been made.
    pub played: Option<u32>,
    /// The steps that remain of a turn whose actions have been applied.
    steps_left: Option<u8>,
    pub last_hash: Option<(u32, Digest)>,
    /// What the host was last told, and when.
    pub reported: Option<(u32, Instant)>,
    /// The step and the time before which there is no snapshot.
    next_snapshot: (u64, Instant),
    pub restored_at: Option<Duration>,
    /// Whether every player had an outcome after the last step.
    is_decided: bool,
}

fn is_decided(game: &Game) -> bool {
    internal::world(game).players.are_all_finished()
}

/// Renames a replay that holds the time before a snapshot, which a new recording would lack.
fn set_aside(replay: &Path) {
    let stem = replay.file_stem().unwrap_or_default().display();
    let mut names =
        (1..).map(|part| replay.with_file_name(format!("{stem} part {part}.{}", replay::EXTENSION)));
    if let Some(free) = names.find(|name| !name.exists()).filter(|_| replay::is_replay(replay)) {
        _ = std::fs::rename(replay, free);
    }
}

impl Play {
    pub fn new(begin: Begin, rows: Vec<Row>, home: &Home) -> Self {
        Self {
            log: Log::new(&begin.plan.game),
            begin,
            outbox: Outbox::new(),
            snapshots: Snapshots::new(home.clone()),
            rows,
            played: None,
            steps_left: None,
            last_hash: None,
            reported: None,
            next_snapshot: (steps_in(SNAPSHOT_INTERVAL), Instant::now()),
            restored_at: None,
            is_decided: false,
        }
    }

    /// `None` if they do not follow on from the last.
    pub fn receive(&mut self, first: u32, turns: Vec<Turn>) -> Option<()> {
        (first == self.log.len() && self.log.bytes() <= limits::LOG_BYTES).then_some(())?;
        for turn in turns {
            let own = turn.actions.iter().filter(|stamped| Some(stamped.player) == self.begin.player);
            self.outbox.note_logged(own.filter_map(|stamped| stamped.serial).max());
            self.log.push(turn);
        }
        Some(())
    }

    pub fn has_played_all(&self) -> bool {
        self.played == Some(self.log.len())
    }

    fn collect(&mut self, game: &mut Game) {
        for command in lockstep::take_outgoing(game) {
            self.give(command);
        }
    }

    pub fn give(&mut self, command: Command) {
        if let (Some(_), Some(played)) = (self.begin.player, self.played) {
            self.outbox.add(played, command);
        }
    }

    /// Only between turns.
    fn snapshot(&self, game: &Game) -> Option<(Key, Snapshot)> {
        let played = self.played.filter(|_| self.steps_left.is_none())?;
        let key = Key { player: self.begin.player, played, history: self.log.history_before(played)? };
        let state = ByteBuf::from(lockstep::snapshot(game));
        Some((key, Snapshot { state, unconfirmed: self.outbox.unconfirmed() }))
    }

    fn keep_snapshot(&mut self, game: &Game) -> Result<(), String> {
        let (steps, started) = (steps_in(game.time()), Instant::now());
        if steps < self.next_snapshot.0 || started < self.next_snapshot.1 || self.snapshots.is_busy() {
            return Ok(());
        }
        let Some((key, snapshot)) = self.snapshot(game) else { return Ok(()) };
        self.next_snapshot =
            (steps + steps_in(SNAPSHOT_INTERVAL), started + started.elapsed() * SNAPSHOT_SHARE);
        self.snapshots.keep(key, snapshot)
    }
}

impl Peer {
    /// Once the phase is [`Phase::Starting`]: makes the game, from this player's newest snapshot if there is one.
    pub fn start_game(&mut self) -> Result<Game, Error> {
        let (Phase::Starting, Some(play), Some(loaded)) = (self.phase(), &mut self.play, &self.supply.loaded)
        else {
            return Err(Error::new(&self.guest.address, "the game has not begun"));
        };
        let mut game = lockstep::start(&loaded.scenario, &play.begin.plan.setup, play.begin.player)?;
        let mut found = play.snapshots.find(play.begin.player, &play.log, self.hosted_save.as_deref());
        match found.find(|(_, snapshot)| lockstep::restore(&mut game, &snapshot.state).is_ok()) {
            Some((played, snapshot)) => {
                (play.played, play.restored_at) = (Some(played), Some(game.time()));
                play.next_snapshot.0 += steps_in(game.time());
                snapshot.unconfirmed.into_iter().for_each(|(serial, it)| play.outbox.restore(serial, it));
                play.is_decided = is_decided(&game);
                game.take_messages();
            }
            None => {
                play.played = Some(0);
                play.collect(&mut game);
            }
        }
        self.guest.record.iter().filter(|_| play.restored_at.is_some()).for_each(|path| set_aside(path));
        // A replay that cannot be written is no reason to leave the others a player short.
        if let Some(Err(error)) = self.guest.record.as_ref().map(|path| game.record(path)) {
            self.lines.push(Line::notice(format!("{error}. The game is not being recorded there.")));
        }
        Ok(game)
    }

    /// Applies the commands that come before the next step, and says whether the host has allowed that step.
    /// If it has, step the game once and call [`finish_step`](Self::finish_step).
    pub fn prepare_step(&mut self, game: &mut Game) -> Result<bool, Error> {
        self.play_instant_turns(game)?;
        self.open_turn(game, 1)
    }

    /// Plays the turns that have no steps, which come while the game waits.
    pub fn play_instant_turns(&mut self, game: &mut Game) -> Result<(), Error> {
        let is_next_instant =
            |play: &Play| play.played.and_then(|it| play.log.get(it)).is_some_and(|it| it.steps == 0);
        while self.play.as_ref().is_some_and(is_next_instant) {
            self.open_turn(game, 0)?;
            self.close_turn(game);
        }
        Ok(())
    }

    fn open_turn(&mut self, game: &mut Game, least_steps: u8) -> Result<bool, Error> {
        let Some(play) = &mut self.play else { return Ok(false) };
        let Some(turn) = play.played.and_then(|played| play.log.get(played)) else { return Ok(false) };
        if play.steps_left.is_none() && turn.steps >= least_steps {
            play.steps_left = Some(turn.steps);
            for stamped in &turn.actions {
                lockstep::apply(game, stamped.player, stamped.action.clone())?;
                let own = stamped.serial.filter(|_| Some(stamped.player) == play.begin.player);
                own.into_iter().for_each(|serial| play.outbox.confirm(serial));
            }
        }
        Ok(play.steps_left.is_some())
    }

    pub fn finish_step(&mut self, game: &mut Game) {
        // People leave once the game is decided, so the next regular check would come too late.
        if let Some(play) = self.play.as_mut().filter(|play| !play.is_decided && is_decided(game)) {
            play.is_decided = true;
            if let Some(turn) = play.played.filter(|&turn| turn >= play.begin.live_from) {
                self.send_hash(turn, game);
            }
        }
        let Some(left) = self.play.as_mut().and_then(|play| play.steps_left.as_mut()) else { return };
        *left = left.saturating_sub(1);
        if *left == 0 {
            self.close_turn(game);
        }
    }

    /// One step, if the host has allowed it.
    pub fn step(&mut self, game: &mut Game) -> Result<bool, Error> {
        let may_step = self.prepare_step(game)?;
        if may_step {
            game.step()?;
            self.finish_step(game);
        }
        Ok(may_step)
    }

    fn close_turn(&mut self, game: &mut Game) {
        let Some(play) = &mut self.play else { return };
        let Some(number) = play.played else { return };
        let live = play.log.get(number).filter(|_| number >= play.begin.live_from);
        let (is_checked, save) = live.map_or((false, None), |turn| (turn.is_checked, turn.save.clone()));
        (play.played, play.steps_left) = (Some(number + 1), None);
        play.collect(game);
        let kept = play.keep_snapshot(game);
        if is_checked {
            self.send_hash(number, game);
        }
        if let Err(cause) = kept {
            self.lines.push(Line::notice(format!("{cause}. Rejoining after a crash will take longer.")));
        }
        if let Some(name) = save {
            let path = self.save_path(&name);
            let text = self.save(game, &path).map_or_else(
                |error| error.to_string(),
                |()| format!("The game is saved as {}.", path.file_name().unwrap_or_default().display()),
            );
            self.lines.push(Line::notice(text));
        }
        self.report();
    }

    /// Only the first of each turn counts.
    fn send_hash(&mut self, turn: u32, game: &Game) {
        let is_new = |play: &&mut Play| play.last_hash.is_none_or(|(last, _)| last != turn);
        let Some(play) = self.play.as_mut().filter(is_new) else { return };
        let hash = Digest::new(lockstep::shared_hash(game));
        play.last_hash = Some((turn, hash));
        self.send_in_game(&Request::Hash(turn, hash));
    }

    /// The game's id keeps a name that someone else chose from replacing another game's save.
    pub(super) fn save_path(&self, name: &str) -> std::path::PathBuf {
        let game = self.play.as_ref().map(|play| text::hex(&play.begin.plan.game.0[..3])).unwrap_or_default();
        let seat =
            self.player().map_or("observer".into(), |player| format!("player {}", u32::from(player) + 1));
        self.guest.home.saves().join(format!("{} ({game}, {seat}).save", text::file_stem(name)))
    }

    /// Writes a save that anyone can host, as of the end of the last turn.
    pub fn save(&self, game: &Game, path: &Path) -> Result<(), Error> {
        let whole = || {
            let (play, loaded) = (self.play.as_ref()?, self.supply.loaded.as_ref()?);
            let (key, snapshot) = play.snapshot(game)?;
            let saved = Saved {
                plan: play.begin.plan.clone(),
                rows: play.rows.clone(),
                fingerprint: loaded.fingerprint.clone(),
                uses_stand_in: loaded.uses_stand_in,
                turns: play.log.first(key.played).to_vec(),
                snapshot,
            };
            Some((saved, key))
        };
        let (saved, key) =
            whole().ok_or_else(|| Error::new(path.display(), "the game is not between turns"))?;
        saved.write(path, game, key)
    }

    /// The steps that the host has allowed and that have not been played.
    pub fn steps_in_hand(&self) -> u64 {
        let Some((play, played)) = self.play.as_ref().and_then(|play| Some((play, play.played?))) else {
            return 0;
        };
        let later = |turn| play.log.steps() - play.log.steps_before(turn);
        play.steps_left.map_or(later(played), |left| later(played + 1) + u64::from(left))
    }

    /// The game time that the host has reached.
    pub fn host_time(&self) -> Duration {
        time_of(self.play.as_ref().map_or(0, |play| play.log.steps()))
    }

    /// That of the newest turn in which time passed.
    pub fn turn_length(&self) -> Duration {
        let turns = self.play.as_ref().map_or(&[][..], |play| play.log.first(u32::MAX));
        time_of(turns.iter().rev().map(|turn| turn.steps).find(|&steps| steps > 0).unwrap_or(0).into())
    }

    /// Sends the commands that wait, and how far the game has got.
    pub(super) fn report(&mut self) {
        let (Some(play), Some(link), true) = (&mut self.play, &self.link, self.is_following) else { return };
        let Some(played) = play.played else { return };
        play.outbox.flush(played, link);
        if play.reported.is_none_or(|(turns, at)| turns != played && at.elapsed() >= PROGRESS_INTERVAL) {
            link.send(&Request::Played(played));
            play.reported = Some((played, Instant::now()));
        }
    }
}
