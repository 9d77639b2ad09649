//! Messages, dialogs, the minimap, and which parts of the interface work.

use std::collections::BTreeSet;

use muster_jass::Word;
use muster_sim::{PlayerId, Point, Time, UnitId};
use serde::{Deserialize, Serialize};

use super::{ByHandle, Colour, Recent, Slots};

#[derive(Default, Serialize, Deserialize)]
pub struct Interface {
    pub messages: Recent<Message, 32>,
    /// Shifts all messages from their usual place.
    pub message_offset: Point,
    pub chat: Recent<(Time, PlayerId, String), 32>,
    pub dialogs: ByHandle<DialogFace>,
    pub highlights: Slots<super::ButtonHighlight, 1>,
    /// Places among the hero buttons that are kept for the player's own heroes.
    pub reserved_hero_buttons: i32,
    pub disabled: BTreeSet<Feature>,
    pub requests: Recent<Request, 32>,
    /// What scripts want selected. The client takes it and sends it as a command, which makes it shared.
    pub wanted_selection: Option<Vec<UnitId>>,
}

impl Interface {
    pub fn is_enabled(&self, feature: Feature) -> bool {
        !self.disabled.contains(&feature)
    }

    pub(crate) fn enable(&mut self, feature: Feature, is_enabled: bool) {
        if is_enabled {
            self.disabled.remove(&feature);
        } else {
            self.disabled.insert(feature);
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Message {
    /// With its colour codes.
    pub text: String,
    pub until: Time,
}

/// How a dialog reads on this client.
#[derive(Default, Serialize, Deserialize)]
pub struct DialogFace {
    pub message: String,
    pub buttons: Vec<ButtonFace>,
    pub is_shown: bool,
}

#[derive(Serialize, Deserialize)]
pub struct ButtonFace {
    /// What `Input::Button` takes.
    pub handle: Word,
    pub label: String,
    pub hotkey: i32,
}

/// Something that is on until a script turns it off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Feature {
    AllyColourButton,
    AutomaticLayout,
    CinematicPanels,
    CreepCampButton,
    CreepCampMarkers,
    Cursor,
    DragBox,
    DragSelection,
    FogBoundary,
    Hover,
    HoverCircles,
    Menus,
    Occlusion,
    Replay,
    Restart,
    Selection,
    SelectionCircles,
    Sky,
    TargetIndicator,
    Terrain,
    UserControl,
}

/// Something for the client to do once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    FlashQuestButton,
    LoadGame(String),
    /// In pixels.
    MovePointer(i32, i32),
    OpenCampaignMenu,
    OpenLoadDialog,
    /// A film, or a model that plays as one.
    PlayFilm(String),
    PressCancel,
    PressKey(String),
    RefreshQuests,
    ReloadGame,
    SaveGame(String),
}

#[derive(Default, Serialize, Deserialize)]
pub struct Minimap {
    pub pings: Recent<Ping, 32>,
    pub icons: Slots<MinimapIcon, 1>,
    /// 0 for players' colours; 1 for alliance colours on the minimap; 2 for them in the world too.
    pub ally_colour_mode: i32,
    pub alternate_icon: Option<String>,
    /// In place of the map's own picture.
    pub texture: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Ping {
    pub point: Point,
    pub colour: Option<Colour>,
    pub is_flashing: bool,
    pub until: Time,
}

#[derive(Serialize, Deserialize)]
pub struct MinimapIcon {
    pub model: String,
    pub point: Point,
    /// It follows this unit while the unit exists.
    pub unit: Option<UnitId>,
    pub ends_with_unit: bool,
    pub colour: Colour,
    /// The least `FOG_OF_WAR_` state in which it shows.
    pub fog_state: Word,
    pub is_shown: bool,
}
