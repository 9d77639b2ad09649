//! Sounds, notices and alerts: how the player hears of what happens.

use glam::Vec3;
use muster_game::{Game, internal};
use muster_render::View;
use muster_rules::Delivery;
use muster_sim::{
    Happening, OfferKind, PlayerId, Point, SpellStage, Target, Unit, UnitEvent, UnitFlags, UnitId, Widget,
    WorkStage, World,
};
use muster_sound::Cue;

const SECONDS_BETWEEN_ALARMS: f64 = 20.0;
/// Bounds what a game that runs without frames piles up.
const MOST_CUES: usize = 64;

#[derive(Default)]
pub struct Feedback {
    pub cues: Vec<(Cue, Option<Point>)>,
    /// Each with the real time at which it came.
    pub notice: Option<(String, f64)>,
    pub alert: Option<(Point, f64)>,
    /// The last order's target, and whether it was an attack.
    pub order: Option<(Target, bool, f64)>,
    pub faults_told: usize,
    pub alarmed_at: Option<f64>,
}

impl Feedback {
    pub fn cue(&mut self, cue: Cue) {
        self.cues.push((cue, None));
    }

    pub fn witness(&mut self, game: &Game, view: &View, happenings: &[Happening], now: f64) {
        let (world, player) = (internal::world(game), internal::scripts(game).local_player);
        for happening in happenings {
            if let Some((cue, at)) = noise(world, player, happening) {
                self.cues.push((cue, Some(at)));
            }
            self.report(game, view, happening, now);
        }
        self.cues.truncate(MOST_CUES);
    }

    fn report(&mut self, game: &Game, view: &View, happening: &Happening, now: f64) -> Option<()> {
        let (world, scripts) = (internal::world(game), internal::scripts(game));
        let player = scripts.local_player;
        let is_muted =
            |id| scripts.presentation.looks.get(&Widget::Unit(id)).is_some_and(|look| look.ignores_alarms);
        let own = |id| world.units.get(id).filter(|unit| unit.owner() == player);
        let name = |id| world.rules.object_name(id).unwrap_or("It");
        let (unit, text, cue) = match *happening {
            Happening::Hurt { unit: id, by, .. } => {
                let (unit, attacker) = (own(id)?, world.units.get(by)?);
                let at = Vec3::new(unit.position().x, unit.position().y, view.target.z);
                let is_news = self.alarmed_at.is_none_or(|at| now - at > SECONDS_BETWEEN_ALARMS);
                (is_news
                    && !is_muted(id)
                    && !view.sees(at, 0.0)
                    && world.players.is_enemy(player, attacker.owner()))
                .then_some(())?;
                self.alarmed_at = Some(now);
                let what = if unit.is(UnitFlags::STRUCTURE) { "Your base is" } else { "Your forces are" };
                (unit, format!("{what} under attack. Space shows where."), Cue::Alarm)
            }
            Happening::Unit(id, UnitEvent::ConstructionFinished) => {
                (own(id)?, format!("{} is built.", name(own(id)?.kind())), Cue::Built)
            }
            Happening::Unit(id, UnitEvent::Work { stage: WorkStage::Finished, kind, id: made, .. })
                if kind != OfferKind::Train =>
            {
                (own(id)?, format!("{} is ready.", name(made)), Cue::Built)
            }
            Happening::Unit(id, UnitEvent::Died { .. }) => {
                let hero = own(id).filter(|unit| unit.hero().is_some() && !unit.is_illusion())?;
                (hero, format!("Your {} has fallen.", name(hero.kind())), Cue::Alarm)
            }
            _ => return None,
        };
        (self.notice, self.alert) = (Some((text, now)), Some((unit.position(), now)));
        self.cue(cue);
        Some(())
    }
}

fn fights_hand_to_hand(unit: &Unit) -> bool {
    unit.stats()
        .weapons
        .iter()
        .find(|weapon| weapon.enabled)
        .is_some_and(|weapon| weapon.delivery == Delivery::Melee)
}

fn noise(world: &World, player: PlayerId, happening: &Happening) -> Option<(Cue, Point)> {
    let seen = |id: UnitId| world.units.get(id).filter(|_| world.can_see(player, id));
    let (id, cue) = match *happening {
        Happening::Blast { centre, .. } => {
            return (world.fog_at(player, centre) == muster_sim::FogState::Visible)
                .then_some((Cue::Blast, centre));
        }
        Happening::Swing { unit, .. } => {
            (unit, (!fights_hand_to_hand(seen(unit)?)).then_some(Cue::MissileLaunch)?)
        }
        Happening::Hurt { unit, by, is_attack: true } => (
            unit,
            if world.units.get(by).is_some_and(fights_hand_to_hand) {
                Cue::MeleeHit
            } else {
                Cue::MissileHit
            },
        ),
        Happening::Unit(id, UnitEvent::Spell(SpellStage::Effect, _)) => {
            (id, if world.work_of(seen(id)?).is_some() { Cue::Hammer } else { Cue::Spell })
        }
        Happening::Unit(id, UnitEvent::Died { .. }) => {
            let unit = seen(id).filter(|unit| !unit.is(UnitFlags::LOCUST))?;
            (id, if unit.is(UnitFlags::STRUCTURE) { Cue::Collapse } else { Cue::Death })
        }
        Happening::Unit(id, UnitEvent::ConstructionStarted) => (id, Cue::Hammer),
        Happening::Unit(id, UnitEvent::LevelGained) => (id, Cue::LevelUp),
        Happening::Unit(
            id,
            UnitEvent::SoldItem { .. } | UnitEvent::SoldUnit { .. } | UnitEvent::PawnedItem { .. },
        ) => (id, Cue::Coins),
        _ => return None,
    };
    Some((cue, seen(id)?.position()))
}
