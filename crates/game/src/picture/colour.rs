//! Colours, and how light and distance change them.

/// Channels run from 0 to 255, and may overshoot until they are written out.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Colour(pub [f32; 3]);

/// From `0xRRGGBB`.
pub const fn hex(rgb: u32) -> Colour {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Colour([red as f32, green as f32, blue as f32])
}

pub const INK: Colour = hex(0x14161f);
pub const WHITE: Colour = hex(0xfffdf4);
pub const GOLD: Colour = hex(0xffd23f);

impl Colour {
    pub fn mix(self, other: Self, share: f32) -> Self {
        Self([0, 1, 2].map(|channel| self.0[channel] + (other.0[channel] - self.0[channel]) * share))
    }

    /// A brightness of 1 changes nothing. Sun is warm and shade is cool.
    pub fn lit(self, brightness: f32) -> Self {
        let [red, green, blue] = self.0;
        let change = brightness - 1.0;
        Self([red * (1.0 + change * 1.1), green * brightness, blue * (1.0 + change * 0.7)])
    }

    pub fn bytes(self) -> [u8; 3] {
        self.0.map(|channel| (channel + 0.5) as u8)
    }
}

/// Rises smoothly from 0 at `from` to 1 at `to`.
pub fn ease(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
