//! The mouse. Each event is taken where it happened, against what the last frame showed.

use egui::{Context, CursorIcon, Event, Modifiers, MouseWheelUnit, PointerButton, Pos2, Rect};
use glam::Vec2;
use muster_game::internal;
use muster_render::Ray;
use muster_script::presentation::Feature;
use muster_sim::{Command, Input, OrderId, Point, Queue, Target, Widget};
use muster_sound::Cue;
use muster_ui::Settings;

use super::Session;
use crate::camera;
use crate::card::{Action, Mouse, Over, Response};
use crate::hud::Hotspot;
use crate::stage::{Guides, Marker};

/// A press that moves less than this, in points, is a click.
const LEAST_DRAG: f32 = 6.0;
const EDGE: f32 = 4.0;
/// In distances of the eye.
const SCROLL_PER_SECOND: f32 = 1.35;
const MARKER_SECONDS: f64 = 0.6;

#[derive(Clone, Copy)]
enum Drag {
    Select(Pos2),
    Minimap,
    Ground,
}

pub struct Pointer {
    pub place: Option<Pos2>,
    screen: Rect,
    drag: Option<Drag>,
    /// What the left button went down on, if that was part of the HUD.
    pressed: Option<Hotspot>,
}

impl Default for Pointer {
    fn default() -> Self {
        Self { place: None, screen: Rect::ZERO, drag: None, pressed: None }
    }
}

impl Pointer {
    pub fn selection_box(&self) -> Option<Rect> {
        let (Drag::Select(from), to) = (self.drag?, self.place?) else { return None };
        (from.distance(to) >= LEAST_DRAG).then(|| Rect::from_two_pos(from, to))
    }

    pub fn let_go(&mut self) {
        (self.drag, self.pressed) = (None, None);
    }

    pub fn shares(&self, place: Pos2) -> Vec2 {
        Vec2::new(place.x / self.screen.width(), place.y / self.screen.height())
    }
}

pub fn queue(is_shifted: bool) -> Queue {
    if is_shifted { Queue::Append } else { Queue::Replace }
}

fn is_over_window(ctx: &Context, place: Pos2) -> bool {
    ctx.layer_id_at(place).is_some_and(|layer| layer.order != egui::Order::Background)
}

impl Session {
    pub(super) fn take_input(&mut self, ctx: &Context, settings: &Settings, elapsed: f32) {
        self.pointer.screen = ctx.content_rect();
        let was_at = self.pointer.place;
        for event in ctx.input(|input| input.events.clone()) {
            match event {
                Event::ModifiersChanged(modifiers) if !modifiers.shift => self.card.release_shift(),
                Event::WindowFocused(false) => self.let_go(),
                Event::PointerMoved(place) => self.move_pointer(place),
                Event::PointerGone if self.pointer.drag.is_none() => self.pointer.place = None,
                Event::PointerButton { pos, button, pressed, modifiers } => {
                    self.move_pointer(pos);
                    if !pressed || !is_over_window(ctx, pos) {
                        self.click(pos, button, pressed, modifiers);
                    }
                }
                Event::MouseWheel { unit, delta, .. }
                    if self.pointer.place.is_some_and(|it| !is_over_window(ctx, it)) =>
                {
                    self.camera.zoom(if unit == MouseWheelUnit::Point { delta.y / 40.0 } else { delta.y });
                }
                _ => self.take_key_event(ctx, event),
            }
        }
        if let Some(place) = self.pointer.place.filter(|&place| Some(place) != was_at) {
            self.forward_move(place);
        }
        self.scroll(ctx, settings, elapsed.min(0.25));
    }

    fn scroll(&mut self, ctx: &Context, settings: &Settings, elapsed: f32) {
        use egui::Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp};
        let [left, right, down, up] =
            [ArrowLeft, ArrowRight, ArrowDown, ArrowUp].map(|key| ctx.input(|it| it.key_down(key)));
        let inner = self.pointer.screen.shrink(EDGE);
        let edge = self
            .pointer
            .place
            .filter(|_| settings.edge_scroll && self.pointer.drag.is_none())
            .unwrap_or(inner.center());
        let axis = |less: bool, more: bool| f32::from(more) - f32::from(less);
        let way = Vec2::new(
            axis(left || edge.x < inner.left(), right || edge.x > inner.right()),
            axis(down || edge.y > inner.bottom(), up || edge.y < inner.top()),
        );
        if way != Vec2::ZERO && self.has_control() {
            self.camera.scroll(&mut self.game, way * SCROLL_PER_SECOND * settings.scroll_speed * elapsed);
        }
    }

    fn move_pointer(&mut self, place: Pos2) {
        let moved = self.pointer.place.replace(place).map_or(egui::Vec2::ZERO, |before| place - before);
        match self.pointer.drag {
            Some(Drag::Minimap) => camera::look_at(&mut self.game, self.hud.minimap_point(place)),
            Some(Drag::Ground) => {
                self.camera.scroll(
                    &mut self.game,
                    Vec2::new(-0.77 * moved.x, 0.93 * moved.y) / self.pointer.screen.height(),
                );
            }
            _ => {}
        }
    }

    pub(super) fn ray(&self, place: Pos2) -> Ray {
        self.camera.view.ray(self.pointer.shares(place))
    }

    pub(super) fn ground_at(&self, place: Pos2) -> Point {
        self.stage.ground.heights.meet(&self.world().terrain, &self.ray(place), self.camera.view.far)
    }

    pub(super) fn widget_at(&self, place: Pos2) -> Option<Widget> {
        self.stage.targets.hit(&self.ray(place), |_| true).map(|pickable| pickable.widget)
    }

    fn target_at(&self, place: Pos2) -> Target {
        let wants_ground = self.card.placing().is_some() || self.card.area_cursor(self.world()).is_some();
        // A tree in the way of an attack-move is not what the player means to attack.
        let is_meant = |widget: &Widget| {
            self.card.aiming() != Some(Action::Order(OrderId::ATTACK)) || !self.is_tree(*widget)
        };
        let widget = self.widget_at(place).filter(|widget| !wants_ground && is_meant(widget));
        // A remembered building may be gone.
        widget
            .filter(|&it| self.world().life(it).is_some_and(|life| life > 0.0))
            .map_or(Target::Point(self.ground_at(place)), Target::Widget)
    }

    fn is_tree(&self, widget: Widget) -> bool {
        let (Widget::Destructable(id), world) = (widget, self.world()) else { return false };
        let kind = world.destructables.get(id).map(|it| world.rules.destructables.get(it.kind()));
        kind.is_some_and(|kind| kind.targeted_as.contains(muster_rules::Targets::TREE))
    }

    /// What the card takes the pointer to be over. Icons of units and the minimap serve as targets.
    fn over(&self, place: Pos2, hotspot: Option<Hotspot>) -> Option<Over> {
        let unit = |id| Over::World(Target::Widget(Widget::Unit(id)));
        match hotspot {
            None => Some(Over::World(self.target_at(place))),
            Some(Hotspot::Button(action)) => Some(Over::Button(action)),
            Some(Hotspot::Minimap) => Some(Over::World(Target::Point(self.hud.minimap_point(place)))),
            Some(Hotspot::Hero(id) | Hotspot::Member(id) | Hotspot::Portrait(id)) => {
                self.card.aiming().map(|_| unit(id))
            }
            Some(_) => None,
        }
    }

    fn click(&mut self, place: Pos2, button: PointerButton, is_press: bool, modifiers: Modifiers) {
        let hotspot = self.hud.hotspot_at(place);
        if hotspot.is_none() {
            self.forward_click(place, button, is_press);
        }
        let mouse = match button {
            PointerButton::Primary => Mouse::Left,
            PointerButton::Secondary => Mouse::Right,
            PointerButton::Middle => {
                self.pointer.drag = (is_press && self.has_control()).then_some(Drag::Ground);
                return;
            }
            _ => return,
        };
        let (over, world, queue) =
            (self.over(place, hotspot), internal::world(&self.game), queue(modifiers.shift));
        let response = match over {
            Some(over) if is_press && self.has_control() => self.card.press(world, mouse, over, queue),
            _ if is_press => Response::default(),
            _ => self.card.release(world, mouse, over.unwrap_or(Over::World(Target::None)), queue),
        };
        if let (Some(Over::Button(action)), true) = (over, response.plays_click && mouse == Mouse::Left) {
            self.forward_button(action);
        }
        if !self.respond(response) && mouse == Mouse::Left {
            if is_press { self.press(place, hotspot) } else { self.release(place, hotspot, modifiers) }
        }
    }

    fn press(&mut self, place: Pos2, hotspot: Option<Hotspot>) {
        self.pointer.pressed = hotspot;
        self.pointer.drag = match hotspot {
            _ if !self.has_control() => None,
            None if self.allows(Feature::Selection) => Some(Drag::Select(place)),
            Some(Hotspot::Minimap) => Some(Drag::Minimap),
            _ => None,
        };
        self.move_pointer(place);
    }

    fn release(&mut self, place: Pos2, hotspot: Option<Hotspot>, modifiers: Modifiers) {
        let area = self.pointer.selection_box().filter(|_| self.allows(Feature::DragSelection));
        if let Some(Drag::Select(_)) = self.pointer.drag.take() {
            match area {
                Some(area) => self.select_within(area, modifiers.shift),
                None => self.select_at(place, modifiers),
            }
        }
        match self.pointer.pressed.take().filter(|&pressed| Some(pressed) == hotspot) {
            Some(Hotspot::Menu) => self.menu.open(),
            Some(Hotspot::Quests) => self.overlays.toggle_quests(),
            Some(Hotspot::Chat) => self.chat = Some(String::new()),
            Some(Hotspot::Frame(handle)) => self.send(Command::Input(Input::click_frame(handle))),
            _ if !self.has_control() => {}
            Some(Hotspot::Hero(id)) => self.call_up(vec![id], modifiers.shift),
            Some(Hotspot::Group(number)) => self.call_up(self.groups[number].clone(), modifiers.shift),
            Some(Hotspot::Member(id)) => self.pick_member(id, modifiers),
            Some(Hotspot::Portrait(id)) => self.look_at_units(&[id]),
            Some(Hotspot::IdleWorker) => self.call_up_idle_worker(),
            Some(Hotspot::Queued(unit, entry)) => self.send(Command::Cancel { unit, entry }),
            _ => {}
        }
    }

    /// Whether the card took the input.
    pub(super) fn respond(&mut self, response: Response) -> bool {
        if self.watching.is_some() && response.command.is_some() {
            self.tell("A replay takes no orders.");
            return response.consumed;
        }
        if response.plays_click {
            self.feedback.cue(Cue::Click);
        }
        let unmodelled = response.is_unmodelled.then(|| "Muster does not model this ability yet.".to_owned());
        if let Some(reason) = response.refusal.map(|refusal| refusal.to_string()).or(unmodelled) {
            self.tell(reason);
            self.feedback.cue(Cue::Refused);
        }
        if let Some(Command::Order { order, .. }) = &response.command
            && order.target != Target::None
        {
            self.feedback.order = Some((order.target, order.id == OrderId::ATTACK, self.now));
            self.feedback.cue(Cue::Order);
        }
        response.command.into_iter().for_each(|command| self.send(command));
        response.consumed
    }

    pub(super) fn guides(&self, ctx: &Context) -> Guides {
        let is_in_world = |&place: &Pos2| self.hud.hotspot_at(place).is_none() && !is_over_window(ctx, place);
        let place = self
            .pointer
            .place
            .filter(|place| self.has_control() && !self.menu.is_open() && is_in_world(place));
        let (ground, is_aiming) = (place.map(|place| self.ground_at(place)), self.card.aiming().is_some());
        let hover = place
            .filter(|_| self.allows(Feature::Hover) && self.pointer.drag.is_none())
            .and_then(|it| self.widget_at(it));
        let hover = hover.filter(|&widget| !self.is_tree(widget) && self.card.placing().is_none());
        if !self.allows(Feature::Cursor) && !self.menu.is_open() {
            ctx.set_cursor_icon(CursorIcon::None);
        } else if place.is_some() && (is_aiming || hover.is_some()) {
            ctx.set_cursor_icon(if is_aiming { CursorIcon::Crosshair } else { CursorIcon::PointingHand });
        }
        let marker = self.feedback.order.map(|(target, is_hostile, since)| Marker {
            target,
            is_hostile,
            age: ((self.now - since) / MARKER_SECONDS) as f32,
        });
        Guides {
            hover,
            area: ground.zip(self.card.area_cursor(self.world())),
            site: self.card.placing().zip(ground),
            marker: marker.filter(|marker| marker.age < 1.0),
        }
    }
}
