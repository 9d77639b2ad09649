//! The fixed limits of the compiler and the VM.

/// Bytes in one source.
pub const MAX_SOURCE_BYTES: usize = 128 << 20;
/// Nested blocks, and nested expressions.
pub const MAX_NESTING: usize = 1000;
/// Parameters and locals of one function.
pub const MAX_VARIABLES: usize = 16_000;
/// Elements of an array. Other indexes read as zero and ignore writes.
pub const ARRAY_LENGTH: usize = 32_768;
/// Calls in progress on one thread.
pub const MAX_CALL_DEPTH: usize = 10_000;
/// Bytes in a string made with `+`.
pub const MAX_STRING_BYTES: usize = 1 << 20;
/// Bytes of arrays, strings and stacks, unless the host sets another limit.
pub const DEFAULT_HEAP_BYTES: usize = 1 << 31;

/// Variables and pending operands of one call; a register's number has 16 bits.
pub(crate) const MAX_FRAME_SLOTS: usize = 65_000;
/// Words on one thread's stack.
pub(crate) const MAX_STACK_WORDS: usize = 1 << 22;
