//! The end of a game.

use egui::{Align, Align2, Context, Rect, Ui, pos2, vec2};
use muster_sim::{Controller, Outcome, PlayerId, PlayerState, SlotState, UnitFlags, World};

use crate::theme::{self, BAD, DIM, Emphasis, GOLD, PARCHMENT};
use crate::{keys, markup, sheet};

const MOST_ROWS: usize = 12;
const ROW_HEIGHT: f32 = 26.0;
const COLUMNS: [&str; 5] = ["Units", "Buildings", "Hero level", "Gold", "Lumber"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    KeepWatching,
    Restart,
    Leave,
}

/// `seconds` is the length of the game.
pub fn show(ctx: &Context, world: &World, player: PlayerId, seconds: f32, may_restart: bool) -> Option<Next> {
    let (title, colour) = match world.players[player].outcome {
        Some(Outcome::Victory) => ("Victory", GOLD),
        Some(Outcome::Defeat) => ("Defeat", BAD),
        Some(Outcome::Tie) => ("A draw", PARCHMENT),
        Some(Outcome::Neutral) | None => ("Game over", PARCHMENT),
    };
    let has_played = |&id: &PlayerId| {
        let other = &world.players[id];
        other.slot_state != SlotState::Empty
            && matches!(other.controller, Controller::User | Controller::Computer)
    };
    let others = world.players.playable().filter(|&id| id != player).filter(has_played);
    let players: Vec<_> = [player].into_iter().chain(others).take(MOST_ROWS).collect();
    let next = sheet::cover(ctx, "outcome", 130, |ui, screen| {
        let rect = Rect::from_center_size(
            screen.center().round(),
            vec2(680.0, 272.0 + ROW_HEIGHT * players.len() as f32),
        );
        let (painter, top) = (ui.painter(), rect.center_top());
        theme::paint_grand_panel(painter, rect);
        let heading = markup::heading_job(title, theme::heading_font(54.0), colour);
        markup::paint_job(painter, top + vec2(0.0, 60.0), Align2::CENTER_CENTER, heading);
        theme::paint_rule(painter, top + vec2(0.0, 102.0), 460.0);
        let (length, tally) = (sheet::clock(seconds.into()), &world.tally);
        let summary =
            format!("After {length}. Units raised: {}. Units fallen: {}.", tally.units_created, tally.deaths);
        markup::paint_job(
            painter,
            top + vec2(0.0, 124.0),
            Align2::CENTER_CENTER,
            markup::job(&summary, 16.0, DIM),
        );
        let inner = rect.shrink(26.0);
        table(
            ui,
            Rect::from_x_y_ranges(inner.x_range(), top.y + 148.0..=inner.bottom() - 54.0),
            world,
            &players,
        );
        let choices =
            [("Keep watching", Next::KeepWatching), ("Play again", Next::Restart), ("Leave", Next::Leave)];
        let mut next = None;
        for ((text, choice), side) in choices.into_iter().zip([Align::Min, Align::Center, Align::Max]) {
            if choice == Next::Restart && !may_restart {
                continue;
            }
            let place = Align2([side, Align::Max]).align_size_within_rect(vec2(196.0, 40.0), inner);
            let emphasis = if choice == Next::Leave { Emphasis::Primary } else { Emphasis::Plain };
            next = sheet::button_in(ui, place, text, emphasis, true).then_some(choice).or(next);
        }
        next
    });
    next.or_else(|| keys::take_escape(ctx).then_some(Next::KeepWatching))
}

fn table(ui: &Ui, rect: Rect, world: &World, players: &[PlayerId]) {
    theme::paint_slot(ui.painter(), rect);
    let line = |row: usize, name: &str, name_colour, cells: [String; COLUMNS.len()], colour| {
        let y = rect.top() + 20.0 + ROW_HEIGHT * row as f32;
        let name = markup::clipped(name, 16.0, name_colour, 175.0);
        markup::paint_job(ui.painter(), pos2(rect.left() + 14.0, y), Align2::LEFT_CENTER, name);
        for (column, cell) in cells.iter().enumerate() {
            let right = rect.right() - 14.0 - 88.0 * (COLUMNS.len() - 1 - column) as f32;
            markup::paint_job(
                ui.painter(),
                pos2(right, y),
                Align2::RIGHT_CENTER,
                markup::job(cell, 15.0, colour),
            );
        }
    };
    line(0, "At the end", DIM, COLUMNS.map(String::from), DIM);
    for (row, &id) in (1..).zip(players) {
        let player = &world.players[id];
        let living = || player.units().filter_map(|id| world.units.get(id)).filter(|unit| unit.is_alive());
        let buildings = living().filter(|unit| unit.is(UnitFlags::STRUCTURE)).count();
        let level = living().filter_map(|unit| Some(unit.hero()?.level())).max();
        let cells = [
            (living().count() - buildings).to_string(),
            buildings.to_string(),
            level.map_or("–".to_owned(), |level| level.to_string()),
            player.state(PlayerState::Gold).to_string(),
            player.state(PlayerState::Lumber).to_string(),
        ];
        line(row, &player.name, theme::team_text_colour(player.color), cells, PARCHMENT);
    }
}
