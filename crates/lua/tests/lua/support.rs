use muster_lua::{Fault, Origin, Step, ThreadId, Value, Vm};

pub const PRINT: u32 = 0;

pub fn start(vm: &mut Vm, source: &str) -> ThreadId {
    vm.set_global("print", Value::native(PRINT));
    let chunk = vm.load("test.lua", source.as_bytes(), Origin::User).unwrap();
    vm.spawn(chunk, &[])
}

pub fn save(vm: &Vm) -> Vec<u8> {
    let mut bytes = Vec::new();
    ciborium::into_writer(vm, &mut bytes).unwrap();
    bytes
}

pub fn reload(vm: &mut Vm) {
    *vm = ciborium::from_reader(&save(vm)[..]).unwrap();
}

/// What the thread prints. `pause` runs at each line.
pub fn finish(vm: &mut Vm, thread: ThreadId, mut pause: impl FnMut(&mut Vm)) -> Result<String, Box<Fault>> {
    let mut printed = Vec::new();
    loop {
        match vm.resume(thread) {
            Step::Native(_) => {
                pause(vm);
                let columns: Vec<_> = vm.args(thread).iter().map(|&value| vm.display(value)).collect();
                printed.push(String::from_utf8_lossy(&columns.join(&b'\t')).into_owned());
            }
            Step::Done(_) => return Ok(printed.join("\n")),
            Step::Fault(fault) => return Err(fault),
        }
    }
}

pub fn run_in(vm: &mut Vm, source: &str) -> Result<String, Box<Fault>> {
    let thread = start(vm, source);
    finish(vm, thread, |_| ())
}

pub fn output(source: &str) -> String {
    run_in(&mut Vm::new(None), source).unwrap()
}
