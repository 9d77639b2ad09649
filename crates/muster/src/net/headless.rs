//! A member of a game without a window: a dedicated host's own, a bot or an observer.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail};
use muster_check::text::safe_line;
use muster_game::internal::{self, lockstep};
use muster_game::{Game, Race, Summary};
use muster_net::lobby::{Change, Lobby, MemberId, Standing};
use muster_net::protocol::{Line, Status};
use muster_net::{Ended, Host, Peer, Phase, clock};
use serde::Serialize;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use crate::Verdict;
use crate::output::{Output, note, plain};
use crate::run;

const NAP: Duration = Duration::from_millis(20);
/// While catching up, the network is still looked at this often.
const LONGEST_STEPPING: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct Errand {
    pub is_host: bool,
    pub race: Option<Race>,
    pub team: Option<u8>,
    pub accepts_stand_in: bool,
    pub length: Option<Duration>,
    pub save: Option<PathBuf>,
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    summary: Summary,
    /// Of the shared state alone, so it is the same for everyone.
    hash: &'a str,
    name: &'a str,
    player: Option<u8>,
    messages: &'a [String],
    turn_milliseconds: u128,
    restored_at: Option<f64>,
    desync: bool,
    files: &'a [PathBuf],
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
}

struct Member<'a> {
    peer: Peer,
    /// Until a signal asks it to stop.
    host: Option<(Host, Arc<AtomicBool>)>,
    errand: &'a Errand,
    /// Who the lobby has been told about. Reconnecting to a lobby makes a new member.
    introduced: Option<MemberId>,
    has_agreed: bool,
    /// Those that hold now, each of which has been printed.
    notices: Vec<String>,
    messages: Vec<String>,
    /// As the game was decided. A host plays on after that, for those who keep watching.
    result: Option<(Summary, String)>,
}

/// The first signal lets the host tell everyone, so that they save at once. A second one ends the process.
fn watch_signals() -> Result<Arc<AtomicBool>> {
    let is_raised = Arc::default();
    for signal in [SIGINT, SIGTERM] {
        flag::register_conditional_default(signal, Arc::clone(&is_raised))?;
        flag::register(signal, Arc::clone(&is_raised))?;
    }
    Ok(is_raised)
}

fn result_of(game: &Game) -> (Summary, String) {
    (game.summary(), lockstep::shared_hash(game).map(|byte| format!("{byte:02x}")).concat())
}

pub fn run(peer: Peer, host: Option<Host>, errand: &Errand, output: &mut Output) -> Result<Verdict> {
    let (notices, messages, started) = (Vec::new(), Vec::new(), Instant::now());
    let host = host.map(|host| watch_signals().map(|signal| (host, signal))).transpose()?;
    let mut member =
        Member { peer, host, errand, introduced: None, has_agreed: false, notices, messages, result: None };
    let Some(mut game) = member.await_game()? else { bail!("{}", member.peer.conclude(None).text) };
    internal::with_deep_stack(|| member.play(&mut game, output))?;
    crate::output::warn(game.stop_recording().err().map(|error| error.to_string()));
    let Member { mut peer, messages, result, host: _host, .. } = member;
    let name = peer.name().to_owned();
    let mut ended = peer.conclude(Some(&game));
    if let Some(path) = errand.save.as_ref().filter(|_| !ended.is_failure) {
        peer.save(&game, path)?;
        ended.files.push(path.clone());
    }
    let (summary, hash) = result.unwrap_or_else(|| result_of(&game));
    if output.is_json {
        output.json(&Report {
            summary,
            hash: &hash,
            name: &name,
            player: peer.player(),
            messages: &messages,
            turn_milliseconds: peer.turn_length().as_millis(),
            restored_at: peer.restored_at().map(|time| time.as_secs_f64()),
            desync: ended.desync.is_some(),
            files: &ended.files,
            error: ended.is_failure.then_some(&ended.text),
        })?;
    } else {
        run::describe(game.title(), &summary, &hash, started.elapsed());
    }
    verdict(ended)
}

fn verdict(Ended { is_failure, text, desync, files, .. }: Ended) -> Result<Verdict> {
    let text = files.iter().fold(text, |text, path| format!("{text}\nwrote {}", path.display()));
    if is_failure && desync.is_none() {
        return Err(anyhow!(text));
    }
    note(text);
    Ok(if is_failure { Verdict::Failed } else { Verdict::Done })
}

impl Member<'_> {
    fn listen(&mut self, patience: Duration) {
        self.host.take_if(|(_, signal)| signal.load(Ordering::Relaxed));
        self.peer.poll(patience);
        for Line { from, text, .. } in self.peer.take_lines() {
            note(safe_line(&from.map_or(text.clone(), |from| format!("{from}: {text}"))));
        }
        let Status { laggards, .. } = self.peer.status();
        let describe = |(name, is_awaited): (&String, bool)| match is_awaited {
            true => format!("Waiting for {name}."),
            false => format!("The game goes on without {name}, who can still catch up."),
        };
        let lost = self.peer.lost_for().map(|_| "The connection is lost. Trying again.".to_owned());
        let laggards = laggards.iter().map(|it| describe((&it.name, it.is_awaited)));
        let now: Vec<_> = laggards.chain(lost).chain(self.data_notice().map(String::from)).collect();
        now.iter().filter(|line| !self.notices.contains(line)).for_each(|line| note(safe_line(line)));
        self.notices = now;
    }

    fn data_notice(&self) -> Option<&'static str> {
        let lobby = self.peer.lobby()?;
        if lobby.has_data_mismatch() {
            Some("Someone's game data is not the host's. To start, all must agree to the stand-in set.")
        } else {
            let is_unused = lobby.uses_stand_in && !self.peer.guest().data.is_empty();
            is_unused.then_some("This game is played with the stand-in set, and not with your data.")
        }
    }

    /// `None` if it ends first.
    fn await_game(&mut self) -> Result<Option<Game>> {
        loop {
            self.listen(NAP);
            match (self.peer.phase(), self.peer.lobby().cloned()) {
                (Phase::Ended, _) => return Ok(None),
                (Phase::Starting, _) => break,
                (_, Some(lobby)) if !self.errand.is_host => self.attend(&lobby)?,
                _ => {}
            }
        }
        let game = self.peer.start_game()?;
        let seat = self.peer.player().map_or("an observer".into(), |player| format!("Player({player})"));
        note(format_args!("Playing {} from {}, as {seat}.", plain(game.title()), clock(game.time())));
        Ok(Some(game))
    }

    fn attend(&mut self, lobby: &Lobby) -> Result<()> {
        let Some(own) = self.peer.id().and_then(|id| lobby.member(id)) else { return Ok(()) };
        if self.introduced.replace(own.id) != Some(own.id) {
            if let Some(row) = lobby.row_of(own.id) {
                let race = self.errand.race.map(|race| Change::Race(row.player, Some(race)));
                let team = self.errand.team.map(|team| Change::Team(row.player, team));
                race.into_iter().chain(team).for_each(|change| self.peer.change(change));
            }
            self.peer.change(Change::Ready(true));
            self.has_agreed = false;
        }
        if lobby.has_data_mismatch() && self.errand.accepts_stand_in && lobby.resumes_at.is_none() {
            if !std::mem::replace(&mut self.has_agreed, true) {
                self.peer.change(Change::AcceptStandIn);
            }
        } else if own.standing == Standing::OtherData {
            bail!(
                "{}: your game data is not the same as the host's, so your games would not stay alike. Give \
                 --data the same tables as the host has, or have everyone agree to Muster's own with --stand-in",
                self.peer.guest().address
            );
        }
        Ok(())
    }

    fn play(&mut self, game: &mut Game, output: &mut Output) -> Result<()> {
        let end = self.errand.length.map_or(Duration::MAX, |length| game.time().saturating_add(length));
        // A host stays for those who keep watching.
        let stays = self.errand.is_host;
        let is_done = |game: &Game| game.time() >= end || game.is_over() && !stays;
        while self.peer.phase() == Phase::Playing {
            let started = Instant::now();
            while !is_done(game) && started.elapsed() < LONGEST_STEPPING && self.peer.step(game)? {
                if game.is_over() && self.result.is_none() {
                    self.result = Some(result_of(game));
                }
            }
            for message in game.take_messages() {
                if output.is_json { self.messages.push(message) } else { output.line(message)? }
            }
            if is_done(game) {
                self.peer.leave();
            } else {
                self.listen(if self.peer.steps_in_hand() == 0 { NAP } else { Duration::ZERO });
            }
        }
        Ok(())
    }
}
