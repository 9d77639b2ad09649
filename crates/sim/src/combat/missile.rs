//! A weapon's blow on its way to the target.

use muster_rules::{Delivery, MoveType, Weapon};
use serde::{Deserialize, Serialize};

use crate::{CELL, Cast, Cx, Damage, DamageType, PlayerId, Point, Target, Time, Unit, UnitId, Widget, World};

/// How far a target may be from where an unguided missile lands, and still be hit.
const UNGUIDED_TOLERANCE: f32 = 2.0 * CELL;
/// Bounds a chain whose data asks for more.
const MOST_BOUNCES: usize = 64;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Missile {
    pub position: Point,
    /// Where it will land, as far as is known.
    pub aim: Point,
    pub owner: PlayerId,
    pub launched_from: Point,
    pub launched_at: Time,
    pub weapon: Weapon,
    pub damage: Damage,
    /// None for a shot at the ground, or one that misses.
    pub target: Option<Widget>,
    /// Whom it has bounced off.
    struck: Vec<UnitId>,
    /// An ability that takes effect where the blow does.
    rider: Option<Cast>,
    /// The attacker's abilities that want to hear of the hit.
    reactors: Vec<Cast>,
}

impl World {
    pub fn missiles(&self) -> &[Missile] {
        &self.missiles
    }

    fn shoots_uphill(&self, shooter: &Unit, target: Widget) -> bool {
        let is_grounded = |unit: &Unit| unit.stats.move_type != MoveType::Fly;
        let level = |unit: &Unit| self.cliff_level(unit.position);
        let victim = target.unit().and_then(|id| self.units.get(id));
        victim.is_some_and(|victim| {
            is_grounded(shooter) && is_grounded(victim) && level(victim) > level(shooter)
        })
    }

    /// The nearest enemy that a bouncing missile has not hit yet.
    fn next_bounce(&self, missile: &Missile) -> Option<UnitId> {
        let (weapon, enemies) = (&missile.weapon, self.players[missile.owner].enemies());
        self.unit_index
            .living_unordered(missile.aim, weapon.splash_radii[0], enemies)
            .filter(|near| !missile.struck.contains(&near.id))
            .filter(|near| {
                self.admits(
                    weapon.splash_targets,
                    missile.damage.source,
                    missile.owner,
                    Widget::Unit(near.id),
                )
            })
            .map(|near| (missile.aim.distance(near.position), near.id))
            .min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)))
            .map(|(_, id)| id)
    }
}

impl Cx<'_> {
    /// The moment of a swing at which the blow lands or the missile leaves.
    pub(crate) fn strike(&mut self, id: UnitId, weapon: usize, target: Target) {
        let world = &mut *self.world;
        if let Target::Widget(Widget::Unit(victim)) = target {
            world.reveal_attacker(id, victim);
        }
        let Some(unit) = world.units.get(id) else { return };
        let weapon = unit.stats.weapons[weapon];
        let (aim, target) = match target {
            Target::Widget(widget) => (world.outline(widget).map(|outline| outline.centre), Some(widget)),
            Target::Point(point) => (Some(point), None),
            Target::None => return,
        };
        let Some(aim) = aim else { return };
        let is_artillery = matches!(weapon.delivery, Delivery::Artillery | Delivery::ArtilleryLine);
        let may_miss = weapon.delivery != Delivery::Melee && !is_artillery;
        let uphill = may_miss && target.is_some_and(|target| world.shoots_uphill(unit, target));
        let rider = target.and_then(|target| world.attack_rider(id, target));
        let (bonus, handicap) = (
            world.attribute_damage(unit) + world.bonus_damage(unit, weapon.damage),
            world.players[unit.owner].damage_handicap * unit.illusion.map_or(1.0, |it| it.damage_dealt),
        );
        let misses = uphill && world.random.chance(world.rules.constants.uphill_miss_chance);
        let damage = Damage {
            source: id,
            amount: (world.random.roll(weapon.damage) as f32 + bonus).max(0.0) * handicap,
            attack_type: weapon.attack_type,
            damage_type: DamageType::NORMAL,
            weapon_type: 0,
            is_attack: true,
        };
        let mut missile = Missile {
            position: unit.position,
            aim,
            owner: unit.owner,
            launched_from: unit.position,
            launched_at: world.now,
            weapon: Weapon { homing: weapon.homing && !is_artillery, ..weapon },
            damage,
            target: target.filter(|_| !misses),
            struck: Vec::new(),
            rider,
            reactors: Vec::new(),
        };
        if let Some(target) = target {
            let mut swing =
                super::Swing { damage, is_melee: weapon.delivery == Delivery::Melee, never_misses: false };
            missile.reactors = world.empower(target, &mut swing);
            missile.damage = swing.damage;
            let is_sure = swing.never_misses || is_artillery;
            missile.target = Some(target).filter(|_| is_sure || !misses && !world.goes_wide(id, target));
        }
        if let Some(cast) = rider
            && let Some(behaviour) = world.behaviour(cast.ability)
        {
            behaviour.modify_attack(&world.row(cast), &mut missile.damage);
            self.pay_for(cast);
        }
        // Only now, since a buff that hides the attacker may add to the blow.
        self.break_stealth(id);
        if matches!(weapon.delivery, Delivery::Melee | Delivery::Instant) || weapon.missile_speed <= 0.0 {
            self.land(missile);
        } else {
            self.world.missiles.push(missile);
        }
    }

    pub(crate) fn advance_missiles(&mut self) {
        let mut missiles = std::mem::take(&mut self.world.missiles);
        let mut landed = Vec::new();
        landed.extend(missiles.extract_if(.., |missile| {
            if missile.weapon.homing
                && let Some(outline) = missile.target.and_then(|target| self.world.outline(target))
            {
                missile.aim = outline.centre;
            }
            missile.position =
                missile.position.towards(missile.aim, missile.weapon.missile_speed * Time::STEP.seconds());
            missile.position == missile.aim || !missile.position.x.is_finite()
        }));
        self.world.missiles = missiles;
        landed.into_iter().for_each(|missile| self.land(missile));
    }

    fn land(&mut self, mut missile: Missile) {
        let (world, weapon) = (&*self.world, missile.weapon);
        // A target that has hidden or become invulnerable meanwhile is safe.
        missile.target = missile.target.filter(|&target| {
            world.admits(weapon.targets, missile.damage.source, missile.owner, target)
                && world
                    .outline(target)
                    .is_some_and(|outline| outline.distance(missile.aim) <= UNGUIDED_TOLERANCE)
        });
        if let Some(target) = missile.target {
            if let Some(cast) = missile.rider.take()
                && let Some(behaviour) = self.world.behaviour(cast.ability)
            {
                behaviour.arrive(self, cast);
            }
            self.land_blow(target, missile.damage, std::mem::take(&mut missile.reactors));
        }
        self.report_landing(missile.damage.source, missile.aim);
        match weapon.delivery {
            Delivery::Melee | Delivery::Instant | Delivery::Missile => {}
            Delivery::Splash | Delivery::Artillery => self.splash(&missile),
            Delivery::Line => self.spill(&missile),
            Delivery::ArtilleryLine => {
                self.splash(&missile);
                self.spill(&missile);
            }
            Delivery::Bounce => self.bounce(missile),
        }
    }

    fn bounce(&mut self, mut missile: Missile) {
        let Some(struck) = missile.target.and_then(Widget::unit) else { return };
        missile.struck.push(struck);
        if missile.struck.len() < (missile.weapon.max_targets.max(0) as usize).min(MOST_BOUNCES)
            && let Some(next) = self.world.next_bounce(&missile)
        {
            missile.target = Some(Widget::Unit(next));
            missile.damage = missile.damage.scaled(1.0 - missile.weapon.damage_loss);
            missile.weapon.homing = true;
            missile.weapon.missile_speed =
                if missile.weapon.missile_speed > 0.0 { missile.weapon.missile_speed } else { f32::MAX };
            self.world.missiles.push(missile);
        }
    }
}
