//! Runs the real binary in a folder of fixtures.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use muster_formats::Rawcode;
use muster_formats::objects::{Change, Kind, Object, Value as Field};
use muster_formats::write::{self, MapBuilder};
use serde_json::Value;
use tempfile::TempDir;

pub struct Folder(TempDir);

#[derive(Debug)]
pub struct Finished {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn file(self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    pub fn map(self, name: &str, map: &MapBuilder) -> Self {
        self.file(name, map.packed().unwrap())
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_muster"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path()).env_remove("MUSTER_DATA");
        // No test may open a window on the desktop, or touch the user's settings.
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env("MUSTER_HOME", self.0.path());
        command
    }

    pub fn muster(&self, arguments: &str) -> Finished {
        finish(&mut self.command(arguments))
    }

    /// The JSON of a command that must succeed.
    #[track_caller]
    pub fn json(&self, arguments: &str) -> Value {
        self.muster(&format!("{arguments} --json")).exits(0).json()
    }
}

pub fn finish(command: &mut Command) -> Finished {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let status = output.status.code().unwrap_or(-1);
    Finished { status, stdout: text(output.stdout), stderr: text(output.stderr) }
}

impl Finished {
    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, status, "{}", self.stderr);
        self
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.stderr.contains(text), "`{text}` is not in:\n{}", self.stderr);
        self
    }

    #[track_caller]
    pub fn prints(self, text: &str) -> Self {
        assert_eq!(self.stdout, text, "{}", self.stderr);
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap()
    }
}

pub fn function(name: &str, body: &str) -> String {
    format!("function {name} takes nothing returns nothing\n{body}\nendfunction\n")
}

pub fn main_function(body: &str) -> String {
    function("main", body)
}

/// A script that shows one line.
pub fn saying(text: &str) -> String {
    main_function(&format!("call BJDebugMsg({text})"))
}

pub fn blank_map() -> MapBuilder {
    MapBuilder::new("Fixture", 32, 48)
}

pub fn map_with(script: impl Into<Vec<u8>>) -> MapBuilder {
    blank_map().file("war3map.j", script)
}

/// A `war3map.w3u` that gives a footman, or a type made from it, another life.
pub fn footman_with_life(id: &[u8; 4], life: i32) -> Vec<u8> {
    let change = Change { field: Rawcode::new(b"uhpm"), level: 0, column: 0, value: Field::Int(life) };
    let object = Object { base: Rawcode::new(b"hfoo"), id: Rawcode::new(id), changes: vec![change] };
    write::objects(Kind::Unit, 2, &[object])
}
