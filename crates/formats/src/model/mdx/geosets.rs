//! Converts meshes, with their skins and their animations of colour.

use std::collections::BTreeMap;

use glam::{Vec2, Vec3};
use wc3::model::animation::GeosetAnimation;
use wc3::model::geometry::{self as mdx, SkinWeights};
use wc3::model::mdx::{Cursor, ReadError};
use wc3::model::{ModelVersion, V800, V900, V1400};

use super::chunks::{Chunks, Layout};
use super::materials::Textures;
use super::nodes::Skeleton;
use super::tracks::{Tracks, reversed_colour, tame, vector};
use crate::Error;
use crate::model::{Blend, Geoset, Layer, Material, Track, Vertex};

/// What a geoset has in every version. Its lists need not agree in length.
pub(super) struct Mesh {
    pub positions: Vec<[f32; 3]>,
    pub indices: Vec<u16>,
    normals: Vec<[f32; 3]>,
    uvs: Vec<[f32; 2]>,
    /// For each vertex, the group of nodes that move it in equal shares.
    vertex_groups: Vec<u8>,
    group_sizes: Vec<u32>,
    group_members: Vec<u32>,
    /// Reforged's weights, which overrule the groups.
    skin: Vec<SkinWeights>,
    material: usize,
    level_of_detail: u32,
}

/// A vertex's nodes and their weights.
type Binding = ([u16; 4], [u8; 4]);

pub(super) fn meshes(chunks: &Chunks) -> Result<Vec<Mesh>, Error> {
    let layouts: [Layout<_>; 3] =
        [(800, read_mesh::<V800>), (900, read_mesh::<V900>), (1400, read_mesh::<V1400>)];
    chunks.versioned("GEOS", &layouts)
}

fn read_mesh<V: ModelVersion>(cursor: &mut Cursor) -> Result<Mesh, ReadError> {
    let record: mdx::Geoset<V> = cursor.read()?;
    Ok(Mesh {
        positions: record.vertices().to_vec(),
        indices: record.face_indices().to_vec(),
        normals: record.normals().to_vec(),
        uvs: record.uv_sets().first().cloned().unwrap_or_default(),
        vertex_groups: record.vertex_groups().to_vec(),
        group_sizes: record.matrix_group_sizes().to_vec(),
        group_members: record.matrix_indices().to_vec(),
        skin: record.try_skin_weights().ok().flatten().unwrap_or_default().to_vec(),
        material: record.material_id as usize,
        // The highest number marks a geoset that belongs to every level.
        level_of_detail: record.try_level_of_detail().ok().filter(|&level| level != u32::MAX).unwrap_or(0),
    })
}

/// Adds a plain material if a geoset names one that the file lacks.
pub(super) fn read(
    chunks: &Chunks,
    skeleton: &mut Skeleton,
    materials: &mut Vec<Material>,
    textures: &mut Textures,
    tracks: Tracks,
) -> Result<Vec<Geoset>, Error> {
    let (meshes, plain_material) = (meshes(chunks)?, materials.len());
    if meshes.iter().any(|mesh| mesh.material >= plain_material) {
        materials.push(Material { priority: 0, layers: vec![Layer::new(Blend::Opaque, textures.white())] });
    }
    let animations = chunks.records::<GeosetAnimation>("GEOA")?;
    let animations: BTreeMap<_, _> = animations.iter().map(|it| (it.geoset_id as usize, it)).collect();
    let finest = meshes.iter().map(|mesh| mesh.level_of_detail).min();
    let mut geosets = Vec::new();
    for (index, mesh) in meshes.iter().enumerate().filter(|(_, mesh)| Some(mesh.level_of_detail) == finest) {
        let triangles = mesh.triangles();
        if triangles.is_empty() {
            continue;
        }
        let animation = animations.get(&index);
        let tinted = animation.filter(|it| it.flags.color() || it.color.track().is_some());
        geosets.push(Geoset {
            vertices: mesh.vertices(skeleton),
            triangles,
            material: mesh.material.min(plain_material),
            // The file has a constant colour red first, but `wc3` turns it round to match the keys.
            colour: tinted
                .map_or(Track::constant(Vec3::ONE), |it| tracks.property(&it.color, reversed_colour)),
            alpha: animation.map_or(Track::constant(1.0), |it| tracks.number(&it.alpha)),
        });
    }
    Ok(geosets)
}

impl Mesh {
    fn triangles(&self) -> Vec<[u32; 3]> {
        let is_sound = |&index: &u16| {
            self.positions.get(usize::from(index)).is_some_and(|&it| Vec3::from(it).is_finite())
        };
        let triangles = self.indices.as_chunks::<3>().0.iter();
        triangles
            .filter(|corners| corners.iter().all(is_sound))
            .map(|corners| corners.map(u32::from))
            .collect()
    }

    fn vertices(&self, skeleton: &mut Skeleton) -> Vec<Vertex> {
        let groups = self.groups(skeleton);
        let vertices = self.positions.iter().enumerate().map(|(index, &position)| {
            let binding = match self.skin.get(index) {
                Some(skin) => bind(skeleton, skin.bone_indices.map(u32::from).into_iter().zip(skin.weights)),
                None => self.vertex_groups.get(index).and_then(|&group| *groups.get(usize::from(group))?),
            };
            let (bones, weights) = binding.unwrap_or_else(|| ([skeleton.still_node(); 4], [255, 0, 0, 0]));
            Vertex {
                position: vector(position),
                normal: self
                    .normals
                    .get(index)
                    .map_or(Vec3::Z, |&normal| vector(normal).normalize_or(Vec3::Z)),
                uv: self.uvs.get(index).map_or(Vec2::ZERO, |uv| uv.map(tame).into()),
                colour: [255; 3],
                team_share: 0,
                bones,
                weights,
            }
        });
        vertices.collect()
    }

    fn groups(&self, skeleton: &Skeleton) -> Vec<Option<Binding>> {
        let mut rest = &self.group_members[..];
        let groups = self.group_sizes.iter().take(256).map(|&size| {
            let members;
            (members, rest) = rest.split_at(rest.len().min(size as usize));
            bind(skeleton, members.iter().map(|&id| (id, 1)))
        });
        groups.collect()
    }
}

/// Keeps the four heaviest of the nodes that exist, and scales their weights to add up to 255.
fn bind(skeleton: &Skeleton, pulls: impl Iterator<Item = (u32, u8)>) -> Option<Binding> {
    // Groups weight a node by naming it several times.
    let mut merged = BTreeMap::<u16, u64>::new();
    for (node, weight) in
        pulls.filter(|&(_, weight)| weight > 0).filter_map(|(id, it)| Some((skeleton.find(id)?, it)))
    {
        *merged.entry(node).or_default() += u64::from(weight);
    }
    let mut pulls: Vec<_> = merged.into_iter().collect();
    pulls.sort_by_key(|&(_, weight)| std::cmp::Reverse(weight));
    pulls.truncate(4);
    let total: u64 = pulls.iter().map(|&(_, weight)| weight).sum();
    let (mut bones, mut weights) = ([pulls.first()?.0; 4], [0; 4]);
    for (slot, (node, weight)) in pulls.into_iter().enumerate() {
        (bones[slot], weights[slot]) = (node, (weight * 255 / total) as u8);
    }
    weights[0] += 255 - weights.iter().sum::<u8>();
    Some((bones, weights))
}
