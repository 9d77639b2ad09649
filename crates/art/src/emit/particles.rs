//! The particles of one emitter.

use std::f32::consts::PI;

use glam::{Affine3A, Vec2, Vec3};
use muster_formats::model::ParticleEmitter;

use super::{JUMP_DISTANCE, Random, Sprite, Step, cell_rectangle};
use crate::Moment;
use crate::pose::Playhead;

/// The most that one emitter keeps alive, so that it leaves room for the model's others.
const CLOUD_LIMIT: usize = 400;

/// Seconds. A long step reads the emitter's tracks this often, so as not to miss a short puff.
const SLICE: f32 = 0.05;

/// As it was at birth, but for its age. It is in the emitter's space if it follows the model, else in the world's.
#[derive(Clone, Copy, Debug)]
struct Particle {
    position: Vec3,
    velocity: Vec3,
    gravity: f32,
    scale: f32,
    age: f32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Cloud {
    particles: Vec<Particle>,
    /// The part of a particle that is due but not yet born.
    owed: f32,
    /// The emitter's place in the world at the last step.
    frame: Option<Affine3A>,
}

/// Particles that are born evenly between two shares of a step.
struct Batch {
    count: usize,
    shares: [f32; 2],
    moment: Moment,
}

impl Cloud {
    pub fn count(&self) -> usize {
        self.particles.len()
    }

    pub fn age(&mut self, seconds: f32, lifespan: f32) {
        self.particles.retain_mut(|particle| {
            particle.age += seconds;
            particle.age < lifespan
        });
    }

    pub fn emit(
        &mut self,
        emitter: &ParticleEmitter,
        frame: Affine3A,
        step: &Step,
        room: &mut usize,
        random: &mut Random,
    ) {
        let previous = self.frame.replace(frame).unwrap_or(frame);
        let travel = Vec3::from(frame.translation - previous.translation);
        let travel = if travel.length() < JUMP_DISTANCE { travel } else { Vec3::ZERO };
        let particles = &mut self.particles;
        let mut bear = |Batch { count, shares: [first, last], moment }| {
            let playhead = Playhead::new(step.model, moment);
            let count = count.min(*room).min(CLOUD_LIMIT - particles.len());
            for number in 0..count {
                let share = first + (last - first) * (number as f32 + 0.5) / count as f32;
                let mut particle = launch(emitter, &playhead, random);
                particle.age = (1.0 - share) * step.seconds;
                if !emitter.follows_model {
                    particle.scale = scale_of(&frame);
                    particle.position = frame.transform_point3(particle.position) - travel * (1.0 - share);
                    particle.velocity = frame.transform_vector3(particle.velocity);
                    particle.gravity *= particle.scale;
                }
                if particle.age < emitter.lifespan {
                    particles.push(particle);
                    *room -= 1;
                }
            }
        };
        if emitter.squirts {
            squirt(emitter, step, &mut bear);
        } else {
            stream(emitter, step, &mut self.owed, &mut bear);
        }
    }

    pub fn sprites(&self, emitter: &ParticleEmitter, right: Vec3, up: Vec3, sink: &mut impl FnMut(Sprite)) {
        let space = self.frame.filter(|_| emitter.follows_model).unwrap_or(Affine3A::IDENTITY);
        let (space_scale, towards_viewer) = (scale_of(&space), right.cross(up));
        for particle in &self.particles {
            let (stage, share) = stage_at(particle.age / emitter.lifespan, emitter.middle);
            let (from, to) = (emitter.stages[stage], emitter.stages[stage + 1]);
            let colour = from.colour.lerp(to.colour, share);
            let size = (from.size + (to.size - from.size) * share) * particle.scale * space_scale;
            let fall = Vec3::NEG_Z * particle.gravity * particle.age;
            let middle =
                space.transform_point3(particle.position + (particle.velocity + fall / 2.0) * particle.age);
            let velocity = space.transform_vector3(particle.velocity + fall);
            // `across` and `along` are half of the quad's sides, to the right and top of its picture.
            let mut draw = |middle: Vec3, across: Vec3, along: Vec3, cells: [u32; 3]| {
                let (corner, cell) = cell_rectangle(emitter.cells, cell_at(cells, share));
                sink(Sprite {
                    corners: [-across - along, across - along, across + along, along - across]
                        .map(|offset| middle + offset),
                    uvs: [Vec2::Y, Vec2::ONE, Vec2::X, Vec2::ZERO].map(|uv| corner + uv * cell),
                    colour,
                    texture: emitter.texture,
                    blend: emitter.blend,
                    is_unshaded: emitter.is_unshaded,
                });
            };
            if emitter.has_head {
                let (across, along) = if emitter.lies_flat {
                    let heading = velocity.with_z(0.0).normalize_or(Vec3::Y);
                    (heading.cross(Vec3::Z), heading)
                } else {
                    (right, up)
                };
                draw(middle, across * size, along * size, emitter.head_cells[stage]);
            }
            if let Some(seconds) = emitter.tail {
                let along = velocity * seconds / 2.0;
                let across = along.cross(towards_viewer).normalize_or(right) * size;
                draw(middle - along, across, along, emitter.tail_cells[stage]);
            }
        }
    }
}

/// Emits at the emitter's rate.
fn stream(emitter: &ParticleEmitter, step: &Step, owed: &mut f32, bear: &mut impl FnMut(Batch)) {
    let slices = (step.seconds / SLICE).ceil();
    for slice in 0..slices as u32 {
        let shares = [slice as f32 / slices, (slice + 1) as f32 / slices];
        let moment = step.moment((shares[0] + shares[1]) / 2.0);
        let playhead = Playhead::new(step.model, moment);
        if playhead.read(&emitter.visibility) > 0.0 {
            // Thinned to what can live, since a stream that ran into the limit would come in waves.
            let rate = playhead.read(&emitter.rate).min(CLOUD_LIMIT as f32 / emitter.lifespan).max(0.0);
            *owed += rate.min(1e6) * step.seconds / slices;
            bear(Batch { count: *owed as usize, shares, moment });
            *owed = owed.fract();
        }
    }
}

/// Emits a burst for each key of the rate that the step passes.
fn squirt(emitter: &ParticleEmitter, step: &Step, bear: &mut impl FnMut(Batch)) {
    let Some(span) = Playhead::new(step.model, step.to).span(&emitter.rate) else { return };
    let (from, to) = match emitter.rate.global_sequence {
        Some(_) => (step.from.clock, step.to.clock),
        None => (step.from.time, step.to.time),
    };
    for key in emitter.rate.keys.iter().filter(|key| span.holds(key) && key.value > 0.0) {
        let mut time = span.offset(key);
        if span.loops && span.length() > 0.0 {
            time += ((to - time) / span.length()).floor().max(0.0) * span.length();
        }
        if from < time && time <= to {
            let share = (time - from) / (to - from);
            // Just after the key, so that rounding cannot hide a key of visibility at the same time.
            let moment = step.moment((time + 0.5 - from) / (to - from));
            if Playhead::new(step.model, moment).read(&emitter.visibility) > 0.0 {
                bear(Batch { count: key.value.ceil() as usize, shares: [share; 2], moment });
            }
        }
    }
}

/// A new particle in the emitter's space.
fn launch(emitter: &ParticleEmitter, playhead: &Playhead, random: &mut Random) -> Particle {
    let sides = Vec2::new(playhead.read(&emitter.length), playhead.read(&emitter.width));
    let (outwards, upwards) = (playhead.read(&emitter.latitude).to_radians() * random.signed()).sin_cos();
    let bearing = if emitter.is_line { Vec2::Y } else { Vec2::from_angle(PI * random.signed()) };
    let speed = playhead.read(&emitter.speed) * (1.0 + playhead.read(&emitter.variation) * random.signed());
    Particle {
        position: (sides * Vec2::new(random.signed(), random.signed()) / 2.0).extend(0.0),
        velocity: (bearing * outwards).extend(upwards) * speed,
        gravity: playhead.read(&emitter.gravity),
        scale: 1.0,
        age: 0.0,
    }
}

fn scale_of(frame: &Affine3A) -> f32 {
    frame.matrix3.x_axis.length()
}

/// Which half of its life a particle is in, and how far through that half.
fn stage_at(life: f32, middle: f32) -> (usize, f32) {
    if life < middle { (0, life / middle) } else { (1, (life - middle) / (1.0 - middle).max(f32::EPSILON)) }
}

fn cell_at([first, last, repeats]: [u32; 3], share: f32) -> u32 {
    let distance = first.abs_diff(last);
    let passed = (((share * repeats.max(1) as f32).fract() * (distance as f32 + 1.0)) as u32).min(distance);
    if first <= last { first + passed } else { first - passed }
}
