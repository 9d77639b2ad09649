//! Players' colours, and conversions between the kinds of colour.

use egui::Color32;
use glam::{Vec3, Vec4};
use muster_game::internal::{colour::Colour, teams};
use muster_script::presentation;
use muster_sim::{PlayerId, World};

pub const OWN: Vec3 = Vec3::new(0.25, 1.0, 0.3);
pub const FRIENDLY: Vec3 = Vec3::new(1.0, 0.9, 0.25);
pub const HOSTILE: Vec3 = Vec3::new(1.0, 0.22, 0.18);

pub fn shares(colour: Colour) -> Vec3 {
    Vec3::from(colour.0) / 255.0
}

pub fn of_bytes(bytes: [u8; 3]) -> Vec3 {
    Vec3::from(bytes.map(f32::from)) / 255.0
}

pub fn of_script(colour: presentation::Colour) -> Vec4 {
    of_bytes([colour.red, colour.green, colour.blue]).extend(f32::from(colour.alpha) / 255.0)
}

pub fn for_egui(colour: Vec3) -> Color32 {
    let [red, green, blue, _] = muster_render::rgba_bytes(colour.extend(1.0));
    Color32::from_rgb(red, green, blue)
}

pub fn team(world: &World, player: PlayerId) -> Vec3 {
    shares(teams::team_colour(&world.players, player))
}

pub fn numbered(number: i32) -> Vec3 {
    shares(teams::numbered_colour(number))
}

/// Of selection rings.
pub fn allegiance(world: &World, viewer: PlayerId, owner: PlayerId) -> Vec3 {
    if owner == viewer {
        OWN
    } else if world.players.is_enemy(viewer, owner) {
        HOSTILE
    } else {
        FRIENDLY
    }
}
