//! All units: where they were a step ago, what has happened to them, and which buildings are remembered.

use std::collections::BTreeMap;

use muster_rules::Rawcode;
use muster_script::Scripts;
use muster_sim::{
    FogState, Happening, Phase, PlayerId, Point, SpellStage, States, Time, UnitEvent, UnitFlags, UnitId,
    Widget, World, turn_between,
};
use rustc_hash::FxHashMap;

use super::figure::{Act, Figure, News};
use super::frame::is_near_view;
use super::{Actor, Frame};

/// A longer move in one step is a jump, and is not smoothed.
const LONGEST_STRIDE: f32 = 200.0;
/// No model is expected to reach further than this from its feet.
const FARTHEST_REACH: f32 = 900.0;
const SHEEP: Rawcode = Rawcode::new(b"nshe");
const SIGHTING_PERIOD: Time = Time::from_millis(200);

/// A building as it was last seen.
#[derive(Clone, Copy)]
pub struct Sighting {
    pub kind: Rawcode,
    pub owner: PlayerId,
    pub at: Point,
    facing: f32,
}

#[derive(Default)]
struct Record {
    /// What it was dressed as: its type, and whether it was a locust.
    dressed_as: Option<(Rawcode, bool)>,
    figure: Option<Figure>,
    news: News,
}

#[derive(Default)]
pub struct Figures {
    records: FxHashMap<UnitId, Record>,
    /// By slot.
    last_places: Vec<Option<(UnitId, Point, f32)>>,
    pub sightings: BTreeMap<UnitId, Sighting>,
}

fn skin(frame: &Frame, id: UnitId) -> Option<Rawcode> {
    let unit = frame.world.units.get(id)?;
    if unit.has(States::POLYMORPHED) {
        return frame
            .world
            .animal_shape(unit)
            .filter(|&kind| frame.world.rules.units.find(kind).is_some())
            .or(Some(SHEEP));
    }
    frame.shown.looks.get(&Widget::Unit(id))?.skin
}

impl Figures {
    /// Sightings are not saved, so a resumed game knows of every building on explored ground.
    pub fn new(world: &World, viewer: PlayerId) -> Self {
        let mut figures = Self::default();
        let is_resumed = world.now() > Time::ZERO;
        // Nor is it known who has moved since a script animated them.
        for (id, _) in world.units.iter().filter(|(_, unit)| is_resumed && unit.can_move()) {
            figures.news(id).busy_at = Some(super::seconds(world.now()));
        }
        figures.sight(world, viewer, |owner| is_resumed || world.players.neutrals().contains(owner));
        figures
    }

    fn sight(&mut self, world: &World, viewer: PlayerId, is_known: impl Fn(PlayerId) -> bool) {
        self.sightings.retain(|_, it| it.owner != viewer && world.fog_at(viewer, it.at) != FogState::Visible);
        for (id, unit) in world.units.iter().filter(|(_, it)| it.is(UnitFlags::STRUCTURE) && it.is_on_map()) {
            let is_charted = is_known(unit.owner()) && world.can_point_at(viewer, Widget::Unit(id));
            if unit.is_alive() && (is_charted || world.can_see(viewer, id)) {
                let sighting = Sighting {
                    kind: unit.kind(),
                    owner: unit.owner(),
                    at: unit.position(),
                    facing: unit.facing,
                };
                self.sightings.insert(id, sighting);
            }
        }
    }

    pub fn note_places(&mut self, world: &World) {
        for (id, unit) in world.units.iter() {
            if self.last_places.len() <= id.slot() {
                self.last_places.resize(id.slot() + 1, None);
            }
            self.last_places[id.slot()] = Some((id, unit.position(), unit.facing));
        }
    }

    pub fn witness(&mut self, world: &World, scripts: &Scripts, happenings: &[Happening], at: f64) {
        let directed = scripts.presentation.looks.iter().filter(|(_, look)| !look.animations.is_empty());
        for id in directed.filter_map(|(widget, _)| widget.unit()) {
            if world.units.get(id).is_some_and(|unit| unit.motion().is_moving()) {
                self.news(id).busy_at = Some(at);
            }
        }
        for happening in happenings {
            match *happening {
                Happening::Swing { unit, wind_up } => {
                    self.news(unit).act(Act::Attack { wind_up: wind_up.seconds() }, at);
                }
                Happening::Unit(unit, UnitEvent::Spell(SpellStage::Cast, cast)) => {
                    self.news(unit).act(Act::Spell(cast.ability), at);
                }
                Happening::Unit(unit, UnitEvent::Died { .. }) => self.news(unit).died_at = Some(at),
                Happening::Hurt { unit, .. } => self.news(unit).hurt_at = Some(at),
                _ => {}
            }
        }
        if world.now().is_beat_of(SIGHTING_PERIOD) {
            self.sight(world, scripts.local_player, |_| false);
            self.records.retain(|id, _| world.units.get(*id).is_some() || self.sightings.contains_key(id));
        }
    }

    fn news(&mut self, unit: UnitId) -> &mut News {
        &mut self.records.entry(unit).or_default().news
    }

    /// Where a unit is shown, and which way it faces.
    pub fn place(&self, world: &World, id: UnitId, share_of_step: f32) -> Option<(Point, f32)> {
        let unit = world.units.get(id)?;
        Some(match self.last_places.get(id.slot()) {
            Some(&Some((same, from, facing)))
                if same == id && from.is_within(LONGEST_STRIDE, unit.position()) =>
            {
                let turn = turn_between(facing, unit.facing);
                (from + (unit.position() - from) * share_of_step, facing + turn * share_of_step)
            }
            _ => (unit.position(), unit.facing),
        })
    }

    /// If the unit has been drawn in this frame.
    pub fn actor(&self, id: UnitId) -> Option<&Actor> {
        self.records.get(&id)?.figure.as_ref().filter(|figure| figure.is_drawn).map(|figure| &figure.actor)
    }

    fn record(&mut self, frame: &mut Frame, id: UnitId, kind: Rawcode, is_locust: bool) -> &mut Record {
        let record = self.records.entry(id).or_default();
        if record.dressed_as.replace((kind, is_locust)) != Some((kind, is_locust)) {
            record.figure = Figure::new(frame, id, kind, is_locust);
        }
        record
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        let (world, viewer, view) = (frame.world, frame.viewer, frame.canvas.scene.view);
        self.records
            .values_mut()
            .flat_map(|record| &mut record.figure)
            .for_each(|figure| figure.is_drawn = false);
        let is_near = |at: Point| is_near_view(&view, world, at, 2.0 * FARTHEST_REACH);
        for (id, unit) in world.units.iter() {
            if unit.phase() != Phase::Revivable
                && is_near(unit.position())
                && world.can_see(viewer, id)
                && let Some(place) = self.place(world, id, frame.share_of_step)
                && let Record { figure: Some(figure), news, .. } =
                    self.record(frame, id, skin(frame, id).unwrap_or(unit.kind()), unit.is(UnitFlags::LOCUST))
            {
                figure.draw(frame, id, unit, place, news);
            }
        }
        let is_hidden = |id, at| world.fog_at(viewer, at) == FogState::Fogged && !world.can_see(viewer, id);
        let remembered = self.sightings.iter().filter(|(id, it)| is_near(it.at) && is_hidden(**id, it.at));
        for (id, sighting) in remembered.map(|(&id, &sighting)| (id, sighting)).collect::<Vec<_>>() {
            if let Some(figure) = &mut self.record(frame, id, sighting.kind, false).figure {
                figure.draw_remembered(frame, id, sighting.at, sighting.facing, sighting.owner);
            }
        }
    }
}
