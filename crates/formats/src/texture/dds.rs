//! DDS, in which Reforged keeps its textures.

use super::blocks::Compression;
use super::{Image, check_size, pixel_bytes};
use crate::Error;
use crate::reader::Reader;

const HAS_ALPHA: u32 = 0x1 | 0x2;
const HAS_FORMAT_CODE: u32 = 0x4;
const IS_GREY: u32 = 0x2_0000;

enum Format {
    Blocks(Compression),
    /// The masks are of red, green, blue and alpha.
    Plain {
        bits: u32,
        masks: [u32; 4],
    },
}

pub(super) fn decode(file: &str, bytes: &[u8]) -> Result<Image, Error> {
    let mut reader = Reader::new(file, bytes);
    let [_magic, _header_length, _flags, height, width] = reader.several(Reader::u32)?;
    check_size(width, height).map_err(|cause| reader.error(cause))?;
    reader.take(60)?;
    let image = match read_format(&mut reader)? {
        Format::Blocks(compression) => compression.decode(width, height, reader.rest()),
        Format::Plain { bits, masks } => decode_plain(width, height, bits, masks, reader.rest()),
    };
    image.map_err(|cause| reader.error(cause))
}

/// Reads from the pixel format's flags to the end of the headers.
fn read_format(reader: &mut Reader) -> Result<Format, Error> {
    let (flags, code) = (reader.u32()?, reader.array::<4>()?);
    let [bits, red, green, blue, alpha] = reader.several(Reader::u32)?;
    reader.take(20)?;
    if flags & HAS_FORMAT_CODE == 0 {
        let [green, blue] = if flags & IS_GREY == 0 { [green, blue] } else { [red; 2] };
        let alpha = if flags & HAS_ALPHA == 0 { 0 } else { alpha };
        return Ok(Format::Plain { bits, masks: [red, green, blue, alpha] });
    }
    Ok(Format::Blocks(match &code {
        b"DXT1" => Compression::Bc1,
        b"DXT2" | b"DXT3" => Compression::Bc2,
        b"DXT4" | b"DXT5" => Compression::Bc3,
        b"ATI2" | b"BC5U" => Compression::Bc5,
        b"DX10" => return read_dxgi_format(reader),
        _ => {
            let code = code.escape_ascii();
            return Err(reader.error(format_args!("has pixel format {code}, which is not supported")));
        }
    }))
}

fn read_dxgi_format(reader: &mut Reader) -> Result<Format, Error> {
    let [number, ..] = reader.several::<u32, 5>(Reader::u32)?;
    Ok(match number {
        27..=29 => Format::Plain { bits: 32, masks: [0xFF, 0xFF00, 0xFF_0000, 0xFF00_0000] },
        87 | 90 | 91 => Format::Plain { bits: 32, masks: [0xFF_0000, 0xFF00, 0xFF, 0xFF00_0000] },
        70..=72 => Format::Blocks(Compression::Bc1),
        73..=75 => Format::Blocks(Compression::Bc2),
        76..=78 => Format::Blocks(Compression::Bc3),
        82 | 83 => Format::Blocks(Compression::Bc5),
        97..=99 => Format::Blocks(Compression::Bc7),
        _ => return Err(reader.error(format_args!("has DXGI format {number}, which is not supported"))),
    })
}

fn decode_plain(width: u32, height: u32, bits: u32, masks: [u32; 4], data: &[u8]) -> Result<Image, String> {
    if !matches!(bits, 8 | 16 | 24 | 32) {
        return Err(format!("has {bits} bits a pixel, which is not supported"));
    }
    let stride = bits as usize / 8;
    let pixels = pixel_bytes(data, (width * height) as usize * stride)?.chunks(stride).map(|bytes| {
        let packed = bytes.iter().rev().fold(0, |packed, &byte| packed << 8 | u32::from(byte));
        let [red, green, blue, alpha] = masks
            .map(|mask| (u64::from(packed & mask) * 255).checked_div(mask.into()).map(|level| level as u8));
        [red.unwrap_or(0), green.unwrap_or(0), blue.unwrap_or(0), alpha.unwrap_or(255)]
    });
    Ok(Image { width, height, pixels: pixels.collect() })
}
