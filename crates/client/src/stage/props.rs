//! Doodads, destructables and the items that lie about.

use glam::{Quat, Vec3};
use muster_art::stand_in;
use muster_formats::{Doodad, Map};
use muster_game::internal::{self, noise::quirk};
use muster_render::Paint;
use muster_rules::Targets;
use muster_script::presentation::{DoodadAnimation, DoodadChoice};
use muster_sim::{
    CELL, Destructable, DestructableId, FogState, ItemId, PlayerId, Point, Time, Widget, World,
};
use rustc_hash::FxHashMap;

use super::frame::is_near_view;
use super::{Actor, Frame, Pickable, seconds};
use crate::assets::Costume;
use crate::colours;

/// Nothing is dressed until it comes this near to the view.
const NEAR: f32 = 1100.0;

const SIGHTING_PERIOD: Time = Time::from_millis(100);

struct Scenery {
    placed: Doodad,
    /// The outer `None` until it is first near; the inner for what has no art.
    actor: Option<Option<Actor>>,
    animation: Option<(String, f64)>,
}

struct Prop {
    actor: Actor,
    /// As last drawn.
    is_alive: bool,
}

pub struct Props {
    doodads: Vec<Scenery>,
    animations_seen: u64,
    destructables: FxHashMap<DestructableId, Option<Prop>>,
    items: FxHashMap<ItemId, Actor>,
    /// What has been seen dead, and since when. What falls under the fog stands until someone looks.
    fallen: FxHashMap<DestructableId, f64>,
}

fn standing(costume: Costume, at: Point, now: f64) -> Actor {
    let mut actor = Actor::new(costume, quirk(at, 1).to_bits());
    actor.stand("", now);
    actor.stagger(now);
    actor
}

fn position(doodad: &Doodad) -> Point {
    Point::new(doodad.position[0], doodad.position[1])
}

impl Props {
    pub fn new(world: &World, map: Option<&Map>) -> Self {
        let placed = map.into_iter().flat_map(|map| internal::scenery(map, &world.rules));
        let doodads =
            placed.map(|placed| Scenery { placed: placed.clone(), actor: None, animation: None }).collect();
        let fallen = world
            .destructables
            .iter()
            .filter(|(_, it)| !it.is_alive())
            .map(|(id, _)| (id, f64::MIN))
            .collect();
        Self {
            doodads,
            fallen,
            animations_seen: 0,
            destructables: FxHashMap::default(),
            items: FxHashMap::default(),
        }
    }

    pub(super) fn witness(&mut self, world: &World, viewer: PlayerId) {
        if !world.now().is_beat_of(SIGHTING_PERIOD) {
            return;
        }
        let is_seen = |it: &Destructable| world.fog_at(viewer, it.position()) == FogState::Visible;
        self.fallen
            .retain(|&id, _| world.destructables.get(id).is_some_and(|it| !(it.is_alive() && is_seen(it))));
        for (id, _) in world.destructables.iter().filter(|(_, it)| !it.is_alive() && is_seen(it)) {
            self.fallen.entry(id).or_insert(seconds(world.now()));
        }
    }

    pub fn seems_to_stand(&self, id: DestructableId) -> bool {
        !self.fallen.contains_key(&id)
    }

    pub(super) fn draw(&mut self, frame: &mut Frame) {
        let (world, animations) = (frame.world, &frame.shown.scenery.doodad_animations);
        let new = animations
            .total()
            .saturating_sub(std::mem::replace(&mut self.animations_seen, animations.total()));
        animations.iter().rev().take(new as usize).rev().for_each(|animation| self.direct(animation));

        let view = frame.canvas.scene.view;
        let is_near = |at: Point| is_near_view(&view, world, at, NEAR);
        for doodad in self.doodads.iter_mut().filter(|doodad| is_near(position(&doodad.placed))) {
            doodad.draw(frame);
        }
        for (id, destructable) in
            world.destructables.iter().filter(|(_, it)| !it.hidden && is_near(it.position()))
        {
            self.draw_destructable(frame, id, destructable);
        }
        self.draw_items(frame);
        if self.destructables.len() > 2 * world.destructables.len() {
            self.destructables.retain(|&id, _| world.destructables.get(id).is_some());
        }
    }

    fn direct(&mut self, animation: &DoodadAnimation) {
        let mut chosen: Vec<_> =
            self.doodads.iter_mut().filter(|it| it.placed.id == animation.kind).collect();
        match animation.among {
            DoodadChoice::Within(area) => chosen.retain(|doodad| area.contains(position(&doodad.placed))),
            DoodadChoice::Around { centre, radius, only_nearest } => {
                let gap = |doodad: &Scenery| position(&doodad.placed).distance(centre);
                chosen.retain(|doodad| gap(doodad) <= radius);
                chosen.sort_by(|a, b| gap(a).total_cmp(&gap(b)));
                chosen.truncate(if only_nearest { 1 } else { usize::MAX });
            }
        }
        for doodad in chosen {
            doodad.animation = Some((animation.animation.to_lowercase(), seconds(animation.start)));
        }
    }

    fn draw_destructable(
        &mut self,
        frame: &mut Frame,
        id: DestructableId,
        destructable: &Destructable,
    ) -> Option<()> {
        let (at, now) = (destructable.position(), frame.canvas.now);
        let (kind, fog) = (frame.world.rules.destructables.get(destructable.kind()), frame.fog(at));
        let prop = self.destructables.entry(id).or_insert_with(|| {
            let own = frame.assets.scenery(&kind.model, &kind.art, destructable.variation.cast_unsigned());
            let choice = || stand_in::destructable(destructable.kind(), kind, destructable.variation);
            Some(Prop {
                actor: standing(own.or_else(|| Some(frame.assets.stand_in(choice()?)))?, at, now),
                is_alive: true,
            })
        });
        let Prop { actor, is_alive } = prop.as_mut()?;
        let is_tree = kind.targeted_as.contains(Targets::TREE);
        let (mut foot, mut scale, mut facing) =
            (frame.on_ground(at), destructable.scale, destructable.facing());
        match (actor.costume.is_stand_in, kind.is_walkable) {
            (false, true) => foot.z = frame.heights.placed(&frame.world.terrain, destructable),
            (_, false) => foot.z = destructable.height.unwrap_or(foot.z),
            (true, true) => {}
        }
        if actor.costume.is_stand_in && is_tree {
            (scale, facing) = (scale.min(1.5) * (1.0 + 0.1 * quirk(at, 2)), 3.0 * quirk(at, 3));
        } else if actor.costume.is_stand_in && kind.footprint.is_some() {
            // It is drawn to fit its footprint, which does not scale.
            scale = 1.0;
        }
        if !frame.is_on_screen(
            foot + Vec3::Z * 0.4 * actor.costume.height() * scale,
            0.7 * actor.costume.reach() * scale,
        ) || is_buried(frame, at)
        {
            return None;
        }
        let fell_at = self.fallen.get(&id);
        if std::mem::replace(is_alive, fell_at.is_none()) != *is_alive {
            match fell_at {
                Some(at) => _ = actor.play(&["death"], "", at.max(now - 60.0)),
                None => actor.stand("", now),
            }
        }
        let widget = Widget::Destructable(id);
        if let Some(look) = frame.shown.looks.get(&widget) {
            actor.take_direction(look, "", now);
            actor.set_speed(look.time_scale.unwrap_or(1.0), now);
        }
        let shade = if actor.costume.is_stand_in && is_tree { 0.93 + 0.07 * quirk(at, 4) } else { 1.0 };
        let paint =
            Paint { tint: (colours::of_bytes(kind.art.tint) * shade).extend(1.0), ..Paint::default() };
        let place = actor.costume.place(foot, Quat::from_rotation_z(facing), Vec3::splat(scale));
        actor.draw(&mut frame.canvas, place, paint);
        if *is_alive
            && fog != FogState::Masked
            && !kind.is_walkable
            && !kind.targeted_as.contains(Targets::DECORATION)
        {
            let side =
                kind.footprint.as_ref().map_or(2, |footprint| footprint.width.max(footprint.height).min(10));
            frame.targets.add(Pickable::new(
                widget,
                foot,
                actor.costume.height() * scale,
                0.55 * f32::from(side) * CELL,
            ));
        }
        Some(())
    }

    fn draw_items(&mut self, frame: &mut Frame) {
        let world = frame.world;
        self.items.retain(|&id, _| world.items.get(id).is_some_and(|item| item.lies_about()));
        for (id, item) in world.items.iter().filter(|(_, item)| item.lies_about()) {
            let (foot, kind) = (frame.on_surface(item.position()), world.rules.items.get(item.kind()));
            if frame.is_on_screen(foot, 150.0) && frame.is_in_sight(foot) {
                let actor = self.items.entry(id).or_insert_with(|| {
                    let costume = frame.assets.model(&kind.model);
                    let costume =
                        costume.unwrap_or_else(|| frame.assets.stand_in(stand_in::item(item.kind(), kind)));
                    standing(costume, item.position(), frame.canvas.now)
                });
                let scale = Vec3::splat(if kind.art.scale > 0.0 { kind.art.scale } else { 1.0 });
                let place = actor.costume.place(foot, Quat::from_rotation_z(-90_f32.to_radians()), scale);
                let paint = Paint { tint: colours::of_bytes(kind.art.tint).extend(1.0), ..Paint::default() };
                actor.draw(&mut frame.canvas, place, paint);
                frame.targets.add(Pickable::new(Widget::Item(id), foot, 50.0, 36.0));
            }
        }
    }
}

/// Whether it would be black on black. What stands at the edge of the unexplored fades with the fog instead.
fn is_buried(frame: &Frame, at: Point) -> bool {
    let around = [(0.0, 0.0), (1.0, 1.0), (-1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)];
    !frame.is_charted
        && around.iter().all(|&(x, y)| frame.fog(at + Point::new(x, y) * 200.0) == FogState::Masked)
}

impl Scenery {
    fn draw(&mut self, frame: &mut Frame) -> Option<()> {
        let (placed, at) = (&self.placed, position(&self.placed));
        let kind = frame.world.rules.doodads.get(placed.id);
        let actor = self.actor.get_or_insert_with(|| {
            let own = frame.assets.scenery(&kind.model, &kind.art, placed.variation);
            let choice = || stand_in::doodad(placed.id, kind, placed.variation);
            Some(standing(own.or_else(|| Some(frame.assets.stand_in(choice()?)))?, at, frame.canvas.now))
        });
        let actor = actor.as_mut()?;
        if let Some((name, since)) = self.animation.take_if(|(name, _)| name != "hide") {
            actor.play(&[&name], "", since);
        }
        let (mut foot, mut scale) = (Vec3::from(placed.position), Vec3::from(placed.scale));
        if actor.costume.is_stand_in {
            // Map makers stretch and sink a model that they know, and ours is only a guess at it.
            scale = scale.clamp(Vec3::splat(0.3), Vec3::splat(2.2));
            foot.z = foot.z.min(frame.on_surface(at).z);
        }
        let is_shown = self.animation.is_none() && foot.is_finite() && scale.is_finite();
        (is_shown
            && frame.is_on_screen(foot, actor.costume.reach() * scale.max_element())
            && !is_buried(frame, at))
        .then(|| {
            let paint = Paint { tint: colours::of_bytes(kind.art.tint).extend(1.0), ..Paint::default() };
            actor.draw(
                &mut frame.canvas,
                actor.costume.place(foot, Quat::from_rotation_z(placed.facing), scale),
                paint,
            );
        })
    }
}
