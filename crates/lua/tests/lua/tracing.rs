//! Counts of lines, and the record of what threads do.

use muster_lua::{Deed, Tracing, Variation, Vm};

use crate::support::run_in;

const SOURCE: &str = "local function sign(n)
    if n < 0 then
        return -1
    end
    return 1
end
local function unused()
    return 0
end
sign(1) sign(2) sign(-1)";

#[test]
fn lines_and_calls_are_counted() {
    let mut vm = Vm::new(None);
    vm.set_tracing(Tracing::Counts);
    run_in(&mut vm, SOURCE).unwrap();
    let counts = vm.take_counts();
    let sign = counts.iter().find(|it| vm.function(it.function).unwrap().function == "sign").unwrap();
    assert_eq!(Vec::from_iter(sign.lines.clone()), [(2, 3), (3, 1), (5, 2)]);
    assert_eq!((sign.calls, sign.ops), (3, 9));
    assert_eq!(
        Vec::from_iter(vm.statement_lines().into_iter().map(|(_, line)| line)),
        [2, 3, 5, 8, 1, 7, 10]
    );
}

#[test]
fn records_differ_only_where_values_do() {
    let record = |seed: u64| {
        let mut vm = Vm::new(Some(Variation { seed, moves_strings: true }));
        // Objects get other numbers in each VM.
        run_in(&mut vm, &format!("mine = {seed} for i = 0, mine do kept = {{ kept, 'k' .. i }} end"))
            .unwrap();
        vm.set_tracing(Tracing::Values);
        run_in(&mut vm, "local t = { name = 'a' .. 'b' }\nlocal n = mine\nt.n = n\nreturn t.name, function() return t end").unwrap();
        vm.drain_events().collect::<Vec<_>>()
    };
    let differing = record(0).into_iter().zip(record(1)).filter(|(ours, theirs)| ours != theirs);
    let writes: Vec<_> =
        differing.map(|(it, _)| (it.at.line, matches!(it.deed, Deed::Write { .. }))).collect();
    assert_eq!(writes, [(2, false), (2, true), (3, false), (3, true)]);
}
