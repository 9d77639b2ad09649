use muster_formats::placed::Layout;
use muster_formats::write::MapBuilder;
use muster_formats::{Files, Language, Map, PathingMap, write};

use crate::fixtures::*;

fn open(builder: &MapBuilder) -> Map {
    Map::open(builder.in_memory()).unwrap()
}

fn script(builder: &MapBuilder) -> (String, Language) {
    let script = open(builder).script().unwrap();
    (script.name, script.language)
}

#[test]
fn a_map_is_the_same_packed_in_a_folder_and_in_memory() {
    let layout = Layout { expansion: true, skins: false };
    let pathing = PathingMap { width: 16, height: 8, cells: (0..128).collect() };
    let mut builder = map()
        .file("WAR3MAP.WTS", write::strings([(3, "Grüne Au")]))
        .file("war3map.wpm", write::pathing(&pathing))
        .file("war3map.doo", write::doodads(&doodads(layout), layout))
        .file("war3mapunits.doo", write::placed_units(&units(layout), layout))
        .file("war3mapMisc.txt", "[Misc]\nMaxHeroLevel=50");
    builder.info.name = "TRIGSTR_003".into();
    let folder = tempfile::tempdir().unwrap();
    builder.write_folder(folder.path()).unwrap();
    let packed = Files::from_archive_bytes("duel.w3x", builder.packed().unwrap()).unwrap();
    for files in [builder.in_memory(), Files::open(folder.path()).unwrap(), packed] {
        let map = Map::open(files).unwrap();
        assert_eq!(map.info.name, "Grüne Au");
        assert_eq!((map.terrain.as_ref(), map.pathing.as_ref()), (Some(&builder.terrain), Some(&pathing)));
        assert_eq!((map.doodads, map.placed_units, map.warnings), (doodads(layout), units(layout), vec![]));
        assert!(map.files.contains("war3mapmisc.txt"));
    }
}

#[test]
fn optional_files_may_be_absent_or_empty() {
    let optional = ["war3map.wts", "war3map.doo", "war3mapUnits.doo", "war3map.wpm", "war3map.w3u"];
    for builder in [map(), optional.into_iter().fold(map(), |builder, path| builder.file(path, ""))] {
        let map = open(&builder);
        assert!(map.strings.is_empty() && map.doodads.main.is_empty() && map.placed_units.is_empty());
        assert_eq!((map.pathing, map.warnings), (None, vec![]));
    }
}

#[test]
fn the_root_script_wins_and_the_info_picks_the_language() {
    let with_decoy = map().file("Scripts\\war3map.j", "decoy");
    assert_eq!(open(&with_decoy).script().unwrap().bytes, SCRIPT.as_bytes());
    assert_eq!(script(&with_decoy.without("war3map.j")), ("scripts\\war3map.j".into(), Language::Jass));

    let mut both = map().file("war3map.lua", "function main() end");
    assert_eq!(script(&both), ("war3map.j".into(), Language::Jass));
    both.info.language = Language::Lua;
    assert_eq!(script(&both), ("war3map.lua".into(), Language::Lua));

    let mislabelled = open(&both.without("war3map.lua"));
    assert_eq!(mislabelled.language(), Some(Language::Jass));
    assert!(mislabelled.warnings[0].contains("asks for a lua script, but there is only war3map.j"));
}

#[test]
fn finds_the_maps_own_libraries() {
    assert_eq!((open(&map()).common_j(), open(&map()).blizzard_j()), (Ok(None), Ok(None)));
    let map = open(&map().file("Scripts\\Common.j", "natives").file("blizzard.j", "helpers"));
    assert_eq!(map.common_j().unwrap().unwrap().bytes, b"natives");
    assert_eq!(map.blizzard_j().unwrap().unwrap().bytes, b"helpers");
}

#[test]
fn an_unrunnable_map_is_still_described() {
    let map = open(&map().without("war3map.j").without("war3map.w3e"));
    assert_eq!((map.info.players.len(), map.language()), (2, None));
    assert_refused(map.script(), "Duel.w3x", "has no script");
    assert_refused(map.require_terrain(), "Duel.w3x", "has no terrain");
}

#[test]
fn damage_that_would_change_the_game_is_an_error_but_can_be_salvaged() {
    for (path, bytes) in
        [("war3map.w3e", &b"W3E!\x0b"[..]), ("war3map.doo", b"W3do"), ("war3map.w3a", b"\x02\0\0\0\x01")]
    {
        let files = map().file(path, bytes).in_memory();
        assert_refused(Map::open(files.clone()), &format!("Duel.w3x: {path}"), "cut short");
        let salvaged = Map::salvage(files).unwrap();
        assert!(salvaged.info.name == "Duel" && salvaged.warnings[0].contains(path));
    }
}

#[test]
fn wrecked_editor_files_and_ill_fitting_pathing_only_warn() {
    let pathing = write::pathing(&PathingMap { width: 1, height: 1, cells: vec![0] });
    let map = open(&map().file("war3mapUnits.doo", "x").file("war3map.wpm", pathing));
    assert_eq!(map.pathing, None);
    assert!(
        map.warnings[0].contains("not the terrain's 16 x 8") && map.warnings[1].contains("war3mapUnits.doo")
    );
}

#[test]
fn campaigns_and_other_archives_are_not_maps() {
    let open = |name| Map::open(Files::from_archive_bytes("x.w3n", pack_text(&[(name, "1")])).unwrap());
    assert_refused(open("war3campaign.w3f"), "x.w3n", "is a campaign");
    assert_refused(open("readme.txt"), "x.w3n", "has no war3map.w3i");
}
