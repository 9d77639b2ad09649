//! Images that are compressed in blocks of four by four pixels.

use super::{Image, pixel_bytes};

#[derive(Clone, Copy)]
pub(super) enum Compression {
    Bc1,
    Bc2,
    Bc3,
    /// Red and green only, as in normal maps.
    Bc5,
    Bc7,
}

impl Compression {
    pub fn decode(self, width: u32, height: u32, data: &[u8]) -> Result<Image, String> {
        let (columns, rows) = (width as usize, height as usize);
        let (block_bytes, across) = (if matches!(self, Self::Bc1) { 8 } else { 16 }, columns.div_ceil(4));
        let data = pixel_bytes(data, across * rows.div_ceil(4) * block_bytes)?;
        let mut pixels = vec![[0; 4]; columns * rows];
        for (index, block) in data.chunks(block_bytes).enumerate() {
            let (left, top) = (index % across * 4, index / across * 4);
            let length = (columns - left).min(4);
            for (y, row) in (top..rows).zip(self.decode_block(block).chunks(4)) {
                pixels[y * columns + left..][..length].copy_from_slice(&row[..length]);
            }
        }
        Ok(Image { width, height, pixels })
    }

    fn decode_block(self, block: &[u8]) -> [[u8; 4]; 16] {
        let mut pixels = [[0; 4]; 16];
        match self {
            Self::Bc1 => bcdec_rs::bc1(block, pixels.as_flattened_mut(), 16),
            Self::Bc2 => bcdec_rs::bc2(block, pixels.as_flattened_mut(), 16),
            Self::Bc3 => bcdec_rs::bc3(block, pixels.as_flattened_mut(), 16),
            Self::Bc7 => bcdec_rs::bc7(block, pixels.as_flattened_mut(), 16),
            Self::Bc5 => {
                let mut pairs = [[0; 2]; 16];
                bcdec_rs::bc5(block, pairs.as_flattened_mut(), 8, false);
                pixels = pairs.map(|[red, green]| [red, green, 0, 255]);
            }
        }
        pixels
    }
}
