//! Plays music: a theme before all else, then what the script asked for, then the map's list.

use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use kira::Tween;
use kira::sound::PlaybackState;
use kira::sound::static_sound::StaticSoundHandle;
use kira::track::TrackHandle;
use muster_script::Scripts;
use muster_script::presentation::{FULL_VOLUME, Music, Playlist, Track};
use muster_sim::{Time, World};

use crate::levels::{Groups, SMOOTH, decibels, fade, gain_of};
use crate::library::{Files, Lookup};
use crate::voices::{PROMPT, digest};

const FADE_OUT: Tween = fade(Duration::from_secs(2));
const HANDOVER: Tween = fade(Duration::from_millis(300));

#[derive(Default)]
pub(crate) struct Jukebox {
    programme: Option<Programme>,
    /// The last theme and the last track that were played to their end.
    finished_theme: u64,
    finished_track: u64,
}

#[derive(Clone, Copy)]
enum Request<'a> {
    Theme(&'a Track),
    Track(&'a Track),
    List(&'a Playlist),
}

struct Programme {
    request: u64,
    /// The next one first.
    songs: VecDeque<String>,
    /// Seconds of the songs that are already past.
    skipped: f64,
    fade_in: Option<Tween>,
    playing: Option<StaticSoundHandle>,
}

impl Request<'_> {
    fn id(self) -> u64 {
        match self {
            Self::Theme(track) => digest((0, &track.name, track.started.0, track.from.0)),
            Self::Track(track) => digest((1, &track.name, track.started.0, track.from.0)),
            Self::List(list) => digest((2, &list.name, list.is_shuffled, list.first)),
        }
    }
}

impl Jukebox {
    pub fn follow(
        &mut self,
        world: &World,
        scripts: &Scripts,
        files: &mut Files<'_>,
        track: &mut TrackHandle,
    ) {
        let audio = &scripts.presentation.audio;
        let music = &audio.music;
        let request = self.wanted(music);
        if let Some(old) = self.programme.take_if(|old| Some(old.request) != request.map(Request::id)) {
            old.stop(match request {
                Some(_) => HANDOVER,
                None if music.is_stopped && !music.fades_out => SMOOTH,
                None => FADE_OUT,
            });
        }
        let Some(request) = request else { return };
        let programme = self.programme.get_or_insert_with(|| {
            let race = format!("{:?}", world.players[scripts.local_player].race);
            Programme::new(request, world.now(), &race, files)
        });
        let (volume, repeats) = match request {
            Request::Theme(_) => (music.theme_volume, false),
            Request::Track(_) => (music.volume, music.playlist.is_none()),
            Request::List(_) => (music.volume, true),
        };
        // Scenes turn the music's group down so that their theme stands out.
        let group = if let Request::Theme(_) = request { 1.0 } else { Groups::of(audio).gain(Groups::MUSIC) };
        if !programme.go_on(gain_of(volume.unwrap_or(FULL_VOLUME)) * group, repeats, files, track) {
            match request {
                Request::Theme(_) => self.finished_theme = request.id(),
                Request::Track(_) => self.finished_track = request.id(),
                Request::List(_) => {}
            }
        }
    }

    fn wanted<'a>(&self, music: &'a Music) -> Option<Request<'a>> {
        let theme = music.theme.as_ref().map(Request::Theme).filter(|it| it.id() != self.finished_theme);
        let track = music.track.as_ref().map(Request::Track).filter(|it| it.id() != self.finished_track);
        theme.or(track.or(music.playlist.as_ref().map(Request::List)).filter(|_| !music.is_stopped))
    }

    pub fn stop(&mut self) {
        if let Some(programme) = std::mem::take(self).programme {
            programme.stop(SMOOTH);
        }
    }
}

impl Programme {
    fn new(request: Request<'_>, now: Time, race: &str, files: &mut Files<'_>) -> Self {
        let (songs, skipped, fade_in) = match request {
            Request::Theme(track) | Request::Track(track) => {
                let late = Some((now - track.started).seconds()).filter(|&late| late > PROMPT).unwrap_or(0.0);
                let fade_in = (late == 0.0).then(|| Duration::from_micros(track.fade_in.0));
                (files.songs(&track.name, race), track.from.seconds() + late, fade_in.map_or(HANDOVER, fade))
            }
            Request::List(list) => {
                let mut songs = files.songs(&list.name, race);
                if list.is_shuffled {
                    let dice = RandomState::new();
                    songs.sort_by_cached_key(|song| dice.hash_one(song));
                } else if let Some(first) = (list.first.max(0) as usize).checked_rem(songs.len()) {
                    songs.rotate_left(first);
                }
                (songs, 0.0, SMOOTH)
            }
        };
        let (skipped, fade_in) = (skipped.into(), Some(fade_in));
        Self { request: request.id(), songs: songs.into(), skipped, fade_in, playing: None }
    }

    /// Tries at most one song a frame. False once there is nothing left to play.
    fn go_on(&mut self, gain: f32, repeats: bool, files: &mut Files<'_>, track: &mut TrackHandle) -> bool {
        if let Some(playing) = self.playing.as_mut().filter(|it| it.state() != PlaybackState::Stopped) {
            playing.set_volume(decibels(gain), SMOOTH);
            return true;
        }
        let Some(song) = self.songs.pop_front() else { return false };
        match files.clip(&song) {
            Lookup::Unplayable => {}
            Lookup::Decoding => self.songs.push_front(song),
            Lookup::Ready(clip) => {
                let length = clip.duration().as_secs_f64();
                let position = if repeats { self.skipped % length } else { self.skipped };
                self.skipped = (position - length).max(0.0);
                if position < length {
                    let clip = clip.start_position(position).volume(decibels(gain));
                    self.playing = track.play(clip.fade_in_tween(self.fade_in.take())).ok();
                }
                self.songs.extend(repeats.then_some(song));
            }
        }
        true
    }

    fn stop(self, fade: Tween) {
        if let Some(mut playing) = self.playing {
            playing.stop(fade);
        }
    }
}
