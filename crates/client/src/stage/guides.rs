//! What is drawn in the world for the player's sake: rings, order markers, rally points and building sites.

use glam::{Quat, Vec3, Vec4};
use muster_art::stand_in::Choice;
use muster_rules::{Blocks, Rawcode};
use muster_script::presentation::Feature;
use muster_sim::{CELL, Obstacle, Point, Rect, Target, UnitId, Widget};

use super::effects::{Effects, Key};
use super::{Frame, Pickable, costume_of, marks};
use crate::colours::{self, FRIENDLY, HOSTILE, OWN};

const BUILDING_FACING: f32 = 1.5 * std::f32::consts::PI;
const INDICATOR_SECONDS: f32 = 1.0;

/// Confirms an order.
#[derive(Clone, Copy)]
pub struct Marker {
    pub target: Target,
    pub is_hostile: bool,
    /// From 0 to 1.
    pub age: f32,
}

#[derive(Default)]
pub struct Guides {
    pub hover: Option<Widget>,
    /// Of the spell that is being aimed.
    pub area: Option<(Point, f32)>,
    /// The building that is being placed.
    pub site: Option<(Rawcode, Point)>,
    pub marker: Option<Marker>,
}

fn allegiance(frame: &Frame, widget: Widget) -> Vec3 {
    let unit = widget.unit().and_then(|id| frame.world.units.get(id));
    unit.map_or(FRIENDLY, |unit| colours::allegiance(frame.world, frame.viewer, unit.owner()))
}

fn circle(frame: &mut Frame, widget: Widget, colour: Vec4) {
    if let Some(&Pickable { foot, radius, .. }) = frame.targets.find(widget) {
        marks::ring(frame, foot, radius, 3.5 + radius / 60.0, colour);
    }
}

fn spot(frame: &Frame, target: Target) -> Option<Vec3> {
    match target {
        Target::Point(point) => Some(frame.on_surface(point)),
        Target::Widget(widget) => frame.targets.find(widget).map(|pickable| pickable.foot),
        Target::None => None,
    }
}

impl Guides {
    pub(super) fn draw(&self, frame: &mut Frame, effects: &mut Effects) {
        let (world, interface) = (frame.world, &frame.shown.interface);
        if frame.shown.cinematic.letterbox.is_on {
            return;
        }
        let selection = world.players[frame.viewer].selection();
        for &id in selection.iter().filter(|_| interface.is_enabled(Feature::SelectionCircles)) {
            circle(frame, Widget::Unit(id), allegiance(frame, Widget::Unit(id)).extend(0.9));
        }
        if let Some(patron) = selection.first().and_then(|&shop| world.marked_patron(shop, frame.viewer)) {
            circle(frame, Widget::Unit(patron), FRIENDLY.extend(0.9));
        }
        if let Some(widget) = self.hover.filter(|_| interface.is_enabled(Feature::HoverCircles)) {
            circle(frame, widget, allegiance(frame, widget).extend(0.45));
        }
        for (&widget, look) in &frame.shown.looks {
            if let Some((since, colour)) = look.indicator
                && is_blinking((frame.time - since).seconds() / INDICATOR_SECONDS)
            {
                circle(frame, widget, colours::of_script(colour));
            }
        }
        let is_own = |id: &&UnitId| {
            world.units.get(**id).is_some_and(|it| world.players.controls(frame.viewer, it.owner()))
        };
        if let Some(&leader) = selection.iter().find(is_own) {
            draw_plans(frame, effects, leader);
        }
        if let Some((centre, radius)) = self.area {
            let colour = Vec3::new(0.5, 0.85, 1.0);
            marks::ring(frame, frame.on_surface(centre), radius, 7.0, colour.extend(0.9));
            marks::ring(frame, frame.on_surface(centre), radius - 7.0, 0.2 * radius, colour.extend(0.2));
        }
        if let Some((kind, near)) = self.site {
            draw_site(frame, effects, kind, near);
        }
        if let Some(marker) = self.marker.filter(|_| interface.is_enabled(Feature::TargetIndicator)) {
            marker.draw(frame);
        }
    }
}

/// Twice, over ages from 0 to 1.
fn is_blinking(age: f32) -> bool {
    age < 1.0 && (age * 2.0).fract() < 0.6
}

impl Marker {
    fn draw(self, frame: &mut Frame) {
        match self.target {
            Target::Widget(widget) if is_blinking(self.age) => {
                circle(frame, widget, allegiance(frame, widget).extend(1.0))
            }
            Target::Point(point) => {
                let (colour, left) = (if self.is_hostile { HOSTILE } else { OWN }, 1.0 - self.age);
                for radius in [14.0 + 40.0 * left, 8.0 + 14.0 * left] {
                    marks::ring(frame, frame.on_surface(point), radius, 6.0, colour.extend(left.sqrt()));
                }
            }
            _ => {}
        }
    }
}

/// A unit's queued orders and its rally point.
fn draw_plans(frame: &mut Frame, effects: &mut Effects, id: UnitId) -> Option<()> {
    let unit = frame.world.units.get(id)?;
    let current = unit.current_order().filter(|_| unit.queued_orders().len() > 0);
    for order in current.iter().chain(unit.queued_orders()) {
        if let Some(at) = spot(frame, order.target) {
            marks::ring(frame, at, 18.0, 6.0, OWN.extend(0.7));
        }
    }
    let at = spot(frame, frame.world.rally_of(id)?)?;
    let flag =
        effects.keep(frame, Key::Rally, |assets| Some(assets.stand_in(Choice::named("rally_flag"))))?;
    flag.paint.team = colours::team(frame.world, unit.owner());
    flag.draw(frame, flag.actor.costume.place(at, Quat::from_rotation_z(BUILDING_FACING), Vec3::ONE));
    Some(())
}

fn draw_site(frame: &mut Frame, effects: &mut Effects, id: Rawcode, near: Point) {
    let (world, kind) = (frame.world, frame.world.rules.units.get(id));
    let (centre, is_free) =
        (world.building_site(id, near).centre, world.check_site(frame.viewer, id, near).is_ok());
    if let Some(footprint) = &kind.footprint {
        let site = Obstacle { footprint, centre, facing: BUILDING_FACING, is_deck: false };
        let cells = site.cells().filter(|(_, needs)| !needs.is_empty());
        let cells: Vec<_> = cells
            .map(|(at, _)| (at, world.pathing.blocks_at(at).intersects(Blocks::BUILD | Blocks::WALK)))
            .collect();
        // If no cell is to blame, a unit is in the way.
        let is_all_bad = !is_free && cells.iter().all(|&(_, is_blocked)| !is_blocked);
        for (at, is_blocked) in cells {
            let colour = if is_all_bad || is_blocked && !is_free { HOSTILE } else { OWN };
            marks::patch(frame, Rect::around(at, CELL / 2.0 - 1.5), None, colour.extend(0.5), None);
        }
    }
    if let Some(ghost) = effects.keep(frame, Key::Site(id), |assets| Some(costume_of(assets, id, kind))) {
        ghost.paint.team = colours::team(world, frame.viewer);
        ghost.paint.tint =
            if is_free { Vec4::new(1.0, 1.0, 1.0, 0.6) } else { Vec4::new(1.0, 0.35, 0.3, 0.6) };
        let place = ghost.actor.costume.place(
            frame.on_ground(centre),
            Quat::from_rotation_z(BUILDING_FACING),
            Vec3::ONE,
        );
        ghost.draw(frame, place);
    }
}
