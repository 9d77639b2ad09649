//! Potions, scrolls and salves that give life and mana back, at once or over time.

use crate::abilities::prelude::*;

const FIRST: Number = Number('A');
const SECOND: Number = Number('B');
const ALLOWS_FULL: Number = Number('C');
const NEEDS_NO_TARGET_COLUMN: usize = 3;
const ENDS_ON_DAMAGE: Number = Number('E');

/// Whether any of the units is short of what is on offer.
fn check_need(world: &World, units: &[UnitId], life: bool, mana: bool) -> Result<(), Refusal> {
    let mut units = units.iter().filter_map(|&id| world.units.get(id));
    let is_needed =
        units.any(|it| life && it.life() < world.max_life(it) || mana && it.mana() < world.max_mana(it));
    if life { Refusal::FullLife } else { Refusal::FullMana }.unless(is_needed)
}

#[derive(Clone, Copy)]
pub(super) struct Restoration {
    order: u32,
    life: Option<Number>,
    mana: Option<Number>,
    is_area: bool,
}

impl Restoration {
    pub const LIFE: Self = Self { order: 852273, life: Some(FIRST), mana: None, is_area: false };
    pub const MANA: Self = Self { order: 852276, life: None, mana: Some(FIRST), is_area: false };
    pub const BOTH: Self = Self { order: 852281, life: Some(FIRST), mana: Some(SECOND), is_area: false };

    pub const fn in_area(self, order: u32) -> Self {
        Self { order, is_area: true, ..self }
    }
}

impl Behaviour for Restoration {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(self.order, Aim::Nothing)
    }

    fn is_instant(&self) -> bool {
        true
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        check_need(
            world,
            &super::reached(world, cast, self.is_area),
            self.life.is_some(),
            self.mana.is_some(),
        )
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let row = cx.world.row(cast);
        let [life, mana] = [self.life, self.mana].map(|column| column.map_or(0.0, |it| row.number(it)));
        for unit in super::reached(cx.world, cast, self.is_area) {
            cx.add_vitals(unit, life, mana);
        }
    }
}

/// Spreads its life and mana over the row's duration.
pub(super) struct Regeneration;

impl Behaviour for Regeneration {
    fn orders(&self, kind: &AbilityType) -> Option<SpellOrders> {
        let needs_none = kind.level(1).data[NEEDS_NO_TARGET_COLUMN].number().is_ok_and(|flag| flag != 0.0);
        SpellOrders::new(852609, if needs_none { Aim::Nothing } else { Aim::Widget })
    }

    fn is_instant(&self) -> bool {
        true
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        let row = world.row(cast);
        if row.flag(ALLOWS_FULL) {
            return Ok(());
        }
        check_need(world, &super::reached(world, cast, row.area > 0.0), row.flag(FIRST), row.flag(SECOND))
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let row = cx.world.row(cast);
        let buff = match (row.flag(FIRST), row.flag(SECOND)) {
            (true, false) => row.buff(1, b"BIrl"),
            (false, true) => row.buff(2, b"BIrm"),
            _ => row.buff(0, b"BIrg"),
        };
        let states = if row.flag(ENDS_ON_DAMAGE) { States::ENDS_ON_DAMAGE } else { States::empty() };
        for id in super::reached(cx.world, cast, row.area > 0.0) {
            let Some(span) = cx.world.units.get(id).map(|unit| row.duration_on(unit)) else { continue };
            let [life, mana] = [FIRST, SECOND].map(|column| row.number(column));
            if span == Time::ZERO {
                cx.add_vitals(id, life, mana);
            } else {
                let [life_regen, mana_regen] = [life, mana].map(|whole| whole / span.seconds());
                let bonus = Bonus { life_regen, mana_regen, ..states.into() };
                cx.bestow(cast.on(id), buff, Nature::GOOD | Nature::MAGIC, bonus);
            }
        }
    }
}
