//! What one client sees and hears. It may differ between clients, and the simulation never reads it.
//!
//! Nothing here is advanced by the step: whatever moves or expires is a function of the game time.

mod audio;
mod boards;
mod camera;
mod captions;
mod cinematic;
mod effects;
mod frames;
mod interface;
mod looks;
mod machine;
mod quests;
mod scenery;
mod storage;
mod text_tags;

use std::collections::{BTreeMap, BTreeSet};

use muster_jass::Word;
use muster_sim::{Widget, World};
use serde::{Deserialize, Serialize};

pub use self::{
    audio::*, boards::*, camera::*, captions::*, cinematic::*, effects::*, frames::*, interface::*, looks::*,
    machine::*, quests::*, scenery::*, storage::*, text_tags::*,
};
use crate::Scripts;
use crate::collect::{Roots, Trace};

#[derive(Default, Serialize, Deserialize)]
pub struct Presentation {
    pub audio: Audio,
    pub boards: Boards,
    pub camera: Camera,
    pub camera_setups: ByHandle<CameraSetup>,
    pub captions: Captions,
    pub cinematic: Cinematic,
    pub disk: Disk,
    pub effects: Effects,
    pub frames: Frames,
    pub interface: Interface,
    /// Only for widgets that a script has changed.
    pub looks: BTreeMap<Widget, Look>,
    pub minimap: Minimap,
    /// Files that the map expects to need. They are hints, and are never opened here.
    pub preloads: BTreeSet<String>,
    /// When the hints that are being given began. A client may load them together once they end.
    pub preloading_since: Option<muster_sim::Time>,
    pub progress: Progress,
    pub quests: QuestLog,
    pub scenery: Scenery,
    pub text_tags: TextTags,
    pub trackables: ByHandle<Trackable>,
    pub window: Window,
}

/// Only what shared natives stored is traced, so that every client recycles the same handles.
impl Trace for Presentation {
    fn trace(&self, roots: &mut Roots) {
        self.boards.timer_dialogs.values().for_each(|dialog| roots.raw(dialog.timer));
        self.boards.cell_references.values().for_each(|reference| roots.handle(reference.board));
    }
}

impl Scripts {
    /// Forgets what belonged to widgets that are gone, and frees the sounds that no script can reach.
    ///
    /// Maps start and kill sounds for one player only, so neither may decide when a shared handle is freed.
    pub(crate) fn tidy_presentation(&mut self, world: &World, is_referred_to: impl Fn(Word) -> bool) {
        let exists = |widget: Widget| world.life(widget).is_some();
        self.presentation.captions.tidy(world);
        let Presentation { audio, looks, minimap, .. } = &mut self.presentation;
        looks.retain(|&widget, _| exists(widget));
        minimap.icons.retain(|icon| !icon.ends_with_unit || icon.unit.map(Widget::Unit).is_none_or(exists));
        for word in audio.release_sounds(self.now, is_referred_to) {
            self.handles.destroy(word);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Colour {
    pub red: u8,
    pub green: u8,
    pub blue: u8,
    pub alpha: u8,
}

impl Colour {
    pub const WHITE: Self = Self { red: 255, green: 255, blue: 255, alpha: 255 };

    /// Each channel is held to 0..=255.
    pub fn new(red: i32, green: i32, blue: i32, alpha: i32) -> Self {
        let [red, green, blue, alpha] = [red, green, blue, alpha].map(|channel| channel.clamp(0, 255) as u8);
        Self { red, green, blue, alpha }
    }
}

impl Default for Colour {
    fn default() -> Self {
        Self::WHITE
    }
}

/// A position or a direction in space. `z` is up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Vector {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}

impl Vector {
    pub const fn new(x: f32, y: f32, z: f32) -> Self {
        Self { x, y, z }
    }
}
