//! Life and mana that a drain pours in beyond its caster's maxima, and that ebb away again.

use crate::abilities::prelude::*;
use crate::{Unit, Vital};

const EBB_BEAT: Time = Time::from_millis(250);

struct Terms {
    /// The share of what does not fit that is kept.
    kept: Number,
    lost_per_second: Number,
    /// Its place among the row's buffs, and the stock one.
    buff: (usize, &'static [u8; 4]),
}

const fn terms(vital: Vital) -> Terms {
    match vital {
        Vital::Life => Terms { kept: Number('F'), lost_per_second: Number('G'), buff: (7, b"Bdbl") },
        Vital::Mana => Terms { kept: Number('H'), lost_per_second: Number('I'), buff: (8, b"Bdbm") },
    }
}

fn buff_id(row: &Row, vital: Vital) -> Rawcode {
    let (place, stock) = terms(vital).buff;
    row.buff(place, stock)
}

/// What the unit has, and its maximum without any overflow.
fn level(world: &World, unit: &Unit, row: &Row, vital: Vital) -> (f32, f32) {
    let lent = unit.buff(buff_id(row, vital)).map(|buff| buff.bonus).unwrap_or_default();
    match vital {
        Vital::Life => (unit.life(), world.max_life(unit) - lent.life),
        Vital::Mana => (unit.mana(), world.max_mana(unit) - lent.max_mana),
    }
}

/// The maximum stretches or shrinks to hold `amount`.
fn fill(cx: &mut Cx, cast: Cast, vital: Vital, amount: f32, most: f32) {
    let (id, excess) = (buff_id(&cx.world.row(cast), vital), amount - most);
    if excess > 0.0 {
        let (life, max_mana) = if vital == Vital::Life { (excess, 0.0) } else { (0.0, excess) };
        let (source, bonus) = (cast.on(cast.caster), Bonus { life, max_mana, ..Bonus::default() });
        cx.add_buff(cast.caster, Buff { id, source, nature: Nature::GOOD, bonus, until: Time::NEVER });
    } else {
        cx.remove_buffs(cast.caster, |buff| buff.id == id);
    }
    cx.set_vital(cast.caster, vital, amount);
}

fn overflows(world: &World, cast: Cast, vital: Vital) -> bool {
    world.units.get(cast.caster).is_some_and(|unit| unit.buff(buff_id(&world.row(cast), vital)).is_some())
}

/// Adds to the caster's life or mana.
pub(super) fn pour(cx: &mut Cx, cast: Cast, vital: Vital, gain: f32) -> Option<()> {
    let (row, caster) = (cx.world.row(cast), cx.world.units.get(cast.caster).filter(|it| it.is_alive())?);
    let (held, most) = level(cx.world, caster, &row, vital);
    let fits = gain.min((most - held).max(0.0));
    let was_ebbing = [Vital::Life, Vital::Mana].into_iter().any(|it| overflows(cx.world, cast, it));
    fill(cx, cast, vital, held + fits + (gain - fits) * row.number(terms(vital).kept).max(0.0), most);
    if !was_ebbing && overflows(cx.world, cast, vital) {
        cx.start_rhythm(cast);
    }
    Some(())
}

pub(super) fn ebb(cx: &mut Cx, cast: Cast, beat: u32) -> Option<Time> {
    let row = cx.world.row(cast);
    for vital in [Vital::Life, Vital::Mana] {
        if beat > 0 && overflows(cx.world, cast, vital) {
            let (held, most) = level(cx.world, cx.world.units.get(cast.caster)?, &row, vital);
            let left = held - row.number(terms(vital).lost_per_second) * EBB_BEAT.seconds();
            fill(cx, cast, vital, left.max(most).min(held), most);
        }
    }
    [Vital::Life, Vital::Mana].into_iter().any(|vital| overflows(cx.world, cast, vital)).then_some(EBB_BEAT)
}
