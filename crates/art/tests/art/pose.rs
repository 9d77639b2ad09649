//! Posing.

use std::f32::consts::FRAC_PI_2;

use glam::{Quat, Vec2, Vec3, Vec4};
use muster_art::{Moment, Pose, bounds, depends_on_instance};
use muster_formats::model::*;

use crate::rigs::*;

fn slide(keys: &[(i32, f32)]) -> Model {
    let mut model = rig();
    let keys: Vec<_> = keys.iter().map(|&(time, x)| (time, Vec3::X * x)).collect();
    model.nodes[0].translation = keyed(Vec3::NEG_X, &keys);
    model
}

fn x_at(model: &Model, moment: Moment) -> f32 {
    Pose::new(model, moment, None).bones[0].translation.x
}

/// A root that is turned a quarter about z, doubled and raised, with a child ten along its x.
fn arm() -> Model {
    let mut model = rig();
    model.nodes[0].rotation = Track::constant(Quat::from_rotation_z(FRAC_PI_2));
    model.nodes[0].scale = Track::constant(Vec3::splat(2.0));
    model.nodes[0].translation = Track::constant(Vec3::Z * 5.0);
    model.nodes.push(Node::new("Hand", Some(0), Vec3::X * 10.0));
    model
}

fn fingertip(model: &Model, camera: Option<Quat>) -> Vec3 {
    Pose::new(model, stand(0.0), camera).bones[1].transform_point3(Vec3::X * 11.0)
}

fn diagonal(reach: f32, material: usize) -> Geoset {
    let vertex = |position| Vertex { position, weights: [255, 0, 0, 0], ..Vertex::default() };
    Geoset {
        vertices: vec![vertex(Vec3::ZERO), vertex(Vec3::splat(reach))],
        triangles: vec![[0, 1, 1]],
        material,
        colour: Track::constant(Vec3::ONE),
        alpha: Track::constant(1.0),
    }
}

#[test]
fn a_loop_wraps_and_a_single_run_holds_its_end() {
    let model = slide(&[(1000, 0.0), (2000, 8.0), (3000, 100.0), (4000, 200.0)]);
    assert_eq!([250.0, 1250.0].map(|time| x_at(&model, stand(time))), [2.0, 2.0]);
    assert_eq!(
        [-5.0, f32::NAN, 500.0, 9e9].map(|time| x_at(&model, death(time))),
        [100.0, 100.0, 150.0, 200.0]
    );
}

#[test]
fn a_sequence_sees_only_its_own_keys() {
    let model = slide(&[(0, 50.0), (1250, 0.0), (1750, 8.0), (2500, 50.0)]);
    assert_eq!([0.0, 875.0].map(|time| x_at(&model, stand(time))), [4.0, 6.0]);
    assert_eq!([death(0.0), Moment::default()].map(|moment| x_at(&model, moment)), [-1.0; 2]);
}

#[test]
fn curves() {
    let mut model = slide(&[(1000, 0.0), (2000, 8.0)]);
    model.nodes[0].translation.keys[0].tangents[1] = Vec3::X * 16.0;
    let kinds = [(Interpolation::Step, 0.0), (Interpolation::Hermite, 5.0), (Interpolation::Bezier, 10.0)];
    for (interpolation, halfway) in kinds {
        model.nodes[0].translation.interpolation = interpolation;
        assert_eq!(x_at(&model, stand(500.0)), halfway, "{interpolation:?}");
    }
}

#[test]
fn a_rotation_takes_the_short_way_at_an_even_pace() {
    let mut model = rig();
    let keys = [(1000, Quat::IDENTITY), (2000, -Quat::from_rotation_z(120_f32.to_radians()))];
    model.nodes[0].rotation = keyed(Quat::IDENTITY, &keys);
    assert_near(
        Pose::new(&model, stand(250.0), None).bones[0].transform_point3(Vec3::X * 10.0),
        [8.66, 5.0, 0.0],
    );
}

#[test]
fn a_global_sequence_follows_the_clock() {
    let mut model = slide(&[(0, 0.0), (400, 8.0)]);
    assert!(!depends_on_instance(&model));
    (model.global_sequences, model.nodes[0].translation.global_sequence) = (vec![400], Some(0));
    assert_eq!(x_at(&model, Moment { clock: 900.0, ..death(10.0) }), 2.0);
    assert!(depends_on_instance(&model));
}

#[test]
fn a_child_inherits_only_what_it_asks_for() {
    let cases = [
        ([true, true, true], [0.0, 22.0, 5.0]),
        ([false, true, true], [10.0, 2.0, 0.0]),
        ([true, false, true], [2.0, 20.0, 5.0]),
        ([true, true, false], [0.0, 21.0, 5.0]),
    ];
    for (inherits, expected) in cases {
        let mut model = arm();
        model.nodes[1].inherits = inherits;
        assert_near(fingertip(&model, None), expected);
    }
}

#[test]
fn billboards_face_the_viewer() {
    // The viewer is towards -x, and 30 degrees up.
    let camera = Quat::from_rotation_z(2.0 * FRAC_PI_2) * Quat::from_rotation_y(-FRAC_PI_2 / 3.0);
    let mut model = arm();
    let cases = [
        (Billboard::Free, [-1.73, 20.0, 6.0]),
        (Billboard::AboutZ, [-2.0, 20.0, 5.0]),
        (Billboard::AboutY, [0.0, 20.0, 7.0]),
        (Billboard::AboutX, [0.0, 22.0, 5.0]),
    ];
    for (billboard, expected) in cases {
        model.nodes[1].billboard = billboard;
        assert_near(fingertip(&model, Some(camera)), expected);
        assert!(depends_on_instance(&model));
    }
    model.nodes[0].scale = Track::constant(Vec3::ZERO);
    assert_near(fingertip(&model, Some(camera)), [0.0, 0.0, 5.0]);
}

#[test]
fn layers_take_colour_alpha_texture_and_motion() {
    let mut model = rig();
    let motion = TextureMotion {
        translation: Track::constant(Vec3::X * 0.25),
        rotation: Track::constant(Quat::from_rotation_z(FRAC_PI_2)),
        scale: Track::constant(Vec3::splat(2.0)),
    };
    model.materials[0].layers.push(Layer {
        texture: keyed(0, &[(1000, 0), (1400, 1)]),
        alpha: Track::constant(0.5),
        motion: Some(motion),
        ..Layer::new(Blend::Alpha, 0)
    });
    let alpha = keyed(1.0, &[(1000, 1.0), (2000, 0.0)]);
    model.geosets =
        vec![diagonal(1.0, 0), Geoset { colour: Track::constant(Vec3::Y), alpha, ..diagonal(1.0, 0) }];
    let layers = Pose::new(&model, stand(500.0), None).layers;
    assert_eq!(layers.iter().map(|layer| layer.colour.w).collect::<Vec<_>>(), [1.0, 0.5, 0.5, 0.25]);
    assert_eq!((layers[3].colour, layers[3].texture), (Vec4::new(0.0, 1.0, 0.0, 0.25), 1));
    assert_near(layers[3].uv.transform_point2(Vec2::splat(0.5)).extend(0.0), [0.5, 1.0, 0.0]);
}

#[test]
fn poses_cross_fade() {
    let mut model = slide(&[(1000, 0.0), (3000, 8.0)]);
    model.geosets.push(Geoset { alpha: keyed(1.0, &[(3000, 0.0)]), ..diagonal(1.0, 0) });
    let mixed = Pose::new(&model, stand(0.0), None).mix(&Pose::new(&model, death(0.0), None), 0.25);
    assert_eq!((mixed.bones[0].translation.x, mixed.layers[0].colour.w), (2.0, 0.75));
}

#[test]
fn bounds_prefer_what_is_solid_and_visible() {
    let mut model = slide(&[(1000, 1.0)]);
    model.materials.push(Material { priority: 0, layers: vec![Layer::new(Blend::Add, 0)] });
    let corpse = Geoset { alpha: keyed(1.0, &[(1000, 0.0)]), ..diagonal(300.0, 0) };
    model.geosets = vec![corpse, diagonal(200.0, 1), diagonal(10.0, 0)];
    model.particle_emitters.push(fountain());
    for reach in [10.0, 200.0, 300.0] {
        assert_eq!(bounds(&model), (Vec3::X, Vec3::X + reach));
        model.geosets.pop();
    }
    assert_eq!(bounds(&model), (Vec3::X - 55.0, Vec3::X + 55.0));
    assert_eq!(bounds(&Model::default()), (Vec3::ZERO, Vec3::ZERO));
}
