//! `muster play`, and the menu that `muster` opens without a command.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};
use clap::Args;
use muster_client::{App, Error, Mixer, ModelShot, Note, Settings, Start};
use muster_formats::{Files, model};
use muster_game::{Inputs, Stage, internal};

use crate::options::{self, DataOptions, GameOptions};
use crate::output::{self, Output};
use crate::{Verdict, run};

#[derive(Args)]
pub struct Arguments {
    /// A map (.w3x, .w3m or a folder), on disk or inside --data, a save, a replay, or a script, which runs
    /// in a flat arena [default: the bundled map]
    game: Option<PathBuf>,
    /// Open no window: write one frame, HUD included, as a PNG, and exit
    #[arg(long, value_name = "FILE")]
    screenshot: Option<PathBuf>,
    /// Game time to run before the screenshot, or to skip before the window opens
    #[arg(long = "for", value_name = "TIME", default_value = "0s", value_parser = options::time)]
    length: Duration,
    /// The screenshot's size in pixels
    #[arg(long, value_name = "WIDTHxHEIGHT", default_value = "1280x720", value_parser = size, requires = "screenshot")]
    size: [u32; 2],
    /// Write the replay here, and not among your replays
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    data: DataOptions,
    #[command(flatten)]
    game_options: GameOptions,
}

const MODEL_PICTURE_SIZE: [u32; 2] = [768, 768];

fn size(text: &str) -> Result<[u32; 2], String> {
    let sides =
        text.split_once('x').and_then(|(width, height)| Some([width.parse().ok()?, height.parse().ok()?]));
    sides.ok_or_else(|| "expected a size such as 1920x1080".to_owned())
}

fn tell(note: Note, output: &mut Output) {
    match note {
        // A terminal that has gone is no reason to stop the game.
        Note::Message(text) if !output.is_json => _ = output.line(text),
        Note::Message(_) => {}
        Note::Warning(text) => output::warn([text]),
    }
}

fn user_settings() -> Settings {
    let (settings, problem) = Settings::load();
    output::warn(problem);
    settings
}

fn open_window(
    start: Start,
    settings: Settings,
    data: Vec<PathBuf>,
    output: &mut Output,
) -> Result<(), Error> {
    let make_app = || {
        let mixer = Mixer::open();
        mixer.silence().into_iter().for_each(output::note);
        App::new(start, settings, data, mixer)
    };
    muster_client::run_window(make_app, &mut |note| tell(note, output))
}

/// Without a display or a GPU, it plays the bundled match headless.
pub fn menu(output: &mut Output) -> Result<Verdict> {
    match open_window(Start::Menu, user_settings(), DataOptions::default().paths(), output) {
        Err(cause @ (Error::NoDisplay(_) | Error::Gpu(_))) => run::bundled_match(cause, output),
        result => Ok(result.map(|()| Verdict::Done)?),
    }
}

pub fn run(arguments: Arguments, output: &mut Output) -> Result<Verdict> {
    let Arguments { game, screenshot, length, size, record, data, game_options } = arguments;
    let mut inputs =
        data.added_to(game.map_or(Inputs::new(Stage::Bundled), |path| Inputs::from_paths([path])));
    let mut options = game_options.options();
    // A screenshot is the same for everyone, so it takes nothing from the settings or the clock.
    let settings = if screenshot.is_some() { Settings::default() } else { user_settings() };
    if screenshot.is_none() && !game_options.has_seed() {
        options.seed = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64;
    }
    if inputs.data.is_empty() && !run::is_save(&inputs) && run::replay_path(&inputs).is_none() {
        inputs.data = settings.data();
    }
    let (mut game, _) = run::begin(&inputs, &options)?;
    record.map_or(Ok(()), |path| game.record(path))?;
    let start = |game| match &inputs.stage {
        Stage::Map(path) if run::replay_path(&inputs).is_some() => {
            Start::Replay(Box::new(game), path.clone(), inputs.data.clone())
        }
        Stage::Map(path) if run::is_save(&inputs) => Start::Resumed(Box::new(game), path.clone()),
        _ => Start::Game(Box::new(game), inputs.clone(), options),
    };
    let Some(path) = screenshot else {
        match game.playback().map(|playback| playback.start) {
            Some(start) => game.seek(start.saturating_add(length))?,
            None => game.run_for(length)?,
        }
        open_window(start(game), settings, data.paths(), output)?;
        return Ok(Verdict::Done);
    };
    let mut app = App::new(start(game), settings, Vec::new(), Mixer::silent());
    let png = muster_client::screenshot(&mut app, length, size, &mut |note| tell(note, output))?;
    output::write_file(&path, png)?;
    if output.is_json {
        output.json(&serde_json::json!({ "screenshot": path.display().to_string() }))?;
    }
    Ok(Verdict::Done)
}

/// Its textures are looked for in its own folder, and then in the data.
pub fn picture_model(
    path: &Path,
    bytes: &[u8],
    sequence: Option<&str>,
    data: &DataOptions,
) -> Result<Vec<u8>> {
    let file = path.display().to_string();
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let shot = ModelShot {
        model: model::parse(&file, bytes)?,
        beside: Files::open(folder).ok(),
        data: internal::open_data(&data.paths())?,
        sequence,
        size: MODEL_PICTURE_SIZE,
    };
    shot.png(&mut |note| tell(note, &mut Output::new(true))).context(file)
}
