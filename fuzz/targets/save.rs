//! Forges the save of a busy game, loads it and plays on.
//!
//! The input picks one of the script tests, whose game it saves, and lists edits to the values in that save.

#![no_main]

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use muster_formats::write::MapBuilder;
use muster_fuzz::forger::{EDIT_BYTES, Forger};
use muster_fuzz::{forge, play, seeds, survey};
use muster_game::{Game, Inputs, Options, Scenario, internal};
use tempfile::TempDir;

/// The magic word and the version.
const HEADER_BYTES: usize = 12;
const MAIN: &str = "function main takes nothing returns nothing\ncall InitBlizzard()\nendfunction";

static SCRIPTS: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let all = ["j", "lua"].into_iter().flat_map(|language| seeds::paths("script/tests/scripts", language));
    all.filter(|path| path.file_stem().unwrap() != "support").collect()
});

thread_local! {
    static SCENES: RefCell<BTreeMap<usize, Scene>> = const { RefCell::new(BTreeMap::new()) };
}

fuzz_target!(init: seeds::plant("save", own_inputs()), |bytes: &[u8]| survey::run(bytes, fuzz));

fn fuzz(bytes: &[u8]) {
    let [script, manner, edits @ ..] = bytes else { return };
    let script = usize::from(*script) % SCRIPTS.len();
    let loaded = SCENES.with_borrow_mut(|scenes| {
        let scene = scenes.entry(script).or_insert_with(|| Scene::new(&SCRIPTS[script]));
        // Reading the origin and the compiled script again takes most of a load's time.
        if *manner == 0 { scene.forge_file(edits) } else { scene.forge_state(edits) }
    });
    loaded.into_iter().for_each(|game| play(game, manner % 64));
}

struct Scene {
    folder: TempDir,
    game: Game,
    state: Forger,
    header: Vec<u8>,
    body: Option<Forger>,
}

impl Scene {
    /// All the tests of one file at once, a moment after their start.
    fn new(script: &Path) -> Self {
        let folder = TempDir::new().unwrap();
        MapBuilder::new("Fuzz", 40, 40).file("war3map.j", MAIN).write_folder(folder.path()).unwrap();
        let language = script.extension().unwrap();
        let support = script.ancestors().find(|it| it.ends_with("scripts")).unwrap().join("support");
        let map = (language == "j").then(|| folder.path().to_owned());
        let mut inputs =
            Inputs::from_paths(map.into_iter().chain([support.with_extension(language), script.into()]));
        inputs.data.extend(Some(script.with_extension("toml")).filter(|objects| objects.exists()));
        let scenario = Scenario::load(&inputs).unwrap();
        let mut options = Options::default();
        (options.op_limit, options.heap_limit) = (Some(30_000), 64 << 20);
        let mut game = Game::start(&scenario, &options).unwrap();
        for test in internal::test_functions(&scenario, &[script.display().to_string()]).unwrap() {
            _ = internal::with_env(&mut game, |env| {
                env.scripts.function(&test.name).into_iter().for_each(|it| env.run(it))
            });
        }
        _ = game.run_for(Game::STEP * 30);
        let state = Forger::new(&internal::state_bytes(&game));
        Self { folder, game, state, header: Vec::new(), body: None }
    }

    fn forge_state(&self, edits: &[u8]) -> Option<Game> {
        internal::with_state(&self.game, &forge(&self.state, edits)).ok()
    }

    fn forge_file(&mut self, edits: &[u8]) -> Option<Game> {
        let path = self.folder.path().join("game.save");
        let body = self.body.get_or_insert_with(|| {
            self.game.save(&path).unwrap();
            self.header = fs::read(&path).unwrap();
            Forger::new(&zstd::decode_all(&self.header.split_off(HEADER_BYTES)[..]).unwrap())
        });
        let packed = zstd::encode_all(&forge(body, edits)[..], 1).unwrap();
        fs::write(&path, [&self.header[..], &packed].concat()).unwrap();
        Game::resume(&path, &[], &Options::default()).ok()
    }
}

fn own_inputs() -> impl Iterator<Item = Vec<u8>> {
    (0..SCRIPTS.len() as u8).map(|script| {
        let edits =
            (0..3 * EDIT_BYTES as u8).map(|index| index.wrapping_mul(script | 1).wrapping_add(script));
        [script, if script % 16 == 0 { 0 } else { 20 }].into_iter().chain(edits).collect()
    })
}
