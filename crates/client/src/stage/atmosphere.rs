//! Daylight, haze and weather.

use glam::{Vec3, Vec4};
use muster_formats::model::Blend;
use muster_game::internal::{colour::ease, noise::scatter};
use muster_render::{Haze, Light};
use muster_script::presentation::Weather;
use muster_sim::Point;

use super::{Frame, marks};
use crate::colours;

const MOONLIGHT: Vec3 = Vec3::new(0.2, 0.27, 0.42);
const NIGHT_SHADE: Vec3 = Vec3::new(0.4, 0.48, 0.7);
const LOW_SUN: Vec3 = Vec3::new(0.74, 0.48, 0.26);
const SKY: Vec3 = Vec3::new(0.5, 0.66, 0.86);

pub fn light(hour: f32) -> Light {
    let (noon, from_noon) = (Light::default(), (hour - 12.0).abs());
    let (night, twilight) = (ease(5.8, 6.9, from_noon), ease(4.2, 6.0, from_noon));
    let sun = noon.sun.lerp(LOW_SUN, twilight).lerp(MOONLIGHT, night);
    Light { sun, shade: noon.shade.lerp(NIGHT_SHADE, night), ..noon }
}

pub fn draw(frame: &mut Frame) {
    let (scenery, scene) = (&frame.shown.scenery, &mut *frame.canvas.scene);
    scene.light = light(frame.world.daylight.hour());
    scene.haze = scenery.haze.as_ref().filter(|haze| haze.style == 0 && haze.end > haze.start).map(|haze| {
        Haze { start: haze.start, end: haze.end, colour: colours::of_script(haze.colour).truncate() }
    });
    if !scenery.sky.is_empty() {
        scene.light.background =
            scene.haze.map_or(SKY * (scene.light.shade + 0.5 * scene.light.sun), |it| it.colour);
    }
    // Overlapping showers would only cost time.
    let showers = scenery.weather.values().filter(|weather| weather.is_enabled);
    let centre = Point::new(scene.view.target.x, scene.view.target.y);
    for weather in showers.filter(|weather| weather.area.distance(centre) < REACH).take(4) {
        fall(frame, weather, centre);
    }
}

/// Weather is drawn this far from the camera's target, one drop to a cell.
const REACH: f32 = 1300.0;
const DROP_CELL: f32 = 110.0;
const CEILING: f32 = 750.0;

fn fall(frame: &mut Frame, weather: &Weather, centre: Point) {
    // The first letter of a stock id is its kind.
    let (speed, length, width, colour) = match weather.kind.bytes()[0] {
        b'R' => (1300.0, 46.0, 1.1, Vec4::new(0.75, 0.85, 1.0, 0.4)),
        b'S' => (130.0, 7.0, 7.0, Vec4::new(1.0, 1.0, 1.0, 0.9)),
        b'W' => (60.0, 5.0, 5.0, Vec4::new(0.85, 0.78, 0.6, 0.5)),
        _ => (14.0, 120.0, 120.0, Vec4::new(0.85, 0.9, 1.0, 0.035)),
    };
    let (view, cells) = (frame.canvas.scene.view, (REACH / DROP_CELL) as i32);
    let (first_column, first_row) =
        ((centre.x / DROP_CELL) as i32 - cells, (centre.y / DROP_CELL) as i32 - cells);
    for (column, row) in
        (0..2 * cells).flat_map(|x| (0..2 * cells).map(move |y| (first_column + x, first_row + y)))
    {
        let at = Point::new(column as f32 + scatter(column, row, 1), row as f32 + scatter(column, row, 2))
            * DROP_CELL;
        let fallen = (frame.canvas.now * speed / f64::from(CEILING)
            + f64::from(1.0 + scatter(column, row, 3)))
        .fract();
        let drop = Vec3::new(at.x, at.y, view.target.z)
            + Vec3::new(-0.15, 0.0, 1.0) * CEILING * (1.0 - fallen as f32);
        if weather.area.contains(at) && view.sees(drop, length) && (length < 100.0 || (column + row) % 3 == 0)
        {
            let (up, image) = if length > width {
                (Vec3::new(-0.15, 0.0, 1.0), None)
            } else {
                (view.up, Some(&frame.assets.dot))
            };
            let ends = [drop - up * length, drop + up * length];
            frame.canvas.scene.quads.push(muster_render::Quad {
                is_unshaded: false,
                ..marks::band(ends, view.right * width, colour, image.cloned(), Blend::Alpha)
            });
        }
    }
}
