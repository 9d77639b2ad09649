//! The VM's saved form. Equal states give equal bytes, whatever has been optimised or pooled.

use std::borrow::Cow;
use std::collections::BTreeSet;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_bytes::{ByteBuf, Bytes};

use super::memory::ARRAY_HEADER_WORDS;
use super::thread::{State, Thread};
use super::{UNLIMITED, Vm, ops_allowed};
use crate::limits::{ARRAY_LENGTH, MAX_CALL_DEPTH};
use crate::optimise::{Code, NARROW_WINDOW};
use crate::verify::{Damaged, require};
use crate::{FunctionId, GlobalId, Program, Type, Word};

/// Processors disagree on the bits of the NaNs that they make.
const CANONICAL_NAN: Word = 0x7fc0_0000;

/// Everything in a VM but its program, which never changes.
#[derive(Serialize, Deserialize)]
pub struct Snapshot<'a> {
    op_limit: Option<u64>,
    budget: Option<i64>,
    heap_limit: u64,
    watched: BTreeSet<GlobalId>,
    scalars: Words,
    unset: Vec<GlobalId>,
    arrays: Vec<(GlobalId, SavedArray)>,
    strings: Vec<Option<Cow<'a, Bytes>>>,
    string_bytes_since_collection: u64,
    threads: Vec<SavedThread>,
    free_threads: Vec<u32>,
}

/// Little-endian.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct Words(ByteBuf);

impl Words {
    fn to_vec(&self) -> Vec<Word> {
        self.0.as_chunks().0.iter().map(|&bytes| Word::from_le_bytes(bytes)).collect()
    }
}

#[derive(Serialize, Deserialize)]
struct SavedArray {
    /// What the heap counts, which includes the trailing zeros that `words` leaves out.
    length: u32,
    words: Words,
}

impl SavedArray {
    fn restore(&self) -> Result<Vec<Word>, Damaged> {
        let (mut words, length) = (self.words.to_vec(), self.length as usize);
        require((words.len()..=ARRAY_LENGTH).contains(&length), "an array has an impossible length")?;
        words.resize(length, 0);
        Ok(words)
    }
}

#[derive(Serialize, Deserialize)]
struct SavedThread {
    generation: u32,
    state: SavedState,
}

#[derive(Serialize, Deserialize)]
enum SavedState {
    Free,
    New {
        function: FunctionId,
        arguments: Words,
    },
    Suspended {
        frames: Vec<(FunctionId, u32)>,
        slots: Words,
        arrays: Vec<SavedArray>,
        result: Word,
        ops: u64,
    },
}

impl Vm {
    fn canonical(&self, ty: Type, word: Word) -> Word {
        // A program that casts reals can see a NaN's bits.
        let is_nan = ty == Type::Real && f32::from_bits(word).is_nan() && !self.program.0.casts.reals;
        if is_nan { CANONICAL_NAN } else { word }
    }

    fn pack<'a>(&self, values: impl Iterator<Item = (Type, &'a Word)>) -> Words {
        let mut bytes = Vec::with_capacity(values.size_hint().0 * size_of::<Word>());
        values.for_each(|(ty, &word)| bytes.extend(self.canonical(ty, word).to_le_bytes()));
        Words(bytes.into())
    }

    fn save_array(&self, ty: Type, array: &[Word]) -> SavedArray {
        let used = array.iter().rposition(|&word| word != 0).map_or(0, |last| last + 1);
        SavedArray {
            length: array.len() as u32,
            words: self.pack(array[..used].iter().map(|word| (ty, word))),
        }
    }

    fn save_thread(&self, thread: &Thread) -> SavedThread {
        let tables = &*self.program.0;
        let state = match thread.state {
            State::Free => SavedState::Free,
            State::New(function) => {
                let types = tables.function(function).info.parameters.iter().copied();
                SavedState::New { function, arguments: self.pack(types.zip(&thread.stack)) }
            }
            State::Suspended => {
                let frames: Vec<_> = thread.plain_frames(tables, &self.code).collect();
                let array_types = frames.iter().flat_map(|frame| &tables.function(frame.function).arrays);
                SavedState::Suspended {
                    frames: frames.iter().map(|frame| (frame.function, frame.instruction)).collect(),
                    slots: self.pack(frames.iter().flat_map(|frame| frame.types(tables).zip(frame.slots))),
                    arrays: array_types
                        .zip(&thread.arrays)
                        .map(|(&ty, array)| self.save_array(ty, array))
                        .collect(),
                    result: match frames.last().map(|frame| frame.native.1) {
                        None | Some(Type::Nothing) => 0,
                        Some(ty) => self.canonical(ty, thread.result),
                    },
                    ops: thread.ops.max(0) as u64,
                }
            }
        };
        SavedThread { generation: thread.generation, state }
    }

    pub fn snapshot(&self) -> Snapshot<'_> {
        let (globals, memory) = (&self.program.0.globals, &self.memory);
        let ids = || (0..).map(GlobalId);
        let arrays =
            ids().zip(globals.iter().zip(&memory.arrays)).filter(|(_, (_, array))| !array.is_empty());
        Snapshot {
            op_limit: (self.op_limit < UNLIMITED).then_some(self.op_limit as u64),
            budget: (self.budget < UNLIMITED / 2).then_some(self.budget.max(-1)),
            heap_limit: memory.heap.limit as u64,
            watched: self.code.watched.clone(),
            scalars: self.pack(globals.iter().map(|global| global.ty).zip(&memory.scalars)),
            unset: ids().zip(&memory.unset).filter(|&(_, &unset)| unset).map(|(id, _)| id).collect(),
            arrays: arrays.map(|(id, (global, array))| (id, self.save_array(global.ty, array))).collect(),
            strings: memory
                .strings
                .saved()
                .map(|text| text.map(|text| Cow::Borrowed(Bytes::new(text))))
                .collect(),
            string_bytes_since_collection: memory.strings.bytes_since_collection() as u64,
            threads: self.threads.slots.iter().map(|thread| self.save_thread(thread)).collect(),
            free_threads: self.threads.free.clone(),
        }
    }

    /// The error says how the snapshot is damaged, or does not fit the program.
    pub fn from_snapshot(program: Program, snapshot: Snapshot) -> Result<Self, String> {
        Self::restore(program, snapshot).map_err(|damage| damage.to_string())
    }

    fn restore(program: Program, saved: Snapshot) -> Result<Self, Damaged> {
        let mut vm = Self::new(program, saved.op_limit);
        vm.code = Code::new(&vm.program.0, saved.watched.clone());
        vm.budget = saved.budget.map_or(UNLIMITED, |budget| budget.clamp(-1, UNLIMITED));
        vm.budget_at_refill = vm.budget;
        vm.restore_memory(&saved)?;
        for thread in &saved.threads {
            let thread = vm.restore_thread(thread)?;
            vm.threads.slots.push(thread);
        }
        let free = (0..).zip(&vm.threads.slots).filter(|(_, thread)| thread.state == State::Free);
        let mut listed = saved.free_threads.clone();
        listed.sort_unstable();
        require(free.map(|(index, _)| index).eq(listed), "the list of free threads is wrong")?;
        vm.threads.free = saved.free_threads;
        Ok(vm)
    }

    fn restore_memory(&mut self, saved: &Snapshot) -> Result<(), Damaged> {
        const NO_GLOBAL: Damaged = Damaged("a value belongs to no global");
        let size = |bytes: u64| usize::try_from(bytes).unwrap_or(usize::MAX);
        let memory = &mut self.memory;
        memory.heap.limit = size(saved.heap_limit);
        memory.scalars = saved.scalars.to_vec();
        require(memory.scalars.len() == memory.arrays.len(), "the number of globals is wrong")?;
        memory.unset.fill(false);
        for id in &saved.unset {
            *memory.unset.get_mut(id.0 as usize).ok_or(NO_GLOBAL)? = true;
        }
        for (id, array) in &saved.arrays {
            *memory.arrays.get_mut(id.0 as usize).ok_or(NO_GLOBAL)? = array.restore()?;
        }
        memory.heap.words = memory.arrays.iter().map(Vec::len).sum();
        let strings = saved.strings.iter().map(|text| text.as_deref().map(|text| &text[..]));
        require(
            memory.strings.restore(strings, size(saved.string_bytes_since_collection)),
            "a string is repeated",
        )
    }

    fn restore_thread(&mut self, saved: &SavedThread) -> Result<Thread, Damaged> {
        let tables = &*self.program.0;
        let mut thread = Thread::free(saved.generation);
        match &saved.state {
            SavedState::Free => return Ok(thread),
            SavedState::New { function, arguments } => {
                (thread.state, thread.stack) = (State::New(*function), arguments.to_vec());
                let parameters = tables.functions.get(function.0 as usize).map(|it| it.info.parameters.len());
                require(parameters == Some(thread.stack.len()), "a new thread has the wrong arguments")?;
                thread.reserve(NARROW_WINDOW);
            }
            SavedState::Suspended { frames, slots, arrays, result, ops } => {
                (thread.state, thread.stack) = (State::Suspended, slots.to_vec());
                (thread.result, thread.ops) = (*result, ops_allowed(Some(*ops)));
                let length = thread.stack.len();
                require(frames.len() <= MAX_CALL_DEPTH, "a thread has too many frames")?;
                let placed = thread.place(tables, &mut self.code, frames);
                require(placed == Some(length), "a thread's frames do not match its code")?;
                let open: usize =
                    frames.iter().map(|&(function, _)| tables.function(function).arrays.len()).sum();
                require(open == arrays.len(), "a thread has the wrong arrays")?;
                thread.arrays = arrays.iter().map(SavedArray::restore).collect::<Result<_, _>>()?;
            }
        }
        let arrays: usize = thread.arrays.iter().map(|array| ARRAY_HEADER_WORDS + array.len()).sum();
        self.memory.heap.words += Thread::OVERHEAD_WORDS + thread.arguments as usize + arrays;
        Ok(thread)
    }
}

impl Serialize for Vm {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (&self.program, self.snapshot()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Vm {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (program, snapshot) = Deserialize::deserialize(deserializer)?;
        Self::restore(program, snapshot).map_err(de::Error::custom)
    }
}
