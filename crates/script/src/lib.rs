//! Natives, handles, triggers, timers and the standard helper library: what joins the VM to the simulation.
//!
//! Internal to Muster: this crate's API may change in any release.

mod binding;
mod collect;
mod context;
mod dispatch;
mod handles;
mod input;
pub mod library;
mod listeners;
mod lua;
mod natives;
mod objects;
pub mod observe;
mod outbox;
mod peers;
mod preload_files;
pub mod presentation;
mod report;
mod scales;
mod scripts;
mod setup;
mod soundness;
mod text;
mod threads;
mod tolls;
mod values;

pub use binding::{Native, Scope, Status};
pub use lua::LuaProgram;
pub use muster_lua::{SyntaxError as LuaSyntaxError, TOP_LEVEL as LUA_TOP_LEVEL};
pub use natives::{all_natives, has_exact_body, native_status};
pub use report::{Finding, Report, Watched};
pub use scales::Scales;
pub use scripts::{Env, MapFacts, Scripts, Settings};
pub use setup::{ComputerBrief, Setup};
pub use text::without_colour_codes;
pub use values::Callback;
