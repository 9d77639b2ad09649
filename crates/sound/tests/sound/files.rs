use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::*;

fn playing(bytes: Vec<u8>) -> Studio {
    let mut studio = Studio::new(
        "set s = CreateSound(\"it.wav\", true, false, false, 12700, 12700, \"\")\ncall StartSound(s)
        call TriggerSleepAction(0.4)\ncall StopSound(s, false, false)\ncall StartSound(s)",
    );
    studio.folder.0.insert("it.wav".into(), bytes);
    studio
}

/// IMA ADPCM: each block has a first sample and a step, then rises and falls by turns.
fn adpcm() -> Vec<u8> {
    let block = [&[0, 0, 60, 0][..], &[0x44, 0x11, 0x11, 0xcc, 0x99, 0x99].repeat(2)].concat();
    wav([0x11, 4], 16, &[2, 0, 25, 0], &block.repeat(200))
}

#[test]
fn compressed_cut_off_and_mismeasured_files_play() {
    let mut mismeasured = tone(400.0, 1.0);
    mismeasured[4] -= 2;
    for bytes in [adpcm(), mismeasured, tone(400.0, 1.0)[..9001].to_vec()] {
        let mut studio = playing(bytes);
        assert!(studio.at(0.3).loudness() > 0.1);
        assert_eq!(studio.mixer.take_warnings(), [""; 0]);
    }
}

#[test]
fn a_long_file_starts_once_it_is_decoded() {
    let mut studio = playing(tone(400.0, 10.0));
    let is_heard = (0..5000).any(|_| {
        studio.follow();
        std::thread::sleep(std::time::Duration::from_millis(2));
        studio.render(0.01).loudness() > 0.5
    });
    assert!(is_heard);
}

#[test]
fn a_missing_or_broken_file_gives_one_warning() {
    for (bytes, cause) in [
        (None, "neither the map"),
        (Some(b"<html>".to_vec()), "not a readable"),
        (Some(tone(1.0, 0.0)), "no samples"),
    ] {
        let mut studio = playing(Vec::new());
        studio.folder.0 = bytes.map(|bytes| ("it.wav".into(), bytes)).into_iter().collect();
        assert_eq!(studio.at(0.8).loudness(), 0.0);
        let warnings = studio.mixer.take_warnings();
        assert!(
            matches!(&warnings[..], [line] if line.starts_with("it.wav") && line.contains(cause)),
            "{warnings:?}"
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_header_gives_finite_samples(is_compressed: bool, damage in prop::collection::vec((0..48usize, any::<u8>()), 1..3)) {
        let mut bytes = if is_compressed { adpcm() } else { tone(400.0, 0.2) };
        damage.into_iter().for_each(|(at, byte)| bytes[at] = byte);
        let mut studio = playing(bytes);
        prop_assert!(studio.at(0.2).0.iter().all(|sample| sample.abs() <= 1.0));
        prop_assert!(studio.mixer.take_warnings().len() <= 1);
    }
}
