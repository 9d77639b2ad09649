//! Pictures that only the client can make.

use egui::TextureId;
use muster_formats::Rawcode;

/// Both are called every frame, and give `None` where there is no such picture.
pub trait Pictures {
    /// A texture in the map or the data.
    fn file(&mut self, path: &str) -> Option<TextureId>;
    /// A portrait of a unit type, in the colour with this `PLAYER_COLOR_` number.
    fn unit(&mut self, kind: Rawcode, colour: i32) -> Option<TextureId>;
}
