//! One pass over a game, by all of its clients.

use std::time::Duration;

use crate::clients::{Clients, Difference, Plan};
use crate::players::Players;
use crate::profile::Timeline;
use crate::{CheckError, Settings};

pub(crate) struct Run<'a> {
    pub clients: Clients,
    pub players: Players<'a>,
    pub timeline: Timeline,
    pub length: Duration,
    /// Why the game cannot go on.
    pub stopped: Option<String>,
    /// When the leader next notes what it can reach. `None` if leaks do not matter in this pass.
    pub next_census: Option<Duration>,
}

/// In a whole run. Each traces all of the script's memory.
const CENSUSES: u32 = 12;

/// Called with the game time reached, which starts again with each pass.
pub(crate) type Progress<'a> = &'a (dyn Fn(Duration) + Sync);

impl<'a> Run<'a> {
    pub fn start(plan: &Plan, settings: &'a Settings) -> Result<Self, CheckError> {
        Ok(Self {
            clients: Clients::start(plan)?,
            players: Players::new(&settings.behaviour, settings.options.seed, &plan.avoided),
            timeline: Timeline::new(settings.length),
            length: settings.length,
            stopped: None,
            next_census: None,
        })
    }

    /// Plays to the end, or until clients differ. `watch` sees them before the first step and after each.
    pub fn play(
        &mut self,
        progress: Progress,
        watch: &mut dyn FnMut(&Clients, Option<Difference>),
    ) -> Result<Option<Difference>, CheckError> {
        loop {
            let difference = self.clients.difference();
            watch(&self.clients, difference);
            self.timeline.sample_if_due(self.clients.leader());
            progress(self.clients.time());
            if difference.is_some() || self.clients.time() >= self.length || self.clients.are_over() {
                return Ok(difference);
            }
            let now = self.clients.time();
            if let Some(next) = self.next_census.as_mut().filter(|next| **next <= now) {
                *next = now + self.length / CENSUSES;
                self.clients.leader().env().take_census();
            }
            let actions = self.players.act(&mut self.clients)?;
            if let Err(error) = self.clients.step(actions) {
                self.stopped = Some(error.to_string());
                return Ok(None);
            }
        }
    }
}
