use muster_formats::tga::parse;

use crate::fixtures::*;

const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];

#[test]
fn every_encoding_gives_the_same_rows() {
    let (red, blue) = (&[0, 0, 255][..], &[255, 0, 0][..]);
    let mut paletted = tga(9, [2, 2], 8, 0x20, &[red, blue, &[0, 0, 0x82, 1]].concat());
    paletted[1..8].copy_from_slice(&[1, 9, 0, 0, 2, 0, 24]);
    for bytes in [
        tga(2, [2, 2], 24, 0, &[blue, blue, red, blue].concat()),
        tga(2, [2, 2], 24, 0x30, &[blue, red, blue, blue].concat()),
        tga(10, [2, 2], 32, 0x28, &[&[0], red, &[255, 0x82], blue, &[255]].concat()),
        tga(2, [2, 2], 16, 0x20, &[0, 0x7C, 31, 0, 31, 0, 31, 0]),
        paletted,
    ] {
        assert_eq!(parse("a.tga", &bytes).unwrap().rows().collect::<Vec<_>>(), [[RED, BLUE], [BLUE, BLUE]]);
    }
}

#[test]
fn refuses_what_it_cannot_read() {
    assert_refused(parse("a.tga", &tga(2, [2, 2], 24, 0, &[0; 11])), "a.tga", "cut short");
    assert_refused(parse("a.tga", &tga(10, [65535, 65535], 24, 0, &[])), "a.tga", "limit of 4096");
    assert_refused(parse("a.tga", &tga(0, [2, 2], 24, 0, &[])), "a.tga", "not a TGA");
}
