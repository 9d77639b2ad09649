//! The fields that scripts have changed in one unit's or one item's ability.

use std::collections::BTreeMap;
use std::sync::Arc;

use muster_rules::{AbilityType, FieldValue, Rawcode, Rules};
use serde::{Deserialize, Serialize};

use crate::{Cast, Cx, Widget, World};

/// Past this many, a script that makes up levels for one ability is refused.
const MOST_CHANGES: usize = 1024;

#[derive(Default, Serialize, Deserialize)]
struct Tuning {
    /// Each with its field and level, oldest first, since several ids may name one column.
    changes: Vec<(Rawcode, i32, FieldValue)>,
    /// The ability's type with those changes.
    #[serde(skip)]
    tuned: Arc<AbilityType>,
}

/// By holder and ability.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Tunings(BTreeMap<(Widget, Rawcode), Tuning>);

impl Tunings {
    pub fn restore(&mut self, rules: &Rules) {
        for (&(_, ability), tuning) in &mut self.0 {
            let mut tuned = rules.abilities.get(ability).clone();
            tuning
                .changes
                .iter()
                .for_each(|(field, level, value)| _ = tuned.set_field(*field, *level, value));
            tuning.tuned = Arc::new(tuned);
        }
    }

    pub fn of(&self, cast: Cast) -> Option<&Arc<AbilityType>> {
        let holder = cast.item.map_or(Widget::Unit(cast.caster), Widget::Item);
        self.0.get(&(holder, cast.ability)).map(|tuning| &tuning.tuned)
    }

    pub fn forget(&mut self, holder: Widget, ability: Rawcode) {
        self.0.remove(&(holder, ability));
    }
}

impl World {
    /// A unit does not hold what its items lend it.
    pub fn holds_ability(&self, holder: Widget, ability: Rawcode) -> bool {
        self.held_abilities(holder).any(|held| held == ability)
    }

    pub fn held_abilities(&self, holder: Widget) -> impl DoubleEndedIterator<Item = Rawcode> {
        let unit = holder.unit().and_then(|id| self.units.get(id));
        let item = if let Widget::Item(id) = holder { self.items.get(id) } else { None };
        let own = unit.into_iter().flat_map(|unit| &unit.abilities).filter(|it| it.item.is_none());
        own.map(|it| it.id).chain(item.into_iter().flat_map(|item| item.abilities.iter().copied()))
    }

    /// The ability's type as this holder has it.
    pub fn ability_of(&self, holder: Widget, ability: Rawcode) -> &AbilityType {
        self.tunings
            .0
            .get(&(holder, ability))
            .map_or_else(|| self.rules.abilities.get(ability), |it| &it.tuned)
    }

    /// Of holders that are gone. Until then, what they have cast keeps their numbers.
    pub fn forget_stale_tunings(&mut self) {
        let mut tunings = std::mem::take(&mut self.tunings);
        tunings.0.retain(|&(holder, ability), _| self.holds_ability(holder, ability));
        self.tunings = tunings;
    }
}

impl Cx<'_> {
    /// False if the holder lacks the ability, the simulation does not read the field, or the value does not fit.
    /// `level` counts from 1.
    pub fn tune_ability(
        &mut self,
        holder: Widget,
        ability: Rawcode,
        field: Rawcode,
        level: i32,
        value: FieldValue,
    ) -> bool {
        let world = &mut *self.world;
        if !world.holds_ability(holder, ability) {
            return false;
        }
        let untuned =
            || Tuning { tuned: Arc::new(world.rules.abilities.get(ability).clone()), ..Tuning::default() };
        let tuning = world.tunings.0.entry((holder, ability)).or_insert_with(untuned);
        let earlier = tuning.changes.iter().position(|change| (change.0, change.1) == (field, level));
        let has_room = tuning.changes.len() < MOST_CHANGES || earlier.is_some();
        if !has_room || !Arc::make_mut(&mut tuning.tuned).set_field(field, level, &value) {
            return false;
        }
        earlier.map(|place| tuning.changes.remove(place));
        tuning.changes.push((field, level, value));
        let carrier = if let Widget::Item(id) = holder {
            world.items.get(id).and_then(|it| it.carrier())
        } else {
            None
        };
        carrier.or(holder.unit()).into_iter().for_each(|unit| self.abilities_changed(unit));
        true
    }
}
