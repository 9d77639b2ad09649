//! Readers for Warcraft III's file formats. Internal to Muster.

mod data;
mod error;
mod files;
pub mod info;
pub mod limits;
mod map;
pub mod model;
pub mod objects;
mod pathing;
pub mod placed;
pub mod profile;
mod rawcode;
mod reader;
pub mod slk;
mod strings;
pub mod terrain;
pub mod text;
pub mod texture;
pub mod tga;
pub mod write;

pub use data::{Data, DataSet};
pub use error::Error;
pub use files::Files;
pub use info::{Language, MapInfo};
pub use map::{Map, Script};
pub use pathing::PathingMap;
pub use placed::{Doodad, Doodads, PlacedUnit};
pub use rawcode::Rawcode;
pub use strings::Strings;
pub use terrain::{Corner, Terrain};
