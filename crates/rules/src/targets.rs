//! Target masks.

use serde::{Deserialize, Serialize};

bitflags::bitflags! {
    /// What a weapon or an ability may affect. The flags fall into groups, and a group with no flag
    /// set admits everything in it, apart from the dead and the invulnerable.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    pub struct Targets: u32 {
        const GROUND = 1;
        const AIR = 1 << 1;
        const STRUCTURE = 1 << 2;
        const WARD = 1 << 3;
        const ITEM = 1 << 4;
        const TREE = 1 << 5;
        const WALL = 1 << 6;
        const DEBRIS = 1 << 7;
        const DECORATION = 1 << 8;
        const BRIDGE = 1 << 9;
        const TERRAIN = 1 << 10;

        const SELF = 1 << 11;
        /// Other units of the same owner.
        const PLAYER = 1 << 12;
        const ALLY = 1 << 13;
        const NEUTRAL = 1 << 14;
        const ENEMY = 1 << 15;
        const NOT_SELF = 1 << 16;

        const VULNERABLE = 1 << 17;
        const INVULNERABLE = 1 << 18;
        const HERO = 1 << 19;
        const NON_HERO = 1 << 20;
        const ALIVE = 1 << 21;
        const DEAD = 1 << 22;
        const ORGANIC = 1 << 23;
        const MECHANICAL = 1 << 24;
        const SAPPER = 1 << 25;
        const NON_SAPPER = 1 << 26;
        const ANCIENT = 1 << 27;
        const NON_ANCIENT = 1 << 28;
        /// The table's `none`: admits nothing.
        const NOTHING = 1 << 29;
    }
}

impl Targets {
    pub const FRIEND: Self = Self::PLAYER.union(Self::ALLY);
    pub const KINDS: Self = Self::from_bits_retain((Self::TERRAIN.bits() << 1) - 1);
}
