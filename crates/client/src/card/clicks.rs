//! What clicks on the card and in the world come to.

use muster_sim::{Aim, Command, OfferKind, OrderId, Queue, Refusal, Target, World};

use super::{Action, Card, Page};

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
    /// The button does nothing, because the engine lacks its ability.
    pub is_unmodelled: bool,
}

impl Response {
    fn consumed() -> Self {
        Self { consumed: true, ..Self::default() }
    }

    fn click(command: Option<Command>) -> Self {
        Self { command, plays_click: true, ..Self::consumed() }
    }

    fn of(result: Result<Command, Refusal>) -> Self {
        Self { refusal: result.as_ref().err().copied(), command: result.ok(), ..Self::consumed() }
    }
}

impl Card {
    /// Orders in the world go out on the press. Buttons wait for the release.
    pub fn press(&mut self, world: &World, mouse: Mouse, over: Over, queue: Queue) -> Response {
        self.refresh(world);
        let response = match (over, mouse, self.aiming) {
            (Over::Button(_), ..) => Response::consumed(),
            (Over::World(_), Mouse::Left, None) => Response::default(),
            (Over::World(target), Mouse::Left, Some(action)) => {
                let result = self.command_for(world, action, target, queue);
                if result.is_ok() && (queue == Queue::Replace || matches!(action, Action::CarryItem(_))) {
                    (self.aiming, self.page) = (None, Page::Main);
                }
                self.is_queueing |= result.is_ok();
                Response::of(result)
            }
            (Over::World(_), Mouse::Right, Some(_)) => {
                self.aiming = None;
                Response::consumed()
            }
            (Over::World(target), Mouse::Right, None) => {
                Response { command: self.smart_order(world, target, queue), ..Response::consumed() }
            }
        };
        self.pressed[mouse as usize] = response.consumed.then_some(over);
        response
    }

    /// A release belongs to whoever took its press, wherever the pointer has gone since.
    pub fn release(&mut self, world: &World, mouse: Mouse, over: Over, queue: Queue) -> Response {
        let Some(pressed) = self.pressed[mouse as usize].take() else { return Response::default() };
        match (over, mouse) {
            _ if pressed != over => Response::consumed(),
            (Over::Button(action), Mouse::Left) => self.activate(world, action, queue),
            (Over::Button(Action::Ability(ability)), Mouse::Right) => self
                .toggle(world, ability)
                .map_or_else(Response::consumed, |command| Response::click(Some(command))),
            (Over::Button(Action::UseItem(slot)), Mouse::Right) if self.held(world, slot).is_some() => {
                (self.aiming, self.is_queueing) = (Some(Action::CarryItem(slot)), false);
                Response::click(None)
            }
            _ => Response::consumed(),
        }
    }

    /// Whether a mouse button is down on it.
    pub fn is_pressed(&self, action: Action) -> bool {
        self.pressed.contains(&Some(Over::Button(action)))
    }

    /// The action of a key. It works while aiming too, so that one order can follow another without a cancel.
    pub fn action_of(&self, world: &World, hotkey: char) -> Option<Action> {
        self.page_buttons(world)
            .into_iter()
            .find(|button| button.hotkey == Some(hotkey))
            .map(|button| button.action)
    }

    /// A left click on a button, or its hotkey: acts at once, or starts aiming.
    pub fn activate(&mut self, world: &World, action: Action, queue: Queue) -> Response {
        self.refresh(world);
        let button = match (action, self.aiming) {
            (Action::Cancel, _) => return self.cancel(world),
            (Action::UseItem(to), Some(Action::CarryItem(from))) => {
                self.aiming = None;
                return Response::click(self.move_item(world, from, to));
            }
            (Action::UseItem(slot), _) => self.item_button(world, slot),
            _ => self.page_buttons(world).into_iter().find(|button| button.action == action),
        };
        let Some(button) = button else { return Response::consumed() };
        if button.is_passive {
            return Response { is_unmodelled: button.is_unmodelled, ..Response::consumed() };
        }
        if let Some(refusal) = button.refusal {
            return Response::of(Err(refusal));
        }
        (self.aiming, self.is_queueing) = (self.needs_target(world, action).then_some(action), false);
        if let Action::Open(page) = action {
            self.page = page;
        } else if self.aiming.is_none() {
            let command = self.command_for(world, action, Target::None, queue);
            // The page of skills stays open while points are left.
            let hero = self.leader(world).and_then(|id| world.units.get(id)?.hero());
            if hero.is_none_or(|hero| hero.skill_points <= 1) {
                self.page = Page::Main;
            }
            return Response { plays_click: true, ..Response::of(command) };
        }
        Response::click(None)
    }

    fn needs_target(&self, world: &World, action: Action) -> bool {
        let aim = match action {
            Action::Order(order) => return ![OrderId::STOP, OrderId::HOLD_POSITION].contains(&order),
            Action::Offer { kind, .. } => return matches!(kind, OfferKind::Build | OfferKind::SellSpell),
            Action::Ability(ability) => self.orders_of(world, ability).map(|orders| orders.aim),
            Action::UseItem(slot) => self.leader(world).and_then(|id| Some(world.item_use(id, slot)?.aim)),
            Action::Open(_) | Action::Cancel | Action::CarryItem(_) => None,
        };
        aim.is_some_and(|aim| aim != Aim::Nothing)
    }

    /// Not consumed if there is nothing to cancel.
    fn cancel(&mut self, world: &World) -> Response {
        if self.aiming.take().is_some() || std::mem::replace(&mut self.page, Page::Main) != Page::Main {
            return Response::click(None);
        }
        let is_busy =
            |&id: &_| world.is_producing(id) || world.units.get(id).is_some_and(|unit| unit.is_unfinished());
        self.subgroup(world).next().filter(is_busy).map_or_else(Response::default, |unit| {
            Response::click(Some(Command::Cancel {
                unit,
                entry: world.production_queue(unit).len().saturating_sub(1),
            }))
        })
    }
}
