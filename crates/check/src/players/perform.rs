//! Turns a scenario's step into what a player's client would send.

use muster_game::internal;
use muster_rules::Rawcode;
use muster_sim::{Command, Input, Order, PlayerId, Queue, Target, UnitId, Widget, World};

use super::steps::{Aim, Step, Verb};
use super::{Action, Deed, controls, orders};
use crate::clients::Clients;

/// The error says why the step cannot be taken. Skipping it would let a check pass that tried nothing.
pub(super) fn perform(step: &Step, clients: &mut Clients) -> Result<Deed, String> {
    let world = internal::world(&clients.members[0].game);
    let player = world.players.playable().nth(step.player.into());
    let player = player.ok_or_else(|| format!("there is no player {}", step.player))?;
    let input = |input| Action::Command(Command::Input(input));
    let deed = |actions| Deed { player, actions, words: step.words.clone() };
    let action = match step.verb {
        Verb::Frame(ref name, index) => return frame(clients, player, name, index).map(deed),
        Verb::Key(chord) => return Ok(deed(chord.actions())),
        Verb::Mouse(point) => return Ok(deed(controls::mouse_click(point))),
        Verb::Chat(ref message) => input(Input::Chat(message.clone())),
        Verb::Buy(ware) => {
            orders::purchase(world, player, ware).ok_or_else(|| format!("no shop has {ware} for sale"))?
        }
        Verb::Escape => input(Input::Escape),
        Verb::Leave => input(Input::Leave),
        Verb::Click(ref label) => click(clients, player, label)?,
        Verb::Select(kind) => {
            let units =
                owned(world, player, kind).or_else(|_| seen(world, player, kind).map(|all| vec![all[0]]))?;
            Action::Command(Command::Select(units))
        }
        Verb::Order { units, order, aim } => {
            let units = units.map_or_else(|| selected(world, player), |kind| owned(world, player, kind))?;
            let order = Order { id: order, target: target(world, player, units[0], aim)? };
            Action::Command(Command::Order { units, order, queue: Queue::Replace })
        }
    };
    Ok(deed(vec![action]))
}

fn frame(clients: &mut Clients, player: PlayerId, name: &str, index: usize) -> Result<Vec<Action>, String> {
    let frames = clients.of(player).env().open_frames();
    let named = frames.iter().filter(|frame| controls::frame_name(frame) == name).nth(index);
    named.map(controls::frame_click).ok_or_else(|| {
        let names: Vec<_> = frames.iter().map(controls::frame_name).collect();
        format!(
            "player {} cannot click frame `{name}` {index}, and can click [{}]",
            player.number(),
            names.join(", ")
        )
    })
}

fn click(clients: &mut Clients, player: PlayerId, label: &str) -> Result<Action, String> {
    let buttons = clients.of(player).env().open_buttons(player);
    let exact = buttons.iter().find(|button| button.label.trim() == label);
    let button = exact.or_else(|| buttons.iter().find(|button| button.label.contains(label)));
    button.map(|button| Action::Click(button.serial)).ok_or_else(|| {
        let labels: Vec<_> = buttons.iter().map(|button| format!("`{}`", button.label)).collect();
        let seen =
            if labels.is_empty() { "no dialog".to_owned() } else { format!("only {}", labels.join(", ")) };
        format!("player {} cannot click `{label}`, and sees {seen}", player.number())
    })
}

fn some(units: impl Iterator<Item = UnitId>, player: PlayerId, lack: &str) -> Result<Vec<UnitId>, String> {
    let units: Vec<_> = units.collect();
    if units.is_empty() { Err(format!("player {} {lack}", player.number())) } else { Ok(units) }
}

fn living(world: &World, kind: Rawcode) -> impl Iterator<Item = (UnitId, PlayerId)> {
    let units = world.units.iter().filter(move |(_, unit)| unit.is_alive() && unit.kind() == kind);
    units.map(|(id, unit)| (id, unit.owner()))
}

fn owned(world: &World, player: PlayerId, kind: Rawcode) -> Result<Vec<UnitId>, String> {
    let units = living(world, kind).filter(|&(_, owner)| owner == player);
    some(units.map(|(id, _)| id), player, &format!("has no unit of type {kind}"))
}

fn seen(world: &World, player: PlayerId, kind: Rawcode) -> Result<Vec<UnitId>, String> {
    let units =
        living(world, kind).map(|(id, _)| id).filter(|&id| world.can_point_at(player, Widget::Unit(id)));
    some(units, player, &format!("sees no unit of type {kind}"))
}

fn selected(world: &World, player: PlayerId) -> Result<Vec<UnitId>, String> {
    some(world.players[player].selection().iter().copied(), player, "has selected nothing")
}

fn target(world: &World, player: PlayerId, actor: UnitId, aim: Aim) -> Result<Target, String> {
    let position = |id| world.units.get(id).map(|unit| unit.position()).unwrap_or_default();
    // The actor itself is the last choice.
    let distance = |id| if id == actor { f32::MAX } else { position(id).distance(position(actor)) };
    Ok(match aim {
        Aim::Nothing => Target::None,
        Aim::Point(point) => Target::Point(point),
        Aim::Unit(kind) => {
            let nearest =
                seen(world, player, kind)?.into_iter().min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
            nearest.map_or(Target::None, |id| Target::Widget(Widget::Unit(id)))
        }
    })
}
