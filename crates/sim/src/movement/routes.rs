//! Hands out coarse routes, within a budget for each step. Units with the same goal share a search.

use super::journey::Stage;
use super::{Motion, Mover};
use crate::pathing::{Gait, Router};
use crate::{Point, Rect, UnitId, World};

/// Regions that searches may look at in one step. A search that has begun is always finished.
const BUDGET: u32 = 30_000;
/// Charged when the gait changes, since its coarse map may have to be built or patched. Whether it has to
/// must not matter, or a loaded game would differ.
const GAIT_CHARGE: u32 = 6_000;
/// The most units that share one search.
const LARGEST_PARTY: usize = 128;

#[derive(Clone, Copy)]
struct Request {
    unit: UnitId,
    from: Point,
    gait: Gait,
    goal: Rect,
}

/// Memory that each step reuses.
#[derive(Default)]
pub(super) struct Requests {
    waiting: Vec<Request>,
    party: Vec<Request>,
    /// The gaits that this step has been charged for.
    gaits: Vec<Gait>,
}

impl Requests {
    fn charge_for(&mut self, gait: Gait) -> u32 {
        let is_new = !self.gaits.contains(&gait);
        self.gaits.extend(is_new.then_some(gait));
        if is_new { GAIT_CHARGE } else { 0 }
    }
}

impl Motion {
    /// Without a route, the unit is somewhere that it does not fit, and has to think again.
    fn take_route(&mut self, trace: impl FnOnce(&mut Vec<Point>)) {
        trace(&mut self.route);
        self.stage = if self.route.is_empty() { Stage::Unplanned } else { Stage::Routed };
    }
}

impl World {
    /// Answers at once if the budget allows, so that a unit that is given orders all the time still moves.
    pub(super) fn ask_for_route(&mut self, mover: Mover, motion: &mut Motion) {
        let traffic = &mut self.traffic;
        if traffic.route_work >= BUDGET {
            motion.stage = Stage::Queued;
            if !std::mem::replace(&mut motion.is_listed, true) {
                traffic.queue.push_back(mover.id);
            }
            return;
        }
        let mut router = self.pathing.router(mover.gait);
        if let Some(to) = router.destination(mover.position, motion.goal.area) {
            router.search(std::iter::once(mover.position), to);
            motion.take_route(|route| router.trace(mover.position, to, route));
        }
        traffic.route_work += router.work + traffic.requests.charge_for(mover.gait);
    }

    pub(super) fn serve_route_queue(&mut self) {
        let (traffic, units) = (&mut self.traffic, &mut self.units);
        let requests = &mut traffic.requests;
        requests.gaits.clear();
        for id in traffic.queue.drain(..) {
            let Some(unit) = units.get_mut(id) else { continue };
            unit.motion.is_listed = unit.motion.stage == Stage::Queued;
            if let Some(gait) = unit.motion.gait.filter(|_| unit.motion.is_listed) {
                requests.waiting.push(Request {
                    unit: id,
                    from: unit.position,
                    gait,
                    goal: unit.motion.goal.area,
                });
            }
        }
        while let Some(&leader) = requests.waiting.first().filter(|_| traffic.route_work < BUDGET) {
            let mut router = self.pathing.router(leader.gait);
            form_party(&mut router, requests);
            let destination = router.destination(leader.from, leader.goal);
            if let Some(to) = destination {
                router.search(requests.party.iter().map(|request| request.from), to);
            }
            for request in &requests.party {
                let Some(unit) = units.get_mut(request.unit) else { continue };
                unit.motion.is_listed = false;
                unit.motion.take_route(|route| {
                    destination.into_iter().for_each(|to| router.trace(request.from, to, route));
                });
            }
            traffic.route_work += router.work + requests.charge_for(leader.gait);
        }
        traffic.queue.extend(requests.waiting.drain(..).map(|request| request.unit));
    }
}

/// Moves the first request, and those that one search can answer with it, to the party.
fn form_party(router: &mut Router, Requests { waiting, party, .. }: &mut Requests) {
    let leader = waiting.remove(0);
    party.clear();
    party.push(leader);
    router.work += waiting.len() as u32 / 8;
    waiting.retain(|&request| {
        let joins = party.len() < LARGEST_PARTY
            && request.gait == leader.gait
            && router.are_alike(leader.goal, request.goal)
            && router.are_connected(leader.from, request.from);
        party.extend(joins.then_some(request));
        !joins
    });
}
