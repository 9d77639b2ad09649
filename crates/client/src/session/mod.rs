//! One game in play, from input to picture.

mod feedback;
mod forwarding;
mod keys;
mod pace;
mod pointer;
mod recording;
mod requests;
mod selection;
mod verdict;
mod watching;

use egui::Context;
use muster_game::{Error, Game, internal};
use muster_render::Scene;
use muster_script::presentation::Feature;
use muster_sim::{Command, PlayerId, Point, UnitId, World};
use muster_sound::{Cue, Listener, Mixer};
use muster_ui::{GameChoice, GameMenu, Overlays, Settings};

use self::{feedback::Feedback, pace::Pace, pointer::Pointer};
use crate::Note;
use crate::camera::{self, Camera};
use crate::card::Card;
use crate::hud::{self, Hud};
use crate::stage::{Guides, Stage};

/// What outlasts a game.
pub struct Surroundings<'a> {
    pub settings: &'a mut Settings,
    pub mixer: &'a mut Mixer,
    pub scene: &'a mut Scene,
}

pub struct Session {
    game: Game,
    stage: Stage,
    camera: Camera,
    card: Card,
    hud: Hud,
    pace: Pace,
    pointer: Pointer,
    feedback: Feedback,
    overlays: Overlays,
    menu: GameMenu,
    groups: [Vec<UnitId>; 10],
    /// The last key or button that selected something, and when: a second press moves the camera there.
    last_call: Option<(Vec<UnitId>, f64)>,
    chat: Option<String>,
    /// By their places on the keyboard, with the keys that they meant when they went down.
    held_keys: Vec<(egui::Key, egui::Key)>,
    choice: Option<GameChoice>,
    /// Why the game cannot go on.
    failure: Option<Error>,
    decided_at: Option<f64>,
    keeps_watching: bool,
    requests_seen: u64,
    /// `None` unless the game is a replay.
    watching: Option<watching::Watching>,
    cannot_record: bool,
    /// Real seconds.
    now: f64,
}

impl Session {
    pub fn new(mut game: Game) -> Self {
        let watching = watching::Watching::begin(&mut game);
        camera::look_at_start(&mut game);
        internal::take_happenings(&mut game);
        let scripts = internal::scripts(&game);
        Self {
            stage: Stage::new(&game),
            camera: Camera::default(),
            card: Card::new(scripts.local_player),
            hud: Hud::default(),
            pace: Pace::default(),
            pointer: Pointer::default(),
            feedback: Feedback::default(),
            overlays: Overlays::default(),
            menu: GameMenu::default(),
            groups: Default::default(),
            last_call: None,
            chat: None,
            held_keys: Vec::new(),
            choice: None,
            failure: None,
            decided_at: None,
            keeps_watching: false,
            requests_seen: scripts.presentation.interface.requests.total(),
            watching,
            cannot_record: false,
            now: 0.0,
            game,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn hud(&self) -> &Hud {
        &self.hud
    }

    /// Where a point of the ground was in the last frame, as shares of the screen.
    pub fn on_screen(&self, point: Point) -> Option<[f32; 2]> {
        let height = self.stage.ground.heights.footing(&self.world().terrain, point);
        self.camera.view.project(glam::Vec3::new(point.x, point.y, height)).map(Into::into)
    }

    /// From now on the game advances only by [`step`](Self::step).
    pub fn hold(&mut self) {
        self.pace.is_held = true;
    }

    pub fn take_failure(&mut self) -> Option<Error> {
        self.failure.take()
    }

    /// Shows a line above the console.
    pub fn tell(&mut self, text: impl Into<String>) {
        self.feedback.notice = Some((text.into(), self.now));
    }

    pub fn notice(&self) -> Option<&str> {
        self.feedback.notice.as_ref().map(|(text, _)| text.as_str())
    }

    pub fn take_notes(&mut self) -> Vec<Note> {
        let of_replay = self.take_replay_notes();
        let messages = self.game.take_messages().into_iter().map(Note::Message).chain(of_replay);
        let faults = &internal::scripts(&self.game).report.faults;
        let new = faults.iter().skip(std::mem::replace(&mut self.feedback.faults_told, faults.len()));
        let warnings =
            new.map(|fault| internal::finding(fault).to_string()).chain(self.stage.assets.take_warnings());
        messages.chain(warnings.map(Note::Warning)).collect()
    }

    fn world(&self) -> &World {
        internal::world(&self.game)
    }

    fn player(&self) -> PlayerId {
        internal::scripts(&self.game).local_player
    }

    fn allows(&self, feature: Feature) -> bool {
        internal::scripts(&self.game).presentation.interface.is_enabled(feature)
    }

    /// Whether the player may select, give orders and move the camera.
    fn has_control(&self) -> bool {
        let scripts = internal::scripts(&self.game);
        self.allows(Feature::UserControl)
            && !scripts.presentation.cinematic.letterbox.is_on
            && !self.overlays.is_modal(scripts)
    }

    fn send(&mut self, command: Command) {
        if self.watching.is_some() {
            return self.send_as_spectator(command);
        }
        let player = self.player();
        if let Err(error) = internal::command(&mut self.game, player, command) {
            self.failure = Some(error);
        }
    }

    pub fn step(&mut self) {
        self.camera.settle(&mut self.game);
        self.stage.before_step(&self.game);
        if let Err(error) = self.game.step() {
            self.failure = Some(error);
        }
        let happenings = internal::take_happenings(&mut self.game);
        self.stage.after_step(&self.game, &happenings);
        self.feedback.witness(&self.game, &self.camera.view, &happenings, self.now);
    }

    /// Takes the input that `ctx` holds, advances the game, and draws it on the scene and on `ctx`.
    pub fn frame(&mut self, ctx: &Context, around: Surroundings) -> Option<GameChoice> {
        let (screen, now) = (ctx.content_rect(), ctx.input(|input| input.time));
        let elapsed = if self.now == 0.0 { 0.0 } else { (now - self.now) as f32 };
        self.now = now;
        let was_in_menu = self.menu.is_open();
        if !was_in_menu {
            self.take_input(ctx, around.settings, elapsed);
        }
        if self.menu.is_open() {
            self.let_go();
        }
        self.advance(elapsed);
        self.card.refresh(internal::world(&self.game));
        self.drop_lost_selection();

        let (share, lift) = (self.pace.share_of_step(), hud::camera_lift(&self.game, screen));
        self.camera.update(&self.game, &self.stage.figures, share, elapsed, screen.aspect_ratio(), lift);
        let guides = self.guides(ctx);
        self.stage.draw(around.scene, &self.game, self.camera.view, share, &guides);
        self.show_interface(ctx, around.settings, &guides);
        // A menu that Escape has just opened must not see that key.
        if was_in_menu {
            let unmodelled = unmodelled(&self.game);
            let choice =
                self.menu.show(ctx, self.game.title(), &unmodelled, around.settings, around.mixer.silence());
            self.choice = self.choice.take().or(choice);
        } else if self.watching.is_none() {
            self.show_verdict(ctx);
        }
        self.refuse_to_save_replay();
        self.sound(around.mixer);
        self.choice.take()
    }

    fn advance(&mut self, elapsed: f32) {
        if self.watching.is_some() {
            return self.advance_replay(elapsed);
        }
        let scripts = internal::scripts(&self.game);
        // Without a dialog to answer, nothing could end a script's pause.
        let is_waiting = scripts.setup.is_paused && self.overlays.is_modal(scripts);
        let is_over = self.game.is_over() && self.is_verdict_due() && !self.keeps_watching;
        if self.menu.is_open() || is_over || is_waiting {
            return;
        }
        let (steps, started) = (self.pace.steps_due(elapsed), std::time::Instant::now());
        internal::with_deep_stack(|| {
            for _ in (0..steps).take_while(|_| started.elapsed() < pace::LONGEST_STEPPING) {
                if self.failure.is_none() {
                    self.step();
                }
            }
        });
        self.serve_requests();
    }

    fn show_interface(&mut self, ctx: &Context, settings: &Settings, guides: &Guides) {
        self.hud.has_quest_news &= !self.overlays.is_quest_log_open();
        let state = hud::State {
            card: &self.card,
            groups: &self.groups,
            view: &self.camera.view,
            share_of_step: self.pace.share_of_step(),
            hover: guides.hover,
            pointer: self.pointer.place.filter(|_| !self.menu.is_open()),
            drag: self.pointer.selection_box(),
            shows_all_bars: settings.always_show_bars != ctx.input(|input| input.modifiers.alt),
            chat: self.chat.as_deref(),
            notice: self
                .feedback
                .notice
                .as_ref()
                .map(|(text, since)| (text.as_str(), (self.now - since) as f32)),
            alert: self.feedback.alert.map(|(point, since)| (point, (self.now - since) as f32)),
            speed: (!self.pace.is_paused).then(|| self.pace.speed()),
        };
        let area = self.hud.show(ctx, &self.game, &mut self.stage, &state);
        let (world, scripts) = (internal::world(&self.game), internal::scripts(&self.game));
        let mut pictures = self.hud.pictures(ctx, world, &mut self.stage.assets);
        for input in self.overlays.show(ctx, world, scripts, area, &mut pictures) {
            self.feedback.cue(Cue::Click);
            self.send(Command::Input(input));
        }
        self.show_replay_bar(ctx, area);
    }

    fn sound(&mut self, mixer: &mut Mixer) {
        let view = &self.camera.view;
        let listener = Listener {
            position: Point::new(view.target.x, view.target.y),
            facing: view.right.x.atan2(-view.right.y),
            distance: view.eye.distance(view.target),
        };
        if self.watching.as_mut().is_some_and(|watching| std::mem::take(&mut watching.has_jumped)) {
            mixer.stop_all();
        }
        mixer.set_paused(self.pace.is_paused || self.menu.is_open());
        mixer.follow(
            internal::world(&self.game),
            internal::scripts(&self.game),
            listener,
            &self.stage.assets,
        );
        self.feedback.cues.drain(..).for_each(|(cue, at)| mixer.cue(cue, at));
    }
}

fn unmodelled(game: &Game) -> Vec<String> {
    let unmodelled = game.summary().unmodelled;
    let lists = unmodelled.lists().filter(|(_, names)| !names.is_empty());
    lists.map(|(kind, names)| format!("{kind}: {}", names.join(", "))).collect()
}
