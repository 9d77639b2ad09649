//! What a player types to host or to join.

use egui::{Align2, Context, Key, Rect, TextEdit, Ui, vec2};
use muster_game::Inputs;
use muster_net::{DEFAULT_LISTEN, Guest, Hosting, Rules, limits};

use crate::menu::{Exit, slots};
use crate::theme::{DIM, PARCHMENT};
use crate::{Settings, keys, markup, sheet};

const LABEL_WIDTH: f32 = 110.0;
const ROW_HEIGHT: f32 = 66.0;
const LONGEST_FIELD: usize = 260;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Host,
    Guest,
}

pub enum Next {
    ChooseMap,
    ChooseSave,
    Join { observes: bool },
}

pub struct Form {
    pub role: Role,
    name: String,
    address: String,
    password: String,
    has_been_shown: bool,
}

impl Form {
    pub fn new(role: Role, settings: &Settings) -> Self {
        let address = match role {
            Role::Host => settings.listen.clone().unwrap_or_else(|| DEFAULT_LISTEN.into()),
            Role::Guest => settings.last_host.clone().unwrap_or_default(),
        };
        let name = settings.player_name.clone().unwrap_or_else(muster_net::default_name);
        Self { role, name, address, password: String::new(), has_been_shown: false }
    }

    /// The password is never kept.
    pub fn remember(&self, settings: &mut Settings) -> Result<(), String> {
        settings.player_name = Some(self.name.trim().to_owned());
        let address = Some(self.address.trim().to_owned());
        match self.role {
            Role::Host => settings.listen = address.filter(|address| address != DEFAULT_LISTEN),
            Role::Guest => settings.last_host = address,
        }
        settings.save()
    }

    pub fn guest(&self, settings: &Settings) -> Guest {
        let mut guest = Guest::new(self.address.trim(), self.name.trim(), settings.home());
        guest.password = Some(self.password.clone()).filter(|password| !password.is_empty());
        guest.maps.extend(settings.map_folder.clone());
        guest
    }

    pub fn hosting(&self, inputs: Inputs, settings: &Settings) -> Hosting {
        let rules = Rules { password: self.guest(settings).password, ..Rules::default() };
        Hosting { inputs, options: slots::fresh_options(), listen: self.address.trim().into(), rules }
    }

    pub fn show(&mut self, ctx: &Context) -> Option<Exit<Next>> {
        let (title, address, password, note) = match self.role {
            Role::Host => (
                "Host a game",
                ("Listen on", "0.0.0.0 is every network that this computer is on."),
                "Optional. Without one, anyone who can reach you can join.",
                "Friends on the internet need this port forwarded to you. The link is not encrypted.",
            ),
            Role::Guest => (
                "Join a game",
                ("Address", "The host's lobby shows it, such as 192.168.1.20:6112."),
                "Only if the host has set one.",
                "If you crashed out of a game, join it again and you get your place back.",
            ),
        };
        let is_entered = keys::take(ctx, Key::Enter);
        sheet::show(ctx, title, vec2(660.0, 400.0), |ui, parts| {
            let row = |place: f32| parts.body.with_min_y(parts.body.top() + 8.0 + place * ROW_HEIGHT);
            let line = |text| TextEdit::singleline(text).char_limit(LONGEST_FIELD);
            let name = line(&mut self.name).char_limit(limits::NAME_CHARACTERS);
            field(ui, row(0.0), ("Your name", "What the others see you as."), name);
            let address = field(ui, row(1.0), address, line(&mut self.address));
            field(ui, row(2.0), ("Password", password), line(&mut self.password).password(true));
            if !std::mem::replace(&mut self.has_been_shown, true) && self.role == Role::Guest {
                address.request_focus();
            }
            sheet::within(ui, row(3.1), |ui| sheet::text(ui, note, 14.0, DIM));
            let is_whole = !self.name.trim().is_empty() && !self.address.trim().is_empty();
            let [(main, main_next), (other, other_next)] = match self.role {
                Role::Host => [("Choose a map", Next::ChooseMap), ("Resume a save", Next::ChooseSave)],
                Role::Guest => {
                    [("Join", Next::Join { observes: false }), ("Observe", Next::Join { observes: true })]
                }
            };
            let exits = [
                (parts.back(ui, "Back"), Exit::Back),
                (parts.action(ui, 1, other, is_whole), Exit::With(other_next)),
                (parts.action(ui, 0, main, is_whole) || is_entered && is_whole, Exit::With(main_next)),
            ];
            exits.into_iter().find_map(|(is_taken, exit)| is_taken.then_some(exit))
        })
    }
}

fn field(ui: &mut Ui, rect: Rect, (label, hint): (&str, &str), edit: TextEdit) -> egui::Response {
    let (label, hint) = (markup::job(label, 16.0, PARCHMENT), markup::job(hint, 13.0, DIM));
    markup::paint_job(ui.painter(), rect.min + vec2(0.0, 16.0), Align2::LEFT_CENTER, label);
    markup::paint_job(ui.painter(), rect.min + vec2(LABEL_WIDTH + 2.0, 37.0), Align2::LEFT_TOP, hint);
    let place =
        Rect::from_min_size(rect.min + vec2(LABEL_WIDTH, 0.0), vec2(rect.width() - LABEL_WIDTH, 32.0));
    sheet::within(ui, place, |ui| ui.add(edit.margin(vec2(8.0, 6.0)).desired_width(place.width())))
}
