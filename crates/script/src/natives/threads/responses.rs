//! What a thread can ask about the event or enumeration that started it.

use muster_rules::AttackType;
use muster_sim::{Damage, DamageType, DestructableId, ItemId};

use crate::binding::Argument;
use crate::context::{Context, Member};
use crate::listeners::EventId;
use crate::natives::prelude::*;

// Events by number: as registered on a player, on a unit, and otherwise.
const ATTACKED: &[u32] = &[18, 62];
const RESCUED: &[u32] = &[19, 63];
const DEATH: &[u32] = EventId::DEATHS;
const DECAY: &[u32] = &[21, 54];
const CONSTRUCT_START: &[u32] = &[26];
const CONSTRUCT_CANCEL: &[u32] = &[27, 64];
const CONSTRUCT_FINISH: &[u32] = &[28, 65];
const ORDER: &[u32] = &[38, 39, 40, 75, 76, 77];
const POINT_ORDER: &[u32] = &[39, 76];
const LEVEL: &[u32] = &[41, 78];
const SKILL: &[u32] = &[42, 79];
const REVIVABLE: &[u32] = &[43, 80];
const REVIVED: &[u32] = &[44, 45, 46, 81, 82, 83];
const ITEM: &[u32] = &[48, 49, 50, 85, 86, 87, 277, 294, 318, 319];
const PICKUP: &[u32] = &[49, 86];
const STACK: &[u32] = &[318, 319];
const TRAIN: &[u32] = &[32, 33, 34, 69, 70, 71];
const RESEARCH: &[u32] = &[35, 36, 37, 72, 73, 74];
const UNIT_SALE: &[u32] = &[269, 286];
const ITEM_SALE: &[u32] = &[271, 288, 277, 294];
const SALE: &[u32] = &[269, 286, 271, 288, 277, 294];
const LOADED: &[u32] = &[51, 88];
const OWNER: &[u32] = &[270, 287];
const DAMAGE: &[u32] = &[308, 315, 52, 314];
const SPELL: &[u32] = &[272, 273, 274, 275, 276, 289, 290, 291, 292, 293];
const SUMMON: &[u32] = &[47, 84];
const ACQUIRED: &[u32] = &[60];
const ENTER: &[u32] = &[EventId::ENTER_REGION.0, EventId::UNIT_IN_RANGE.0];
const LEAVE: &[u32] = &[EventId::LEAVE_REGION.0];
const CROSSING: &[u32] = &[EventId::ENTER_REGION.0, EventId::LEAVE_REGION.0];
const CLICK: &[u32] = &[EventId::BUTTON_CLICK.0, EventId::DIALOG_CLICK.0];

/// The context, if the thread runs for one of `events`.
pub(in crate::natives) fn during<'a>(env: &'a Env, events: &[u32]) -> Option<&'a Context> {
    Some(&env.scripts.context).filter(|context| context.event.is_some_and(|event| events.contains(&event.0)))
}

fn subject(env: &Env, events: &[u32]) -> Option<Raw> {
    Some(during(env, events)?.subject)
}

fn other(env: &Env, events: &[u32]) -> Option<Raw> {
    Some(during(env, events)?.other)
}

fn watched_state<const EVENT: u32>(env: &mut Env) -> Option<Raw> {
    Some(Raw(during(env, &[EVENT])?.number as u32))
}

/// The handle, if it names a `T`.
fn only<T: Argument>(env: &Env, raw: Raw) -> Option<Raw> {
    env.read::<T>(raw).map(|_| raw)
}

/// A unit that has been removed since the event keeps its handle.
fn trigger_unit(env: &mut Env) -> Option<Raw> {
    let subject = env.scripts.context.subject;
    env.read::<Widget>(subject).is_none_or(|widget| widget.unit().is_some()).then_some(subject)
}

fn enumerated<const KIND: usize>(env: &mut Env) -> Raw {
    env.scripts.context.enumerated[KIND]
}

fn filtered<const KIND: usize>(env: &mut Env) -> Raw {
    env.scripts.context.filtered[KIND]
}

/// `None` once the thread has slept, since the blow has landed by then.
fn blow<'a>(env: &'a mut Env) -> Option<&'a mut Damage> {
    during(env, DAMAGE)?;
    env.world.current_damage()
}

/// The caster's own, or else that of the first of its items to have it.
pub(in crate::natives) fn spell_ability(env: &mut Env) -> Option<crate::handles::HeldAbility> {
    let context = during(env, SPELL)?;
    let (caster, id) = (env.read::<UnitId>(context.subject)?, Rawcode(context.number as u32));
    let items = env.world.units.get(caster)?.inventory().iter().flatten().map(|&item| Widget::Item(item));
    let holder =
        [Widget::Unit(caster)].into_iter().chain(items).find(|&it| env.world.holds_ability(it, id))?;
    Some(crate::handles::HeldAbility { holder, id })
}

fn event_damage(env: &mut Env) -> Option<f32> {
    blow(env).map(|blow| blow.amount).or(Some(during(env, DAMAGE)?.amount))
}

/// A power-up counts too.
fn was_absorbed(env: &mut Env) -> Option<bool> {
    let context = during(env, PICKUP)?;
    let item = env.read::<ItemId>(context.other).and_then(|id| env.world.items.get(id));
    let is_powerup = item.is_some_and(|item| env.world.rules.items.get(item.kind()).is_powerup);
    Some(is_powerup || env.read::<ItemId>(context.source).is_some())
}

natives! {
    pure {
        GetTriggeringTrigger => |env: &mut Env| env.scripts.context.trigger,
        GetTriggerEventId => |env: &mut Env| env.scripts.context.event.map(|event| Raw(event.0)),
        GetTriggerPlayer => |env: &mut Env| env.scripts.context.player,
        GetTriggerUnit => trigger_unit,
        GetTriggerWidget => |env: &mut Env| env.scripts.context.subject,
        GetTriggerDestructable => |env: &mut Env| only::<DestructableId>(env, env.scripts.context.subject),

        GetEnumUnit => enumerated::<{ Member::Unit as usize }>,
        GetEnumPlayer => enumerated::<{ Member::Player as usize }>,
        GetEnumDestructable => enumerated::<{ Member::Destructable as usize }>,
        GetEnumItem => enumerated::<{ Member::Item as usize }>,
        GetFilterUnit => filtered::<{ Member::Unit as usize }>,
        GetFilterPlayer => filtered::<{ Member::Player as usize }>,
        GetFilterDestructable => filtered::<{ Member::Destructable as usize }>,
        GetFilterItem => filtered::<{ Member::Item as usize }>,

        GetExpiredTimer => |env: &mut Env| during(env, &[EventId::TIMER_EXPIRED.0]).map(|it| it.source),
        GetTriggeringRegion => |env: &mut Env| during(env, CROSSING).map(|it| it.source),
        GetEnteringUnit => |env: &mut Env| subject(env, ENTER),
        GetLeavingUnit => |env: &mut Env| subject(env, LEAVE),
        GetClickedButton => |env: &mut Env| other(env, CLICK),
        GetClickedDialog => |env: &mut Env| during(env, CLICK).map(|it| it.source),
        GetEventPlayerChatString => |env: &mut Env| env.scripts.context.text,
        GetEventPlayerChatStringMatched => |env: &mut Env| env.scripts.context.matched_text,
        GetEventGameState => watched_state::<{ EventId::GAME_STATE_LIMIT.0 }>,
        GetEventPlayerState => watched_state::<{ EventId::PLAYER_STATE_LIMIT.0 }>,
        GetEventUnitState => watched_state::<{ EventId::UNIT_STATE_LIMIT.0 }>,

        GetAttacker => |env: &mut Env| other(env, ATTACKED),
        GetEventTargetUnit => |env: &mut Env| other(env, ACQUIRED),
        GetLoadedUnit => |env: &mut Env| subject(env, LOADED),
        GetTransportUnit => |env: &mut Env| other(env, LOADED),
        GetRescuer => |env: &mut Env| other(env, RESCUED),
        GetDyingUnit => |env: &mut Env| trigger_unit(env).filter(|_| during(env, DEATH).is_some()),
        GetKillingUnit => |env: &mut Env| other(env, DEATH),
        GetDecayingUnit => |env: &mut Env| subject(env, DECAY),
        GetConstructingStructure => |env: &mut Env| subject(env, CONSTRUCT_START),
        GetCancelledStructure => |env: &mut Env| subject(env, CONSTRUCT_CANCEL),
        GetConstructedStructure => |env: &mut Env| subject(env, CONSTRUCT_FINISH),
        GetChangingUnit => |env: &mut Env| subject(env, OWNER),
        GetChangingUnitPrevOwner => |env: &mut Env| other(env, OWNER),
        GetLevelingUnit => |env: &mut Env| subject(env, LEVEL),
        GetLearningUnit => |env: &mut Env| subject(env, SKILL),
        GetLearnedSkill => |env: &mut Env| during(env, SKILL).map(|it| it.number),
        GetLearnedSkillLevel => |env: &mut Env| during(env, SKILL).map(|it| it.amount as i32),
        GetRevivableUnit => |env: &mut Env| subject(env, REVIVABLE),
        GetRevivingUnit => |env: &mut Env| subject(env, REVIVED),
        GetManipulatingUnit => |env: &mut Env| subject(env, ITEM),
        GetManipulatedItem => |env: &mut Env| other(env, ITEM),
        BlzGetAbsorbingItem => |env: &mut Env| during(env, PICKUP).map(|it| it.source),
        BlzGetManipulatedItemWasAbsorbed => was_absorbed,
        BlzGetStackingItemSource => |env: &mut Env| other(env, STACK),
        BlzGetStackingItemTarget => |env: &mut Env| during(env, STACK).map(|it| it.source),
        BlzGetStackingItemTargetPreviousCharges => |env: &mut Env| during(env, STACK).map(|it| it.number),
        GetTrainedUnit => |env: &mut Env| other(env, TRAIN),
        GetTrainedUnitType => |env: &mut Env| during(env, TRAIN).map(|it| it.number),
        GetResearchingUnit => |env: &mut Env| subject(env, RESEARCH),
        GetResearched => |env: &mut Env| during(env, RESEARCH).map(|it| it.number),
        GetSellingUnit => |env: &mut Env| subject(env, SALE),
        GetBuyingUnit => |env: &mut Env| during(env, SALE).map(|it| it.source),
        GetSoldUnit => |env: &mut Env| other(env, UNIT_SALE),
        GetSoldItem => |env: &mut Env| other(env, ITEM_SALE),

        GetOrderedUnit => |env: &mut Env| subject(env, ORDER),
        GetIssuedOrderId => |env: &mut Env| during(env, ORDER).map(|it| it.number),
        GetOrderPointX => |env: &mut Env| during(env, POINT_ORDER).map(|it| it.point.x),
        GetOrderPointY => |env: &mut Env| during(env, POINT_ORDER).map(|it| it.point.y),
        GetOrderTarget => |env: &mut Env| other(env, ORDER),
        GetOrderTargetUnit => |env: &mut Env| only::<UnitId>(env, other(env, ORDER)?),
        GetOrderTargetItem => |env: &mut Env| only::<ItemId>(env, other(env, ORDER)?),
        GetOrderTargetDestructable => |env: &mut Env| only::<DestructableId>(env, other(env, ORDER)?),

        GetSpellAbilityId => |env: &mut Env| during(env, SPELL).map(|it| it.number),
        GetSpellAbilityUnit => |env: &mut Env| subject(env, SPELL),
        GetSpellTargetUnit => |env: &mut Env| only::<UnitId>(env, other(env, SPELL)?),
        GetSpellTargetItem => |env: &mut Env| only::<ItemId>(env, other(env, SPELL)?),
        GetSpellTargetDestructable => |env: &mut Env| only::<DestructableId>(env, other(env, SPELL)?),
        GetSpellTargetX => |env: &mut Env| during(env, SPELL).map(|it| it.point.x),
        GetSpellTargetY => |env: &mut Env| during(env, SPELL).map(|it| it.point.y),
        GetSummonedUnit => |env: &mut Env| subject(env, SUMMON),
        GetSummoningUnit => |env: &mut Env| other(env, SUMMON),

        GetEventDamage => event_damage,
        GetEventDamageSource => |env: &mut Env| other(env, DAMAGE),
        BlzGetEventDamageTarget => |env: &mut Env| subject(env, DAMAGE),
        BlzGetEventAttackType => |env: &mut Env| blow(env).map(|it| it.attack_type),
        BlzGetEventDamageType => |env: &mut Env| blow(env).map(|it| Raw(it.damage_type.0)),
        BlzGetEventWeaponType => |env: &mut Env| blow(env).map(|it| Raw(it.weapon_type)),
        BlzGetEventIsAttack => |env: &mut Env| blow(env).map(|it| it.is_attack),
    }
    shared {
        GetSpellTargetLoc => |env: &mut Env| during(env, SPELL).map(|it| it.point),
        GetOrderPointLoc => |env: &mut Env| during(env, POINT_ORDER).map(|it| it.point),
        BlzSetEventDamage => |env: &mut Env, amount: f32| blow(env).map(|it| it.amount = amount),
        BlzSetEventAttackType => |env: &mut Env, kind: AttackType| blow(env).map(|it| it.attack_type = kind).is_some(),
        BlzSetEventDamageType => |env: &mut Env, kind: Raw| blow(env).map(|it| it.damage_type = DamageType(kind.0)).is_some(),
        BlzSetEventWeaponType => |env: &mut Env, kind: Raw| blow(env).map(|it| it.weapon_type = kind.0).is_some(),
    }
}
