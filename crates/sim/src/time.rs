//! Game time.

use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

/// A moment or a span, in whole microseconds so that sums are exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Time(pub u64);

impl Time {
    pub const ZERO: Self = Self(0);
    pub const STEP: Self = Self::from_millis(25);
    pub const NEVER: Self = Self(u64::MAX);

    pub const fn from_millis(millis: u64) -> Self {
        Self(millis * 1000)
    }

    /// Negative and NaN spans are zero.
    pub fn from_seconds(seconds: f32) -> Self {
        Self((f64::from(seconds) * 1e6 + 0.5) as u64)
    }

    pub fn seconds(self) -> f32 {
        (self.0 as f64 / 1e6) as f32
    }

    /// The number of the first step at or after this moment.
    pub const fn step_number(self) -> u64 {
        self.0.div_ceil(Self::STEP.0)
    }

    pub const fn of_step(number: u64) -> Self {
        Self(number.saturating_mul(Self::STEP.0))
    }

    /// Whether this moment falls on a multiple of `period`.
    pub const fn is_beat_of(self, period: Self) -> bool {
        self.0.is_multiple_of(period.0)
    }
}

impl Add for Time {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

/// Stops at zero.
impl Sub for Time {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

/// A deadline that can be held and released.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Countdown {
    Running { until: Time },
    Held { left: Time },
}

impl Countdown {
    pub fn left(self, now: Time) -> Time {
        match self {
            Self::Running { until } => until - now,
            Self::Held { left } => left,
        }
    }

    pub fn held(self, held: bool, now: Time) -> Self {
        let left = self.left(now);
        if held { Self::Held { left } } else { Self::Running { until: now + left } }
    }

    pub fn deadline(self) -> Time {
        match self {
            Self::Running { until } => until,
            Self::Held { .. } => Time::NEVER,
        }
    }
}
