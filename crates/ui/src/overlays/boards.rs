//! Timer windows and leaderboards, at the upper right. Each takes the room that is left.

use egui::{Align2, Painter, Rect, vec2};
use muster_script::Scripts;
use muster_script::presentation::LeaderboardRow;
use muster_sim::World;

use super::text_colour;
use crate::theme::{self, GOLD, PARCHMENT};
use crate::{markup, sheet};

pub const GAP: f32 = 5.0;
const MOST_TIMERS: usize = 6;
const WIDEST_LABEL: f32 = 300.0;

/// Side by side, from the right. Gives the room below them.
pub fn timers(painter: &Painter, room: Rect, scripts: &Scripts) -> Rect {
    let (mut corner, mut bottom) = (room.right_top(), room.top());
    for dialog in
        scripts.presentation.boards.timer_dialogs.values().filter(|dialog| dialog.is_shown).take(MOST_TIMERS)
    {
        let title =
            markup::clipped(&dialog.title, 15.0, text_colour(dialog.title_colour, GOLD), WIDEST_LABEL);
        let seconds = f64::from(dialog.seconds_shown(scripts)).ceil().min(359_999.0);
        let time = markup::job(&sheet::clock(seconds), 16.0, text_colour(dialog.time_colour, PARCHMENT));
        // Not measured, or the window would twitch with its digits.
        let time_width = if seconds < 3600.0 { 48.0 } else { 72.0 };
        let size =
            vec2((painter.layout_job(title.clone()).size().x + time_width + 36.0).round().max(130.0), 32.0);
        if corner.x - size.x < room.center().x - 120.0 && corner.x < room.right() {
            corner = egui::pos2(room.right(), bottom);
        }
        let rect = Align2::RIGHT_TOP.anchor_size(corner, size);
        theme::paint_panel(painter, rect);
        markup::paint_job(painter, rect.left_center() + vec2(12.0, 0.0), Align2::LEFT_CENTER, title);
        markup::paint_job(painter, rect.right_center() - vec2(12.0, 0.0), Align2::RIGHT_CENTER, time);
        (corner.x, bottom) = (rect.left() - GAP, rect.bottom() + GAP);
    }
    room.with_min_y(bottom)
}

pub fn leaderboard(painter: &Painter, room: Rect, world: &World, scripts: &Scripts) {
    let boards = &scripts.presentation.boards;
    let board =
        boards.leaderboard_of.get(&scripts.local_player).and_then(|word| boards.leaderboards.get(word));
    let Some(board) = board.filter(|board| board.is_shown) else { return };
    let has_title = !board.hides_title && !board.title.is_empty();
    let head = if has_title { 32.0 } else { 8.0 };
    let space = room.height() - head - 8.0;
    let row_height = (space / board.rows.len().max(1) as f32).clamp(14.0, 20.0).floor();
    let texts = |row: &LeaderboardRow| {
        let (own, common) = (&row.style, &board.style);
        let usual = row.player.map_or(PARCHMENT, |id| theme::team_text_colour(world.players[id].color));
        let label = if own.hides_label || common.hides_label { "" } else { &row.label };
        let value = if own.hides_value || common.hides_value { String::new() } else { row.value.to_string() };
        let size = row_height * 0.75;
        [
            markup::clipped(
                label,
                size,
                text_colour(own.label_colour.or(common.label_colour), usual),
                WIDEST_LABEL,
            ),
            markup::job(&value, size, text_colour(own.value_colour.or(common.value_colour), usual)),
        ]
    };
    let rows: Vec<_> = board.rows.iter().take((space / row_height) as usize).map(texts).collect();
    let title = markup::clipped(if has_title { &board.title } else { "" }, 15.0, GOLD, WIDEST_LABEL + 60.0);
    let width = |job: &egui::text::LayoutJob| painter.layout_job(job.clone()).size().x;
    let widest =
        rows.iter().map(|[label, value]| width(label) + 24.0 + width(value)).fold(width(&title), f32::max);
    let size =
        vec2((widest.max(140.0) / 10.0).ceil() * 10.0 + 24.0, head + row_height * rows.len() as f32 + 8.0);
    let rect = Align2::RIGHT_TOP.anchor_size(room.right_top(), size);
    theme::paint_panel(painter, rect);
    if has_title {
        markup::paint_job(painter, rect.center_top() + vec2(0.0, 16.0), Align2::CENTER_CENTER, title);
        painter.hline(rect.shrink(8.0).x_range(), rect.top() + 28.5, (1.0, theme::TARNISH));
    }
    for (index, [label, value]) in rows.into_iter().enumerate() {
        let down = head + row_height * (index as f32 + 0.5);
        markup::paint_job(painter, rect.left_top() + vec2(12.0, down), Align2::LEFT_CENTER, label);
        markup::paint_job(painter, rect.right_top() + vec2(-12.0, down), Align2::RIGHT_CENTER, value);
    }
}
