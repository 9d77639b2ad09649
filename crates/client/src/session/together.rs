//! A game with peers: commands go to the host, and time passes as the host's turns allow.

use std::time::{Duration, Instant};

use egui::{Context, Key, Modifiers, Rect, vec2};
use muster_game::{Game, internal};
use muster_net::protocol::{Audience, Line};
use muster_net::{Ended, Peer, Phase, Playout};
use muster_sim::{Alliance, Command, Input, World};
use muster_ui::{GameChoice, GameMenu, line_panels, markup, theme};

use super::foresight::Foresight;
use super::{Session, pace};
use crate::Note;

/// Further behind the host than this, the player is shown that the game is catching up.
const FAR_BEHIND: Duration = Duration::from_secs(4);
const CAUGHT_UP: Duration = Duration::from_secs(1);
/// A line that is back sooner is not worth a panel.
const LOSS_NOTICED: Duration = Duration::from_millis(800);

pub(super) struct Together {
    pub peer: Peer,
    pub foresight: Foresight,
    pub notes: Vec<Note>,
    playout: Playout,
    speaks_to_allies: bool,
    /// The game time at which it began.
    catching_up: Option<Duration>,
    ended: Option<Ended>,
    advanced_at: Instant,
}

impl Together {
    pub fn is_observer(&self) -> bool {
        self.peer.player().is_none()
    }

    pub fn chat_label(&self) -> &'static str {
        match (self.is_observer(), self.speaks_to_allies) {
            (true, _) => "To observers",
            (false, true) => "To allies |cffa89878(Tab)|cffffcf52",
            (false, false) => "To all |cffa89878(Tab)|cffffcf52",
        }
    }

    pub fn switch_audience(&mut self) {
        self.speaks_to_allies = !self.speaks_to_allies;
    }
}

impl Session {
    /// `game` is what `peer` has started.
    pub fn together(game: Game, peer: Peer) -> Self {
        let mut session = Self::new(game);
        session.menu = GameMenu::shared(peer.is_host());
        session.together = Some(Together {
            peer,
            foresight: Foresight::default(),
            notes: Vec::new(),
            playout: Playout::default(),
            speaks_to_allies: false,
            catching_up: None,
            ended: None,
            advanced_at: Instant::now(),
        });
        session
    }

    /// `None` unless the game has peers.
    pub fn peer(&self) -> Option<&Peer> {
        self.together.as_ref().map(|together| &together.peer)
    }

    pub(super) fn is_observer(&self) -> bool {
        self.together.as_ref().is_some_and(Together::is_observer)
    }

    pub(super) fn send_together(&mut self, command: Command) {
        let allies = self.allies();
        let Some(together) = &mut self.together else { return };
        let is_button = |command: &Command| matches!(command, Command::Input(Input::Button(_)));
        match command {
            Command::Input(Input::Chat(text)) if together.is_observer() || together.speaks_to_allies => {
                together.peer.say(&text, Audience::Allies(allies));
            }
            // A dialog stays up until the click comes back, and must not be answered twice.
            _ if is_button(&command) && together.peer.coming().any(is_button) => {}
            Command::Select(units) => self.select_together(units),
            command => together.peer.command(command),
        }
    }

    /// A bit for each player who is at peace with the local one, both ways.
    fn allies(&self) -> u32 {
        let (players, own) = (&self.world().players, self.player());
        let is_friendly = |from, to| players[from].grants(Alliance::Passive).contains(to);
        let allies = players.playable().filter(|&other| is_friendly(own, other) && is_friendly(other, own));
        allies.map(|ally| 1 << ally.number()).sum()
    }

    pub(super) fn advance_together(&mut self, elapsed: f32) {
        self.lift_foresight();
        let Some(together) = &mut self.together else { return };
        together.peer.poll(Duration::ZERO);
        together.advanced_at = Instant::now();
        let in_hand = together.peer.steps_in_hand();
        let due = together
            .peer
            .speed()
            .map_or(in_hand, |speed| together.playout.steps_due(elapsed * speed, in_hand));
        self.pace.follow(together.playout.share_of_step(), together.peer.status().paused_by.is_some());
        let started = Instant::now();
        let played = internal::with_deep_stack(|| {
            for _ in (0..due).take_while(|_| started.elapsed() < pace::LONGEST_STEPPING) {
                self.step_together()?;
            }
            self.together.iter_mut().try_for_each(|together| together.peer.play_instant_turns(&mut self.game))
        });
        self.take_stock(played.err());
        self.lay_foresight();
        self.serve_requests();
    }

    fn step_together(&mut self) -> Result<(), muster_net::Error> {
        let Some(together) = &mut self.together else { return Ok(()) };
        self.camera.settle(&mut self.game);
        self.stage.before_step(&self.game);
        if together.peer.step(&mut self.game)? {
            let happenings = internal::take_happenings(&mut self.game);
            self.lay_foresight();
            self.stage.after_step(&self.game, &happenings);
            self.feedback.witness(&self.game, &self.camera.view, &happenings, self.now);
            self.lift_foresight();
        }
        Ok(())
    }

    /// Notes what the host has said, how far behind the game is, and whether it has ended.
    fn take_stock(&mut self, failure: Option<muster_net::Error>) {
        let Some(together) = &mut self.together else { return };
        let behind = together.peer.host_time().saturating_sub(self.game.time());
        let limit = if together.catching_up.is_some() { CAUGHT_UP } else { FAR_BEHIND };
        let is_far = together.peer.speed().is_some_and(|speed| behind.div_f32(speed.max(1.0)) > limit);
        together.catching_up = is_far.then(|| together.catching_up.unwrap_or(self.game.time()));
        if is_far {
            // What scripts asked for and what was to be heard is long past.
            self.feedback.cues.clear();
            self.requests_seen = internal::scripts(&self.game).presentation.interface.requests.total();
        }
        let world = internal::world(&self.game);
        for line in together.peer.take_lines().into_iter().map(|line| written(line, world)) {
            together.notes.push(Note::Message(internal::without_colour_codes(&line)));
            self.overlays.add_line(world.now(), line);
        }
        if let Some(error) = failure {
            together.peer.fail(error);
        }
        if together.ended.is_none() && together.peer.phase() == Phase::Ended {
            together.ended = Some(together.peer.conclude(Some(&self.game)));
        }
    }

    /// For a window that is hidden, and gets no frames. The others must not have to wait for it.
    pub fn keep_up(&mut self) {
        const IDLE: Duration = Duration::from_millis(400);
        if let Some(idle) =
            self.together.as_ref().map(|it| it.advanced_at.elapsed()).filter(|&idle| idle > IDLE)
        {
            self.advance_together(idle.as_secs_f32());
            self.lift_foresight();
        }
    }

    /// For when this computer's host has stopped: plays the last turns, so that the game is saved.
    pub(crate) fn wind_up(&mut self) {
        let started = Instant::now();
        while self.together.as_ref().is_some_and(|it| it.ended.is_none()) && started.elapsed() < FAR_BEHIND {
            self.advance_together(1.0);
        }
        self.lift_foresight();
    }

    /// Whether the key means something else, or nothing, in a game with peers.
    pub(super) fn press_together_key(&mut self, key: Key, modifiers: Modifiers) -> bool {
        let Some(together) = &mut self.together else { return false };
        match key {
            Key::Enter => together.speaks_to_allies = modifiers.shift,
            Key::Plus | Key::Equals | Key::Minus => {
                self.tell("The host has set the speed of this game.");
                return true;
            }
            _ => {}
        }
        false
    }

    pub(super) fn show_line_panels(&mut self, ctx: &Context, area: Rect) {
        let Some(Together { peer, catching_up, ended, .. }) = &mut self.together else { return };
        let others = Vec::from_iter(peer.status().laggards.iter().filter(|it| Some(it.member) != peer.id()));
        if let Some(ended) = ended {
            self.menu.close();
            if line_panels::ended(ctx, ended) {
                self.choice = Some(GameChoice::Leave);
            }
        } else if let Some(lost_for) = peer.lost_for().filter(|&time| time > LOSS_NOTICED) {
            if line_panels::reconnecting(ctx, lost_for) {
                peer.give_up();
            }
        } else if let Some(from) = *catching_up {
            line_panels::catching_up(ctx, from, self.game.time(), peer.host_time());
        } else if !others.is_empty() && !self.menu.is_open() {
            let voter = peer.id().filter(|_| peer.player().is_some() || peer.is_host());
            let top = area.center_top() + vec2(0.0, if self.pace.is_paused { 170.0 } else { 26.0 });
            line_panels::lag(ctx, top, &others, voter)
                .into_iter()
                .for_each(|member| peer.vote_to_drop(member));
        }
    }

    /// Saving is done by all at once, and nobody can load or restart alone.
    pub(super) fn settle_choice_together(&mut self) {
        let Some(together) = &self.together else { return };
        match self.choice.take() {
            Some(GameChoice::Save(path)) => {
                together.peer.ask_to_save(&path.file_stem().unwrap_or_default().to_string_lossy())
            }
            Some(GameChoice::Load(_) | GameChoice::Restart) => {
                self.tell("To go back to a save, leave and host it from the main menu.");
            }
            Some(GameChoice::Pause) => self.toggle_pause(),
            other => self.choice = other,
        }
    }

    /// An observer has no result, and nothing must cover the word that the game has stopped.
    pub(super) fn has_verdict(&self) -> bool {
        self.together.as_ref().is_none_or(|it| it.ended.is_none() && !it.is_observer())
    }
}

/// With colour codes.
fn written(Line { from, player, audience, text }: Line, world: &World) -> String {
    let text = markup::literal(&text);
    let Some(from) = from else { return markup::coloured(&text, theme::GOLD) };
    let player = player.and_then(|player| world.players.playable().nth(player.into()));
    let colour = player.map_or(theme::DIM, |player| theme::team_text_colour(world.players[player].color));
    let audience = match audience {
        Audience::All => String::new(),
        Audience::Allies(_) => markup::coloured("[Allies] ", theme::GOOD),
        Audience::Observers => markup::coloured("[Observers] ", theme::DIM),
    };
    format!("{audience}{} {text}", markup::coloured(&format!("{}:", markup::literal(&from)), colour))
}
