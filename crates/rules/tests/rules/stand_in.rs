use muster_rules::{Cell, Progression, Targets};

use crate::*;

#[test]
fn every_reference_resolves() {
    let rules = Rules::stand_in();
    let mut broken = Vec::new();
    let mut check = |owner: Rawcode, ids: &[Rawcode], exists: &dyn Fn(Rawcode) -> bool| {
        broken.extend(ids.iter().filter(|&&id| !exists(id)).map(|id| format!("{owner} names {id}")));
    };
    let unit = |id| rules.units.find(id).is_some();
    let ability = |id| rules.abilities.find(id).is_some();
    let upgrade = |id| rules.upgrades.find(id).is_some();
    let is_class = |id: Rawcode| ["TALT", "TWN2", "TWN3"].contains(&id.to_string().as_str());
    let tech = |id| unit(id) || upgrade(id) || is_class(id);
    for (id, row) in rules.units.iter() {
        check(id, &[&row.trains[..], &row.builds, &row.upgrades_to, &row.sells_units].concat(), &unit);
        check(id, &[&row.upgrades[..], &row.researches].concat(), &upgrade);
        check(id, &[&row.sells_items[..], &row.makes_items].concat(), &|id| rules.items.find(id).is_some());
        check(id, &row.abilities, &ability);
        check(id, &row.requirements.ids, &tech);
        row.later_requirements.iter().for_each(|tier| check(id, &tier.ids, &tech));
        check(id, row.hero.as_ref().map_or(&[], |hero| &hero.skills), &ability);
        let is_carried = |code| row.abilities.iter().any(|&id| rules.abilities.get(id).code == code);
        check(id, row.default_autocast.as_slice(), &is_carried);
    }
    for (id, row) in rules.abilities.iter() {
        check(id, &row.requirements.ids, &tech);
        for (_, level) in row.by_level.iter() {
            check(id, &[&level.buffs[..], &level.effects].concat(), &|id| rules.buffs.find(id).is_some());
            for cell in level.data.iter().chain([&level.unit_id]) {
                check(id, cell.ids().unwrap_or_default(), &|id| unit(id) || ability(id));
            }
        }
    }
    for (id, row) in rules.items.iter() {
        check(id, &row.abilities, &ability);
        check(id, &row.requirements.ids, &tech);
    }
    for (id, row) in rules.upgrades.iter() {
        row.by_level.iter().for_each(|(_, level)| check(id, &level.requirements.ids, &tech));
        row.effects
            .iter()
            .for_each(|effect| check(id, effect.subject.as_slice(), &|id| unit(id) || ability(id)));
    }
    assert_eq!(broken, [""; 0]);
}

#[test]
fn every_unit_is_playable() {
    let rules = Rules::load(&Data::default(), None).unwrap();
    assert_eq!(rules.warnings, [""; 0]);
    for (id, unit) in rules.units.iter() {
        assert!(unit.base == id && !unit.is_generic && !unit.name.is_empty(), "{id}");
        assert!(unit.stats.max_life > 0.0, "{id}");
        assert_eq!(unit.is_structure, unit.footprint.is_some(), "{id}");
        for weapon in unit.stats.weapons.iter().filter(|weapon| weapon.enabled) {
            assert!(weapon.cooldown > 0.0 && weapon.range > 0.0 && weapon.damage.count > 0, "{id}");
        }
    }
}

#[test]
fn every_ability_has_a_level_and_a_code() {
    for (id, ability) in Rules::stand_in().abilities.iter() {
        assert!(ability.levels > 0 && ability.code.is_printable() && !ability.is_generic, "{id}");
    }
}

#[test]
fn extra_toml_changes_and_derives() {
    let toml = "unit.hfoo.armor = 9\nunit.h000 = { base = 'hfoo', attack1.damage = '3d4+5' }\n\
                ability.A000 = { base = 'Asd2', b = [1, 2] }\nconstants.heroes.max_level = 50";
    let rules = Rules::stand_in_with(toml).unwrap();
    let custom = rules.units.get(id("h000"));
    assert_eq!((custom.base, custom.stats.armor, custom.stats.weapons[0].damage.sides), (id("hfoo"), 9.0, 4));
    let blast = rules.abilities.get(id("A000"));
    assert_eq!((blast.code, &blast.level(7).data[1]), (id("Asds"), &Cell::Number(2.0)));
    assert_eq!(rules.constants.heroes.max_level, 50);
    assert_eq!(rules.object_name(id("h000")), Some("Footman"));
}

#[test]
fn mistakes_in_toml_are_errors() {
    for (toml, message) in [
        ("unit.hfoo.lief = 1", "[unit.hfoo]: unknown key `lief`"),
        ("unit.hfoo.defense = 'soft'", "`soft` is not a defense type"),
        ("unit.h000.base = 'none'", "nothing defines its base"),
        ("unit.h000.base = 'h001'\nunit.h001.base = 'h000'", "circle"),
        ("units.hfoo.life = 1", "not a kind of object"),
        ("unit.hfoo.life =", "TOML parse error"),
    ] {
        let error = Rules::stand_in_with(toml).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn unknown_ids_are_guessed_from_their_letters() {
    let rules = Rules::stand_in();
    let [unit, hero] = ["zzzz", "Zzzz"].map(|text| rules.units.get(id(text)));
    assert!(unit.is_generic && unit.hero.is_none() && unit.stats.acquire_range == 0.0);
    assert!(hero.is_generic && hero.hero.is_some());
    let tree = rules.destructables.get(id("QTtw"));
    assert!(tree.is_generic && tree.targeted_as == Targets::TREE);
    assert_eq!(tree.footprint, rules.destructables.get(id("LTlt")).footprint);
}

#[test]
fn progressions_continue_past_their_tables() {
    let heroes = Rules::stand_in().constants.heroes;
    assert_eq!([0, 1, 2, 8].map(|index| heroes.needed_experience.at(index)), [200.0, 500.0, 900.0, 5400.0]);
    assert_eq!([0, 1, 10].map(|level| heroes.unit_kill_experience.at_level(level)), [0.0, 25.0, 340.0]);
    let steep = Progression { first_level: 1, table: vec![1.0], a: 2.0, b: 3.0, c: 1.0 };
    assert_eq!([1, 2, 3].map(|index| steep.at(index)), [9.0, 28.0, 69.0]);
    assert_eq!(steep.at(usize::MAX), f32::MAX);
}
