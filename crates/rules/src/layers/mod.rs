//! The readers of the layers, which each write into a `Draft`.

pub(crate) mod changes;
pub(crate) mod stand_in;
pub(crate) mod tables;

use std::collections::BTreeMap;
use std::fmt::Display;

use crate::fields::Object;
use crate::{Catalog, Error, Footprint, Rawcode, Rules};

/// Rules between the first layer and the last.
#[derive(Clone, Default)]
pub(crate) struct Draft {
    pub rules: Rules,
}

/// Something that is done to each kind of object.
pub(crate) trait Layer {
    fn apply<T: Object>(&mut self, catalog: &mut Catalog<T>) -> Result<(), Error>;
}

impl Draft {
    pub fn lay(&mut self, layer: &mut impl Layer) -> Result<(), Error> {
        let rules = &mut self.rules;
        layer.apply(&mut rules.units)?;
        layer.apply(&mut rules.items)?;
        layer.apply(&mut rules.destructables)?;
        layer.apply(&mut rules.doodads)?;
        layer.apply(&mut rules.abilities)?;
        layer.apply(&mut rules.buffs)?;
        layer.apply(&mut rules.upgrades)
    }

    /// `footprint` turns the path of a pathing texture into cells.
    pub fn finish(mut self, mut footprint: impl FnMut(&str) -> Option<Footprint>) -> Result<Rules, Error> {
        self.lay(&mut Finish)?;
        let mut rules = self.rules;
        for unit in rules.units.values_mut() {
            unit.footprint = footprint(&unit.pathing_texture);
        }
        for destructable in rules.destructables.values_mut() {
            destructable.footprint = footprint(&destructable.pathing_texture);
            destructable.dead_footprint = footprint(&destructable.dead_pathing_texture);
        }
        for doodad in rules.doodads.values_mut() {
            doodad.footprint = footprint(&doodad.pathing_texture);
        }
        Ok(rules)
    }
}

struct Finish;

impl Layer for Finish {
    fn apply<T: Object>(&mut self, catalog: &mut Catalog<T>) -> Result<(), Error> {
        catalog.known.iter_mut().for_each(|(&id, object)| object.finish(id));
        catalog.generics.iter_mut().for_each(|object| object.finish(Rawcode::NONE));
        catalog.ids = catalog.known.keys().copied().collect();
        catalog.ids.sort_unstable();
        Ok(())
    }
}

/// The first few problems of each file, and a count of the rest.
#[derive(Default)]
pub(crate) struct Warnings {
    lines: Vec<String>,
    counts: BTreeMap<String, usize>,
}

impl Warnings {
    const PER_FILE: usize = 5;

    pub fn add(&mut self, file: &str, problem: impl Display) {
        let count = self.counts.entry(file.to_owned()).or_default();
        *count += 1;
        if *count <= Self::PER_FILE {
            // The text comes from the map and goes to a terminal.
            self.lines.push(format!("{file}: {problem}").replace(char::is_control, "\u{fffd}"));
        }
    }

    pub fn into_lines(mut self) -> Vec<String> {
        let unlisted = self.counts.iter().filter(|&(_, &count)| count > Self::PER_FILE);
        self.lines.extend(
            unlisted.map(|(file, count)| format!("{file}: {} more problems", count - Self::PER_FILE)),
        );
        self.lines
    }
}
