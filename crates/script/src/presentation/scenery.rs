//! Light, sky, haze and weather, and what is painted on the ground or bends it.

use muster_rules::Rawcode;
use muster_sim::{Point, Rect, Time};
use serde::{Deserialize, Serialize};

use super::{Colour, Recent, Slots, Vector};

#[derive(Default, Serialize, Deserialize)]
pub struct Scenery {
    /// The models that give the light through the day.
    pub terrain_light: String,
    pub unit_light: String,
    pub portrait_light: String,
    pub sky: String,
    pub haze: Option<Haze>,
    pub water_tint: Option<Colour>,
    pub deforms_water: bool,
    pub weather: Slots<Weather, 1>,
    pub deformations: Slots<Deformation, 1>,
    pub images: Slots<Image, 0>,
    pub ubersplats: Slots<Ubersplat, 1>,
    pub doodad_animations: Recent<DoodadAnimation, 1024>,
}

/// What scripts call terrain fog. It has nothing to do with the fog of war.
#[derive(Serialize, Deserialize)]
pub struct Haze {
    /// 0 is linear; 1 and 2 are exponential.
    pub style: i32,
    pub start: f32,
    pub end: f32,
    pub density: f32,
    pub colour: Colour,
}

#[derive(Serialize, Deserialize)]
pub struct Weather {
    pub kind: Rawcode,
    pub area: Rect,
    pub is_enabled: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Deformation {
    pub centre: Point,
    pub radius: f32,
    pub shape: DeformationShape,
    pub start: Time,
    pub span: Time,
    /// [`Time::NEVER`] if it is permanent.
    pub until: Time,
}

#[derive(Serialize, Deserialize)]
pub enum DeformationShape {
    Crater { depth: f32 },
    Ripple { depth: f32, count: i32, space_waves: f32, time_waves: f32, inner_share: f32, only_sinks: bool },
    Wave { depth: f32, count: i32, direction: Point, distance: f32, speed: f32 },
    Noise { least: f32, most: f32, interval: Time },
}

#[derive(Serialize, Deserialize)]
pub struct Image {
    pub file: String,
    pub size: Vector,
    pub position: Vector,
    /// The point of the image that lies at `position`.
    pub origin: Vector,
    /// Decides what it is drawn over.
    pub layer: i32,
    pub colour: Colour,
    /// Otherwise it follows the ground.
    pub fixed_height: Option<f32>,
    pub is_above_water: bool,
    pub uses_water_alpha: bool,
    pub visibility: DecalVisibility,
}

#[derive(Serialize, Deserialize)]
pub struct Ubersplat {
    /// A row of the splat table.
    pub kind: String,
    pub point: Point,
    pub colour: Colour,
    pub is_paused: bool,
    pub skips_birth: bool,
    pub born: Time,
    pub finished: Option<Time>,
    pub visibility: DecalVisibility,
}

#[derive(Default, Serialize, Deserialize)]
pub struct DecalVisibility {
    pub is_hidden: bool,
    pub is_rendered: bool,
    pub is_always_rendered: bool,
}

#[derive(Serialize, Deserialize)]
pub struct DoodadAnimation {
    pub kind: Rawcode,
    pub among: DoodadChoice,
    pub animation: String,
    pub is_random: bool,
    pub start: Time,
}

#[derive(Serialize, Deserialize)]
pub enum DoodadChoice {
    Within(Rect),
    Around { centre: Point, radius: f32, only_nearest: bool },
}
