//! Digests of what two machines must have in common to play the same game.

use std::sync::LazyLock;

use muster_rules::{Catalog, Rules};
use muster_script::library;
use serde::{Deserialize, Serialize};

use super::digest::Digest;
use crate::save::map_members;
use crate::sources::INSTALLED_HELPERS;
use crate::{Error, Scenario};

/// Beyond the members that a save checks.
const MORE_MEMBERS: [&str; 7] = [
    "war3map.wpm",
    "war3map.doo",
    "war3mapUnits.doo",
    "common.j",
    "scripts\\common.j",
    "Blizzard.j",
    "scripts\\Blizzard.j",
];
/// A map may claim any number of levels, and those that it does not change repeat the last.
const MOST_LEVELS: i32 = 100;
const DIGITS_SHOWN: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint {
    /// The release, and a digest of the stand-in set and the helper library.
    pub engine: String,
    /// Without its art and sound, and with any scripts that were added to it.
    pub map: String,
    /// The object data as the game reads it, with the map's changes, and an install's `Blizzard.j`. So it means
    /// something only if `engine` and `map` agree.
    pub data: String,
}

pub fn fingerprint(scenario: &Scenario) -> Result<Fingerprint, Error> {
    let provenance = &scenario.provenance;
    let mut map = Digest::leaving_out(is_cosmetic);
    if let Some(files) = &provenance.map {
        let tables = scenario.rules.files_consulted.iter().filter(|name| files.contains(name)).cloned();
        // Which pathing textures are looked for depends on the data, and their footprints are part of that.
        let tables = tables.filter(|name| !name.to_ascii_lowercase().ends_with(".tga"));
        for name in map_members().chain(MORE_MEMBERS.map(String::from)).chain(tables) {
            // A member that cannot be read, such as a decoy script, is no part of the game.
            map.add_bytes(&files.read(&name).ok().flatten().unwrap_or_default());
        }
    }
    map.add(&provenance.scripts_digest);

    let mut data = digest_rules(&scenario.rules);
    let helpers = provenance.data.read(INSTALLED_HELPERS, provenance.data_set).map_err(Error::unreadable)?;
    data.add_bytes(&helpers.unwrap_or_default());
    Ok(Fingerprint { engine: ENGINE.clone(), map: hex(map), data: hex(data) })
}

static ENGINE: LazyLock<String> = LazyLock::new(|| {
    let mut digest = digest_rules(&Rules::stand_in());
    library::api().iter().chain(&library::helpers()).for_each(|source| digest.add_bytes(&source.text));
    format!("{}+{}", env!("CARGO_PKG_VERSION"), &hex(digest)[..DIGITS_SHOWN])
});

fn hex(digest: Digest) -> String {
    blake3::Hash::from(digest.finish()).to_string()
}

/// Levels are digested apart, since a tooltip alone can give an object one more.
fn is_cosmetic(_record: &str, field: &str) -> bool {
    const TEXTS: [&str; 4] = ["name", "proper_names", "tip", "hotkey"];
    const ART: [&str; 7] =
        ["art", "model", "icon", "scale", "button", "pathing_texture", "dead_pathing_texture"];
    TEXTS.contains(&field) || ART.contains(&field) || field == "by_level"
}

fn digest_rules(rules: &Rules) -> Digest {
    fn add<T: Serialize>(digest: &mut Digest, catalog: &Catalog<T>) {
        digest.add(&catalog.iter().collect::<Vec<_>>());
    }
    let mut digest = Digest::leaving_out(is_cosmetic);
    digest.add(&rules.constants);
    add(&mut digest, &rules.units);
    add(&mut digest, &rules.items);
    add(&mut digest, &rules.destructables);
    add(&mut digest, &rules.doodads);
    add(&mut digest, &rules.abilities);
    add(&mut digest, &rules.upgrades);
    let levels = |count: i32| 1..=count.clamp(1, MOST_LEVELS);
    for (_, ability) in rules.abilities.iter() {
        levels(ability.levels).for_each(|level| digest.add(ability.level(level)));
    }
    for (_, upgrade) in rules.upgrades.iter() {
        levels(upgrade.levels).for_each(|level| digest.add(upgrade.level(level)));
    }
    // Choosing a name draws a random number.
    for hero in rules.units.iter().filter_map(|(_, unit)| unit.hero.as_ref()) {
        digest.add(&hero.proper_names.is_empty());
    }
    digest
}
