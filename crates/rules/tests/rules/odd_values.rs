use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::*;

fn value() -> impl Strategy<Value = Value> {
    prop_oneof![
        any::<i32>().prop_map(Value::Int),
        any::<u32>().prop_map(|bits| Value::Real(f32::from_bits(bits))),
        "[-0-9.,x\"é eInfa_]{0,12}".prop_map(|it| text(&it)),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 32, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_value_in_any_field_loads_as_finite_numbers(value in value(), level: u32, column in 0..12u32, line in "[-0-9.,\"é eInfa]{0,20}") {
        let changes = |fields: &str| -> Vec<_> {
            fields.split(' ').map(|field| Change { level, column, ..change(field, value.clone()) }).collect()
        };
        let map = map_with(Kind::Unit, &[object("hfoo", "h000", changes("uhpm uabi upat uaen ua1t uhot upro ubpx uclr utub"))])
            .file("war3map.w3a", write::objects(Kind::Ability, 2, &[object("AHtb", "A000", changes("acdn Htb1 abuf"))]))
            .file("Units\\HumanUpgradeFunc.txt", format!("[Rhme]\nName={line}\nRequires2={line}"))
            .file("war3mapMisc.txt", format!("[Misc]\nNeedHeroXP={line}\nNeedHeroXPFormulaA={line}"));
        let rules = load_alone(&map);
        prop_assert!(rules.units.get(id("h000")).stats.max_life.is_finite());
        prop_assert_eq!(rules.expand(&format!("{line}<hfoo,HP>")), format!("{line}420"));
        let figure = rules.expand(&format!("<A000,Data{line}>"));
        prop_assert!(!figure.contains('<'));
        prop_assert!(rules.abilities.get(id("A000")).level(level as i32).cooldown.is_finite());
        prop_assert!(rules.constants.heroes.needed_experience.at(level as usize).is_finite());
    }
}
