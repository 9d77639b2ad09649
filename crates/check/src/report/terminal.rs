//! Findings as annotated source, and the rest of a report as short tables.

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};

use super::{Report, clock, grouped, occurrence, percent};
use crate::finding::Place;
use crate::profile::Row;
use crate::sources::Excerpt;
use crate::text::safe_line;
use crate::{Finding, Kind};

const FRAMES_SHOWN: usize = 8;
const ROWS_SHOWN: usize = 5;
const NAMES_SHOWN: usize = 20;
/// A cause this near the finding's line is shown in the same snippet.
const NEIGHBOURHOOD: u32 = 2;

/// An excerpt's text from line `first` to line `last`, and where each of those starts in it.
struct Passage {
    text: String,
    first: u32,
    starts: Vec<usize>,
}

impl Passage {
    fn new(excerpt: &Excerpt, first: u32, last: u32) -> Self {
        let numbered = (excerpt.first_line..).zip(&excerpt.lines);
        let (mut text, mut starts) = (String::new(), Vec::new());
        for (_, line) in numbered.filter(|(number, _)| (first..=last).contains(number)) {
            starts.push(text.len());
            text += line;
            text += "\n";
        }
        Self { text, first, starts }
    }

    fn annotation<'a>(
        &self,
        kind: AnnotationKind,
        line: u32,
        excerpt: &Excerpt,
        label: &str,
    ) -> Annotation<'a> {
        let start = self.starts[(line - self.first) as usize];
        kind.span(start + excerpt.span.start..start + excerpt.span.end).label(safe_line(label))
    }

    fn snippet<'a>(&self, file: &str) -> Snippet<'a, Annotation<'a>> {
        Snippet::source(self.text.clone()).line_start(self.first as usize).path(safe_line(file)).fold(false)
    }
}

impl Finding {
    /// Safe to print, whatever the map's text. `fails` decides whether it reads as an error or a warning.
    pub fn annotated(&self, fails: bool, is_coloured: bool) -> String {
        let level = if fails { Level::ERROR } else { Level::WARNING };
        let mut group = Group::with_title(level.primary_title(safe_line(&self.message)).id(self.kind.name()));
        let note = |text: String| Level::NOTE.message(safe_line(&text));
        let mut causes = &self.causes[..];
        match &self.excerpt {
            Some(excerpt) => {
                let is_near = |place: &Place, other: &Excerpt| {
                    place.file == self.place.file
                        && place.line.abs_diff(self.place.line) <= NEIGHBOURHOOD
                        && !(other.is_cut || excerpt.is_cut)
                };
                let near = causes
                    .iter()
                    .map_while(|it| Some((it, it.excerpt.as_ref().filter(|e| is_near(&it.place, e))?)));
                let near: Vec<_> = near.collect();
                causes = &causes[near.len()..];
                let lines = near.iter().map(|(cause, _)| cause.place.line);
                let (first, last) =
                    (lines.clone().fold(self.place.line, u32::min), lines.fold(self.place.line, u32::max));
                let passage = Passage::new(excerpt, first, last);
                let own = passage.annotation(AnnotationKind::Primary, self.place.line, excerpt, &self.label);
                let others = near.iter().map(|(cause, excerpt)| {
                    passage.annotation(AnnotationKind::Context, cause.place.line, excerpt, &cause.message)
                });
                group = group.element(passage.snippet(&self.place.file).annotation(own).annotations(others));
            }
            None if self.place.line > 0 => {
                group = group.element(note(format!("{}: {}", self.place, self.label)))
            }
            None => {}
        }
        for cause in causes {
            let is_earlier = cause.game_seconds < self.game_seconds;
            let when =
                if is_earlier { format!(" (at {})", clock(cause.game_seconds)) } else { String::new() };
            let label = format!("{}{when}", cause.message);
            group = match &cause.excerpt {
                Some(excerpt) => {
                    let passage = Passage::new(excerpt, cause.place.line, cause.place.line);
                    let annotation =
                        passage.annotation(AnnotationKind::Context, cause.place.line, excerpt, &label);
                    group.element(passage.snippet(&cause.place.file).annotation(annotation))
                }
                None => group.element(note(format!("{}: {label}", cause.place))),
            };
        }
        let module = self.place.module.iter().map(|module| format!(", in {module}")).collect::<String>();
        group = group.element(note(format!("{}{module}", occurrence(self))));
        group = group.elements(self.after.iter().map(|action| note(format!("in answer to `{action}`"))));
        group =
            group.elements((!self.frames.is_empty()).then(|| note(format!("stack: {}", self.stack_line()))));
        group = group.elements((!self.help.is_empty()).then(|| Level::HELP.message(self.help.as_str())));
        if is_coloured { Renderer::styled() } else { Renderer::plain() }.render(&[group])
    }

    fn stack_line(&self) -> String {
        let frame = |place: &Place| match place.file == self.place.file {
            true => format!("{}:{}", place.function, place.line),
            false => place.function.clone(),
        };
        let mut frames: Vec<_> = self.frames.iter().take(FRAMES_SHOWN).map(frame).collect();
        frames.extend((self.frames.len() > FRAMES_SHOWN).then(|| "...".to_owned()));
        frames.join(" < ")
    }
}

impl Report {
    /// The findings to show in full, at most `most` of each kind, and how many that leaves out.
    pub fn foremost(&self, most: usize) -> (Vec<&Finding>, usize) {
        let of_kind =
            |kind: Kind| self.findings.iter().filter(move |finding| finding.kind == kind).take(most);
        let shown: Vec<_> = Kind::ALL.into_iter().flat_map(of_kind).collect();
        let left_out = self.findings.len() - shown.len();
        (shown, left_out)
    }

    /// The profile, what was unmodelled, and the caveats. The lines may hold a map's text as it is.
    pub fn overview(&self) -> Vec<String> {
        let profile = &self.profile;
        let mut lines = Vec::new();
        let mut table = |title: String, rows: &[Row], whole: Option<u64>| {
            lines.extend((!rows.is_empty()).then_some(title));
            lines.extend(rows.iter().take(ROWS_SHOWN).map(|row| {
                let share = whole.map(|whole| format!("{:.1}%", percent(row.ops, whole))).unwrap_or_default();
                let (ops, runs) = (grouped(row.ops), grouped(row.runs));
                format!("  {share:>6} {ops:>13} ops {runs:>9}x  {} ({})", row.name, row.place)
            }));
        };
        table(
            format!("Triggers and timers, of {} ops", grouped(profile.ops)),
            &profile.triggers,
            Some(profile.ops),
        );
        table("Functions".to_owned(), &profile.functions, Some(profile.ops));
        let limit =
            profile.op_limit.map(|limit| format!("Threads nearest the op limit of {}", grouped(limit)));
        table(limit.unwrap_or_else(|| "Longest threads".to_owned()), &profile.threads, profile.op_limit);
        for (kind, names) in self.unmodelled.lists() {
            let (shown, rest) = names.split_at(names.len().min(NAMES_SHOWN));
            let more = if rest.is_empty() { String::new() } else { format!(" and {} more", rest.len()) };
            lines.push(format!("unmodelled {kind}: {}{more}", shown.join(", ")));
        }
        lines.extend(self.caveats().into_iter().map(|caveat| format!("note: {caveat}")));
        lines
    }
}
