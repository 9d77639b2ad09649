//! Sounds.

use super::shorthand::*;
use crate::threads::Interrupt;

fn create_sound(
    env: &mut Env,
    Cosmetic(file): Cosmetic<String>,
    Cosmetic(is_looping): Cosmetic<bool>,
    Cosmetic(is_positional): Cosmetic<bool>,
    Cosmetic(stops_out_of_range): Cosmetic<bool>,
    Cosmetic(fade_in_rate): Cosmetic<i32>,
    Cosmetic(fade_out_rate): Cosmetic<i32>,
    Cosmetic(reverb): Cosmetic<String>,
) -> Handle<Sound> {
    let plain = Sound { file, reverb, volume: FULL_VOLUME, pitch: 1.0, ..Sound::default() };
    env.create(Sound { is_looping, is_positional, stops_out_of_range, fade_in_rate, fade_out_rate, ..plain })
}

fn create_with_label(
    env: &mut Env,
    file: Cosmetic<String>,
    is_looping: Cosmetic<bool>,
    is_positional: Cosmetic<bool>,
    stops: Cosmetic<bool>,
    fade_in: Cosmetic<i32>,
    fade_out: Cosmetic<i32>,
    label: Cosmetic<String>,
) -> Option<Handle<Sound>> {
    let sound = create_sound(env, file, is_looping, is_positional, stops, fade_in, fade_out, blank());
    env.get_mut(sound)?.label = label.0;
    Some(sound)
}

fn create_from_label(
    env: &mut Env,
    label: Cosmetic<String>,
    is_looping: Cosmetic<bool>,
    is_positional: Cosmetic<bool>,
    stops: Cosmetic<bool>,
    fade_in: Cosmetic<i32>,
    fade_out: Cosmetic<i32>,
) -> Option<Handle<Sound>> {
    create_with_label(env, blank(), is_looping, is_positional, stops, fade_in, fade_out, label)
}

/// The ambience of a tileset, which loops.
fn create_midi(
    env: &mut Env,
    label: Cosmetic<String>,
    fade_in: Cosmetic<i32>,
    fade_out: Cosmetic<i32>,
) -> Option<Handle<Sound>> {
    create_from_label(env, label, Cosmetic(true), Cosmetic(false), Cosmetic(false), fade_in, fade_out)
}

fn blank() -> Cosmetic<String> {
    Cosmetic(String::new())
}

fn stop(env: &mut Env, sound: Handle<Sound>, kills: bool, fades: bool) -> Option<()> {
    let at = env.scripts.now;
    let sound = env.get_mut(sound)?;
    sound.plays_once |= kills;
    sound.playback = Playback::Stopped { at, fades };
    Some(())
}

/// Counts from the call, since the sound may have been started on some clients only.
fn wait_for(env: &mut Env, sound: Option<Handle<Sound>>, early_by: Time) {
    let duration = sound.and_then(|sound| env.get(sound)?.duration).unwrap_or_default();
    env.scripts.interrupt = Some(Interrupt::Sleep(duration - early_by));
}

fn duration(sound: &Sound) -> i32 {
    (sound.duration.unwrap_or_default().0 / Time::from_millis(1).0) as i32
}

/// Known only if the script has given it to a sound with that file.
fn file_duration(env: &mut Env, file: String) -> Option<i32> {
    let sounds = env.scripts.presentation.audio.sounds.values();
    sounds.filter(|sound| sound.file.eq_ignore_ascii_case(&file)).map(duration).max()
}

/// These natives answer whether there was a sound to change.
fn replace(field: &mut String, text: String) -> bool {
    *field = text;
    true
}

fn set_group_volume(env: &mut Env, group: Raw, share: f32) {
    const GROUPS: u32 = 15;
    if group.0 < GROUPS {
        env.scripts.presentation.audio.group_volumes.insert(group.0, share.clamp(0.0, 1.0));
    }
}

natives! {
    pure {
        GetDialogueSpeakerNameKey => on!(|sound: Sound| sound.speech.as_ref().map(|it| it.speaker.clone())),
        GetDialogueTextKey => on!(|sound: Sound| sound.speech.as_ref().map(|it| it.text.clone())),
        GetSoundDuration => on!(|sound: Sound| duration(sound)),
        GetSoundIsPlaying => on!(now, |sound: Sound| sound.is_playing(now)),
    }
    shared {
        CreateSound => create_sound,
        CreateSoundFilenameWithLabel => create_with_label,
        CreateSoundFromLabel => create_from_label,
    }
    partial {
        CreateMIDISound => create_midi,
        TriggerWaitForSound => wait_for,
    }
    private {
        AttachSoundToUnit => on!(|sound: Sound, unit: UnitId| sound.placement.unit = Some(unit)),
        KillSoundWhenDone => on!(|sound: Sound| sound.plays_once = true),
        SetSoundChannel => on!(|sound: Sound, channel: i32| sound.channel = channel),
        SetSoundDistanceCutoff => on!(|sound: Sound, cutoff: f32| sound.placement.cutoff = Some(cutoff)),
        SetSoundDistances => on!(|sound: Sound, near: f32, far: f32| sound.placement.distances = Some((near, far))),
        SetSoundDuration => on!(|sound: Sound, length: i32| sound.duration = Some(milliseconds(length))),
        SetSoundParamsFromLabel => on!(|sound: Sound, label: String| sound.label = label),
        SetSoundPitch => on!(|sound: Sound, pitch: f32| sound.pitch = pitch),
        SetSoundPlayPosition => on!(now, |sound: Sound, from: i32| sound.seek(milliseconds(from), now)),
        SetSoundPosition => on!(|sound: Sound, x: f32, y: f32, z: f32| {
            (sound.placement.position, sound.placement.unit) = (Vector::new(x, y, z), None)
        }),
        SetSoundVolume => on!(|sound: Sound, level: i32| sound.volume = volume(level)),
        StartSound => on!(now, |sound: Sound| sound.start(now)),
        StartSoundEx => on!(now, |sound: Sound, fades_in: bool| {
            sound.skips_fade_in = !fades_in;
            sound.start(now)
        }),
        StopSound => stop,
        VolumeGroupReset => with!(|audio| audio.group_volumes.clear()),
        VolumeGroupSetVolume => set_group_volume,
    }
    local {
        GetSoundFileDuration => file_duration,
        GetSoundIsLoading => on!(|sound: Sound| sound.is_loading),
        NewSoundEnvironment => with!(|audio, name: String| audio.environment = name),
        RegisterStackedSound => on!(|sound: Sound, _by_position: bool, width: f32, height: f32| {
            sound.placement.region = Some(Point::new(width, height))
        }),
        SetCinematicAudio => with!(|audio, is_on: bool| audio.is_cinematic = is_on),
        SetDialogueSpeakerNameKey => on!(|sound: Sound, name: String| replace(&mut sound.speech().speaker, name)),
        SetDialogueTextKey => on!(|sound: Sound, text: String| replace(&mut sound.speech().text, text)),
        SetSoundConeAngles => on!(|sound: Sound, inner_degrees: f32, outer_degrees: f32, level: i32| {
            sound.placement.cone = Some(Cone { inner_degrees, outer_degrees, outer_volume: volume(level) })
        }),
        SetSoundConeOrientation => on!(|sound: Sound, x: f32, y: f32, z: f32| {
            sound.placement.direction = Vector::new(x, y, z)
        }),
        SetSoundFacialAnimationGroupLabel => on!(|sound: Sound, label: String| {
            replace(&mut sound.speech().animation_group, label)
        }),
        SetSoundFacialAnimationLabel => on!(|sound: Sound, label: String| {
            replace(&mut sound.speech().animation, label)
        }),
        SetSoundFacialAnimationSetFilepath => on!(|sound: Sound, file: String| {
            replace(&mut sound.speech().animation_file, file)
        }),
        SetSoundVelocity => on!(|sound: Sound, x: f32, y: f32, z: f32| sound.placement.velocity = Vector::new(x, y, z)),
        UnregisterStackedSound => on!(|sound: Sound, _by_position: bool, _width: f32, _height: f32| {
            sound.placement.region = None
        }),
    }
}
