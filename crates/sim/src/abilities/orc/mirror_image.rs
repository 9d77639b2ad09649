//! Mirror Image: the caster vanishes, and comes back among illusions of itself. What has begun is finished,
//! even if the ability is made unavailable.

use std::f32::consts::TAU;

use crate::Illusion;
use crate::abilities::prelude::*;

const IMAGES: Number = Number('A');
const DAMAGE_DEALT: Number = Number('B');
const DAMAGE_TAKEN: Number = Number('C');
const DELAY: Number = Number('D');

const MOST_IMAGES: i32 = 9;

pub(crate) struct MirrorImage;

impl Behaviour for MirrorImage {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852123, Aim::Nothing)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        for earlier in cx.world.illusions_from(cast) {
            cx.kill(earlier, None);
        }
        let (row, Some(centre)) = (cx.world.row(cast), cx.world.spot_of(cast)) else { return };
        cx.world.reveal(cast, centre, row.area, row.seconds(DELAY));
        cx.world.later(row.seconds(DELAY), Mirroring(cast));
        cx.vanish(cast.caster);
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Mirroring(Cast);

impl Effect for Mirroring {
    fn resume(self, cx: &mut Cx) -> Option<(Time, Self)> {
        let Self(cast) = self;
        let (row, caster) = (cx.world.row(cast), cx.world.units.get(cast.caster)?);
        let (centre, facing) = (caster.position(), caster.facing);
        let life = (row.duration_on(caster), row.buff(0, b"BOmi"));
        let images = (row.number(IMAGES) as i32).clamp(0, MOST_IMAGES);
        let corner =
            |n: i32| centre + Point::polar(facing + TAU * (n as f32 + 0.5) / (images + 1) as f32, row.range);
        let illusion = Illusion {
            source: cast,
            damage_dealt: row.number(DAMAGE_DEALT),
            damage_taken: row.number_or(DAMAGE_TAKEN, 1.0),
        };
        let real = cx.world.random.between(0, images);
        cx.reappear(cast.caster, corner(real));
        for place in (0..=images).filter(|&place| place != real) {
            cx.create_illusion(cast.caster, illusion, corner(place), life);
        }
        None
    }
}
