//! The units that can be bumped into, with all that a mover needs to know of them, so that a step reads
//! no other unit. Derived, and rebuilt on load.

use super::Motion;
use crate::prefetch::request;
use crate::spatial::Squares;
use crate::{Point, Rect, UnitId, World};

/// A step's surroundings lie in four squares at most, unless its neighbours are very large.
const SQUARE: f32 = 128.0;
/// Ends a list.
const NO_SLOT: u32 = u32::MAX;

/// What others can tell of a unit's journey.
#[derive(Clone, Copy)]
pub(super) struct Course {
    pub is_standing: bool,
    pub heading: Point,
    pub goal: Point,
}

impl Motion {
    pub(super) fn course(&self) -> Course {
        Course { is_standing: !self.is_moving(), heading: self.heading, goal: self.goal.area.centre() }
    }
}

pub(super) struct Body {
    pub id: UnitId,
    pub position: Point,
    pub radius: f32,
    pub course: Course,
}

/// What a search reads of every body that it passes. These are few enough bytes to stay in the cache.
#[derive(Clone, Copy, Default)]
struct Circle {
    position: Point,
    radius: f32,
    /// The slot of the next body in the same square.
    next: u32,
}

#[derive(Clone, Copy)]
struct Details {
    id: UnitId,
    square: u32,
    course: Course,
}

pub(crate) struct Bodies {
    squares: Squares,
    /// By square: the slot of its first body.
    firsts: Vec<u32>,
    /// Both by slot.
    circles: Vec<Circle>,
    details: Vec<Option<Details>>,
    /// Only ever widens searches, so its history changes no result.
    widest: f32,
}

impl Default for Bodies {
    fn default() -> Self {
        Self::new(Rect::default())
    }
}

impl Bodies {
    pub fn new(bounds: Rect) -> Self {
        let squares = Squares::new(bounds, SQUARE);
        let firsts = vec![NO_SLOT; squares.count()];
        Self { squares, firsts, circles: Vec::new(), details: Vec::new(), widest: 0.0 }
    }

    fn insert(&mut self, Body { id, position, radius, course }: Body) {
        self.widest = self.widest.max(radius);
        let (slot, square) = (id.slot(), self.squares.at(position));
        if self.circles.len() <= slot {
            self.circles.resize(slot + 1, Circle::default());
            self.details.resize(slot + 1, None);
        }
        let next = std::mem::replace(&mut self.firsts[square], slot as u32);
        self.circles[slot] = Circle { position, radius, next };
        self.details[slot] = Some(Details { id, square: square as u32, course });
    }

    pub fn remove(&mut self, id: UnitId) {
        let Some(gone) = self.details.get_mut(id.slot()).and_then(Option::take) else { return };
        let after = self.circles[id.slot()].next;
        let mut link = &mut self.firsts[gone.square as usize];
        while *link as usize != id.slot() {
            let next = *link as usize;
            link = &mut self.circles[next].next;
        }
        *link = after;
    }

    #[inline]
    pub fn shift(&mut self, id: UnitId, to: Point) {
        let Some(&Some(Details { square, course, .. })) = self.details.get(id.slot()) else { return };
        let circle = &mut self.circles[id.slot()];
        circle.position = to;
        if square as usize != self.squares.at(to) {
            let radius = circle.radius;
            self.remove(id);
            self.insert(Body { id, position: to, radius, course });
        }
    }

    #[inline]
    pub(super) fn set_course(&mut self, id: UnitId, course: Course) {
        if let Some(Some(details)) = self.details.get_mut(id.slot()) {
            details.course = course;
        }
    }

    /// Prefetches what a step from `position` reads first.
    #[inline]
    pub fn request(&self, id: UnitId, position: Point) {
        let rows = self.squares.over(Rect::around(position, SQUARE / 2.0), &self.firsts);
        rows.filter_map(<[u32]>::first).for_each(|first| request(first, 0..1));
        if let Some((circle, details)) = self.circles.get(id.slot()).zip(self.details.get(id.slot())) {
            request(circle, 0..1);
            request(details, 0..1);
        }
    }

    /// Of the bodies that reach into `area`, visits those whose centre and radius are wanted, apart from
    /// `except`. Their order differs after a load.
    #[inline]
    pub(super) fn for_each_where(
        &self,
        area: Rect,
        except: UnitId,
        is_wanted: impl Fn(Point, f32) -> bool,
        mut visit: impl FnMut(Body),
    ) {
        for row in self.squares.over(area.grown(self.widest), &self.firsts) {
            for &first in row {
                let mut slot = first as usize;
                while let Some(&Circle { position, radius, next }) = self.circles.get(slot) {
                    if is_wanted(position, radius)
                        && slot != except.slot()
                        && let Some(Details { id, course, .. }) = self.details[slot]
                    {
                        visit(Body { id, position, radius, course });
                    }
                    slot = next as usize;
                }
            }
        }
    }

    /// Visits the bodies whose bounding boxes meet `area`.
    pub(super) fn for_each_over(&self, area: Rect, except: UnitId, visit: impl FnMut(Body)) {
        self.for_each_where(area, except, |centre, radius| area.grown(radius).contains(centre), visit);
    }
}

impl World {
    /// Call after a change that may give a unit a body, or take it away.
    pub(crate) fn list_body(&mut self, id: UnitId) {
        let Some(unit) = self.units.get(id) else { return };
        self.bodies.remove(id);
        if let Some(radius) = unit.body().filter(|_| unit.is_alive()) {
            self.bodies.insert(Body { id, position: unit.position, radius, course: unit.motion.course() });
        }
    }
}
