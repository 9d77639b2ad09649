//! Hands out coarse routes, within a budget for each step. Units that go the same way share a search.

use super::journey::Stage;
use super::{Motion, Mover, Pilot};
use crate::pathing::{Gait, Router};
use crate::{Arena, Point, Rect, Unit, UnitId, World};

/// Regions that searches may look at in one step. A search that has begun is always finished.
pub(super) const BUDGET: u32 = 25_000;
/// Charged when the gait changes, since its coarse map may have to be built or patched. Whether it has to
/// must not matter, or a loaded game would differ.
const GAIT_CHARGE: u32 = 6_000;
/// The most units that share one search.
const LARGEST_PARTY: usize = 128;
/// A unit shares the start of another's route if their goals are no further apart than this share of it.
const NEARBY_SHARE: f32 = 0.25;

#[derive(Clone, Copy)]
struct Request {
    unit: UnitId,
    from: Point,
    gait: Gait,
    goal: Rect,
    /// It only goes the same way as its party's leader.
    has_own_goal: bool,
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
        self.is_route_partial = false;
        self.stage = if self.route.is_empty() { Stage::Unplanned } else { Stage::Routed };
    }
}

impl Pilot<'_> {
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
}

impl World {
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
                    has_own_goal: false,
                });
            }
        }
        while let Some(&leader) = requests.waiting.first().filter(|_| traffic.route_work < BUDGET) {
            let mut router = self.pathing.router(leader.gait);
            serve_party(&mut router, requests, units);
            traffic.route_work += router.work + requests.charge_for(leader.gait);
        }
        traffic.queue.extend(requests.waiting.drain(..).map(|request| request.unit));
    }
}

/// Answers the first request, and others that the same search can answer.
fn serve_party(router: &mut Router, Requests { waiting, party, .. }: &mut Requests, units: &mut Arena<Unit>) {
    let leader = waiting.remove(0);
    let Some(to) = router.destination(leader.from, leader.goal) else {
        return answer(units, leader, |motion| motion.stage = Stage::Unplanned);
    };
    party.clear();
    party.push(leader);
    router.work += waiting.len() as u32 / 8;
    let end = router.point_of(to);
    for &request in waiting.iter().filter(|request| request.gait == leader.gait) {
        let goal = request.goal.centre();
        let goes_the_same_way = || {
            goal.is_within(request.from.distance(end) * NEARBY_SHARE, end) && router.are_connected(goal, end)
        };
        if party.len() < LARGEST_PARTY
            && (router.are_alike(leader.goal, request.goal) || goes_the_same_way())
            && router.are_connected(leader.from, request.from)
        {
            party.push(request);
        }
    }
    for request in party.iter_mut() {
        request.has_own_goal = !router.are_alike(leader.goal, request.goal);
    }
    let own_goals = party.iter().filter(|request| request.has_own_goal).map(|request| request.goal.centre());
    router.search(party.iter().map(|request| request.from).chain(own_goals), to);

    party.retain(|&request| {
        let share = if request.has_own_goal {
            router.share_of_way(request.from, request.goal.centre())
        } else {
            Some(0.0)
        };
        let Some(share) = share.filter(|&share| share <= NEARBY_SHARE) else { return false };
        answer(units, request, |motion| {
            motion.take_route(|route| router.trace(request.from, to, route));
            if request.has_own_goal {
                // It parts from the others early enough that it need not double back.
                let unshared = (motion.route.len() as f32 * share * 2.0) as usize;
                motion.route.drain(..unshared);
                motion.is_route_partial = true;
            }
        });
        true
    });
    // Both lists are in the order of the queue.
    let mut served = party.iter().skip(1).peekable();
    waiting.retain(|request| served.next_if(|served| served.unit == request.unit).is_none());
}

fn answer(units: &mut Arena<Unit>, request: Request, give: impl FnOnce(&mut Motion)) {
    if let Some(unit) = units.get_mut(request.unit) {
        unit.motion.is_listed = false;
        give(&mut unit.motion);
    }
}
