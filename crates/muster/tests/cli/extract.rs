use std::fs;

use crate::support::*;

#[test]
fn an_extracted_map_plays_the_same() {
    let map = blank_map().file("scripts\\war3map.j", saying("I2S(GetRandomInt(0, 9999))"));
    let folder = Folder::new().map("m.w3x", &map);
    folder.muster("extract m.w3x out").exits(0).says("wrote");
    assert!(folder.read("out/scripts/war3map.j").starts_with(b"function main"));
    assert_eq!(folder.json("run out")["hash"], folder.json("run m.w3x")["hash"]);
}

#[test]
fn names_cannot_leave_the_folder_or_take_anothers_place() {
    let names = [
        ("..\\up.txt", "out/in/.._/up.txt"),
        ("\\root.txt", "out/in/_/root.txt"),
        ("C:\\drive.txt", "out/in/C_/drive.txt"),
        ("NUL.txt", "out/in/_NUL.txt"),
        ("a?b", "out/in/a_b~2"),
        ("a_b", "out/in/a_b"),
        ("e\u{1b}[2J", "out/in/e_[2J"),
    ];
    let map = names.iter().fold(blank_map(), |map, (name, _)| map.file(name, *name));
    let folder = Folder::new().map("m.w3x", &map);
    folder.muster("extract m.w3x out/in").exits(0);
    for (name, path) in names {
        assert_eq!(folder.read(path), name.as_bytes());
    }
    assert_eq!(fs::read_dir(folder.path("out")).unwrap().count(), 1);
}

#[test]
fn a_member_that_cannot_be_read_or_named_is_left_out() {
    let folder = Folder::new().map("m.w3x", &map_with("script").file(&"n".repeat(259), "x"));
    folder.muster("extract m.w3x out").exits(0).says("nnn: ");
    fs::File::create(folder.path("out/huge.txt")).unwrap().set_len((256 << 20) + 1).unwrap();
    folder.muster("extract out again").exits(0).says("huge.txt: ").says("256 MiB");
    assert_eq!(folder.read("again/war3map.j"), b"script");
}

#[test]
fn nothing_is_overwritten() {
    let folder = Folder::new().map("m.w3x", &map_with("theirs")).file("out/war3map.j", "mine");
    folder.muster("extract m.w3x out").exits(2).says("war3map.j: exists already");
    assert_eq!(folder.read("out/war3map.j"), b"mine");
    assert!(!folder.path("out/war3map.w3i").exists());
}
