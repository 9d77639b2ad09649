//! Converts textures, materials and their layers.

use glam::Vec3;
use wc3::model::animation::{Animatable, TextureAnimation};
use wc3::model::materials::{self as mdx, LayerFilterMode, LayerShadingFlags};
use wc3::model::mdx::{Cursor, ReadError};
use wc3::model::{ModelVersion, V800, V900, V1000, V1100};

use super::chunks::{Chunks, Layout};
use super::name;
use super::tracks::Tracks;
use crate::model::{Blend, Layer, Material, Texture, TextureMotion, TextureSource};
use crate::{Error, limits};

/// The file's textures, and after them those that it uses without listing.
pub(super) struct Textures {
    list: Vec<Texture>,
    listed: usize,
    white: Option<u32>,
}

impl Textures {
    pub fn read(chunks: &Chunks) -> Result<Self, Error> {
        let convert = |record: &mdx::Texture| Texture {
            source: source(record.replaceable_id, name(&record.path)),
            wraps: [record.flags.wrap_width(), record.flags.wrap_height()],
        };
        let list: Vec<_> = chunks.records("TEXS")?.iter().map(convert).collect();
        Ok(Self { listed: list.len(), list, white: None })
    }

    /// The same index if the file has such a texture, and else a white one's.
    pub fn checked(&mut self, index: u32) -> u32 {
        if (index as usize) < self.listed { index } else { self.white() }
    }

    pub fn white(&mut self) -> u32 {
        let index = self.white.unwrap_or_else(|| self.add(TextureSource::White));
        *self.white.insert(index)
    }

    pub fn replaceable(&mut self, id: u32) -> u32 {
        self.add(source(id, String::new()))
    }

    fn add(&mut self, source: TextureSource) -> u32 {
        self.list.push(Texture { source, wraps: [false; 2] });
        self.list.len() as u32 - 1
    }

    pub fn finish(self) -> Vec<Texture> {
        self.list
    }
}

fn source(replaceable_id: u32, path: String) -> TextureSource {
    match replaceable_id {
        0 if path.is_empty() => TextureSource::White,
        0 => TextureSource::File(path),
        1 => TextureSource::TeamColour,
        2 => TextureSource::TeamGlow,
        id => TextureSource::Replaceable(id),
    }
}

/// What a layer has in every version.
struct LayerRecord {
    filter: LayerFilterMode,
    flags: LayerShadingFlags,
    texture: Animatable<u32>,
    alpha: Animatable<f32>,
    motion: u32,
}

/// Returns a material's priority and layers.
fn read_material<V: ModelVersion>(cursor: &mut Cursor) -> Result<(i32, Vec<LayerRecord>), ReadError> {
    let mut material: mdx::Material<V> = cursor.read()?;
    // Such a material's other layers are its maps of normals, roughness and so on.
    if material.try_shader().is_ok_and(|shader| shader.starts_with("Shader_HD")) {
        material.layers.truncate(1);
    }
    let is_two_sided = V::NUMBER > 800 && material.render_mode.two_sided();
    let layers = material.layers.into_iter().map(|layer| {
        let diffuse =
            layer.try_texture_slots().ok().and_then(<[_]>::first).map(|slot| slot.texture_id.clone());
        let mut flags = layer.shading_flags;
        flags.set_two_sided(flags.two_sided() || is_two_sided);
        LayerRecord {
            filter: layer.filter_mode,
            flags,
            texture: diffuse.unwrap_or(layer.texture_id),
            alpha: layer.alpha,
            motion: layer.texture_animation_id,
        }
    });
    Ok((material.priority_plane, layers.collect()))
}

pub(super) fn read(chunks: &Chunks, textures: &mut Textures, tracks: Tracks) -> Result<Vec<Material>, Error> {
    let layouts: [Layout<_>; 4] = [
        (800, read_material::<V800>),
        (900, read_material::<V900>),
        (1000, read_material::<V1000>),
        (1100, read_material::<V1100>),
    ];
    let records = chunks.versioned("MTLS", &layouts)?;
    let motions: Vec<_> = chunks.records("TXAN")?.iter().map(|record| motion(record, tracks)).collect();
    check_limits(&records, &motions).map_err(|cause| chunks.error(cause))?;
    let mut convert = |record: &LayerRecord| Layer {
        blend: blend(record.filter),
        texture: tracks.property(&record.texture, |index| textures.checked(index)),
        alpha: tracks.number(&record.alpha),
        motion: motions.get(record.motion as usize).cloned(),
        is_unshaded: record.flags.unshaded() || record.flags.unlit(),
        is_two_sided: record.flags.two_sided(),
        tests_depth: !record.flags.no_depth_test(),
    };
    let materials = records.iter().map(|(priority, layers)| Material {
        priority: *priority,
        layers: layers.iter().map(&mut convert).collect(),
    });
    Ok(materials.collect())
}

/// Geosets share materials and layers share motions, so a small file could ask for a great deal.
fn check_limits(materials: &[(i32, Vec<LayerRecord>)], motions: &[TextureMotion]) -> Result<(), String> {
    if materials.iter().any(|(_, layers)| layers.len() > limits::MATERIAL_LAYERS) {
        return Err(format!("has a material over the limit of {} layers", limits::MATERIAL_LAYERS));
    }
    let used =
        materials.iter().flat_map(|(_, layers)| layers).filter_map(|it| motions.get(it.motion as usize));
    let keys =
        used.map(|it| (it.translation.keys.len() + it.rotation.keys.len() + it.scale.keys.len()) as u64);
    if keys.sum::<u64>() > limits::TEXTURE_MOTION_KEYS {
        return Err(format!(
            "its moving textures are over the limit of {} keys",
            limits::TEXTURE_MOTION_KEYS
        ));
    }
    Ok(())
}

fn motion(record: &TextureAnimation, tracks: Tracks) -> TextureMotion {
    TextureMotion {
        translation: tracks.vector(&record.translation, Vec3::ZERO),
        rotation: tracks.rotation(&record.rotation),
        scale: tracks.vector(&record.scaling, Vec3::ONE),
    }
}

fn blend(filter: LayerFilterMode) -> Blend {
    match filter {
        LayerFilterMode::None | LayerFilterMode::Unknown(_) => Blend::Opaque,
        LayerFilterMode::Transparent => Blend::Cutout,
        LayerFilterMode::Blend => Blend::Alpha,
        LayerFilterMode::Additive | LayerFilterMode::AddAlpha => Blend::Add,
        LayerFilterMode::Modulate => Blend::Multiply,
        LayerFilterMode::Modulate2x => Blend::MultiplyTwice,
    }
}
