//! `muster compile`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use muster_game::Inputs;
use muster_game::internal::{Library, Opened};
use muster_jass::{Diagnostic, Diagnostics, Options};
use serde_json::json;

use crate::Verdict;
use crate::options::DataOptions;
use crate::output::{self, Output, counted, note};

#[derive(Args)]
pub struct Arguments {
    /// JASS files, in order. The first may be a map, which stands for its script
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Leave out the standard natives and helpers
    #[arg(long)]
    bare: bool,
    /// Also refuse what the game accepts but the pjass checker does not: return-type casts, variables read
    /// before they are set, bad escapes and rawcodes, too many parameters
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    data: DataOptions,
}

pub fn run(arguments: Arguments, output: &mut Output) -> Result<Verdict> {
    let opened = Opened::new(&arguments.data.added_to(Inputs::from_paths(arguments.files)))?;
    output::warn(opened.warnings());
    let sources = opened.sources(if arguments.bare { Library::None } else { Library::Standard })?;
    let errors = muster_jass::compile(&sources, Options { strict: arguments.strict }).err();
    if output.is_json {
        let describe = |Diagnostic { file, line, column, message, .. }: &Diagnostic| json!({ "file": file, "line": line, "column": column, "message": message });
        let errors: Vec<_> = errors.iter().flat_map(Diagnostics::iter).map(describe).collect();
        output.json(&json!({ "errors": errors }))?;
    } else if let Some(errors) = &errors {
        note(format_args!("{errors}\n\n{}", counted(errors.iter().count(), "error")));
    } else {
        note("no errors");
    }
    Ok(if errors.is_some() { Verdict::Failed } else { Verdict::Done })
}
