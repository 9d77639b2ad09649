//! Compares the hashes that peers report.

use std::collections::BTreeMap;

use crate::lobby::MemberId;
use crate::log::{Log, time_of};
use crate::protocol::{Desync, Digest};

struct Report {
    member: MemberId,
    name: String,
    hash: Digest,
    /// An observer's cannot stop the game.
    counts: bool,
}

/// By turn.
#[derive(Default)]
pub(super) struct Checks(BTreeMap<u32, Vec<Report>>);

pub(super) enum Finding {
    /// Players differ.
    Split,
    /// These observers differ from the players, if any do.
    Strays(Vec<MemberId>),
}

fn agreed(reports: &[Report]) -> Result<Option<Digest>, ()> {
    let mut counted = reports.iter().filter(|report| report.counts).map(|report| report.hash);
    let first = counted.next();
    if counted.all(|hash| Some(hash) == first) { Ok(first) } else { Err(()) }
}

impl Checks {
    pub fn add(&mut self, turn: u32, member: MemberId, name: &str, counts: bool, hash: Digest) -> Finding {
        let reports = self.0.entry(turn).or_default();
        if reports.iter().all(|report| report.member != member) {
            reports.push(Report { member, name: name.to_owned(), hash, counts });
        }
        let Ok(agreed) = agreed(reports) else { return Finding::Split };
        let strays = reports.iter().filter(|report| agreed.is_some_and(|hash| hash != report.hash));
        Finding::Strays(strays.map(|report| report.member).collect())
    }

    pub fn first_split(&self) -> Option<u32> {
        self.0.iter().find(|(_, reports)| agreed(reports).is_err()).map(|(&turn, _)| turn)
    }

    pub fn describe(&self, turn: u32, log: &Log) -> Desync {
        let mut sides: Vec<(Digest, Vec<String>)> = Vec::new();
        let mut reports: Vec<_> = self.0.get(&turn).into_iter().flatten().collect();
        reports.sort_by_key(|report| report.member);
        for report in reports {
            match sides.iter_mut().find(|(hash, _)| *hash == report.hash) {
                Some((_, names)) => names.push(report.name.clone()),
                None => sides.push((report.hash, vec![report.name.clone()])),
            }
        }
        let time = |turn: u32| time_of(log.steps_before(turn + 1));
        let agreed_at = self.0.range(..turn).next_back().map(|(&turn, _)| time(turn));
        Desync { agreed_at, differed_at: time(turn), sides }
    }
}
