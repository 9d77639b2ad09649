//! Weighted choices of item or unit types.

use std::collections::BTreeMap;

use muster_rules::Rawcode;
use serde::{Deserialize, Serialize};

use crate::collect::Trace;

/// Far more than any map has types, and small enough that pools need no heap accounting.
const MOST_TYPES: usize = 8192;

#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Pool(BTreeMap<Rawcode, f32>);

impl Trace for Pool {}

impl Pool {
    /// A type without weight leaves the pool.
    pub fn set_weight(&mut self, kind: Rawcode, weight: f32) {
        self.0.remove(&kind);
        if weight > 0.0 && self.0.len() < MOST_TYPES {
            self.0.insert(kind, weight);
        }
    }

    /// The type that lies at this fraction of the total weight.
    pub fn at(&self, fraction: f32) -> Option<Rawcode> {
        let mut left = f64::from(fraction) * self.0.values().copied().map(f64::from).sum::<f64>();
        let found = self.0.iter().find(|&(_, &weight)| {
            left -= f64::from(weight);
            left < 0.0
        });
        found.map(|(&kind, _)| kind)
    }
}
