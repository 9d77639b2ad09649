//! Poisons: harm over time that may slow, and that kills only if its row says so.

use crate::Damage;
use crate::abilities::prelude::*;
use crate::combat::Swing;

/// Bits of the stacking column.
const DAMAGE_STACKS: u32 = 1;
const MOVE_SLOW_STACKS: u32 = 1 << 1;
const ATTACK_SLOW_STACKS: u32 = 1 << 2;
const KILLS: u32 = 1 << 3;

/// Which column holds what.
pub(super) struct Poison {
    per_second: Number,
    move_slow: Number,
    attack_slow: Number,
    stacking: Number,
    buff: &'static [u8; 4],
}

impl Poison {
    pub const PLAIN: Self = Self::in_columns(['A', 'C', 'B', 'D'], b"Bpoi");
    pub const SLOW: Self = Self::in_columns(['A', 'B', 'C', 'D'], b"Bspo");
    const OF_ARROWS: Self = Self::in_columns(['B', 'D', 'C', 'E'], b"Bpoi");

    const fn in_columns([a, b, c, d]: [char; 4], buff: &'static [u8; 4]) -> Self {
        Self {
            per_second: Number(a),
            move_slow: Number(b),
            attack_slow: Number(c),
            stacking: Number(d),
            buff,
        }
    }

    fn dose(&self, cx: &mut Cx, cast: Cast) -> Option<()> {
        let (row, victim) =
            (cx.world.row(cast), cast.target_unit().filter(|_| cx.world.admits_target(cast))?);
        let has = |bit: u32| row.number(self.stacking) as u32 & bit != 0;
        // The second buff is the one for poison that stacks.
        let stacks = has(DAMAGE_STACKS);
        let id = row.buffs.get(usize::from(stacks)).copied().unwrap_or(row.buff(0, self.buff));
        let doses = 1.0 + cx.world.other_doses(victim, id, cast.caster) as f32;
        let slow = |column, bit| -row.number(column) * if has(bit) { doses } else { 1.0 };
        let (move_speed, attack_speed) =
            (slow(self.move_slow, MOVE_SLOW_STACKS), slow(self.attack_slow, ATTACK_SLOW_STACKS));
        let per_second = cast.damage(row.number(self.per_second), DamageType::POISON);
        let bonus = Bonus { move_speed, attack_speed, ..Bonus::default() };
        cx.afflict(cast, id, Nature::BAD, bonus, Harm { per_second, kills: has(KILLS), stacks })
    }
}

impl Behaviour for Poison {
    fn reacts_to_blows(&self) -> bool {
        true
    }

    fn swing(&self, _: &mut World, _: Cast, _: &mut Swing) -> bool {
        true
    }

    fn hit(&self, cx: &mut Cx, cast: Cast, _: Damage, _: f32) {
        self.dose(cx, cast);
    }
}

const EXTRA_DAMAGE: Number = Number('A');

pub(super) struct PoisonArrows;

impl Behaviour for PoisonArrows {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::autocast(852254, Aim::Attack)
    }

    fn modify_attack(&self, row: &Row, damage: &mut Damage) {
        damage.amount += row.number(EXTRA_DAMAGE);
    }

    fn arrive(&self, cx: &mut Cx, cast: Cast) {
        Poison::OF_ARROWS.dose(cx, cast);
    }
}
