use muster_formats::placed::{Doodads, Layout, parse_units};
use muster_formats::write;

use crate::fixtures::*;

/// Every layout under every pair of version numbers.
fn for_each_form(check: impl Fn(Layout, [u32; 2])) {
    for (expansion, skins) in [(false, false), (false, true), (true, false), (true, true)] {
        for versions in [[7, 9], [7, 11], [8, 9], [8, 11]] {
            check(Layout { expansion, skins }, versions);
        }
    }
}

fn labelled(mut bytes: Vec<u8>, versions: [u32; 2]) -> Vec<u8> {
    bytes[4..12].copy_from_slice(&words(&versions));
    bytes
}

#[test]
fn the_doodad_layout_comes_from_the_file_itself() {
    for_each_form(|layout, versions| {
        let bytes = labelled(write::doodads(&doodads(layout), layout), versions);
        assert_eq!(Doodads::parse(&bytes), Ok(doodads(layout)), "{versions:?}");
        assert_eq!(Doodads::parse(&[&bytes[..], b"junk"].concat()), Ok(doodads(layout)), "{versions:?}");
        assert_eq!(Doodads::parse(&bytes[..bytes.len() - 24]).unwrap().main, doodads(layout).main);
    });
}

#[test]
fn the_unit_layout_comes_from_the_file_itself() {
    for_each_form(|layout, versions| {
        let bytes = labelled(write::placed_units(&units(layout), layout), versions);
        assert_eq!(parse_units(&bytes), Ok(units(layout)), "{versions:?}");
    });
}

#[test]
fn a_false_count_is_refused() {
    let bytes = [b"W3do".to_vec(), words(&[8, 11, u32::MAX, 0, 0])].concat();
    assert_refused(Doodads::parse(&bytes), "war3map.doo", "cut short");
    assert_refused(parse_units(&bytes), "war3mapUnits.doo", "cut short");
}
