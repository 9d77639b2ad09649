//! What a thread knows about why it runs: the answers to `GetTriggerUnit`, `GetEnumUnit` and their like.

use muster_sim::Point;
use serde::{Deserialize, Serialize};

use crate::Env;
use crate::collect::{Roots, Trace};
use crate::listeners::EventId;
use crate::values::{Raw, Text};

/// A nested thread starts with a copy of its parent's.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Context {
    pub event: Option<EventId>,
    pub trigger: Raw,
    /// The unit, or other widget, that the event is about.
    pub subject: Raw,
    /// The other party: a killer, an attacker, an order's target, an item.
    pub other: Raw,
    pub player: Raw,
    /// The timer, region or dialog that raised the event, the buyer in a sale, or a stack of items.
    pub source: Raw,
    /// An order id, a skill, or a watched state.
    pub number: i32,
    /// A skill's level, or the amount of damage.
    pub amount: f32,
    pub point: Point,
    pub text: Text,
    pub matched_text: Text,
    /// Between `TriggerSyncStart` and `TriggerSyncReady`.
    pub is_syncing: bool,
    /// Indexed by [`Member`].
    pub enumerated: [Raw; 4],
    pub filtered: [Raw; 4],
}

/// What is being enumerated or filtered.
#[derive(Clone, Copy)]
pub(crate) enum Member {
    Unit,
    Player,
    Destructable,
    Item,
}

impl Trace for Context {
    fn trace(&self, roots: &mut Roots) {
        let singles = [self.trigger, self.subject, self.other, self.player, self.source];
        singles.into_iter().chain(self.enumerated).chain(self.filtered).for_each(|raw| roots.raw(raw));
        roots.text(self.text);
        roots.text(self.matched_text);
    }
}

impl Env<'_> {
    pub(crate) fn within<T>(&mut self, context: Context, run: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.scripts.context, context);
        let result = run(self);
        self.scripts.context = outer;
        result
    }
}
