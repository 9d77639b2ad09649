//! Earthquake and Big Bad Voodoo: channels that hold an area in their spell.

use crate::abilities::prelude::*;

const DELAY: Number = Number('A');
const DAMAGE_PER_SECOND: Number = Number('B');
const MOVE_SPEED_LOST: Number = Number('C');
const FINAL_RADIUS: Number = Number('D');

const BEAT: Time = Time::from_millis(250);

fn hold(cx: &mut Cx, cast: Cast, subject: UnitId, id: Rawcode, nature: Nature, bonus: Bonus) {
    cx.add_buff(subject, Buff { id, source: cast, nature, bonus, until: cx.world.now + BEAT + BEAT });
}

pub(super) struct Earthquake;

impl Behaviour for Earthquake {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852121, Aim::Point)
    }

    fn channel(&self, cx: &mut Cx, cast: Cast, beat: u32) -> Channel {
        let (row, Some(centre)) = (cx.world.row(cast), cx.world.spot_of(cast)) else { return Channel::Over };
        let Some(beat) = beat.checked_sub(1) else { return Channel::Again(row.seconds(DELAY)) };
        let elapsed = beat as f32 * BEAT.seconds();
        if elapsed >= row.duration {
            return Channel::Over;
        }
        let radius = row.area + (row.number_or(FINAL_RADIUS, row.area) - row.area) * elapsed / row.duration;
        let slow = Bonus { move_speed: -row.number(MOVE_SPEED_LOST), ..Bonus::default() };
        cx.world.record_blast(cast, centre, radius);
        for victim in cx.world.affected(cast, centre, radius) {
            match victim.unit().filter(|&id| !cx.world.is_building(id)) {
                Some(walker) => hold(cx, cast, walker, row.buff(0, b"BOeq"), Nature::BAD, slow),
                None => {
                    _ = cx.damage(
                        victim,
                        cast.damage(row.number(DAMAGE_PER_SECOND) * BEAT.seconds(), DamageType::UNIVERSAL),
                    )
                }
            }
        }
        Channel::Again(BEAT)
    }
}

pub(super) struct Voodoo;

impl Behaviour for Voodoo {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852503, Aim::Nothing)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn channel(&self, cx: &mut Cx, cast: Cast, beat: u32) -> Channel {
        let (row, Some(centre)) = (cx.world.row(cast), cx.world.spot_of(cast)) else { return Channel::Over };
        if beat as f32 * BEAT.seconds() >= row.duration {
            return Channel::Over;
        }
        for friend in
            cx.world.subjects_within(cast, centre, row.area).into_iter().filter(|&id| id != cast.caster)
        {
            hold(cx, cast, friend, row.buff(0, b"BOvd"), Nature::GOOD, States::INVULNERABLE.into());
        }
        Channel::Again(BEAT)
    }
}
