//! Plays the sounds that scripts start.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::time::Duration;

use kira::Tween;
use kira::sound::PlaybackState;
use kira::sound::static_sound::StaticSoundHandle;
use kira::track::TrackHandle;
use muster_script::presentation::{Audio, FULL_VOLUME, Playback, Sound};
use muster_sim::{Point, Rect, Time, World};

use crate::Listener;
use crate::labels::Label;
use crate::levels::{Groups, SMOOTH, decibels, fade, gain_of};
use crate::library::{Files, Lookup};
use crate::listener::{Heard, Reach};

const MOST_AT_ONCE: usize = 48;
/// A sound that starts within this many seconds of its time is heard from its beginning.
pub(crate) const PROMPT: f32 = 0.5;
/// A sound that began this many seconds ago is over, without a look at its file.
const LONGEST: f32 = 600.0;
/// In seconds. The editor's usual rate would otherwise take twelve.
const LONGEST_FADE: f32 = 2.0;

/// Each start of a sound, by a digest of its name and time. A handle would not do: the script may let go of
/// it, and have it reused, while the sound plays on.
#[derive(Default)]
pub(crate) struct Voices {
    voices: HashMap<u64, Voice>,
    frame: u64,
}

struct Voice {
    /// The script's handle, while it has one.
    handle: Option<u32>,
    label: Label,
    file: String,
    state: State,
    /// The last frame in which the script's state had it.
    seen: u64,
    is_looping: bool,
    fade_out: Tween,
    /// Where its unit last was.
    last_place: Option<Point>,
}

enum State {
    /// Out of earshot, or being decoded.
    Waiting,
    Playing(StaticSoundHandle),
    Over,
}

struct Scene<'a> {
    world: &'a World,
    listener: Listener,
    groups: Groups,
}

pub(crate) fn digest(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

impl Voices {
    pub fn follow(
        &mut self,
        world: &World,
        audio: &Audio,
        listener: Listener,
        files: &mut Files<'_>,
        track: &mut TrackHandle,
    ) {
        self.frame += 1;
        let scene = Scene { world, listener, groups: Groups::of(audio) };
        let held = audio.sounds.iter().map(|(&handle, sound)| (Some(handle), sound));
        for (handle, sound) in held.chain(audio.released.iter().map(|sound| (None, sound))) {
            let Playback::Started { at, from } = sound.playback else { continue };
            let mut key = digest((at.0, from.0, &sound.file, &sound.label));
            let is_taken = |key| self.voices.get(&key).is_some_and(|voice| voice.seen == self.frame);
            // Copies that start together are heard once, as in the game, unless they are in different places.
            if is_taken(key) && !sound.is_positional {
                continue;
            } else if is_taken(key) {
                let place = &sound.placement;
                key = digest((key, place.position.x.to_bits(), place.position.y.to_bits(), place.unit));
            }
            let voice = self.voices.entry(key).or_insert_with(|| Voice::new(sound, key, files));
            (voice.handle, voice.seen) = (handle, self.frame);
            voice.follow(sound, (at, from), &scene, files, track);
        }
        self.voices.retain(|_, voice| voice.seen == self.frame || voice.lingers(audio));
    }

    pub fn stop(&mut self) {
        self.voices.drain().for_each(|(_, mut voice)| voice.stop(SMOOTH));
    }
}

/// A rate is in steps of volume each second.
fn fade_at(rate: i32) -> Tween {
    let seconds = (f32::from(FULL_VOLUME) / rate.max(1) as f32).min(LONGEST_FADE);
    fade(Duration::from_secs_f32(seconds).max(SMOOTH.duration))
}

impl Voice {
    fn new(sound: &Sound, key: u64, files: &mut Files<'_>) -> Self {
        let label = files.label(&sound.label).unwrap_or_default();
        let picked = label.files.get(key as usize % label.files.len().max(1));
        let file = Some(&sound.file).filter(|file| !file.is_empty()).or(picked).cloned().unwrap_or_default();
        if file.is_empty() && !sound.label.is_empty() {
            files.warn_of_label(&sound.label);
        }
        Self {
            handle: None,
            state: if file.is_empty() { State::Over } else { State::Waiting },
            label,
            file,
            seen: 0,
            is_looping: sound.is_looping,
            fade_out: fade_at(sound.fade_out_rate),
            last_place: None,
        }
    }

    fn follow(
        &mut self,
        sound: &Sound,
        (at, from): (Time, Time),
        scene: &Scene<'_>,
        files: &mut Files<'_>,
        track: &mut TrackHandle,
    ) {
        if matches!(&self.state, State::Playing(handle) if handle.state() == PlaybackState::Stopped) {
            self.state = State::Over;
        }
        if matches!(self.state, State::Over) {
            return;
        }
        let Some(heard) = self.heard(sound, scene) else {
            self.stop(SMOOTH);
            if sound.is_looping || !sound.stops_out_of_range {
                self.state = State::Waiting;
            }
            return;
        };
        let pitch = if sound.pitch == 1.0 { self.label.pitch } else { sound.pitch };
        let pitch = if pitch > 0.0 { pitch.clamp(0.1, 8.0) } else { 1.0 };
        if let State::Playing(handle) = &mut self.state {
            handle.set_volume(decibels(heard.gain), SMOOTH);
            handle.set_panning(heard.pan, SMOOTH);
            return handle.set_playback_rate(f64::from(pitch), SMOOTH);
        }

        let now = scene.world.now();
        let late = Some((now - at).seconds()).filter(|&late| late > PROMPT).unwrap_or(0.0);
        let is_past = late > LONGEST || (late > 0.0 && sound.duration.is_some() && !sound.is_playing(now));
        if (is_past || track.num_sounds() >= MOST_AT_ONCE) && !sound.is_looping {
            return self.state = State::Over;
        }
        let clip = match files.clip(&self.file) {
            Lookup::Ready(clip) => clip,
            Lookup::Decoding => return,
            Lookup::Unplayable => return self.state = State::Over,
        };
        let (position, length) = (f64::from(from.seconds() + late * pitch), clip.duration().as_secs_f64());
        let mut clip = (clip.start_position(position % length))
            .volume(decibels(heard.gain))
            .panning(heard.pan)
            .playback_rate(f64::from(pitch));
        if sound.is_looping {
            clip = clip.loop_region(..).fade_in_tween(fade_at(sound.fade_in_rate));
        } else if position >= length {
            return self.state = State::Over;
        }
        self.state = track.play(clip).map_or(State::Waiting, State::Playing);
    }

    fn heard(&mut self, sound: &Sound, scene: &Scene<'_>) -> Option<Heard> {
        let volume = if sound.volume == FULL_VOLUME { self.label.volume } else { sound.volume };
        let channel = if sound.channel == 0 { self.label.channel } else { sound.channel };
        let heard = if sound.is_positional { self.placed(sound, scene)? } else { Heard::AHEAD };
        Some(Heard { gain: heard.gain * gain_of(volume) * scene.groups.gain_of_channel(channel), ..heard })
    }

    fn placed(&mut self, sound: &Sound, scene: &Scene<'_>) -> Option<Heard> {
        let (placement, usual) = (&sound.placement, self.label.reach);
        let mut place = Point::new(placement.position.x, placement.position.y);
        if let Some(unit) = placement.unit {
            self.last_place = scene.world.units.get(unit).map(|unit| unit.position()).or(self.last_place);
            place = self.last_place?;
        }
        if let Some(size) = placement.region.filter(|size| (place + *size).length().is_finite()) {
            place = Rect::new(place - size * 0.5, place + size * 0.5).clamp(scene.listener.position);
        }
        let (near, far) = placement.distances.unwrap_or((usual.near, usual.far));
        let cutoff = placement.cutoff.filter(|&cutoff| cutoff > 0.0).unwrap_or(usual.cutoff);
        scene.listener.hear(place, Reach { near, far, cutoff })
    }

    /// For a voice that the script's state no longer has: stops it, unless it was merely forgotten.
    fn lingers(&mut self, audio: &Audio) -> bool {
        let handle = self.handle.take();
        match handle.and_then(|handle| audio.sounds.get(&handle)).map(|sound| sound.playback) {
            Some(Playback::Stopped { fades: true, .. }) => self.stop(self.fade_out),
            Some(Playback::Stopped { .. } | Playback::Started { .. }) => self.stop(SMOOTH),
            _ if self.is_looping => self.stop(SMOOTH),
            _ => {}
        }
        matches!(&self.state, State::Playing(handle) if handle.state() != PlaybackState::Stopped)
    }

    fn stop(&mut self, fade: Tween) {
        if let State::Playing(mut handle) = std::mem::replace(&mut self.state, State::Over) {
            handle.stop(fade);
        }
    }
}
