//! The host's thread. It waits on nothing but its inbox, so no peer can hold it up.

use std::collections::BTreeMap;
use std::net::TcpListener;
use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};

use muster_game::Options;

use super::Rules;
use super::door::Door;
use super::opening::Opening;
use super::person::{ConnectionId, Person};
use super::running::Running;
use crate::lobby::{Lobby, MemberId};
use crate::log::Log;
use crate::parcel::Parcel;
use crate::protocol::{Audience, Ending, Line, News, Plan, Random, Request, Ticket};
use crate::wire::Fault;
use crate::{Error, Guest, text};

const LONGEST_NAP: Duration = Duration::from_millis(20);
/// While something large is going out.
const BUSY_NAP: Duration = Duration::from_millis(2);
const EVENTS_AT_ONCE: usize = 256;
/// How long the last messages get to go out.
const FAREWELL: Duration = Duration::from_secs(3);
const MOST_DROPPED: usize = 256;

pub(super) enum Event {
    Heard(ConnectionId, Result<Request, Fault>),
    Stop,
}

pub(super) struct Relay {
    pub door: Door,
    pub rules: Rules,
    pub options: Options,
    pub parcel: Parcel,
    pub lobby: Lobby,
    /// As it was last sent, and when.
    pub lobby_sent: (Lobby, Instant),
    pub people: BTreeMap<MemberId, Person>,
    /// Tokens that no longer open the door, and why not.
    pub dropped: BTreeMap<MemberId, (Random, String)>,
    pub enrolled: u32,
    /// The lobby has agreed on it, though the host has data.
    pub is_stand_in_chosen: bool,
    /// Since when the game would have started by itself, but for someone who is not ready.
    pub held_up_since: Option<Instant>,
    /// What the game will start from. A new one has no turns, and its setup is still to be decided.
    pub basis: Option<(Plan, Log)>,
    pub game: Option<Running>,
    /// What everyone is told once they have all the turns, and since when.
    pub ending: Option<(Ending, Instant)>,
    pub opened_at: Instant,
}

impl Relay {
    /// With the ticket of the host's own peer.
    pub fn new(
        listener: TcpListener,
        Opening { lobby, parcel, options, resumed }: Opening,
        rules: Rules,
        own: &Guest,
        events: Sender<Event>,
    ) -> Result<(Self, Ticket), Error> {
        let plan = Plan { game: Random::draw()?, setup: crate::protocol::Setup::of(&options) };
        let mut relay = Self {
            door: Door::new(listener, Random::draw()?, events),
            rules,
            options,
            parcel,
            lobby,
            lobby_sent: (Lobby::default(), Instant::now()),
            people: BTreeMap::new(),
            dropped: BTreeMap::new(),
            enrolled: 0,
            is_stand_in_chosen: false,
            held_up_since: None,
            basis: resumed.or_else(|| Some((plan.clone(), Log::new(&plan.game)))),
            game: None,
            ending: None,
            opened_at: Instant::now(),
        };
        let ticket = relay.enrol(&own.name, own.observes, true).map_err(Error)?;
        Ok((relay, ticket))
    }

    pub fn run(mut self, inbox: &Receiver<Event>) {
        let mut nap = Duration::ZERO;
        while !self.is_done() {
            for event in inbox.recv_timeout(nap).into_iter().chain(inbox.try_iter()).take(EVENTS_AT_ONCE) {
                match event {
                    Event::Heard(connection, request) => self.hear(connection, request),
                    Event::Stop => self.end(Ending::HostLeft),
                }
            }
            self.door.tend();
            self.tend_connections();
            self.tend_lobby();
            let until_turn = self.tend_game().unwrap_or(LONGEST_NAP);
            let is_busy = self.send_map() | self.send_turns();
            nap = until_turn.min(if is_busy { BUSY_NAP } else { LONGEST_NAP });
        }
    }

    pub fn end(&mut self, ending: Ending) {
        self.ending.get_or_insert((ending, Instant::now()));
    }

    /// Tells the ending to whoever has all the turns. They close their connections when they have read it.
    fn is_done(&mut self) -> bool {
        let Some((ending, since)) = &self.ending else { return false };
        let turns = self.game.as_ref().map_or(0, |game| game.turns.log.len());
        for connection in self.people.values_mut().filter_map(|person| person.connection.as_mut()) {
            let has_all = connection.turns_sent.map_or(!connection.has_begun, |sent| sent == turns);
            if has_all && !std::mem::replace(&mut connection.knows_ending, true) {
                connection.link.send(&News::End(ending.clone()));
            }
        }
        since.elapsed() > FAREWELL || self.people.values().all(|person| person.connection.is_none())
    }

    fn hear(&mut self, from: ConnectionId, request: Result<Request, Fault>) {
        let sender = self.people.iter_mut().find_map(|(&id, person)| {
            person.connection.as_mut().filter(|it| it.id == from)?.heard_at = Instant::now();
            Some(id)
        });
        match (sender, request) {
            (None, Ok(Request::Hello(hello))) => self.answer(from, &hello),
            (None, _) => self.door.turn_away(from),
            (Some(id), Err(Fault::Cut(_))) => self.lose(id),
            (Some(id), Err(fault)) => self.expel(id, &format!("for sending {fault}")),
            (Some(id), Ok(request)) => {
                if let Err(what) = self.serve(id, request) {
                    self.expel(id, &format!("for sending {what}"));
                }
            }
        }
    }

    /// An error says what no honest peer would have sent.
    fn serve(&mut self, id: MemberId, request: Request) -> Result<(), &'static str> {
        let Some(person) = self.people.get_mut(&id) else { return Ok(()) };
        let Some(connection) = &mut person.connection else { return Ok(()) };
        match request {
            Request::Hello(_) => return Err("a second hello"),
            Request::Pong(sent) => {
                person.note_round_trip(self.opened_at.elapsed().saturating_sub(Duration::from_micros(sent)));
            }
            Request::StillHere => {}
            Request::Fetch(from) => {
                let from = usize::try_from(from).ok().filter(|&from| from <= self.parcel.bytes.len());
                let from =
                    from.filter(|_| connection.map_sent.is_none()).ok_or("a bad request for the map")?;
                connection.map_sent = Some(from);
            }
            Request::Loaded { fingerprint, uses_stand_in } => {
                connection.loaded = Some((fingerprint, uses_stand_in))
            }
            Request::Change(change) if self.game.is_none() => self.change(id, change),
            // The game may have started while it was on its way.
            Request::Change(_) => {}
            Request::Say(text, audience) if person.chat.spend(1) => self.say(id, &text, audience),
            Request::Say(..) => person.send(&News::Line(Line::notice("You are typing too fast."))),
            Request::Leave => self.part(id, "has left", "you have left this game"),
            _ if !connection.has_begun => return Err("a move before the game"),
            request => return self.serve_game(id, request),
        }
        Ok(())
    }

    /// Observers see everything, so once the game runs they talk only among themselves.
    fn say(&self, id: MemberId, text: &str, audience: Audience) {
        let Some(sender) = self.people.get(&id) else { return };
        let audience = match (&self.game, sender.player) {
            (None, _) => Audience::All,
            (Some(_), None) => Audience::Observers,
            (Some(_), Some(_)) if audience == Audience::Observers => Audience::All,
            (Some(_), Some(_)) => audience,
        };
        let hears = |person: &&Person| match (audience, person.player) {
            (Audience::All, _) | (Audience::Observers, None) => true,
            (Audience::Allies(allies), Some(player)) => {
                Some(player) == sender.player || allies.unbounded_shr(player.into()) & 1 != 0
            }
            _ => false,
        };
        let (from, player) = (Some(sender.name.clone()), self.lobby.row_of(id).map(|row| row.player));
        let line = News::Line(Line { from, player, audience, text: text::chat(text) });
        self.people.values().filter(hears).for_each(|person| person.send(&line));
    }

    pub fn announce(&self, text: String) {
        self.broadcast(&News::Line(Line::notice(text)));
    }

    pub fn broadcast(&self, news: &News) {
        self.people.values().for_each(|person| person.send(news));
    }

    /// The connection has failed. In a game, the place is kept.
    pub fn lose(&mut self, id: MemberId) {
        let Some(person) = self.people.get_mut(&id) else { return };
        person.connection.take().into_iter().for_each(|connection| connection.link.cut());
        let name = person.name.clone();
        if self.ending.is_some() {
            return;
        }
        if self.game.is_some() {
            self.announce(format!("{name} has lost the connection."));
        } else if !person.is_host {
            self.part(id, "has left", "");
            self.dropped.remove(&id);
        }
    }

    /// `why` follows "was dropped".
    pub fn expel(&mut self, id: MemberId, why: &str) {
        let reason = format!("you were dropped {why}");
        self.people.get(&id).into_iter().for_each(|it| it.send(&News::End(Ending::Refused(reason.clone()))));
        self.part(id, &format!("was dropped {why}"), &reason);
    }

    /// For good. `news` is for the others, and `reason` for them if they come back.
    pub fn part(&mut self, id: MemberId, news: &str, reason: &str) {
        let Some(person) = self.people.remove(&id) else { return };
        self.lobby.remove(id);
        if self.dropped.len() >= MOST_DROPPED {
            self.dropped.pop_last();
        }
        self.dropped.insert(id, (person.token, reason.to_owned()));
        self.people.values_mut().for_each(|other| _ = other.votes_against.remove(&id));
        match (&mut self.game, person.player) {
            _ if self.ending.is_some() => return,
            (Some(game), Some(player)) => game.turns.retire(player),
            (None, _) if person.is_host => self.end(Ending::HostLeft),
            _ => {}
        }
        self.announce(format!("{} {news}.", person.name));
    }
}
