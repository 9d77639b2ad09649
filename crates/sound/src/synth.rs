//! What each cue sounds like: a few notes and noises, added together.

use std::f32::consts::TAU;

use kira::Frame;
use kira::sound::static_sound::StaticSoundData;

use crate::Cue;

const SAMPLE_RATE: u32 = 32_000;

#[derive(Clone, Copy)]
enum Timbre {
    /// A sine that dies away: a drum when low, a wood block when high.
    Knock,
    Chime,
    /// Partials out of tune with each other.
    Metal,
    /// Swells and holds.
    Horn,
    /// Noise below the note's pitch.
    Rumble,
    /// The same, but it swells.
    Whoosh,
}

/// Its timbre, start and length in seconds, first and last pitch in hertz, and gain.
struct Note(Timbre, f32, f32, [f32; 2], f32);

/// Notes one after another, in semitones above middle C. The last one is held.
fn tune(timbre: Timbre, semitones: &[i32], beat: f32, held: f32, gain: f32) -> Vec<Note> {
    let notes = semitones.iter().enumerate().map(|(index, &semitone)| {
        let rings = index + 1 == semitones.len() || matches!(timbre, Timbre::Chime);
        let pitch = 261.63 * (semitone as f32 / 12.0).exp2();
        Note(timbre, index as f32 * beat, if rings { held } else { beat * 1.1 }, [pitch; 2], gain)
    });
    notes.collect()
}

fn score(cue: Cue) -> Vec<Note> {
    use Timbre::*;
    let duet = |upper: Vec<Note>, lower: Vec<Note>| upper.into_iter().chain(lower).collect();
    match cue {
        Cue::Click => vec![Note(Knock, 0.0, 0.05, [1100.0, 800.0], 0.2)],
        Cue::Refused => tune(Horn, &[-5, -8], 0.09, 0.16, 0.16),
        Cue::Select => vec![Note(Knock, 0.0, 0.09, [520.0, 620.0], 0.2)],
        Cue::Order => tune(Knock, &[7, 14], 0.055, 0.1, 0.18),
        Cue::MeleeHit => vec![
            Note(Metal, 0.0, 0.2, [880.0; 2], 0.08),
            Note(Rumble, 0.0, 0.07, [3500.0, 900.0], 0.14),
            Note(Knock, 0.0, 0.1, [190.0, 110.0], 0.16),
        ],
        Cue::MissileLaunch => vec![Note(Whoosh, 0.0, 0.16, [2600.0, 800.0], 0.08)],
        Cue::MissileHit => {
            vec![Note(Knock, 0.0, 0.09, [260.0, 120.0], 0.16), Note(Rumble, 0.0, 0.05, [2000.0, 700.0], 0.1)]
        }
        Cue::Blast => {
            vec![Note(Rumble, 0.0, 1.0, [1400.0, 70.0], 0.42), Note(Knock, 0.0, 0.6, [110.0, 38.0], 0.4)]
        }
        Cue::Spell => duet(
            tune(Chime, &[16, 23, 28], 0.05, 0.45, 0.06),
            vec![Note(Whoosh, 0.0, 0.35, [500.0, 3000.0], 0.05)],
        ),
        Cue::Death => {
            vec![Note(Horn, 0.0, 0.22, [170.0, 95.0], 0.08), Note(Knock, 0.2, 0.2, [100.0, 55.0], 0.24)]
        }
        Cue::Collapse => duet(
            tune(Knock, &[-14, -9, -17, -12, -21], 0.13, 0.4, 0.2),
            vec![Note(Rumble, 0.0, 1.7, [600.0, 60.0], 0.36)],
        ),
        Cue::Hammer => {
            vec![Note(Knock, 0.0, 0.08, [430.0, 330.0], 0.17), Note(Metal, 0.0, 0.09, [1500.0; 2], 0.04)]
        }
        Cue::Built => tune(Chime, &[7, 12, 16], 0.11, 0.7, 0.14),
        Cue::LevelUp => tune(Chime, &[12, 16, 19, 24, 28], 0.075, 0.9, 0.11),
        Cue::Coins => tune(Chime, &[35, 40], 0.06, 0.25, 0.07),
        Cue::Alarm => duet(tune(Horn, &[-3, 4], 0.22, 0.6, 0.17), tune(Horn, &[-15, -8], 0.22, 0.6, 0.08)),
        Cue::Ping => tune(Chime, &[26, 26], 0.16, 0.5, 0.1),
        Cue::Message => tune(Chime, &[14, 19], 0.08, 0.4, 0.09),
        Cue::Victory => duet(
            tune(Horn, &[-5, 0, 4, 7, 4, 12], 0.2, 1.6, 0.18),
            tune(Horn, &[-12, -5, 0, 4, 0, 4], 0.2, 1.6, 0.1),
        ),
        Cue::Defeat => duet(
            tune(Horn, &[4, 2, 0, -1, -3], 0.38, 1.7, 0.17),
            tune(Horn, &[-12, -7, -8, -8, -15], 0.38, 1.7, 0.1),
        ),
    }
}

pub(crate) fn render(cue: Cue) -> StaticSoundData {
    let mut samples = Vec::new();
    score(cue).iter().for_each(|note| add(note, &mut samples));
    crate::decode::clip(SAMPLE_RATE, samples.into_iter().map(Frame::from_mono).collect())
}

impl Timbre {
    /// Multiples of the pitch, and their gains. Noises have none.
    fn partials(self) -> &'static [(f32, f32)] {
        match self {
            Self::Knock => &[(1.0, 1.0), (2.0, 0.15)],
            Self::Chime => &[(1.0, 1.0), (2.0, 0.3), (3.0, 0.1)],
            Self::Metal => &[(1.0, 1.0), (1.53, 0.7), (2.71, 0.5), (4.13, 0.25)],
            Self::Horn => &[(1.0, 0.8), (2.0, 0.5), (3.0, 0.3), (4.0, 0.14), (5.0, 0.06)],
            Self::Rumble | Self::Whoosh => &[],
        }
    }

    /// It starts and ends at zero, so that nothing clicks.
    fn envelope(self, seconds: f32, progress: f32) -> f32 {
        match self {
            Self::Horn => (seconds / 0.03).min(1.0) * (1.0 - progress * progress * progress),
            Self::Whoosh => (progress * TAU / 2.0).sin().powi(2),
            _ => (seconds / 0.002).min(1.0) * (-3.5 * progress).exp() * (1.0 - progress),
        }
    }
}

fn add(&Note(timbre, start, length, [first, last], gain): &Note, samples: &mut Vec<f32>) {
    let rate = SAMPLE_RATE as f32;
    let (start, count) = ((start * rate) as usize, (length * rate) as usize);
    samples.resize(samples.len().max(start + count), 0.0);
    let (mut phase, mut noise, mut filter) = (0.0, 1u32, [0.0; 2]);
    for (index, sample) in samples[start..start + count].iter_mut().enumerate() {
        let progress = index as f32 / count as f32;
        let step = TAU * first * (last / first).powf(progress) / rate;
        phase += step;
        let value = if timbre.partials().is_empty() {
            noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let share = 1.0 - (-step).exp();
            filter[0] += share * (noise as i32 as f32 / i32::MAX as f32 - filter[0]);
            filter[1] += share * (filter[0] - filter[1]);
            // A lower filter lets less through.
            filter[1] / share.sqrt() * 1.5
        } else {
            timbre.partials().iter().map(|&(multiple, gain)| gain * (phase * multiple).sin()).sum()
        };
        *sample += gain * value * timbre.envelope(index as f32 / rate, progress);
    }
}
