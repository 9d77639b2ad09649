//! Running script threads. Nothing borrows the VM while a native runs, so natives may nest more threads.

use muster_jass::{Fault, FaultKind, NativeId, Step, ThreadId, Word};
use muster_sim::Time;
use serde::{Deserialize, Serialize};

use crate::binding::{Answer, Arguments};
use crate::collect::{Roots, Trace, YOUNG_STRING_BYTES};
use crate::context::{Context, Member};
use crate::handles::Handle;
use crate::objects::{BoolExpr, Registration, Timer};
use crate::values::{Callback, Raw};
use crate::{Env, Finding, Scripts, Watched};

/// How deep triggers and callbacks may nest. Each level takes native stack.
pub const NESTING_LIMIT: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Thread {
    Jass(ThreadId),
    Lua(muster_lua::ThreadId),
}

/// How a native asks for its thread to stop.
pub(crate) enum Interrupt {
    Sleep(Time),
    Fault(String),
}

/// Something on the scripts' agenda.
#[derive(Serialize, Deserialize)]
pub(crate) enum Due {
    Timer(Handle<Timer>),
    TimerEvent(Handle<Registration>),
    /// A unit has passed a region's filter, and the trigger has still to run.
    Crossing {
        registration: Handle<Registration>,
        unit: Raw,
    },
    Wake(Box<Sleeper>),
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Sleeper {
    thread: Thread,
    context: Context,
    /// The trigger's remaining actions.
    then: Vec<Callback>,
    barrier: Option<crate::peers::Barrier>,
}

impl Trace for Due {
    fn trace(&self, roots: &mut Roots) {
        match self {
            Self::Timer(timer) => roots.handle(*timer),
            Self::TimerEvent(registration) => roots.handle(*registration),
            Self::Crossing { registration, unit } => {
                [registration.raw(), *unit].into_iter().for_each(|it| roots.raw(it))
            }
            Self::Wake(sleeper) => {
                sleeper.context.trace(roots);
                sleeper.then.iter().for_each(|&action| roots.callback(action));
            }
        }
    }
}

pub(crate) enum Ending {
    Returned(Word),
    Asleep(Time),
    Died,
}

impl Env<'_> {
    pub fn initialise_globals(&mut self) {
        if self.scripts.lua.is_some() {
            return self.run_lua_library();
        }
        for initialiser in self.scripts.program().initialisers().to_vec() {
            self.run(Callback(initialiser.to_word()));
        }
    }

    /// Starts a thread that may sleep, and returns when it ends or does.
    pub fn run(&mut self, function: Callback) {
        if self.scripts.running.is_empty() {
            self.scripts.refill_budget();
        }
        self.run_in_turn(&[function]);
    }

    /// As [`Env::run`], and [`Scripts::watched`](crate::Scripts::watched) tells how it ends.
    pub fn run_watched(&mut self, function: Callback) {
        self.scripts.refill_budget();
        self.scripts.watched_thread = match &mut self.scripts.lua {
            Some(lua) => Some(lua.spawn_watched(function)),
            None => self.spawn(function),
        };
        self.scripts.watched_thread.into_iter().for_each(|thread| _ = self.proceed(thread, &[]));
    }

    /// Runs each function on a thread of its own. One that sleeps holds up those after it.
    pub(crate) fn run_in_turn(&mut self, mut functions: &[Callback]) {
        while let [function, rest @ ..] = functions {
            let Some(thread) = self.spawn(*function) else { return };
            if let Ending::Asleep(_) = self.proceed(thread, rest) {
                return;
            }
            functions = rest;
        }
    }

    /// Runs a thread that may not sleep. `None` if it dies.
    pub(crate) fn call(&mut self, function: Callback) -> Option<Word> {
        let thread = self.spawn(function)?;
        self.finish(thread)
    }

    #[inline]
    pub(crate) fn finish(&mut self, thread: Thread) -> Option<Word> {
        match self.drive(thread) {
            Ending::Returned(word) => return Some(word),
            Ending::Asleep(_) => {
                _ = self.abort(thread, "waited in a condition, filter, timer or enumeration".into())
            }
            Ending::Died => {}
        }
        None
    }

    /// Whether `member` passes `filter`. With no filter, everything does.
    pub(crate) fn passes(
        &mut self,
        filter: Option<Handle<BoolExpr>>,
        kind: Member,
        member: impl Answer,
    ) -> bool {
        let Some(filter) = filter else { return true };
        let member = self.raw(member);
        let outer = std::mem::replace(&mut self.scripts.context.filtered[kind as usize], member);
        let passes = self.evaluate(filter);
        self.scripts.context.filtered[kind as usize] = outer;
        passes
    }

    /// Calls `callback` with `member` as the enumerated unit, player, destructable or item.
    pub(crate) fn visit(&mut self, callback: Callback, kind: Member, member: impl Answer) {
        let member = self.raw(member);
        let outer = std::mem::replace(&mut self.scripts.context.enumerated[kind as usize], member);
        self.call(callback);
        self.scripts.context.enumerated[kind as usize] = outer;
    }

    /// Past the nesting limit, it is the innermost running thread that ends.
    fn spawn(&mut self, function: Callback) -> Option<Thread> {
        if self.scripts.running.len() >= NESTING_LIMIT {
            self.fail(format!("triggers and callbacks nest more than {NESTING_LIMIT} deep"));
        }
        // A fault that is waiting for the running native to return must not strike a new thread instead.
        if self.scripts.interrupt.is_some() || self.scripts.report.exhausted.is_some() {
            return None;
        }
        let Scripts { lua, vm, .. } = self.scripts;
        Some(match lua {
            Some(lua) => lua.spawn(function),
            None => Thread::Jass(vm.spawn(vm.program().callback(function.0)?, &[])),
        })
    }

    /// Ends the calling thread with a fault, once the native returns.
    pub(crate) fn fail(&mut self, message: String) {
        if !self.scripts.running.is_empty() {
            self.scripts.interrupt = Some(Interrupt::Fault(message));
        }
    }

    fn proceed(&mut self, thread: Thread, then: &[Callback]) -> Ending {
        let ending = self.drive(thread);
        match ending {
            Ending::Asleep(span) => {
                let at = (self.scripts.now + span).max(self.world.now() + Time(1));
                let barrier = self.scripts.barrier.take();
                let sleeper = Sleeper { thread, context: self.scripts.context, then: then.to_vec(), barrier };
                self.scripts.agenda.add(Time::of_step(at.step_number()), Due::Wake(Box::new(sleeper)));
            }
            Ending::Returned(_) if self.scripts.watched_thread == Some(thread) => {
                self.scripts.watched_thread = None;
                // A Lua test reports its own end.
                if let Thread::Jass(_) = thread {
                    self.scripts.report.watched = Watched::Returned;
                }
            }
            Ending::Returned(_) | Ending::Died => {}
        }
        ending
    }

    fn drive(&mut self, thread: Thread) -> Ending {
        let is_observed = self.scripts.observer.is_some();
        if is_observed {
            self.observe_start(thread);
        }
        self.scripts.running.push(thread);
        let ending = match thread {
            Thread::Jass(thread) => self.drive_jass(thread, is_observed),
            Thread::Lua(thread) => self.drive_lua(thread),
        };
        self.scripts.running.pop();
        if is_observed {
            self.observe_stop();
        }
        ending
    }

    #[inline]
    fn drive_jass(&mut self, thread: ThreadId, is_observed: bool) -> Ending {
        let mut most_young_bytes = usize::MAX;
        if self.scripts.running.len() == 1 {
            self.scripts.vm.strings_mut().age();
            most_young_bytes = YOUNG_STRING_BYTES;
        }
        loop {
            match self.scripts.vm.resume(thread) {
                Step::Native(id) => {
                    let first = |env: &Self| env.scripts.vm.args(thread).first().copied().unwrap_or(0);
                    let result =
                        self.with_toll(id.0, first, |env| match env.scripts.bindings.get(id.0 as usize) {
                            Some(&Some(native)) if is_observed => {
                                let call = |env: &mut Self| (native.call)(env, Arguments::Thread(thread));
                                env.observe_native(native, Thread::Jass(thread), call)
                            }
                            Some(Some(native)) => (native.call)(env, Arguments::Thread(thread)),
                            _ => env.note_unmodelled(id),
                        });
                    self.scripts.vm.set_result(thread, result);
                }
                Step::Stored(global) => self.variable_changed(global),
                Step::Done(word) => return Ending::Returned(word),
                Step::Fault(fault) => return self.died(Thread::Jass(thread), *fault),
            }
            if let Some(ending) = self.take_interrupt(Thread::Jass(thread)) {
                return ending;
            }
            if self.scripts.vm.strings().young_bytes() > most_young_bytes {
                most_young_bytes = self.collect_young_strings();
            }
        }
    }

    /// Stops the thread if the native that it has just called asked for that.
    #[inline]
    pub(crate) fn take_interrupt(&mut self, thread: Thread) -> Option<Ending> {
        self.scripts.interrupt.as_ref()?;
        Some(match self.scripts.interrupt.take()? {
            Interrupt::Sleep(span) => Ending::Asleep(span),
            Interrupt::Fault(message) => self.abort(thread, message),
        })
    }

    #[cold]
    pub(crate) fn note_unmodelled(&mut self, id: NativeId) -> Word {
        let scripts = &mut *self.scripts;
        if let Some(native) = scripts.vm.program().natives().get(id.0 as usize)
            && !scripts.report.unmodelled_natives.contains(native.name.as_str())
        {
            scripts.report.unmodelled_natives.insert(native.name.clone());
        }
        0
    }

    fn abort(&mut self, thread: Thread, message: String) -> Ending {
        let fault = match (thread, &mut self.scripts.lua) {
            (Thread::Jass(thread), _) => self.scripts.vm.abort(thread, message),
            (Thread::Lua(thread), Some(lua)) => crate::lua::fault(lua.vm.abort(thread, message)),
            (Thread::Lua(_), None) => return Ending::Died,
        };
        self.died(thread, fault)
    }

    #[cold]
    pub(crate) fn died(&mut self, thread: Thread, fault: Fault) -> Ending {
        let kind = if matches!(fault.kind, FaultKind::OpLimit | FaultKind::Budget) {
            "op-limit"
        } else {
            "dead-thread"
        };
        self.scripts.charge(crate::tolls::FAULT);
        let finding = Finding::new(kind, fault.message, fault.stack);
        let report = &mut self.scripts.report;
        // A native that ends the run cannot name the line, so that is added here.
        let lacks_line = report.exhausted.take_if(|cause| *cause == finding.message).is_some();
        if lacks_line || matches!(fault.kind, FaultKind::Budget | FaultKind::Heap) {
            report.exhausted.get_or_insert(format!("{}:{}: {}", finding.file, finding.line, finding.message));
        }
        if self.scripts.watched_thread.take_if(|watched| *watched == thread).is_some() {
            report.watched = Watched::Faulted(finding.clone());
        }
        finding.add_to(&mut report.faults);
        Ending::Died
    }

    pub(crate) fn run_due(&mut self, until: Time) {
        while let Some((time, due)) = self.scripts.agenda.take_due(until)
            && self.pay_for_expiry()
        {
            self.scripts.now = time;
            match due {
                Due::Timer(timer) => self.expire_timer(timer),
                Due::TimerEvent(registration) => self.fire_timer_event(registration),
                Due::Crossing { registration, unit } => self.deliver_crossing(registration, unit),
                Due::Wake(sleeper) if sleeper.barrier.is_some_and(|it| !self.scripts.is_passed(it)) => {
                    self.scripts.agenda.add(time + Time::STEP, Due::Wake(sleeper));
                }
                Due::Wake(sleeper) => self.within(sleeper.context, |env| {
                    if let Thread::Jass(thread) = sleeper.thread {
                        env.scripts.vm.reset_op_count(thread);
                    }
                    // As in the original, a fault after a sleep loses the remaining actions.
                    if let Ending::Returned(_) = env.proceed(sleeper.thread, &sleeper.then) {
                        env.run_in_turn(&sleeper.then);
                    }
                }),
            }
        }
    }
}
