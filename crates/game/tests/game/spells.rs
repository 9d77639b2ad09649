use std::time::Duration;

use muster_formats::Rawcode;
use muster_game::internal;
use muster_sim::{Point, Visual};

use crate::fixtures::{map, start};

#[test]
fn rain_of_chaos_shows_its_area_and_its_falling_meteor() {
    let main = "local unit caster = CreateUnit(Player(0), 'Hamg', 0, 0, 0)
        call UnitAddAbility(caster, 'ANrc')
        call IssuePointOrder(caster, \"rainofchaos\", 500, 0)";
    let mut game = start(&map("", main));
    game.run_for(Duration::from_millis(800)).unwrap();
    let centre = Point::new(500.0, 0.0);
    let visuals: Vec<_> = internal::world(&game).visuals().collect();
    assert!(
        visuals.contains(&Visual::Area { art: Rawcode::new(b"XErc"), centre, radius: 900.0 }),
        "{visuals:?}"
    );
    assert!(
        visuals.iter().any(|it| matches!(it, Visual::Meteor { spot, .. } if spot.is_within(900.0, centre)))
    );
    game.run_for(Duration::from_secs(3)).unwrap();
    assert_eq!(internal::world(&game).visuals().count(), 0);
}
