//! Damage to an area.

use muster_rules::Targets;
use serde::{Deserialize, Serialize};

use crate::world::Task;
use crate::{Cx, Damage, Missile, PlayerSet, Point, Time, Widget, World};

/// Damage that a script has asked for, to every unit in a circle, friend or foe.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct PendingBlast {
    centre: Point,
    radius: f32,
    damage: Damage,
}

impl World {
    /// Living units and destructables with an edge within `radius`, units first, each in id order.
    pub(crate) fn widgets_within(&self, centre: Point, radius: f32) -> impl Iterator<Item = Widget> + use<> {
        let units = self.unit_index.living(centre, radius, PlayerSet::ALL).into_iter().map(Widget::Unit);
        units.chain(self.destructable_index.touching(centre, radius).into_iter().map(Widget::Destructable))
    }

    pub fn damage_area(&mut self, delay: Time, centre: Point, radius: f32, damage: Damage) {
        // Never in the step that is running, so that a damage trigger which calls this cannot loop.
        self.agenda.add(self.now + delay.max(Time(1)), Task::Blast(PendingBlast { centre, radius, damage }));
    }

    fn is_bystander(&self, missile: &Missile, widget: Widget) -> bool {
        let mask = missile.weapon.splash_targets | Targets::NOT_SELF;
        missile.target != Some(widget) && self.admits(mask, missile.damage.source, missile.owner, widget)
    }
}

impl Cx<'_> {
    pub(crate) fn explode(&mut self, blast: &PendingBlast) {
        for id in self.world.unit_index.living(blast.centre, blast.radius, PlayerSet::ALL) {
            self.damage(Widget::Unit(id), blast.damage);
        }
    }

    /// Three rings round the point of impact.
    pub(super) fn splash(&mut self, missile: &Missile) {
        let (radii, [medium, small]) = (missile.weapon.splash_radii, missile.weapon.splash_factors);
        for widget in self.world.widgets_within(missile.aim, radii.into_iter().fold(0.0, f32::max)) {
            let Some(gap) = self.world.outline(widget).map(|outline| outline.distance(missile.aim)) else {
                continue;
            };
            let ring = radii
                .into_iter()
                .zip([1.0, medium, small])
                .find(|&(radius, _)| gap <= radius && radius > 0.0);
            if let Some((_, factor)) = ring.filter(|_| self.world.is_bystander(missile, widget)) {
                self.damage(widget, missile.damage.scaled(factor));
            }
        }
    }

    /// A strip beyond the point of impact. Each victim weakens the blow for the next.
    pub(super) fn spill(&mut self, missile: &Missile) {
        let weapon = &missile.weapon;
        if weapon.spill_distance <= 0.0 {
            return;
        }
        let direction = Point::polar(missile.launched_from.angle_to(missile.aim), 1.0);
        let mut victims = Vec::new();
        for widget in self.world.widgets_within(missile.aim, weapon.spill_distance + weapon.spill_radius) {
            let Some(outline) = self.world.outline(widget) else { continue };
            let along = (outline.centre - missile.aim).dot(direction);
            let nearest = missile.aim + direction * along.min(weapon.spill_distance);
            if along >= 0.0 && outline.distance(nearest) <= weapon.spill_radius {
                victims.push((along, widget));
            }
        }
        victims.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut damage = missile.damage;
        for (_, widget) in victims {
            if self.world.is_bystander(missile, widget) {
                damage = damage.scaled(1.0 - weapon.damage_loss);
                self.damage(widget, damage);
            }
        }
    }
}
