//! The stand-in models themselves: their files, budgets, motions and portraits.

use glam::Vec3;
use muster_art::stand_in::{self, Library};
use muster_art::{Emitters, Moment, Pose, attachment, portrait};
use muster_formats::model::Model;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn triangles(model: &Model) -> usize {
    model.geosets.iter().map(|geoset| geoset.triangles.len()).sum()
}

fn sequence(model: &Model, name: &str) -> Option<usize> {
    model.sequences.iter().position(|sequence| sequence.name == name)
}

fn moment(model: &Model, name: &str, share: f32) -> Moment {
    let index = sequence(model, name).expect(name);
    let time = (model.sequences[index].end - model.sequences[index].start) as f32 * share;
    Moment { sequence: Some(index), time, clock: 0.0 }
}

/// The far corner of the solid geoset.
fn reach(model: &Model, name: &str, share: f32) -> Vec3 {
    let pose = Pose::new(model, moment(model, name, share), None);
    model.geosets[0].vertices.iter().map(|vertex| pose.skin(vertex)).fold(Vec3::MIN, Vec3::max)
}

#[test]
fn every_model_builds_with_its_sequences_and_within_its_budget() {
    let mut faults = Vec::new();
    for name in stand_in::names() {
        let model = stand_in::model(name);
        let has_node = |node: &str| model.nodes.iter().any(|own| own.name == node);
        let (sequences, budget): (&[&str], _) = if has_node("scaffold") {
            (&["Birth", "Attack", "Stand Work"], 1000)
        } else if has_node("wave") {
            (&["Birth"], 400)
        } else if has_node("Weapon Ref") {
            (&["Walk", "Attack", "Spell", "Stand Channel", "Stand Work"], 480)
        } else {
            (&[], 500)
        };
        for wanted in sequences.iter().chain(&["Stand", "Death"]) {
            assert!(sequence(&model, wanted).is_some(), "{name} lacks {wanted}");
        }
        assert!(model.nodes.len() <= 12 && model.geosets.len() <= 2, "{name}");
        assert!(model.global_sequences.is_empty(), "{name}");
        for vertex in model.geosets.iter().flat_map(|geoset| &geoset.vertices) {
            assert!(vertex.position.is_finite() && vertex.normal.is_normalized(), "{name}");
        }
        if triangles(&model) > budget || (triangles(&model) == 0) != (name == "unseen") {
            faults.push((name, triangles(&model)));
        }
    }
    assert_eq!(faults, []);
}

#[test]
fn trees_are_cheap_and_leave_stumps() {
    let rules = muster_rules::Rules::stand_in();
    let trees =
        rules.destructables.iter().filter(|(_, kind)| kind.targeted_as.contains(muster_rules::Targets::TREE));
    for ((id, kind), variation) in trees.flat_map(|tree| [(tree, 0), (tree, 1), (tree, 2)]) {
        let model = stand_in::model(stand_in::destructable(id, kind, variation).unwrap().name);
        assert!(triangles(&model) < 90, "{id} has {}", triangles(&model));
        assert!((180.0..320.0).contains(&reach(&model, "Stand", 0.0).z), "{id}");
        assert!((10.0..40.0).contains(&reach(&model, "Death", 1.0).z), "{id}");
    }
}

#[test]
fn a_soldier_stands_strikes_and_falls() {
    let footman = stand_in::model("footman");
    assert!((90.0..105.0).contains(&reach(&footman, "Stand", 0.0).z));
    assert!(reach(&footman, "Attack", 0.45).x > reach(&footman, "Stand", 0.0).x + 30.0);
    assert!(reach(&footman, "Death", 1.0).z < 45.0);
    assert!(footman.sequences[sequence(&footman, "Walk").unwrap()].move_speed > 0.0);
    for point in ["origin", "overhead", "chest", "head", "hand left", "hand right", "weapon"] {
        let node = attachment(&footman, point).expect(point);
        assert_eq!(footman.nodes[node].name.to_lowercase(), format!("{point} ref"));
    }
}

#[test]
fn a_building_rises_and_ends_as_rubble() {
    let barracks = stand_in::model("human_barracks");
    let heights = [0.0, 0.5, 1.0].map(|share| reach(&barracks, "Birth", share).z);
    assert!(heights[0] < heights[1] && heights[1] < heights[2], "{heights:?}");
    assert!(reach(&barracks, "Death", 1.0).z < heights[2] / 3.0);
}

#[test]
fn an_effect_that_only_dies_still_bursts() {
    for name in ["blast", "hit", "level_up", "heal", "sparkle", "meteor", "meteor_impact"] {
        let model = stand_in::model(name);
        let moment = moment(&model, "Death", 0.1);
        let pose = Pose::new(&model, moment, None);
        let mut emitters = Emitters::default();
        emitters.advance(&model, &pose, glam::Affine3A::IDENTITY, moment, moment.time / 1000.0);
        assert!(!emitters.is_empty(), "{name}");
    }
}

#[test]
fn a_portrait_shows_the_team_on_a_clear_background() {
    let [red, blue] =
        [[255, 0, 0], [0, 0, 255]].map(|team| portrait(&stand_in::model("footman"), team, 32, &mut |_| None));
    assert_eq!((red.width, red.height, red.pixels[0][3], red.pixels[16 * 32 + 16][3]), (32, 32, 0, 255));
    assert!(red.pixels.iter().any(|pixel| (1..255).contains(&pixel[3])), "edges are smoothed");
    let painted = red.pixels.iter().zip(&blue.pixels).filter(|(red, blue)| red[0] > 100 && blue[0] < 30);
    assert!(painted.count() > 50);
    assert_eq!(portrait(&Model::default(), [0; 3], 4, &mut |_| None).pixels, [[0; 4]; 16]);
}

const BASICS: &str = "palette.common = { given = '#ffffff', echo = 'echo' }\npart.nest = 'nest'\nrig.post.bones = [{ name = 'body' }]";

fn build(design: &str) -> Result<Model, String> {
    Library::parse([("basics", BASICS), ("mine", &format!("[model.thing]\nrig = 'post'\n{design}"))])?
        .build("thing")
}

#[test]
fn shapes_face_outward_even_when_mirrored() {
    for shape in ["box 10", "cone6 10", "sphere8 10", "wedge 10", "cylinder5 4 to 10 3 -8"] {
        let model = build(&format!("body = '{shape} mirror'")).unwrap();
        let geoset = &model.geosets[0];
        for half in geoset.triangles.chunks(geoset.triangles.len() / 2) {
            let corners = || half.iter().flatten().map(|&index| geoset.vertices[index as usize]);
            let middle = corners().map(|corner| corner.position).sum::<Vec3>() / corners().count() as f32;
            assert!(corners().all(|corner| corner.normal.dot(corner.position - middle) > 0.0), "{shape}");
        }
    }
}

#[test]
fn a_fault_names_its_file_and_cause() {
    for (design, error) in [
        ("body = 'box 10 mauve'", "mine.toml: thing: `box 10 mauve`: there is no colour `mauve`"),
        ("body = 'blob 10'", "there is no shape or part `blob`"),
        ("body = 'box 10 at 1 2'", "`at` with 2 numbers means nothing here"),
        ("body = 'box 10 echo'", "the colour `echo` refers to itself"),
        ("body = 'nest'", "the part contains itself"),
        ("tail = 'box 10'", "its rig has no bone or slot `tail`"),
        ("base = 'thing'", "the base `thing` derives from itself"),
    ] {
        let said = build(design).unwrap_err();
        assert!(said.starts_with("mine.toml") && said.ends_with(error), "{said}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_line_builds_or_is_refused(
        line in "(box|cone7|sphere|sheet|plate|nest)( -?[0-9]{1,2}){0,3}( (at|to|turn|scale|taper|ring|row|mirror|glow|team)( -?[0-9]){0,4}){0,3}",
    ) {
        match build(&format!("body = '{line}'")) {
            Ok(model) => prop_assert!(model.geosets.iter().flat_map(|geoset| &geoset.vertices).all(|vertex| vertex.position.is_finite())),
            Err(error) => prop_assert!(error.contains(&line)),
        }
    }
}
