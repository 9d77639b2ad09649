//! Reads the kinds of value that only art and tooltips have.

use super::Input;

/// The command card's last column and row.
const LAST_PLACE: [u8; 2] = [3, 2];
const HIDDEN_ROW: f32 = -11.0;

impl Input<'_> {
    /// Nothing for an empty cell, which is not the same as zero.
    fn stated(&mut self) -> Option<f32> {
        self.get::<Vec<f32>>().first().copied()
    }

    /// The first model of a list.
    pub fn model(&mut self) -> String {
        self.names().into_iter().next().unwrap_or_default()
    }

    pub fn count(&mut self) -> u32 {
        self.get::<f32>() as u32
    }

    pub fn scale(&mut self) -> f32 {
        self.stated().unwrap_or(1.0)
    }

    pub fn player_colour(&mut self) -> Option<i32> {
        self.stated().filter(|&colour| colour >= 0.0).map(|colour| colour as i32)
    }

    /// One channel of a tint.
    pub fn channel(&mut self) -> u8 {
        self.stated().map_or(u8::MAX, |value| value as u8)
    }

    pub fn tint(&mut self) -> [u8; 3] {
        let mut channels = [255.0; 3];
        self.fill(&mut channels);
        channels.map(|value| value as u8)
    }

    /// `column,row`.
    pub fn button(&mut self) -> Option<[u8; 2]> {
        let numbers = self.get::<Vec<f32>>();
        let along = |axis: usize| numbers.get(axis).map_or(0, |&place| (place as u8).min(LAST_PLACE[axis]));
        (!numbers.is_empty()).then(|| [along(0), along(1)])
    }

    /// Maps change a button's column (axis 0) and its row separately.
    pub fn move_button(&mut self, button: &mut Option<[u8; 2]>, axis: usize) {
        button.get_or_insert_default()[axis] = (self.get::<f32>() as u8).min(LAST_PLACE[axis]);
    }

    /// Of a row, or of `column,row`.
    pub fn hides_button(&mut self) -> bool {
        self.get::<Vec<f32>>().last() == Some(&HIDDEN_ROW)
    }
}
