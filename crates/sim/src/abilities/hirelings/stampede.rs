//! Stampede: beasts run past the caster in random lanes, and each bursts on the first enemy in its way.

use crate::abilities::prelude::*;

const BEASTS_PER_SECOND: Number = Number('A');
const BEAST_RADIUS: Number = Number('B');
const DAMAGE: Number = Number('C');
const BLAST_RADIUS: Number = Number('D');
const BLAST_DELAY: Number = Number('E');

const STRIDE: Time = Time::from_millis(50);
/// No map is wider.
const LONGEST_RUN: f32 = 65536.0;

pub(super) struct Stampede;

impl Behaviour for Stampede {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852593, Aim::Point)
    }

    fn is_magic(&self) -> bool {
        false
    }

    /// The herd is as wide as the row's area, and runs from half of that behind the caster to all of it ahead.
    fn channel(&self, cx: &mut Cx, cast: Cast, beat: u32) -> Channel {
        let row = cx.world.row(cast);
        let interval = Time::from_seconds(1.0 / row.number(BEASTS_PER_SECOND).max(0.01)).max(Time::STEP);
        let caster = cx
            .world
            .spot_of(cast.at(Target::None))
            .filter(|_| beat as f32 * interval.seconds() < row.duration);
        let Some((centre, aim)) = caster.zip(cx.world.spot_of(cast)) else { return Channel::Over };
        let (heading, width) = (centre.angle_to(aim), row.area.min(LONGEST_RUN));
        let lane =
            Point::polar(heading + std::f32::consts::FRAC_PI_2, (cx.world.random.fraction() - 0.5) * width);
        let along = |distance| centre + lane + Point::polar(heading, distance);
        cx.start(Beast { cast, position: along(-width / 2.0), goal: along(width) });
        Channel::Again(interval)
    }

    /// A beast bursts at the cast's point.
    fn arrive(&self, cx: &mut Cx, cast: Cast) {
        let (row, Some(spot)) = (cx.world.row(cast), cx.world.spot_of(cast)) else { return };
        cx.world.record_blast(cast, spot, row.number(BLAST_RADIUS));
        for victim in cx.world.foes_within(cast, spot, row.number(BLAST_RADIUS)) {
            cx.smite(cast, victim, row.number(DAMAGE), DamageType::UNIVERSAL);
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Beast {
    cast: Cast,
    position: Point,
    goal: Point,
}

impl Beast {
    /// Where the first enemy stands that it would touch on the way to `to`.
    fn obstacle(&self, world: &World, to: Point) -> Option<Point> {
        let (from, radius) = (self.position, world.row(self.cast).number(BEAST_RADIUS));
        let (length, direction) = (from.distance(to), Point::polar(from.angle_to(to), 1.0));
        let near = world.foes_within(self.cast, from + direction * (length / 2.0), length / 2.0 + radius);
        let touched = near.into_iter().filter_map(|id| {
            let spot = world.enemy_of(self.cast.on(id))?.position();
            let along = direction.dot(spot - from);
            (world.distance_to(id, from + direction * along.max(0.0).min(length)) <= radius)
                .then_some((along, spot))
        });
        touched.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, spot)| spot)
    }
}

impl Effect for Beast {
    fn visual(&self, _: &World) -> Option<Visual> {
        Some(Visual::Missile { cast: self.cast, position: self.position })
    }

    fn resume(self, cx: &mut Cx) -> Option<(Time, Self)> {
        let row = cx.world.row(self.cast);
        let stride = row.kind().missile_speed * STRIDE.seconds();
        let position = if stride >= 1.0 { self.position.towards(self.goal, stride) } else { self.goal };
        if let Some(spot) = self.obstacle(cx.world, position) {
            cx.world.later(row.seconds(BLAST_DELAY), Delayed(self.cast.at(Target::Point(spot))));
            return None;
        }
        (position != self.goal && position.x.is_finite()).then_some((STRIDE, Self { position, ..self }))
    }
}
