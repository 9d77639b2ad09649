//! The text of the map's own scripts, for showing the lines that findings point at.

use std::collections::BTreeMap;
use std::ops::Range;

use muster_script::observe::Frame;

use crate::modules::Modules;
use crate::text::safe_line;

/// In characters. Minified scripts have lines of megabytes.
const LONGEST_LINE_SHOWN: usize = 200;
const LINES_AROUND: usize = 2;

/// A line with its neighbours. The text is safe to print.
#[derive(Clone, Debug)]
pub struct Excerpt {
    pub first_line: u32,
    pub lines: Vec<String>,
    /// Which of `lines` is meant, and which bytes of it.
    pub focus: usize,
    pub span: Range<usize>,
    /// Whether that line is only a part of a much longer one.
    pub is_cut: bool,
}

impl Excerpt {
    pub fn code(&self) -> &str {
        &self.lines[self.focus]
    }
}

struct File {
    lines: Vec<String>,
    modules: Modules,
}

#[derive(Default)]
pub(crate) struct Sources(BTreeMap<String, File>);

impl Sources {
    pub fn add(&mut self, name: String, bytes: &[u8]) {
        // The compilers count CR, LF and CRLF as one break each.
        let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n");
        let lines: Vec<_> = text.split(['\n', '\r']).map(str::to_owned).collect();
        self.0.insert(name, File { modules: Modules::find(&lines), lines });
    }

    pub fn has(&self, file: &str) -> bool {
        self.0.contains_key(file)
    }

    /// A frame's line and all that follow it.
    pub fn lines_from(&self, frame: &Frame) -> &[String] {
        let rest = |file: &'_ File| (frame.line as usize).checked_sub(1).filter(|&at| at < file.lines.len());
        self.0.get(&frame.file).and_then(|file| Some(&file.lines[rest(file)?..])).unwrap_or_default()
    }

    pub fn module(&self, frame: &Frame) -> Option<String> {
        self.0.get(&frame.file)?.modules.name(frame.line, &frame.function)
    }

    /// It points at the first use of the name `wanted`, or else at the whole line.
    pub fn excerpt(&self, frame: &Frame, wanted: &str) -> Option<Excerpt> {
        let all = &self.0.get(&frame.file)?.lines;
        let index = (frame.line as usize).checked_sub(1).filter(|&index| index < all.len())?;
        let first = index.saturating_sub(LINES_AROUND);
        let shown = &all[first..all.len().min(index + LINES_AROUND + 1)];
        let mut lines: Vec<_> = shown.iter().map(|line| shortened(line, 0)).collect();
        let is_cut = all[index].len() > LONGEST_LINE_SHOWN;
        let code = shortened(&all[index], find_name(&all[index], wanted).filter(|_| is_cut).unwrap_or(0));
        let span = match find_name(&code, wanted) {
            Some(start) => start..start + wanted.len(),
            None => code.len() - code.trim_start().len()..code.len(),
        };
        lines[index - first] = code;
        Some(Excerpt { first_line: first as u32 + 1, lines, focus: index - first, span, is_cut })
    }
}

pub(crate) fn is_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

pub(crate) fn find_name(line: &str, name: &str) -> Option<usize> {
    let stands_alone = |&start: &usize| {
        !line[..start].ends_with(is_word) && !line[start + name.len()..].starts_with(is_word)
    };
    line.match_indices(name).map(|(start, _)| start).find(stands_alone).filter(|_| !name.is_empty())
}

/// As much of a line as is shown, with the byte `around` in it.
fn shortened(line: &str, around: usize) -> String {
    let start = line.floor_char_boundary(around.saturating_sub(LONGEST_LINE_SHOWN / 2));
    let kept: String = line[start..].chars().take(LONGEST_LINE_SHOWN).collect();
    let dots = |is_cut| if is_cut { "..." } else { "" };
    let (before, after) = (dots(start > 0), dots(start + kept.len() < line.len()));
    safe_line(format!("{before}{}{after}", kept.replace('\t', "    ")).trim_end())
}
