//! A Lua 5.3 compiler and register VM with 32-bit numbers. Internal to Muster, and knows nothing of the game.
//!
//! ```
//! use muster_lua::{Origin, Step, Value, Vm};
//!
//! let mut vm = Vm::new(None);
//! vm.set_global("Double", Value::native(0));
//! let chunk = vm.load("example.lua", b"return Double(20) + 2", Origin::User)?;
//! let thread = vm.spawn(chunk, &[]);
//! assert_eq!(vm.resume(thread), Step::Native(0));
//! let doubled = 2 * vm.args(thread)[0].to_integer().unwrap();
//! vm.set_result(thread, doubled.into());
//! assert_eq!(vm.resume(thread), Step::Done(42.into()));
//! # Ok::<(), muster_lua::SyntaxError>(())
//! ```

mod arena;
mod bytecode;
mod clock;
mod compile;
mod heap;
mod library;
pub mod limits;
mod number;
mod packed;
mod strings;
mod table;
mod value;
mod vm;

pub use bytecode::Origin;
pub use compile::{SyntaxError, TOP_LEVEL};
pub use heap::{Aspect, Variation};
pub use value::{Handle, Value};
pub use vm::{Counts, Deed, Event, Fault, FaultKind, Frame, Position, Step, ThreadId, Tracing, Vm};
