//! One refresh of the fog, which happens once in 0.4 s of game time.

use std::sync::Arc;

use divan::Bencher;
use muster_rules::{Rawcode, Rules};
use muster_sim::{Alliance, Cx, Event, Host, Pathing, Point, TILE, Terrain, World};

fn main() {
    divan::main();
}

struct NoScripts;

impl Host for NoScripts {
    fn fire(&mut self, _: &mut World, _: Event) {}
}

/// Footmen scattered over 256 x 256 tiles with 10,000 trees. The 24 players form two teams that share vision.
#[divan::bench(args = [0, 2000, 10_000])]
fn refresh(bencher: Bencher, units: usize) {
    let terrain = Terrain::flat(256, 256);
    let pathing = Pathing::new(&terrain, None);
    let mut world = World::new(Arc::new(Rules::stand_in()), terrain, pathing, true, 0);
    let spot = |world: &mut World| {
        let [x, y] = [0, 1].map(|_| world.random.between(-127, 126) as f32 + 0.5);
        Point::new(x, y) * TILE
    };
    for _ in 0..10_000 {
        let spot = spot(&mut world);
        world.create_destructable(Rawcode::new(b"LTlt"), spot, 0.0, 1.0);
    }
    let players: Vec<_> = world.players.playable().collect();
    let mut cx = Cx { world: &mut world, host: &mut NoScripts };
    for team in players.chunks(12) {
        for (&player, &ally) in team.iter().flat_map(|player| team.iter().map(move |ally| (player, ally))) {
            cx.set_alliance(player, ally, Alliance::SharedVision, true);
        }
    }
    for &owner in players.iter().cycle().take(units) {
        let spot = spot(cx.world);
        cx.create_unit(owner, Rawcode::new(b"hfoo"), spot, 0.0);
    }
    bencher.bench_local(|| world.refresh_vision());
}
