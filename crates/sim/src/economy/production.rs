//! The queue of a building that trains, researches, upgrades or revives. It costs nothing between the start
//! of a job and its end.

use std::collections::VecDeque;

use muster_rules::Rawcode;
use serde::{Deserialize, Serialize};

use super::{Offer, OfferKind, Price};
use crate::world::Task;
use crate::{
    Appointment, Countdown, Cx, PlayerId, PlayerState, Refusal, Time, UnitEvent, UnitFlags, UnitId, World,
};

const QUEUE_LENGTH: usize = 7;
/// How often a job that lacks food looks again.
const FOOD_CHECK_PERIOD: Time = Time::from_millis(250);

/// In the order of their events' numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkStage {
    Started,
    Cancelled,
    Finished,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct QueueEntry {
    pub kind: OfferKind,
    pub id: Rawcode,
    /// As in the offer.
    pub level: i32,
    pub hero: Option<UnitId>,
    /// From 0 to 1.
    pub progress: f32,
    pub time_left: Time,
    /// False behind the first entry, and while that waits for food.
    pub has_started: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Job {
    pub kind: OfferKind,
    pub id: Rawcode,
    pub level: i32,
    pub hero: Option<UnitId>,
    pub payer: PlayerId,
    price: Price,
    time: Time,
    /// Set once it has started, and from then on it holds its food.
    countdown: Option<Countdown>,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Production {
    jobs: VecDeque<Job>,
    next_look: Option<Appointment>,
}

impl World {
    /// The first entry is the one in hand.
    pub fn production_queue(&self, id: UnitId) -> Vec<QueueEntry> {
        let entry = |job: &Job| {
            let time_left = job.countdown.map_or(job.time, |countdown| countdown.left(self.now));
            let (kind, id, level, hero) = (job.kind, job.id, job.level, job.hero);
            let progress = 1.0 - time_left.seconds() / job.time.seconds();
            QueueEntry { kind, id, level, hero, progress, time_left, has_started: job.countdown.is_some() }
        };
        self.jobs_at(id).map(entry).collect()
    }

    pub fn is_producing(&self, id: UnitId) -> bool {
        self.economy.queues.contains_key(&id)
    }

    fn jobs_at(&self, id: UnitId) -> impl Iterator<Item = &Job> {
        self.economy.queues.get(&id).into_iter().flat_map(|production| &production.jobs)
    }

    pub(super) fn jobs_of(&self, payer: PlayerId) -> impl Iterator<Item = &Job> {
        self.economy.queues.values().flat_map(|it| &it.jobs).filter(move |job| job.payer == payer)
    }

    fn job_in_hand(&mut self, id: UnitId) -> Option<&mut Job> {
        self.economy.queues.get_mut(&id)?.jobs.front_mut()
    }

    /// An upgrade shares the queue with nothing.
    pub(super) fn check_queue(&self, id: UnitId, kind: OfferKind) -> Result<(), Refusal> {
        Refusal::Busy.unless(self.units.get(id).is_none_or(|it| !it.is(crate::UnitFlags::UPROOTED)))?;
        Refusal::Busy.unless(self.jobs_at(id).all(|job| ![job.kind, kind].contains(&OfferKind::Upgrade)))?;
        Refusal::QueueFull.unless(self.jobs_at(id).count() < QUEUE_LENGTH)
    }

    fn look_at_queue(&mut self, id: UnitId, at: Time) {
        let Some(production) = self.economy.queues.get_mut(&id) else { return };
        production.next_look.take().into_iter().for_each(|old| self.agenda.cancel(old));
        if at != Time::NEVER {
            production.next_look = Some(self.agenda.add(at.max(self.now + Time(1)), Task::Produce(id)));
        }
    }

    /// It stands still while the building is paused.
    fn time_job(&mut self, id: UnitId, left: Time) -> Option<()> {
        let countdown = Countdown::Held { left }.held(self.units.get(id)?.is(UnitFlags::PAUSED), self.now);
        self.job_in_hand(id)?.countdown = Some(countdown);
        self.look_at_queue(id, countdown.deadline());
        Some(())
    }

    pub(crate) fn production_paused_or_resumed(&mut self, id: UnitId) -> Option<()> {
        let countdown = self.job_in_hand(id)?.countdown?;
        self.time_job(id, countdown.left(self.now))
    }

    /// From 0 to 1. At 1 the upgrade is finished in the next step.
    pub fn set_upgrade_progress(&mut self, id: UnitId, progress: f32) -> Option<()> {
        let job =
            self.job_in_hand(id).filter(|it| it.kind == OfferKind::Upgrade && it.countdown.is_some())?;
        let left = Time::from_seconds(job.time.seconds() * (1.0 - progress.clamp(0.0, 1.0)));
        self.time_job(id, left)
    }

    fn take_job(&mut self, id: UnitId, entry: usize) -> Option<Job> {
        let job = self.economy.queues.get_mut(&id)?.jobs.remove(entry)?;
        if self.jobs_at(id).next().is_none() {
            self.look_at_queue(id, Time::NEVER);
            self.economy.queues.remove(&id);
        }
        if job.kind == OfferKind::Upgrade {
            self.set_flags(id, UnitFlags::UPGRADING, false);
            self.rouse(id);
        }
        Some(job)
    }
}

impl Cx<'_> {
    pub(super) fn enqueue(&mut self, id: UnitId, offer: &Offer) -> Option<()> {
        let job = Job {
            kind: offer.kind,
            id: offer.id,
            level: offer.level,
            hero: offer.hero(),
            payer: self.world.units.get(id)?.owner,
            price: offer.price,
            time: offer.time.max(Time(1)),
            countdown: None,
        };
        self.world.economy.queues.entry(id).or_default().jobs.push_back(job);
        self.pay(job.payer, job.price);
        self.fire_unit(id, UnitEvent::Ordered(offer.order));
        self.start_job(id)
    }

    /// Starts the first job, unless that has been done or it lacks food.
    fn start_job(&mut self, id: UnitId) -> Option<()> {
        let job = *self.world.job_in_hand(id).filter(|job| job.countdown.is_none())?;
        if !self.world.has_food_for(job.payer, job.price.food) {
            self.world.look_at_queue(id, self.world.now + FOOD_CHECK_PERIOD);
            return None;
        }
        self.world.time_job(id, job.time)?;
        if job.kind == OfferKind::Upgrade {
            self.world.set_flags(id, UnitFlags::UPGRADING, true);
            self.world.clear_orders(id);
            self.report_pending();
        }
        self.adjust_player_state(job.payer, PlayerState::FoodUsed, job.price.food);
        self.announce_job(id, job, WorkStage::Started, None);
        Some(())
    }

    /// The events of a revival are the hero's.
    pub(super) fn announce_job(&mut self, id: UnitId, job: Job, stage: WorkStage, made: Option<UnitId>) {
        self.fire_unit(job.hero.unwrap_or(id), UnitEvent::Work { stage, kind: job.kind, id: job.id, made });
    }

    fn release_food(&mut self, job: Job) {
        if job.countdown.is_some() {
            self.adjust_player_state(job.payer, PlayerState::FoodUsed, job.price.food.saturating_neg());
        }
    }

    pub(crate) fn advance_production(&mut self, id: UnitId) {
        let countdown = self.world.job_in_hand(id).and_then(|job| job.countdown);
        if countdown.is_some_and(|countdown| countdown.deadline() <= self.world.now)
            && let Some(job) = self.world.take_job(id, 0)
        {
            self.release_food(job);
            self.deliver_product(id, job);
        }
        self.start_job(id);
    }

    fn refund_job(&mut self, job: Job) {
        let constants = &self.world.rules.constants;
        let share = match job.kind {
            OfferKind::Research => constants.research_refund,
            OfferKind::Upgrade => constants.upgrade_refund,
            OfferKind::Revive => constants.revival_refund,
            _ => constants.training_refund,
        };
        self.release_food(job);
        self.refund(job.payer, job.price, share);
    }

    /// False if the queue has no such entry.
    pub(crate) fn cancel_production(&mut self, id: UnitId, entry: usize) -> bool {
        let Some(job) = self.world.take_job(id, entry) else { return false };
        self.refund_job(job);
        self.announce_job(id, job, WorkStage::Cancelled, None);
        self.start_job(id);
        true
    }

    pub(crate) fn cancel_last_production(&mut self, id: UnitId) {
        self.cancel_production(id, self.world.jobs_at(id).count().saturating_sub(1));
    }

    /// For a building that is lost to its owner. An upgrade is lost with it, and the rest is refunded.
    pub(crate) fn abandon_production(&mut self, id: UnitId) {
        let jobs: Vec<_> = std::iter::from_fn(|| self.world.take_job(id, 0)).collect();
        for job in jobs {
            if job.kind == OfferKind::Upgrade { self.release_food(job) } else { self.refund_job(job) }
        }
    }

    /// For a hero that a script has revived, removed or given away.
    pub(crate) fn cancel_revival_of(&mut self, hero: UnitId) {
        let queued = self.world.economy.queues.iter().find_map(|(&altar, production)| {
            Some((altar, production.jobs.iter().position(|job| job.hero == Some(hero))?))
        });
        if let Some((altar, entry)) = queued
            && let Some(job) = self.world.take_job(altar, entry)
        {
            self.refund_job(job);
            self.start_job(altar);
        }
    }
}
