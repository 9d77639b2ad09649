//! Recognises the dialects that an editor should have turned into JASS.

use std::ops::Range;

#[rustfmt::skip]
const VJASS: &[&str] = &[
    "library ", "library_once ", "scope ", "struct ", "module ", "interface ", "private ", "public ", "static ",
    "method ", "implement ", "function interface ", "hook ", "/*", "//! zinc", "//! import ", "//! textmacro",
    "//! runtextmacro",
];
const CJASS: &[&str] =
    &["define ", "define{", "#define", "include ", "#include", "void ", "enum ", "whilenot"];

/// The first line that opens as only a dialect's can, and the name of that dialect.
pub(super) fn find(text: &[u8]) -> Option<(Range<usize>, &'static str)> {
    let mut end = 0;
    let mut directive = None;
    for line in text.split_inclusive(|byte| matches!(byte, b'\r' | b'\n')) {
        end += line.len();
        let line = line.trim_ascii_start();
        let start = end - line.len();
        for (openings, name) in [(VJASS, "vJASS"), (CJASS, "cJass")] {
            if let Some(opening) = openings.iter().find(|opening| line.starts_with(opening.as_bytes())) {
                let found = (start..start + opening.trim_end().len(), name);
                // A directive is also a comment, and some survive compilation, so it is weaker evidence.
                if !opening.starts_with("//!") {
                    return Some(found);
                }
                directive.get_or_insert(found);
            }
        }
    }
    directive
}
