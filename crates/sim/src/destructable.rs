//! Trees, gates, crates and bridges.

use muster_rules::Rawcode;
use serde::{Deserialize, Serialize};

use crate::pathing::Obstacle;
use crate::spatial::Entry;
use crate::{Cx, Event, Id, LEAST_LIFE, PlayerSet, Point, Rect, Widget, World, normal_angle};

pub type DestructableId = Id<Destructable>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Destructable {
    kind: Rawcode,
    position: Point,
    facing: f32,
    life: f32,
    pub max_life: f32,
    /// Overrides the height of the ground.
    pub height: Option<f32>,
    pub scale: f32,
    pub variation: i32,
    /// Change it through [`World::set_occluder_height`].
    pub occluder_height: f32,
    pub invulnerable: bool,
    pub hidden: bool,
    #[serde(skip)]
    pub(crate) solid: Option<Rect>,
}

impl Destructable {
    pub fn kind(&self) -> Rawcode {
        self.kind
    }

    pub fn position(&self) -> Point {
        self.position
    }

    pub fn facing(&self) -> f32 {
        self.facing
    }

    pub fn life(&self) -> f32 {
        self.life
    }

    pub fn is_alive(&self) -> bool {
        self.life > 0.0
    }

    /// The part of its footprint that nothing can walk on.
    pub fn solid(&self) -> Option<Rect> {
        self.solid
    }
}

impl World {
    /// Starts with `life_share` of its life, so zero makes a dead one.
    pub fn create_destructable(
        &mut self,
        kind: Rawcode,
        at: Point,
        facing: f32,
        life_share: f32,
    ) -> Option<DestructableId> {
        if !kind.is_printable() {
            return None;
        }
        let data = self.rules.destructables.get(kind);
        let max_life = data.max_life.max(1.0);
        let id = self.destructables.insert(Destructable {
            kind,
            position: self.on_map(at),
            facing: normal_angle(data.fixed_facing.map_or(facing, f32::to_radians)),
            life: max_life * life_share.clamp(0.0, 1.0),
            max_life,
            height: None,
            scale: 1.0,
            variation: 0,
            occluder_height: data.occluder_height,
            invulnerable: false,
            hidden: false,
            solid: None,
        });
        if data.is_generic {
            self.note_generic(kind, data.base);
        }
        self.note_newcomer(crate::Widget::Destructable(id));
        self.set_destructable_present(id, true);
        Some(id)
    }

    pub fn remove_destructable(&mut self, id: DestructableId) {
        self.set_destructable_present(id, false);
        self.destructables.remove(id);
    }

    /// Brings a dead one back, which setting its life does not.
    pub fn restore_destructable(&mut self, id: DestructableId, life: f32) {
        if let Some(dead) = self.destructables.get(id).filter(|destructable| !destructable.is_alive()) {
            let life = if life < LEAST_LIFE { dead.max_life } else { life.min(dead.max_life) };
            self.change_destructable_form(id, life);
        }
    }

    /// Its life keeps its share.
    pub fn set_destructable_max_life(&mut self, id: DestructableId, max_life: f32) {
        let Some(destructable) = self.destructables.get_mut(id) else { return };
        let max_life = max_life.max(1.0);
        if destructable.is_alive() {
            destructable.life = (destructable.life / destructable.max_life * max_life).max(LEAST_LIFE);
        }
        destructable.max_life = max_life;
    }

    pub fn set_occluder_height(&mut self, id: DestructableId, height: f32) {
        self.set_destructable_present(id, false);
        if let Some(destructable) = self.destructables.get_mut(id) {
            destructable.occluder_height = height;
        }
        self.set_destructable_present(id, true);
    }

    /// Living and dead forms have different footprints.
    fn change_destructable_form(&mut self, id: DestructableId, life: f32) {
        self.set_destructable_present(id, false);
        if let Some(destructable) = self.destructables.get_mut(id) {
            destructable.life = life;
        }
        self.set_destructable_present(id, true);
    }

    /// Adds it to, or takes it from, everything that is derived from it.
    fn set_destructable_present(&mut self, id: DestructableId, present: bool) {
        let Some(destructable) = self.destructables.get_mut(id) else { return };
        let (position, alive) = (destructable.position, destructable.is_alive());
        let data = self.rules.destructables.get(destructable.kind);
        let footprint = if alive { &data.footprint } else { &data.dead_footprint };
        let obstacle = footprint.as_ref().map(|footprint| Obstacle {
            footprint,
            centre: position,
            facing: destructable.facing,
            is_deck: alive && data.is_walkable,
        });
        destructable.solid = obstacle.as_ref().and_then(Obstacle::solid);
        if let Some(obstacle) = &obstacle {
            self.pathing.set_obstacle(obstacle, present);
            let (relief, height) = (&mut self.vision.relief, destructable.occluder_height);
            if alive && height > 0.0 {
                relief.set_occluding(&self.terrain, id, obstacle, present.then_some(height));
            }
            if obstacle.is_deck && data.cliff_height > 0 {
                relief.set_platform(
                    id,
                    obstacle,
                    present.then(|| data.cliff_height.try_into().unwrap_or(u8::MAX)),
                );
            }
        }
        if present {
            let radius = destructable.solid.map_or(0.0, |solid| solid.max.distance(solid.min) / 2.0);
            self.destructable_index.insert(Entry { id, position, radius, side: PlayerSet::NONE });
        } else {
            self.destructable_index.remove(id);
        }
    }

    pub(crate) fn restore_destructables(&mut self) {
        for id in self.destructables.iter().map(|(id, _)| id).collect::<Vec<_>>() {
            self.set_destructable_present(id, true);
        }
    }
}

impl Cx<'_> {
    pub fn set_destructable_life(&mut self, id: DestructableId, life: f32) {
        let Some(living) =
            self.world.destructables.get_mut(id).filter(|destructable| destructable.is_alive())
        else {
            return;
        };
        if life >= LEAST_LIFE {
            living.life = life.min(living.max_life).max(LEAST_LIFE);
        } else {
            self.world.change_destructable_form(id, 0.0);
            self.fire(Event::WidgetDied(Widget::Destructable(id)));
        }
    }
}
