//! A skinned, animated model. MDX files and the stand-in art both become one.
//!
//! A model faces along +x with +z up, in world units. Times are in milliseconds on one timeline, of which each
//! sequence is a span. Every index in a model is in range.

mod emitters;
mod mdx;
mod track;

use glam::{Quat, Vec2, Vec3};

pub use emitters::{ParticleEmitter, ParticleStage, RibbonEmitter};
pub use mdx::{Counts, counts, parse};
pub use track::{Interpolation, Key, Track};

#[derive(Clone, Debug, Default)]
pub struct Model {
    pub sequences: Vec<Sequence>,
    /// The periods of loops that run whatever the sequence.
    pub global_sequences: Vec<u32>,
    pub textures: Vec<Texture>,
    pub materials: Vec<Material>,
    pub geosets: Vec<Geoset>,
    /// A parent comes before its children. Never empty if there are geosets.
    pub nodes: Vec<Node>,
    pub particle_emitters: Vec<ParticleEmitter>,
    pub ribbon_emitters: Vec<RibbonEmitter>,
}

#[derive(Clone, Debug, Default)]
pub struct Sequence {
    /// Words such as `Attack Slam - 2`.
    pub name: String,
    pub start: u32,
    pub end: u32,
    pub loops: bool,
    /// The ground speed at which a walk looks right; zero if unknown.
    pub move_speed: f32,
    /// Higher is rarer among variations.
    pub rarity: f32,
}

#[derive(Clone, Debug, Default)]
pub struct Texture {
    pub source: TextureSource,
    pub wraps: [bool; 2],
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum TextureSource {
    #[default]
    White,
    /// A soft white dot, which fades to nothing at its rim.
    Dot,
    TeamColour,
    TeamGlow,
    File(String),
    /// Supplied by whatever wears the model, such as a tree's bark.
    Replaceable(u32),
}

#[derive(Clone, Debug, Default)]
pub struct Material {
    /// Lower is drawn first among blended materials.
    pub priority: i32,
    /// Drawn in order, over each other.
    pub layers: Vec<Layer>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Blend {
    #[default]
    Opaque,
    /// Opaque where the alpha is at least three quarters, and absent elsewhere.
    Cutout,
    Alpha,
    /// Adds the colour times its alpha.
    Add,
    Multiply,
    MultiplyTwice,
}

#[derive(Clone, Debug)]
pub struct Layer {
    pub blend: Blend,
    /// An index into the model's textures.
    pub texture: Track<u32>,
    pub alpha: Track<f32>,
    pub motion: Option<TextureMotion>,
    pub is_unshaded: bool,
    pub is_two_sided: bool,
    pub tests_depth: bool,
}

impl Layer {
    pub fn new(blend: Blend, texture: u32) -> Self {
        Self {
            blend,
            texture: Track::constant(texture),
            alpha: Track::constant(1.0),
            motion: None,
            is_unshaded: false,
            is_two_sided: false,
            tests_depth: true,
        }
    }
}

/// Moves texture coordinates. It turns and scales them about the texture's middle.
#[derive(Clone, Debug)]
pub struct TextureMotion {
    pub translation: Track<Vec3>,
    pub rotation: Track<Quat>,
    pub scale: Track<Vec3>,
}

#[derive(Clone, Debug)]
pub struct Geoset {
    pub vertices: Vec<Vertex>,
    /// Anticlockwise from outside.
    pub triangles: Vec<[u32; 3]>,
    pub material: usize,
    /// Red, green and blue, from 0 to 1.
    pub colour: Track<Vec3>,
    pub alpha: Track<f32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vertex {
    pub position: Vec3,
    pub normal: Vec3,
    pub uv: Vec2,
    /// sRGB. It multiplies the texture.
    pub colour: [u8; 3],
    /// How much the team's colour multiplies it too, from 0 to 255.
    pub team_share: u8,
    /// Indices into the model's nodes.
    pub bones: [u16; 4],
    /// They add up to 255.
    pub weights: [u8; 4],
}

/// A bone, a helper, an attachment point or an emitter's place.
#[derive(Clone, Debug)]
pub struct Node {
    pub name: String,
    pub parent: Option<usize>,
    /// In the model's space. The node turns and scales about it.
    pub pivot: Vec3,
    pub translation: Track<Vec3>,
    pub rotation: Track<Quat>,
    pub scale: Track<Vec3>,
    pub billboard: Billboard,
    /// Whether it follows its parent's translation, rotation and scale.
    pub inherits: [bool; 3],
    /// Effects may be hung on it, by the words of its name: `Hand Left Ref`.
    pub is_attachment: bool,
}

impl Node {
    pub fn new(name: impl Into<String>, parent: Option<usize>, pivot: Vec3) -> Self {
        Self {
            name: name.into(),
            parent,
            pivot,
            translation: Track::constant(Vec3::ZERO),
            rotation: Track::constant(Quat::IDENTITY),
            scale: Track::constant(Vec3::ONE),
            billboard: Billboard::None,
            inherits: [true; 3],
            is_attachment: false,
        }
    }
}

/// How a node turns its +x towards the camera.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Billboard {
    #[default]
    None,
    Free,
    AboutX,
    AboutY,
    AboutZ,
}
