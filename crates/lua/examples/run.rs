//! Runs a Lua file with only `print`, for timing the VM and comparing it with other implementations.

use std::io::Write;
use std::process::ExitCode;

use muster_lua::{Origin, Step, Value, Vm};

fn run(path: &str) -> Result<(), Box<dyn std::error::Error>> {
    let mut vm = Vm::new(None);
    vm.set_global("print", Value::native(0));
    let chunk = vm.load(path, &std::fs::read(path)?, Origin::User)?;
    let thread = vm.spawn(chunk, &[]);
    loop {
        match vm.resume(thread) {
            Step::Native(_) => {
                let columns: Vec<_> = vm.args(thread).iter().map(|&value| vm.display(value)).collect();
                std::io::stdout().write_all(&[columns.join(&b'\t'), vec![b'\n']].concat())?;
            }
            Step::Done(_) => return Ok(()),
            Step::Fault(fault) => return Err(fault),
        }
    }
}

fn main() -> ExitCode {
    let outcome = std::env::args().skip(1).try_for_each(|path| run(&path));
    outcome.inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
