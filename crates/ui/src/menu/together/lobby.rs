//! The lobby, as the host and the guests see it.

use std::net::SocketAddr;

use egui::{Align2, Context, Key, Rect, ScrollArea, TextEdit, Ui, Vec2, vec2};
use muster_net::lobby::{Change, Lobby, Member};
use muster_net::protocol::{Audience, Line};
use muster_net::{Peer, limits};

use super::rows;
use crate::menu::details;
use crate::menu::study::Study;
use crate::theme::{self, BAD, DIM, Emphasis, GOLD, PARCHMENT};
use crate::{keys, markup, sheet};

const SIDE_WIDTH: f32 = 216.0;
const LEAST_CHAT_HEIGHT: f32 = 170.0;
const MOST_LINES: usize = 200;
const MOST_ADDRESSES: usize = 3;

#[derive(Default)]
pub struct LobbyPage {
    /// What friends should type, if this is the host.
    addresses: Vec<SocketAddr>,
    /// With colour codes.
    lines: Vec<String>,
    typed: String,
    study: Option<Study>,
}

impl LobbyPage {
    pub fn new(addresses: Vec<SocketAddr>) -> Self {
        Self { addresses, ..Self::default() }
    }

    /// True if the player leaves.
    pub fn show(&mut self, ctx: &Context, peer: &mut Peer) -> bool {
        let lines = peer.take_lines();
        let own = peer.lobby().zip(peer.id()).and_then(|(lobby, id)| Some((lobby, lobby.member(id)?)));
        self.lines.extend(lines.iter().map(|line| written(line, peer.lobby())));
        self.lines.drain(..self.lines.len().saturating_sub(MOST_LINES));
        let Some((lobby, own)) = own.filter(|_| peer.lost_for().is_none()) else {
            return show_connecting(ctx, &peer.guest().address);
        };
        self.study = self.study.take().or_else(|| Some(Study::start(peer.stage()?.clone(), &[])));
        self.study.iter_mut().for_each(|study| study.advance(ctx));
        sheet::show(ctx, lobby.title.trim(), vec2(1130.0, 696.0), |ui, parts| {
            let (main, side) = parts.body.split_left_right_at_x(parts.body.right() - SIDE_WIDTH);
            let main = main.with_max_x(main.right() - 16.0);
            let wanted = rows::height(lobby).min(main.height() - LEAST_CHAT_HEIGHT);
            let (table, mut chat) = main.split_top_bottom_at_y(main.top() + wanted);
            let mut changes = rows::show(ui, table, lobby, own);
            if lobby.has_data_mismatch() {
                changes.extend(offer_stand_in(ui, chat.with_max_y(chat.top() + 62.0), lobby, own));
                chat.min.y += 58.0;
            }
            self.chat(ui, chat.with_min_y(chat.top() + 10.0), peer);
            self.side(ui, side, lobby, peer.fetched());
            changes.extend(footer(ui, parts, lobby, own));
            changes.into_iter().for_each(|change| peer.change(change));
            parts.back(ui, "Leave")
        })
    }

    fn chat(&mut self, ui: &mut Ui, rect: Rect, peer: &Peer) {
        let (log, entry) = rect.split_top_bottom_at_y(rect.bottom() - 31.0);
        let log = log.with_max_y(log.bottom() - 6.0);
        theme::paint_slot(ui.painter(), log);
        sheet::within(ui, log.shrink2(vec2(10.0, 6.0)), |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let area = ScrollArea::vertical().id_salt("chat").auto_shrink(false).min_scrolled_height(0.0);
            area.stick_to_bottom(true).show(ui, |ui| {
                self.lines.iter().for_each(|line| sheet::text(ui, line, 15.0, PARCHMENT));
            });
        });
        let is_entered = !egui::Popup::is_any_open(ui.ctx()) && keys::take(ui.ctx(), Key::Enter);
        let edit = TextEdit::singleline(&mut self.typed).char_limit(limits::CHAT_CHARACTERS);
        let edit = edit.hint_text("Type here to chat").margin(vec2(8.0, 6.0)).desired_width(entry.width());
        let response = sheet::within(ui, entry, |ui| ui.add(edit));
        if !ui.ctx().egui_wants_keyboard_input() && !egui::Popup::is_any_open(ui.ctx()) {
            response.request_focus();
        }
        if is_entered && !self.typed.trim().is_empty() {
            peer.say(std::mem::take(&mut self.typed).trim(), Audience::All);
        }
    }

    fn side(&self, ui: &mut Ui, rect: Rect, lobby: &Lobby, fetched: Option<f32>) {
        let well = Rect::from_min_size(rect.min, Vec2::splat(rect.width()));
        match &self.study {
            Some(study) => details::preview(ui, well, study),
            None => {
                theme::paint_slot(ui.painter(), well);
                sheet::placeholder(
                    ui,
                    well,
                    &format!("Getting the map: {:.0}%", 100.0 * fetched.unwrap_or(0.0)),
                );
            }
        }
        sheet::scrolling(ui, rect.with_min_y(well.bottom() + 6.0), "side", |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            if !self.addresses.is_empty() {
                sheet::section(ui, "Friends type");
            }
            for address in self.addresses.iter().take(MOST_ADDRESSES) {
                sheet::text(ui, &address.to_string(), 17.0, GOLD);
            }
            if self.addresses.first().is_some_and(|address| address.ip().is_loopback()) {
                sheet::text(ui, "Only this computer can reach it.", 13.0, DIM);
            }
            sheet::section(ui, "This game");
            let facts = [
                lobby.resumes_at.map(|time| format!("It resumes at {}.", muster_net::clock(time))),
                lobby.starts_with.map(|count| format!("It starts when {count} are ready.")),
                Some(
                    if lobby.uses_stand_in { "Muster's stand-in data." } else { "The host's game data." }
                        .into(),
                ),
                (!lobby.quirks).then(|| "The original's bugs are off.".into()),
            ];
            facts.iter().flatten().for_each(|fact| sheet::text(ui, fact, 14.0, DIM));
        });
    }
}

fn written(line: &Line, lobby: Option<&Lobby>) -> String {
    let text = markup::literal(&line.text);
    let Some(from) = &line.from else { return markup::coloured(&text, DIM) };
    let row = lobby.and_then(|lobby| lobby.rows.iter().find(|row| Some(row.player) == line.player));
    let colour = row.map_or(GOLD, |row| theme::team_text_colour(row.colour.into()));
    format!("{} {text}", markup::coloured(&format!("{}:", markup::literal(from)), colour))
}

/// True if the player gives up.
fn show_connecting(ctx: &Context, address: &str) -> bool {
    let gives_up = sheet::show(ctx, "Connecting", vec2(460.0, 200.0), |ui, parts| {
        sheet::placeholder(ui, parts.body, &format!("Calling {}…", markup::literal(address)));
        parts.back(ui, "Cancel")
    });
    gives_up || keys::take_escape(ctx)
}

fn offer_stand_in(ui: &mut Ui, rect: Rect, lobby: &Lobby, own: &Member) -> Option<Change> {
    let remedy = match lobby {
        Lobby { resumes_at: Some(_), .. } => "A saved game needs the data that it was played with.",
        Lobby { is_dedicated: true, .. } => "If everyone agrees, all play with Muster's own stand-in set.",
        _ => "The host can have everyone play with Muster's own stand-in set.",
    };
    let text = format!("The players' game data differs, so their games would not stay alike. {remedy}");
    let (words, button) = rect.with_min_y(rect.top() + 12.0).split_left_right_at_x(rect.right() - 200.0);
    sheet::within(ui, words.with_max_x(words.right() - 12.0), |ui| sheet::text(ui, &text, 15.0, BAD));
    let decides = lobby.resumes_at.is_none() && (own.is_host || lobby.is_dedicated);
    let label = if own.accepts_stand_in { "You have agreed" } else { "Use the stand-in set" };
    let place = button.with_max_y(button.top() + 36.0);
    (decides && sheet::button_in(ui, place, label, Emphasis::Plain, !own.accepts_stand_in))
        .then_some(Change::AcceptStandIn)
}

fn footer(ui: &mut Ui, parts: sheet::Parts, lobby: &Lobby, own: &Member) -> Option<Change> {
    let (obstacle, plays) = (lobby.obstacle(), lobby.row_of(own.id).is_some());
    let waiting = match (&obstacle, lobby.starts_with) {
        (Some(obstacle), _) => obstacle,
        (None, Some(_)) => "Waiting for more players.",
        (None, None) if own.is_host => "",
        (None, None) => "Waiting for the host to start.",
    };
    let text = markup::clipped(&markup::literal(waiting), 15.0, DIM, 560.0);
    markup::paint_job(
        ui.painter(),
        parts.footer.right_center() - vec2(326.0, 0.0),
        Align2::RIGHT_CENTER,
        text,
    );
    let observes = parts.action(ui, 1, "Observe", plays && (own.is_host || lobby.has_room_to_observe()));
    let (label, is_enabled, change) = match own {
        Member { is_host: true, .. } => ("Start", obstacle.is_none(), Change::Start),
        Member { is_ready: true, .. } => ("Not ready", plays, Change::Ready(false)),
        _ => ("Ready", plays, Change::Ready(true)),
    };
    parts.action(ui, 0, label, is_enabled).then_some(change).or(observes.then_some(Change::Observe))
}
