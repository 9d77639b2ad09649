//! Going into a lobby, and from there into a game with peers.

use muster_net::{Guest, Host, Hosting, Peer, Phase};

use super::{App, Screen};
use crate::gathering::Gathering;

impl App {
    /// In a lobby, or in a game with peers.
    pub fn peer(&self) -> Option<&Peer> {
        match &self.screen {
            Screen::Lobby(gathering) => Some(gathering.peer()),
            _ => self.session()?.peer(),
        }
    }

    /// Call it between frames: a hidden window gets none, and the other players must not wait for it.
    pub fn keep_up(&mut self) {
        const IDLE: std::time::Duration = std::time::Duration::from_secs(2);
        match &mut self.screen {
            Screen::Game(session) => session.keep_up(),
            Screen::Lobby(gathering) if gathering.shown_at.elapsed() > IDLE => {
                let is_starting = gathering.listen() == Phase::Starting;
                is_starting.then(|| self.start_together());
            }
            _ => {}
        }
    }

    pub(super) fn host_game(&mut self, hosting: Hosting, guest: Guest) {
        // An earlier game may still have the port.
        self.host = None;
        match Host::open(hosting, guest) {
            Ok((host, peer)) => self.gather(peer, Some(host)),
            Err(error) => self.fail(&error),
        }
    }

    pub(super) fn gather(&mut self, peer: Peer, host: Option<Host>) {
        self.go_to(Screen::Lobby(Box::new(Gathering::new(peer, host.as_ref()))));
        self.host = host.or(self.host.take());
    }

    pub(super) fn leave_lobby(&mut self, problem: Option<String>) {
        match problem {
            Some(problem) => self.fail(&problem),
            None => self.go_to(Screen::Menu(Box::default())),
        }
    }

    pub(super) fn start_together(&mut self) {
        let Screen::Lobby(gathering) = std::mem::replace(&mut self.screen, Screen::Menu(Box::default()))
        else {
            return;
        };
        self.restart = None;
        self.menu.go_to_front();
        match gathering.start() {
            Ok(session) => self.go_to(Screen::Game(Box::new(session))),
            Err(error) => self.fail(&error),
        }
    }
}

impl Drop for App {
    /// The host stops first, so that its own player stays in the saves that everyone then writes.
    fn drop(&mut self) {
        let plays_at_own_host = self.peer().is_some_and(Peer::is_host);
        self.host = None;
        if let Some(session) = self.session_mut().filter(|_| plays_at_own_host && !std::thread::panicking()) {
            session.wind_up();
        }
    }
}
