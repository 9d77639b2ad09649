//! Decodes the input as a texture and as a model, then poses and draws the model.

#![no_main]

use libfuzzer_sys::fuzz_target;
use muster_art::{Moment, Pose};
use muster_formats::model::{self, Model};
use muster_formats::texture;
use muster_fuzz::mdx::{self, words};
use muster_fuzz::{fixtures, seeds, survey};

fuzz_target!(init: seeds::plant("art", own_files()), |bytes: &[u8]| survey::run(bytes, fuzz));

fn fuzz(bytes: &[u8]) {
    if let Ok(image) = texture::decode("fuzz.blp", bytes) {
        assert_eq!(image.pixels.len() as u32, image.width * image.height);
    }
    if let Ok(model) = model::parse("fuzz.mdx", bytes) {
        draw(&model);
    }
}

fn draw(model: &Model) {
    muster_art::bounds(model);
    muster_art::attachment(model, "hand left");
    for sequence in 0..model.sequences.len().min(3) {
        Pose::new(model, Moment { sequence: Some(sequence), time: 333.0, clock: 1e6 }, None);
    }
    muster_art::portrait(model, [255, 0, 0], 8, &mut |_| None);
}

fn own_files() -> Vec<Vec<u8>> {
    let padded = |magic: &[u8], header: &[u32]| [magic, &words(header), &[1; 1200]].concat();
    vec![
        mdx::full(),
        fixtures::tga(10, [3, 2], 24, 0, &[0x84, 1, 2, 3, 0, 4, 5, 6]),
        padded(b"BLP1", &[&[1, 8, 2, 2, 4, 0, 1180][..], &[0; 15], &[8]].concat()),
        padded(b"BLP2", &[&[1, 2, 4, 4, 1172][..], &[0; 15], &[8]].concat()),
        padded(b"DDS ", &[&[124, 0, 4, 4][..], &[0; 14], &[32, 4, u32::from_le_bytes(*b"DXT5")]].concat()),
    ]
}
