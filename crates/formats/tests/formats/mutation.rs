//! Damaged input gives a result or an error that names the file, and never a panic.

use muster_formats::objects::Kind;
use muster_formats::placed::Layout;
use muster_formats::profile::{self, Profile};
use muster_formats::write::MapBuilder;
use muster_formats::{Error, Files, Map, PathingMap, Strings, slk, text, write};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};
use wc3::mpq::{Compression, FileOptions};

use crate::fixtures::*;

/// Bytes to overwrite, and perhaps a place to cut.
type Damage = (Vec<(Index, u8)>, Option<Index>);

fn damage() -> impl Strategy<Value = Damage> {
    let byte = prop_oneof![any::<u8>(), prop::sample::select(b"\0\xff\x7f\x80\";,\n[=/".to_vec())];
    (prop::collection::vec((any::<Index>(), byte), 0..6), prop::option::weighted(0.3, any::<Index>()))
}

fn damaged(bytes: impl Into<Vec<u8>>, (edits, cut): &Damage) -> Vec<u8> {
    let mut bytes = bytes.into();
    for (at, byte) in edits {
        *at.get_mut(&mut bytes) = *byte;
    }
    bytes.truncate(cut.map_or(bytes.len(), |cut| cut.index(bytes.len())));
    bytes
}

fn full_map() -> MapBuilder {
    let layout = Layout { expansion: true, skins: true };
    let mut builder = map()
        .file("war3map.wts", crate::text::WTS)
        .file("war3map.wpm", write::pathing(&PathingMap { width: 16, height: 8, cells: vec![0; 128] }))
        .file("war3map.w3a", write::objects(Kind::Ability, 3, &abilities()))
        .file("war3map.doo", write::doodads(&doodads(layout), layout))
        .file("war3mapUnits.doo", write::placed_units(&units(layout), layout));
    builder.info = full_info(33);
    builder.info.unavailable_tech.truncate(1);
    builder
}

fn read_everything(files: Files) -> Result<(), Error> {
    let map = Map::open(files)?;
    let terrain = map.require_terrain()?;
    assert!(terrain.corner(terrain.width, terrain.height).is_some());
    map.files.list().iter().try_for_each(|name| map.files.read(name).map(drop))?;
    map.script().map(drop)
}

#[track_caller]
fn assert_named<T>(result: Result<T, Error>, file: &str) {
    if let Err(error) = result {
        assert!(error.file.starts_with(file) && !error.cause.is_empty(), "{error}");
    }
}

proptest! {
    #![proptest_config(Config { cases: 256, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn damaged_members(damage in damage()) {
        for (path, bytes) in full_map().members() {
            let files = full_map().file(&path, damaged(bytes, &damage)).in_memory();
            assert_named(read_everything(files), "Duel.w3x");
        }
    }

    #[test]
    fn damaged_archives(damage in damage(), header_damage in damage()) {
        let members = full_map().members();
        let options = FileOptions { compression: Compression::Zlib, ..FileOptions::default() };
        let members: Vec<_> = members.iter().map(|(path, bytes)| (path.as_str(), bytes.as_slice(), options)).collect();
        let whole = pack(true, &members);
        let bad_header = [&damaged(&whole[..32], &header_damage), &whole[32..]].concat();
        for bytes in [damaged(whole, &damage), bad_header] {
            assert_named(Files::from_archive_bytes("x.w3x", bytes).and_then(read_everything), "x.w3x");
        }
    }

    #[test]
    fn damaged_text(damage in damage()) {
        let table = damaged(crate::tables::PLAIN_SLK, &damage);
        assert_named(slk::Table::parse("t.slk", &text::decode(&table)), "t.slk");

        let bytes = damaged(crate::tables::PROFILE, &damage);
        let source = text::decode(&bytes);
        for (_, value) in Profile::parse(&source).sections.iter().flat_map(|section| &section.entries) {
            prop_assert!(profile::split(value).all(|item| value.contains(item)));
        }

        let strings = Strings::parse(&damaged(crate::text::WTS, &damage));
        prop_assert!(!strings.text(b"TRIGSTR_12").contains('\r'));
    }

    #[test]
    fn damaged_textures(damage in damage()) {
        let bytes = damaged(tga(10, [3, 2], 24, 0, &[0x84, 1, 2, 3, 0, 4, 5, 6]), &damage);
        match muster_formats::tga::parse("a.tga", &bytes) {
            Ok(image) => prop_assert_eq!(image.pixels.len() as u32, image.width * image.height),
            Err(error) => prop_assert_eq!(error.file, "a.tga"),
        }
    }

    #[test]
    fn damaged_art_textures(damage in damage()) {
        for bytes in crate::textures::one_of_each() {
            match muster_formats::texture::decode("a.blp", &damaged(bytes, &damage)) {
                Ok(image) => prop_assert_eq!(image.pixels.len() as u32, image.width * image.height),
                Err(error) => prop_assert_eq!(error.file, "a.blp"),
            }
        }
    }

    #[test]
    fn damaged_models(damage in damage()) {
        // Most damage ends in an error, so each part of it is also tried alone.
        let parts = damage.0.iter().map(|&edit| (vec![edit], None));
        for damage in parts.chain([damage.clone()]) {
            let result = muster_formats::model::parse("a.mdx", &damaged(crate::mdx::full(), &damage));
            assert_named(result.map(|model| crate::models::assert_sound(&model)), "a.mdx");
        }
    }
}
