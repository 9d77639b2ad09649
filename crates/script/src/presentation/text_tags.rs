//! Floating text. Each client has a hundred tags, numbered from 99 down to 0.

use std::collections::BTreeMap;

use muster_jass::Word;
use muster_sim::{Point, Time};
use serde::{Deserialize, Serialize};

use super::{Colour, Vector};
use crate::Scripts;
use crate::handles::Stored;

const MOST_TAGS: Word = 100;
const USUAL_LIFESPAN: f32 = 100.0;

#[derive(Serialize, Deserialize)]
pub struct TextTags {
    /// Expired tags stay until the next creation or destruction.
    tags: BTreeMap<Word, TextTag>,
    /// Reused from the end.
    free: Vec<Word>,
}

impl Default for TextTags {
    fn default() -> Self {
        Self { tags: BTreeMap::new(), free: (0..MOST_TAGS).collect() }
    }
}

impl TextTags {
    pub fn alive(&self, now: Time) -> impl Iterator<Item = &TextTag> {
        self.tags.values().filter(move |tag| tag.is_alive(now))
    }

    /// Frees ids in the order in which their tags expired.
    fn expire(&mut self, now: Time) {
        let expired = self.tags.extract_if(.., |_, tag| !tag.is_alive(now));
        let mut overdue: Vec<_> = expired.map(|(id, tag)| (tag.age(now) - tag.lifespan, id)).collect();
        overdue.sort_by(|a, b| b.0.total_cmp(&a.0));
        self.free.extend(overdue.into_iter().map(|(_, id)| id));
    }
}

/// Ages are in seconds, and may be negative.
#[derive(Serialize, Deserialize)]
pub struct TextTag {
    pub text: String,
    pub size: f32,
    /// `z` is above the ground.
    pub position: Vector,
    /// Across the screen, for each second of its age.
    pub velocity: Point,
    pub colour: Colour,
    pub is_shown: bool,
    pub is_permanent: bool,
    pub fade_age: f32,
    pub lifespan: f32,
    known_age: f32,
    /// When it had `known_age`. Absent while it is suspended.
    ageing_since: Option<Time>,
    changed: Time,
}

impl TextTag {
    pub(crate) fn new(now: Time) -> Self {
        Self {
            text: String::new(),
            size: 0.0,
            position: Vector::default(),
            velocity: Point::default(),
            colour: Colour::WHITE,
            is_shown: true,
            is_permanent: true,
            fade_age: 0.0,
            lifespan: USUAL_LIFESPAN,
            known_age: 0.0,
            ageing_since: Some(now),
            changed: now,
        }
    }

    pub fn age(&self, now: Time) -> f32 {
        self.known_age + self.ageing_since.map_or(0.0, |since| (now - since).seconds())
    }

    /// A tag outlives the moment of a change, so that its settings may come in any order.
    fn is_alive(&self, now: Time) -> bool {
        self.is_permanent || self.changed == now || self.age(now) <= self.lifespan
    }

    pub(crate) fn set_age(&mut self, age: f32, now: Time) {
        (self.known_age, self.ageing_since) = (age, self.ageing_since.and(Some(now)));
    }

    pub(crate) fn suspend(&mut self, is_suspended: bool, now: Time) {
        (self.known_age, self.ageing_since) = (self.age(now), (!is_suspended).then_some(now));
    }
}

impl Stored for TextTag {
    fn find(scripts: &Scripts, id: Word) -> Option<&Self> {
        scripts.presentation.text_tags.tags.get(&id).filter(|tag| tag.is_alive(scripts.now))
    }

    fn find_mut(scripts: &mut Scripts, id: Word) -> Option<&mut Self> {
        let tag = scripts.presentation.text_tags.tags.get_mut(&id).filter(|tag| tag.is_alive(scripts.now))?;
        tag.changed = scripts.now;
        Some(tag)
    }

    /// As in the original, when all are in use the script gets tag 0 as it is.
    fn store(self, scripts: &mut Scripts) -> Word {
        let all = &mut scripts.presentation.text_tags;
        all.expire(scripts.now);
        let Some(id) = all.free.pop() else { return 0 };
        all.tags.insert(id, self);
        id
    }

    fn take(scripts: &mut Scripts, id: Word) -> Option<Self> {
        let all = &mut scripts.presentation.text_tags;
        all.expire(scripts.now);
        all.tags.remove(&id).inspect(|_| all.free.push(id))
    }
}
