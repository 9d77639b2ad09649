//! The simulation, driven through `Cx` as scripts and players drive it.

mod abilities;
mod crowds;
mod economy;
mod fighting;
mod grid;
mod orders;
mod placement;
mod properties;
mod scene;
mod vision;
mod walking;
mod wells;
mod workers;
