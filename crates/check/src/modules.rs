//! Finds what the parts of a generated script were generated from, by the marks that compilers leave in it.

use std::collections::BTreeMap;

/// The name that applies from each line on.
pub(crate) struct Modules(BTreeMap<u32, Option<String>>);

enum Mark<'a> {
    /// Lasts until its `Close`, and may nest.
    Open(&'static str, &'a str),
    Close,
    /// Lasts until the next of its kind, or a `Close`.
    Next(&'static str, &'a str),
}

fn quoted(text: &str) -> Option<&str> {
    let quote = text.chars().next().filter(|quote| ['"', '\''].contains(quote))?;
    text[1..].split_once(quote).map(|(inside, _)| inside)
}

fn mark(line: &str, is_bundle: bool) -> Option<Mark<'_>> {
    if let Some(comment) = line.strip_prefix("//") {
        return match *comment.split_whitespace().take(4).collect::<Vec<_>>() {
            ["library" | "scope", _, "ends"] => Some(Mark::Close),
            ["library", name] => name.strip_suffix(':').map(|name| Mark::Open("library", name)),
            ["scope", name, "begins"] => Some(Mark::Open("scope", name)),
            _ => None,
        };
    }
    if let Some((_, rest)) = line.split_once("Debug.beginFile") {
        return quoted(rest.trim_start_matches([' ', '('])).map(|name| Mark::Next("file", name));
    }
    if line.contains("Debug.endFile") || is_bundle && line.starts_with("return require(") {
        return Some(Mark::Close);
    }
    // TypeScriptToLua bundles each module as an entry of one table.
    let name = quoted(line.strip_prefix('[').filter(|_| is_bundle)?)?;
    line[name.len() + 3..].starts_with("] = function(").then_some(Mark::Next("module", name))
}

impl Modules {
    pub fn find(lines: &[String]) -> Self {
        let is_bundle = lines.iter().any(|line| line.contains("____modules"));
        let (mut open, mut names) = (Vec::new(), BTreeMap::new());
        for (number, line) in (1..).zip(lines) {
            match mark(line, is_bundle) {
                Some(Mark::Open(kind, name)) => open.push(format!("{kind} {name}")),
                Some(Mark::Next(kind, name)) => open = vec![format!("{kind} {name}")],
                Some(Mark::Close) => _ = open.pop(),
                None => continue,
            }
            names.insert(number, open.last().cloned());
        }
        Self(names)
    }

    pub fn name(&self, line: u32, function: &str) -> Option<String> {
        let marked = self.0.range(..=line).next_back().and_then(|(_, name)| name.clone());
        marked.or_else(|| trigger_name(function).map(|name| format!("trigger {name}"))).or_else(|| {
            // A private function of a library, after an optimiser has dropped the comments.
            let (library, _) = function.strip_prefix("s__").unwrap_or(function).split_once("__")?;
            library.starts_with(char::is_uppercase).then(|| format!("library {library}"))
        })
    }
}

/// The editor names a trigger's functions `Trig_NAME_Actions`, `Trig_NAME_Func003C` and so on.
pub(crate) fn trigger_name(function: &str) -> Option<&str> {
    let rest = function.strip_prefix("Trig_")?;
    let generated = rest.strip_suffix("_Actions").or(rest.strip_suffix("_Conditions"));
    generated.or_else(|| Some(rest.rsplit_once("_Func")?.0))
}
