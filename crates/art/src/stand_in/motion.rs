//! Lays a rig's motions along a model's timeline.

use glam::Vec3;
use muster_formats::model::{Model, Sequence, Track};

use super::library::{BoneKeys, Design, Library, Rig, find};
use super::piece::{items, rotation};

/// Not zero, so that normals survive.
pub(super) const HIDDEN: Vec3 = Vec3::splat(0.001);
/// Milliseconds between sequences, so that no key belongs to two.
const GAP: u32 = 100;
/// Keys turn the short way round, so longer turns are split.
const MAX_TURN_DEGREES: f32 = 100.0;

/// Adds the sequences and the nodes' keys. Returns the strength of the glow.
pub(super) fn animate(
    library: &Library,
    rig: &Rig,
    design: &Design,
    size: f32,
    model: &mut Model,
) -> Result<Track<f32>, String> {
    let mut play = rig.play.clone();
    play.extend(design.play.clone());
    let mut play = Vec::from_iter(play);
    // Whatever falls back on the first sequence should get this one.
    play.sort_by_key(|(sequence, _)| sequence != "Stand");

    let mut glow = Track::constant(1.0);
    for (name, motion_name) in play {
        let motion = find(&library.motion, "motion", &motion_name)?;
        let start = model.sequences.last().map_or(0, |last| last.end + GAP);
        let end = start + (motion.seconds.clamp(0.05, 60.0) * 1000.0) as u32;
        let sequence =
            Sequence { name, start, end, loops: motion.loops, move_speed: motion.move_speed, rarity: 0.0 };
        let in_motion = |cause| format!("motion `{motion_name}`: {cause}");
        for (time, strength) in keys(&motion.glow, &sequence).map_err(in_motion)? {
            glow.push(time, strength.x);
        }
        for (bone, bone_keys) in &motion.bones {
            // Rigs share motions, so one may lack a bone that another has.
            match rig.bones.iter().position(|own| own.name == *bone) {
                Some(node) => key_node(model, node, bone_keys, &sequence, size).map_err(in_motion)?,
                None if library.rig.values().flat_map(|rig| &rig.bones).any(|other| other.name == *bone) => {}
                None => return Err(in_motion(format!("no rig has a bone `{bone}`"))),
            }
        }
        model.sequences.push(sequence);
    }
    Ok(glow)
}

fn key_node(
    model: &mut Model,
    node: usize,
    bone: &BoneKeys,
    sequence: &Sequence,
    size: f32,
) -> Result<(), String> {
    let node = &mut model.nodes[node];
    for (time, shift) in keys(&bone.shift, sequence)? {
        node.translation.push(time, shift * size);
    }
    for (time, scale) in keys(&bone.scale, sequence)? {
        node.scale.push(time, scale.max(HIDDEN));
    }
    let turns = keys(&bone.turn, sequence)?;
    for (index, &(time, degrees)) in turns.iter().enumerate() {
        let (earlier, before) = turns[index.saturating_sub(1)];
        let steps = (((degrees - before).abs().max_element() / MAX_TURN_DEGREES).ceil() as i32).clamp(1, 32);
        for step in 1..=steps {
            let turn = rotation(before.lerp(degrees, step as f32 / steps as f32));
            node.rotation.push(earlier + (time - earlier) * step / steps, turn);
        }
    }
    Ok(())
}

/// One number stands for all three. The keys reach the sequence's end: a loop returns to its first, and others hold.
fn keys(text: &str, sequence: &Sequence) -> Result<Vec<(i32, Vec3)>, String> {
    let (start, end) = (sequence.start as i32, sequence.end as i32);
    let mut keys: Vec<(i32, Vec3)> = Vec::new();
    for item in items(text) {
        let numbers: Result<Vec<f32>, _> =
            item.replace(':', " ").split_whitespace().map(str::parse).collect();
        let (percent, value) = match numbers.as_deref() {
            Ok(&[percent, all]) => (percent, Vec3::splat(all)),
            Ok(&[percent, x, y, z]) => (percent, Vec3::new(x, y, z)),
            _ => return Err(format!("`{item}` is not a percentage with one or three numbers")),
        };
        let time = start + ((end - start) as f32 * percent.clamp(0.0, 100.0) / 100.0) as i32;
        if keys.last().map_or(time != start, |&(last, _)| time <= last) {
            return Err(format!("`{item}`: keys must start at 0 and rise"));
        }
        keys.push((time, value));
    }
    if let (Some(&(_, first)), Some(&(time, last))) = (keys.first(), keys.last())
        && time < end
    {
        keys.push((end, if sequence.loops { first } else { last }));
    }
    Ok(keys)
}
