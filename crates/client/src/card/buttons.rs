//! What the command card shows for the selection.

use muster_rules::{Delivery, Rawcode};
use muster_sim::{OrderId, Refusal, Time, Unit, UnitId, World};

use super::Card;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// A basic order, which goes to the whole selection.
    Order(OrderId),
    /// By the id that the units carry. It goes to the focused subgroup.
    Ability(Rawcode),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub action: Action,
    pub name: String,
    pub hotkey: Option<char>,
    pub mana_cost: i32,
    /// The shortest among the subgroup.
    pub cooldown_left: Time,
    /// Why a left click would do nothing.
    pub refusal: Option<Refusal>,
    pub is_passive: bool,
    /// The subgroup's first unit is carrying this out.
    pub is_engaged: bool,
    /// The second command, on the right mouse button: whether autocast glows. `None` if there is none.
    pub autocast: Option<bool>,
}

type Applies = fn(&Unit) -> bool;

const BASIC_ORDERS: [(OrderId, &str, char, Applies); 6] = [
    (OrderId::MOVE, "Move", 'M', Unit::can_move),
    (OrderId::STOP, "Stop", 'S', |unit| unit.can_move() || unit.is_armed()),
    (OrderId::HOLD_POSITION, "Hold Position", 'H', Unit::can_move),
    (OrderId::ATTACK, "Attack", 'A', Unit::is_armed),
    (OrderId::PATROL, "Patrol", 'P', Unit::can_move),
    (OrderId::ATTACK_GROUND, "Attack Ground", 'G', has_artillery),
];

fn has_artillery(unit: &Unit) -> bool {
    let mut weapons = unit.stats().weapons.iter();
    weapons.any(|weapon| {
        weapon.enabled && matches!(weapon.delivery, Delivery::Artillery | Delivery::ArtilleryLine)
    })
}

impl Card {
    /// Those of the focused subgroup's first unit; none if the player controls nothing in it.
    pub fn buttons(&self, world: &World) -> Vec<Button> {
        let Some(leader) = self.subgroup(world).next().and_then(|id| world.units.get(id)) else {
            return Vec::new();
        };
        let current = leader.current_order().map_or(OrderId::STOP, |order| order.id);
        let basic =
            BASIC_ORDERS.iter().filter(|(.., applies)| applies(leader)).map(|&(order, name, hotkey, _)| {
                Button {
                    action: Action::Order(order),
                    name: name.into(),
                    hotkey: Some(hotkey),
                    mana_cost: 0,
                    cooldown_left: Time::ZERO,
                    refusal: None,
                    is_passive: false,
                    is_engaged: order == current,
                    autocast: None,
                }
            });
        let unavailable = &world.players[leader.owner()].unavailable_abilities;
        let shown =
            leader.abilities().iter().filter(|it| it.times_hidden <= 0 && !unavailable.contains(&it.id));
        basic.chain(shown.filter_map(|ability| self.ability_button(world, ability.id, current))).collect()
    }

    /// The members of the focused subgroup that carry this very id.
    pub(super) fn carriers(&self, world: &World, ability: Rawcode) -> Vec<UnitId> {
        self.subgroup(world).filter(|&id| world.cast_of(id, ability).is_some()).collect()
    }

    fn ability_button(&self, world: &World, ability: Rawcode, current: OrderId) -> Option<Button> {
        let (kind, orders) = (world.rules.abilities.get(ability), world.spell_orders(ability));
        if !world.has_button(ability) {
            return None;
        }
        let casts: Vec<_> =
            self.carriers(world, ability).into_iter().filter_map(|id| world.cast_of(id, ability)).collect();
        let first = *casts.first()?;
        let is_on = |id| world.units.get(id).is_some_and(|unit| unit.autocast() == Some(ability));
        Some(Button {
            action: Action::Ability(ability),
            name: kind.name.clone(),
            hotkey: kind.hotkey,
            mana_cost: kind.level(first.level).mana_cost,
            cooldown_left: casts.iter().map(|&cast| world.cooldown_left(cast)).min()?,
            refusal: world
                .check_ready(first)
                .err()
                .filter(|_| casts.iter().all(|&cast| world.check_ready(cast).is_err())),
            is_passive: orders.is_none(),
            is_engaged: orders.is_some_and(|orders| orders.cast == current),
            autocast: orders
                .and_then(|orders| orders.autocast)
                .map(|_| casts.iter().all(|cast| is_on(cast.caster))),
        })
    }
}
