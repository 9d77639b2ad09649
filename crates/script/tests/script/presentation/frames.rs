use muster_script::MapFacts;
use muster_script::presentation::{FrameId, FramePaint, FrameRect};
use muster_sim::{Command, FrameEvent, Input};

use crate::arena::Arena;

const DEFINITIONS: &str = r#"
IncludeFile "UI\FrameDef\UI\EscMenuTemplates.fdf",
StringList { GREETING "Welcome", OTHER_TEXT "Other", }
Frame "TEXT" "Big" { FrameFont "MasterFont", 0.02, "", FontColor 1.0 0.0 0.0 1.0, }
Frame "BACKDROP" "Shop" {
    Width 0.4, Height 0.2, // a comment
    BackdropTileBackground,
    BackdropBackground "stone.blp",
    Frame "TEXT" "Title" INHERITS "Big" { SetPoint TOP, "Shop", TOP, 0, -0.01, Text "GREETING", }
    Frame "GLUETEXTBUTTON" "Buy" INHERITS WITHCHILDREN "EscMenuButtonTemplate" {
        Width 0.1, Height 0.05, SetPoint BOTTOMRIGHT, "Shop", BOTTOMRIGHT, -0.01, 0.01,
    }
}
Frame "FRAME" "Ring" { Frame "FRAME" "A" INHERITS WITHCHILDREN "Ring" {} Frame "FRAME" "B" INHERITS WITHCHILDREN "Ring" {} }
"#;

/// Runs `body`, which has the screen as `ui`, and `f` and `g` for its own frames.
fn with_frames(body: &str) -> Arena {
    let files = [
        ("ui\\all.toc", "UI\\Shop.fdf\r\n"),
        ("ui\\shop.fdf", DEFINITIONS),
        ("bad.toc", "bad.fdf"),
        ("bad.fdf", "\n}"),
    ];
    let interface_files = files.into_iter().map(|(path, text)| (path.into(), text.into())).collect();
    let script = format!(
        r#"function Say takes nothing returns nothing
            call DisplayTextToPlayer(Player(0), 0, 0, BlzFrameGetName(BlzGetTriggerFrame()) + BlzGetTriggerFrameText())
        endfunction
        function main takes nothing returns nothing
            local framehandle ui = BlzGetOriginFrame(ORIGIN_FRAME_GAME_UI, 0)
            local trigger t = CreateTrigger()
            local framehandle f
            local framehandle g
            call TriggerAddAction(t, function Say)
            call Assert(BlzLoadTOCFile("UI/all.toc") and not BlzLoadTOCFile("none.toc"), "loads")
            {body}
        endfunction
        "#
    );
    let arena = Arena::start_on(MapFacts { interface_files, ..MapFacts::default() }, &script);
    assert_eq!(arena.scripts.report.failed_assertions, []);
    arena
}

fn rects(arena: &Arena, hovered: Option<FrameId>) -> Vec<FrameRect<'_>> {
    arena.scripts.presentation.frames.lay_out(hovered)
}

/// Left, bottom, right and top, in thousandths.
fn edges(rect: &FrameRect) -> [i32; 4] {
    [rect.area.left, rect.area.bottom, rect.area.right, rect.area.top]
        .map(|edge| (edge * 1000.0 + 0.5) as i32)
}

const SHOP: &str = r#"set f = BlzCreateFrame("Shop", ui, 0, 3)
    call BlzFrameSetPoint(f, FRAMEPOINT_CENTER, ui, FRAMEPOINT_CENTER, 0, 0)
    set g = BlzGetFrameByName("Buy", 3)
    call BlzFrameSetText(g, "Buy it")
    call BlzTriggerRegisterFrameEvent(t, g, FRAMEEVENT_CONTROL_CLICK)
    "#;

#[test]
fn a_template_from_the_map_is_laid_out_from_back_to_front() {
    let arena = with_frames(SHOP);
    let rects = rects(&arena, None);
    let seen: Vec<_> = rects.iter().map(|rect| (rect.kind, edges(rect), rect.text, rect.texture)).collect();
    let button = [490, 210, 590, 260];
    let expected = [
        (FramePaint::Backdrop, [200, 200, 600, 400], "", "stone.blp"),
        (FramePaint::Text, [365, 370, 435, 390], "Welcome", ""),
        (FramePaint::Button, button, "", ""),
        (FramePaint::Backdrop, button, "", ""),
        (FramePaint::Text, button, "Buy it", ""),
    ];
    assert_eq!(seen, expected);
    assert_eq!((rects[1].colour.red, rects[1].colour.green, rects[1].font_height), (255, 0, 0.02));
}

#[test]
fn a_button_gives_the_handle_that_clicks_it() {
    let mut arena = with_frames(SHOP);
    let handle = rects(&arena, None).iter().find_map(|rect| rect.click).unwrap();
    arena.command(2, Command::Input(Input::click_frame(handle)));
    assert_eq!(arena.take_messages(), ["Buy"]);
    let disabled = with_frames(&format!("{SHOP}call BlzFrameSetEnable(g, false)"));
    assert!(rects(&disabled, None).iter().all(|rect| rect.click.is_none()));
}

#[test]
fn scale_alpha_and_visibility_pass_to_children() {
    let arena = with_frames(&format!(
        "{SHOP}call BlzFrameSetScale(f, 0.5)
        call BlzFrameSetAlpha(f, 51)
        call BlzFrameSetLevel(g, -1)"
    ));
    let button = &rects(&arena, None)[1];
    assert_eq!((button.kind, edges(button), button.alpha), (FramePaint::Button, [445, 255, 495, 280], 0.2));
    assert_eq!(rects(&with_frames(&format!("{SHOP}call BlzFrameSetVisible(g, false)")), None).len(), 2);
}

#[test]
fn a_tooltip_shows_only_under_the_pointer() {
    let arena = with_frames(&format!(r#"{SHOP}call BlzFrameSetTooltip(g, BlzGetFrameByName("Title", 3))"#));
    let hovered = rects(&arena, None).iter().find(|rect| rect.has_tooltip).map(|rect| rect.id);
    assert!(rects(&arena, None).iter().all(|rect| rect.text != "Welcome"));
    assert_eq!(rects(&arena, hovered).last().unwrap().text, "Welcome");
}

#[test]
fn a_status_bar_is_cut_to_its_value() {
    let arena = with_frames(
        r#"set f = BlzCreateFrameByType("SIMPLESTATUSBAR", "", ui, "", 0)
        call BlzFrameSetAllPoints(f, ui)
        call BlzFrameSetValue(f, 25)"#,
    );
    assert_eq!(edges(&rects(&arena, None)[0]), [0, 0, 200, 600]);
}

#[test]
fn only_the_typist_sees_what_is_typed() {
    let mut arena = with_frames(
        r#"set f = BlzCreateFrame("EscMenuEditBoxTemplate", ui, 0, 0)
        call BlzFrameSetAllPoints(f, ui)
        call BlzTriggerRegisterFrameEvent(t, f, FRAMEEVENT_EDITBOX_ENTER)"#,
    );
    let frame = arena.scripts.presentation.frames.named("EscMenuEditBoxTemplate", 0).unwrap().handle.unwrap();
    for (player, text) in [(0, ":mine"), (1, ":theirs")] {
        let input = Input::Frame { frame, event: FrameEvent::TextEntered, value: 0.0, text: text.into() };
        arena.command(player, Command::Input(input));
    }
    assert_eq!(arena.take_messages(), ["EscMenuEditBoxTemplate:mine", "EscMenuEditBoxTemplate:theirs"]);
    assert_eq!(rects(&arena, None)[0].text, ":mine");
}

#[test]
fn rings_of_anchors_and_of_templates_come_to_an_end() {
    let arena = with_frames(
        r#"set f = BlzCreateFrame("Ring", ui, 0, 0)
        set g = BlzGetFrameByName("A", 0)
        call BlzFrameSetAllPoints(f, g)
        call BlzFrameSetAllPoints(g, f)
        call BlzFrameSetParent(f, g)
        call Assert(BlzFrameGetParent(f) == ui, "a frame cannot go inside itself")"#,
    );
    assert_eq!(rects(&arena, None), []);
}

#[test]
fn a_broken_file_and_an_unknown_template_are_reported() {
    let arena = with_frames(
        r#"call Assert(not BlzLoadTOCFile("bad.toc"), "fails")
        call BlzCreateFrame("Mystery", ui, 0, 0)"#,
    );
    assert_eq!(arena.scripts.report.faults[0].message, "bad.fdf:2: expected a keyword");
    assert!(arena.scripts.report.unmodelled_natives.contains("BlzCreateFrame(Mystery)"));
}
