//! Loudness: the player's settings, the script's volume groups, and fades.

use std::time::Duration;

use kira::{Decibels, Easing, StartTime, Tween};
use muster_script::presentation::{Audio, FULL_VOLUME};
use serde::{Deserialize, Serialize};

/// Long enough to avoid a click.
pub(crate) const SMOOTH: Tween = fade(Duration::from_millis(20));

pub(crate) const fn fade(duration: Duration) -> Tween {
    Tween { start_time: StartTime::Immediate, duration, easing: Easing::Linear }
}

/// Each from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Volumes {
    pub master: f32,
    pub effects: f32,
    pub music: f32,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { master: 1.0, effects: 1.0, music: 0.7 }
    }
}

/// Anything that is not a positive number is silence.
pub(crate) fn decibels(gain: f32) -> Decibels {
    Decibels(if gain > 0.001 { 20.0 * gain.min(1.0).log10() } else { Decibels::SILENCE.0 })
}

pub(crate) fn gain_of(volume: u8) -> f32 {
    f32::from(volume) / f32::from(FULL_VOLUME)
}

/// The gain of each volume group, numbered as scripts number them.
#[derive(Clone, Copy)]
pub(crate) struct Groups([f32; 15]);

impl Default for Groups {
    fn default() -> Self {
        Self([1.0; 15])
    }
}

impl Groups {
    const UNIT_MOVEMENT: usize = 0;
    pub const UNIT_SOUNDS: usize = 1;
    pub const COMBAT: usize = 2;
    pub const SPELLS: usize = 3;
    pub const INTERFACE: usize = 4;
    pub const MUSIC: usize = 5;
    const AMBIENCE: usize = 6;
    const FIRE: usize = 7;
    const FIRST_CINEMATIC: usize = 8;

    pub fn of(audio: &Audio) -> Self {
        Self(std::array::from_fn(|group| audio.group_volumes.get(&(group as u32)).copied().unwrap_or(1.0)))
    }

    pub fn gain(&self, group: usize) -> f32 {
        self.0[group]
    }

    /// The general channel is in no group, so speech stays loud while a scene turns the rest down.
    pub fn gain_of_channel(&self, channel: i32) -> f32 {
        self.gain(match channel {
            1 | 2 | 4 | 12 | 13 => Self::UNIT_SOUNDS,
            3 | 9 => Self::UNIT_MOVEMENT,
            5 => Self::COMBAT,
            6 | 8 => Self::INTERFACE,
            7 => Self::MUSIC,
            10 | 15 => Self::AMBIENCE,
            11 => Self::SPELLS,
            14 => Self::FIRE,
            16..=22 => Self::FIRST_CINEMATIC + (channel - 16) as usize,
            _ => return 1.0,
        })
    }
}
