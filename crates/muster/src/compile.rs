//! `muster compile`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use muster_game::Inputs;
use muster_game::internal::{Library, LuaProgram, LuaSyntaxError, Opened};
use muster_jass::{Diagnostic, Diagnostics, Options};
use serde_json::json;

use crate::Verdict;
use crate::options::DataOptions;
use crate::output::{self, Output, counted, note};

#[derive(Args)]
pub struct Arguments {
    /// JASS or Lua files, in order. The first may be a map, which stands for its script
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
    let errors = match muster_jass::compile(&sources.jass, Options { strict: arguments.strict }) {
        Ok(library) if !sources.lua.is_empty() => {
            return report_lua(LuaProgram::compile(&library, &sources.lua).err(), output);
        }
        outcome => outcome.err(),
    };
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

/// Lua has no types to check, and its compiler stops at the first error.
fn report_lua(error: Option<LuaSyntaxError>, output: &mut Output) -> Result<Verdict> {
    if output.is_json {
        let describe = |LuaSyntaxError { file, line, message }: &LuaSyntaxError| json!({ "file": file, "line": line, "column": null, "message": message });
        output.json(&json!({ "errors": Vec::from_iter(error.iter().map(describe)) }))?;
    } else {
        note(error.as_ref().map_or("no errors".into(), |error| format!("error: {error}\n\n1 error")));
    }
    Ok(if error.is_some() { Verdict::Failed } else { Verdict::Done })
}
