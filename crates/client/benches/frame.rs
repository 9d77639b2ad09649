//! Our own CPU time for one frame with 1,000 fighting units on the screen: input, the share of a step that
//! falls to it, the scene, the HUD and its triangles, and sorting the scene into draw calls.

use egui::{Pos2, RawInput, Rect, vec2};
use muster_client::{App, Mixer, Settings, Start};
use muster_game::{Game, Inputs, Options, Scenario};
use muster_render::Batches;

const FRAMES_PER_SECOND: f64 = 60.0;

fn main() {
    divan::main();
}

#[divan::bench(sample_count = 600, sample_size = 1)]
fn thousand_units(bencher: divan::Bencher) {
    let (inputs, options) =
        (Inputs::from_paths([concat!(env!("CARGO_MANIFEST_DIR"), "/benches/crowd.j")]), Options::default());
    let game = Game::start(&Scenario::load(&inputs).unwrap(), &options).unwrap();
    let mut app = App::new(
        Start::Game(Box::new(game), inputs, options),
        Settings::default(),
        Vec::new(),
        Mixer::silent(),
    );
    let (mut seconds, mut batches) = (0.0, Batches::default());
    let mut frame = |app: &mut App| {
        seconds += 1.0 / FRAMES_PER_SECOND;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0)));
        app.frame(RawInput { screen_rect, time: Some(seconds), ..Default::default() }).0.textures.clear();
        batches.sort(&app.scene);
    };
    (0..180).for_each(|_| frame(&mut app));
    bencher.bench_local(|| frame(&mut app));
    assert!(
        app.scene.instances.len() >= 1000,
        "only {} things were on the screen",
        app.scene.instances.len()
    );
}
