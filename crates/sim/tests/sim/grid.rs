//! What the ground and the things on it forbid.

use muster_rules::{Blocks, Footprint};
use muster_sim::{BASE_CLIFF_LEVEL, Corner, Obstacle, Pathing, Terrain, Widget};

use crate::scene::*;

fn is_walkable(scene: &Scene, x: i32, y: i32) -> bool {
    !scene.world.pathing.blocks_at(at(x, y)).contains(Blocks::WALK)
}

#[test]
fn a_cell_stays_blocked_until_its_last_obstacle_goes() {
    let mut scene = Scene::new();
    let trees = [0, 0, 64].map(|x| scene.plant(b"LTlt", at(x, 0), 0.0));
    scene.reload();
    let mut open_after = |tree| {
        scene.world.remove_destructable(tree);
        [-48, 16, 112].map(|x| is_walkable(&scene, x, 16))
    };
    assert_eq!(trees.map(&mut open_after), [[false; 3], [true, false, false], [true; 3]]);
}

#[test]
fn footprints_turn_by_the_nearest_quarter() {
    let cells = vec![Blocks::WALK, Blocks::empty(), Blocks::empty(), Blocks::empty()];
    let footprint = Footprint { width: 4, height: 1, cells };
    let solid = |degrees: f32| {
        Obstacle { footprint: &footprint, centre: at(1, 1), facing: degrees.to_radians(), is_deck: false }
            .solid()
    };
    assert_eq!(solid(270.0), Some(area(-64, 0, -32, 32)));
    assert_eq!(solid(-20.0), Some(area(0, -64, 32, -32)));
    assert_eq!(solid(100.0), Some(area(32, 0, 64, 32)));
    assert_eq!(solid(180.0), Some(area(0, 32, 32, 64)));
}

#[test]
fn an_embedded_obstacle_is_saved_with_the_ground() {
    let mut scene = Scene::new();
    let footprint = Footprint { width: 2, height: 2, cells: vec![Blocks::WALK; 4] };
    scene.world.pathing.embed(&Obstacle {
        footprint: &footprint,
        centre: at(0, 0),
        facing: 0.0,
        is_deck: false,
    });
    scene.reload();
    assert_eq!([-48, -16, 16, 48].map(|x| is_walkable(&scene, x, 16)), [true, false, false, true]);
}

#[test]
fn a_bridge_carries_walkers_while_it_stands() {
    let mut scene = Scene::new();
    scene.paint(area(-256, -4096, 256, 4096), Blocks::WALK);
    let bridge = scene.plant(b"deck", at(0, 1024), 270.0);
    let unit = scene.spawn(b"walk", at(-800, 0));
    scene.walk(unit, at(800, 0));
    assert_eq!(scene.place_of(unit), at(800, 0));

    scene.cx().set_life(Widget::Destructable(bridge), 0.0);
    scene.walk(unit, at(-800, 0));
    assert_near(scene.place_of(unit).x, 272.0, 17.0);
}

#[test]
fn a_gate_opens_when_it_dies() {
    let mut scene = Scene::new();
    scene.wall(area(-64, -4096, 64, 4096));
    scene.clear(area(-64, -320, 64, 320));
    let gate = scene.plant(b"gate", at(0, 0), 0.0);
    let unit = scene.spawn(b"walk", at(-3000, 2000));
    scene.walk(unit, at(3000, 2000));
    assert!(scene.place_of(unit).x < -64.0);

    scene.cx().set_life(Widget::Destructable(gate), 0.0);
    scene.walk(unit, at(3000, 2000));
    assert_eq!(scene.place_of(unit), at(3000, 2000));
}

#[test]
fn a_maps_own_cells_are_used_if_they_fit_its_terrain() {
    let terrain = Terrain::flat(2, 1);
    let mut cells = vec![Blocks::empty(); 32];
    cells[9] = Blocks::FLY;
    let pathing = Pathing::new(&terrain, Some(cells));
    assert_eq!(pathing.blocks_at(at(-80, -16)), Blocks::FLY);
    assert_eq!(pathing.blocks_at(at(-48, -16)), Blocks::empty());
    assert!(pathing.blocks_at(at(128, 0)).contains(Blocks::UNWALKABLE));
    assert_eq!(Pathing::new(&terrain, Some(vec![Blocks::FLY])).blocks_at(at(-112, -48)), Blocks::FLOAT);
}

#[test]
fn water_depth_and_boundary_decide_the_ground() {
    let ground =
        |corner: Corner| Pathing::new(&Terrain::new(at(0, 0), 1, 1, |_, _| corner), None).ground_at(at(9, 9));
    let water = |depth| ground(Corner { water: Some(depth), ..Corner::default() });
    assert_eq!(water(-10.0), Blocks::FLOAT);
    assert_eq!(water(5.0), Blocks::FLOAT | Blocks::BUILD);
    assert_eq!(water(38.0), Blocks::BUILD);
    assert_eq!(water(60.0), Blocks::WALK | Blocks::BUILD);
    assert_eq!(ground(Corner { is_boundary: true, ..Corner::default() }).bits(), 0xCE);
}

#[test]
fn a_cliff_is_climbed_by_its_ramp() {
    let mut scene = Scene::on(Terrain::new(at(0, 0), 32, 32, |column, row| Corner {
        cliff_level: BASE_CLIFF_LEVEL + u8::from(column > 16),
        is_ramp: (16..=17).contains(&column) && (28..=30).contains(&row),
        ..Corner::default()
    }));
    let unit = scene.spawn(b"walk", at(1800, 200));
    let seconds = scene.walk(unit, at(2400, 200));
    assert_eq!(scene.place_of(unit), at(2400, 200));
    assert_near(seconds, 36.0, 2.0);
}

#[test]
fn a_point_is_in_the_right_cell_on_both_sides_of_each_edge() {
    use muster_sim::{CELL, Point};
    for cell in -9000..9000 {
        let edge = cell as f32 * CELL;
        let [before, after] = if cell == 0 { [-1e-4, 1e-4] } else { [edge.next_down(), edge.next_up()] };
        assert_eq!(Point::new(before, edge).cell(), (cell - 1, cell));
        assert_eq!(Point::new(after, edge + 31.0).cell(), (cell, cell));
    }
    assert_eq!(Point::new(f32::INFINITY, f32::NAN).cell(), (1 << 18, -(1 << 18)));
}
