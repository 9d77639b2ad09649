//! The findings that a map is known to have, so that only new ones fail a check.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{Finding, Kind, Report};

/// The output of `muster check --json` reads as one too.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Baseline {
    findings: Vec<Known>,
    #[serde(default, skip_serializing)]
    baselined: Vec<Known>,
}

/// It has no line number, so it survives edits elsewhere.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Known {
    kind: Kind,
    function: String,
    code: String,
    subject: String,
    /// A leak that is reached through another function is a new one. `None` excuses any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    callers: Option<BTreeSet<String>>,
}

impl Known {
    fn of(finding: &Finding) -> Self {
        let (function, subject) = (finding.place.function.clone(), finding.subject.clone());
        Self {
            kind: finding.kind,
            function,
            code: finding.code.clone(),
            subject,
            callers: finding.callers.clone(),
        }
    }

    /// What stays the same when the script is compiled again.
    fn essence(&self) -> (Kind, [String; 3]) {
        // A runaway thread is stopped on another line after the slightest edit.
        let code = if self.kind == Kind::OpLimit { "" } else { &self.code };
        (self.kind, [unnumbered(&self.function), squeezed(code), unnumbered(&self.subject)])
    }

    fn has_callers_of(&self, found: &Self) -> bool {
        let Some(known) = &self.callers else { return true };
        found
            .callers
            .iter()
            .flatten()
            .all(|caller| known.iter().any(|it| unnumbered(it) == unnumbered(caller)))
    }
}

/// The editor numbers a trigger's parts, and Lua names a nameless function after its line.
fn unnumbered(name: &str) -> String {
    squeezed(name).replace(|character: char| character.is_ascii_digit(), "")
}

/// Without spaces and underscores, of which vJASS puts two or three in a private name at random.
fn squeezed(text: &str) -> String {
    text.replace(|character: char| character.is_whitespace() || character == '_', "")
}

impl Baseline {
    pub fn parse(bytes: &[u8]) -> Result<Self, serde_json::Error> {
        serde_json::from_slice(bytes)
    }

    /// Of all that a report has found, known before or not.
    pub fn of(report: &Report) -> Self {
        let mut findings: Vec<_> = report.findings.iter().chain(&report.baselined).map(Known::of).collect();
        findings.sort();
        Self { findings, baselined: Vec::new() }
    }

    pub fn to_json(&self) -> Result<String, serde_json::Error> {
        Ok(serde_json::to_string_pretty(self)? + "\n")
    }

    /// Moves the known findings to [`Report::baselined`]. Each entry excuses one. Returns how many excused none.
    pub fn apply(&self, report: &mut Report) -> usize {
        let mut unused: Vec<_> =
            self.findings.iter().chain(&self.baselined).map(|it| (it.essence(), it)).collect();
        let is_known = |finding: &mut Finding| {
            let found = Known::of(finding);
            let essence = found.essence();
            let place =
                unused.iter().position(|(its, known)| *its == essence && known.has_callers_of(&found));
            place.map(|place| unused.swap_remove(place)).is_some()
        };
        report.baselined.extend(report.findings.extract_if(.., is_known));
        unused.len()
    }
}
