//! Turns a typed Rust function into a native. Its signature, its dispatch and its coverage all derive from
//! that one function.

use muster_jass::{ThreadId, Type, Word};

use crate::Env;

/// What a native may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Nothing.
    Pure,
    /// State that every client must agree on.
    Shared,
    /// Only what one client sees and hears.
    Local,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Modelled,
    /// It records its state, but something that should follow from that is missing, such as drawing it.
    Partial,
    Missing,
}

/// A script type, with all handle types alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Nothing,
    Integer,
    Real,
    Boolean,
    String,
    Code,
    Handle,
}

impl From<Type> for Shape {
    fn from(declared: Type) -> Self {
        match declared {
            Type::Nothing => Self::Nothing,
            Type::Integer => Self::Integer,
            Type::Real => Self::Real,
            Type::Boolean => Self::Boolean,
            Type::String => Self::String,
            Type::Code => Self::Code,
            Type::Handle(_) => Self::Handle,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Signature {
    pub parameters: &'static [Shape],
    /// For each parameter, whether it may differ between clients even though the native is shared.
    pub cosmetic: &'static [bool],
    pub returns: Shape,
}

pub struct Native {
    pub name: &'static str,
    pub scope: Scope,
    pub status: Status,
    pub signature: fn() -> Signature,
    pub(crate) call: fn(&mut Env, Arguments) -> Word,
}

/// Where a native finds its arguments.
#[derive(Clone, Copy)]
pub(crate) enum Arguments<'a> {
    /// In the registers of one of the map's threads.
    Thread(ThreadId),
    Given(&'a [Word]),
}

/// A parameter of a native. If any gives `None`, the native is skipped and the script gets its zero value.
pub(crate) trait Argument: Sized {
    const SHAPE: Shape;
    const IS_COSMETIC: bool = false;
    fn from_word(env: &Env, word: Word) -> Option<Self>;
}

/// What a native returns.
pub(crate) trait Answer {
    const SHAPE: Shape;
    fn into_word(self, env: &mut Env) -> Word;
}

pub(crate) trait Function<Parameters> {
    const SIGNATURE: Signature;
    fn invoke(self, env: &mut Env, arguments: Arguments) -> Option<Word>;
}

pub(crate) fn signature_of<P, F: Function<P>>(_: F) -> Signature {
    F::SIGNATURE
}

macro_rules! functions {
    () => { functions!(@one); };
    ($first:ident $first_value:ident $($rest:ident $rest_value:ident)*) => {
        functions!(@one $first $first_value $($rest $rest_value)*);
        functions!($($rest $rest_value)*);
    };
    (@one $($type:ident $value:ident)*) => {
        impl<Body, Out: Answer, $($type: Argument),*> Function<($($type,)*)> for Body
        where
            Body: Fn(&mut Env, $($type),*) -> Out,
        {
            const SIGNATURE: Signature =
                Signature { parameters: &[$($type::SHAPE),*], cosmetic: &[$($type::IS_COSMETIC),*], returns: Out::SHAPE };

            #[inline]
            fn invoke(self, env: &mut Env, arguments: Arguments) -> Option<Word> {
                let words = match arguments {
                    Arguments::Thread(thread) => env.scripts.vm.args(thread),
                    Arguments::Given(words) => words,
                };
                let &[$($value),*] = words.first_chunk()?;
                $(let $value = $type::from_word(env, $value)?;)*
                Some(self(env, $($value),*).into_word(env))
            }
        }
    };
}

pub(crate) const MOST_PARAMETERS: usize = 16;

functions!(A a B b C c D d E e F f G g H h I i J j K k L l M m);

/// Lists a file's natives as `NATIVES`, under the headings that apply:
///
/// - `pure`: changes nothing.
/// - `shared`: changes state that every client must agree on.
/// - `partial`: as `shared`, but something that should follow is not modelled or not drawn.
/// - `incomplete`: as `pure`, but some of its answers are not modelled.
/// - `private`: changes only one client's state: what it sees and hears, its outbox or its files.
/// - `local`: as `private`, but the client does not show all of it, so it counts as partial.
macro_rules! natives {
    ($($heading:ident { $($name:ident => $body:expr),* $(,)? })*) => {
        pub(in crate::natives) const NATIVES: &[$crate::Native] = &[$($($crate::Native {
            name: stringify!($name),
            scope: $crate::binding::natives!(@meaning $heading).0,
            status: $crate::binding::natives!(@meaning $heading).1,
            signature: || $crate::binding::signature_of($body),
            call: |env, arguments| $crate::binding::Function::invoke($body, env, arguments).unwrap_or(0),
        },)*)*];
    };
    (@meaning pure) => { ($crate::Scope::Pure, $crate::Status::Modelled) };
    (@meaning shared) => { ($crate::Scope::Shared, $crate::Status::Modelled) };
    (@meaning partial) => { ($crate::Scope::Shared, $crate::Status::Partial) };
    (@meaning incomplete) => { ($crate::Scope::Pure, $crate::Status::Partial) };
    (@meaning private) => { ($crate::Scope::Local, $crate::Status::Modelled) };
    (@meaning local) => { ($crate::Scope::Local, $crate::Status::Partial) };
}
pub(crate) use natives;
