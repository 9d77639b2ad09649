//! Gets a replay's game ready for its first step.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::format::{self, Opening, Reel};
use super::player::{Player, time_of};
use crate::lockstep::{Setup, unpack_state};
use crate::options::Seating;
use crate::save::{Guard, Origin, Provenance};
use crate::sources::Opened;
use crate::{Error, Game, Inputs, Occupant, Options, Scenario};

impl Opening {
    pub(crate) fn of(options: &Options) -> Self {
        let marked = options.slots.iter().find(|slot| slot.occupant == Occupant::Local);
        let local = options.seating.local.or(marked.map(|slot| slot.player));
        Self { setup: Setup::of(options), seating: Seating { local, ..options.seating } }
    }

    fn options(&self) -> Options {
        Options { seating: self.seating, ..self.setup.options(self.seating.local) }
    }
}

/// What a replay says about itself, without its map or data.
pub struct Description {
    pub format: u32,
    /// Its game time is that at which the recording begins.
    pub origin: Origin,
    pub end: Duration,
    pub players: Vec<String>,
    pub keyframes: usize,
    pub is_cut_off: bool,
}

pub fn describe(path: &Path) -> Result<Description, Error> {
    let reel = Reel::open(path).map_err(|cause| Error::input(path.display(), cause))?;
    Ok(Description {
        format: reel.version,
        end: time_of(reel.last_step()),
        keyframes: reel.blocks.iter().filter(|block| block.kind == format::KEYFRAME).count(),
        is_cut_off: reel.is_cut_off,
        players: reel.header.players,
        origin: reel.header.origin,
    })
}

/// What starts the recorded game afresh, for one client without peers. `None` if the recording began later.
pub fn beginning(path: &Path, data: &[PathBuf]) -> Result<Option<(Inputs, Options)>, Error> {
    let refused = |cause| Error::input(path.display(), cause);
    let header = Reel::open(path).map_err(refused)?.header;
    let inputs = header.origin.open(path, data, "replay").map_err(refused)?.inputs;
    let alone = |opening: Opening| Options { seating: Seating::default(), ..opening.options() };
    Ok(header.opening.map(|opening| (Inputs { scripts: header.scripts, ..inputs }, alone(opening))))
}

/// The game, before any entry has been played.
pub(super) fn open(path: &Path, data: &[PathBuf], options: &Options) -> Result<(Game, Player), Error> {
    let refused = |cause| Error::input(path.display(), cause);
    let reel = Reel::open(path).map_err(refused)?;
    let opened = reel.header.origin.open(path, data, "replay").map_err(refused)?;
    let mut player = Player::new(path, reel);
    let mut game = match start_afresh(&player.reel, &opened.inputs) {
        Some(game) => game,
        None => start_from_keyframe(&mut player, &opened).map_err(refused)?,
    };
    game.reload_every = options.reload_every;
    game.guard = Some(Guard::new(path.display()));
    if let Some(change) = player.reel.header.origin.change(&game.provenance, "recorded") {
        player.warn(change);
    }
    Ok((game, player))
}

/// This needs nothing of the saved state, and reports what `main` does.
fn start_afresh(reel: &Reel, inputs: &Inputs) -> Option<Game> {
    let header = &reel.header;
    let options = header.opening.as_ref()?.options();
    let scenario = Scenario::load(&Inputs { scripts: header.scripts.clone(), ..inputs.clone() }).ok()?;
    let is_the_same = scenario.provenance.scripts_digest == header.scripts_digest;
    is_the_same.then(|| Game::start(&scenario, &options).ok()).flatten()
}

fn start_from_keyframe(player: &mut Player, opened: &Opened) -> Result<Game, String> {
    let rules = opened.rules().map_err(|error| error.to_string())?;
    let title = player.reel.header.origin.title.clone();
    let provenance = Arc::new(Provenance { title, ..Provenance::new(opened, &rules) });
    let keyframe = player.reel.blocks.iter().position(|block| block.kind == format::KEYFRAME);
    let place = keyframe.ok_or("is damaged: it ends before its first keyframe")?;
    let state = player
        .keyframe(place)
        .and_then(|(bytes, program)| unpack_state(&bytes, Arc::new(rules), program))
        .map_err(|cause| format!("is damaged: its first keyframe cannot be read: {cause}"))?;
    player.go_past(place);
    Ok(Game::from_state(provenance, state, &Options::default()))
}
