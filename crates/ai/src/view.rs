//! What one player has and sees at one moment, and the commands that it gives in answer.

use muster_rules::{Classes, Rawcode, UnitType};
use muster_sim::{
    Command, FogState, Order, OrderId, PlayerId, PlayerSet, PlayerState, Point, Queue, Target, Time, Unit,
    UnitFlags, UnitId, Widget, World,
};

use crate::plan::{Level, Plan};

#[derive(Clone, Copy)]
pub struct Seen<'a> {
    pub id: UnitId,
    pub at: Point,
    pub unit: &'a Unit,
}

impl<'a> Seen<'a> {
    pub fn of(world: &'a World, id: UnitId) -> Option<Self> {
        let unit = world.units.get(id).filter(|unit| unit.is_alive())?;
        Some(Self { id, at: unit.position(), unit })
    }

    pub fn is_building(&self) -> bool {
        self.unit.is(UnitFlags::STRUCTURE)
    }

    pub fn is_a(&self, class: Classes) -> bool {
        self.unit.stats().classes.contains(class)
    }

    pub fn is_hero(&self) -> bool {
        self.unit.hero().is_some() && !self.unit.is_illusion()
    }

    pub fn order(&self) -> Option<OrderId> {
        self.unit.current_order().map(|order| order.id)
    }

    pub fn target(&self) -> Target {
        Target::Widget(Widget::Unit(self.id))
    }
}

pub struct View<'a> {
    pub world: &'a World,
    pub me: PlayerId,
    pub now: Time,
    pub plan: &'static Plan,
    pub level: &'static Level,
    pub buildings: Vec<Seen<'a>>,
    /// Those inside mines and buildings too.
    pub workers: Vec<Seen<'a>>,
    pub soldiers: Vec<Seen<'a>>,
    /// The enemies in sight, creeps included.
    pub foes: Vec<Seen<'a>>,
}

impl<'a> View<'a> {
    pub fn new(
        world: &'a World,
        me: PlayerId,
        plan: &'static Plan,
        level: &'static Level,
        is_employed: impl Fn(UnitId) -> bool,
    ) -> Self {
        let [mut buildings, mut workers, mut soldiers] = [(); 3].map(|()| Vec::with_capacity(32));
        for own in world.players[me].units().filter_map(|id| Seen::of(world, id)) {
            if own.is_building() {
                buildings.push(own);
            } else if own.unit.kind() == plan.worker
                || own.unit.kind() == plan.lumberjack && is_employed(own.id)
            {
                workers.push(own);
            } else if own.unit.is_on_map() && own.unit.can_move() {
                soldiers.push(own);
            }
        }
        let hostile = world.players[me].enemies().iter().flat_map(|enemy| world.players[enemy].units());
        let foes = hostile.filter(|&id| world.can_see(me, id)).filter_map(|id| Seen::of(world, id));
        let foes = foes.filter(|foe| foe.unit.is_on_map()).collect();
        Self { world, me, now: world.now(), plan, level, buildings, workers, soldiers, foes }
    }

    pub fn state(&self, state: PlayerState) -> i32 {
        self.world.players[self.me].state(state)
    }

    /// Past half an hour, the level's limits loosen, or two like armies would trade blows for ever.
    fn minutes_of_overtime(&self) -> f32 {
        ((self.now - seconds(1800)).seconds() / 60.0).floor()
    }

    pub fn most_food(&self) -> i32 {
        self.level.most_food + 3 * self.minutes_of_overtime() as i32
    }

    pub fn plan_share(&self) -> f32 {
        self.level.plan_share + 0.03 * self.minutes_of_overtime()
    }

    pub fn data(&self, kind: Rawcode) -> &'a UnitType {
        self.world.rules.units.get(kind)
    }

    pub fn sees(&self, point: Point) -> bool {
        self.world.fog_at(self.me, point) == FogState::Visible
    }

    pub fn is_creep(&self, seen: &Seen) -> bool {
        self.world.players.neutrals().contains(seen.unit.owner())
    }

    /// The share of its life that is left.
    pub fn health(&self, seen: &Seen) -> f32 {
        seen.unit.life() / self.world.max_life(seen.unit).max(1.0)
    }

    pub fn halls(&self) -> impl Iterator<Item = &Seen<'a>> {
        self.buildings.iter().filter(|building| building.is_a(Classes::TOWN_HALL))
    }

    pub fn heroes(&self) -> impl Iterator<Item = &Seen<'a>> {
        self.soldiers.iter().filter(|soldier| soldier.is_hero())
    }

    pub fn foes_near(&self, point: Point, radius: f32) -> impl Iterator<Item = &Seen<'a>> + Clone {
        self.foes.iter().filter(move |foe| foe.at.is_within(radius, point))
    }

    /// Its own units and its allies', in id order.
    pub fn friends_near(&self, point: Point, radius: f32) -> impl Iterator<Item = Seen<'a>> {
        let players = &self.world.players;
        let side = PlayerSet::ALL.without(players[self.me].enemies()).without(players.neutrals());
        let near = self.world.unit_index.living(point, radius, side).into_iter();
        near.filter(|&id| self.world.can_see(self.me, id)).filter_map(|id| Seen::of(self.world, id))
    }

    /// The order that casts the unit's ability with that code, if `target` suits it now.
    pub fn cast_order(&self, caster: &Seen, code: Rawcode, target: Target) -> Option<OrderId> {
        let ability = caster.unit.abilities().iter().find(|it| self.world.code_of(it.id) == code)?;
        let cast = self.world.cast_of(caster.id, ability.id)?.at(target);
        self.world.check_cast(cast).ok()?;
        Some(self.world.orders_now(cast)?.cast)
    }
}

/// The first of those with the lowest score.
pub fn least<T>(items: impl IntoIterator<Item = T>, score: impl Fn(&T) -> f32) -> Option<T> {
    let scored = items.into_iter().map(|item| (score(&item), item));
    scored.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
}

pub const fn seconds(count: u64) -> Time {
    Time::from_millis(count * 1000)
}

#[derive(Default)]
pub struct Orders(Vec<Command>);

impl Orders {
    pub fn give(&mut self, unit: UnitId, id: OrderId, target: Target) {
        self.push(Command::Order { units: vec![unit], order: Order { id, target }, queue: Queue::Replace });
    }

    pub fn push(&mut self, command: Command) {
        self.0.push(command);
    }

    /// Whether the unit has been given an order in this round of thinking.
    pub fn has_told(&self, unit: UnitId) -> bool {
        self.0.iter().any(|command| matches!(command, Command::Order { units, .. } if units.contains(&unit)))
    }

    /// Leaves a unit alone if it is on its way there already, since each new order costs a path search.
    pub fn send(&mut self, seen: &Seen, id: OrderId, goal: Point) {
        let slack = (seen.at.distance(goal) * 0.25).max(200.0);
        let is_settled = match seen.unit.current_order() {
            Some(Order { id: current, target: Target::Point(point) }) => {
                current == id && point.is_within(slack, goal)
            }
            Some(_) => false,
            None => seen.at.is_within(350.0, goal),
        };
        if !is_settled {
            self.give(seen.id, id, Target::Point(goal));
        }
    }

    pub fn into_commands(self) -> Vec<Command> {
        self.0
    }
}
