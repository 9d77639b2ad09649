//! The host's part in the lobby: sending the map, comparing what people have loaded, and starting.

use std::time::{Duration, Instant};

use serde_bytes::ByteBuf;

use super::person::Connection;
use super::relay::Relay;
use super::running::Running;
use crate::limits;
use crate::lobby::{Change, Holder, MemberId, Standing};
use crate::protocol::{Begin, Ending, Fingerprint, News, Setup};

/// So that one peer's flood of changes is not multiplied by everyone.
const LOBBY_INTERVAL: Duration = Duration::from_millis(50);
const PING_ROUNDING: u32 = 10;

/// An error is a difference that nothing in the lobby can mend.
fn compare(theirs: &Fingerprint, hosts: &Fingerprint) -> Result<Standing, String> {
    if theirs.engine != hosts.engine {
        let theirs: String = theirs.engine.chars().take(60).collect();
        Err(format!(
            "the host runs Muster {} and you run {theirs}; everyone needs the same one",
            hosts.engine
        ))
    } else if theirs.map != hosts.map {
        Err("your copy of the map is not the same as the host's".into())
    } else {
        Ok(if theirs.data == hosts.data { Standing::Matched } else { Standing::OtherData })
    }
}

impl Relay {
    pub(super) fn change(&mut self, by: MemberId, change: Change) {
        let is_host = self.lobby.member(by).is_some_and(|member| member.is_host);
        match change {
            Change::Remove(id) if is_host && id != by => self.expel(id, "by the host"),
            Change::Start if is_host => {
                self.judge();
                self.start();
            }
            _ => _ = self.lobby.change(by, change),
        }
    }

    pub(super) fn tend_lobby(&mut self) {
        if self.game.is_none() && !self.lobby.uses_stand_in && self.lobby.is_stand_in_agreed() {
            (self.lobby.uses_stand_in, self.is_stand_in_chosen) = (true, true);
            self.announce("Everyone now plays with Muster's stand-in set.".into());
        }
        let is_forsaken = !self.lobby.members.iter().any(|member| member.accepts_stand_in);
        if self.game.is_none() && self.is_stand_in_chosen && is_forsaken {
            (self.lobby.uses_stand_in, self.is_stand_in_chosen) = (false, false);
            self.announce("Those who chose the stand-in set have left, so the host's data is used.".into());
        }
        self.judge();
        let is_full =
            self.lobby.starts_with.is_some_and(|wanted| self.lobby.players().count() >= wanted.into());
        if is_full {
            self.start();
        }
        self.clear_the_way(is_full && self.game.is_none());
        if self.lobby != self.lobby_sent.0 && self.lobby_sent.1.elapsed() >= LOBBY_INTERVAL {
            self.send_lobby();
        }
        self.begin_for_newcomers();
    }

    /// A game that starts by itself may have no host at hand to remove whoever holds it up.
    fn clear_the_way(&mut self, is_held_up: bool) {
        self.held_up_since = is_held_up.then(|| self.held_up_since.unwrap_or_else(Instant::now));
        if self.held_up_since.take_if(|since| since.elapsed() > self.rules.drops_after).is_some() {
            let late =
                self.lobby.members.iter().filter(|it| !it.is_host && self.lobby.obstacle_of(it).is_some());
            for id in late.map(|member| member.id).collect::<Vec<_>>() {
                self.expel(id, "for holding up the start");
            }
        }
    }

    fn send_lobby(&mut self) {
        self.broadcast(&News::Lobby(Box::new(self.lobby.clone())));
        self.lobby_sent = (self.lobby.clone(), Instant::now());
    }

    /// Works out everyone's standing, and refuses those who can never match.
    fn judge(&mut self) {
        let uses_stand_in = self.lobby.uses_stand_in;
        let current = |connection: &Connection| {
            connection.loaded.clone().filter(|loaded| loaded.1 == uses_stand_in).map(|loaded| loaded.0)
        };
        let hosts =
            self.game.as_ref().map(|game| game.fingerprint.clone()).or_else(|| self.own_fingerprint());
        let mut refused = Vec::new();
        for member in &mut self.lobby.members {
            let Some(person) = self.people.get(&member.id) else { continue };
            let Some(connection) = person.connection.as_ref().filter(|it| !it.has_begun) else { continue };
            let total = self.parcel.bytes.len();
            let standing = match (current(connection), &hosts, connection.map_sent) {
                (Some(theirs), Some(hosts), _) => compare(&theirs, hosts),
                (.., Some(sent)) if sent < total => {
                    Ok(Standing::Fetching((sent as u64 * 100 / total as u64) as u8))
                }
                _ => Ok(Standing::Loading),
            };
            match standing {
                Ok(Standing::OtherData) if self.game.is_some() => refused.push((
                    member.id,
                    "your game data is not what this game is played with; choose the host's with --data"
                        .into(),
                )),
                Ok(standing) => member.standing = standing,
                Err(reason) => refused.push((member.id, reason)),
            }
            member.ping_milliseconds =
                (person.round_trip().as_millis() as u32).next_multiple_of(PING_ROUNDING);
        }
        for (id, reason) in refused {
            let Some(person) = self.people.get_mut(&id) else { continue };
            person.send(&News::End(Ending::Refused(reason.clone())));
            // A player may come back with the right files.
            if person.player.is_some() {
                person.connection = None;
            } else {
                self.part(id, "has another Muster, map or data, and cannot join", &reason);
            }
        }
    }

    fn own_fingerprint(&self) -> Option<Fingerprint> {
        let own = self.people.values().find(|person| person.is_host)?.connection.as_ref()?;
        own.loaded.clone().filter(|loaded| loaded.1 == self.lobby.uses_stand_in).map(|loaded| loaded.0)
    }

    fn start(&mut self) {
        let is_ready = self.game.is_none() && self.ending.is_none() && self.lobby.obstacle().is_none();
        let Some(fingerprint) = self.own_fingerprint().filter(|_| is_ready) else { return };
        let Some((mut plan, log)) = self.basis.take() else { return };
        let (is_resumed, mut missing) = (self.lobby.resumes_at.is_some(), Vec::new());
        for row in self.lobby.rows.iter_mut().filter(|row| row.holder == Holder::Open) {
            missing.extend(is_resumed.then_some(row.player));
            row.holder =
                if self.options.computers && !is_resumed { Holder::Computer } else { Holder::Closed };
        }
        if !is_resumed {
            (self.options.slots, self.options.computers) = (self.lobby.slots(self.options.seed), false);
            plan.setup = Setup::of(&self.options);
        }
        for (&id, person) in &mut self.people {
            person.player = self.lobby.row_of(id).map(|row| row.player);
            person.last_serial = person.player.and_then(|player| log.last_serial(player));
            person.live_from = log.len();
        }
        let mut game = Running::new(plan, log, fingerprint, &self.rules);
        missing.into_iter().for_each(|player| game.turns.retire(player));
        self.game = Some(game);
        self.send_lobby();
    }

    /// For everyone at the start, and later for whoever rejoins or comes to observe.
    fn begin_for_newcomers(&mut self) {
        let Some(game) = &self.game else { return };
        for (&id, person) in &mut self.people {
            let Some(connection) = person.connection.as_mut().filter(|it| !it.has_begun) else { continue };
            let is_matched = self.lobby.member(id).is_some_and(|member| member.standing == Standing::Matched);
            if is_matched && connection.loaded.is_some() {
                connection.has_begun = true;
                let (plan, turns, speed) = (game.plan.clone(), game.turns.log.len(), game.turns.speed());
                let live_from = person.live_from.max(person.played.unwrap_or(0));
                let begin = Begin { plan, player: person.player, turns, live_from, speed };
                connection.link.send(&News::Begin(Box::new(begin)));
                connection.link.send(&News::Status(game.status.clone()));
            }
        }
    }

    /// Whether there is more to send.
    pub(super) fn send_map(&mut self) -> bool {
        let (bytes, mut has_more) = (&self.parcel.bytes, false);
        for connection in self.people.values_mut().filter_map(|person| person.connection.as_mut()) {
            let Some(sent) = &mut connection.map_sent else { continue };
            while *sent < bytes.len() && connection.link.has_room() {
                let part = &bytes[*sent..bytes.len().min(*sent + limits::BATCH_BYTES / 4)];
                connection.link.send(&News::MapPart(ByteBuf::from(part)));
                *sent += part.len();
            }
            has_more |= *sent < bytes.len();
        }
        has_more
    }
}
