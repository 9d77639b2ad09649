//! The Reveal that a laboratory sells: its customer sees an area anywhere on the map.

use muster_rules::Rawcode;

use super::{Offer, Price};
use crate::magic::Number;
use crate::{Cast, Cx, PlayerId, Target, Time, UnitId, World};

const CODE: Rawcode = Rawcode::new(b"Andt");
const GOLD: Number = Number('A');
const LUMBER: Number = Number('B');
/// Bit 0 is for invisible units.
const DETECTED_KINDS: Number = Number('C');

impl World {
    pub(super) fn reveal_on_sale(&self, shop: UnitId) -> Option<Cast> {
        self.cast_with_code(shop, CODE)
    }

    pub(super) fn appraise_reveal(&self, shop: UnitId, payer: PlayerId, offer: &mut Offer) -> Option<()> {
        let spell = Cast { owner: payer, ..self.reveal_on_sale(shop)? };
        let [gold, lumber] = [GOLD, LUMBER].map(|column| self.row(spell).number(column) as i32);
        offer.price = Price { gold, lumber, ..Price::default() };
        offer.require(self.check_ready(spell));
        Some(())
    }
}

impl Cx<'_> {
    pub(super) fn deliver_reveal(&mut self, shop: UnitId, payer: PlayerId, target: Target) -> Option<()> {
        let spell = Cast { owner: payer, target, ..self.world.reveal_on_sale(shop)? };
        let (row, centre) = (self.world.row(spell), self.world.on_map(self.world.spot_of(spell)?));
        let span = Time::from_seconds(row.duration);
        self.pay_for(spell);
        self.world.reveal(spell, centre, row.area, span);
        if row.number(DETECTED_KINDS) as u32 & 1 != 0 {
            self.world.scan(payer, centre, row.area, span);
        }
        Some(())
    }
}
