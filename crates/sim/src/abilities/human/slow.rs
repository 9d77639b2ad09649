//! Slow: one enemy moves and attacks more slowly.

use crate::abilities::prelude::*;

const MOVE_SPEED_LOST: Number = Number('A');
const ATTACK_SPEED_LOST: Number = Number('B');
const ALWAYS_AUTOCAST: Number = Number('C');

pub(crate) struct Slow;

impl Behaviour for Slow {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::autocast(852075, Aim::Widget)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let row = cx.world.row(cast);
        let (move_speed, attack_speed) = (-row.number(MOVE_SPEED_LOST), -row.number(ATTACK_SPEED_LOST));
        let bonus = Bonus { move_speed, attack_speed, ..Bonus::default() };
        cx.bestow(cast, row.buff(0, b"Bslo"), Nature::BAD | Nature::MAGIC, bonus);
    }

    /// The nearest enemy that is attacking a friend.
    fn autocast_rank(&self, world: &World, cast: Cast, gap: f32) -> Option<f32> {
        let (enemy, row) = (world.enemy_of(cast)?, world.row(cast));
        let harms_friend =
            world.victim_of(enemy).is_some_and(|victim| world.friend_of(cast.on(victim)).is_some());
        ((harms_friend || row.flag(ALWAYS_AUTOCAST)) && enemy.buff(row.buff(0, b"Bslo")).is_none())
            .then_some(gap)
    }
}
