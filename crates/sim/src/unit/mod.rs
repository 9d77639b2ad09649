//! Units. Fields that other state depends on are private, and change through [`World`] or [`Cx`](crate::Cx).

mod abilities;
mod construction;
mod death;
mod form;
mod hero;
mod illusion;
mod presence;
mod raising;
mod resurrection;
pub(crate) mod saved;
mod services;
mod slumber;
mod spawn;
mod stats;
mod status;
mod vitals;
mod way_gate;

use muster_rules::{Rawcode, UnitStats};
use serde::{Deserialize, Serialize};

pub use abilities::Ability;
pub use death::Phase;
pub use hero::Hero;
pub use illusion::Illusion;
pub(crate) use presence::FOOTPRINT_FACING;
pub(crate) use raising::Raising;
pub use services::{Goods, Services, Ware};
use status::{Climb, Restraints};
pub use vitals::Vital;
pub(crate) use way_gate::Portal;
pub use way_gate::WayGate;

use crate::orders::Orders;
use crate::{
    Bonus, Buff, Cast, Countdown, INVENTORY_SLOTS, Id, ItemId, Motion, PlayerId, PlayerSet, Point, Rect,
    Time, World,
};

pub type UnitId = Id<Unit>;

/// Big armies are bound by cache misses, so the fields are in order of how often a step reads them.
/// Add new ones after `stats`; `prefetch` names the parts before it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[repr(C)]
pub struct Unit {
    pub(crate) kind: Rawcode,
    pub(crate) owner: PlayerId,
    pub(crate) phase: Phase,
    pub(crate) flags: UnitFlags,
    pub(crate) position: Point,
    /// When the unit next acts or, once dead, decays.
    pub(crate) wake_at: Time,
    pub facing: f32,
    pub(crate) life: f32,
    pub(crate) hero: Option<Box<Hero>>,
    pub(crate) construction: Option<Box<construction::Construction>>,
    pub(crate) autocast: Option<Rawcode>,
    /// When its weapons can next swing.
    pub(crate) reloaded_at: Time,
    pub(crate) mana: f32,
    /// The part of its footprint that nothing can walk on.
    #[serde(skip)]
    pub(crate) solid: Option<Rect>,
    /// Whether its footprint is on the pathing grid.
    #[serde(skip)]
    pub(crate) is_obstacle: bool,
    #[serde(default, skip_serializing_if = "saved::is_default")]
    pub(crate) bonus: Bonus,
    pub(crate) motion: Motion,
    pub(crate) orders: Orders,
    pub(crate) sight: crate::vision::Sight,
    pub(crate) last_hit_at: Option<Time>,
    /// Its own copy of its type's numbers, before hero attributes.
    #[serde(skip)] // The `saved` module writes it.
    pub(crate) stats: UnitStats,
    pub(crate) illusion: Option<Illusion>,
    pub(crate) abilities: Vec<Ability>,
    /// From a cast's first event to its last.
    pub(crate) casting: Option<Cast>,
    pub(crate) buffs: Vec<Buff>,
    pub(crate) inventory: [Option<ItemId>; INVENTORY_SLOTS],
    /// By cooldown group: when items of that group can next be used.
    pub(crate) item_cooldowns: Vec<(Rawcode, Time)>,
    pub(crate) timed_life: Option<Countdown>,
    /// The id by which scripts can ask for its timed life.
    pub(crate) timed_life_buff: Rawcode,
    /// The fractions of gold and lumber that its repairs have used and not yet paid for.
    pub(crate) repair_debt: [f32; 2],
    pub(crate) restraints: Restraints,
    pub(crate) climb: Option<Climb>,
    /// Until the next phase of decay.
    pub(crate) decay: Option<Countdown>,
    /// Overrides the type's name.
    pub name: Option<String>,
    pub user_data: i32,
    /// The gold in a mine.
    pub resources: i32,
    pub rescuable_by: PlayerSet,
    pub rescue_range: f32,
    pub slumber: slumber::Slumber,
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    pub struct UnitFlags: u16 {
        const STRUCTURE = 1;
        const HIDDEN = 1 << 1;
        const PAUSED = 1 << 2;
        /// Set by script, as opposed to by an ability.
        const INVULNERABLE = 1 << 3;
        const INVULNERABLE_BY_ABILITY = 1 << 4;
        /// Cannot be targeted, selected, collided with or found by area.
        const LOCUST = 1 << 5;
        /// Walks through terrain and units.
        const IGNORES_PATHING = 1 << 6;
        /// Leaves no corpse.
        const EXPLODES = 1 << 7;
        const USES_NO_FOOD = 1 << 8;
        /// Does not go back to its post after a fight.
        const ROAMS = 1 << 9;
        /// Changes of life and mana are reported to scripts.
        const VITALS_WATCHED = 1 << 10;
        /// An Ancient that walks, and has no footprint meanwhile.
        const UPROOTED = 1 << 13;
        /// It is becoming another type, and does not attack meanwhile.
        const UPGRADING = 1 << 14;
        /// It has fallen, and is about to rise again.
        const REINCARNATING = 1 << 15;
    }
}

impl Unit {
    pub fn kind(&self) -> Rawcode {
        self.kind
    }

    pub fn owner(&self) -> PlayerId {
        self.owner
    }

    pub fn position(&self) -> Point {
        self.position
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn life(&self) -> f32 {
        self.life
    }

    pub fn mana(&self) -> f32 {
        self.mana
    }

    pub fn stats(&self) -> &UnitStats {
        &self.stats
    }

    pub fn hero(&self) -> Option<&Hero> {
        self.hero.as_deref()
    }

    pub fn inventory(&self) -> &[Option<ItemId>; INVENTORY_SLOTS] {
        &self.inventory
    }

    /// Whether any of `flags` is set.
    pub fn is(&self, flags: UnitFlags) -> bool {
        self.flags.intersects(flags)
    }

    pub fn is_alive(&self) -> bool {
        self.phase == Phase::Alive
    }

    pub fn is_removed(&self) -> bool {
        self.phase == Phase::Removed
    }

    pub fn is_invulnerable(&self) -> bool {
        self.is(UnitFlags::INVULNERABLE | UnitFlags::INVULNERABLE_BY_ABILITY | UnitFlags::LOCUST)
            || self.has(crate::States::INVULNERABLE)
    }

    /// Whether searches by area find it.
    pub fn is_on_map(&self) -> bool {
        !self.is(UnitFlags::HIDDEN | UnitFlags::LOCUST) && !self.is_removed()
    }
}

impl World {
    /// Makes the unit act in the first step at or after `time` that has not begun.
    pub(crate) fn wake_at(&mut self, id: UnitId, time: Time) {
        let Some(unit) = self.units.get_mut(id) else { return };
        // Whole steps, so that setting the alarm again changes nothing.
        unit.wake_at = Time::of_step(time.step_number()).max(self.now + Time::STEP);
        if time != Time::NEVER {
            self.alarms.set(id.slot(), self.now.step_number(), time.step_number());
        }
    }

    pub(crate) fn wake(&mut self, id: UnitId) {
        self.wake_at(id, self.now);
    }
}
