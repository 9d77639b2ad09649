//! Where the leading client's script spent its operations.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use muster_script::Scripts;
use muster_script::observe::{Costs, Origin, ThreadCost};
use serde::Serialize;

use crate::clients::Member;
use crate::finding::Place;
use crate::modules::trigger_name;
use crate::sources::Sources;

const MOST_ROWS: usize = 25;
const MOST_SAMPLES: u32 = 120;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Profile {
    pub ops: u64,
    pub op_limit: Option<u64>,
    /// Each with its filters and callbacks, the dearest first. Timers count as triggers.
    pub triggers: Vec<Row>,
    /// Each without the functions that it calls, the dearest first.
    pub functions: Vec<Row>,
    /// By their longest run without a sleep, which is what the op limit counts.
    pub threads: Vec<Row>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Row {
    pub name: String,
    #[serde(flatten)]
    pub place: Place,
    pub runs: u64,
    pub ops: u64,
}

impl Profile {
    pub(crate) fn new(mut costs: Costs, op_limit: Option<u64>, scripts: &Scripts, sources: &Sources) -> Self {
        let row = |function: u32, runs, ops| {
            let place = Place::of(&scripts.declaration(function), sources);
            Row { name: place.function.clone(), place, runs, ops }
        };
        // A Lua game first defines the library, which is no cost of the map's.
        let is_definition = |function: u32| {
            let declared = scripts.declaration(function);
            declared.origin == Origin::Library && declared.function == "main chunk"
        };
        costs.total -=
            costs.threads.extract_if(.., |&id, _| is_definition(id)).map(|(_, cost)| cost.ops).sum::<u64>();
        costs.triggers.retain(|&id, _| !is_definition(id));
        costs.functions.retain(|&id, _| !is_definition(id));
        let mut triggers = BTreeMap::<String, Row>::new();
        for (&function, &ThreadCost { runs, ops, .. }) in &costs.triggers {
            let mut part = row(function, runs, ops);
            // An editor trigger's conditions and actions make one row.
            let editor_name = trigger_name(&part.name).map(str::to_owned);
            let key = editor_name.clone().unwrap_or_else(|| format!("#{function}"));
            part.name = editor_name.unwrap_or(part.name);
            let merge = |whole: &mut Row| (whole.runs, whole.ops) = (whole.runs.max(runs), whole.ops + ops);
            triggers.entry(key).and_modify(merge).or_insert(part);
        }
        Self {
            ops: costs.total,
            op_limit,
            triggers: dearest(triggers.into_values()),
            functions: dearest(costs.functions.iter().map(|(&id, cost)| row(id, cost.calls, cost.ops))),
            threads: dearest(
                costs.threads.iter().map(|(&id, cost)| row(id, cost.runs, cost.most_ops_in_a_run)),
            ),
        }
    }
}

fn dearest(rows: impl Iterator<Item = Row>) -> Vec<Row> {
    let mut rows: Vec<_> = rows.filter(|row| row.ops > 0).collect();
    rows.sort_by_key(|row| Reverse(row.ops));
    rows.truncate(MOST_ROWS);
    rows
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Sample {
    pub game_seconds: f64,
    pub handles: usize,
    /// Of the objects made until now, how many were unreachable at the end.
    pub lost_handles: usize,
    /// Since the sample before. The start is left out.
    pub ops_per_second: u64,
}

/// Samples of the leading client, at even intervals.
pub(crate) struct Timeline {
    pub samples: Vec<Sample>,
    interval: Duration,
    last: Option<(Duration, u64)>,
}

impl Timeline {
    pub fn new(length: Duration) -> Self {
        Self {
            samples: Vec::new(),
            interval: (length / MOST_SAMPLES).max(Duration::from_secs(1)),
            last: None,
        }
    }

    pub fn sample_if_due(&mut self, leader: &mut Member) {
        if self.last.is_none_or(|(time, _)| leader.game.time() - time >= self.interval) {
            self.sample(leader);
        }
    }

    pub fn sample(&mut self, leader: &mut Member) {
        let now = leader.game.time();
        let env = leader.env();
        let ops = env.scripts.total_cost();
        let ops_per_second = match self.last.replace((now, ops)) {
            Some((time, _)) if time == now => return,
            Some((time, before)) => ((ops - before) as f64 / (now - time).as_secs_f64()) as u64,
            None => 0,
        };
        let (game_seconds, handles) = (now.as_secs_f64(), env.live_handles());
        self.samples.push(Sample { game_seconds, handles, lost_handles: 0, ops_per_second });
    }

    pub fn add_losses(&mut self, mut birth_times: Vec<Duration>) {
        birth_times.sort_unstable();
        for sample in &mut self.samples {
            sample.lost_handles =
                birth_times.partition_point(|time| time.as_secs_f64() <= sample.game_seconds);
        }
    }
}
