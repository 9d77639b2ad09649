//! Seeded random input: damaged source, damaged saves, and table operations against a model.

use std::collections::BTreeMap;

use muster_lua::{Origin, Step, ThreadId, Value, Variation, Vm};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use crate::programs::SOURCES;
use crate::support::{finish, reload, save, start};

/// Whether the thread ended, as it must within its budget.
fn ends(vm: &mut Vm, thread: ThreadId) -> bool {
    vm.refill_budget(Some(100_000));
    vm.set_heap_limit(1 << 24);
    let has_ended = (0..100_000).any(|_| !matches!(vm.resume(thread), Step::Native(_)));
    vm.collect(&|_| false);
    has_ended
}

const ARGUMENTS: &[&str] = &[
    "nil",
    "0",
    "1",
    "-1",
    "3",
    "math.maxinteger",
    "math.mininteger",
    "0/0",
    "1/0",
    "0.5",
    "''",
    "'abc'",
    "'\\xff\\x80'",
    "'%'",
    "'(.-)%1[^%a]'",
    "'%5.2s%q%a'",
    "'!2i3Xs1z'",
    "{}",
    "{ 1, 2, 3 }",
    "{ year = math.maxinteger, month = -5, day = math.mininteger }",
    "print",
    "setmetatable({}, { __index = print, __len = function() return math.maxinteger end })",
    "coroutine.create(error)",
];

proptest! {
    #![proptest_config(Config { cases: 96, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn damaged_source_compiles_and_ends_or_is_refused(source in select(SOURCES), edits in prop::collection::vec(any::<(Index, Index)>(), 1..3)) {
        let mut words: Vec<_> = source.split_inclusive([' ', '(', ',']).collect();
        for (to, from) in edits {
            let (to, from) = (to.index(words.len()), from.index(words.len()));
            words[to] = words[from];
        }
        let mut vm = Vm::new(None);
        vm.set_global("print", Value::native(0));
        match vm.load("test.lua", words.concat().as_bytes(), Origin::User) {
            Ok(chunk) => {
                let thread = vm.spawn(chunk, &[]);
                prop_assert!(ends(&mut vm, thread));
            }
            Err(error) => prop_assert!(error.line >= 1 && !error.message.is_empty()),
        }
    }

    #[test]
    fn every_library_function_survives_any_arguments(arguments in prop::collection::vec(select(ARGUMENTS), 0..5)) {
        let mut vm = Vm::new(None);
        let libraries = ["_G", "coroutine", "math", "os", "string", "table", "utf8"];
        let functions = libraries.map(|library| vm.entries(vm.global(library)).map(move |(key, _)| (library, key)).collect::<Vec<_>>());
        for (library, key) in functions.concat() {
            let name = String::from_utf8(vm.display(key)).unwrap();
            let thread = start(&mut vm, &format!("{library}.{name}({})", arguments.join(", ")));
            vm.refill_budget(Some(2000));
            prop_assert!((0..2000).any(|_| !matches!(vm.resume(thread), Step::Native(_))), "{name}");
        }
    }

    #[test]
    fn a_damaged_save_is_refused_or_ends(source in select(SOURCES), lines in 1..5, edits in prop::collection::vec(any::<(Index, u8)>(), 16)) {
        let mut vm = Vm::new(None);
        let thread = start(&mut vm, source);
        (0..lines).for_each(|_| _ = vm.resume(thread));
        let mut bytes = save(&vm);
        // Damage that is accepted stays, so that it adds up.
        for (at, byte) in edits {
            let at = at.index(bytes.len());
            let old = std::mem::replace(&mut bytes[at], byte);
            match ciborium::from_reader::<Vm, _>(&bytes[..]) {
                Ok(mut damaged) => prop_assert!(ends(&mut damaged, thread)),
                Err(_) => bytes[at] = old,
            }
        }
    }

    #[test]
    fn a_table_agrees_with_a_map_across_reloads(stores in prop::collection::vec((-12..24i32, any::<bool>()), 0..150), seed in 0..3u64) {
        let (mut model, mut source) = (BTreeMap::<i32, usize>::new(), String::from("local t = {}\n"));
        for (value, &(number, clears)) in stores.iter().enumerate() {
            let key = if number < -3 { format!("'{number}'") } else { number.to_string() };
            source += &format!("t[{key}] = {} {}\n", if clears { "nil".into() } else { value.to_string() }, if value % 64 == 63 { "print()" } else { "" });
            if clears { model.remove(&number) } else { model.insert(number, value) };
        }
        source += "assert(t[#t + 1] == nil and (#t == 0 or t[#t])) local all = ''
            for k, v in function(_, k) return next(t, k) end do assert(t[k] == v) t[k] = nil all = all .. k .. '=' .. v .. ' ' end print(all)";
        let run = |pause: fn(&mut Vm)| {
            let mut vm = Vm::new(Some(Variation { seed, moves_strings: true }));
            let thread = start(&mut vm, &source);
            finish(&mut vm, thread, pause).unwrap()
        };
        let printed = run(|_| ());
        prop_assert_eq!(&printed, &run(reload));
        let pairs = printed.split_whitespace().filter_map(|pair| pair.split_once('='));
        prop_assert_eq!(pairs.map(|(key, value)| (key.parse().unwrap(), value.parse().unwrap())).collect::<BTreeMap<i32, usize>>(), model);
    }
}
