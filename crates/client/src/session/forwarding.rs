//! Keys, clicks and presses of buttons, as the scripts that listen for them are told.

use egui::{Key, Modifiers, PointerButton, Pos2};
use muster_rules::Rawcode;
use muster_sim::{Command, Input, MouseAction, MouseButton, OfferKind, OrderId};

use super::Session;
use super::keys::character;
use crate::card::Action;

/// Windows' number for a key, which is what scripts know it by.
fn virtual_key(key: Key) -> Option<u8> {
    use Key::*;
    let functions = [F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12];
    let moves = [Space, PageUp, PageDown, End, Home, ArrowLeft, ArrowUp, ArrowRight, ArrowDown];
    let punctuation = [Semicolon, Equals, Comma, Minus, Period, Slash, Backtick];
    let runs: [(u8, &[Key]); 8] = [
        (0x08, &[Backspace, Tab]),
        (0x0d, &[Enter]),
        (0x1b, &[Escape]),
        (0x20, &moves),
        (0x2d, &[Insert, Delete]),
        (0x70, &functions),
        (0xba, &punctuation),
        (0xdb, &[OpenBracket, Backslash, CloseBracket, Quote]),
    ];
    let in_run = |&(first, keys): &(u8, &[Key])| Some(first + keys.iter().position(|&it| it == key)? as u8);
    character(key).map(|it| it as u8).or_else(|| runs.iter().find_map(in_run))
}

impl Session {
    pub(super) fn forward_key(&mut self, key: Key, is_down: bool, modifiers: Modifiers) {
        let bits =
            [modifiers.shift, modifiers.ctrl, modifiers.alt, modifiers.mac_cmd].into_iter().zip([1, 2, 4, 8]);
        let modifiers = bits.filter(|&(is_held, _)| is_held).map(|(_, bit)| bit).sum();
        if let Some(key) = virtual_key(key) {
            self.send(Command::Input(Input::Key { key, modifiers, is_down }));
        }
    }

    pub(super) fn forward_move(&mut self, place: Pos2) {
        self.send(Command::Input(Input::Mouse(MouseAction::Move, self.ground_at(place))));
    }

    pub(super) fn forward_click(&mut self, place: Pos2, button: PointerButton, is_press: bool) {
        let button = match button {
            PointerButton::Primary => MouseButton::Left,
            PointerButton::Secondary => MouseButton::Right,
            PointerButton::Middle => MouseButton::Middle,
            _ => return,
        };
        let action = if is_press { MouseAction::Down(button) } else { MouseAction::Up(button) };
        self.send(Command::Input(Input::Mouse(action, self.ground_at(place))));
    }

    pub(super) fn forward_button(&mut self, action: Action) {
        let (ability, order) = match action {
            Action::Ability(ability) => {
                (ability, self.card.orders_of(self.world(), ability).map(|orders| orders.cast))
            }
            Action::Order(order) => (Rawcode::NONE, Some(order)),
            Action::Offer { kind: OfferKind::Research, id, .. } => (Rawcode::NONE, Some(OrderId(id.0))),
            _ => return,
        };
        if let Some(order) = order {
            self.send(Command::Input(Input::CommandButton { ability, order }));
        }
    }
}
