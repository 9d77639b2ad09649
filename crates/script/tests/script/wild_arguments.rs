//! No sequence of natives on widgets, with any arguments, panics or leaves a number that is not finite.

use std::sync::LazyLock;

use muster_jass::Options;
use muster_script::{Status, library, native_status};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::arena::Arena;

const CALLS_PER_SECOND: usize = 30;

const SETUP: &str = "
globals
    unit array u
    item array i
    destructable tree
    real huge = Pow(10, 38.5)
endglobals
function main takes nothing returns nothing
    set u[0] = CreateUnit(Player(0), 'Hpal', 0, 0, 0)
    set u[1] = CreateUnit(Player(1), 'hmtm', 600, 0, 0)
    set u[2] = CreateUnit(Player(1), 'esen', 200, 0, 0)
    set u[3] = CreateUnit(Player(0), 'hgtw', 0, 512, 0)
    set i[0] = CreateItem('gold', 0, 0)
    set i[1] = UnitAddItemById(u[0], 'phea')
    set tree = CreateDestructable('LTlt', 320, 320, 0, 1, 0)
endfunction
";

/// Expressions of a type, separated by commas.
fn values(type_name: &str) -> Option<&'static str> {
    Some(match type_name {
        "integer" => "0,1,2,-1,0x7fffffff,0x80000000,'hfoo','AInv','Amov','Aloc','AHhb','phea','Zzzz',851983",
        "real" => "0,1,-1,300,-300,99999,huge,-huge,1/huge",
        "boolean" => "true,false",
        "string" => r#"null,"","attack","move","smart","stop","patrol""#,
        "unit" => "u[0],u[1],u[2],u[3],null",
        "item" => "i[0],i[1],null",
        "destructable" => "tree,null",
        "widget" => "u[0],u[1],u[3],i[0],i[1],tree,null",
        "player" => "Player(0),Player(1),Player(12),null",
        "attacktype" => "ATTACK_TYPE_CHAOS,ATTACK_TYPE_PIERCE,ConvertAttackType(99)",
        "damagetype" => "DAMAGE_TYPE_NORMAL,DAMAGE_TYPE_UNIVERSAL",
        "weapontype" => "null",
        "unitstate" => "UNIT_STATE_LIFE,UNIT_STATE_MANA",
        "unitintegerfield" => {
            "UNIT_IF_LEVEL,UNIT_IF_MOVE_TYPE,UNIT_IF_STRENGTH,UNIT_IF_GOLD_BOUNTY_AWARDED_BASE"
        }
        "unitrealfield" => {
            "UNIT_RF_MANA_REGENERATION,UNIT_RF_AGILITY_PER_LEVEL,UNIT_RF_SIGHT_RADIUS,UNIT_RF_TURN_RATE"
        }
        "unitweaponrealfield" => "UNIT_WEAPON_RF_ATTACK_RANGE,UNIT_WEAPON_RF_ATTACK_PROJECTILE_SPEED",
        _ => return None,
    })
}

/// Each native that takes a widget, with the choices for its arguments.
static NATIVES: LazyLock<Vec<(String, Vec<&str>)>> = LazyLock::new(|| {
    let program = muster_jass::compile(&library::api(), Options::default()).unwrap();
    let modelled = program.natives().iter().filter(|native| native_status(&native.name) != Status::Missing);
    modelled
        .filter_map(|native| {
            let types: Vec<_> = native.parameters.iter().map(|&it| program.type_name(it)).collect();
            types.iter().find(|&&name| matches!(name, "unit" | "item" | "destructable" | "widget"))?;
            Some((native.name.clone(), types.into_iter().map(values).collect::<Option<_>>()?))
        })
        .collect()
});

fn call((native, picks): &(Index, [Index; 12])) -> String {
    let (name, parameters) = native.get(&NATIVES);
    let arguments: Vec<_> = parameters
        .iter()
        .zip(picks)
        .map(|(values, pick)| *pick.get(&Vec::from_iter(values.split(','))))
        .collect();
    format!("call {name}({})\n", arguments.join(", "))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_world_stays_sound(seconds in vec(vec(any::<(Index, [Index; 12])>(), CALLS_PER_SECOND), 1..10)) {
        let functions = seconds.iter().enumerate().map(|(second, calls)| {
            let body: String = calls.iter().map(call).collect();
            format!("function at{second} takes nothing returns nothing\n{body}endfunction\n")
        });
        let script = SETUP.to_owned() + &functions.collect::<String>();
        let mut arena = Arena::start(&script);
        for second in 0..seconds.len() {
            arena.call(&format!("at{second}"));
            arena.run_for(1.0);
        }
        prop_assert_eq!(&arena.scripts.report.faults, &[], "{}", script);
        for (_, unit) in arena.world.units.iter() {
            let is_finite = [unit.life(), unit.mana(), unit.facing].into_iter().all(f32::is_finite);
            prop_assert!(is_finite && arena.world.bounds().contains(unit.position()), "{}", script);
        }
    }
}
