//! Potions and scrolls that lay a buff on their user or on those around it.

use crate::abilities::prelude::*;

const AMOUNT: Number = Number('A');
/// Only a scroll of protection has these.
const LIFE: Number = Number('B');
const MANA: Number = Number('C');

#[derive(PartialEq, Eq)]
pub(super) enum Boost {
    Armor,
    Speed,
    SpeedInArea,
    Invisibility,
    Invulnerability,
}

impl Behaviour for Boost {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        let order = match self {
            Self::Armor => 852269,
            Self::Speed | Self::SpeedInArea => 852285,
            Self::Invisibility => 852288,
            Self::Invulnerability => 852289,
        };
        SpellOrders::new(order, Aim::Nothing)
    }

    fn is_instant(&self) -> bool {
        true
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let (row, none, magic) = (cx.world.row(cast), Bonus::default(), Nature::GOOD | Nature::MAGIC);
        let (buff, nature, bonus) = match self {
            Self::Armor => (b"Bdef", magic, Bonus { armor: row.number(AMOUNT), ..none }),
            Self::Speed | Self::SpeedInArea => {
                (b"Bspe", magic, Bonus { move_speed: row.number(AMOUNT), ..none })
            }
            Self::Invisibility => (b"Binv", magic, (States::INVISIBLE | States::LIES_LOW).into()),
            Self::Invulnerability => (b"Bvul", Nature::GOOD, States::INVULNERABLE.into()),
        };
        for unit in super::reached(cx.world, cast, matches!(self, Self::Armor | Self::SpeedInArea)) {
            cx.bestow(cast.on(unit), row.buff(0, buff), nature, bonus);
            match self {
                Self::Armor => cx.add_vitals(unit, row.number(LIFE), row.number(MANA)),
                Self::Invisibility => cx.world.fade_out(unit, Time::ZERO),
                _ => {}
            }
        }
    }
}
