//! Which of a map's lines its tests have run, in the LCOV format that editors and CI services read.

use std::collections::BTreeMap;
use std::fmt;

use muster_script::Scripts;
use muster_script::observe::{Origin, Site};

use crate::text::safe_line;

#[derive(Clone, Debug, Default)]
struct File {
    lines: BTreeMap<u32, u64>,
    /// By their lines and names.
    functions: BTreeMap<(u32, String), u64>,
}

/// It leaves out the standard library.
#[derive(Clone, Debug, Default)]
pub struct Coverage(BTreeMap<String, File>);

impl Coverage {
    /// Empty for a game that nothing has observed.
    pub(crate) fn of(scripts: &mut Scripts) -> Self {
        if scripts.observer().is_none() {
            return Self::default();
        }
        let (counts, costs) = (scripts.line_counts(), scripts.costs());
        let mut coverage = Self::default();
        for sites in scripts.statement_sites().chunk_by(|a, b| a.function == b.function) {
            let declaration = scripts.declaration(sites[0].function);
            if declaration.origin == Origin::User {
                let file = coverage.0.entry(declaration.file).or_default();
                let calls = costs.functions.get(&sites[0].function).map_or(0, |cost| cost.calls);
                *file.functions.entry((declaration.line, declaration.function)).or_default() += calls;
                let count = |site: &Site| counts.get(site).copied().unwrap_or(0);
                sites.iter().for_each(|site| *file.lines.entry(site.line).or_default() += count(site));
            }
        }
        coverage
    }

    pub fn add(&mut self, other: &Self) {
        for (name, more) in &other.0 {
            let file = self.0.entry(name.clone()).or_default();
            more.lines.iter().for_each(|(&line, count)| *file.lines.entry(line).or_default() += count);
            more.functions
                .iter()
                .for_each(|(key, calls)| *file.functions.entry(key.clone()).or_default() += calls);
        }
    }

    /// How many lines have run, and how many could.
    pub fn lines(&self) -> (usize, usize) {
        let all = self.0.values().flat_map(|file| file.lines.values());
        (hit(all.clone()), all.count())
    }
}

fn hit<'a>(counts: impl Iterator<Item = &'a u64>) -> usize {
    counts.filter(|&&count| count > 0).count()
}

impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, File { lines, functions }) in &self.0 {
            writeln!(f, "TN:\nSF:{}", safe_line(name))?;
            functions.keys().try_for_each(|(line, name)| writeln!(f, "FN:{line},{}", safe_line(name)))?;
            functions
                .iter()
                .try_for_each(|((_, name), calls)| writeln!(f, "FNDA:{calls},{}", safe_line(name)))?;
            writeln!(f, "FNF:{}\nFNH:{}", functions.len(), hit(functions.values()))?;
            lines.iter().try_for_each(|(line, count)| writeln!(f, "DA:{line},{count}"))?;
            writeln!(f, "LF:{}\nLH:{}\nend_of_record", lines.len(), hit(lines.values()))?;
        }
        Ok(())
    }
}
