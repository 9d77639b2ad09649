use muster_rules::{Blocks, Footprint};

use crate::*;

fn with_texture(path: &str) -> MapBuilder {
    map_with(Kind::Unit, &[object("hhou", "hhou", [change("upat", text(path))])])
}

fn farm(rules: &Rules) -> &Footprint {
    rules.units.get(id("hhou")).footprint.as_ref().unwrap()
}

fn count(footprint: &Footprint, blocks: Blocks) -> usize {
    footprint.cells.iter().filter(|cell| cell.contains(blocks)).count()
}

#[test]
fn a_texture_beats_its_name() {
    // One column, bottom row first: red, green, blue, each stored as blue, green, red.
    let header = [0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 3, 0, 24, 0];
    let image = [&header[..], &[0, 0, 255, 0, 255, 0, 255, 0, 0]].concat();
    let rules = load_alone(&with_texture("8x8Default.tga").file("8x8Default.tga", image));
    assert_eq!(
        farm(&rules).cells,
        [Blocks::WALK | Blocks::FLOAT | Blocks::AMPHIBIOUS, Blocks::FLY, Blocks::BUILD]
    );
}

#[test]
fn names_give_shapes() {
    for (name, expected) in [
        ("4x2Default", [8, 0, 8]),
        ("12x12Simple", [64, 0, 144]),
        ("8x8SimpleSolid", [64, 0, 64]),
        ("4x4unbuildable", [0, 0, 16]),
        ("2x2Cyan", [0, 4, 4]),
        ("Gate1PathDeath", [32, 0, 80]),
    ] {
        let rules = load_alone(&with_texture(&format!("PathTextures\\{name}.tga")));
        assert_eq!(
            [Blocks::WALK, Blocks::FLY, Blocks::BUILD].map(|it| count(farm(&rules), it)),
            expected,
            "{name}"
        );
    }
}

#[test]
fn missing_and_broken_textures_are_reported() {
    let rules = load_alone(&with_texture("60000x60000Default.tga"));
    assert!(rules.units.get(id("hhou")).footprint.is_none());
    assert!(rules.warnings[0].contains("60000x60000Default.tga is missing"));
    let rules = load_alone(&with_texture("2x2Default.tga").file("2x2Default.tga", "junk"));
    assert_eq!((farm(&rules).width, rules.warnings.len()), (2, 1));
}
