//! BLP1, the game's own texture format, and BLP2, which some tools write in its place.

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::blocks::Compression;
use super::{Image, check_size, pixel_bytes};
use crate::reader::Reader;
use crate::{Error, limits};

enum Encoding<'a> {
    /// Holds the start of the JPEG stream, which all levels share.
    Jpeg(&'a [u8]),
    Paletted(&'a [[u8; 4]]),
    Blocks(Compression),
    Plain,
}

pub(super) fn decode(file: &str, bytes: &[u8]) -> Result<Image, Error> {
    let mut reader = Reader::new(file, bytes);
    let (magic, is_jpeg) = (reader.array::<4>()?, reader.u32()? == 0);
    let (kind, alpha_bits, alpha_kind, [width, height]) = match &magic {
        b"BLP1" => {
            let [alpha_bits, width, height, _, _has_levels] = reader.several(Reader::u32)?;
            (1, alpha_bits, 0, [width, height])
        }
        b"BLP2" => {
            let [kind, alpha_bits, alpha_kind, _has_levels] = reader.array()?;
            (kind, alpha_bits.into(), alpha_kind, reader.several(Reader::u32)?)
        }
        _ => return Err(reader.error(format_args!("is {}, which is not supported", magic.escape_ascii()))),
    };
    check_size(width, height).map_err(|cause| reader.error(cause))?;
    let [offsets, lengths] = reader.several(|reader| reader.several::<u32, 16>(Reader::u32))?;
    let encoding = match (kind, alpha_kind) {
        _ if is_jpeg => {
            let length = reader.u32()?;
            Encoding::Jpeg(reader.take(length as usize)?)
        }
        // Tools leave out the end of a palette that has few colours.
        (1, _) => Encoding::Paletted(reader.rest().as_chunks().0),
        (2, 0) => Encoding::Blocks(Compression::Bc1),
        (2, 1) => Encoding::Blocks(Compression::Bc2),
        (2, 7) => Encoding::Blocks(Compression::Bc3),
        (3 | 4, _) => Encoding::Plain,
        _ => {
            return Err(
                reader.error(format_args!("has encoding {kind}.{alpha_kind}, which is not supported"))
            );
        }
    };
    let decode_level = |level: usize| {
        // Stated lengths are often wrong, and each encoding knows where its own data ends.
        let data = bytes.get(offsets[level] as usize..).filter(|_| offsets[level] > 0);
        let data = data.ok_or("is cut short: its pixels lie outside it")?;
        encoding.decode((width >> level).max(1), (height >> level).max(1), alpha_bits, data)
    };
    // A texture at half its size is better than none.
    decode_level(0)
        .or_else(|cause| if lengths[1] > 0 { decode_level(1).or(Err(cause)) } else { Err(cause) })
        .map_err(|cause| reader.error(cause))
}

impl Encoding<'_> {
    fn decode(&self, width: u32, height: u32, alpha_bits: u32, data: &[u8]) -> Result<Image, String> {
        let count = (width * height) as usize;
        let mut pixels = match *self {
            Self::Jpeg(start) => decode_jpeg(width as usize, height as usize, &[start, data].concat())
                .map_err(|cause| format!("has a damaged JPEG image: {}", cause.trim()))?,
            Self::Paletted(palette) => decode_paletted(count, palette, alpha_bits, data)?,
            Self::Blocks(compression) => compression.decode(width, height, data)?.pixels,
            // These have their alpha whatever the header says.
            Self::Plain => {
                let pixels = pixel_bytes(data, count * 4)?.as_chunks().0.iter();
                let pixels = pixels.map(|&[blue, green, red, alpha]| [red, green, blue, alpha]).collect();
                return Ok(Image { width, height, pixels });
            }
        };
        if alpha_bits == 0 {
            pixels.iter_mut().for_each(|pixel| pixel[3] = 255);
        }
        Ok(Image { width, height, pixels })
    }
}

/// An index for each pixel, and then an alpha for each. Alpha of an unknown depth, or that is missing, is opaque.
fn decode_paletted(
    count: usize,
    palette: &[[u8; 4]],
    alpha_bits: u32,
    data: &[u8],
) -> Result<Vec<[u8; 4]>, String> {
    let (indices, bits) = (pixel_bytes(data, count)?, alpha_bits as usize);
    let alpha_at = |pixel: usize| {
        let most = matches!(bits, 1 | 4 | 8).then(|| u8::MAX >> (8 - bits))?;
        let byte = data.get(count + pixel * bits / 8)?;
        Some((byte >> (pixel * bits % 8) & most) * (255 / most))
    };
    let pixels = indices.iter().enumerate().map(|(pixel, &index)| {
        let [blue, green, red, _] = palette.get(usize::from(index)).copied().unwrap_or_default();
        [red, green, blue, alpha_at(pixel).unwrap_or(255)]
    });
    Ok(pixels.collect())
}

/// The stream's components are blue, green, red and alpha as they stand, whatever colours JPEG takes them for.
fn decode_jpeg(width: usize, height: usize, stream: &[u8]) -> Result<Vec<[u8; 4]>, String> {
    let side = limits::TEXTURE_SIDE as usize;
    let options = DecoderOptions::default().set_max_width(side).set_max_height(side);
    let mut probe = JpegDecoder::new_with_options(ZCursor::new(stream), options);
    probe.decode_headers().map_err(|error| error.to_string())?;
    let (colours, (columns, rows)) =
        probe.input_colorspace().zip(probe.dimensions()).ok_or("it has no frame")?;
    let options = options.jpeg_set_out_colorspace(colours);
    let samples = JpegDecoder::new_with_options(ZCursor::new(stream), options).decode();
    let samples = samples.map_err(|error| error.to_string())?;
    let components = samples.len().checked_div(columns * rows).filter(|&count| count > 0);
    let components = components.ok_or("it has no pixels")?;

    // A stream of another size than the header's is cropped or padded.
    let mut pixels = vec![[0; 4]; width * height];
    for (row, samples) in pixels.chunks_mut(width).zip(samples.chunks(columns * components)) {
        for (pixel, sample) in row.iter_mut().zip(samples.chunks(components)) {
            *pixel = match *sample {
                [blue, green, red, alpha] => [red, green, blue, alpha],
                [blue, green, red] => [red, green, blue, 255],
                _ => [sample[0], sample[0], sample[0], 255],
            };
        }
    }
    Ok(pixels)
}
