//! What functions, triggers and threads cost, in the operations that the op limit counts.

use std::collections::BTreeMap;

use super::moments::{Deed, Standpoint};
use crate::threads::Thread;
use crate::values::Raw;
use crate::{Env, Scripts};

#[derive(Clone, Copy, Debug, Default)]
pub struct FunctionCost {
    pub calls: u64,
    /// Without those of the functions that it calls.
    pub ops: u64,
}

/// A run lasts from a thread's start or waking to its end or next sleep.
#[derive(Clone, Copy, Debug, Default)]
pub struct ThreadCost {
    pub runs: u64,
    pub ops: u64,
    pub most_ops_in_a_run: u64,
}

/// By function.
#[derive(Clone, Debug, Default)]
pub struct Costs {
    pub total: u64,
    pub functions: BTreeMap<u32, FunctionCost>,
    /// Under the function that each thread starts with.
    pub threads: BTreeMap<u32, ThreadCost>,
    /// The same for conditions, actions and timers, with the filters and callbacks that they run.
    pub triggers: BTreeMap<u32, ThreadCost>,
}

pub(super) struct Running {
    entry: Standpoint,
    trigger: Raw,
    /// Whether its cost is a part of the outer thread's trigger.
    pub is_callback: bool,
    ops_at_start: u64,
    nested_ops: u64,
    callback_ops: u64,
}

impl ThreadCost {
    fn add_run(&mut self, ops: u64) {
        (self.runs, self.ops) = (self.runs + 1, self.ops + ops);
        self.most_ops_in_a_run = self.most_ops_in_a_run.max(ops);
    }
}

impl Scripts {
    pub fn costs(&mut self) -> Costs {
        self.gather_counts();
        self.observer().map(|observer| observer.costs.clone()).unwrap_or_default()
    }

    /// [`Costs::total`], cheaply.
    pub fn total_cost(&self) -> u64 {
        self.observer().map_or(0, |observer| observer.costs.total)
    }
}

impl Env<'_> {
    /// The thread is about to start or wake.
    #[cold]
    pub(crate) fn observe_start(&mut self, thread: Thread) {
        self.with_observer(|env, observer| {
            observer.catch_up(env.scripts);
            let entry = env.scripts.standpoints(thread).last().unwrap_or_default();
            let trigger = env.scripts.context.trigger;
            let is_callback = observer.running.last().is_some_and(|outer| outer.trigger == trigger);
            let ops_at_start = env.scripts.ops_run();
            let running =
                Running { entry, trigger, is_callback, ops_at_start, nested_ops: 0, callback_ops: 0 };
            observer.running.push(running);
            observer.note(entry, Deed::Start);
        });
    }

    /// The innermost thread has ended, died or gone to sleep.
    #[cold]
    pub(crate) fn observe_stop(&mut self) {
        self.with_observer(|env, observer| {
            observer.catch_up(env.scripts);
            let Some(entry) = observer.running.last().map(|run| run.entry) else { return };
            observer.note(entry, Deed::Stop);
            let Some(run) = observer.running.pop() else { return };
            let all_ops = env.scripts.ops_run().saturating_sub(run.ops_at_start);
            let own_ops = all_ops.saturating_sub(run.nested_ops);
            let costs = &mut observer.costs;
            costs.total += own_ops;
            costs.threads.entry(entry.site.function).or_default().add_run(own_ops);
            if !run.is_callback {
                costs.triggers.entry(entry.site.function).or_default().add_run(own_ops + run.callback_ops);
            }
            if let Some(outer) = observer.running.last_mut() {
                outer.nested_ops += all_ops;
                outer.callback_ops += if run.is_callback { own_ops + run.callback_ops } else { 0 };
            }
        });
    }
}
