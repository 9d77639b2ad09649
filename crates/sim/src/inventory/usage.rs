//! Using an item: which ability it casts, its cooldown group and its charges.

use muster_rules::Rawcode;

use crate::{Aim, Cast, Cx, ItemId, OrderId, Refusal, SpellStage, Target, Time, UnitEvent, UnitId, World};

/// How the item in a slot is used.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ItemUse {
    /// To send with a target of the kind that `aim` names.
    pub order: OrderId,
    pub aim: Aim,
    pub ability: Rawcode,
    pub mana_cost: i32,
    pub cooldown: Time,
    pub cooldown_left: Time,
    /// Why it cannot be used now, whatever the target.
    pub refusal: Option<Refusal>,
}

impl World {
    /// The item's abilities that can be cast, each with how it is aimed.
    fn item_spells(&self, caster: UnitId, id: ItemId) -> Vec<(Cast, Aim)> {
        let Some((unit, item)) = self.units.get(caster).zip(self.items.get(id)) else { return Vec::new() };
        let spell = |&ability: &Rawcode| {
            let aim = Some(self.spell_orders(ability)?.aim).filter(|&aim| aim != Aim::Attack)?;
            let mut cast =
                Cast { caster, owner: unit.owner, ability, level: 1, item: Some(id), target: Target::None };
            cast.level = self.carried(cast).map_or(1, |lent| lent.level);
            Some((cast, aim))
        };
        item.abilities.iter().filter_map(spell).collect()
    }

    /// The first spell of an item decides how it is aimed and whether it may be used.
    fn spell_in_slot(&self, id: UnitId, slot: usize) -> Option<(Cast, Aim)> {
        let item = (*self.units.get(id)?.inventory.get(slot)?)?;
        self.rules.items.get(self.items.get(item)?.kind()).usable.then_some(())?;
        self.item_spells(id, item).first().copied()
    }

    /// `None` if the slot is empty, or its item has nothing to cast.
    pub fn item_use(&self, id: UnitId, slot: usize) -> Option<ItemUse> {
        let (cast, aim) = self.spell_in_slot(id, slot)?;
        let (row, check) =
            (self.row(cast), if aim == Aim::Nothing { Self::check_cast } else { Self::check_ready });
        Some(ItemUse {
            order: OrderId::use_slot(slot),
            aim,
            ability: cast.ability,
            mana_cost: row.mana_cost,
            cooldown: Time::from_seconds(row.cooldown),
            cooldown_left: self.cooldown_left(cast),
            refusal: check(self, cast).err(),
        })
    }

    /// The cast that using the slot would be. An item that takes no target ignores the one given.
    pub fn check_item_use(&self, id: UnitId, slot: usize, target: Target) -> Result<Cast, Refusal> {
        let (cast, aim) = self.spell_in_slot(id, slot).ok_or(Refusal::Unavailable)?;
        let cast = if aim == Aim::Nothing { cast } else { cast.at(target) };
        self.check_cast(cast).map(|()| cast)
    }

    /// Items of one group share a cooldown, which stays with the unit. `None` if the item ignores cooldowns.
    fn cooldown_group(&self, cast: Cast) -> Option<Rawcode> {
        let data = self.items.get(cast.item?).map(|item| self.rules.items.get(item.kind()));
        match data {
            Some(data) if data.ignores_cooldown => None,
            _ => Some(data.and_then(|data| data.cooldown_group).unwrap_or(cast.ability)),
        }
    }

    pub(crate) fn item_cooldown_left(&self, cast: Cast) -> Option<Time> {
        let (group, unit) = (self.cooldown_group(cast)?, self.units.get(cast.caster)?);
        unit.item_cooldowns.iter().find(|(id, _)| *id == group).map(|&(_, ready_at)| ready_at - self.now)
    }

    pub(crate) fn set_item_cooldown(&mut self, cast: Cast, ready_at: Time) -> Option<()> {
        let group = self.cooldown_group(cast)?;
        let cooldowns = &mut self.units.get_mut(cast.caster)?.item_cooldowns;
        cooldowns.retain(|&(id, until)| id != group && until > self.now);
        cooldowns.push((group, ready_at));
        Some(())
    }
}

impl Cx<'_> {
    /// All of a cast in one moment, beside whatever the unit is doing.
    fn cast_at_once(&mut self, cast: Cast, is_paid: bool) -> Option<()> {
        let behaviour = self.world.behaviour(cast.ability)?;
        // Paid first, so that a trigger which uses the item again meets its cooldown.
        if is_paid {
            self.pay_for(cast);
        }
        for stage in [SpellStage::Channel, SpellStage::Cast, SpellStage::Effect] {
            self.fire_unit(cast.caster, UnitEvent::Spell(stage, cast));
        }
        behaviour.effect(self, cast);
        for stage in [SpellStage::Finish, SpellStage::EndCast] {
            self.fire_unit(cast.caster, UnitEvent::Spell(stage, cast));
        }
        Some(())
    }

    /// For an item whose first spell is instant. Its other instant spells go off too.
    pub(crate) fn use_item_at_once(&mut self, cast: Cast) -> Option<()> {
        let item = cast.item?;
        let spells = self.world.item_spells(cast.caster, item);
        let is_spent = self.world.spend_charge(item);
        self.break_stealth(cast.caster);
        for (spell, _) in spells {
            if self.world.is_instant(spell) {
                self.cast_at_once(spell, spell.ability == cast.ability);
            }
        }
        self.report_use(cast.caster, item, is_spent);
        Some(())
    }

    /// For a cast that has just taken effect.
    pub(crate) fn wear_item(&mut self, cast: Cast) {
        if let Some(item) = cast.item {
            let is_spent = self.world.spend_charge(item);
            self.report_use(cast.caster, item, is_spent);
        }
    }

    fn report_use(&mut self, user: UnitId, id: ItemId, is_spent: bool) {
        if self.world.items.get(id).is_some() {
            self.fire_unit(user, UnitEvent::ItemUsed(id));
        }
        // A trigger may have given it new charges.
        let perishes =
            |item: &crate::Item| item.charges == 0 && self.world.rules.items.get(item.kind()).perishable;
        if is_spent && self.world.items.get(id).is_some_and(perishes) {
            self.remove_item(id);
        }
    }

    /// Casts every spell of a power-up on its taker, for nothing, and removes it.
    fn consume_powerup(&mut self, taker: UnitId, id: ItemId, spells: Vec<(Cast, Aim)>) {
        let feet = self.world.units.get(taker).map(|unit| unit.position).unwrap_or_default();
        for &(cast, aim) in &spells {
            let aimed = match aim {
                Aim::Nothing => cast,
                Aim::Point => cast.at(Target::Point(feet)),
                _ => cast.on(taker),
            };
            self.cast_at_once(aimed, false);
        }
        if !spells.is_empty() {
            self.report_use(taker, id, false);
        }
        self.remove_item(id);
    }

    /// Fires the event for an item that has been stowed, unless a trigger has taken it away since.
    pub(crate) fn report_pickup(&mut self, taker: UnitId, id: ItemId) {
        let Some(item) = self.world.items.get(id).filter(|item| item.carrier() == Some(taker)) else {
            return;
        };
        let is_powerup = self.world.rules.items.get(item.kind()).is_powerup;
        // Maps remove a power-up in this event, to leave no model behind, and still expect its effect.
        let spells = is_powerup.then(|| self.world.item_spells(taker, id));
        self.fire_unit(taker, UnitEvent::ItemPickedUp(id));
        if let Some(spells) = spells {
            self.consume_powerup(taker, id, spells);
        }
    }
}

impl World {
    /// True if that was the last. An item without charges can be used for ever.
    pub(crate) fn spend_charge(&mut self, id: ItemId) -> bool {
        self.items.get_mut(id).filter(|item| item.charges > 0).is_some_and(|item| {
            item.charges -= 1;
            item.charges == 0
        })
    }

    pub(crate) fn is_instant(&self, cast: Cast) -> bool {
        self.behaviour(cast.ability).is_some_and(|behaviour| behaviour.is_instant())
            && self.spell_orders(cast.ability).is_some_and(|orders| orders.aim == Aim::Nothing)
    }
}
