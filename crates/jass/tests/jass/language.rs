use crate::host::{main, trace};

/// Notes each expression through the native `kind`.
fn values(kind: &str, expressions: &[&str]) -> String {
    trace(&main(&expressions.iter().map(|it| format!("call {kind}({it})\n")).collect::<String>()))
}

#[test]
fn integers_wrap_and_division_truncates() {
    assert_eq!(
        values("Int", &["10 - 2 - 1", "10 / 3 * 3", "-7 / 2", "Same(-7) / 2", "Same(-7) % 3"]),
        "7 9 -3 -3 -1"
    );
    assert_eq!(
        values("Int", &["-2147483647 - 2", "Same(-2147483648) / -1", "Same(-2147483648) % -1", "4294967297"]),
        "2147483647 -2147483648 0 1"
    );
}

#[test]
fn integer_literals() {
    assert_eq!(
        values("Int", &["017", "0x1F", "0X10", "$ff", "'a'", "'hfoo'", r"'\''"]),
        "15 31 16 255 97 1751543663 39"
    );
}

#[test]
fn reals_mix_with_integers() {
    assert_eq!(
        values("Real", &["1 / 2", "1 / 2.", ".5 + Same(1)", "Same(1) - 0.25", "I2R(3)"]),
        "0.0 0.5 1.5 0.75 3.0"
    );
    assert_eq!(values("Int", &["R2I(-1.9)", "R2I(Same(100000) * 100000.)"]), "-1 2147483647");
}

#[test]
fn real_equality_is_loose_and_inequality_exact() {
    let tests =
        ["1.0 == 1.0005", "1.0 != 1.0005", "1.0 == 1.002", "16777217 > 16777216", "Same(1) == 1.0005"];
    assert_eq!(values("Bool", &tests), "true true false true true");
}

#[test]
fn or_binds_tighter_than_and() {
    assert_eq!(values("Bool", &["false and false or true", "true or true and false"]), "false false");
}

#[test]
fn logic_short_circuits() {
    let loud = "function Loud takes nothing returns boolean\ncall Note(\"loud\")\nreturn true\nendfunction\n";
    let body = "call Bool(true or Loud())\ncall Bool(false and Loud())\ncall Bool(true and Loud())";
    assert_eq!(trace(&(loud.to_owned() + &main(body))), "true false loud true");
}

#[test]
fn null_is_not_the_empty_string() {
    let body = r#"
        local string none = null
        call Bool(none == "")
        call Bool(none + none == null)
        call Note(none + "a" + none)
        call Bool("ab" + "c" == SubString("xabc", 1, 4))
        call Bool("long " + "enough" == SubString("not long enough!", 4, 15))
        call Bool(SubString("abc", 3, 9) == "")"#;
    assert_eq!(trace(&main(body)), "false true a true true true");
}

#[test]
fn strings_keep_their_bytes_and_may_span_lines() {
    assert_eq!(values("Note", &[r#""a\"b\\c\n// d""#]), "a\"b\\c\n// d");
    assert_eq!(values("Note", &["\"one\r\ntwo\"", "\"one\rtwo\""]), "one\ntwo one\ntwo");
    let text = b"function main takes nothing returns nothing // \xff\ncall Int(StringLength(\"\xc4\xe3\xba\"))\nendfunction";
    let program = crate::host::try_compile(text, Default::default()).unwrap();
    assert_eq!(crate::host::Host::new(program, None).run_main(), "3");
}

#[test]
fn any_line_end_and_a_byte_order_mark() {
    for end in ["\r", "\n", "\r\n"] {
        assert_eq!(
            trace(&format!("\u{feff}{}", main("call Int(1) // note\n\ncall Int(2)").replace('\n', end))),
            "1 2"
        );
    }
}

#[test]
fn minified_source() {
    let text = "function E takes nothing returns string\nreturn\"\"\nendfunction\n".to_owned()
        + &main(
            "local integer i=851983\nif i==851983then\ncall Bool(i=='Hpal'or(E()==\"\")and(1.<2))\nendif",
        );
    assert_eq!(trace(&text), "true");
}

#[test]
fn debug_statements_do_not_run() {
    let body = "
        local integer i = 1
        debug set i = 2
        debug if i == 1 then
            call Int(8)
        debug else
            debug call Int(9)
        debug endif
        debug loop
        endloop
        debug return
        call Int(i)";
    assert_eq!(trace(&main(body)), "1");
}

#[test]
fn arrays_read_zero_and_ignore_bad_indexes() {
    let body = "
        set a[32767] = 5
        set a[32768] = 6
        set a[-1] = 7
        call Int(a[32767] + a[100])
        call Int(a[32768] + a[Same(-1)])";
    assert_eq!(trace(&format!("globals\ninteger array a\nendglobals\n{}", main(body))), "5 0");
}

#[test]
fn each_call_has_its_own_local_arrays() {
    let text = "
        function Count takes integer n returns nothing
            local integer array a
            local string array b
            call Int(a[1])
            set a[1] = n
            set b[1] = I2S(-n)
            if n > 1 then
                call Count(n - 1)
            endif
            call Note(I2S(a[1]) + b[1])
        endfunction\n";
    assert_eq!(trace(&(text.to_owned() + &main("call Count(2)"))), "0 0 1-1 2-2");
}

#[test]
fn globals_are_initialised_in_order_and_may_call() {
    let text = r#"
        constant function Twice takes integer n returns integer
            return 2 * n
        endfunction
        globals
            constant real HALF = -.5
            constant integer A = Twice(Same(4))
            real b = A + HALF
            string c = "x"
        endglobals
    "#;
    assert_eq!(trace(&(text.to_owned() + &main("call Real(b)\ncall Note(c)"))), "7.5 x");
}

#[test]
fn a_global_is_read_before_a_later_call_changes_it() {
    let text = "
        globals
            integer g = 1
        endglobals
        function Bump takes nothing returns integer
            set g = g + 1
            return g
        endfunction\n";
    assert_eq!(
        trace(&(text.to_owned() + &main("call Int(g * 100 + Bump() * 10 + g)\ncall Int(g + Bump())"))),
        "122 5"
    );
}

#[test]
fn a_return_hands_back_its_raw_bits() {
    let text = "
        function H2I takes handle h returns integer
            return h
            return 0
        endfunction
        function I2U takes integer i returns unit
            return i
            return null
        endfunction
        function Narrow takes handle h returns unit
            return h
        endfunction
        function Zero takes nothing returns real
            return 0
        endfunction
        function Bits takes nothing returns real
            return 0x3fc00000
        endfunction
        function Silent takes nothing returns integer
        endfunction\n";
    let body = "call Int(H2I(Narrow(I2U(H2I(NewUnit()) + 1))))\ncall Real(Zero())\ncall Real(Bits())\ncall Int(Silent())";
    let text = text.to_owned() + &main(body);
    assert_eq!(trace(&text), "1001 0.0 1.5 0");
    assert!(crate::host::program(&text).casts_handles());
}

#[test]
fn division_by_a_constant_matches_plain_division() {
    let divisors = [2, 3, 7, 16, 100, 65537, 1000003, 1 << 30, (1 << 30) + 1, i32::MAX];
    for k in divisors {
        let dividends = [0, 1, -1, k - 1, k, -k, 1 - k, 123456789, i32::MAX, i32::MIN, i32::MIN + 1];
        let lines =
            dividends.map(|n| format!("set n = Same({n})\ncall Int(n / {k})\ncall Int(n - n / {k} * {k})\n"));
        let expected = dividends.map(|n| format!("{} {}", n / k, n % k)).join(" ");
        assert_eq!(trace(&main(&format!("local integer n\n{}", lines.concat()))), expected);
    }
}

#[test]
fn a_function_may_have_hundreds_of_locals() {
    let locals: String = (0..700).map(|n| format!("local integer v{n}\n")).collect();
    let stores: String = (0..700).map(|n| format!("set v{n} = Same({n})\n")).collect();
    let sum = (0..700).map(|n| format!("v{n}")).collect::<Vec<_>>().join(" + ");
    let wide =
        format!("function Wide takes nothing returns integer\n{locals}{stores}return {sum}\nendfunction\n");
    assert_eq!(trace(&(wide + &main("local integer i = 1\ncall Int(Wide() + i)"))), "244651");
}

#[test]
fn deep_nesting_and_long_chains_fit_a_small_stack() {
    let run = || {
        let nested = |open: &str, close: &str| format!("{}1{}", open.repeat(999), close.repeat(999));
        let chain = vec!["Same(1)"; 30_000].join(" + ");
        let expressions =
            [nested("(", ")"), nested("Same(1) + (", ")"), nested("Same(", ")"), nested("- ", ""), chain];
        assert_eq!(values("Int", &expressions.each_ref().map(String::as_str)), "1 1000 1 -1 30000");
        assert_eq!(values("Bool", &[&vec!["Same(1) == 1"; 30_000].join(" and ")]), "true");

        let blocks = format!("{}call Int(1)\n{}", "if true then\n".repeat(1000), "endif\n".repeat(1000));
        let arms: String = (1..30_000).map(|n| format!("elseif i == {n} then\ncall Int({n})\n")).collect();
        assert_eq!(
            trace(&main(&format!("local integer i = 29999\n{blocks}if i == 0 then\n{arms}endif"))),
            "1 29999"
        );
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(run).unwrap().join().unwrap();
}
