use std::collections::BTreeSet;

use muster_jass::{FaultKind, Vm};
use proptest::prelude::*;

use crate::host::{FIRST_UNIT, Host, cases, main, program, reload};

fn handles(vm: &Vm) -> Vec<u32> {
    let mut found = BTreeSet::new();
    vm.for_each_handle(|word| _ = found.insert(word - FIRST_UNIT));
    found.into_iter().collect()
}

#[test]
fn handle_roots_are_exact() {
    let text = "
        globals
            unit one = NewUnit()
            unit array many
            integer lookalike = 1099
        endglobals
        function Pause takes unit parameter returns integer
            local unit array own
            local unit cleared = NewUnit()
            set own[3] = NewUnit()
            set cleared = null
            call Sleep()
            return 0
        endfunction
        function Both takes unit u, integer n returns nothing
        endfunction
        function Litter takes nothing returns nothing
            local unit dropped = NewUnit()
        endfunction\n";
    let body = "
        local unit kept = NewUnit()
        local unit unset
        set many[9] = NewUnit()
        call Litter()
        call Both(NewUnit(), Same(1098) + Pause(NewUnit()))";
    let mut host = Host::new(program(&(text.to_owned() + &main(body))), None);
    let thread = host.start();
    assert_eq!(handles(&host.vm), [0, 1, 2, 4, 5, 7]);
    reload(&mut host.vm);
    assert_eq!(handles(&host.vm), [0, 1, 2, 4, 5, 7]);
    host.run(thread);
    assert_eq!(handles(&host.vm), [0, 2]);
}

#[test]
fn collection_frees_only_unreachable_strings() {
    let pause = "function Pause takes nothing returns string\ncall Sleep()\nreturn \"!\"\nendfunction\n";
    let body = r#"local string kept = "long enough " + I2S(1)
        call Note(I2S(2) + Pause() + kept)"#;
    let mut host = Host::new(program(&(pause.to_owned() + &main(body))), None);
    let [garbage, held] =
        [&b"garbage"[..], b"held by the host"].map(|text| host.vm.strings_mut().intern(text));
    let thread = host.start();
    let before = host.vm.heap_bytes();
    host.vm.collect_strings([held, 9999].into_iter());
    assert!(host.vm.heap_bytes() < before);
    assert_eq!(host.vm.strings().bytes_since_collection(), 0);
    assert_eq!(
        (host.vm.strings().get(garbage), host.vm.strings().get(held)),
        (None, Some(&b"held by the host"[..]))
    );
    assert_eq!(host.vm.strings_mut().intern(b"new"), garbage);
    host.run(thread);
    assert_eq!(host.notes, ["2!long enough 1"]);
}

#[test]
fn a_program_that_casts_strings_keeps_them_all() {
    let mut vm = Vm::new(
        program("function S2I takes string s returns integer\nreturn s\nreturn 0\nendfunction"),
        None,
    );
    let word = vm.strings_mut().intern(b"hidden");
    vm.collect_strings([].into_iter());
    assert_eq!(vm.strings().get(word), Some(&b"hidden"[..]));
}

#[test]
fn the_heap_limit_covers_strings_arrays_and_threads() {
    let sleeper = "function Sleeper takes nothing returns nothing\ncall Sleep()\nendfunction\n";
    for body in [
        "local string s = \"\"\nloop\nset s = s + \"x\"\nendloop",
        "local real array a\nset a[30000] = 1\ncall main()",
        "loop\ncall Run(function Sleeper)\nendloop",
    ] {
        let mut host = Host::new(program(&(sleeper.to_owned() + &main(body))), Some(50_000));
        host.vm.set_heap_limit(1 << 20);
        host.run_main();
        assert_eq!(host.faults[0].kind, FaultKind::Heap, "{body}");
    }
}

proptest! {
    #![proptest_config(cases(64))]

    #[test]
    fn equal_text_has_equal_words_across_collections_and_saves(
        steps in prop::collection::vec(("[a\\x00]{0,6}", "[ab]{0,6}", 0..14usize, 0..14usize, any::<bool>()), 1..24),
    ) {
        let program = program("function Join takes string a, string b returns string\nreturn a + b + \"\"\nendfunction");
        let mut host = Host::new(program.clone(), None);
        let mut held = Vec::new();
        for (left, right, start, end, collect) in steps {
            let parts = [&left, &right].map(|text| host.vm.strings_mut().intern(text.as_bytes()));
            let thread = host.vm.spawn(program.function("Join").unwrap(), &parts);
            let (word, text) = (host.run(thread), left + &right);
            let part = text.get(start..end.min(text.len())).unwrap_or_default().to_owned();
            held.push((host.vm.strings_mut().substring(word, start..end), part));
            held.push((word, text));
            if collect {
                held.remove(start % held.len());
                host.vm.collect_strings(held.iter().map(|&(word, _)| word));
                reload(&mut host.vm);
            }
            for (word, text) in &held {
                prop_assert_eq!(host.vm.strings().get(*word), Some(text.as_bytes()));
                prop_assert_eq!(host.vm.strings_mut().intern(text.as_bytes()), *word);
            }
        }
    }
}
