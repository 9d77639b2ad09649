//! Forges one block of a replay, or damages the file, then plays it and seeks in it.
//!
//! The input picks the block and the kind of harm, and lists edits.

#![no_main]

use std::fs;
use std::sync::LazyLock;
use std::time::Duration;

use libfuzzer_sys::fuzz_target;
use muster_fuzz::every_command::commands;
use muster_fuzz::forger::Forger;
use muster_fuzz::listeners::Listeners;
use muster_fuzz::{forge, seeds, survey};
use muster_game::internal::lockstep::{self, Action};
use muster_game::internal::replay;
use muster_game::{Game, Options};

/// The magic word and the version.
const PREAMBLE_BYTES: usize = 12;
/// A kind, a step, a length, and a digest of those.
const LABEL_BYTES: usize = 20;

struct Block {
    kind: [u8; 4],
    step: u64,
    packed: Vec<u8>,
    values: Forger,
}

struct Recording {
    map: Listeners,
    preamble: Vec<u8>,
    blocks: Vec<Block>,
}

static RECORDING: LazyLock<Recording> = LazyLock::new(record);

fuzz_target!(init: seeds::plant("replay", own_inputs()), |bytes: &[u8]| survey::run(bytes, fuzz));

fn fuzz(bytes: &[u8]) {
    let [which, harm, edits @ ..] = bytes else { return };
    let Recording { map, preamble, blocks } = &*RECORDING;
    let word = edits.first_chunk().map_or(0, |bytes| u64::from_le_bytes(*bytes));
    let mut file = preamble.clone();
    for (index, block) in blocks.iter().enumerate() {
        let Block { kind, step, packed, values } = block;
        file.extend(match harm % 8 {
            _ if index != usize::from(*which) % blocks.len() => labelled(kind, *step, packed),
            0 => Vec::new(),
            1 => labelled(kind, word >> (harm / 4), packed),
            2 => labelled(&blocks[usize::from(harm / 8) % blocks.len()].kind, *step, packed),
            3 => labelled(kind, *step, packed)
                .into_iter()
                .take(word as u16 as usize)
                .chain(edits.to_vec())
                .collect(),
            _ => labelled(kind, *step, &zstd::encode_all(&forge(values, edits)[..], 1).unwrap()),
        });
    }
    let path = map.folder.path().join("forged.replay");
    fs::write(&path, file).unwrap();
    _ = replay::describe(&path);
    let Ok(mut game) = Game::replay(&path, &[], &Options::default()) else { return };
    _ = game.run_for(Duration::from_secs(2));
    replay::spectate(&mut game, |_| ());
    _ = replay::jump(&mut game, Duration::ZERO);
    _ = game.run_for(Game::STEP * 20);
    game.summary();
}

fn labelled(kind: &[u8; 4], step: u64, packed: &[u8]) -> Vec<u8> {
    let label = [&kind[..], &step.to_le_bytes(), &(packed.len() as u32).to_le_bytes()].concat();
    [&label, &blake3::hash(&label).as_bytes()[..4], packed].concat()
}

fn record() -> Recording {
    let map = Listeners::load();
    let path = map.folder.path().join("whole.replay");
    let mut game = Game::start(&map.scenario, &Options::default()).unwrap();
    game.record(&path).unwrap();
    for command in commands() {
        lockstep::apply(&mut game, 0, Action::Command(command)).unwrap();
        game.run_for(Game::STEP * 2).unwrap();
    }
    game.stop_recording().unwrap();

    let file = fs::read(path).unwrap();
    let ((preamble, mut rest), mut blocks) = (file.split_at(PREAMBLE_BYTES), Vec::new());
    while let Some((label, after)) = rest.split_first_chunk::<LABEL_BYTES>() {
        let packed;
        (packed, rest) = after.split_at(u32::from_le_bytes(label[12..16].try_into().unwrap()) as usize);
        blocks.push(Block {
            kind: label[..4].try_into().unwrap(),
            step: u64::from_le_bytes(label[4..12].try_into().unwrap()),
            packed: packed.to_vec(),
            values: Forger::new(&zstd::decode_all(packed).unwrap()),
        });
    }
    Recording { map, preamble: preamble.to_vec(), blocks }
}

fn own_inputs() -> impl Iterator<Item = Vec<u8>> {
    (0..6).flat_map(|block| (0..5).map(move |harm| [block, harm].into_iter().chain(3..19).collect()))
}
