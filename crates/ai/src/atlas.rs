//! The places of a map. At first it holds what a person reads from the lobby and the minimap: the land, the
//! starts, the gold mines and the creep camps. After that it changes only where the player can see.

use std::collections::BTreeSet;

use muster_rules::{Classes, Rawcode};
use muster_sim::{PlayerId, PlayerSet, Point, Time, UnitFlags, UnitId, World};
use serde::{Deserialize, Serialize};

use crate::strength::{flies, strength};
use crate::view::{Seen, View, least};
use crate::walk::Flood;

/// Open, haunted and entangled.
const GOLD_MINES: [Rawcode; 3] = [muster_sim::GOLD_MINE, Rawcode::new(b"Abgm"), Rawcode::new(b"Aegm")];
const HOME_RADIUS: f32 = 1500.0;
const CAMP_RADIUS: f32 = 600.0;
/// How far from a mine or a building site a camp still guards it.
const GUARD_RADIUS: f32 = 950.0;
const LOOKOUT_SPACING: f32 = 768.0;
/// From the hall to where the army waits.
const MUSTER_DISTANCE: f32 = 650.0;

#[derive(Serialize, Deserialize)]
pub struct Atlas {
    pub home: Point,
    pub muster_point: Point,
    /// Those that can be reached on foot, nearest first.
    pub mines: Vec<Mine>,
    pub camps: Vec<Camp>,
    pub lookouts: Vec<Lookout>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Mine {
    pub id: UnitId,
    pub at: Point,
    /// When it was last seen.
    pub gold: i32,
}

#[derive(Serialize, Deserialize)]
pub struct Camp {
    pub at: Point,
    pub walk_from_home: f32,
    pub members: Vec<UnitId>,
    pub strength: f32,
    pub air_strength: f32,
    pub shunned_until: Time,
}

/// A place at which to look for enemies.
#[derive(Serialize, Deserialize)]
pub struct Lookout {
    pub at: Point,
    pub kind: Likelihood,
    pub is_searched: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Likelihood {
    Start,
    Mine,
    Anywhere,
    BehindBarrier,
}

impl Atlas {
    pub fn survey(world: &World, me: PlayerId, starts: impl Iterator<Item = Point>) -> Self {
        let rank = |unit: &&muster_sim::Unit| {
            (!unit.stats().classes.contains(Classes::TOWN_HALL), !unit.is(UnitFlags::STRUCTURE))
        };
        let home =
            world.living_units(me).min_by_key(rank).map_or(world.bounds().centre(), |it| it.position());
        let mut flood = Flood::of_map(world, home);
        let everyone = || world.units.iter().filter_map(|(id, _)| Seen::of(world, id));

        let mines = everyone().filter(|it| is_mine(world, it));
        let mut mines: Vec<_> = mines.filter_map(|mine| Some((flood.distance(mine.at)?, mine))).collect();
        mines.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mines: Vec<_> =
            mines.iter().map(|(_, it)| Mine { id: it.id, at: it.at, gold: it.unit.resources }).collect();

        let creeps = everyone().filter(|it| it.unit.owner() == world.players.neutral_hostile());
        let camps =
            camps(world, &flood, creeps.filter(|it| it.unit.is_on_map() && !it.unit.is_invulnerable()));

        let open_spots = flood.spots().count();
        flood.break_through(world);
        let kind_of = |spot| if spot < open_spots { Likelihood::Anywhere } else { Likelihood::BehindBarrier };
        let mut squares = BTreeSet::new();
        let square =
            |at: Point| ((at.x / LOOKOUT_SPACING).floor() as i32, (at.y / LOOKOUT_SPACING).floor() as i32);
        let places = starts
            .map(|at| (at, Likelihood::Start))
            .chain(mines.iter().map(|mine| (mine.at, Likelihood::Mine)))
            .chain(flood.spots().zip((0..).map(kind_of)).filter(|&(at, _)| squares.insert(square(at))));
        let lookouts = places.map(|(at, kind)| Lookout { at, kind, is_searched: false }).collect();

        let front = home.towards(world.bounds().centre(), MUSTER_DISTANCE);
        let muster_point =
            least(flood.spots().take(open_spots.min(800)), |spot| spot.distance(front)).unwrap_or(home);
        Self { home, muster_point, mines, camps, lookouts }
    }

    pub fn update(&mut self, view: &View) {
        let is_razed = !view.buildings.iter().any(|it| it.at.is_within(HOME_RADIUS, self.home));
        if let Some(hall) = view.halls().next().filter(|_| is_razed) {
            (self.home, self.muster_point) = (hall.at, hall.at.towards(self.home, MUSTER_DISTANCE));
        }
        for mine in self.mines.iter_mut().filter(|mine| view.sees(mine.at)) {
            let world = view.world;
            // Haunting a mine, and the end of that, put another unit in its place.
            let successor = || {
                let near = world.unit_index.living(mine.at, 64.0, PlayerSet::ALL).into_iter();
                near.filter_map(|id| Seen::of(world, id)).find(|it| is_mine(world, it))
            };
            let found = Seen::of(world, mine.id).filter(|it| it.unit.is_on_map()).or_else(successor);
            (mine.id, mine.gold) = found.map_or((mine.id, 0), |it| (it.id, it.unit.resources));
        }
        for camp in self.camps.iter_mut().filter(|camp| view.sees(camp.at)) {
            camp.members.retain(|&id| Seen::of(view.world, id).is_some_and(|it| view.is_creep(&it)));
            camp.weigh(view.world);
        }
        self.camps.retain(|camp| !camp.members.is_empty());
    }

    pub fn guards_of(&self, point: Point) -> Option<&Camp> {
        self.camps.iter().find(|camp| camp.at.is_within(GUARD_RADIUS, point))
    }

    /// Marks the lookouts in sight as searched, and begins anew when all are.
    pub fn note_search(&mut self, view: &View) {
        self.lookouts.iter_mut().for_each(|it| it.is_searched = it.is_searched || view.sees(it.at));
        if self.lookouts.iter().all(|it| it.is_searched) {
            self.lookouts.iter_mut().for_each(|it| it.is_searched = false);
        }
    }
}

fn is_mine(world: &World, seen: &Seen) -> bool {
    seen.is_building()
        && seen.unit.is_on_map()
        && GOLD_MINES.iter().any(|&code| world.has_ability_code(seen.unit, code))
}

fn camps<'a>(world: &World, flood: &Flood, creeps: impl Iterator<Item = Seen<'a>>) -> Vec<Camp> {
    let mut camps = Vec::<Camp>::new();
    for creep in creeps {
        if let Some(camp) = camps.iter_mut().find(|camp| camp.at.is_within(CAMP_RADIUS, creep.at)) {
            camp.members.push(creep.id);
        } else if let Some(walk_from_home) = flood.distance(creep.at) {
            let (at, members) = (creep.at, vec![creep.id]);
            let shunned_until = Time::ZERO;
            camps.push(Camp { at, walk_from_home, members, strength: 0.0, air_strength: 0.0, shunned_until });
        }
    }
    camps.iter_mut().for_each(|camp| camp.weigh(world));
    camps
}

impl Camp {
    fn weigh(&mut self, world: &World) {
        let members = self.members.iter().filter_map(|&id| world.units.get(id));
        self.strength = members.clone().map(|unit| strength(world, unit)).sum();
        self.air_strength = members.filter(|unit| flies(unit)).map(|unit| strength(world, unit)).sum();
    }
}
