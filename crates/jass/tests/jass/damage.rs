//! Damaged sources and saves are refused, or else run without a panic.

use ciborium::Value;
use muster_jass::{Options, ThreadId, Vm};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::host::{Host, cases, program, reload, save, try_compile};
use crate::saves::SCRIPT;

/// Resumes without answering any native, which a damaged program may have redefined.
fn exercise(mut vm: Vm, sleeper: Option<ThreadId>) {
    vm.refill_budget(Some(5000));
    let functions: Vec<_> = vm.program().functions().map(|(id, _)| id).collect();
    let threads: Vec<_> =
        sleeper.into_iter().chain(functions.into_iter().map(|id| vm.spawn(id, &[1]))).collect();
    for &thread in threads.iter().cycle().take(60) {
        vm.resume(thread);
        vm.stack(thread);
        vm.collect_strings([].into_iter());
    }
    reload(&mut vm);
}

fn leaves<'a>(value: &'a mut Value, found: &mut Vec<&'a mut Value>) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| leaves(item, found)),
        Value::Map(entries) => entries.iter_mut().for_each(|(_, item)| leaves(item, found)),
        Value::Integer(_) | Value::Bytes(_) => found.push(value),
        _ => {}
    }
}

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn a_mutated_source_never_panics(
        edits in prop::collection::vec((any::<Index>(), any::<Index>(), 0..6, any::<u8>()), 1..3),
        strict: bool,
    ) {
        let mut words: Vec<_> = SCRIPT.split_inclusive([' ', '\n', '(', ')']).map(|it| it.as_bytes().to_vec()).collect();
        for (at, from, edit, byte) in edits {
            let (at, other) = (at.index(words.len()), from.get(&words).clone());
            match edit {
                0 => words[at] = other,
                1 => words[at].extend(other),
                2 => words[at].clear(),
                3 => words[at].push(byte),
                4 => words[at].extend(b"debug "),
                _ => words.truncate(at + 1),
            }
        }
        match try_compile(&words.concat(), Options { strict }) {
            Ok(program) => exercise(Vm::new(program, Some(1000)), None),
            Err(errors) => prop_assert!(errors.to_string().contains("map.j:")),
        }
    }

    #[test]
    fn a_mutated_save_never_panics(edits in prop::collection::vec((any::<Index>(), any::<Index>(), 0..90u8), 1..3)) {
        let mut host = Host::new(program(SCRIPT), Some(1000));
        let sleeper = host.start();
        let mut value: Value = ciborium::from_reader(&save(&host.vm)[..]).unwrap();
        let mut found = Vec::new();
        leaves(&mut value, &mut found);
        // Code is a few long leaves, and deserves half of the edits.
        let (mut code, mut rest): (Vec<_>, Vec<_>) = found.into_iter().partition(|it| it.as_bytes().is_some_and(|it| it.len() > 8));
        for (leaf, at, byte) in edits {
            match &mut **leaf.get_mut(if byte & 1 == at.index(2) as u8 { &mut code } else { &mut rest }) {
                Value::Bytes(bytes) if !bytes.is_empty() => *at.get_mut(bytes) = byte,
                Value::Integer(number) => *number = [u32::from(byte % 8), u32::from(byte), u32::MAX][usize::from(byte % 3)].into(),
                _ => {}
            }
        }
        let mut bytes = Vec::new();
        ciborium::into_writer(&value, &mut bytes).unwrap();
        if let Ok(vm) = ciborium::from_reader(&bytes[..]) {
            exercise(vm, Some(sleeper));
        }
    }
}
