//! A player's own commands, from when they are given until they come back in a turn.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use muster_sim::{Input, MouseAction, UnitId};

use crate::allowance::Allowance;
use crate::link::Link;
use crate::protocol::{Command, Request, Serial};
use crate::{limits, wire};

/// The pointer moves in every frame, and only where it has got to matters.
const POINTER_INTERVAL: Duration = Duration::from_millis(100);

pub(super) struct Outbox {
    unconfirmed: VecDeque<(Serial, Command)>,
    /// How many of them this connection has carried.
    sent: usize,
    last: Option<Serial>,
    /// The last that any turn holds, played yet or not.
    logged: Option<Serial>,
    pointer: Option<Command>,
    pointer_sent_at: Instant,
    allowance: Allowance,
}

impl Outbox {
    pub fn new() -> Self {
        Self {
            unconfirmed: VecDeque::new(),
            sent: 0,
            last: None,
            logged: None,
            pointer: None,
            pointer_sent_at: Instant::now(),
            allowance: Allowance::new(limits::OWN_BYTES_PER_SECOND as f64, limits::OWN_BURST_BYTES),
        }
    }

    pub fn add(&mut self, played: u32, command: Command) {
        if matches!(command, Command::Input(Input::Mouse(MouseAction::Move, _))) {
            self.pointer = Some(command);
        } else {
            self.number(played, command);
        }
    }

    fn number(&mut self, played: u32, command: Command) {
        let place = self.last.filter(|last| last.0 == played).map_or(0, |last| last.1 + 1);
        self.restore(Serial(played, place), command);
    }

    /// What a script says again while catching up after a crash, the others have heard already.
    pub fn restore(&mut self, serial: Serial, command: Command) {
        self.last = Some(serial);
        if Some(serial) > self.logged && wire::encode(&command).len() <= limits::COMMAND_BYTES {
            self.unconfirmed.push_back((serial, command));
        }
    }

    pub fn note_logged(&mut self, serial: Option<Serial>) {
        self.logged = self.logged.max(serial);
    }

    /// The command has been played. Any earlier one that has not never will be.
    pub fn confirm(&mut self, serial: Serial) {
        let count = self.unconfirmed.partition_point(|&(waiting, _)| waiting <= serial);
        self.unconfirmed.drain(..count);
        self.sent = self.sent.saturating_sub(count);
    }

    pub fn unconfirmed(&self) -> Vec<(Serial, Command)> {
        self.unconfirmed.iter().cloned().collect()
    }

    pub fn selection(&self) -> Option<&[UnitId]> {
        self.unconfirmed.iter().rev().find_map(|(_, command)| match command {
            Command::Select(units) => Some(units.as_slice()),
            _ => None,
        })
    }

    /// For a new connection. The host ignores what it has had before.
    pub fn rewind(&mut self) {
        self.sent = 0;
    }

    pub fn flush(&mut self, played: u32, link: &Link) {
        if let Some(pointer) = self.pointer.take_if(|_| self.pointer_sent_at.elapsed() >= POINTER_INTERVAL) {
            self.pointer_sent_at = Instant::now();
            self.number(played, pointer);
        }
        while self.sent < self.unconfirmed.len() && self.allowance.has(limits::REQUEST_BYTES) {
            let (mut batch, mut bytes) = (Vec::new(), limits::LEAST_MESSAGE_COST);
            for numbered in self.unconfirmed.range(self.sent..) {
                let size = wire::encode(numbered).len();
                if bytes + size > limits::REQUEST_BYTES {
                    break;
                }
                batch.push(numbered.clone());
                bytes += size;
            }
            self.allowance.spend(bytes);
            self.sent += batch.len();
            link.send(&Request::Commands(batch));
        }
    }
}
