//! Objects that nothing can reach, and that keep piling up.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use muster_script::Scripts;
use muster_script::observe::{Birth, Frame, Origin};

use crate::finding::{Cause, Finding, Kind, Place, helper_called, own_frame};
use crate::sources::Sources;
use crate::wrappers::without_makers;

/// A line must have lost objects at this many moments after the start.
const LEAST_MOMENTS: usize = 4;
/// Or in answer to this many actions, which players can repeat at will.
const LEAST_ACTIONS: usize = 3;
/// A leak has stopped after this many of its usual pauses, or that share of the time since it began.
const PAUSES_UNTIL_STOPPED: u32 = 3;
/// Objects that are held for a while must have been let go after this many censuses.
const LEAST_CENSUSES: usize = 3;
const CALLERS_SHOWN: usize = 3;

#[derive(Default)]
struct Pile {
    frames: Vec<Frame>,
    kind: &'static str,
    native: &'static str,
    /// When its objects were made, the start aside.
    moments: BTreeSet<Duration>,
    /// The censuses after which some of them were lost.
    releases: BTreeSet<Duration>,
    /// Those at which the script was answering a player.
    actions: BTreeSet<Duration>,
    count: u64,
    /// Of those, how many were made after the start.
    later_count: u64,
    /// How many came through each of the map's lines that call the function.
    callers: Vec<(Frame, u64)>,
}

pub(crate) fn time_of(birth: &Birth) -> Duration {
    Duration::from_millis(birth.time.0.div_ceil(1000))
}

pub(crate) fn findings(lost: &[Birth], scripts: &Scripts, end: Duration, sources: &Sources) -> Vec<Finding> {
    let mut by_stack = BTreeMap::<_, Vec<&Birth>>::new();
    lost.iter().for_each(|it| by_stack.entry((it.stack, it.kind, it.native)).or_default().push(it));
    let mut by_stack: Vec<_> = by_stack.into_iter().collect();
    // A line's finding shows its most frequent stack.
    by_stack.sort_by_key(|(_, births)| std::cmp::Reverse(births.len()));
    let mut piles = BTreeMap::new();
    for ((stack, kind, native), births) in by_stack {
        let frames = without_makers(scripts.frames_of(stack), native, sources);
        // What a Lua script loads has no file.
        let is_own =
            |frame: &&Frame| sources.has(&frame.file) || scripts.is_lua() && frame.origin == Origin::User;
        let Some(own) = own_frame(&frames).filter(is_own) else { continue };
        let key = (own.file.clone(), own.line, own.function.clone(), kind);
        let caller = frames.iter().filter(|frame| frame.origin == Origin::User).nth(1).cloned();
        let pile = piles.entry(key).or_insert_with(|| Pile { frames, kind, native, ..Pile::default() });
        match pile.callers.iter_mut().find(|(known, _)| Some(known) == caller.as_ref()) {
            Some((_, count)) => *count += births.len() as u64,
            None => pile.callers.extend(caller.map(|caller| (caller, births.len() as u64))),
        }
        let later = births.iter().map(|birth| time_of(birth)).filter(|time| !time.is_zero());
        pile.actions.extend(births.iter().filter(|birth| birth.is_by_player).map(|birth| time_of(birth)));
        pile.count += births.len() as u64;
        pile.later_count += later.clone().count() as u64;
        pile.moments.extend(later);
        let held =
            births.iter().filter(|birth| !time_of(birth).is_zero()).filter_map(|birth| birth.last_held);
        pile.releases.extend(held.map(|time| Duration::from_micros(time.0)));
    }
    piles.values().filter(|pile| pile.grows(end)).map(|pile| pile.finding(end, sources)).collect()
}

fn span(moments: &BTreeSet<Duration>) -> (Duration, Duration) {
    [moments.first(), moments.last()].map(|it| it.copied().unwrap_or_default()).into()
}

fn usual_pause(moments: &BTreeSet<Duration>) -> Duration {
    let (first, last) = span(moments);
    (last - first) / (moments.len().max(2) - 1) as u32
}

fn goes_on(moments: &BTreeSet<Duration>, end: Duration) -> bool {
    let (first, last) = span(moments);
    let patience =
        (usual_pause(moments) * PAUSES_UNTIL_STOPPED).max(end.saturating_sub(first) / PAUSES_UNTIL_STOPPED);
    last + patience >= end
}

impl Pile {
    /// Whether it loses objects some time after making them, and about as steadily. A stock that was made in
    /// one burst and is slowly used up does not.
    fn loses_late(&self, end: Duration) -> bool {
        let [making, losing] = [&self.moments, &self.releases].map(span).map(|(first, last)| last - first);
        self.releases.len() >= LEAST_CENSUSES && goes_on(&self.releases, end) && 2 * making >= losing
    }

    fn grows(&self, end: Duration) -> bool {
        if self.actions.len() >= LEAST_ACTIONS {
            return true;
        }
        self.moments.len() >= LEAST_MOMENTS && (goes_on(&self.moments, end) || self.loses_late(end))
    }

    /// A function that makes objects for others is rarely the one that forgets them.
    fn causes(&self, since: Duration, sources: &Sources) -> Vec<Cause> {
        let function = own_frame(&self.frames).map_or("", |frame| &frame.function);
        let mut callers: Vec<_> = self.callers.iter().collect();
        callers.sort_by_key(|(_, count)| std::cmp::Reverse(count));
        let cause = |(frame, count): &(Frame, u64)| Cause {
            message: format!("{count} of them through this call"),
            place: Place::of(frame, sources),
            game_seconds: since.as_secs_f64(),
            excerpt: sources.excerpt(frame, function),
        };
        callers.into_iter().take(CALLERS_SHOWN).map(cause).collect()
    }

    fn finding(&self, end: Duration, sources: &Sources) -> Finding {
        let (first, last) = span(&self.moments);
        let next = last + usual_pause(&self.moments);
        let until = if self.loses_late(end) { next } else { end.max(next) };
        let seconds = (until - first).as_secs_f64();
        let per_minute = (self.later_count as f64 * 600.0 / seconds).round() / 10.0;
        let rate = if per_minute < 10.0 { format!("{per_minute:.1}") } else { format!("{per_minute:.0}") };
        let noun = noun(self.kind);
        let plural = if noun.ends_with('s') { "es" } else { "s" };
        Finding {
            message: format!(
                "{noun}{plural} from {} pile up, {rate} a minute",
                helper_called(&self.frames).unwrap_or(self.native)
            ),
            causes: self.causes(first, sources),
            callers: Some(self.callers.iter().map(|(frame, _)| frame.function.clone()).collect()),
            count: self.count,
            action_time: self.actions.first().copied(),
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
        "sound" => "KillSoundWhenDone",
        "timer" => "DestroyTimer",
        "timerdialog" => "DestroyTimerDialog",
        "trigger" => "DestroyTrigger",
        "ubersplat" => "DestroyUbersplat",
        "unitpool" => "DestroyUnitPool",
        "weathereffect" => "RemoveWeatherEffect",
        _ => return None,
    })
}
