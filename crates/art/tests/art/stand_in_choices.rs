//! Which stand-in model stands for what.

use std::collections::BTreeSet;
use std::f32::consts::FRAC_PI_4;

use muster_art::stand_in::{self, Choice, Part};
use muster_rules::{Classes, DestructableType, MoveType, Race, Rawcode, Rules, UnitType};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn code(text: &str) -> Rawcode {
    Rawcode::parse(text).unwrap()
}

fn exists(choice: Choice) -> bool {
    stand_in::names().any(|name| name == choice.name) && choice.scale.min_element() > 0.0
}

#[test]
fn everything_in_the_stand_in_set_has_art() {
    let rules = Rules::stand_in();
    for (id, kind) in rules.units.iter() {
        let choice = stand_in::unit(id, kind);
        assert!(exists(choice) && exists(stand_in::missile(id, kind, 0, "")), "{id}");
        let is_building =
            stand_in::model(choice.name).sequences.iter().any(|sequence| sequence.name == "Birth");
        assert!(
            if is_building { kind.is_structure || kind.stats.speed == 0.0 } else { !kind.is_structure },
            "{id} is {}",
            choice.name
        );
    }
    for (id, kind) in rules.items.iter() {
        assert!(exists(stand_in::item(id, kind)), "{id}");
    }
    for (id, kind) in rules.abilities.iter() {
        for part in [Part::Caster, Part::Target, Part::Area, Part::Missile, Part::Meteor] {
            assert!(stand_in::spell(id, &kind.name, part).is_none_or(exists), "{id}");
        }
    }
}

#[test]
fn nothing_in_the_stand_in_set_is_left_to_a_guess() {
    let (rules, mut guessed) = (Rules::stand_in(), Vec::new());
    for (id, kind) in rules.units.iter() {
        // A guess goes by role and race, so it changes with them.
        let disguised = UnitType { name: String::new(), base: id, ..UnitType::default() };
        if stand_in::unit(id, kind).name != stand_in::unit(id, &disguised).name {
            guessed.push(id.to_string());
        }
    }
    for (id, kind) in rules.items.iter() {
        let model = stand_in::item(id, kind).name;
        let is_drink = ["Potion", "Salve"].iter().any(|word| kind.name.contains(word));
        if model == "chest" || model.ends_with("potion") != is_drink {
            guessed.push(format!("{} is {model}", kind.name));
        }
    }
    assert_eq!(guessed, [""; 0]);
}

#[test]
fn the_units_of_the_four_races_differ() {
    let rules = Rules::stand_in();
    let ids = "hpea hfoo hrif hmpr hkni hmtm hgry Hpal opeo ogru ohun oshm orai ocat owyv Otch \
               uaco ugho ucry unec umtw ugar Udea ewsp earc esen ebal Edem htow hkee ogre unpl etol";
    let names: BTreeSet<_> =
        ids.split(' ').map(|id| stand_in::unit(code(id), rules.units.get(code(id))).name).collect();
    assert_eq!(names.len(), ids.split(' ').count());
}

#[test]
fn a_custom_unit_follows_its_model_then_its_name_then_its_base() {
    let footman = Rules::stand_in().units.get(code("hfoo")).clone();
    let with = |model: &str, name: &str| {
        stand_in::unit(code("h000"), &UnitType { model: model.into(), name: name.into(), ..footman.clone() })
            .name
    };
    assert_eq!(with(r"units\creeps\SkeletonArcher\SkeletonArcher.mdl", "Ogre"), "skeleton_archer");
    assert_eq!(with(r"war3mapImported\x7.mdx", "Old Ogre"), "ogre");
    assert_eq!(with(r"war3mapImported\x7.mdx", "Пехотинец"), "footman");
    assert_eq!(with(r"Abilities\Weapons\FireBallMissile\FireBallMissile.mdl", ""), "fire_bolt");
    assert_eq!(with(".mdl", "Ogre"), "mote");
}

#[test]
fn an_unknown_unit_is_drawn_by_role_and_race() {
    let role = |race, change: fn(&mut UnitType)| {
        let mut kind = UnitType { race, ..UnitType::default() };
        change(&mut kind);
        stand_in::unit(code("x000"), &kind).name
    };
    assert_eq!(role(Race::Orc, |_| ()), "grunt");
    assert_eq!(role(Race::Undead, |kind| kind.stats.classes = Classes::WORKER), "acolyte");
    assert_eq!(role(Race::Human, |kind| kind.stats.move_type = MoveType::Fly), "gryphon_rider");
    assert_eq!(role(Race::NightElf, |kind| kind.is_structure = true), "moon_well");
}

#[test]
fn buildings_and_barriers_fit_their_footprints() {
    let rules =
        Rules::stand_in_with(r"unit.h000 = { base = 'hhou', pathing = 'PathTextures\8x8SimpleSolid.tga' }")
            .unwrap();
    let scale = |id| stand_in::unit(code(id), rules.units.get(code(id))).scale.x;
    assert!((scale("hhou") - 1.0).abs() < 0.01 && (scale("h000") - 2.0).abs() < 0.01);

    let placed = |id| stand_in::destructable(code(id), rules.destructables.get(code(id)), 0);
    let turns =
        ["LTw0", "LTw1", "LTw2", "LTw3", "LTg1", "LTg2"].map(|id| placed(id).unwrap().turn / FRAC_PI_4);
    assert_eq!(turns, [0.0, 1.0, 2.0, -1.0, 0.0, 1.0]);
    assert_eq!(placed("LT04").map(|bridge| (bridge.name, bridge.scale.y)), Some(("wooden_bridge", 1.6)));
    assert_eq!(["YTpb", "YTlb", "OTip"].map(placed), [None; 3]);
}

#[test]
fn trees_that_share_a_model_path_keep_their_seasons() {
    let rules = Rules::stand_in();
    for id in ["LTlt", "FTtw", "WTtw"].map(code) {
        let plain = rules.destructables.get(id);
        let with_path = DestructableType {
            model: r"Doodads\Terrain\LordaeronTree\LordaeronTree".into(),
            ..plain.clone()
        };
        assert_eq!(stand_in::destructable(id, &with_path, 0), stand_in::destructable(id, plain, 0));
    }
}

#[test]
fn doodads_are_known_by_the_letters_of_their_ids() {
    let rules = Rules::stand_in();
    let name = |id| stand_in::doodad(code(id), rules.doodads.get(code(id)), 1).map(|choice| choice.name);
    assert_eq!(["LPrs", "LOth", "VOfl", "ZRrk"].map(name), ["reeds", "torch", "fence", "boulders"].map(Some));
    assert_eq!(["LOsm", "AObd", "YCc1"].map(name), [None; 3]);
}

#[test]
fn effects_are_known_by_the_words_of_their_paths() {
    for (path, name) in [
        (r"Abilities\Spells\Human\HolyBolt\HolyBoltSpecialArt.mdl", "holy_light"),
        (r"abilities\spells\undead\frostnova\frostnovatarget.mdl", "frost_nova"),
        (r"Abilities\Spells\Orc\WarStomp\WarStompCaster.mdl", "stomp"),
        (r"Abilities\Spells\Other\TalkToMe\TalkToMe.mdl", "exclamation"),
        (r"Abilities\Spells\Human\DivineShield\DivineShieldTarget.mdl", "bubble"),
        (r"war3mapImported\IceShield.mdx", "bubble"),
        (r"units\orc\Grunt\Grunt.mdl", "grunt"),
        ("ShieldDome", "shield_dome"),
        ("rally_flag", "rally_flag"),
        ("burning", "burning"),
        ("qqq.mdx", "sparkle"),
    ] {
        assert_eq!(stand_in::effect(path).name, name, "{path}");
    }
    let art = |id, name, part| stand_in::spell(code(id), name, part).map(|choice| choice.name);
    assert_eq!(art("ANin", "", Part::Meteor), Some("meteor"));
    assert_eq!(art("Binf", "", Part::Buff), Some("inner_fire"));
    assert_eq!(art("Axyz", "Acid Spit", Part::Missile), Some("nature_bolt"));
    assert_eq!(art("BTLF", "Timed Life", Part::Buff), None);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_id_and_path_give_a_model(id: u32, path in r"(units\\|doodads/|abilities\\)?\PC{0,20}", is_structure: bool) {
        let kind = UnitType { model: path.clone(), is_structure, ..UnitType::default() };
        prop_assert!(exists(stand_in::unit(Rawcode(id), &kind)) && exists(stand_in::effect(&path)));
        prop_assert!(stand_in::unit(Rawcode(id), &kind).name != "unseen");
    }
}
