//! Runs the script tests of the natives and helpers. `MUSTER_SCRIPTS=text` picks the files whose paths contain it.

use std::path::{Path, PathBuf};
use std::{env, fs};

use muster_check::Suite;
use muster_game::{Game, Inputs, Options};
use muster_jass::{Origin, Source};
use muster_script::library;
use rayon::prelude::*;

fn scripts_below(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let all = paths.flat_map(|path| if path.is_dir() { scripts_below(&path) } else { vec![path] });
    all.filter(|path| path.extension().is_some_and(|extension| extension == "j" || extension == "lua"))
        .collect()
}

fn failures(scripts: &[PathBuf], file: &Path, options: &Options) -> Vec<String> {
    let mut inputs = Inputs::from_paths(scripts);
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

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("script").join("tests/scripts")
}

fn with_support(file: &Path) -> [PathBuf; 2] {
    [folder().join("support").with_extension(file.extension().unwrap()), file.to_owned()]
}

fn assert_none(failures: &[String]) {
    let report = failures.join("\n").replace(&format!("{}/", folder().display()), "");
    assert!(failures.is_empty(), "{} failed:\n{report}", failures.len());
}

fn all_pass(options: &Options) {
    let wanted = env::var("MUSTER_SCRIPTS").unwrap_or_default();
    let mut files = scripts_below(&folder());
    files.retain(|file| file.file_stem().unwrap() != "support" && file.to_string_lossy().contains(&wanted));
    files.sort();
    assert!(!files.is_empty(), "no script matches `{wanted}`");
    assert_none(
        &files.par_iter().flat_map(|file| failures(&with_support(file), file, options)).collect::<Vec<_>>(),
    );
}

#[test]
fn the_helpers_tests_also_pass_in_lua() {
    let in_lua = |file: &PathBuf| {
        let tests = with_support(file)
            .map(|path| Source::user(path.file_name().unwrap().to_string_lossy(), fs::read(&path).unwrap()));
        let sources = [library::api(), library::helpers(), tests.to_vec()].concat();
        let program = muster_jass::compile(&sources, muster_jass::Options::default()).unwrap();
        let translated = tempfile::tempdir().unwrap();
        let write = |(name, text): (String, String)| {
            let path = translated.path().join(name + ".lua");
            fs::write(&path, text).map(|()| path).unwrap()
        };
        let scripts: Vec<_> = program.to_lua(Origin::User).into_iter().map(write).collect();
        failures(&scripts, file, &Options::default())
    };
    assert_none(&scripts_below(&folder().join("helpers")).par_iter().flat_map(in_lua).collect::<Vec<_>>());
}

#[test]
fn plainly() {
    all_pass(&Options::default());
}

fn all_pass_reloading_every(steps: u32) {
    let mut options = Options::default();
    options.reload_every = Some(Game::STEP * steps);
    all_pass(&options);
}

/// Seven shares no factor with the game's own periods, so the reloads fall in each of their phases.
#[test]
fn reloading_at_every_seventh_step() {
    all_pass_reloading_every(7);
}

#[test]
#[ignore = "takes minutes; run it after adding state"]
fn reloading_at_every_step() {
    all_pass_reloading_every(1);
}
