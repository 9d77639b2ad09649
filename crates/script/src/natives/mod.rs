//! The natives, by subject. A native is one typed function and one line in its file's `natives!` list.

mod accessors;
mod collections;
mod game;
mod objects;
mod presentation;
mod threads;
mod units;
mod unread;
mod values;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use muster_jass::{NativeInfo, Program};

use crate::binding::Shape;
use crate::{Native, Status};

/// What nearly every file of natives needs.
mod prelude {
    pub(crate) use muster_rules::Rawcode;
    pub(crate) use muster_sim::{PlayerId, Point, Rect, Time, UnitId, Widget};

    pub(crate) use crate::Env;
    pub(crate) use crate::binding::natives;
    pub(crate) use crate::handles::Handle;
    pub(crate) use crate::values::{Callback, Raw, Text};
}

/// Lists the natives of a folder's files as `FILES`.
macro_rules! files {
    ($($file:ident),* $(,)?) => {
        pub(super) const FILES: &[&[$crate::Native]] = &[$($file::NATIVES),*];
    };
}
use files;

const SUBJECTS: &[&[&[Native]]] = &[
    collections::FILES,
    game::FILES,
    objects::FILES,
    presentation::FILES,
    threads::FILES,
    units::FILES,
    values::FILES,
];

static BY_NAME: LazyLock<BTreeMap<&str, &Native>> =
    LazyLock::new(|| all_natives().map(|native| (native.name, native)).collect());

/// Every native that has a body.
pub fn all_natives() -> impl Iterator<Item = &'static Native> {
    SUBJECTS.iter().copied().flatten().copied().flatten()
}

pub fn native_status(name: &str) -> Status {
    BY_NAME.get(name).map_or(Status::Missing, |native| native.status)
}

/// A native that a map declares with other types than ours is a different one, and so unmodelled.
fn body_for(declared: &NativeInfo) -> Option<&'static Native> {
    BY_NAME.get(declared.name.as_str()).copied().filter(|native| {
        let signature = (native.signature)();
        let parameters = declared.parameters.iter().map(|&parameter| Shape::from(parameter));
        // Later patches gave results to some natives that had none.
        let returns = Shape::from(declared.returns);
        parameters.eq(signature.parameters.iter().copied())
            && (returns == signature.returns || returns == Shape::Nothing)
    })
}

pub(crate) fn bind(program: &Program) -> Vec<Option<&'static Native>> {
    program.natives().iter().map(body_for).collect()
}

/// Whether a native has a body whose types are exactly those declared, its result included.
pub fn has_exact_body(declared: &NativeInfo) -> bool {
    body_for(declared).is_some_and(|native| Shape::from(declared.returns) == (native.signature)().returns)
}
