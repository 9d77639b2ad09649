//! What must hold of script state that has been read from a file. The VMs check their own.

use muster_sim::{Time, World};

use crate::Scripts;

impl Scripts {
    /// Names the part that no game in this world could have produced.
    pub fn check_soundness(&self, world: &World) -> Result<(), &'static str> {
        let require = |holds: bool, part| if holds { Ok(()) } else { Err(part) };
        require(self.now.0.abs_diff(world.now().0) <= Time::STEP.0, "clock")?;
        require(self.agenda.is_sound(world.now()), "timers")?;
        require(self.handles.is_sound(world), "handles")
    }
}
