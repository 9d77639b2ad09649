//! Spells that keep units from casting, attacking or hitting: Silence, Cloud, Drunken Haze, Soul Burn and Curse.

use crate::abilities::prelude::*;

/// Bits 0, 1 and 3 are for melee attacks, ranged attacks and spells.
const PREVENTED: Number = Number('A');
const MISS_CHANCE: Number = Number('B');
const MOVE_SPEED_LOST: Number = Number('C');
const ATTACK_SPEED_LOST: Number = Number('D');

const CLOUD_BEAT: Time = Time::from_millis(250);

fn hindrance(row: &Row) -> Bonus {
    let bits = row.number(PREVENTED) as u32;
    let named = [(1, States::NO_MELEE), (2, States::NO_RANGED), (8, States::SILENCED)];
    Bonus {
        miss_chance: row.number(MISS_CHANCE),
        move_speed: -row.number(MOVE_SPEED_LOST),
        attack_speed: -row.number(ATTACK_SPEED_LOST),
        states: named.into_iter().filter(|(bit, _)| bits & bit != 0).map(|(_, state)| state).collect(),
        ..Bonus::default()
    }
}

fn hinder_area(cx: &mut Cx, cast: Cast, buff: &[u8; 4]) {
    let (row, Some(centre)) = (cx.world.row(cast), cx.world.spot_of(cast)) else { return };
    cx.world.record_blast(cast, centre, row.area);
    for victim in cx.world.subjects_within(cast, centre, row.area) {
        cx.bestow(cast.on(victim), row.buff(0, buff), Nature::BAD | Nature::MAGIC, hindrance(&row));
    }
}

pub(super) struct Silence;

impl Behaviour for Silence {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852592, Aim::Point)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        hinder_area(cx, cast, b"BNsi");
    }
}

pub(super) struct DrunkenHaze;

impl Behaviour for DrunkenHaze {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852585, Aim::Widget)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        cx.world.launch(cast);
    }

    fn arrive(&self, cx: &mut Cx, cast: Cast) {
        hinder_area(cx, cast, b"BNdh");
    }
}

pub(super) struct Cloud;

impl Behaviour for Cloud {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852473, Aim::Point)
    }

    fn channel(&self, cx: &mut Cx, cast: Cast, beat: u32) -> Channel {
        let (row, Some(centre)) = (cx.world.row(cast), cx.world.spot_of(cast)) else { return Channel::Over };
        if beat as f32 * CLOUD_BEAT.seconds() >= row.duration {
            return Channel::Over;
        }
        let (id, until) = (row.buff(0, b"Bclf"), cx.world.now + CLOUD_BEAT + CLOUD_BEAT);
        for victim in cx.world.subjects_within(cast, centre, row.area) {
            cx.add_buff(
                victim,
                Buff { id, source: cast, nature: Nature::BAD, bonus: hindrance(&row), until },
            );
        }
        Channel::Again(CLOUD_BEAT)
    }
}

pub(super) struct SoulBurn;

impl SoulBurn {
    const DAMAGE: Number = Number('A');
    const PERIOD: Number = Number('B');
    const DAMAGE_LOST: Number = Number('C');
    const MOVE_SPEED_LOST: Number = Number('D');
    const ATTACK_SPEED_LOST: Number = Number('E');
}

impl Behaviour for SoulBurn {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852668, Aim::Widget)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let row = cx.world.row(cast);
        let bonus = Bonus {
            damage_share: -row.number(Self::DAMAGE_LOST),
            move_speed: -row.number(Self::MOVE_SPEED_LOST),
            attack_speed: -row.number(Self::ATTACK_SPEED_LOST),
            ..States::SILENCED.into()
        };
        cx.bestow_with_rhythm(cast, row.buff(0, b"BNso"), Nature::BAD | Nature::MAGIC, bonus);
    }

    fn recur(&self, cx: &mut Cx, cast: Cast, _: u32) -> Option<Time> {
        let row = cx.world.row(cast);
        cx.smite(cast, cast.target_unit()?, row.number(Self::DAMAGE), DamageType::FIRE);
        Some(row.seconds(Self::PERIOD))
    }
}

pub(super) struct Curse;

impl Curse {
    const MISS_CHANCE: Number = Number('A');
}

impl Behaviour for Curse {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::autocast(852190, Aim::Widget)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let row = cx.world.row(cast);
        let bonus = Bonus { miss_chance: row.number(Self::MISS_CHANCE), ..Bonus::default() };
        cx.bestow(cast, row.buff(0, b"Bcrs"), Nature::BAD | Nature::MAGIC, bonus);
    }

    /// The nearest enemy that is attacking.
    fn autocast_rank(&self, world: &World, cast: Cast, gap: f32) -> Option<f32> {
        let enemy = world.enemy_of(cast).filter(|enemy| world.victim_of(enemy).is_some())?;
        enemy.buff(world.row(cast).buff(0, b"Bcrs")).is_none().then_some(gap)
    }
}
