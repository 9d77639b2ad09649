use crate::*;

#[test]
fn tables_and_profiles_give_art() {
    let data = data(&[
        ("Units\\UnitUI.slk", &slk(&["unitUIID|red|green|blue|teamColor|scale", "hfoo|0|9||-1|1.5"])),
        (
            "Units\\HumanUnitFunc.txt",
            "[hfoo]\nButtonpos=1,2\nMissileart=a.mdl,b.mdl\nUbertip=\"Slow, but sure\"",
        ),
        ("Units\\HumanAbilityFunc.txt", "[AHtb]\nTip=One,Two\nTargetart=c.mdl,d.mdl\nTargetattach=hand,left"),
        ("TerrainArt\\Terrain.slk", &slk(&["tileID|dir|file", "Xmud|Ground\\Wet|Mud"])),
    ]);
    let rules = Rules::load(&data, None).unwrap();
    let art = &rules.units.get(id("hfoo")).art;
    assert_eq!((art.tint, art.team_colour, art.selection_scale), ([0, 9, 255], None, 1.5));
    assert_eq!((art.button, art.tip.text.as_str()), (Some([1, 2]), "Slow, but sure"));
    assert_eq!(art.missiles, ["a.mdl", "b.mdl"]);
    let bolt = rules.abilities.get(id("AHtb"));
    assert_eq!([1, 2, 3].map(|level| &bolt.level(level).tip.title), ["One", "Two", "Two"]);
    assert_eq!([&bolt.art.target, &bolt.art.target_point], ["c.mdl", "hand,left"]);
    assert_eq!(rules.tiles[&id("Xmud")], "Ground\\Wet\\Mud");
    assert!(!rules.files_consulted.iter().any(|file| file.contains("Terrain")), "saves would depend on it");
}

#[test]
fn a_skin_file_changes_art_and_keeps_the_other_changes() {
    let skin = [
        change("abpx", Value::Int(2)),
        change("abpy", Value::Int(-11)),
        Change { level: 2, ..change("aub1", text("Hurts")) },
    ];
    let map = map_with(Kind::Ability, &[object("AHtb", "A000", [change("alev", Value::Int(7))])])
        .file("war3mapSkin.w3a", write::objects(Kind::Ability, 2, &[object("AHtb", "A000", skin)]));
    let rules = load_alone(&map);
    let bolt = rules.abilities.get(id("A000"));
    assert_eq!((bolt.levels, bolt.art.button, bolt.art.is_button_hidden), (7, Some([2, 0]), true));
    assert_eq!(bolt.level(2).tip.text, "Hurts");
}

#[test]
fn a_broken_tile_table_is_a_warning() {
    let rules = Rules::load(&data(&[("TerrainArt\\Terrain.slk", "<html>")]), None).unwrap();
    assert!(rules.warnings[0].contains("Terrain.slk: is not an SLK table"), "{:?}", rules.warnings);
}

#[test]
fn tooltips_quote_the_data() {
    let rules =
        Rules::stand_in_with("ability.A000 = { base = 'AHtb', a = [100, 0.15], duration = 2.5 }").unwrap();
    for (text, expanded) in [
        ("<A000,DataA1> for <A000,Dur1> s", "100 for 2.5 s"),
        ("<A000,dataa2,%>% <A000,Data21,.>", "15% 0.15"),
        ("<hfoo,realHP>, <hfoo,mindmg1>-<hfoo,maxdmg1>", "420, 12-13"),
        ("<hfoo,wings> <zzzz,HP> <hfoo,mindmg0> <A000,Data99999999999>", "? ? ? ?"),
        ("1 < 2 <<hfoo,HP>> <b> <é,", "1 < 2 <420> <b> <é,"),
    ] {
        assert_eq!(rules.expand(text), expanded);
    }
}

#[test]
fn every_figure_in_the_stand_in_tooltips_is_known() {
    let rules = Rules::stand_in();
    let abilities =
        rules.abilities.iter().flat_map(|(_, it)| it.by_level.iter().map(|(_, level)| &level.tip));
    let tips: Vec<_> = abilities.chain(rules.units.iter().map(|(_, it)| &it.art.tip)).collect();
    assert!(tips.iter().filter(|tip| tip.text.contains('<')).count() > 50);
    for tip in tips {
        assert!(!rules.expand(&tip.text).contains(['?', '<']), "{}", tip.text);
    }
}
