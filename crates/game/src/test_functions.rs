//! Finds the functions that `muster test` runs.

use crate::{Error, ErrorKind, Game, Options, Scenario};

const PREFIX: &str = "test_";

pub struct TestFunction {
    pub name: String,
    pub file: String,
    pub line: u32,
    /// Never so in Lua, where parameters would be nil.
    pub needs_arguments: bool,
}

/// Those that `files` define, in source order.
pub fn test_functions(scenario: &Scenario, files: &[String]) -> Result<Vec<TestFunction>, Error> {
    let mut tests = if scenario.lua.is_some() { in_lua(scenario, files)? } else { in_jass(scenario) };
    tests.retain(|test| files.contains(&test.file));
    tests.sort_by_key(|test| (files.iter().position(|file| *file == test.file), test.line));
    Ok(tests)
}

fn in_jass(scenario: &Scenario) -> Vec<TestFunction> {
    let named = scenario.program.functions().filter(|(_, info)| info.name.starts_with(PREFIX));
    named
        .map(|(id, info)| {
            let (file, line) = scenario.program.function_location(id);
            TestFunction {
                name: info.name.clone(),
                file: file.to_owned(),
                line,
                needs_arguments: !info.parameters.is_empty(),
            }
        })
        .collect()
}

/// Lua defines functions by running, so this starts a game.
fn in_lua(scenario: &Scenario, files: &[String]) -> Result<Vec<TestFunction>, Error> {
    let game = Game::start(scenario, &Options::default())?;
    let scripts = &game.state.scripts;
    // The tests after such a fault would be missed without a word.
    for fault in scripts.report.faults.iter().filter(|fault| fault.kind != "bad-call") {
        if let Some(top) = fault
            .frames
            .last()
            .filter(|it| it.function == muster_script::LUA_TOP_LEVEL && files.contains(&it.file))
        {
            let cause = format!("stops before its end: {}", crate::summary::finding(fault));
            return Err(Error::new(ErrorKind::Script, &top.file, cause));
        }
    }
    let found = scripts.lua_functions(PREFIX).into_iter();
    Ok(found
        .map(|(name, at)| TestFunction { name, file: at.file, line: at.line, needs_arguments: false })
        .collect())
}
