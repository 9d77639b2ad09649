//! Textures: BLP, DDS and TGA.

mod blocks;
mod blp;
mod dds;

pub use crate::tga::Image;
use crate::{Error, limits, tga};

/// Decodes the largest level of a texture. Its kind is told by content, since maps often give a false extension.
/// `file` is for errors.
pub fn decode(file: &str, bytes: &[u8]) -> Result<Image, Error> {
    match bytes {
        [b'B', b'L', b'P', ..] => blp::decode(file, bytes),
        [b'D', b'D', b'S', b' ', ..] => dds::decode(file, bytes),
        // TGA has no signature. These are its palette flag and its image types.
        [_, 0 | 1, 1..=3 | 9..=11, ..] => tga::parse(file, bytes),
        _ => Err(Error::new(file, "is not a BLP, DDS or TGA image")),
    }
}

/// Returns the cause of the refusal if an image of this size is not to be read.
fn check_size(width: u32, height: u32) -> Result<(), String> {
    let limit = limits::TEXTURE_SIDE;
    if width == 0 || height == 0 {
        Err(format!("is {width} x {height}, so it has no pixels"))
    } else if width.max(height) > limit {
        Err(format!("is {width} x {height}, over the limit of {limit} pixels a side"))
    } else {
        Ok(())
    }
}

/// The first `length` bytes of an image's data, or the cause of their lack.
fn pixel_bytes(data: &[u8], length: usize) -> Result<&[u8], String> {
    let present = data.len();
    data.get(..length)
        .ok_or_else(|| format!("is cut short: its pixels need {length} bytes and have {present}"))
}
