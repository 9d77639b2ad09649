//! BLP and DDS textures.

use muster_formats::texture::{self, Image};

use crate::fixtures::tga;
use crate::mdx::words;

/// `shared` is the palette, or the JPEG header with its length.
fn blp(header: Vec<u8>, shared: &[u8], level: &[u8]) -> Vec<u8> {
    let mut table = [0; 32];
    (table[0], table[16]) = ((header.len() + 128 + shared.len()) as u32, level.len() as u32);
    // The second level is nonsense, as it often is.
    (table[1], table[17]) = (0xFFFF_FF00, 77);
    [&header[..], &words(&table), shared, level].concat()
}

fn blp1(is_jpeg: bool, alpha_bits: u32, [width, height]: [u32; 2]) -> Vec<u8> {
    [b"BLP1".to_vec(), words(&[(!is_jpeg).into(), alpha_bits, width, height, 5, 1])].concat()
}

fn paletted(alpha_bits: u32, alpha: &[u8]) -> Vec<u8> {
    blp(blp1(false, alpha_bits, [2, 1]), &[1, 2, 3, 0, 4, 5, 6, 0].repeat(128), &[&[1, 0], alpha].concat())
}

/// Eight by eight pixels of four components, which are 137, 119, 143 and 113.
fn jpeg(alpha_bits: u32, size: [u32; 2]) -> Vec<u8> {
    let segment = |marker: u8, body: &[u8]| [&[0xFF, marker, 0, body.len() as u8 + 2], body].concat();
    // Each table has one code, a zero bit: for a difference of four bits, and for the end of a block.
    let table = |class: u8, symbol: u8| segment(0xC4, &[&[class, 1][..], &[0; 15], &[symbol]].concat());
    let header = [
        vec![0xFF, 0xD8],
        segment(0xDB, &[&[0][..], &[8; 64]].concat()),
        segment(0xC0, &[8, 0, 8, 0, 8, 4, 1, 0x11, 0, 2, 0x11, 0, 3, 0x11, 0, 4, 0x11, 0]),
        table(0x00, 4),
        table(0x10, 0),
    ]
    .concat();
    let blocks =
        [9_u32, 6, 15, 0].iter().fold(0, |bits, difference| bits << 6 | difference << 1).to_be_bytes();
    let scan =
        [&segment(0xDA, &[4, 1, 0, 2, 0, 3, 0, 4, 0, 0, 63, 0])[..], &blocks[1..], &[0xFF, 0xD9]].concat();
    blp(blp1(true, alpha_bits, size), &[words(&[header.len() as u32]), header].concat(), &scan)
}

fn blp2(encoding: [u8; 3], data: &[u8]) -> Vec<u8> {
    blp([&b"BLP2\x01\0\0\0"[..], &encoding, &[0], &words(&[1, 1])].concat(), &[0; 1024], data)
}

/// `format` is the flags, the code, the bits a pixel and four masks.
fn dds([width, height]: [u32; 2], format: [u32; 7], data: &[u8]) -> Vec<u8> {
    let header = [&[124, 0, height, width][..], &[0; 14], &[32], &format, &[0; 5]].concat();
    [&b"DDS "[..], &words(&header), data].concat()
}

fn coded(code: &[u8; 4]) -> [u32; 7] {
    [4, u32::from_le_bytes(*code), 0, 0, 0, 0, 0]
}

/// Blue in its top left pixel, and red elsewhere.
const COLOUR_BLOCK: [u8; 8] = [0x00, 0xF8, 0x1F, 0x00, 1, 0, 0, 0];
const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];

pub fn one_of_each() -> Vec<Vec<u8>> {
    let blocks =
        [b"DXT1", b"DXT3", b"DXT5", b"ATI2"].map(|code| dds([3, 3], coded(code), &COLOUR_BLOCK.repeat(2)));
    let bc7 = dds([4, 4], coded(b"DX10"), &words(&[98, 3, 0, 1, 0, 0x40, 1, 2, 3]));
    let plain = dds([1, 1], [0x40, 0, 16, 0xF800, 0x7E0, 0x1F, 0], &[1, 2]);
    [&blocks[..], &[bc7, plain, paletted(4, &[7]), jpeg(8, [8, 8]), blp2([2, 0, 0], &COLOUR_BLOCK)]].concat()
}

fn decode(bytes: &[u8]) -> Image {
    texture::decode("a.blp", bytes).unwrap()
}

#[test]
fn paletted_blp_has_alpha_of_any_depth() {
    let depths: [(u32, &[u8], [u8; 2]); 6] = [
        (0, &[], [255, 255]),
        (1, &[0b10], [0, 255]),
        (4, &[0x5F], [255, 85]),
        (8, &[9, 200], [9, 200]),
        (8, &[], [255, 255]),
        (6, &[0, 0], [255, 255]),
    ];
    for (bits, alpha, [first, second]) in depths {
        assert_eq!(
            decode(&paletted(bits, alpha)).pixels,
            [[6, 5, 4, first], [3, 2, 1, second]],
            "{bits} bits"
        );
    }
}

#[test]
fn jpeg_blp_is_blue_first_and_has_alpha_unless_its_depth_is_zero() {
    for (bits, alpha) in [(8, 113), (5, 113), (0, 255)] {
        assert_eq!(decode(&jpeg(bits, [8, 8])).pixels, [[143, 119, 137, alpha]; 64]);
    }
}

#[test]
fn jpeg_blp_takes_its_size_from_the_header() {
    let image = decode(&jpeg(8, [9, 3]));
    assert_eq!((image.width, image.pixels.len()), (9, 27));
    assert_eq!(image.pixels[16..18], [[143, 119, 137, 113], [0; 4]]);
}

#[test]
fn the_second_level_stands_in_for_a_broken_first() {
    let mut bytes = paletted(0, &[]);
    let (first, second) = bytes[28..36].split_at_mut(4);
    first.swap_with_slice(second);
    assert_eq!(decode(&bytes), Image { width: 1, height: 1, pixels: vec![[6, 5, 4, 255]] });
}

#[test]
fn blp2_is_plain_or_in_blocks() {
    assert_eq!(decode(&blp2([3, 0, 2], &[1, 2, 3, 4])).pixels, [[3, 2, 1, 4]]);
    assert_eq!(decode(&blp2([2, 0, 0], &COLOUR_BLOCK)).pixels, [BLUE]);
}

#[test]
fn dds_blocks_are_cropped_to_the_image() {
    let image = decode(&dds([5, 2], coded(b"DXT1"), &COLOUR_BLOCK.repeat(2)));
    assert_eq!(image.pixels, [BLUE, RED, RED, RED, BLUE, RED, RED, RED, RED, RED]);
    let with_alpha =
        |code, alpha: [u8; 8]| decode(&dds([1, 1], coded(code), &[alpha, COLOUR_BLOCK].concat())).pixels;
    assert_eq!(with_alpha(b"DXT3", [0x55; 8]), [[0, 0, 255, 85]]);
    assert_eq!(with_alpha(b"DXT5", [40, 0, 0, 0, 0, 0, 0, 0]), [[0, 0, 255, 40]]);
    assert_eq!(with_alpha(b"ATI2", [40, 0, 0, 0, 0, 0, 0, 0]), [[40, 255, 0, 255]]);
}

#[test]
fn plain_dds_follows_its_masks() {
    let pixel = |format, data: &[u8]| decode(&dds([1, 1], format, data)).pixels[0];
    assert_eq!(pixel([0x41, 0, 32, 0xFF_0000, 0xFF00, 0xFF, 0xFF00_0000], &[1, 2, 3, 4]), [3, 2, 1, 4]);
    assert_eq!(pixel([0x40, 0, 16, 0xF800, 0x7E0, 0x1F, 0], &[0x00, 0xF8]), RED);
    assert_eq!(pixel([0x2_0000, 0, 8, 0xFF, 0, 0, 0], &[9]), [9, 9, 9, 255]);
    assert_eq!(pixel(coded(b"DX10"), &words(&[28, 3, 0, 1, 0, 0x0403_0201])), [1, 2, 3, 4]);
}

#[test]
fn the_kind_is_told_by_content() {
    assert_eq!(decode(&tga(2, [1, 1], 24, 0, &[1, 2, 3])).pixels, [[3, 2, 1, 255]]);
}

#[test]
fn refusals_name_the_file_and_the_cause() {
    let refusal = |bytes: &[u8]| texture::decode("a.blp", bytes).unwrap_err().to_string();
    assert_eq!(refusal(b"\x89PNG"), "a.blp: is not a BLP, DDS or TGA image");
    assert_eq!(refusal(&jpeg(8, [9000, 1])), "a.blp: is 9000 x 1, over the limit of 4096 pixels a side");
    assert_eq!(refusal(&jpeg(8, [0, 1])), "a.blp: is 0 x 1, so it has no pixels");
    assert_eq!(
        refusal(&dds([4, 4], coded(b"YUY2"), &[])),
        "a.blp: has pixel format YUY2, which is not supported"
    );
    assert_eq!(
        refusal(&dds([8, 4], coded(b"DXT1"), &COLOUR_BLOCK)),
        "a.blp: is cut short: its pixels need 16 bytes and have 8"
    );
}
