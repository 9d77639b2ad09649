//! Walks two clients' traces side by side, to learn why each variable that differs between them does.
//!
//! Where the traces part, the one that is deeper in calls or earlier in its function goes on alone. In
//! structured code that brings them together again at the end of the branch.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::mem::discriminant;
use std::time::Duration;

use muster_script::observe::{Deed, Moment, Site, Source};

use super::blame::{Blame, Blames, Step};

/// How many threads ahead to look for one that the other client is about to start.
const THREADS_AHEAD: usize = 32;

/// The call at fault.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Culprit {
    /// Its index in each client's log. One is missing if only the other client made the call.
    pub calls: [Option<usize>; 2],
    pub blame: Option<Blame>,
}

/// A call in progress that both clients are in.
struct Level {
    depth: u32,
    /// The map's own line that it is on, or that has called it.
    site: Site,
    /// Why what its current line has read so far differs.
    blame: Option<Blame>,
}

/// What is known from the steps so far.
#[derive(Default)]
pub(crate) struct Aligner {
    pub blames: Blames,
    /// The calls after the culprit that only one client made before the two came together again, by side.
    pub accomplices: Vec<(usize, usize)>,
    places: HashMap<u64, Blame>,
}

struct Walk<'a> {
    aligner: &'a mut Aligner,
    is_own: &'a mut dyn FnMut(Site) -> bool,
    time: Duration,
    levels: Vec<Level>,
    /// For each client, the last of the map's own lines that it was on.
    own_sites: [Site; 2],
    /// While the clients are apart, why.
    parting: Option<Option<Blame>>,
    /// Why the value that a function is returning differs.
    returning: Option<Blame>,
    /// The same for the last condition or filter.
    verdict: Option<Blame>,
    /// How many calls each client has logged.
    logged: [usize; 2],
    /// The first call that only one client made, since both had last logged the same.
    suspect: Option<Culprit>,
}

impl Aligner {
    /// Takes in one step. If the logs differ from `target` on, it stops there and names the call at fault.
    pub fn walk(
        &mut self,
        traces: [&[Moment]; 2],
        time: Duration,
        target: Option<usize>,
        is_own: &mut dyn FnMut(Site) -> bool,
    ) -> Option<Culprit> {
        let mut walk = Walk {
            aligner: self,
            is_own,
            time,
            levels: Vec::new(),
            own_sites: [Site::default(); 2],
            parting: None,
            returning: None,
            verdict: None,
            logged: [0; 2],
            suspect: None,
        };
        let mut rest = traces;
        while rest.iter().any(|trace| !trace.is_empty()) {
            let (calls, blame) = match rest {
                [[ours, ..], [theirs, ..]] if are_aligned(ours, theirs) => {
                    rest = rest.map(|trace| &trace[1..]);
                    ([ours, theirs].map(logged_call), walk.together(ours, theirs))
                }
                _ => {
                    let side = side_to_go_on(rest);
                    let moment = &rest[side][0];
                    let blame = walk.alone(side, moment, rest[1 - side].first());
                    rest[side] = &rest[side][1..];
                    ([0, 1].map(|it| logged_call(moment).filter(|_| it == side)), blame)
                }
            };
            if let Some(target) = target
                && let Some(culprit) = walk.weigh(Culprit { calls, blame }, target)
            {
                if walk.parting.is_some() && blame == culprit.blame {
                    walk.aligner.accomplices = calls_while_apart(rest);
                }
                return Some(culprit);
            }
        }
        None
    }
}

fn calls_while_apart(mut rest: [&[Moment]; 2]) -> Vec<(usize, usize)> {
    let mut calls = Vec::new();
    loop {
        match rest {
            [[], []] => return calls,
            [[ours, ..], [theirs, ..]] if are_aligned(ours, theirs) => return calls,
            _ => {
                let side = side_to_go_on(rest);
                calls.extend(logged_call(&rest[side][0]).map(|index| (side, index)));
                rest[side] = &rest[side][1..];
            }
        }
    }
}

/// Makes traces that have lost different beginnings start at the same logged call.
pub(crate) fn from_common_call(traces: [&[Moment]; 2]) -> [&[Moment]; 2] {
    let first = traces.map(|trace| trace.iter().find_map(logged_call)).into_iter().max().flatten();
    traces.map(|trace| {
        &trace[trace.iter().position(|moment| logged_call(moment) >= first).unwrap_or(trace.len())..]
    })
}

fn logged_call(moment: &Moment) -> Option<usize> {
    match moment.deed {
        Deed::Native { logged } | Deed::Answer { logged, .. } => logged.map(|index| index as usize),
        _ => None,
    }
}

fn are_aligned(ours: &Moment, theirs: &Moment) -> bool {
    let key = |it: &Moment| (it.depth, it.site.function, it.position, discriminant(&it.deed));
    key(ours) == key(theirs)
}

fn side_to_go_on(rest: [&[Moment]; 2]) -> usize {
    let [[ours, ..], [theirs, ..]] = rest else { return usize::from(rest[0].is_empty()) };
    let is_ours = match (ours.depth.cmp(&theirs.depth), ours.deed, theirs.deed) {
        (Ordering::Equal, Deed::Start, Deed::Start) => {
            threads_before(theirs, rest[0]) <= threads_before(ours, rest[1])
        }
        (Ordering::Equal, Deed::Stop, _) => true,
        (Ordering::Equal, _, Deed::Stop) => false,
        (Ordering::Equal, ..) => ours.position <= theirs.position,
        (order, ..) => order.is_gt(),
    };
    usize::from(!is_ours)
}

fn threads_before(wanted: &Moment, trace: &[Moment]) -> usize {
    let within = trace.iter().take_while(|moment| moment.depth >= wanted.depth);
    let starts = within.filter(|moment| moment.depth == wanted.depth && moment.deed == Deed::Start);
    starts.take(THREADS_AHEAD).position(|start| are_aligned(start, wanted)).unwrap_or(usize::MAX)
}

impl Walk<'_> {
    fn visit(&mut self, side: usize, site: Site) {
        if site != self.own_sites[side] && (self.is_own)(site) {
            self.own_sites[side] = site;
        }
    }

    fn link(&mut self, step: Step, side: usize, because: Option<Blame>) -> Blame {
        self.aligner.blames.add(step, self.own_sites[side], because, self.time)
    }

    /// Makes `depth` the innermost level.
    fn level(&mut self, depth: u32) -> &mut Option<Blame> {
        while self.levels.pop_if(|level| level.depth > depth).is_some() {}
        if self.levels.last().is_none_or(|level| level.depth < depth) {
            self.levels.push(Level { depth, site: self.own_sites[0], blame: None });
        }
        let last = self.levels.len() - 1;
        &mut self.levels[last].blame
    }

    /// A parameter that differs does so for the reason that the calling line has.
    fn nearest_blame(&self) -> Option<Blame> {
        self.levels.iter().rev().find_map(|level| level.blame)
    }

    fn blame_of(&self, places: [u64; 2]) -> Option<Blame> {
        places.iter().find_map(|place| self.aligner.places.get(place).copied())
    }

    fn stored(&mut self, places: [u64; 2], side: usize, because: Option<Blame>) {
        let blame = self.link(Step::Store, side, because);
        self.aligner.places.extend(places.map(|place| (place, blame)));
    }

    /// Returns why what the line has read so far differs.
    fn together(&mut self, ours: &Moment, theirs: &Moment) -> Option<Blame> {
        self.visit(0, ours.site);
        self.visit(1, theirs.site);
        let carried = self.parting.take().flatten().or(self.returning.take());
        let level = self.level(ours.depth);
        *level = carried.or(*level);
        if let Some(level) = self.levels.last_mut() {
            // Back in a helper from one of the map's functions, the line is again that which called the helper.
            match self.own_sites[0] == ours.site {
                true => level.site = ours.site,
                false => self.own_sites = [level.site; 2],
            }
        }
        let blame = match (ours.deed, theirs.deed) {
            (Deed::Line | Deed::Start, _) => None,
            (Deed::Stop, _) => {
                self.verdict = carried.or(self.verdict);
                None
            }
            (Deed::Answer { .. }, _) => self.answered(ours, theirs),
            (ours_deed, theirs_deed) if ours_deed != theirs_deed => self.differed(ours_deed, theirs_deed),
            (Deed::Write { place, .. }, _) if !self.aligner.places.is_empty() => {
                self.aligner.places.remove(&place);
                *self.level(ours.depth)
            }
            _ => *self.level(ours.depth),
        };
        *self.level(ours.depth) = blame;
        blame.or_else(|| self.nearest_blame())
    }

    fn differed(&mut self, ours: Deed, theirs: Deed) -> Option<Blame> {
        let nearest = self.nearest_blame();
        match (ours, theirs) {
            (Deed::Read { place: a, .. }, Deed::Read { place: b, .. }) => {
                return self.aligner.blames.better(self.blame_of([a, b]), nearest);
            }
            (Deed::Write { place: a, .. }, Deed::Write { place: b, .. })
            | (Deed::Amend { place: a, .. }, Deed::Amend { place: b, .. }) => self.stored([a, b], 0, nearest),
            (Deed::Return { .. }, _) => self.returning = nearest,
            _ => {}
        }
        nearest
    }

    fn answered(&mut self, ours: &Moment, theirs: &Moment) -> Option<Blame> {
        let so_far = *self.level(ours.depth);
        let (
            Deed::Answer { place, value, source, .. },
            Deed::Answer { place: other, value: their_value, .. },
        ) = (ours.deed, theirs.deed)
        else {
            return so_far;
        };
        // A filter that ran inside this native has decided what its group or force holds.
        let verdict = self.verdict.take();
        self.aligner.places.extend(verdict.map(|verdict| (place, verdict)));
        match source {
            _ if value == their_value => so_far,
            Some(&native) => Some(self.link(Step::Source(Source { native, site: ours.site }), 0, None)),
            None => verdict.or(self.blame_of([place, other])).or(self.nearest_blame()),
        }
    }

    /// Returns why the other client does not do the same.
    fn alone(&mut self, side: usize, moment: &Moment, other: Option<&Moment>) -> Option<Blame> {
        let why = match self.parting {
            Some(why) => why,
            None if moment.deed == Deed::Start => self.verdict.or(self.nearest_blame()),
            None => {
                self.level(moment.depth.max(other.map_or(0, |other| other.depth)));
                self.levels.last().into_iter().for_each(|level| self.own_sites = [level.site; 2]);
                let because = self.returning.take().or(self.nearest_blame());
                Some(self.link(Step::Branch, side, because))
            }
        };
        self.parting = Some(why);
        self.visit(side, moment.site);
        if let Deed::Write { place, .. } | Deed::Amend { place, .. } = moment.deed {
            self.stored([place; 2], side, why);
        }
        why
    }

    /// The culprit, once a call at or after `target` is reached.
    fn weigh(&mut self, call: Culprit, target: usize) -> Option<Culprit> {
        let latest = call.calls.into_iter().flatten().max()?;
        for (logged, index) in self.logged.iter_mut().zip(call.calls) {
            *logged = index.map_or(*logged, |index| index + 1);
        }
        if latest >= target {
            return self.suspect.or(Some(call));
        }
        self.suspect = self.suspect.or(Some(call)).filter(|_| self.logged[0] != self.logged[1]);
        None
    }
}
