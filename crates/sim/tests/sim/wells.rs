//! What a Moon Well shows.

use muster_rules::Rawcode;
use muster_sim::Vital;

use crate::scene::*;

#[test]
fn the_water_follows_the_mana_and_goes_with_the_ability() {
    let (mut scene, ability) = (Scene::new(), Rawcode::new(b"Ambt"));
    let well = scene.spawn(b"emow", at(0, 0));
    scene.cx().set_vital(well, Vital::Mana, 150.0);
    scene.world.players[player(0)].unavailable_abilities.insert(ability);
    assert_eq!(scene.world.well_water_height(well), Some(15.0));
    scene.cx().remove_ability(well, ability);
    assert_eq!(scene.world.well_water_height(well), None);
}
