use std::fs;
use std::path::Path;
use std::time::Duration;

use muster_check::{Behaviour, Check, CheckError, Report, Settings};
use muster_game::{Inputs, Options};

pub fn settings(seconds: f64, behaviour: Behaviour) -> Settings {
    let length = Duration::from_secs_f64(seconds);
    Settings { options: Options::default(), length, clients: Some(2), behaviour, draws_picture: false }
}

pub fn check_file(path: &Path, settings: &Settings) -> Result<Report, CheckError> {
    Check::load(&Inputs::from_paths([path]))?.run(settings, &|_| ())
}

pub fn check(name: &str, script: &str, settings: &Settings) -> Result<Report, CheckError> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), script).unwrap();
    check_file(&folder.path().join(name), settings)
}

pub fn function(name: &str, body: &str) -> String {
    format!("function {name} takes nothing returns nothing\n{body}\nendfunction\n")
}

/// Each finding's kind and line of code.
pub fn found(report: &Report) -> Vec<String> {
    report.findings.iter().map(|finding| format!("{}: {}", finding.kind, finding.code)).collect()
}
