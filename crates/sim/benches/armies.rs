//! Movement at scale. Each benchmark's comment says how much game time one sample covers.

use std::sync::Arc;

use divan::Bencher;
use muster_rules::{Blocks, Rawcode, Rules};
use muster_sim::{
    Alliance, Cx, Event, Host, Order, OrderId, Pathing, PlayerId, Point, Queue, TILE, Target, Terrain,
    UnitEvent, UnitId, World,
};

fn main() {
    divan::main();
}

/// Keeps the dead, so that a battle can replace them.
#[derive(Default)]
struct Undertaker {
    dead: Vec<UnitId>,
}

impl Host for Undertaker {
    fn fire(&mut self, _: &mut World, event: Event) {
        if let Event::Unit(id, UnitEvent::Died { .. }) = event {
            self.dead.push(id);
        }
    }
}

struct Field {
    world: World,
    host: Undertaker,
    tiles: usize,
    /// Every tile off the edge, shuffled. Each is given out once.
    free: Vec<(usize, usize)>,
}

impl Field {
    fn new(rules: &Arc<Rules>, tiles: usize) -> Self {
        let terrain = Terrain::flat(tiles, tiles);
        let pathing = Pathing::new(&terrain, None);
        let mut free: Vec<_> = (1..tiles - 1).flat_map(|y| (1..tiles - 1).map(move |x| (x, y))).collect();
        let mut state = 1_u64;
        for place in 1..free.len() {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            free.swap(place, (state >> 33) as usize % (place + 1));
        }
        Self {
            world: World::new(rules.clone(), terrain, pathing, false, 0),
            host: Undertaker::default(),
            tiles,
            free,
        }
    }

    fn cx(&mut self) -> Cx<'_> {
        Cx { world: &mut self.world, host: &mut self.host }
    }

    fn centre(&self, column: usize, row: usize) -> Point {
        self.world.bounds().min + Point::new(column as f32 + 0.5, row as f32 + 0.5) * TILE
    }

    fn free_spot(&mut self, columns: usize) -> Point {
        let place = self.free.iter().rposition(|&(column, _)| column <= columns).expect("room is left");
        let (column, row) = self.free.remove(place);
        self.centre(column, row)
    }

    fn plant(&mut self, trees: usize) {
        for _ in 0..trees {
            let spot = self.free_spot(self.tiles - 6);
            self.world.create_destructable(Rawcode::new(b"LTlt"), spot, 0.0, 1.0);
        }
    }

    fn spawn(&mut self, owner: usize, kind: &[u8; 4], spot: Point) -> UnitId {
        self.cx().create_unit(player(owner), Rawcode::new(kind), spot, 0.0).expect("a printable id")
    }

    fn order(&mut self, unit: UnitId, id: OrderId, goal: Point) {
        self.cx().issue(unit, Order { id, target: Target::Point(goal) }, Queue::Replace);
    }

    /// One of 100 soldiers in one of 40 clearings.
    fn enlist(&mut self, number: i32) {
        let (clearing, side, place) = (number / 100, number % 2, number % 100 / 2);
        let centre = Point::new((clearing % 7 * 2300 - 6900) as f32, (clearing / 7 * 2300 - 6900) as f32);
        let back = ((2 * side - 1) * (450 + 80 * (place / 10))) as f32;
        let kind = [b"hfoo", b"hrif", b"ogru", b"ohun"][(2 * side + place / 30) as usize];
        let unit = self.spawn(side as usize, kind, centre + Point::new(back, (place % 10 * 80 - 360) as f32));
        self.world.units.get_mut(unit).expect("just made").user_data = number;
        self.order(unit, OrderId::ATTACK, centre - Point::new(back, 0.0));
    }
}

fn player(number: usize) -> PlayerId {
    (number as u8).try_into().expect("a slot")
}

fn rules() -> Arc<Rules> {
    Arc::new(Rules::stand_in())
}

/// 20 s: 2,000 allies cross scattered trees to four goals.
#[divan::bench(sample_count = 5)]
fn march(bencher: Bencher) {
    let setup = || {
        let mut field = Field::new(&rules(), 128);
        for pair in 0..64 {
            field.cx().set_alliance(player(pair / 8), player(pair % 8), Alliance::Passive, true);
        }
        field.plant(789);
        for number in 0..2000 {
            let spot = field.free_spot(64);
            let unit = field.spawn(number % 8, b"hmpr", spot);
            field.order(unit, OrderId::MOVE, field.centre(126, 16 + 32 * (number % 4)));
        }
        field
    };
    bencher.with_inputs(setup).bench_local_refs(|field| (0..800).for_each(|_| field.cx().step()));
}

/// 20 s: 4,000 soldiers fight, and the fallen are replaced.
#[divan::bench(sample_count = 5)]
fn battle(bencher: Bencher) {
    let setup = || {
        let mut field = Field::new(&rules(), 128);
        (0..4000).for_each(|number| field.enlist(number));
        field
    };
    bencher.with_inputs(setup).bench_local_refs(|field| {
        for _ in 0..800 {
            field.cx().step();
            while let Some(dead) = field.host.dead.pop() {
                field.enlist(field.world.units.get(dead).map_or(0, |unit| unit.user_data));
            }
        }
    });
}

/// One step, from the first 200 after 1,000 units of three sizes are ordered across 256 x 256 tiles and
/// round a long wall. The slowest is the figure to watch.
#[divan::bench(args = ["one goal", "unreachable", "a goal each"], sample_count = 200, sample_size = 1)]
fn mass_order(bencher: Bencher, goals: &str) {
    let mut field = Field::new(&rules(), 256);
    field.plant(10_000);
    let (foot, length) = (field.centre(200, 0), if goals == "unreachable" { 1024 } else { 900 });
    for cell in -2..length {
        field.world.pathing.set_ground(foot + Point::new(0.0, cell as f32 * 32.0), Blocks::UNWALKABLE, true);
    }
    for (number, kind) in (0..1000).zip([b"hfoo", b"hrif", b"okod"].into_iter().cycle()) {
        let spot = field.free_spot(40);
        let unit = field.spawn(0, kind, spot);
        let goal = if goals == "a goal each" { (220 + number % 30, 5 + number / 5) } else { (253, 20) };
        field.order(unit, OrderId::MOVE, field.centre(goal.0, goal.1));
    }
    bencher.bench_local(|| field.cx().step());
}

/// Making a world of 256 x 256 tiles with 10,000 trees.
#[divan::bench(sample_count = 10)]
fn start(bencher: Bencher) {
    let rules = rules();
    bencher.bench_local(|| Field::new(&rules, 256).plant(10_000));
}

/// Making 500 units on one point, in the open or in the middle of unwalkable ground.
#[divan::bench(args = [0, 100], sample_count = 10)]
fn pile(bencher: Bencher, blocked_cells: i32) {
    let setup = || {
        let mut field = Field::new(&rules(), 128);
        let span = -blocked_cells..blocked_cells;
        for (x, y) in span.clone().flat_map(|y| span.clone().map(move |x| (x, y))) {
            field.world.pathing.set_ground(Point::new(x as f32, y as f32) * 32.0, Blocks::UNWALKABLE, true);
        }
        field
    };
    bencher
        .with_inputs(setup)
        .bench_local_refs(|field| (0..500).for_each(|_| _ = field.spawn(0, b"hfoo", Point::default())));
}
