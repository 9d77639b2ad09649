//! Casts spells and uses items, by what `plans/spells.toml` says they are for.

use muster_rules::AbilityLevel;
use muster_sim::{Ability, Aim, Cast, Command, OrderId, Point, Target};

use super::march::is_busy;
use crate::plan::{Purpose, purposes};
use crate::strength::strength;
use crate::view::{Orders, Seen, View, least};

const FIGHT_RADIUS: f32 = 700.0;
/// How far a caster walks to get in range.
const APPROACH: f32 = 150.0;
/// Enemies that are weaker in all are not worth mana.
const WORTH_A_SPELL: f32 = 120.0;
const HURT: f32 = 0.55;
const DYING: f32 = 0.35;

/// `way_home` is where a town portal should lead, if one is wanted.
pub fn cast(view: &View, mut way_home: Option<Point>, orders: &mut Orders) {
    for well in view.buildings.iter().filter(|it| it.unit.mana() > 0.0) {
        switch_on_autocast(view, well, orders);
    }
    for soldier in view.soldiers.iter().filter(|it| !it.unit.abilities().is_empty() && !is_busy(it)) {
        let near = view.foes_near(soldier.at, FIGHT_RADIUS).filter(|foe| !foe.is_building());
        let danger = near.map(|foe| strength(view.world, foe.unit)).sum();
        if danger == 0.0 && soldier.unit.mana() == 0.0 && !soldier.is_hero() {
            continue;
        }
        if danger > 0.0 {
            switch_on_autocast(view, soldier, orders);
        }
        let caster = Caster { view, soldier, danger, way_home };
        let best = soldier.unit.abilities().iter().filter_map(|ability| caster.use_of(ability));
        if let Some((purpose, order, target)) = best.min_by_key(|&(purpose, ..)| purpose) {
            orders.give(soldier.id, order, target);
            way_home = way_home.filter(|_| purpose != Purpose::Escape);
        }
    }
}

fn switch_on_autocast(view: &View, soldier: &Seen, orders: &mut Orders) {
    let world = view.world;
    let own =
        soldier.unit.abilities().iter().filter(|it| soldier.unit.autocast().is_none() && it.item.is_none());
    let mut able = own.filter(|it| world.spell_orders(it.id).is_some_and(|orders| orders.autocast.is_some()));
    let is_unlocked =
        |it: &&Ability| world.cast_of(soldier.id, it.id).is_some_and(|it| world.check_unlocked(it).is_ok());
    if let Some(ability) = able.find(is_unlocked) {
        orders.push(Command::Autocast { units: vec![soldier.id], ability: ability.id, on: true });
    }
}

struct Caster<'a> {
    view: &'a View<'a>,
    soldier: &'a Seen<'a>,
    /// The strength of the enemies around it.
    danger: f32,
    way_home: Option<Point>,
}

struct Spell<'a> {
    cast: Cast,
    aim: Aim,
    row: &'a AbilityLevel,
}

impl Caster<'_> {
    fn use_of(&self, ability: &Ability) -> Option<(Purpose, OrderId, Target)> {
        let (world, id) = (self.view.world, self.soldier.id);
        let purposes = purposes().get(&world.code_of(ability.id))?;
        let (owner, level, item) = (self.view.me, ability.level, ability.item);
        let cast = Cast { caster: id, owner, ability: ability.id, level, item, target: Target::None };
        let mut timely = purposes.iter().copied().filter(|&purpose| self.is_timely(purpose)).peekable();
        timely.peek()?;
        world.check_ready(cast).ok().filter(|()| !world.is_switched_on(cast))?;
        let orders = world.orders_now(cast)?;
        let order = match item {
            Some(_) => OrderId::use_slot(self.soldier.unit.inventory().iter().position(|&it| it == item)?),
            None => orders.cast,
        };
        let spell = Spell { cast, aim: orders.aim, row: world.rules.abilities.get(ability.id).level(level) };
        timely.find_map(|purpose| {
            let target = self.target_for(&spell, purpose)?;
            world.check_cast(cast.at(target)).is_ok().then_some((purpose, order, target))
        })
    }

    fn is_timely(&self, purpose: Purpose) -> bool {
        let (unit, is_fighting) = (self.soldier.unit, self.danger > 0.0);
        match purpose {
            Purpose::Escape => self.way_home.is_some(),
            Purpose::Shield => is_fighting && self.view.health(self.soldier) < DYING,
            Purpose::Heal => true,
            Purpose::HealAtRest => !is_fighting,
            Purpose::Mana => is_fighting && unit.mana() < 0.25 * self.view.world.max_mana(unit),
            Purpose::Help | Purpose::Harm | Purpose::HarmBothSides => self.danger > WORTH_A_SPELL,
        }
    }

    fn target_for(&self, spell: &Spell, purpose: Purpose) -> Option<Target> {
        let (view, me) = (self.view, self.soldier);
        match purpose {
            Purpose::Escape => {
                let hall =
                    least(view.halls(), |hall| self.way_home.map_or(0.0, |goal| hall.at.distance(goal)))?;
                Some(if spell.aim == Aim::Point { Target::Point(hall.at) } else { hall.target() })
            }
            Purpose::Shield | Purpose::Mana => self.lacks_buff(spell, me).then_some(Target::None),
            Purpose::Heal | Purpose::HealAtRest => self.healing(spell),
            Purpose::Help => match spell.aim {
                Aim::Nothing => self.lacks_buff(spell, me).then_some(Target::None),
                Aim::Widget => self.best_of(spell, &view.soldiers, |it| -strength(view.world, it.unit)),
                _ => self.place_to_summon(spell),
            },
            Purpose::Harm | Purpose::HarmBothSides => self.attack(spell, purpose == Purpose::HarmBothSides),
        }
    }

    fn lacks_buff(&self, spell: &Spell, seen: &Seen) -> bool {
        spell.row.buffs.iter().all(|&buff| seen.unit.buff(buff).is_none())
    }

    fn reaches(&self, spell: &Spell, point: Point) -> bool {
        point.is_within(spell.row.range.min(1000.0) + APPROACH, self.soldier.at)
    }

    /// The valid target in range with the lowest score.
    fn best_of<'s>(
        &self,
        spell: &Spell,
        candidates: impl IntoIterator<Item = &'s Seen<'s>>,
        score: impl Fn(&Seen) -> f32,
    ) -> Option<Target> {
        let near =
            candidates.into_iter().filter(|it| self.reaches(spell, it.at) && self.lacks_buff(spell, it));
        let valid = near.filter(|it| self.view.world.check_cast(spell.cast.at(it.target())).is_ok());
        least(valid, |it| score(it)).map(Seen::target)
    }

    fn healing(&self, spell: &Spell) -> Option<Target> {
        let (view, me) = (self.view, self.soldier);
        let hurt = view.soldiers.iter().filter(|it| it.at.is_within(1000.0, me.at) && view.health(it) < HURT);
        if spell.aim == Aim::Widget {
            return self.best_of(spell, hurt, |it| view.health(it) - if it.is_hero() { 0.3 } else { 0.0 });
        }
        let is_wanted = if spell.row.area > 0.0 {
            hurt.filter(|it| it.at.is_within(spell.row.area, me.at) && self.lacks_buff(spell, it)).count()
                >= 3
        } else {
            view.health(me) < DYING + 0.1 && self.lacks_buff(spell, me)
        };
        is_wanted.then_some(if spell.aim == Aim::Nothing { Target::None } else { Target::Point(me.at) })
    }

    /// Towards the enemy, or else at the trees that some spells need.
    fn place_to_summon(&self, spell: &Spell) -> Option<Target> {
        let (world, me) = (self.view.world, self.soldier.at);
        let front = me.towards(least(&self.view.foes, |foe| foe.at.distance(me))?.at, 200.0);
        let trees =
            std::iter::once_with(|| world.destructable_index.touching(me, spell.row.range.min(800.0)));
        let trees = trees.flatten().filter_map(|id| Some(world.destructables.get(id)?.position())).take(8);
        let mut places = std::iter::once(front).chain(trees).map(Target::Point);
        places.find(|&place| world.check_cast(spell.cast.at(place)).is_ok())
    }

    fn attack(&self, spell: &Spell, hurts_friends: bool) -> Option<Target> {
        let (view, me) = (self.view, self.soldier);
        let troops = view.foes.iter().filter(|foe| !foe.is_building() && !foe.unit.is_invulnerable());
        let area = if spell.row.area > 0.0 { spell.row.area.max(150.0) } else { 300.0 };
        let caught = |at: Point| {
            let friends =
                view.soldiers.iter().filter(|it| hurts_friends && it.at.is_within(area, at)).count();
            troops.clone().filter(|foe| foe.at.is_within(area, at)).count().saturating_sub(friends)
        };
        match spell.aim {
            Aim::Nothing => (caught(me.at) >= 3).then_some(Target::None),
            Aim::Widget => {
                let appeal =
                    |foe: &Seen| strength(view.world, foe.unit) * if foe.is_hero() { 2.0 } else { 1.0 };
                self.best_of(spell, troops.clone(), |foe| -appeal(foe))
            }
            _ => {
                let spots = troops.clone().map(|foe| foe.at).filter(|&at| self.reaches(spell, at));
                least(spots, |&at| -(caught(at) as f32)).filter(|&at| caught(at) >= 2).map(Target::Point)
            }
        }
    }
}
