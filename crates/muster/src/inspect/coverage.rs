//! `muster inspect coverage`.

use anyhow::Result;
use muster_game::internal::{Coverage, Opened, Status};
use muster_game::{Inputs, Stage};

use crate::options::DataOptions;
use crate::output::{self, Output, note};

const STATUSES: [(Status, &str); 3] =
    [(Status::Modelled, "modelled"), (Status::Partial, "partial"), (Status::Missing, "missing")];

pub fn describe(data: &DataOptions, output: &mut Output) -> Result<()> {
    let opened = Opened::new(&data.added_to(Inputs::new(Stage::Arena)))?;
    output::warn(opened.warnings());
    let coverage = Coverage::new(&opened.rules()?);
    if output.is_json {
        return output.json(&coverage);
    }
    let mut totals = Vec::new();
    let Coverage { natives, helpers, abilities } = &coverage;
    for (kind, statuses) in [("native", natives), ("helper", helpers), ("ability", abilities)] {
        let mut counts = Vec::new();
        for (wanted, word) in STATUSES {
            let names: Vec<_> = statuses.iter().filter(|&(_, &status)| status == wanted).collect();
            names.iter().try_for_each(|(name, _)| output.line(format_args!("{kind:<8} {word:<9} {name}")))?;
            counts.push(format!("{} {word}", names.len()));
        }
        totals.push(format!("{kind:<8} {}", counts.join(", ")));
    }
    note(totals.join("\n"));
    Ok(())
}
