//! What one client tells the scripts of all clients. The simulation only passes it on.

use muster_rules::Rawcode;
use serde::{Deserialize, Serialize};

use crate::{INVENTORY_SLOTS, OrderId, Point};

/// Something that only scripts react to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Input {
    Chat(String),
    /// The handle number of a dialog button.
    Button(u32),
    Escape,
    /// `key` is a Windows virtual-key code. `modifiers` has bits: shift 1, control 2, alt 4, meta 8.
    Key {
        key: u8,
        modifiers: u8,
        is_down: bool,
    },
    /// At a point of the map.
    Mouse(MouseAction, Point),
    /// `frame` is a handle number. Sliders give a `value`, and edit boxes a `text`.
    Frame {
        frame: u32,
        event: FrameEvent,
        value: f32,
        text: String,
    },
    /// `trackable` is a handle number. It is clicked, or else the pointer has come over it.
    Trackable {
        trackable: u32,
        is_hit: bool,
    },
    /// A press on the command card. An upgrade's button has no ability, and the upgrade's id as its order.
    CommandButton {
        ability: Rawcode,
        order: OrderId,
    },
    /// From `BlzSendSyncData`.
    Sync {
        prefix: Vec<u8>,
        data: Vec<u8>,
    },
    /// From `SyncStoredInteger` and its like.
    Stored(Box<StoredEntry>),
    /// From whoever hosts a tournament: the game must end in this many seconds.
    TournamentEndsSoon(u16),
    /// Likewise, it must end now, by this rule. Under rule 1 the best score wins.
    TournamentEndsNow(i32),
    /// The client has sent all that its scripts gave it before this call of `TriggerSyncReady`.
    SyncReached(u32),
    /// A bit for each handle that this round would recycle, set if the client's scripts hold it, and after
    /// how many new handles another round is worth the client's while.
    HeldHandles {
        round: u32,
        #[serde(with = "serde_bytes")]
        held: Vec<u8>,
        collect_after: u32,
    },
    /// The player has quit, or the connection is lost.
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MouseAction {
    Down(MouseButton),
    Up(MouseButton),
    Move,
}

numbered! {
    pub enum MouseButton { Left = 1, Middle = 2, Right = 3 }
}

numbered! {
    pub enum FrameEvent {
        Click = 1, MouseEnter = 2, MouseLeave = 3, MouseUp = 4, MouseDown = 5, MouseWheel = 6, Checked = 7,
        Unchecked = 8, TextChanged = 9, MenuItemChanged = 10, DoubleClick = 11, SpriteAnimated = 12,
        SliderChanged = 13, DialogCancel = 14, DialogAccept = 15, TextEntered = 16,
    }
}

/// One client's value in a game cache.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredEntry {
    /// The cache's handle number.
    pub cache: u32,
    pub mission: Vec<u8>,
    pub key: Vec<u8>,
    pub value: StoredValue,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum StoredValue {
    Boolean(bool),
    Integer(i32),
    Real(f32),
    String(Vec<u8>),
    Unit(StoredUnit),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredUnit {
    pub kind: Rawcode,
    pub hero: Option<StoredHero>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredHero {
    pub proper_name: String,
    pub experience: i32,
    pub skill_points: i32,
    pub attributes: [i32; 3],
    /// With their levels.
    pub skills: Vec<(Rawcode, i32)>,
    /// With their charges.
    pub items: [Option<(Rawcode, i32)>; INVENTORY_SLOTS],
}

impl Input {
    /// A click on the frame with this handle number.
    pub fn click_frame(frame: u32) -> Self {
        Self::Frame { frame, event: FrameEvent::Click, value: 0.0, text: String::new() }
    }
}
