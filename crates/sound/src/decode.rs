//! Turns the bytes of a sound file into samples.
//!
//! Kira's own loader refuses a file at its first bad packet and sets no limit on length. Maps are full of
//! files with a cut-off or padded end, which the game plays.

use std::io::Cursor;
use std::ops::RangeInclusive;

use kira::Frame;
use kira::sound::static_sound::StaticSoundData;
use symphonia::core::codecs::CodecParameters;
use symphonia::core::formats::TrackType;
use symphonia::core::io::MediaSourceStream;

/// About twelve minutes of a CD, which take 256 MiB.
pub(crate) const MOST_FRAMES: usize = 32 << 20;
const SAMPLE_RATES: RangeInclusive<u32> = 1000..=384_000;

pub(crate) fn decode(bytes: Vec<u8>) -> Result<StaticSoundData, String> {
    std::panic::catch_unwind(|| read_packets(bytes)).unwrap_or_else(|_| Err("it is damaged".into()))
}

fn read_packets(mut bytes: Vec<u8>) -> Result<StaticSoundData, String> {
    // A WAV file's outer length is often wrong. This value says that it is not known.
    if let [b'R', b'I', b'F', b'F', _, _, _, _, ..] = bytes[..] {
        bytes[4..8].fill(0xff);
    }
    let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
    let mut reader = symphonia::default::get_probe()
        .probe(&Default::default(), stream, Default::default(), Default::default())
        .map_err(|error| format!("it is not a readable WAV, MP3, FLAC or Ogg file ({error})"))?;
    let track = reader.default_track(TrackType::Audio).ok_or("it holds no sound")?;
    let Some(CodecParameters::Audio(parameters)) = &track.codec_params else {
        return Err("it holds no sound".into());
    };
    let sample_rate = parameters.sample_rate.filter(|rate| SAMPLE_RATES.contains(rate));
    let (track, sample_rate) = (track.id, sample_rate.ok_or("its sample rate is out of range")?);
    let mut decoder = symphonia::default::get_codecs()
        .make_audio_decoder(parameters, &Default::default())
        .map_err(|error| error.to_string())?;

    let (mut frames, mut channels) = (Vec::new(), Vec::<Vec<f32>>::new());
    let level = |sample: f32| if sample.is_finite() { sample.clamp(-1.0, 1.0) } else { 0.0 };
    while frames.len() < MOST_FRAMES
        && let Ok(Some(packet)) = reader.next_packet()
    {
        let Some(Ok(buffer)) = (packet.track_id == track).then(|| decoder.decode(&packet)) else { continue };
        buffer.copy_to_vecs_planar(&mut channels);
        let Some(left) = channels.first() else { continue };
        let pairs = left.iter().zip(channels.get(1).unwrap_or(left));
        frames.extend(pairs.map(|(&left, &right)| Frame::new(level(left), level(right))));
    }
    if frames.is_empty() {
        return Err("it holds no samples".into());
    }
    Ok(clip(sample_rate, frames))
}

pub(crate) fn clip(sample_rate: u32, frames: Vec<Frame>) -> StaticSoundData {
    StaticSoundData { sample_rate, frames: frames.into(), settings: Default::default(), slice: None }
}
