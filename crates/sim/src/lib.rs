//! The deterministic simulation. Internal to Muster.
