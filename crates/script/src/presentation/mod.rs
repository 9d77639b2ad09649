//! What one client sees and hears. It may differ between clients, and the simulation never reads it.

use serde::{Deserialize, Serialize};

use crate::collect::{Roots, Trace};

#[derive(Default, Serialize, Deserialize)]
pub struct Presentation {}

impl Trace for Presentation {
    fn trace(&self, _roots: &mut Roots) {}
}
