//! From source to prototypes. The whole chunk is parsed first, because how a variable is stored depends on
//! whether any later code captures or assigns it.

mod emitter;
mod expression;
mod lexer;
mod parse_expression;
mod parse_statement;
mod parser;
mod statement;
mod syntax;

use self::emitter::Emitter;
use self::parser::Parser;
use crate::arena::Arena;
use crate::bytecode::{Origin, Prototype};
use crate::limits::MAX_SOURCE_BYTES;
use crate::strings::Strings;

/// What stacks call the code of a chunk that is outside its functions.
pub const TOP_LEVEL: &str = "main chunk";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}:{line}: {message}")]
pub struct SyntaxError {
    pub file: String,
    pub line: u32,
    pub message: String,
}

/// A line and a message.
struct Problem(u32, String);

type Result<T> = std::result::Result<T, Box<Problem>>;

fn problem<T>(line: u32, message: impl Into<String>) -> Result<T> {
    Err(Box::new(Problem(line, message.into())))
}

/// Recursion is bounded by the limits, but those allow more than a small native stack holds.
fn with_stack<T>(run: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(64 << 10, 1 << 20, run)
}

pub(crate) struct Chunk {
    pub prototype: u32,
    /// Whether its one upvalue, `_ENV`, must be a cell.
    pub assigns_environment: bool,
}

/// Also adds to `bytes` the size of what it stored, even on failure.
pub(crate) fn compile(
    file: &str,
    source: &[u8],
    origin: Origin,
    strings: &mut Strings,
    prototypes: &mut Arena<Prototype>,
    bytes: &mut usize,
) -> std::result::Result<Chunk, SyntaxError> {
    let mut attempt = || {
        if source.len() > MAX_SOURCE_BYTES {
            return problem(
                1,
                format!("the source is larger than the limit of {} MiB", MAX_SOURCE_BYTES >> 20),
            );
        }
        let file = strings.intern(file.as_bytes());
        let (tree, main) = Parser::new(source, strings)?.chunk()?;
        let prototype = Emitter::new(&tree, file, origin, strings, prototypes, bytes).function(&main)?;
        Ok(Chunk { prototype, assigns_environment: tree.variables[0].is_boxed() })
    };
    attempt().map_err(|problem| SyntaxError { file: file.to_owned(), line: problem.0, message: problem.1 })
}
