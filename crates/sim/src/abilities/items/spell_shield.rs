//! Spell Shield: an enemy's spell that is aimed at the bearer is spent for nothing.

use crate::abilities::prelude::*;

const AMULET: Rawcode = Rawcode::new(b"ANss");
const RUNE: Rawcode = Rawcode::new(b"ANse");

/// Zero means that the shield breaks with its first spell.
const REST: Number = Number('A');

/// Shields the units around its user.
pub(super) struct ShieldingRune;

impl Behaviour for ShieldingRune {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852572, Aim::Nothing)
    }

    fn is_instant(&self) -> bool {
        true
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let id = cx.world.row(cast).buff(0, b"BNss");
        for unit in super::reached(cx.world, cast, true) {
            cx.bestow(cast.on(unit), id, Nature::GOOD | Nature::MAGIC, Bonus::default());
        }
    }
}

impl Cx<'_> {
    /// `Some` if the spell's target has a shield that is ready, which is then used.
    pub(crate) fn block_spell(&mut self, spell: Cast) -> Option<()> {
        let (world, now) = (&*self.world, self.world.now);
        let (id, bearer) = spell.target_unit().zip(world.enemy_of(spell))?;
        // A rune's buff stores the second at which it is ready again.
        let is_ready =
            |it: &&Buff| world.code_of(it.source.ability) == RUNE && it.bonus.store <= now.seconds();
        if let Some(&shield) = bearer.buffs().iter().find(is_ready) {
            match world.row(shield.source).number(REST) {
                rest if rest > 0.0 => {
                    self.add_buff(
                        id,
                        Buff { bonus: Bonus { store: now.seconds() + rest, ..shield.bonus }, ..shield },
                    );
                }
                _ => _ = self.remove_buffs(id, |buff| buff.id == shield.id),
            }
            return Some(());
        }
        let amulet = world.cast_with_code(id, AMULET).filter(|&it| world.check_ready(it).is_ok())?;
        self.pay_for(amulet);
        Some(())
    }
}
