//! The live particles and ribbons of one instance of a model.

mod particles;
mod ribbons;

use glam::{Affine3A, Vec2, Vec3, Vec4};
use muster_formats::model::{Blend, Model};

use crate::{Moment, Pose};
use particles::Cloud;
use ribbons::Ribbon;

/// The most particles that one instance has alive.
pub const PARTICLE_LIMIT: usize = 1000;

/// An emitter that moves further than this in one step has jumped, and leaves nothing along the way.
const JUMP_DISTANCE: f32 = 800.0;

/// Seconds. A longer step is cut to this, which bounds its work.
const LONGEST_STEP: f32 = 2.0;

/// A quad in the world, to be drawn from both sides.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    /// In order round the quad.
    pub corners: [Vec3; 4],
    pub uvs: [Vec2; 4],
    pub colour: Vec4,
    /// An index into the model's textures.
    pub texture: usize,
    pub blend: Blend,
    pub is_unshaded: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Emitters {
    clouds: Vec<Cloud>,
    ribbons: Vec<Ribbon>,
    previous: Option<Moment>,
    random: Random,
}

impl Emitters {
    /// Ages what is alive, and emits for the `seconds` that led up to `moment`. `place` is the model's in the world.
    pub fn advance(&mut self, model: &Model, pose: &Pose, place: Affine3A, moment: Moment, seconds: f32) {
        self.clouds.resize_with(model.particle_emitters.len(), Cloud::default);
        self.ribbons.resize_with(model.ribbon_emitters.len(), Ribbon::default);
        if self.previous.is_none() {
            // Two torches in a row should not flicker as one.
            self.random =
                Random(place.translation.x.to_bits() ^ place.translation.y.to_bits().rotate_left(16));
        }
        let step = Step::new(model, self.previous.replace(moment), moment, seconds);
        self.age(model, seconds);
        let mut room = PARTICLE_LIMIT.saturating_sub(self.clouds.iter().map(Cloud::count).sum());
        for (cloud, emitter) in self.clouds.iter_mut().zip(&model.particle_emitters) {
            cloud.emit(emitter, place * pose.frame(model, emitter.node), &step, &mut room, &mut self.random);
        }
        for (ribbon, emitter) in self.ribbons.iter_mut().zip(&model.ribbon_emitters) {
            ribbon.emit(emitter, place * pose.frame(model, emitter.node), &step);
        }
    }

    /// Ages what is alive and emits nothing, for when the owner is gone.
    pub fn fade(&mut self, model: &Model, seconds: f32) {
        self.ribbons.iter_mut().for_each(Ribbon::cut);
        self.age(model, seconds);
    }

    pub fn is_empty(&self) -> bool {
        self.clouds.iter().all(|cloud| cloud.count() == 0) && self.ribbons.iter().all(Ribbon::is_empty)
    }

    /// Gives `sink` everything to draw. `right` and `up` are the camera's axes in the world.
    pub fn sprites(&self, model: &Model, right: Vec3, up: Vec3, sink: &mut impl FnMut(Sprite)) {
        for (ribbon, emitter) in self.ribbons.iter().zip(&model.ribbon_emitters) {
            ribbon.sprites(emitter, &model.materials[emitter.material], sink);
        }
        for (cloud, emitter) in self.clouds.iter().zip(&model.particle_emitters) {
            cloud.sprites(emitter, right, up, sink);
        }
    }

    fn age(&mut self, model: &Model, seconds: f32) {
        let seconds = seconds.max(0.0);
        for (cloud, emitter) in self.clouds.iter_mut().zip(&model.particle_emitters) {
            cloud.age(seconds, emitter.lifespan);
        }
        for (ribbon, emitter) in self.ribbons.iter_mut().zip(&model.ribbon_emitters) {
            ribbon.age(seconds, emitter.lifespan);
        }
    }
}

/// The stretch of animation that one advance covers: after `from`, up to and including `to`.
struct Step<'a> {
    model: &'a Model,
    from: Moment,
    to: Moment,
    seconds: f32,
}

impl<'a> Step<'a> {
    fn new(model: &'a Model, previous: Option<Moment>, to: Moment, seconds: f32) -> Self {
        /// Milliseconds. A sequence that is first seen this late still gives its opening burst.
        const GRACE: f32 = 200.0;
        let seconds = if seconds > 0.0 { seconds.min(LONGEST_STEP) } else { 0.0 };
        let just_before =
            |now: f32| Some(now - seconds * 1000.0).filter(|&then| then > GRACE).unwrap_or(-0.5);
        let time = previous.filter(|it| it.sequence == to.sequence && it.time <= to.time).map(|it| it.time);
        let clock = previous.filter(|it| it.clock <= to.clock).map(|it| it.clock);
        let from = Moment {
            sequence: to.sequence,
            time: time.unwrap_or_else(|| just_before(to.time)),
            clock: clock.unwrap_or_else(|| just_before(to.clock)),
        };
        Self { model, from, to, seconds }
    }

    /// The moment at a share of the way through.
    fn moment(&self, share: f32) -> Moment {
        Moment {
            sequence: self.to.sequence,
            time: self.from.time + (self.to.time - self.from.time) * share,
            clock: self.from.clock + (self.to.clock - self.from.clock) * share,
        }
    }
}

/// A linear congruential generator. Only looks depend on it.
#[derive(Clone, Debug, Default)]
struct Random(u32);

impl Random {
    /// From -1 to 1.
    fn signed(&mut self) -> f32 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (self.0 >> 8) as f32 / (1 << 23) as f32 - 1.0
    }
}

/// The top left corner and the size of a cell in a texture of the given columns and rows.
fn cell_rectangle([columns, rows]: [u32; 2], cell: u32) -> (Vec2, Vec2) {
    let (columns, rows) = (columns.max(1), rows.max(1));
    let size = Vec2::new(columns as f32, rows as f32).recip();
    (Vec2::new((cell % columns) as f32, (cell / columns % rows) as f32) * size, size)
}
