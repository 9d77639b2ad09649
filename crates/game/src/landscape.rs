//! The world before any script has run: ground, doodads and destructables.

use std::sync::Arc;

use muster_formats::{Doodad, Map, MapInfo, Rawcode};
use muster_rules::{Blocks, Rules};
use muster_sim::{Corner, Obstacle, Pathing, Point, Terrain, World};

const ARENA_TILES: usize = 128;
const HALF_A_CLIFF: f32 = 64.0;
/// Patch 1.29 raised the number of slots. Its editor has this build number, and writes this map info.
const FIRST_EDITOR_WITH_24_SLOTS: u32 = 6060;
const FIRST_INFO_WITH_24_SLOTS: u32 = 26;
/// Every other stock destructable, and no stock doodad, has a `T` after the tileset's letter.
const IRREGULAR_DESTRUCTABLES: [&[u8; 4]; 13] = [
    b"Dofv", b"Dofw", b"IOt0", b"IOt1", b"IOt2", b"LOcg", b"Volc", b"XOk1", b"XOk2", b"XOkt", b"YSdb",
    b"YSdc", b"Ytlc",
];

pub(crate) fn world(map: Option<&Map>, rules: &Arc<Rules>, seed: u64) -> World {
    let Some((map, ground)) = map.and_then(|map| Some((map, map.terrain.as_ref()?))) else {
        let terrain = Terrain::flat(ARENA_TILES, ARENA_TILES);
        let pathing = Pathing::new(&terrain, None);
        return World::new(Arc::clone(rules), terrain, pathing, false, seed);
    };
    let terrain = terrain(ground);
    let cells = map.pathing.as_ref().map(|file| file.cells.iter().copied().map(Blocks::from_bits_truncate));
    let mut pathing = Pathing::new(&terrain, cells.map(Iterator::collect));
    let placed = map.doodads.main.iter().filter(|doodad| is_well_placed(doodad));
    let (destructables, doodads): (Vec<_>, Vec<_>) =
        placed.partition(|doodad| is_destructable(rules, doodad.id));
    // The editor has put doodads into the pathing file already, from their real textures.
    for doodad in doodads.into_iter().filter(|_| map.pathing.is_none()) {
        embed(&mut pathing, rules, doodad);
    }
    let mut world = World::new(Arc::clone(rules), terrain, pathing, has_24_slots(&map.info), seed);
    for doodad in destructables.into_iter().filter(|doodad| doodad.flags & Doodad::NOT_IN_SCRIPT != 0) {
        plant(&mut world, doodad);
    }
    world
}

fn has_24_slots(info: &MapInfo) -> bool {
    info.editor_version >= FIRST_EDITOR_WITH_24_SLOTS
        || info.version >= FIRST_INFO_WITH_24_SLOTS
        || info.players.iter().any(|player| player.number >= 12)
}

fn terrain(file: &muster_formats::Terrain) -> Terrain {
    let origin = Point::new(file.origin[0], file.origin[1]);
    let mut terrain = Terrain::new(origin, file.width as usize, file.height as usize, |column, row| {
        let corner = file.corner(column as u32, row as u32).copied().unwrap_or_default();
        Corner {
            height: corner.height
                + if is_mid_ramp(file, column as u32, row as u32) { HALF_A_CLIFF } else { 0.0 },
            water: corner.water_height(),
            cliff_level: corner.cliff_level,
            texture: corner.ground_texture,
            variation: corner.ground_variation,
            is_ramp: corner.ramp,
            is_blighted: corner.blight,
            is_boundary: corner.boundary || corner.map_edge,
        }
    });
    terrain.tileset = file.tileset.into();
    terrain.textures.clone_from(&file.ground_textures);
    terrain
}

/// A ramp climbs over two tiles, but the file has its middle corners on the lower level.
fn is_mid_ramp(file: &muster_formats::Terrain, column: u32, row: u32) -> bool {
    let level =
        |x: Option<u32>, y: Option<u32>| file.corner(x?, y?).filter(|it| it.ramp).map(|it| it.cliff_level);
    let Some(own) = level(Some(column), Some(row)) else { return false };
    let sides = [(1, 0), (-1, 0), (0, 1), (0, -1)];
    sides.into_iter().any(|(east, north)| {
        level(column.checked_add_signed(east), row.checked_add_signed(north)) > Some(own)
    })
}

/// What the map has placed only to be looked at.
pub fn scenery<'a>(map: &'a Map, rules: &Rules) -> impl Iterator<Item = &'a Doodad> {
    map.doodads.main.iter().filter(|doodad| is_well_placed(doodad) && !is_destructable(rules, doodad.id))
}

fn is_well_placed(doodad: &Doodad) -> bool {
    [doodad.position[0], doodad.position[1], doodad.facing].iter().all(|number| number.is_finite())
}

/// The file mixes the two kinds. Where the data lacks an id, its letters tell.
fn is_destructable(rules: &Rules, id: Rawcode) -> bool {
    let looks_like_one = id.bytes()[1] == b'T' || IRREGULAR_DESTRUCTABLES.contains(&&id.bytes());
    rules.destructables.find(id).is_some() || (rules.doodads.find(id).is_none() && looks_like_one)
}

fn position(doodad: &Doodad) -> Point {
    Point::new(doodad.position[0], doodad.position[1])
}

fn embed(pathing: &mut Pathing, rules: &Rules, doodad: &Doodad) {
    let data = rules.doodads.get(doodad.id);
    if let Some(footprint) = &data.footprint {
        let (centre, facing) = (position(doodad), doodad.facing);
        pathing.embed(&Obstacle { footprint, centre, facing, is_deck: data.is_walkable });
    }
}

fn plant(world: &mut World, doodad: &Doodad) {
    let life_share = f32::from(doodad.life_percent) / 100.0;
    let id = world.create_destructable(doodad.id, position(doodad), doodad.facing, life_share);
    if let Some(destructable) = id.and_then(|id| world.destructables.get_mut(id)) {
        destructable.variation = doodad.variation.cast_signed();
        if doodad.scale[0].is_finite() {
            destructable.scale = doodad.scale[0];
        }
    }
}
