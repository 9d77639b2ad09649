//! `muster inspect MODEL` and `muster inspect TEXTURE`.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use muster_formats::model::{self, Counts, TextureSource};
use muster_formats::{limits, texture};
use serde::Serialize;

use crate::output::Output;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Art {
    Model,
    Texture,
}

#[derive(Serialize)]
struct ModelDescription<'a> {
    #[serde(flatten)]
    counts: Counts,
    particle_emitters: usize,
    ribbon_emitters: usize,
    sequence_names: Vec<&'a str>,
    attachments: Vec<&'a str>,
    textures: Vec<String>,
}

#[derive(Serialize)]
struct TextureDescription {
    width: u32,
    height: u32,
    mean_rgba: [f64; 4],
}

impl Art {
    /// What a file is, by its signature or else by its extension.
    pub fn of(path: &Path) -> Option<Self> {
        if !path.is_file() {
            return None;
        }
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        match (&read_start(path, 4).unwrap_or_default()[..], extension.to_str()) {
            (b"MDLX", _) => Some(Self::Model),
            (b"BLP1" | b"BLP2" | b"DDS ", _) => Some(Self::Texture),
            (_, Some("mdx" | "mdl")) => Some(Self::Model),
            (_, Some("blp" | "dds" | "tga")) => Some(Self::Texture),
            _ => None,
        }
    }

    pub fn describe(self, path: &Path, output: &mut Output) -> Result<()> {
        let (file, bytes) = (path.display().to_string(), read(path)?);
        match self {
            Self::Model => describe_model(&file, &bytes, output),
            Self::Texture => describe_texture(&file, &bytes, output),
        }
    }
}

/// The whole of a model or a texture.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let (file, limit) = (path.display(), limits::MEMBER_BYTES);
    let length = path.metadata().with_context(|| format!("{file}: cannot be read"))?.len();
    ensure!(length <= limit, "{file}: its {length} bytes are over the limit of {} MiB", limit >> 20);
    read_start(path, limit).with_context(|| format!("{file}: cannot be read"))
}

fn read_start(path: &Path, length: u64) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn describe_model(file: &str, bytes: &[u8], output: &mut Output) -> Result<()> {
    let (model, counts) = (model::parse(file, bytes)?, model::counts(file, bytes)?);
    let attachments = model.nodes.iter().filter(|node| node.is_attachment);
    let description = ModelDescription {
        counts,
        particle_emitters: model.particle_emitters.len(),
        ribbon_emitters: model.ribbon_emitters.len(),
        sequence_names: model.sequences.iter().map(|sequence| sequence.name.as_str()).collect(),
        attachments: attachments.map(|node| node.name.as_str()).collect(),
        textures: model.textures.iter().map(|texture| texture_name(&texture.source)).collect(),
    };
    if output.is_json {
        return output.json(&description);
    }
    let list = |names: String| if names.is_empty() { "none".to_owned() } else { names };
    let facts = [
        ("geosets", counts.geosets.to_string()),
        ("vertices", counts.vertices.to_string()),
        ("triangles", counts.triangles.to_string()),
        ("bones", counts.bones.to_string()),
        ("emitters", description.particle_emitters.to_string()),
        ("ribbons", description.ribbon_emitters.to_string()),
        ("sequences", list(description.sequence_names.join(", "))),
        ("attachments", list(description.attachments.join(", "))),
        ("textures", list(description.textures.join(", "))),
    ];
    output.line(format_args!("A model of version {}", counts.version))?;
    facts.into_iter().try_for_each(|(label, value)| output.line(format_args!("  {label:13}{value}")))
}

fn texture_name(source: &TextureSource) -> String {
    match source {
        TextureSource::File(path) => path.clone(),
        TextureSource::TeamColour => "(team colour)".to_owned(),
        TextureSource::TeamGlow => "(team glow)".to_owned(),
        TextureSource::Replaceable(id) => format!("(replaceable {id})"),
        TextureSource::White | TextureSource::Dot => "(white)".to_owned(),
    }
}

fn describe_texture(file: &str, bytes: &[u8], output: &mut Output) -> Result<()> {
    let texture::Image { width, height, pixels } = texture::decode(file, bytes)?;
    let mean_rgba = [0, 1, 2, 3].map(|channel| {
        let sum: f64 = pixels.iter().map(|pixel| f64::from(pixel[channel])).sum();
        (sum / pixels.len() as f64 * 100.0).round() / 100.0
    });
    if output.is_json {
        return output.json(&TextureDescription { width, height, mean_rgba });
    }
    let [red, green, blue, alpha] = mean_rgba;
    output.line(format_args!("A texture of {width} x {height} pixels"))?;
    output.line(format_args!("  mean  red {red}, green {green}, blue {blue}, alpha {alpha}"))
}
