//! Units, heroes and their orders.

mod abilities;
mod ability_fields;
mod buffs;
mod buildings;
mod combat;
mod conduct;
mod cooldowns;
mod fields;
mod heroes;
mod kinds;
mod life;
mod names;
mod orders;
mod position;
mod services;
mod state;
mod weapon_fields;

pub(super) use names::unit_type_named;

super::files![
    abilities,
    ability_fields,
    buildings,
    buffs,
    combat,
    conduct,
    cooldowns,
    fields,
    heroes,
    kinds,
    life,
    names,
    orders,
    position,
    services,
    state,
    weapon_fields
];
