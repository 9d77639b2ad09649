use crate::*;

#[test]
fn a_list_plays_in_order_and_repeats_without_its_missing_files() {
    let mut studio = Studio::new("call SetMapMusic(\"low.wav;gone.mp3;mid.wav;high.wav\", false, 2)");
    assert_eq!([0.6, 1.6, 2.6, 3.7].map(|time| studio.at(time).hertz()), [400, 600, 200, 400]);
    assert_eq!(studio.mixer.take_warnings().len(), 1);
}

#[test]
fn a_theme_interrupts_and_a_stop_silences() {
    let mut studio = Studio::new(
        "call PlayMusic(\"low.wav\")\ncall SetMusicVolume(64)\ncall TriggerSleepAction(0.5)
        call PlayThematicMusic(\"high.wav\")\ncall TriggerSleepAction(2.5)\ncall StopMusic(false)
        call TriggerSleepAction(0.5)\ncall ResumeMusic()",
    );
    assert_near(studio.at(0.4).loudness(), 0.5);
    assert_eq!([1.2, 2.4, 3.3, 3.9].map(|time| studio.at(time).hertz()), [600, 200, 0, 200]);
}

#[test]
fn the_races_music_returns_after_a_track() {
    let mut studio = Studio::new("call SetMapMusic(\"Music\", true, 0)\ncall PlayMusic(\"high.wav\")");
    let skins = "[Default]\nMusic=low.wav\n[Human]\nMusic_V1=mid.wav";
    studio.folder.0.insert("UI\\war3skins.txt".into(), skins.into());
    assert_eq!([0.5, 1.6].map(|time| studio.at(time).hertz()), [600, 400]);
}
