use crate::fixtures::{map, start};

#[test]
fn frame_definitions_may_have_any_line_ends() {
    let main = r#"call BlzLoadTOCFile("all.toc")
        call BJDebugMsg(BlzFrameGetText(BlzCreateFrame("Label", BlzGetOriginFrame(ORIGIN_FRAME_GAME_UI, 0), 0, 0)))"#;
    for end in ["\n", "\r", "\r\n"] {
        let contents = ["other.fdf", "label.fdf", ""].join(end);
        let definitions = ["// A comment", r#"Frame "TEXT" "Label" { Text "Found", }"#].join(end);
        let mut game = start(&map("", main).file("all.toc", contents).file("label.fdf", definitions));
        assert_eq!(game.take_messages(), ["Found"], "{end:?}");
    }
}
