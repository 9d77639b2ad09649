//! Objects that nothing can reach, and that keep piling up.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use muster_script::Scripts;
use muster_script::observe::{Birth, Frame};

use crate::finding::{Finding, Kind, own_frame};
use crate::sources::Sources;

/// A line must have lost objects at this many moments after the start.
const LEAST_MOMENTS: usize = 4;
/// Or at this many, if each was a moment at which a player acted.
const LEAST_ACTIONS: usize = 3;
/// A leak has stopped after this many of its usual pauses, or that share of the time since it began.
const PAUSES_UNTIL_STOPPED: u32 = 3;

struct Pile {
    frames: Vec<Frame>,
    kind: &'static str,
    native: &'static str,
    moments: BTreeSet<Duration>,
    count: u64,
    /// Of those, how many were made after the start.
    later_count: u64,
}

pub(crate) fn time_of(birth: &Birth) -> Duration {
    Duration::from_micros(birth.time.0)
}

/// `actions` holds the moments at which a player said or clicked something.
pub(crate) fn findings(
    lost: &[Birth],
    scripts: &Scripts,
    end: Duration,
    actions: &BTreeSet<Duration>,
    sources: &Sources,
) -> Vec<Finding> {
    let mut by_stack = BTreeMap::<_, Vec<Duration>>::new();
    lost.iter().for_each(|it| by_stack.entry((it.stack, it.kind, it.native)).or_default().push(time_of(it)));
    let mut by_stack: Vec<_> = by_stack.into_iter().collect();
    // A line's finding shows its most frequent stack.
    by_stack.sort_by_key(|(_, times)| std::cmp::Reverse(times.len()));
    let mut piles = BTreeMap::new();
    for ((stack, kind, native), times) in by_stack {
        let frames = scripts.frames_of(stack);
        let Some(own) = own_frame(&frames).filter(|frame| sources.has(&frame.file)) else { continue };
        let key = (own.file.clone(), own.line, own.function.clone(), kind);
        let new = || Pile { frames, kind, native, moments: BTreeSet::new(), count: 0, later_count: 0 };
        let pile = piles.entry(key).or_insert_with(new);
        let later = times.iter().filter(|time| !time.is_zero());
        pile.count += times.len() as u64;
        pile.later_count += later.clone().count() as u64;
        pile.moments.extend(later);
    }
    piles.values().filter(|pile| pile.grows(end, actions)).map(|pile| pile.finding(end, sources)).collect()
}

impl Pile {
    fn span(&self) -> (Duration, Duration) {
        let [first, last] =
            [self.moments.first(), self.moments.last()].map(|it| it.copied().unwrap_or_default());
        (first, last)
    }

    fn usual_pause(&self) -> Duration {
        let (first, last) = self.span();
        (last - first) / (self.moments.len().max(2) - 1) as u32
    }

    fn grows(&self, end: Duration, actions: &BTreeSet<Duration>) -> bool {
        if self.moments.len() >= LEAST_ACTIONS && self.moments.is_subset(actions) {
            return true;
        }
        let (first, last) = self.span();
        let patience =
            (self.usual_pause() * PAUSES_UNTIL_STOPPED).max(end.saturating_sub(first) / PAUSES_UNTIL_STOPPED);
        self.moments.len() >= LEAST_MOMENTS && last + patience >= end
    }

    fn finding(&self, end: Duration, sources: &Sources) -> Finding {
        let (first, last) = self.span();
        let seconds = (end.max(last + self.usual_pause()) - first).as_secs_f64();
        let per_minute = (self.later_count as f64 * 600.0 / seconds).round() / 10.0;
        let rate = if per_minute < 10.0 { format!("{per_minute:.1}") } else { format!("{per_minute:.0}") };
        let noun = noun(self.kind);
        let plural = if noun.ends_with('s') { "es" } else { "s" };
        Finding {
            message: format!("{noun}{plural} from {} pile up, {rate} a minute", self.native),
            count: self.count,
            per_minute: Some(per_minute),
            label: format!("{} made here still exist, and nothing refers to them", self.count),
            help: destroyer(self.kind)
                .map(|it| format!("call {it} once the {noun} has served"))
                .unwrap_or_default(),
            ..Finding::new(Kind::Leak, self.native, &self.frames, first, sources)
        }
    }
}

fn noun(kind: &str) -> &str {
    match kind {
        "boolexpr" | "conditionfunc" | "filterfunc" => "boolexpr",
        "camerasetup" => "camera setup",
        "fogmodifier" => "fog modifier",
        "lightning" => "lightning effect",
        "multiboarditem" => "multiboard item",
        "timerdialog" => "timer dialog",
        "weathereffect" => "weather effect",
        _ => kind,
    }
}

fn destroyer(kind: &str) -> Option<&'static str> {
    Some(match kind {
        "boolexpr" | "conditionfunc" | "filterfunc" => "DestroyBoolExpr",
        "dialog" => "DialogDestroy",
        "effect" => "DestroyEffect",
        "fogmodifier" => "DestroyFogModifier",
        "force" => "DestroyForce",
        "group" => "DestroyGroup",
        "hashtable" => "FlushParentHashtable",
        "image" => "DestroyImage",
        "itempool" => "DestroyItemPool",
        "leaderboard" => "DestroyLeaderboard",
        "lightning" => "DestroyLightning",
        "location" => "RemoveLocation",
        "multiboard" => "DestroyMultiboard",
        "multiboarditem" => "MultiboardReleaseItem",
        "rect" => "RemoveRect",
        "region" => "RemoveRegion",
        "timer" => "DestroyTimer",
        "timerdialog" => "DestroyTimerDialog",
        "trigger" => "DestroyTrigger",
        "ubersplat" => "DestroyUbersplat",
        "unitpool" => "DestroyUnitPool",
        "weathereffect" => "RemoveWeatherEffect",
        _ => return None,
    })
}
