//! A small world, a host that records what it hears, and words for what tests do to them.

use std::sync::{Arc, LazyLock};

use muster_rules::{Blocks, Rawcode, Rules};
use muster_sim::{
    CELL, Cx, DestructableId, Event, Host, Order, OrderId, Pathing, PlayerId, Point, Queue, Rect, Target,
    Terrain, Time, Unit, UnitEvent, UnitId, Widget, World,
};

/// Their numbers are not stock, so that no test passes on a constant.
const TYPES: &str = r#"
[unit]
walk = { base = "hfoo", speed = 200, collision = 20, turn_rate = 0.3, flees = false, attack1.enabled = false }
tiny = { base = "walk", collision = 15 }
lean = { base = "walk", collision = 16 }
wide = { base = "walk", collision = 32 }
huge = { base = "walk", collision = 48 }
wisp = { base = "walk", collision = 0 }
fast = { base = "walk", speed = 380 }
bird = { base = "walk", movement = "fly", targeted_as = "air" }
ship = { base = "walk", movement = "float" }
frog = { base = "walk", movement = "amphibious" }
mist = { base = "walk", movement = "none" }
post = { base = "walk", life = 100000, life_regen = 0, armor = 0, defense = "normal" }
bows = { base = "hrif", speed = 250, acquire_range = 600, attack1 = { range = 450, damage = "1d1+9" } }
hut4 = { base = "hhou", pathing = "4x4SimpleSolid.tga" }
hut6 = { base = "hhou", pathing = "6x6SimpleSolid.tga" }

[unit.axes]
base = "hfoo"
speed = 250
life = 300
collision = 24
acquire_range = 400
attack1 = { range = 60, damage = "1d1+19", cooldown = 0.81, point = 0.2, backswing = 0.2 }

[ability]
Xhex = { code = "AOhx", range = 500, duration = 2, b = "frog" }
Xbld = { code = "AIbl", range = 500, unit = "hut4,hut6" }

[destructable]
gate = { base = "LTlt", targeted_as = "debris", fixed_facing = -1, pathing = "Gate1Path.tga", dead_pathing = "Gate1PathDeath.tga" }
deck = { base = "LTlt", fixed_facing = -1, walkable = true, pathing = "CityBridgeSmall0.tga" }
"#;

pub static RULES: LazyLock<Arc<Rules>> = LazyLock::new(|| Arc::new(Rules::stand_in_with(TYPES).unwrap()));

pub fn at(x: i32, y: i32) -> Point {
    Point::new(x as f32, y as f32)
}

pub fn area(west: i32, south: i32, east: i32, north: i32) -> Rect {
    Rect::new(at(west, south), at(east, north))
}

pub fn player(number: u8) -> PlayerId {
    number.try_into().unwrap()
}

pub fn to(id: OrderId, point: Point) -> Order {
    Order { id, target: Target::Point(point) }
}

pub fn on(id: OrderId, unit: UnitId) -> Order {
    Order { id, target: Target::Widget(Widget::Unit(unit)) }
}

#[derive(Default)]
pub struct Recorder {
    pub events: Vec<(Time, Event)>,
}

impl Host for Recorder {
    fn fire(&mut self, world: &mut World, event: Event) {
        self.events.push((world.now(), event));
    }
}

pub struct Scene {
    pub world: World,
    pub host: Recorder,
}

impl Scene {
    /// Level ground from -4096 to 4096, and players who are all enemies.
    pub fn new() -> Self {
        Self::on(Terrain::flat(64, 64))
    }

    pub fn on(terrain: Terrain) -> Self {
        let pathing = Pathing::new(&terrain, None);
        Self { world: World::new(RULES.clone(), terrain, pathing, false, 7), host: Recorder::default() }
    }

    pub fn cx(&mut self) -> Cx<'_> {
        Cx { world: &mut self.world, host: &mut self.host }
    }

    pub fn spawn(&mut self, kind: &[u8; 4], near: Point) -> UnitId {
        self.spawn_for(0, kind, near)
    }

    /// Facing east.
    pub fn spawn_for(&mut self, owner: u8, kind: &[u8; 4], near: Point) -> UnitId {
        self.cx().create_unit(player(owner), Rawcode::new(kind), near, 0.0).unwrap()
    }

    pub fn crowd(&mut self, owner: u8, kind: &[u8; 4], near: Point, count: usize) -> Vec<UnitId> {
        (0..count).map(|_| self.spawn_for(owner, kind, near)).collect()
    }

    pub fn plant(&mut self, kind: &[u8; 4], spot: Point, degrees: f32) -> DestructableId {
        self.world.create_destructable(Rawcode::new(kind), spot, degrees.to_radians(), 1.0).unwrap()
    }

    /// Makes the ground forbid exactly `blocks`.
    pub fn paint(&mut self, area: Rect, blocks: Blocks) {
        let ((west, south), (east, north)) = (area.min.cell(), area.max.cell());
        for (x, y) in (south..north).flat_map(|y| (west..east).map(move |x| (x, y))) {
            let point = (at(x, y) + Point::new(0.5, 0.5)) * CELL;
            self.world.pathing.set_ground(point, Blocks::all(), false);
            self.world.pathing.set_ground(point, blocks, true);
        }
    }

    pub fn wall(&mut self, area: Rect) {
        self.paint(area, Blocks::UNWALKABLE);
    }

    pub fn clear(&mut self, area: Rect) {
        self.paint(area, Blocks::FLOAT);
    }

    /// A wall from edge to edge at x = 0 to 128, with an opening that starts at y = 0.
    pub fn wall_with_gap(&mut self, cells: i32) {
        self.wall(area(0, -4096, 128, 4096));
        self.clear(area(0, 0, 128, 32 * cells));
    }

    #[track_caller]
    pub fn order(&mut self, id: UnitId, order: Order) {
        assert!(self.cx().issue(id, order, Queue::Replace), "{order:?} was refused");
    }

    #[track_caller]
    pub fn send(&mut self, units: &[UnitId], goal: Point) {
        for &id in units {
            self.order(id, to(OrderId::MOVE, goal));
        }
    }

    pub fn unit(&self, id: UnitId) -> &Unit {
        self.world.units.get(id).unwrap()
    }

    pub fn place_of(&self, id: UnitId) -> Point {
        self.unit(id).position()
    }

    pub fn run(&mut self, seconds: f32) {
        (0..Time::from_seconds(seconds).step_number()).for_each(|_| self.cx().step());
    }

    /// Returns the seconds that it took.
    #[track_caller]
    pub fn run_until(&mut self, limit: f32, mut is_done: impl FnMut(&Self) -> bool) -> f32 {
        let start = self.world.now();
        loop {
            let spent = (self.world.now() - start).seconds();
            if is_done(self) {
                return spent;
            }
            if spent >= limit {
                let busy = self.world.units.iter().filter(|(_, unit)| unit.motion().is_moving());
                let busy = busy.take(4).map(|(id, unit)| (id, unit.position(), unit.motion()));
                panic!("not done after {limit} s: {:?}", busy.collect::<Vec<_>>());
            }
            self.cx().step();
        }
    }

    /// Runs until the units have finished their orders, and checks that none is ever on ground that stops it.
    #[track_caller]
    pub fn finish(&mut self, units: &[UnitId], stopped_by: Blocks, limit: f32) -> f32 {
        self.run_until(limit, |scene| {
            for place in units.iter().map(|&id| scene.place_of(id)) {
                assert!(
                    !scene.world.pathing.blocks_at(place).intersects(stopped_by),
                    "trespass at {place:?}"
                );
            }
            units.iter().all(|&id| scene.unit(id).current_order().is_none())
        })
    }

    /// Sends one walker, and returns the seconds until it stops.
    #[track_caller]
    pub fn walk(&mut self, id: UnitId, goal: Point) -> f32 {
        self.send(&[id], goal);
        self.finish(&[id], Blocks::WALK, 400.0)
    }

    /// By how much the two circles overlap.
    pub fn overlap(&self, a: UnitId, b: UnitId) -> f32 {
        let (a, b) = (self.unit(a), self.unit(b));
        a.stats().collision + b.stats().collision - a.position().distance(b.position())
    }

    pub fn worst_overlap(&self, units: &[UnitId]) -> f32 {
        let pairs = units.iter().flat_map(|&a| units.iter().filter(move |&&b| a < b).map(move |&b| (a, b)));
        pairs.map(|(a, b)| self.overlap(a, b)).fold(0.0, f32::max)
    }

    /// When `attacker` began each of its swings.
    pub fn swings_of(&self, attacker: UnitId) -> Vec<Time> {
        let is_swing = |event: &Event| matches!(event, Event::Unit(_, kind) if *kind == UnitEvent::Attacked { attacker });
        self.host.events.iter().filter(|(_, event)| is_swing(event)).map(|&(time, _)| time).collect()
    }

    pub fn save(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        ciborium::into_writer(&self.world, &mut bytes).unwrap();
        bytes
    }

    pub fn reload(&mut self) {
        self.world = ciborium::from_reader(&self.save()[..]).unwrap();
        self.world.restore(RULES.clone());
    }
}

#[track_caller]
pub fn assert_near(actual: f32, expected: f32, tolerance: f32) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}
