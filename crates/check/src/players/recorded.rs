//! What the people in a replay did, in terms that hold in a checked game, whose handle numbers are others.

use std::path::{Path, PathBuf};
use std::time::Duration;

use muster_game::{Error, Game, Playback, internal};
use muster_script::presentation::FrameId;
use muster_script::without_colour_codes;
use muster_sim::{Command, Input, MouseAction, PlayerId, Point};

use super::Action;
use crate::clients::Clients;

#[derive(Clone, Debug)]
pub struct Recorded {
    pub(super) deeds: Vec<RecordedDeed>,
}

#[derive(Clone, Debug)]
pub(super) struct RecordedDeed {
    pub time: Duration,
    pub player: PlayerId,
    command: Command,
    clicked: Option<Clicked>,
}

#[derive(Clone, Debug)]
enum Clicked {
    /// With how many buttons before it in its dialog have the same label.
    Button(String, usize),
    Frame(FrameId),
    Trackable(Point, String),
}

impl Recorded {
    /// Plays the replay for up to `length`, to learn what each click was on.
    pub fn read(path: &Path, data: &[PathBuf], length: Duration) -> Result<(Self, Playback), Error> {
        let mut deeds = Vec::new();
        let playback = internal::replay::witness(path, data, length, &mut |game, player, command| {
            // The checked clients send these for themselves.
            let is_from_script = matches!(
                command,
                Command::Input(
                    Input::Sync { .. } | Input::Stored(_) | Input::SyncReached(_) | Input::HeldHandles { .. }
                )
            );
            if !is_from_script {
                let (time, clicked) = (game.time(), clicked(game, command));
                deeds.push(RecordedDeed { time, player, command: command.clone(), clicked });
            }
        })?;
        Ok((Self { deeds }, playback))
    }
}

fn clicked(game: &Game, command: &Command) -> Option<Clicked> {
    let (Command::Input(input), shown) = (command, &internal::scripts(game).presentation) else {
        return None;
    };
    match *input {
        Input::Button(handle) => shown.interface.dialogs.values().find_map(|dialog| {
            let place = dialog.buttons.iter().position(|button| button.handle == handle)?;
            let label = &dialog.buttons[place].label;
            let twins = dialog.buttons[..place].iter().filter(|button| button.label == *label).count();
            Some(Clicked::Button(without_colour_codes(label), twins))
        }),
        Input::Frame { frame, .. } => Some(Clicked::Frame(shown.frames.with_handle(frame)?.id)),
        Input::Trackable { trackable, .. } => {
            shown.trackables.get(&trackable).map(|it| Clicked::Trackable(it.point, it.model.clone()))
        }
        _ => None,
    }
}

impl RecordedDeed {
    /// As a scenario would say it, or as a comment if none can. Moves of the mouse are too many to list.
    pub fn line(&self) -> Option<String> {
        let start = format!("{}s {}", self.time.as_secs_f64(), self.player.number());
        Some(match (&self.command, &self.clicked) {
            (Command::Input(Input::Mouse(MouseAction::Move, _)), _) => return None,
            (Command::Input(Input::Chat(text)), _) => format!("{start} chat {text}"),
            (_, Some(Clicked::Button(label, _))) => format!("{start} click {label}"),
            (Command::Input(Input::Leave), _) => format!("{start} leave"),
            (Command::Input(_), _) => format!("# {start} uses a key or the mouse"),
            (Command::Select(_), _) => format!("# {start} selects"),
            _ => format!("# {start} gives an order"),
        })
    }

    /// `None` for a click on something that the checked game does not show.
    pub fn action(&self, clients: &mut Clients) -> Option<Action> {
        let (env, mut command) = (clients.of(self.player).env(), self.command.clone());
        let shown = &env.scripts.presentation;
        match (&mut command, &self.clicked) {
            (_, Some(Clicked::Button(label, twins))) => {
                let buttons = env.open_buttons(self.player);
                return Some(Action::Click(
                    buttons.iter().filter(|it| it.label == *label).nth(*twins)?.serial,
                ));
            }
            (Command::Input(Input::Frame { frame, .. }), Some(Clicked::Frame(id))) => {
                *frame = shown.frames.get(*id)?.handle?;
            }
            (Command::Input(Input::Trackable { trackable, .. }), Some(Clicked::Trackable(point, model))) => {
                let there = shown.trackables.iter().filter(|(_, it)| it.point == *point);
                *trackable = *there.min_by_key(|(_, it)| it.model != *model)?.0;
            }
            (Command::Input(Input::Button(_) | Input::Frame { .. } | Input::Trackable { .. }), _) => {
                return None;
            }
            _ => {}
        }
        Some(Action::Command(command))
    }
}
