use muster_formats::objects::{self, Change, Kind, Object, Objects, Value};
use muster_formats::write;

use crate::fixtures::*;

#[test]
fn reads_every_version_with_sparse_levels() {
    for version in 1..=3 {
        let bytes = write::objects(Kind::Ability, version, &abilities());
        assert_eq!(objects::parse("a.w3a", Kind::Ability, &bytes), Ok(abilities()));
    }
}

#[test]
fn end_markers_may_be_anything_and_the_second_table_may_be_missing() {
    for marker in [b"hfoo", b"\0\0\0\0"] {
        let bytes =
            [&words(&[2, 1])[..], b"hfoo\0\0\0\0\x01\0\0\0ua1c", &words(&[2, 1.5f32.to_bits()]), marker];
        let changes = vec![Change { field: id("ua1c"), level: 0, column: 0, value: Value::Real(1.5) }];
        let expected = Object { base: id("hfoo"), id: id("hfoo"), changes };
        assert_eq!(objects::parse("a.w3u", Kind::Unit, &bytes.concat()), Ok(vec![expected]));
    }
}

#[test]
fn skin_files_add_to_the_same_objects() {
    let mut main = abilities();
    let skin = Object { changes: main[1].changes.split_off(2), ..main[1].clone() };
    let files = map()
        .file("war3map.w3a", write::objects(Kind::Ability, 3, &main))
        .file("war3mapSkin.w3a", write::objects(Kind::Ability, 3, &[skin]));
    let objects = Objects::read(&files.in_memory()).unwrap();
    assert_eq!(objects.of(Kind::Ability), abilities());
    assert_eq!(objects.of(Kind::Unit), []);
}

#[test]
fn refuses_what_it_cannot_read() {
    let parse = |bytes: &[u8]| objects::parse("a.w3u", Kind::Unit, bytes);
    assert_refused(parse(&words(&[4, 0, 0])), "a.w3u", "version 4");
    assert_refused(parse(&words(&[2, u32::MAX])), "a.w3u", "cut short");
    assert_refused(parse(&words(&[2, 1, 1, 0, 1, 1, 9, 0, 0])), "a.w3u", "unknown value type 9");
}
