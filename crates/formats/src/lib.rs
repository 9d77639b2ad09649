//! Readers for Warcraft III's file formats. Internal to Muster.

mod data;
mod error;
mod files;
pub mod limits;
pub mod objects;
pub mod profile;
mod rawcode;
mod reader;
pub mod slk;
mod strings;
pub mod text;
pub mod tga;

pub use data::{Data, DataSet};
pub use error::Error;
pub use files::Files;
pub use rawcode::Rawcode;
pub use strings::Strings;
