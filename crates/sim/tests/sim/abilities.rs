//! What abilities show to a client, and what depends on a player's race.

use muster_rules::{Race, Rawcode};
use muster_sim::{OrderId, Refusal};

use crate::scene::*;

/// These have no numbers: their research changes the unit, and the icon says whether it is done.
#[test]
fn an_icon_of_research_is_locked_until_that_is_done_and_the_unit_has_changed() {
    let icons = [
        (b"hgyr", b"Agyb", b"Rhgb"),
        (b"hgry", b"Asth", b"Rhhb"),
        (b"esen", b"Amgl", b"Remg"),
        (b"ebal", b"Aimp", b"Repb"),
    ];
    for (kind, ability, upgrade) in icons {
        let mut scene = Scene::new();
        let id = scene.spawn(kind, at(0, 0));
        let icon = scene.world.cast_of(id, Rawcode::new(ability)).unwrap();
        let weapons = |scene: &Scene| format!("{:?}", scene.unit(id).stats().weapons);
        let before = weapons(&scene);
        assert_eq!(scene.world.check_unlocked(icon), Err(Refusal::NotResearched));
        scene.cx().set_research(player(0), Rawcode::new(upgrade), 1);
        assert_eq!(scene.world.check_unlocked(icon), Ok(()));
        assert_ne!(weapons(&scene), before);
    }
}

#[test]
fn a_hexed_unit_looks_like_one_of_its_rows_animals_for_a_while() {
    let mut scene = Scene::new();
    let (witch, victim) = (scene.spawn(b"walk", at(0, 0)), scene.spawn_for(1, b"walk", at(200, 0)));
    scene.cx().add_ability(witch, Rawcode::new(b"Xhex"));
    scene.order(witch, on(OrderId::named(b"hex").unwrap(), victim));
    scene.run(1.0);
    assert_eq!(scene.world.animal_shape(scene.unit(victim)), Some(Rawcode::new(b"frog")));
    scene.run(2.0);
    assert_eq!(scene.world.animal_shape(scene.unit(victim)), None);
}

#[test]
fn a_tiny_building_is_that_of_its_owners_race() {
    for (race, wanted) in [(Race::Human, b"hut4"), (Race::Orc, b"hut6"), (Race::Undead, b"hut4")] {
        let mut scene = Scene::new();
        scene.world.players[player(0)].race = race;
        let user = scene.spawn(b"walk", at(0, 0));
        scene.cx().add_ability(user, Rawcode::new(b"Xbld"));
        scene.order(user, to(OrderId(852619), at(320, 0)));
        scene.run(1.0);
        assert!(
            scene.world.living_units(player(0)).any(|unit| unit.kind() == Rawcode::new(wanted)),
            "{race:?}"
        );
    }
}
