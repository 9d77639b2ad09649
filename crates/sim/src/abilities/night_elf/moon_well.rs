//! Moon Well: turns its mana into a friend's life and mana. While the ability is unavailable it gives nothing,
//! but keeps its water and still fills by night alone.

use crate::abilities::prelude::*;

/// Prices in the well's mana. Zero means that it gives none.
const PRICE_OF_MANA: Number = Number('A');
const PRICE_OF_LIFE: Number = Number('B');
const AUTOCAST_MANA: Number = Number('C');
const WATER_HEIGHT: Number = Number('D');
const FILLS_AT_NIGHT_ONLY: Number = Number('E');

const CODE: Rawcode = Rawcode::new(b"Ambt");

pub(crate) struct MoonWell;

/// What it would cost the well to fill the target's life, and its mana.
fn needs(world: &World, cast: Cast) -> Option<(f32, f32)> {
    let (row, unit) = (world.row(cast), world.units.get(cast.target_unit()?)?);
    let cost = |missing: f32, price: Number| (missing * row.number(price)).max(0.0);
    Some((
        cost(world.max_life(unit) - unit.life(), PRICE_OF_LIFE),
        cost(world.max_mana(unit) - unit.mana(), PRICE_OF_MANA),
    ))
}

fn water(world: &World, cast: Cast) -> f32 {
    world.units.get(cast.caster).map_or(0.0, |well| well.mana())
}

impl Behaviour for MoonWell {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::autocast(852157, Aim::Widget)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn range(&self, world: &World, cast: Cast) -> f32 {
        let row = world.row(cast);
        row.area.min(row.range)
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        let (life, mana) = needs(world, cast).ok_or(Refusal::WrongTarget)?;
        Refusal::WrongTarget.unless(cast.target_unit() != Some(cast.caster))?;
        Refusal::NoMana.unless(water(world, cast) > 0.0)?;
        Refusal::FullLife.unless(life + mana > 0.0)
    }

    /// Life and mana are each offered half of the water, and then what the other has left.
    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let Some((target, (life, mana))) = cast.target_unit().zip(needs(cx.world, cast)) else { return };
        let (row, water) = (cx.world.row(cast), water(cx.world, cast));
        let for_life = life.min((water / 2.0).max(water - mana));
        let for_mana = mana.min(water - for_life);
        let bought = |spent: f32, price: Number| if spent > 0.0 { spent / row.number(price) } else { 0.0 };
        cx.add_vitals(cast.caster, 0.0, -for_life - for_mana);
        cx.add_vitals(target, bought(for_life, PRICE_OF_LIFE), bought(for_mana, PRICE_OF_MANA));
    }

    /// A unit that is sent to the well drinks.
    fn welcome(&self, cx: &mut Cx, cast: Cast) {
        if cx.world.check_cast(cast).is_ok() {
            self.effect(cx, cast);
        }
    }

    fn autocast_range(&self, row: &Row, _: f32) -> f32 {
        row.area
    }

    /// The nearest friend that is short of anything.
    fn autocast_rank(&self, world: &World, cast: Cast, gap: f32) -> Option<f32> {
        world.friend_of(cast)?;
        (water(world, cast) > world.row(cast).number(AUTOCAST_MANA)).then_some(gap)
    }

    fn passive(&self, row: &Row, bonus: &mut Bonus) {
        if row.flag(FILLS_AT_NIGHT_ONLY) {
            bonus.states |= States::NO_MANA_BY_DAY;
        }
    }
}

impl World {
    /// How high to draw the water in a well. `None` for a unit that has no water to show.
    pub fn well_water_height(&self, id: UnitId) -> Option<f32> {
        let well = self.units.get(id).filter(|unit| unit.is_alive())?;
        let ability = well.abilities().iter().find(|ability| self.code_of(ability.id) == CODE)?;
        let full = self.row(self.cast_of(id, ability.id)?).number(WATER_HEIGHT);
        (full >= 0.0).then(|| full * well.mana() / self.max_mana(well).max(1.0))
    }
}
