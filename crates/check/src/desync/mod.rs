//! Finds the call behind a difference between clients, and the reasons for it.

mod align;
mod blame;
mod logs;
mod wording;

use std::collections::HashMap;

use muster_game::internal;
use muster_script::observe::{Muted, Origin, Site, Source};

use self::align::{Aligner, Culprit};
use self::blame::Step;
pub(crate) use self::logs::{decisive_reordering, first_difference};
pub(crate) use self::wording::blame_aspect;
use crate::clients::{Clients, Difference, Member};
use crate::finding::Finding;
use crate::sources::Sources;
use crate::wrappers::without_hooks;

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
    /// Whether that call's answer was stored or returned, and so may decide other things too.
    pub may_have_siblings: bool,
    /// The branch that only some clients took to the call at fault.
    pub branch: Option<Site>,
    /// Without these calls, this desync does not arise.
    pub calls: Vec<Muted>,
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
        let branch = chain.first().filter(|link| link.step == Step::Branch).map(|link| link.site);
        let guilty = (0..2).filter_map(|side| Some((side, culprit.calls[side]?)));
        let mut calls = Vec::new();
        for (side, index) in guilty.chain(self.aligner.accomplices) {
            let call = muted(members[side], index, branch).filter(|call| !calls.contains(call));
            calls.extend(call);
        }
        let is_elsewhere = |site: Site| source.is_some_and(|source| source.site != site);
        let may_have_siblings = source.is_some()
            && (branch.is_none()
                || chain.iter().any(|link| link.step == Step::Store || is_elsewhere(link.site)));
        let finding = wording::finding(members, culprit.calls, &chain, source, sources);
        Desync { finding, source, may_have_siblings, branch, calls }
    }
}

/// Names a call by its stack up to the guilty branch, or else up to the map's own line.
fn muted(member: &Member, index: usize, branch: Option<Site>) -> Option<Muted> {
    let (scripts, call) = (internal::scripts(&member.game), member.log.calls.get(index)?);
    let sites = scripts.sites_of(call.stack);
    let last = match branch {
        Some(branch) => sites.iter().position(|site| site.function == branch.function),
        None => without_hooks(scripts.frames_of(call.stack), call.native)
            .iter()
            .position(|it| it.origin == Origin::User),
    };
    Some(Muted { native: call.native, innermost: last.map_or(sites, |last| &sites[..=last]).to_vec() })
}
