//! Decides, step by step, whether a unit walks on, plans again, waits or gives up.
//!
//! What is rare is kept out of line, or the compiler works out its square roots in every step.

use serde::{Deserialize, Serialize};

use super::steering::Obstruction;
use super::{Goal, Motion, Mover, Pilot, Travel};
use crate::{CELL, Point, Time};

/// A goal may stray from the plan by this much, or by [`GOAL_DRIFT_SHARE`] of the way that is left.
const GOAL_DRIFT: f32 = 2.0 * CELL;
const GOAL_DRIFT_SHARE: f32 = 0.25;
/// A script that moves a unit further than this spoils its plan.
const NUDGE: f32 = 2.0 * CELL;
/// Every so many steps, a unit checks this much of the way ahead for changes.
const LOOKOUT_STEPS: u64 = 16;
const LOOKOUT: f32 = 12.0 * CELL;
/// This near to a corner, a unit looks past it, so that a crowd does not fight over one spot.
const CORNER_RANGE: f32 = 3.0 * CELL;
/// Steps without progress before a unit thinks again; more if traffic may be the cause.
const STALL: u16 = 4;
const STALL_IN_TRAFFIC: u16 = 20;
/// Plans that may come to nothing in a row.
const MOST_SETBACKS: u8 = 6;
/// A unit that strangers stop waits this long, this many times, for them to leave.
const PAUSE: Time = Time::from_millis(500);
const MOST_PAUSES: u8 = 4;
/// After this many tries for a free spot near its goal, a unit stops even if it overlaps another.
const MOST_SECOND_BESTS: u8 = 32;
/// Bounds the changes of stage in one step.
const MOST_PLANS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) enum Stage {
    #[default]
    Standing,
    Unplanned,
    /// Waiting for a route.
    Queued,
    /// It has a route, and needs the next leg.
    Routed,
    /// The goal is in sight.
    Straight,
    Walking(Leg),
    /// Going straight on until anything stops it, since no plan gets nearer.
    Closing,
    /// Leaving ground that it should not be on.
    Escaping {
        to: Point,
    },
    /// Getting off a unit that stopped as the two were squeezing past each other, so as not to stop on it.
    Retiring {
        to: Point,
        then_stops: bool,
    },
    Pausing {
        until: Time,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Leg {
    OfRoute,
    Last,
    AsNearAsCanBe,
    /// Round standing units. The last one ends as near to the goal as they allow.
    Detour {
        is_last: bool,
    },
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Progress {
    /// Steps since `gained` last came to a stride.
    pub stalled: u16,
    gained: f32,
    /// Since the unit last came nearer to its goal than `nearest`, or got further along its route.
    pub setbacks: u8,
    pauses: u8,
    nearest: f32,
    /// Detours to the nearest free spot, since the goal was taken.
    pub second_bests: u8,
}

impl Progress {
    const FRESH: Self =
        Self { stalled: 0, gained: 0.0, setbacks: 0, pauses: 0, nearest: f32::MAX, second_bests: 0 };
}

impl Motion {
    /// Keeps the route, if there is one.
    fn drop_leg(&mut self) {
        self.corners.clear();
        self.stage = if self.route.is_empty() { Stage::Unplanned } else { Stage::Routed };
    }

    /// Drops a plan that events have overtaken.
    fn review(&mut self, mover: Mover, goal: Goal) {
        let is_new = !self.is_moving()
            || self.gait != Some(mover.gait)
            || !mover.position.is_within(NUDGE, self.left_at);
        let has_drifted = goal != self.goal && {
            let drift =
                goal.area.centre().distance(self.goal.area.centre()) + (goal.reach - self.goal.reach).abs();
            drift > GOAL_DRIFT.max(goal.gap(mover.position) * GOAL_DRIFT_SHARE)
        };
        if is_new || has_drifted {
            (self.stage, self.gait, self.progress) = (Stage::Unplanned, Some(mover.gait), Progress::FRESH);
        }
    }
}

impl Pilot<'_> {
    pub(super) fn pursue(&mut self, mover: Mover, motion: &mut Motion, goal: Goal) -> Travel {
        motion.review(mover, goal);
        if self.is_turn_of(mover, LOOKOUT_STEPS) {
            self.look_ahead(mover, motion, goal);
        }
        let is_on_course =
            matches!(motion.stage, Stage::Straight | Stage::Walking(_)) && mover.position == motion.left_at;
        let passage = self.pathing.passage(mover.gait);
        if !is_on_course && !matches!(motion.stage, Stage::Escaping { .. }) && !passage.fits(mover.position) {
            let Some(to) = passage.nearest_fit(mover.position) else { return Travel::Blocked };
            motion.stage = Stage::Escaping { to };
        }
        for _ in 0..MOST_PLANS {
            match motion.stage {
                Stage::Unplanned | Stage::Routed if !self.can_plan_leg() => break,
                Stage::Standing | Stage::Unplanned => self.set_out(mover, motion, goal),
                Stage::Routed => {
                    if !self.plan_leg(mover, motion) {
                        motion.stage = Stage::Unplanned;
                    }
                }
                Stage::Pausing { until } if until <= self.now => motion.drop_leg(),
                Stage::Queued | Stage::Pausing { .. } => break,
                Stage::Retiring { to, then_stops: false } if to == mover.position => motion.drop_leg(),
                Stage::Retiring { to, .. } if to == mover.position => {
                    return self.give_up(mover, motion, Obstruction::default());
                }
                Stage::Escaping { to } | Stage::Retiring { to, .. } => return self.escape(mover, motion, to),
                Stage::Straight | Stage::Closing => {
                    return self.walk(mover, motion, goal.area.clamp(mover.position));
                }
                Stage::Walking(leg) => match self.next_corner(mover, motion, leg) {
                    Some(corner) => return self.walk(mover, motion, corner),
                    None => self.end_leg(mover, motion, leg, goal),
                },
            }
        }
        Travel::Moving
    }

    #[inline(never)]
    fn set_out(&mut self, mover: Mover, motion: &mut Motion, goal: Goal) {
        motion.goal = goal;
        motion.route.clear();
        motion.corners.clear();
        if self.look_along(mover, goal.threshold(mover.position)) {
            motion.stage = Stage::Straight;
        } else if !self.plan_short_trip(mover, motion) {
            self.ask_for_route(mover, motion);
        }
    }

    /// Notices that the grid has changed, or that the unit has been pushed off its line.
    #[inline(never)]
    fn look_ahead(&self, mover: Mover, motion: &mut Motion, goal: Goal) {
        let target = match (motion.stage, motion.corners.last()) {
            (Stage::Straight, _) => goal.threshold(mover.position),
            (Stage::Walking(_), Some(&corner)) => corner,
            _ => return,
        };
        if !self.pathing.passage(mover.gait).is_clear(mover.position, mover.position.towards(target, LOOKOUT))
        {
            motion.drop_leg();
        }
    }

    /// Spreads a chore over the steps.
    fn is_turn_of(&self, mover: Mover, period: u64) -> bool {
        (self.now.step_number() + mover.id.slot() as u64).is_multiple_of(period)
    }

    fn next_corner(&self, mover: Mover, motion: &mut Motion, leg: Leg) -> Option<Point> {
        let here = mover.position;
        let is_passed = match (leg, &motion.corners[..]) {
            (_, []) => false,
            (_, &[.., corner]) if !here.is_within(CORNER_RANGE, corner) => false,
            (_, &[.., corner]) if here.is_within(mover.stride, corner) => true,
            (Leg::Detour { .. }, &[.., corner]) => {
                motion.progress.stalled > 1 && here.is_within(CELL, corner)
            }
            (_, &[.., after, _]) => {
                self.is_turn_of(mover, 4) && self.pathing.passage(mover.gait).is_clear(here, after)
            }
            (Leg::OfRoute, _) => true,
            _ => false,
        };
        if is_passed {
            motion.corners.pop();
        }
        motion.corners.last().copied()
    }

    #[inline(never)]
    fn end_leg(&self, mover: Mover, motion: &mut Motion, leg: Leg, goal: Goal) {
        match leg {
            Leg::OfRoute => {
                (motion.progress.setbacks, motion.progress.pauses) = (0, 0);
                motion.drop_leg();
            }
            Leg::Detour { is_last: false } if motion.goal.gap(mover.position) > CELL => motion.drop_leg(),
            _ if goal != motion.goal => motion.stage = Stage::Unplanned,
            _ => motion.stage = Stage::Closing,
        }
    }

    /// Heeds neither the grid nor other units, since there may be no way out otherwise.
    #[inline(never)]
    fn escape(&mut self, mover: Mover, motion: &mut Motion, to: Point) -> Travel {
        if self.head_for(mover.id, motion, to - mover.position) {
            let next = mover.position.towards(to, mover.stride);
            self.step = Some(next);
            let is_out = next == to || self.pathing.passage(mover.gait).fits(next);
            if is_out && matches!(motion.stage, Stage::Escaping { .. }) {
                motion.stage = Stage::Unplanned;
            }
        }
        Travel::Moving
    }

    fn walk(&mut self, mover: Mover, motion: &mut Motion, target: Point) -> Travel {
        let here = mover.position;
        if !self.head_for(mover.id, motion, target - here) {
            return Travel::Moving;
        }
        self.survey(mover, motion, mover.stride);
        let straight = here.towards(target, mover.stride);
        let next = match motion.stage {
            Stage::Closing if self.can_step(mover, straight) => Some(straight),
            Stage::Closing => return self.stop_short(mover, motion),
            _ => self.steer(mover, straight),
        };
        let progress = &mut motion.progress;
        progress.stalled = progress.stalled.saturating_add(1);
        if let Some(next) = next {
            self.step = Some(next);
            progress.gained += here.distance(target) - next.distance(target);
            if progress.gained > mover.stride * 0.9 {
                (progress.stalled, progress.gained) = (0, 0.0);
            }
        }
        if progress.stalled > 0 && progress.stalled.is_multiple_of(STALL) {
            return self.think_again(Mover { position: next.unwrap_or(here), ..mover }, motion);
        }
        Travel::Moving
    }

    /// For a unit that makes no headway.
    #[inline(never)]
    fn think_again(&mut self, mover: Mover, motion: &mut Motion) -> Travel {
        let obstruction = self.obstruction(mover, motion.heading);
        let is_due = obstruction.forerunner || motion.progress.stalled % STALL_IN_TRAFFIC == STALL;
        let may_be_traffic = !obstruction.standing || !is_due;
        if obstruction.moving && may_be_traffic || !self.can_plan_leg() {
            return Travel::Moving;
        }
        let (gap, progress) = (motion.goal.gap(mover.position), &mut motion.progress);
        if gap < progress.nearest - CELL {
            (progress.nearest, progress.setbacks, progress.pauses) = (gap, 0, 0);
        }
        progress.setbacks = progress.setbacks.saturating_add(u8::from(!obstruction.moving));
        if progress.setbacks > MOST_SETBACKS {
            return self.give_up(mover, motion, obstruction);
        }
        if !obstruction.standing {
            motion.drop_leg();
        } else if !self.go_round(mover, motion) {
            return self.give_up(mover, motion, obstruction);
        }
        Travel::Moving
    }

    fn go_round(&mut self, mover: Mover, motion: &mut Motion) -> bool {
        // A fresh leg reaches far enough to rejoin it beyond whatever is in the way.
        if !motion.route.is_empty() && !self.plan_leg(mover, motion) {
            motion.stage = Stage::Unplanned;
            return true;
        }
        self.survey(mover, motion, 3.0 * CELL);
        self.plan_detour(mover, motion)
    }

    /// For a unit that has been stopped while closing in.
    #[inline(never)]
    fn stop_short(&mut self, mover: Mover, motion: &mut Motion) -> Travel {
        let obstruction = self.obstruction(mover, motion.heading);
        let is_passing = obstruction.moving && !obstruction.standing;
        if is_passing && motion.progress.setbacks < MOST_SETBACKS {
            motion.progress.setbacks += 1;
            motion.drop_leg();
            return Travel::Moving;
        }
        self.give_up(mover, motion, obstruction)
    }

    /// Strangers on the way may only be stopping for a moment. Those at the goal are no reason to wait.
    #[inline(never)]
    fn give_up(&mut self, mover: Mover, motion: &mut Motion, obstruction: Obstruction) -> Travel {
        if motion.progress.second_bests < MOST_SECOND_BESTS
            && let Some(to) = self.elbow_room(mover, motion)
        {
            motion.progress.second_bests += 1;
            motion.stage = Stage::Retiring { to, then_stops: obstruction.forerunner };
            return Travel::Moving;
        }
        let is_near = motion.goal.gap(mover.position) <= 4.0 * mover.body.unwrap_or(0.0).max(CELL);
        if !obstruction.standing || obstruction.forerunner || is_near || motion.progress.pauses >= MOST_PAUSES
        {
            return Travel::Blocked;
        }
        motion.progress = Progress {
            pauses: motion.progress.pauses + 1,
            nearest: motion.progress.nearest,
            ..Progress::FRESH
        };
        motion.stage = Stage::Pausing { until: self.now + PAUSE };
        Travel::Moving
    }
}
