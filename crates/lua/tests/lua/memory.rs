//! The collector.

use muster_lua::{Handle, Step, Vm};

use crate::support::{finish, reload, run_in};

fn after_collection(before: &str, after: &str) -> String {
    let mut vm = Vm::new(None);
    run_in(&mut vm, before).unwrap();
    vm.collect(&|_| true);
    reload(&mut vm);
    while let Some(finaliser) = vm.spawn_finaliser() {
        finish(&mut vm, finaliser, |_| ()).unwrap();
    }
    run_in(&mut vm, after).unwrap()
}

#[test]
fn garbage_of_every_kind_is_freed() {
    let mut vm = Vm::new(None);
    vm.set_heap_limit(1 << 20);
    let source = "for i = 1, 3000 do
        local t = { ('x'):rep(500) .. i, load('return ' .. i) }
        coroutine.wrap(function() i = t coroutine.yield() end)()
    end print('fits')";
    assert_eq!(run_in(&mut vm, source).unwrap(), "fits");
}

#[test]
fn weak_tables_lose_only_what_is_unreachable() {
    let before = "kept = {}
        values = setmetatable({ kept, {}, 'text', x = {} }, { __mode = 'v' })
        keys = setmetatable({}, { __mode = 'k' })
        local link, cycle = {}, {}
        keys[link], keys[cycle] = { 'reached' }, { cycle }
        keys[kept] = link";
    let after = "local n = 0 for _ in pairs(keys) do n = n + 1 end
        print(values[1] == kept, values[2], values[3], values.x, n, keys[keys[kept]][1])";
    assert_eq!(after_collection(before, after), "true\tnil\ttext\tnil\t2\treached");
}

#[test]
fn finalisers_run_newest_first_and_see_their_tables() {
    let before = "log = '' local meta = { __gc = function(t) log = log .. t.name[1] end }
        for _, name in ipairs { 'a', 'b', 'c' } do kept = setmetatable({ name = { name } }, meta) end";
    assert_eq!(after_collection(before, "print(log)"), "ba");
}

#[test]
fn the_host_learns_which_handles_are_reachable() {
    let (mut vm, handle) = (Vm::new(None), |id| Handle { kind: 0, id });
    (1..=6).for_each(|id| vm.set_global(&format!("h{id}"), handle(id).into()));
    let source = "local held = h1 function keep() return held end
        wrappers = setmetatable({ [h2] = { h3 }, [h4] = { h4, h5 } }, { __mode = 'k' })
        h1, h2, h3, h4, h5, h6 = nil";
    run_in(&mut vm, source).unwrap();
    let exists = |it| it == handle(2);
    assert_eq!(vm.reachable_handles(&exists), [handle(1), handle(3)]);
    assert_eq!(vm.collect(&exists), [handle(1), handle(3)]);
    assert_eq!(vm.entries(vm.global("wrappers")).count(), 1);
}

#[test]
fn an_anchor_keeps_a_function_until_it_is_dropped() {
    let mut vm = Vm::new(None);
    run_in(&mut vm, "weak = setmetatable({ function() return 7 end }, { __mode = 'v' })").unwrap();
    let (_, function) = vm.entries(vm.global("weak")).next().unwrap();
    let anchor = vm.anchor(function);
    vm.collect(&|_| true);
    reload(&mut vm);
    assert_eq!(vm.anchor(function), anchor);
    let thread = vm.spawn(vm.anchored(anchor), &[]);
    assert_eq!(vm.resume(thread), Step::Done(7.into()));
    vm.retain_anchors(|_| false);
    vm.collect(&|_| true);
    assert_eq!((vm.anchor_count(), vm.entries(vm.global("weak")).count()), (0, 0));
}
