//! Watching a replay: its pace, seeking, and whose view is shown.

use std::time::{Duration, Instant};

use egui::{Context, Key, Rect};
use muster_game::Game;
use muster_game::internal::{self, replay};
use muster_sim::{Command, PlayerId};
use muster_ui::{GameChoice, Overlays, ReplayBar, ReplayControl, ReplayStatus};

use super::feedback::Feedback;
use super::{Session, pace};
use crate::Note;
use crate::camera;
use crate::card::Card;
use crate::hud::Hud;

const SKIP: Duration = Duration::from_secs(10);

#[derive(Default)]
pub(super) struct Watching {
    bar: ReplayBar,
    /// Where a seek is going. It takes several frames, so that the window still answers.
    goal: Option<Duration>,
    pub has_jumped: bool,
    warnings_told: usize,
    differences_told: usize,
}

impl Watching {
    /// `None` unless the game is a replay.
    pub fn begin(game: &mut Game) -> Option<Self> {
        replay::spectate(game, |_| {});
        game.playback().map(|_| Self::default())
    }
}

fn status<'a>(game: &'a Game, watching: &Watching, pace: &pace::Pace) -> Option<ReplayStatus<'a>> {
    Some(ReplayStatus {
        world: internal::world(game),
        playback: game.playback()?,
        viewpoint: replay::viewpoint(game)?,
        time: watching.goal.unwrap_or(game.time()),
        is_paused: pace.is_paused,
        speed: pace.speed(),
    })
}

impl Session {
    /// Where the last frame had a replay's seek bar.
    pub fn seek_bar(&self) -> Option<Rect> {
        self.watching.as_ref()?.bar.track()
    }

    /// Stands in for sending. A spectator has a selection of their own, and does nothing else.
    pub(super) fn send_as_spectator(&mut self, command: Command) {
        if let Command::Select(mut units) = command {
            units.truncate(12);
            replay::spectate(&mut self.game, |view| view.selection = Some(units));
        }
    }

    pub(super) fn advance_replay(&mut self, elapsed: f32) {
        let (goal, started) = (self.watching.as_ref().and_then(|it| it.goal), Instant::now());
        let goes_on = |session: &Self| {
            !session.game.is_over() && session.failure.is_none() && started.elapsed() < pace::LONGEST_STEPPING
        };
        internal::with_deep_stack(|| match goal {
            Some(goal) => {
                while self.game.time() < goal && goes_on(self) {
                    self.failure = self.game.step().err();
                }
                self.game.take_messages();
                internal::take_happenings(&mut self.game);
                if self.game.time() >= goal || self.game.is_over() {
                    self.watching.iter_mut().for_each(|watching| watching.goal = None);
                    self.look_afresh();
                }
            }
            None if self.menu.is_open() => {}
            None => {
                for _ in 0..self.pace.steps_due(elapsed) {
                    if goes_on(self) {
                        self.step_replay();
                    }
                }
            }
        });
        self.pace.is_paused |= self.game.is_over();
    }

    fn step_replay(&mut self) {
        let resumptions = |game: &Game| {
            game.playback().map_or(0, |it| it.differences.iter().filter(|it| it.resumed_at.is_some()).count())
        };
        let before = resumptions(&self.game);
        self.step();
        if resumptions(&self.game) != before {
            self.look_afresh();
        }
        if self.game.is_over() {
            self.tell("The replay has ended.");
        }
    }

    /// Forgets what the eye and the ear have kept of another moment or another player.
    fn look_afresh(&mut self) {
        self.stage.look_afresh(&self.game);
        (self.card, self.hud, self.overlays) =
            (Card::new(self.player()), Hud::default(), Overlays::default());
        self.feedback = Feedback { faults_told: self.feedback.faults_told, ..Feedback::default() };
        self.watching.iter_mut().for_each(|watching| watching.has_jumped = true);
    }

    pub fn control_replay(&mut self, control: ReplayControl) {
        match control {
            ReplayControl::TogglePause if self.game.is_over() => {
                self.seek(Duration::ZERO);
                self.pace.is_paused = false;
            }
            ReplayControl::TogglePause => self.toggle_pause(),
            ReplayControl::ChangeSpeed(notches) => self.pace.change_speed(notches),
            ReplayControl::Seek(time) => self.seek(time),
            ReplayControl::Watch(player) => self.watch(player),
            ReplayControl::ToggleCamera => {
                let follows = replay::viewpoint(&self.game).is_some_and(|view| view.follows_camera);
                replay::spectate(&mut self.game, |view| view.follows_camera = !follows);
            }
        }
    }

    fn seek(&mut self, time: Duration) {
        match replay::jump(&mut self.game, time) {
            Ok(()) => self.watching.iter_mut().for_each(|watching| watching.goal = Some(time)),
            Err(error) => return self.tell(error.to_string()),
        }
        self.look_afresh();
    }

    fn watch(&mut self, player: Option<PlayerId>) {
        let other = player.filter(|&player| player != self.player());
        replay::spectate(&mut self.game, |view| {
            (view.player, view.sees_all, view.selection) =
                (player.unwrap_or(view.player), player.is_none(), None);
            view.follows_camera &= other.is_none();
        });
        let units = other.into_iter().flat_map(|player| self.world().living_units(player));
        let home =
            units.min_by_key(|unit| !unit.is(muster_sim::UnitFlags::STRUCTURE)).map(|unit| unit.position());
        home.into_iter().for_each(|home| camera::look_at(&mut self.game, home));
        self.look_afresh();
    }

    /// Whether the key is one of a replay's.
    pub(super) fn press_replay_key(&mut self, key: Key) -> bool {
        let Some(status) = self.watching.as_ref().and_then(|it| status(&self.game, it, &self.pace)) else {
            return false;
        };
        let control = match key {
            Key::Space | Key::F11 => ReplayControl::TogglePause,
            Key::Comma => ReplayControl::Seek(status.time.saturating_sub(SKIP)),
            Key::Period => ReplayControl::Seek(status.time.saturating_add(SKIP)),
            Key::Home => ReplayControl::Seek(Duration::ZERO),
            Key::C => ReplayControl::ToggleCamera,
            Key::V => {
                let next = status.views().into_iter().skip_while(|&view| view != status.view()).nth(1);
                ReplayControl::Watch(next.flatten())
            }
            // Nobody would hear a chat.
            Key::Enter => return true,
            _ => return false,
        };
        self.control_replay(control);
        true
    }

    pub(super) fn show_replay_bar(&mut self, ctx: &Context, area: Rect) {
        let Some(watching) = &mut self.watching else { return };
        let status = status(&self.game, watching, &self.pace).filter(|_| !self.menu.is_open());
        if let Some(control) = status.and_then(|status| watching.bar.show(ctx, area, &status)) {
            self.control_replay(control);
        }
    }

    /// The state shows the spectator's view, which a save would keep.
    pub(super) fn refuse_to_save_replay(&mut self) {
        if self.watching.is_some() && self.choice.take_if(|it| matches!(it, GameChoice::Save(_))).is_some() {
            self.tell("A replay cannot be saved here. `muster run REPLAY --for TIME --save FILE` can.");
        }
    }

    pub(super) fn take_replay_notes(&mut self) -> Vec<Note> {
        let (Some(watching), Some(playback)) = (&mut self.watching, self.game.playback()) else {
            return Vec::new();
        };
        let mut texts = playback.warnings[watching.warnings_told..].to_vec();
        texts
            .extend(playback.differences[watching.differences_told..].iter().map(|it| format!("Here {it}.")));
        (watching.warnings_told, watching.differences_told) =
            (playback.warnings.len(), playback.differences.len());
        texts.last().into_iter().for_each(|text| self.tell(text.as_str()));
        texts.into_iter().map(Note::Warning).collect()
    }
}
