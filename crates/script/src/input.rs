//! Turns what a player's client has sent into the events that triggers listen for.

use muster_sim::{FrameEvent, Input, MouseAction, PlayerId, Point, SlotState};

use crate::Env;
use crate::context::Context;
use crate::listeners::{EventId, Test, Topic};
use crate::values::Raw;

/// Each arrow's key code, and the event of pressing it. The next number is that of letting it go.
pub(crate) const ARROWS: [(u8, u32); 4] = [(0x25, 261), (0x27, 263), (0x28, 265), (0x26, 267)];

impl EventId {
    pub const TRACKABLE_HIT: Self = Self(7);
    pub const TRACKABLE_TRACK: Self = Self(8);
    pub const PLAYER_LEAVE: Self = Self(15);
    pub const TOURNAMENT_ENDS_SOON: Self = Self(257);
    pub const TOURNAMENT_ENDS_NOW: Self = Self(258);
    pub const MOUSE_DOWN: Self = Self(305);
    pub const MOUSE_UP: Self = Self(306);
    pub const MOUSE_MOVE: Self = Self(307);
    pub const SYNC_DATA: Self = Self(309);
    pub const FRAME: Self = Self(310);
    pub const KEY: Self = Self(311);
    pub const KEY_DOWN: Self = Self(312);
    pub const KEY_UP: Self = Self(313);
    /// Scripts have no constant for it.
    pub const COMMAND_BUTTON: Self = Self(316);
}

/// A key and its modifiers as one number, for tests and contexts.
pub(crate) fn chord(key: u8, modifiers: u8) -> i32 {
    i32::from(key) | i32::from(modifiers) << 8
}

fn wants(number: i32) -> impl Fn(&Env, &Test) -> bool {
    move |_, test| !matches!(*test, Test::Number(wanted) if wanted != number)
}

impl Env<'_> {
    pub(crate) fn input(&mut self, player: PlayerId, input: Input) {
        match input {
            Input::Escape => self.raise_for(player, EventId::END_CINEMATIC),
            Input::Chat(message) => {
                self.scripts.presentation.interface.chat.push((self.scripts.now, player, message.clone()));
                self.chat(player, message.as_bytes());
            }
            Input::Button(button) => self.click_button(player, Raw(button)),
            Input::Key { key, modifiers, is_down } => self.key(player, key, modifiers, is_down),
            Input::Mouse(action, point) => self.mouse(player, action, point),
            Input::Frame { frame, event, value, text } => {
                self.frame_event(player, Raw(frame), event, value, &text)
            }
            Input::Trackable { trackable, is_hit } => {
                let event = if is_hit { EventId::TRACKABLE_HIT } else { EventId::TRACKABLE_TRACK };
                // As in the original, the event does not say who it was.
                let context = |_: &mut Self| Context { source: Raw(trackable), ..Context::default() };
                self.raise(Topic::Object(Raw(trackable), event), context);
            }
            Input::CommandButton { ability, order } => {
                let wanted = |_: &Self, test: &Test| matches!(*test, Test::Command(a, o) if (a, o) == (ability, order));
                self.raise_if(Topic::Game(EventId::COMMAND_BUTTON), wanted, |env| env.about_player(player));
            }
            Input::Sync { prefix, data } => self.sync_data(player, &prefix, &data),
            Input::Stored(entry) => _ = self.receive_stored(*entry),
            Input::TournamentEndsSoon(seconds) => {
                let context = Context { amount: seconds.into(), ..Context::default() };
                self.raise(Topic::Game(EventId::TOURNAMENT_ENDS_SOON), |_| context);
            }
            Input::TournamentEndsNow(number) => {
                let context = |env: &mut Self| Context { number, ..env.about_player(player) };
                self.raise(Topic::Game(EventId::TOURNAMENT_ENDS_NOW), context);
            }
            Input::SyncReached(number) => self.scripts.note_barrier(player, number),
            Input::HeldHandles { round, held, collect_after } => {
                self.scripts.note_held(player, round, &held, collect_after)
            }
            Input::Leave => self.leave(player),
        }
    }

    fn leave(&mut self, player: PlayerId) {
        self.scripts.forget_peer(player);
        if self.world.players[player].slot_state == SlotState::Playing {
            self.world.players[player].slot_state = SlotState::Left;
            self.raise_for(player, EventId::PLAYER_LEAVE);
            self.scripts.ended |= self.world.players.are_all_finished();
        }
    }

    fn raise_for(&mut self, player: PlayerId, event: EventId) {
        self.raise(Topic::Player(player, event), |env| env.about_player(player));
    }

    fn chat(&mut self, player: PlayerId, said: &[u8]) {
        let matches = |env: &Self, test: &Test| {
            let Test::Chat { text, exact } = *test else { return true };
            let wanted = env.scripts.resolved(text.0);
            let is_wanted = |part: &[u8]| part.eq_ignore_ascii_case(wanted);
            if exact {
                is_wanted(said)
            } else {
                wanted.is_empty() || said.windows(wanted.len()).any(is_wanted)
            }
        };
        let context = |env: &mut Self| Context { text: env.intern(said), ..env.about_player(player) };
        self.raise_if(Topic::Player(player, EventId::CHAT), matches, context);
    }

    fn key(&mut self, player: PlayerId, key: u8, modifiers: u8, is_down: bool) {
        let number = chord(key, modifiers);
        let context =
            |env: &mut Self| Context { number, amount: f32::from(is_down), ..env.about_player(player) };
        for event in [if is_down { EventId::KEY_DOWN } else { EventId::KEY_UP }, EventId::KEY] {
            self.raise_if(Topic::Player(player, event), wants(number), context);
        }
        if let Some((_, pressed)) = ARROWS.into_iter().find(|arrow| arrow.0 == key) {
            self.raise_for(player, EventId(pressed + u32::from(!is_down)));
        }
    }

    fn mouse(&mut self, player: PlayerId, action: MouseAction, point: Point) {
        let (event, number) = match action {
            MouseAction::Down(button) => (EventId::MOUSE_DOWN, button as i32),
            MouseAction::Up(button) => (EventId::MOUSE_UP, button as i32),
            MouseAction::Move => (EventId::MOUSE_MOVE, 0),
        };
        let point = if point.x.is_finite() && point.y.is_finite() { point } else { Point::default() };
        self.raise(Topic::Player(player, event), |env| Context { number, point, ..env.about_player(player) });
    }

    fn frame_event(&mut self, player: PlayerId, frame: Raw, event: FrameEvent, value: f32, text: &str) {
        let amount = if value.is_finite() { value } else { 0.0 };
        if player == self.scripts.local_player
            && let Some(own) = self.scripts.presentation.frames.by_handle_mut(frame.0)
        {
            own.react(event, amount, text);
        }
        let number = event as i32;
        self.raise_if(Topic::Object(frame, EventId::FRAME), wants(number), |env| {
            let text = env.intern(text.as_bytes());
            Context { source: frame, number, amount, text, ..env.about_player(player) }
        });
    }

    fn sync_data(&mut self, player: PlayerId, prefix: &[u8], data: &[u8]) {
        let wanted = |env: &Self, test: &Test| !matches!(*test, Test::Prefix(text) if env.scripts.bytes(text.0) != prefix);
        self.raise_if(Topic::Player(player, EventId::SYNC_DATA), wanted, |env| Context {
            matched_text: env.intern(prefix),
            text: env.intern(data),
            ..env.about_player(player)
        });
    }
}
