//! Selecting: by click, box, type, control group and icon.

use egui::{Modifiers, Pos2, Rect};
use muster_game::internal;
use muster_rules::Classes;
use muster_sim::{Command, Point, Unit, UnitFlags, UnitId};
use muster_sound::Cue;

use super::Session;
use crate::{camera, hud};

const DOUBLE_PRESS_SECONDS: f64 = 0.4;

impl Session {
    fn selection(&self) -> Vec<UnitId> {
        self.world().players[self.player()].selection().to_vec()
    }

    fn unit(&self, id: UnitId) -> Option<&Unit> {
        self.world().units.get(id).filter(|unit| unit.is_alive())
    }

    fn controls(&self, id: UnitId) -> bool {
        self.unit(id).is_some_and(|unit| self.world().players.controls(self.player(), unit.owner()))
    }

    fn select(&mut self, units: Vec<UnitId>) {
        if !units.is_empty() {
            self.card.focus_on(None);
            self.feedback.cue(Cue::Select);
            self.send(Command::Select(units));
        }
    }

    /// Only the player's own units can be selected together.
    fn add_to_selection(&mut self, units: Vec<UnitId>) {
        let mut all = self.selection();
        all.extend(units.iter().filter(|id| !all.contains(id)).collect::<Vec<_>>());
        all.retain(|&id| self.controls(id));
        self.select(if all.is_empty() { units } else { all });
    }

    fn select_or_add(&mut self, units: Vec<UnitId>, adds: bool) {
        if adds { self.add_to_selection(units) } else { self.select(units) }
    }

    fn deselect(&mut self, id: UnitId) {
        self.send(Command::Select(self.selection().into_iter().filter(|&member| member != id).collect()));
    }

    /// A neutral building, such as a shop, which can be selected under the fog.
    fn is_landmark(&self, id: UnitId) -> bool {
        self.unit(id).is_some_and(|unit| {
            self.world().players.neutrals().contains(unit.owner()) && unit.is(UnitFlags::STRUCTURE)
        })
    }

    /// Someone else's unit that walks into the fog must not go on showing its life and its place.
    pub(super) fn drop_lost_selection(&mut self) {
        let is_lost = |&id: &UnitId| {
            self.unit(id).is_some() && !self.controls(id) && !self.world().can_see(self.player(), id)
        };

        if let Some(lost) = self.selection().into_iter().find(|id| is_lost(id) && !self.is_landmark(*id)) {
            self.deselect(lost);
        }
    }

    /// Whether the same units were asked for a moment ago.
    fn is_repeat(&mut self, units: &[UnitId]) -> bool {
        let last = self.last_call.replace((units.to_vec(), self.now));
        last.is_some_and(|(same, at)| same == units && self.now - at < DOUBLE_PRESS_SECONDS)
    }

    /// The units that are on the screen, with where each is on it, as shares.
    fn on_view(&self) -> impl Iterator<Item = (UnitId, glam::Vec2)> {
        let seen = self.stage.targets.iter().filter(|pickable| !pickable.is_remembered);
        seen.filter_map(|pickable| {
            Some((pickable.widget.unit()?, self.camera.view.project(pickable.middle())?))
        })
    }

    pub(super) fn select_at(&mut self, place: Pos2, modifiers: Modifiers) {
        let hit = self.stage.targets.hit(&self.ray(place), |pickable| pickable.widget.unit().is_some());
        let Some(id) = hit.and_then(|pickable| pickable.widget.unit()) else { return };
        if !self.controls(id) && !self.world().can_see(self.player(), id) && !self.is_landmark(id) {
            return;
        }
        if (self.is_repeat(&[id]) || modifiers.command) && self.controls(id) {
            let sort = |id| self.unit(id).map(|unit| (unit.kind(), unit.owner()));
            let is_alike = |&(other, at): &(UnitId, glam::Vec2)| {
                sort(other) == sort(id) && at == at.clamp(glam::Vec2::ZERO, glam::Vec2::ONE)
            };
            let mut alike: Vec<_> = self.on_view().filter(is_alike).collect();
            let here = self.pointer.shares(place);
            alike.sort_by(|a, b| a.1.distance(here).total_cmp(&b.1.distance(here)));
            self.select_or_add(alike.into_iter().map(|(id, _)| id).collect(), modifiers.shift);
        } else if modifiers.shift && self.selection().contains(&id) {
            self.deselect(id);
        } else {
            self.select_or_add(vec![id], modifiers.shift);
        }
    }

    /// The player's own troops win over their buildings, and those over anything else, of which one is taken.
    pub(super) fn select_within(&mut self, area: Rect, adds: bool) {
        // A unit whose edge is in the box counts.
        let (min, max) =
            (self.pointer.shares(area.expand(10.0).min), self.pointer.shares(area.expand(10.0).max));
        let inside = self.on_view().filter(|(_, at)| *at == at.clamp(min, max));
        let mut units: Vec<_> = inside.filter_map(|(id, _)| Some((id, self.unit(id)?))).collect();
        let rank = |&(id, unit): &(UnitId, &Unit)| (!self.controls(id), unit.is(UnitFlags::STRUCTURE));
        let Some(best) = units.iter().map(rank).min() else { return };
        units.retain(|unit| rank(unit) == best);
        units.sort_by_key(|(_, unit)| std::cmp::Reverse((unit.hero().is_some(), unit.stats().priority)));
        units.truncate(if best.0 { 1 } else { usize::MAX });
        self.select_or_add(units.into_iter().map(|(id, _)| id).collect(), adds);
    }

    /// Selects, and on a second press moves the camera there.
    pub(super) fn call_up(&mut self, mut units: Vec<UnitId>, adds: bool) {
        units.retain(|&id| self.controls(id));
        if self.is_repeat(&units) {
            self.look_at_units(&units);
        }
        self.select_or_add(units, adds);
    }

    pub(super) fn press_group_key(&mut self, number: usize, modifiers: Modifiers) {
        if modifiers.command {
            self.groups[number] = self.card.controlled(self.world()).collect();
        } else if modifiers.shift {
            let new: Vec<_> =
                self.card.controlled(self.world()).filter(|id| !self.groups[number].contains(id)).collect();
            self.groups[number].extend(new);
        } else {
            self.call_up(self.groups[number].clone(), false);
        }
    }

    /// A click on an icon of the selection focuses its subgroup, and then picks it out alone.
    pub(super) fn pick_member(&mut self, id: UnitId, modifiers: Modifiers) {
        let kind = self.unit(id).map(Unit::kind);
        if modifiers.shift {
            self.deselect(id);
        } else if modifiers.command {
            self.select(
                self.selection().into_iter().filter(|&it| self.unit(it).map(Unit::kind) == kind).collect(),
            );
        } else if self.card.focus(self.world()) == kind {
            self.select(vec![id]);
        } else {
            self.card.focus_on(kind);
        }
    }

    /// At the one nearest to their middle, which is never empty ground.
    pub(super) fn look_at_units(&mut self, units: &[UnitId]) {
        let places: Vec<_> = units.iter().filter_map(|&id| Some(self.unit(id)?.position())).collect();
        let middle =
            places.iter().fold(Point::default(), |sum, &place| sum + place * (1.0 / places.len() as f32));
        if let Some(place) =
            places.into_iter().min_by(|a, b| a.distance(middle).total_cmp(&b.distance(middle)))
        {
            camera::look_at(&mut self.game, place);
        }
    }

    /// Each in turn.
    pub(super) fn call_up_idle_worker(&mut self) {
        let (idle, selection) = (hud::idle_workers(self.world(), self.player()), self.selection());
        let next = idle.iter().find(|&&id| matches!(selection[..], [only] if id > only)).or(idle.first());
        if let Some(&worker) = next {
            self.select(vec![worker]);
            self.look_at_units(&[worker]);
        }
    }

    /// Each town hall in turn, or without one, a building.
    pub(super) fn look_at_base(&mut self) {
        let world = internal::world(&self.game);
        let buildings = || world.living_units(self.player()).filter(|unit| unit.is(UnitFlags::STRUCTURE));
        let halls = buildings().filter(|unit| unit.stats().classes.contains(Classes::TOWN_HALL));
        let places: Vec<_> = halls.map(Unit::position).collect();
        let here = Point::new(self.camera.view.target.x, self.camera.view.target.y);
        let next = places.iter().skip_while(|place| !place.is_within(64.0, here)).nth(1).or(places.first());
        if let Some(place) = next.copied().or_else(|| buildings().next().map(Unit::position)) {
            camera::look_at(&mut self.game, place);
        }
    }
}
