//! Taunt.

use crate::abilities::prelude::*;
use crate::{Order, OrderId, Queue};

const MOST_ENEMIES: Number = Number('A');
const MOST_FRIENDS: Number = Number('B');
const MOST_UNITS: Number = Number('C');

/// The nearest units that can attack the caster are ordered to.
pub(super) struct Taunt;

impl Behaviour for Taunt {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852520, Aim::Nothing)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let (world, row, Some(centre)) = (&*cx.world, cx.world.row(cast), cx.world.spot_of(cast)) else {
            return;
        };
        let target = Target::Widget(Widget::Unit(cast.caster));
        let mut near: Vec<_> = world.affected_units(cast, centre, row.area);
        near.retain(|&id| world.weapon_against(id, target).is_some());
        near.sort_by_key(|&id| world.units.get(id).map(|it| it.position().distance(centre).to_bits()));
        let (enemies, friends): (Vec<_>, Vec<_>) =
            near.into_iter().partition(|&id| world.enemy_of(cast.on(id)).is_some());
        let limit = |column| if row.flag(column) { row.number(column) as usize } else { usize::MAX };
        let chosen = enemies
            .into_iter()
            .take(limit(MOST_ENEMIES))
            .chain(friends.into_iter().take(limit(MOST_FRIENDS)));
        for id in chosen.take(limit(MOST_UNITS)) {
            cx.issue(id, Order { id: OrderId::ATTACK, target }, Queue::Replace);
        }
    }
}
