//! Trees and their stumps.

use std::f32::consts::PI;

use muster_formats::Rawcode;
use muster_sim::{Destructable, Point};

use super::canvas::{Canvas, SHADOW, ring};
use super::colour::{Colour, INK, hex};
use super::noise::{blobs, quirk};

const CROWN_RADIUS: f32 = 80.0;

#[derive(Clone, Copy)]
enum Form {
    Conifer,
    Broadleaf,
    Palm,
    Mushroom,
}

/// A stock tree's id is its tileset's letter, a `T`, and two letters for the variety.
fn species(id: Rawcode) -> (Form, [Colour; 2]) {
    let (form, leaves) = match &id.bytes() {
        b"WTst" | b"YTst" => (Form::Conifer, [0xa9c2c4, 0xd0dee4]),
        b"YTwt" | [b'W', ..] => (Form::Conifer, [0x3c6458, 0x628678]),
        b"YTft" | [b'F' | b'Q', ..] => (Form::Broadleaf, [0x8c5a2c, 0xa88c38]),
        [b'A', ..] => (Form::Broadleaf, [0x1f5c4c, 0x387450]),
        [b'B', ..] => (Form::Palm, [0x56742c, 0x7c8a34]),
        [b'C', ..] => (Form::Broadleaf, [0x34484a, 0x50486a]),
        [b'D', ..] => (Form::Mushroom, [0x9c5c48, 0xb48454]),
        [b'G', ..] => (Form::Mushroom, [0x4c8090, 0x7468a0]),
        [b'I', ..] => (Form::Conifer, [0x78aac4, 0xb0d4e2]),
        [b'J', ..] => (Form::Broadleaf, [0x5c5c34, 0x7c6438]),
        [b'K' | b'O', ..] => (Form::Mushroom, [0x70506c, 0xa87c4c]),
        [b'N', ..] => (Form::Conifer, [0x34504c, 0x587068]),
        [b'Y' | b'X', ..] => (Form::Broadleaf, [0x33703a, 0x52883a]),
        [b'Z', ..] => (Form::Palm, [0x226c38, 0x48903a]),
        _ => (Form::Conifer, [0x26583c, 0x48763c]),
    };
    (form, leaves.map(hex))
}

/// The middle and radius of the crown. Trees stand on a grid, which a little leaning hides.
fn crown(tree: &Destructable) -> (Point, f32) {
    let at = tree.position();
    let lean = Point::new(quirk(at, 1), quirk(at, 2)) * 26.0;
    (at + lean, CROWN_RADIUS * tree.scale.clamp(0.6, 1.5) * (1.0 + 0.17 * quirk(at, 3)))
}

pub fn draw_stump(canvas: &mut Canvas, tree: &Destructable) {
    canvas.disc(tree.position(), 28.0, hex(0x4c3622), 1.0);
    canvas.disc(tree.position(), 17.0, hex(0xd0ac74), 1.0);
}

pub fn draw_shadow(canvas: &mut Canvas, tree: &Destructable) {
    let (centre, radius) = crown(tree);
    canvas.disc(centre + SHADOW * (radius * 0.42), radius * 1.02, INK, 0.3);
}

/// `stock` is the id that the tree's type derives from.
pub fn draw_crown(canvas: &mut Canvas, tree: &Destructable, stock: Rawcode) {
    let (centre, radius) = crown(tree);
    let (form, [dark, light]) = species(stock);
    let leaves = dark.mix(light, 0.5 + 0.3 * quirk(centre, 4) + 0.3 * blobs(centre, 700.0, 8));
    let turn = PI * quirk(centre, 5);
    let sunward = centre - SHADOW * (radius * 0.22);
    let is_tiny = radius < canvas.pixels(3.5);
    match form {
        Form::Conifer if !is_tiny => {
            canvas.pyramid(&ring(centre, 12, turn, &[radius * 1.08, radius * 0.8]), centre, leaves.lit(0.92));
            canvas.pyramid(&ring(centre, 5, turn, &[radius * 0.55]), centre, leaves.lit(1.14));
        }
        Form::Broadleaf if !is_tiny => {
            canvas.pyramid(&ring(centre, 7, turn, &[radius]), centre, leaves);
            canvas.polygon(&ring(sunward, 6, turn, &[radius * 0.5]), leaves.lit(1.14), 1.0);
        }
        Form::Palm if !is_tiny => {
            canvas.pyramid(&ring(centre, 12, turn, &[radius * 1.2, radius * 0.55]), centre, leaves);
        }
        // A mushroom's cap, which is also all that shows of any tree on a large map.
        _ => {
            canvas.disc(centre, radius * 0.95, leaves.lit(0.82), 1.0);
            canvas.disc(sunward, radius * 0.6, leaves.lit(1.14), 1.0);
        }
    }
}
