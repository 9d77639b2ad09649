//! The pathing cells that a building, destructable or doodad covers.

use serde::{Deserialize, Serialize};

bitflags::bitflags! {
    /// What a 32-unit cell forbids. The bits are those of a map's pathing file.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    pub struct Blocks: u8 {
        const WALK = 0x02;
        const FLY = 0x04;
        const BUILD = 0x08;
        const HARVEST = 0x10;
        const BLIGHT = 0x20;
        const FLOAT = 0x40;
        const AMPHIBIOUS = 0x80;
    }
}

/// Centred on its object, as it lies when the object faces 270 degrees.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Footprint {
    pub width: u16,
    pub height: u16,
    /// Row by row from the south-west corner.
    pub cells: Vec<Blocks>,
}

impl Blocks {
    /// What stops a walker also stops ships and amphibious units.
    pub const UNWALKABLE: Self = Self::WALK.union(Self::FLOAT).union(Self::AMPHIBIOUS);
}
