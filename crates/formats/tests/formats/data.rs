use std::fs;

use muster_formats::{Data, DataSet};
use tempfile::TempDir;

use crate::fixtures::*;

const CUSTOM: DataSet = DataSet { expansion: true, custom: true };
const OLD_MELEE: DataSet = DataSet { expansion: false, custom: false };
const OLD_CUSTOM: DataSet = DataSet { expansion: false, custom: true };

fn folder(files: &[(&str, Vec<u8>)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

fn read(data: &Data, path: &str, set: DataSet) -> Option<String> {
    data.read(path, set).unwrap().map(|bytes| String::from_utf8(bytes).unwrap())
}

#[test]
fn an_install_is_read_in_patch_order_under_its_overlays() {
    let install = folder(&[
        ("WAR3.MPQ", pack_text(&[("a", "roc"), ("b", "roc"), ("c", "roc")])),
        ("war3x.mpq", pack_text(&[("a", "tft"), ("b", "tft"), ("c", "tft"), ("Custom_V1\\a", "v1")])),
        ("War3xlocal.mpq", pack_text(&[("b", "local")])),
        ("War3Patch.mpq", pack_text(&[("a", "patch"), ("Melee_V0\\a", "melee0"), ("Custom_V0\\a", "v0")])),
        ("Maps/Duel.w3x", b"loose".into()),
    ]);
    let data = Data::open(&[install.path().into()]).unwrap();
    let all = |set| ["a", "b", "c"].map(|path| read(&data, path, set).unwrap());
    assert_eq!(all(DataSet::MELEE), ["patch", "local", "tft"]);
    assert_eq!(all(CUSTOM), ["v1", "local", "tft"]);
    assert_eq!(all(OLD_MELEE), ["melee0", "roc", "roc"]);
    assert_eq!(all(OLD_CUSTOM), ["v0", "roc", "roc"]);
    assert_eq!(read(&data, "maps\\duel.w3x", CUSTOM).unwrap(), "loose");
    assert_eq!(data.read_all("a", CUSTOM).unwrap(), [b"v1"]);
}

#[test]
fn later_layers_win_even_over_overlays() {
    let tables = folder(&[("units/a.slk", b"plain".into()), ("Custom_V1/Units/A.slk", b"custom".into())]);
    let other = folder(&[("mod.mpq", pack_text(&[("Units\\a.slk", "modded")]))]);
    let data = Data::open(&[tables.path().into(), other.path().join("mod.mpq")]).unwrap();
    assert_eq!(read(&data, "Units\\A.slk", CUSTOM).unwrap(), "modded");
    assert_eq!(data.read_all("Units\\A.slk", CUSTOM).unwrap(), [b"custom", b"modded"]);
    assert_eq!(data.read_all("Units\\A.slk", OLD_CUSTOM).unwrap()[0], b"plain");
    assert_eq!(read(&data, "Units\\B.slk", CUSTOM), None);
}

#[test]
fn says_what_is_missing_and_what_is_used_instead() {
    let install = folder(&[("War3x.mpq", pack_text(&[("Units\\UnitData.slk", "tft")]))]);
    let data = Data::open(&[install.path().into()]).unwrap();
    let [archive, patch, tables] = data.warnings() else { panic!("{:?}", data.warnings()) };
    assert!(archive.contains("missing War3.mpq") && patch.contains("missing War3Patch.mpq"));
    assert!(
        tables.contains("UnitBalance.slk") && !tables.contains("UnitData.slk") && tables.contains("stand-in")
    );
    assert_eq!(read(&data, "Units\\UnitData.slk", OLD_MELEE).unwrap(), "tft");

    let none = Data::open(&[]).unwrap();
    assert!(none.is_empty() && none.warnings().is_empty());
}

#[test]
fn refuses_data_that_it_cannot_read() {
    let reforged = folder(&[(".build.info", vec![]), ("Data/data/data.000", vec![])]);
    assert_refused(
        Data::open(&[reforged.path().into()]),
        reforged.path().to_str().unwrap(),
        "Reforged (CASC)",
    );
    let broken = folder(&[("War3.mpq", b"junk".into())]);
    assert_refused(Data::open(&[broken.path().into()]), "War3.mpq", "no MPQ header");
    assert_refused(Data::open(&[broken.path().join("absent")]), "absent", "cannot be read");
}
