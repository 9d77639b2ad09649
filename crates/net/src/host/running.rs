//! The host's part in a running game.

use std::time::{Duration, Instant};

use muster_sim::Input;

use super::Rules;
use super::checks::{Checks, Finding};
use super::lag::Pace;
use super::person::Person;
use super::relay::Relay;
use super::turns::Turns;
use crate::lobby::MemberId;
use crate::log::{Log, time_of};
use crate::protocol::{
    Action, Command, Digest, Ending, Fingerprint, Laggard, Line, News, Plan, Request, Stamped, Status,
};
use crate::{limits, text, wire};

/// A stall of the host's own is nobody else's lag.
const LONGEST_TICK: Duration = Duration::from_millis(250);
const STATUS_INTERVAL: Duration = Duration::from_millis(100);

pub(super) struct Running {
    pub plan: Plan,
    pub turns: Turns,
    pub fingerprint: Fingerprint,
    /// As it was last sent.
    pub status: Status,
    status_at: Instant,
    paused_by: Option<String>,
    checks: Checks,
    tended_at: Instant,
}

impl Running {
    pub fn new(plan: Plan, log: Log, fingerprint: Fingerprint, rules: &Rules) -> Self {
        Self {
            plan,
            turns: Turns::new(log, rules),
            fingerprint,
            status: Status::default(),
            status_at: Instant::now(),
            paused_by: None,
            checks: Checks::default(),
            tended_at: Instant::now(),
        }
    }

    fn steps_behind(&self, person: &Person) -> u64 {
        self.turns.log.steps() - self.turns.log.steps_before(person.played.unwrap_or(0))
    }

    /// Once the turns have stopped, only having played them all will do.
    fn pace_of(&self, person: &Person) -> Pace {
        let (behind, slack) = (self.steps_behind(person), self.turns.slack(person.round_trip()));
        let is_present = person.played.is_some() && person.connection.as_ref().is_some_and(|it| it.has_begun);
        let has_all = person.played == Some(self.turns.log.len());
        let is_behind = if self.turns.is_stopped { !has_all } else { !is_present || behind > slack };
        Pace {
            steps: self.turns.log.steps() - behind,
            is_behind,
            is_well_up: !is_behind && behind <= slack / 2,
        }
    }
}

impl Relay {
    pub(super) fn serve_game(&mut self, id: MemberId, request: Request) -> Result<(), &'static str> {
        let (Some(game), Some(person)) = (&mut self.game, self.people.get_mut(&id)) else { return Ok(()) };
        let (made, name) = (game.turns.log.len(), person.name.clone());
        let refuse = |person: &Person, text: &str| person.send(&News::Line(Line::notice(text)));
        match request {
            Request::Follow(from) => {
                let connection =
                    person.connection.as_mut().filter(|it| it.turns_sent.is_none() && from <= made);
                connection.ok_or("a bad request for turns")?.turns_sent = Some(from);
            }
            Request::Played(turns) if turns <= made => person.played = Some(turns),
            // Without a slot it runs the script as a player's client, and that player may be the one who left.
            Request::Hash(..) if person.is_host && person.player.is_none() && game.turns.has_retired => {}
            Request::Hash(turn, hash) if turn < made => self.compare(id, turn, hash),
            Request::Played(_) | Request::Hash(..) => return Err("news of a turn that has not been"),
            Request::Commands(commands) => {
                let player = person.player.ok_or("commands as an observer")?;
                for (serial, command) in commands {
                    if matches!(command, Command::Input(Input::Leave)) {
                        return Err("a command that only the host may give");
                    }
                    if Some(serial) > person.last_serial {
                        let stamped =
                            Stamped { player, serial: Some(serial), action: Action::Command(command) };
                        let bytes = wire::encode(&stamped).len();
                        (person.last_serial, person.command_bytes) =
                            (Some(serial), person.command_bytes + bytes);
                        game.turns.add(stamped, bytes);
                    }
                }
                if person.command_bytes > limits::PLAYER_LOG_BYTES {
                    return Err("more commands than one game can hold");
                }
            }
            _ if !person.counts() => refuse(person, "Only players can do that."),
            Request::Pause(wanted) if wanted == game.paused_by.is_some() => {}
            Request::Pause(true) if person.pauses_left == 0 => refuse(person, "You have no pauses left."),
            Request::Pause(true) => {
                person.pauses_left -= u8::from(!person.is_host);
                game.paused_by = Some(name.clone());
                self.announce(format!("{name} has paused the game."));
            }
            Request::Pause(false) => {
                game.paused_by = None;
                self.announce(format!("{name} has resumed the game."));
            }
            Request::Save(title) if person.saves.spend(1) => {
                game.turns.save = Some(text::file_stem(&title));
                self.announce(format!("{name} is saving the game."));
            }
            Request::Save(_) => refuse(person, "Wait a little before saving again."),
            Request::VoteToDrop(target) => self.vote(id, target),
            _ => {}
        }
        Ok(())
    }

    fn compare(&mut self, id: MemberId, turn: u32, hash: Digest) {
        let (Some(game), Some(person)) = (&mut self.game, self.people.get(&id)) else { return };
        let strays = match game.checks.add(turn, id, &person.name, person.counts(), hash) {
            // The ending waits until everyone has reported, and stands at the same turn.
            Finding::Split => return game.turns.is_stopped = true,
            Finding::Strays(strays) if strays.is_empty() => return,
            Finding::Strays(strays) => strays,
        };
        // A player who has yet to report may side with them.
        let is_due =
            |person: &Person| person.counts() && person.live_from <= turn && person.played <= Some(turn);
        let mut due = self.people.iter().filter(|(_, person)| is_due(person) && !person.lag.is_left_behind());
        if due.any(|(&id, _)| !game.checks.has_heard(turn, id)) {
            return;
        }
        let ending = News::End(Ending::Desync(game.checks.describe(turn, &game.turns.log)));
        for stray in strays {
            self.people.get(&stray).into_iter().for_each(|person| person.send(&ending));
            self.part(stray, "has fallen out of sync, and observes no more", "you fell out of sync");
        }
    }

    /// A majority of the players who are keeping up.
    fn votes_needed(&self, target: MemberId) -> usize {
        let may_vote = |person: &Person| person.player.is_some() && !person.lag.is_noticed();
        self.people.iter().filter(|&(&id, person)| id != target && may_vote(person)).count() / 2 + 1
    }

    /// The host's vote is enough.
    fn vote(&mut self, by: MemberId, target: MemberId) {
        let (needed, is_host) =
            (self.votes_needed(target), self.people.get(&by).is_some_and(|it| it.is_host));
        let may_go = |person: &&mut Person| person.player.is_some() && person.lag.may_be_dropped();
        let Some(person) = self.people.get_mut(&target).filter(may_go).filter(|_| by != target) else {
            return;
        };
        person.votes_against.insert(by);
        if is_host || person.votes_against.len() >= needed {
            self.expel(target, "for lagging");
        }
    }

    /// Says how long it is until the next turn, if the game is running.
    pub(super) fn tend_game(&mut self) -> Option<Duration> {
        self.ending.is_none().then_some(())?;
        self.watch_lag()?;
        self.send_status()?;
        let (is_held, is_dedicated) =
            (self.people.values().any(|it| self.is_awaited(it)), self.rules.is_dedicated);
        let is_deserted = !self.people.values().any(|it| it.player.is_some() || it.is_host && !is_dedicated);
        let keeping_up = self.people.values().filter(|it| it.player.is_some() && !it.lag.is_behind());
        let round_trip = keeping_up.map(Person::round_trip).max().unwrap_or_default();
        let game = self.game.as_mut()?;
        if game.turns.is_stopped && !is_held || is_deserted {
            let split = game.checks.first_split().map(|turn| game.checks.describe(turn, &game.turns.log));
            self.end(split.map_or(Ending::Finished, Ending::Desync));
            None
        } else if is_held || game.paused_by.is_some() {
            game.turns.hold();
            None
        } else {
            Some(game.turns.run(round_trip))
        }
    }

    /// The game never runs on with nobody to play it.
    fn is_awaited(&self, person: &Person) -> bool {
        let is_anyone_up = || self.people.values().any(|it| it.player.is_some() && !it.lag.is_behind());
        person.counts() && person.lag.is_behind() && !(person.lag.is_left_behind() && is_anyone_up())
    }

    fn watch_lag(&mut self) -> Option<()> {
        let (game, now) = (self.game.as_mut()?, Instant::now());
        let elapsed = (now - std::mem::replace(&mut game.tended_at, now)).min(LONGEST_TICK);
        let is_anyone_up = self.people.values().any(|it| it.player.is_some() && !game.pace_of(it).is_behind);
        let mut gone = Vec::new();
        for (&id, person) in &mut self.people {
            person.lag.update(elapsed, game.pace_of(person), is_anyone_up);
            if !person.lag.is_noticed() {
                person.votes_against.clear();
            }
            gone.extend((person.lag.stuck() > self.rules.drops_after).then_some(id));
        }
        gone.into_iter().for_each(|id| self.expel(id, "for staying away too long"));
        Some(())
    }

    fn send_status(&mut self) -> Option<()> {
        let game = self.game.as_ref()?;
        if game.status_at.elapsed() < STATUS_INTERVAL {
            return Some(());
        }
        // At full speed someone is always the slowest.
        let is_shown = |person: &Person| {
            let is_news =
                game.turns.speed().is_some() || person.lag.is_crawling() || person.lag.is_left_behind();
            person.counts() && person.lag.is_noticed() && is_news
        };
        let laggard = |(&member, person): (&MemberId, &Person)| Laggard {
            member,
            name: person.name.clone(),
            is_connected: person.connection.is_some(),
            seconds_behind: time_of(game.steps_behind(person)).as_secs() as u32,
            is_awaited: !person.lag.is_left_behind() || self.is_awaited(person),
            seconds_left: Some(person.lag.patience().as_secs() as u32)
                .filter(|_| person.lag.is_crawling() && !person.lag.is_left_behind()),
            may_be_dropped: person.player.is_some() && person.lag.may_be_dropped(),
            votes: person.votes_against.iter().copied().collect(),
            votes_needed: self.votes_needed(member) as u32,
        };
        let laggards = self.people.iter().filter(|(_, person)| is_shown(person)).map(laggard).collect();
        let status = Status { paused_by: game.paused_by.clone(), laggards };
        if status != game.status {
            self.broadcast(&News::Status(status.clone()));
        }
        let game = self.game.as_mut()?;
        (game.status, game.status_at) = (status, Instant::now());
        Some(())
    }

    /// Each gets them as fast as they read. Says whether there is more to send.
    pub(super) fn send_turns(&mut self) -> bool {
        let Some(log) = self.game.as_ref().map(|game| &game.turns.log) else { return false };
        let mut has_more = false;
        for connection in self.people.values_mut().filter_map(|person| person.connection.as_mut()) {
            let Some(sent) = &mut connection.turns_sent else { continue };
            while *sent < log.len() && connection.link.has_room() {
                let turns = log.batch(*sent);
                connection.link.send(&News::Turns(*sent, turns.to_vec()));
                *sent += turns.len() as u32;
            }
            has_more |= *sent < log.len();
        }
        has_more
    }
}
