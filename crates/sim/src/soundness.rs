//! What must hold of a world that has been read from a file, before anything is derived from it.
//!
//! Most values need no check: a stale id finds nothing, and scripts can already set most numbers to anything.
//! These are the ones that size or index something, or that a loop catches up with.

use crate::{Time, World};

/// Beyond any game's length, and far from overflow.
const LATEST: Time = Time(1 << 56);

impl World {
    /// Names the part that no game could have produced.
    pub fn check_soundness(&self) -> Result<(), &'static str> {
        let require = |holds: bool, part| if holds { Ok(()) } else { Err(part) };
        require(self.now < LATEST && self.now.is_beat_of(Time::STEP), "clock")?;
        require(self.agenda.is_sound(self.now), "agenda")?;
        require(self.terrain.is_sound(), "terrain")?;
        require(self.pathing.covers(&self.terrain), "pathing")?;
        require(self.vision.covers(&self.terrain), "vision")?;
        require(self.players.is_sound(), "players")?;
        require(self.tally.units_created.max(self.tally.deaths) < MOST_COUNTED, "tally")?;
        require(self.units.is_sound(), "units")?;
        require(self.destructables.is_sound(), "destructables")?;
        require(self.items.is_sound(), "items")
    }
}

/// More than a 64-bit counter can reach by counting.
pub(crate) const MOST_COUNTED: u64 = 1 << 62;
