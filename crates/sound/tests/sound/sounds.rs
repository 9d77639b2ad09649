use std::time::Duration;

use muster_sim::Point;

use crate::*;

fn sound(file: &str, loops: bool, is_positional: bool, then: &str) -> Studio {
    Studio::new(&format!(
        "set s = CreateSound(\"{file}\", {loops}, {is_positional}, true, 12700, 127, \"\")\ncall StartSound(s)\n{then}"
    ))
}

#[test]
fn a_sound_plays_once_and_a_loop_until_it_is_stopped() {
    let mut once = sound("mid.wav", false, false, "");
    assert_near(once.at(0.5).loudness(), 1.0);
    assert_eq!(once.at(1.3).loudness(), 0.0);

    let stop = |fades| format!("call TriggerSleepAction(2)\ncall StopSound(s, false, {fades})");
    let mut cut = sound("mid.wav", true, false, &stop(false));
    assert_near(cut.at(1.9).loudness(), 1.0);
    assert_eq!(cut.at(2.2).loudness(), 0.0);
    let mut faded = sound("mid.wav", true, false, &stop(true));
    assert!((0.1..0.8).contains(&faded.at(2.2).loudness()));
    assert_eq!(faded.at(3.2).loudness(), 0.0);
}

#[test]
fn pitch_and_every_volume_apply_while_it_plays() {
    let changes = "call SetSoundChannel(s, 5)\ncall SetSoundPitch(s, 1.5)\ncall SetSoundVolume(s, 64)
        call TriggerSleepAction(1)\ncall VolumeGroupSetVolume(SOUND_VOLUMEGROUP_COMBAT, 0.5)";
    let mut studio = sound("mid.wav", true, false, changes);
    let heard = studio.at(0.5);
    assert_eq!(heard.hertz(), 600);
    assert_near(heard.loudness(), 0.5);
    assert_near(studio.at(1.5).loudness(), 0.25);
    studio.mixer.set_volumes(Volumes { master: 1.0, effects: 0.5, music: 0.0 });
    assert_near(studio.at(2.0).loudness(), 0.0625);
    studio.mixer.set_volumes(Volumes { master: 0.0, ..Volumes::default() });
    assert_eq!(studio.at(2.5).loudness(), 0.0);
}

#[test]
fn a_placed_sound_has_a_side_a_distance_and_a_cut_off() {
    let mut studio = sound("mid.wav", true, true, "call SetSoundPosition(s, 1200, 0, 0)");
    let east = studio.at(0.3);
    assert!(east.side(1) > 2.0 * east.side(0));
    assert_near(east.loudness(), 0.5);
    studio.listener.facing *= -1.0;
    assert_near(studio.at(0.6).side(0), east.side(1));
    studio.listener.position = Point::new(-2000.0, 0.0);
    assert_eq!(studio.at(0.9).loudness(), 0.0);
    studio.listener.position = Point::new(1000.0, 0.0);
    assert_near(studio.at(1.2).loudness(), 1.0);
}

#[test]
fn a_sound_follows_its_unit_and_stays_where_that_was_removed() {
    let script = "set u = CreateUnit(Player(0), 'hfoo', -900, 0, 0)\ncall AttachSoundToUnit(s, u)
        call TriggerSleepAction(0.5)\ncall SetUnitX(u, 900)\ncall TriggerSleepAction(0.5)\ncall RemoveUnit(u)";
    let mut studio = sound("mid.wav", true, true, script);
    let louder_on_right =
        [0.4, 0.9, 1.4].map(|time| studio.at(time)).map(|heard| heard.side(1) > heard.side(0));
    assert_eq!(louder_on_right, [false, true, true]);
}

#[test]
fn a_sound_under_way_in_a_loaded_game_is_joined_in_the_middle() {
    let mut studio = sound("mid.wav", false, false, "");
    studio.game.run_for(Duration::from_millis(600)).unwrap();
    assert_near(studio.at(0.9).loudness(), 1.0);
    assert_eq!(studio.at(1.2).loudness(), 0.0);
}

#[test]
fn a_sound_that_the_script_lets_go_of_plays_to_its_end_once() {
    let litter = "set s = null\ncall TriggerSleepAction(0.3)
        loop\nexitwhen bj_forLoopAIndex > 20000\nset bj_forLoopAIndex = bj_forLoopAIndex + 1
        call RemoveLocation(Location(0, 0))\nendloop";
    let mut studio = sound("mid.wav", false, false, litter);
    assert_near(studio.at(0.9).loudness(), 1.0);
    assert_eq!(internal::scripts(&studio.game).presentation.audio.released.len(), 1);
    assert_eq!(studio.at(1.2).loudness(), 0.0);
}

#[test]
fn a_pause_holds_a_sound_and_stop_all_ends_it() {
    let mut studio = sound("mid.wav", false, false, "");
    studio.at(0.3);
    studio.mixer.set_paused(true);
    studio.render(0.1);
    assert_eq!(studio.render(2.0).loudness(), 0.0);
    studio.mixer.set_paused(false);
    assert_near(studio.at(0.6).loudness(), 1.0);
    studio.mixer.stop_all();
    studio.render(0.05);
    assert_eq!(studio.render(0.1).loudness(), 0.0);
}

#[test]
fn a_label_gives_the_file_and_its_settings() {
    let mut studio =
        Studio::new("call StartSound(CreateSoundFromLabel(\"Gong\", false, false, false, 10, 10))");
    let cells = [["SoundName", "FileNames", "DirectoryBase", "Volume"], ["gong", "a.wav", "Hall\\", "32"]];
    let mut table = "ID;PWXL\n".to_owned();
    for (y, row) in (1..).zip(cells) {
        (1..).zip(row).for_each(|(x, cell)| table += &format!("C;X{x};Y{y};K\"{cell}\"\n"));
    }
    studio.folder.0.insert("UI\\SoundInfo\\UISounds.slk".into(), (table + "E\n").into());
    // Under another extension, as in later patches.
    studio.folder.0.insert("Hall\\a.flac".into(), tone(800.0, 1.0));
    let heard = studio.at(0.5);
    assert_eq!(heard.hertz(), 800);
    assert_near(heard.loudness(), 0.25);
}

#[test]
fn wild_figures_give_finite_samples() {
    let script = "set bj_cineFadeContinueRed = Pow(10, 38)\ncall SetSoundPitch(s, bj_cineFadeContinueRed)
        call SetSoundDistances(s, -5, -bj_cineFadeContinueRed)\ncall RegisterStackedSound(s, true, -50, 0)
        call SetSoundPlayPosition(s, 2147483647)";
    let heard = sound("mid.wav", true, true, script).at(0.3);
    assert!(heard.loudness() > 0.0 && heard.0.iter().all(|sample| sample.is_finite()));
}
