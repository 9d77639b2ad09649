//! What a map may use that the engine lacks, found before it is played.

use std::collections::BTreeSet;

use muster_formats::objects::Kind;
use muster_jass::{Origin, Program};
use muster_rules::{Rawcode, Rules};
use muster_script::{Status, native_status};
use muster_sim::modelled_abilities;

use crate::{Game, Scenario, Unmodelled};

/// What `game` has met so far, with the natives that the map's script mentions and the abilities of the units
/// that the map defines, or that those in play can make. Abilities read as `Name (code)`.
pub fn survey(scenario: &Scenario, game: &Game) -> Unmodelled {
    let (rules, world) = (&*scenario.rules, &game.state.world);
    let defined = scenario.map.iter().flat_map(|map| map.objects.of(Kind::Unit));
    let defined = defined.map(|unit| if unit.id == Rawcode::NONE { unit.base } else { unit.id });
    let units = with_products(rules, world.units.iter().map(|(_, unit)| unit.kind()).chain(defined));

    let (mut codes, mut objects) = (world.unmodelled.abilities.clone(), world.unmodelled.objects.clone());
    let modelled: BTreeSet<_> = modelled_abilities().map(|(code, _)| code).collect();
    for id in units {
        let unit = rules.units.get(id);
        if unit.is_generic {
            objects.insert(if unit.base == Rawcode::NONE { id } else { unit.base });
        }
        let abilities = unit.abilities.iter().chain(unit.hero.iter().flat_map(|hero| &hero.skills));
        codes.extend(abilities.map(|&id| world.code_of(id)).filter(|code| !modelled.contains(code)));
    }
    let named = |code: &Rawcode| match rules.abilities.find(*code).filter(|ability| !ability.is_generic) {
        Some(ability) if !ability.name.is_empty() => format!("{} ({code})", ability.name),
        _ => code.to_string(),
    };
    let abilities: BTreeSet<_> = codes.iter().filter(|code| code.is_printable()).map(named).collect();
    Unmodelled {
        natives: missing_natives(&scenario.program).union(&missing_in_lua(scenario)).cloned().collect(),
        abilities: abilities.into_iter().collect(),
        objects: objects.iter().filter(|id| id.is_printable()).map(Rawcode::to_string).collect(),
        orders: game.summary().unmodelled.orders,
    }
}

/// The units, and all that they can train, build, sell or become.
fn with_products(rules: &Rules, units: impl Iterator<Item = Rawcode>) -> BTreeSet<Rawcode> {
    let (mut found, mut waiting) = (BTreeSet::new(), units.collect::<Vec<_>>());
    while let Some(id) = waiting.pop() {
        if found.insert(id) {
            let unit = rules.units.get(id);
            waiting.extend(
                [&unit.trains, &unit.builds, &unit.upgrades_to, &unit.sells_units].into_iter().flatten(),
            );
        }
    }
    found
}

/// Lua has no call graph, so these are the ones that its text names.
fn missing_in_lua(scenario: &Scenario) -> BTreeSet<String> {
    let script = scenario.map.as_ref().filter(|_| scenario.lua.is_some()).and_then(|map| map.script().ok());
    let text = script.map(|script| script.bytes).unwrap_or_default();
    let words: BTreeSet<_> = text.split(|byte| !byte.is_ascii_alphanumeric() && *byte != b'_').collect();
    let named = scenario
        .program
        .natives()
        .iter()
        .map(|native| &native.name)
        .filter(|name| words.contains(name.as_bytes()));
    named.filter(|name| matches!(native_status(name), Status::Missing)).cloned().collect()
}

/// Those that the map's own functions can reach, directly or through helpers.
fn missing_natives(program: &Program) -> BTreeSet<String> {
    let own = program.functions().filter(|(_, info)| info.origin == Origin::User).map(|(id, _)| id);
    let (mut reached, mut waiting) = (BTreeSet::new(), own.collect::<Vec<_>>());
    let mut natives = BTreeSet::new();
    while let Some(id) = waiting.pop() {
        if reached.insert(id) {
            waiting.extend(program.functions_called_by(id));
            natives.extend(
                program.natives_called_by(id).map(|native| &program.natives()[native.0 as usize].name),
            );
        }
    }
    natives.into_iter().filter(|name| matches!(native_status(name), Status::Missing)).cloned().collect()
}
