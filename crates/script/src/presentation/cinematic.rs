//! Letterboxing, transmissions and the filter over the screen.

use muster_jass::Word;
use muster_rules::Rawcode;
use muster_sim::{Rect, Time};
use serde::{Deserialize, Serialize};

use super::Colour;

#[derive(Default, Serialize, Deserialize)]
pub struct Cinematic {
    pub letterbox: Letterbox,
    pub scene: Option<Scene>,
    pub forces_subtitles: bool,
    pub filter: Filter,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Letterbox {
    pub is_on: bool,
    pub since: Time,
    pub fade: Time,
}

/// A portrait and what it says.
#[derive(Serialize, Deserialize)]
pub struct Scene {
    pub portrait: Rawcode,
    pub player_colour: Word,
    pub speaker: String,
    pub text: String,
    pub talks_until: Time,
    pub until: Time,
}

/// A texture over the whole view, which changes from `start` to `end`.
#[derive(Default, Serialize, Deserialize)]
pub struct Filter {
    pub texture: String,
    /// A `BLEND_MODE_` constant.
    pub blend_mode: Word,
    /// A `TEXMAP_FLAG_` constant.
    pub wrapping: Word,
    pub start: FilterState,
    pub end: FilterState,
    pub span: Time,
    pub shown_since: Option<Time>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct FilterState {
    pub colour: Colour,
    /// Texture coordinates. `min` may exceed `max`, which mirrors the texture.
    pub area: Rect,
}
