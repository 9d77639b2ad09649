//! Keys, the mouse and frames: what a client sends for each, and what a scenario calls them.

use muster_script::observe::OpenFrame;
use muster_sim::{Command, FrameEvent, Input, MouseAction, MouseButton, Point};

use super::Action;

const MODIFIERS: [(&str, u8); 4] = [("shift+", 1), ("ctrl+", 2), ("alt+", 4), ("meta+", 8)];
const KEY_NAMES: [(&str, u8); 8] = [
    ("tab", 9),
    ("enter", 13),
    ("esc", 27),
    ("space", 32),
    ("left", 37),
    ("up", 38),
    ("right", 39),
    ("down", 40),
];
/// Stands for the empty name, which most frames that scripts make have.
const NAMELESS: &str = "?";

#[derive(Clone, Copy, Debug)]
pub(super) struct Chord {
    /// A Windows virtual-key code.
    pub key: u8,
    pub modifiers: u8,
}

fn sending(inputs: impl IntoIterator<Item = Input>) -> Vec<Action> {
    inputs.into_iter().map(|input| Action::Command(Command::Input(input))).collect()
}

impl Chord {
    pub fn parse(text: &str) -> Result<Self, String> {
        let (mut rest, mut modifiers) = (text, 0);
        while let Some((after, bit)) =
            MODIFIERS.iter().find_map(|(name, bit)| Some((rest.strip_prefix(name)?, bit)))
        {
            (rest, modifiers) = (after, modifiers | bit);
        }
        let key = match *rest.as_bytes() {
            [letter] if letter.is_ascii_alphanumeric() => Some(letter.to_ascii_uppercase()),
            [b'0', b'x', ..] => u8::from_str_radix(&rest[2..], 16).ok(),
            _ => KEY_NAMES.iter().find(|(name, _)| *name == rest).map(|&(_, key)| key),
        };
        let key = key.ok_or_else(|| format!("`{text}` is not a key such as Q, ctrl+left or 0x70"))?;
        Ok(Self { key, modifiers })
    }

    pub fn words(self) -> String {
        let held = MODIFIERS.iter().filter(|(_, bit)| self.modifiers & bit != 0);
        let held: String = held.map(|&(name, _)| name).collect();
        match KEY_NAMES.iter().find(|&&(_, key)| key == self.key) {
            Some((name, _)) => format!("key {held}{name}"),
            None if self.key.is_ascii_uppercase() || self.key.is_ascii_digit() => {
                format!("key {held}{}", char::from(self.key))
            }
            None => format!("key {held}{:#04x}", self.key),
        }
    }

    /// Presses it and lets it go.
    pub fn actions(self) -> Vec<Action> {
        sending([true, false].map(|is_down| Input::Key { key: self.key, modifiers: self.modifiers, is_down }))
    }
}

pub(super) fn mouse_click(point: Point) -> Vec<Action> {
    let actions =
        [MouseAction::Move, MouseAction::Down(MouseButton::Left), MouseAction::Up(MouseButton::Left)];
    sending(actions.map(|action| Input::Mouse(action, point)))
}

pub(super) fn frame_click(frame: &OpenFrame) -> Vec<Action> {
    let events = [FrameEvent::MouseEnter, FrameEvent::Click, FrameEvent::MouseLeave];
    sending(events.map(|event| Input::Frame { frame: frame.number, event, value: 0.0, text: String::new() }))
}

/// As one word.
pub(super) fn frame_name(frame: &OpenFrame) -> String {
    if frame.name.is_empty() { NAMELESS.to_owned() } else { frame.name.replace(char::is_whitespace, "_") }
}
