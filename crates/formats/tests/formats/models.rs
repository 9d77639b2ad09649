//! MDX models.

use glam::{Quat, Vec2, Vec3, Vec4};
use muster_formats::model::{self, Billboard, Blend, Counts, Model, TextureSource, Track};

use crate::mdx::*;

fn parse(bytes: &[u8]) -> Model {
    let model = model::parse("a.mdx", bytes).unwrap();
    assert_sound(&model);
    model
}

fn refusal(bytes: &[u8]) -> String {
    model::parse("a.mdx", bytes).unwrap_err().to_string()
}

fn values<T: Copy>(track: &Track<T>) -> impl Iterator<Item = T> {
    track.keys.iter().map(|key| key.value).chain([track.rest])
}

/// The promises that a model makes, whatever file it came from.
pub fn assert_sound(model: &Model) {
    for (index, node) in model.nodes.iter().enumerate() {
        assert!(node.parent.is_none_or(|parent| parent < index) && node.pivot.is_finite());
        assert!(values(&node.rotation).all(Quat::is_normalized));
        assert!(node.rotation.global_sequence.is_none_or(|id| id < model.global_sequences.len()));
    }
    for layer in model.materials.iter().flat_map(|material| &material.layers) {
        assert!(values(&layer.texture).all(|texture| (texture as usize) < model.textures.len()));
        assert!(values(&layer.alpha).all(f32::is_finite));
    }
    for geoset in &model.geosets {
        assert!(geoset.material < model.materials.len() && values(&geoset.colour).all(Vec3::is_finite));
        assert!(geoset.triangles.iter().flatten().all(|&index| (index as usize) < geoset.vertices.len()));
        for vertex in &geoset.vertices {
            assert!(vertex.position.is_finite() && vertex.normal.is_normalized() && vertex.uv.is_finite());
            assert!(vertex.bones.iter().all(|&bone| usize::from(bone) < model.nodes.len()));
            assert_eq!(vertex.weights.map(u32::from).iter().sum::<u32>(), 255);
        }
    }
    for emitter in &model.particle_emitters {
        assert!(emitter.node < model.nodes.len() && emitter.texture < model.textures.len());
        assert!(emitter.lifespan.is_finite() && (0.0..=1.0).contains(&emitter.middle));
    }
    for emitter in &model.ribbon_emitters {
        assert!(emitter.node < model.nodes.len() && emitter.material < model.materials.len());
    }
    assert!(model.sequences.iter().all(|sequence| sequence.start <= sequence.end));
}

#[test]
fn counts_and_sequences() {
    let expected = Counts { version: 800, geosets: 1, vertices: 3, triangles: 1, bones: 2, sequences: 2 };
    assert_eq!(model::counts("a.mdx", &full()), Ok(expected));
    let death = &parse(&full()).sequences[1];
    assert_eq!((death.name.as_str(), death.start, death.end, death.loops), ("Death", 600, 900, false));
    assert_eq!((death.move_speed, death.rarity), (270.0, 3.0));
}

#[test]
fn nodes_follow_their_parents_and_keep_their_pivots() {
    let nodes = parse(&full()).nodes;
    let seen: Vec<_> = nodes.iter().map(|node| (node.name.as_str(), node.parent, node.pivot.x)).collect();
    let expected = [
        ("Event", None, 6.0),
        ("Root", Some(0), 2.0),
        ("Arm", Some(1), 1.0),
        ("Hand", Some(2), 0.0),
        ("Hand Left Ref", Some(3), 3.0),
        ("Sparks", Some(3), 4.0),
        ("Trail", Some(3), 5.0),
    ];
    assert_eq!(seen, expected);
    assert!(nodes[4].is_attachment && !nodes[3].is_attachment);
    assert_eq!((nodes[1].billboard, nodes[1].inherits), (Billboard::AboutZ, [true, false, true]));
    assert_eq!(nodes[1].rotation.keys[0].value, Quat::from_xyzw(0.0, 0.0, 1.0, 0.0));
    assert_eq!(nodes[1].rotation.global_sequence, Some(0));
}

#[test]
fn groups_become_weights() {
    let vertices = &parse(&full()).geosets[0].vertices;
    assert_eq!((vertices[0].bones[0], vertices[0].weights), (3, [255, 0, 0, 0]));
    assert_eq!((&vertices[1].bones[..2], vertices[1].weights), (&[2, 3][..], [128, 127, 0, 0]));
    assert_eq!((&vertices[2].bones[..2], vertices[2].weights), (&[2, 3][..], [170, 85, 0, 0]));
    assert_eq!((vertices[2].normal, vertices[2].uv), (Vec3::Y, Vec2::new(0.25, 0.75)));
}

#[test]
fn a_constant_colour_is_red_first_and_keys_are_blue_first() {
    let geoset = &parse(&full()).geosets[0];
    assert_eq!((geoset.colour.rest, geoset.alpha.rest), (Vec3::new(1.0, 0.5, 0.0), 0.25));
    assert_eq!(geoset.colour.keys[0].value, Vec3::new(0.3, 0.2, 0.1));
}

#[test]
fn layers_and_textures() {
    let model = parse(&full());
    let sources: Vec<_> = model.textures.iter().map(|texture| texture.source.clone()).collect();
    let fur = TextureSource::File("Textures\\Fur.blp".into());
    assert_eq!(
        sources,
        [fur, TextureSource::TeamColour, TextureSource::Replaceable(31), TextureSource::TeamGlow]
    );
    assert_eq!((model.textures[0].wraps, model.materials[0].priority), ([true, false], 7));
    let [under, over] = &model.materials[0].layers[..] else { panic!("two layers") };
    assert_eq!((under.blend, under.texture.rest, under.is_unshaded), (Blend::Opaque, 1, true));
    assert_eq!((over.blend, over.is_two_sided, over.tests_depth), (Blend::Alpha, true, false));
    assert_eq!((over.alpha.rest, over.texture.keys[0].value), (0.5, 1));
    assert_eq!(over.motion.as_ref().unwrap().translation.keys[0].value.x, 0.5);
}

#[test]
fn emitters() {
    let model = parse(&full());
    let (sparks, trail) = (&model.particle_emitters[0], &model.ribbon_emitters[0]);
    assert_eq!((sparks.node, sparks.texture, sparks.blend, sparks.cells), (5, 3, Blend::Add, [4, 2]));
    assert_eq!((sparks.speed.rest, sparks.latitude.rest, sparks.rate.rest), (100.0, 30.0, 40.0));
    assert_eq!((sparks.lifespan, sparks.middle, sparks.tail), (2.0, 0.4, Some(0.3)));
    assert_eq!((sparks.stages[1].colour, sparks.stages[1].size), (Vec4::new(0.0, 1.0, 0.0, 0.2), 2.0));
    assert_eq!((sparks.head_cells, sparks.visibility.keys[0].value), ([[0, 3, 1], [4, 7, 2]], 0.0));
    assert!(
        sparks.has_head && sparks.squirts && sparks.is_unshaded && sparks.follows_model && !sparks.lies_flat
    );
    assert_eq!((trail.node, trail.height_below.rest, trail.rate, trail.cells), (6, 9.0, 30.0, [2, 1]));
    assert_eq!((trail.colour.rest, trail.lifespan), (Vec3::new(1.0, 0.5, 0.0), 0.7));
}

fn reforged(version: u32, material: Vec<u8>) -> Vec<u8> {
    let finest = Triangle { level_of_detail: Some(0), skin: Some([0, 1, 9, 0, 50, 150, 55, 0]), ..TRIANGLE };
    let chunks = [
        ("MTLS", material),
        ("TEXS", [texture(0, "normal.tif", 3), texture(0, "diffuse.tif", 3)].concat()),
        ("GEOS", [Triangle { level_of_detail: Some(1), ..TRIANGLE }.bytes(), finest.bytes()].concat()),
        ("GEOA", geoset_animation(1, [1.0; 3], vec![])),
        ("BONE", [bone("A", 0, NONE), bone("B", 1, 0)].concat()),
    ];
    file(version, &chunks)
}

#[test]
fn reforged_models_keep_their_finest_level_and_diffuse_texture_whatever_version_they_state() {
    let lighting = floats(&[1.0; 6]);
    let by_layers = [1, 0].map(|texture| layer(0, 0, texture, NONE, lighting.clone()));
    let by_slots = layer(0, 0, 0, NONE, [lighting, words(&[1, 2, 1, 0, 0, 1])].concat());
    for material in [material(Some("Shader_HD_DefaultUnit"), &by_layers), material(None, &[by_slots])] {
        for version in [800, 1000, 1100, 9999] {
            let bytes = reforged(version, material.clone());
            let model = parse(&bytes);
            let ([geoset], [layer]) = (&model.geosets[..], &model.materials[0].layers[..]) else {
                panic!("one each")
            };
            assert_eq!((layer.texture.rest, geoset.alpha.rest), (1, 0.25));
            assert_eq!((geoset.vertices[0].bones[0], geoset.vertices[0].weights), (1, [192, 63, 0, 0]));
            assert_eq!(model::counts("a.mdx", &bytes).unwrap().geosets, 2);
        }
    }
}

#[test]
fn a_classic_model_may_state_any_version() {
    for version in [0_u32, 1000, 1300, 1800] {
        let mut bytes = full();
        bytes[12..16].copy_from_slice(&version.to_le_bytes());
        assert_eq!(format!("{:?}", parse(&bytes)), format!("{:?}", parse(&full())));
        assert_eq!(model::counts("a.mdx", &bytes).unwrap().version, version);
    }
}

#[test]
fn what_is_out_of_range_is_repaired() {
    let stray =
        Triangle { indices: &[0, 1, 2, 0, 1, 3, 0], groups: [&[], &[77], &[0]], material: 5, ..TRIANGLE };
    let chunks = [
        ("SEQS", sequence("Backwards", 900, 100, true)),
        ("MTLS", material(None, &[layer(99, 0, 8, 8, vec![])])),
        ("GEOS", [stray.bytes(), Triangle { last_x: f32::NAN, ..TRIANGLE }.bytes()].concat()),
        ("BONE", [bone("A", 0, 1), bone("B", 1, 0), bone("Self", 2, 2), bone("Orphan", 3, 50)].concat()),
        ("HELP", node("Lost", 4, NONE, 0, track("KGRT", 3, floats(&[0.0; 4])))),
        ("CLID", vec![1, 2, 3]),
    ];
    let model = parse(&[file(800, &chunks), b"SIGN\xff\xff\xff\x7f litter".to_vec()].concat());
    let parents: Vec<_> = model.nodes.iter().map(|node| node.parent).collect();
    assert_eq!(parents, [None, Some(0), None, None, None, None]);
    let [geoset] = &model.geosets[..] else { panic!("one geoset") };
    assert_eq!((&geoset.triangles[..], geoset.material), (&[[0, 1, 2]][..], 1));
    assert_eq!(geoset.vertices.iter().map(|vertex| vertex.bones[0]).collect::<Vec<_>>(), [5, 5, 1]);
    assert_eq!(model.textures[0].source, TextureSource::White);
}

#[test]
fn refusals_name_the_file_and_the_cause() {
    assert_eq!(refusal(b""), "a.mdx: is not an MDX model");
    assert_eq!(
        refusal(b"Version { FormatVersion 800, }"),
        "a.mdx: is a text model (MDL), which is not supported"
    );
    assert_eq!(refusal(b"MDLX"), "a.mdx: is cut short or damaged: it has none of a model's chunks");
    assert_eq!(refusal(&full()[..100]), "a.mdx: is cut short in its SEQS chunk");
    assert!(refusal(&file(800, &[("GEOS", vec![9; 9])])).starts_with("a.mdx: has a damaged GEOS chunk: "));
    let layers = material(None, &vec![layer(0, 0, 0, NONE, vec![]); 65]);
    assert_eq!(refusal(&file(800, &[("MTLS", layers)])), "a.mdx: has a material over the limit of 64 layers");
    let loops = file(800, &[("GLBS", words(&vec![1; 65_536]))]);
    assert_eq!(refusal(&loops), "a.mdx: its GLBS chunk is over the limit of 65535 records");
}
