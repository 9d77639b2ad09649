use egui::Color32;
use muster_formats::Rawcode;
use muster_script::without_colour_codes;
use muster_ui::glyph::Glyph;
use muster_ui::markup;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn quick() -> ProptestConfig {
    ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn runs(text: &str) -> Vec<(String, Color32)> {
    let job = markup::job(text, 16.0, Color32::WHITE);
    let run = |section: &egui::text::LayoutSection| {
        (job.text[section.byte_range.start.0..section.byte_range.end.0].to_owned(), section.format.color)
    };
    job.sections.iter().map(run).filter(|(text, _)| !text.is_empty()).collect()
}

#[test]
fn codes_colour_and_break_text() {
    let (white, red, blue) = (Color32::WHITE, Color32::RED, Color32::BLUE);
    for (text, expected) in [
        ("a|cffff0000b|rc", &[("a", white), ("b", red), ("c", white)][..]),
        ("|C00FF0000a|Nb|cff0000ffc", &[("a\nb", red), ("c", blue)]),
        ("a||r|x|", &[("a|r|x|", white)]),
        ("|cffff", &[("|cffff", white)]),
        ("|cffff00一二", &[("|cffff00一二", white)]),
        ("|c00ffzz  a\r\n", &[("a\n", red)]),
    ] {
        assert_eq!(
            runs(text),
            expected.iter().map(|&(text, colour)| (text.to_owned(), colour)).collect::<Vec<_>>(),
            "{text}"
        );
    }
}

#[test]
fn a_glyph_follows_the_code_then_the_name_then_the_icon() {
    for (code, name, icon, glyph) in [
        (b"AHtb", "Fire Storm", "", Glyph::Hammer),
        (b"A000", "|cffff0000fire|r storm", "BTNFrost.blp", Glyph::Fire),
        (b"A000", "火球", "Icons\\Holy\\BTNFireBolt.blp", Glyph::Fire),
        (b"pman", "Potion of Mana", "", Glyph::ManaPotion),
        (b"A001", "Devouring Armor", "", Glyph::Armor),
    ] {
        assert_eq!(Glyph::for_ability(Rawcode::new(code), name, icon), glyph, "{name}");
    }
}

proptest! {
    #![proptest_config(quick())]

    #[test]
    fn markup_reads_as_the_plain_text(text in "(\\|[cCrn|]?|[0-9a-fz ]{1,8}|[é一\n]){0,24}") {
        prop_assert_eq!(markup::job(&text, 16.0, Color32::WHITE).text, without_colour_codes(&text));
    }
}
