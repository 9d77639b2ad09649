//! Plans the next stretch of a journey, cell by cell.

use super::journey::{Leg, Stage};
use super::steering::SLACK;
use super::{Goal, Motion, Mover, Pilot};
use crate::pathing::{Cell, WINDOW, Window};
use crate::{CELL, Point, Rect};

/// Waves that floods may make in one step. A unit that finds them spent waits for the next.
const BUDGET: u32 = 30_000;
/// What opening a window and tracing a path cost, in waves.
const WINDOW_CHARGE: u32 = 40;
/// A leg fits a square of this side, which leaves room in the window to go round things.
const LEG_SPAN: f32 = WINDOW - 20.0 * CELL;
/// Cells left off a leg, since the point of the route that it aims at may be out of the way.
const LEG_SHORTFALL: usize = 8;
/// A detour rejoins the path this far off at most.
const DETOUR_SPAN: f32 = WINDOW / 2.0 - 4.0 * CELL;
/// A detour that cannot arrive must close this share of the gap, and more with each try, or a crowd
/// would never settle.
const WORTHWHILE_SHARE: f32 = 0.25;
const SHARE_PER_TRY: f32 = 0.03;
/// Cell middles can straddle a thin place in a wall of units. This much more radius closes it.
const CAUTION: f32 = 6.0;

fn longer_side(area: Rect) -> f32 {
    (area.max.x - area.min.x).max(area.max.y - area.min.y)
}

impl Pilot<'_> {
    pub(super) fn can_plan_leg(&self) -> bool {
        self.traffic.leg_work < BUDGET
    }

    /// Whether the mover can walk straight to `to`, as far as the grid goes.
    pub(super) fn look_along(&mut self, mover: Mover, to: Point) -> bool {
        const LENGTH_PER_WAVE: f32 = 32.0 * CELL;
        self.traffic.leg_work += (mover.position.distance(to) / LENGTH_PER_WAVE).min(100.0) as u32;
        self.pathing.passage(mover.gait).is_clear(mover.position, to)
    }

    /// Plans the whole way in one window, if the goal is near and that is enough.
    pub(super) fn plan_short_trip(&mut self, mover: Mover, motion: &mut Motion) -> bool {
        let area = Rect::new(mover.position, motion.goal.area.clamp(mover.position));
        longer_side(area) <= LEG_SPAN && self.plan_in(area, mover, motion)
    }

    /// Plans as far along the route as a window shows. False if the route no longer holds.
    #[inline(never)]
    pub(super) fn plan_leg(&mut self, mover: Mover, motion: &mut Motion) -> bool {
        let Some(&next) = motion.route.last() else { return false };
        let mut area = Rect::new(mover.position, next);
        while let [.., after, _] = motion.route[..]
            && longer_side(area.including(after)) <= LEG_SPAN
        {
            area = area.including(after);
            motion.route.pop();
        }
        if let [_, .., next] = motion.route[..]
            && self.look_along(mover, next)
        {
            let shortfall = (LEG_SHORTFALL as f32 * CELL).min(next.distance(mover.position) / 2.0);
            motion.corners.clear();
            motion.corners.push(next.towards(mover.position, shortfall));
            motion.stage = Stage::Walking(Leg::OfRoute);
            return true;
        }
        let is_used_up = motion.is_route_partial && motion.route.len() == 1;
        !is_used_up && self.plan_in(area, mover, motion)
    }

    /// Heads for the route's next point or, if there is just its end or no route, for the goal.
    fn plan_in(&mut self, area: Rect, mover: Mover, motion: &mut Motion) -> bool {
        let (passage, flood) = (self.pathing.passage(mover.gait), &mut self.traffic.flood);
        let window = Window::around(passage, area.centre());
        let (aim, short_by, leg) = match motion.route[..] {
            [_, .., next] => (Goal::at(next), LEG_SHORTFALL, Leg::OfRoute),
            _ => (motion.goal, 0, Leg::Last),
        };
        let (end, arrives) = window.search(passage.cell_at(mover.position), aim, flood);
        self.traffic.leg_work += flood.waves() + WINDOW_CHARGE;
        let is_sound = arrives || matches!(motion.route[..], [last] if window.has_reached(flood, last));
        if is_sound {
            window.trace(flood, mover.position, end, short_by, &mut motion.corners);
            motion.stage = Stage::Walking(if arrives { leg } else { Leg::AsNearAsCanBe });
        }
        is_sound
    }

    /// Plans a way round the units that stand nearby. False if there is none worth taking.
    pub(super) fn plan_detour(&mut self, mover: Mover, motion: &mut Motion) -> bool {
        let (passage, here) = (self.pathing.passage(mover.gait), mover.position);
        let rejoin = motion.where_to_rejoin(here);
        let aim = rejoin.map_or(motion.goal, Goal::at);
        let margin = if motion.progress.setbacks.is_multiple_of(2) { CAUTION } else { -SLACK };
        let mut window = Window::around(passage, here);
        let radius = mover.body.unwrap_or(0.0);
        self.bodies.for_each_over(window.bounds().grown(radius), mover.id, |other| {
            if other.course.is_standing {
                window.close_circle(other.position, radius + other.radius + margin);
            }
        });
        let Some(start) = self.way_out(mover, &window) else { return false };
        let flood = &mut self.traffic.flood;
        let (end, arrives) = window.search(start, aim, flood);
        self.traffic.leg_work += flood.waves() + 2 * WINDOW_CHARGE;

        let (gap, left) = (aim.area.distance(here), aim.area.distance(passage.middle_of(end)));
        let is_last = rejoin.is_none() && !arrives;
        let share = WORTHWHILE_SHARE + SHARE_PER_TRY * f32::from(motion.progress.second_bests);
        let is_worthwhile =
            arrives && end != passage.cell_at(here) || gap - left > (gap * share).max(CELL / 2.0);
        if is_worthwhile {
            window.trace(flood, here, end, 0, &mut motion.corners);
            motion.stage = Stage::Walking(Leg::Detour { is_last });
            motion.progress.second_bests = motion.progress.second_bests.saturating_add(is_last.into());
        }
        is_worthwhile
    }

    /// The nearest open cell that the mover can step to. Its own may be closed, as it is up against a unit.
    fn way_out(&self, mover: Mover, window: &Window) -> Option<Cell> {
        let (passage, here) = (self.pathing.passage(mover.gait), mover.position);
        let own = passage.cell_at(here);
        let can_step_to = |to: Point| {
            passage.is_clear(here, to)
                && !self.traffic.neighbours.iter().any(|other| other.bars_walk(here, to))
        };
        (-2..=2)
            .flat_map(|y| (-2..=2).map(move |x| own.offset(x, y)))
            .filter(|&cell| window.is_open(cell) && can_step_to(passage.middle_of(cell)))
            .min_by_key(|&cell| passage.middle_of(cell).distance(here).to_bits())
    }
}

impl Motion {
    /// Where the path leaves a detour's window, or where its leg ends. `None` if the goal comes first.
    fn where_to_rejoin(&self, here: Point) -> Option<Point> {
        let goes_on = matches!(self.stage, Stage::Walking(Leg::OfRoute));
        let last = (self.route.is_empty() && !goes_on).then(|| self.goal.threshold(here));
        let mut from = here;
        for to in self.corners.iter().rev().copied().chain(last) {
            if !here.is_within(DETOUR_SPAN, to) {
                return Some(from.towards(to, DETOUR_SPAN - here.distance(from)));
            }
            from = to;
        }
        goes_on.then_some(from)
    }
}
