//! The files of ground textures.

use std::collections::BTreeMap;

use muster_formats::slk::Table;
use muster_formats::{Data, DataSet, Error, Map, text};

use crate::Rawcode;
use crate::layers::Warnings;

const TABLE: &str = "TerrainArt\\Terrain.slk";

/// The table only changes what is seen, so a broken one is a warning.
pub(crate) fn load(
    data: &Data,
    map: Option<&Map>,
    set: DataSet,
    warnings: &mut Warnings,
) -> BTreeMap<Rawcode, String> {
    let mut tiles = BTreeMap::new();
    let maps = map.map_or(Ok(None), |map| map.files.read(TABLE)).map(Vec::from_iter);
    for copies in [data.read_all(TABLE, set), maps] {
        let laid = copies.and_then(|copies| copies.iter().try_for_each(|bytes| lay(&mut tiles, bytes)));
        if let Err(error) = laid {
            warnings.add(&error.file, &error.cause);
        }
    }
    tiles
}

fn lay(tiles: &mut BTreeMap<Rawcode, String>, bytes: &[u8]) -> Result<(), Error> {
    if bytes.is_empty() {
        return Ok(());
    }
    let source = text::decode(bytes);
    let table = Table::parse(TABLE, &source)?;
    let [id, folder, file] = ["tileID", "dir", "file"].map(|name| table.column(name));
    tiles.extend(table.rows().filter_map(|row| {
        let folder = row.get(folder?)?.trim_end_matches('\\');
        Some((Rawcode::parse(row.get(id?)?.trim())?, format!("{folder}\\{}", row.get(file?)?)))
    }));
    Ok(())
}
