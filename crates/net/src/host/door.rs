//! Lets people in, and keeps strangers from taking up room.

use std::collections::BTreeMap;
use std::io;
use std::net::{IpAddr, TcpListener, TcpStream};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Instant;

use super::person::{Connection, ConnectionId, Person};
use super::relay::{Event, Relay};
use crate::allowance::Allowance;
use crate::link::{Link, Reader};
use crate::lobby::{Member, MemberId, Standing};
use crate::protocol::{self, Ending, Greeting, Hello, News, Random, Ticket};
use crate::wire::{self, Fault};
use crate::{limits, text};

/// Addresses whose wrong passwords are remembered.
const MOST_SUSPECTS: usize = 4096;

/// Has connected, and has not yet said who they are.
struct Visitor {
    connection: Connection,
    address: IpAddr,
    challenge: Random,
}

pub(super) struct Door {
    listener: TcpListener,
    events: Sender<Event>,
    hosting: Random,
    visitors: Vec<Visitor>,
    arrivals: Allowance,
    opened: u64,
    wrong_passwords: BTreeMap<IpAddr, Allowance>,
}

impl Door {
    pub fn new(listener: TcpListener, hosting: Random, events: Sender<Event>) -> Self {
        let arrivals = Allowance::new(limits::CONNECTIONS_PER_SECOND as f64, limits::CONNECTIONS_PER_SECOND);
        Self {
            listener,
            events,
            hosting,
            visitors: Vec::new(),
            arrivals,
            opened: 0,
            wrong_passwords: BTreeMap::new(),
        }
    }

    pub fn tend(&mut self) {
        let overdue = self.visitors.extract_if(.., |it| it.connection.heard_at.elapsed() > limits::SILENCE);
        overdue.for_each(|visitor| visitor.connection.link.cut());
        while self.arrivals.has(1)
            && let Ok((stream, address)) = self.listener.accept()
        {
            self.arrivals.spend(1);
            // One that fails is closed, and its peer tries again.
            _ = self.greet(stream, address.ip());
        }
    }

    fn greet(&mut self, stream: TcpStream, address: IpAddr) -> io::Result<()> {
        if self.visitors.len() >= limits::PENDING_CONNECTIONS {
            self.make_room();
        }
        let ((link, reader), challenge) = (Link::open(stream)?, Random::draw().map_err(io::Error::other)?);
        self.opened += 1;
        let (id, events) = (ConnectionId(self.opened), self.events.clone());
        thread::Builder::new().name("net-read".into()).spawn(move || listen(id, reader, &events))?;
        let (version, release) = (protocol::VERSION, protocol::RELEASE.into());
        link.send(&News::Greeting(Greeting { version, release, hosting: self.hosting, challenge }));
        self.visitors.push(Visitor { connection: Connection::new(id, link), address, challenge });
        Ok(())
    }

    /// Turning newcomers away instead would let idle connections lock out a player who is rejoining.
    fn make_room(&mut self) {
        let crowd =
            |visitor: &Visitor| self.visitors.iter().filter(|it| it.address == visitor.address).count();
        let oldest_of_most = self.visitors.iter().enumerate().rev().max_by_key(|(_, visitor)| crowd(visitor));
        if let Some((place, _)) = oldest_of_most {
            self.visitors.remove(place).connection.link.cut();
        }
    }

    fn take(&mut self, id: ConnectionId) -> Option<Visitor> {
        self.visitors.extract_if(.., |visitor| visitor.connection.id == id).next()
    }

    pub fn turn_away(&mut self, id: ConnectionId) {
        self.take(id).into_iter().for_each(|visitor| visitor.connection.link.cut());
    }

    fn check_password(
        &mut self,
        visitor: &Visitor,
        hello: &Hello,
        password: &str,
    ) -> Result<(), &'static str> {
        let proof = hello.password.as_ref().ok_or("the game needs a password")?;
        self.wrong_passwords.retain(|_, tries| !tries.has(limits::WRONG_PASSWORDS));
        let is_crowded = self.wrong_passwords.len() >= MOST_SUSPECTS;
        let tries = self.wrong_passwords.entry(visitor.address).or_insert_with(|| {
            Allowance::new(1.0 / limits::PASSWORD_WAIT.as_secs_f64(), limits::WRONG_PASSWORDS)
        });
        if is_crowded || !tries.has(1) {
            return Err("too many wrong passwords have been tried; wait a little");
        }
        if proof.shows(password.as_bytes(), &visitor.challenge) {
            return Ok(());
        }
        tries.spend(1);
        Err("the password is wrong")
    }
}

/// Passes on what one connection says, until it fails or breaks a limit.
fn listen(id: ConnectionId, mut reader: Reader, events: &Sender<Event>) {
    let mut allowance = Allowance::new(limits::BYTES_PER_SECOND as f64, limits::BURST_BYTES);
    let mut limit = limits::HELLO_BYTES;
    loop {
        let request = reader.read(limit).and_then(|bytes| {
            let cost = bytes.len().max(limits::LEAST_MESSAGE_COST);
            if allowance.spend(cost) { wire::decode_request(&bytes) } else { Err(Fault::TooFast) }
        });
        limit = limits::REQUEST_BYTES;
        let fault = request.as_ref().err().cloned();
        match (events.send(Event::Heard(id, request)), fault) {
            (Ok(()), None) => {}
            (_, Some(Fault::Cut(_))) => return,
            _ => return reader.drain(),
        }
    }
}

impl Relay {
    pub(super) fn answer(&mut self, id: ConnectionId, hello: &Hello) {
        let Some(visitor) = self.door.take(id) else { return };
        let member = match self.recognise(&visitor, hello) {
            Ok(member) => member,
            Err(reason) => return visitor.connection.link.send(&News::End(Ending::Refused(reason))),
        };
        let Some(person) = self.people.get_mut(&member) else { return };
        // The old connection may be dead without the host knowing it yet.
        person.connection.replace(visitor.connection).into_iter().for_each(|old| old.link.cut());
        person.send(&News::Welcome {
            ticket: Ticket { member, token: person.token },
            map: self.parcel.offer.clone(),
        });
        person.send(&News::Lobby(Box::new(self.lobby.clone())));
    }

    fn recognise(&mut self, visitor: &Visitor, hello: &Hello) -> Result<MemberId, String> {
        if let Some((id, proof)) = hello.ticket {
            let is_theirs = |token: &Random| proof.shows(&token.0, &visitor.challenge);
            if let Some(person) = self.people.get(&id).filter(|person| is_theirs(&person.token)) {
                if self.game.is_some() {
                    self.announce(format!("{} is back.", person.name));
                }
                return Ok(id);
            }
            if let Some((_, reason)) = self.dropped.get(&id).filter(|(token, _)| is_theirs(token)) {
                return Err(reason.clone());
            }
        }
        if let Some(password) = &self.rules.password {
            self.door.check_password(visitor, hello, password)?;
        }
        if self.game.is_some() && !hello.observes {
            return Err("the game has already started, so you can only join it as an observer".into());
        }
        self.enrol(&hello.name, hello.observes, false).map(|ticket| ticket.member)
    }

    pub(super) fn enrol(&mut self, name: &str, observes: bool, is_host: bool) -> Result<Ticket, String> {
        let (wanted, token) = (text::name(name), Random::draw().map_err(|error| error.to_string())?);
        let is_taken = |name: &String| self.people.values().any(|it| it.name.eq_ignore_ascii_case(name));
        let mut names =
            [wanted.clone()].into_iter().chain((2..).map(|number| format!("{wanted} ({number})")));
        let name = names.find(|name| !is_taken(name)).unwrap_or_default();
        let id = MemberId(self.enrolled);
        let member = Member {
            id,
            name: name.clone(),
            is_host,
            standing: Standing::Loading,
            is_ready: false,
            accepts_stand_in: false,
            ping_milliseconds: 0,
        };
        self.lobby.admit(member, observes)?;
        self.enrolled += 1;
        let role = if self.lobby.row_of(id).is_some() { "" } else { " to observe" };
        self.announce(format!("{name} has joined{role}."));
        let mut person = Person::new(name, is_host, token, self.rules.patience);
        person.live_from = self.game.as_ref().map_or(0, |game| game.turns.log.len());
        self.people.insert(id, person);
        Ok(Ticket { member: id, token })
    }

    /// Pings everyone, and gives up on connections that have gone quiet.
    pub(super) fn tend_connections(&mut self) {
        const PING_INTERVAL: std::time::Duration = std::time::Duration::from_millis(500);
        let (now, mut silent) = (Instant::now(), Vec::new());
        for (&id, person) in &mut self.people {
            let Some(connection) = &mut person.connection else { continue };
            if now - connection.heard_at > limits::SILENCE {
                silent.push(id);
            } else if connection.pinged_at.is_none_or(|at| now - at >= PING_INTERVAL) {
                connection.pinged_at = Some(now);
                connection.link.send(&News::Ping((now - self.opened_at).as_micros() as u64));
            }
        }
        silent.into_iter().for_each(|id| self.lose(id));
    }
}
