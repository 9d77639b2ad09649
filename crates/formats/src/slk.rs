//! SYLK spreadsheets, in which the game keeps its tables.

use std::borrow::Cow;
use std::ops::Range;

use crate::{Error, text};

/// A sheet whose first row names the columns. Only filled cells are stored, so no coordinate is too large.
#[derive(Clone, Debug, Default)]
pub struct Table<'a> {
    cells: Vec<Cell<'a>>,
    header: Range<usize>,
    rows: Vec<Range<usize>>,
}

#[derive(Clone, Debug)]
struct Cell<'a> {
    y: u32,
    column: Column,
    text: Cow<'a, str>,
}

/// A column's position in its table, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(pub u32);

/// The filled cells of one row. Cells that hold `-`, `_` or only spaces count as empty.
#[derive(Clone, Copy, Debug)]
pub struct Row<'t> {
    cells: &'t [Cell<'t>],
}

impl<'a> Table<'a> {
    /// Parses `source`, as [`text::decode`] gives it. `file` is for errors.
    pub fn parse(file: &str, source: &'a str) -> Result<Self, Error> {
        let source = source.trim_start_matches('\u{feff}').trim_start();
        if !source.starts_with("ID") {
            return Err(Error::new(file, "is not an SLK table: it does not start with an ID record"));
        }
        let mut cells = Vec::with_capacity((source.len() / 16).min(1 << 18));
        let (mut x, mut y) = (1, 1);
        for line in text::lines(source) {
            // Format records move the cursor too, and Excel relies on that.
            let is_cell = match line.as_bytes() {
                [b'C', b';', ..] => true,
                [b'F', b';', ..] => false,
                [b'E'] => break,
                _ => continue,
            };
            let mut value = None;
            let mut rest = &line[2..];
            while !rest.is_empty() {
                let (field, after) = rest.split_at(field_length(rest.as_bytes()));
                let coordinate = |digits| {
                    text::leading_number(digits).ok_or_else(|| {
                        Error::new(file, format_args!("has a bad cell position after row {y}, column {x}"))
                    })
                };
                match field.as_bytes() {
                    [b'X', digits @ ..] => x = coordinate(digits)?,
                    [b'Y', digits @ ..] => y = coordinate(digits)?,
                    [b'K', ..] if is_cell => value = Some(&field[1..]),
                    _ => {}
                }
                rest = after.get(1..).unwrap_or_default();
            }
            if let Some(text) = value.and_then(cell_text) {
                cells.push(Cell { y, column: Column(x), text });
            }
        }
        Ok(Self::from_cells(cells))
    }

    fn from_cells(mut cells: Vec<Cell<'a>>) -> Self {
        if !cells.is_sorted_by(|a, b| (a.y, a.column) < (b.y, b.column)) {
            // Reversed first, so that a cell that is written twice keeps its last value.
            cells.reverse();
            cells.sort_by_key(|cell| (cell.y, cell.column));
            cells.dedup_by_key(|cell| (cell.y, cell.column));
        }
        let mut end = 0;
        let mut rows = cells.chunk_by(|a, b| a.y == b.y).map(|row| {
            end += row.len();
            end - row.len()..end
        });
        Self { header: rows.next().unwrap_or_default(), rows: rows.collect(), cells }
    }

    /// Finds a column by its name, in any letter case.
    pub fn column(&self, name: &str) -> Option<Column> {
        self.columns().find(|(_, header)| header.eq_ignore_ascii_case(name)).map(|(column, _)| column)
    }

    /// The named columns, left to right.
    pub fn columns(&self) -> impl Iterator<Item = (Column, &str)> {
        Row { cells: &self.cells[self.header.clone()] }.cells()
    }

    /// The rows below the header that hold anything.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Row<'_>> {
        self.rows.iter().map(|range| Row { cells: &self.cells[range.clone()] })
    }
}

impl<'t> Row<'t> {
    pub fn get(self, column: Column) -> Option<&'t str> {
        let index = self.cells.binary_search_by_key(&column, |cell| cell.column).ok()?;
        Some(&self.cells[index].text)
    }

    /// The filled cells, left to right.
    pub fn cells(self) -> impl Iterator<Item = (Column, &'t str)> {
        self.cells.iter().map(|cell| (cell.column, &*cell.text))
    }
}

/// A field ends at a lone semicolon. Map optimisers do not double those inside quotes, so there it
/// must also follow the closing quote.
fn field_length(rest: &[u8]) -> usize {
    let quoted = rest.starts_with(b"K\"");
    let mut at = 0;
    while at < rest.len() {
        if rest[at] == b';' {
            if rest.get(at + 1) == Some(&b';') {
                at += 1;
            } else if !quoted || (at > 2 && rest[at - 1] == b'"') {
                return at;
            }
        }
        at += 1;
    }
    rest.len()
}

fn cell_text(value: &str) -> Option<Cow<'_, str>> {
    let value = value.trim_ascii_end();
    let Some(text) = value.strip_prefix('"') else {
        return (!matches!(value, "" | "-" | "_")).then_some(Cow::Borrowed(value));
    };
    let text = text.strip_suffix('"').unwrap_or(text);
    if matches!(text.trim_ascii(), "" | "-" | "_") {
        None
    } else if text.bytes().any(|byte| byte == b';' || byte == 0x1b) {
        Some(Cow::Owned(text.replace(";;", ";").replace("\x1b :", "\n")))
    } else {
        Some(Cow::Borrowed(text))
    }
}
