//! Runs scripts in a game, and listens to what the mixer renders.

mod cues;
mod files;
mod music;
mod sounds;

use std::collections::BTreeMap;
use std::sync::mpsc::{Sender, channel};

use kira::backend::{Backend, Renderer};
use muster_formats::write::MapBuilder;
use muster_game::{Game, Inputs, Options, Race, Scenario, internal};
use muster_sound::{Listener, Mixer, Source, Volumes};

const RATE: u32 = 8000;
/// The root mean square of a `tone`.
const FULL: f32 = 0.25 * std::f32::consts::FRAC_1_SQRT_2;

/// Hands its renderer to the test.
struct Recorder(Sender<Renderer>);

impl Backend for Recorder {
    type Settings = Option<Sender<Renderer>>;
    type Error = &'static str;

    fn setup(sender: Self::Settings, _: usize) -> Result<(Self, u32), Self::Error> {
        Ok((Self(sender.ok_or("unplugged")?), RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Self::Error> {
        self.0.send(renderer).map_err(|_| "nobody listens")
    }
}

#[derive(Default)]
struct Folder(BTreeMap<String, Vec<u8>>);

impl Source for Folder {
    fn read(&self, path: &str) -> Option<Vec<u8>> {
        self.0.get(path).cloned()
    }
}

fn wav(format: [u16; 2], block: u16, extra: &[u8], data: &[u8]) -> Vec<u8> {
    let chunk = |name: &[u8], body: &[u8]| [name, &(body.len() as u32).to_le_bytes(), body].concat();
    let [tag, bits] = format.map(u16::to_le_bytes);
    let rates = [RATE, RATE * 2].map(u32::to_le_bytes).concat();
    let header = [&tag[..], &[1, 0], &rates, &block.to_le_bytes(), &bits, extra].concat();
    chunk(b"RIFF", &[&b"WAVE"[..], &chunk(b"fmt ", &header), &chunk(b"data", data)].concat())
}

fn tone(hertz: f32, seconds: f32) -> Vec<u8> {
    let sample = |index| (index as f32 * hertz / RATE as f32 * std::f32::consts::TAU).sin() * 8192.0;
    let samples = (0..(seconds * RATE as f32) as u32).flat_map(|index| (sample(index) as i16).to_le_bytes());
    wav([1, 16], 2, &[], &samples.collect::<Vec<_>>())
}

/// Left and right samples in turn.
struct Recording(Vec<f32>);

impl Recording {
    fn side(&self, side: usize) -> f32 {
        let squares = self.0.iter().skip(side).step_by(2).map(|sample| sample * sample);
        (squares.sum::<f32>() * 2.0 / self.0.len() as f32).sqrt()
    }

    /// 1 for a `tone` at full volume.
    fn loudness(&self) -> f32 {
        self.side(0).hypot(self.side(1)) / FULL / 2f32.sqrt()
    }

    /// To the nearest hundred.
    fn hertz(&self) -> u32 {
        let left: Vec<_> = self.0.iter().step_by(2).collect();
        let rises = left.windows(2).filter(|pair| *pair[0] <= 0.0 && *pair[1] > 0.0).count();
        (rises as f32 * RATE as f32 / left.len() as f32 / 100.0).round() as u32 * 100
    }
}

struct Studio {
    game: Game,
    mixer: Mixer,
    renderer: Renderer,
    folder: Folder,
    listener: Listener,
}

impl Studio {
    /// The script has a sound `s` and a unit `u`, and may sleep.
    fn new(body: &str) -> Self {
        let script = format!(
            "globals\nsound s\nunit u\nendglobals\nfunction Scene takes nothing returns nothing\n{body}\nendfunction\n\
             function main takes nothing returns nothing\ncall ExecuteFunc(\"Scene\")\nendfunction\n"
        );
        let map = tempfile::tempdir().unwrap();
        MapBuilder::new("Studio", 32, 32).file("war3map.j", script).write_folder(map.path()).unwrap();
        let scenario = Scenario::load(&Inputs::from_paths([map.path()])).unwrap();
        let mut options = Options::default();
        options.races = vec![Race::Human];
        let (sender, receiver) = channel();
        let mut mixer = Mixer::with_backend::<Recorder>(Some(sender));
        mixer.set_volumes(Volumes { master: 1.0, effects: 1.0, music: 1.0 });
        let tones = [("low.wav", 200.0), ("mid.wav", 400.0), ("high.wav", 600.0)];
        Self {
            game: Game::start(&scenario, &options).unwrap(),
            mixer,
            renderer: receiver.recv().unwrap(),
            folder: Folder(tones.map(|(name, hertz)| (name.to_owned(), tone(hertz, 1.0))).into()),
            listener: Listener::default(),
        }
    }

    fn follow(&mut self) {
        self.mixer.follow(
            internal::world(&self.game),
            internal::scripts(&self.game),
            self.listener,
            &self.folder,
        );
    }

    /// Without stepping the game.
    fn render(&mut self, seconds: f32) -> Recording {
        let mut samples = vec![0.0; (seconds * RATE as f32).round() as usize * 2];
        for chunk in samples.chunks_mut(100) {
            self.renderer.on_start_processing();
            self.renderer.process(chunk, 2);
        }
        Recording(samples)
    }

    /// Plays on, and gives the tenth of a second before that game time.
    fn at(&mut self, seconds: f32) -> Recording {
        let mut samples = Vec::new();
        while self.game.time().as_secs_f32() < seconds - 0.001 {
            self.follow();
            samples.extend(self.render(Game::STEP.as_secs_f32()).0);
            self.game.step().unwrap();
        }
        Recording(samples.split_off(samples.len() - RATE as usize / 5))
    }
}

#[track_caller]
fn assert_near(found: f32, expected: f32) {
    assert!((found - expected).abs() < 0.03, "{found} is not {expected}");
}

#[test]
fn without_a_device_the_mixer_says_so_and_does_nothing() {
    let mut studio = Studio::new("call PlayMusic(\"absent.mp3\")");
    assert_eq!(studio.mixer.silence(), None);
    studio.mixer = Mixer::with_backend::<Recorder>(None);
    studio.follow();
    studio.mixer.cue(muster_sound::Cue::Click, None);
    assert!(studio.mixer.silence().unwrap().contains("No sound device"));
    assert!(studio.mixer.take_warnings().is_empty());
}

#[test]
fn opening_never_fails() {
    let mixer = Mixer::open();
    let can_have_device = cfg!(any(feature = "device", not(target_os = "linux")));
    let advice = if can_have_device { "No sound device" } else { "--features sound" };
    assert!(mixer.silence().map_or(can_have_device, |reason| reason.contains(advice)));
}
