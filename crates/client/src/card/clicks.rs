//! What clicks on the card and in the world come to.

use muster_rules::Rawcode;
use muster_sim::{Aim, Command, Order, OrderId, Queue, Refusal, Target, World};

use super::{Action, Card};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mouse {
    Left,
    Right,
}

/// What the pointer is over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Over {
    Button(Action),
    World(Target),
}

/// What the client must do about a press or a release.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Response {
    /// If not, the client may use it to select units.
    pub consumed: bool,
    pub command: Option<Command>,
    pub plays_click: bool,
    pub refusal: Option<Refusal>,
}

impl Response {
    fn consumed() -> Self {
        Self { consumed: true, ..Self::default() }
    }

    fn of(result: Result<Command, Refusal>) -> Self {
        Self { refusal: result.as_ref().err().copied(), command: result.ok(), ..Self::consumed() }
    }
}

impl Card {
    /// Orders in the world go out on the press. Buttons wait for the release.
    pub fn press(&mut self, world: &World, mouse: Mouse, over: Over, queue: Queue) -> Response {
        let response = match (over, mouse, self.aiming) {
            (Over::Button(_), ..) => Response::consumed(),
            (Over::World(_), Mouse::Left, None) => Response::default(),
            (Over::World(target), Mouse::Left, Some(action)) => {
                let result = self.command_for(world, action, target, queue);
                self.aiming = self.aiming.filter(|_| result.is_err() || queue == Queue::Append);
                Response::of(result)
            }
            (Over::World(_), Mouse::Right, Some(_)) => {
                self.aiming = None;
                Response::consumed()
            }
            (Over::World(target), Mouse::Right, None) => {
                Response::of(self.command_for(world, Action::Order(OrderId::SMART), target, queue))
            }
        };
        self.pressed[mouse as usize] = response.consumed.then_some(over);
        response
    }

    /// A release belongs to whoever took its press, wherever the pointer has gone since.
    pub fn release(&mut self, world: &World, mouse: Mouse, over: Over, queue: Queue) -> Response {
        match (self.pressed[mouse as usize].take(), mouse) {
            (None, _) => Response::default(),
            (Some(pressed @ Over::Button(action)), Mouse::Left) if pressed == over => {
                self.activate(world, action, queue)
            }
            (Some(pressed @ Over::Button(Action::Ability(ability))), Mouse::Right) if pressed == over => {
                let command = self.toggle(world, ability);
                Response { plays_click: command.is_some(), command, ..Response::consumed() }
            }
            (Some(_), _) => Response::consumed(),
        }
    }

    /// A left click on a button, or its hotkey: acts at once, or starts aiming.
    pub fn activate(&mut self, world: &World, action: Action, queue: Queue) -> Response {
        let Some(button) = self.buttons(world).into_iter().find(|it| it.action == action && !it.is_passive)
        else {
            return Response::consumed();
        };
        if let Some(refusal) = button.refusal {
            return Response::of(Err(refusal));
        }
        let is_immediate = match action {
            Action::Order(order) => [OrderId::STOP, OrderId::HOLD_POSITION].contains(&order),
            Action::Ability(ability) => {
                world.spell_orders(ability).is_some_and(|orders| orders.aim == Aim::Nothing)
            }
        };
        self.aiming = (!is_immediate).then_some(action);
        let response = if is_immediate {
            Response::of(self.command_for(world, action, Target::None, queue))
        } else {
            Response::consumed()
        };
        Response { plays_click: true, ..response }
    }

    /// Sets every carrier to the opposite of the glow, so a mixed subgroup becomes all on.
    fn toggle(&self, world: &World, ability: Rawcode) -> Option<Command> {
        let glows = self
            .buttons(world)
            .into_iter()
            .find(|button| button.action == Action::Ability(ability))?
            .autocast?;
        Some(Command::Autocast { units: self.carriers(world, ability), ability, on: !glows })
    }

    fn command_for(
        &self,
        world: &World,
        action: Action,
        target: Target,
        queue: Queue,
    ) -> Result<Command, Refusal> {
        let ability = match action {
            Action::Order(id) => {
                return Ok(Command::Order {
                    units: self.controlled(world).collect(),
                    order: Order { id, target },
                    queue,
                });
            }
            Action::Ability(ability) => ability,
        };
        let orders = world.spell_orders(ability).ok_or(Refusal::Unavailable)?;
        let target = match target {
            Target::Widget(widget) if orders.aim == Aim::Point => {
                Target::Point(world.outline(widget).ok_or(Refusal::WrongTarget)?.centre)
            }
            target => target,
        };
        let verdict =
            |&id: &_| world.check_cast(world.cast_of(id, ability).ok_or(Refusal::Unavailable)?.at(target));
        let carriers = self.carriers(world, ability);
        let mut units: Vec<_> = carriers.iter().copied().filter(|id| verdict(id).is_ok()).collect();
        if units.is_empty() {
            return Err(carriers.first().and_then(|id| verdict(id).err()).unwrap_or(Refusal::Unavailable));
        }
        // Several casters would waste their mana on one target; work that is free is shared.
        let level = world.cast_of(units[0], ability).map_or(1, |cast| cast.level);
        if orders.aim != Aim::Nothing && world.rules.abilities.get(ability).level(level).mana_cost > 0 {
            units.truncate(1);
        }
        Ok(Command::Order { units, order: Order { id: orders.cast, target }, queue })
    }
}
