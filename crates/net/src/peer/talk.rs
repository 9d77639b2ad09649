//! What a peer does about each message, and about a lost connection.

use std::time::{Duration, Instant};

use super::Peer;
use super::dial::{Signal, dial};
use super::ending::Cause;
use super::play::Play;
use crate::protocol::{self, Begin, Greeting, Hello, Line, News, Offer, Proof, Request, Status, Ticket};
use crate::store::KeptTicket;
use crate::wire::Fault;
use crate::{Error, text};

const RETRY_DELAY: Duration = Duration::from_millis(400);
/// A host with too many visitors closes some connections, so a first attempt may fail by chance.
const FIRST_ATTEMPTS: u32 = 4;
const MOST_LINES: usize = 256;

impl Peer {
    pub(super) fn hear(&mut self, signal: Signal) -> Result<(), Error> {
        match signal {
            Signal::Connected(link) => self.link = Some(link),
            Signal::Failed(Fault::Cut(cause)) => self.redial(&cause)?,
            Signal::Failed(_) if self.hosting.is_none() => return Err(self.blame("is not a Muster host")),
            Signal::Failed(fault) => return Err(self.blame(format_args!("the host sent {fault}"))),
            Signal::News(News::Greeting(greeting)) => self.introduce(&greeting)?,
            Signal::News(News::Welcome { ticket, map }) => self.enter(ticket, &map)?,
            Signal::News(News::Ping(_)) => {}
            Signal::News(News::Lobby(lobby)) => self.lobby = Some(*lobby),
            Signal::News(News::MapPart(part)) => self.supply.receive(&part, &self.guest.address)?,
            Signal::News(News::Line(line)) if self.lines.len() < MOST_LINES => {
                self.lines.push(Line { text: text::chat(&line.text), ..line });
            }
            Signal::News(News::Line(_)) => {}
            Signal::News(News::Begin(begin)) => self.follow(*begin)?,
            Signal::News(News::Turns(first, turns)) => {
                let taken = self.play.as_mut().and_then(|play| play.receive(first, turns));
                taken.ok_or_else(|| self.blame("the host sent turns out of order"))?;
            }
            Signal::News(News::Status(status)) => self.status = status,
            Signal::News(News::End(ending)) => self.stop(Cause::Told(ending)),
        }
        Ok(())
    }

    fn blame(&self, cause: impl std::fmt::Display) -> Error {
        Error::new(&self.guest.address, cause)
    }

    pub(super) fn stop(&mut self, cause: Cause) {
        self.link.take().into_iter().for_each(|link| link.cut());
        (self.cause, self.status, self.lost_at) = (Some(cause), Status::default(), None);
    }

    fn redial(&mut self, cause: &str) -> Result<(), Error> {
        (self.link, self.is_welcome, self.is_following) = (None, false, false);
        self.attempts += 1;
        let lost_at = *self.lost_at.get_or_insert_with(Instant::now);
        if self.lobby.is_none() && self.attempts >= FIRST_ATTEMPTS {
            return Err(self.blame(format_args!("cannot be reached: {cause}")));
        }
        if self.lobby.is_some() && lost_at.elapsed() >= self.guest.retries_for {
            return Err(self.blame(format_args!("the connection to the host is lost: {cause}")));
        }
        self.signals = dial(&self.guest.address, RETRY_DELAY);
        Ok(())
    }

    fn introduce(&mut self, greeting: &Greeting) -> Result<(), Error> {
        if (greeting.version, greeting.release.as_str()) != (protocol::VERSION, protocol::RELEASE) {
            return Err(self.blame(format_args!(
                "the host runs Muster {} (protocol {}) and you run {} (protocol {}); everyone needs the same one",
                text::name(&greeting.release),
                greeting.version,
                protocol::RELEASE,
                protocol::VERSION
            )));
        }
        match self.hosting.replace(greeting.hosting) {
            Some(known) if known != greeting.hosting => {
                return Err(self.blame("the host has started another game"));
            }
            None if self.ticket.is_none() => {
                (self.kept_ticket, self.ticket) = KeptTicket::find(&self.guest, &greeting.hosting).unzip();
            }
            _ => {}
        }
        let prove = |secret: &[u8]| Proof::new(secret, &greeting.challenge);
        let hello = Hello {
            name: text::name(&self.guest.name),
            observes: self.guest.observes,
            password: self.guest.password.as_ref().map(|password| prove(password.as_bytes())),
            ticket: self.ticket.as_ref().map(|ticket| (ticket.member, prove(&ticket.token.0))),
        };
        self.link.iter().for_each(|link| link.send(&Request::Hello(hello.clone())));
        Ok(())
    }

    fn enter(&mut self, ticket: Ticket, map: &Offer) -> Result<(), Error> {
        (self.is_welcome, self.lost_at) = (true, None);
        if let Some(hosting) = self.hosting.filter(|_| self.ticket.as_ref() != Some(&ticket)) {
            self.kept_ticket.take().into_iter().for_each(KeptTicket::discard);
            match KeptTicket::keep(&self.guest, &hosting, &ticket) {
                Ok(kept) => self.kept_ticket = Some(kept),
                Err(error) => self.lines.push(Line::notice(format!(
                    "{}: cannot be written: {error}. You could not rejoin after a crash.",
                    self.guest.home.rejoining().display()
                ))),
            }
        }
        self.ticket = Some(ticket);
        if let Some(from) = self.supply.seek(map, &self.guest)? {
            self.send(&Request::Fetch(from));
        }
        self.tell_loaded();
        Ok(())
    }

    pub(super) fn tell_loaded(&self) {
        if let Some(loaded) = &self.supply.loaded {
            self.send(&Request::Loaded {
                fingerprint: loaded.fingerprint.clone(),
                uses_stand_in: loaded.uses_stand_in,
            });
        }
    }

    fn follow(&mut self, begin: Begin) -> Result<(), Error> {
        let (Some(lobby), Some(_), Some(link)) = (&self.lobby, &self.supply.loaded, &self.link) else {
            return Err(self.blame("the host began the game too soon"));
        };
        let play =
            self.play.get_or_insert_with(|| Play::new(begin, lobby.rows_to_resume(), &self.guest.home));
        link.send(&Request::Follow(play.log.len()));
        play.last_hash.into_iter().for_each(|(turn, hash)| link.send(&Request::Hash(turn, hash)));
        play.outbox.rewind();
        (play.reported, self.is_following) = (None, true);
        Ok(())
    }
}
