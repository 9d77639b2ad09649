//! Spells that fall on an area in waves: Cluster Rockets, Healing Spray, Monsoon, Volcano and Stampede.

use crate::abilities::prelude::*;

const AMOUNT: Number = Number('A');
const INTERVAL: Number = Number('B');
// Column C only says how many missiles are drawn.
const MOST_PER_WAVE: Number = Number('D');
const BUILDING_FACTOR: Number = Number('E');

fn capped(row: &Row, subjects: usize) -> f32 {
    let share = Some(row.number(MOST_PER_WAVE) / subjects as f32).filter(|&share| share > 0.0);
    row.number(AMOUNT).min(share.unwrap_or(f32::INFINITY))
}

fn batter(
    cx: &mut Cx,
    cast: Cast,
    victim: UnitId,
    amount: f32,
    building_factor: f32,
    damage_type: DamageType,
) {
    let factor = if cx.world.is_building(victim) { building_factor } else { 1.0 };
    cx.smite(cast, victim, amount * factor, damage_type);
}

/// A stun of no length would last for ever.
fn daze(cx: &mut Cx, cast: Cast, buff: &[u8; 4]) {
    let row = cx.world.row(cast);
    let is_open =
        |unit: &crate::Unit| !unit.is(crate::UnitFlags::STRUCTURE) && row.duration_on(unit) > Time::ZERO;
    if cx.world.unit_aimed_at(cast).is_some_and(is_open) {
        cx.stun(cast, row.buff(0, buff));
    }
}

pub(super) struct ClusterRockets;

impl ClusterRockets {
    const SPAN: Number = Number('F');
}

impl Behaviour for ClusterRockets {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852652, Aim::Point)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        cx.world.launch(cast);
    }

    fn arrive(&self, cx: &mut Cx, cast: Cast) {
        cx.start_rhythm(cast);
    }

    fn recur(&self, cx: &mut Cx, cast: Cast, beat: u32) -> Option<Time> {
        let (row, centre) = (cx.world.row(cast), cx.world.spot_of(cast)?);
        let interval = row.seconds(INTERVAL).max(Time::STEP);
        cx.world.record_blast(cast, centre, row.area);
        let victims = cx.world.subjects_within(cast, centre, row.area);
        let amount = capped(&row, victims.len());
        for victim in victims {
            if beat == 0 {
                daze(cx, cast.on(victim), b"BNcs");
            }
            batter(cx, cast, victim, amount, row.number_or(BUILDING_FACTOR, 1.0), DamageType::FORCE);
        }
        ((beat as f32 + 2.0) * interval.seconds() <= row.number(Self::SPAN)).then_some(interval)
    }
}

pub(super) struct HealingSpray;

impl HealingSpray {
    const WAVES: Number = Number('F');
}

impl Behaviour for HealingSpray {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852664, Aim::Point)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn channel(&self, cx: &mut Cx, cast: Cast, beat: u32) -> Channel {
        let (row, Some(centre)) = (cx.world.row(cast), cx.world.spot_of(cast)) else { return Channel::Over };
        if beat >= row.number(Self::WAVES) as u32 {
            return Channel::Over;
        }
        cx.world.record_blast(cast, centre, row.area);
        let patients = cx.world.subjects_within(cast, centre, row.area);
        let amount = capped(&row, patients.len());
        for patient in patients {
            let factor =
                if cx.world.is_building(patient) { row.number_or(BUILDING_FACTOR, 1.0) } else { 1.0 };
            cx.mend(patient, amount * factor);
        }
        Channel::Again(row.seconds(INTERVAL))
    }
}

pub(super) struct Monsoon;

impl Monsoon {
    const BUILDING_FACTOR: Number = Number('C');
}

impl Behaviour for Monsoon {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852591, Aim::Point)
    }

    fn channel(&self, cx: &mut Cx, cast: Cast, beat: u32) -> Channel {
        let (row, Some(centre)) = (cx.world.row(cast), cx.world.spot_of(cast)) else { return Channel::Over };
        let interval = row.seconds(INTERVAL).max(Time::STEP);
        if beat as f32 * interval.seconds() >= row.duration {
            return Channel::Over;
        }
        cx.world.record_blast(cast, centre, row.area);
        for victim in cx.world.subjects_within(cast, centre, row.area) {
            batter(
                cx,
                cast,
                victim,
                row.number(AMOUNT),
                row.number_or(Self::BUILDING_FACTOR, 1.0),
                DamageType::LIGHTNING,
            );
        }
        Channel::Again(interval)
    }
}

pub(super) struct Volcano;

impl Volcano {
    const WAVES: Number = Number('B');
    const INTERVAL: Number = Number('C');
    const BUILDING_FACTOR: Number = Number('D');
    const DAMAGE: Number = Number('E');
    const OUTER_FACTOR: Number = Number('F');
}

impl Behaviour for Volcano {
    /// No mountain rises, and column A's rings of rocks are taken as one even fall.
    fn is_complete(&self) -> bool {
        false
    }

    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852669, Aim::Point)
    }

    fn channel(&self, cx: &mut Cx, cast: Cast, beat: u32) -> Channel {
        let (row, Some(centre)) = (cx.world.row(cast), cx.world.spot_of(cast)) else { return Channel::Over };
        if beat >= row.number(Self::WAVES) as u32 {
            return Channel::Over;
        }
        cx.world.record_blast(cast, centre, row.area);
        for victim in cx.world.subjects_within(cast, centre, row.area) {
            let is_outer = cx.world.distance_to(victim, centre) > row.area / 2.0;
            let amount =
                row.number(Self::DAMAGE) * if is_outer { row.number(Self::OUTER_FACTOR) } else { 1.0 };
            daze(cx, cast.on(victim), b"BNvc");
            batter(cx, cast, victim, amount, row.number_or(Self::BUILDING_FACTOR, 1.0), DamageType::FIRE);
        }
        Channel::Again(row.seconds(Self::INTERVAL))
    }
}

pub(super) struct Stampede;

impl Stampede {
    const BEASTS_PER_SECOND: Number = Number('A');
    const BEAST_RADIUS: Number = Number('B');
    const DAMAGE: Number = Number('C');
    const BLAST_RADIUS: Number = Number('D');

    /// Where a beast bursts that runs down a random lane of the area, in the direction of the cast.
    fn collision(world: &mut World, cast: Cast) -> Option<Point> {
        let (row, centre) = (world.row(cast), world.units.get(cast.caster)?.position());
        let direction = Point::polar(centre.angle_to(world.spot_of(cast)?), 1.0);
        let lane = (world.random.fraction() - 0.5) * row.area;
        let in_lane = world.foes_within(cast, centre, row.area).into_iter().filter_map(|id| {
            let unit = world.units.get(id)?;
            let (offset, reach) =
                (unit.position() - centre, row.number(Self::BEAST_RADIUS) + unit.stats.collision);
            ((direction.cross(offset) - lane).abs() <= reach)
                .then(|| (direction.dot(offset), unit.position()))
        });
        in_lane.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, spot)| spot)
    }
}

impl Behaviour for Stampede {
    /// A beast takes no time to run, and column E is not read.
    fn is_complete(&self) -> bool {
        false
    }

    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852593, Aim::Point)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn channel(&self, cx: &mut Cx, cast: Cast, beat: u32) -> Channel {
        let row = cx.world.row(cast);
        let interval =
            Time::from_seconds(1.0 / row.number(Self::BEASTS_PER_SECOND).max(0.01)).max(Time::STEP);
        if beat as f32 * interval.seconds() >= row.duration {
            return Channel::Over;
        }
        if let Some(spot) = Self::collision(cx.world, cast) {
            cx.world.record_blast(cast, spot, row.number(Self::BLAST_RADIUS));
            for victim in cx.world.foes_within(cast, spot, row.number(Self::BLAST_RADIUS)) {
                cx.smite(cast, victim, row.number(Self::DAMAGE), DamageType::UNIVERSAL);
            }
        }
        Channel::Again(interval)
    }
}
