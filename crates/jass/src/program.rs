//! A compiled script: its declarations and their bytecode.

use std::collections::BTreeSet;
use std::hash::BuildHasher;
use std::sync::{Arc, OnceLock};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_bytes::ByteBuf;

use crate::bytecode::{Decoder, Opcode};
use crate::{Origin, Word, verify};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct FunctionId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct NativeId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GlobalId(pub u32);

/// `handle` itself, or a type declared to extend it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct HandleType(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Type {
    Nothing,
    Integer,
    Real,
    Boolean,
    String,
    Code,
    Handle(HandleType),
}

impl FunctionId {
    /// The `code` value that names this function.
    pub fn to_word(self) -> Word {
        self.0 + 1
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FunctionInfo {
    pub name: String,
    pub parameters: Vec<Type>,
    pub returns: Type,
    pub origin: Origin,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NativeInfo {
    pub name: String,
    pub parameters: Vec<Type>,
    pub returns: Type,
}

/// A frame holds the parameters, the locals, a flag for each guarded local, then the operand stack.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Function {
    pub info: FunctionInfo,
    pub file: u32,
    pub line: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub locals: Vec<Type>,
    /// The element type of each local array.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub arrays: Vec<Type>,
    /// The names of the locals that may be read before they are set.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub guarded: Vec<String>,
    #[serde(with = "serde_bytes")]
    pub code: Vec<u8>,
}

impl Function {
    pub fn instructions(&self) -> Decoder<'_> {
        Decoder(&self.code)
    }

    pub fn first_flag(&self) -> usize {
        self.info.parameters.len() + self.locals.len()
    }

    /// The slots under the operand stack.
    pub fn fixed_slots(&self) -> usize {
        self.first_flag() + self.guarded.len()
    }

    pub fn variable_types(&self) -> impl Iterator<Item = Type> {
        self.info.parameters.iter().chain(&self.locals).copied()
    }

    pub fn variable_type(&self, slot: usize) -> Option<Type> {
        let parameters = &self.info.parameters;
        parameters.get(slot).or_else(|| self.locals.get(slot - parameters.len())).copied()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Storage {
    /// Starts with this value, which an initialiser may replace.
    Variable(Word),
    /// Has this value for good.
    Constant(Word),
    /// Declared without a value: reading it faults until it is set.
    Unset,
    Array,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Global {
    pub name: String,
    pub ty: Type,
    pub storage: Storage,
    pub origin: Origin,
}

/// Which kinds of value a return-type cast reinterprets.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Casts {
    pub strings: bool,
    pub reals: bool,
    pub handles: bool,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Tables {
    pub files: Vec<String>,
    pub handle_types: Vec<String>,
    pub natives: Vec<NativeInfo>,
    pub globals: Vec<Global>,
    pub functions: Vec<Function>,
    pub initialisers: Vec<FunctionId>,
    /// Distinct. The one at index `n` is string `n + 1`.
    pub literals: Vec<ByteBuf>,
    pub casts: Casts,
    #[serde(skip)]
    function_index: OnceLock<HashTable<u32>>,
    #[serde(skip)]
    global_index: OnceLock<HashTable<u32>>,
}

impl Tables {
    pub fn function(&self, id: FunctionId) -> &Function {
        &self.functions[id.0 as usize]
    }

    pub fn type_name(&self, ty: Type) -> &str {
        match ty {
            Type::Nothing => "nothing",
            Type::Integer => "integer",
            Type::Real => "real",
            Type::Boolean => "boolean",
            Type::String => "string",
            Type::Code => "code",
            Type::Handle(id) => self.handle_types.get(id.0 as usize).map_or("handle", String::as_str),
        }
    }
}

/// Finds the items called `name`, through an index that is built on first use.
fn named<'a, T>(
    index: &'a OnceLock<HashTable<u32>>,
    items: &'a [T],
    name_of: fn(&T) -> &str,
    name: &'a str,
) -> impl Iterator<Item = u32> {
    let index = index.get_or_init(|| {
        let hash = |&id: &u32| FxBuildHasher.hash_one(name_of(&items[id as usize]));
        let mut index = HashTable::with_capacity(items.len());
        for id in 0..items.len() as u32 {
            index.insert_unique(hash(&id), id, hash);
        }
        index
    });
    let candidates = index.iter_hash(FxBuildHasher.hash_one(name)).copied();
    candidates.filter(move |&id| name_of(&items[id as usize]) == name)
}

/// Immutable, and cheap to clone. Deserialising one verifies its bytecode.
#[derive(Clone, Debug)]
pub struct Program(pub(crate) Arc<Tables>);

impl Program {
    fn functions_named<'a>(&'a self, name: &'a str) -> impl Iterator<Item = FunctionId> {
        named(&self.0.function_index, &self.0.functions, |function| &function.info.name, name).map(FunctionId)
    }

    /// The user's function of that name, or else the library's.
    pub fn function(&self, name: &str) -> Option<FunctionId> {
        self.functions_named(name).max_by_key(|&id| (self.function_info(id).origin, id))
    }

    pub fn library_function(&self, name: &str) -> Option<FunctionId> {
        self.functions_named(name).filter(|&id| self.function_info(id).origin == Origin::Library).max()
    }

    /// The declared functions, in source order.
    pub fn functions(&self) -> impl Iterator<Item = (FunctionId, &FunctionInfo)> {
        let all = (0..).map(FunctionId).zip(self.0.functions.iter().map(|function| &function.info));
        all.filter(|(id, _)| self.0.initialisers.binary_search(id).is_err())
    }

    pub fn function_info(&self, id: FunctionId) -> &FunctionInfo {
        &self.0.function(id).info
    }

    /// The file and line of a function's declaration.
    pub fn function_location(&self, id: FunctionId) -> (&str, u32) {
        let function = self.0.function(id);
        (&self.0.files[function.file as usize], function.line)
    }

    /// The function that a `code` value names; `None` for null or a forged word.
    pub fn callback(&self, word: Word) -> Option<FunctionId> {
        word.checked_sub(1).filter(|&id| (id as usize) < self.0.functions.len()).map(FunctionId)
    }

    /// Indexed by [`NativeId`]. A name occurs twice if the user declares it with another signature.
    pub fn natives(&self) -> &[NativeInfo] {
        &self.0.natives
    }

    fn operands(&self, id: FunctionId, opcode: Opcode) -> impl Iterator<Item = u32> + use<> {
        let uses = self.0.function(id).instructions().filter(|instruction| instruction.opcode == opcode);
        uses.map(|instruction| instruction.operand).collect::<BTreeSet<_>>().into_iter()
    }

    /// The lines that hold a function's statements.
    pub fn lines(&self, id: FunctionId) -> impl Iterator<Item = u32> + use<> {
        let first = self.0.function(id).line;
        self.operands(id, Opcode::Line).map(move |offset| first.saturating_add(offset))
    }

    /// The natives that a function calls directly, each once.
    pub fn natives_called_by(&self, id: FunctionId) -> impl Iterator<Item = NativeId> + use<> {
        self.operands(id, Opcode::Native).map(NativeId)
    }

    /// The functions that a function calls directly or takes as `code`, each once.
    pub fn functions_called_by(&self, id: FunctionId) -> impl Iterator<Item = FunctionId> + use<> {
        let all = self.operands(id, Opcode::Call).chain(self.operands(id, Opcode::Function));
        all.map(FunctionId).collect::<BTreeSet<_>>().into_iter()
    }

    pub fn type_name(&self, ty: Type) -> &str {
        self.0.type_name(ty)
    }

    /// By [`HandleType`].
    pub fn handle_type_names(&self) -> impl Iterator<Item = &str> {
        self.0.handle_types.iter().map(String::as_str)
    }

    fn globals_named<'a>(&'a self, name: &'a str) -> impl Iterator<Item = (Origin, GlobalId)> {
        let ids = named(&self.0.global_index, &self.0.globals, |global| &global.name, name);
        ids.map(|id| (self.0.globals[id as usize].origin, GlobalId(id)))
    }

    /// The user's global of that name, or else the library's.
    pub fn global(&self, name: &str) -> Option<GlobalId> {
        self.globals_named(name).max().map(|(_, id)| id)
    }

    pub fn library_global(&self, name: &str) -> Option<GlobalId> {
        self.globals_named(name).filter(|&(origin, _)| origin == Origin::Library).max().map(|(_, id)| id)
    }

    /// For an array, the type of its elements.
    pub fn global_type(&self, id: GlobalId) -> Type {
        self.0.globals[id.0 as usize].ty
    }

    /// Run these in order to give the globals their values.
    pub fn initialisers(&self) -> &[FunctionId] {
        &self.0.initialisers
    }

    /// Whether a return-type cast can hide a handle in a value of another type.
    pub fn casts_handles(&self) -> bool {
        self.0.casts.handles
    }
}

impl Serialize for Program {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Tables::serialize(&self.0, serializer)
    }
}

impl<'de> Deserialize<'de> for Program {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let tables = Tables::deserialize(deserializer)?;
        verify::program(&tables).map_err(de::Error::custom)?;
        Ok(Self(Arc::new(tables)))
    }
}
