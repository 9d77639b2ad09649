use serde_json::json;

use crate::support::*;

#[test]
fn files_are_one_program_in_order() {
    let folder = Folder::new().file("a.j", function("A", "")).file("b.j", function("B", "call A()"));
    assert_eq!(folder.json("compile a.j b.j"), json!({ "errors": [] }));
    folder.muster("compile b.j a.j").exits(1).says("b.j:2:6").says("call A()").prints("");
    let error = &folder.muster("compile b.j --json").exits(1).json()["errors"][0];
    assert_eq!([&error["file"], &error["line"], &error["column"]], [&json!("b.j"), &json!(2), &json!(6)]);
}

#[test]
fn bare_leaves_out_the_library() {
    let folder = Folder::new().file("a.j", saying("\"x\"")).file("b.j", main_function(""));
    folder.muster("compile a.j").exits(0);
    folder.muster("compile a.j --bare").exits(1).says("BJDebugMsg");
    folder.muster("compile b.j --bare").exits(0);
}

#[test]
fn strict_refuses_a_return_type_cast() {
    let cast = "function H2I takes handle h returns integer\nreturn h\nreturn 0\nendfunction";
    let folder = Folder::new().file("a.j", cast);
    folder.muster("compile a.j").exits(0);
    folder.muster("compile a.j --strict").exits(1).says("a.j:2");
}

#[test]
fn a_map_stands_for_its_script() {
    let folder = Folder::new()
        .map("good.w3x", &map_with(main_function("")))
        .map("bad.w3x", &map_with(main_function("set x = 1")))
        .map("none.w3x", &blank_map());
    folder.muster("compile good.w3x").exits(0);
    folder.muster("compile bad.w3x").exits(1).says("war3map.j:2");
    folder.muster("compile none.w3x").exits(2).says("no script");
    folder.muster("compile absent.j").exits(2).says("absent.j");
}
