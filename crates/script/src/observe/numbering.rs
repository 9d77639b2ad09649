//! Keeps handle numbers the same on compared clients, where they would drift apart for harmless reasons.
//!
//! A unit gets its handle on first use, which may be in a local branch, and a number is recycled once no
//! variable holds it, which may be sooner on one client.

use muster_sim::Widget;

use crate::Env;
use crate::collect::Roots;
use crate::handles::Resident;

/// The handles that one or more clients refer to.
pub struct Marks(Roots);

impl Marks {
    pub fn merge(mut self, other: Self) -> Self {
        self.0.merge(&other.0);
        self
    }
}

impl Env<'_> {
    /// Gives every player, unit and item its handle. Trees are too many: old maps index arrays by number.
    pub fn number_residents(&mut self) {
        if !self.scripts.is_compared() {
            return;
        }
        let (world, handles) = (&*self.world, &mut self.scripts.handles);
        let players = world.players.playable().chain(world.players.neutrals().iter()).map(Resident::Player);
        let units = world.units.iter().map(|(id, _)| Widget::Unit(id));
        let widgets = units.chain(world.items.iter().map(|(id, _)| Widget::Item(id)));
        players.chain(widgets.map(Resident::Widget)).for_each(|resident| _ = handles.of_resident(resident));
    }

    /// Compared clients do not recycle by themselves. If this holds for one, mark and recycle on all.
    pub fn is_recycling_due(&self) -> bool {
        self.scripts.handles_are_due()
    }

    pub fn mark_handles(&mut self) -> Marks {
        self.retire_orphaned_registrations();
        let mut roots = self.find_roots();
        self.collect_lua(&mut roots);
        Marks(roots)
    }

    pub fn recycle_handles(&mut self, marks: &Marks) {
        let sounds = self.lasting_sounds();
        self.sweep_handles(&marks.0);
        self.with_observer(|env, observer| {
            sounds
                .into_iter()
                .filter(|&word| !env.is_live(word))
                .for_each(|word| observer.births.record_freed(word));
            observer.births.forget_unless(|word| env.is_live(word));
        });
    }
}
