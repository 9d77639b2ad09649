//! `muster inspect`.

mod art;
mod coverage;
mod map;
mod object;
mod replay;
mod save;

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::Args;
use muster_formats::Rawcode;

use self::art::Art;
use self::object::Kind;
use crate::Verdict;
use crate::options::DataOptions;
use crate::output::Output;

// Not subcommands, which would not let options come before the subject.
#[derive(Args)]
#[command(override_usage = "muster inspect [OPTIONS] <MAP|SAVE|REPLAY|MODEL|TEXTURE>
       muster inspect [OPTIONS] unit|item|ability <ID>
       muster inspect [OPTIONS] coverage")]
pub struct Arguments {
    /// A save; a replay; a model; a texture; a map, which may be damaged; `unit`, `item` or `ability`, to print a type as
    /// the engine reads it; or `coverage`, to list natives, helpers and ability codes as modelled, partial or
    /// missing
    subject: PathBuf,
    /// The four characters of a unit, item or ability type, such as hfoo
    #[arg(value_parser = |text: &str| Rawcode::parse(text).ok_or("an id has four characters, such as hfoo"))]
    id: Option<Rawcode>,
    /// Apply this map's changes to the type, and use its data set
    #[arg(long, value_name = "MAP", requires = "id")]
    map: Option<PathBuf>,
    /// Write a PNG of the model. Its textures are looked for beside it, and then in --data
    #[cfg(feature = "client")]
    #[arg(long, value_name = "FILE", conflicts_with = "id")]
    picture: Option<PathBuf>,
    /// The sequence to picture it in, such as `attack` [default: stand]
    #[cfg(feature = "client")]
    #[arg(long, value_name = "NAME", requires = "picture")]
    sequence: Option<String>,
    #[command(flatten)]
    data: DataOptions,
}

pub fn run(arguments: Arguments, output: &mut Output) -> Result<Verdict> {
    let Arguments { subject, id, map, data, .. } = arguments;
    #[cfg(feature = "client")]
    if let Some(picture) = &arguments.picture {
        if subject.exists() && Art::of(&subject) != Some(Art::Model) {
            bail!(
                "{}: is not a model. For a picture of a map, use `muster run --picture`",
                subject.display()
            );
        }
        let png = crate::play::picture_model(
            &subject,
            &art::read(&subject)?,
            arguments.sequence.as_deref(),
            &data,
        )?;
        crate::output::write_file(picture, png)?;
    }
    let word = subject.to_string_lossy();
    match (Kind::named(&word), id) {
        (Some(kind), Some(id)) => object::describe(kind, id, map, &data, output),
        (Some(_), None) => bail!("`inspect {word}` needs an id of four characters"),
        (None, Some(_)) => bail!("only `unit`, `item` and `ability` take an id, not `{word}`"),
        (None, None) if word == "coverage" => coverage::describe(&data, output),
        (None, None) if muster_game::internal::is_save(&subject) => save::describe(&subject, output),
        (None, None) if muster_game::internal::replay::is_replay(&subject) => {
            replay::describe(&subject, output)
        }
        (None, None) if let Some(art) = Art::of(&subject) => art.describe(&subject, output),
        (None, None) => map::describe(&subject, &data, output),
    }?;
    Ok(Verdict::Done)
}
