//! The scripts compiled ahead of every map: the API's declarations and the standard helper library.
//!
//! Helpers that are a single expression live in `.table` files, one to a line:
//!
//! ```text
//! Name(integer a, unit b) -> real = Expression        returns the expression
//! Name(unit b) = Call(b)                              calls it
//! Name(unit b) = variable := Expression               sets a global, and returns it if there is a `->`
//! Name(unit b) = if Condition then Call(b)            calls or sets only if the condition holds
//! ```

use muster_jass::Source;

/// Pairs each file of a folder under `library/` with its text.
macro_rules! embed {
    ($folder:literal: $($file:literal,)*) => {
        &[$((concat!("library/", $folder, "/", $file), include_str!(concat!("../library/", $folder, "/", $file))),)*]
    };
}

// JASS needs a definition before its first use, so the order of both lists matters.
const API: &[(&str, &str)] = embed! { "api":
    "types.j",
    "conversions.j",
    "constants_ability_fields.j",
    "constants_ability_level_reals.j",
    "constants_events.j",
    "constants_game.j",
    "constants_input.j",
    "constants_object_fields.j",
    "constants_presentation.j",
    "abilities.j",
    "assert.j",
    "boards.j",
    "camera.j",
    "destructables.j",
    "effects.j",
    "events.j",
    "fields.j",
    "frames.j",
    "game.j",
    "geometry.j",
    "groups.j",
    "interface.j",
    "items.j",
    "maths.j",
    "orders.j",
    "players.j",
    "sounds.j",
    "storage.j",
    "terrain.j",
    "triggers.j",
    "units.j",
};

const HELPERS: &[(&str, &str)] = embed! { "helpers":
    "constants.j",
    "variables.j",
    "maths.table",
    "maths.j",
    "geometry.table",
    "triggers.table",
    "triggers.j",
    "events.table",
    "events.j",
    "storage.table",
    "storage.j",
    "fields.table",
    "groups.table",
    "groups.j",
    "players.table",
    "players.j",
    "alliances.table",
    "alliances.j",
    "slots.j",
    "environment.table",
    "environment.j",
    "sounds.table",
    "sounds.j",
    "ambience.j",
    "camera.table",
    "camera.j",
    "interface.table",
    "interface.j",
    "effects.table",
    "effects.j",
    "units.table",
    "units.j",
    "unit_creation.table",
    "unit_creation.j",
    "abilities.table",
    "abilities.j",
    "heroes.j",
    "orders.table",
    "orders.j",
    "items.table",
    "items.j",
    "stock.table",
    "stock.j",
    "drops.j",
    "destructables.table",
    "destructables.j",
    "elevators.j",
    "rescue.j",
    "dialogs.table",
    "dialogs.j",
    "leaderboards.table",
    "leaderboards.j",
    "multiboards.table",
    "multiboards.j",
    "quests.table",
    "quests.j",
    "cinematics.j",
    "transmissions.j",
    "campaign.table",
    "campaign.j",
    "results.j",
    "melee_rules.j",
    "melee_bases.j",
    "melee_reveal.j",
    "melee_victory.j",
    "melee_tournament.j",
    "startup.j",
};

/// The types, constants and natives that every script sees.
pub fn api() -> Vec<Source> {
    API.iter().map(source).collect()
}

/// What maps expect of `Blizzard.j`, to be compiled after [`api`]. A map or an install may replace it.
pub fn helpers() -> Vec<Source> {
    HELPERS.iter().map(source).collect()
}

fn source(&(name, text): &(&str, &'static str)) -> Source {
    if name.ends_with(".table") {
        // A function takes several lines of JASS, so line numbers are not those of the table.
        Source::library(format!("{name} (expanded)"), expand(text).into_bytes())
    } else {
        Source::library(name, text.as_bytes())
    }
}

/// Turns a table into JASS. Other lines pass through, so the compiler reports a malformed row.
fn expand(table: &str) -> String {
    let mut jass = String::with_capacity(2 * table.len());
    for line in table.lines() {
        match Row::parse(line) {
            Some(row) => row.write(&mut jass),
            None => jass.extend([line, "\n"]),
        }
    }
    jass
}

struct Row<'a> {
    name: &'a str,
    parameters: &'a str,
    result: Option<&'a str>,
    condition: Option<&'a str>,
    variable: Option<&'a str>,
    expression: &'a str,
}

impl<'a> Row<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        if line.starts_with("//") {
            return None;
        }
        let (signature, body) = line.split_once(" = ")?;
        let (name, rest) = signature.split_once('(')?;
        let (parameters, rest) = rest.split_once(')')?;
        let result = if rest.is_empty() { None } else { Some(rest.strip_prefix(" -> ")?) };
        let (condition, action) = match body.strip_prefix("if ") {
            Some(guarded) => guarded.split_once(" then ").map(|(test, action)| (Some(test), action))?,
            None => (None, body),
        };
        let (variable, expression) =
            action.split_once(" := ").map_or((None, action), |(variable, value)| (Some(variable), value));
        Some(Self { name, parameters, result, condition, variable, expression })
    }

    fn write(&self, jass: &mut String) {
        let parameters = if self.parameters.is_empty() { "nothing" } else { self.parameters };
        let result = self.result.unwrap_or("nothing");
        jass.extend(["function ", self.name, " takes ", parameters, " returns ", result, "\n"]);
        if let Some(condition) = self.condition {
            jass.extend(["if ", condition, " then\n"]);
        }
        if let Some(variable) = self.variable {
            jass.extend(["set ", variable, " = ", self.expression, "\n"]);
        }
        match (self.result, self.variable) {
            (Some(_), variable) => jass.extend(["return ", variable.unwrap_or(self.expression), "\n"]),
            (None, None) => jass.extend(["call ", self.expression, "\n"]),
            (None, Some(_)) => {}
        }
        if self.condition.is_some() {
            jass.push_str("endif\n");
        }
        jass.push_str("endfunction\n");
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use muster_jass::{Options, Origin, Program, compile};

    use super::*;

    /// Strict checks apply only to user sources.
    fn compile_strictly(mut sources: Vec<Source>) -> Program {
        sources.iter_mut().for_each(|source| source.origin = Origin::User);
        compile(&sources, Options { strict: true }).unwrap_or_else(|errors| panic!("{errors}"))
    }

    #[test]
    fn the_api_compiles_without_the_helpers() {
        // The game's 1,544, with UnitAlive and those for tests.
        assert_eq!(compile_strictly(api()).natives().len(), 1551);
    }

    #[test]
    fn every_helper_compiles_strictly() {
        let program = compile_strictly([api(), helpers()].concat());
        let is_helper = |name: &str| name.starts_with(|first: char| first.is_ascii_uppercase());
        assert_eq!(program.functions().filter(|(_, info)| is_helper(&info.name)).count(), 985);
    }

    #[test]
    fn every_file_of_the_library_is_embedded() {
        for (folder, embedded) in [("library/api", API), ("library/helpers", HELPERS)] {
            for entry in Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).read_dir().unwrap() {
                let name = format!("{folder}/{}", entry.unwrap().file_name().display());
                assert!(embedded.iter().any(|(listed, _)| *listed == name), "{name} is not listed");
            }
        }
    }

    #[test]
    fn rows_expand_to_functions() {
        let cases = [
            ("F(real a) -> boolean = a == 1", "function F takes real a returns boolean\nreturn a == 1\n"),
            ("F() = G(1, 2)", "function F takes nothing returns nothing\ncall G(1, 2)\n"),
            ("F() = v := 1", "function F takes nothing returns nothing\nset v = 1\n"),
            ("F() -> unit = v := G()", "function F takes nothing returns unit\nset v = G()\nreturn v\n"),
            ("F() = if v then G()", "function F takes nothing returns nothing\nif v then\ncall G()\nendif\n"),
        ];
        for (row, function) in cases {
            assert_eq!(expand(row), format!("{function}endfunction\n"));
        }
    }

    #[test]
    fn comments_and_malformed_rows_pass_through() {
        let text = "// F() = G()\n\nF( = G()\nF() unit = G()\nF() = if v G()\n";
        assert_eq!(expand(text), text);
    }
}
