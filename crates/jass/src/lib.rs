//! A JASS compiler and register VM. Internal to Muster, and knows nothing of the game.
//!
//! ```
//! use muster_jass::{Options, Source, Step, Vm, compile};
//!
//! let text = b"
//!     native Double takes integer n returns integer
//!     function main takes nothing returns integer
//!         return Double(20) + 2
//!     endfunction";
//! let program = compile(&[Source::user("example.j", text)], Options::default())?;
//! let main = program.function("main").unwrap();
//! let mut vm = Vm::new(program, None);
//! let thread = vm.spawn(main, &[]);
//! assert!(matches!(vm.resume(thread), Step::Native(_)));
//! vm.set_result(thread, 2 * vm.args(thread)[0]);
//! assert_eq!(vm.resume(thread), Step::Done(42));
//! # Ok::<(), muster_jass::Diagnostics>(())
//! ```

mod bytecode;
mod compile;
mod diagnostics;
pub mod limits;
mod optimise;
mod program;
mod source;
mod strings;
mod to_lua;
mod verify;
mod vm;

pub use compile::compile;
pub use diagnostics::{Diagnostic, Diagnostics};
pub use program::{FunctionId, FunctionInfo, GlobalId, HandleType, NativeId, NativeInfo, Program, Type};
pub use source::{Options, Origin, Source};
pub use strings::Strings;
pub use vm::{
    Cost, Deed, Event, Fault, FaultKind, Frame, Position, Snapshot, Step, ThreadId, Tracing, Variable, Vm,
};

/// Any JASS value, untagged. A real is its `f32` bits, and null is 0.
pub type Word = u32;
