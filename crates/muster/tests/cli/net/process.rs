//! A `muster` that runs alongside the test, with a home of its own.

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Stdio};
use std::sync::{Arc, Condvar, Mutex};
use std::thread::{self, JoinHandle};

use super::DEADLINE;
use crate::support::{Finished, Folder};

/// Standard error so far, and whether it has been closed.
type Said = Arc<(Mutex<(String, bool)>, Condvar)>;

pub struct Process {
    child: Child,
    said: Said,
    printed: Option<JoinHandle<String>>,
}

impl Process {
    /// The home is also its working folder, unless it hosts.
    pub fn start(folder: &Folder, home: &str, arguments: &str) -> Self {
        let (mut command, home) = (folder.command(&format!("{arguments} --json")), folder.path(home));
        std::fs::create_dir_all(&home).unwrap();
        if arguments.starts_with("join") {
            command.current_dir(&home);
        }
        command.env("MUSTER_HOME", home).env_remove("MUSTER_PASSWORD");
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (mut stdout, stderr) = (child.stdout.take().unwrap(), child.stderr.take().unwrap());
        let said = Said::default();
        let shared = Arc::clone(&said);
        thread::spawn(move || {
            for line in BufReader::new(stderr).lines().map_while(Result::ok) {
                shared.0.lock().unwrap().0 += &(line + "\n");
                shared.1.notify_all();
            }
            shared.0.lock().unwrap().1 = true;
            shared.1.notify_all();
        });
        let printed = thread::spawn(move || {
            let mut text = String::new();
            stdout.read_to_string(&mut text).map(|_| text).unwrap()
        });
        Self { child, said, printed: Some(printed) }
    }

    fn wait(&self, is_enough: impl Fn(&str) -> bool) -> (String, bool) {
        let goes_on = |said: &mut (String, bool)| !said.1 && !is_enough(&said.0);
        self.said.1.wait_timeout_while(self.said.0.lock().unwrap(), DEADLINE, goes_on).unwrap().0.clone()
    }

    /// Gives all that it has said.
    #[track_caller]
    pub fn wait_for(&self, text: &str) -> String {
        let (said, _) = self.wait(|said| said.contains(text));
        assert!(said.contains(text), "`{text}` is not in:\n{said}");
        said
    }

    pub fn has_said(&self, text: &str) -> bool {
        self.wait(|_| true).0.contains(text)
    }

    #[track_caller]
    pub fn finish(mut self) -> Finished {
        let (stderr, has_ended) = self.wait(|_| false);
        assert!(has_ended, "it does not end:\n{stderr}");
        let status = self.child.wait().unwrap().code().unwrap_or(-1);
        Finished { status, stdout: self.printed.take().unwrap().join().unwrap(), stderr }
    }

    #[cfg(unix)]
    pub fn terminate(&self) {
        let kill =
            std::process::Command::new("sh").arg("-c").arg(format!("kill {}", self.child.id())).status();
        assert!(kill.unwrap().success());
    }

    /// As a crash would end it.
    pub fn kill(self) {}
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
        if thread::panicking() {
            eprintln!("a process had said:\n{}", self.wait(|_| true).0);
        }
    }
}
