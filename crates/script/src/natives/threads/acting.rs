//! Natives with which a test acts as a player.

use muster_sim::{Command, Input};

use crate::natives::prelude::*;

fn chat(env: &mut Env, player: PlayerId, message: String) {
    env.sim().command(player, Command::Input(Input::Chat(message)));
}

fn click_if(env: &mut Env, player: PlayerId, is_it: impl Fn(&crate::observe::OpenButton) -> bool) -> bool {
    let button = env.open_buttons(player).into_iter().find(is_it);
    button.map(|button| env.sim().command(player, Command::Input(Input::Button(button.number)))).is_some()
}

fn select(env: &mut Env, player: PlayerId, unit: Option<UnitId>) {
    env.sim().command(player, Command::Select(unit.into_iter().collect()));
}

natives! {
    shared {
        TestChat => chat,
        TestClickButton => |env: &mut Env, player: PlayerId, button: Raw| {
            click_if(env, player, |open| open.number == button.0)
        },
        TestClickLabel => |env: &mut Env, player: PlayerId, label: String| {
            click_if(env, player, |open| open.label.contains(&label))
        },
        TestPressEscape => |env: &mut Env, player: PlayerId| env.sim().command(player, Command::Input(Input::Escape)),
        TestSelectUnit => select,
    }
}
