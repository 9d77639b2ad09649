//! Writes doodads and placed units.

use super::Writer;
use crate::info::Chance;
use crate::placed::{Doodads, Layout, PlacedUnit, RandomChoice};

/// `war3map.doo`.
pub fn doodads(doodads: &Doodads, layout: Layout) -> Vec<u8> {
    let mut out = header(layout);
    out.list(&doodads.main, |out, doodad| {
        out.id(doodad.id)
            .words([doodad.variation])
            .reals(doodad.position)
            .reals([doodad.facing])
            .reals(doodad.scale);
        if layout.skins {
            out.id(doodad.skin);
        }
        out.bytes(&[doodad.flags, doodad.life_percent]);
        if layout.expansion {
            out.words([optional(doodad.drops.table)]).list(&doodad.drops.sets, |out, set| chances(out, set));
        }
        out.words([doodad.editor_id])
    });
    out.words([0]).list(&doodads.special, |out, doodad| {
        out.id(doodad.id).words([doodad.variation]).words(doodad.tile.map(i32::cast_unsigned))
    });
    out.0
}

/// `war3mapUnits.doo`.
pub fn placed_units(units: &[PlacedUnit], layout: Layout) -> Vec<u8> {
    let mut out = header(layout);
    out.list(units, |out, unit| {
        out.id(unit.id).words([unit.variation]).reals(unit.position).reals([unit.facing]).reals(unit.scale);
        if layout.skins {
            out.id(unit.skin);
        }
        out.bytes(&[unit.flags])
            .words([unit.owner])
            .bytes(&[0, 0])
            .words([unit.life_percent, unit.mana].map(optional));
        if layout.expansion {
            out.words([optional(unit.drops.table)]);
        }
        out.list(&unit.drops.sets, |out, set| chances(out, set));
        out.words([unit.gold]).reals([unit.acquisition_range]).words([unit.hero_level]);
        if layout.expansion {
            out.words(unit.attributes);
        }
        out.list(&unit.inventory, |out, item| out.words([item.slot]).id(item.id));
        out.list(&unit.abilities, |out, ability| {
            out.id(ability.id).words([ability.autocast.into(), ability.level])
        });
        match unit.random {
            None => out.words([u32::MAX]),
            Some(RandomChoice::Any { level, item_class }) => {
                out.words([0]).bytes(&level.to_le_bytes()[..3]).bytes(&[item_class])
            }
            Some(RandomChoice::Group { number, position }) => out.words([1, number, position]),
            Some(RandomChoice::Table(ref table)) => chances(out.words([2]), table),
        };
        out.words([optional(unit.colour), optional(unit.waygate_region), unit.editor_id])
    });
    out.0
}

fn header(layout: Layout) -> Writer {
    let mut out = Writer::default();
    out.bytes(b"W3do").words(if layout.expansion { [8, 11] } else { [7, 9] });
    out
}

fn optional(number: Option<u32>) -> u32 {
    number.unwrap_or(u32::MAX)
}

fn chances<'w>(out: &'w mut Writer, chances: &[Chance]) -> &'w mut Writer {
    out.list(chances, |out, chance| out.id(chance.id).words([chance.percent]))
}
