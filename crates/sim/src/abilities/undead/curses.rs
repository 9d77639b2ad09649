//! The Necromancer's and the Banshee's spells on one unit: Cripple, Unholy Frenzy and Anti-magic Shell.

use muster_rules::{AttackType, Classes};

use crate::Damage;
use crate::abilities::prelude::*;

const MOVE_SPEED_LOST: Number = Number('A');
const ATTACK_SPEED_LOST: Number = Number('B');
const DAMAGE_LOST: Number = Number('C');

pub(super) struct Cripple;

impl Behaviour for Cripple {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852189, Aim::Widget)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let row = cx.world.row(cast);
        let [move_speed, attack_speed, damage_share] =
            [MOVE_SPEED_LOST, ATTACK_SPEED_LOST, DAMAGE_LOST].map(|it| -row.number(it));
        let bonus = Bonus { move_speed, attack_speed, damage_share, ..Bonus::default() };
        cx.bestow(cast, row.buff(0, b"Bcri"), Nature::BAD | Nature::MAGIC, bonus);
    }
}

const ATTACK_SPEED: Number = Number('A');
const DAMAGE_PER_SECOND: Number = Number('B');

pub(super) struct UnholyFrenzy;

impl Behaviour for UnholyFrenzy {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852209, Aim::Widget)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let row = cx.world.row(cast);
        let bonus = Bonus { attack_speed: row.number(ATTACK_SPEED), ..Bonus::default() };
        let buff = cx.world.buff_from(cast, row.buff(0, b"BUhf"), Nature::GOOD | Nature::MAGIC, bonus);
        if let Some((target, buff)) = cast.target_unit().zip(buff) {
            cx.add_harmful_buff(
                target,
                buff,
                Harm::lethal(cast.damage(row.number(DAMAGE_PER_SECOND), DamageType::MAGIC)),
            );
        }
    }
}

const DAMAGE_TO_SUMMONS: Number = Number('A');
const MAGIC_SPARED: Number = Number('B');
const SHELL_LIFE: Number = Number('C');
const MANA_LOST: Number = Number('D');

/// With no life of its own, the shell gives spell immunity.
#[derive(PartialEq, Eq)]
pub(super) enum AntiMagicShell {
    Spell,
    /// It is for the user alone.
    Potion,
}

impl Behaviour for AntiMagicShell {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852186, if *self == Self::Potion { Aim::Nothing } else { Aim::Widget })
    }

    fn is_instant(&self) -> bool {
        true
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let cast = cast.on(cast.target_unit().unwrap_or(cast.caster));
        let (row, Some(target)) = (cx.world.row(cast), cast.target_unit()) else { return };
        if cx.world.enemy_of(cast).is_some_and(|enemy| enemy.stats().classes.contains(Classes::SUMMONED)) {
            cx.damage(Widget::Unit(target), cast.damage(row.number(DAMAGE_TO_SUMMONS), DamageType::MAGIC));
        }
        cx.add_vitals(target, 0.0, -row.number(MANA_LOST));
        match row.number(SHELL_LIFE) {
            store if store > 0.0 => {
                let bonus = Bonus { store, ..States::REACTS.into() };
                cx.bestow(cast, row.buff(1, b"Bam2"), Nature::GOOD | Nature::MAGIC, bonus);
            }
            _ => cx.bestow(cast, row.buff(0, b"Bams"), Nature::GOOD, States::SPELL_IMMUNE.into()),
        }
    }

    fn parry(&self, cx: &mut Cx, cast: Cast, damage: &mut Damage) {
        let row = cx.world.row(cast);
        let (id, Some(bearer)) = (row.buff(1, b"Bam2"), cast.target_unit()) else { return };
        let shell =
            cx.world.units.get_mut(bearer).and_then(|unit| unit.buffs.iter_mut().find(|buff| buff.id == id));
        let Some(shell) =
            shell.filter(|_| damage.attack_type == AttackType::Spells && damage.damage_type.is_magic())
        else {
            return;
        };
        damage.amount = (damage.amount - row.number(MAGIC_SPARED)).max(0.0);
        let absorbed = damage.amount.min(shell.bonus.store).max(0.0);
        (damage.amount, shell.bonus.store) = (damage.amount - absorbed, shell.bonus.store - absorbed);
        cx.remove_buffs(bearer, |buff| buff.id == id && buff.bonus.store <= 0.0);
    }
}
