//! The findings that a map is known to have, so that only new ones fail a check.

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
}

impl Known {
    fn of(finding: &Finding) -> Self {
        let (function, subject) = (finding.place.function.clone(), finding.subject.clone());
        Self { kind: finding.kind, function, code: finding.code.clone(), subject }
    }

    /// What stays the same when the script is compiled again.
    fn essence(&self) -> (Kind, [String; 3]) {
        // The editor numbers a trigger's parts, and Lua names a nameless function after its line.
        let function = self.function.replace(|character: char| character.is_ascii_digit(), "");
        // A runaway thread is stopped on another line after the slightest edit.
        let code = if self.kind == Kind::OpLimit { "" } else { &self.code };
        let subject = self.subject.replace(|character: char| character.is_ascii_digit(), "");
        (self.kind, [&function, code, &subject].map(squeezed))
    }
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
        let mut unused: Vec<_> = self.findings.iter().chain(&self.baselined).map(Known::essence).collect();
        let is_known = |finding: &mut Finding| {
            let essence = Known::of(finding).essence();
            unused.iter().position(|known| *known == essence).map(|place| unused.swap_remove(place)).is_some()
        };
        report.baselined.extend(report.findings.extract_if(.., is_known));
        unused.len()
    }
}
