//! Saved games, and a campaign's progress. A save here is a name and a request to the client.

use super::shorthand::*;
use crate::context::Context;
use crate::listeners::{EventId, Topic};
use crate::natives::threads::during;

const GAME_SAVE: EventId = EventId(259);

fn save(env: &mut Env, name: String) {
    if env.scripts.presentation.disk.add_save(&name) {
        let text = env.intern(name.as_bytes());
        env.raise(Topic::Game(GAME_SAVE), |_| Context { text, ..Context::default() });
        env.scripts.presentation.interface.requests.push(Request::SaveGame(name));
    }
}

fn exists(disk: &Disk, name: &str) -> bool {
    Disk::path(name).is_some_and(|path| disk.saves.contains(&path))
}

/// Gives the names that the folder's saves had within it.
fn empty_folder(disk: &mut Disk, folder: &str) -> Vec<String> {
    let Some(folder) = Disk::path(folder).map(|folder| folder + "\\") else { return Vec::new() };
    let inside = disk.saves.extract_if(.., |path| path.starts_with(&folder));
    inside.map(|path| path[folder.len()..].to_owned()).collect()
}

fn rename_folder(disk: &mut Disk, from: &str, to: &str) -> Option<bool> {
    let (to, names) = (Disk::path(to)?, empty_folder(disk, from));
    Some(names.iter().filter(|name| disk.add_save(&format!("{to}\\{name}"))).count() > 0)
}

/// A native that asks the client for something.
macro_rules! request {
    (|$($argument:ident: $type:ty),*| $request:expr) => {
        with!(|interface $(, $argument: $type)*| interface.requests.push($request))
    };
}

fn unlocks(what: fn(i32) -> Unlock) -> impl Fn(&mut Env, i32, bool) {
    move |env, number, is_open| env.scripts.presentation.progress.unlock(what(number), is_open)
}

natives! {
    pure {
        GetCustomCampaignButtonVisible => with!(|progress, button: i32| {
            progress.unlocked.contains(&Unlock::CustomButton(button))
        }),
        GetSaveBasicFilename => |env: &mut Env| during(env, &[GAME_SAVE.0]).map(|it| it.text),
        SaveGameExists => with!(|disk, name: String| exists(disk, &name)),
    }
    partial {
        SaveGame => save,
        SaveGameCheckpoint => |env: &mut Env, name: String, _shows_window: Cosmetic<bool>| save(env, name),
    }
    local {
        CopySaveGame => with!(|disk, from: String, to: String| exists(disk, &from) && disk.add_save(&to)),
        ForceCampaignSelectScreen => with!(|interface| interface.requests.push(Request::OpenCampaignMenu)),
        LoadGame => request!(|name: String, _shows_scores: bool| Request::LoadGame(name)),
        PlayCinematic => request!(|film: String| Request::PlayFilm(film)),
        PlayModelCinematic => request!(|model: String| Request::PlayFilm(model)),
        ReloadGame => with!(|interface| interface.requests.push(Request::ReloadGame)),
        RemoveSaveDirectory => with!(|disk, folder: String| !empty_folder(disk, &folder).is_empty()),
        RenameSaveDirectory => with!(|disk, from: String, to: String| rename_folder(disk, &from, &to)),
        SetCampaignAvailable => unlocks(Unlock::Campaign),
        SetCampaignMenuRace => with!(|progress, race: Raw| progress.menu_race = Some(race.0)),
        SetCampaignMenuRaceEx => with!(|progress, campaign: i32| progress.menu_campaign = Some(campaign)),
        SetCustomCampaignButtonVisible => unlocks(Unlock::CustomButton),
        SetEdCinematicAvailable => unlocks(Unlock::Ending),
        SetMaxCheckpointSaves => with!(|progress, most: i32| progress.most_checkpoints = Some(most)),
        SetMissionAvailable => with!(|progress, campaign: i32, mission: i32, is_open: bool| {
            progress.unlock(Unlock::Mission(campaign, mission), is_open)
        }),
        SetOpCinematicAvailable => unlocks(Unlock::Opening),
        SetTutorialCleared => with!(|progress, is_cleared: bool| progress.unlock(Unlock::Tutorial, is_cleared)),
    }
}
