use muster_jass::{Diagnostics, Options};

use crate::host::{main, try_compile};

fn errors_with(text: &str, strict: bool) -> Vec<String> {
    let errors = try_compile(text.as_bytes(), Options { strict }).err();
    errors
        .iter()
        .flat_map(Diagnostics::iter)
        .map(|error| format!("{}: {}", error.line, error.message))
        .collect()
}

fn errors(text: &str) -> Vec<String> {
    errors_with(text, false)
}

#[test]
fn each_bad_statement_gives_one_error() {
    for (body, expected) in [
        ("call Missing(1)", "2: unknown function `Missing`"),
        ("call Int(x + 1)", "2: unknown variable `x`"),
        ("local thing t = 1", "2: unknown type `thing`"),
        ("call Int(1.5)", "2: expected integer, found real"),
        ("call Int(Note(null))", "2: expected integer, found nothing"),
        ("call Int(1, 2)", "2: `Int` takes 1 argument, not 2"),
        ("local widget w = null\nlocal unit u = w", "3: expected unit, found widget"),
        ("local timer t = NewUnit()", "2: expected timer, found unit"),
        ("call Note(\"a\" + 1)", "2: `+` does not apply to string and integer"),
        ("call Real(1.5 % 1)", "2: `%` does not apply to real and integer"),
        ("call Bool(true < false)", "2: `<` does not apply to boolean and boolean"),
        ("call Bool(not 1)", "2: `not` does not apply to integer"),
        ("call Bool(1 and true)", "2: expected boolean, found integer"),
        ("if 1 then\nendif", "2: expected boolean, found integer"),
        ("if true\nendif", "2: expected `then`, found the end of the line"),
        ("if true then", "2: this `if` has no `endif`"),
        ("loop\nendif", "3: expected `endloop`, found `endif`"),
        ("else", "2: this `else` has no `if`"),
        ("if true then\nelse\nelse\nendif", "4: this `else` follows `else`"),
        ("exitwhen true", "2: this `exitwhen` has no `loop`"),
        ("return 1", "2: this function returns nothing"),
        ("local integer array a\nset a = 1", "3: `a` is an array and needs an index"),
        ("local integer a\nset a[0] = 1", "3: `a` is not an array"),
        ("local code array a", "2: an array cannot hold code"),
        ("call Int(1)\nlocal integer a", "3: locals must be declared before the first statement"),
        ("call Int(1) call Int(2)", "2: expected the end of the line, found `call`"),
        ("call Note(\"two\r\nlines\")\rInt(1)", "4: expected a statement, found `Int`"),
        ("call Run(function Int)", "2: a native cannot be used as code"),
        ("debug call Int(true)", "2: expected integer, found boolean"),
    ] {
        assert_eq!(errors(&main(body)), [expected], "{body}");
    }
}

#[test]
fn each_bad_declaration_gives_one_error() {
    for (text, expected) in [
        (main("") + &main(""), "4: `main` is already declared"),
        ("globals\ninteger a\nreal a\nendglobals".into(), "3: `a` is already declared"),
        ("globals\ninteger a".into(), "1: this `globals` has no `endglobals`"),
        ("type money extends integer".into(), "1: only handle types can be extended"),
        ("function F takes nothing returns nothing\n".to_owned() + &main(""), "1: `F` has no `endfunction`"),
        (
            "function F returns nothing\ncall Int(1)\nendfunction".into(),
            "1: expected `takes`, found `returns`",
        ),
        (
            "function F takes nothing returns real\nreturn\nendfunction".into(),
            "2: expected real, found nothing",
        ),
        (
            "function F takes nothing returns real\nreturn true\nendfunction".into(),
            "2: expected real, found boolean",
        ),
        (
            "globals\nconstant real K = 1\nendglobals\n".to_owned() + &main("set K = 2"),
            "5: `K` is a constant",
        ),
    ] {
        assert_eq!(errors(&text), [expected], "{text}");
    }
    assert_eq!(errors(&main("call Note(\"open)"))[0], "2: this quote is never closed");
}

#[test]
fn strict_refuses_what_the_game_tolerates() {
    let function =
        |signature: &str, body: &str| format!("function F takes {signature}\n{body}\nendfunction\n");
    let many = (0..32).map(|n| format!("integer p{n}")).collect::<Vec<_>>().join(", ");
    for (text, expected) in [
        (function("handle h returns integer", "return h\nreturn 0"), "2: expected integer, found handle"),
        (function("handle h returns unit", "return h"), "2: expected unit, found handle"),
        (function("nothing returns real", "return 0"), "2: expected real, found integer"),
        (
            function("boolean b returns real", "if b then\nreturn 0.\nendif"),
            "1: `F` can end without returning a value",
        ),
        (function(&(many + " returns nothing"), ""), "1: a function takes at most 31 parameters"),
        (
            function("real r returns nothing", "call Run(function F)"),
            "2: a function used as code must take nothing",
        ),
        (main("local integer i\ncall Int(i)"), "3: `i` is read before it is set"),
        ("globals\nreal a\nreal b = a\nendglobals".into(), "3: `a` is read before it is set"),
        (main("local integer i\nlocal real i"), "3: `i` is already declared"),
        (main("local integer i = null"), "2: expected integer, found null"),
        (main(r#"call Note("\q")"#), "2: unknown escape in this string"),
        (main("call Int('abc')"), "2: a rawcode has 1 or 4 characters"),
        (main("call Int(08)"), "2: an octal number has no 8 or 9"),
        ("constant ".to_owned() + &main("call Int(1)"), "2: a constant function cannot call `Int`"),
    ] {
        assert_eq!(errors(&text), [""; 0], "{text}");
        assert_eq!(errors_with(&text, true), [expected], "{text}");
    }
}

#[test]
fn strict_accepts_sound_code() {
    let text = "function F takes boolean b returns integer
        local integer i
        if b then
            set i = 1
        endif
        if i == null then
            return i
        else
            return 2
        endif
    endfunction";
    assert_eq!(errors_with(text, true), [""; 0]);
}

#[test]
fn uncompiled_dialects_are_named() {
    for (text, start) in [
        (
            "\nlibrary Tools initializer Init\nprivate function Init takes nothing returns nothing",
            "2: this is vJASS",
        ),
        ("globals\n  private integer i\nendglobals", "2: this is vJASS"),
        ("#include \"tools.j\"\nvoid Init() {\n}", "1: this is cJass"),
        (&format!("//! import \"tools.j\"\n{}", main("call Tools()")), "1: this looks like vJASS"),
    ] {
        assert!(errors(text)[0].starts_with(start), "{:?}", errors(text));
    }
}

#[test]
fn several_errors_are_reported_up_to_a_limit() {
    assert_eq!(errors(&main("call Int(\ncall Int(1)\nset x = 1")).len(), 2);
    assert_eq!(errors(&main(&"set x = 1\n".repeat(500))).len(), Diagnostics::LIMIT);
}

#[test]
fn nesting_beyond_the_limit_is_refused() {
    let expression = main(&format!("call Int({}1{})", "(".repeat(100_000), ")".repeat(100_000)));
    assert_eq!(errors(&expression), ["2: expressions are nested deeper than the limit of 1000"]);
    let blocks = main(&("loop\n".repeat(5000) + &"endloop\n".repeat(5000)));
    assert_eq!(errors(&blocks), ["1002: blocks are nested deeper than the limit of 1000"]);
}

fn shown(text: &[u8]) -> String {
    try_compile(text, Options::default()).unwrap_err().to_string()
}

#[test]
fn an_error_shows_its_source_line() {
    let shown = shown(main("    call Int(1 + 0.5)").as_bytes());
    let lines: Vec<_> = shown.lines().map(str::trim_end).collect();
    assert_eq!(
        lines,
        [
            "error: expected integer, found real",
            " --> map.j:2:14",
            "  |",
            "2 |     call Int(1 + 0.5)",
            "  |              ^^^^^^^"
        ]
    );
}

#[test]
fn long_lines_and_control_characters_are_tamed() {
    let padding = "1+".repeat(100_000);
    let long = shown(main(&format!("call Int({padding}oops+{padding}1)")).as_bytes());
    assert!(long.len() < 1000 && long.contains("1+oops+1"), "{long}");
    assert!(long.contains("map.j:2:200010"), "{long}");
    let escapes = shown(b"\"\x1b[2J\xff\x07\" \xc2\x9b");
    assert!(escapes.chars().all(|c| c == '\n' || !c.is_control()), "{escapes:?}");
}
