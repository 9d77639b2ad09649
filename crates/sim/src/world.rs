//! All simulation state, and the step that advances it.

use std::collections::BTreeSet;
use std::sync::Arc;

use muster_rules::{Rawcode, Rules};
use serde::{Deserialize, Serialize};

use crate::abilities::Lasting;
use crate::alarms::Alarms;
use crate::combat::{Missile, PendingBlast};
use crate::movement::{Bodies, Traffic};
use crate::slot_set::SlotSet;
use crate::{
    Agenda, Arena, Cast, Cx, Damage, Daylight, Destructable, Event, Item, Pathing, Players, Point, Random,
    Rect, SpatialIndex, Terrain, Time, Unit, UnitId,
};

#[derive(Serialize, Deserialize)]
pub struct World {
    #[serde(skip)]
    pub rules: Arc<Rules>,
    pub(crate) now: Time,
    pub random: Random,
    pub terrain: Terrain,
    pub pathing: Pathing,
    pub daylight: Daylight,
    pub vision: crate::Vision,
    /// Keeps the original's known bugs.
    pub quirks: bool,
    pub players: Players,
    #[serde(with = "crate::unit::saved")]
    pub units: Arena<Unit>,
    pub destructables: Arena<Destructable>,
    pub items: Arena<Item>,
    pub services: crate::Services,
    pub(crate) economy: crate::economy::Economy,
    pub tally: Tally,
    pub unmodelled: Unmodelled,
    pub(crate) traffic: Traffic,
    pub(crate) missiles: Vec<Missile>,
    /// Each passenger's transport.
    pub(crate) cargo: std::collections::BTreeMap<UnitId, UnitId>,
    /// By Meat Wagon: the types of the corpses that it carries.
    pub(crate) carted_corpses: std::collections::BTreeMap<UnitId, Vec<Rawcode>>,
    /// By haunted or entangled mine.
    pub(crate) leases: std::collections::BTreeMap<UnitId, crate::economy::Lease>,
    pub(crate) tunings: crate::magic::Tunings,
    pub(crate) fires: crate::magic::Fires,
    pub(crate) witnesses: Vec<crate::magic::Witness>,
    pub(crate) agenda: Agenda<Task>,
    /// The slots of units that are short of life or mana, or losing it.
    pub(crate) regenerating: SlotSet,
    /// Stay readable until the next step ends, as scripts expect.
    pub(crate) removed_units: Vec<UnitId>,
    /// What has been made since scripts last looked, in order. It is kept only while there is a list.
    pub newcomers: Option<Vec<crate::Widget>>,
    /// Blows whose triggers are running, innermost last. Empty between steps.
    #[serde(skip)]
    pub(crate) blows: Vec<Damage>,
    /// Cell changes that scripts have not heard of yet. Empty between steps.
    #[serde(skip)]
    pub(crate) moves: Vec<(UnitId, Point, Point)>,
    /// Likewise for casts that have ended.
    #[serde(skip)]
    pub(crate) ended_casts: Vec<Cast>,
    #[serde(skip)]
    pub(crate) alarms: Alarms,
    #[serde(skip)]
    pub(crate) placing_effort: std::sync::atomic::AtomicU64,
    #[serde(skip)]
    pub(crate) journal: Option<Vec<crate::Happening>>,
    /// Units that are neither hidden nor locusts, corpses included.
    #[serde(skip)]
    pub unit_index: SpatialIndex<Unit>,
    #[serde(skip)]
    pub(crate) bodies: Bodies,
    #[serde(skip)]
    pub destructable_index: SpatialIndex<Destructable>,
    /// Items on the ground.
    #[serde(skip)]
    pub item_index: SpatialIndex<Item>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    pub units_created: u64,
    pub deaths: u64,
}

/// What this game has used that the engine or the data lacks.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Unmodelled {
    /// Ability codes with no behaviour.
    pub abilities: BTreeSet<Rawcode>,
    /// Ids for which a generic object stood in.
    pub objects: BTreeSet<Rawcode>,
    /// Orders that were refused because nothing carries them out.
    pub orders: BTreeSet<crate::OrderId>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Task {
    EndTimedLife(UnitId),
    EndBuff(UnitId, Rawcode),
    /// The ability may be one that an item lends.
    Pulse(UnitId, Rawcode, Option<crate::ItemId>),
    Produce(UnitId),
    Effect(Lasting),
    Blast(PendingBlast),
}

impl World {
    pub fn new(rules: Arc<Rules>, terrain: Terrain, pathing: Pathing, has_24_slots: bool, seed: u64) -> Self {
        let mut world = Self {
            players: Players::new(has_24_slots, rules.constants.food_ceiling),
            rules: Arc::clone(&rules),
            now: Time::ZERO,
            random: Random::new(seed),
            terrain,
            pathing,
            daylight: Daylight::default(),
            vision: crate::Vision::default(),
            quirks: true,
            units: Arena::default(),
            destructables: Arena::default(),
            items: Arena::default(),
            services: crate::Services::default(),
            economy: crate::economy::Economy::default(),
            tally: Tally::default(),
            unmodelled: Unmodelled::default(),
            traffic: Traffic::default(),
            missiles: Vec::new(),
            fires: crate::magic::Fires::new(),
            witnesses: Vec::new(),
            cargo: Default::default(),
            carted_corpses: Default::default(),
            leases: Default::default(),
            tunings: Default::default(),
            agenda: Agenda::default(),
            regenerating: SlotSet::default(),
            removed_units: Vec::new(),
            newcomers: None,
            blows: Vec::new(),
            moves: Vec::new(),
            ended_casts: Vec::new(),
            alarms: Alarms::default(),
            placing_effort: Default::default(),
            journal: None,
            unit_index: SpatialIndex::default(),
            bodies: Bodies::default(),
            destructable_index: SpatialIndex::default(),
            item_index: SpatialIndex::default(),
        };
        world.restore(rules);
        world
    }

    /// Gives a deserialised world its rules, and rebuilds everything that is derived.
    pub fn restore(&mut self, rules: Arc<Rules>) {
        self.rules = rules;
        self.tunings.restore(&self.rules);
        self.pathing.restore();
        self.unit_index = SpatialIndex::new(self.bounds());
        self.destructable_index = SpatialIndex::new(self.bounds());
        self.item_index = SpatialIndex::new(self.bounds());
        self.bodies = Bodies::new(self.bounds());
        self.restore_vision();
        self.restore_destructables();
        self.restore_items();
        self.restore_units();
    }

    pub fn now(&self) -> Time {
        self.now
    }

    pub fn bounds(&self) -> Rect {
        self.terrain.bounds()
    }

    /// The nearest point at which something may stand without being off the map.
    pub(crate) fn on_map(&self, point: Point) -> Point {
        self.terrain.standing_room().clamp(point)
    }

    /// Memory that scripts can make grow.
    pub fn heap_bytes(&self) -> usize {
        self.units.bytes() + self.destructables.bytes() + self.items.bytes() + self.players.bytes()
    }

    pub(crate) fn note_newcomer(&mut self, widget: crate::Widget) {
        self.newcomers.iter_mut().for_each(|newcomers| newcomers.push(widget));
    }

    /// Lists the stock id behind an object whose numbers are a guess.
    pub(crate) fn note_generic(&mut self, id: Rawcode, base: Rawcode) {
        self.unmodelled.objects.insert(if base == Rawcode::NONE { id } else { base });
    }
}

impl Cx<'_> {
    /// Advances the world by [`Time::STEP`].
    pub fn step(&mut self) {
        self.world.open_eyes_at_start();
        self.world.now = self.world.now + Time::STEP;
        self.advance_daylight();
        while let Some((_, task)) = self.world.agenda.take_due(self.world.now) {
            match task {
                Task::EndTimedLife(unit) => self.end_timed_life(unit),
                Task::EndBuff(unit, buff) => self.end_buff(unit, buff),
                Task::Pulse(unit, ability, item) => _ = self.pulse(unit, ability, item),
                Task::Produce(unit) => self.advance_production(unit),
                Task::Effect(effect) => self.start(effect),
                Task::Blast(blast) => self.explode(&blast),
            }
        }
        self.world.plan_paths();
        self.run_due_units();
        self.advance_missiles();
        self.regenerate();
        self.world.advance_vision();
        self.report_pending();
        self.world.free_removed_units();
    }

    fn run_due_units(&mut self) {
        let slots = self.world.alarms.take(self.world.now.step_number());
        for (turn, &slot) in slots.iter().enumerate() {
            self.world.prepare_turns(&slots, turn);
            self.run_if_due(slot);
        }
        self.world.alarms.ringing = slots;
    }

    fn run_if_due(&mut self, slot: usize) {
        let Some((id, unit)) = self.world.units.occupant(slot) else { return };
        if unit.wake_at > self.world.now {
            self.world.wake_at(id, unit.wake_at);
        } else if unit.is_alive() {
            self.act(id);
            self.report_pending();
        } else {
            self.decay(id);
        }
    }

    /// Tells scripts what has happened in operations that could not run them.
    pub(crate) fn report_pending(&mut self) {
        self.report_ended_casts();
        while !self.world.moves.is_empty() {
            let (unit, from, to) = self.world.moves.remove(0);
            self.fire(Event::Moved { unit, from: Some(from), to });
        }
    }
}
