//! The triangles of one chunk of terrain: faceted land, crags, textured cover and water.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use glam::{Vec2, Vec3, Vec4};
use muster_game::internal::colour::ease;
use muster_game::internal::cover::Cover;
use muster_game::internal::noise::{blobs, scatter};
use muster_render::{GroundKind, GroundPart, GroundVertex, rgba_bytes};
use muster_sim::{Corner, Point, TILE, Terrain};

use super::heights::{is_cliff, land_height, tile_corners};
use super::tiles::Tiles;
use crate::colours::shares;

/// Along a tile's side. A cliff rises over the middle one.
const CELLS: i32 = 3;
/// How far a point may stray from the grid, on open ground and on a cliff.
const STRAY: [f32; 2] = [10.0, 15.0];
/// A face whose normal points up less than this is bare rock.
const ROCK_BELOW: f32 = 0.8;

#[derive(Clone, Copy)]
struct Node {
    /// Counted in cells from the map's corner.
    cell: (i32, i32),
    position: Vec3,
    colour: Vec3,
}

struct Builder<'a> {
    terrain: &'a Terrain,
    tiles: &'a Tiles,
    cover: Cover<'a>,
    water_tint: Vec4,
    land: Vec<GroundVertex>,
    water: Vec<GroundVertex>,
    covers: BTreeMap<usize, GroundPart>,
}

pub fn build(
    terrain: &Terrain,
    tiles: &Tiles,
    columns: Range<i32>,
    rows: Range<i32>,
    water_tint: Vec4,
) -> Vec<GroundPart> {
    let (land, water, covers) = Default::default();
    let mut builder = Builder { terrain, tiles, cover: Cover::new(terrain), water_tint, land, water, covers };
    let (xs, ys) = (columns.start * CELLS..=columns.end * CELLS, rows.start * CELLS..=rows.end * CELLS);
    let nodes: Vec<Vec<_>> = ys.clone().map(|y| xs.clone().map(|x| builder.node(x, y)).collect()).collect();
    let node = |x: i32, y: i32| nodes[(y - ys.start()) as usize][(x - xs.start()) as usize];
    for (column, row) in rows.flat_map(|row| columns.clone().map(move |column| (column, row))) {
        let cells =
            (0..CELLS * CELLS).map(|cell| (column * CELLS + cell % CELLS, row * CELLS + cell / CELLS));
        let triangles =
            cells.flat_map(|(x, y)| split([node(x, y), node(x + 1, y), node(x + 1, y + 1), node(x, y + 1)]));
        builder.tile(column, row, triangles);
    }
    let Builder { land, water, covers, .. } = builder;
    let plain = [
        GroundPart { kind: GroundKind::Land, vertices: land },
        GroundPart { kind: GroundKind::Water, vertices: water },
    ];
    plain.into_iter().chain(covers.into_values()).filter(|part| !part.vertices.is_empty()).collect()
}

/// Along the more level diagonal, so that a cliff's edge has no teeth.
fn split([a, b, c, d]: [Node; 4]) -> [[Node; 3]; 2] {
    let rise = |from: Node, to: Node| (from.position.z - to.position.z).abs();
    let is_first = rise(a, c) + 8.0 * scatter(a.cell.0, a.cell.1, 11) < rise(b, d);
    if is_first { [[a, b, c], [a, c, d]] } else { [[a, b, d], [b, c, d]] }
}

impl Builder<'_> {
    fn node(&self, x: i32, y: i32) -> Node {
        let terrain = self.terrain;
        let at = terrain.bounds().min + Point::new(x as f32, y as f32) * (TILE / CELLS as f32);
        let is_inside_tile = x % CELLS != 0 || y % CELLS != 0;
        let is_crag = is_inside_tile && is_cliff(&tile_corners(terrain, x / CELLS, y / CELLS));
        // Textures would be bent by it.
        let reach = if is_crag || self.tiles.is_empty() { STRAY[usize::from(is_crag)] } else { 0.0 };
        let strayed = terrain.bounds().clamp(at + Point::new(scatter(x, y, 12), scatter(x, y, 13)) * reach);
        let height = if is_crag {
            land_height(terrain, at) + 7.0 * scatter(x, y, 14) - 3.0
        } else {
            land_height(terrain, strayed)
        };
        let colour = shares(self.cover.colour(strayed));
        Node { cell: (x, y), position: Vec3::new(strayed.x, strayed.y, height), colour }
    }

    fn tile(&mut self, column: i32, row: i32, triangles: impl Iterator<Item = [Node; 3]>) {
        let corners = tile_corners(self.terrain, column, row);
        let (layers, water) = (self.tiles.layers(&corners), water_level(&corners));
        for nodes in triangles {
            let [a, b, c] = nodes.map(|node| node.position);
            let (normal, middle) = ((b - a).cross(c - a).normalize_or(Vec3::Z), (a + b + c) / 3.0);
            let centre = Point::new(middle.x, middle.y);
            let grain =
                scatter(nodes.iter().map(|it| it.cell.0).sum(), nodes.iter().map(|it| it.cell.1).sum(), 15);
            let is_rock = normal.z < if is_cliff(&corners) { ROCK_BELOW } else { ROCK_BELOW - 0.2 };
            let own = shares(self.cover.colour(centre));
            for node in nodes {
                let colour = if is_rock {
                    let top = a.z.max(b.z).max(c.z);
                    let weathering = 1.0 + 0.07 * grain + 0.06 * blobs(centre, 300.0, 16)
                        - 0.2 * ease(0.0, 110.0, top - node.position.z);
                    shares(self.cover.tileset.rock).lerp(own, 0.12) * weathering
                } else {
                    own.lerp(node.colour, 0.45) * (1.0 + 0.016 * grain)
                };
                let wetness = water.map_or(0.0, |level| ease(-16.0, 10.0, level - node.position.z));
                let colour = rgba_bytes((colour * (1.0 - 0.16 * wetness)).extend(1.0));
                let vertex = GroundVertex { position: node.position, normal, uv: Vec2::ZERO, colour };
                self.land.push(vertex);
                for layer in layers.iter().filter(|_| !is_rock) {
                    let share =
                        Vec2::new((node.cell.0 - column * CELLS) as f32, (node.cell.1 - row * CELLS) as f32)
                            / CELLS as f32;
                    let new = || GroundPart {
                        kind: GroundKind::Cover(Arc::clone(layer.image)),
                        vertices: Vec::new(),
                    };
                    let part = self.covers.entry(layer.order).or_insert_with(new);
                    part.vertices.push(GroundVertex { uv: layer.uv(share), colour: [255; 4], ..vertex });
                }
            }
            if let Some(level) = water {
                self.flood(nodes, level, grain);
            }
        }
    }

    fn flood(&mut self, nodes: [Node; 3], fallback: f32, grain: f32) {
        let level = |node: &Node| {
            self.terrain
                .interpolate(Point::new(node.position.x, node.position.y), |it| it.water.unwrap_or(fallback))
        };
        if nodes.iter().all(|node| level(node) < node.position.z) {
            return;
        }
        let (shallows, deeps) = (shares(self.cover.tileset.shallows), shares(self.cover.tileset.deeps));
        let vertices = nodes.map(|node| {
            let depth = level(&node) - node.position.z;
            let colour =
                shallows.lerp(deeps, ease(15.0, 150.0, depth)).extend(0.5 + 0.44 * ease(0.0, 110.0, depth));
            GroundVertex {
                position: node.position.with_z(level(&node)),
                normal: Vec3::new(40.0 * grain, 1.6 + 0.6 * grain, 0.0),
                uv: Vec2::new(depth, 0.0),
                colour: rgba_bytes(colour * self.water_tint),
            }
        });
        self.water.extend(vertices);
    }
}

fn water_level(corners: &[Corner; 4]) -> Option<f32> {
    corners.iter().filter_map(|corner| corner.water).reduce(f32::max)
}
