//! Guesses at the names in an archive, which stores only their hashes.

use super::Files;
use crate::objects::Kind;
use crate::reader::Reader;
use crate::text;

const MAP_EXTENSIONS: &str = "j lua w3i w3e wpm doo shd mmp wts wtg wct w3r w3c w3s w3o wai imp";
const OTHER_NAMES: &str = r"(listfile) (attributes) (signature) conversation.json
    war3mapUnits.doo war3mapMisc.txt war3mapSkin.txt war3mapExtra.txt war3mapPath.tga
    war3mapMap.blp war3mapMap.tga war3mapMap.b00 war3mapPreview.tga war3mapPreview.blp
    war3campaign.w3f war3campaign.wts war3campaign.imp
    scripts\war3map.j scripts\war3map.lua scripts\common.j scripts\Blizzard.j scripts\common.ai
    common.j Blizzard.j UI\MiscData.txt Doodads\Doodads.slk Splats\LightningData.slk TerrainArt\Weather.slk";
const UNITS_FOLDER: &str = "UnitData.slk UnitBalance.slk UnitWeapons.slk UnitAbilities.slk UnitUI.slk
    AbilityData.slk AbilityBuffData.slk ItemData.slk UpgradeData.slk DestructableData.slk
    MiscData.txt MiscGame.txt ItemFunc.txt ItemStrings.txt";

/// Names that may be in the archive. Where spellings differ, the later one is better.
pub(super) fn candidates(files: &Files) -> Vec<String> {
    // A damaged list only costs names.
    let read = |path| files.read(path).ok().flatten().unwrap_or_default();
    let mut names: Vec<String> =
        text::decode(&read("(listfile)")).split(['\r', '\n', ';']).map(str::to_owned).collect();
    names.extend(imports(&read("war3map.imp")));
    names.extend(MAP_EXTENSIONS.split(' ').map(|extension| format!("war3map.{extension}")));
    for extension in Kind::ALL.map(Kind::extension) {
        names.extend(["war3map", "war3mapSkin", "war3campaign"].map(|stem| format!("{stem}.{extension}")));
    }
    names.extend(OTHER_NAMES.split_whitespace().map(str::to_owned));
    names.extend(UNITS_FOLDER.split_whitespace().map(|name| format!("Units\\{name}")));
    for group in ["Human", "Orc", "NightElf", "Undead", "Neutral", "Campaign", "Common", "Item"] {
        for kind in ["Unit", "Ability", "Upgrade"] {
            names.extend(["Func", "Strings"].map(|half| format!("Units\\{group}{kind}{half}.txt")));
        }
    }
    names
}

/// Each import under both of its possible paths, since tools disagree on the flag that chooses.
fn imports(bytes: &[u8]) -> Vec<String> {
    let mut reader = Reader::new("war3map.imp", bytes.get(8..).unwrap_or_default());
    let mut names = Vec::new();
    while let Ok(name) = reader.u8().and_then(|_flag| reader.string()) {
        let name = text::decode(name);
        names.extend([format!("war3mapImported\\{name}"), name.into_owned()]);
    }
    names
}
