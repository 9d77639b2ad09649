//! The spells that creeps cast in a fight, with nobody to order them.

use crate::{Aim, Cast, Nature, PlayerSet, Target, Unit, UnitId, World};

/// So many enemies make a spell on an area worth its mana.
const CROWD: usize = 2;
/// Below this share of its life, a unit is worth healing or shielding.
const HURT: f32 = 0.5;

#[derive(Clone, Copy)]
enum Urge {
    /// On the unit that it is fighting, or as near to that as the spell can be aimed.
    Strike,
    /// Likewise, once the spell's area would hold a crowd.
    Sweep,
    /// On an enemy that is summoned or has good magic on it.
    Dispel,
    Mend,
    Hide,
    Embolden,
}

fn urge(code: &[u8; 4]) -> Option<Urge> {
    Some(match code {
        b"ACdv" | b"ACtb" | b"AEer" | b"AEmb" | b"AEsh" | b"AHbn" | b"AHdr" | b"AHtb" | b"ANab" | b"ANch"
        | b"ANdh" | b"ANfb" | b"ANfd" | b"ANfl" | b"ANin" | b"ANsi" | b"ANso" | b"AOcl" | b"AOhx"
        | b"AOwd" | b"AUdc" | b"AUfn" | b"AUin" | b"AUsl" | b"Acri" | b"Acyc" | b"Aens" | b"Aply"
        | b"Apos" | b"ACad" | b"AEfn" | b"AEim" | b"AHwe" | b"ANbr" | b"ANms" | b"ANsg" | b"ANsq"
        | b"ANwm" | b"AOsf" | b"Aroa" => Urge::Strike,
        b"ACbf" | b"ACtc" | b"AEfk" | b"AHbz" | b"AHfs" | b"AHtc" | b"ANbf" | b"ANht" | b"ANmo" | b"ANrf"
        | b"AOsh" | b"AOws" | b"AUcs" | b"AUim" | b"Alsh" | b"Atau" => Urge::Sweep,
        b"AIdc" | b"Adis" | b"Advm" | b"Aprg" => Urge::Dispel,
        b"AHhb" | b"AOhw" | b"Ahwd" | b"Arej" => Urge::Mend,
        b"AHds" => Urge::Hide,
        b"Auhf" => Urge::Embolden,
        _ => return None,
    })
}

impl World {
    pub(super) fn has_instincts(&self, unit: &Unit) -> bool {
        unit.owner == self.players.neutral_hostile()
            && !unit.abilities.is_empty()
            && self.victim_of(unit).is_some()
    }

    /// The first of its spells that has a use without a step being taken.
    pub(super) fn instinctive_cast(&self, id: UnitId) -> Option<Cast> {
        let creep = self.units.get(id).filter(|unit| self.has_instincts(unit))?;
        let spells = self.behaviours_of(id).map(|(_, cast)| cast).filter(|cast| cast.item.is_none());
        spells.filter(|&cast| !self.is_switched_on(cast)).find_map(|cast| {
            let urge = urge(&self.code_of(cast.ability).bytes())?;
            self.check_ready(cast).ok()?;
            self.subjects_of(urge, cast, creep)
                .into_iter()
                .find_map(|subject| self.aimed_at(urge, cast, subject))
        })
    }

    fn subjects_of(&self, urge: Urge, cast: Cast, creep: &Unit) -> Vec<UnitId> {
        let near =
            |side| self.unit_index.living(creep.position, self.row(cast).range + creep.stats.collision, side);
        match urge {
            Urge::Strike | Urge::Sweep => self.victim_of(creep).into_iter().collect(),
            Urge::Dispel => near(self.players[cast.owner].enemies()),
            Urge::Mend => near(PlayerSet::only(cast.owner)),
            Urge::Hide | Urge::Embolden => vec![cast.caster],
        }
    }

    fn aimed_at(&self, urge: Urge, cast: Cast, id: UnitId) -> Option<Cast> {
        let (row, subject) = (self.row(cast), self.units.get(id)?);
        let cast = match self.spell_orders(cast.ability)?.aim {
            Aim::Nothing => cast,
            Aim::Point | Aim::WidgetOrPoint => cast.at(Target::Point(subject.position)),
            Aim::Widget | Aim::Attack => cast.on(id),
        };
        let is_wanted = match urge {
            Urge::Strike | Urge::Embolden => true,
            Urge::Sweep => {
                let enemies = self.players[cast.owner].enemies();
                self.unit_index.living_unordered(self.spot_of(cast)?, row.area, enemies).count() >= CROWD
            }
            Urge::Dispel => {
                subject.is_summoned()
                    || subject.buffs.iter().any(|it| it.nature.contains(Nature::GOOD | Nature::MAGIC))
            }
            Urge::Mend | Urge::Hide => subject.life < HURT * self.max_life(subject),
        };
        let bearer = if cast.target == Target::None { self.units.get(cast.caster)? } else { subject };
        let code = self.code_of(cast.ability);
        let is_in_force = bearer.buffs.iter().any(|buff| self.code_of(buff.source.ability) == code);
        let is_in_range = self.shortfall(cast).is_some_and(|(shortfall, ..)| shortfall <= 0.0);
        (is_wanted && !is_in_force && is_in_range && self.check_aim(cast).is_ok()).then_some(cast)
    }
}
