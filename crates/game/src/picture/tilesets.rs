//! The colours of each tileset and of its ground textures.

use muster_formats::Rawcode;

use super::colour::{Colour, hex};

const SNOW: Colour = hex(0xd4dee6);
const ABYSS: Colour = hex(0x16101c);

#[derive(Clone, Copy)]
pub struct Tileset {
    dirt: Colour,
    grass: Colour,
    paving: Colour,
    pub rock: Colour,
    pub shallows: Colour,
    pub deeps: Colour,
}

impl Tileset {
    /// An unknown letter looks like Lordaeron in summer.
    pub fn of(letter: char) -> Self {
        let [dirt, grass, paving, rock, shallows, deeps] = match letter {
            'A' => [0x7a6c48, 0x437a48, 0x7c8678, 0x6c7670, 0x4a9ca4, 0x1c4a70], // Ashenvale
            'B' => [0xa67c4e, 0x8a8844, 0xa08a6a, 0x96694a, 0x58a4a4, 0x23597e], // Barrens
            'C' => [0x5c5844, 0x3f6448, 0x62706a, 0x565e5c, 0x56a064, 0x1c5040], // Felwood
            'D' => [0x6c4a3c, 0x66605e, 0x7a6658, 0x54423e, 0xb04a2c, 0x7c1c14], // Dungeon
            'F' => [0x94744a, 0x928a3e, 0x98907c, 0x847c6e, 0x5a9ca8, 0x24527c], // Lordaeron Fall
            'G' => [0x4c5a56, 0x5e686c, 0x5e706c, 0x424e52, 0x44868e, 0x183c54], // Underground
            'I' => [0x54707e, 0x5c8080, 0x445c6a, 0x6c94ac, 0x54a0bc, 0x1a4470], // Icecrown
            'J' => [0x76664e, 0x66743e, 0x868278, 0x726c66, 0x52909a, 0x20486a], // Dalaran Ruins
            'K' => [0x84482f, 0x6e5a34, 0x64463e, 0x563a34, 0x389c88, 0x14584e], // Black Citadel
            'N' => [0x6c7068, 0x567866, 0x7c8890, 0x6e7c86, 0x5694ac, 0x1c426c], // Northrend
            'O' => [0xa2583a, 0x86703a, 0x8a5c48, 0x70443a, 0x40303c, 0x16101c], // Outland
            'Q' => [0x98784c, 0x968a40, 0x9c927e, 0x847c6e, 0x5a9ca8, 0x24527c], // Village Fall
            'W' => [0x82786a, 0x62846c, 0x969ca0, 0x7e858e, 0x62a0b8, 0x244e7c], // Lordaeron Winter
            'X' | 'Y' => [0x94805c, 0x608c4a, 0xaaa494, 0x8e8c88, 0x56a4bc, 0x225890], // Dalaran, Cityscape
            'Z' => [0x9c8a58, 0x4e8c40, 0x8c9874, 0x76826c, 0x48b8b4, 0x18648c], // Sunken Ruins
            _ => [0x9e865c, 0x698e4a, 0xa09a88, 0x8e8474, 0x58acb8, 0x225a8c],
        }
        .map(hex);
        Self { dirt, grass, paving, rock, shallows, deeps }
    }
}

/// A texture's id is its tileset's letter and three more for the material. Maps may borrow textures from
/// any tileset, so the id's letter counts and the map's does not.
pub fn ground_colour(texture: Rawcode) -> Colour {
    let id = texture.bytes();
    // The ground that belongs to a cliff, such as `cLc1`, has the letter second.
    if let [b'c', letter, b'c', number] = id {
        let Tileset { dirt, grass, .. } = Tileset::of(char::from(letter));
        return match (letter, number) {
            (b'O', b'1') => ABYSS,
            (b'N' | b'W' | b'I', b'1') => SNOW,
            (_, b'1') => grass,
            _ => dirt,
        };
    }
    let Tileset { dirt, grass, paving, rock, .. } = Tileset::of(char::from(id[0]));
    match &id {
        // Ids that do not mean what their letters mean elsewhere.
        b"Glav" => hex(0x78aec0),
        b"Glvc" => hex(0x5a8494),
        b"Grds" => hex(0x4c6470),
        b"Odtr" | b"Kfsl" => dirt.lit(1.14),
        b"Osmb" => dirt.lit(0.86),
        b"Ofst" => dirt.lit(0.94),
        b"Ibkb" | b"Ibsq" => hex(0x34444f),
        [_, material @ ..] => match material {
            b"drt" => dirt,
            b"dro" | b"drh" | b"drr" | b"dtr" => dirt.lit(0.89),
            b"drd" => dirt.lit(0.8),
            b"drg" => dirt.mix(grass, 0.5),
            b"grs" | b"gsb" | b"grr" => grass,
            b"grd" | b"grt" | b"hdg" => grass.lit(0.82),
            b"vin" | b"lvd" | b"lvg" => grass.lit(0.72),
            b"crp" => hex(0xa89648),
            b"pos" => hex(0x6c9c38),
            b"rok" | b"rck" | b"flr" => rock.lit(1.06),
            b"dkr" | b"dkt" => rock.lit(0.68),
            b"rds" => hex(0x86443a),
            b"lvc" => hex(0x8c3c24),
            b"lav" => hex(0xe2621e),
            b"dsr" | b"san" => hex(0xd2b87e),
            b"dsd" => hex(0xb8985e),
            b"snw" => SNOW,
            b"snr" => hex(0xb8c4cc),
            b"sng" => SNOW.mix(grass, 0.42),
            b"ice" => hex(0x9cc8dc),
            b"dki" => hex(0x44748e),
            b"aby" => ABYSS,
            b"blm" => hex(0x484a56),
            b"wmb" => paving.lit(1.24),
            b"btl" | b"brk" => paving.mix(hex(0xa06c50), 0.4),
            b"sqd" | b"sqt" | b"stp" | b"bkl" | b"lgb" | b"tbk" => paving,
            b"rtl" | b"til" | b"rbk" => paving.lit(1.1),
            b"cbp" | b"bks" | b"smb" | b"fst" | b"fsl" => paving.lit(0.88),
            [b'g' | b'v' | b'l', ..] => grass,
            [b'r', ..] => rock,
            [b'b' | b't' | b's', ..] => paving,
            _ => dirt,
        },
    }
}
