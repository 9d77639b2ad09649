//! Each program stays within 32 bits, and its `.txt` is what the reference Lua 5.3.6 prints for it.

use muster_lua::{Tracing, Vm};

use crate::support::{finish, reload, save, start};

macro_rules! programs {
    ($($name:ident)*) => {
        pub const SOURCES: &[&str] = &[$(include_str!(concat!("../programs/", stringify!($name), ".lua"))),*];
        $(#[test]
        fn $name() {
            check(
                include_str!(concat!("../programs/", stringify!($name), ".lua")),
                include_str!(concat!("../programs/", stringify!($name), ".txt")),
            );
        })*
    };
}

programs!(coroutines errors language lists_and_math metatables strings);

fn check(source: &str, expected: &str) {
    let run = |pause: fn(&mut Vm)| {
        let mut vm = Vm::new(None);
        let thread = start(&mut vm, source);
        let printed = finish(&mut vm, thread, pause).unwrap();
        printed.lines().zip(expected.lines()).for_each(|(ours, theirs)| assert_eq!(ours, theirs));
        assert_eq!(printed.lines().count(), expected.lines().count());
        save(&vm)
    };
    assert!(run(|_| ()) == run(reload), "reloading changed the state");
    let collected = run(|vm| _ = vm.collect(&|_| true));
    let reloaded = run(|vm| {
        vm.collect(&|_| true);
        reload(vm);
    });
    assert!(collected == reloaded, "reloading changed the state after collections");
    run(|vm| vm.set_tracing(Tracing::Values));
}
