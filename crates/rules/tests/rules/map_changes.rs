use muster_rules::{Cell, Targets};

use crate::*;

#[test]
fn custom_units_start_from_the_stock_row() {
    let objects = [
        object("hfoo", "hfoo", [change("uhpm", Value::Int(1))]),
        object("hfoo", "h000", [change("unam", text("TRIGSTR_007")), change("ua2g", text("air,enemies"))]),
    ];
    let rules =
        load_alone(&map_with(Kind::Unit, &objects).file("war3map.wts", write::strings([(7, "Guard")])));
    assert_eq!(rules.units.get(id("hfoo")).stats.max_life, 1.0);
    let custom = rules.units.get(id("h000"));
    assert_eq!((custom.base, custom.name.as_str(), custom.stats.max_life), (id("hfoo"), "Guard", 420.0));
    assert_eq!(custom.stats.weapons[1].targets, Targets::AIR | Targets::ENEMY);
}

#[test]
fn an_unknown_base_is_the_generic_plus_changes() {
    let rules =
        load_alone(&map_with(Kind::Unit, &[object("Zzzz", "H000", [change("ustr", Value::Int(99))])]));
    let hero = rules.units.get(id("H000"));
    assert!(hero.is_generic);
    assert_eq!((hero.base, hero.hero.as_ref().unwrap().attributes[0]), (id("Zzzz"), 99));
}

#[test]
fn ability_levels_are_sparse() {
    let at = |level, column, field, value| Change { level, column, ..change(field, value) };
    let changes = [
        change("alev", Value::Int(999_999)),
        at(3, 1, "Htb1", Value::Real(7.0)),
        at(999_999, 0, "acdn", Value::Real(0.5)),
        at(1, 0, "Hwe1", text("hfoo,hkni")),
    ];
    let rules = load_alone(&map_with(Kind::Ability, &[object("AHtb", "A000", changes)]));
    let bolt = rules.abilities.get(id("A000"));
    assert_eq!((bolt.code, bolt.levels, bolt.by_level.iter().count()), (id("AHtb"), 999_999, 4));
    assert_eq!([2, 3, 4].map(|level| bolt.level(level).data[0].number().unwrap()), [225.0, 7.0, 350.0]);
    assert_eq!([999_998, 999_999].map(|level| bolt.level(level).cooldown), [9.0, 0.5]);
    assert_eq!(bolt.level(1).unit_id, Cell::List(vec![id("hfoo"), id("hkni")]));
    assert!(bolt.level(1).unit_id.number().is_err());
    let json = serde_json::to_value(bolt).unwrap();
    assert_eq!((&json["code"], &json["by_level"]["1"]["unit_id"][1]), (&"AHtb".into(), &"hkni".into()));
}

#[test]
fn bad_values_are_warned_about_and_the_rest_is_kept() {
    let changes = [change("utar", text("ground,sideways")), change("umvr", Value::Real(f32::NAN))];
    let rules = load_alone(&map_with(Kind::Unit, &[object("hgry", "h000", changes)]));
    let stats = &rules.units.get(id("h000")).stats;
    assert_eq!((stats.targeted_as, stats.turn_rate), (Targets::GROUND, 0.0));
    assert_eq!(rules.warnings[0], "test.w3x: war3map.w3u: h000 utar: `sideways` is not a kind of target");
}

#[test]
fn one_map_leaves_no_trace_in_the_next() {
    let data = data(&[("Units\\UnitBalance.slk", &slk(&["unitBalanceID|HP", "hfoo|77"]))]);
    let before = format!("{:?}", load(&data, &blank_map()));
    let meddler = map_with(
        Kind::Unit,
        &[object("hfoo", "h000", []), object("hfoo", "hfoo", [change("udef", Value::Int(9))])],
    )
    .file("Units\\ItemData.slk", slk(&["itemID|goldcost", "phea|1"]))
    .file("war3mapMisc.txt", "[Misc]\nDayLength=1");
    assert_ne!(format!("{:?}", load(&data, &meddler)), before);
    assert_eq!(format!("{:?}", load(&data, &blank_map())), before);
}

#[test]
fn terms_of_trade_come_from_maps_and_profile_text() {
    let changes = [
        change("usma", Value::Int(9)),
        change("usst", Value::Int(4)),
        change("upar", text("unbuildable,blighted")),
    ];
    let map = map_with(Kind::Unit, &[object("Hpal", "Hpal", changes)])
        .file("Units\\HumanUnitFunc.txt", "[Hpal]\nRequirescount=2\nRequires1=hhou\nDependencyOr=Hamg")
        .file("war3mapMisc.txt", "[Misc]\nRelativeUpgradeCost=1\nReviveBaseFactor=0.7");
    let rules = load_alone(&map);
    let hero = rules.units.get(id("Hpal"));
    assert_eq!(
        (hero.stock.most, hero.stock.start, hero.needs_blight, hero.requirement_tiers),
        (9, 4.0, true, 2)
    );
    assert_eq!([&hero.later_requirements[0].ids, &hero.equivalents], [&[id("hhou")], &[id("Hamg")]]);
    assert!(rules.constants.upgrade_prices_are_relative);
    assert_eq!(rules.constants.heroes.altar.prices([100, 100], 1), [70, 0]);
}
