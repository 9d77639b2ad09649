//! What scripts do that they cannot observe themselves. The rest is tested in JASS, under `tests/scripts`.

mod arena;
mod declarations;
mod every_native;
mod input;
mod presentation;
mod shield;
mod units;
mod wild_arguments;
