use std::fs;
use std::path::PathBuf;

use muster_ui::{Quality, Settings};
use proptest::prelude::*;
use tempfile::TempDir;

const SAMPLE: &str = include_str!("../settings-1.toml");

fn load(bytes: impl AsRef<[u8]>) -> (TempDir, Settings, Option<String>) {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("settings.toml"), bytes).unwrap();
    let (settings, problem) = Settings::load_from(home.path());
    (home, settings, problem)
}

#[test]
fn the_first_format_still_loads() {
    let (home, settings, problem) = load(SAMPLE);
    assert_eq!(problem, None);
    assert_eq!(
        (settings.data(), settings.map_folder.clone()),
        (vec![PathBuf::from("/games/Warcraft III")], Some("/games/maps".into()))
    );
    assert_eq!(
        [settings.master_volume, settings.effects_volume, settings.music_volume, settings.scroll_speed],
        [0.5, 0.75, 0.25, 1.5]
    );
    assert_eq!(
        (settings.edge_scroll, settings.always_show_bars, settings.fullscreen, settings.quality),
        (false, false, true, Quality::Low)
    );
    settings.save().unwrap();
    assert_eq!(Settings::load_from(home.path()), (settings, None));
}

#[test]
fn numbers_are_held_to_their_ranges() {
    let (_, settings, _) = load("master_volume = 9.0\nmusic_volume = -inf\nscroll_speed = nan");
    assert_eq!([settings.master_volume, settings.music_volume, settings.scroll_speed], [1.0, 0.0, 1.0]);
}

#[test]
fn a_file_that_cannot_be_read_is_reported_and_kept() {
    for (bytes, cause) in [
        (&b"version = 1\nfullscreen = 3"[..], "line 2"),
        (b"version = 2", "newer Muster"),
        (b"\xff\xfe", "cannot be read"),
    ] {
        let (home, settings, problem) = load(bytes);
        assert!(
            problem
                .as_ref()
                .is_some_and(|problem| problem.contains("settings.toml") && problem.contains(cause)),
            "{problem:?}"
        );
        settings.save().unwrap();
        assert_eq!(fs::read(home.path().join("settings.kept-1.toml")).unwrap(), bytes);
        assert_eq!(Settings::load_from(home.path()), (settings, None));
    }
}

proptest! {
    #![proptest_config(crate::text::quick())]

    #[test]
    fn no_damage_is_lost_or_gives_a_wild_volume(at in 0..SAMPLE.len(), byte: u8) {
        let mut bytes = SAMPLE.as_bytes().to_vec();
        bytes[at] = byte;
        let (home, settings, problem) = load(&bytes);
        prop_assert!((0.0..=1.0).contains(&settings.master_volume));
        settings.save().unwrap();
        prop_assert_eq!(fs::read(home.path().join("settings.kept-1.toml")).ok(), problem.map(|_| bytes));
    }
}
