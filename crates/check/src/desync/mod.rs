//! Finds the call behind a difference between clients, and the reasons for it.

mod align;
mod blame;
mod logs;
mod wording;

use std::collections::HashMap;

use muster_game::internal;
use muster_script::observe::{Origin, Site, Source};

use self::align::{Aligner, Culprit};
use self::blame::Step;
pub(crate) use self::logs::first_difference;
pub(crate) use self::wording::blame_aspect;
use crate::clients::{Clients, Difference};
use crate::finding::Finding;
use crate::sources::Sources;

/// Follows a second run, in which the leader and the client that differed are traced.
pub(crate) struct Inquiry {
    client: usize,
    aligner: Aligner,
    culprit: Option<Culprit>,
    /// By function.
    is_own: HashMap<u32, bool>,
}

pub(crate) struct Desync {
    pub finding: Finding,
    /// The call that it all comes from.
    pub source: Option<Source>,
}

impl Inquiry {
    pub fn new(known: Difference) -> Self {
        Self { client: known.client, aligner: Aligner::default(), culprit: None, is_own: HashMap::new() }
    }

    /// Call it after the start and after each step.
    pub fn follow(&mut self, clients: &Clients, difference: Option<Difference>) {
        let Some(other) = clients.members.get(self.client) else { return };
        let leader = &clients.members[0];
        let scripts = internal::scripts(&leader.game);
        let mut is_own = |site: Site| {
            *self.is_own.entry(site.function).or_insert_with(|| scripts.frame_at(site).origin == Origin::User)
        };
        let target = difference.filter(|it| it.client == self.client).and_then(|it| it.call);
        let traces = [&leader.log.moments[..], &other.log.moments];
        let is_beheaded = leader.log.is_beheaded || other.log.is_beheaded;
        let traces = if is_beheaded { align::from_common_call(traces) } else { traces };
        self.culprit = self.aligner.walk(traces, clients.time(), target, &mut is_own);
    }

    /// `clients` must still be at the step in which they differed.
    pub fn conclude(self, clients: &Clients, difference: Difference, sources: &Sources) -> Desync {
        let members = [0, difference.client].map(|number| &clients.members[number]);
        // Without a trace, the logs alone say which calls came first.
        let made = members.map(|member| difference.call.filter(|&index| index < member.log.calls.len()));
        let culprit = self.culprit.unwrap_or(Culprit { calls: made, blame: None });
        let chain = self.aligner.blames.chain(culprit.blame);
        let source = chain.iter().find_map(|link| match link.step {
            Step::Source(source) => Some(source),
            _ => None,
        });
        Desync { finding: wording::finding(members, culprit.calls, &chain, source, sources), source }
    }
}
