//! The game's clock. It never waits for anyone's commands: each turn carries those that have arrived.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::{Rules, Speed};
use crate::limits::{BATCH_BYTES, LOG_BYTES};
use crate::log::{Log, steps_in, time_of};
use crate::protocol::{Action, Stamped, Turn};

const CHECK_INTERVAL: Duration = Duration::from_secs(5);
const LONGEST_TURN_STEPS: u64 = 6;
const STEPS_AT_FULL_SPEED: u64 = 10;
/// Between turns that only carry commands, while the game waits.
const IDLE_INTERVAL: Duration = Duration::from_millis(50);
/// After a longer stall of the host, the game does not race to make it up.
const LONGEST_ARREARS: Duration = Duration::from_millis(250);
/// How far a player may be behind before the game waits.
const SLACK: Duration = Duration::from_millis(1500);
/// Scripts wait ten seconds for all players' answers, which must still come in time.
const SLACK_AT_FULL_SPEED: Duration = Duration::from_secs(7);

pub(super) struct Turns {
    pub log: Log,
    /// A name for everyone to save under after the next turn.
    pub save: Option<String>,
    /// No more turns are made.
    pub is_stopped: bool,
    /// A player has left.
    pub has_retired: bool,
    /// With their sizes.
    waiting: VecDeque<(Stamped, usize)>,
    speed: Speed,
    due: Instant,
    made_at: Instant,
    /// In steps.
    end: u64,
    next_check: u64,
    saves_at_end: Option<String>,
}

impl Turns {
    pub fn new(mut log: Log, rules: &Rules) -> Self {
        let (start, now) = (log.steps(), Instant::now());
        // Before anything happens, everyone shows that they start alike.
        log.push(Turn { is_checked: true, ..Turn::default() });
        Self {
            log,
            save: None,
            is_stopped: false,
            has_retired: false,
            waiting: VecDeque::new(),
            speed: rules.speed,
            due: now,
            made_at: now,
            end: rules.length.map_or(u64::MAX, |length| start.saturating_add(steps_in(length))),
            next_check: start + steps_in(CHECK_INTERVAL),
            saves_at_end: rules.saves_at_end.clone(),
        }
    }

    pub fn speed(&self) -> Option<f32> {
        if let Speed::Times(times) = self.speed { Some(times.clamp(0.1, 1000.0)) } else { None }
    }

    pub fn add(&mut self, stamped: Stamped, bytes: usize) {
        if !self.is_stopped {
            self.waiting.push_back((stamped, bytes));
        }
    }

    pub fn retire(&mut self, player: u8) {
        self.has_retired = true;
        self.add(Stamped { player, serial: None, action: Action::Leave }, 0);
    }

    /// How many steps behind someone with this round trip may be.
    pub fn slack(&self, round_trip: Duration) -> u64 {
        match self.speed() {
            Some(times) => steps_in((SLACK + round_trip.min(SLACK)).mul_f32(times)),
            None => steps_in(SLACK_AT_FULL_SPEED),
        }
    }

    /// A turn is about as long as the way to the farthest player. Shorter ones would only bunch up on the way.
    fn length(&self, round_trip: Duration) -> u64 {
        match self.speed() {
            Some(times) => {
                let steps = steps_in(round_trip / 2).clamp(1, LONGEST_TURN_STEPS) as f32 * times;
                (steps as u64).clamp(1, u8::MAX.into())
            }
            None => STEPS_AT_FULL_SPEED,
        }
    }

    /// Makes a turn if one is due, and says how long it is until the next.
    pub fn run(&mut self, round_trip: Duration) -> Duration {
        let now = Instant::now();
        if now >= self.due {
            let steps = self.length(round_trip).min(self.end - self.log.steps());
            self.make(steps as u8);
            let lasts = self.speed().map_or(Duration::ZERO, |times| time_of(steps).div_f32(times));
            self.due = if now - self.due > LONGEST_ARREARS { now } else { self.due } + lasts;
        }
        self.due.saturating_duration_since(now)
    }

    /// Chat, saving and leaving go on while no time passes.
    pub fn hold(&mut self) {
        self.due = self.due.max(Instant::now());
        let has_news = !self.waiting.is_empty() || self.save.is_some();
        if has_news && !self.is_stopped && self.made_at.elapsed() >= IDLE_INTERVAL {
            self.make(0);
        }
    }

    fn make(&mut self, steps: u8) {
        let (mut actions, mut bytes) = (Vec::new(), 0);
        while bytes < BATCH_BYTES
            && let Some((stamped, size)) = self.waiting.pop_front()
        {
            actions.push(stamped);
            bytes += size;
        }
        let reached = self.log.steps() + u64::from(steps);
        self.is_stopped = reached >= self.end || self.log.bytes() > LOG_BYTES - 4 * BATCH_BYTES;
        let save = self.saves_at_end.take_if(|_| self.is_stopped).or(self.save.take());
        let is_checked = reached >= self.next_check || self.is_stopped || save.is_some();
        if is_checked {
            self.next_check = reached + steps_in(CHECK_INTERVAL);
        }
        self.log.push(Turn { actions, steps, is_checked, save });
        self.made_at = Instant::now();
    }
}
