//! What must exist before something is available, and how many of it there may be.

use muster_rules::{Rawcode, Requirements};

use super::OfferKind;
use crate::tech::{ANY_HERO, is_tech_class};
use crate::{PlayerId, World};

impl World {
    /// Each requirement that is not met, with the count or level that it asks for.
    pub fn missing_requirements(&self, player: PlayerId, needs: &Requirements) -> Vec<(Rawcode, i32)> {
        needs.iter().filter(|&(id, amount)| !self.meets(player, id, amount)).collect()
    }

    pub(crate) fn meets(&self, player: PlayerId, id: Rawcode, amount: i32) -> bool {
        let listed = self.rules.units.find(id).filter(|_| !is_tech_class(id));
        let mut count = 0_i32;
        std::iter::once(&id).chain(listed.iter().flat_map(|data| &data.equivalents)).any(|&id| {
            count = count.saturating_add(self.tech_count(player, id, true));
            count >= amount
        })
    }

    /// A second or third hero needs more than the first.
    pub(crate) fn missing_for_unit(&self, player: PlayerId, kind: Rawcode) -> Vec<(Rawcode, i32)> {
        let data = self.rules.units.get(kind);
        let last_tier = (data.requirement_tiers.clamp(1, data.later_requirements.len() as i32 + 1)) - 1;
        let counted = if data.hero.is_some() { ANY_HERO } else { kind };
        let tier = if last_tier > 0 { self.commitments(player, counted).min(last_tier) } else { 0 };
        match usize::try_from(tier - 1) {
            Ok(later) => self.missing_requirements(player, &data.later_requirements[later]),
            Err(_) => self.missing_requirements(player, &data.requirements),
        }
    }

    /// What counts towards a limit: the living, the unfinished, those in queues, and heroes that can come back.
    fn commitments(&self, player: PlayerId, id: Rawcode) -> i32 {
        let counts =
            |kind: Rawcode| kind == id || id == ANY_HERO && self.rules.units.get(kind).hero.is_some();
        let heroes = self.players[player].heroes.iter().filter_map(|&hero| self.units.get(hero));
        let fallen = heroes.filter(|hero| !hero.is_alive() && !hero.is_illusion() && counts(hero.kind));
        let queued = self
            .jobs_of(player)
            .filter(|job| matches!(job.kind, OfferKind::Train | OfferKind::Upgrade) && counts(job.id));
        self.tech_count_with(player, id, true, true).saturating_add((fallen.count() + queued.count()) as i32)
    }

    pub(crate) fn is_below_limit(&self, player: PlayerId, kind: Rawcode) -> bool {
        let limits = &self.players[player].tech_limits;
        let is_below = |id| limits.get(&id).is_none_or(|&limit| self.commitments(player, id) < limit);
        is_below(kind) && (self.rules.units.get(kind).hero.is_none() || is_below(ANY_HERO))
    }
}
