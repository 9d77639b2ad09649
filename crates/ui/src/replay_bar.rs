//! The controls of a replay: pause, speed, whose view, and the seek bar.

use std::time::Duration;

use egui::{Align2, Area, Context, Id, Order, Rect, Sense, Stroke, Ui, pos2, vec2};
use muster_game::Playback;
use muster_game::internal::replay::Viewpoint;
use muster_sim::{Controller, PlayerId, SlotState, World};

use crate::theme::{self, BAD, BRASS, DIM, Emphasis, GOLD, PARCHMENT};
use crate::{markup, sheet};

const SIZE: egui::Vec2 = vec2(720.0, 74.0);
const BUTTON_HEIGHT: f32 = 26.0;
const VIEW_WIDTH: f32 = 200.0;
/// The list of views has a second column for more.
const VIEWS_PER_COLUMN: usize = 13;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReplayControl {
    TogglePause,
    /// In notches.
    ChangeSpeed(isize),
    Seek(Duration),
    /// `None` shows everything.
    Watch(Option<PlayerId>),
    ToggleCamera,
}

pub struct ReplayStatus<'a> {
    pub world: &'a World,
    pub playback: &'a Playback,
    pub viewpoint: &'a Viewpoint,
    /// The game's, or that which it is on its way to.
    pub time: Duration,
    pub is_paused: bool,
    pub speed: f32,
}

#[derive(Default)]
pub struct ReplayBar {
    is_listing_views: bool,
    track: Option<Rect>,
}

impl ReplayStatus<'_> {
    /// Everything, and then each player.
    pub fn views(&self) -> Vec<Option<PlayerId>> {
        let players = &self.world.players;
        let plays = |&id: &PlayerId| {
            matches!(players[id].controller, Controller::User | Controller::Computer)
                && players[id].slot_state != SlotState::Empty
        };
        [None].into_iter().chain(players.playable().filter(plays).map(Some)).collect()
    }

    pub fn view(&self) -> Option<PlayerId> {
        (!self.viewpoint.sees_all).then_some(self.viewpoint.player)
    }

    fn name(&self, view: Option<PlayerId>) -> String {
        let Some(player) = view.map(|id| &self.world.players[id]) else { return "Everything".into() };
        let [red, green, blue, _] = theme::team_text_colour(player.color).to_array();
        format!("|cff{red:02x}{green:02x}{blue:02x}{}|r", player.name)
    }

    fn length(&self) -> Duration {
        self.playback.end.saturating_sub(self.playback.start)
    }

    fn share(&self, time: Duration) -> f32 {
        time.saturating_sub(self.playback.start)
            .div_duration_f32(self.length().max(Duration::from_millis(1)))
            .min(1.0)
    }
}

impl ReplayBar {
    /// Where the seek bar was in the last frame.
    pub fn track(&self) -> Option<Rect> {
        self.track
    }

    /// At the top of `area`.
    pub fn show(&mut self, ctx: &Context, area: Rect, status: &ReplayStatus) -> Option<ReplayControl> {
        let panel = Align2::CENTER_TOP.anchor_size(area.center_top() + vec2(0.0, 16.0), SIZE);
        let control = on_panel(ctx, "replay", panel, |ui, room| {
            let (top, bottom) = room.split_top_bottom_at_y(room.bottom() - BUTTON_HEIGHT);
            let sought = self.seek_bar(ui, top.with_max_y(top.bottom() - 6.0), status);
            self.buttons(ui, bottom, status).or(sought)
        });
        let chosen = self.is_listing_views.then(|| list_views(ctx, panel, status)).flatten();
        self.is_listing_views &= chosen.is_none();
        chosen.or(control)
    }

    fn buttons(&mut self, ui: &mut Ui, row: Rect, status: &ReplayStatus) -> Option<ReplayControl> {
        let place =
            |left: f32, width: f32| Rect::from_min_size(row.min + vec2(left, 0.0), vec2(width, row.height()));
        let speed = format!("x{}", status.speed);
        markup::paint(
            ui.painter(),
            place(124.0, 56.0).center(),
            Align2::CENTER_CENTER,
            &speed,
            15.0,
            PARCHMENT,
        );
        let camera = if status.viewpoint.follows_camera { "Camera: recorded" } else { "Camera: free" };
        let buttons = [
            (place(0.0, 80.0), if status.is_paused { "Play" } else { "Pause" }, ReplayControl::TogglePause),
            (place(92.0, 32.0), "-", ReplayControl::ChangeSpeed(-1)),
            (place(180.0, 32.0), "+", ReplayControl::ChangeSpeed(1)),
            (place(row.width() - VIEW_WIDTH - 182.0, 170.0), camera, ReplayControl::ToggleCamera),
        ];
        let mut control = None;
        for (rect, text, its_control) in buttons {
            control =
                sheet::button_in(ui, rect, text, Emphasis::Plain, true).then_some(its_control).or(control);
        }
        let (rect, view) = (place(row.width() - VIEW_WIDTH, VIEW_WIDTH), status.name(status.view()));
        self.is_listing_views ^= sheet::button_in(ui, rect, &format!("View: {view}"), Emphasis::Plain, true);
        control
    }

    /// It seeks once the button is let go, since each seek loads a keyframe.
    fn seek_bar(&mut self, ui: &mut Ui, row: Rect, status: &ReplayStatus) -> Option<ReplayControl> {
        let track = *self.track.insert(row.shrink2(vec2(62.0, 0.0)));
        let response =
            ui.interact(track.expand2(vec2(8.0, 0.0)), Id::unique("seek"), Sense::click_and_drag());
        let pointed = response.interact_pointer_pos().map(|pointer| {
            let share = ((pointer.x - track.left()) / track.width()).clamp(0.0, 1.0);
            status.playback.start.saturating_add(status.length().mul_f64(share.into()))
        });
        let (painter, time) = (ui.painter(), pointed.unwrap_or(status.time));
        let x = |time| track.left() + track.width() * status.share(time);
        let groove = track.shrink2(vec2(0.0, track.height() / 2.0 - 4.0));
        painter.rect_filled(groove.expand(1.0), 3, theme::INK);
        painter.rect_filled(groove.with_max_x(x(time)), 3, BRASS);
        for difference in &status.playback.differences {
            let (from, to) = (x(difference.at), x(difference.resumed_at.unwrap_or(difference.at)));
            painter.rect_filled(groove.with_min_x(from - 1.0).with_max_x(to + 1.0), 0, BAD);
        }
        painter.circle(pos2(x(time), track.center().y), 7.0, GOLD, Stroke::new(1.5, theme::INK));
        let [now, end] = [time, status.playback.end].map(|time| sheet::clock(time.as_secs_f64()));
        markup::paint(painter, row.left_center(), Align2::LEFT_CENTER, &now, 15.0, PARCHMENT);
        markup::paint(painter, row.right_center(), Align2::RIGHT_CENTER, &end, 15.0, DIM);
        pointed.filter(|_| response.clicked() || response.drag_stopped()).map(ReplayControl::Seek)
    }
}

fn on_panel<T>(ctx: &Context, name: &str, panel: Rect, content: impl FnOnce(&mut Ui, Rect) -> T) -> T {
    let area = Area::new(Id::unique(name)).order(Order::Foreground).fixed_pos(panel.min).constrain(false);
    let shown = area.fade_in(false).sense(Sense::CLICK).show(ctx, |ui| {
        ui.expand_to_include_rect(panel);
        theme::paint_panel(ui.painter(), panel);
        content(ui, panel.shrink2(vec2(14.0, 10.0)))
    });
    shown.inner
}

fn list_views(ctx: &Context, under: Rect, status: &ReplayStatus) -> Option<ReplayControl> {
    let (views, cell) = (status.views(), vec2(VIEW_WIDTH, BUTTON_HEIGHT + 2.0));
    let grid = vec2(views.len().div_ceil(VIEWS_PER_COLUMN) as f32, views.len().min(VIEWS_PER_COLUMN) as f32);
    let panel =
        Align2::RIGHT_TOP.anchor_size(under.right_bottom() + vec2(0.0, 4.0), grid * cell + vec2(28.0, 20.0));
    on_panel(ctx, "replay views", panel, |ui, room| {
        let mut chosen = None;
        for (index, view) in views.into_iter().enumerate() {
            let corner =
                room.min + vec2((index / VIEWS_PER_COLUMN) as f32, (index % VIEWS_PER_COLUMN) as f32) * cell;
            let emphasis = if view == status.view() { Emphasis::Chosen } else { Emphasis::Plain };
            if sheet::button_in(
                ui,
                Rect::from_min_size(corner, cell).shrink(1.0),
                &status.name(view),
                emphasis,
                true,
            ) {
                chosen = Some(ReplayControl::Watch(view));
            }
        }
        chosen
    })
}
