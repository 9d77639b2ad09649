use muster_formats::info::MapFlags;
use muster_rules::Cell;

use crate::*;

const BALANCE: &str = "Units\\UnitBalance.slk";

#[test]
fn later_layers_win() {
    let data = Data::from_files([
        folder(&[(BALANCE, &slk(&["unitBalanceID|HP|def|spd|level", "hfoo|1|1|1|1"]))]),
        folder(&[(BALANCE, &slk(&["unitBalanceID|def|spd|level", "hfoo|2|2|2"]))]),
    ]);
    let map = map_with(Kind::Unit, &[object("hfoo", "hfoo", [change("ulev", Value::Int(4))])])
        .file(BALANCE, slk(&["level|unitBalanceID|spd", "3|hfoo|3"]));
    let rules = load(&data, &map);
    let stats = &rules.units.get(id("hfoo")).stats;
    assert_eq!(
        (stats.collision, stats.max_life, stats.armor, stats.speed, stats.level),
        (31.0, 1.0, 2.0, 3.0, 4)
    );
}

#[test]
fn an_empty_cell_empties_and_a_row_defines() {
    let rules =
        Rules::load(&data(&[(BALANCE, &slk(&["unitBalanceID|HP|def", "hfoo|5|-", "xnew|6|"]))]), None)
            .unwrap();
    assert_eq!(rules.units.get(id("hfoo")).stats.armor, 0.0);
    let new = rules.units.get(id("xnew"));
    assert_eq!((new.base, new.is_generic, new.stats.max_life), (id("xnew"), false, 6.0));
}

#[test]
fn a_list_goes_on_where_its_key_is_repeated_in_one_section() {
    let text =
        "[hbar]\nResearches=Rhme,Rhar\nresearches=Rhde\nName=A\nName=B\nTrains=hfoo\n[hbar]\nTrains=hrif";
    let rules = load_alone(&blank_map().file("Units\\HumanUnitFunc.txt", text));
    let barracks = rules.units.get(id("hbar"));
    assert_eq!(barracks.researches, ["Rhme", "Rhar", "Rhde"].map(id));
    assert_eq!((barracks.name.as_str(), &barracks.trains[..]), ("B", &[id("hrif")][..]));
}

#[test]
fn profile_text_gives_lists_by_weapon_and_by_level() {
    let map = blank_map()
        .file(
            "Units\\HumanUnitFunc.txt",
            "[hgry]\nMISSILESPEED=10,20\nName=\"Big, Bird\"\n[zzzz]\nTrains=hfoo",
        )
        .file("Units\\ItemFunc.txt", "[Rhme]\nName=Tin,Zinc\nRequires1=hhou\n[Bslo]\nBufftip=Sticky");
    let rules = load_alone(&map);
    let gryphon = rules.units.get(id("hgry"));
    assert_eq!(
        (gryphon.name.as_str(), gryphon.stats.weapons.map(|it| it.missile_speed)),
        ("Big, Bird", [10.0, 20.0])
    );
    assert_eq!(rules.units.get(id("zzzz")).trains, [id("hfoo")]);
    let swords = rules.upgrades.get(id("Rhme"));
    assert_eq!([&swords.name, &swords.level(3).name], ["Tin", "Zinc"]);
    assert_eq!(swords.level(2).requirements.iter().collect::<Vec<_>>(), [(id("hhou"), 1)]);
    assert_eq!(rules.object_name(id("Bslo")), Some("Sticky"));
}

#[test]
fn the_map_picks_the_data_set() {
    let data = data(&[
        ("Units\\MiscGame.txt", "[Misc]\nDayLength=1"),
        ("Custom_V1\\Units\\MiscGame.txt", "[Misc]\nDayLength=2"),
    ]);
    let mut map = blank_map().file("war3mapMisc.txt", "[Misc]\nDamageBonusHero=3,4");
    let custom = load(&data, &map).constants;
    assert_eq!((custom.day_length, custom.damage_table[0][5]), (2.0, 0.75));
    assert_eq!(custom.damage_table[6][..4], [3.0, 4.0, 1.0, 0.5]);
    map.info.flags |= MapFlags::MELEE;
    let melee = load(&data, &map).constants;
    assert_eq!((melee.day_length, melee.damage_table[0][5]), (1.0, 0.7));
}

#[test]
fn reign_of_chaos_tables_stand_alone() {
    let data = data(&[("Units\\AbilityData.slk", &slk(&["alias|code|Data11|Data12", "Asds|Asds|1|2"]))]);
    let mut map = Map::open(blank_map().in_memory()).unwrap();
    map.info.reign_of_chaos = true;
    let rules = Rules::load(&data, Some(&map)).unwrap();
    let cells = &rules.abilities.get(id("Asds")).level(1).data;
    assert_eq!(cells[..3], [Cell::Number(1.0), Cell::Number(2.0), Cell::Empty]);
    assert!(rules.abilities.find(id("Asdg")).is_none());
}

#[test]
fn a_broken_table_is_named() {
    let error = Rules::load(&data(&[(BALANCE, "<html>")]), None).unwrap_err().to_string();
    assert!(error.contains("UnitBalance.slk: is not an SLK table"), "{error}");
}

#[test]
fn oddities_of_real_tables_give_no_warning() {
    let data = data(&[
        ("Units\\UnitWeapons.slk", &slk(&["unitWeapID|weapsOn", "hfoo|\x02"])),
        ("Units\\AbilityData.slk", &slk(&["alias|Area1", "AHtc|ZAPS"])),
    ]);
    let rules = Rules::load(&data, None).unwrap();
    assert_eq!(rules.units.get(id("hfoo")).stats.weapons.map(|weapon| weapon.enabled), [false, true]);
    assert_eq!((rules.abilities.get(id("AHtc")).level(1).area, rules.warnings.len()), (0.0, 0));
}

#[test]
fn the_stock_tables_own_slips_give_no_warning() {
    let units = slk(&["unitBalanceID|stockRegen", "hfoo|#VALUE!"]);
    let items = slk(&["itemID|cooldownID", "phea|Abcde"]);
    let rules = Rules::load(&data(&[(BALANCE, &units), ("Units\\ItemData.slk", &items)]), None).unwrap();
    assert_eq!(rules.warnings, [""; 0]);
    assert_eq!(rules.units.get(id("hfoo")).stock.interval, 0.0);
    assert_eq!(rules.items.get(id("phea")).cooldown_group, Some(id("Abcd")));
}

#[test]
fn a_reign_of_chaos_hero_has_an_inventory_whatever_its_abilities() {
    let extras = [("heroes.toml".into(), "[unit]\nH000 = { base = \"Hpal\", abilities = \"\" }".into())];
    for (is_old, expected) in [(true, vec![id("AInv")]), (false, vec![])] {
        let mut map = Map::open(blank_map().in_memory()).unwrap();
        map.info.reign_of_chaos = is_old;
        let rules = Rules::load_with(&data(&[]), &extras, Some(&map)).unwrap();
        assert_eq!(rules.units.get(id("H000")).abilities, expected);
    }
}
