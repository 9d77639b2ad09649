//! The glyphs of the commands that most units have.

use super::raster::Mark::{Disc, Fill, Hoop, Line, Star};
use super::raster::{CREAM, DARK, Drawing, GILT, IRON, RED, STEEL, WOOD, on, turned};

pub const MOVE: Drawing =
    turned(0x2f6b3c, -35.0, &[Fill(0x9bea6a, "M 12 39 50 39 50 19 90 50 50 81 50 61 12 61 Z")]);
pub const STOP: Drawing = on(
    0x5a4632,
    &[
        Fill(RED, "M 35 14 65 14 86 35 86 65 65 86 35 86 14 65 14 35 Z"),
        Fill(CREAM, "M 27 43 73 43 73 57 27 57 Z"),
    ],
);
pub const HOLD: Drawing = on(
    0x35507a,
    &[
        Fill(STEEL, "M 19 18 Q 38 20 50 11 Q 62 20 81 18 Q 85 70 50 90 Q 15 70 19 18 Z"),
        Fill(0x2f62d0, "M 27 26 Q 40 27 50 20 Q 60 27 73 26 Q 74 65 50 80 Q 26 65 27 26 Z"),
        Fill(GILT, "M 45 24 55 24 55 40 71 40 70 50 55 50 55 76 45 76 45 50 30 50 29 40 45 40 Z"),
    ],
);
pub const ATTACK: Drawing = turned(
    0x8a2a20,
    45.0,
    &[
        Line(WOOD, 9.0, "M 50 72 50 92"),
        Fill(STEEL, "M 50 -4 60 11 58 70 42 70 40 11 Z"),
        Fill(IRON, "M 50 -4 60 11 58 70 50 70 Z"),
        Line(GILT, 8.0, "M 31 72 69 72"),
        Disc(GILT, [50.0, 95.0, 6.5]),
    ],
);
pub const PATROL: Drawing = on(
    0x2c5f72,
    &[
        Fill(0x8fe3f0, "M 18 24 60 24 60 11 88 31 60 51 60 38 18 38 Z"),
        Fill(CREAM, "M 82 62 40 62 40 49 12 69 40 89 40 76 82 76 Z"),
    ],
);
pub const ATTACK_GROUND: Drawing = on(
    0x7a4420,
    &[
        Hoop(CREAM, 7.0, [50.0, 50.0, 27.0]),
        Line(CREAM, 7.0, "M 50 12 50 30 M 50 70 50 88 M 12 50 30 50 M 70 50 88 50"),
        Disc(RED, [50.0, 50.0, 9.0]),
    ],
);
pub const BUILD: Drawing = on(
    0x4b6636,
    &[
        Fill(IRON, "M 65 17 77 17 77 42 65 42 Z"),
        Fill(CREAM, "M 22 48 78 48 78 86 22 86 Z"),
        Fill(0xd2522f, "M 50 13 90 52 10 52 Z"),
        Fill(0x6b3f1d, "M 41 86 41 68 Q 50 55 59 68 L 59 86 Z"),
    ],
);
pub const REPAIR: Drawing = turned(
    0x7a6224,
    -40.0,
    &[
        Line(WOOD, 11.0, "M 50 34 50 94"),
        Fill(STEEL, "M 20 14 34 14 36 17 58 15 Q 78 17 84 40 Q 72 30 60 35 L 36 35 34 38 20 38 Z"),
    ],
);
pub const GATHER: Drawing = on(
    0x5c4a2a,
    &[
        Line(WOOD, 9.0, "M 66 30 18 82"),
        Fill(STEEL, "M 24 17 Q 54 6 73 25 Q 91 42 85 69 Q 78 48 63 36 Q 48 21 24 17 Z"),
        Fill(GILT, "M 52 87 55 73 67 68 78 76 79 87 Z"),
    ],
);
pub const RALLY: Drawing = on(
    0x3b5a78,
    &[
        Fill(RED, "M 28 19 Q 44 11 57 20 Q 70 27 87 21 L 76 39 87 55 Q 70 62 57 54 Q 44 46 28 54 Z"),
        Line(CREAM, 6.0, "M 26 17 26 88"),
        Disc(GILT, [26.0, 14.0, 6.0]),
    ],
);
pub const LEARN: Drawing = on(
    0x8a2a20,
    &[Fill(GILT, "M 39 14 61 14 61 39 86 39 86 61 61 61 61 86 39 86 39 61 14 61 14 39 39 39 Z")],
);
pub const CANCEL: Drawing = on(0x43302a, &[Line(RED, 16.0, "M 25 25 75 75 M 75 25 25 75")]);
pub const ARMOR: Drawing = on(
    0x4a5260,
    &[
        Fill(
            STEEL,
            "M 12 26 36 14 Q 50 28 64 14 L 88 26 82 46 72 43 Q 68 60 74 80 Q 50 92 26 80 Q 32 60 28 43 L 18 46 Z",
        ),
        Fill(IRON, "M 50 21 Q 57 21 64 14 L 88 26 82 46 72 43 Q 68 60 74 80 Q 62 86 50 86 Z"),
        Line(GILT, 6.0, "M 31 68 Q 50 75 69 68"),
    ],
);
pub const RESEARCH: Drawing = on(
    0x4d4080,
    &[
        Fill(0x9a4a2a, "M 9 33 91 33 91 80 50 85 9 80 Z"),
        Fill(CREAM, "M 15 24 Q 36 18 50 30 L 50 78 Q 36 68 15 73 Z"),
        Fill(0xe2cf9e, "M 85 24 Q 64 18 50 30 L 50 78 Q 64 68 85 73 Z"),
        Line(0x7a6248, 3.5, "M 23 37 42 40 M 23 48 42 51 M 23 59 42 62"),
        Star(DARK, 4, [68.0, 48.0, 14.0, 4.0]),
    ],
);
pub const UNKNOWN: Drawing = on(
    0x54493c,
    &[
        Line(CREAM, 12.0, "M 32 35 Q 33 18 51 18 Q 69 19 68 35 Q 67 44 57 49 Q 50 53 50 61"),
        Disc(CREAM, [50.0, 81.0, 7.5]),
    ],
);
