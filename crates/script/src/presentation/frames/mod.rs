//! Custom interface: a tree of frames in the original's screen space, 0.8 wide and 0.6 high, with y up.

mod definitions;
mod frame;
mod layout;
mod stock;
mod templates;

use std::collections::BTreeMap;

use muster_jass::Word;
use serde::{Deserialize, Serialize};

pub use self::frame::{Anchor, Frame, FrameId, FrameKind, Justify};
pub use self::layout::{FrameBox, FramePaint, FrameRect};
pub(crate) use self::templates::Blueprint;
use crate::Scripts;
use crate::handles::{Object, Stored};

const MOST_FRAMES: usize = 1 << 16;
/// Deeper trees are refused, which bounds every walk towards the root.
const DEEPEST: usize = 64;

#[derive(Default, Serialize, Deserialize)]
pub struct Frames {
    all: BTreeMap<FrameId, Frame>,
    next_id: u32,
    /// A frame gets its handle when a script first asks for it, as in the original.
    by_handle: BTreeMap<Word, FrameId>,
    /// By name and context. The newest wins.
    by_name: BTreeMap<(String, i32), FrameId>,
    /// The parts of the standard interface that scripts have asked for, by `originframetype` and index.
    origins: BTreeMap<(Word, i32), FrameId>,
    /// From the map's definition files.
    templates: BTreeMap<String, definitions::Template>,
    /// The map's `StringList` entries.
    strings: BTreeMap<String, String>,
    /// The script wants the standard interface hidden.
    pub hides_origin_frames: bool,
    pub focus: Option<FrameId>,
    /// The pointer is to stay inside this one.
    pub mouse_cage: Option<FrameId>,
}

impl Frames {
    pub fn get(&self, id: FrameId) -> Option<&Frame> {
        self.all.get(&id)
    }

    /// The frame that `BlzGetFrameByName` would find, unless it is a standard one that no script has touched.
    pub fn named(&self, name: &str, context: i32) -> Option<&Frame> {
        self.get(*self.by_name.get(&(name.to_owned(), context))?)
    }

    /// A part of the standard interface, if a script has touched it.
    pub fn origin(&self, kind: Word, index: i32) -> Option<&Frame> {
        self.get(*self.origins.get(&(kind, index))?)
    }

    /// Whether it and all that it is inside are shown.
    pub fn is_visible(&self, id: FrameId) -> bool {
        self.lineage(id).all(|frame| frame.is_shown)
    }

    pub(crate) fn get_mut(&mut self, id: FrameId) -> Option<&mut Frame> {
        self.all.get_mut(&id)
    }

    pub fn with_handle(&self, word: Word) -> Option<&Frame> {
        self.get(*self.by_handle.get(&word)?)
    }

    pub(crate) fn by_handle_mut(&mut self, word: Word) -> Option<&mut Frame> {
        self.all.get_mut(self.by_handle.get(&word)?)
    }

    /// The frame, then its parent, and so on.
    fn lineage(&self, id: FrameId) -> impl Iterator<Item = &Frame> {
        std::iter::successors(self.get(id), |frame| self.get(frame.parent?)).take(2 * DEEPEST)
    }

    fn add(&mut self, frame: Frame, parent: Option<FrameId>) -> Option<FrameId> {
        if self.all.len() >= MOST_FRAMES || parent.is_some_and(|it| self.lineage(it).count() >= DEEPEST) {
            return None;
        }
        let id = FrameId(self.next_id);
        self.next_id = self.next_id.checked_add(1)?;
        if !frame.name.is_empty() {
            self.by_name.insert((frame.name.clone(), frame.context), id);
        }
        if let Some(parent) = parent.and_then(|parent| self.get_mut(parent)) {
            parent.children.push(id);
        }
        self.all.insert(id, Frame { id, parent, ..frame });
        Some(id)
    }

    fn detach(&mut self, id: FrameId) -> Option<()> {
        let parent = self.get_mut(id)?.parent.take()?;
        self.get_mut(parent).map(|parent| parent.children.retain(|&child| child != id))
    }

    /// Nothing can be put inside itself.
    pub(crate) fn set_parent(&mut self, id: FrameId, parent: FrameId) -> Option<()> {
        if self.lineage(parent).any(|frame| frame.id == id) || self.lineage(parent).count() >= DEEPEST {
            return None;
        }
        self.detach(id);
        self.get_mut(id)?.parent = Some(parent);
        self.get_mut(parent).map(|parent| parent.children.push(id))
    }

    /// With all inside it. Gives the handles that they had. Standard frames stay.
    fn remove(&mut self, id: FrameId) -> Vec<Word> {
        let (mut handles, mut doomed) = (Vec::new(), vec![id]);
        while let Some(id) = doomed.pop() {
            if self.get(id).is_none_or(|frame| frame.kind == FrameKind::Standard) {
                continue;
            }
            self.detach(id);
            let Some(frame) = self.all.remove(&id) else { continue };
            let key = (frame.name, frame.context);
            if self.by_name.get(&key) == Some(&id) {
                self.by_name.remove(&key);
            }
            handles.extend(frame.handle.inspect(|word| _ = self.by_handle.remove(word)));
            doomed.extend(frame.children);
        }
        handles
    }
}

impl Scripts {
    pub(crate) fn frame_handle(&mut self, id: FrameId) -> Option<Word> {
        let frames = &mut self.presentation.frames;
        let word = *frames.get_mut(id)?.handle.get_or_insert_with(|| self.handles.insert(Object::Presented));
        frames.by_handle.insert(word, id);
        Some(word)
    }

    pub(crate) fn destroy_frame(&mut self, id: FrameId) {
        for word in self.presentation.frames.remove(id) {
            self.handles.destroy(word);
        }
    }
}

impl Stored for Frame {
    fn find(scripts: &Scripts, word: Word) -> Option<&Self> {
        let frames = &scripts.presentation.frames;
        frames.get(*frames.by_handle.get(&word)?)
    }

    fn find_mut(scripts: &mut Scripts, word: Word) -> Option<&mut Self> {
        scripts.presentation.frames.by_handle_mut(word)
    }

    fn store(self, scripts: &mut Scripts) -> Word {
        let parent = self.parent;
        let id = scripts.presentation.frames.add(self, parent);
        id.and_then(|id| scripts.frame_handle(id)).unwrap_or(0)
    }

    fn take(scripts: &mut Scripts, word: Word) -> Option<Self> {
        let frame = Self::find(scripts, word)?.clone();
        scripts.destroy_frame(frame.id);
        Some(frame)
    }
}
