//! Converts emitters of particles and ribbons.

use glam::Vec3;
use wc3::model::emitters::{self as mdx, Particle2FilterMode, Particle2Frames};

use super::materials::Textures;
use super::tracks::{Tracks, reversed_colour, tame, vector};
use crate::model::{Blend, ParticleEmitter, ParticleStage, RibbonEmitter};

pub(super) fn particles(
    record: &mdx::ParticleEmitter2,
    node: usize,
    textures: &mut Textures,
    tracks: Tracks,
) -> ParticleEmitter {
    let flags = record.node.flags;
    let [head_early, head_late, tail_early, tail_late] = record.uv_animations;
    let stage = |index: usize| ParticleStage {
        colour: vector(record.segment_colors[index])
            .clamp(Vec3::ZERO, Vec3::ONE)
            .extend(f32::from(record.alpha[index]) / 255.0),
        size: tame(record.particle_scaling[index]),
    };
    let texture = match record.replaceable_id {
        0 => textures.checked(record.texture_id),
        id => textures.replaceable(id),
    };
    ParticleEmitter {
        node,
        texture: texture as usize,
        blend: match record.filter_mode {
            Particle2FilterMode::Blend | Particle2FilterMode::Unknown(_) => Blend::Alpha,
            Particle2FilterMode::Additive => Blend::Add,
            Particle2FilterMode::Modulate => Blend::Multiply,
            Particle2FilterMode::Modulate2x => Blend::MultiplyTwice,
            Particle2FilterMode::AlphaKey => Blend::Cutout,
        },
        is_unshaded: flags.unshaded(),
        visibility: tracks.visibility(&record.visibility),
        rate: tracks.number(&record.emission_rate),
        squirts: record.squirt_enabled(),
        speed: tracks.number(&record.speed),
        variation: tracks.number(&record.variation),
        latitude: tracks.number(&record.latitude),
        gravity: tracks.number(&record.gravity),
        width: tracks.number(&record.width),
        length: tracks.number(&record.length),
        lifespan: tame(record.life_span).max(0.0),
        stages: [0, 1, 2].map(stage),
        middle: tame(record.time).clamp(0.0, 1.0),
        cells: [record.columns.max(1), record.rows.max(1)],
        head_cells: [head_early, head_late],
        tail_cells: [tail_early, tail_late],
        has_head: record.frames != Particle2Frames::Tail,
        tail: matches!(record.frames, Particle2Frames::Tail | Particle2Frames::Both)
            .then(|| tame(record.tail_length)),
        follows_model: flags.model_space(),
        lies_flat: flags.xy_quad(),
        is_line: flags.line_emitter(),
    }
}

pub(super) fn ribbon(record: &mdx::RibbonEmitter, node: usize, tracks: Tracks) -> RibbonEmitter {
    let colour = record.color.value().copied().map_or(Vec3::ONE, vector);
    RibbonEmitter {
        node,
        material: record.material_id as usize,
        visibility: tracks.visibility(&record.visibility),
        height_above: tracks.number(&record.height_above),
        height_below: tracks.number(&record.height_below),
        colour: tracks.keyed(record.color.track(), colour, reversed_colour),
        alpha: tracks.number(&record.alpha),
        lifespan: tame(record.life_span).max(0.0),
        rate: record.emission_rate as f32,
        gravity: tame(record.gravity),
        cells: [record.columns.max(1), record.rows.max(1)],
        cell: tracks.property(&record.texture_slot, |cell| cell),
    }
}
