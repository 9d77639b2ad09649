//! Way gates: going through one, and choosing one when it is the better way to a goal.

use serde::{Deserialize, Serialize};

use super::routes::BUDGET;
use super::{Goal, Travel};
use crate::pathing::{Destination, Gait, Router};
use crate::unit::Portal;
use crate::{CELL, Point, UnitId, World};

/// What a passage must save. It is more than coarse routes err by, so that no unit goes back and forth.
const TOLL: f32 = 12.0 * CELL;
/// A goal may move this far before the choice is made again.
const GOAL_DRIFT: f32 = 8.0 * CELL;
/// A way that ends this much further from the goal than the nearest open ground still gets there.
const SLACK: f32 = 2.0 * CELL;
/// Any detour is better than stopping short.
const SHORTFALL_WEIGHT: f32 = 10_000.0;
/// Searches for one choice. After them, walks are taken to be straight.
const MOST_SEARCHES: u32 = 16;

/// The gate, if any, that a journey takes next.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct GateChoice {
    goal: Point,
    gate: Option<UnitId>,
}

/// A way that ends with a walk to a gate or to the goal.
#[derive(Clone, Copy, Default)]
struct Way {
    first_gate: Option<UnitId>,
    from: Point,
    cost_before: f32,
    /// A place in the list of gates.
    to: Option<usize>,
    /// A lower bound until the walk has been measured.
    cost: f32,
    is_measured: bool,
}

struct Survey<'a> {
    router: Router<'a>,
    searches_left: u32,
    /// How near to the goal any ground is.
    least_shortfall: f32,
    /// For each island that has been looked at, where it comes nearest to the goal. So all ways onto one
    /// island are charged alike, and length decides between them.
    landings: Vec<(u32, Destination)>,
    /// For each gate, the islands from which it might be entered.
    approaches: Vec<Vec<u32>>,
}

impl Survey<'_> {
    /// The length of the walk, and how far from `goal` it ends.
    fn walk(&mut self, from: Point, to: Destination, goal: Goal) -> (f32, f32) {
        let end = self.router.point_of(to);
        let searches = self.searches_left > 0 && !self.router.is_clear(from, end);
        self.searches_left -= u32::from(searches);
        let route = if searches { self.router.length(from, to) } else { 0.0 };
        (route.max(from.distance(end)), goal.gap(end))
    }

    fn walk_to_gate(&mut self, from: Point, gate: &Portal) -> Option<f32> {
        let to = self.router.destination(from, gate.entry)?;
        (gate.goal().gap(self.router.point_of(to)) <= CELL).then(|| self.walk(from, to, gate.goal()).0)
    }

    fn walk_to_goal(&mut self, from: Point, goal: Goal) -> Option<f32> {
        let island = self.router.island_at(from)?;
        let known = self.landings.iter().find(|&&(other, _)| other == island).map(|&(_, to)| to);
        let to = known.or_else(|| self.router.destination(from, goal.area))?;
        self.landings.extend(known.is_none().then_some((island, to)));
        let (length, gap) = self.walk(from, to, goal);
        Some(length + (gap - self.least_shortfall - SLACK).max(0.0) * SHORTFALL_WEIGHT)
    }

    /// To the goal and to each gate on the same island, not yet measured.
    fn ways_on(&self, so_far: Way, from: Point, goal: Goal, gates: &[Portal]) -> Vec<Way> {
        let (island, Way { first_gate, cost: cost_before, .. }) = (self.router.island_at(from), so_far);
        let is_near =
            |&(place, _): &(usize, _)| island.is_some_and(|it| self.approaches[place].contains(&it));
        let to_gates = gates.iter().enumerate().filter(is_near).map(|(place, gate): (_, &Portal)| {
            (Some(place), first_gate.or(Some(gate.id)), gate.goal().gap(from) + TOLL)
        });
        let way = |(to, first_gate, least): (_, _, f32)| Way {
            first_gate,
            from,
            cost_before,
            to,
            cost: cost_before + least,
            is_measured: false,
        };
        std::iter::once((None, first_gate, goal.gap(from))).chain(to_gates).map(way).collect()
    }

    /// Dijkstra's search over the gates. A walk is measured only once its lower bound is the best.
    fn first_gate(&mut self, start: Point, goal: Goal, gates: &[Portal]) -> Option<UnitId> {
        let mut open = self.ways_on(Way::default(), start, goal, gates);
        let mut is_passed = vec![false; gates.len()];
        loop {
            let best = (0..open.len()).min_by(|&a, &b| open[a].cost.total_cmp(&open[b].cost))?;
            let way = open.swap_remove(best);
            match (way.is_measured, way.to) {
                (true, None) => return way.first_gate,
                (true, Some(place)) => {
                    is_passed[place] = true;
                    open.extend(self.ways_on(way, gates[place].exit, goal, gates));
                    open.retain(|way| way.to.is_none_or(|place| !is_passed[place]));
                }
                (false, to) => {
                    let walk = match to {
                        Some(place) => self.walk_to_gate(way.from, &gates[place]).map(|walk| walk + TOLL),
                        None => self.walk_to_goal(way.from, goal),
                    };
                    open.extend(walk.map(|walk| Way {
                        cost: way.cost_before + walk,
                        is_measured: true,
                        ..way
                    }));
                }
            }
        }
    }
}

impl Portal {
    fn goal(&self) -> Goal {
        Goal { area: self.entry, reach: 0.0 }
    }
}

impl World {
    /// Takes the unit one step towards `goal`, which may differ from call to call.
    pub(crate) fn travel(&mut self, id: UnitId, goal: Goal) -> Travel {
        if !self.services.has_active_gate() {
            return self.travel_overland(id, goal);
        }
        let Some(choice) = self.gate_choice(id, goal) else { return Travel::Moving };
        let passage = choice.gate.and_then(|gate| self.portal(gate)).map(|gate| self.pass_through(id, gate));
        let (travel, choice) = match passage {
            Some(Travel::Moving) => (Travel::Moving, choice),
            Some(Travel::Arrived) => return Travel::Moving,
            _ => (self.travel_overland(id, goal), GateChoice { gate: None, ..choice }),
        };
        if let Some(unit) = self.units.get_mut(id).filter(|unit| unit.motion.is_moving()) {
            unit.motion.gate_choice = Some(choice);
        }
        travel
    }

    /// One step towards a gate. The unit has arrived when it stands on the far side.
    pub(crate) fn pass_through(&mut self, id: UnitId, gate: Portal) -> Travel {
        let travel = self.travel_overland(id, gate.goal());
        let is_in = self.units.get(id).is_some_and(|unit| gate.entry.distance(unit.position) <= CELL);
        if travel == Travel::Moving || !is_in {
            return travel;
        }
        self.place(id, self.free_spot_for(id, gate.exit));
        Travel::Arrived
    }

    /// `None` if the step has no searching left, and the unit must wait.
    fn gate_choice(&mut self, id: UnitId, goal: Goal) -> Option<GateChoice> {
        let overland = GateChoice { goal: goal.area.centre(), gate: None };
        let Some(unit) = self.units.get(id).filter(|unit| unit.can_move()) else { return Some(overland) };
        let (here, motion) = (unit.position, &unit.motion);
        let holds = |choice: &GateChoice| {
            motion.is_moving()
                && choice.goal.is_within(GOAL_DRIFT, overland.goal)
                && here.is_within(GOAL_DRIFT, motion.left_at)
                && choice.gate.is_none_or(|gate| self.portal(gate).is_some())
        };
        match (motion.gate_choice.filter(holds), unit.gait()) {
            (Some(choice), _) => Some(choice),
            (None, Some(gait)) if goal.gap(here) > 0.0 => {
                self.best_gate(here, gait, goal).map(|gate| GateChoice { gate, ..overland })
            }
            _ => Some(overland),
        }
    }

    /// As [`Self::gate_choice`], the outer `None` asks the unit to wait.
    fn best_gate(&mut self, here: Point, gait: Gait, goal: Goal) -> Option<Option<UnitId>> {
        let (mut gates, passage) = (self.portals(), self.pathing.passage(gait));
        let nearest = |gap: &dyn Fn(&Portal) -> f32| gates.iter().map(gap).fold(f32::INFINITY, f32::min);
        let least = nearest(&|gate| gate.goal().gap(here)) + TOLL + nearest(&|gate| goal.gap(gate.exit));
        if gates.is_empty() || goal.gap(here) <= least && passage.is_clear(here, goal.threshold(here)) {
            return Some(None);
        } else if self.traffic.route_work >= BUDGET {
            return None;
        }
        let fit = |point: Point| passage.nearest_fit(point).unwrap_or(point);
        gates.iter_mut().for_each(|gate| gate.exit = fit(gate.exit));
        let (start, least_shortfall) = (fit(here), goal.gap(fit(goal.area.centre())));
        let router = self.pathing.router(gait);
        let approaches = gates.iter().map(|gate| router.islands_near(gate.entry.grown(2.0 * CELL))).collect();
        let mut survey = Survey {
            router,
            searches_left: MOST_SEARCHES,
            least_shortfall,
            landings: Vec::new(),
            approaches,
        };
        let gate = survey.first_gate(start, goal, &gates);
        self.traffic.route_work = self.traffic.route_work.saturating_add(survey.router.work);
        Some(gate)
    }
}
