use muster_jass::{FaultKind, Origin, Step};

use crate::host::{Host, main, program, trace};

const SPIN: &str = "
globals
    integer passes = 0
endglobals
function Spin takes nothing returns nothing
    loop
        set passes = passes + 1
    endloop
endfunction
";

fn run(text: &str, op_limit: Option<u64>) -> Host {
    let mut host = Host::new(program(text), op_limit);
    host.run_main();
    host
}

#[test]
fn division_by_zero_ends_the_thread() {
    for statement in ["call Int(1 / 0)", "call Int(1 % Same(0))", "call Real(1. / 0)", "call Real(1 / -0.)"] {
        assert_eq!(trace(&main(&format!("call Int(1)\n{statement}\ncall Int(2)"))), "1 [division by zero]");
    }
}

#[test]
fn reading_an_unset_variable_ends_the_thread() {
    let text = "
        globals
            integer never
            integer later
        endglobals
        function Maybe takes boolean b returns integer
            local integer i
            if b then
                set i = 7
            endif
            return i
        endfunction\n";
    let trace = |body| trace(&(text.to_owned() + &main(body)));
    assert_eq!(
        trace("set later = 0\ncall Int(later)\ncall Int(never)"),
        "0 [`never` is read before it is set]"
    );
    assert_eq!(trace("call Int(Maybe(true))\ncall Int(Maybe(false))"), "7 [`i` is read before it is set]");
    assert_eq!(trace("local integer i = i"), "[`i` is read before it is set]");
    assert_eq!(
        trace("local real r\nloop\nexitwhen true\nset r = 1\nendloop\ncall Real(r)"),
        "[`r` is read before it is set]"
    );
}

#[test]
fn a_stack_names_every_call_even_inlined_ones() {
    let text = "function Inner takes integer n returns integer
            return 1 / n
        endfunction
        function Middle takes integer n returns integer
            return Inner(n) + 1
        endfunction
        function Outer takes nothing returns nothing
            if false then
            elseif Middle(Same(0)) > 0 then
            endif
        endfunction\n";
    let fault = &run(&(text.to_owned() + &main("call Outer()")), None).faults[0];
    let stack: Vec<_> = fault.stack.iter().map(|frame| (frame.function.as_str(), frame.line)).collect();
    assert_eq!(stack, [("Inner", 2), ("Middle", 5), ("Outer", 9), ("main", 13)]);
    assert_eq!(
        (fault.kind, fault.stack[0].file.as_str(), fault.stack[0].origin),
        (FaultKind::Error, "map.j", Origin::User)
    );
}

#[test]
fn the_op_limit_ends_only_its_thread() {
    let host = run(&(SPIN.to_owned() + &main("call Run(function Spin)\ncall Int(passes)")), Some(300_000));
    assert_eq!(host.notes, ["[the thread reached the op limit of 300000]", "37501"]);
    assert_eq!(host.faults[0].kind, FaultKind::OpLimit);
}

#[test]
fn a_counting_loop_costs_fourteen_a_pass() {
    let cost = |passes| {
        let body =
            format!("local integer i = 1\nloop\nexitwhen i > {passes}\nset i = i + 1\nendloop\ncall Ops()");
        trace(&main(&body))["ops=".len()..].parse::<u32>().unwrap()
    };
    assert_eq!(cost(1100) - cost(100), 14_000);
}

#[test]
fn long_straight_code_is_charged_in_full() {
    let body = format!(
        "local integer i\nif Same(1) == 1 then\n{}endif\ncall Ops()",
        "set i = 1 + 2\n".repeat(20_000)
    );
    assert_eq!(trace(&main(&body)), "ops=120011");
}

#[test]
fn a_sleep_starts_a_fresh_count() {
    let work = |pause| {
        main(&format!("local integer i = 0\nloop\nexitwhen i == 99\nset i = i + 1\n{pause}\nendloop"))
    };
    assert_eq!(run(&work("call Sleep()"), Some(100)).faults, []);
    assert_eq!(run(&work("call Same(0)"), Some(100)).faults[0].kind, FaultKind::OpLimit);
}

#[test]
fn initialisers_are_free_but_their_callees_are_not() {
    let globals: String = (0..500).map(|n| format!("integer g{n} = Same({n})\n")).collect();
    assert_eq!(
        run(&format!("globals\n{globals}endglobals\n{}", main("call Int(g499)")), Some(100)).notes,
        ["499"]
    );
    let endless = "function F takes nothing returns real\nloop\nendloop\nendfunction\nglobals\nreal r = F()\nendglobals\n";
    assert_eq!(run(&(endless.to_owned() + &main("")), Some(100)).faults[0].kind, FaultKind::OpLimit);
}

#[test]
fn a_spent_budget_ends_every_thread_until_it_is_refilled() {
    let mut host =
        Host::new(program(&(SPIN.to_owned() + &main("call Run(function Spin)\ncall Int(1)"))), None);
    host.vm.refill_budget(Some(10_000));
    host.run_main();
    let faults: Vec<_> = host.faults.iter().map(|it| (it.kind, it.stack[0].function.as_str())).collect();
    assert_eq!(faults, [(FaultKind::Budget, "Spin"), (FaultKind::Budget, "main")]);
    let thread = host.vm.spawn(host.vm.program().function("main").unwrap(), &[]);
    host.vm.refill_budget(Some(10));
    assert!(matches!(host.vm.resume(thread), Step::Native(_)));
}

#[test]
fn endless_recursion_is_a_fault() {
    let fault = &run(&main("call main()"), None).faults[0];
    assert_eq!(fault.message, "calls are nested too deeply (the limit is 10000)");
    assert_eq!(fault.stack.len(), 10_000);
}

#[test]
fn a_doubling_string_is_a_fault() {
    let body = "local string s = \"a\"\nloop\nset s = s + s\nendloop";
    assert_eq!(trace(&main(body)), "[a string is longer than the limit of 1048576 bytes]");
}
