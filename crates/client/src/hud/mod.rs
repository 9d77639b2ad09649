//! The HUD. It is painted each frame, and notes where its parts are so that clicks can be told apart.

mod buttons;
mod captions;
mod details;
mod frames;
mod icons;
mod labels;
mod minimap;
mod roster;
mod sheet;
mod tooltip;
mod top_bar;

use egui::{Align2, Context, LayerId, Pos2, Rect, pos2, vec2};
use muster_game::{Game, internal};
use muster_render::View;
use muster_sim::{Point, UnitId, Widget, World};
use muster_ui::{markup, theme};

pub(crate) use self::buttons::ITEM_KEYS;
pub(crate) use self::roster::{heroes, idle_workers};
use self::{icons::Icons, icons::Library, minimap::Minimap, sheet::Sheet};
use crate::assets::Assets;
use crate::card::{Action, Card};
use crate::stage::{Stage, shown_time};

/// The smallest screen, in points, that the HUD fits. A window is scaled so that it is at least this.
pub const LEAST_SCREEN: egui::Vec2 = vec2(1152.0, 720.0);
const TOP_BAR_HEIGHT: f32 = 30.0;
const CONSOLE_HEIGHT: f32 = 146.0;
/// The minimap and the card stand taller than the middle of the console.
const WING_HEIGHT: f32 = 172.0;
const WIDEST_CONSOLE: f32 = 1280.0;
const NOTICE_SECONDS: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hotspot {
    /// Takes clicks, and does nothing with them.
    Panel,
    Menu,
    Quests,
    Chat,
    Minimap,
    Button(Action),
    Hero(UnitId),
    IdleWorker,
    Group(usize),
    Portrait(UnitId),
    Member(UnitId),
    /// An entry of a building's queue.
    Queued(UnitId, usize),
    /// A script's own button, by its handle.
    Frame(u32),
}

/// What the HUD shows beside the game itself.
pub(crate) struct State<'a> {
    pub card: &'a Card,
    pub groups: &'a [Vec<UnitId>; 10],
    pub view: &'a View,
    pub share_of_step: f32,
    pub hover: Option<Widget>,
    pub pointer: Option<Pos2>,
    pub drag: Option<Rect>,
    pub shows_all_bars: bool,
    pub chat: Option<&'a str>,
    pub chat_label: &'a str,
    /// Each with its age in seconds.
    pub notice: Option<(&'a str, f32)>,
    pub alert: Option<(Point, f32)>,
    /// `None` while paused.
    pub speed: Option<f32>,
}

#[derive(Default)]
pub struct Hud {
    pub(crate) has_quest_news: bool,
    /// Later ones lie on top.
    hotspots: Vec<(Rect, Hotspot)>,
    icons: Icons,
    minimap: Minimap,
    hovered_frame: Option<muster_script::presentation::FrameId>,
}

fn is_shown(game: &Game) -> bool {
    let shown = &internal::scripts(game).presentation;
    !shown.cinematic.letterbox.is_on && !shown.frames.hides_origin_frames
}

/// Centres the camera's target in what the HUD leaves free.
pub(crate) fn camera_lift(game: &Game, screen: Rect) -> f32 {
    if is_shown(game) { (CONSOLE_HEIGHT - TOP_BAR_HEIGHT) / screen.height() } else { 0.0 }
}

impl Hud {
    pub fn hotspot_at(&self, place: Pos2) -> Option<Hotspot> {
        self.hotspots.iter().rev().find(|(rect, _)| rect.contains(place)).map(|&(_, hotspot)| hotspot)
    }

    /// In points, as the last frame had it.
    pub fn rect_of(&self, hotspot: Hotspot) -> Option<Rect> {
        self.hotspots.iter().find(|(_, it)| *it == hotspot).map(|&(rect, _)| rect)
    }

    pub(crate) fn minimap_point(&self, place: Pos2) -> Point {
        self.minimap.to_world(place)
    }

    pub(crate) fn pictures<'a>(
        &'a mut self,
        ctx: &'a Context,
        world: &'a World,
        assets: &'a mut Assets,
    ) -> Library<'a> {
        Library { icons: &mut self.icons, ctx, world, assets }
    }

    /// Returns the part of the screen that it leaves free.
    pub(crate) fn show(&mut self, ctx: &Context, game: &Game, stage: &mut Stage, state: &State) -> Rect {
        let (world, scripts, screen) = (internal::world(game), internal::scripts(game), ctx.content_rect());
        self.hotspots.clear();
        let mut sheet = Sheet {
            painter: ctx.layer_painter(LayerId::background()),
            library: Library { icons: &mut self.icons, ctx, world, assets: &mut stage.assets },
            hotspots: &mut self.hotspots,
            world,
            shown: &scripts.presentation,
            player: scripts.local_player,
            time: shown_time(world, state.share_of_step),
            seconds: ctx.input(|input| input.time),
            state,
            tip: None,
        };
        labels::draw(&mut sheet, &stage.targets, &stage.ground.heights);
        // Above a script's fade, which lies over the world.
        sheet.painter = ctx.layer_painter(LayerId::new(egui::Order::Middle, egui::Id::unique("hud")));
        let free = screen.with_min_y(TOP_BAR_HEIGHT).with_max_y(screen.bottom() - CONSOLE_HEIGHT);
        let width = screen.width().min(WIDEST_CONSOLE);
        let console = Rect::from_center_size(
            pos2(screen.center().x, screen.bottom() - WING_HEIGHT / 2.0),
            vec2(width, WING_HEIGHT),
        );
        let card = console.with_min_x(console.right() - buttons::CARD_WIDTH);
        if is_shown(game) {
            let map = console.with_max_x(console.left() + WING_HEIGHT);
            let middle = Rect::from_x_y_ranges(map.right()..=card.left(), free.bottom()..=screen.bottom());
            for panel in [screen.with_min_y(free.bottom()).expand2(vec2(4.0, 0.0)), map, card] {
                sheet.panel(panel.with_max_y(panel.bottom() + 4.0));
            }
            self.minimap.draw(&mut sheet, map.shrink(8.0), &stage.fog.shown, &stage.figures, &stage.props);
            let inventory = middle.with_min_x(middle.right() - buttons::INVENTORY_WIDTH);
            details::draw(&mut sheet, middle.with_max_x(inventory.left()).shrink(10.0));
            buttons::draw_inventory(&mut sheet, inventory);
            buttons::draw_card(&mut sheet, card);
            roster::draw(&mut sheet, free.with_max_y(console.top()), middle.left());
            top_bar::draw(&mut sheet, screen.with_max_y(TOP_BAR_HEIGHT), self.has_quest_news);
        } else if !scripts.presentation.cinematic.letterbox.is_on && !state.card.buttons(world).is_empty() {
            // A map that hides the standard interface keeps the card.
            sheet.panel(card.with_max_y(card.bottom() + 4.0));
            buttons::draw_card(&mut sheet, card);
        }
        if !scripts.presentation.cinematic.letterbox.is_on {
            self.hovered_frame = frames::draw(&mut sheet, screen, self.hovered_frame);
        }
        draw_prompts(&sheet, free);
        if let Some(tip) = sheet.tip.take() {
            tooltip::draw(ctx, &tip, console.right_top() - vec2(2.0, 6.0));
        }
        free
    }
}

/// Notices, the line of chat, and the word that the game is paused.
fn draw_prompts(sheet: &Sheet, free: Rect) {
    let (painter, state) = (&sheet.painter, sheet.state);
    let aim = state.card.aiming().map(|action| match action {
        Action::Offer { kind: muster_sim::OfferKind::Build, .. } => "Click to place it. Right-click cancels.",
        Action::CarryItem(_) => "Click the ground, a unit, a shop or a slot.",
        _ => "Click a target. Right-click cancels.",
    });
    // Below the script's messages, unless the line of chat is there.
    let place = free.center_bottom() - vec2(0.0, if state.chat.is_some() { 62.0 } else { 22.0 });
    let plate = |text: &str, size: f32, colour: egui::Color32| {
        let galley = painter.layout_job(markup::wrapped(text, size, colour, 700.0));
        let rect = Align2::CENTER_BOTTOM.anchor_size(place, galley.size());
        painter.rect_filled(
            rect.expand2(vec2(10.0, 4.0)),
            5,
            egui::Color32::from_black_alpha(150).gamma_multiply_u8(colour.a()),
        );
        painter.galley(rect.min, galley, colour);
    };
    if let Some((text, age)) = state.notice.filter(|&(_, age)| age < NOTICE_SECONDS) {
        plate(text, 17.0, theme::GOLD.gamma_multiply((NOTICE_SECONDS - age).min(1.0)));
    } else if let Some(text) = aim {
        plate(text, 15.0, theme::PARCHMENT);
    }
    if let Some(line) = state.chat {
        let rect = Rect::from_center_size(free.center_bottom() - vec2(0.0, 42.0), vec2(560.0, 30.0));
        theme::paint_panel(painter, rect);
        let caret = if sheet.seconds.fract() < 0.5 { "_" } else { "" };
        let text = format!("|cffffcf52{}:|r {}{caret}", state.chat_label, markup::literal(line));
        markup::paint(
            &painter.with_clip_rect(rect.shrink(3.0)),
            rect.left_center() + vec2(10.0, 0.0),
            Align2::LEFT_CENTER,
            &text,
            15.0,
            theme::PARCHMENT,
        );
    }
    if state.speed.is_none() {
        let title = markup::paint(
            painter,
            free.center_top() + vec2(0.0, 110.0),
            Align2::CENTER_CENTER,
            "Paused",
            36.0,
            theme::GOLD,
        );
        markup::paint(
            painter,
            title.center_bottom(),
            Align2::CENTER_TOP,
            "Pause or F11 carries on",
            15.0,
            theme::PARCHMENT,
        );
    }
}
