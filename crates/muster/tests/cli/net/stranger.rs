//! A peer that speaks the protocol by hand, and need not keep to it.

use std::io::Write;
use std::net::TcpStream;

use muster_game::internal::lockstep;
use muster_game::{Inputs, Scenario};
use muster_net::lobby::Change;
use muster_net::protocol::{Ending, Fingerprint, Greeting, Hello, News, Request, Ticket};
use muster_net::{limits, wire};

use super::DEADLINE;
use crate::support::Folder;

pub struct Stranger {
    stream: TcpStream,
    pub greeting: Greeting,
}

pub fn hello(name: &str) -> Hello {
    Hello { name: name.into(), observes: false, password: None, ticket: None }
}

pub fn fingerprint(folder: &Folder, map: &str) -> Fingerprint {
    lockstep::fingerprint(&Scenario::load(&Inputs::from_paths([folder.path(map)])).unwrap()).unwrap()
}

fn read(stream: &mut TcpStream) -> Option<News> {
    wire::read(stream, limits::NEWS_BYTES).ok().map(|bytes| wire::decode_news(&bytes).unwrap())
}

impl Stranger {
    pub fn connect(address: &str) -> Self {
        let mut stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(DEADLINE)).unwrap();
        let Some(News::Greeting(greeting)) = read(&mut stream) else { panic!("no greeting") };
        Self { stream, greeting }
    }

    /// Takes a slot, and is ready.
    pub fn sit(address: &str, name: &str, fingerprint: Fingerprint) -> (Self, Ticket) {
        let mut stranger = Self::connect(address);
        stranger.send(&Request::Hello(hello(name)));
        let ticket =
            stranger.wait(|news| if let News::Welcome { ticket, .. } = news { Some(ticket) } else { None });
        stranger.send(&Request::Loaded { fingerprint, uses_stand_in: true });
        stranger.send(&Request::Change(Change::Ready(true)));
        (stranger, ticket.unwrap())
    }

    /// The host may have hung up.
    pub fn write(&mut self, bytes: &[u8]) {
        _ = self.stream.write_all(bytes);
    }

    pub fn send(&mut self, request: &Request) {
        self.write(&wire::frame(request));
    }

    /// `None` if the host hangs up first.
    pub fn wait<T>(&mut self, mut pick: impl FnMut(News) -> Option<T>) -> Option<T> {
        loop {
            match read(&mut self.stream)? {
                News::Ping(number) => self.send(&Request::Pong(number)),
                news => {
                    if let Some(picked) = pick(news) {
                        return Some(picked);
                    }
                }
            }
        }
    }

    pub fn await_begin(&mut self) {
        self.wait(|news| matches!(news, News::Begin(_)).then_some(())).unwrap();
    }

    /// Empty if the host hangs up without a word.
    pub fn refusal(&mut self) -> String {
        let reason = |news| if let News::End(Ending::Refused(reason)) = news { Some(reason) } else { None };
        self.wait(reason).unwrap_or_default()
    }
}
