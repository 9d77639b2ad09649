//! Plays the synthesised cues, sparingly enough that a battle is not noise.

use std::collections::HashMap;

use kira::sound::PlaybackState;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::track::TrackHandle;
use muster_sim::Point;

use crate::Listener;
use crate::levels::{Groups, SMOOTH, decibels};
use crate::listener::{Heard, Reach};
use crate::voices::digest;

/// A screen's width, roughly: fights out of sight are faint.
const REACH: Reach = Reach { near: 500.0, cutoff: 2400.0, ..Reach::USUAL };
const MOST_OF_A_KIND: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cue {
    Click,
    Refused,
    Select,
    Order,
    MeleeHit,
    MissileLaunch,
    MissileHit,
    Blast,
    Spell,
    Death,
    Collapse,
    Hammer,
    Built,
    LevelUp,
    Coins,
    Alarm,
    Ping,
    Message,
    Victory,
    Defeat,
}

impl Cue {
    #[rustfmt::skip]
    pub const ALL: [Self; 20] = [
        Self::Click, Self::Refused, Self::Select, Self::Order, Self::MeleeHit, Self::MissileLaunch,
        Self::MissileHit, Self::Blast, Self::Spell, Self::Death, Self::Collapse, Self::Hammer, Self::Built,
        Self::LevelUp, Self::Coins, Self::Alarm, Self::Ping, Self::Message, Self::Victory, Self::Defeat,
    ];

    /// The fanfares are in no group, since the end of a game turns every group down.
    fn group(self) -> Option<usize> {
        Some(match self {
            Self::MeleeHit | Self::MissileLaunch | Self::MissileHit | Self::Death | Self::Collapse => {
                Groups::COMBAT
            }
            Self::Blast | Self::Spell => Groups::SPELLS,
            Self::Hammer => Groups::UNIT_SOUNDS,
            Self::Victory | Self::Defeat => return None,
            _ => Groups::INTERFACE,
        })
    }

    pub(crate) fn is_of_the_world(self) -> bool {
        self.group().is_some_and(|group| group != Groups::INTERFACE)
    }

    /// Seconds of it that must have been heard before it is played again.
    fn gap(self) -> f64 {
        match self {
            Self::Click | Self::Select | Self::Order => 0.04,
            Self::MeleeHit | Self::MissileHit | Self::Coins => 0.11,
            Self::MissileLaunch | Self::Blast | Self::Hammer | Self::Refused => 0.16,
            Self::Spell | Self::Death | Self::Collapse | Self::Ping | Self::Message => 0.35,
            Self::Built | Self::LevelUp | Self::Alarm | Self::Victory | Self::Defeat => f64::INFINITY,
        }
    }
}

#[derive(Default)]
pub(crate) struct Cues {
    clips: HashMap<Cue, StaticSoundData>,
    playing: Vec<(Cue, StaticSoundHandle)>,
    played: u64,
}

impl Cues {
    pub fn play(
        &mut self,
        cue: Cue,
        at: Option<Point>,
        listener: Listener,
        groups: &Groups,
        track: &mut TrackHandle,
    ) {
        let Some(heard) = at.map_or(Some(Heard::AHEAD), |at| listener.hear(at, REACH)) else { return };
        self.playing.retain(|(_, handle)| handle.state() != PlaybackState::Stopped);
        let like_it = || self.playing.iter().filter(|(other, _)| *other == cue);
        if like_it().count() >= MOST_OF_A_KIND || like_it().any(|(_, handle)| handle.position() < cue.gap()) {
            return;
        }
        self.played += 1;
        // Tunes stay in tune, and blows differ by up to two semitones either way.
        let spread = if cue.is_of_the_world() { 0.12 } else { 0.0 };
        let pitch = 1.0 + spread * (digest(self.played) as i16 as f64 / 32768.0);
        let gain = heard.gain * cue.group().map_or(1.0, |group| groups.gain(group));
        let clip = self.clips.entry(cue).or_insert_with(|| crate::synth::render(cue));
        let played = track.play(clip.volume(decibels(gain)).panning(heard.pan).playback_rate(pitch));
        self.playing.extend(played.ok().map(|handle| (cue, handle)));
    }

    pub fn stop(&mut self) {
        self.playing.drain(..).for_each(|(_, mut handle)| handle.stop(SMOOTH));
    }
}
