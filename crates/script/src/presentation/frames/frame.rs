//! One frame.

use muster_jass::Word;
use muster_sim::{FrameEvent, Point};
use serde::{Deserialize, Serialize};

use crate::presentation::Colour;

/// In bytes, so that a text area which is only ever added to stays small.
const LONGEST_TEXT: usize = 1 << 16;

/// Names a frame on one client. Only its handle means anything to the others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct FrameId(pub(super) u32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum FrameKind {
    Backdrop,
    Button,
    CheckBox,
    EditBox,
    Menu,
    Model,
    Slider,
    /// Part of the standard interface, which the client draws itself.
    Standard,
    StatusBar,
    Text,
    TextArea,
    /// It only holds others.
    #[default]
    Group,
}

impl FrameKind {
    /// From a type name such as `GLUETEXTBUTTON`.
    pub(super) fn named(name: &str) -> Option<Self> {
        let name = name.to_ascii_uppercase();
        let plain = name.strip_prefix("GLUE").or(name.strip_prefix("SIMPLE")).unwrap_or(&name);
        Some(match plain {
            "BACKDROP" | "TEXTURE" => Self::Backdrop,
            "BUTTON" | "TEXTBUTTON" => Self::Button,
            "CHECKBOX" => Self::CheckBox,
            "EDITBOX" | "SLASHCHATBOX" => Self::EditBox,
            "POPUPMENU" | "MENU" | "LISTBOX" | "RADIOGROUP" => Self::Menu,
            "MODEL" | "SPRITE" => Self::Model,
            "SLIDER" | "SCROLLBAR" => Self::Slider,
            "STATUSBAR" => Self::StatusBar,
            "TEXT" | "TIMERTEXT" | "STRING" => Self::Text,
            "TEXTAREA" | "CHATDISPLAY" | "MESSAGEFRAME" => Self::TextArea,
            "FRAME" | "CONTROL" | "DIALOG" | "HIGHLIGHT" | "LAYER" => Self::Group,
            _ => return None,
        })
    }
}

/// Left or top, the middle, and right or bottom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Justify {
    #[default]
    Start,
    Middle,
    End,
}

/// Where one of a frame's nine points is. Points are numbered by rows, from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Anchor {
    /// Another frame and one of its points. Without it, `offset` is from the screen's bottom left.
    pub to: Option<(FrameId, u8)>,
    pub offset: Point,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Frame {
    pub id: FrameId,
    pub handle: Option<Word>,
    pub name: String,
    pub context: i32,
    pub kind: FrameKind,
    pub parent: Option<FrameId>,
    pub children: Vec<FrameId>,
    /// The child that shows a button's or an edit box's text.
    pub label: Option<FrameId>,
    pub anchors: [Option<Anchor>; 9],
    /// Zero where nothing has said.
    pub size: Point,
    /// Without one it has its parent's.
    pub scale: Option<f32>,
    /// Among its siblings; higher is in front.
    pub level: i32,
    pub is_shown: bool,
    pub is_enabled: bool,
    pub alpha: u8,
    /// Shown only while the pointer is on this frame.
    pub tooltip: Option<FrameId>,
    pub is_tooltip: bool,
    pub text: String,
    /// In characters.
    pub text_limit: Option<i32>,
    pub text_colour: Colour,
    pub font: String,
    pub font_height: f32,
    /// Across, and down.
    pub justify: [Justify; 2],
    pub texture: String,
    pub tint: Colour,
    pub model: String,
    /// An `ANIM_TYPE_` number.
    pub animation: Option<i32>,
    /// Of a slider, a bar or a menu. A check box has 1 or 0.
    pub value: f32,
    pub range: [f32; 2],
    pub step: f32,
}

impl Default for Frame {
    fn default() -> Self {
        Self {
            id: FrameId::default(),
            handle: None,
            name: String::new(),
            context: 0,
            kind: FrameKind::Group,
            parent: None,
            children: Vec::new(),
            label: None,
            anchors: [None; 9],
            size: Point::default(),
            scale: None,
            level: 0,
            is_shown: true,
            is_enabled: true,
            alpha: u8::MAX,
            tooltip: None,
            is_tooltip: false,
            text: String::new(),
            text_limit: None,
            text_colour: Colour::WHITE,
            font: String::new(),
            font_height: 0.01,
            justify: [Justify::Start; 2],
            texture: String::new(),
            tint: Colour::WHITE,
            model: String::new(),
            animation: None,
            value: 0.0,
            range: [0.0, 100.0],
            step: 0.0,
        }
    }
}

impl Frame {
    pub(super) const TOP_LEFT: u8 = 0;
    pub(super) const BOTTOM_RIGHT: u8 = 8;

    pub(crate) fn cover(&mut self, other: FrameId) {
        self.anchors = [None; 9];
        for point in [Self::TOP_LEFT, Self::BOTTOM_RIGHT] {
            self.anchors[usize::from(point)] =
                Some(Anchor { to: Some((other, point)), offset: Point::default() });
        }
    }

    pub(crate) fn set_text(&mut self, text: &str) {
        let limit = self.text_limit.and_then(|limit| usize::try_from(limit).ok()).unwrap_or(LONGEST_TEXT);
        self.text = text.chars().take(limit.min(LONGEST_TEXT)).collect();
    }

    /// The oldest lines make room.
    pub(crate) fn add_line(&mut self, line: &str) {
        self.text.extend((!self.text.is_empty()).then_some('\n'));
        self.text.push_str(line);
        let excess = self.text.ceil_char_boundary(self.text.len().saturating_sub(LONGEST_TEXT));
        self.text.drain(..excess);
    }

    /// Sliders and bars keep to their range, and sliders to their steps.
    pub(crate) fn set_value(&mut self, mut value: f32) {
        let [least, most] = self.range;
        if self.kind == FrameKind::Slider && self.step > 0.0 {
            let stepped = least + libm::roundf((value - least) / self.step) * self.step;
            value = if stepped.is_finite() { stepped } else { value };
        }
        let is_bounded = matches!(self.kind, FrameKind::Slider | FrameKind::StatusBar);
        self.value = if is_bounded { value.min(most).max(least) } else { value };
    }

    /// What the local player's own use of the frame does to it.
    pub(crate) fn react(&mut self, event: FrameEvent, value: f32, text: &str) {
        match event {
            FrameEvent::Checked | FrameEvent::Unchecked => self.value = (event == FrameEvent::Checked).into(),
            FrameEvent::SliderChanged | FrameEvent::MenuItemChanged => self.set_value(value),
            FrameEvent::TextChanged | FrameEvent::TextEntered => self.set_text(text),
            _ => {}
        }
    }
}
