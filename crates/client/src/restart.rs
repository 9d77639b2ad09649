//! What starts a resumed game's map again.

use std::path::Path;

use muster_game::{Game, Occupant, Options, Race, Slot, Stage, internal};
use muster_sim::{Controller, SlotState};
use muster_ui::Choice;

/// A save does not keep its lobby, so the slots are read from its players. Nor does it keep the files of a
/// bare script, so that goes back to the save.
pub fn of_resumed(game: &Game, save: &Path) -> Choice {
    let (inputs, players) = (internal::inputs(game).clone(), &internal::world(game).players);
    if inputs.stage == Stage::Arena {
        return Choice::Resume(save.to_owned(), inputs.data);
    }
    let slot = |id| {
        let player = &players[id];
        let occupant = match player.controller {
            _ if player.slot_state == SlotState::Empty => Occupant::Closed,
            Controller::User if id == internal::scripts(game).local_player => Occupant::Local,
            Controller::User => Occupant::Person,
            Controller::Computer => Occupant::Computer,
            _ => return None,
        };
        let mut slot = Slot::new(id.number(), occupant);
        slot.race = match player.race {
            muster_rules::Race::Orc => Some(Race::Orc),
            muster_rules::Race::Undead => Some(Race::Undead),
            muster_rules::Race::NightElf => Some(Race::NightElf),
            _ => Some(Race::Human),
        };
        Some(slot)
    };
    let mut options = Options::default();
    (options.slots, options.quirks) =
        (players.playable().filter_map(slot).collect(), internal::world(game).quirks);
    Choice::Play(inputs, options)
}
