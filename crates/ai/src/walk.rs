//! Rough walking distances, from a flood over a coarse grid.

use muster_rules::{Blocks, Targets};
use muster_sim::{CELL, Destructable, DestructableId, Point, Rect, World};

pub const STRIDE: f32 = 2.0 * CELL;
const UNREACHED: u16 = u16::MAX;
const BLOCKED: u16 = u16::MAX - 1;
/// How many strides a building's middle may lie from open ground.
const WIDEST_BUILDING: i32 = 5;

pub struct Flood {
    origin: Point,
    columns: i32,
    rows: i32,
    strides: Vec<u16>,
    /// Nearest first.
    reached: Vec<(i32, i32)>,
}

impl Flood {
    /// Spreads over `area`, from the open ground that is nearest to `from`.
    pub fn new(world: &World, from: Point, area: Rect) -> Self {
        let bounds = world.bounds();
        let snapped = |along: f32, edge: f32| edge + ((along - edge) / STRIDE).floor().max(0.0) * STRIDE;
        let origin = Point::new(snapped(area.min.x, bounds.min.x), snapped(area.min.y, bounds.min.y));
        let size = bounds.clamp(area.max) - origin;
        let (columns, rows) = (((size.x / STRIDE) as i32).max(0), ((size.y / STRIDE) as i32).max(0));
        let strides = vec![UNREACHED; (columns * rows) as usize];
        let mut flood = Self { origin, columns, rows, strides, reached: Vec::new() };
        flood.spread_from(world, from, 0);
        flood
    }

    /// Over the whole map, and through way gates.
    pub fn of_map(world: &World, from: Point) -> Self {
        let mut flood = Self::new(world, from, world.bounds());
        let gates = world.units.iter().filter(|(_, unit)| unit.is_alive()).filter_map(|(id, unit)| {
            Some((unit.position(), world.way_gate(id).filter(|gate| gate.is_active)?.destination()))
        });
        flood.follow(gates.collect(), |flood, exit, strides| flood.spread_from(world, exit, strides));
        flood
    }

    /// Goes on as if the barriers had been broken.
    pub fn break_through(&mut self, world: &World) {
        self.follow(
            barriers(world).map(|(_, solid)| (solid.centre(), solid)).collect(),
            |flood, solid, strides| {
                let first = flood.reached.len();
                flood.around(solid, 1).for_each(|cell| flood.enter(world, cell, strides));
                flood.spread(world, first);
            },
        );
    }

    /// Crosses each link once the flood has come to its place.
    fn follow<T>(&mut self, mut links: Vec<(Point, T)>, cross: impl Fn(&mut Self, T, u16)) {
        loop {
            let before = links.len();
            for (place, link) in std::mem::take(&mut links) {
                match self.strides_to(place) {
                    Some(strides) => cross(self, link, strides),
                    None => links.push((place, link)),
                }
            }
            if links.len() == before {
                return;
            }
        }
    }

    fn spread_from(&mut self, world: &World, from: Point, strides: u16) {
        let first = self.reached.len();
        for ring in 0..=WIDEST_BUILDING {
            self.square(from, ring).for_each(|cell| self.enter(world, cell, strides));
            if self.square(from, ring).any(|cell| self.at(cell).is_some()) {
                break;
            }
        }
        self.spread(world, first);
    }

    fn spread(&mut self, world: &World, mut next: usize) {
        while let Some(&(x, y)) = self.reached.get(next) {
            let further = self.at((x, y)).unwrap_or(0).saturating_add(1).min(BLOCKED - 1);
            for cell in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)] {
                self.enter(world, cell, further);
            }
            next += 1;
        }
    }

    fn index(&self, (x, y): (i32, i32)) -> Option<usize> {
        ((0..self.columns).contains(&x) && (0..self.rows).contains(&y))
            .then(|| (y * self.columns + x) as usize)
    }

    fn at(&self, cell: (i32, i32)) -> Option<u16> {
        Some(self.strides[self.index(cell)?]).filter(|&strides| strides < BLOCKED)
    }

    fn middle(&self, (x, y): (i32, i32)) -> Point {
        self.origin + Point::new(x as f32 + 0.5, y as f32 + 0.5) * STRIDE
    }

    fn square(&self, centre: Point, reach: i32) -> impl Iterator<Item = (i32, i32)> + use<> {
        let cells = (centre - self.origin) * (1.0 / STRIDE);
        let (x, y) = (i32::from(cells.x as i16), i32::from(cells.y as i16));
        (-reach..=reach).flat_map(move |up| (-reach..=reach).map(move |right| (x + right, y + up)))
    }

    fn around(&self, solid: Rect, margin: i32) -> impl Iterator<Item = (i32, i32)> + use<> {
        let half = (solid.max - solid.min) * (0.5 / STRIDE);
        self.square(solid.centre(), half.x.max(half.y).ceil() as i32 + margin)
    }

    /// Whether there is open ground beside `solid` that the flood has not come to.
    pub fn has_missed_ground_near(&self, world: &World, solid: Rect) -> bool {
        let is_open = |cell| is_walkable(world, Rect::around(self.middle(cell), STRIDE / 2.0));
        self.around(solid, WIDEST_BUILDING)
            .any(|cell| self.index(cell).is_some() && self.at(cell).is_none() && is_open(cell))
    }

    fn strides_to(&self, to: Point) -> Option<u16> {
        self.square(to, WIDEST_BUILDING).filter_map(|cell| self.at(cell)).min()
    }

    fn enter(&mut self, world: &World, cell: (i32, i32), strides: u16) {
        let Some(index) = self.index(cell).filter(|&index| self.strides[index] == UNREACHED) else { return };
        let is_open = is_walkable(world, Rect::around(self.middle(cell), STRIDE / 2.0));
        self.strides[index] = if is_open { strides } else { BLOCKED };
        self.reached.extend(is_open.then_some(cell));
    }

    /// To the point or to the edge of what stands on it. `None` if there is no way on foot.
    pub fn distance(&self, to: Point) -> Option<f32> {
        self.strides_to(to).map(|strides| f32::from(strides) * STRIDE)
    }

    /// Open ground, nearest first.
    pub fn spots(&self) -> impl Iterator<Item = Point> {
        self.reached.iter().map(|&cell| self.middle(cell))
    }
}

/// What blocks the ground until any soldier breaks it: rocks and gates, but not trees.
pub fn barriers(world: &World) -> impl Iterator<Item = (DestructableId, Rect)> {
    let is_breakable = |it: &Destructable| {
        let targeted_as = world.rules.destructables.get(it.kind()).targeted_as;
        it.is_alive() && !it.invulnerable && targeted_as.intersects(Targets::DEBRIS | Targets::WALL)
    };
    let breakable = world.destructables.iter().filter(move |(_, it)| is_breakable(it));
    breakable.filter_map(|(id, it)| Some((id, it.solid()?)))
}

/// The middles of the pathing cells in `area`.
pub fn cells(area: Rect) -> impl Iterator<Item = Point> {
    let size = (area.max - area.min) * (1.0 / CELL);
    let along = |count: f32| (0..count.round() as i32).map(|step| (step as f32 + 0.5) * CELL);
    along(size.y).flat_map(move |up| along(size.x).map(move |right| area.min + Point::new(right, up)))
}

pub fn is_walkable(world: &World, area: Rect) -> bool {
    cells(area).all(|point| !world.pathing.blocks_at(point).contains(Blocks::WALK))
}
