//! Whether a cast may go ahead. Orders, autocast, casts under way and the command card all ask here.

use std::fmt;

use muster_rules::Rawcode;

use super::{Aim, Cast, SpellOrders, States};
use crate::{Ability, Target, Time, Widget, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The unit lacks it, it is passive, or its owner may not use it.
    Unavailable,
    NotResearched,
    CoolingDown,
    NoMana,
    NoGold,
    NoLumber,
    NoFood,
    LimitReached,
    NoRoom,
    Unfinished,
    WrongTarget,
    SpellImmune,
    FullLife,
    NothingToSteal,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Unavailable => "This unit cannot do that.",
            Self::NotResearched => "That needs research or a building first.",
            Self::CoolingDown => "That is not ready again yet.",
            Self::NoMana => "That needs more mana.",
            Self::NoGold => "That needs more gold.",
            Self::NoLumber => "That needs more lumber.",
            Self::NoFood => "That needs more food.",
            Self::LimitReached => "No more of those are allowed.",
            Self::NoRoom => "There is no room to build there.",
            Self::Unfinished => "That building is not finished.",
            Self::WrongTarget => "That is no target for this.",
            Self::SpellImmune => "Magic cannot touch that target.",
            Self::FullLife => "That target is unhurt.",
            Self::NothingToSteal => "That target has no magic to take.",
        })
    }
}

impl Refusal {
    pub(crate) fn unless(self, condition: bool) -> Result<(), Self> {
        if condition { Ok(()) } else { Err(self) }
    }
}

impl World {
    pub(crate) fn carried(&self, cast: Cast) -> Option<&Ability> {
        self.units.get(cast.caster)?.abilities.iter().find(|ability| ability.id == cast.ability)
    }

    pub(crate) fn carried_mut(&mut self, cast: Cast) -> Option<&mut Ability> {
        self.units.get_mut(cast.caster)?.abilities.iter_mut().find(|ability| ability.id == cast.ability)
    }

    /// `None` for an ability that is passive or not modelled.
    pub fn spell_orders(&self, ability: Rawcode) -> Option<SpellOrders> {
        self.behaviour(ability)?.orders(self.rules.abilities.get(ability))
    }

    /// Whether the command card shows it: a spell, or a passive ability that is learned or has an icon.
    pub fn has_button(&self, ability: Rawcode) -> bool {
        let kind = self.rules.abilities.get(ability);
        self.spell_orders(ability).is_some()
            || kind.is_hero_skill
            || !kind.icon.is_empty() && !kind.is_item_ability
    }

    pub fn cooldown_left(&self, cast: Cast) -> Time {
        self.carried(cast).map_or(Time::ZERO, |ability| ability.ready_at - self.now)
    }

    pub fn set_cooldown(&mut self, cast: Cast, left: Time) {
        let ready_at = self.now + left;
        if let Some(ability) = self.carried_mut(cast) {
            ability.ready_at = ready_at;
        }
    }

    /// Whether the owner may use the ability at all. Lasting effects ask this too.
    pub fn check_unlocked(&self, cast: Cast) -> Result<(), Refusal> {
        Refusal::Unavailable
            .unless(!self.players[cast.owner].unavailable_abilities.contains(&cast.ability))?;
        Refusal::Unfinished.unless(self.units.get(cast.caster).is_none_or(|unit| !unit.is_unfinished()))?;
        let kind = self.rules.abilities.get(cast.ability);
        // Creeps have no way to research anything.
        let is_exempt = !kind.checks_requirements || cast.owner == self.players.neutral_hostile();
        let is_met = |(id, amount)| self.tech_count(cast.owner, id, true) >= amount;
        Refusal::NotResearched.unless(is_exempt || kind.requirements.iter().all(is_met))
    }

    /// Everything but the target.
    pub fn check_ready(&self, cast: Cast) -> Result<(), Refusal> {
        let caster = self
            .units
            .get(cast.caster)
            .filter(|_| self.carried(cast).is_some_and(|it| it.times_disabled <= 0));
        let caster = caster.filter(|unit| !unit.is_illusion()).ok_or(Refusal::Unavailable)?;
        self.check_unlocked(cast)?;
        Refusal::CoolingDown.unless(self.cooldown_left(cast) == Time::ZERO)?;
        Refusal::NoMana.unless(caster.mana >= self.row(cast).mana_cost as f32)
    }

    pub(crate) fn check_target(&self, cast: Cast, target: Widget) -> Result<(), Refusal> {
        let (behaviour, row) = (self.behaviour(cast.ability).ok_or(Refusal::Unavailable)?, self.row(cast));
        let unit = target.unit().and_then(|id| self.units.get(id));
        Refusal::WrongTarget.unless(!self.conceals(cast.owner, target))?;
        Refusal::WrongTarget.unless(if behaviour.aims_by_mask(&row) {
            self.admits(row.targets, cast.caster, cast.owner, target)
        } else {
            self.outline(target).is_some() && unit.is_none_or(|unit| unit.is_alive() && unit.is_on_map())
        })?;
        Refusal::SpellImmune
            .unless(!behaviour.is_magic() || unit.is_none_or(|unit| !unit.has(States::SPELL_IMMUNE)))
    }

    /// Whether the target suits the ability, given that the caster is ready.
    pub(crate) fn check_aim(&self, cast: Cast) -> Result<(), Refusal> {
        let (behaviour, orders) =
            self.behaviour(cast.ability).zip(self.spell_orders(cast.ability)).ok_or(Refusal::Unavailable)?;
        match (orders.aim, cast.target) {
            (Aim::Nothing, Target::None) | (Aim::Point | Aim::WidgetOrPoint, Target::Point(_)) => {}
            (Aim::Widget | Aim::WidgetOrPoint | Aim::Attack, Target::Widget(target)) => {
                self.check_target(cast, target)?
            }
            _ => return Err(Refusal::WrongTarget),
        }
        behaviour.check(self, cast)
    }

    pub fn check_cast(&self, cast: Cast) -> Result<(), Refusal> {
        self.check_ready(cast)?;
        self.check_aim(cast)
    }
}
