//! Who may use a shop, and through which unit. It is worked out when asked, so an idle shop costs nothing.

use muster_rules::Rawcode;

use crate::magic::{Number, Row};
use crate::{PlayerId, PlayerSet, Unit, UnitFlags, UnitId, World};

const OPEN_TO_ALL: Rawcode = Rawcode::new(b"Aneu");
const OPEN_TO_ALLIES: Rawcode = Rawcode::new(b"Aall");

const RADIUS: Number = Number('A');
const INTERACTION: Number = Number('B');
const HAS_BUTTON: Number = Number('C');
const MARKS_PATRON: Number = Number('D');
/// Bits of the interaction type. The others ask for an inventory.
const ANY_NON_BUILDING: i32 = 1 << 1;
const ANY_UNIT: i32 = 1 << 2 | 1 << 4;

impl World {
    /// The row of the ability by which a shop picks its patron.
    fn counter_of(&self, shop: UnitId) -> Option<Row> {
        let is_counter = |id| [OPEN_TO_ALL, OPEN_TO_ALLIES].contains(&self.code_of(id));
        let ability = self.units.get(shop)?.abilities.iter().find(|ability| is_counter(ability.id))?;
        Some(self.row(self.cast_of(shop, ability.id)?))
    }

    /// Whether the shop sells only to a player who has a unit beside it.
    pub(super) fn wants_patron(&self, shop: UnitId) -> bool {
        self.counter_of(shop).is_some()
    }

    pub(super) fn is_open_to(&self, shop: &Unit, player: PlayerId) -> bool {
        let has = |code| self.has_ability_code(shop, code);
        self.players.controls(player, shop.owner)
            || !self.players.is_enemy(shop.owner, player) && (has(OPEN_TO_ALL) || has(OPEN_TO_ALLIES))
    }

    /// The units of `player` that could buy at the shop now, in id order.
    fn customers(&self, shop: UnitId, player: PlayerId) -> Vec<(UnitId, &Unit)> {
        let open = self.units.get(shop).filter(|unit| unit.is_alive() && self.is_open_to(unit, player));
        let Some((building, row)) = open.zip(self.counter_of(shop)) else { return Vec::new() };
        let interaction = row.number(INTERACTION) as i32;
        let suits = |unit: &Unit| {
            interaction & ANY_UNIT != 0
                || interaction & ANY_NON_BUILDING != 0 && !unit.is(UnitFlags::STRUCTURE)
                || self.inventory_size(unit) > 0
        };
        let near = self.unit_index.living(building.position, row.number(RADIUS), PlayerSet::only(player));
        let near = near.into_iter().filter_map(|id| Some((id, self.units.get(id)?)));
        near.filter(|(_, unit)| !unit.is_illusion() && suits(unit)).collect()
    }

    /// The unit that the player has chosen, while it is in range. Otherwise the nearest, heroes first.
    pub fn patron(&self, shop: UnitId, player: PlayerId) -> Option<UnitId> {
        let centre = self.units.get(shop)?.position;
        let chosen = self.economy.patrons.get(&shop).and_then(|chosen| chosen.get(&player));
        let rank = |(id, unit): &(UnitId, &Unit)| {
            // Distances are not negative, so their bits sort as they do.
            (Some(id) != chosen, *id == shop, unit.hero.is_none(), unit.position.distance(centre).to_bits())
        };
        self.customers(shop, player).into_iter().min_by_key(rank).map(|(id, _)| id)
    }

    /// Whether the shop's card has a button with which the player chooses who buys.
    pub fn offers_choice_of_patron(&self, shop: UnitId, player: PlayerId) -> bool {
        self.counter_of(shop).is_some_and(|row| row.flag(HAS_BUTTON))
            && self.units.get(shop).is_some_and(|unit| self.is_open_to(unit, player))
    }

    /// The patron, if the shop points it out.
    pub fn marked_patron(&self, shop: UnitId, player: PlayerId) -> Option<UnitId> {
        self.counter_of(shop).filter(|row| row.flag(MARKS_PATRON)).and_then(|_| self.patron(shop, player))
    }

    pub(super) fn choose_patron(&mut self, shop: UnitId, player: PlayerId, patron: UnitId) -> bool {
        let is_able = self.customers(shop, player).iter().any(|&(id, _)| id == patron);
        if is_able {
            self.economy.patrons.entry(shop).or_default().insert(player, patron);
        }
        is_able
    }
}
