//! What a player has, as the tech tree counts it.

use std::collections::BTreeSet;

use muster_rules::{Classes, Rawcode};

use crate::{PlayerId, Unit, World};

/// Ids that stand for a whole class of units.
pub(crate) const ANY_HERO: Rawcode = Rawcode::new(b"HERO");
const ANY_ALTAR: Rawcode = Rawcode::new(b"TALT");
const HIGHEST_TIER: i32 = 9;

/// The tier that `TWN1` to `TWN9` name.
fn named_tier(id: Rawcode) -> Option<i32> {
    match id.0.to_be_bytes() {
        [b'T', b'W', b'N', digit @ b'1'..=b'9'] => Some((digit - b'0').into()),
        _ => None,
    }
}

pub(crate) fn is_tech_class(id: Rawcode) -> bool {
    id == ANY_HERO || id == ANY_ALTAR || named_tier(id).is_some()
}

impl World {
    pub fn living_units(&self, player: PlayerId) -> impl Iterator<Item = &Unit> {
        self.players[player].units().filter_map(|id| self.units.get(id)).filter(|unit| unit.is_alive())
    }

    /// One more than the upgrades that lead to it, or zero if it is no town hall.
    pub fn town_hall_tier(&self, unit: &Unit) -> i32 {
        if !unit.stats.classes.contains(Classes::TOWN_HALL) {
            return 0;
        }
        let earlier = |kind: &Rawcode| {
            self.rules.units.iter().find(|(_, data)| data.upgrades_to.contains(kind)).map(|(id, _)| id)
        };
        std::iter::successors(Some(unit.kind), earlier).take(HIGHEST_TIER as usize).count() as i32
    }

    /// A unit type, and all that it can become by upgrading.
    pub(crate) fn with_upgrades(&self, kind: Rawcode) -> BTreeSet<Rawcode> {
        let (mut found, mut open) = (BTreeSet::new(), vec![kind]);
        while let Some(kind) = open.pop() {
            if found.insert(kind) {
                open.extend(self.rules.units.find(kind).iter().flat_map(|data| &data.upgrades_to));
            }
        }
        found
    }

    /// The level of an upgrade, or the number of living, finished units of a type or class.
    pub fn tech_count(&self, player: PlayerId, id: Rawcode, counts_upgraded: bool) -> i32 {
        self.tech_count_with(player, id, counts_upgraded, false)
    }

    pub fn tech_count_with(
        &self,
        player: PlayerId,
        id: Rawcode,
        counts_upgraded: bool,
        unfinished: bool,
    ) -> i32 {
        if let Some(&level) = self.players[player].research.get(&id) {
            return level;
        }
        // Every blow may ask about research that is not done, which must not cost a count of the army.
        let is_upgrade = self.rules.upgrades.find(id).is_some() || id.bytes()[0] == b'R';
        if is_upgrade && self.rules.units.find(id).is_none() {
            return 0;
        }
        let upgraded = if counts_upgraded { self.with_upgrades(id) } else { BTreeSet::new() };
        let counts = |unit: &&Unit| match (id, named_tier(id)) {
            (ANY_HERO, _) => unit.hero().is_some(),
            (ANY_ALTAR, _) => self.rules.units.get(unit.kind).revives_heroes,
            (_, Some(tier)) if counts_upgraded => self.town_hall_tier(unit) >= tier,
            (_, Some(tier)) => self.town_hall_tier(unit) == tier,
            _ => unit.kind == id || upgraded.contains(&unit.kind),
        };
        self.living_units(player)
            .filter(|unit| !unit.is_illusion())
            .filter(|unit| unfinished || !unit.is_unfinished())
            .filter(counts)
            .count() as i32
    }

    /// Only the level. [`Cx::set_research`](crate::Cx::set_research) changes the player's units too.
    pub fn set_research(&mut self, player: PlayerId, upgrade: Rawcode, level: i32) {
        let known = self.rules.upgrades.find(upgrade).filter(|data| !data.is_generic);
        let level = level.min(known.map_or(i32::MAX, |data| data.levels.max(1)));
        let research = &mut self.players[player].research;
        if level > 0 {
            research.insert(upgrade, level);
        } else {
            research.remove(&upgrade);
        }
    }
}
