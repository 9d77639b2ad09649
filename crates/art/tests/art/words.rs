//! Finding sequences and attachment points by their words.

use glam::Vec3;
use muster_art::{attachment, choose_sequence};
use muster_formats::model::{Model, Node, Sequence};

fn named(names: &str) -> Model {
    let sequences = names.split('|').map(|name| Sequence { name: name.into(), ..Sequence::default() });
    let nodes =
        names.split('|').map(|name| Node { is_attachment: true, ..Node::new(name, None, Vec3::ZERO) });
    Model { sequences: sequences.collect(), nodes: nodes.collect(), ..Model::default() }
}

#[test]
fn the_sequence_with_the_nearest_words_wins() {
    let model = named(
        "Attack Walk Stand Spin|Stand Ready|stand - 1|Stand Work Alternate|Stand Alternate|Attack Slam|Spell|\
         Stand Upgrade First|Stand Work Upgrade First|Stand Upgrade Second|Decay Flesh|Decay Bone",
    );
    let cases = [
        ("STAND", "", Some("stand - 1")),
        ("stand ready", "", Some("Stand Ready")),
        ("stand work", "", Some("stand - 1")),
        ("stand work", "alternateex", Some("Stand Work Alternate")),
        ("stand", "upgrade,second", Some("Stand Upgrade Second")),
        ("stand work", "upgrade first", Some("Stand Work Upgrade First")),
        ("stand work", "upgrade second", Some("Stand Upgrade Second")),
        ("attack", "alternate", Some("Attack Slam")),
        ("spell slam", "", Some("Spell")),
        ("decay bone", "", Some("Decay Bone")),
        ("death", "", None),
        ("", "", None),
    ];
    for (wanted, tags, expected) in cases {
        for pick in 0..8 {
            let chosen = choose_sequence(&model, wanted, tags, pick);
            assert_eq!(
                chosen.map(|index| model.sequences[index].name.as_str()),
                expected,
                "{wanted} / {tags}"
            );
        }
    }
}

#[test]
fn rare_variations_are_picked_less_often() {
    let mut model = named("Stand - 1|Stand - 2|Stand 3");
    model.sequences[0].rarity = 3.0;
    let picks: Vec<_> = (0..900).filter_map(|pick| choose_sequence(&model, "stand", "", pick)).collect();
    assert_eq!(picks[0], 1);
    for (index, expected) in [100, 400, 400].into_iter().enumerate() {
        assert!(picks.iter().filter(|&&pick| pick == index).count().abs_diff(expected) < 5, "{index}");
    }
}

#[test]
fn attachment_points_match_in_any_order() {
    let mut model =
        named("Chest|Hand Left Alternate Ref|Hand Right Ref|Hand - Left Ref|OverHead Ref|Head Ref");
    model.nodes[0].is_attachment = false;
    let found = ["hand left", "right,hand", "head", "overhead left", "foot left", "chest", "ref"];
    assert_eq!(
        found.map(|words| attachment(&model, words)),
        [Some(3), Some(2), Some(5), Some(4), None, None, None]
    );
}
