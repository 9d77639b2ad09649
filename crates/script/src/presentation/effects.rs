//! Special effects and lightning.

use std::collections::BTreeSet;

use muster_jass::Word;
use muster_sim::{Time, Widget};
use serde::{Deserialize, Serialize};

use super::{ByHandle, Colour, Recent, Slots, Vector};

#[derive(Default, Serialize, Deserialize)]
pub struct Effects {
    pub models: ByHandle<Effect>,
    /// With the moment of their destruction, since they still play their death animation.
    pub dying: Recent<(Time, Effect), 256>,
    pub lightning: Slots<Lightning, 1>,
}

#[derive(Serialize, Deserialize)]
pub struct Effect {
    pub model: String,
    pub position: Vector,
    /// The widget that carries it, and the names of the attachment point.
    pub attachment: Option<(Widget, String)>,
    pub colour: Colour,
    pub player_colour: Option<i32>,
    pub scale: f32,
    /// Multiplies `scale` along each axis.
    pub stretch: Vector,
    pub yaw: f32,
    pub pitch: f32,
    pub roll: f32,
    pub time_scale: f32,
    /// An `ANIM_TYPE_` constant. Without one it plays its birth, then stands.
    pub animation: Option<Word>,
    /// `SUBANIM_TYPE_` constants.
    pub animation_tags: BTreeSet<u8>,
    pub animated_since: Time,
    /// How far into the animation it was at that moment.
    pub animated_from: Time,
}

impl Effect {
    /// In the order of the `ANIM_TYPE_` constants.
    pub const ANIMATIONS: [&str; 11] = [
        "birth",
        "death",
        "decay",
        "dissipate",
        "stand",
        "walk",
        "attack",
        "morph",
        "sleep",
        "spell",
        "portrait",
    ];
    pub const UNSTRETCHED: Vector = Vector::new(1.0, 1.0, 1.0);

    pub(crate) fn new(model: String, now: Time) -> Self {
        Self {
            model,
            position: Vector::default(),
            attachment: None,
            colour: Colour::WHITE,
            player_colour: None,
            scale: 1.0,
            stretch: Self::UNSTRETCHED,
            yaw: 0.0,
            pitch: 0.0,
            roll: 0.0,
            time_scale: 1.0,
            animation: None,
            animation_tags: BTreeSet::new(),
            animated_since: now,
            animated_from: Time::ZERO,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Lightning {
    /// A row of the lightning table, such as `CLPB`.
    pub kind: String,
    pub ends: [Vector; 2],
    pub is_hidden_by_fog: bool,
    pub colour: Colour,
}
