use muster_jass::{Step, Vm};

use crate::host::{Host, main, program, trace};

#[test]
fn missing_arguments_are_zero_and_ended_threads_are_gone() {
    let program =
        program("function Sum takes integer a, integer b returns integer\nreturn a + b\nendfunction");
    let sum = program.function("Sum").unwrap();
    let mut vm = Vm::new(program, None);
    let first = vm.spawn(sum, &[1, 2, 3]);
    assert_eq!(vm.resume(first), Step::Done(3));
    let second = vm.spawn(sum, &[5]);
    assert!(matches!(vm.resume(first), Step::Fault(_)));
    assert!(vm.args(first).is_empty() && vm.stack(first).is_empty());
    assert_eq!(vm.abort(first, "stale".into()).stack, []);
    assert_eq!(vm.resume(second), Step::Done(5));
    assert_eq!(vm.heap_bytes(), 0);
}

#[test]
fn a_native_without_a_result_gives_zero() {
    let text =
        "native Unknown takes integer n returns integer\n".to_owned() + &main("call Int(Unknown(Same(5)))");
    let program = program(&text);
    let mut vm = Vm::new(program.clone(), None);
    let thread = vm.spawn(program.function("main").unwrap(), &[]);
    vm.resume(thread);
    vm.set_result(thread, 5);
    vm.resume(thread);
    assert_eq!(vm.args(thread)[0], 5);
    vm.resume(thread);
    assert_eq!(vm.args(thread)[0], 0);
}

#[test]
fn a_native_may_run_another_thread() {
    let child = "function Child takes nothing returns integer\ncall Int(2)\nreturn 30\nendfunction\n";
    assert_eq!(trace(&(child.to_owned() + &main("call Int(Same(4) + Run(function Child))"))), "2 34");
}

#[test]
fn aborting_gives_the_stack() {
    let mut host = Host::new(program(&main("\ncall Sleep()")), None);
    let thread = host.start();
    assert_eq!(
        host.vm.abort(thread, "no sleeping here".into()).to_string(),
        "no sleeping here\n  in main at map.j:3"
    );
    assert!(!host.vm.is_alive(thread));
}

#[test]
fn watching_a_global_reaches_code_that_is_already_running() {
    let text = "
        globals
            integer watched
            integer other = 0
        endglobals
        function Set takes integer n returns integer
            set watched = n
            set other = n
            return watched
        endfunction
        function Pause takes nothing returns integer
            call Sleep()
            return Set(2)
        endfunction\n";
    let mut host =
        Host::new(program(&(text.to_owned() + &main("call Int(Set(1) + Pause() + Set(30))"))), None);
    let watched = host.vm.program().global("watched").unwrap();
    assert_eq!(host.vm.global(watched), None);
    let thread = host.start();
    host.vm.watch(watched);
    host.at_pause = crate::host::reload;
    host.run(thread);
    assert_eq!(host.notes, ["stored=2", "stored=30", "33"]);
}
