//! The keyboard.

use egui::{Context, Event, ImeEvent, Key, Modifiers};
use muster_game::internal;
use muster_script::presentation::Feature;
use muster_sim::{Command, Input};
use muster_ui::GameChoice;

use super::Session;
use super::pointer::queue;
use crate::camera;
use crate::card::Action;
use crate::hud;

/// As in the original.
const LONGEST_CHAT_BYTES: usize = 127;

/// Windows' number for the numpad's zero.
const FIRST_NUMPAD_KEY: u8 = 0x60;

/// The one letter or digit that a key is named by.
pub fn character(key: Key) -> Option<char> {
    let mut name = key.name().chars();
    name.next().filter(|first| first.is_ascii_alphanumeric() && name.next().is_none())
}

impl Session {
    pub(super) fn take_key_event(&mut self, ctx: &Context, event: Event) {
        match (event, &mut self.chat) {
            (Event::Text(text) | Event::Paste(text) | Event::Ime(ImeEvent::Commit(text)), Some(line)) => {
                line.extend(text.chars().filter(|character| !character.is_control()));
                line.truncate(line.floor_char_boundary(LONGEST_CHAT_BYTES));
            }
            (Event::Key { key: Key::Backspace, pressed: true, .. }, Some(line)) => _ = line.pop(),
            (
                Event::Key { key: key @ (Key::Enter | Key::Escape), pressed: true, repeat: false, .. },
                Some(_),
            ) => {
                if let Some(line) = self.chat.take().filter(|line| key == Key::Enter && !line.is_empty()) {
                    self.send(Command::Input(Input::Chat(line)));
                }
            }
            (Event::Key { key, physical_key, pressed: false, modifiers, .. }, _) => {
                let place =
                    self.held_keys.iter().position(|&(place, _)| place == physical_key.unwrap_or(key));
                if let Some((_, meant)) = place.map(|place| self.held_keys.remove(place)) {
                    self.forward_key(meant, false, modifiers);
                }
            }
            (Event::Key { key, physical_key, repeat, modifiers, .. }, None) => {
                let place = physical_key.unwrap_or(key);
                // egui takes `+` for held for ever if Shift is let go first, and it comes up as `=`.
                let is_repeat =
                    self.held_keys.iter().any(|&(held, _)| held == place) || repeat && key == place;
                // Shift and a digit types a symbol, but still means the digit.
                let is_digit = character(place).is_some_and(|it| it.is_ascii_digit());
                let meant = if is_digit && !matches!(key, Key::Plus | Key::Minus) { place } else { key };
                if !is_repeat {
                    self.held_keys.push((place, meant));
                    self.forward_key(meant, true, modifiers);
                    self.press_key(meant, modifiers);
                }
            }
            _ => {}
        }
        // Or a dialog would take what is typed for its hotkeys.
        if self.chat.is_some() {
            ctx.input_mut(|input| input.events.retain(|event| !matches!(event, Event::Key { .. })));
        }
    }

    /// For when the releases of what is held will not come.
    pub(super) fn let_go(&mut self) {
        self.pointer.let_go();
        for (_, key) in std::mem::take(&mut self.held_keys) {
            self.forward_key(key, false, Modifiers::NONE);
        }
    }

    fn press_key(&mut self, key: Key, modifiers: Modifiers) {
        match key {
            _ if self.press_replay_key(key) => {}
            Key::Enter if !modifiers.alt => self.chat = Some(String::new()),
            Key::Escape => self.escape(),
            Key::F10 => self.menu.open(),
            Key::F9 if self.allows(Feature::Menus) => self.overlays.toggle_quests(),
            Key::F5 => self.choice = Some(GameChoice::Save(muster_ui::Settings::quick_save_path())),
            Key::F7 => self.choice = Some(GameChoice::Load(muster_ui::Settings::quick_save_path())),
            Key::F11 => self.toggle_pause(),
            Key::Plus | Key::Equals => self.pace.change_speed(1),
            Key::Minus => self.pace.change_speed(-1),
            _ if self.has_control() => self.press_order_key(key, modifiers),
            _ => {}
        }
    }

    pub fn toggle_pause(&mut self) {
        self.pace.is_paused = !self.pace.is_paused;
    }

    /// Whether keys are text now, and not orders.
    pub fn is_typing(&self) -> bool {
        self.chat.is_some() || self.menu.is_open()
    }

    /// egui cannot tell these from the other digits.
    pub fn take_numpad_key(&mut self, digit: u8, is_down: bool) {
        self.send(Command::Input(Input::Key { key: FIRST_NUMPAD_KEY + digit, modifiers: 0, is_down }));
        if let Some(slot) =
            hud::ITEM_KEYS.iter().position(|&key| key == digit).filter(|_| is_down && self.has_control())
        {
            self.activate(Action::UseItem(slot), false);
        }
    }

    fn escape(&mut self) {
        let is_taken =
            self.overlays.is_quest_log_open() || self.has_control() && self.activate(Action::Cancel, false);
        if !is_taken {
            self.send(Command::Input(Input::Escape));
        }
    }

    fn press_order_key(&mut self, key: Key, modifiers: Modifiers) {
        let world = internal::world(&self.game);
        match (key, character(key)) {
            (Key::Tab, _) if modifiers.shift => self.card.focus_previous(world),
            (Key::Tab, _) => self.card.focus_next(world),
            (Key::F1 | Key::F2 | Key::F3, _) => {
                let place = [Key::F1, Key::F2].iter().position(|&it| it == key).unwrap_or(2);
                let hero = hud::heroes(world, self.player()).into_iter().nth(place);
                self.call_up(hero.into_iter().collect(), modifiers.shift);
            }
            (Key::F8 | Key::Backtick, _) => self.call_up_idle_worker(),
            (Key::Backspace, _) => self.look_at_base(),
            (Key::Space, _) => {
                let bookmark = internal::scripts(&self.game).presentation.camera.bookmark;
                if let Some(point) = self.feedback.alert.map(|(point, _)| point).or(bookmark) {
                    camera::look_at(&mut self.game, point);
                }
            }
            (_, Some(digit @ '0'..='9')) => self.press_group_key(digit as usize - '0' as usize, modifiers),
            (_, Some(letter)) if !modifiers.command && !modifiers.alt => {
                self.press_hotkey(letter, modifiers.shift)
            }
            _ => {}
        }
    }

    pub(super) fn press_hotkey(&mut self, letter: char, is_shifted: bool) {
        if let Some(action) = self.card.action_of(self.world(), letter.to_ascii_uppercase()) {
            self.forward_button(action);
            self.activate(action, is_shifted);
        }
    }

    /// Whether the card took it.
    pub(super) fn activate(&mut self, action: Action, is_shifted: bool) -> bool {
        let response = self.card.activate(internal::world(&self.game), action, queue(is_shifted));
        self.respond(response)
    }
}
