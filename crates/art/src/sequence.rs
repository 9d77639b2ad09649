//! Finds sequences and attachment points by the words of their names, in any order and any letter case.

use muster_formats::model::Model;

/// These mark another shape of the unit, so a plainer action in the right shape beats the right action in them.
const SHAPE_WORDS: [&str; 9] =
    ["alternate", "upgrade", "first", "second", "third", "fourth", "fifth", "swim", "cinematic"];

/// These only tell attachment points of one kind apart.
const SIDE_WORDS: [&str; 11] =
    ["left", "right", "rear", "mount", "alternate", "first", "second", "third", "fourth", "fifth", "sixth"];

/// The sequence that best shows an action such as `stand work`, or none if no name has its first word.
///
/// `tags` are the unit's required words, such as `upgrade,first`. `pick` is any number: it chooses among equally
/// good variations, rare ones less often, and zero gives the commonest.
pub fn choose_sequence(model: &Model, wanted: &str, tags: &str, pick: u32) -> Option<usize> {
    let action = words(wanted).next()?;
    let cost = |name: &str| {
        let extras = words(name).filter(|word| !has(wanted, word) && !has(tags, word));
        let wrong_shapes = extras.clone().filter(|word| is_among(&SHAPE_WORDS, word)).count();
        let leads = words(name).next().is_some_and(|word| word.eq_ignore_ascii_case(action));
        (count_missing(name, tags) + wrong_shapes, count_missing(name, wanted), extras.count(), !leads)
    };
    let candidates = model.sequences.iter().enumerate().filter(|(_, sequence)| has(&sequence.name, action));
    let mut variations: Vec<_> = candidates
        .map(|(index, sequence)| (index, cost(&sequence.name), 1.0 / (1.0 + sequence.rarity.max(0.0))))
        .collect();
    let least = variations.iter().map(|&(_, cost, _)| cost).min()?;
    variations.retain(|&(_, cost, _)| cost == least);
    variations.sort_by(|(.., one), (.., other)| other.total_cmp(one));
    // The golden ratio spreads consecutive picks evenly.
    let share = (pick.wrapping_mul(0x9E37_79B9) >> 8) as f32 / (1 << 24) as f32;
    let mut left = share * variations.iter().map(|&(.., weight)| weight).sum::<f32>();
    let chosen = variations.iter().find(|&&(.., weight)| {
        left -= weight;
        left < 0.0
    });
    chosen.or(variations.first()).map(|&(index, ..)| index)
}

/// The node of the attachment point that best fits words such as `hand left`, or none if no name has the part.
pub fn attachment(model: &Model, words: &str) -> Option<usize> {
    let parts = self::words(words).filter(|word| !is_among(&SIDE_WORDS, word));
    let points = model.nodes.iter().enumerate().filter(|(_, node)| node.is_attachment);
    points
        .filter(|(_, node)| parts.clone().any(|part| has(&node.name, part)))
        .min_by_key(|(_, node)| (count_missing(&node.name, words), count_missing(words, &node.name)))
        .map(|(index, _)| index)
}

/// Numbers only tell variations apart, and `Ref` ends every attachment point's name.
fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|letter: char| !letter.is_alphabetic())
        .filter(|word| !word.is_empty() && !word.eq_ignore_ascii_case("ref"))
        .map(|word| if word.eq_ignore_ascii_case("alternateex") { "alternate" } else { word })
}

fn has(text: &str, word: &str) -> bool {
    words(text).any(|other| other.eq_ignore_ascii_case(word))
}

fn is_among(list: &[&str], word: &str) -> bool {
    list.iter().any(|other| other.eq_ignore_ascii_case(word))
}

fn count_missing(text: &str, wanted: &str) -> usize {
    words(wanted).filter(|word| !has(text, word)).count()
}
