//! A top-down picture of a world, drawn without a GPU.

mod buildings;
mod canvas;
pub mod colour;
pub mod cover;
mod figures;
mod fog;
mod ground;
pub mod noise;
mod relief;
mod scenery;
mod spells;
pub mod teams;
pub mod tilesets;
mod trees;

use muster_rules::MoveType;
use muster_sim::{Phase, PlayerId, Unit, UnitFlags, World};

use self::canvas::{Canvas, View};

/// A PNG of the whole map, 1024 pixels on its long side, with north up. `viewer`'s fog dims the ground.
///
/// Hidden units are left out, and so are locusts, which maps mostly use as invisible dummies.
pub fn png(world: &World, viewer: PlayerId) -> Vec<u8> {
    let mut canvas = Canvas::new(View::of(world.bounds()));
    ground::draw(&mut canvas, &world.terrain);
    scenery::draw_flat(&mut canvas, world);
    draw_units(&mut canvas, world, Layer::Ruins, buildings::draw_ruin);
    draw_units(&mut canvas, world, Layer::Corpses, figures::draw_corpse);
    scenery::draw_standing(&mut canvas, world);
    ground::dim_boundary(&mut canvas, &world.terrain);
    fog::draw(&mut canvas, world, viewer);
    draw_units(&mut canvas, world, Layer::Buildings, buildings::draw);
    for (_, item) in world.items.iter().filter(|(_, item)| item.lies_about()) {
        figures::draw_item(&mut canvas, item);
    }
    draw_units(&mut canvas, world, Layer::Walkers, figures::draw_walker);
    draw_units(&mut canvas, world, Layer::Heroes, figures::draw_walker);
    draw_units(&mut canvas, world, Layer::Flyers, figures::draw_flyer);
    for missile in world.missiles() {
        figures::draw_missile(&mut canvas, world, missile);
    }
    world.visuals().for_each(|visual| spells::draw(&mut canvas, visual));
    encode(&canvas).expect("the size is valid, and memory takes any write")
}

#[derive(Clone, Copy, PartialEq)]
enum Layer {
    Ruins,
    Corpses,
    Buildings,
    Walkers,
    Heroes,
    Flyers,
}

impl Layer {
    fn of(unit: &Unit) -> Option<Self> {
        let is_structure = unit.is(UnitFlags::STRUCTURE);
        Some(match unit.phase() {
            _ if !unit.is_on_map() => return None,
            Phase::Revivable | Phase::Removed => return None,
            Phase::Alive if is_structure => Self::Buildings,
            Phase::Alive if unit.stats().move_type == MoveType::Fly => Self::Flyers,
            Phase::Alive if unit.hero().is_some() => Self::Heroes,
            Phase::Alive => Self::Walkers,
            _ if is_structure => Self::Ruins,
            _ => Self::Corpses,
        })
    }
}

fn draw_units(canvas: &mut Canvas, world: &World, layer: Layer, draw: fn(&mut Canvas, &World, &Unit)) {
    for (_, unit) in world.units.iter().filter(|(_, unit)| Layer::of(unit) == Some(layer)) {
        draw(canvas, world, unit);
    }
}

fn encode(canvas: &Canvas) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, canvas.view.width as u32, canvas.view.height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::High);
    // Finer steps cannot be seen among the noise, and would double the size of the file.
    let channels: Vec<u8> = canvas.channels().map(|channel| channel.saturating_add(2) / 5 * 5).collect();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&channels)?;
    writer.finish()?;
    Ok(file)
}
