//! The standard library. A builtin never runs Lua: where it would have to, it hands the whole call to a
//! function of `prelude.lua`.

mod base;
mod format;
mod math;
mod os;
mod pack;
mod pattern;
mod search;
mod string;
mod table;
mod utf8;

pub(crate) use self::utf8::encode as encode_utf8;
use crate::Value;
use crate::heap::Heap;
use crate::limits::{MAX_STACK_VALUES, MAX_STRING_BYTES};
use crate::strings::Name;
use crate::value::tag;

pub(crate) const PRELUDE: &[u8] = include_bytes!("prelude.lua");

type Builtin = (&'static str, fn(&mut Call) -> Outcome);

/// A builtin's number is its place here and its place in its list. Saves hold those, so add only at the ends.
const LIBRARIES: [(&str, &[Builtin]); 8] = [
    ("_G", base::BUILTINS),
    (INTERNAL, &[("next_item", base::next_item), ("match_from", search::match_from)]),
    ("coroutine", base::COROUTINE_BUILTINS),
    ("math", math::BUILTINS),
    ("os", os::BUILTINS),
    ("string", string::BUILTINS),
    ("table", table::BUILTINS),
    ("utf8", utf8::BUILTINS),
];
const INTERNAL: &str = "";

const fn builtin(library: usize, position: usize) -> Value {
    Value::new(tag::BUILTIN, (library << 8 | position) as u32)
}

/// The iterators of `pairs` and `ipairs`, which loops recognise.
pub(crate) const NEXT: Value = builtin(0, 0);
pub(crate) const NEXT_ITEM: Value = builtin(1, 0);

#[inline]
fn find(function: Value) -> Option<&'static Builtin> {
    LIBRARIES.get(function.index() >> 8)?.1.get(function.index() & 0xff)
}

pub(crate) fn name_of(function: Value) -> &'static str {
    find(function).map_or("?", |builtin| builtin.0)
}

pub(crate) fn install(heap: &mut Heap) {
    for (library, (name, builtins)) in LIBRARIES.into_iter().enumerate() {
        let table = match name {
            "_G" => heap.globals,
            INTERNAL => heap.internals,
            _ => heap.new_table(0, 0),
        };
        (0..)
            .zip(builtins)
            .for_each(|(position, (name, _))| heap.set_named(table, name, builtin(library, position)));
        if name != INTERNAL {
            heap.set_named(heap.globals, name, table);
        }
    }
    heap.set(heap.string_metatable, Name::Index.into(), heap.get_named(heap.globals, "string"));
}

/// What handling so many bytes counts for, in instructions.
pub(crate) fn work_for_bytes(bytes: usize) -> usize {
    bytes / 4
}

/// Why a builtin has no results.
pub(crate) enum Stop {
    Message(String),
    /// Counted from 0.
    Argument(usize, String),
    /// With the level of the call to blame.
    Throw(Value, i32),
    /// The prelude's function of this name takes over the call.
    Delegate(&'static str),
    /// This takes over the call, with its first argument.
    Metamethod(Value),
    Load {
        source: Value,
        name: String,
        environment: Value,
    },
    Control(Control),
    OutOfFuel,
}

/// What only the VM can do.
#[derive(Clone, Copy)]
pub(crate) enum Control {
    Pcall,
    Xpcall,
    Create,
    Wrap,
    Resume,
    Yield,
    Running,
    Status,
}

type Outcome<T = ()> = Result<T, Box<Stop>>;

#[cold]
fn stop<T>(stop: Stop) -> Outcome<T> {
    Err(Box::new(stop))
}

#[cold]
fn fail<T>(message: impl Into<String>) -> Outcome<T> {
    stop(Stop::Message(message.into()))
}

#[cold]
fn bad_argument<T>(position: usize, problem: impl Into<String>) -> Outcome<T> {
    stop(Stop::Argument(position, problem.into()))
}

#[inline]
fn require(holds: bool, position: usize, problem: &str) -> Outcome {
    if holds { Ok(()) } else { bad_argument(position, problem) }
}

fn check_length(bytes: usize) -> Outcome {
    if bytes > MAX_STRING_BYTES { fail("resulting string too large") } else { Ok(()) }
}

/// A position in a string, where negative ones count from its end.
#[inline]
fn absolute(position: i32, length: usize) -> i64 {
    if position >= 0 { position.into() } else { (length as i64 + i64::from(position) + 1).max(0) }
}

pub(crate) struct Call<'a> {
    pub heap: &'a mut Heap,
    pub args: &'a [Value],
    pub results: &'a mut Vec<Value>,
    pub fuel: i64,
}

impl Call<'_> {
    #[inline]
    pub fn run(&mut self, function: Value) -> Outcome {
        self.results.clear();
        find(function).map_or_else(|| fail("the saved Lua state is damaged"), |builtin| builtin.1(self))
    }

    #[inline]
    fn charge(&mut self, work: usize) -> Outcome {
        self.fuel -= work as i64;
        if self.fuel < 0 { stop(Stop::OutOfFuel) } else { Ok(()) }
    }

    #[inline]
    fn give(&mut self, value: impl Into<Value>) -> Outcome {
        self.results.push(value.into());
        Ok(())
    }

    fn give_text(&mut self, text: &[u8]) -> Outcome {
        self.charge(work_for_bytes(text.len()))?;
        check_length(text.len())?;
        let text = self.heap.strings.intern(text);
        self.give(text)
    }

    fn allow_results(&mut self, count: i64, what: &str) -> Outcome {
        if count >= MAX_STACK_VALUES as i64 { fail(what) } else { self.charge(count.max(0) as usize) }
    }

    #[inline]
    fn get(&self, position: usize) -> Value {
        self.args.get(position).copied().unwrap_or_default()
    }

    #[inline]
    fn any(&self, position: usize) -> Outcome<Value> {
        self.args.get(position).copied().map_or_else(|| bad_argument(position, "value expected"), Ok)
    }

    #[cold]
    fn expected<T>(&self, position: usize, kind: &str) -> Outcome<T> {
        let found = self.args.get(position).map_or("no value".into(), |&value| self.heap.kind_name(value));
        bad_argument(position, format!("{kind} expected, got {found}"))
    }

    #[inline]
    fn of_kind(&self, position: usize, kind: &str) -> Outcome<Value> {
        let value = self.get(position);
        if value.type_name() == kind { Ok(value) } else { self.expected(position, kind) }
    }

    #[inline]
    fn table(&self, position: usize) -> Outcome<Value> {
        if self.get(position).is_table() { Ok(self.get(position)) } else { self.expected(position, "table") }
    }

    #[inline]
    fn number(&self, position: usize) -> Outcome<Value> {
        self.heap.to_number(self.get(position)).map_or_else(|| self.expected(position, "number"), Ok)
    }

    #[inline]
    fn float(&self, position: usize) -> Outcome<f32> {
        Ok(self.number(position)?.to_float().unwrap_or_default())
    }

    #[inline]
    fn integer(&self, position: usize) -> Outcome<i32> {
        self.number(position)?
            .to_integer()
            .map_or_else(|| bad_argument(position, "number has no integer representation"), Ok)
    }

    #[inline]
    fn integer_or(&self, position: usize, default: i32) -> Outcome<i32> {
        if self.get(position).is_nil() { Ok(default) } else { self.integer(position) }
    }

    /// A string, or a number turned into one.
    #[inline]
    fn string(&mut self, position: usize) -> Outcome<Value> {
        if self.get(position).is_string() { Ok(self.get(position)) } else { self.number_as_string(position) }
    }

    #[cold]
    fn number_as_string(&mut self, position: usize) -> Outcome<Value> {
        let mut text = Vec::new();
        match self.heap.write_text(self.get(position), &mut text) {
            true => Ok(self.heap.strings.intern(&text)),
            false => self.expected(position, "string"),
        }
    }

    /// A copy of a string argument, paid for.
    fn bytes(&mut self, position: usize) -> Outcome<Vec<u8>> {
        let string = self.string(position)?;
        self.charge(work_for_bytes(self.heap.strings.get(string).len()))?;
        Ok(self.heap.strings.get(string).to_vec())
    }

    fn bytes_or(&mut self, position: usize, default: &[u8]) -> Outcome<Vec<u8>> {
        if self.get(position).is_nil() { Ok(default.to_vec()) } else { self.bytes(position) }
    }
}
