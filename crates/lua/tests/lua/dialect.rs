//! Where this Lua differs from the reference build.

use muster_lua::{Variation, Vm};

use crate::support::{output, run_in};

#[test]
fn numbers_have_32_bits() {
    assert_eq!(
        output("print(math.maxinteger + 1, 0xffffffff, 2147483648, 1 << 32, -1 >> 1)"),
        "-2147483648\t-1\t2.147484e+09\t0\t2147483647"
    );
    assert_eq!(
        output("print(0.1, 1 / 3, 16777217 + 0.0 == 16777216, 16777217 == 16777216.0, 1e39, 0 / 0)"),
        "0.1\t0.3333333\ttrue\tfalse\tinf\tnan"
    );
    assert_eq!(
        output("local m = math.mininteger print(m // -1, m % -1, -m, math.floor(3e9), ('%x'):format(-1))"),
        "-2147483648\t0\t-2147483648\t3e+09\tffffffff"
    );
    assert_eq!(
        output("for i = math.maxinteger - 1, math.maxinteger do print(i) end"),
        "2147483646\n2147483647"
    );
}

#[test]
fn nothing_reaches_outside() {
    let source = "print(io, debug, package, require, dofile, loadfile, collectgarbage, string.dump, os.exit, os.getenv)";
    assert_eq!(output(source), ["nil"; 10].join("\t"));
    assert_eq!(output(r"print(load('\27Lua'))"), "nil\tattempt to load a binary chunk");
}

fn order(variation: Option<Variation>, key: &str) -> String {
    let source = format!(
        "local t, seen = {{}}, '' for i = 1, 9 do t[{key}] = i end
        for k, v in pairs(t) do seen = seen .. t[k] end print(seen)"
    );
    run_in(&mut Vm::new(variation), &source).unwrap()
}

#[test]
fn pairs_follows_insertion_unless_varied() {
    for (key, has_address, is_string) in
        [("{}", true, false), ("'k' .. -i", false, true), ("100 - i", false, false)]
    {
        assert_eq!(order(None, key), "123456789");
        for (seed, moves_strings) in [(1, false), (2, true), (u64::MAX, true)] {
            let mut varied = order(Some(Variation { seed, moves_strings }), key).into_bytes();
            assert_eq!(varied != b"123456789", has_address || (is_string && moves_strings));
            varied.sort_unstable();
            assert_eq!(varied, b"123456789");
        }
    }
}

#[test]
fn clocks_follow_the_host() {
    let read = |seed| {
        let mut vm = Vm::new(Some(Variation { seed, moves_strings: false }));
        vm.set_clock(61_500);
        run_in(&mut vm, "print(os.clock(), os.date('%F %T'))").unwrap()
    };
    assert_eq!(read(0), "61.5\t2020-01-01 00:01:01");
    assert_ne!(read(1), read(0));
}

#[test]
fn sort_is_stable_and_callbacks_may_yield() {
    let source = "local t = { 'bb', 'a', 'aa', 'b' }
        local run = coroutine.wrap(function()
            table.sort(t, function(a, b) coroutine.yield() return #a < #b end)
            return table.concat(t, ' '):gsub('b', function() coroutine.yield() return 'c' end)
        end)
        local text repeat text = run() until text print(text)";
    assert_eq!(output(source), "a c cc aa");
}
