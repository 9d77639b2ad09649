//! Compares two clients' logs of one step.

use muster_script::observe::Call;

/// The index from which the logs differ, other than in the order of calls whose order does not matter.
pub(crate) fn first_difference(ours: &[Call], theirs: &[Call]) -> Option<usize> {
    let mut start = 0;
    // Zero whenever both have made the same calls since `start`, in whatever order.
    let mut balance = 0u64;
    for (index, (our, their)) in ours.iter().zip(theirs).enumerate() {
        balance = balance.wrapping_add(scattered(our.digest)).wrapping_sub(scattered(their.digest));
        if balance == 0 {
            if index > start && canonical(&ours[start..=index]) != canonical(&theirs[start..=index]) {
                return Some(start);
            }
            start = index + 1;
        }
    }
    (start < ours.len().max(theirs.len())).then_some(start)
}

/// Digests are nearly linear in the last argument, so their plain sums would often agree by chance.
fn scattered(digest: u64) -> u64 {
    (digest ^ digest >> 31).wrapping_mul(digest | 1)
}

/// The calls whose order matters, in order, and then the rest by what they change.
fn canonical(calls: &[Call]) -> Vec<u64> {
    let mut sorted: Vec<_> = calls.iter().collect();
    sorted.sort_by_key(|call| call.subject);
    sorted.into_iter().map(|call| call.digest).collect()
}
