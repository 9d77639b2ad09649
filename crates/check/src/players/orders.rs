//! Makes up an order that a player could give with the command card.

use muster_rules::Rawcode;
use muster_sim::{
    Aim, Command, Order, OrderId, PlayerId, Point, Queue, Random, Target, Unit, UnitId, Widget, World,
};

use super::{Action, Deed};

const NEAR: f32 = 700.0;
const FAR: f32 = 2500.0;
/// Units with it cannot be selected, and maps use them as dummies.
const LOCUST: Rawcode = Rawcode::new(b"Aloc");

fn is_selectable(unit: &Unit) -> bool {
    unit.is_alive() && unit.is_on_map() && unit.ability_level(LOCUST) == 0
}

/// Selects one of the player's units, heroes by preference, and gives it an order.
pub(super) fn any(world: &World, player: PlayerId, random: &mut Random) -> Option<Deed> {
    let own = world.players[player].units().filter_map(|id| Some((id, world.units.get(id)?)));
    let own: Vec<_> = own.filter(|(_, unit)| is_selectable(unit)).collect();
    let heroes: Vec<_> = own.iter().copied().filter(|(_, unit)| unit.hero().is_some()).collect();
    let pool = if !heroes.is_empty() && random.chance(0.5) { &heroes } else { &own };
    let &(id, unit) = random.pick(pool)?;
    let choices = choices(world, unit);
    let &(order, aim) = random.pick(&choices)?;
    let target = target(world, player, (id, unit), aim, random);
    let aimed = match target {
        Target::Point(point) => format!(" {} {}", point.x, point.y),
        Target::Widget(Widget::Unit(other)) => format!(" {}", world.units.get(other)?.kind()),
        _ => String::new(),
    };
    let name = order.name().map_or_else(|| Rawcode(order.0).to_string(), str::to_owned);
    let order = Command::Order { units: vec![id], order: Order { id: order, target }, queue: Queue::Replace };
    let actions = [Command::Select(vec![id]), order].map(Action::Command).into();
    Some(Deed { player, actions, words: format!("tell {} {name}{aimed}", unit.kind()) })
}

fn choices(world: &World, unit: &Unit) -> Vec<(OrderId, Aim)> {
    let mut choices =
        vec![(OrderId::SMART, Aim::Point), (OrderId::ATTACK, Aim::Point), (OrderId::SMART, Aim::Widget)];
    let shown = unit.abilities().iter().filter(|ability| ability.times_hidden <= 0);
    choices.extend(shown.filter_map(|it| world.spell_orders(it.id)).map(|orders| (orders.cast, orders.aim)));
    let kind = world.rules.units.get(unit.kind());
    let can_learn = unit.hero().is_some_and(|hero| hero.skill_points > 0);
    let skills = kind.hero.iter().filter(|_| can_learn).flat_map(|hero| &hero.skills);
    let made = skills.chain(&kind.trains).chain(&kind.researches).chain(&kind.upgrades_to);
    choices.extend(made.map(|id| (OrderId(id.0), Aim::Nothing)));
    choices.extend(kind.builds.iter().map(|id| (OrderId(id.0), Aim::Point)));
    choices
}

fn target(
    world: &World,
    player: PlayerId,
    (id, unit): (UnitId, &Unit),
    aim: Aim,
    random: &mut Random,
) -> Target {
    let reach = if random.chance(0.25) { FAR } else { NEAR };
    let wants_unit = match aim {
        Aim::Nothing => return Target::None,
        Aim::Point => false,
        Aim::WidgetOrPoint => random.chance(0.5),
        Aim::Widget | Aim::Attack => true,
    };
    if wants_unit {
        let near = world
            .units
            .iter()
            .filter(|(_, it)| is_selectable(it) && it.position().is_within(reach, unit.position()));
        let seen: Vec<_> =
            near.map(|(id, _)| Widget::Unit(id)).filter(|&it| world.can_point_at(player, it)).collect();
        return Target::Widget(random.pick(&seen).copied().unwrap_or(Widget::Unit(id)));
    }
    let [x, y] = [unit.position().x, unit.position().y]
        .map(|at| (at + (2.0 * random.fraction() - 1.0) * reach).round());
    Target::Point(world.bounds().clamp(Point::new(x, y)))
}
