//! Reads MDX files. The `wc3` crate decodes the records, and these modules make a sound model of them.

mod chunks;
mod emitters;
mod geosets;
mod materials;
mod nodes;
mod tracks;

use serde::Serialize;
use wc3::model::animation::{self, GlobalSequence};
use wc3::model::mdx::FixedText;
use wc3::model::scene::Bone;

use self::chunks::Chunks;
use self::materials::Textures;
use self::nodes::Skeleton;
use self::tracks::{Tracks, tame};
use super::{Model, Sequence};
use crate::{Error, text};

/// What a file holds, before repairs and with all levels of detail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Counts {
    /// The version that it states, which need not be true.
    pub version: u32,
    pub geosets: usize,
    pub vertices: usize,
    pub triangles: usize,
    /// Not counting helpers or other nodes.
    pub bones: usize,
    pub sequences: usize,
}

/// Reads a model of any version, and repairs what is out of range. `file` is for errors.
pub fn parse(file: &str, bytes: &[u8]) -> Result<Model, Error> {
    let chunks = Chunks::split(file, bytes)?;
    let global_sequences: Vec<u32> =
        chunks.records::<GlobalSequence>("GLBS")?.iter().map(|it| it.0).collect();
    let tracks = Tracks { global_sequences: global_sequences.len() };
    let (particles, ribbons) = (chunks.records("PRE2")?, chunks.records("RIBB")?);
    let mut skeleton = Skeleton::read(&chunks, &particles, &ribbons, tracks)?;
    let mut textures = Textures::read(&chunks)?;
    let mut materials = materials::read(&chunks, &mut textures, tracks)?;
    let geosets = geosets::read(&chunks, &mut skeleton, &mut materials, &mut textures, tracks)?;
    let particle_emitters = (particles.iter().zip(skeleton.particle_nodes()))
        .map(|(emitter, node)| emitters::particles(emitter, node, &mut textures, tracks))
        .collect();
    let ribbon_emitters = (ribbons.iter().zip(skeleton.ribbon_nodes()))
        .filter(|(emitter, _)| (emitter.material_id as usize) < materials.len())
        .map(|(emitter, node)| emitters::ribbon(emitter, node, tracks))
        .collect();
    Ok(Model {
        sequences: chunks.records("SEQS")?.iter().map(sequence).collect(),
        global_sequences,
        textures: textures.finish(),
        materials,
        geosets,
        nodes: skeleton.finish(),
        particle_emitters,
        ribbon_emitters,
    })
}

pub fn counts(file: &str, bytes: &[u8]) -> Result<Counts, Error> {
    let chunks = Chunks::split(file, bytes)?;
    let meshes = geosets::meshes(&chunks)?;
    Ok(Counts {
        version: chunks.version,
        geosets: meshes.len(),
        vertices: meshes.iter().map(|mesh| mesh.positions.len()).sum(),
        triangles: meshes.iter().map(|mesh| mesh.indices.len() / 3).sum(),
        bones: chunks.records::<Bone>("BONE")?.len(),
        sequences: chunks.records::<animation::Sequence>("SEQS")?.len(),
    })
}

fn sequence(record: &animation::Sequence) -> Sequence {
    let [start, end] = record.interval;
    Sequence {
        name: name(&record.name),
        start,
        end: end.max(start),
        loops: !record.flags.non_looping(),
        move_speed: tame(record.move_speed).max(0.0),
        rarity: tame(record.rarity).max(0.0),
    }
}

fn name<const N: usize>(field: &FixedText<N>) -> String {
    let bytes = field.as_bytes();
    text::decode(&bytes[..memchr::memchr(0, bytes).unwrap_or(N)]).trim().to_owned()
}
