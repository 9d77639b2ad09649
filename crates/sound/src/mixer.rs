//! Opens the device and joins the three kinds of sound: the script's, music and cues.

use std::any::Any;
use std::fmt::Debug;
use std::time::Duration;

use kira::backend::Backend;
use kira::effect::compressor::CompressorBuilder;
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Capacities};
use muster_script::Scripts;
use muster_sim::{Point, Time, World};

use crate::cues::Cues;
use crate::jukebox::Jukebox;
use crate::levels::{Groups, SMOOTH, decibels};
use crate::library::Library;
use crate::voices::Voices;
use crate::{Cue, Listener, Source, Volumes};

/// Plays everything that one player hears. Without a device every method does nothing.
pub struct Mixer {
    /// Or why there is none.
    output: Result<Output, String>,
}

struct Output {
    /// Dropping it closes the device.
    _manager: Box<dyn Any>,
    /// What happens in the game, and so stops while it is paused.
    world: TrackHandle,
    interface: TrackHandle,
    music: TrackHandle,
    library: Library,
    voices: Voices,
    jukebox: Jukebox,
    cues: Cues,
    listener: Listener,
    groups: Groups,
    now: Time,
    is_paused: bool,
}

impl Mixer {
    #[cfg(any(feature = "device", not(target_os = "linux")))]
    pub fn open() -> Self {
        Self::with_backend::<kira::backend::cpal::CpalBackend>(Default::default())
    }

    #[cfg(not(any(feature = "device", not(target_os = "linux"))))]
    pub fn open() -> Self {
        let advice = "This build has no sound. Install ALSA's headers (libasound2-dev or alsa-lib-devel), \
                      then run: cargo run --release --features sound";
        Self { output: Err(advice.into()) }
    }

    /// One that opens no device.
    pub fn silent() -> Self {
        Self { output: Err("Sound is off.".into()) }
    }

    /// Plays into something other than the system's device.
    pub fn with_backend<B: Backend<Error: Debug> + 'static>(settings: B::Settings) -> Self {
        let explain = |cause| format!("No sound device could be opened ({cause}). Connect one and restart.");
        Self { output: Output::open::<B>(settings).map_err(explain) }
    }

    /// Why nothing is heard, and what to do about it.
    pub fn silence(&self) -> Option<&str> {
        self.output.as_ref().err().map(String::as_str)
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        let Ok(output) = &mut self.output else { return };
        output.set_volumes(volumes);
    }

    /// Makes what is heard match what the script has asked for. Call it each frame.
    pub fn follow(&mut self, world: &World, scripts: &Scripts, listener: Listener, source: &dyn Source) {
        let Ok(output) = &mut self.output else { return };
        if world.now() < output.now {
            // An earlier save has been loaded.
            output.stop();
        }
        let audio = &scripts.presentation.audio;
        (output.now, output.listener, output.groups) = (world.now(), listener, Groups::of(audio));
        let files = &mut output.library.with(source);
        output.voices.follow(world, audio, listener, files, &mut output.world);
        output.jukebox.follow(world, scripts, files, &mut output.music);
    }

    /// Plays a cue at a place in the world, or without one, straight ahead. Too many at once are dropped.
    pub fn cue(&mut self, cue: Cue, at: Option<Point>) {
        let Ok(output) = &mut self.output else { return };
        let track = match cue.is_of_the_world() {
            true if output.is_paused => return,
            true => &mut output.world,
            false => &mut output.interface,
        };
        output.cues.play(cue, at, output.listener, &output.groups, track);
    }

    /// Holds the game's sounds where they are. Music and the interface go on.
    pub fn set_paused(&mut self, is_paused: bool) {
        let Ok(output) = &mut self.output else { return };
        match (std::mem::replace(&mut output.is_paused, is_paused), is_paused) {
            (false, true) => output.world.pause(SMOOTH),
            (true, false) => output.world.resume(SMOOTH),
            _ => {}
        }
    }

    /// For leaving a game: it also forgets that game's files.
    pub fn stop_all(&mut self) {
        let Ok(output) = &mut self.output else { return };
        output.stop();
        (output.library, output.groups) = Default::default();
    }

    /// One line for each file that was missing or broken, since the last call.
    pub fn take_warnings(&mut self) -> Vec<String> {
        self.output.as_mut().map(|output| output.library.take_warnings()).unwrap_or_default()
    }
}

impl Output {
    fn open<B: Backend<Error: Debug> + 'static>(backend_settings: B::Settings) -> Result<Self, String> {
        // Many sounds at once would otherwise clip.
        let limiter =
            CompressorBuilder::new().threshold(-6.0).ratio(10.0).attack_duration(Duration::from_millis(1));
        let settings = AudioManagerSettings::<B> {
            capacities: Capacities::default(),
            main_track_builder: MainTrackBuilder::new().with_effect(limiter),
            internal_buffer_size: 128,
            backend_settings,
        };
        let mut manager = AudioManager::new(settings).map_err(|error| format!("{error:?}"))?;
        let mut track = || manager.add_sub_track(TrackBuilder::new()).map_err(|error| error.to_string());
        let mut output = Self {
            world: track()?,
            interface: track()?,
            music: track()?,
            _manager: Box::new(manager),
            library: Library::default(),
            voices: Voices::default(),
            jukebox: Jukebox::default(),
            cues: Cues::default(),
            listener: Listener::default(),
            groups: Groups::default(),
            now: Time::ZERO,
            is_paused: false,
        };
        output.set_volumes(Volumes::default());
        Ok(output)
    }

    fn set_volumes(&mut self, volumes: Volumes) {
        // Squared, so that a slider's middle sounds about half as loud as its end.
        let level = |share: f32| decibels((volumes.master.clamp(0.0, 1.0) * share.clamp(0.0, 1.0)).powi(2));
        self.world.set_volume(level(volumes.effects), SMOOTH);
        self.interface.set_volume(level(volumes.effects), SMOOTH);
        self.music.set_volume(level(volumes.music), SMOOTH);
    }

    fn stop(&mut self) {
        self.voices.stop();
        self.jukebox.stop();
        self.cues.stop();
    }
}
