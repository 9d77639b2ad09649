//! Compares two clients' logs of one step.

use std::collections::HashSet;

use muster_script::observe::{Call, StepLog};

/// A call's subject and digest.
type Effect = (Option<u64>, u64);

/// The index from which the logs differ, other than in the order of calls whose order does not matter, or in
/// values that are overwritten at once.
pub(crate) fn first_difference(ours: &[Call], theirs: &[Call]) -> Option<usize> {
    let alike = ours.iter().zip(theirs).take_while(|(our, their)| our.digest == their.digest).count();
    if alike == ours.len().max(theirs.len()) {
        return None;
    }
    // A call that both have made is not to blame, even if only one of them overwrites it.
    first_different_effect(&effects(ours), &effects(theirs)).map(|index| index.max(alike))
}

fn first_different_effect(ours: &[Effect], theirs: &[Effect]) -> Option<usize> {
    let mut start = 0;
    // Zero whenever both have made the same calls since `start`, in whatever order.
    let mut balance = 0u64;
    for (index, (our, their)) in ours.iter().zip(theirs).enumerate() {
        balance = balance.wrapping_add(scattered(our.1)).wrapping_sub(scattered(their.1));
        if balance == 0 {
            if index > start && canonical(&ours[start..=index]) != canonical(&theirs[start..=index]) {
                return Some(start);
            }
            start = index + 1;
        }
    }
    (start < ours.len().max(theirs.len())).then_some(start)
}

/// For logs that pass as equal though the outcomes differ: the first call that is not the same in both, by
/// preference on a thing that has come out differently.
pub(crate) fn decisive_reordering(ours: &StepLog, theirs: &StepLog) -> Option<usize> {
    let differing: HashSet<_> = ours.outcome.differing(&theirs.outcome).collect();
    let pairs = ours.calls.iter().zip(&theirs.calls).enumerate();
    let mut unequal = pairs.filter(|(_, (our, their))| our.digest != their.digest);
    let decisive = unequal.clone().find(|(_, (our, _))| differing.contains(&our.target));
    decisive.or_else(|| unequal.next()).map(|(index, _)| index)
}

/// A value does not count if it is set again before any call whose order matters, as when a sum is built up.
fn effects(calls: &[Call]) -> Vec<Effect> {
    let mut set_later = HashSet::new();
    let effect = |call: &Call| match call.subject {
        Some(subject) if call.overwrites && !set_later.insert(subject) => (call.subject, subject),
        Some(_) => (call.subject, call.digest),
        None => {
            set_later = HashSet::new();
            (None, call.digest)
        }
    };
    let mut effects: Vec<_> = calls.iter().rev().map(effect).collect();
    effects.reverse();
    effects
}

/// Digests are nearly linear in the last argument, so their plain sums would often agree by chance.
fn scattered(digest: u64) -> u64 {
    (digest ^ digest >> 31).wrapping_mul(digest | 1)
}

/// The calls whose order matters, in order, and then the rest by what they change.
fn canonical(effects: &[Effect]) -> Vec<Effect> {
    let mut sorted = effects.to_vec();
    sorted.sort_by_key(|&(subject, _)| subject);
    sorted
}
