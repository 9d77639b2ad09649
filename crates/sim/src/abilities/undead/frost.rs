//! Frost Nova and Frost Armor.

use crate::Damage;
use crate::abilities::prelude::*;

const AREA_DAMAGE: Number = Number('A');
const TARGET_DAMAGE: Number = Number('B');

pub(super) struct FrostNova;

impl Behaviour for FrostNova {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852226, Aim::Widget)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let (row, Some(centre), Target::Widget(target)) =
            (cx.world.row(cast), cx.world.spot_of(cast), cast.target)
        else {
            return;
        };
        cx.world.record_blast(cast, centre, row.area);
        cx.damage(target, cast.damage(row.number(TARGET_DAMAGE), DamageType::COLD));
        for victim in cx.world.subjects_within(cast, centre, row.area) {
            cx.chill(cast.on(victim), row.buff(0, b"Bfro"));
            cx.damage(Widget::Unit(victim), cast.damage(row.number(AREA_DAMAGE), DamageType::COLD));
        }
    }
}

const ARMOR_DURATION: Number = Number('A');
const ARMOR: Number = Number('B');
/// How long after a blow a friend still counts as under attack.
const UNDER_ATTACK_FOR: Time = Time::from_millis(2000);

/// The row's duration is that of the chill on melee attackers.
pub(super) struct FrostArmor {
    pub autocasts: bool,
}

impl Behaviour for FrostArmor {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        let autocast = self.autocasts.then_some((crate::OrderId(852458), crate::OrderId(852459)));
        SpellOrders::new(852225, Aim::Widget).map(|orders| SpellOrders { autocast, ..orders })
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let (row, Some(target)) = (cx.world.row(cast), cast.target_unit()) else { return };
        let bonus = Bonus { armor: row.number(ARMOR), ..States::REACTS.into() };
        let (id, until) = (row.buff(0, b"BUfa"), cx.world.now + row.seconds(ARMOR_DURATION));
        cx.add_buff(target, Buff { id, source: cast, nature: Nature::GOOD | Nature::MAGIC, bonus, until });
    }

    fn parry(&self, cx: &mut Cx, cast: Cast, damage: &mut Damage) {
        if damage.is_attack && cx.world.fights_in_melee(damage.source) {
            cx.chill(cast.on(damage.source), Rawcode::new(b"Bfro"));
        }
    }

    fn autocast_rank(&self, world: &World, cast: Cast, gap: f32) -> Option<f32> {
        let friend =
            world.friend_of(cast).filter(|it| it.buff(world.row(cast).buff(0, b"BUfa")).is_none())?;
        (world.now < friend.last_hit_at? + UNDER_ATTACK_FOR).then_some(gap)
    }
}
