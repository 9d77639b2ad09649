//! The glyphs of spells.

use super::raster::Mark::{Disc, Fill, Line, Star};
use super::raster::{CREAM, DARK, Drawing, GILT, IRON, RED, STEEL, WOOD, on, turned};

const FLAME: u32 = 0xff7a1c;
const ICE: u32 = 0xc8f0ff;

pub const FIRE: Drawing = on(
    0x80200f,
    &[
        Fill(
            FLAME,
            "M 50 8 Q 70 26 66 46 Q 74 42 76 32 Q 90 56 78 75 Q 68 90 50 90 Q 28 90 20 70 Q 14 50 30 32 Q 30 44 37 47 Q 52 30 50 8 Z",
        ),
        Fill(0xffe566, "M 52 48 Q 68 66 64 76 Q 60 86 50 86 Q 34 84 36 68 Q 41 72 44 69 Q 52 60 52 48 Z"),
    ],
);
pub const FROST: Drawing = on(
    0x2660a0,
    &[
        Line(ICE, 7.0, "M 50 12 50 88 M 17 31 83 69 M 17 69 83 31"),
        Line(
            ICE,
            5.0,
            "M 39 17 50 27 61 17 M 39 83 50 73 61 83 M 16 43 30 38 27 24 M 84 43 70 38 73 24 M 16 57 30 62 27 76 M 84 57 70 62 73 76",
        ),
    ],
);
pub const HOLY: Drawing =
    on(0xa07820, &[Star(GILT, 8, [50.0, 50.0, 36.0, 20.0]), Star(0xfffbe6, 4, [50.0, 50.0, 44.0, 11.0])]);
pub const HEAL: Drawing = on(
    0x25703f,
    &[
        Fill(
            0xff6a70,
            "M 50 87 Q 10 58 13 35 Q 16 17 33 17 Q 45 18 50 30 Q 55 18 67 17 Q 84 17 87 35 Q 90 58 50 87 Z",
        ),
        Line(CREAM, 9.0, "M 50 39 50 65 M 37 52 63 52"),
    ],
);
pub const LIGHTNING: Drawing = on(0x35389a, &[Fill(0xfff07a, "M 48 9 76 9 57 39 79 39 30 92 43 56 22 56 Z")]);
pub const HAMMER: Drawing = turned(
    0x2f4f94,
    35.0,
    &[
        Line(WOOD, 10.0, "M 50 45 50 92"),
        Fill(STEEL, "M 24 12 76 12 81 17 81 43 76 48 24 48 19 43 19 17 Z"),
        Fill(GILT, "M 42 10 58 10 58 50 42 50 Z"),
    ],
);
pub const SHADOW: Drawing = on(
    0x4d2470,
    &[
        Fill(
            0xe8e4d0,
            "M 50 12 Q 82 13 83 46 Q 83 62 69 67 L 68 86 32 86 31 67 Q 17 62 17 46 Q 18 13 50 12 Z",
        ),
        Disc(DARK, [36.0, 48.0, 9.5]),
        Disc(DARK, [64.0, 48.0, 9.5]),
        Fill(DARK, "M 50 57 56 69 44 69 Z"),
        Line(DARK, 3.0, "M 44 77 44 86 M 56 77 56 86"),
    ],
);
pub const NATURE: Drawing = on(
    0x27512c,
    &[
        Fill(0x84d848, "M 84 14 Q 90 78 30 76 Q 8 20 84 14 Z"),
        Line(0x3c8428, 5.0, "M 15 87 Q 36 56 68 30 M 40 57 40 40 M 48 49 66 52"),
    ],
);
pub const AURA: Drawing = on(
    0x1f6a70,
    &[
        Line(0x9cf5e6, 6.0, "M 12 70 Q 14 56 50 55 Q 86 56 88 70 Q 86 85 50 86 Q 14 85 12 70 Z"),
        Line(0x9cf5e6, 5.0, "M 21 44 21 28 M 79 44 79 28"),
        Fill(CREAM, "M 39 72 36 42 Q 50 33 64 42 L 61 72 Z"),
        Disc(CREAM, [50.0, 23.0, 10.0]),
    ],
);
pub const SUMMON: Drawing = on(
    0x6a2f80,
    &[
        Fill(
            0xf2d8ff,
            "M 50 48 Q 62 48 68 62 Q 82 80 66 85 Q 58 86 50 82 Q 42 86 34 85 Q 18 80 32 62 Q 38 48 50 48 Z",
        ),
        Disc(0xf2d8ff, [19.0, 48.0, 9.0]),
        Disc(0xf2d8ff, [37.0, 27.0, 10.5]),
        Disc(0xf2d8ff, [63.0, 27.0, 10.5]),
        Disc(0xf2d8ff, [81.0, 48.0, 9.0]),
    ],
);
pub const EYE: Drawing = on(
    0x33407a,
    &[
        Fill(CREAM, "M 8 50 Q 50 2 92 50 Q 50 98 8 50 Z"),
        Disc(0x28a8d8, [50.0, 50.0, 19.0]),
        Disc(DARK, [50.0, 50.0, 9.5]),
        Disc(0xffffff, [43.0, 42.0, 4.0]),
    ],
);
pub const BOMB: Drawing = on(
    0xb85a18,
    &[
        Line(CREAM, 5.0, "M 62 36 Q 66 22 76 22"),
        Line(IRON, 15.0, "M 54 46 60 38"),
        Disc(0x353a46, [43.0, 60.0, 28.0]),
        Line(STEEL, 5.0, "M 25 58 Q 27 45 39 42"),
        Star(0xffe566, 6, [79.0, 20.0, 15.0, 6.0]),
    ],
);
pub const METEOR: Drawing = on(
    0x3c1f38,
    &[
        Fill(FLAME, "M 19 49 56 12 52 28 90 10 73 47 88 43 52 82 Z"),
        Disc(FLAME, [36.0, 65.0, 24.0]),
        Fill(0xffe566, "M 26 50 72 28 51 75 Z"),
        Fill(0x6a5048, "M 20 60 30 49 45 51 53 63 47 78 33 82 21 74 Z"),
        Disc(0x3c2a26, [33.0, 68.0, 5.0]),
    ],
);
pub const WIND: Drawing = on(
    0x38787c,
    &[
        Line(0xe6fbff, 7.0, "M 13 38 52 38 Q 65 37 64 25 Q 61 14 49 19"),
        Line(0xe6fbff, 7.0, "M 20 54 74 54 Q 88 53 87 41 Q 85 34 78 35"),
        Line(0xe6fbff, 7.0, "M 13 69 56 69 Q 68 70 67 79 Q 64 88 54 84"),
    ],
);
pub const WATER: Drawing = on(
    0x184a80,
    &[
        Fill(0x58bcf8, "M 10 86 Q 14 22 56 16 Q 80 15 85 38 Q 66 28 58 44 Q 52 68 90 72 L 90 86 Z"),
        Line(0xffffff, 6.0, "M 32 42 Q 42 22 62 22 Q 74 23 80 33"),
    ],
);
pub const BLOOD: Drawing = on(
    0x501820,
    &[
        Fill(RED, "M 50 9 Q 79 48 78 63 Q 76 89 50 89 Q 24 89 22 63 Q 21 48 50 9 Z"),
        Line(0xffc0b0, 5.0, "M 33 62 Q 33 74 43 78"),
    ],
);
pub const QUAKE: Drawing = on(
    0x70481f,
    &[
        Star(GILT, 7, [50.0, 48.0, 39.0, 18.0]),
        Fill(WOOD, "M 10 62 43 54 37 67 47 74 41 89 10 89 Z"),
        Fill(WOOD, "M 90 62 56 54 50 65 60 74 54 89 90 89 Z"),
    ],
);
pub const SPARKLE: Drawing = on(
    0x7a3a8c,
    &[
        Star(0xffffff, 4, [42.0, 55.0, 35.0, 10.0]),
        Star(0xffc8f4, 4, [74.0, 26.0, 17.0, 5.5]),
        Star(GILT, 4, [77.0, 76.0, 12.0, 4.0]),
    ],
);
pub const PORTAL: Drawing = on(
    0x2c2a80,
    &[Line(
        0x9cd0ff,
        8.0,
        "M 50 52 Q 60 52 58 42 Q 52 32 40 38 Q 28 48 36 62 Q 48 75 65 66 Q 82 52 73 33 Q 60 12 36 19 Q 12 30 15 56 Q 20 84 50 86",
    )],
);
pub const WARD: Drawing = on(
    0x20508c,
    &[
        Fill(0x70c8ff, "M 11 80 Q 10 18 50 17 Q 90 18 89 80 Z"),
        Line(0xffffff, 5.0, "M 23 56 Q 27 34 42 29"),
        Fill(0x1c3c70, "M 40 80 38 60 Q 50 53 62 60 L 60 80 Z"),
        Disc(0x1c3c70, [50.0, 46.0, 8.0]),
        Line(GILT, 6.0, "M 11 82 89 82"),
    ],
);
pub const NET: Drawing = turned(
    0x56602c,
    45.0,
    &[Line(
        CREAM,
        4.5,
        "M 30 16 Q 24 50 30 84 M 50 10 50 90 M 70 16 Q 76 50 70 84 M 16 30 Q 50 24 84 30 M 10 50 90 50 M 16 70 Q 50 76 84 70",
    )],
);
pub const HOURGLASS: Drawing = on(
    0x4a3c70,
    &[
        Fill(ICE, "M 28 18 72 18 Q 72 40 55 50 Q 72 60 72 82 L 28 82 Q 28 60 45 50 Q 28 40 28 18 Z"),
        Fill(0xf0a830, "M 36 33 64 33 51 48 51 64 68 80 32 80 49 64 49 48 Z"),
        Line(WOOD, 8.0, "M 24 16 76 16 M 24 84 76 84"),
    ],
);
