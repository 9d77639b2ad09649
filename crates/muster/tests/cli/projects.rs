//! What `muster test` offers a map under development.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::support::{Folder, function};

#[test]
fn coverage_adds_up_the_lines_of_all_tests() {
    let code = "function Sign takes integer n returns integer\nif n < 0 then\nreturn -1\nendif\nreturn 1\nendfunction\n";
    let tests = function("test_one", "call Sign(1)") + &function("test_two", "call Sign(2)");
    let folder = Folder::new().file("code.j", code).file("tests.j", tests);
    folder.muster("test code.j tests.j --coverage lcov.info").exits(0).says("coverage: 4 of 5 lines");
    let expected = "TN:\nSF:code.j\nFN:1,Sign\nFNDA:2,Sign\nFNF:1\nFNH:1\nDA:2,2\nDA:3,0\nDA:5,2\nLF:3\nLH:2\nend_of_record\n";
    let written = String::from_utf8(folder.read("lcov.info")).unwrap();
    assert!(written.starts_with(expected), "{written}");
}

#[test]
fn watching_outlasts_a_broken_script_and_runs_again() {
    let folder = Folder::new().file("tests.j", "function");
    let mut child = folder.command("test tests.j --watch").stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    let mut round = || lines.by_ref().take_while(|line| !line.starts_with("Waiting")).collect::<String>();
    let first = round();
    fs::write(folder.path("tests.j"), function("test_mended", "")).unwrap();
    let second = round();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(
        first.contains("does not compile") && second.contains("ok      test_mended"),
        "{first}\n{second}"
    );
}

#[test]
fn lua_has_coverage_too() {
    let tests = "function test_branch()\nif GetPlayers() < 0 then\nprint(1)\nend\nend\n";
    let folder = Folder::new().file("tests.lua", tests);
    folder.muster("test tests.lua --coverage lcov.info").exits(0);
    let written = String::from_utf8(folder.read("lcov.info")).unwrap();
    assert!(written.contains("SF:tests.lua\n") && written.contains("\nDA:2,1\nDA:3,0\n"), "{written}");
}
