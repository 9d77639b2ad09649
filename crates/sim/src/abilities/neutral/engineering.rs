//! Engineering Upgrade: more speed and damage, and better rows in place of the hero's other skills.

use crate::abilities::prelude::*;

const CODE: Rawcode = Rawcode::new(b"ANeg");
const MOVE_SPEED: Number = Number('A');
const DAMAGE: Number = Number('B');
/// Each holds a row and the one that replaces it.
const SWAPS: [Ids; 4] = [Ids('C'), Ids('D'), Ids('E'), Ids('F')];

/// Bounds the work for a row that claims more.
const MOST_LEVELS: i32 = 100;

pub(crate) struct EngineeringUpgrade;

impl Behaviour for EngineeringUpgrade {
    fn passive(&self, row: &Row, bonus: &mut Bonus) {
        bonus.move_speed += row.number(MOVE_SPEED);
        bonus.damage += row.number(DAMAGE);
    }

    fn removed(&self, cx: &mut Cx, cast: Cast) {
        cx.world.swap_skills(Cast { level: 0, ..cast });
    }
}

impl World {
    /// Every row that the upgrade names at any level, with the one that stands for it at the cast's level.
    fn replacements(&self, cast: Cast) -> Vec<(Rawcode, Rawcode)> {
        let (levels, mut found) = (self.row(cast).kind().levels.clamp(1, MOST_LEVELS), Vec::new());
        for column in SWAPS {
            let pair = |level| <[Rawcode; 2]>::try_from(self.row(Cast { level, ..cast }).ids(column)).ok();
            let reached = (1..=cast.level.min(levels)).rev().find_map(pair).map(|[_, better]| better);
            let wanted = reached.or_else(|| (1..=levels).find_map(pair).map(|[plain, _]| plain));
            found.extend((1..=levels).filter_map(pair).flatten().filter_map(|row| Some((row, wanted?))));
        }
        found
    }

    /// Ranks, cooldowns and buffs carry over.
    fn swap_skills(&mut self, cast: Cast) -> Option<()> {
        let (replacements, rules) = (self.replacements(cast), self.rules.clone());
        let better = |id| replacements.iter().find(|(row, _)| *row == id).map_or(id, |&(_, wanted)| wanted);
        let unit = self.units.get_mut(cast.caster)?;
        for ability in unit.abilities.iter_mut().filter(|it| it.item.is_none() && better(it.id) != it.id) {
            (ability.id, ability.pulse_at) = (better(ability.id), None);
        }
        for buff in unit.buffs.iter_mut().filter(|buff| buff.source.caster == cast.caster) {
            buff.source.ability = better(buff.source.ability);
        }
        unit.autocast = unit.autocast.map(better);
        let skills = &rules.units.get(unit.kind).hero.as_ref()?.skills;
        let swapped = (cast.level > 0).then(|| skills.iter().copied().map(better).collect());
        unit.hero.as_mut()?.swapped_skills = swapped;
        Some(())
    }

    /// After any change of the unit's abilities, since a new form brings the plain rows back.
    pub(crate) fn apply_engineering(&mut self, id: UnitId) -> Option<()> {
        self.units.get_mut(id)?.hero.as_mut()?.swapped_skills = None;
        self.swap_skills(self.cast_with_code(id, CODE)?)
    }
}
