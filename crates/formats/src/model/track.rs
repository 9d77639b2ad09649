//! Values that change over a model's timeline.

#[derive(Clone, Debug)]
pub struct Track<T> {
    /// The value in a sequence that has no keys.
    pub rest: T,
    /// In order of time.
    pub keys: Vec<Key<T>>,
    pub interpolation: Interpolation,
    /// If there is one, the keys are on its loop and not on the timeline.
    pub global_sequence: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
pub struct Key<T> {
    pub time: i32,
    pub value: T,
    /// In and out. Only Hermite and Bézier tracks read them.
    pub tangents: [T; 2],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Interpolation {
    Step,
    #[default]
    Linear,
    Hermite,
    Bezier,
}

impl<T: Copy> Track<T> {
    pub fn constant(rest: T) -> Self {
        Self { rest, keys: Vec::new(), interpolation: Interpolation::Linear, global_sequence: None }
    }

    /// Adds a key after those that it has.
    pub fn push(&mut self, time: i32, value: T) {
        self.keys.push(Key { time, value, tangents: [value; 2] });
    }
}
