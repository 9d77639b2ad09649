//! One blow, from its raw amount to the life that it takes.

use muster_rules::AttackType;
use serde::{Deserialize, Serialize};

use crate::{Cx, LEAST_LIFE, States, Unit, UnitEvent, UnitId, Widget, World};

/// Armor below this does no further harm.
const LOWEST_ARMOR: f32 = -20.0;

/// Numbered as scripts see them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct DamageType(pub u32);

impl DamageType {
    pub const NORMAL: Self = Self(4);
    pub const FIRE: Self = Self(8);
    pub const COLD: Self = Self(9);
    pub const MAGIC: Self = Self(14);
    pub const FORCE: Self = Self(17);
    pub const DEMOLITION: Self = Self(22);
    pub const ENHANCED: Self = Self(5);
    pub const LIGHTNING: Self = Self(10);
    pub const DIVINE: Self = Self(13);
    pub const SONIC: Self = Self(15);
    pub const PLANT: Self = Self(20);
    pub const DEFENSIVE: Self = Self(21);
    pub const POISON: Self = Self(11);
    pub const DISEASE: Self = Self(12);
    pub const ACID: Self = Self(16);
    pub const DEATH: Self = Self(18);
    pub const SHADOW_STRIKE: Self = Self(25);
    pub const UNIVERSAL: Self = Self(26);

    /// All but the unknown, physical and universal types.
    pub(crate) fn is_magic(self) -> bool {
        !matches!(self.0, 0 | 4 | 5 | 11 | 12 | 16 | 22 | 23 | 26)
    }

    fn meets_armor(self) -> bool {
        matches!(self, Self::NORMAL | Self::DEMOLITION)
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Damage {
    /// It may be gone by the time that a missile lands.
    pub source: UnitId,
    pub amount: f32,
    pub attack_type: AttackType,
    pub damage_type: DamageType,
    /// The sound of the blow, numbered as scripts see it.
    pub weapon_type: u32,
    pub is_attack: bool,
}

impl Damage {
    pub(crate) fn scaled(self, factor: f32) -> Self {
        Self { amount: self.amount * factor, ..self }
    }
}

impl World {
    /// The blow whose triggers are running. They may change it.
    pub fn current_damage(&mut self) -> Option<&mut Damage> {
        self.blows.last_mut()
    }

    fn mitigation(&self, victim: &Unit, damage: &Damage) -> f32 {
        let constants = &self.rules.constants;
        let armor = if damage.damage_type.meets_armor() { self.armor(victim) } else { 0.0 };
        let by_armor = if armor >= 0.0 {
            1.0 / (1.0 + constants.armor_factor * armor)
        } else {
            2.0 - libm::powf(1.0 - constants.armor_factor, libm::floorf(-armor.max(LOWEST_ARMOR)))
        };
        let by_illusion = victim.illusion.map_or(1.0, |illusion| illusion.damage_taken);
        let is_ethereal = victim.has(States::ETHEREAL) && damage.damage_type != DamageType::UNIVERSAL;
        let by_form = if is_ethereal { constants.ethereal_damage[damage.attack_type as usize] } else { 1.0 };
        by_illusion
            * by_form
            * by_armor
            * constants.damage_table[damage.attack_type as usize][victim.stats.defense_type as usize]
    }

    fn vulnerable(&self, id: UnitId) -> Option<&Unit> {
        self.units.get(id).filter(|unit| unit.is_alive() && !unit.is_invulnerable())
    }
}

impl Cx<'_> {
    /// False if the target cannot be hurt.
    pub fn damage(&mut self, target: Widget, damage: Damage) -> bool {
        let life = match target {
            Widget::Unit(id) => return self.damage_unit(id, damage).is_some(),
            Widget::Destructable(id) => {
                self.world.destructables.get(id).filter(|it| !it.invulnerable).map(|it| it.life())
            }
            Widget::Item(id) => self.world.items.get(id).filter(|it| !it.invulnerable).map(|it| it.life()),
        };
        life.filter(|&life| life > 0.0).map(|life| self.set_life(target, life - damage.amount)).is_some()
    }

    fn let_triggers_change(&mut self, id: UnitId, event: UnitEvent, damage: Damage) -> Option<Damage> {
        self.world.blows.push(damage);
        self.fire_unit(id, event);
        self.world.blows.pop()
    }

    fn damage_unit(&mut self, id: UnitId, damage: Damage) -> Option<()> {
        let is_magic = damage.damage_type.is_magic() || damage.attack_type == AttackType::Magic;
        let damage = match self.world.vulnerable(id)? {
            unit if !is_magic || !unit.has(States::SPELL_IMMUNE) => damage,
            unit => damage.scaled(Some(unit.bonus.magic_leak).filter(|&leak| leak > 0.0)?),
        };
        let damage = self.let_triggers_change(id, UnitEvent::Damaging, damage)?;
        let damage = self.parry(id, damage);
        let damage = damage.scaled(self.world.mitigation(self.world.vulnerable(id)?, &damage));
        let damage = self.let_triggers_change(id, UnitEvent::Damaged, damage)?;
        let life = self.world.vulnerable(id)?.life - damage.amount;
        if damage.amount > 0.0 {
            self.world.record(crate::Happening::Hurt {
                unit: id,
                by: damage.source,
                is_attack: damage.is_attack,
            });
            self.world.react_to_blow(id, damage.source);
        }
        if life < LEAST_LIFE {
            self.kill(id, Some(damage.source));
        } else if !life.is_nan() {
            self.set_life(Widget::Unit(id), life);
            if damage.amount > 0.0 && self.world.units.get(id)?.has(States::ENDS_ON_DAMAGE) {
                self.remove_buffs(id, |buff| buff.bonus.states.contains(States::ENDS_ON_DAMAGE));
            }
        }
        Some(())
    }
}
