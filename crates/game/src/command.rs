//! Looking at units and giving commands, in types that stay the same when the simulation's change.

use muster_rules::{Rawcode, Rules};
use muster_sim::{Input, Order, OrderId, Point, Queue, Widget};

use crate::{Error, Game};

/// Names one unit of one game, and nothing once that unit is gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct UnitId(muster_sim::UnitId);

/// A living unit at one moment.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Unit {
    pub id: UnitId,
    /// Its type, such as `hfoo`.
    pub kind: String,
    /// Counted from 0.
    pub owner: u8,
    pub x: f32,
    pub y: f32,
    pub life: f32,
    pub mana: f32,
}

/// What a player can do.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Command {
    /// Replaces the units' orders. `order` is an order string, such as `move` or `attack`, or the id of what
    /// to train, research, build, buy or learn, such as `hfoo`.
    Order {
        units: Vec<UnitId>,
        order: String,
        target: Target,
    },
    /// Adds an order after those that the units have.
    Queue {
        units: Vec<UnitId>,
        order: String,
        target: Target,
    },
    /// Replaces the selection.
    Select(Vec<UnitId>),
    Chat(String),
    Escape,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Target {
    None,
    Point { x: f32, y: f32 },
    Unit(UnitId),
}

impl Game {
    /// Every living unit, whoever can see it.
    pub fn units(&self) -> impl Iterator<Item = Unit> {
        self.state.world.units.iter().filter(|(_, unit)| unit.is_alive()).map(|(id, unit)| Unit {
            id: UnitId(id),
            kind: unit.kind().to_string(),
            owner: unit.owner().number(),
            x: unit.position().x,
            y: unit.position().y,
            life: unit.life(),
            mana: unit.mana(),
        })
    }

    /// Acts at once for a player, counted from 0. As in the game, units ignore orders that they cannot
    /// carry out or that come from a player who does not control them.
    pub fn command(&mut self, player: u8, command: Command) -> Result<(), Error> {
        let refused = |cause| Error::input("command", cause);
        let id = self.state.world.players.get(player.into());
        let id = id.ok_or_else(|| refused(format!("there is no player {player}")))?;
        let command = translate(command, &self.state.world.rules).map_err(refused)?;
        self.act(id, command)
    }
}

fn translate(command: Command, rules: &Rules) -> Result<muster_sim::Command, String> {
    let ids = |units: Vec<UnitId>| units.into_iter().map(|unit| unit.0).collect();
    let give = |units, name: String, target, queue| {
        Ok(muster_sim::Command::Order { units: ids(units), order: order(&name, target, rules)?, queue })
    };
    match command {
        Command::Order { units, order, target } => give(units, order, target, Queue::Replace),
        Command::Queue { units, order, target } => give(units, order, target, Queue::Append),
        Command::Select(units) => Ok(muster_sim::Command::Select(ids(units))),
        Command::Chat(text) => Ok(muster_sim::Command::Input(Input::Chat(text))),
        Command::Escape => Ok(muster_sim::Command::Input(Input::Escape)),
    }
}

fn order(name: &str, target: Target, rules: &Rules) -> Result<Order, String> {
    let product =
        || Rawcode::parse(name).filter(|&id| rules.object_name(id).is_some()).map(|id| OrderId(id.0));
    let id = OrderId::named(name.as_bytes())
        .or_else(product)
        .ok_or_else(|| format!("there is no order `{name}`"))?;
    let target = match target {
        Target::None => muster_sim::Target::None,
        Target::Point { x, y } if x.is_finite() && y.is_finite() => {
            muster_sim::Target::Point(Point::new(x, y))
        }
        Target::Point { x, y } => return Err(format!("({x}, {y}) is not a point")),
        Target::Unit(unit) => muster_sim::Target::Widget(Widget::Unit(unit.0)),
    };
    Ok(Order { id, target })
}
