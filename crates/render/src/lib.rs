//! Draws a [`Scene`] with wgpu. It knows no game: a scene is plain data, and can be built without a GPU.
//!
//! Colours are sRGB throughout and are lit as they are, which is what the original's art was made for.
//!
//! Internal to Muster: this crate's API may change in any release.

mod batches;
mod buffers;
mod gpu;
mod meshes;
mod passes;
mod pipelines;
mod renderer;
mod scene;
mod textures;
mod view;

pub use batches::Batches;
pub use gpu::{Error, Gpu};
pub use renderer::{Detail, Overlay, Renderer};
pub use scene::{
    Art, Fog, GroundKind, GroundPart, GroundVertex, Haze, Instance, Light, Paint, Quad, Scene, rgba_bytes,
};
pub use view::{Ray, View};
