//! What scripts ask the client to do once.

use muster_game::{Game, internal};
use muster_script::presentation::Request;
use muster_ui::{GameChoice, Settings};

use super::Session;
use crate::card::Action;

impl Session {
    pub(super) fn serve_requests(&mut self) {
        let requests = &internal::scripts(&self.game).presentation.interface.requests;
        let new =
            requests.total().saturating_sub(std::mem::replace(&mut self.requests_seen, requests.total()));
        let new: Vec<_> = requests.iter().rev().take(new as usize).rev().cloned().collect();
        for request in new {
            match request {
                Request::FlashQuestButton => self.hud.has_quest_news = true,
                Request::OpenLoadDialog => self.menu.open_load(),
                Request::PressCancel => _ = self.activate(Action::Cancel, false),
                Request::PressKey(key) => key.chars().take(1).for_each(|key| self.press_hotkey(key, false)),
                // A script's name for a save is not let choose a file.
                Request::SaveGame(_) => self.choice = Some(GameChoice::Save(checkpoint(&self.game))),
                Request::ReloadGame => self.choice = Some(GameChoice::Load(checkpoint(&self.game))),
                Request::LoadGame(_) => self.menu.open_load(),
                Request::OpenCampaignMenu => self.choice = Some(GameChoice::Leave),
                Request::RefreshQuests | Request::MovePointer(..) | Request::PlayFilm(_) => {}
            }
        }
    }
}

/// One for each map.
fn checkpoint(game: &Game) -> std::path::PathBuf {
    let title = internal::without_colour_codes(game.title());
    let name: String = title.chars().filter(|&it| it.is_alphanumeric() || it == ' ').take(48).collect();
    Settings::saves_folder().join(format!("Checkpoint {name}.save"))
}
