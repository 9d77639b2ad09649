//! The terms on which altars and taverns bring heroes back.

use muster_rules::Rawcode;

use super::{Offer, Price};
use crate::{Cx, OrderId, Phase, PlayerId, Point, Refusal, Time, Unit, UnitId, World};

const AWAKEN: Rawcode = Rawcode::new(b"Aawa");

impl World {
    pub(super) fn awakens_heroes(&self, unit: &Unit) -> bool {
        self.has_ability_code(unit, AWAKEN)
    }

    /// With their types.
    pub(super) fn revivable_heroes(&self, player: PlayerId) -> impl Iterator<Item = (UnitId, Rawcode)> {
        let heroes = self.players[player].heroes.iter().filter_map(|&id| Some((id, self.units.get(id)?)));
        heroes.filter(|(_, hero)| hero.phase == Phase::Revivable).map(|(id, hero)| (id, hero.kind))
    }

    pub(super) fn appraise_revival(&self, payer: PlayerId, offer: &mut Offer) -> Option<()> {
        let (heroes, data) = (&self.rules.constants.heroes, self.rules.units.get(offer.id));
        let is_at_altar = offer.order.id == OrderId::REVIVE;
        let terms = if is_at_altar { &heroes.altar } else { &heroes.tavern };
        let level = self.units.get(offer.hero()?)?.level();
        let [gold, lumber] = terms.prices([data.gold_cost, data.lumber_cost], level);
        (offer.level, offer.price) = (level, Price { gold, lumber, food: data.food_used, hero_tokens: 0 });
        if is_at_altar {
            let factor = (level as f32 * heroes.revive_time_factor).min(heroes.revive_max_time_factor);
            let seconds = (data.build_time * factor).min(heroes.revive_max_time);
            offer.time = Time::from_seconds(seconds * self.players[payer].revival_handicap);
        }
        let is_under_way = self.jobs_of(payer).any(|job| job.hero == offer.hero());
        offer.require(Refusal::UnderWay.unless(!is_under_way));
        Some(())
    }
}

impl Cx<'_> {
    pub(super) fn awaken(&mut self, hero: UnitId, near: Point) {
        let heroes = &self.world.rules.constants.heroes;
        let shares = (heroes.awaken_life_factor, heroes.awaken_mana_factor);
        self.revive_with(hero, near, shares, heroes.awaken_with_starting_mana);
    }
}
