//! What night elves do with trees: Force of Nature, Eat Tree and War Club.

use crate::Damage;
use crate::abilities::prelude::*;

const TREANT_COUNT: Number = Number('A');

pub(super) struct ForceOfNature;

fn trees_at(world: &World, cast: Cast) -> Vec<(Widget, Point)> {
    let Some(centre) = world.spot_of(cast) else { return Vec::new() };
    let near =
        world.affected(cast, centre, world.row(cast).area).into_iter().filter(|it| it.unit().is_none());
    let mut trees: Vec<_> = near.filter_map(|tree| Some((tree, world.outline(tree)?.centre))).collect();
    trees.sort_by_key(|(_, spot)| spot.distance(centre).to_bits());
    trees
}

impl Behaviour for ForceOfNature {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852176, Aim::WidgetOrPoint)
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        Refusal::WrongTarget.unless(!trees_at(world, cast).is_empty())
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let (row, Some(kind)) = (cx.world.row(cast), cx.world.row(cast).summoned()) else { return };
        for (tree, spot) in trees_at(cx.world, cast).into_iter().take(row.number(TREANT_COUNT) as usize) {
            cx.set_life(tree, 0.0);
            cx.summon(cast, kind, spot, Time::from_seconds(row.duration), row.buff(0, b"BEfn"));
        }
    }
}

const RIP_DELAY: Number = Number('A');
const BUSY_FOR: Number = Number('B');

/// The tree comes out on the second beat, and the caster is free on the third.
fn pull_tree(cx: &mut Cx, cast: Cast, beat: u32, reward: impl FnOnce(&mut Cx, &Row)) -> Channel {
    let row = cx.world.row(cast);
    match (beat, cast.target) {
        (0, _) => Channel::Again(row.seconds(RIP_DELAY)),
        (1, Target::Widget(tree)) if cx.world.check_target(cast, tree).is_ok() => {
            cx.set_life(tree, 0.0);
            reward(cx, &row);
            Channel::Again(row.seconds(BUSY_FOR) - row.seconds(RIP_DELAY))
        }
        _ => Channel::Over,
    }
}

const LIFE_GAINED: Number = Number('C');

pub(super) struct EatTree;

impl Behaviour for EatTree {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852146, Aim::Widget)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn channel(&self, cx: &mut Cx, cast: Cast, beat: u32) -> Channel {
        pull_tree(cx, cast, beat, |cx, row| {
            if row.duration <= 0.0 {
                return cx.add_vitals(cast.caster, row.number(LIFE_GAINED), 0.0);
            }
            let bonus = Bonus { life_regen: row.number(LIFE_GAINED) / row.duration, ..Bonus::default() };
            cx.bestow(cast.on(cast.caster), row.buff(0, b"Beat"), Nature::GOOD, bonus);
        })
    }
}

const PUT_AWAY_WEAPON: Number = Number('C');
const CLUB_WEAPON: Number = Number('D');
const CLUB_BLOWS: Number = Number('E');

pub(super) struct WarClub;

fn wield(cx: &mut Cx, id: UnitId, row: &Row, has_club: bool) {
    cx.change_stats(id, |stats| {
        for (column, enabled) in [(PUT_AWAY_WEAPON, !has_club), (CLUB_WEAPON, has_club)] {
            if let Some(weapon) = stats.weapons.get_mut(row.number(column) as usize) {
                weapon.enabled = enabled;
            }
        }
    });
}

impl Behaviour for WarClub {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852511, Aim::Widget)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn channel(&self, cx: &mut Cx, cast: Cast, beat: u32) -> Channel {
        pull_tree(cx, cast, beat, |cx, row| {
            let bonus = Bonus { store: row.number(CLUB_BLOWS), ..States::REACTS.into() };
            cx.bestow(cast.on(cast.caster), row.buff(0, b"Bgra"), Nature::empty(), bonus);
            wield(cx, cast.caster, row, true);
        })
    }

    fn swing(&self, _: &mut World, _: Cast, _: &mut crate::combat::Swing) -> bool {
        true
    }

    /// A club with no number of blows lasts for ever.
    fn hit(&self, cx: &mut Cx, cast: Cast, _: Damage, _: f32) {
        let (row, Some(giant)) = (cx.world.row(cast), cx.world.units.get_mut(cast.caster)) else { return };
        let is_club = |buff: &Buff| buff.source.ability == cast.ability && row.flag(CLUB_BLOWS);
        giant.buffs.iter_mut().filter(|buff| is_club(buff)).for_each(|club| club.bonus.store -= 1.0);
        cx.remove_buffs(cast.caster, |buff| is_club(buff) && buff.bonus.store <= 0.0);
    }

    fn buff_ended(&self, cx: &mut Cx, bearer: UnitId, buff: &Buff) {
        wield(cx, bearer, &cx.world.row(buff.source), false);
    }
}
