//! The glyphs of items and resources.

use super::raster::Mark::{Disc, Fill, Hoop, Line, Star};
use super::raster::{CREAM, DARK, Drawing, GILT, IRON, RED, STEEL, WOOD, bare, on, turned};

const FLASK: &str = "M 41 20 59 20 59 38 Q 80 46 79 65 Q 76 89 50 89 Q 24 89 21 65 Q 20 46 41 38 Z";
const DRAUGHT: &str = "M 28 56 72 56 Q 78 83 50 84 Q 22 83 28 56 Z";
const CORK: &str = "M 39 10 61 10 59 23 41 23 Z";
const GLASS: u32 = 0xcfe6ee;

pub const ARROW: Drawing = turned(
    0x3f6238,
    45.0,
    &[
        Fill(RED, "M 50 66 64 78 64 98 50 88 36 98 36 78 Z"),
        Line(CREAM, 6.0, "M 50 22 50 88"),
        Fill(STEEL, "M 50 -3 66 30 50 24 34 30 Z"),
    ],
);
pub const CLAWS: Drawing = on(
    0x752c28,
    &[
        Fill(STEEL, "M 46 10 Q 40 46 11 68 Q 20 34 46 10 Z"),
        Fill(STEEL, "M 72 13 Q 62 60 25 88 Q 38 44 72 13 Z"),
        Fill(STEEL, "M 89 33 Q 83 68 54 90 Q 63 56 89 33 Z"),
    ],
);
pub const POTION: Drawing = on(0x4c3a34, &[Fill(GLASS, FLASK), Fill(RED, DRAUGHT), Fill(WOOD, CORK)]);
pub const MANA_POTION: Drawing =
    on(0x343a54, &[Fill(GLASS, FLASK), Fill(0x2f6cf0, DRAUGHT), Fill(WOOD, CORK)]);
pub const SCROLL: Drawing = turned(
    0x56452e,
    10.0,
    &[
        Fill(CREAM, "M 26 22 74 22 74 78 26 78 Z"),
        Line(0xdcbd7c, 13.0, "M 24 21 76 21 M 24 79 76 79"),
        Line(0x7a6248, 4.0, "M 35 38 65 38 M 35 49 65 49 M 35 60 48 60"),
        Disc(RED, [63.0, 64.0, 8.0]),
    ],
);
pub const RING: Drawing = on(
    0x3e3660,
    &[Hoop(GILT, 10.0, [50.0, 61.0, 23.0]), Fill(0x48d8f0, "M 40 12 60 12 69 24 50 43 31 24 Z")],
);
pub const BOOTS: Drawing = on(
    0x38605a,
    &[
        Fill(WOOD, "M 26 20 58 20 56 54 Q 86 62 87 80 L 24 80 29 54 Z"),
        Line(0x5c381c, 7.0, "M 25 83 86 83"),
        Line(CREAM, 11.0, "M 26 20 58 20"),
        Line(GILT, 5.0, "M 31 55 55 55"),
    ],
);
pub const TOME: Drawing = on(
    0x4c4030,
    &[
        Fill(CREAM, "M 24 70 78 70 78 87 24 87 Z"),
        Fill(0xb03028, "M 21 13 80 13 80 76 21 76 Z"),
        Line(0x701c18, 9.0, "M 23 16 23 84"),
        Star(GILT, 4, [54.0, 44.0, 21.0, 8.0]),
    ],
);
pub const GEM: Drawing = on(
    0x24484c,
    &[
        Fill(0x30c890, "M 30 20 70 20 89 42 50 87 11 42 Z"),
        Fill(0xa8ffd8, "M 30 20 70 20 64 42 36 42 Z"),
        Fill(0x60e8b0, "M 36 42 64 42 50 87 Z"),
    ],
);
pub const PURSE: Drawing = on(
    0x4c4428,
    &[
        Fill(WOOD, "M 34 13 50 18 66 13 59 33 Q 86 52 83 72 Q 80 88 50 88 Q 20 88 17 72 Q 14 52 41 33 Z"),
        Line(CREAM, 5.0, "M 39 33 61 33"),
        Disc(GILT, [50.0, 63.0, 14.0]),
    ],
);
pub const COG: Drawing = on(
    0x6a5028,
    &[
        Line(IRON, 14.0, "M 50 17 50 83 M 17 50 83 50 M 27 27 73 73 M 27 73 73 27"),
        Disc(STEEL, [50.0, 50.0, 27.0]),
        Disc(DARK, [50.0, 50.0, 11.0]),
    ],
);
pub const GOLD: Drawing = bare(&[
    Disc(0xd89a20, [62.0, 38.0, 31.0]),
    Disc(0x7a5010, [41.0, 59.0, 36.0]),
    Disc(GILT, [40.0, 60.0, 33.0]),
    Hoop(0xc88818, 5.0, [40.0, 60.0, 20.0]),
]);
pub const LUMBER: Drawing = bare(&[
    Fill(WOOD, "M 40 66 60 66 62 95 38 95 Z"),
    Fill(0x4cb040, "M 50 5 73 35 63 35 82 57 71 57 90 77 10 77 29 57 18 57 37 35 27 35 Z"),
]);
pub const FOOD: Drawing = bare(&[
    Line(CREAM, 12.0, "M 48 52 20 80"),
    Disc(CREAM, [14.0, 76.0, 9.0]),
    Disc(CREAM, [24.0, 86.0, 9.0]),
    Fill(0xd0703a, "M 32 56 Q 34 8 70 8 Q 92 10 92 32 Q 90 66 44 68 Z"),
    Line(0xf6b478, 6.0, "M 50 33 Q 56 21 68 20"),
]);
pub const SUN: Drawing =
    bare(&[Star(0xffa828, 10, [50.0, 50.0, 46.0, 29.0]), Disc(0xffe468, [50.0, 50.0, 25.0])]);
pub const MOON: Drawing = bare(&[
    Fill(0xdce8ff, "M 54 8 Q 10 12 9 52 Q 12 90 52 92 Q 78 91 90 68 Q 62 78 46 58 Q 32 34 54 8 Z"),
    Star(0xffffff, 4, [74.0, 34.0, 15.0, 5.0]),
]);
pub const FOLDER: Drawing = bare(&[
    Fill(0xa87428, "M 8 18 40 18 48 28 92 28 92 82 8 82 Z"),
    Fill(0xe8b858, "M 8 40 92 40 92 82 8 82 Z"),
]);
pub const MAP: Drawing = bare(&[
    Fill(CREAM, "M 7 22 35 13 65 22 93 13 93 78 65 87 35 78 7 87 Z"),
    Fill(0x8cbc60, "M 35 13 65 22 65 87 35 78 Z"),
    Line(RED, 8.0, "M 62 36 80 56 M 80 36 62 56"),
]);
