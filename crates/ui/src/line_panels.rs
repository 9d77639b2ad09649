//! What a multiplayer game shows about the line: who lags, reconnecting, catching up, and how it has ended.

use std::time::Duration;

use egui::{Align2, Area, Context, Id, Order, Pos2, Rect, Sense, vec2};
use muster_net::lobby::MemberId;
use muster_net::protocol::Laggard;
use muster_net::{Ended, clock};

use crate::theme::{self, DIM, Emphasis, GOLD, PARCHMENT};
use crate::{markup, sheet};

const LAG_WIDTH: f32 = 560.0;
const LAG_ROW: f32 = 44.0;
const MOST_LAGGARDS: usize = 6;

/// Hangs from `top`, and leaves the rest of the screen to the game. Gives who the player votes to drop.
/// `voter` is `None` for someone without a vote.
pub fn lag(ctx: &Context, top: Pos2, laggards: &[&Laggard], voter: Option<MemberId>) -> Option<MemberId> {
    let laggards = &laggards[..laggards.len().min(MOST_LAGGARDS)];
    let size = vec2(LAG_WIDTH, 50.0 + LAG_ROW * laggards.len() as f32);
    let rect = Align2::CENTER_TOP.anchor_size(top.round(), size);
    let area = Area::new(Id::unique("lag")).order(Order::Foreground).fixed_pos(rect.min).fade_in(false);
    let shown = area.sense(Sense::CLICK).show(ctx, |ui| {
        ui.expand_to_include_rect(rect);
        theme::paint_panel(ui.painter(), rect);
        let is_held = laggards.iter().any(|laggard| laggard.is_awaited);
        let title = if is_held { "Waiting for players" } else { "The game goes on without" };
        sheet::heading(
            ui,
            rect.center_top() + vec2(0.0, 22.0),
            Align2::CENTER_CENTER,
            title,
            19.0,
            LAG_WIDTH,
        );
        let mut voted = None;
        for (place, laggard) in laggards.iter().enumerate() {
            let corner = rect.min + vec2(18.0, 42.0 + LAG_ROW * place as f32);
            let row = Rect::from_min_size(corner, vec2(LAG_WIDTH - 36.0, LAG_ROW - 6.0));
            let name = markup::clipped(&markup::literal(&laggard.name), 17.0, PARCHMENT, 380.0);
            markup::paint_job(ui.painter(), row.left_top(), Align2::LEFT_TOP, name);
            markup::paint_job(
                ui.painter(),
                row.left_bottom(),
                Align2::LEFT_BOTTOM,
                markup::job(&plight(laggard), 14.0, DIM),
            );
            let Some(voter) = voter else { continue };
            let label = match laggard.votes.len() {
                0 => "Drop".to_owned(),
                votes => format!("Drop: {votes} of {}", laggard.votes_needed),
            };
            let (button, may_vote) = (row.with_min_x(row.right() - 130.0), !laggard.votes.contains(&voter));
            let is_enabled = may_vote && laggard.may_be_dropped;
            if ui.push_id(place, |ui| sheet::button_in(ui, button, &label, Emphasis::Plain, is_enabled)).inner
            {
                voted = Some(laggard.member);
            }
        }
        voted
    });
    shown.inner
}

fn plight(laggard: &Laggard) -> String {
    let state = match laggard {
        Laggard { is_connected: false, .. } => "Has lost the connection, and can rejoin.".to_owned(),
        Laggard { seconds_behind: 0, .. } => "Is loading the game.".to_owned(),
        Laggard { seconds_behind, .. } => format!("Is {seconds_behind} s behind."),
    };
    laggard.seconds_left.map_or(state.clone(), |seconds| format!("{state} Going on in {seconds} s."))
}

/// True if the player gives up.
pub fn reconnecting(ctx: &Context, lost_for: Duration) -> bool {
    sheet::cover(ctx, "line", 90, |ui, screen| {
        sheet::page(ui, screen, "The connection is lost", vec2(500.0, 220.0), |ui, parts| {
            let text = format!("Trying to get back in: {}\nYour place is kept for you.", clock(lost_for));
            sheet::within(ui, parts.body, |ui| {
                ui.vertical_centered(|ui| sheet::text(ui, &text, 16.0, PARCHMENT))
            });
            parts.action(ui, 0, "Stop and save", true)
        })
    })
}

/// The three are game times.
pub fn catching_up(ctx: &Context, from: Duration, now: Duration, goal: Duration) {
    sheet::cover(ctx, "line", 150, |ui, screen| {
        sheet::page(ui, screen, "Catching up", vec2(500.0, 170.0), |ui, parts| {
            let bar = Rect::from_min_size(parts.body.min + vec2(0.0, 8.0), vec2(parts.body.width(), 22.0));
            let share = now
                .saturating_sub(from)
                .div_duration_f32(goal.saturating_sub(from).max(Duration::from_secs(1)));
            theme::paint_slot(ui.painter(), bar);
            let inner = bar.shrink(3.0);
            ui.painter().rect_filled(
                inner.with_max_x(inner.left() + inner.width() * share.min(1.0)),
                2,
                theme::BRASS,
            );
            let text = markup::job(&format!("{} of {}", clock(now), clock(goal)), 16.0, PARCHMENT);
            markup::paint_job(ui.painter(), bar.center_bottom() + vec2(0.0, 12.0), Align2::CENTER_TOP, text);
        });
    });
}

/// True once the player leaves.
pub fn ended(ctx: &Context, ended: &Ended) -> bool {
    let height = if ended.desync.is_some() { 440.0 } else { 250.0 + 50.0 * ended.files.len() as f32 };
    sheet::show(ctx, ended.title, vec2(700.0, height), |ui, parts| {
        sheet::scrolling(ui, parts.body, "ended", |ui| {
            sheet::text(ui, &markup::literal(&ended.text), 16.0, PARCHMENT);
            if !ended.files.is_empty() {
                sheet::section(ui, "Written on this computer");
            }
            for path in &ended.files {
                sheet::text(ui, &markup::literal(&path.to_string_lossy()), 14.0, GOLD);
            }
        });
        parts.action(ui, 0, "Leave", true)
    })
}
