use muster_formats::placed::Layout;
use muster_formats::{Doodad, Doodads, Rawcode, write};
use serde_json::json;

use crate::support::*;

#[test]
fn describes_a_map() {
    let doodads =
        Doodads { main: vec![Doodad::new(Rawcode::new(b"LTlt"), 0.0, 0.0); 3], special: Vec::new() };
    let mut map = map_with("not even JASS")
        .file("war3map.wts", write::strings([(1, "|cffffcc00Gold|r Rush")]))
        .file("war3map.doo", write::doodads(&doodads, Layout { expansion: true, skins: true }));
    map.info.name = "TRIGSTR_001".to_owned();
    let folder = Folder::new().map("m.w3x", &map);
    let facts = folder.json("inspect m.w3x");
    let expected = json!({
        "name": "|cffffcc00Gold|r Rush", "width": 32, "height": 48, "tileset": "L", "language": "jass",
        "players": 2, "doodads": 3, "placed_units": 0,
    });
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&facts[key], value, "{key}");
    }
    let text = folder.muster("inspect m.w3x").exits(0).stdout;
    assert!(text.contains(" Gold Rush\n") && text.contains("32 x 48 tiles"), "{text}");
}

#[test]
fn describes_what_it_can_of_a_damaged_map() {
    let folder = Folder::new().map("m.w3x", &blank_map().file("war3map.w3e", "W3E!")).file("x.w3x", "text");
    let facts = folder.muster("inspect m.w3x --json").exits(0).says("warning: m.w3x: war3map.w3e").json();
    assert_eq!(
        [&facts["name"], &facts["width"], &facts["language"]],
        [&json!("Fixture"), &json!(null), &json!(null)]
    );
    folder.muster("inspect x.w3x").exits(2).says("x.w3x");
    folder.muster("inspect").exits(2);
}

#[test]
fn prints_objects_with_the_maps_changes() {
    let folder = Folder::new().map("m.w3x", &blank_map().file("war3map.w3u", footman_with_life(b"h000", 77)));
    let custom = folder.json("inspect unit h000 --map m.w3x");
    assert_eq!((&custom["base"], &custom["stats"]["max_life"]), (&json!("hfoo"), &json!(77.0)));
    assert!(folder.muster("inspect unit hfoo").exits(0).stdout.contains("\nstats.max_life = 420.0\n"));
    assert_eq!(folder.json("inspect ability Avul")["code"], "Avul");
    assert_eq!(folder.json("inspect item phea")["base"], "phea");
    folder.muster("inspect unit h000").exits(2).says("no unit 'h000'");
    assert_eq!(folder.json("inspect --map m.w3x unit h000"), custom);
    folder.muster("inspect unit").exits(2).says("needs an id");
    folder.muster("inspect m.w3x hfoo").exits(2).says("take an id");
    folder.muster("inspect coverage --map m.w3x").exits(2).says("<ID>");
    folder.muster("inspect item toolong").exits(2).says("four characters");
}

#[test]
fn a_helper_is_covered_as_far_as_its_natives_are() {
    let coverage = Folder::new().json("inspect coverage");
    assert_eq!(coverage["natives"]["CreateUnit"], "modelled");
    assert_eq!(coverage["abilities"]["Avul"], "modelled");
    assert_eq!(coverage["helpers"]["IAbsBJ"], "modelled");
    assert_eq!(coverage["helpers"]["SaveGameCacheBJ"], coverage["natives"]["SaveGameCache"]);
    assert_ne!(coverage["helpers"]["InitBlizzard"], json!(null));
    assert!(coverage["helpers"].as_object().unwrap().keys().all(|name| !name.starts_with("muster_")));
}

#[test]
fn an_abilitys_cells_have_their_names_and_ids_stay_ids() {
    let folder = Folder::new().file("mine.toml", "ability.A000 = { base = 'ANrc', b = 7 }");
    let row = folder.json("inspect ability A000 --data mine.toml");
    assert_eq!(row["by_level"]["1"]["DataA"], "ANin");
    assert_eq!(row["by_level"]["1"]["DataB"], 7.0);
}

#[test]
fn a_save_is_described_and_carries_on_with_its_own_settings() {
    let folder = Folder::new();
    let whole = folder.json("run --for 2s --no-quirks");
    folder.muster("run --for 1s --no-quirks --save game.save").exits(0);
    assert_eq!(folder.json("inspect game.save")["game_seconds"], 1.0);
    assert_eq!(folder.json("run game.save --for 1s")["hash"], whole["hash"]);
    assert_ne!(folder.json("run --for 2s")["hash"], whole["hash"]);
}

#[test]
fn describes_models_and_textures() {
    let mut model = b"MDLXVERS\x04\0\0\0\x20\x03\0\0SEQS\x84\0\0\0Stand".to_vec();
    model.resize(156, 0);
    let texture = [0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 1, 0, 24, 0, 10, 20, 30, 11, 40, 50];
    let folder = Folder::new().file("m.bin", &model).file("cut.mdx", &model[..50]).file("t.TGA", texture);
    let facts = folder.json("inspect m.bin");
    assert_eq!([&facts["version"], &facts["geosets"], &facts["sequences"]], [800, 0, 1]);
    assert!(folder.muster("inspect m.bin").exits(0).stdout.contains("  sequences    Stand\n"));
    let expected = json!({ "width": 2, "height": 1, "mean_rgba": [40.0, 30.0, 10.5, 255.0] });
    assert_eq!(folder.json("inspect t.TGA"), expected);
    folder.muster("inspect cut.mdx").exits(2).says("cut.mdx: is cut short");
}
