//! `muster inspect`.

mod coverage;
mod map;
mod object;

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::{Args, Subcommand};

use crate::Verdict;
use crate::options::DataOptions;
use crate::output::Output;

#[derive(Args)]
#[command(args_conflicts_with_subcommands = true, arg_required_else_help = true)]
pub struct Arguments {
    #[command(subcommand)]
    subject: Option<Subject>,
    /// A map, on disk or inside --data. It may be damaged or unable to run
    file: Option<PathBuf>,
    #[command(flatten)]
    data: DataOptions,
}

#[derive(Subcommand)]
enum Subject {
    /// Print a unit type as the engine reads it
    Unit(object::Arguments),
    /// Print an item type as the engine reads it
    Item(object::Arguments),
    /// Print an ability as the engine reads it
    Ability(object::Arguments),
    /// List natives, helpers and ability codes: modelled, partial or missing
    Coverage(DataOptions),
}

pub fn run(arguments: Arguments, output: &mut Output) -> Result<Verdict> {
    match (arguments.subject, arguments.file) {
        (Some(Subject::Unit(wanted)), _) => object::describe(object::Kind::Unit, &wanted, output),
        (Some(Subject::Item(wanted)), _) => object::describe(object::Kind::Item, &wanted, output),
        (Some(Subject::Ability(wanted)), _) => object::describe(object::Kind::Ability, &wanted, output),
        (Some(Subject::Coverage(data)), _) => coverage::describe(&data, output),
        (None, Some(file)) => map::describe(&file, &arguments.data, output),
        (None, None) => bail!("name a map to inspect, or one of `unit`, `item`, `ability` and `coverage`"),
    }?;
    Ok(Verdict::Done)
}
