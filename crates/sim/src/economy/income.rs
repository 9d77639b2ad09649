//! What workers carry, the room in mines, and what reaches a player's purse.

use serde::{Deserialize, Serialize};

use crate::{Cx, Order, OrderId, PlayerId, PlayerState, Queue, Target, Time, UnitId, Widget, World};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Load {
    /// Gold or lumber.
    pub resource: PlayerState,
    pub amount: f32,
    /// The mine or tree that the worker goes back to.
    pub source: Widget,
}

impl World {
    /// What a worker is carrying.
    pub fn load_of(&self, worker: UnitId) -> Option<Load> {
        self.economy.loads.get(&worker).copied()
    }

    pub(crate) fn set_load(&mut self, worker: UnitId, load: Option<Load>) {
        self.economy.workplaces.extend(load.map(|load| (worker, load.source)));
        match load {
            Some(load) => self.economy.loads.insert(worker, load),
            None => self.economy.loads.remove(&worker),
        };
    }

    /// Takes one of the mine's places for `span`, or else says when one comes free.
    pub(crate) fn book_shift(&mut self, mine: UnitId, places: usize, span: Time) -> Result<(), Time> {
        let shifts = self.economy.shifts.entry(mine).or_default();
        shifts.retain(|&end| end > self.now);
        match shifts.iter().min() {
            Some(&first) if shifts.len() >= places => return Err(first),
            _ => shifts.push(self.now + span),
        }
        Ok(())
    }

    /// The share of gathered gold that upkeep takes.
    pub fn upkeep(&self, player: PlayerId) -> f32 {
        let (constants, food) = (&self.rules.constants, self.players[player].state(PlayerState::FoodUsed));
        let level = constants.upkeep_food.iter().take_while(|&&most| food as f32 > most).count();
        let taxes = &constants.upkeep_gold_tax;
        taxes.get(level).or(taxes.last()).map_or(0.0, |tax| tax.clamp(0.0, 1.0))
    }
}

impl Cx<'_> {
    /// Sends a worker back to its last mine or tree, by way of a depot if it has a load.
    pub(crate) fn resume_work(&mut self, worker: UnitId) -> Option<bool> {
        let target = Target::Widget(*self.world.economy.workplaces.get(&worker)?);
        let orders = [Order::immediate(OrderId::RETURN_RESOURCES), Order { id: OrderId::HARVEST, target }];
        Some(orders.into_iter().any(|order| self.issue(worker, order, Queue::Replace)))
    }

    /// Credits gathered gold or lumber, less upkeep and the taxes that other players levy.
    pub(crate) fn earn(&mut self, player: PlayerId, resource: PlayerState, amount: f32) {
        let (upkeep, tally) = match resource {
            PlayerState::Gold => (self.world.upkeep(player), PlayerState::GoldGathered),
            _ => (0.0, PlayerState::LumberGathered),
        };
        let earned = libm::roundf(amount * (1.0 - upkeep)).max(0.0) as i32;
        let mut kept = earned;
        for ((collector, taxed), percent) in self.world.players[player].taxes.clone() {
            if taxed == resource {
                let tax = ((i64::from(earned) * i64::from(percent.clamp(0, 100)) / 100) as i32).min(kept);
                kept -= tax;
                self.adjust_player_state(collector, resource, tax);
            }
        }
        self.adjust_player_state(player, tally, earned);
        self.adjust_player_state(player, resource, kept);
    }
}
