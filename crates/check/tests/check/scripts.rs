//! Runs the JASS tests of the natives and helpers. `MUSTER_SCRIPTS=text` picks the files whose paths contain it.

use std::path::{Path, PathBuf};
use std::{env, fs};

use muster_check::Suite;
use muster_game::{Game, Inputs, Options};
use rayon::prelude::*;

fn scripts_below(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let all = paths.flat_map(|path| if path.is_dir() { scripts_below(&path) } else { vec![path] });
    all.filter(|path| path.extension().is_some_and(|extension| extension == "j")).collect()
}

fn failures(support: &Path, file: &Path, options: &Options) -> Vec<String> {
    let mut inputs = Inputs::from_paths([support, file]);
    // Non-stock numbers for the tests.
    inputs.data.extend(Some(file.with_extension("toml")).filter(|objects| objects.exists()));
    let suite = match Suite::load(&inputs) {
        Ok(suite) if suite.is_empty() => return vec![format!("{} has no tests", file.display())],
        Ok(suite) => suite,
        Err(error) => return vec![error.to_string()],
    };
    let failed = suite.run(options, || ()).into_iter().filter(|outcome| !outcome.passed);
    failed
        .map(|test| {
            let details: Vec<_> = test.message.lines().chain(test.notes.iter().map(String::as_str)).collect();
            format!("{} at {}:{}\n    {}", test.name, test.file, test.line, details.join("\n    "))
        })
        .collect()
}

fn all_pass(options: &Options) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("script").join("tests/scripts");
    let support = folder.join("support.j");
    let wanted = env::var("MUSTER_SCRIPTS").unwrap_or_default();
    let mut files = scripts_below(&folder);
    files.retain(|file| *file != support && file.to_string_lossy().contains(&wanted));
    files.sort();
    assert!(!files.is_empty(), "no script matches `{wanted}`");
    let failures: Vec<_> = files.par_iter().flat_map(|file| failures(&support, file, options)).collect();
    let report = failures.join("\n").replace(&format!("{}/", folder.display()), "");
    assert!(failures.is_empty(), "{} failed:\n{report}", failures.len());
}

#[test]
fn plainly() {
    all_pass(&Options::default());
}

#[test]
fn reloading_at_every_step() {
    let mut options = Options::default();
    options.reload_every = Some(Game::STEP);
    all_pass(&options);
}
