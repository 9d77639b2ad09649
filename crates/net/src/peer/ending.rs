//! How a peer's game ends, and what it leaves on disk so that nothing is lost.

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use muster_game::Game;

use super::{Peer, Phase};
use crate::protocol::{Desync, Ending, Request};
use crate::{Error, text};

/// For the farewell to go out, since the process may be about to end.
const LAST_WORDS: Duration = Duration::from_millis(500);

pub(super) enum Cause {
    Told(Ending),
    /// The host cannot be reached, or this side cannot go on.
    Failed(Error),
    Left,
}

/// For the player to read.
#[derive(Clone, Debug, PartialEq)]
pub struct Ended {
    pub is_failure: bool,
    pub title: &'static str,
    pub text: String,
    pub desync: Option<Desync>,
    /// What has been written.
    pub files: Vec<PathBuf>,
}

fn explain(desync: &Desync) -> String {
    let since = desync.agreed_at.map_or("as it started".into(), |agreed| {
        format!("between {} and {}", text::clock(agreed), text::clock(desync.differed_at))
    });
    let side = |(hash, names): &(crate::protocol::Digest, Vec<String>)| {
        format!("\n  {}: {}", text::hex(&hash[..6]), names.join(", "))
    };
    format!(
        "The game stopped being the same for everyone {since}. Who had which state:{}\n\
         Most often the map's script has changed the game for one player only. `muster check MAP` looks for that.",
        desync.sides.iter().map(side).collect::<String>()
    )
}

impl Peer {
    /// Once the phase is [`Phase::Ended`]: writes what is worth keeping of the game, if there is one.
    pub fn conclude(&mut self, game: Option<&Game>) -> Ended {
        let ended =
            |is_failure, title, text| Ended { is_failure, title, text, desync: None, files: Vec::new() };
        let address = &self.guest.address;
        let (mut ended, is_resumable) = match &self.cause {
            None | Some(Cause::Left) => {
                (ended(false, "You have left", "You have left the game.".into()), false)
            }
            Some(Cause::Told(Ending::Finished)) => {
                (ended(false, "Game over", "The game is over.".into()), false)
            }
            Some(Cause::Told(Ending::HostLeft)) => {
                (ended(game.is_none(), "The host has left", format!("{address}: the host has left.")), true)
            }
            Some(Cause::Told(Ending::Refused(reason))) => {
                (ended(true, "You are out of the game", format!("{address}: {}.", text::chat(reason))), false)
            }
            Some(Cause::Told(Ending::Desync(desync))) => {
                (Ended { desync: Some(desync.clone()), ..ended(true, "Out of sync", explain(desync)) }, false)
            }
            Some(Cause::Failed(error)) => (ended(true, "The game cannot go on", error.to_string()), true),
        };
        let written = match game {
            Some(game) if ended.desync.is_some() => self.write_desync(game, &mut ended),
            Some(game) if is_resumable && !game.is_over() => {
                let path = self.save_path("Interrupted");
                self.save(game, &path).map(|()| {
                    ended.text += "\nThe game is saved. Any player can host their save to carry on.";
                    ended.files.push(path);
                })
            }
            _ => Ok(()),
        };
        if let Err(error) = written {
            ended.text += &format!("\n{error}");
        }
        // A player who was refused for their files, or lost the line, may yet come back.
        if !is_resumable && !matches!(self.cause, Some(Cause::Told(Ending::Refused(_)))) {
            self.forget();
        }
        ended
    }

    /// Everyone has stopped at the same turn, so the saves can be compared.
    fn write_desync(&self, game: &Game, ended: &mut Ended) -> Result<(), Error> {
        let hosting = self.hosting.map(|id| text::hex(&id.0[..4])).unwrap_or_default();
        let number = self.ticket.as_ref().map_or(0, |ticket| ticket.member.0);
        let name = format!("{number} {}", text::file_stem(self.name()));
        let path = |extension| self.guest.home.desyncs().join(&hosting).join(&name).with_extension(extension);
        let (save, report) = (path("save"), path("txt"));
        self.save(game, &save)?;
        ended.files.push(save);
        let mut lines = vec![ended.text.clone(), String::new(), format!("Map: {}", game.title())];
        if let (Some(loaded), Some(play)) = (&self.supply.loaded, &self.play) {
            let seat = self.player().map_or("an observer".into(), |player| format!("Player({player})"));
            lines.push(format!("Written by: {}, as {seat}, at {}", self.name(), text::clock(game.time())));
            lines.push(format!("Platform: {} {}", std::env::consts::OS, std::env::consts::ARCH));
            lines.push(format!("Seed: {}", play.begin.plan.setup.seed));
            lines.push(format!("Muster: {}", loaded.fingerprint.engine));
            lines.push(format!("Digests: map {}, data {}", loaded.fingerprint.map, loaded.fingerprint.data));
        }
        lines.extend(game.summary().faults.iter().map(|fault| format!("Fault: {fault}")));
        let unwritable = |error| Error::new(report.display(), format_args!("cannot be written: {error}"));
        fs::write(&report, lines.join("\n") + "\n").map_err(unwritable)?;
        ended.files.push(report);
        Ok(())
    }

    /// Gives up the place for good.
    pub fn leave(&mut self) {
        if self.cause.is_some() {
            return;
        }
        if let Some(link) = self.link.take().filter(|_| self.is_welcome) {
            link.send(&Request::Leave);
            let started = Instant::now();
            // The host closes the connection when it has read that. Closing first might destroy it.
            while let Some(left) = LAST_WORDS.checked_sub(started.elapsed())
                && self.signals.recv_timeout(left).is_ok()
            {}
            self.forget();
        }
        self.cause = Some(Cause::Left);
    }

    fn forget(&mut self) {
        self.kept_ticket.take().into_iter().for_each(|ticket| ticket.discard());
        self.play.iter_mut().for_each(|play| play.snapshots.discard());
    }

    pub fn phase(&self) -> Phase {
        let play =
            self.play.as_ref().filter(|play| play.log.len() >= play.begin.turns || play.played.is_some());
        match (&self.cause, play) {
            (Some(Cause::Left | Cause::Told(Ending::Refused(_))), _) | (Some(_), None) => Phase::Ended,
            (Some(_), Some(play)) if play.has_played_all() => Phase::Ended,
            (_, Some(play)) if play.played.is_some() => Phase::Playing,
            (_, Some(_)) => Phase::Starting,
            (None, None) if self.lobby.is_some() => Phase::Lobby,
            (None, None) => Phase::Connecting,
        }
    }
}

impl Drop for Peer {
    /// A crash is no reason to lose the place.
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.leave();
        }
    }
}
