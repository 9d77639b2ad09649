//! Storm, Earth and Fire: the caster gives way to several units, and lives on only if one of them does.
//! What has begun is finished, even if the ability is made unavailable.

use std::f32::consts::TAU;

use crate::abilities::prelude::*;

const ELEMENTS: Ids = Ids('A');

const REVEAL: Time = Time::from_millis(3000);
/// How often the elements are counted.
const WATCH: Time = Time::from_millis(100);

pub(crate) struct StormEarthAndFire;

impl Behaviour for StormEarthAndFire {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852586, Aim::Nothing)
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        Refusal::Unavailable.unless(!world.row(cast).ids(ELEMENTS).is_empty())
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let Some(caster) = cx.world.units.get(cast.caster).filter(|unit| unit.is_alive()) else { return };
        let (row, centre, facing) = (cx.world.row(cast), caster.position(), caster.facing);
        let span = Some(row.duration_on(caster)).filter(|&span| span > Time::ZERO);
        cx.world.reveal(cast, centre, cx.world.sight_radius(caster), REVEAL);
        cx.world.deselect_everywhere(cast.caster);
        cx.vanish(cast.caster);
        // They outlive the spell a little, so that its end finds them.
        let (kinds, life) =
            (row.ids(ELEMENTS), span.map_or(Time::ZERO, |span| span + Time::STEP + Time::STEP));
        let summon = |(place, &kind): (usize, &Rawcode)| {
            let spot = centre + Point::polar(facing + TAU * place as f32 / kinds.len() as f32, row.area);
            cx.summon(cast, kind, spot, life, row.buff(0, b"BNef"))
        };
        let elements = kinds.iter().enumerate().filter_map(summon).collect();
        let until = span.map_or(Time::NEVER, |span| cx.world.now() + span);
        cx.world.later(Time::ZERO, Elements { caster: cast.caster, elements, heir_at: centre, until });
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Elements {
    caster: UnitId,
    elements: Vec<UnitId>,
    /// Where the last-listed of the living elements was seen.
    heir_at: Point,
    until: Time,
}

impl Effect for Elements {
    fn resume(mut self, cx: &mut Cx) -> Option<(Time, Self)> {
        // An absent caster cannot finish its backswing.
        if cx.world.units.get(self.caster).is_some_and(|caster| caster.casting().is_some()) {
            cx.world.interrupt(self.caster);
        }
        let world = &*cx.world;
        self.elements.retain(|&id| world.units.get(id).is_some_and(|unit| unit.is_alive()));
        let heir = self.elements.last().and_then(|&id| world.units.get(id));
        self.heir_at = heir.map_or(self.heir_at, |heir| heir.position());
        if heir.is_some() && world.now() < self.until {
            return Some((WATCH.min(self.until - world.now()), self));
        }
        self.elements.iter().for_each(|&id| cx.remove_unit(id));
        cx.reappear(self.caster, self.heir_at);
        if self.elements.is_empty() {
            cx.kill(self.caster, None);
        }
        None
    }
}
