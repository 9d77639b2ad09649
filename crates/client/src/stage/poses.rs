//! Poses that are worked out once and shared by everything that strikes them.

use std::sync::Arc;

use muster_art::{Moment, Pose};
use muster_render::Art;
use rustc_hash::FxHashMap;

const MILLIS_PER_FRAME: f32 = 1000.0 / 60.0;
/// About 64 MiB.
const MOST_BONES: usize = 1 << 20;

/// Keyed by the art's address, which is safe because assets are never dropped before their stage.
#[derive(Default)]
pub struct Poses {
    known: FxHashMap<(usize, Option<usize>, u32), Arc<Pose>>,
    bones: usize,
}

impl Poses {
    pub fn get(&mut self, art: &Arc<Art>, moment: Moment) -> Arc<Pose> {
        if self.bones > MOST_BONES {
            *self = Self::default();
        }
        let time = moment.sequence.and_then(|index| art.model.sequences.get(index)).map_or(0.0, |sequence| {
            let length = sequence.end.saturating_sub(sequence.start).max(1) as f32;
            if sequence.loops { moment.time % length } else { moment.time.min(length) }
        });
        let frame = (time / MILLIS_PER_FRAME).ceil();
        let pose =
            self.known.entry((Arc::as_ptr(art).addr(), moment.sequence, frame as u32)).or_insert_with(|| {
                self.bones += art.model.nodes.len() + 1;
                Arc::new(Pose::new(&art.model, Moment { time: frame * MILLIS_PER_FRAME, ..moment }, None))
            });
        Arc::clone(pose)
    }
}
