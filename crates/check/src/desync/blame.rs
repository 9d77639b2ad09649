//! Why values differ between two clients: chains that lead back to a call which answered them differently.

use std::collections::HashMap;
use std::iter;
use std::time::Duration;

use muster_script::observe::{Site, Source};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Blame(usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Step {
    Source(Source),
    /// The clients went different ways.
    Branch,
    /// They stored different values, or only one of them stored.
    Store,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Link {
    pub step: Step,
    /// The map's own line, even if the step was taken inside a helper.
    pub site: Site,
    /// When it last happened.
    pub time: Duration,
    because: Option<Blame>,
}

#[derive(Default)]
pub(crate) struct Blames {
    links: Vec<Link>,
    known: HashMap<(Step, Site, Option<Blame>), Blame>,
}

impl Blames {
    pub fn add(&mut self, step: Step, site: Site, because: Option<Blame>, time: Duration) -> Blame {
        // A value that feeds itself would otherwise grow its chain without end.
        let is_same =
            |&Blame(index): &Blame| (self.links[index].step, self.links[index].site) == (step, site);
        let repeated = self.ancestry(because).find(is_same);
        let blame = repeated.unwrap_or_else(|| {
            *self.known.entry((step, site, because)).or_insert_with(|| {
                self.links.push(Link { step, site, time, because });
                Blame(self.links.len() - 1)
            })
        });
        self.links[blame.0].time = time;
        blame
    }

    fn ancestry(&self, blame: Option<Blame>) -> impl Iterator<Item = Blame> {
        iter::successors(blame, |&Blame(index)| self.links[index].because)
    }

    /// Prefers one that leads back to a source. The other may only concern which of two equal tables was read.
    pub fn better(&self, first: Option<Blame>, second: Option<Blame>) -> Option<Blame> {
        let has_source =
            |blame| self.ancestry(blame).any(|it| matches!(self.links[it.0].step, Step::Source(_)));
        if second.is_some() && !has_source(first) && has_source(second) { second } else { first.or(second) }
    }

    /// The nearest cause first.
    pub fn chain(&self, blame: Option<Blame>) -> Vec<Link> {
        self.ancestry(blame).map(|Blame(index)| self.links[index]).collect()
    }
}
