//! The time between hosting or joining and the game.

use std::time::{Duration, Instant};

use egui::Context;
use muster_net::{Host, Peer, Phase};
use muster_render::Scene;
use muster_ui::LobbyPage;

use crate::Session;
use crate::backdrop::Backdrop;

pub struct Gathering {
    peer: Peer,
    page: LobbyPage,
    backdrop: Backdrop,
    /// Starting holds up the window, so a frame must first have said why.
    has_shown_loading: bool,
    pub shown_at: Instant,
}

pub enum Next {
    Stay,
    /// With what went wrong, if anything did.
    Leave(Option<String>),
    Start,
}

impl Gathering {
    pub fn new(peer: Peer, host: Option<&Host>) -> Self {
        let page = LobbyPage::new(host.map(Host::addresses).unwrap_or_default());
        Self { peer, page, backdrop: Backdrop::default(), has_shown_loading: false, shown_at: Instant::now() }
    }

    pub fn peer(&self) -> &Peer {
        &self.peer
    }

    /// For a window that gets no frames too.
    pub fn listen(&mut self) -> Phase {
        self.peer.poll(Duration::ZERO);
        self.peer.phase()
    }

    pub fn show(&mut self, ctx: &Context, scene: &mut Scene) -> Next {
        self.shown_at = Instant::now();
        self.backdrop.draw(ctx, scene);
        match self.listen() {
            Phase::Ended => Next::Leave(Some(self.peer.conclude(None).text)),
            Phase::Starting => {
                crate::app::show_loading(ctx);
                if std::mem::replace(&mut self.has_shown_loading, true) { Next::Start } else { Next::Stay }
            }
            _ if self.page.show(ctx, &mut self.peer) => Next::Leave(None),
            _ => Next::Stay,
        }
    }

    pub fn start(mut self) -> Result<Session, muster_net::Error> {
        Ok(Session::together(self.peer.start_game()?, self.peer))
    }
}
