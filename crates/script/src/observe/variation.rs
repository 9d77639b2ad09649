//! Makes the natives that answer each client differently do so.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use muster_jass::Word;
use muster_sim::{Point, Time};

use super::calls::Pending;
use super::catalogue::Kind;
use super::{Aspect, Observer, Site};
use crate::Env;
use crate::collect::Roots;
use crate::threads::Interrupt;

/// What depends on the player's camera, window, language, graphics settings or sound device.
const PER_CLIENT: &[&str] = &[
    "BlzFrameGetAlpha",
    "BlzFrameGetEnable",
    "BlzFrameGetHeight",
    "BlzFrameGetText",
    "BlzFrameGetValue",
    "BlzFrameGetWidth",
    "BlzFrameIsVisible",
    "BlzGetAbilityActivatedExtendedTooltip",
    "BlzGetAbilityActivatedTooltip",
    "BlzGetAbilityExtendedTooltip",
    "BlzGetAbilityResearchExtendedTooltip",
    "BlzGetAbilityResearchTooltip",
    "BlzGetAbilityTooltip",
    "BlzGetItemDescription",
    "BlzGetItemExtendedTooltip",
    "BlzGetItemTooltip",
    "BlzGetLocalClientHeight",
    "BlzGetLocalClientWidth",
    "BlzGetLocalSpecialEffectX",
    "BlzGetLocalSpecialEffectY",
    "BlzGetLocalSpecialEffectZ",
    "BlzGetLocalUnitZ",
    "BlzGetLocale",
    "BlzGetMouseFocusUnit",
    "BlzGetUnitZ",
    "BlzIsLocalClientActive",
    "GetAllyColorFilterState",
    "GetCameraBoundMaxX",
    "GetCameraBoundMaxY",
    "GetCameraBoundMinX",
    "GetCameraBoundMinY",
    "GetCameraEyePositionLoc",
    "GetCameraEyePositionX",
    "GetCameraEyePositionY",
    "GetCameraEyePositionZ",
    "GetCameraField",
    "GetCameraTargetPositionLoc",
    "GetCameraTargetPositionX",
    "GetCameraTargetPositionY",
    "GetCameraTargetPositionZ",
    "GetCreepCampFilterState",
    "GetDestructableName",
    "GetItemName",
    "GetLocalPlayer",
    "GetLocalizedHotkey",
    "GetLocalizedString",
    "GetLocationZ",
    "GetObjectName",
    "GetSoundDuration",
    "GetSoundFileDuration",
    "GetSoundIsPlaying",
    "GetUnitName",
    "IsMultiboardMinimized",
];

const OTHER_LOCALES: &[&str] = &["deDE", "ruRU", "zhCN", "frFR", "koKR", "esES"];
/// How far from the leader's each further client's camera is.
const CAMERA_STRIDE: f32 = 421.5;
const HEIGHT_STRIDE: f32 = 1.25;
const STEPS_PER_COLLECTION: u64 = 199;
/// A script that makes up texts stops being tracked here.
const MOST_SET_TEXTS: usize = 1 << 16;

pub(super) fn differs_per_client(native: &str) -> bool {
    PER_CLIENT.contains(&native)
}

/// A call from which clients got different answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Source {
    pub native: &'static str,
    pub site: Site,
}

#[derive(Clone)]
enum Answer {
    Word(Word),
    Text(Vec<u8>),
    Point(Point),
}

/// What the leading client met in a step, for the others to follow.
#[derive(Clone, Default)]
pub struct Guidance {
    sleeps: VecDeque<Time>,
    answers: BTreeMap<Source, VecDeque<Answer>>,
}

#[derive(Default)]
pub(super) struct Variation {
    guidance: Guidance,
    /// Names and tooltips that the script has set.
    set_texts: BTreeSet<Vec<u8>>,
}

impl Observer {
    /// Call it before each step of a client that does not lead.
    pub fn follow(&mut self, guidance: Guidance) {
        self.variation.guidance = guidance;
    }
}

impl Env<'_> {
    /// Call it between steps. Each client but the leader collects Lua's garbage at moments of its own, since a
    /// small script would otherwise never do so.
    pub fn collect_out_of_turn(&mut self) {
        let client = self.scripts.observer().and_then(|observer| observer.client.as_ref());
        let varied = client.filter(|it| it.number > 0 && !it.steadied.contains(&Aspect::Collection));
        let step = self.world.now().0 / Time::STEP.0;
        if varied.is_some_and(|it| {
            step % STEPS_PER_COLLECTION == (9 + 7 * it.number as u64) % STEPS_PER_COLLECTION
        }) {
            self.collect_lua(&mut Roots::listing());
        }
    }

    /// The answer that this client gets.
    pub(super) fn vary(&mut self, observer: &mut Observer, pending: &Pending, result: Word) -> Word {
        let Some(client) = &observer.client else { return result };
        let (entry, number) = (pending.entry, client.number);
        if let Some(Interrupt::Sleep(span)) = &mut self.scripts.interrupt {
            match number {
                0 => observer.log.guidance.sleeps.push_back(*span),
                _ => *span = observer.variation.guidance.sleeps.pop_front().unwrap_or(*span),
            }
        }
        if entry.sets_text && observer.variation.set_texts.len() < MOST_SET_TEXTS {
            let texts =
                pending.arguments().filter(|&(kind, _)| matches!(kind, Kind::String | Kind::Cosmetic));
            observer.variation.set_texts.extend(texts.map(|(_, text)| self.scripts.resolved(text).to_vec()));
        }
        let Some(kind) = entry.returns.filter(|_| entry.differs_per_client) else { return result };
        let site = self.scripts.standpoints(pending.thread).next().unwrap_or_default().site;
        let source = Source { native: entry.name, site };
        match (client.silenced.contains(&source), number) {
            (true, _) => self.agreed_answer(observer, source, number, kind, result),
            (false, 0) => result,
            (false, _) => self.differing_answer(observer, entry.name, number, kind, result),
        }
    }

    fn agreed_answer(
        &mut self,
        observer: &mut Observer,
        source: Source,
        number: usize,
        kind: Kind,
        result: Word,
    ) -> Word {
        if kind == Kind::Object("player") {
            return self.raw(observer.seats.first().copied()).0;
        }
        if number == 0 {
            let answer = match kind {
                Kind::String if result != 0 => Answer::Text(self.scripts.bytes(result).to_vec()),
                Kind::Object("location") if let Some(point) = self.location_mut(result) => {
                    Answer::Point(*point)
                }
                _ => Answer::Word(result),
            };
            observer.log.guidance.answers.entry(source).or_default().push_back(answer);
            return result;
        }
        match observer.variation.guidance.answers.get_mut(&source).and_then(VecDeque::pop_front) {
            Some(Answer::Word(word)) => word,
            Some(Answer::Text(text)) => self.intern(&text).0,
            Some(Answer::Point(point)) => {
                self.location_mut(result).into_iter().for_each(|own| *own = point);
                result
            }
            None => result,
        }
    }

    fn differing_answer(
        &mut self,
        observer: &Observer,
        native: &str,
        number: usize,
        kind: Kind,
        result: Word,
    ) -> Word {
        // To either side in turn, so that a threshold is crossed whichever way it lies.
        let strides = number.div_ceil(2) as f32 * if number % 2 == 1 { 1.0 } else { -1.0 };
        match kind {
            // Every client starts with the map's bounds, and the editor's own code reads them then.
            Kind::Real if native.starts_with("GetCameraBound") && self.scripts.now == Time::ZERO => result,
            Kind::Real => {
                let real = f32::from_bits(result);
                let stride = match native {
                    _ if native.ends_with("PositionX") || native.ends_with("PositionY") => CAMERA_STRIDE,
                    _ if native.ends_with(['X', 'Y', 'Z']) => HEIGHT_STRIDE,
                    _ => 0.01 + real.abs() / 64.0,
                };
                (real + stride * strides).to_bits()
            }
            Kind::Integer if native == "GetAllyColorFilterState" => (result % 3 + number as Word) % 3,
            Kind::Integer if native.starts_with("GetSound") => result.wrapping_add(250 * number as Word),
            Kind::Integer if native.starts_with("BlzGetLocalClient") => {
                result.wrapping_add(64 * number as Word)
            }
            Kind::Integer => result.wrapping_add(number as Word),
            Kind::Boolean => Word::from((result != 0) != (number % 2 == 1)),
            Kind::String if native == "BlzGetLocale" => {
                self.intern(OTHER_LOCALES[(number - 1) % OTHER_LOCALES.len()].as_bytes()).0
            }
            Kind::String => self.in_other_language(observer, native, number, result),
            Kind::Object("location") => {
                if let Some(point) = self.location_mut(result) {
                    *point = Point::new(point.x + CAMERA_STRIDE * strides, point.y + CAMERA_STRIDE * strides);
                }
                result
            }
            Kind::Object("unit") => {
                let pointed_at = self.world.units.iter().filter(|(_, unit)| unit.is_alive()).nth(number - 1);
                self.raw(pointed_at.map(|(id, _)| id)).0
            }
            _ => result,
        }
    }

    /// The game's own texts depend on its language, and the map's do not. A frame may hold what was typed.
    fn in_other_language(&mut self, observer: &Observer, native: &str, number: usize, text: Word) -> Word {
        let bytes = self.scripts.resolved(text);
        let is_own = observer.client.as_ref().is_some_and(|client| client.own_texts.contains(bytes))
            || observer.variation.set_texts.contains(bytes)
            || bytes.is_empty();
        if is_own && native != "BlzFrameGetText" {
            return text;
        }
        let translated = [&b"x".repeat(number), bytes].concat();
        self.intern(&translated).0
    }
}
