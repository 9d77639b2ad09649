use muster_game::{Game, Inputs, Options, Scenario};

use crate::fixtures::map;

#[test]
fn frame_definitions_may_have_any_line_ends() {
    let main = r#"call BlzLoadTOCFile("all.toc")
        call BJDebugMsg(BlzFrameGetText(BlzCreateFrame("Label", BlzGetOriginFrame(ORIGIN_FRAME_GAME_UI, 0), 0, 0)))"#;
    for end in ["\n", "\r", "\r\n"] {
        let contents = ["other.fdf", "label.fdf", ""].join(end);
        let definitions = ["// A comment", r#"Frame "TEXT" "Label" { Text "Found", }"#].join(end);
        let folder = tempfile::tempdir().unwrap();
        let map = map("", main).file("all.toc", contents).file("label.fdf", definitions);
        map.write_folder(folder.path()).unwrap();
        let scenario = Scenario::load(&Inputs::from_paths([folder.path()])).unwrap();
        let mut game = Game::start(&scenario, &Options::default()).unwrap();
        assert_eq!(game.take_messages(), ["Found"], "{end:?}");
    }
}
