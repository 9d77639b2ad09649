//! The replay that every game in a window leaves in the user's folder.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use muster_game::internal::{self, replay};
use muster_ui::Settings;

use super::Session;

/// Marks the files that are deleted as they grow old. Renaming one keeps it.
const PREFIX: &str = "Auto ";
const MOST_KEPT: usize = 20;
const LONGEST_TITLE: usize = 40;

impl Session {
    /// Call it before each frame. It gives up for good at the first failure, and returns that.
    pub fn keep_recording(&mut self, settings: &Settings) -> Result<(), String> {
        if self.watching.is_some() || self.cannot_record {
            return Ok(());
        }
        let result = if replay::is_recording(&self.game) {
            replay::recording_failure(&self.game).map_or(Ok(()), Err)
        } else {
            let folder = settings.replays();
            make_room(&folder);
            let path = free_path(&folder, self.game.title());
            self.game.record(path)
        };
        result.map_err(|error| {
            self.cannot_record = true;
            self.tell("This game is no longer being recorded.");
            error.to_string()
        })
    }
}

fn make_room(folder: &Path) {
    let is_automatic = |path: &PathBuf| {
        path.file_name().and_then(|name| name.to_str()).is_some_and(|name| name.starts_with(PREFIX))
            && path.extension().is_some_and(|extension| extension == replay::EXTENSION)
    };
    let files = fs::read_dir(folder).into_iter().flatten().flatten().map(|file| file.path());
    let mut paths: Vec<_> = files.filter(is_automatic).collect();
    paths.sort_by_cached_key(|path| (fs::metadata(path).and_then(|file| file.modified()).ok(), path.clone()));
    // One that cannot be deleted, because it is being watched, goes next time.
    paths.iter().rev().skip(MOST_KEPT - 1).for_each(|path| _ = fs::remove_file(path));
}

/// It makes the file, so that two windows cannot choose the same one. If it cannot, recording says why.
fn free_path(folder: &Path, title: &str) -> PathBuf {
    let title = internal::without_colour_codes(title.rsplit(['/', '\\']).next().unwrap_or(title));
    let title: String =
        title.chars().map(|it| if it.is_alphanumeric() { it } else { ' ' }).take(LONGEST_TITLE).collect();
    let time = humantime::format_rfc3339_seconds(SystemTime::now().max(SystemTime::UNIX_EPOCH)).to_string();
    let stem =
        format!("{PREFIX}{} {}", time.replace('T', " ").replace(':', "-").replace('Z', ""), title.trim());
    let path = |number: u32| {
        let suffix = if number > 1 { format!(" {number}") } else { String::new() };
        folder.join(format!("{}{suffix}.{}", stem.trim(), replay::EXTENSION))
    };
    (1..100).map(path).find(|path| fs::File::create_new(path).is_ok()).unwrap_or_else(|| path(100))
}
