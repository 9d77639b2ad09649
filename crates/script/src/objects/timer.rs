//! Timers. They keep exact time, so one may expire many times in a step.

use muster_sim::{Appointment, Time};
use serde::{Deserialize, Serialize};

use crate::Env;
use crate::collect::{Roots, Trace};
use crate::context::Context;
use crate::handles::Handle;
use crate::listeners::{EventId, Topic};
use crate::threads::Due;
use crate::values::Callback;

pub(crate) const SHORTEST_TIMEOUT: Time = Time(100);

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Timer {
    pub timeout: Time,
    pub periodic: bool,
    pub callback: Option<Callback>,
    expiry: Option<Appointment>,
    /// While it is not running.
    left: Time,
}

impl Trace for Timer {
    fn trace(&self, roots: &mut Roots) {
        self.callback.into_iter().for_each(|callback| roots.callback(callback));
    }
}

impl Timer {
    pub fn remaining(&self, now: Time) -> Time {
        self.expiry.map_or(self.left, |expiry| expiry.time - now).min(self.timeout)
    }

    pub fn is_running(&self) -> bool {
        self.expiry.is_some()
    }
}

impl Env<'_> {
    pub(crate) fn stop_timer(&mut self, handle: Handle<Timer>) -> Option<()> {
        let now = self.scripts.now;
        let timer = self.get_mut(handle)?;
        timer.left = timer.remaining(now);
        let expiry = timer.expiry.take()?;
        self.scripts.agenda.cancel(expiry);
        Some(())
    }

    pub(crate) fn schedule_timer(&mut self, handle: Handle<Timer>, after: Time) -> Option<()> {
        self.stop_timer(handle);
        let expiry =
            self.scripts.agenda.add(self.scripts.now + after.max(SHORTEST_TIMEOUT), Due::Timer(handle));
        self.get_mut(handle)?.expiry = Some(expiry);
        Some(())
    }

    pub(crate) fn expire_timer(&mut self, handle: Handle<Timer>) {
        let Some(timer) = self.get_mut(handle) else { return };
        (timer.expiry, timer.left) = (None, Time::ZERO);
        let (timeout, callback) = (timer.timeout, timer.callback);
        if timer.periodic {
            self.schedule_timer(handle, timeout);
        }
        let context =
            Context { source: handle.raw(), event: Some(EventId::TIMER_EXPIRED), ..Context::default() };
        if let Some(callback) = callback {
            self.within(context, |env| env.call(callback));
        }
        self.raise(Topic::Object(handle.raw(), EventId::TIMER_EXPIRED), |_| context);
    }
}
