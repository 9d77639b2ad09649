//! Works out where frames are, as plain rectangles that a client only has to paint.

use std::collections::BTreeMap;

use muster_jass::Word;
use muster_sim::Point;

use super::{Frame, FrameId, FrameKind, Frames, Justify};
use crate::presentation::Colour;
use crate::without_colour_codes;

/// How many frames may each wait for the next one's place.
const LONGEST_CHAIN: usize = 128;
/// A guess at a letter's width, as a share of its height, since no font is measured here.
const LETTER_WIDTH: f32 = 0.5;

/// In the screen space of 0.8 by 0.6, with y up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FrameBox {
    pub left: f32,
    pub bottom: f32,
    pub right: f32,
    pub top: f32,
}

impl FrameBox {
    pub fn contains(&self, x: f32, y: f32) -> bool {
        (self.left..=self.right).contains(&x) && (self.bottom..=self.top).contains(&y)
    }

    fn point(&self, point: u8) -> Point {
        let (across, down) = (f32::from(point % 3) / 2.0, f32::from(point / 3) / 2.0);
        Point::new(self.left + (self.right - self.left) * across, self.top - (self.top - self.bottom) * down)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FramePaint {
    Text,
    /// Its texture, or a plain panel where that is empty or cannot be found. A status bar is one, cut to its value.
    Backdrop,
    /// A place to click. What it looks like follows, as backdrops and text.
    Button,
    Other,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FrameRect<'a> {
    pub id: FrameId,
    pub kind: FramePaint,
    pub area: FrameBox,
    /// With its colour codes.
    pub text: &'a str,
    pub font_height: f32,
    /// Across, and down.
    pub justify: [Justify; 2],
    pub texture: &'a str,
    /// Of the text, or else the texture's tint.
    pub colour: Colour,
    /// From 0 to 1, with that of all that it is inside.
    pub alpha: f32,
    /// For `Input::click_frame`. `None` if it cannot be clicked, or no script could be listening.
    pub click: Option<Word>,
    /// Pass its id as `hovered` while the pointer is on it.
    pub has_tooltip: bool,
}

/// The start and the end along one axis, from where its start, middle and end are held.
fn span(held: [Option<f32>; 3], length: f32) -> Option<(f32, f32)> {
    Some(match held {
        [Some(start), _, Some(end)] => (start, end),
        [Some(start), Some(middle), None] if length == 0.0 => (start, 2.0 * middle - start),
        [None, Some(middle), Some(end)] if length == 0.0 => (2.0 * middle - end, end),
        [Some(start), ..] => (start, start + length),
        [.., Some(end)] => (end - length, end),
        [_, middle, _] => (middle? - length / 2.0, middle? + length / 2.0),
    })
}

struct Placer<'a> {
    frames: &'a Frames,
    /// `None` for a frame that has no place, or is being placed: so a ring of anchors has none.
    placed: BTreeMap<FrameId, Option<FrameBox>>,
}

impl Placer<'_> {
    fn place(&mut self, id: FrameId, depth: usize) -> Option<FrameBox> {
        if let Some(&known) = self.placed.get(&id) {
            return known;
        }
        let frame = self.frames.get(id).filter(|_| depth < LONGEST_CHAIN)?;
        self.placed.insert(id, None);
        let scale = self.frames.scale_of(id);
        let (mut across, mut up) = ([None; 3], [None; 3]);
        for (point, anchor) in frame.anchors.iter().enumerate() {
            let Some(anchor) = anchor else { continue };
            let spot = match anchor.to {
                None => anchor.offset,
                Some((other, theirs)) => {
                    let Some(base) = self.place(other, depth + 1) else { continue };
                    base.point(theirs) + Point::new(anchor.offset.x * scale, anchor.offset.y * scale)
                }
            };
            across[point % 3].get_or_insert(spot.x);
            up[2 - point / 3].get_or_insert(spot.y);
        }
        let size = natural_size(frame);
        let ((left, right), (bottom, top)) = (span(across, size.x * scale)?, span(up, size.y * scale)?);
        let is_finite = [right - left, top - bottom].into_iter().all(f32::is_finite);
        let area = is_finite.then_some(FrameBox { left, bottom, right, top });
        self.placed.insert(id, area);
        area
    }
}

/// Text with no size of its own takes what it needs.
fn natural_size(frame: &Frame) -> Point {
    if frame.kind != FrameKind::Text || frame.size.x != 0.0 && frame.size.y != 0.0 {
        return frame.size;
    }
    let text = without_colour_codes(&frame.text);
    let widths = || text.lines().map(|line| line.chars().count() as f32 * frame.font_height * LETTER_WIDTH);
    let width = if frame.size.x == 0.0 { widths().fold(0.0, f32::max) } else { frame.size.x };
    let rows: f32 = widths().map(|line| libm::ceilf(line / width).max(1.0)).sum();
    Point::new(width, if frame.size.y == 0.0 { rows * frame.font_height } else { frame.size.y })
}

impl Frames {
    fn scale_of(&self, id: FrameId) -> f32 {
        self.lineage(id).find_map(|frame| frame.scale).unwrap_or(1.0)
    }

    /// What a script is told: the size that it was given, or else the one that it comes to.
    pub(crate) fn size_of(&self, id: FrameId) -> Option<Point> {
        let (frame, scale) = (self.get(id)?, self.scale_of(id));
        let area = Placer { frames: self, placed: BTreeMap::new() }.place(id, 0);
        let natural = natural_size(frame);
        let found = area.map(|area| Point::new(area.right - area.left, area.top - area.bottom));
        let found = found.unwrap_or(Point::new(natural.x * scale, natural.y * scale));
        let pick = |given: f32, found: f32| if given == 0.0 { found } else { given * scale };
        Some(Point::new(pick(frame.size.x, found.x), pick(frame.size.y, found.y)))
    }

    /// The visible frames that have a place, from back to front. `hovered` shows that frame's tooltip.
    pub fn lay_out(&self, hovered: Option<FrameId>) -> Vec<FrameRect<'_>> {
        let tooltip = hovered.and_then(|id| self.get(id)?.tooltip);
        let mut placer = Placer { frames: self, placed: BTreeMap::new() };
        let mut rects = Vec::new();
        let roots = self.all.values().filter(|frame| frame.parent.is_none());
        let mut waiting: Vec<_> = roots.rev().map(|frame| (frame, 1.0)).collect();
        while let Some((frame, outer_alpha)) = waiting.pop() {
            if !frame.is_shown || frame.is_tooltip && tooltip != Some(frame.id) {
                continue;
            }
            let alpha = outer_alpha * f32::from(frame.alpha) / 255.0;
            if frame.kind != FrameKind::Standard {
                let area = placer.place(frame.id, 0);
                rects.extend(area.map(|area| self.describe(frame, area, alpha)));
            }
            let mut children: Vec<_> = frame.children.iter().filter_map(|&child| self.get(child)).collect();
            children.sort_by_key(|child| (child.is_tooltip, child.level));
            waiting.extend(children.into_iter().rev().map(|child| (child, alpha)));
        }
        rects
    }

    fn describe<'a>(&self, frame: &'a Frame, mut area: FrameBox, alpha: f32) -> FrameRect<'a> {
        let kind = match frame.kind {
            FrameKind::Text | FrameKind::TextArea | FrameKind::EditBox => FramePaint::Text,
            FrameKind::Backdrop | FrameKind::StatusBar => FramePaint::Backdrop,
            FrameKind::Button => FramePaint::Button,
            _ => FramePaint::Other,
        };
        if frame.kind == FrameKind::StatusBar {
            let share = (frame.value - frame.range[0]) / (frame.range[1] - frame.range[0]);
            area.right =
                area.left + (area.right - area.left) * if share > 0.0 { share.min(1.0) } else { 0.0 };
        }
        FrameRect {
            id: frame.id,
            kind,
            area,
            text: &frame.text,
            font_height: frame.font_height * self.scale_of(frame.id),
            justify: frame.justify,
            texture: &frame.texture,
            colour: if kind == FramePaint::Text { frame.text_colour } else { frame.tint },
            alpha,
            click: frame.handle.filter(|_| frame.is_enabled && kind == FramePaint::Button),
            has_tooltip: frame.tooltip.is_some(),
        }
    }
}
