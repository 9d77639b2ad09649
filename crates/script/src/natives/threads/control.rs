//! Starting threads, sleeping and asserting.

use crate::Finding;
use crate::natives::prelude::*;
use crate::threads::Interrupt;

fn sleep(env: &mut Env, span: Time) {
    env.scripts.interrupt = Some(Interrupt::Sleep(span));
}

fn execute_func(env: &mut Env, name: Text) {
    let name = String::from_utf8_lossy(env.scripts.bytes(name.0)).into_owned();
    let program = env.scripts.program();
    let takes_arguments = |id| env.scripts.lua.is_none() && !program.function_info(id).parameters.is_empty();
    if program.function(&name).is_some_and(takes_arguments) {
        return env.fail(format!("ExecuteFunc cannot run {name}, which takes arguments"));
    }
    match env.scripts.function(&name) {
        Some(function) => env.run(function),
        None => env.warn(format!("ExecuteFunc found no function named \"{name}\"")),
    }
}

impl Env<'_> {
    fn finding_here(&self, kind: &'static str, message: String) -> Finding {
        Finding::new(kind, message, self.scripts.stack())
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
