//! Music.

use super::shorthand::*;

fn track(name: String, from: i32, fade_in: i32, now: Time) -> Option<Track> {
    Some(Track { name, started: now, from: milliseconds(from), fade_in: milliseconds(fade_in) })
}

fn play(env: &mut Env, name: String, from: i32, fade_in: i32) {
    let music = &mut env.scripts.presentation.audio.music;
    (music.track, music.is_stopped) = (track(name, from, fade_in, env.scripts.now), false);
}

fn seek(track: &mut Option<Track>, from: i32, now: Time) {
    if let Some(track) = track {
        (track.started, track.from) = (now, milliseconds(from));
    }
}

natives! {
    private {
        ClearMapMusic => with!(|audio| audio.music.playlist = None),
        EndThematicMusic => with!(|audio| audio.music.theme = None),
        PlayMusic => |env: &mut Env, name: String| play(env, name, 0, 0),
        PlayMusicEx => play,
        PlayThematicMusic => with!(now, |audio, name: String| audio.music.theme = track(name, 0, 0, now)),
        PlayThematicMusicEx => with!(now, |audio, name: String, from: i32| {
            audio.music.theme = track(name, from, 0, now)
        }),
        ResumeMusic => with!(|audio| audio.music.is_stopped = false),
        SetMapMusic => with!(|audio, name: String, is_shuffled: bool, first: i32| {
            audio.music.playlist = Some(Playlist { name, is_shuffled, first })
        }),
        SetMusicPlayPosition => with!(now, |audio, from: i32| seek(&mut audio.music.track, from, now)),
        SetMusicVolume => with!(|audio, level: i32| audio.music.volume = Some(volume(level))),
        SetThematicMusicPlayPosition => with!(now, |audio, from: i32| seek(&mut audio.music.theme, from, now)),
        SetThematicMusicVolume => with!(|audio, level: i32| audio.music.theme_volume = Some(volume(level))),
        StopMusic => with!(|audio, fades: bool| (audio.music.is_stopped, audio.music.fades_out) = (true, fades)),
    }
}
