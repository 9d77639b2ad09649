//! Chooses the models of destructables, doodads and items.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, SQRT_2};

use glam::{Vec2, Vec3};
use muster_rules::{Blocks, DestructableType, DoodadType, Footprint, ItemClass, ItemType, Rawcode, Targets};

use super::lookup::{self, BUILDINGS, ITEMS, SCENERY};
use super::{Choice, shapes, units};

/// The side of a pathing cell.
pub(super) const CELL: f32 = 32.0;
/// The design whose ids and words are those of things that have no body.
pub(super) const UNSEEN: &str = "unseen";
/// The width at which bridges are drawn.
const DECK_WIDTH: f32 = 448.0;

/// `None` for blockers and platforms, which are invisible.
pub fn destructable(id: Rawcode, kind: &DestructableType, variation: i32) -> Option<Choice> {
    let base = if kind.base == Rawcode::NONE { id } else { kind.base };
    let by_role = match kind.targeted_as {
        class if class.contains(Targets::TREE) => "pine",
        class if class.contains(Targets::BRIDGE) => "wooden_bridge",
        class if class.contains(Targets::WALL) => "wall",
        class if class.contains(Targets::DECORATION) || kind.is_walkable => UNSEEN,
        _ if kind.pathing_texture.to_ascii_lowercase().contains("gate") => "gate",
        _ => "crates",
    };
    let known = recognise(base, &kind.model).or_else(|| SCENERY.by_words(&kind.name, None));
    let choice = vary(known.unwrap_or(Choice::named(by_role)), variation.unsigned_abs())?;
    Some(match &kind.footprint {
        Some(footprint) if choice.name.ends_with("bridge") => fit_bridge(choice, base, kind, footprint),
        // The footprint of a generic type is a guess, and says less than its id.
        Some(footprint) if !kind.is_generic => fit_barrier(choice, footprint),
        _ => choice,
    })
}

/// `None` for what is only light, sound or mist, and for pieces of cliff, which the terrain draws.
pub fn doodad(id: Rawcode, kind: &DoodadType, variation: u32) -> Option<Choice> {
    let base = if kind.base == Rawcode::NONE { id } else { kind.base };
    let choice = vary(recognise(base, &kind.model).unwrap_or(Choice::named("stones")), variation)?;
    Some(match &kind.footprint {
        Some(footprint) if !kind.is_generic => fit_barrier(choice, footprint),
        _ => choice,
    })
}

pub fn item(id: Rawcode, kind: &ItemType) -> Choice {
    let base = if kind.base == Rawcode::NONE { id } else { kind.base };
    let by_class = match kind.class {
        ItemClass::Powerup => "rune",
        ItemClass::Charged | ItemClass::Purchasable => "potion",
        _ => "chest",
    };
    (ITEMS.by_path(&kind.model, None).filter(|choice| choice.name != "chest"))
        .or_else(|| ITEMS.by_words(&kind.name, None))
        .or_else(|| ITEMS.by_id(base))
        .unwrap_or(Choice::named(by_class))
}

fn recognise(base: Rawcode, path: &str) -> Option<Choice> {
    let stock = SCENERY.by_id(base);
    if path.is_empty() {
        return stock;
    }
    if units::is_blank(path) {
        return Some(Choice::named(UNSEEN));
    }
    let found = match lookup::root_folder(path).as_str() {
        "units" | "buildings" | "abilities" | "objects" => units::by_path(path, true, None),
        _ => SCENERY.by_path(path, stock).or_else(|| BUILDINGS.by_path(path, None)),
    };
    // The id knows which way its model is turned.
    stock.filter(|stock| found.is_none_or(|found| found.name == stock.name)).or(found)
}

/// Things that grow or lie about, which are those with variants, also differ in size, shade and facing.
fn vary(choice: Choice, variation: u32) -> Option<Choice> {
    let variants = &lookup::design(choice).filter(|_| choice.name != UNSEEN)?.variants;
    if variants.is_empty() {
        return Some(choice);
    }
    let name = variants.get(variation as usize % (variants.len() + 1)).map_or(choice.name, String::as_str);
    let random = shapes::noise(Vec3::splat((variation % 1024) as f32));
    Some(Choice {
        name,
        scale: Vec3::new(1.0, 1.0, 1.0 + 0.1 * random.x),
        tint: Vec3::new(0.93 + 0.07 * random.y, 0.96 + 0.04 * random.y, 0.95),
        turn: 3.0 * random.z,
    })
}

/// Lays a model that has a span, and so runs along its y, over the solid cells of a footprint.
fn fit_barrier(choice: Choice, footprint: &Footprint) -> Choice {
    let Some(span) =
        lookup::design(choice).filter(|design| design.file == "barriers").and_then(|design| design.span)
    else {
        return choice;
    };
    let size = Vec2::new(footprint.width.into(), footprint.height.into());
    let columns = usize::from(footprint.width).max(1);
    let solid = footprint.cells.iter().enumerate().filter(|(_, cell)| cell.contains(Blocks::WALK));
    let places = solid
        .map(|(index, _)| Vec2::new((index % columns) as f32, (index / columns) as f32) + 0.5 - size / 2.0);
    let (slant, spread) =
        places.fold((0.0, 0.0), |(slant, spread), at| (slant + at.x * at.y, spread + at.length_squared()));
    let (turn, cells) = match slant / spread {
        0.2.. => (FRAC_PI_4, size.x * SQRT_2),
        ..-0.2 => (-FRAC_PI_4, size.x * SQRT_2),
        _ if size.y > size.x => (FRAC_PI_2, size.y),
        _ => (0.0, size.x),
    };
    let length = cells * CELL / span;
    // In a square footprint, a wall is a block.
    let thickness = if turn == 0.0 && size.x == size.y { 1.6 } else { 1.0 };
    Choice { turn, scale: Vec3::new(thickness, length, length.clamp(1.0, 1.3)), ..choice }
}

fn fit_bridge(choice: Choice, base: Rawcode, kind: &DestructableType, footprint: &Footprint) -> Choice {
    let span = lookup::design(choice).and_then(|design| design.span).unwrap_or(DECK_WIDTH);
    let size = Vec2::new(footprint.width.into(), footprint.height.into()) * CELL;
    let texture = kind.pathing_texture.to_ascii_lowercase();
    // Stock bridges are numbered so that the odd ones are diagonal.
    let is_diagonal = if kind.is_generic {
        base.bytes()[3] % 2 == 1
    } else {
        texture.contains("45") || texture.contains("135")
    };
    let (turn, length, width) = match (is_diagonal, size.x == size.y) {
        (true, _) => {
            (if texture.contains("135") { -FRAC_PI_4 } else { FRAC_PI_4 }, size.x * 1.1, size.x * 0.55)
        }
        (false, true) if kind.is_generic => (0.0, size.x * 1.1, size.x * 0.55),
        _ if size.y > size.x => (FRAC_PI_2, size.y, size.x - 2.0 * CELL),
        _ => (0.0, size.x, size.y - 2.0 * CELL),
    };
    Choice { turn, scale: Vec3::new(width.max(CELL) / DECK_WIDTH, length / span, 1.0), ..choice }
}
