//! Multiplayer, with real processes on loopback.
//!
//! A [`Bot`] plays in the test's own thread, and the game waits for it. So a test decides what happens at which
//! game time by how far it lets its bot play, and never sleeps.

mod bot;
mod door;
mod lag;
mod lobby;
mod maps;
mod playing;
mod process;
mod proxy;
mod saves;
mod stranger;

use std::time::{Duration, Instant};

use serde_json::Value;

use self::{bot::Bot, process::Process, proxy::Proxy, stranger::Stranger};
use crate::support::*;

/// Only a test that has failed takes this long.
const DEADLINE: Duration = Duration::from_secs(240);

/// `is_met` must block for a moment if it has nothing to do.
#[track_caller]
fn until(what: &str, mut is_met: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_met() {
        assert!(started.elapsed() < DEADLINE, "waited in vain for {what}");
    }
}

/// Its game runs as fast as it can, and unless `options` say otherwise, waits for everyone.
fn host(folder: &Folder, options: &str) -> (Process, String) {
    let usual = [("--speed", "max"), ("--patience", "1h"), ("--seed", "1")];
    let usual =
        usual.iter().filter(|(name, _)| !options.contains(name)).map(|(name, it)| format!(" {name} {it}"));
    let arguments = format!("host {options} --dedicated --listen 127.0.0.1:0{}", usual.collect::<String>());
    let host = Process::start(folder, "Host", &arguments);
    let said = host.wait_for("muster join ");
    (host, said.split("muster join ").nth(1).unwrap().lines().next().unwrap().to_owned())
}

fn join(folder: &Folder, address: &str, name: &str, options: &str) -> Process {
    Process::start(folder, name, &format!("join {address} --headless --name {name} {options}"))
}

/// Waits until they are in, so that slots go in the order of the calls.
fn admit(host: &Process, folder: &Folder, address: &str, name: &str, options: &str) -> Process {
    let guest = join(folder, address, name, options);
    host.wait_for(&format!("{name} has joined"));
    guest
}

/// The reports of processes that must all end well and alike.
#[track_caller]
fn agreeing(processes: impl IntoIterator<Item = Process>) -> Vec<Value> {
    let reports: Vec<_> = processes.into_iter().map(|process| process.finish().exits(0).json()).collect();
    for report in &reports {
        assert_eq!(
            [&report["hash"], &report["game_seconds"]],
            [&reports[0]["hash"], &reports[0]["game_seconds"]]
        );
        assert_eq!(report["faults"], Value::Array(Vec::new()));
    }
    reports
}

fn files_in(folder: &Folder, path: &str) -> Vec<String> {
    let entries = std::fs::read_dir(folder.path(path)).into_iter().flatten();
    entries.map(|entry| entry.unwrap().file_name().to_string_lossy().into_owned()).collect()
}
