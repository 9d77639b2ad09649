//! How scripts have changed the look of a unit, an item or a destructable.

use std::collections::BTreeSet;

use muster_jass::Word;
use muster_sim::{Time, UnitId};
use serde::{Deserialize, Serialize};

use super::{Colour, Vector};

/// Whatever is absent is as the widget's type and owner have it.
#[derive(Default, Serialize, Deserialize)]
pub struct Look {
    pub tint: Option<Colour>,
    pub player_colour: Option<Word>,
    pub scale: Option<f32>,
    pub time_scale: Option<f32>,
    pub blend_time: Option<Time>,
    /// The first began at `animated_since`, and the others follow it.
    pub animations: Vec<Animation>,
    pub animated_since: Time,
    /// Tags such as `alternate` that have been added to the type's own, and that have been taken from them.
    pub added_tags: BTreeSet<String>,
    pub removed_tags: BTreeSet<String>,
    pub gaze: Option<Gaze>,
    /// When its selection circle began to flash, and in what colour.
    pub indicator: Option<(Time, Colour)>,
    /// The type whose art it has.
    pub skin: Option<muster_rules::Rawcode>,
    /// Its owner is not warned when it is attacked.
    pub ignores_alarms: bool,
    pub hides_team_glow: bool,
    pub uses_alternate_icon: bool,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Animation {
    Named(String),
    /// A variation of the named animation.
    Common(String),
    Rare(String),
    Numbered(i32),
}

#[derive(Serialize, Deserialize)]
pub struct Gaze {
    pub bone: String,
    pub target: UnitId,
    pub offset: Vector,
}

impl Look {
    const MOST_ANIMATIONS: usize = 8;
    const MOST_TAGS: usize = 64;

    pub(crate) fn play(&mut self, animation: Animation, now: Time) {
        self.animations.clear();
        self.queue(animation, now);
    }

    /// The lengths of animations are unknown here, so a full queue replaces its last entry.
    pub(crate) fn queue(&mut self, animation: Animation, now: Time) {
        if self.animations.is_empty() {
            self.animated_since = now;
        }
        self.animations.truncate(Self::MOST_ANIMATIONS - 1);
        self.animations.push(animation);
    }

    pub(crate) fn change_tags(&mut self, tags: &str, are_added: bool) {
        let (joined, left) = if are_added {
            (&mut self.added_tags, &mut self.removed_tags)
        } else {
            (&mut self.removed_tags, &mut self.added_tags)
        };
        for tag in tags.split([' ', ',']).filter(|tag| !tag.is_empty()).map(str::to_ascii_lowercase) {
            left.remove(&tag);
            if joined.len() < Self::MOST_TAGS {
                joined.insert(tag);
            }
        }
    }
}
