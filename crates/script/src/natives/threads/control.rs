//! Starting threads, sleeping and asserting.

use crate::Finding;
use crate::natives::prelude::*;
use crate::threads::Interrupt;

fn sleep(env: &mut Env, span: Time) {
    env.scripts.interrupt = Some(Interrupt::Sleep(span));
}

fn execute_func(env: &mut Env, name: Text) {
    let (program, name) = (env.scripts.program(), String::from_utf8_lossy(env.scripts.bytes(name.0)));
    match program.function(&name) {
        Some(function) if program.function_info(function).parameters.is_empty() => env.run(function),
        Some(_) => env.fail(format!("ExecuteFunc cannot run {name}, which takes arguments")),
        None => env.warn(format!("ExecuteFunc found no function named \"{name}\"")),
    }
}

impl Env<'_> {
    fn finding_here(&self, kind: &'static str, message: String) -> Finding {
        let stack = self.scripts.running.last().map(|&thread| self.scripts.vm.stack(thread));
        Finding::new(kind, message, stack.unwrap_or_default())
    }

    /// Reports a mistake that the thread survives.
    pub(crate) fn warn(&mut self, message: String) {
        self.finding_here("bad-call", message).add_to(&mut self.scripts.report.faults);
    }
}

fn assert(env: &mut Env, holds: bool, message: Text) {
    if !holds {
        let finding = env.finding_here("assertion", env.scripts.readable(message.0));
        finding.add_to(&mut env.scripts.report.failed_assertions);
    }
}

natives! {
    pure {
        Assert => assert,
    }
    shared {
        ExecuteFunc => execute_func,
        TriggerSleepAction => sleep,
    }
}
