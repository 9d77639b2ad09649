//! Passing control between coroutines.

use std::ops::Range;

use super::Vm;
use super::calls::Next;
use super::thread::{Activity, Status, Then};
use crate::Value;
use crate::library::Control;
use crate::limits::MAX_COROUTINE_DEPTH;
use crate::value::tag;

impl Vm {
    /// A coroutine, then each one that resumed it.
    pub(super) fn chain(&self, innermost: u32) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(innermost), |&id| self.threads[id].resumer).take(MAX_COROUTINE_DEPTH + 1)
    }

    fn status_of(&self, id: u32) -> Status {
        match self.threads.slots.get(id as usize) {
            Some(thread) if thread.is_root => Status::Active,
            thread => thread.map_or(Status::Dead, |thread| thread.status),
        }
    }

    fn take_results(&mut self, slots: Range<usize>) {
        self.results.clear();
        self.results.extend_from_slice(self.threads[self.current].stack.get(slots).unwrap_or_default());
    }

    pub(super) fn control_coroutine(
        &mut self,
        control: Control,
        function: u32,
        arguments: u32,
        then: Then,
    ) -> Next {
        let (first, end) = (function as usize + 1, (function + 1 + arguments) as usize);
        let subject = self.thread().get(function + 1);
        let answer = match control {
            Control::Create => Value::new(tag::THREAD, self.new_thread(subject)),
            Control::Wrap => Value::new(tag::WRAPPED, self.new_thread(subject)),
            Control::Resume => {
                return self.resume_coroutine(
                    subject.payload(),
                    Activity::Resuming,
                    function,
                    first + 1..end,
                    then,
                );
            }
            Control::Yield => {
                self.take_results(first..end);
                let thread = self.thread_mut();
                thread.wait(Activity::Yielding, function, 0, then);
                (thread.status, thread.is_root) = (Status::Suspended, false);
                let resumer = thread.resumer.take();
                return self.return_to(resumer);
            }
            Control::Running => {
                self.thread_mut().has_escaped = true;
                return self.answer(&[Value::new(tag::THREAD, self.current), Value::FALSE], function, then);
            }
            _ => self.string(match self.status_of(subject.payload()) {
                Status::Dead => b"dead",
                Status::Fresh | Status::Suspended => b"suspended",
                Status::Active if subject.payload() == self.current => b"running",
                Status::Active => b"normal",
            }),
        };
        self.answer(&[answer], function, then)
    }

    pub(super) fn resume_coroutine(
        &mut self,
        id: u32,
        activity: Activity,
        function: u32,
        arguments: Range<usize>,
        then: Then,
    ) -> Next {
        let (resumer, depth) = (self.current, self.thread().depth);
        let refusal = match self.status_of(id) {
            Status::Dead => Some("cannot resume dead coroutine"),
            Status::Active => Some("cannot resume non-suspended coroutine"),
            _ => (usize::from(depth) >= MAX_COROUTINE_DEPTH)
                .then_some("stack overflow: coroutines nest too deeply"),
        };
        match refusal {
            Some(message) if activity == Activity::ResumingWrapped => return self.error(message),
            Some(message) => {
                let message = self.string(message.as_bytes());
                return self.answer(&[Value::FALSE, message], function, then);
            }
            None => {}
        }
        self.take_results(arguments);
        self.thread_mut().wait(activity, function, 0, then);
        self.current = id;
        let thread = &mut self.threads[id];
        (thread.status, thread.resumer, thread.depth) = (Status::Active, Some(resumer), depth + 1);
        if let Some(frame) = thread.frames.pop() {
            return Next::Deliver(frame.function, frame.then);
        }
        thread.stack.truncate(1);
        thread.stack.extend_from_slice(&self.results);
        Next::Call(0, self.results.len() as u32, Then::Up)
    }

    pub(super) fn coroutine_returned(&mut self) -> Next {
        let resumer = self.end_thread(self.current);
        self.return_to(resumer)
    }

    fn return_to(&mut self, resumer: Option<u32>) -> Next {
        let Some(resumer) = resumer else { return Next::Done };
        self.current = resumer;
        let Some(frame) = self.thread_mut().frames.pop() else { return Next::Damaged };
        if frame.activity == Activity::Resuming {
            self.results.insert(0, Value::TRUE);
        }
        Next::Deliver(frame.function, frame.then)
    }
}
