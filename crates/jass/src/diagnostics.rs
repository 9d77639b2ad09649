//! Compile errors and how they are shown.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use crate::Source;

/// Bytes shown on either side of an error, since a minified line can be megabytes long.
const CONTEXT: usize = 60;

#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub file: String,
    pub line: u32,
    /// Counted in characters, from 1.
    pub column: u32,
    pub message: String,
    /// Byte offsets in the source.
    pub span: Range<usize>,
    excerpt: String,
    highlight: Range<usize>,
}

impl Diagnostic {
    pub(crate) fn new(source: &Source, span: Range<usize>, message: &str) -> Self {
        let text = &source.text[..];
        let is_break = |byte: &u8| matches!(byte, b'\r' | b'\n');
        let (before, rest) = text.split_at(span.start);
        let line_start = before.iter().rposition(is_break).map_or(0, |at| at + 1);
        let line_end = span.start + rest.iter().position(is_break).unwrap_or(rest.len());
        let end = span.end.min(line_end).min(span.start + CONTEXT);
        let from = line_start.max(span.start.saturating_sub(CONTEXT));
        let to = line_end.min(end + CONTEXT);

        let mut excerpt = String::from(if from > line_start { "..." } else { "" });
        excerpt += &printable(&text[from..span.start]);
        let highlight_start = excerpt.len();
        excerpt += &printable(&text[span.start..end]);
        let highlight = highlight_start..excerpt.len();
        excerpt += &printable(&text[end..to]);
        excerpt += if to < line_end { "..." } else { " " };

        Self {
            file: source.name.clone(),
            line: 1 + line_breaks(before),
            column: 1 + String::from_utf8_lossy(&before[line_start..]).chars().count() as u32,
            message: printable(message.as_bytes()),
            span,
            excerpt,
            highlight,
        }
    }
}

/// Counts CR, LF and CRLF as one break each.
pub(crate) fn line_breaks(text: &[u8]) -> u32 {
    let ends_line = |at: usize| text[at] == b'\n' || (text[at] == b'\r' && text.get(at + 1) != Some(&b'\n'));
    (0..text.len()).filter(|&at| ends_line(at)).count() as u32
}

/// Text that cannot steer a terminal.
fn printable(bytes: &[u8]) -> String {
    let replace = |c: char| match c {
        '\t' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        c if c.is_control() => char::REPLACEMENT_CHARACTER,
        c => c,
    };
    String::from_utf8_lossy(bytes).chars().map(replace).collect()
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = format!("{}:{}", printable(self.file.as_bytes()), self.line);
        let snippet = Snippet::source(&self.excerpt)
            .line_start(self.line as usize)
            .path(printable(self.file.as_bytes()))
            .annotation(AnnotationKind::Primary.span(self.highlight.clone()));
        let report = Renderer::plain().render(&[Level::ERROR.primary_title(&self.message).element(snippet)]);
        // The renderer counts the column within the excerpt, which may have been cut.
        let counted = 1 + self.excerpt[..self.highlight.start].chars().count();
        f.write_str(&report.replacen(&format!("{place}:{counted}"), &format!("{place}:{}", self.column), 1))
    }
}

/// The errors of one compilation; never empty.
#[derive(Clone, Debug)]
pub struct Diagnostics(pub(crate) Vec<Diagnostic>);

impl Diagnostics {
    /// The compiler stops after this many errors.
    pub const LIMIT: usize = 20;

    pub fn iter(&self) -> impl Iterator<Item = &Diagnostic> {
        self.0.iter()
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reports: Vec<String> = self.iter().map(Diagnostic::to_string).collect();
        f.write_str(&reports.join("\n\n"))?;
        if reports.len() >= Self::LIMIT {
            write!(f, "\n\nstopped after {} errors", Self::LIMIT)?;
        }
        Ok(())
    }
}

impl std::error::Error for Diagnostics {}
