//! Prices: checking, paying and refunding them.

use muster_rules::UnitType;
use serde::{Deserialize, Serialize};

use crate::{Cx, PlayerId, PlayerState, Refusal, World};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Price {
    pub gold: i32,
    pub lumber: i32,
    /// There must be room for it; the unit itself then uses it.
    pub food: i32,
    /// A hero token stands in for a hero's gold and lumber.
    pub hero_tokens: i32,
}

impl Price {
    pub(crate) fn of_unit(data: &UnitType) -> Self {
        Self { gold: data.gold_cost, lumber: data.lumber_cost, food: data.food_used, hero_tokens: 0 }
    }
}

impl World {
    /// For a unit that is trained or hired.
    pub(super) fn price_of_recruit(&self, payer: PlayerId, data: &UnitType) -> Price {
        if data.hero.is_some() && self.players[payer].state(PlayerState::HeroTokens) > 0 {
            Price { food: data.food_used, hero_tokens: 1, ..Price::default() }
        } else {
            Price::of_unit(data)
        }
    }

    pub(super) fn has_food_for(&self, payer: PlayerId, food: i32) -> bool {
        let has = |state| self.players[payer].state(state);
        let room = has(PlayerState::FoodCap).min(has(PlayerState::FoodCeiling));
        food <= 0 || has(PlayerState::FoodUsed).saturating_add(food) <= room
    }

    pub(crate) fn check_price(&self, payer: PlayerId, price: Price) -> Result<(), Refusal> {
        Refusal::NoGold.unless(self.players[payer].state(PlayerState::Gold) >= price.gold)?;
        Refusal::NoLumber.unless(self.players[payer].state(PlayerState::Lumber) >= price.lumber)?;
        Refusal::NoFood.unless(self.has_food_for(payer, price.food))
    }
}

impl Cx<'_> {
    pub(crate) fn pay(&mut self, payer: PlayerId, price: Price) {
        self.adjust_player_state(payer, PlayerState::HeroTokens, -price.hero_tokens);
        self.adjust_player_state(payer, PlayerState::Gold, price.gold.saturating_neg());
        self.adjust_player_state(payer, PlayerState::Lumber, price.lumber.saturating_neg());
    }

    /// Rounds down.
    pub(crate) fn refund(&mut self, payee: PlayerId, price: Price, share: f32) {
        // The margin keeps 0.7 x 100 from rounding down to 69.
        let part = |whole: i32| (f64::from(whole) * f64::from(share) + 0.001) as i32;
        self.adjust_player_state(payee, PlayerState::HeroTokens, price.hero_tokens);
        self.adjust_player_state(payee, PlayerState::Gold, part(price.gold));
        self.adjust_player_state(payee, PlayerState::Lumber, part(price.lumber));
    }
}
