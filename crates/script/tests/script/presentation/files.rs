use muster_formats::{Data, Files};
use muster_rules::Rules;
use muster_script::MapFacts;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::arena::Arena;

fn main_with(body: &str) -> String {
    format!("function main takes nothing returns nothing\n{body}\nendfunction\n")
}

fn running(file: &str) -> Arena {
    let mut arena = Arena::start(
        &(main_with("")
            + "function Run takes nothing returns nothing\ncall Preloader(\"a.txt\")\nendfunction\n"),
    );
    let file = format!("function PreloadFiles takes nothing returns nothing\n{file}\nendfunction\n");
    arena.scripts.presentation.disk.write("a.txt", file.into()).unwrap();
    arena.call("Run");
    arena
}

#[test]
fn a_path_that_would_escape_writes_nothing() {
    for path in ["../a.txt", "a/../../b.txt", "C:a.txt", "/etc/a.txt", r"\\\\host\\a.txt", ""] {
        let arena = Arena::start(&main_with(&format!("call PreloadGenEnd(\"{path}\")")));
        assert_eq!(arena.scripts.presentation.disk.files().count(), 0, "{path}");
        assert!(
            arena.scripts.report.faults[0].message.ends_with("it is not a plain relative path"),
            "{path}"
        );
    }
}

#[test]
fn a_file_has_its_lines_and_its_time() {
    let script = main_with(
        r#"call TriggerSleepAction(1)
        call PreloadGenStart()
        call Preload("a\\b")
        call TriggerSleepAction(2)
        call PreloadGenEnd("Dir/A.txt")"#,
    );
    let mut arena = Arena::start(&script);
    arena.run_for(3.5);
    let text = String::from_utf8_lossy(arena.scripts.presentation.disk.read("dir\\a.TXT").unwrap());
    assert!(text.contains("\tcall Preload( \"a\\\\b\" )\r\n\tcall PreloadEnd( 2.0 )"), "{text}");
}

#[test]
fn a_bad_file_is_reported_by_name() {
    for (file, cause) in [
        ("call main()", "main"),
        ("loop\nendloop", "op limit"),
        ("call TimerStart(null, 0, false, null)", "cannot give its functions"),
        ("call Preloader(\"a.txt\")", "nest"),
    ] {
        let message = &running(file).scripts.report.faults[0].message;
        assert!(message.contains(cause) && (cause == "nest" || message.contains("a.txt")), "{message}");
    }
}

#[test]
fn tooltips_and_art_come_from_the_data() {
    let profile = "[AHtb]\nTip=One,Two\nButtonpos=1,2\nTargetart=a.mdl,b.mdl\nEffectsound=Thud\n[phea]\nUbertip=\"Heals, a bit\"\n";
    let files = Files::in_memory("data", [("Units\\HumanAbilityFunc.txt".to_owned(), profile.into())]);
    let script = main_with(
        r#"call DisplayTextToPlayer(Player(0), 0, 0, BlzGetAbilityTooltip('AHtb', 1) + I2S(BlzGetAbilityPosY('AHtb')))
        call DisplayTextToPlayer(Player(0), 0, 0, GetAbilityEffectById('AHtb', EFFECT_TYPE_TARGET, 5))
        call DisplayTextToPlayer(Player(0), 0, 0, GetAbilitySoundById('AHtb', SOUND_TYPE_EFFECT))
        call DisplayTextToPlayer(Player(0), 0, 0, BlzGetItemExtendedTooltip(CreateItem('phea', 0, 0)))
        call AddSpellEffectById('AHtb', EFFECT_TYPE_TARGET, 0, 0)"#,
    );
    let mut arena = Arena::start_with(Rules::load(&Data::from_files([files]), None).unwrap(), &script);
    assert_eq!(arena.take_messages(), ["Two2", "b.mdl", "Thud", "Heals, a bit"]);
    assert_eq!(arena.scripts.presentation.effects.models.values().next().unwrap().model, "a.mdl");
}

#[test]
fn a_skin_path_comes_from_the_map() {
    let interface_files = [("war3mapskin.txt".into(), "[CustomSkin]\nGoldIcon=coin.blp\n".into())].into();
    let script =
        main_with(r#"call DisplayTextToPlayer(Player(0), 0, 0, SkinManagerGetLocalPath("GoldIcon"))"#);
    let mut arena = Arena::start_on(MapFacts { interface_files, ..MapFacts::default() }, &script);
    assert_eq!(arena.take_messages(), ["coin.blp"]);
}

proptest! {
    #![proptest_config(Config { cases: 12, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn text_comes_back_from_a_file_as_it_went_in(text in "[a-zA-Z0-9 ,/(){}é]{1,60}") {
        let mut arena = Arena::start(&main_with(&format!(
            r#"call Preload("\")\ncall SetPlayerName(Player(5), \"{text}\")\n//")
            call PreloadGenEnd("a.txt")
            call Preloader("a.txt")
            call DisplayTextToPlayer(Player(0), 0, 0, GetPlayerName(Player(5)))"#
        )));
        prop_assert_eq!(arena.take_messages(), [text]);
    }
}
