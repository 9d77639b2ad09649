//! Natives, nested threads and faults, as the host sees them.

use muster_lua::{FaultKind, Handle, Origin, Step, Value, Vm};

use crate::support::{PRINT, finish, reload, run_in, start};

#[test]
fn a_native_suspends_the_whole_chain_while_other_threads_run() {
    let mut vm = Vm::new(None);
    let sleeper = start(
        &mut vm,
        "inner = coroutine.create(function() return print() + 1 end) return select(2, coroutine.resume(inner))",
    );
    assert_eq!(vm.resume(sleeper), Step::Native(PRINT));
    reload(&mut vm);
    assert_eq!(
        run_in(&mut vm, "print(coroutine.resume(inner))").unwrap(),
        "false\tcannot resume non-suspended coroutine"
    );
    vm.set_result(sleeper, 41.into());
    assert_eq!(vm.resume(sleeper), Step::Done(42.into()));
    assert!(!vm.is_alive(sleeper));
}

#[test]
fn a_thread_that_yields_goes_on_as_a_coroutine() {
    let mut vm = Vm::new(None);
    assert_eq!(run_in(&mut vm, "waiting = coroutine.running() print(coroutine.yield())").unwrap(), "");
    vm.collect(&|_| true);
    assert_eq!(run_in(&mut vm, "coroutine.resume(waiting, 'woken')").unwrap(), "woken");
}

#[test]
fn a_script_can_catch_a_natives_error() {
    let mut vm = Vm::new(None);
    let thread = start(&mut vm, "print(pcall(function()\nprint()\nend))");
    vm.resume(thread);
    vm.set_error(thread, "refused");
    assert_eq!(finish(&mut vm, thread, |_| ()).unwrap(), "false\ttest.lua:2: refused");
}

#[test]
fn a_fault_has_the_stack_of_every_coroutine() {
    let source = "local m = {}\nfunction m:fail()\nreturn self.a.b end\nlocal function outer() return m:fail() end\ncoroutine.wrap(outer)()";
    let fault = run_in(&mut Vm::new(None), source).unwrap_err();
    assert_eq!(fault.kind, FaultKind::Error);
    let expected = "attempt to index a nil value (field 'a')
  in m:fail at test.lua:3
  in outer at test.lua:4
  in main chunk at test.lua:5";
    assert_eq!(fault.to_string(), expected);
}

#[test]
fn handles_are_userdata_that_compare_by_kind_and_number() {
    let mut vm = Vm::new(None);
    vm.set_handle_names(vec!["unit".into(), "timer".into()]);
    for (name, kind) in [("a", 0), ("b", 0), ("c", 1)] {
        vm.set_global(name, Value::from(Handle { kind, id: 255 }));
    }
    assert_eq!(
        run_in(&mut vm, "print(a == b, a == c, ({ [a] = 1 })[b], type(a), c)").unwrap(),
        "true\tfalse\t1\tuserdata\ttimer: 00000000000000FF"
    );
}

#[test]
fn a_syntax_error_names_its_file_and_line() {
    let error = Vm::new(None).load("map.lua", b"\xef\xbb\xbfx = 1\r\n\r\ny = }", Origin::User).unwrap_err();
    assert_eq!(error.to_string(), "map.lua:3: unexpected symbol near '}'");
}
