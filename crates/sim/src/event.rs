//! How the simulation reaches scripts.

use muster_rules::Rawcode;

use crate::{
    Alliance, Cast, Input, ItemId, Order, PlayerId, PlayerState, Point, SpellStage, UnitId, Vital, Widget,
    World,
};

/// Runs scripts. It may change anything in the world before it returns.
pub trait Host {
    fn fire(&mut self, world: &mut World, event: Event);
}

/// A world that can run scripts. After any call that takes `&mut Cx`, look ids up again: a trigger may have
/// killed, removed or redirected what they name. A function that takes `&mut World` runs no script.
pub struct Cx<'a> {
    pub world: &'a mut World,
    pub host: &'a mut dyn Host,
}

impl Cx<'_> {
    pub(crate) fn fire(&mut self, event: Event) {
        self.host.fire(self.world, event);
    }

    pub(crate) fn warn(&mut self, message: String) {
        self.fire(Event::Warning(message));
    }

    pub(crate) fn fire_unit(&mut self, unit: UnitId, event: UnitEvent) {
        self.world.record(crate::Happening::Unit(unit, event));
        self.fire(Event::Unit(unit, event));
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Unit(UnitId, UnitEvent),
    /// A unit came into another 32-unit cell, or into the world.
    Moved {
        unit: UnitId,
        from: Option<Point>,
        to: Point,
    },
    /// Only for units whose vitals are watched.
    VitalChanged {
        unit: UnitId,
        vital: Vital,
        before: f32,
        after: f32,
    },
    /// A destructable or an item died.
    WidgetDied(Widget),
    PlayerState {
        player: PlayerId,
        state: PlayerState,
        before: i32,
        after: i32,
    },
    AllianceChanged {
        player: PlayerId,
        alliance: Alliance,
    },
    TimeOfDay {
        before: f32,
        after: f32,
        jumped: bool,
    },
    Input(PlayerId, Input),
    /// The data asks for something that cannot be done as written.
    Warning(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum UnitEvent {
    Ordered(Order),
    Acquired {
        target: UnitId,
    },
    /// The attacker has begun a swing.
    Attacked {
        attacker: UnitId,
    },
    /// Before armor. [`World::current_damage`] is the blow.
    Damaging,
    /// After armor, and before life is lost.
    Damaged,
    Died {
        killer: Option<UnitId>,
    },
    Decaying,
    Hidden,
    Loaded {
        transport: UnitId,
    },
    OwnerChanged {
        previous: PlayerId,
    },
    Rescued {
        rescuer: UnitId,
    },
    Selected {
        by: PlayerId,
    },
    Deselected {
        by: PlayerId,
    },
    Spell(SpellStage, Cast),
    Summoned {
        summoner: UnitId,
    },
    ConstructionStarted,
    ConstructionCancelled,
    ConstructionFinished,
    LevelGained,
    SkillLearned {
        skill: Rawcode,
        level: i32,
    },
    Revivable,
    Revived,
    ItemPickedUp(ItemId),
    ItemDropped(ItemId),
    /// Charges have moved from a new item to a carried one.
    ItemStacked {
        source: ItemId,
        target: ItemId,
        charges_before: i32,
    },
    /// A pickup of an item whose charges have all gone into another.
    ItemAbsorbed {
        item: ItemId,
        into: ItemId,
    },
    ItemUsed(ItemId),
    /// About the seller.
    PawnedItem {
        item: ItemId,
        shop: UnitId,
    },
    /// These two are about the shop.
    SoldItem {
        item: ItemId,
        buyer: Option<UnitId>,
    },
    SoldUnit {
        unit: UnitId,
        buyer: Option<UnitId>,
    },
    /// A job in a production queue. `made` is the unit that has been trained.
    Work {
        stage: crate::WorkStage,
        kind: crate::OfferKind,
        id: Rawcode,
        made: Option<UnitId>,
    },
}
