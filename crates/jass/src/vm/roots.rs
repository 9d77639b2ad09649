//! Finds the handles and strings that a script holds, from its static types.

use super::Vm;
use super::thread::State;
use crate::{Type, Word};

impl Vm {
    pub(super) fn for_each_root(&self, is_wanted: impl Fn(Type) -> bool, mut mark: impl FnMut(Word)) {
        let tables = &*self.program.0;
        let mut visit = |ty: Type, words: &[Word]| {
            if is_wanted(ty) {
                words.iter().filter(|&&word| word != 0).for_each(|&word| mark(word));
            }
        };
        for (index, global) in tables.globals.iter().enumerate() {
            visit(global.ty, &[self.memory.scalars[index]]);
            visit(global.ty, &self.memory.arrays[index]);
        }
        for thread in &self.threads.slots {
            match thread.state {
                State::Free => {}
                State::New(function) => {
                    let parameters = &tables.function(function).info.parameters;
                    parameters.iter().zip(&thread.stack).for_each(|(&ty, &word)| visit(ty, &[word]));
                }
                State::Suspended => {
                    let mut arrays = thread.arrays.iter();
                    for frame in thread.plain_frames(tables, &self.code) {
                        frame.types(tables).zip(frame.slots).for_each(|(ty, &word)| visit(ty, &[word]));
                        visit(frame.native.1, &[thread.result]);
                        let array_types = &tables.function(frame.function).arrays;
                        array_types.iter().zip(&mut arrays).for_each(|(&ty, array)| visit(ty, array));
                    }
                }
            }
        }
    }

    /// Calls `mark` with every non-null word held as a handle, in a fixed order, repeats included.
    pub fn for_each_handle(&self, mark: impl FnMut(Word)) {
        self.for_each_root(|ty| matches!(ty, Type::Handle(_)), mark);
    }

    /// As [`Vm::for_each_handle`], for the variables whose type has a wanted name.
    pub fn for_each_handle_of(&self, is_wanted: impl Fn(&str) -> bool, mark: impl FnMut(Word)) {
        let wanted: Vec<_> = self.program.0.handle_types.iter().map(|name| is_wanted(name)).collect();
        self.for_each_root(
            |ty| matches!(ty, Type::Handle(id) if wanted.get(id.0 as usize) != Some(&false)),
            mark,
        );
    }

    /// Frees the strings that neither the script nor `roots` hold.
    /// Does nothing if the program casts strings, since any word might then be one.
    pub fn collect_strings(&mut self, roots: impl Iterator<Item = Word>) {
        if self.program.0.casts.strings {
            return self.memory.strings.skip_collection();
        }
        let marks = self.mark_strings(roots);
        self.memory.strings.sweep(&marks);
    }

    /// As [`Vm::collect_strings`], for the strings made since [`Strings::age`](crate::Strings::age). So
    /// the host may call it while it holds older ones that it cannot list.
    pub fn collect_young_strings(&mut self, roots: impl Iterator<Item = Word>) {
        if self.program.0.casts.strings {
            return self.memory.strings.age();
        }
        let marks = self.mark_strings(roots);
        self.memory.strings.sweep_young(&marks);
    }

    fn mark_strings(&self, roots: impl Iterator<Item = Word>) -> Vec<bool> {
        let mut marks = self.memory.strings.marks();
        let mut mark = |word: Word| {
            if let Some(mark) = marks.get_mut(word as usize) {
                *mark = true;
            }
        };
        roots.for_each(&mut mark);
        self.for_each_root(|ty| ty == Type::String, mark);
        marks
    }
}
