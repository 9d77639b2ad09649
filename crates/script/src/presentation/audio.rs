//! Sounds and music.

use std::collections::BTreeMap;

use muster_jass::Word;
use muster_sim::{Point, Time, UnitId};
use serde::{Deserialize, Serialize};

use super::{ByHandle, Vector};

pub const FULL_VOLUME: u8 = 127;
const MOST_RELEASED_SOUNDS: usize = 128;
/// How long a released sound is kept if the script never gave its length.
const LONGEST_UNMEASURED_SOUND: Time = Time::from_millis(30_000);

#[derive(Default, Serialize, Deserialize)]
pub struct Audio {
    pub sounds: ByHandle<Sound>,
    /// Sounds that play on although no script can reach them any more.
    pub released: Vec<Sound>,
    pub music: Music,
    /// From 0 to 1, by volume group. A group that is absent is at 1.
    pub group_volumes: BTreeMap<Word, f32>,
    pub environment: String,
    pub is_cinematic: bool,
}

impl Audio {
    /// Gives the handles of the sounds that nothing refers to.
    pub(super) fn release_sounds(&mut self, now: Time, is_referred_to: impl Fn(Word) -> bool) -> Vec<Word> {
        let (words, sounds): (Vec<_>, Vec<_>) =
            self.sounds.extract_if(.., |&word, _| !is_referred_to(word)).unzip();
        self.released.extend(sounds);
        self.released
            .retain(|sound| sound.plays_within(sound.duration.unwrap_or(LONGEST_UNMEASURED_SOUND), now));
        self.released.truncate(MOST_RELEASED_SOUNDS);
        words
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Sound {
    /// Empty if the label names the files.
    pub file: String,
    /// The row of the sound tables that gives its settings.
    pub label: String,
    pub is_looping: bool,
    pub is_positional: bool,
    pub stops_out_of_range: bool,
    pub fade_in_rate: i32,
    pub skips_fade_in: bool,
    pub fade_out_rate: i32,
    pub reverb: String,
    /// As the script gave it. The file is never measured, so that results do not depend on the install.
    pub duration: Option<Time>,
    pub channel: i32,
    pub volume: u8,
    pub pitch: f32,
    pub placement: Placement,
    pub speech: Option<Box<Speech>>,
    pub playback: Playback,
    /// A client sets this while it reads the file.
    pub is_loading: bool,
    /// It has been killed, so it cannot be started a second time.
    pub plays_once: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Playback {
    #[default]
    Unplayed,
    /// It was `from` into the sound at the moment `at`.
    Started {
        at: Time,
        from: Time,
    },
    Stopped {
        at: Time,
        fades: bool,
    },
}

/// Where a positional sound is, and how far it carries.
#[derive(Default, Serialize, Deserialize)]
pub struct Placement {
    pub position: Vector,
    pub velocity: Vector,
    pub unit: Option<UnitId>,
    /// Where it starts to fade, and where it stops fading.
    pub distances: Option<(f32, f32)>,
    pub cutoff: Option<f32>,
    pub cone: Option<Cone>,
    pub direction: Vector,
    /// The width and height of the region that it fills.
    pub region: Option<Point>,
}

#[derive(Serialize, Deserialize)]
pub struct Cone {
    pub inner_degrees: f32,
    pub outer_degrees: f32,
    pub outer_volume: u8,
}

/// The subtitle and the lip movement of a spoken line.
#[derive(Default, Serialize, Deserialize)]
pub struct Speech {
    pub speaker: String,
    pub text: String,
    pub animation: String,
    pub animation_group: String,
    pub animation_file: String,
}

impl Sound {
    pub fn is_playing(&self, now: Time) -> bool {
        self.plays_within(self.duration.unwrap_or_default(), now)
    }

    fn plays_within(&self, duration: Time, now: Time) -> bool {
        let Playback::Started { at, from } = self.playback else { return false };
        self.is_looping || from + Time::from_seconds((now - at).seconds() * self.pitch) < duration
    }

    pub(crate) fn start(&mut self, now: Time) {
        let is_spent = self.plays_once && self.playback != Playback::Unplayed;
        if !is_spent && !self.is_playing(now) {
            self.playback = Playback::Started { at: now, from: Time::ZERO };
        }
    }

    /// Only a sound that has been started can be moved.
    pub(crate) fn seek(&mut self, from: Time, now: Time) {
        if let Playback::Started { .. } = self.playback {
            self.playback = Playback::Started { at: now, from };
        }
    }

    pub(crate) fn speech(&mut self) -> &mut Speech {
        self.speech.get_or_insert_default()
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Music {
    /// What plays when nothing else has been asked for.
    pub playlist: Option<Playlist>,
    pub track: Option<Track>,
    /// Interrupts the other music, and plays once.
    pub theme: Option<Track>,
    pub is_stopped: bool,
    pub fades_out: bool,
    pub volume: Option<u8>,
    pub theme_volume: Option<u8>,
}

#[derive(Serialize, Deserialize)]
pub struct Playlist {
    /// A label, or paths between semicolons.
    pub name: String,
    pub is_shuffled: bool,
    pub first: i32,
}

#[derive(Serialize, Deserialize)]
pub struct Track {
    pub name: String,
    pub started: Time,
    /// How far into the track it started.
    pub from: Time,
    pub fade_in: Time,
}
