//! What `muster check` reports.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use muster_script::observe::{Frame, Origin};
use serde::{Deserialize, Serialize};

use crate::sources::{Excerpt, Sources};

/// The worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Desync,
    DeadThread,
    OpLimit,
    Assertion,
    BadCall,
    Leak,
}

impl Kind {
    pub const ALL: [Self; 6] =
        [Self::Desync, Self::DeadThread, Self::OpLimit, Self::Assertion, Self::BadCall, Self::Leak];

    pub fn name(self) -> &'static str {
        match self {
            Self::Desync => "desync",
            Self::DeadThread => "dead-thread",
            Self::OpLimit => "op-limit",
            Self::Assertion => "assertion",
            Self::BadCall => "bad-call",
            Self::Leak => "leak",
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Kind {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let known = Self::ALL.into_iter().find(|kind| kind.name() == text);
        known.ok_or_else(|| format!("`{text}` is none of {}", Self::ALL.map(Self::name).join(", ")))
    }
}

/// A line of a script.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Place {
    pub file: String,
    pub line: u32,
    pub function: String,
    /// The vJASS library, TypeScript module or editor trigger that the line comes from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub module: Option<String>,
}

impl Place {
    pub(crate) fn of(frame: &Frame, sources: &Sources) -> Self {
        let Frame { function, file, line, .. } = frame.clone();
        Self { module: sources.module(frame), file, line, function }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)?;
        self.module.iter().try_for_each(|module| write!(f, ", {module}"))
    }
}

/// Another line that had a part in a finding.
#[derive(Clone, Debug, Serialize)]
pub struct Cause {
    pub message: String,
    #[serde(flatten)]
    pub place: Place,
    pub game_seconds: f64,
    #[serde(skip)]
    pub excerpt: Option<Excerpt>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Finding {
    pub kind: Kind,
    pub message: String,
    /// The map's own innermost line, since that is what its maker can change.
    #[serde(flatten)]
    pub place: Place,
    /// That line's text.
    pub code: String,
    /// The native or the fault, which tells two findings on one line apart.
    pub subject: String,
    /// Function names, innermost first.
    pub stack: Vec<String>,
    pub frames: Vec<Place>,
    /// For a leak, the map's functions through which its function was reached.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub callers: Option<BTreeSet<String>>,
    /// When it first happened.
    pub game_seconds: f64,
    pub count: u64,
    /// For a leak.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub per_minute: Option<f64>,
    /// For a desync, from the nearest back to the call that answered clients differently. For a leak, the
    /// lines that called its function.
    pub causes: Vec<Cause>,
    /// The player's action that the script was answering, as a line of a scenario.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub after: Option<String>,
    /// When that was.
    #[serde(skip)]
    pub(crate) action_time: Option<Duration>,
    pub help: String,
    /// A few words to put beside the line.
    #[serde(skip)]
    pub label: String,
    #[serde(skip)]
    pub excerpt: Option<Excerpt>,
}

pub(crate) fn own_frame(frames: &[Frame]) -> Option<&Frame> {
    frames.iter().find(|frame| frame.origin == Origin::User).or(frames.first())
}

/// In the map's line, a native may hide behind a helper.
pub(crate) fn helper_called(frames: &[Frame]) -> Option<&str> {
    frames.iter().take_while(|frame| frame.origin != Origin::User).last().map(|frame| frame.function.as_str())
}

impl Finding {
    /// `frames` is innermost first.
    pub(crate) fn new(
        kind: Kind,
        subject: &str,
        frames: &[Frame],
        time: Duration,
        sources: &Sources,
    ) -> Self {
        let own = own_frame(frames);
        let wanted = helper_called(frames).unwrap_or(subject);
        let excerpt = own.and_then(|frame| sources.excerpt(frame, wanted));
        Self {
            kind,
            message: String::new(),
            place: own.map(|frame| Place::of(frame, sources)).unwrap_or_default(),
            code: excerpt.as_ref().map(|excerpt| excerpt.code().trim().to_owned()).unwrap_or_default(),
            subject: subject.to_owned(),
            stack: frames.iter().map(|frame| frame.function.clone()).collect(),
            frames: frames.iter().map(|frame| Place::of(frame, sources)).collect(),
            game_seconds: time.as_secs_f64(),
            callers: None,
            count: 1,
            per_minute: None,
            causes: Vec::new(),
            after: None,
            action_time: None,
            help: String::new(),
            label: String::new(),
            excerpt,
        }
    }
}
