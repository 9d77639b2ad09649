//! What a player's client may ask of the game, and the checks that come before the simulation's own.

use std::collections::BTreeSet;

use muster_sim::{Command, Input, PlayerId, Point, Rect, StoredEntry, StoredValue, Target, UnitId, World};
use serde::{Deserialize, Serialize};

use crate::{Error, Game};

const MOST_UNITS: usize = 1 << 14;
/// In bytes.
const LONGEST_TEXT: usize = 4096;
const MOST_STORED_SKILLS: usize = 64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    Command(Command),
    /// The player has quit or has been dropped.
    Leave,
}

/// Acts at once for a player. What no honest client would send is ignored, in the same way on every peer, so
/// the only error is that of a game that cannot go on.
pub fn apply(game: &mut Game, player: u8, action: Action) -> Result<(), Error> {
    let Some(player) = game.state.world.players.playable().nth(player.into()) else { return Ok(()) };
    let command = match action {
        Action::Command(command) => command,
        Action::Leave => Command::Input(Input::Leave),
    };
    game.act(player, command)
}

impl Game {
    /// The one way for a command from outside to reach the game.
    pub(crate) fn act(&mut self, player: PlayerId, command: Command) -> Result<(), Error> {
        if self.playback().is_some() {
            return Err(Error::input(&self.provenance.name, "a replay takes no commands"));
        }
        let Some(command) = vetted(command, &self.state.world) else { return Ok(()) };
        if let Some((recorder, state)) = self.recorder() {
            recorder.note_camera(state);
            recorder.note_command(player, &command);
        }
        self.with_env(|env| env.sim().command(player, command))?;
        self.recorder().into_iter().for_each(|(recorder, state)| recorder.settle(state));
        Ok(())
    }
}

fn vetted(mut command: Command, world: &World) -> Option<Command> {
    let bounds = world.bounds();
    match &mut command {
        Command::Order { units, order, .. } => {
            vet_target(&mut order.target, bounds)?;
            vet_units(units, world)?;
        }
        Command::Autocast { units, .. } | Command::Select(units) => vet_units(units, world)?,
        Command::HandOver { target, .. } => vet_target(target, bounds)?,
        Command::Cancel { .. } => {}
        Command::Input(input) => vet_input(input, bounds)?,
    }
    Some(command)
}

fn vet_units(units: &mut Vec<UnitId>, world: &World) -> Option<()> {
    (units.len() <= MOST_UNITS).then(|| {
        let mut seen = BTreeSet::new();
        units.retain(|&id| world.units.get(id).is_some() && seen.insert(id));
    })
}

fn vet_target(target: &mut Target, bounds: Rect) -> Option<()> {
    if let Target::Point(point) = target { vet_point(point, bounds) } else { Some(()) }
}

fn vet_point(point: &mut Point, bounds: Rect) -> Option<()> {
    (point.x.is_finite() && point.y.is_finite()).then(|| *point = bounds.clamp(*point))
}

fn vet_input(input: &mut Input, bounds: Rect) -> Option<()> {
    let is_acceptable = match input {
        Input::Mouse(_, point) => return vet_point(point, bounds),
        Input::Chat(text) => text.len() <= LONGEST_TEXT,
        Input::Frame { value, text, .. } => value.is_finite() && text.len() <= LONGEST_TEXT,
        Input::Sync { prefix, data } => prefix.len().max(data.len()) <= LONGEST_TEXT,
        Input::Stored(entry) => is_modest(entry),
        Input::HeldHandles { held, .. } => held.len() <= LONGEST_TEXT,
        // No player may end everyone's game.
        Input::TournamentEndsSoon(_) | Input::TournamentEndsNow(_) => false,
        Input::Button(_)
        | Input::Escape
        | Input::Key { .. }
        | Input::Trackable { .. }
        | Input::CommandButton { .. }
        | Input::SyncReached(_)
        | Input::Leave => true,
    };
    is_acceptable.then_some(())
}

fn is_modest(StoredEntry { mission, key, value, .. }: &StoredEntry) -> bool {
    let is_small = match value {
        StoredValue::Boolean(_) | StoredValue::Integer(_) => true,
        StoredValue::Real(real) => real.is_finite(),
        StoredValue::String(text) => text.len() <= LONGEST_TEXT,
        StoredValue::Unit(unit) => unit.hero.as_ref().is_none_or(|hero| {
            hero.skills.len() <= MOST_STORED_SKILLS && hero.proper_name.len() <= LONGEST_TEXT
        }),
    };
    is_small && mission.len().max(key.len()) <= LONGEST_TEXT
}
