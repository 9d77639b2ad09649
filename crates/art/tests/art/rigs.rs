//! Small models for the tests of posing and emitting.

use glam::{Vec3, Vec4};
use muster_art::Moment;
use muster_formats::model::*;

/// `Stand` loops over 1000 to 2000, and `Death` runs once over 3000 to 4000.
pub fn rig() -> Model {
    let sequence = |name: &str, start, loops| Sequence {
        name: name.into(),
        start,
        end: start + 1000,
        loops,
        ..Sequence::default()
    };
    Model {
        sequences: vec![sequence("Stand", 1000, true), sequence("Death", 3000, false)],
        textures: vec![Texture::default(); 2],
        materials: vec![Material { priority: 0, layers: vec![Layer::new(Blend::Opaque, 0)] }],
        nodes: vec![Node::new("Root", None, Vec3::ZERO)],
        ..Model::default()
    }
}

pub fn stand(time: f32) -> Moment {
    Moment { sequence: Some(0), time, clock: 0.0 }
}

pub fn death(time: f32) -> Moment {
    Moment { sequence: Some(1), time, clock: 0.0 }
}

pub fn keyed<T: Copy>(rest: T, keys: &[(i32, T)]) -> Track<T> {
    let mut track = Track::constant(rest);
    keys.iter().for_each(|&(time, value)| track.push(time, value));
    track
}

/// Throws ten particles a second straight up at 100 a second. They live a second, and grow from 1 to 3 to 5.
pub fn fountain() -> ParticleEmitter {
    let zero = || Track::constant(0.0);
    ParticleEmitter {
        node: 0,
        texture: 1,
        blend: Blend::Add,
        is_unshaded: true,
        visibility: Track::constant(1.0),
        rate: Track::constant(10.0),
        squirts: false,
        speed: Track::constant(100.0),
        variation: zero(),
        latitude: zero(),
        gravity: zero(),
        width: zero(),
        length: zero(),
        lifespan: 1.0,
        stages: [(Vec4::X, 1.0), (Vec4::Y, 3.0), (Vec4::Z, 5.0)]
            .map(|(colour, size)| ParticleStage { colour, size }),
        middle: 0.5,
        cells: [2, 2],
        head_cells: [[0, 1, 1], [2, 3, 1]],
        tail_cells: [[0, 0, 1]; 2],
        has_head: true,
        tail: None,
        follows_model: false,
        lies_flat: false,
        is_line: false,
    }
}

#[track_caller]
pub fn assert_near(seen: impl Into<Vec3>, expected: impl Into<Vec3>) {
    let (seen, expected) = (seen.into(), expected.into());
    assert!(seen.abs_diff_eq(expected, 0.02), "{seen} is not {expected}");
}
