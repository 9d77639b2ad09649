//! Work on another thread, so that a menu never freezes.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;
use std::time::Duration;

use egui::Context;

/// Compiling a script recurses as deeply as it nests.
const STACK_BYTES: usize = 16 << 20;

pub enum Job<T> {
    Running(Receiver<Result<T, String>>),
    Done(Result<T, String>),
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce() -> Result<T, String> + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        match thread::Builder::new()
            .name("menu".into())
            .stack_size(STACK_BYTES)
            .spawn(move || _ = sender.send(work()))
        {
            Ok(_) => Self::Running(receiver),
            Err(error) => Self::Done(Err(format!("cannot start a thread: {error}"))),
        }
    }

    /// The result, once there is one.
    pub fn poll(&mut self, ctx: &Context) -> Option<&Result<T, String>> {
        if let Self::Running(receiver) = self {
            match receiver.try_recv() {
                Ok(result) => *self = Self::Done(result),
                Err(TryRecvError::Empty) => ctx.request_repaint_after(Duration::from_millis(50)),
                Err(TryRecvError::Disconnected) => {
                    *self = Self::Done(Err("reading it failed, through a bug in Muster".into()))
                }
            }
        }
        self.result()
    }

    pub fn result(&self) -> Option<&Result<T, String>> {
        if let Self::Done(result) = self { Some(result) } else { None }
    }

    pub fn value(&self) -> Option<&T> {
        self.result()?.as_ref().ok()
    }
}
