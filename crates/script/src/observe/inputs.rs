//! What a player could say or click at this moment.

use std::collections::BTreeSet;

use muster_sim::{Command, FrameEvent, Input, PlayerId};

use crate::Env;
use crate::handles::{Handle, Object};
use crate::input::ARROWS;
use crate::listeners::{EventId, Test, Topic};
use crate::objects::{Button, Dialog};
use crate::presentation::Frame;
use crate::text::without_colour_codes;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ChatCommand {
    pub text: String,
    /// Otherwise any message that contains the text will do.
    pub is_exact: bool,
}

#[derive(Clone, Debug)]
pub struct OpenButton {
    /// Without colour codes.
    pub label: String,
    pub quits: bool,
    /// Its handle number on this client.
    pub number: u32,
    /// The same on every compared client.
    pub serial: u64,
}

#[derive(Clone, Debug)]
pub struct OpenFrame {
    pub name: String,
    /// Its handle number.
    pub number: u32,
}

impl Env<'_> {
    /// The keys that triggers wait for the player to press or let go, each with its modifiers.
    pub fn listened_keys(&self, player: PlayerId) -> Vec<(u8, u8)> {
        let topics = [EventId::KEY_DOWN, EventId::KEY_UP].map(|event| Topic::Player(player, event));
        let registrations = topics.iter().flat_map(|&topic| self.scripts.listeners.of(topic));
        let chords = registrations.filter_map(|&handle| match self.get(handle)?.test {
            Test::Number(chord) => Some((chord as u8, (chord >> 8) as u8)),
            _ => None,
        });
        let is_heard = |event| !self.scripts.listeners.of(Topic::Player(player, EventId(event))).is_empty();
        let arrows = ARROWS.into_iter().filter(|&(_, pressed)| is_heard(pressed)).map(|(key, _)| (key, 0));
        chords.chain(arrows).collect()
    }

    pub fn listens_for_mouse(&self, player: PlayerId) -> bool {
        let events = [EventId::MOUSE_DOWN, EventId::MOUSE_UP, EventId::MOUSE_MOVE];
        events.into_iter().any(|event| !self.scripts.listeners.of(Topic::Player(player, event)).is_empty())
    }

    /// The frames that this client shows enabled, and whose clicks a trigger waits for.
    pub fn open_frames(&self) -> Vec<OpenFrame> {
        let clicked = self.scripts.handles.iter().filter_map(|(_, object)| match object {
            Object::Registration(it) if matches!(it.test, Test::Number(event) if event == FrameEvent::Click as i32) => {
                if let Topic::Object(frame, EventId::FRAME) = it.topic { Some(frame.0) } else { None }
            }
            _ => None,
        });
        let open = |number| {
            let frame = self.get(Handle::<Frame>::new(number))?;
            let is_open = frame.is_enabled && self.scripts.presentation.frames.is_visible(frame.id);
            is_open.then(|| OpenFrame { name: frame.name.clone(), number })
        };
        clicked.collect::<BTreeSet<_>>().into_iter().filter_map(open).collect()
    }

    /// What enabled triggers wait for the player to say.
    pub fn chat_commands(&self, player: PlayerId) -> Vec<ChatCommand> {
        let registrations = self.scripts.listeners.of(Topic::Player(player, EventId::CHAT));
        let listening = registrations.iter().filter_map(|&handle| self.get(handle));
        let enabled = listening.filter(|it| self.get(it.trigger).is_some_and(|trigger| !trigger.disabled));
        let command = |test: &Test| match *test {
            Test::Chat { text, exact } => {
                ChatCommand { text: self.scripts.readable(text.0), is_exact: exact }
            }
            _ => ChatCommand { text: String::new(), is_exact: false },
        };
        enabled.map(|registration| command(&registration.test)).collect()
    }

    pub fn listens_for_escape(&self, player: PlayerId) -> bool {
        !self.scripts.listeners.of(Topic::Player(player, EventId::END_CINEMATIC)).is_empty()
    }

    /// The buttons of the dialogs that this client believes the player to see.
    pub fn open_buttons(&self, player: PlayerId) -> Vec<OpenButton> {
        let dialogs = self.scripts.presentation.interface.dialogs.iter();
        let is_shown =
            |word| self.get(Handle::<Dialog>::new(word)).is_some_and(|it| it.shown_to.contains(player));
        let faces = dialogs.filter(|&(&word, _)| is_shown(word)).flat_map(|(_, face)| &face.buttons);
        let open = faces.map(|face| OpenButton {
            label: without_colour_codes(&face.label),
            quits: self.get(Handle::<Button>::new(face.handle)).is_some_and(|button| button.quits),
            number: face.handle,
            serial: self.serial_of(face.handle).unwrap_or(0),
        });
        open.collect()
    }

    fn serial_of(&self, word: u32) -> Option<u64> {
        Some(self.scripts.observer()?.births.shared(word)?.serial)
    }

    /// Delivers a click that the player's own client has allowed. Others may not know that the dialog is shown.
    pub fn deliver_click(&mut self, player: PlayerId, serial: u64) {
        let found = self.scripts.handles.iter().find_map(|(word, object)| match object {
            Object::Button(button) if self.serial_of(word) == Some(serial) => Some((word, button.dialog)),
            _ => None,
        });
        if let Some((word, dialog)) = found {
            self.get_mut(dialog).into_iter().for_each(|dialog| dialog.shown_to.set(player, true));
            self.sim().command(player, Command::Input(Input::Button(word)));
        }
    }
}
