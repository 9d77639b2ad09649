//! Hosting a game. The work is done on threads, which last as long as the [`Host`].

mod checks;
mod door;
mod lag;
mod opening;
mod person;
mod relay;
mod room;
mod running;
mod turns;

use std::net::{SocketAddr, TcpListener};
use std::sync::mpsc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use muster_game::{Inputs, Options};

use self::opening::Opening;
use self::relay::{Event, Relay};
use crate::{Error, Guest, Peer, Phase, address};

/// What to host.
#[derive(Clone, Debug)]
pub struct Hosting {
    /// A map, or a multiplayer save in its place.
    pub inputs: Inputs,
    /// The seed and the limits, and the races and difficulties that the lobby starts with. With `computers`,
    /// they take the slots that are still open at the start.
    pub options: Options,
    pub listen: String,
    pub rules: Rules,
}

#[derive(Clone, Debug)]
pub struct Rules {
    pub password: Option<String>,
    pub is_dedicated: bool,
    /// Starts the game once this many players are ready.
    pub starts_with: Option<u8>,
    pub most_observers: u8,
    pub speed: Speed,
    /// Ends the game after this much game time.
    pub length: Option<Duration>,
    /// Has everyone save when that time is up.
    pub saves_at_end: Option<String>,
    /// How long the game waits for one player before it goes on without them. They can still catch up.
    pub patience: Duration,
    /// How long someone may stay away before they lose their place.
    pub drops_after: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Speed {
    /// Game time for each second.
    Times(f32),
    /// As fast as the slowest player.
    Most,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            password: None,
            is_dedicated: false,
            starts_with: None,
            most_observers: 8,
            speed: Speed::Times(1.0),
            length: None,
            saves_at_end: None,
            patience: Duration::from_secs(45),
            drops_after: Duration::from_secs(600),
        }
    }
}

/// Dropping it ends the game for everyone.
pub struct Host {
    listening: SocketAddr,
    events: mpsc::Sender<Event>,
    relay: Option<JoinHandle<()>>,
}

impl Host {
    /// Loads the map and listens. The peer is the host's own, whose address and data need not be filled in.
    pub fn open(hosting: Hosting, mut guest: Guest) -> Result<(Self, Peer), Error> {
        let Hosting { inputs, options, listen, rules } = hosting;
        let (opening, own) = Opening::prepare(&inputs, &options, &rules, &guest.home)?;
        let cannot_listen = |error| Error::new(&listen, format_args!("cannot be listened on: {error}"));
        let listener = TcpListener::bind(&address::resolve(&listen)?[..]).map_err(cannot_listen)?;
        let listening = listener.local_addr().map_err(cannot_listen)?;
        listener.set_nonblocking(true).map_err(cannot_listen)?;

        guest.address = address::own(listening).to_string();
        guest.observes |= rules.is_dedicated;
        let (events, inbox) = mpsc::channel();
        let (relay, ticket) = Relay::new(listener, opening, rules, &guest, events.clone())?;
        let relay = thread::Builder::new().name("net-host".into()).spawn(move || relay.run(&inbox));
        let host = Self { listening, events, relay: Some(relay.map_err(cannot_listen)?) };
        let mut peer = Peer::of_host(guest, ticket, own);
        // It must be in before anyone learns the address, or it would miss their coming.
        while peer.phase() == Phase::Connecting {
            peer.poll(Duration::from_millis(50));
        }
        if peer.phase() == Phase::Ended {
            return Err(Error(peer.conclude(None).text));
        }
        Ok((host, peer))
    }

    pub fn listening(&self) -> SocketAddr {
        self.listening
    }

    /// What friends should type.
    pub fn addresses(&self) -> Vec<SocketAddr> {
        address::for_friends(self.listening)
    }

    /// The game is over, and everyone has been told.
    pub fn is_finished(&self) -> bool {
        self.relay.as_ref().is_none_or(JoinHandle::is_finished)
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        _ = self.events.send(Event::Stop);
        _ = self.relay.take().map(JoinHandle::join);
    }
}
