//! From a map or a save to the lobby that people first see.

use std::path::{Path, PathBuf};
use std::time::Duration;

use muster_game::internal::{self, lockstep};
use muster_game::{Inputs, Options, Scenario, Stage};

use super::Rules;
use crate::lobby::{Holder, Lobby, Row};
use crate::log::Log;
use crate::parcel::Parcel;
use crate::peer::{Loaded, Prepared};
use crate::protocol::{Action, Plan};
use crate::store::{Saved, files_in};
use crate::{Error, Home, limits, text};

pub(super) struct Opening {
    pub lobby: Lobby,
    pub parcel: Parcel,
    pub options: Options,
    pub resumed: Option<(Plan, Log)>,
}

impl Opening {
    /// With what the host's own peer need not load again.
    pub fn prepare(
        inputs: &Inputs,
        options: &Options,
        rules: &Rules,
        home: &Home,
    ) -> Result<(Self, Prepared), Error> {
        let (mut opening, own) = match &inputs.stage {
            Stage::Map(path) if internal::is_save(path) => Self::of_save(path, &inputs.data, home)?,
            _ => Self::of_map(inputs.clone(), options)?,
        };
        let lobby = &mut opening.lobby;
        lobby.title = own.loaded.scenario.title().chars().take(200).collect();
        lobby.most_observers = rules.most_observers.min(limits::OBSERVERS);
        (lobby.starts_with, lobby.is_dedicated) = (rules.starts_with, rules.is_dedicated);
        let open = lobby.rows.iter().filter(|row| row.holder == Holder::Open).count();
        let name =
            if let Stage::Map(path) = &inputs.stage { path.to_string_lossy() } else { (&lobby.title).into() };
        match rules.starts_with.unwrap_or(1) {
            _ if open == 0 => Err(Error::new(name, "has no slot for a person")),
            wanted if usize::from(wanted) > open => {
                Err(Error::new(name, format_args!("has room for {open} of the {wanted} players asked for")))
            }
            _ => {
                // Left to itself, a dedicated host waits for a full house.
                lobby.starts_with = lobby.starts_with.or(rules.is_dedicated.then_some(open as u8));
                Ok((opening, own))
            }
        }
    }

    fn of_map(inputs: Inputs, options: &Options) -> Result<(Self, Prepared), Error> {
        let parcel = Parcel::of(&inputs)?;
        let scenario = Scenario::load(&inputs)?;
        let seats = internal::seats(&scenario)?;
        let mut rows: Vec<_> = seats.iter().enumerate().map(|(place, seat)| Row::new(place, seat)).collect();
        for (row, &race) in
            rows.iter_mut().zip(options.races.iter().cycle()).filter(|(row, _)| row.chooses_race)
        {
            row.race = Some(race);
        }
        for (row, &difficulty) in rows.iter_mut().zip(options.difficulties.iter().cycle()) {
            row.difficulty = difficulty;
        }
        let uses_stand_in = inputs.data.is_empty();
        let lobby = Lobby { rows, uses_stand_in, quirks: options.quirks, ..Lobby::default() };
        let loaded = Loaded { fingerprint: lockstep::fingerprint(&scenario)?, scenario, uses_stand_in };
        let opening = Self { lobby, parcel, options: options.clone(), resumed: None };
        Ok((opening, Prepared { inputs, loaded, save: None }))
    }

    fn of_save(path: &Path, data: &[PathBuf], home: &Home) -> Result<(Self, Prepared), Error> {
        let (Saved { plan, mut rows, fingerprint, uses_stand_in, turns, .. }, (_, origin)) =
            (Saved::read(path)?, internal::describe_save(path)?);
        let mut inputs =
            Inputs::new(origin.map.map_or(Stage::Bundled, |map| Stage::Map(find_map(map, path, home))));
        if !uses_stand_in {
            inputs.data = if data.is_empty() { origin.data } else { data.to_vec() };
        }
        let (mut opening, mut own) = Self::of_map(inputs, &plan.setup.options(None)).map_err(|error| {
            Error::new(path.display(), format_args!("its map or data cannot be opened: {error}"))
        })?;
        let now = &own.loaded.fingerprint;
        // Another release reads the same files differently. If that matters, the first check finds it.
        if now.engine == fingerprint.engine && *now != fingerprint {
            let what = if now.map == fingerprint.map { "data" } else { "map" };
            return Err(Error::new(
                path.display(),
                format_args!("its {what} has changed since it was saved"),
            ));
        }
        let mut log = Log::new(&plan.game);
        for turn in turns {
            let left = |row: &&mut Row| {
                turn.actions.iter().any(|it| it.player == row.player && it.action == Action::Leave)
            };
            rows.iter_mut().filter(left).for_each(|row| row.holder = Holder::Closed);
            log.push(turn);
        }
        opening.lobby.rows = rows;
        opening.lobby.resumes_at = Some(Duration::try_from_secs_f64(origin.game_seconds).unwrap_or_default());
        (opening.resumed, own.save) = (Some((plan, log)), Some(path.to_owned()));
        Ok((opening, own))
    }
}

/// Where it was, beside the save, or among the maps that hosts have sent.
fn find_map(map: PathBuf, save: &Path, home: &Home) -> PathBuf {
    let prefix = text::file_stem(&map.file_stem().unwrap_or_default().to_string_lossy()) + "-";
    let is_copy =
        |path: &PathBuf| path.file_name().is_some_and(|it| it.to_string_lossy().starts_with(&prefix));
    let newest = files_in(&home.downloads())
        .filter(is_copy)
        .max_by_key(|it| it.metadata().and_then(|it| it.modified()).ok());
    let beside = map.file_name().map(|name| save.with_file_name(name));
    beside.into_iter().chain(newest).find(|other| !map.exists() && other.exists()).unwrap_or(map)
}
