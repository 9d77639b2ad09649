//! Spells under way.

use muster_sim::{Point, Visual};

use super::canvas::{Canvas, ring};
use super::colour::{GOLD, WHITE, hex};

pub fn draw(canvas: &mut Canvas, visual: Visual) {
    let (fire, pixel) = (hex(0x7dff4a), canvas.pixels(1.0));
    match visual {
        Visual::Area { centre, radius, .. } => {
            canvas.disc(centre, radius, fire, 0.12);
            let rim = ring(centre, 48, 0.0, &[radius]);
            for (&from, &to) in rim.iter().zip(rim.iter().cycle().skip(1)) {
                canvas.line([from, to], 1.5 * pixel, fire, 0.7);
            }
        }
        Visual::Meteor { spot, .. } => {
            canvas.line([spot, spot + Point::new(-14.0, 20.0) * pixel], 6.0 * pixel, fire, 0.6);
            canvas.disc(spot, 7.0 * pixel, fire, 0.9);
            canvas.disc(spot, 3.5 * pixel, WHITE, 1.0);
        }
        Visual::Missile { position, .. } => canvas.disc(position, 3.0 * pixel, GOLD, 1.0),
    }
}
