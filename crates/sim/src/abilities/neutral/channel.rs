//! Channel: a spell with no effect of its own, on which maps build theirs. Its data picks its order and aim.

use crate::OrderId;
use crate::abilities::prelude::*;

const FOLLOW_THROUGH: Number = Number('A');
const OPTIONS: Number = Number('C');
const HOLDS_CASTER: Number = Number('E');
/// These are read from level 1, as positions among the data columns.
const AIM_COLUMN: usize = 1;
const OPTIONS_COLUMN: usize = 2;
const ORDER_COLUMN: usize = 5;

const OWN_ORDER: OrderId = OrderId(852600);
/// Bits of the options.
const VISIBLE: i32 = 1;
const PHYSICAL: i32 = 1 << 2;
const UNIVERSAL: i32 = 1 << 3;

pub(crate) struct ChannelSpell;

fn at_first_level(kind: &AbilityType, column: usize) -> i32 {
    kind.level(1).data[column].number().unwrap_or(0.0) as i32
}

impl Behaviour for ChannelSpell {
    /// Later levels cannot change the order or the aim, and the option for a unique cast is not read.
    fn is_complete(&self) -> bool {
        false
    }

    fn orders(&self, kind: &AbilityType) -> Option<SpellOrders> {
        let order = OrderId::named(kind.level(1).data[ORDER_COLUMN].to_string().as_bytes());
        let aim = match at_first_level(kind, AIM_COLUMN) {
            1 => Aim::Widget,
            2 => Aim::Point,
            3 => Aim::WidgetOrPoint,
            _ => Aim::Nothing,
        };
        SpellOrders::new(order.unwrap_or(OWN_ORDER).0, aim)
    }

    fn hides_button(&self, kind: &AbilityType) -> bool {
        at_first_level(kind, OPTIONS_COLUMN) & VISIBLE == 0
    }

    /// The options decide, in `check`.
    fn is_magic(&self) -> bool {
        false
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        let pierces = world.row(cast).number(OPTIONS) as i32 & (PHYSICAL | UNIVERSAL) != 0;
        let target = cast.target_unit().and_then(|id| world.units.get(id));
        Refusal::SpellImmune.unless(pierces || target.is_none_or(|unit| !unit.has(States::SPELL_IMMUNE)))
    }

    fn channel(&self, cx: &mut Cx, cast: Cast, beat: u32) -> Channel {
        let span = cx.world.row(cast).seconds(FOLLOW_THROUGH);
        if beat == 0 && span > Time::ZERO { Channel::Again(span) } else { Channel::Over }
    }

    fn holds_caster(&self, row: &Row) -> bool {
        row.flag(HOLDS_CASTER)
    }
}
