//! Beasts that appear before their summoner, and wards that are planted on a spot.

use crate::abilities::prelude::*;

/// Bounds the work of one cast.
const MOST_SUMMONS: f32 = 100.0;

pub(super) fn call_up(cx: &mut Cx, cast: Cast, spot: Point, count: f32, buff: Rawcode) -> Vec<UnitId> {
    let row = cx.world.row(cast);
    let one = |_| cx.summon(cast, row.summoned()?, spot, Time::from_seconds(row.duration), buff);
    (0..count.min(MOST_SUMMONS) as u32).filter_map(one).collect()
}

pub(crate) struct Beasts {
    order: u32,
    count: Number,
    buff: &'static [u8; 4],
    /// Whether a new cast does away with those of the last.
    replaces: bool,
}

impl Beasts {
    pub const WOLVES: Self = Self { count: Number('B'), replaces: true, ..Self::new(852126, b"BOsf") };
    pub const HEADHUNTERS: Self = Self { count: Number('B'), ..Self::new(852573, b"BIsh") };

    pub const PHOENIX: Self = Self { replaces: true, ..Self::new(852489, b"Bphx") };

    pub const fn new(order: u32, buff: &'static [u8; 4]) -> Self {
        Self { order, count: Number('A'), buff, replaces: false }
    }
}

impl Behaviour for Beasts {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(self.order, Aim::Nothing)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let (row, Some(caster)) = (cx.world.row(cast), cx.world.units.get(cast.caster)) else { return };
        let (spot, id) = (caster.position() + Point::polar(caster.facing, row.area), row.buff(0, self.buff));
        for earlier in cx.world.minions_of(cast) {
            // Removed, since a phoenix that died would leave an egg.
            cx.remove_unit(earlier);
        }
        for beast in call_up(cx, cast, spot, row.number(self.count), id).into_iter().filter(|_| self.replaces)
        {
            cx.bind_minion(cast, beast, id);
        }
    }
}

const SERPENTS: Number = Number('A');
const ARMING_TIME: Number = Number('A');
const TRIGGER_RADIUS: Number = Number('B');
const BLAST_RADIUS: Number = Number('C');
const STUN_TIME: Number = Number('D');

/// How often a trap feels for enemies.
const WATCH: Time = Time::from_millis(250);

#[derive(PartialEq, Eq)]
pub(super) enum Ward {
    Serpent,
    Sentry,
    Healing,
    Stasis,
}

impl Ward {
    fn order_and_buff(&self) -> (u32, &'static [u8; 4]) {
        match self {
            Self::Serpent => (852504, b"BOwd"),
            Self::Sentry => (852105, b"Beye"),
            Self::Healing => (852109, b"Bhwd"),
            Self::Stasis => (852114, b"Bsta"),
        }
    }

    /// The cast's target is the ward.
    fn hide(&self, cx: &mut Cx, cast: Cast) {
        let (id, bonus) = (cx.world.row(cast).buff(0, self.order_and_buff().1), States::INVISIBLE.into());
        if let Some(ward) = cast.target_unit() {
            cx.add_buff(ward, Buff { id, source: cast, nature: Nature::empty(), bonus, until: Time::NEVER });
        }
    }
}

impl Behaviour for Ward {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(self.order_and_buff().0, Aim::Point)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let (row, Some(spot)) = (cx.world.row(cast), cx.world.spot_of(cast)) else { return };
        let count = if *self == Self::Serpent { row.number(SERPENTS) } else { 1.0 };
        for ward in call_up(cx, cast, spot, count, row.buff(0, self.order_and_buff().1)) {
            match self {
                Self::Sentry => self.hide(cx, cast.on(ward)),
                Self::Stasis => cx.start_rhythm(cast.on(ward)),
                Self::Serpent | Self::Healing => {}
            }
        }
    }

    /// The watch of a stasis trap.
    fn recur(&self, cx: &mut Cx, cast: Cast, beat: u32) -> Option<Time> {
        let row = cx.world.row(cast);
        let spot = cx.world.unit_aimed_at(cast).filter(|trap| trap.is_alive())?.position();
        match beat {
            0 => return Some(row.seconds(ARMING_TIME)),
            1 => self.hide(cx, cast),
            _ => {}
        }
        let near = cx.world.foes_within(cast, spot, row.number(TRIGGER_RADIUS));
        if !near.into_iter().any(|id| cx.world.enemy_of(cast.on(id)).is_some()) {
            return Some(WATCH);
        }
        for victim in cx.world.foes_within(cast, spot, row.number(BLAST_RADIUS)) {
            let is_hero =
                cx.world.units.get(victim).is_some_and(|it| it.hero.is_some() || it.has(States::RESISTANT));
            let until = cx.world.now
                + if is_hero { Time::from_seconds(row.hero_duration) } else { row.seconds(STUN_TIME) };
            let (id, bonus) = (row.buff(0, b"Bsta"), States::STUNNED.into());
            cx.add_buff(victim, Buff { id, source: cast, nature: Nature::BAD, bonus, until });
        }
        cx.kill(cast.target_unit()?, None);
        None
    }
}
