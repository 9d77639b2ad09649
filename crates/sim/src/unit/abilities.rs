//! The abilities that a unit carries, and the few whose whole effect is to be there.

use muster_rules::{AbilityLevel, Rawcode, Rules};
use serde::{Deserialize, Serialize};

use crate::{Cx, INVENTORY_SLOTS, ItemId, Time, Unit, UnitFlags, UnitId, World};

const INVULNERABLE: Rawcode = Rawcode::new(b"Avul");
const LOCUST: Rawcode = Rawcode::new(b"Aloc");
const INVENTORY: Rawcode = Rawcode::new(b"AInv");
/// Units that can move or attack have these without listing them.
const MOVE: Rawcode = Rawcode::new(b"Amov");
const ATTACK: Rawcode = Rawcode::new(b"Aatk");

/// Data columns.
const INVENTORY_CAPACITY: usize = 0;
const INVENTORY_DROPS_ON_DEATH: usize = 1;
const INVENTORY_USES: usize = 2;
const INVENTORY_TAKES: usize = 3;
const INVENTORY_DROPS: usize = 4;
const MINE_GOLD: usize = 0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Ability {
    pub id: Rawcode,
    pub level: i32,
    /// The item that lends it.
    pub item: Option<ItemId>,
    /// The spell book that holds it.
    pub book: Option<Rawcode>,
    /// Survives a change of form.
    pub is_permanent: bool,
    /// How many more times scripts have hidden it than shown it.
    pub times_hidden: i32,
    /// How many more times scripts have disabled it than enabled it.
    pub times_disabled: i32,
    /// When its cooldown ends.
    pub(crate) ready_at: Time,
    /// When it next acts by itself.
    pub(crate) pulse_at: Option<Time>,
    /// The radius that an effect which grows has reached.
    pub(crate) spread: f32,
    /// It is killing its own carrier just now. False between steps.
    #[serde(skip)]
    pub(crate) is_going_off: bool,
    /// Tells it from a copy that a trigger of its effect has put in its place. False between steps.
    #[serde(skip)]
    pub(crate) is_announced: bool,
}

/// What a unit may do with items.
pub(crate) struct InventoryRights {
    /// Without this, it gets nothing from carrying them either.
    pub uses: bool,
    pub takes: bool,
    pub drops: bool,
}

impl Ability {
    fn number(&self, rules: &Rules, column: usize) -> Option<f32> {
        let AbilityLevel { data, .. } = rules.abilities.get(self.id).level(self.level);
        data[column].number().ok()
    }
}

/// The code that picks an ability's behaviour. An id that the data lacks is taken to be its own code.
fn code_of(rules: &Rules, id: Rawcode) -> Rawcode {
    rules.abilities.find(id).map(|ability| ability.code).filter(|&code| code != Rawcode::NONE).unwrap_or(id)
}

impl Unit {
    pub fn abilities(&self) -> &[Ability] {
        &self.abilities
    }

    /// Zero if the unit lacks it.
    pub fn ability_level(&self, id: Rawcode) -> i32 {
        match id {
            MOVE => (self.stats.speed > 0.0).into(),
            ATTACK => self.is_armed().into(),
            _ if self.is_timed_by(id) || self.buff(id).is_some() => 1,
            _ => self.place_of_ability(id).map_or(0, |place| self.abilities[place].level),
        }
    }

    pub fn ability_mut(&mut self, id: Rawcode) -> Option<&mut Ability> {
        self.place_of_ability(id).map(|place| &mut self.abilities[place])
    }

    /// Its own comes before any that items lend it.
    pub(crate) fn place_of_ability(&self, id: Rawcode) -> Option<usize> {
        let copies = self.abilities.iter().enumerate().filter(|(_, ability)| ability.id == id);
        copies.min_by_key(|(_, ability)| ability.item.is_some()).map(|(place, _)| place)
    }

    /// Zero if the unit lacks it, or has it only from an item.
    pub(crate) fn own_ability_level(&self, id: Rawcode) -> i32 {
        let is_lent = self.place_of_ability(id).is_some_and(|place| self.abilities[place].item.is_some());
        if is_lent { 0 } else { self.ability_level(id) }
    }

    fn is_timed_by(&self, buff: Rawcode) -> bool {
        self.timed_life.is_some() && self.timed_life_buff == buff
    }

    pub(super) fn starting_gold(&self, rules: &Rules) -> i32 {
        let mine = self.ability_with_code(rules, crate::GOLD_MINE);
        mine.and_then(|mine| mine.number(rules, MINE_GOLD)).unwrap_or(0.0) as i32
    }

    pub(crate) fn learn(&mut self, id: Rawcode, level: i32) {
        match self.ability_mut(id).filter(|ability| ability.item.is_none()) {
            Some(ability) => ability.level = level,
            None => self.abilities.push(Ability { id, level, ..Ability::default() }),
        }
    }

    fn ability_with_code(&self, rules: &Rules, code: Rawcode) -> Option<&Ability> {
        self.abilities.iter().find(|ability| code_of(rules, ability.id) == code)
    }

    pub(crate) fn derive_ability_flags(&mut self, rules: &Rules) {
        self.flags
            .set(UnitFlags::INVULNERABLE_BY_ABILITY, self.ability_with_code(rules, INVULNERABLE).is_some());
        self.flags.set(UnitFlags::LOCUST, self.ability_with_code(rules, LOCUST).is_some());
    }
}

impl World {
    /// Lists an ability that has come into play, if nothing models it.
    pub(crate) fn note_ability(&mut self, id: Rawcode) {
        let (data, code) = (self.rules.abilities.get(id), code_of(&self.rules, id));
        if self.behaviour(id).is_none() {
            self.unmodelled.abilities.insert(code);
            if data.is_generic {
                self.note_generic(id, data.base);
            }
        }
    }

    pub(crate) fn change_abilities(&mut self, id: UnitId, change: impl FnOnce(&mut Unit)) {
        let rules = self.rules.clone();
        self.alter(id, |unit| {
            change(unit);
            unit.derive_ability_flags(&rules);
        });
    }

    pub fn code_of(&self, ability: Rawcode) -> Rawcode {
        code_of(&self.rules, ability)
    }

    pub fn has_ability_code(&self, unit: &Unit, code: Rawcode) -> bool {
        unit.ability_with_code(&self.rules, code).is_some()
    }

    /// False if the unit has it already. Moving and attacking cannot be given back.
    fn add_ability(&mut self, id: UnitId, ability: Rawcode) -> bool {
        let is_new = ability.is_printable()
            && ability != MOVE
            && ability != ATTACK
            && self.units.get(id).is_some_and(|unit| unit.own_ability_level(ability) == 0);
        if is_new {
            self.note_ability(ability);
            self.change_abilities(id, |unit| unit.learn(ability, 1));
        }
        is_new
    }

    pub(super) fn forget_ability(&mut self, id: UnitId, ability: Rawcode) {
        self.tunings.forget(crate::Widget::Unit(id), ability);
        self.change_abilities(id, |unit| match ability {
            MOVE => unit.stats.speed = 0.0,
            ATTACK => unit.stats.weapons.iter_mut().for_each(|weapon| weapon.enabled = false),
            _ => {
                unit.place_of_ability(ability).map(|place| unit.abilities.remove(place));
                unit.autocast.take_if(|chosen| *chosen == ability);
            }
        });
    }

    /// Returns the level that the ability now has, which is zero if the unit lacks it.
    pub(super) fn set_ability_level(&mut self, id: UnitId, ability: Rawcode, level: i32) -> i32 {
        let (data, before) = (self.ability_of(crate::Widget::Unit(id), ability), self.cast_of(id, ability));
        // Nothing says how many levels an unknown ability has, so the script is trusted.
        let most = if data.is_generic { i32::MAX } else { data.levels };
        let Some(unit) = self.units.get_mut(id) else { return 0 };
        if let Some(carried) = unit.ability_mut(ability) {
            carried.level = level.min(most).max(1);
        }
        let level = unit.ability_level(ability);
        if let Some((behaviour, before)) = self.behaviour(ability).zip(before) {
            behaviour.level_changed(self, before, crate::Cast { level, ..before });
        }
        level
    }

    /// Ordinary units carry a backpack ability that works only once it is researched.
    fn inventory_ability<'a>(&self, unit: &'a Unit) -> Option<&'a Ability> {
        let research = &self.players[unit.owner].research;
        let is_lacking =
            |id: &Rawcode| id.bytes()[0] == b'R' && research.get(id).is_none_or(|&level| level < 1);
        unit.abilities.iter().filter(|it| code_of(&self.rules, it.id) == INVENTORY).find(|it| {
            let data = self.rules.abilities.get(it.id);
            !data.checks_requirements || !data.requirements.ids.iter().any(is_lacking)
        })
    }

    pub fn inventory_size(&self, unit: &Unit) -> usize {
        let capacity = self.inventory_ability(unit).and_then(|it| it.number(&self.rules, INVENTORY_CAPACITY));
        (capacity.unwrap_or(0.0) as usize).min(INVENTORY_SLOTS)
    }

    pub(crate) fn inventory_rights(&self, unit: &Unit) -> InventoryRights {
        let ability = self.inventory_ability(unit);
        let may =
            |column| ability.and_then(|it| it.number(&self.rules, column)).is_some_and(|flag| flag != 0.0);
        InventoryRights {
            uses: may(INVENTORY_USES),
            takes: may(INVENTORY_TAKES),
            drops: may(INVENTORY_DROPS),
        }
    }

    /// Only a hero comes back for its items.
    pub(crate) fn keeps_items_in_death(&self, unit: &Unit) -> bool {
        let drops =
            self.inventory_ability(unit).and_then(|it| it.number(&self.rules, INVENTORY_DROPS_ON_DEATH));
        unit.hero.is_some() && drops == Some(0.0)
    }
}

impl Cx<'_> {
    /// False if the unit has it already.
    pub fn add_ability(&mut self, id: UnitId, ability: Rawcode) -> bool {
        let is_new = self.world.add_ability(id, ability);
        self.abilities_changed(id);
        is_new
    }

    /// Returns the level that the ability now has, which is zero if the unit lacks it.
    pub fn set_ability_level(&mut self, id: UnitId, ability: Rawcode, level: i32) -> i32 {
        let level = self.world.set_ability_level(id, ability, level);
        self.abilities_changed(id);
        level
    }

    pub(crate) fn abilities_changed(&mut self, id: UnitId) {
        self.world.apply_engineering(id);
        self.world.leaf_through_books(id);
        self.world.start_pulses(id);
        self.apply_bonuses(id);
    }

    /// False if the unit lacks it. Taking away a timed life ends it.
    pub fn remove_ability(&mut self, id: UnitId, ability: Rawcode) -> bool {
        let Some(unit) = self.world.units.get(id).filter(|unit| unit.ability_level(ability) > 0) else {
            return false;
        };
        if unit.is_timed_by(ability) {
            self.kill(id, None);
        } else if unit.buff(ability).is_some() {
            self.remove_buffs(id, |buff| buff.id == ability);
        } else {
            let lost = self.world.behaviour(ability).zip(self.world.cast_of(id, ability));
            self.world.forget_ability(id, ability);
            lost.into_iter().for_each(|(behaviour, cast)| behaviour.removed(self, cast));
            self.world.close_lost_gate(id);
            self.abilities_changed(id);
            self.drop_items_without_slot(id);
        }
        true
    }
}
