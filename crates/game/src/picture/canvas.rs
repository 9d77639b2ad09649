//! The pixels, where the world lies on them, and the few shapes that everything is made of.
//!
//! Positions and lengths are in world units throughout.

use std::f32::consts::{FRAC_PI_4, TAU};

use muster_sim::{Point, Rect};
use tiny_skia::{
    FillRule, LineCap, Paint, Path, PathBuilder, Pixmap, PremultipliedColorU8, Stroke, Transform,
};

use super::colour::{Colour, INK};

const LONG_SIDE: f32 = 1024.0;
/// The sun stands in the north-west.
const SUN_BEARING: f32 = 3.0 * FRAC_PI_4;
/// The way that shadows fall.
pub const SHADOW: Point = Point::new(0.7, -0.7);

/// Which part of the world each pixel shows.
#[derive(Clone, Copy)]
pub struct View {
    north_west: Point,
    /// The side of a pixel.
    pub pixel: f32,
    pub width: usize,
    pub height: usize,
}

impl View {
    pub fn of(bounds: Rect) -> Self {
        let size = bounds.max - bounds.min;
        let pixel = size.x.max(size.y).max(1.0) / LONG_SIDE;
        let [width, height] =
            [size.x, size.y].map(|side| ((side / pixel).round() as usize).clamp(1, LONG_SIDE as usize));
        Self { north_west: Point::new(bounds.min.x, bounds.max.y), pixel, width, height }
    }

    /// The middle of a pixel, counted row by row from the top left.
    pub fn point(self, index: usize) -> Point {
        let (column, row) = (index % self.width, index / self.width);
        self.north_west + Point::new(column as f32 + 0.5, -(row as f32) - 0.5) * self.pixel
    }

    fn project(self, point: Point) -> (f32, f32) {
        ((point.x - self.north_west.x) / self.pixel, (self.north_west.y - point.y) / self.pixel)
    }
}

pub struct Canvas {
    pub view: View,
    pixmap: Pixmap,
}

impl Canvas {
    pub fn new(view: View) -> Self {
        let pixmap = Pixmap::new(view.width as u32, view.height as u32).expect("a view is never empty");
        Self { view, pixmap }
    }

    /// A length that keeps its size in the picture, whatever the size of the map.
    pub fn pixels(&self, count: f32) -> f32 {
        self.view.pixel * count
    }

    /// Gives each pixel a new colour, from its index and its old one.
    pub fn repaint(&mut self, colour: impl Fn(usize, Colour) -> Colour) {
        for (index, pixel) in self.pixmap.pixels_mut().iter_mut().enumerate() {
            let old = Colour([pixel.red(), pixel.green(), pixel.blue()].map(f32::from));
            let [red, green, blue] = colour(index, old).bytes();
            *pixel = PremultipliedColorU8::from_rgba(red, green, blue, u8::MAX).unwrap_or(*pixel);
        }
    }

    /// Red, green and blue, row by row from the top left.
    pub fn channels(&self) -> impl Iterator<Item = u8> {
        self.pixmap.pixels().iter().flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue()])
    }

    pub fn disc(&mut self, centre: Point, radius: f32, colour: Colour, opacity: f32) {
        let (x, y) = self.view.project(centre);
        self.fill(PathBuilder::from_circle(x, y, radius / self.view.pixel), colour, opacity);
    }

    pub fn polygon(&mut self, points: &[Point], colour: Colour, opacity: f32) {
        self.fill(self.path(points), colour, opacity);
    }

    pub fn line(&mut self, ends: [Point; 2], width: f32, colour: Colour, opacity: f32) {
        let stroke = Stroke { width: width / self.view.pixel, line_cap: LineCap::Round, ..Stroke::default() };
        if let Some(path) = self.path(&ends) {
            self.pixmap.stroke_path(&path, &paint(colour, opacity), &stroke, Transform::identity(), None);
        }
    }

    /// A polygon with a dark line round it.
    pub fn outlined(&mut self, points: &[Point], colour: Colour) {
        for (index, &from) in points.iter().enumerate() {
            self.line([from, points[(index + 1) % points.len()]], self.pixels(1.8), INK, 0.9);
        }
        self.polygon(points, colour, 1.0);
    }

    /// The shadow of a shape that stands `height` above the ground.
    pub fn shadow(&mut self, points: &[Point], height: f32) {
        let cast: Vec<Point> = points.iter().map(|&point| point + SHADOW * height).collect();
        self.polygon(&cast, INK, 0.3);
    }

    /// A roof, a crown or a crag: flat faces that rise from `rim` to `peak`, each lit by how it meets the sun.
    pub fn pyramid(&mut self, rim: &[Point], peak: Point, colour: Colour) {
        // Without this, the ground would show through the seams between the faces.
        self.polygon(rim, colour, 1.0);
        for (index, &from) in rim.iter().enumerate() {
            let to = rim[(index + 1) % rim.len()];
            let sunniness = (peak.angle_to((from + to) * 0.5) - SUN_BEARING + 0.25).cos();
            self.polygon(&[from, to, peak], colour.lit(0.96 + 0.27 * sunniness), 1.0);
        }
    }

    fn path(&self, points: &[Point]) -> Option<Path> {
        let mut path = PathBuilder::new();
        for (index, &point) in points.iter().enumerate() {
            let (x, y) = self.view.project(point);
            if index == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
        }
        path.finish()
    }

    /// A shape that is empty or not finite has no path, and is left out.
    fn fill(&mut self, path: Option<Path>, colour: Colour, opacity: f32) {
        if let Some(path) = path {
            let paint = paint(colour, opacity);
            self.pixmap.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None);
        }
    }
}

fn paint(colour: Colour, opacity: f32) -> Paint<'static> {
    let [red, green, blue] = colour.bytes();
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, (opacity * 255.0) as u8);
    paint
}

/// `count` points evenly round a centre, the first at `bearing`, taking their distances from `radii` in turn.
pub fn ring(centre: Point, count: usize, bearing: f32, radii: &[f32]) -> Vec<Point> {
    let angle = |index| bearing + TAU * index as f32 / count as f32;
    (0..count)
        .zip(radii.iter().cycle())
        .map(|(index, &radius)| centre + Point::polar(angle(index), radius))
        .collect()
}

pub fn corners(Rect { min, max }: Rect) -> [Point; 4] {
    [min, Point::new(max.x, min.y), max, Point::new(min.x, max.y)]
}
