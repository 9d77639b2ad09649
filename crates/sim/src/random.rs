//! The game's one random generator. It is SplitMix64, written out so that no dependency's upgrade can
//! change what a saved game does next.

use muster_rules::Dice;
use serde::{Deserialize, Serialize};

/// More dice than this are rolled as this many, scaled up.
const MOST_DICE: i32 = 64;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    fn next(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut mixed = self.0;
        mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) >> 32) as u32
    }

    /// Both bounds included, in either order.
    pub fn between(&mut self, a: i32, b: i32) -> i32 {
        let span = u64::from(a.abs_diff(b)) + 1;
        a.min(b).wrapping_add(((u64::from(self.next()) * span) >> 32) as i32)
    }

    /// From 0 up to but excluding 1.
    pub fn fraction(&mut self) -> f32 {
        (self.next() >> 8) as f32 / (1 << 24) as f32
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.fraction() < probability
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        let last = choices.len().checked_sub(1)?;
        choices.get(self.between(0, last as i32) as usize)
    }

    pub fn roll(&mut self, dice: Dice) -> i32 {
        if dice.count < 1 || dice.sides < 1 {
            return dice.base;
        }
        let rolled = dice.count.min(MOST_DICE);
        let sum: f64 = (0..rolled).map(|_| f64::from(self.between(1, dice.sides))).sum();
        dice.base.saturating_add((sum * f64::from(dice.count) / f64::from(rolled)) as i32)
    }
}
