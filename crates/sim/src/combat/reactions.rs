//! Abilities and buffs that take part in blows. A unit without [`States::REACTS`] costs one test of a bit.

use crate::magic::Behaviour;
use crate::{Cast, Cx, Damage, States, Target, UnitId, Widget, World};

/// An attack at the moment that it leaves.
pub(crate) struct Swing {
    pub damage: Damage,
    pub is_melee: bool,
    pub never_misses: bool,
}

impl World {
    /// The unit's usable abilities that react to blows, then the sources of its buffs that do.
    fn reactors(&self, id: UnitId) -> Vec<(&'static dyn Behaviour, Cast)> {
        let Some(unit) = self.units.get(id).filter(|unit| unit.has(States::REACTS)) else {
            return Vec::new();
        };
        let is_usable = |cast| {
            self.check_unlocked(cast).is_ok() && self.carried(cast).is_some_and(|it| it.times_disabled <= 0)
        };
        let own = self.behaviours_of(id).filter(|&(it, cast)| it.reacts_to_blows() && is_usable(cast));
        let buffs = unit.buffs.iter().filter(|buff| buff.bonus.states.contains(States::REACTS));
        own.chain(buffs.filter_map(|buff| Some((self.behaviour(buff.source.ability)?, buff.source))))
            .collect()
    }

    /// Lets the attacker's abilities change the swing. Returns those that want to hear of the hit.
    pub(super) fn empower(&mut self, target: Widget, swing: &mut Swing) -> Vec<Cast> {
        let aimed = |(behaviour, cast): (_, Cast)| (behaviour, cast.at(Target::Widget(target)));
        let reactors = self.reactors(swing.damage.source).into_iter().map(aimed);
        reactors
            .filter(|&(behaviour, cast)| behaviour.swing(self, cast, swing))
            .map(|(_, cast)| cast)
            .collect()
    }

    /// Of several ways to evade, only the best counts.
    pub(super) fn goes_wide(&mut self, attacker: UnitId, target: Widget) -> bool {
        let Some(victim) = target.unit() else { return false };
        let clumsiness = self.units.get(attacker).map_or(0.0, |unit| unit.bonus.miss_chance);
        let evasions = self.reactors(victim).into_iter().map(|(it, cast)| it.evasion(&self.row(cast)));
        let evasion = evasions.fold(0.0, f32::max);
        [clumsiness, evasion].into_iter().any(|chance| chance > 0.0 && self.random.chance(chance))
    }

    pub(crate) fn fights_in_melee(&self, id: UnitId) -> bool {
        let weapon = self.units.get(id).and_then(|unit| unit.stats.weapons.iter().find(|it| it.enabled));
        weapon.is_some_and(|weapon| weapon.delivery == muster_rules::Delivery::Melee)
    }
}

impl Cx<'_> {
    /// Lets the victim's abilities change a blow, or answer it, before armor.
    pub(super) fn parry(&mut self, victim: UnitId, mut damage: Damage) -> Damage {
        for (behaviour, cast) in self.world.reactors(victim) {
            behaviour.parry(self, cast.on(victim), &mut damage);
        }
        damage
    }

    pub(super) fn report_landing(&mut self, shooter: UnitId, spot: crate::Point) {
        for (behaviour, cast) in self.world.reactors(shooter) {
            behaviour.shot_landed(self, cast.at(Target::Point(spot)));
        }
    }

    /// Deals an attack's damage, and tells the abilities that took part in its swing.
    pub(super) fn land_blow(&mut self, target: Widget, damage: Damage, riders: Vec<Cast>) {
        let life = |world: &World| target.unit().and_then(|id| world.units.get(id)).map_or(0.0, |it| it.life);
        let before = life(self.world);
        self.damage(target, damage);
        let dealt = (before - life(self.world)).max(0.0);
        for cast in riders {
            if let Some(behaviour) = self.world.behaviour(cast.ability) {
                behaviour.hit(self, cast, damage, dealt);
            }
        }
    }
}
