//! Nothing that a script does hangs the VM or exhausts its host.

use muster_lua::{FaultKind, Origin, Vm};

use crate::support::{output, run_in};

#[test]
fn pcall_cannot_catch_the_budget() {
    for endless in [
        "while true do end",
        "::top:: goto top",
        "for i = 2, 1, 0 do end",
        "local function f() return f() end f()",
        "for _ in math.abs, 1 do end",
        "('a'):rep(40):find(('a-'):rep(40) .. 'b')",
        "table.move({}, 1, 2000000000, 2)",
        "while true do coroutine.wrap(error) end",
        "tostring(setmetatable({}, { __tostring = tostring }))",
    ] {
        let mut vm = Vm::new(None);
        vm.refill_budget(Some(200_000));
        let fault =
            run_in(&mut vm, &format!("while true do pcall(function()\n{endless}\nend) end")).unwrap_err();
        assert_eq!((fault.kind, fault.stack[0].line), (FaultKind::Budget, 2), "{endless}");
    }
}

#[test]
fn a_spent_budget_names_a_line_even_in_short_threads() {
    for budget in 0..12 {
        let mut vm = Vm::new(None);
        vm.refill_budget(Some(budget));
        let fault = (0..20).find_map(|_| run_in(&mut vm, "\nreturn 1").err()).unwrap();
        assert_eq!((fault.kind, fault.stack.len()), (FaultKind::Budget, 1));
    }
}

#[test]
fn pcall_cannot_catch_the_heap_limit() {
    for growth in [
        "t[#t + 1] = 1",
        "t = { t }",
        "t[#t + 1] = ('x'):rep(999) .. #t",
        "t[#t + 1] = load('return 1')",
        "t[coroutine.wrap(print)] = 1",
    ] {
        let mut vm = Vm::new(None);
        vm.set_heap_limit(1 << 20);
        let fault =
            run_in(&mut vm, &format!("local t = {{}} pcall(function() while true do {growth} end end)"))
                .unwrap_err();
        assert_eq!(fault.kind, FaultKind::Heap, "{growth}");
    }
}

#[test]
fn depth_and_size_are_ordinary_errors() {
    for (excess, message) in [
        ("local function f(a, b, c, d, e, g, h) return 1 + f() end f()", "stack overflow"),
        ("local function f() coroutine.wrap(f)() end f()", "coroutines nest too deeply"),
        ("return ('x'):rep(2000000000)", "resulting string too large"),
        ("return table.unpack({}, 1, 2000000000)", "too many results"),
        ("return ('a'):rep(300):match(('a?'):rep(300))", "pattern too complex"),
    ] {
        let printed = output(&format!("print(pcall(function() {excess} end))"));
        assert!(printed.starts_with("false") && printed.contains(message), "{printed}");
    }
    assert_eq!(
        output(
            "local function f(n) if n == 0 then return 0 end return f(n - 1) end print(f(400000), #(''):rep(2000000000))"
        ),
        "0\t0"
    );
}

#[test]
fn the_compiler_names_its_limits() {
    let load = |source: String| Vm::new(None).load("big.lua", source.as_bytes(), Origin::User);
    assert!(load(format!("return {}x{}", "(-".repeat(450), ")".repeat(450))).is_ok());
    assert!(load(format!("return x{}", " + x".repeat(15_000))).is_ok());
    assert!(load(format!("return x{}", " .. x".repeat(190))).is_ok());
    for (source, limit) in [
        ("do ".repeat(5000), "1000 deep"),
        (format!("return {}", "{".repeat(5000)), "1000 deep"),
        (format!("return x{}", ".x".repeat(30_000)), "20000 operations"),
        ("local x ".repeat(201), "limit is 200"),
        (format!("f({}1)", "1, ".repeat(300)), "too many registers"),
        (format!("local x{} = f()", ", x".repeat(300)), "too many registers"),
    ] {
        assert!(load(source).unwrap_err().message.contains(limit), "{limit}");
    }
}
