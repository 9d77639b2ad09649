//! Everything that the command prints. A map's text passes through here, and comes out harmless.

use std::fmt::{Display, Write as _};
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use muster_check::text::{is_unsafe, safe_line, safe_lines};
use muster_game::internal;
use serde::Serialize;

pub struct Output {
    pub is_json: bool,
    has_printed: bool,
}

impl Output {
    pub fn new(is_json: bool) -> Self {
        Self { is_json, has_printed: false }
    }

    /// One line on standard output.
    pub fn line(&mut self, text: impl Display) -> Result<()> {
        self.print(&safe_line(&text.to_string()))
    }

    pub fn json(&mut self, value: &impl Serialize) -> Result<()> {
        let mut escaped = String::new();
        // What is unsafe can only be inside a string, where an escape means the same.
        for character in serde_json::to_string(value)?.chars() {
            if is_unsafe(character) {
                write!(escaped, "\\u{:04x}", u32::from(character))?;
            } else {
                escaped.push(character);
            }
        }
        self.print(&escaped)
    }

    /// For text that is known to be safe. A reader that has left is no error: files and the exit status
    /// still count.
    pub fn print(&mut self, line: &str) -> Result<()> {
        self.has_printed = true;
        match writeln!(io::stdout().lock(), "{line}") {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            result => result.context("standard output: cannot be written"),
        }
    }

    pub fn fail(&mut self, error: &anyhow::Error) {
        let message = format!("{error:#}");
        note(format_args!("error: {message}"));
        if self.is_json && !self.has_printed {
            // The exit status already says that something failed.
            let _ = self.json(&serde_json::json!({ "error": message }));
        }
    }
}

/// Lines on standard error.
pub fn note(text: impl Display) {
    // There is nowhere left to report a failure to.
    let _ = writeln!(io::stderr().lock(), "{}", safe_lines(&text.to_string()));
}

pub fn warn(warnings: impl IntoIterator<Item = impl AsRef<str>>) {
    for warning in warnings {
        note(format_args!("warning: {}", safe_line(warning.as_ref())));
    }
}

/// A slip on the command line must not cost anyone a map, a script, a save or a replay.
pub fn refuse_to_replace_input(path: &Path) -> Result<()> {
    const INPUTS: [&str; 7] = ["w3x", "w3m", "w3n", "mpq", "j", "lua", "toml"];
    let is_named_so =
        path.extension().is_some_and(|it| INPUTS.iter().any(|input| it.eq_ignore_ascii_case(input)));
    let is_input = is_named_so || internal::is_save(path) || internal::replay::is_replay(path);
    ensure!(
        !(is_input && path.is_file()),
        "{}: cannot be written: it exists, and is another kind of file",
        path.display()
    );
    Ok(())
}

pub fn check_save_path(path: &Path) -> Result<()> {
    if internal::is_save(path) { Ok(()) } else { refuse_to_replace_input(path) }
}

pub fn write_file(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    refuse_to_replace_input(path)?;
    fs::write(path, bytes).with_context(|| format!("{}: cannot be written", path.display()))
}

/// Drawn only if standard error is a terminal, and cleared when dropped.
pub fn progress_bar(length: u64, unit: &str) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template(&format!("{{bar:40}} {{pos}} of {{len}} {unit}, {{eta}} left"))?;
    Ok(ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear))
}

/// `1 test`, `2 tests`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// One line, without the game's `|cffffcc00`, `|r` and `|n` codes.
pub fn plain(text: &str) -> String {
    safe_line(internal::without_colour_codes(text).replace('\n', " ").trim())
}
