//! Abilities of the orcs.

mod mirror_image;

pub(crate) use mirror_image::*;
