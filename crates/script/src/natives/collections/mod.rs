//! Groups, forces and hashtables.

mod forces;
mod groups;
mod hashtables;

super::files![forces, groups, hashtables];
