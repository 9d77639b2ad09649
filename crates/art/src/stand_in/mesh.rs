//! Turns lists of pieces into painted faces, and those into geosets.

use glam::{Affine3A, Vec3};
use muster_formats::model::{Geoset, Track, Vertex};

use super::library::{Library, MAX_DEPTH, find};
use super::paint::{Colour, Paints};
use super::piece::{Piece, items};
use super::shapes;

/// How much neighbouring faces of one colour differ, as brush strokes do.
const MOTTLING: f32 = 0.035;
const MAX_FACES: usize = 20_000;

#[derive(Clone, Copy)]
pub(super) struct Face {
    pub corners: [(Vec3, Colour); 3],
    pub bone: usize,
    pub glows: bool,
}

impl Face {
    pub fn placed(mut self, placement: Affine3A) -> Self {
        self.corners.iter_mut().for_each(|(place, _)| *place = placement.transform_point3(*place));
        if placement.matrix3.determinant() < 0.0 {
            self.corners.swap(1, 2);
        }
        self
    }

    /// `None` if it has no area.
    pub fn normal(&self) -> Option<Vec3> {
        let [first, second, third] = self.corners.map(|(place, _)| place);
        let normal = (second - first).cross(third - first);
        (normal.length() > 0.01).then(|| normal.normalize())
    }
}

pub(super) struct Carver<'a> {
    pub library: &'a Library,
    pub paints: &'a Paints<'a>,
}

impl<'a> Carver<'a> {
    pub fn carve(&self, pieces: &'a str) -> Result<Vec<Face>, String> {
        self.list(pieces, None, 0)
    }

    fn list(&self, pieces: &'a str, given: Option<Colour>, depth: usize) -> Result<Vec<Face>, String> {
        let mut faces = Vec::new();
        for line in items(pieces) {
            self.piece(line, given, depth, &mut faces).map_err(|cause| format!("`{line}`: {cause}"))?;
        }
        Ok(faces)
    }

    fn piece(
        &self,
        line: &'a str,
        given: Option<Colour>,
        depth: usize,
        all: &mut Vec<Face>,
    ) -> Result<(), String> {
        let piece = Piece::parse(line)?;
        let text = piece.colour.unwrap_or("given");
        let (low, high) = text.split_once('>').unwrap_or((text, text));
        let (low, high) = (self.paints.colour(low, given)?, self.paints.colour(high, given)?);
        let faces = match shapes::triangles(&piece)? {
            Some(triangles) => {
                let paint = |(place, height)| (place, low.lerp(high, height));
                triangles
                    .into_iter()
                    .map(|corners| Face { corners: corners.map(paint), bone: 0, glows: false })
                    .collect()
            }
            None if depth > MAX_DEPTH => return Err("the part contains itself".into()),
            None => {
                self.list(find(&self.library.part, "shape or part", piece.name)?, Some(low), depth + 1)?
            }
        };
        for placement in piece.placements() {
            if all.len() > MAX_FACES {
                return Err(format!("it makes more than {MAX_FACES} triangles"));
            }
            all.extend(
                faces.iter().map(|face| Face { glows: face.glows || piece.glows, ..face.placed(placement) }),
            );
        }
        Ok(())
    }
}

/// Corners that agree in everything, as those of one flat side do, are shared.
pub(super) fn geoset(faces: impl Iterator<Item = Face>, material: usize, alpha: Track<f32>) -> Geoset {
    /// No side has more corners than this.
    const RECENT: usize = 32;
    let (mut vertices, mut triangles) = (Vec::<Vertex>::new(), Vec::new());
    for face in faces {
        let Some(normal) = face.normal() else { continue };
        let rounded = (normal * 64.0).round();
        let shade = if face.glows { 1.0 } else { 1.0 + MOTTLING * shapes::noise(rounded).x };
        triangles.push(face.corners.map(|(position, colour)| {
            let byte = |share: f32| (share * 255.0).round() as u8;
            let vertex = Vertex {
                position,
                normal: rounded.normalize(),
                colour: (colour.truncate() * shade).to_array().map(byte),
                team_share: byte(colour.w),
                bones: [face.bone as u16, 0, 0, 0],
                weights: [255, 0, 0, 0],
                ..Vertex::default()
            };
            let shared = (0..vertices.len()).rev().take(RECENT).find(|&index| vertices[index] == vertex);
            shared.unwrap_or_else(|| {
                vertices.push(vertex);
                vertices.len() - 1
            }) as u32
        }));
    }
    Geoset { vertices, triangles, material, colour: Track::constant(Vec3::ONE), alpha }
}
