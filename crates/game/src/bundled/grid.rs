//! A rectangle of characters, read through a legend.

use std::collections::BTreeMap;

use muster_formats::Error;

pub struct Grid<T> {
    pub columns: usize,
    pub rows: usize,
    /// Row by row from the south-west, as terrain is.
    pub cells: Vec<T>,
}

impl<T: Copy> Grid<T> {
    /// The first line of `text` is the northernmost.
    pub fn parse(file: &str, text: &str, legend: &BTreeMap<char, T>) -> Result<Self, Error> {
        let lines: Vec<&str> = text.lines().collect();
        let columns = lines.first().map_or(0, |line| line.chars().count());
        if columns.min(lines.len()) < 2 {
            return Err(Error::new(file, "needs two lines of two characters at the least"));
        }
        let mut cells = Vec::new();
        for (index, line) in lines.iter().enumerate().rev() {
            let error = |cause: String| Error::new(file, format!("line {}: {cause}", index + 1));
            if line.chars().count() != columns {
                return Err(error(format!("is not {columns} characters long, as the first is")));
            }
            for symbol in line.chars() {
                cells.push(
                    *legend.get(&symbol).ok_or_else(|| error(format!("`{symbol}` is not in the legend")))?,
                );
            }
        }
        Ok(Self { columns, rows: lines.len(), cells })
    }

    /// The column and row of a cell.
    pub fn place(&self, index: usize) -> [usize; 2] {
        [index % self.columns, index / self.columns]
    }

    /// A weighted mean of a cell and the eight round it. Beyond the edge, the edge goes on.
    pub fn smoothed(&self, index: usize, value: impl Fn(T) -> f32) -> f32 {
        let around = |middle: usize, count: usize| {
            [(middle.saturating_sub(1), 0.2), (middle, 0.6), ((middle + 1).min(count - 1), 0.2)]
        };
        let [column, row] = self.place(index);
        let along = |row: usize| -> f32 {
            around(column, self.columns)
                .iter()
                .map(|&(x, weight)| value(self.cells[row * self.columns + x]) * weight)
                .sum()
        };
        around(row, self.rows).iter().map(|&(y, weight)| along(y) * weight).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Vec<u8>, String> {
        let legend = BTreeMap::from([('.', 0), ('#', 1)]);
        Grid::parse("grid.txt", text, &legend).map(|grid| grid.cells).map_err(|error| error.to_string())
    }

    #[test]
    fn the_last_line_comes_first() {
        assert_eq!(parse("#.\r\n..\r\n"), Ok(vec![0, 0, 1, 0]));
    }

    #[test]
    fn a_mistake_is_named_with_its_line() {
        assert_eq!(parse("..\n.x").unwrap_err(), "grid.txt: line 2: `x` is not in the legend");
        assert_eq!(
            parse("..\n...").unwrap_err(),
            "grid.txt: line 2: is not 2 characters long, as the first is"
        );
        assert_eq!(parse("").unwrap_err(), "grid.txt: needs two lines of two characters at the least");
    }
}
