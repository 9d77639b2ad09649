//! Finds what is near a point. Derived from the world, and rebuilt on load.

use std::ops::RangeInclusive;

use crate::geometry::floor;
use crate::{Id, PlayerSet, Point, Rect};

const BUCKET: f32 = 256.0;

/// What a search needs to know without looking the object up.
pub struct Entry<T> {
    pub id: Id<T>,
    pub position: Point,
    /// How far the object extends from its position.
    pub radius: f32,
    /// The owner of a living unit; empty for anything else.
    pub side: PlayerSet,
}

struct Bucket<T> {
    entries: Vec<Entry<T>>,
    sides: PlayerSet,
}

pub struct SpatialIndex<T> {
    origin: Point,
    columns: usize,
    buckets: Vec<Bucket<T>>,
    /// Only ever widens searches, so its history changes no result.
    widest: f32,
}

impl<T> Default for SpatialIndex<T> {
    fn default() -> Self {
        Self::new(Rect::default())
    }
}

impl<T> SpatialIndex<T> {
    pub fn new(bounds: Rect) -> Self {
        let count = |length: f32| (length / BUCKET) as usize + 1;
        let (columns, rows) = (count(bounds.max.x - bounds.min.x), count(bounds.max.y - bounds.min.y));
        let buckets = (0..columns * rows).map(|_| Bucket { entries: Vec::new(), sides: PlayerSet::NONE });
        Self { origin: bounds.min, columns, buckets: buckets.collect(), widest: 0.0 }
    }

    fn place(&self, point: Point) -> (usize, usize) {
        let along = |offset: f32, count: usize| (floor(offset / BUCKET).max(0) as usize).min(count - 1);
        let offset = point - self.origin;
        (along(offset.x, self.columns), along(offset.y, self.buckets.len() / self.columns))
    }

    fn bucket_of(&self, point: Point) -> usize {
        let (column, row) = self.place(point);
        row * self.columns + column
    }

    pub fn insert(&mut self, entry: Entry<T>) {
        self.widest = self.widest.max(entry.radius);
        let bucket = self.bucket_of(entry.position);
        let bucket = &mut self.buckets[bucket];
        bucket.sides = bucket.sides.union(entry.side);
        bucket.entries.push(entry);
    }

    pub fn remove(&mut self, id: Id<T>, position: Point) -> Option<Entry<T>> {
        let bucket = self.bucket_of(position);
        let Bucket { entries, sides } = &mut self.buckets[bucket];
        let removed = entries.swap_remove(entries.iter().position(|entry| entry.id == id)?);
        *sides = entries.iter().fold(PlayerSet::NONE, |all, entry| all.union(entry.side));
        Some(removed)
    }

    pub fn shift(&mut self, id: Id<T>, from: Point, to: Point) {
        let bucket = self.bucket_of(from);
        if bucket != self.bucket_of(to) {
            if let Some(entry) = self.remove(id, from) {
                self.insert(Entry { position: to, ..entry });
            }
        } else if let Some(entry) = self.buckets[bucket].entries.iter_mut().find(|entry| entry.id == id) {
            entry.position = to;
        }
    }

    fn buckets_over(&self, area: Rect) -> impl Iterator<Item = &Bucket<T>> {
        let ((west, south), (east, north)) = (self.place(area.min), self.place(area.max));
        let span = move |row: usize| -> RangeInclusive<usize> {
            row * self.columns + west..=row * self.columns + east
        };
        (south..=north).flat_map(move |row| self.buckets.get(span(row)).unwrap_or_default())
    }

    /// Whatever has its centre in `area`, in id order.
    pub fn centred_in(&self, area: Rect, wanted: impl Fn(&Entry<T>) -> bool) -> Vec<Id<T>> {
        let entries = self.buckets_over(area).flat_map(|bucket| &bucket.entries);
        sorted_ids(entries.filter(|entry| area.contains(entry.position) && wanted(entry)))
    }

    /// Whatever has its edge within `radius` of `centre`, in id order.
    pub fn touching(&self, centre: Point, radius: f32) -> Vec<Id<T>> {
        let entries =
            self.buckets_over(Rect::around(centre, radius + self.widest)).flat_map(|bucket| &bucket.entries);
        sorted_ids(entries.filter(|entry| centre.is_within(radius + entry.radius, entry.position)))
    }

    /// Living units whose bounding boxes meet `area`, in an order that differs after a load.
    pub(crate) fn living_over(&self, area: Rect) -> impl Iterator<Item = &Entry<T>> {
        self.buckets_over(area.grown(self.widest)).flat_map(|bucket| &bucket.entries).filter(move |entry| {
            entry.side != PlayerSet::NONE && area.grown(entry.radius).contains(entry.position)
        })
    }

    /// Living units of `sides` whose edge is within `radius` of `centre`. The order differs after a load,
    /// so use it only for what does not depend on order, such as a minimum with ties broken by id.
    pub fn living_unordered(
        &self,
        centre: Point,
        radius: f32,
        sides: PlayerSet,
    ) -> impl Iterator<Item = &Entry<T>> {
        self.buckets_over(Rect::around(centre, radius + self.widest))
            .filter(move |bucket| bucket.sides.meets(sides))
            .flat_map(|bucket| &bucket.entries)
            .filter(move |entry| {
                entry.side.meets(sides) && centre.is_within(radius + entry.radius, entry.position)
            })
    }

    /// The same units, in id order.
    pub fn living(&self, centre: Point, radius: f32, sides: PlayerSet) -> Vec<Id<T>> {
        sorted_ids(self.living_unordered(centre, radius, sides))
    }
}

fn sorted_ids<'a, T: 'a>(entries: impl Iterator<Item = &'a Entry<T>>) -> Vec<Id<T>> {
    let mut ids: Vec<_> = entries.map(|entry| entry.id).collect();
    ids.sort_unstable();
    ids
}
