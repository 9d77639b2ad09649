//! The map that is built into the engine. Its sources in `maps/valley` become ordinary map files.

mod grid;
mod land;
mod objects;
mod plan;

use muster_formats::placed::Layout;
use muster_formats::write::{self, MapBuilder};
use muster_formats::{Error, Files};

use self::grid::Grid;
use self::plan::Plan;

const PLAN: &str = include_str!("../../maps/valley/map.toml");
const OBJECTS: &str = include_str!("../../maps/valley/objects.toml");
const RELIEF: &str = include_str!("../../maps/valley/relief.txt");
const COVER: &str = include_str!("../../maps/valley/cover.txt");
const SCRIPT: &str = concat!(
    include_str!("../../maps/valley/valley.j"),
    include_str!("../../maps/valley/marching.j"),
    include_str!("../../maps/valley/waves.j"),
    include_str!("../../maps/valley/losses.j"),
    include_str!("../../maps/valley/magic.j"),
    include_str!("../../maps/valley/boards.j"),
    include_str!("../../maps/valley/battle.j"),
    include_str!("../../maps/valley/lessons.j"),
    include_str!("../../maps/valley/opening.j"),
    include_str!("../../maps/valley/mission.j"),
    include_str!("../../maps/valley/start.j"),
);

pub fn files() -> Files {
    build().expect("the sources are embedded, and the tests build them")
}

fn build() -> Result<Files, Error> {
    let plan: Plan = toml::from_str(PLAN).map_err(|error| Error::new("map.toml", error))?;
    let relief = Grid::parse("relief.txt", RELIEF, &plan.relief)?;
    let cover = Grid::parse("cover.txt", COVER, &plan.cover)?;
    if (cover.columns, cover.rows) != (relief.columns, relief.rows) {
        return Err(Error::new("cover.txt", "is not the size of relief.txt"));
    }
    let terrain = land::terrain(&plan, &relief, &cover);
    let trees = write::doodads(&land::trees(&cover, &terrain), Layout { expansion: true, skins: true });
    let mut map = MapBuilder::new(&plan.name, terrain.width, terrain.height);
    map.info = plan.info(&terrain, map.info);
    map.terrain = terrain;
    for (name, bytes) in objects::files(OBJECTS).map_err(|error| Error::new("objects.toml", error))? {
        map = map.file(&name, bytes);
    }
    Ok(map.file("war3map.doo", trees).file("war3map.j", SCRIPT).in_memory())
}
