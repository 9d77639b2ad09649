//! Script in, trace out.

mod damage;
mod diagnostics;
mod faults;
mod host;
mod language;
mod memory;
mod names;
mod random_programs;
mod reference;
mod saves;
mod threads;
