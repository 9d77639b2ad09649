//! Bonuses that last while the ability is carried.

use crate::abilities::prelude::*;

const AMOUNT: Number = Number('A');
const HIDES_BUTTON_COLUMN: usize = 3;

#[derive(PartialEq, Eq)]
pub(super) enum Carried {
    Attributes,
    Damage,
    Armor,
    Life,
    Mana,
    Speed,
    AttackSpeed,
    LifeRegen,
    /// A share of the unit's own.
    ManaRegen,
}

impl Behaviour for Carried {
    fn hides_button(&self, kind: &AbilityType) -> bool {
        *self == Self::Attributes
            && kind.level(1).data[HIDES_BUTTON_COLUMN].number().is_ok_and(|it| it != 0.0)
    }

    fn passive(&self, row: &Row, bonus: &mut Bonus) {
        let amount = row.number(AMOUNT);
        match self {
            Self::Attributes => *bonus += Bonus { attributes: super::attributes(row), ..Bonus::default() },
            Self::Damage => bonus.damage += amount,
            Self::Armor => bonus.armor += amount,
            Self::Life => bonus.max_life += amount,
            Self::Mana => bonus.max_mana += amount,
            Self::Speed if amount < 0.0 || row.constants().speed_bonuses_stack => bonus.flat_speed += amount,
            Self::Speed => bonus.best_flat_speed = bonus.best_flat_speed.max(amount),
            Self::AttackSpeed => bonus.attack_speed += amount,
            Self::LifeRegen => bonus.life_regen += amount,
            Self::ManaRegen => bonus.mana_regen_share += amount,
        }
    }

    /// In the original, a new level of life or mana is not applied, yet it is what removal takes away. Maps
    /// use that to change a unit's maxima for good.
    fn level_changed(&self, world: &mut World, before: Cast, after: Cast) {
        let unapplied = world.row(after).number(AMOUNT) - world.row(before).number(AMOUNT);
        let Some(unit) = world.units.get_mut(after.caster).filter(|_| world.quirks) else { return };
        let (own, lent) = match self {
            Self::Life => (&mut unit.stats.max_life, &mut unit.bonus.max_life),
            Self::Mana => (&mut unit.stats.max_mana, &mut unit.bonus.max_mana),
            _ => return,
        };
        *own -= unapplied;
        *lent += unapplied;
    }
}
