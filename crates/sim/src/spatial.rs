//! Finds what is near a point. Derived from the world, and rebuilt on load.

use crate::{Id, PlayerSet, Point, Rect};

const BUCKET: f32 = 256.0;

/// Squares that cover the map, numbered row by row. What is off the map counts for the nearest.
#[derive(Clone, Copy)]
pub(crate) struct Squares {
    origin: Point,
    per_unit: f32,
    columns: usize,
    /// The last column and row.
    last: Point,
}

impl Squares {
    pub fn new(bounds: Rect, side: f32) -> Self {
        let last = |length: f32| f32::from((length / side) as u16);
        let last = Point::new(last(bounds.max.x - bounds.min.x), last(bounds.max.y - bounds.min.y));
        Self { origin: bounds.min, per_unit: 1.0 / side, columns: last.x as usize + 1, last }
    }

    pub fn count(&self) -> usize {
        self.columns * (self.last.y as usize + 1)
    }

    #[inline]
    fn place(&self, point: Point) -> (usize, usize) {
        let along = |offset: f32, last: f32| usize::from((if offset > last { last } else { offset }) as u16);
        let offset = (point - self.origin) * self.per_unit;
        (along(offset.x, self.last.x), along(offset.y, self.last.y))
    }

    #[inline]
    pub fn at(&self, point: Point) -> usize {
        let (column, row) = self.place(point);
        row * self.columns + column
    }

    /// Of `all`, which has an element for each square, the rows that `area` meets.
    #[inline]
    pub fn over<'a, T>(&self, area: Rect, all: &'a [T]) -> impl Iterator<Item = &'a [T]> + use<'a, T> {
        let ((west, south), (east, north), columns) =
            (self.place(area.min), self.place(area.max), self.columns);
        (south..north + 1)
            .map(move |row| all.get(row * columns + west..row * columns + east + 1).unwrap_or_default())
    }
}

/// What a search needs to know without looking the object up.
pub struct Entry<T> {
    pub id: Id<T>,
    pub position: Point,
    /// How far the object extends from its position.
    pub radius: f32,
    /// The owner of a living unit; empty for anything else.
    pub side: PlayerSet,
}

#[derive(Clone, Default)]
struct Bucket {
    /// Slots, each with its side.
    members: Vec<(u32, PlayerSet)>,
    sides: PlayerSet,
}

pub struct SpatialIndex<T> {
    squares: Squares,
    /// A bucket of living units for each square, then one of everything else, so that corpses slow no fight.
    buckets: Vec<Bucket>,
    /// By slot, each with its bucket. So a step within a square reads no bucket.
    entries: Vec<Option<(Entry<T>, u32)>>,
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
        let squares = Squares::new(bounds, BUCKET);
        Self {
            squares,
            buckets: vec![Bucket::default(); 2 * squares.count()],
            entries: Vec::new(),
            widest: 0.0,
        }
    }

    #[inline]
    fn bucket_of(&self, position: Point, side: PlayerSet) -> usize {
        self.squares.at(position) + if side == PlayerSet::NONE { self.buckets.len() / 2 } else { 0 }
    }

    fn in_slot(&self, slot: u32) -> Option<&Entry<T>> {
        Some(&self.entries.get(slot as usize)?.as_ref()?.0)
    }

    /// Replaces any entry with the same id.
    pub fn insert(&mut self, entry: Entry<T>) {
        self.remove(entry.id);
        self.widest = self.widest.max(entry.radius);
        let (number, slot) = (self.bucket_of(entry.position, entry.side), entry.id.slot());
        let bucket = &mut self.buckets[number];
        bucket.sides = bucket.sides.union(entry.side);
        bucket.members.push((slot as u32, entry.side));
        self.entries.resize_with(self.entries.len().max(slot + 1), || None);
        self.entries[slot] = Some((entry, number as u32));
    }

    pub fn remove(&mut self, id: Id<T>) -> Option<Entry<T>> {
        let (removed, bucket) = self.entries.get_mut(id.slot())?.take_if(|(entry, _)| entry.id == id)?;
        let Bucket { members, sides } = &mut self.buckets[bucket as usize];
        members.swap_remove(members.iter().position(|&(slot, _)| slot as usize == id.slot())?);
        *sides = members.iter().fold(PlayerSet::NONE, |all, &(_, side)| all.union(side));
        Some(removed)
    }

    #[inline]
    pub fn shift(&mut self, id: Id<T>, to: Point) {
        let Some(Some((entry, bucket))) = self.entries.get_mut(id.slot()) else { return };
        entry.position = to;
        let (bucket, radius, side) = (*bucket as usize, entry.radius, entry.side);
        if bucket != self.bucket_of(to, side) {
            self.insert(Entry { id, position: to, radius, side });
        }
    }

    /// Prefetches what [`Self::shift`] reads.
    pub(crate) fn request(&self, id: Id<T>) {
        self.entries.get(id.slot()).into_iter().for_each(|entry| crate::prefetch::request(entry, 0..1));
    }

    fn entries_over(&self, area: Rect) -> impl Iterator<Item = &Entry<T>> {
        let layers = self.buckets.chunks(self.buckets.len() / 2);
        let buckets = layers.flat_map(move |layer| self.squares.over(area, layer)).flatten();
        buckets.flat_map(|bucket| &bucket.members).filter_map(|&(slot, _)| self.in_slot(slot))
    }

    /// Whatever has its centre in `area`, in id order.
    pub fn centred_in(&self, area: Rect, wanted: impl Fn(&Entry<T>) -> bool) -> Vec<Id<T>> {
        let entries = self.entries_over(area);
        sorted_ids(entries.filter(|entry| area.contains(entry.position) && wanted(entry)))
    }

    /// Whatever has its edge within `radius` of `centre`, in id order.
    pub fn touching(&self, centre: Point, radius: f32) -> Vec<Id<T>> {
        let entries = self.entries_over(Rect::around(centre, radius + self.widest));
        sorted_ids(entries.filter(|entry| centre.is_within(radius + entry.radius, entry.position)))
    }

    /// Living units of `sides` whose edge is within `radius` of `centre`. The order differs after a load,
    /// so use it only for what does not depend on order, such as a minimum with ties broken by id.
    pub fn living_unordered(
        &self,
        centre: Point,
        radius: f32,
        sides: PlayerSet,
    ) -> impl Iterator<Item = &Entry<T>> {
        self.squares
            .over(Rect::around(centre, radius + self.widest), &self.buckets)
            .flatten()
            .filter(move |bucket| bucket.sides.meets(sides))
            .flat_map(|bucket| &bucket.members)
            .filter(move |(_, side)| side.meets(sides))
            .filter_map(|&(slot, _)| self.in_slot(slot))
            .filter(move |entry| centre.is_within(radius + entry.radius, entry.position))
    }

    /// The same units, in id order.
    pub fn living(&self, centre: Point, radius: f32, sides: PlayerSet) -> Vec<Id<T>> {
        sorted_ids(self.living_unordered(centre, radius, sides))
    }
}

fn sorted_ids<'a, T: 'a>(entries: impl Iterator<Item = &'a Entry<T>>) -> Vec<Id<T>> {
    let mut ids = Vec::new();
    // Much quicker than `collect` on nested iterators.
    entries.for_each(|entry| ids.push(entry.id));
    ids.sort_unstable();
    ids
}
