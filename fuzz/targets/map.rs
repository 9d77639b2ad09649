//! Reads the input as an archive, and as each member of a map.

#![no_main]

use libfuzzer_sys::fuzz_target;
use muster_formats::objects::{self, Kind};
use muster_formats::placed::{self, Layout};
use muster_formats::{Doodads, Files, Map, MapInfo, PathingMap, Strings, Terrain, write};
use muster_fuzz::{fixtures, seeds, survey};
use wc3::mpq::{Compression, FileOptions};

fuzz_target!(init: seeds::plant("map", own_files()), |bytes: &[u8]| survey::run(bytes, fuzz));

fn fuzz(bytes: &[u8]) {
    if let Ok(files) = Files::from_archive_bytes("fuzz.w3x", bytes.to_vec()) {
        read_archive(files);
    }
    read_member(bytes);
}

fn read_archive(files: Files) {
    files.list().iter().take(50).for_each(|name| _ = files.read(name));
    if let Ok(map) = Map::salvage(files) {
        _ = (map.script(), map.common_j(), map.blizzard_j(), map.data_set());
    }
}

fn read_member(bytes: &[u8]) {
    let strings = Strings::parse(bytes);
    strings.text(b"TRIGSTR_1");
    strings.text(bytes);
    _ = MapInfo::parse(bytes, &strings, &mut Vec::new()).map(|info| info.data_set());
    if let Ok(terrain) = Terrain::parse(bytes) {
        assert!(terrain.corner(terrain.width, terrain.height).is_some());
    }
    if let Ok(pathing) = PathingMap::parse(bytes) {
        assert_eq!(pathing.cells.len() as u64, u64::from(pathing.width) * u64::from(pathing.height));
    }
    _ = (Doodads::parse(bytes), placed::parse_units(bytes));
    _ = [Kind::Unit, Kind::Ability].map(|kind| objects::parse("objects", kind, bytes));
}

fn own_files() -> Vec<Vec<u8>> {
    let layout = Layout { expansion: true, skins: true };
    let members = fixtures::map()
        .file("war3map.wts", write::strings([(1, "One"), (2, "Two\nlines")]))
        .file("war3map.wpm", write::pathing(&PathingMap { width: 16, height: 8, cells: vec![0; 128] }))
        .file("war3map.w3a", write::objects(Kind::Ability, 3, &fixtures::abilities()))
        .file("war3map.doo", write::doodads(&fixtures::doodads(layout), layout))
        .file("war3mapUnits.doo", write::placed_units(&fixtures::units(layout), layout))
        .members();
    let archives = [Compression::Stored, Compression::Zlib].map(|compression| {
        let options = FileOptions { compression, ..FileOptions::default() };
        let members: Vec<_> = members.iter().map(|(path, bytes)| (&path[..], &bytes[..], options)).collect();
        fixtures::pack(true, &members)
    });
    let infos = [18, 25, 28, 33].map(|version| write::info(&fixtures::full_info(version)));
    members.into_iter().map(|(_, bytes)| bytes).chain(archives).chain(infos).collect()
}
