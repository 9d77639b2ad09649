//! Watches a running game for `muster check` and for coverage. None of this is state, and none of it is saved.
//!
//! Only `probe` knows the script's language. The core calls in when a thread starts or stops running, and for
//! each native, and only while there is an [`Observer`].

mod calls;
mod catalogue;
mod census;
mod costs;
mod inputs;
mod moments;
mod numbering;
mod outcome;
mod probe;
mod stacks;
mod variation;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub use muster_jass::{Frame, Origin, Tracing};
pub use muster_lua::Aspect;
use muster_sim::{Controller, PlayerId};

pub use self::calls::{Call, StepLog};
pub use self::census::Birth;
pub use self::costs::{Costs, FunctionCost, ThreadCost};
pub use self::inputs::{ChatCommand, OpenButton, OpenFrame};
pub use self::moments::{Deed, Moment};
pub use self::numbering::Marks;
pub use self::outcome::Outcome;
pub use self::stacks::{Muted, Site, StackId};
pub use self::variation::{Guidance, Source};
use crate::{Env, Scripts};

/// One of several copies of a game that are compared.
#[derive(Clone, Default)]
pub struct Client {
    /// Which of the people in the lobby it belongs to. Client 0 leads, and sees every value unchanged.
    pub number: usize,
    /// Texts that the map itself supplies, which read the same in every language.
    pub own_texts: Arc<BTreeSet<Vec<u8>>>,
    /// Calls that answer as they did on the leading client, so that a known desync does not hide the next.
    pub silenced: Vec<Source>,
    /// The same for what differs between Lua VMs.
    pub steadied: Vec<Aspect>,
    /// Calls that no client makes, so that a known desync does not hide others with the same source.
    pub muted: Vec<Muted>,
}

#[derive(Default)]
pub struct Observer {
    /// `None` if the game is not compared with others.
    client: Option<Client>,
    tracing: Tracing,
    /// The index of a call in this step's log that is known to differ. Logged calls then carry their arguments
    /// as text, and a trace that is too long keeps what leads up to that call.
    pub focus: Option<usize>,
    /// Whether the scripts that run now are answering a player's action.
    pub is_answering_player: bool,
    seats: Vec<PlayerId>,
    catalogue: catalogue::Catalogue,
    stacks: stacks::Stacks,
    log: StepLog,
    births: census::Births,
    variation: variation::Variation,
    running: Vec<costs::Running>,
    costs: Costs,
    line_counts: BTreeMap<Site, u64>,
}

impl Observer {
    pub fn of_client(client: Client, tracing: Tracing) -> Self {
        Self { client: Some(client), tracing, ..Self::default() }
    }

    /// Counts lines, and changes nothing about the game.
    pub fn of_coverage() -> Self {
        Self { tracing: Tracing::Lines, ..Self::default() }
    }

    /// The players for whom there can be a client, in order.
    pub fn seats(&self) -> &[PlayerId] {
        &self.seats
    }
}

impl Scripts {
    pub fn observe(&mut self, observer: Box<Observer>) {
        self.trace(observer.tracing);
        observer.client.iter().for_each(|client| self.vary_language(client));
        self.observer = Some(observer);
    }

    /// Ends the observation, so that another copy of the game can carry it on.
    pub fn take_observer(&mut self) -> Option<Box<Observer>> {
        self.gather_counts();
        self.observer.take()
    }

    pub fn observer(&self) -> Option<&Observer> {
        self.observer.as_deref()
    }

    pub fn observer_mut(&mut self) -> Option<&mut Observer> {
        self.observer.as_deref_mut()
    }

    pub(crate) fn is_compared(&self) -> bool {
        self.observer().is_some_and(|observer| observer.client.is_some())
    }

    /// How often each line has run.
    pub fn line_counts(&mut self) -> BTreeMap<Site, u64> {
        self.gather_counts();
        self.observer().map(|observer| observer.line_counts.clone()).unwrap_or_default()
    }
}

impl Env<'_> {
    /// Lends out the observer. No script may run meanwhile.
    fn with_observer<T: Default>(&mut self, action: impl FnOnce(&mut Self, &mut Observer) -> T) -> T {
        let Some(mut observer) = self.scripts.observer.take() else { return T::default() };
        let result = action(self, &mut observer);
        self.scripts.observer = Some(observer);
        result
    }

    /// Makes an observed client's own player the local one. Call it whenever the lobby has changed.
    pub fn take_seat(&mut self) {
        self.with_observer(|env, observer| {
            let Some(client) = &observer.client else { return };
            let players = &env.world.players;
            let run_by =
                |controller| players.playable().filter(move |&id| players[id].controller == controller);
            observer.seats = run_by(Controller::User).collect();
            if observer.seats.is_empty() {
                observer.seats = run_by(Controller::Computer).collect();
            }
            if let Some(&seat) = observer.seats.get(client.number) {
                env.scripts.local_player = seat;
            }
        });
        self.number_residents();
    }
}
