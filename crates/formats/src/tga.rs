//! TGA images, which pathing textures are.

use crate::reader::Reader;
use crate::{Error, limits};

/// RGBA pixels, row by row from the top left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<[u8; 4]>,
}

impl Image {
    /// The rows, top first.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[[u8; 4]]> {
        self.pixels.chunks(self.width.max(1) as usize)
    }
}

const PALETTED: u8 = 1;
const GREY: u8 = 3;
const RUN_LENGTH: u8 = 8;
const RIGHT_TO_LEFT: u8 = 0x10;
const TOP_DOWN: u8 = 0x20;

/// Decodes a paletted, true-colour or grey image, plain or run-length coded. `file` is for errors.
pub fn parse(file: &str, bytes: &[u8]) -> Result<Image, Error> {
    let mut reader = Reader::new(file, bytes);
    let [id_length, has_palette, image_type] = reader.array()?;
    let (first_index, palette_length, palette_bits) = (reader.u16()?, reader.u16()?, reader.u8()?);
    let _origin = reader.u32()?;
    let (width, height) = (u32::from(reader.u16()?), u32::from(reader.u16()?));
    let [bits, descriptor] = reader.array()?;
    let colours = image_type & !RUN_LENGTH;
    if !(PALETTED..=GREY).contains(&colours) || has_palette > 1 || width == 0 || height == 0 {
        return Err(reader.error("is not a TGA image"));
    }
    if width.max(height) > limits::TEXTURE_SIDE {
        let limit = limits::TEXTURE_SIDE;
        return Err(
            reader.error(format_args!("is {width} x {height}, over the limit of {limit} pixels a side"))
        );
    }
    reader.take(id_length.into())?;
    let palette: Vec<_> = (0..palette_length * u16::from(has_palette))
        .map(|_| read_colour(&mut reader, palette_bits))
        .collect::<Result<_, _>>()?;
    let read_pixel = |reader: &mut Reader| match (colours, bits) {
        (PALETTED, 8 | 16) => {
            let index = if bits == 8 { reader.u8()?.into() } else { reader.u16()? };
            let colour = index.checked_sub(first_index).and_then(|index| palette.get(usize::from(index)));
            colour.copied().ok_or_else(|| reader.error("has a colour outside its palette"))
        }
        (GREY, 16) => reader.array().map(|[grey, alpha]| [grey, grey, grey, alpha]),
        _ => read_colour(reader, bits),
    };

    let count = (width * height) as usize;
    let mut pixels = Vec::new();
    while pixels.len() < count {
        let packet = if image_type & RUN_LENGTH == 0 { 0 } else { reader.u8()? };
        let length = (usize::from(packet & 0x7F) + 1).min(count - pixels.len());
        if packet & 0x80 == 0 {
            for _ in 0..length {
                pixels.push(read_pixel(&mut reader)?);
            }
        } else {
            pixels.resize(pixels.len() + length, read_pixel(&mut reader)?);
        }
    }
    let bottom_up = descriptor & TOP_DOWN == 0;
    if bottom_up {
        pixels.reverse();
    }
    if bottom_up != (descriptor & RIGHT_TO_LEFT != 0) {
        pixels.chunks_mut(width as usize).for_each(<[_]>::reverse);
    }
    Ok(Image { width, height, pixels })
}

fn read_colour(reader: &mut Reader, bits: u8) -> Result<[u8; 4], Error> {
    match bits {
        8 => reader.u8().map(|grey| [grey, grey, grey, 255]),
        15 | 16 => reader.u16().map(|packed| {
            let channel = |shift: u16| ((packed >> shift & 31) * 255 / 31) as u8;
            [channel(10), channel(5), channel(0), 255]
        }),
        24 => reader.array().map(|[blue, green, red]| [red, green, blue, 255]),
        32 => reader.array().map(|[blue, green, red, alpha]| [red, green, blue, alpha]),
        _ => Err(reader.error(format_args!("has {bits} bits a pixel, which is not supported"))),
    }
}
