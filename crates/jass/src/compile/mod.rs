//! Source to bytecode. JASS declares everything before use, so one pass parses, checks and emits.

mod body;
mod declaration;
mod dialect;
mod expression;
mod lexer;
mod literal;
mod names;
mod operand;
mod statement;
mod tokens;
mod typing;

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use self::body::Body;
use self::names::{Callable, GlobalName, Namespace};
use self::tokens::Tokens;
use crate::limits::MAX_SOURCE_BYTES;
use crate::program::Tables;
use crate::{Diagnostic, Diagnostics, HandleType, Options, Origin, Program, Source, Type};

type Span = Range<usize>;

/// An error that has been reported, and that spoils the rest of its line.
struct Reported;

type Parsed<T = ()> = Result<T, Reported>;

/// Compiles the sources, in order, as one program.
pub fn compile(sources: &[Source], options: Options) -> Result<Program, Diagnostics> {
    let Some(first) = sources.first() else { return Ok(Program(Arc::default())) };
    let mut compiler = Compiler::new(first);
    for source in sources {
        compiler.compile_source(source, options);
    }
    if compiler.errors.is_empty() {
        Ok(Program(Arc::new(compiler.tables)))
    } else {
        Err(Diagnostics(compiler.errors))
    }
}

struct Compiler<'a> {
    source: &'a Source,
    strict: bool,
    tokens: Tokens<'a>,
    tables: Tables,
    types: Namespace<'a, Type>,
    /// By [`HandleType`]. `handle` is its own parent.
    parents: Vec<HandleType>,
    globals: Namespace<'a, GlobalName>,
    callables: Namespace<'a, Callable>,
    literals: FxHashMap<Cow<'a, [u8]>, u32>,
    body: Body<'a>,
    in_globals: bool,
    nesting: usize,
    errors: Vec<Diagnostic>,
}

impl<'a> Compiler<'a> {
    fn new(source: &'a Source) -> Self {
        let mut types = Namespace::default();
        let handle = HandleType(0);
        for (name, ty) in [
            ("integer", Type::Integer),
            ("real", Type::Real),
            ("boolean", Type::Boolean),
            ("string", Type::String),
            ("code", Type::Code),
            ("handle", Type::Handle(handle)),
        ] {
            types.define(name.as_bytes(), Origin::Library, ty);
            types.define(name.as_bytes(), Origin::User, ty);
        }
        let mut tables = Tables::default();
        tables.handle_types.push("handle".into());
        Self {
            source,
            strict: false,
            tokens: Tokens::new(b""),
            tables,
            types,
            parents: vec![handle],
            globals: Namespace::default(),
            callables: Namespace::default(),
            literals: FxHashMap::default(),
            body: Body::default(),
            in_globals: false,
            nesting: 0,
            errors: Vec::new(),
        }
    }

    fn compile_source(&mut self, source: &'a Source, options: Options) {
        self.source = source;
        self.strict = options.strict && source.origin == Origin::User;
        self.tables.files.push(source.name.clone());
        if source.text.len() > MAX_SOURCE_BYTES {
            self.error(
                0..0,
                format!("the script is larger than the limit of {} MiB", MAX_SOURCE_BYTES >> 20),
            );
        }
        if self.has_given_up() || source.text.len() > MAX_SOURCE_BYTES {
            return;
        }
        let earlier_errors = self.errors.len();
        self.tokens = Tokens::new(&source.text);
        self.declarations();
        if self.errors.len() > earlier_errors
            && let Some((span, dialect)) = dialect::find(&source.text)
        {
            self.blame_dialect(earlier_errors, span, dialect);
        }
    }

    /// Puts one error that names the dialect in place of the many that it causes.
    fn blame_dialect(&mut self, earlier_errors: usize, span: Span, dialect: &str) {
        let is_comment = self.source.text[span.clone()].starts_with(b"//");
        let (hint, kept) =
            if is_comment { ("looks like", Diagnostics::LIMIT - 1) } else { ("is", earlier_errors) };
        let message = format!(
            "this {hint} {dialect} that was never compiled to JASS; save the map in an editor that compiles {dialect}"
        );
        self.errors.truncate(kept);
        self.errors.insert(earlier_errors, Diagnostic::new(self.source, span, &message));
    }

    fn has_given_up(&self) -> bool {
        self.errors.len() >= Diagnostics::LIMIT
    }

    #[cold]
    fn error(&mut self, span: Span, message: impl AsRef<str>) -> Reported {
        if !self.has_given_up() {
            self.errors.push(Diagnostic::new(self.source, span, message.as_ref()));
        }
        Reported
    }

    /// Reports something that the game accepts, if the check is strict.
    fn strict_error(&mut self, span: Span, message: impl AsRef<str>) {
        if self.strict {
            self.error(span, message);
        }
    }

    fn text(&self, span: &Span) -> &'a [u8] {
        &self.source.text[span.clone()]
    }

    fn owned_text(&self, span: &Span) -> String {
        String::from_utf8_lossy(self.text(span)).into_owned()
    }

    /// Source text for a message, cut short if it is long.
    fn quote(&self, span: &Span) -> String {
        const LONGEST: usize = 64;
        let shown = self.owned_text(&(span.start..span.end.min(span.start + LONGEST)));
        format!("`{shown}{}`", if span.len() > LONGEST { "..." } else { "" })
    }
}
