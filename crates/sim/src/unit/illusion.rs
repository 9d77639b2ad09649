//! Illusions: copies of a unit that look like it and fight, but cast nothing, carry nothing and leave nothing.

use muster_rules::Rawcode;
use serde::{Deserialize, Serialize};

use crate::{Ability, Bonus, Cast, Cx, Point, Time, Unit, UnitEvent, UnitFlags, UnitId, World};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Illusion {
    /// The cast that made it.
    pub source: Cast,
    /// Factors on the damage of its attacks, and on all damage to it.
    pub damage_dealt: f32,
    pub damage_taken: f32,
}

impl Unit {
    pub fn is_illusion(&self) -> bool {
        self.illusion.is_some()
    }
}

impl World {
    /// The living illusions that earlier casts of this ability by this caster have left with its owner.
    pub(crate) fn illusions_from(&self, cast: Cast) -> Vec<UnitId> {
        let is_from_cast = |id: &UnitId| {
            let illusion = self.units.get(*id).filter(|unit| unit.is_alive()).and_then(|unit| unit.illusion);
            illusion.is_some_and(|it| (it.source.caster, it.source.ability) == (cast.caster, cast.ability))
        };
        self.players[cast.owner].units().filter(is_from_cast).collect()
    }

    /// Drops the gains that the gameplay constants deny to illusions.
    pub(crate) fn bonus_for_illusion(&self, bonus: Bonus) -> Bonus {
        let constants = &self.rules.constants;
        let kept = |is_allowed: bool, amount: f32| if is_allowed { amount } else { amount.min(0.0) };
        Bonus {
            damage: kept(constants.illusions_gain_damage, bonus.damage),
            damage_share: kept(constants.illusions_gain_damage, bonus.damage_share),
            attack_speed: kept(constants.illusions_gain_attack_speed, bonus.attack_speed),
            move_speed: kept(constants.illusions_gain_move_speed, bonus.move_speed),
            armor: kept(constants.illusions_gain_armor, bonus.armor),
            ..bonus
        }
    }
}

impl Cx<'_> {
    /// Copies `original` for the owner of the cast. It shows `buff` while it lasts, which is for ever if zero.
    pub(crate) fn create_illusion(
        &mut self,
        original: UnitId,
        illusion: Illusion,
        near: Point,
        (life, buff): (Time, Rawcode),
    ) -> Option<UnitId> {
        let model = self.world.units.get(original).filter(|unit| unit.is_alive())?.clone();
        let id = self.world.add_unit(illusion.source.owner, model.kind, model.facing)?;
        let copy = self.world.units.get_mut(id)?;
        let fresh = |it: &Ability| Ability {
            id: it.id,
            level: it.level,
            item: it.item,
            times_hidden: it.times_hidden,
            ..Ability::default()
        };
        copy.abilities = model.abilities.iter().map(fresh).collect();
        copy.derive_ability_flags(&self.world.rules);
        (copy.stats, copy.hero, copy.name) = (model.stats, model.hero, model.name);
        (copy.life, copy.mana, copy.illusion) = (model.life, model.mana, Some(illusion));
        // Its life and mana already include what these add.
        let Bonus { attributes, max_life, max_mana, .. } = model.bonus;
        copy.bonus = Bonus { attributes, max_life, max_mana, ..Bonus::default() };
        copy.flags |= UnitFlags::EXPLODES | UnitFlags::USES_NO_FOOD;
        if life > Time::ZERO {
            self.world.apply_timed_life(id, buff, life);
            self.world.units.get_mut(id)?.timed_life_buff = buff;
        }
        self.bring_in(id, illusion.source.owner, near);
        self.world.units.get_mut(id)?.autocast = None;
        self.fit_vitals(id);
        self.fire_unit(id, UnitEvent::Summoned { summoner: illusion.source.caster });
        Some(id)
    }
}
