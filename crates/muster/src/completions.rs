//! `muster completions`.

use anyhow::Result;
use clap::{Args, CommandFactory};
use clap_complete::Shell;

use crate::output::Output;
use crate::{Cli, Verdict};

#[derive(Args)]
pub struct Arguments {
    /// The shell that will read the script
    shell: Shell,
}

pub fn run(Arguments { shell }: Arguments, output: &mut Output) -> Result<Verdict> {
    // Written straight to standard output, it would panic at a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "muster", &mut script);
    let script = String::from_utf8(script)?;
    if output.is_json {
        output.json(&serde_json::json!({ "script": script }))?;
    } else {
        output.print(script.trim_end())?;
    }
    Ok(Verdict::Done)
}
