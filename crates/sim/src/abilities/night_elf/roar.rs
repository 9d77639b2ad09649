//! Roar and Battle Roar, which embolden friends nearby, and Howl of Terror, which cows enemies.

use crate::abilities::prelude::*;

const DAMAGE: Number = Number('A');
const ARMOR: Number = Number('B');
const LIFE_REGEN: Number = Number('C');
const MANA_REGEN: Number = Number('D');
const PREFERS_ENEMIES: Number = Number('E');
const PREFERS_FRIENDS: Number = Number('F');
const MOST_UNITS: Number = Number('G');

pub(super) enum Roar {
    /// The damage is a share.
    Plain,
    /// The damage is an amount.
    Battle,
    /// Every column is a loss.
    Howl,
}

impl Behaviour for Roar {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        let order = match self {
            Self::Plain => 852164,
            Self::Battle => 852599,
            Self::Howl => 852588,
        };
        SpellOrders::new(order, Aim::Nothing)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let (row, Some(centre)) = (cx.world.row(cast), cx.world.spot_of(cast)) else { return };
        let (buff, sign, nature) = match self {
            Self::Plain => (b"Broa", 1.0, Nature::GOOD),
            Self::Battle => (b"BNbr", 1.0, Nature::GOOD),
            Self::Howl => (b"BNht", -1.0, Nature::BAD),
        };
        let [amount, armor, life_regen, mana_regen] =
            [DAMAGE, ARMOR, LIFE_REGEN, MANA_REGEN].map(|it| sign * row.number(it));
        let (damage, damage_share) = if matches!(self, Self::Battle) { (amount, 0.0) } else { (0.0, amount) };
        let bonus = Bonus { damage, damage_share, armor, life_regen, mana_regen, ..Bonus::default() };
        let mut hearers = cx.world.subjects_within(cast, centre, row.area);
        cx.world.sort_by_distance(&mut hearers, centre);
        hearers.sort_by_key(|&id| {
            !row.flag(if cx.world.enemy_of(cast.on(id)).is_some() {
                PREFERS_ENEMIES
            } else {
                PREFERS_FRIENDS
            })
        });
        if row.flag(MOST_UNITS) {
            hearers.truncate(row.number(MOST_UNITS) as usize);
        }
        for hearer in hearers {
            cx.bestow(cast.on(hearer), row.buff(0, buff), nature | Nature::MAGIC, bonus);
        }
    }
}
