//! Gives a model the emitters that its design names.

use glam::Vec3;
use muster_formats::model::{Blend, Interpolation, Model, Node, ParticleEmitter, ParticleStage, Track};

use super::library::Emitter;
use super::paint::Paints;

const DOT_TEXTURE: usize = 1;
/// Milliseconds into a sequence, so that a player that starts at its beginning passes the key.
const BURST_DELAY: i32 = 10;

pub(super) fn add<'a>(
    model: &mut Model,
    name: &str,
    emitter: &'a Emitter,
    paints: &Paints<'a>,
    size: f32,
) -> Result<(), String> {
    let squirts = emitter.burst > 0.0;
    let mut rate = Track { interpolation: Interpolation::Step, ..Track::constant(emitter.rate) };
    for sequence in &model.sequences {
        if emitter.burst_in.contains(&sequence.name) {
            rate.push(sequence.start as i32 + BURST_DELAY, emitter.burst);
        } else if sequence.name == "Death" && !squirts {
            rate.push(sequence.start as i32, 0.0);
        }
    }
    let stage = |index: usize, alpha: f32| {
        let colour =
            paints.colour(&emitter.colours[index], None)?.with_w(alpha * emitter.opacity.unwrap_or(1.0));
        Ok::<_, String>(ParticleStage { colour, size: emitter.sizes[index] * size })
    };
    model.particle_emitters.push(ParticleEmitter {
        node: model.nodes.len(),
        texture: DOT_TEXTURE,
        blend: if emitter.opacity.is_some() { Blend::Alpha } else { Blend::Add },
        is_unshaded: true,
        visibility: Track::constant(1.0),
        rate,
        squirts,
        speed: Track::constant(emitter.speed * size),
        variation: Track::constant(0.4),
        latitude: Track::constant(emitter.spread),
        gravity: Track::constant(emitter.gravity * size),
        width: Track::constant(emitter.area * size),
        length: Track::constant(emitter.area * size),
        lifespan: emitter.seconds,
        stages: [stage(0, 0.9)?, stage(1, 1.0)?, stage(2, 0.0)?],
        middle: 0.4,
        cells: [1, 1],
        head_cells: [[0, 0, 1]; 2],
        tail_cells: [[0, 0, 1]; 2],
        has_head: true,
        tail: None,
        follows_model: false,
        lies_flat: false,
        is_line: false,
    });
    model.nodes.push(Node::new(name, Some(0), Vec3::from(emitter.at) * size));
    Ok(())
}
