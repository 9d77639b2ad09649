//! The fixed limits of the compiler and the VM.

/// Bytes in one chunk.
pub const MAX_SOURCE_BYTES: usize = 128 << 20;
/// Nested blocks, and nested expressions.
pub const MAX_NESTING: usize = 1000;
/// Operators or calls chained in one expression.
pub const MAX_CHAIN: u32 = 20_000;
/// Local variables in scope in one function, as in the reference implementation.
pub const MAX_LOCALS: usize = 200;
/// Outer variables that one function uses.
pub const MAX_UPVALUES: usize = 255;
/// Values on one coroutine's stack, which also bounds the depth of calls.
pub const MAX_STACK_VALUES: usize = 1_000_000;
/// Coroutines that have resumed one another.
pub const MAX_COROUTINE_DEPTH: usize = 200;
/// Bytes in one string.
pub const MAX_STRING_BYTES: usize = 64 << 20;
/// Bytes of tables, strings, functions and stacks, unless the host sets another limit.
pub const DEFAULT_HEAP_BYTES: usize = 1 << 31;

/// Variables and pending operands of one call; a register's number has 8 bits.
pub(crate) const MAX_REGISTERS: u8 = 254;
/// Steps along a chain of `__index`, `__newindex` or `__call` values.
pub(crate) const MAX_META_CHAIN: usize = 2000;
